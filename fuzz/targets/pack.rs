#![no_main]

use stepjudge::pack::audit;
use stepjudge::problems::Kind;

// The bytes are files, each a name on one line and then its content, with a NUL between two.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&first, bytes)) = bytes.split_first() else { return };
    let file = |file: &[u8]| {
        let (name, content) =
            file.split_at(file.iter().position(|&byte| byte == b'\n').unwrap_or(0));
        (String::from_utf8_lossy(name).into_owned(), content.get(1..).unwrap_or_default().to_vec())
    };
    let (names, contents): (Vec<_>, Vec<_>) = bytes.split(|&byte| byte == 0).map(file).unzip();
    let kind = Kind::ALL[usize::from(first) % Kind::ALL.len()];
    let audit =
        audit::of_files(kind.into(), &names, |place| Ok::<_, ()>(contents[place].clone())).unwrap();
    assert!(
        audit.sentences().iter().all(|sentence| !sentence.to_string().contains(char::is_control))
    );
});
