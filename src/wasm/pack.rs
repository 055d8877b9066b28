//! Packs of tests. Only the judge's worker is built with them.

use super::convert::{Js, setup, to_js};
use super::uploads::Uploads;
use crate::archive::{self, Allowance};
use crate::class::MOST_UNPACKED;
use crate::input::text;
use crate::message::Message;
use crate::pack::layout::PackLayout;
use crate::pack::{Order, Pack, audit, doubt_about};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::from_value;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Deserialize, Tsify)]
pub struct PackOrder {
    layout: PackLayout,
    count: Option<usize>,
    seed: u32,
    /// The teacher's inputs, each with a name.
    own: Vec<(String, String)>,
    /// Codes of messages, each with its text in the teacher's language.
    wording: Vec<(String, String)>,
}

/// What an audit says.
#[derive(Default, Serialize, Tsify)]
pub struct PackReport {
    count: usize,
    faults: Vec<Message>,
    remarks: Vec<Message>,
    /// Each with its path. None if the order was refused, or for tests that were only audited.
    files: Vec<(String, String)>,
}

impl From<audit::Audit> for PackReport {
    fn from(audit: audit::Audit) -> Self {
        let remarks = audit.sentences().split_off(audit.faults.len());
        Self { count: audit.count, faults: audit.faults, remarks, files: Vec::new() }
    }
}

#[wasm_bindgen(js_name = makePack, unchecked_return_type = "PackReport")]
pub fn make_pack(
    options: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "PackOrder")] order: JsValue,
) -> Js {
    let PackOrder { layout, count, seed, own, wording } = from_value(order)?;
    let word = |message: &Message| {
        let found = wording.iter().find(|(code, _)| code == message.code());
        found.map_or_else(|| message.to_string(), |(_, text)| text.clone())
    };
    let own = own.into_iter().map(|(name, text)| (name, text.into())).collect();
    to_js(&match Pack::new(&Order {
        setup: setup(options)?,
        count,
        seed: seed.into(),
        own,
        keeps_doubtful: true,
    }) {
        Ok(pack) => {
            let (mut report, (files, note)) =
                (PackReport::from(pack.audit()), pack.files(layout, &word));
            report.remarks.splice(..0, note);
            PackReport { files, faults: pack.warnings, ..report }
        }
        Err(refusal) => PackReport { faults: vec![refusal], ..PackReport::default() },
    })
}

/// Of a teacher's input. The fault keeps it out of a pack, and a remark does not.
#[wasm_bindgen(js_name = checkOwnTest, unchecked_return_type = "PackReport")]
pub fn check_own_test(options: &JsValue, name: &str, input: &str) -> Js {
    to_js(&match doubt_about(name, input.as_bytes(), setup(options)?) {
        Ok(doubt) => PackReport { remarks: Vec::from_iter(doubt), ..PackReport::default() },
        Err(fault) => PackReport { faults: vec![fault], ..PackReport::default() },
    })
}

#[wasm_bindgen(js_name = auditTests, unchecked_return_type = "PackReport")]
pub fn audit_tests(options: &JsValue, uploads: &Uploads) -> Js {
    let mut files = archive::unpacked(uploads.files()?, &Allowance::new(MOST_UNPACKED));
    files.retain(|file| !file.is_hidden() && !file.is_folder());
    let top = files.first().map(|file| &file.path[0]);
    let cut = usize::from(files.iter().all(|file| file.path.len() > 1 && file.path.first() == top));
    let names: Vec<_> = files.iter().map(|file| file.path[cut..].join("/")).collect();
    let read = |place: usize| files[place].read(text::LIMIT as u64);
    let mut report = match audit::of_files(setup(options)?, &names, read) {
        Ok(audit) => PackReport::from(audit),
        Err(unread) => PackReport { faults: vec![unread], ..PackReport::default() },
    };
    let unopened = (0..files.len()).filter(|&place| files[place].is_zip());
    report.faults.extend(unopened.filter_map(|place| read(place).err()));
    to_js(&report)
}
