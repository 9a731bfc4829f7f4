//! English, in the conventions of the English Web Treebank.

mod abbreviations;
mod attachment;
mod category;
mod cues;
mod heads;
mod irregular;
mod lemmatizer;
mod names;
mod relations;
mod splitter;
mod tokenizer;
mod verbs;

pub use attachment::dependencies;
pub use cues::{is_place_cue, is_time_cue};
pub use heads::heads;
pub use lemmatizer::lemma;
pub use splitter::{split, tokenize_sentence};
pub use verbs::is_passive;

use crate::language::text::listed;
use crate::lexicon::WordClass;

pub fn is_label(label: &str) -> bool {
    category::Category::of(label) != category::Category::OtherPhrase
}

pub fn word_class(tag: &str) -> Option<WordClass> {
    match tag.as_bytes() {
        [b'V', b'B', ..] => Some(WordClass::Verb),
        [b'N', b'N', ..] => Some(WordClass::Noun),
        [b'J', b'J', ..] => Some(WordClass::Adjective),
        _ => None,
    }
}

/// The British form of an American lemma, where the two differ: "realise", "honour".
pub fn british_spelling(lemma: &str) -> Option<String> {
    const WITH_OUR: &str = "behavior clamor color endeavor favor flavor harbor honor humor labor neighbor rumor savor";
    if listed(WITH_OUR, lemma.as_bytes()) {
        return Some(format!("{}our", lemma.strip_suffix("or")?));
    }
    ["ize", "yze", "izing", "yzing", "ization", "ized"].iter().find_map(|ending| {
        let stem = lemma.strip_suffix(ending).filter(|stem| stem.len() > 2)?;
        Some(format!("{stem}{}", ending.replace('z', "s")))
    })
}

/// Whether a word can be the particle of a phrasal verb.
pub fn is_particle(word: &str) -> bool {
    const PARTICLES: &str = "aback about across after ahead along apart around aside at away back behind by down for \
        forth forward in into off on onto out over round through to together under up upon with";
    listed(PARTICLES, word.as_bytes())
}
