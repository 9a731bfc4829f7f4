//! English, in the conventions of the English Web Treebank.

mod abbreviations;
mod splitter;
mod tokenizer;

pub use splitter::{split, tokenize_sentence};

/// Whether a list of words separated by spaces has `word`, in any letter case.
fn listed(list: &str, word: &[u8]) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(|entry| entry.eq_ignore_ascii_case(word))
}
