//! Chinese, in the conventions of the Chinese Treebank.

mod category;
mod control;
mod cues;
mod dictionary;
mod events;
mod heads;
mod negation;
mod relations;
mod segmenter;
mod splitter;
mod universal;
mod unmarked;
mod voice;

pub use dictionary::Dictionary;
pub use unmarked::add_unmarked_arguments;

use super::is_han;
use super::profile::Profile;
use super::script::{Script, Scripts};
use crate::lexicon::WordClass;

pub static PROFILE: Profile = Profile {
    code: "zh",
    name: "Chinese",
    recipe: "default-zh",
    is_built_in: segmenter::has_segmenter,
    script: Script::Han,
    claims: |text| !text.is_ascii() && text.contains(is_han) && Scripts::of(text).is_chinese(),
    has_spaces: false,

    split: splitter::split,
    tokenize: |text| segmenter::words(text, 0..text.len()),
    standard_form: |_| None,
    knows_emoji: false,
    lemma: |word, _, lexicon| segmenter::lemma(word, lexicon),

    is_label: |label| category::Category::of(label) != category::Category::Other,
    word_class,
    predicate_tags: &["VV", "NN"],
    punctuation_tags: &["PU"],
    debris_tag: "PU",
    auxiliaries: &[],

    heads: |tree, _| heads::heads(tree),
    dependencies: relations::dependencies,
    to_universal: Some(universal::convert),
    voice: |tree, _, predicate| voice::voice(tree, predicate),
    is_time_cue: cues::is_time_cue,
    is_place_cue: cues::is_place_cue,
    is_negator: negation::is_negator,
    has_unmarked_negation: |_, _| false,
    events: events::VOCABULARY,
};

/// Stative verbs (`VA`), which translate as adjectives, are verbs.
fn word_class(tag: &str) -> Option<WordClass> {
    match tag {
        "VV" | "VA" | "VC" | "VE" => Some(WordClass::Verb),
        "NN" => Some(WordClass::Noun),
        _ => None,
    }
}
