//! All that the rest of the crate knows of a language. Another language is a folder with one of these.

use std::ops::Range;

use compact_str::CompactString;
use semrole_tree::Tree;

use super::event_vocabulary::EventVocabulary;
use super::script::Script;
use super::{Dependency, Voice};
use crate::lexicon::{Lexicon, WordClass};
use crate::{Frame, Sentence};

/// Takes the bytes of each token of a sentence.
pub type Emit<'e> = &'e mut dyn FnMut(&[Range<usize>]);
/// Gives each word a new head, counted from 1 with 0 for the root, and a relation of Universal Dependencies.
pub type Conversion = fn(&[Dependency], &Sentence) -> Vec<(usize, &'static str)>;

/// The rules of one language. Most are described at the method of [`Language`](super::Language) that calls them.
pub struct Profile {
    /// Its ISO 639 code, which also names its built-in model.
    pub code: &'static str,
    pub name: &'static str,
    /// The built-in recipe that trains its models by default.
    pub recipe: &'static str,
    /// Whether this build has its tokenizer and its model.
    pub is_built_in: fn() -> bool,
    pub script: Script,
    /// Whether a text is in this language. The default language gets the text that none claims.
    pub claims: fn(&str) -> bool,
    /// Whether spaces part its words, so that a hyphen at the end of a line may break one.
    pub has_spaces: bool,

    /// Hands over the tokens of each sentence in a paragraph of the text.
    pub split: fn(&str, Range<usize>, Emit),
    /// The tokens of a text that is one sentence.
    pub tokenize: fn(&str) -> Vec<Range<usize>>,
    /// The standard form of a word that its models know only so.
    pub standard_form: fn(&str) -> Option<&'static str>,
    /// Whether its models have seen emoji.
    pub knows_emoji: bool,
    pub lemma: fn(&str, &str, &Lexicon) -> CompactString,

    /// Whether a tag or a phrase's label is its treebank's.
    pub is_label: fn(&str) -> bool,
    pub word_class: fn(&str) -> Option<WordClass>,
    pub predicate_tags: &'static [&'static str],
    pub punctuation_tags: &'static [&'static str],
    /// The tag of a token that is no part of the sentence, such as markup.
    pub debris_tag: &'static str,
    pub auxiliaries: &'static [&'static str],

    pub heads: fn(&Tree, &[&str]) -> Vec<usize>,
    pub dependencies: fn(&Tree, &[&str], &[usize]) -> Vec<Dependency>,
    /// `None` where its dependencies are universal as they are.
    pub to_universal: Option<Conversion>,
    pub voice: fn(&Tree, &[&str], usize) -> Voice,
    pub is_time_cue: fn(&str, &str) -> bool,
    pub is_place_cue: fn(&str, &str) -> bool,
    /// Whether these tokens negate the predicate that they modify.
    pub is_negator: fn(&Sentence, Range<usize>) -> bool,
    /// Whether a word that fills no role negates the frame.
    pub has_unmarked_negation: fn(&Sentence, &Frame) -> bool,
    pub events: EventVocabulary,
}
