//! A Chinese dictionary, and after a form feed a text. Cutting the text by a dictionary that reads must not panic.
#![no_main]

use semrole::Dictionary;
use semrole::formats::{InputFormat, ReadOptions, Reader};

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (words, text) = input.split_once('\x0c').unwrap_or((input, input));
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, words).unwrap();
    if let Ok(dictionary) = Dictionary::read(&file) {
        Reader::from_text(text, &ReadOptions::default().format(InputFormat::Text).dictionary(dictionary)).for_each(drop);
    }
});
