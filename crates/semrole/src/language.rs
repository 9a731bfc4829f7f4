//! What is particular to a language. Each has a folder; the files beside the folders serve them all.

mod english;
mod heads;
mod text;

use compact_str::CompactString;
pub(crate) use english::{british_spelling, is_particle};
use semrole_tree::Tree;

pub(crate) use text::is_blank;

use crate::Sentence;
use crate::lexicon::{Lexicon, WordClass};

/// A language that semrole has rules for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum Language {
    /// English, in the conventions of the English Web Treebank.
    #[default]
    #[serde(rename = "en")]
    English,
}

impl Language {
    /// Splits running text into tokenized sentences, numbered from 0, with offsets into `text`.
    ///
    /// A blank line ends a sentence; a single line break does not.
    pub fn sentences(self, text: &str) -> Vec<Sentence> {
        let mut sentences = text::Sentences::new(text);
        for paragraph in text::paragraphs(text) {
            match self {
                Language::English => english::split(text, paragraph, |tokens| sentences.push(tokens)),
            }
        }
        sentences.finish()
    }

    /// Tokenizes all of `text` as one sentence. Text with nothing visible gives `None`.
    pub fn sentence(self, text: &str) -> Option<Sentence> {
        let mut sentences = text::Sentences::new(text);
        match self {
            Language::English => sentences.push(&english::tokenize_sentence(text)),
        }
        sentences.finish().pop()
    }

    /// The dictionary form of a word with this tag. The lexicon settles doubtful stems; it may be empty.
    pub fn lemma(self, word: &str, tag: &str, lexicon: &Lexicon) -> CompactString {
        match self {
            Language::English => english::lemma(word, tag, lexicon),
        }
    }

    /// The class of the words with this tag, if they can be predicates.
    pub fn word_class(self, tag: &str) -> Option<WordClass> {
        match self {
            Language::English => english::word_class(tag),
        }
    }

    /// The position of each node's head word, by [`Node::index`](semrole_tree::Node::index). Content words are heads,
    /// as in Universal Dependencies. `words` has one word per leaf.
    pub fn heads(self, tree: &Tree, words: &[&str]) -> Vec<usize> {
        match self {
            Language::English => english::heads(tree, words),
        }
    }

    /// Whether the word at `predicate` is in the passive voice. `words` has one word per leaf.
    pub fn is_passive(self, tree: &Tree, words: &[&str], predicate: usize) -> bool {
        match self {
            Language::English => english::is_passive(tree, words, predicate),
        }
    }
}
