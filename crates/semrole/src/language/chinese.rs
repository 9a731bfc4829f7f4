//! Chinese, in the conventions of the Chinese Treebank.

mod category;
mod cues;
mod heads;
mod negation;
mod relations;
mod segmenter;
mod voice;

pub use cues::{is_place_cue, is_time_cue};
pub use heads::heads;
pub use negation::is_negator;
pub use relations::dependencies;
pub use segmenter::{split, tokenize_sentence};
pub use voice::voice;

use crate::lexicon::WordClass;

/// Whether a character is among the common Han characters.
pub fn is_han(c: char) -> bool {
    ('\u{4e00}'..='\u{9fff}').contains(&c)
}

pub fn is_label(label: &str) -> bool {
    category::Category::of(label) != category::Category::Other
}

/// Stative verbs (`VA`), which translate as adjectives, are verbs.
pub fn word_class(tag: &str) -> Option<WordClass> {
    match tag {
        "VV" | "VA" | "VC" | "VE" => Some(WordClass::Verb),
        "NN" => Some(WordClass::Noun),
        _ => None,
    }
}
