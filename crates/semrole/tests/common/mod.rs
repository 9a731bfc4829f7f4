//! What the tests of each language share.

use semrole::Sentence;
use semrole::formats::{InputFormat, ReadOptions, Reader};

/// A sentence, its words, and the position of the word that is marked with a caret.
pub fn marked(tree: &str) -> (Sentence, Vec<String>, usize) {
    let options = ReadOptions::default().format(InputFormat::Trees);
    let sentence = Reader::from_text(tree, &options).next().unwrap().unwrap();
    let words = sentence.words().map(|word| word.replace('^', "")).collect();
    let position = sentence.words().position(|word| word.starts_with('^')).unwrap();
    (sentence, words, position)
}
