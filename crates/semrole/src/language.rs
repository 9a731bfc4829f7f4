//! What is particular to a language. Each has a folder; the files beside the folders serve them all.

mod chinese;
mod dependencies;
mod english;
mod heads;
mod interpretation;
mod markup;
mod plain;
mod relation;
mod script;
mod text;
mod universal_tags;

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

pub(crate) use chinese::add_unmarked_arguments;
use compact_str::CompactString;
pub(crate) use english::{british_spelling, is_particle};
use semrole_tree::Tree;

pub use dependencies::Dependency;
pub(crate) use plain::plain_word;
pub use relation::Relation;
pub(crate) use script::Scripts;
pub(crate) use semrole_segmenter::is_han;
pub(crate) use text::{is_blank, line_breaks};
pub(crate) use universal_tags::universal_tag;

use crate::lexicon::{Lexicon, WordClass};
use crate::{Error, Sentence};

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
        f.pad(match self {
            Language::English => "en",
            Language::Chinese => "zh",
        })
    }
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name.to_ascii_lowercase().as_str() {
            "en" | "english" => Ok(Language::English),
            "zh" | "chinese" => Ok(Language::Chinese),
            _ => Err(Error::Setting(format!("there are no rules for the language {name:?}; use en or zh"))),
        }
    }
}

impl Language {
    /// Splits running text into tokenized sentences, numbered from 0, with offsets into `text`.
    ///
    /// A blank line ends a sentence; a single line break does so only at a heading or an item of a list.
    /// Chinese needs the feature `zh`.
    pub fn sentences(self, text: &str) -> Vec<Sentence> {
        sentences(Some(self), text)
    }

    /// Hands over the tokens of each sentence in a paragraph of `text`.
    fn split(self, text: &str, paragraph: Range<usize>, emit: &mut dyn FnMut(&[Range<usize>])) {
        match self {
            Language::English => english::split(text, paragraph, emit),
            Language::Chinese => chinese::split(text, paragraph, emit),
        }
    }

    /// The language that a text's script suggests: Chinese if Han characters outweigh its Latin words, else English.
    pub fn of_text(text: &str) -> Self {
        if text.is_ascii() { Language::English } else { Scripts::of(text).language() }
    }

    /// Tokenizes all of `text` as one sentence. Text with nothing visible gives `None`.
    pub fn sentence(self, text: &str) -> Option<Sentence> {
        let mut sentences = text::Sentences::new(text);
        match self {
            Language::English => sentences.push(&english::tokenize_sentence(text)),
            Language::Chinese => sentences.push(&chinese::words(text, 0..text.len())),
        }
        sentences.finish().pop()
    }

    /// The dictionary form of a word with this tag. The lexicon settles doubtful stems; it may be empty.
    pub fn lemma(self, word: &str, tag: &str, lexicon: &Lexicon) -> CompactString {
        match self {
            Language::English => english::lemma(word, tag, lexicon),
            Language::Chinese => chinese::lemma(word, lexicon),
        }
    }

    /// The class of the words with this tag, if they can be predicates.
    /// Universal Dependencies' tags count too, and letter case does not matter.
    pub fn word_class(self, tag: &str) -> Option<WordClass> {
        match (self, tag) {
            _ if tag.bytes().any(|byte| byte.is_ascii_lowercase()) => self.word_class(&tag.to_ascii_uppercase()),
            (_, "VERB" | "AUX") => Some(WordClass::Verb),
            (_, "NOUN" | "PROPN") => Some(WordClass::Noun),
            (_, "ADJ") => Some(WordClass::Adjective),
            (Language::English, _) => english::word_class(tag),
            (Language::Chinese, _) => chinese::word_class(tag),
        }
    }

    /// The tags under which to look up a predicate that the lexicon does not list under its own, likeliest first.
    pub(crate) fn predicate_tags(self) -> &'static [&'static str] {
        match self {
            Language::English => &["VB", "VBN", "VBG", "VBZ", "NN", "NNS", "JJ"],
            Language::Chinese => &["VV", "NN"],
        }
    }

    /// The lemmas of the verbs that can be auxiliaries.
    pub(crate) fn auxiliaries(self) -> &'static [&'static str] {
        match self {
            Language::English => &["be", "have", "do", "get", "become"],
            Language::Chinese => &[],
        }
    }

    /// Whether the words with this tag are marks, which are never an argument alone.
    pub(crate) fn is_punctuation(self, tag: &str) -> bool {
        match self {
            Language::English => matches!(tag, "," | "." | ":" | "``" | "''" | "-LRB-" | "-RRB-" | "HYPH" | "NFP"),
            Language::Chinese => tag == "PU",
        }
    }

    /// The position of each node's head word, by [`Node::index`](semrole_tree::Node::index). Auxiliaries and other
    /// markers lose to content words. `words` has one word per leaf.
    pub fn heads(self, tree: &Tree, words: &[&str]) -> Vec<usize> {
        match self {
            Language::English => english::heads(tree, words),
            Language::Chinese => chinese::heads(tree),
        }
    }

    /// Each word's place in the dependency tree, given what [`Language::heads`] found.
    pub fn dependencies(self, tree: &Tree, words: &[&str], heads: &[usize]) -> Vec<Dependency> {
        match self {
            Language::English => english::dependencies(tree, words, heads),
            Language::Chinese => chinese::dependencies(tree, words, heads),
        }
    }

    /// Whether a word suggests that its phrase is a time: "yesterday", "until", 以后.
    pub fn is_time_cue(self, word: &str, tag: &str) -> bool {
        match self {
            Language::English => english::is_time_cue(word, tag),
            Language::Chinese => chinese::is_time_cue(word, tag),
        }
    }

    /// Whether a word suggests that its phrase is a place: "here", "near", 里.
    pub fn is_place_cue(self, word: &str, tag: &str) -> bool {
        match self {
            Language::English => english::is_place_cue(word, tag),
            Language::Chinese => chinese::is_place_cue(word, tag),
        }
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
        let count = |is_known: fn(&str) -> bool| tree.nodes().filter(|node| is_known(node.label())).count();
        let has_han = || words.iter().any(|word| word.contains(is_han));
        let lead = count(chinese::is_label).cmp(&count(english::is_label));
        if lead.is_gt() || lead.is_eq() && has_han() { Language::Chinese } else { Language::English }
    }

    /// The voice of the word at `predicate`. `words` has one word per leaf.
    pub fn voice(self, tree: &Tree, words: &[&str], predicate: usize) -> Voice {
        match self {
            Language::English if english::is_passive(tree, words, predicate) => Voice::Passive,
            Language::English => Voice::Active,
            Language::Chinese => chinese::voice(tree, predicate),
        }
    }
}

/// Splits running text by the rules of `language`, or else each stretch by those that its script suggests.
pub(crate) fn sentences(language: Option<Language>, text: &str) -> Vec<Sentence> {
    let mut sentences = text::Sentences::new(text);
    for paragraph in text::paragraphs(text) {
        let runs = language.map_or_else(|| script::runs(text, paragraph.clone()), |one| vec![(one, paragraph.clone())]);
        for (of_run, run) in runs {
            of_run.split(text, run, &mut |tokens| {
                // A sentence must be cut by the rules of the model that will get it.
                let whole = tokens[0].start..tokens[tokens.len() - 1].end;
                match language.unwrap_or_else(|| Language::of_text(&text[whole.clone()])) {
                    own if own == of_run || !text[whole.clone()].contains(char::is_alphabetic) => {
                        sentences.push(tokens)
                    }
                    own => own.split(text, whole, &mut |tokens| sentences.push(tokens)),
                }
            });
        }
    }
    sentences.finish()
}

/// Refuses a sentence that was cut from Chinese text by a build without the segmenter.
pub(crate) fn check_segmented(language: Option<Language>, sentence: Sentence) -> Result<Sentence, Error> {
    if !chinese::has_segmenter() && language.unwrap_or_else(|| Language::of_text(&sentence.text)) == Language::Chinese {
        return Err(without_chinese(&sentence));
    }
    Ok(sentence)
}

pub(crate) fn without_chinese(sentence: &Sentence) -> Error {
    sentence.fault("is Chinese, but this build lacks the feature `zh`; build with it, or give tokens to your own model")
}
