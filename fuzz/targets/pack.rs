#![no_main]

use stepjudge::archive::File;
use stepjudge::pace::finish;
use stepjudge::pack::audit::{Purpose, audit};
use stepjudge::problem::{Problem, read};
use stepjudge::problems::Kind;

// The bytes are files, each a name on one line and then its content, with a NUL between two.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&first, bytes)) = bytes.split_first() else { return };
    let file = |file: &[u8]| {
        let (name, content) =
            file.split_at(file.iter().position(|&byte| byte == b'\n').unwrap_or(0));
        let content = content.get(1..).unwrap_or_default().to_vec();
        File::new(&String::from_utf8_lossy(name), content.len() as u64, move || {
            Some(content.clone())
        })
    };
    let files = bytes.split(|&byte| byte == 0).map(file).collect();
    let Ok(tests) = read::tests(files, 1 << 20) else { return };
    let kind = Kind::ALL[usize::from(first) % Kind::ALL.len()];
    let problem = Problem::built_in(kind.into(), &Default::default()).with_tests(tests.unchecked());
    let audit = finish(audit(&problem, Purpose::AnyJudge));
    let mut sentences = audit.faults.iter().chain(&audit.remarks);
    assert!(sentences.all(|sentence| !sentence.to_string().contains(char::is_control)));
});
