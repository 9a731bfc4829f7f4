//! What is particular to a language. Each has a folder; the files beside the folders serve them all.

mod english;
mod text;

use crate::Sentence;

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
}
