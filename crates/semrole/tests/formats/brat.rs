//! brat's standoff format.

use std::fs;
use std::path::Path;

use semrole::formats::{InputFormat, OutputFolder, ReadOptions, Reader, Writer};

use crate::{RELEASE, assert_start_with, frames, read, report};

const TEXT: &str = "🧪 Lab notes\n\nSpin the cells down now.\nAdd salt and\nwater.\n";
const ANNOTATION: &str = "\
E1\tAction:T1 Acts-on:T2
T1\tAction 13 17;28 32\tSpin down
T2\tReagent 18 27\tthe cells
T3\tTime 33 36\tnow
R1\tSetting Arg1:E1 Arg2:T3\t
T4\tAction 38 41\tAdd
T5\tReagent 42 46\tsalt
T6\tReagent 47 50;51 56\tand water
E2\tAction:T4 Acts-on:T5 Acts-on2:T6
R2\tOr Arg1:T5 Arg2:T6
A1\tNegation E2
";
const SENTENCES: [&str; 3] = [
    "🧪 Lab notes",
    "Spin the cells down now. | Action(Spin) Acts-on=the cells C-V=down Setting=now",
    "Add salt and\nwater. | Action(Add) Acts-on=salt Acts-on=and\nwater",
];

/// What a folder of these files gives, with its path left out of messages.
fn report_of(files: &[(&str, &str)], options: &ReadOptions) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let found = report(Reader::from_paths([folder.path()], options));
    found.iter().map(|line| line.replace(&format!("{}/", folder.path().display()), "").replace('\r', "")).collect()
}

fn pair(text: &str, annotation: &str) -> Vec<String> {
    report_of(&[("a.txt", text), ("a.ann", annotation), ("annotation.conf", "")], &ReadOptions::default())
}

#[test]
fn events_and_their_relations_are_frames() {
    let counts = [
        "broken spans, whose later pieces became C- roles: 1 (first at a.ann:2)",
        "spans, relations and notes that belong to no predicate, passed over: 2 (first at a.ann:11)",
    ];
    let unbroken = ANNOTATION.replace("47 50;51 56\tand ", "47 56\tand\n");
    for annotation in [ANNOTATION.into(), ANNOTATION.replace('\n', "\r\n"), ANNOTATION.replace('\t', "  ")] {
        assert_eq!(pair(TEXT, &annotation), [&SENTENCES[..], &counts].concat());
    }
    assert_eq!(pair(TEXT, &unbroken)[..3], SENTENCES);
    assert_eq!(pair(TEXT, &ANNOTATION.replace("now\n", "now\nand later\n"))[..3], SENTENCES);
}

#[test]
fn quotes_show_how_the_offsets_count() {
    let one = |start: usize| format!("T1\tPredicate {start} {}\tAdd", start + 3);
    for (text, start) in [(TEXT.replace('\n', "\r\n"), 38), (TEXT.into(), 39), (TEXT.replace('🧪', "\u{feff}A"), 39)]
    {
        assert_start_with(&pair(&text, &one(start))[2..], &["Add salt and\nwater. | (Add)", "texts whose offsets fit"]);
    }
}

#[test]
fn a_bad_line_is_named_and_costs_only_its_frame() {
    for (from, to, message) in [
        ("18 27", "21 30", "a.ann:3: the span `the cells` has the offsets of `cells do`"),
        ("Acts-on:T2", "Acts-on:T9", "a.ann:1: no span or event has the id T9"),
        ("Arg2:T3", "Arg2:T9", "a.ann:5: no span or event has the id T9"),
        ("Action:T1 ", "Action ", "a.ann:1: expected `E1 Type:T1 Role:T2`"),
    ] {
        let found = pair(TEXT, &ANNOTATION.replace(from, to));
        assert!(found[0].starts_with(message) && found.contains(&SENTENCES[2].into()), "{found:?}");
        assert!(found.contains(&"Spin the cells down now.".into()), "{found:?}");
    }
    assert_start_with(
        &pair("Go.", "T1\tA 0 2\tGo\nT1\tA 0 2\tGo\nGone")[..2],
        &["a.ann:2: an earlier", "a.ann:3: this line"],
    );
    assert_start_with(
        &report_of(&[("a.ann", "")], &ReadOptions::default()),
        &["a.ann has no text; put a.txt beside it"],
    );
}

#[test]
fn a_text_that_nobody_annotated_is_not_trained_on() {
    let (files, options) = ([("a.txt", "Go."), ("a.ann", "")], ReadOptions::default());
    assert_start_with(&report_of(&files, &options), &["Go.", "texts that nobody has annotated, read"]);
    assert_start_with(
        &report_of(&files, &options.fallback(InputFormat::Conll)),
        &["texts that nobody has annotated, passed"],
    );
}

#[test]
fn each_document_gets_its_own_files_even_under_one_name() {
    let parent = tempfile::tempdir().unwrap();
    let path = parent.path().join("out");
    let folder = OutputFolder::create(&path).unwrap();
    let mut writer = Writer::of_brat(std::io::sink(), &folder);
    for sentence in read("Ann left .\nBob came .\n", InputFormat::Tokens) {
        writer.write_document(&mut sentence.into()).unwrap();
    }
    writer.finish().unwrap();
    folder.commit().unwrap();

    let files = fs::read_dir(&path).unwrap().map(|entry| entry.unwrap().path());
    let files = files.filter(|file| file.extension().is_some_and(|extension| extension == "txt"));
    let mut texts: Vec<_> = files.map(|file| fs::read_to_string(file).unwrap()).collect();
    texts.sort();
    assert_eq!(texts, ["Ann left .\n\n", "Bob came .\n\n"]);
}

#[test]
fn a_folder_is_written_with_its_settings_and_read_back() {
    let parent = tempfile::tempdir().unwrap();
    let (path, sentences) = (parent.path().join("out"), read(&RELEASE.replace("shop", "../shop"), InputFormat::Conll));
    let folder = OutputFolder::create(&path).unwrap();
    let mut writer = Writer::of_brat(std::io::sink(), &folder).roles(["ARGM-TMP"]);
    sentences.iter().for_each(|sentence| writer.write(sentence).unwrap());
    writer.finish().unwrap();
    assert!(!path.exists());
    folder.commit().unwrap();

    let text = |name: &str| fs::read_to_string(path.join(name)).unwrap();
    assert!(
        text("___shop.ann").starts_with(
            "T1\twant__01 7 11\twant\nE2\twant__01:T1\nT3\tArgument 0 6\tBakers\nR4\tARG0 Arg1:E2 Arg2:T3\n"
        )
    );
    assert!(["\nhand_out__03\n", "\nARG1\t", "\nARGM-TMP\t"].iter().all(|line| text("annotation.conf").contains(line)));
    assert!(text("visual.conf").contains("want__01 | want.01"));
    let brat = ReadOptions::default().format(InputFormat::Brat);
    for names in [&[""][..], &["___shop.txt"], &["___shop.ann", "___shop.txt", "visual.conf"]] {
        let reader = Reader::from_paths(names.iter().map(|name| path.join(name)), &brat);
        assert!(reader.files().any(|file| file.ends_with(Path::new("___shop.txt"))));
        let again: Vec<_> = reader.map(|sentence| frames(&sentence.unwrap())).collect();
        assert_eq!(again, sentences.iter().map(frames).collect::<Vec<_>>());
    }
    assert!(OutputFolder::create(&path).is_err());
}
