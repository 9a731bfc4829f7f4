//! Pointer lines, a line `%`, and the tree file `t.mrg` that they point into.
#![no_main]

use std::sync::LazyLock;

use semrole::formats::{InputFormat, ReadOptions, Reader};

static FOLDER: LazyLock<tempfile::TempDir> = LazyLock::new(|| tempfile::tempdir().unwrap());

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some((pointers, trees)) = text.split_once("%\n") else { return };
    std::fs::write(FOLDER.path().join("t.mrg"), trees).unwrap();
    let options = ReadOptions::default().format(InputFormat::Pointers).treebank(FOLDER.path().to_owned());
    for sentence in Reader::from_text(pointers, &options).flatten() {
        for argument in sentence.frames.iter().flat_map(|frame| &frame.arguments) {
            assert!(!sentence.text_of(&argument.span).is_empty());
        }
    }
});
