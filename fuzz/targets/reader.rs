//! The fast path must equal the general path on any bytes.
#![no_main]

use stepjudge::input::{Field, List, Reader, text};
use stepjudge::message::Phrase;
use stepjudge::pace::{Pace, finish};

const NAME: &Phrase = &Phrase::new("value", "value {index}");
const FIELD: Field = Field::new(NAME, -500..=5000, -9_999_999_999..=9_999_999_999);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = text::decode(bytes) else { return };
    let read = |mut reader: Reader| {
        let (list, mut rows) = (List { items: NAME, fields: [FIELD; 2] }, Vec::new());
        let result = finish(reader.rows(&list, text.len() / 8, |row, at, _| {
            rows.push((row, at));
            Ok(())
        }));
        (rows, result.map(|()| finish(reader.finish()).into_warnings()))
    };
    let reader = || Reader::new(&text, Pace::default());
    assert_eq!(read(reader()), read(reader().without_fast_path()));
});
