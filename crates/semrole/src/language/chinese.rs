//! Chinese, in the conventions of the Chinese Treebank.

mod category;
mod control;
mod cues;
mod heads;
mod negation;
mod relations;
mod segmenter;
mod splitter;
mod unmarked;
mod voice;

pub use cues::{is_place_cue, is_time_cue};
pub use heads::heads;
pub use negation::is_negator;
pub use relations::dependencies;
pub use segmenter::{has_segmenter, lemma, words};
pub use splitter::split;
pub use unmarked::add_unmarked_arguments;
pub use voice::voice;

use crate::lexicon::WordClass;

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
