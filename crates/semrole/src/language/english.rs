//! English, in the conventions of the English Web Treebank.

mod abbreviations;
mod attachment;
mod category;
mod cues;
mod events;
mod heads;
mod irregular;
mod lemmatizer;
mod names;
mod negation;
mod relations;
mod splitter;
mod tokenizer;
mod verbs;

pub use splitter::{is_common_word, is_known_word, train_splitter};

use super::Voice;
use super::profile::Profile;
use super::script::Script;
use super::text::listed;
use crate::lexicon::WordClass;

pub static PROFILE: Profile = Profile {
    code: "en",
    name: "English",
    recipe: "default",
    is_built_in: || true,
    script: Script::Latin,
    claims: |_| false,
    has_spaces: true,

    split: splitter::split,
    tokenize: splitter::tokenize_sentence,
    standard_form: |word| negation::is_dunno(word).then_some("know"),
    knows_emoji: true,
    lemma: lemmatizer::lemma,

    is_label: |label| category::Category::of(label) != category::Category::OtherPhrase,
    word_class,
    predicate_tags: &["VB", "VBN", "VBG", "VBZ", "NN", "NNS", "JJ"],
    punctuation_tags: &[",", ".", ":", "``", "''", "-LRB-", "-RRB-", "HYPH", "NFP"],
    debris_tag: "NFP",
    auxiliaries: &["be", "have", "do", "get", "become"],

    heads: heads::heads,
    dependencies: attachment::dependencies,
    to_universal: None,
    voice: |tree, words, verb| if verbs::is_passive(tree, words, verb) { Voice::Passive } else { Voice::Active },
    is_time_cue: cues::is_time_cue,
    is_place_cue: cues::is_place_cue,
    is_negator: negation::is_negator,
    has_unmarked_negation: negation::is_unmarked,
    events: events::VOCABULARY,
};

fn word_class(tag: &str) -> Option<WordClass> {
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
