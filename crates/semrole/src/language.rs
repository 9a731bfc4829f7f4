//! What is particular to a language. Each has a folder; the files beside the folders serve them all.

mod chinese;
mod dependencies;
mod english;
mod event_vocabulary;
mod heads;
mod identification;
mod interpretation;
mod lines;
mod markup;
mod plain;
mod profile;
mod relation;
mod script;
mod splitting;
mod text;
mod universal_tags;
mod visible;

use std::fmt;
use std::str::FromStr;

pub(crate) use chinese::add_unmarked_arguments;
use compact_str::CompactString;
pub(crate) use english::{british_spelling, is_particle};
use semrole_tree::Tree;

pub use chinese::Dictionary;
pub use dependencies::Dependency;
pub use english::train_splitter;
pub(crate) use event_vocabulary::{Class, Classes, EventVocabulary};
pub(crate) use identification::{Context, Found};
pub(crate) use markup::{entity, inline_gap, is_next_item};
pub(crate) use plain::plain_word;
pub use relation::Relation;
pub(crate) use script::Scripts;
pub(crate) use semrole_segmenter::is_han;
pub(crate) use splitting::{MAX_SENTENCE_BYTES, Rules, Splitter, sentence, sentence_of, sentences};
pub(crate) use text::{is_blank, line_breaks, listed};
pub(crate) use universal_tags::universal_tag;
pub(crate) use visible::Visible;

use crate::lexicon::{Lexicon, WordClass};
use crate::{Error, Sentence};
use profile::Profile;

/// The most children, words or levels that one rule, feature or search takes in. Real trees stay below it, and it
/// keeps the work per predicate bounded on any other.
pub const REACH: usize = 64;

/// A language that semrole has rules for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum Language {
    /// English, in the conventions of the English Web Treebank.
    #[default]
    #[serde(rename = "en")]
    English,
    /// Chinese, in the conventions of the Chinese Treebank.
    #[serde(rename = "zh")]
    Chinese,
}

/// How a predicate's arguments are arranged around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Voice {
    /// The plain order.
    Active,
    /// The English passive, or Chinese 被.
    Passive,
    /// Chinese 把, which puts the object before the verb.
    Ba,
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.profile().code)
    }
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let is_named =
            |one: &Self| [one.profile().code, one.profile().name].iter().any(|own| own.eq_ignore_ascii_case(name));
        Self::all().find(is_named).ok_or_else(|| {
            let codes: Vec<_> = Self::all().map(|one| one.profile().code).collect();
            Error::Setting(format!("there are no rules for the language {name:?}; use {}", codes.join(" or ")))
        })
    }
}

impl Language {
    /// Every language, with the default first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Language::English, Language::Chinese].into_iter()
    }

    pub(crate) fn profile(self) -> &'static Profile {
        match self {
            Language::English => &english::PROFILE,
            Language::Chinese => &chinese::PROFILE,
        }
    }

    /// Splits running text into tokenized sentences, numbered from 0, with offsets into `text`.
    ///
    /// A blank line ends a sentence; a single line break does so unless the text is wrapped there.
    /// Chinese needs the feature `zh`.
    pub fn sentences(self, text: &str) -> Vec<Sentence> {
        sentences(Rules::of(self), text)
    }

    /// The language that a text's script suggests: Chinese if Han characters outweigh its Latin words, else English.
    pub fn of_text(text: &str) -> Self {
        Self::all().find(|one| (one.profile().claims)(text)).unwrap_or_default()
    }

    /// Tokenizes all of `text` as one sentence. Text with nothing visible gives `None`.
    pub fn sentence(self, text: &str) -> Option<Sentence> {
        splitting::sentence(&Rules::of(self), text)
    }

    /// The dictionary form of a word with this tag. The lexicon settles doubtful stems; it may be empty.
    pub fn lemma(self, word: &str, tag: &str, lexicon: &Lexicon) -> CompactString {
        (self.profile().lemma)(word, tag, lexicon)
    }

    /// The class of the words with this tag, if they can be predicates.
    /// Universal Dependencies' tags count too, and letter case does not matter.
    pub fn word_class(self, tag: &str) -> Option<WordClass> {
        match tag {
            _ if tag.bytes().any(|byte| byte.is_ascii_lowercase()) => self.word_class(&tag.to_ascii_uppercase()),
            "VERB" | "AUX" => Some(WordClass::Verb),
            "NOUN" | "PROPN" => Some(WordClass::Noun),
            "ADJ" => Some(WordClass::Adjective),
            _ => (self.profile().word_class)(tag),
        }
    }

    /// The tags under which to look up a predicate that the lexicon does not list under its own, likeliest first.
    pub(crate) fn predicate_tags(self) -> &'static [&'static str] {
        self.profile().predicate_tags
    }

    /// The lemmas of the verbs that can be auxiliaries.
    pub(crate) fn auxiliaries(self) -> &'static [&'static str] {
        self.profile().auxiliaries
    }

    /// Whether the words with this tag are punctuation, which is never an argument alone.
    pub(crate) fn is_punctuation(self, tag: &str) -> bool {
        self.profile().punctuation_tags.contains(&tag)
    }

    /// The position of each node's head word, by [`Node::index`](semrole_tree::Node::index). Auxiliaries and other
    /// markers lose to content words. `words` has one word per leaf.
    pub fn heads(self, tree: &Tree, words: &[&str]) -> Vec<usize> {
        (self.profile().heads)(tree, words)
    }

    /// Each word's place in the dependency tree, given what [`Language::heads`] found.
    pub fn dependencies(self, tree: &Tree, words: &[&str], heads: &[usize]) -> Vec<Dependency> {
        (self.profile().dependencies)(tree, words, heads)
    }

    /// Whether a word suggests that its phrase is a time: "yesterday", "until", 以后.
    pub fn is_time_cue(self, word: &str, tag: &str) -> bool {
        (self.profile().is_time_cue)(word, tag)
    }

    /// Whether a word suggests that its phrase is a place: "here", "near", 里.
    pub fn is_place_cue(self, word: &str, tag: &str) -> bool {
        (self.profile().is_place_cue)(word, tag)
    }

    /// The language whose treebank has most of a tree's labels, so that words may be masked.
    pub fn of_tree(tree: &Tree) -> Self {
        Self::of_tree_and_words(tree, &[])
    }

    /// The language of a corpus: by the labels of its trees, since its words may be masked, or else by its script.
    pub fn of_corpus<'s>(corpus: impl IntoIterator<Item = &'s Sentence>) -> Self {
        let sample: Vec<_> = corpus.into_iter().take(100).collect();
        let tree = sample.iter().filter_map(|sentence| sentence.tree.as_ref()).max_by_key(|tree| tree.nodes().len());
        let text = || sample.iter().flat_map(|sentence| [&sentence.text[..], " "]).collect::<String>();
        tree.map_or_else(|| Self::of_text(&text()), Self::of_tree)
    }

    /// The same as [`Self::of_tree`], where the script of the words settles a tie.
    pub(crate) fn of_tree_and_words(tree: &Tree, words: &[&str]) -> Self {
        let by_script = words.iter().map(|word| Self::of_text(word)).find(|&one| one != Self::default());
        let fit = |one: &Self| {
            let known = tree.nodes().filter(|node| (one.profile().is_label)(node.label())).count();
            (known, *one == by_script.unwrap_or_default())
        };
        Self::all().max_by_key(fit).unwrap_or_default()
    }

    /// The voice of the word at `predicate`. `words` has one word per leaf.
    pub fn voice(self, tree: &Tree, words: &[&str], predicate: usize) -> Voice {
        (self.profile().voice)(tree, words, predicate)
    }
}

/// Refuses a sentence in a language that this build leaves out. Without a `language`, its script tells.
pub(crate) fn check_built_in(language: Option<Language>, sentence: &Sentence) -> Result<(), Error> {
    let is_built_in = |language: Language| (language.profile().is_built_in)();
    if Language::all().all(is_built_in) {
        return Ok(());
    }
    match language.unwrap_or_else(|| Language::of_text(&sentence.plain_text())) {
        language if is_built_in(language) => Ok(()),
        language => Err(sentence.fault(&format!(
            "is {}, but this build lacks the feature `{language}`; build with it, or give tokens to your own model",
            language.profile().name
        ))),
    }
}
