//! Chinese, in the conventions of the Chinese Treebank.

mod category;
mod heads;
mod segmenter;
mod voice;

pub use heads::heads;
pub use segmenter::{split, tokenize_sentence};
pub use voice::voice;

use crate::lexicon::WordClass;

/// Stative verbs (`VA`), which translate as adjectives, are verbs.
pub fn word_class(tag: &str) -> Option<WordClass> {
    match tag {
        "VV" | "VA" | "VC" | "VE" => Some(WordClass::Verb),
        "NN" => Some(WordClass::Noun),
        _ => None,
    }
}
