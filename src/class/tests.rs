use super::*;
use std::io::{Cursor, Write};
use zip::write::SimpleFileOptions;

const MAIN: &str = "int main() {}";

fn zip<T: AsRef<[u8]>>(files: &[(&str, T)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, content) in files {
        archive.start_file(*path, SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_ref()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn class<T: AsRef<[u8]>>(files: &[(&str, T)]) -> Class {
    class_for(&["Snake"], files)
}

fn class_for<T: AsRef<[u8]>>(titles: &[&str], files: &[(&str, T)]) -> Class {
    let file = |(path, content): &(&str, T)| {
        let bytes = content.as_ref().to_vec();
        File::new(path, bytes.len() as u64, move || Some(bytes.clone()))
    };
    Class::of(files.iter().map(file).collect(), &Exercises::titled(titles), None)
}

/// Each pupil's name, and then the files of their programs or the code of what is wrong.
fn rows(class: &Class) -> String {
    let row = |pupil: &Pupil| {
        let programs = pupil
            .programs
            .iter()
            .map(|one| one.error.as_ref().map_or(&*one.file, |error| error.code()));
        let all: Vec<_> = programs.chain(pupil.lack.iter().map(|lack| lack.code())).collect();
        format!("{}: {}", pupil.name, all.join(", "))
    };
    class.pupils.iter().map(row).collect::<Vec<_>>().join(" | ")
}

/// The paths are parted by commas, and each source is a different program.
fn zipped(name: &str, paths: &str) -> String {
    let files = paths.split(", ").map(|path| {
        (path, if path.contains(".c") { format!("{MAIN} // {path}") } else { "1".into() })
    });
    rows(&class(&[(name, zip(&files.collect::<Vec<_>>()))]))
}

#[test]
fn every_layout_gives_each_pupil_one_row() {
    for (paths, expected) in [
        (
            "6B/ana.cpp, 6B/ana.exe, 6B/bob.cpp.txt, 6B/dan.docx, 6B/snake.in",
            "ana.cpp: ana.cpp | bob.cpp.txt: bob.cpp.txt | dan.docx: class.no-program",
        ),
        (
            "./Ana/main.cpp, ./Bob/main.cpp, ./Dan/",
            "Ana: main.cpp | Bob: main.cpp | Dan: class.no-files",
        ),
        (
            "Ana\\main.cpp, Bob\\x.cbp.bak/, Dan\\a.pas",
            "Ana: main.cpp | Bob: class.no-files | Dan: unjudged.language",
        ),
        (
            "6B/Ana/main.cpp, 6B/Bob/main.cpp, list.docx",
            "Ana: main.cpp | Bob: main.cpp | list.docx: class.no-program",
        ),
        ("10.c, 2.c, __MACOSX/._2.c", "2.c: 2.c | 10.c: 10.c"),
        (
            "Ana P_1_assignsubmission_file/a.cpp, Ana P_1_assignsubmission_onlinetext/onlinetext.html, Bo_2_assignsubmission_onlinetext/onlinetext.html",
            "Ana P: a.cpp | Bo: class.no-program",
        ),
        (
            "Ana_1_assignsubmission_file_main.c, Ana_2_assignsubmission_file_main.c",
            "Ana (1): main.c | Ana (2): main.c",
        ),
        (
            "popana_11_501_main.cpp, ionbob_LATE_12_502_snake-1.cpp, ionbob_LATE_12_503_a.pdf, vladdan_13_text.html",
            "ionbob: snake-1.cpp | popana: main.cpp | vladdan: class.no-program",
        ),
        (
            "Student Work/Submitted files/Ana/T/Version 2/a.c, Student Work/Submitted files/Ana/T/Version 10/a.c, \
          Student Work/Working files/Ana/T/a.c, Student Work/Working files/Bob/T/a.c",
            "Ana: T/Version 10/a.c, T/Version 2/a.c, T/a.c | Bob: T/a.c",
        ),
        (
            "L_1_7_attempt_2026-03-02-10-15-00_a.c, L_1_7_attempt_2026-03-03-10-15-00_a.c, L_1_8_attempt_2026-03-02-11-20-00.txt",
            "7: 2026-03-03-10-15-00/a.c, 2026-03-02-10-15-00/a.c | 8: class.no-program",
        ),
        ("Ana/a.c, Ana/b.c, Bob/b.c, Bob/a.c", "Ana: a.c, b.c | Bob: a.c, b.c"),
        ("Ana/main.c, Bob/x.c, Dan/y.c, Dan/z.c", "Ana: main.c | Bob: x.c | Dan: y.c, z.c"),
        (
            "9A/Ana/main.c, 9A/Ion/main.c, 9B/Ana/main.c",
            "9A/Ana: main.c | 9A/Ion: main.c | 9B/Ana: Ana/main.c",
        ),
    ] {
        assert_eq!(zipped("class.zip", paths), expected);
    }
}

#[test]
fn without_evidence_each_program_has_a_row() {
    for paths in [
        "student01.c, student02.c",
        "tema1.c, tema2.c",
        "main.c, ana.c",
        "main.c, main (1).c",
        "student1/main.c, student2/main.c",
        "tema_2024_10_ana.c, tema_2024_11_ion.c",
        "sume_2024_101_ana.c, sume_2024_102_ion.c",
        "1_3_05_김민준.c, 1_3_06_이서연.c",
        "9A/ana.c, 9A/ion.c, 9B/ana.c, 9B/ion.c",
        "9A/ana.c, 9A/main.c, 9B/main.c, 9C/eva.c",
        "info/ana.c, info/ion.c, mate/eva.c, mate/dan.c",
        "snake/ana.c, snake/ion.c, loops/ana.c, loops/ion.c",
        "Ana/main.c, Bob/main.c, late/eva.c, late/ion.c",
    ] {
        let rows = zipped("x.zip", paths);
        assert_eq!(rows.split(" | ").count(), paths.split(", ").count(), "{rows}");
    }
}

#[test]
fn the_user_can_say_which_part_is_the_name() {
    let named = |part| {
        let file = |path| File::new(path, 13, move || Some(format!("{MAIN} // {path}").into()));
        rows(&Class::of(
            ["x/Ana/a.c", "x/Ana/b.c", "x/Bob/c.c"].map(file).into(),
            &Exercises::titled(&[""]),
            Some(part),
        ))
    };
    assert_eq!(named(1), "Ana: a.c, b.c | Bob: c.c");
    assert_eq!(named(9), "a.c: a.c | b.c: b.c | c.c: c.c");
}

#[test]
fn litter_is_ignored_and_the_likeliest_program_comes_first() {
    let paths = "Ana/main.cpp, Ana/cmake-build-debug/CMakeFiles/3.2/CMakeCXXCompilerId.cpp, Ana/CMakeLists.txt, \
        Bob/env/pyvenv.cfg, Bob/env/bin/tool.py, Bob/venv/lib/six.py, Bob/a.c, Bob/darts.c, Bob/snake.c, Dan/.idea/a.xml";
    assert_eq!(
        zipped("6B.zip", paths),
        "Ana: main.cpp | Bob: snake.c, a.c, darts.c | Dan: class.no-files"
    );
}

#[test]
fn a_pupil_who_hands_in_alone_keeps_the_name_wherever_it_is() {
    for (name, paths, expected) in [
        ("Dan.zip", "main.cpp", "Dan: main.cpp"),
        (
            "Dan.zip",
            "Snake/main.cpp, Snake/old.cpp, Snake/x.layout, Snake/bin/Debug/x.exe",
            "Dan: Snake/main.cpp, Snake/old.cpp",
        ),
        ("Dan.zip", "Dan.cpp", "Dan: Dan.cpp"),
        ("Dan.zip", "sarpe.cpp", "Dan/sarpe.cpp: sarpe.cpp"),
        ("tema.zip", "Dan/main.cpp", "Dan: Dan/main.cpp"),
        ("late.zip", "Dan_7_assignsubmission_file/main.cpp", "Dan: main.cpp"),
    ] {
        assert_eq!(zipped(name, paths), expected);
    }
    let own = zip(&[("main.cpp", MAIN)]);
    assert_eq!(
        rows(&class(&[("Ana.zip", &own), ("Bob.zip", &own)])),
        "Ana: main.cpp | Bob: main.cpp"
    );
    assert_eq!(rows(&class(&[("class/ana.c", MAIN)])), "ana.c: ana.c");
}

#[test]
fn a_zip_inside_is_opened_and_a_bad_one_costs_only_its_row() {
    let (own, empty) = (zip(&[("p/main.cpp", MAIN)]), zip::<&str>(&[]));
    let huge = zip(&[("main.cpp", vec![b' '; LARGEST_SOURCE as usize + 1])]);
    let all =
        zip(&[("Ana.zip", &*own), ("Bob.zip", b"PK"), ("Dan.zip", &empty), ("Eva.zip", &huge)]);
    assert_eq!(
        rows(&class(&[("class.zip", all)])),
        "Ana: p/main.cpp | Bob.zip: archive.unreadable | Dan: class.no-files | Eva: archive.too-large"
    );
    assert_eq!(rows(&class(&[("class.zip", empty)])), "");
}

#[test]
fn no_more_is_unpacked_than_is_allowed() {
    let bytes = zip(&[("a", [0; 600]), ("b", [0; 600])]);
    let file = File::new("a.zip", bytes.len() as u64, move || Some(bytes.clone()));
    let entries = file.entries(&Allowance::new(1000)).unwrap();
    let read = entries
        .iter()
        .map(|entry| entry.read(1000).map(|bytes| bytes.len()).map_err(|error| error.code()));
    assert_eq!(read.collect::<Vec<_>>(), [Ok(600), Err("archive.too-much")]);
}

#[test]
fn a_pupils_own_headers_and_their_sources_are_joined_in() {
    let class = class(&[
        (
            "6B/Ana/main.cpp",
            "#include <cstdio>\n#include \"lib\\Ring.h\"\n#include \"size.h\"\nint main() {}",
        ),
        ("6B/Ana/lib/ring.h", "#pragma once\n#include \"size.h\"\nint ring();"),
        ("6B/Ana/lib/ring.cpp", "#include \"ring.h\"\nint ring() { return N; }"),
        ("6B/Ana/size.h", "const int N = 1;"),
        ("6B/Bob/size.h", "const int N = 2;"),
        ("6B/Bob/run.py", "from helper import f\nf()"),
        ("6B/Bob/helper.py", "def f(): pass"),
        ("6B/eva.txt", "print(int(input()))"),
    ]);
    assert_eq!(rows(&class), "Ana: main.cpp | Bob: class.several-files | eva.txt: eva.txt");
    let ana = &class.pupils[0].programs[0];
    let lines: Vec<_> =
        ana.source.lines().filter(|line| !line.is_empty() && !line.starts_with("//")).collect();
    assert_eq!(
        lines,
        [
            "#include <cstdio>",
            "const int N = 1;",
            "int ring();",
            "int main() {}",
            "int ring() { return N; }"
        ]
    );
    assert!(ana.note.as_ref().unwrap().to_string().contains("ring.h, size.h, ring.cpp"));
}

#[test]
fn a_pupil_has_one_row_for_a_whole_homework() {
    for (paths, expected) in [
        ("Ana/x.c, Ana/media.c, Bob/q.c, Bob/w.c", "Ana: media.c, x.c | Bob: q.c, w.c"),
        ("Ana/1-stars.c, Ana/2-digit-sum.c", "Ana: 1-stars.c, 2-digit-sum.c"),
        ("c/Ana/x.c, c/Ana/y.c, c/Bob/x.c", "Ana: x.c, y.c | Bob: x.c"),
        (
            "mon/Ana/x.c, mon/Ana/y.c, mon/Bob/x.c, tue/Dan/x.c, tue/Dan/y.c, tue/Eva/x.c",
            "mon/Ana: x.c, y.c | mon/Bob: x.c | tue/Dan: x.c, y.c | tue/Eva: x.c",
        ),
        (
            "Ana/one/main.c, Ana/two/main.c, Bob/p/main.c, Bob/q/main.c",
            "Ana: one/main.c, two/main.c | Bob: p/main.c, q/main.c",
        ),
        (
            "01/a.c, 01/b.c, 02/a.c, 02/b.c, 03/a.c, 04/a.c",
            "01: a.c, b.c | 02: a.c, b.c | 03: a.c | 04: a.c",
        ),
        ("in/ana.c, in/bob.c", "ana.c: ana.c | bob.c: bob.c"),
        ("9A/ana.c, 9A/bob.c", "ana.c: ana.c | bob.c: bob.c"),
        ("stars/ana.c, stars/bob.c, ex2/Ana.c", "Ana: stars/ana.c, ex2/Ana.c | bob: stars/bob.c"),
        (
            "ana_ex1.c, ana_digit_sum.c, bob-stars.c",
            "ana: ana_digit_sum.c, ana_ex1.c | bob: bob-stars.c",
        ),
        ("student_1.c, student_2.c", "student_1.c: student_1.c | student_2.c: student_2.c"),
        (
            "Stars/Ana P_1_assignsubmission_file/a.c, Digit sum/Ana P_9_assignsubmission_file/a.c",
            "Ana P: Digit sum/Ana P/a.c, Stars/Ana P/a.c",
        ),
        (
            "Ana/Version 1/stars.c, Ana/Version 1/x.c, Ana/Version 2/stars.c, Bob/x.c",
            "Ana: Version 2/stars.c, Version 1/x.c, Version 1/stars.c | Bob: x.c",
        ),
    ] {
        let files =
            Vec::from_iter(paths.split(", ").map(|path| (path, format!("{MAIN} // {path}"))));
        assert_eq!(rows(&class_for(&["Stars", "Digit sum", "Mean"], &files)), expected);
    }
}
