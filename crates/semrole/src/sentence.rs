//! The one type that carries a sentence through every stage.

mod frame;
mod inventory;
mod kept;
mod light_verbs;
mod origin;
mod phrases;
pub mod role;

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use compact_str::CompactString;
use semrole_tree::Tree;

pub use frame::{Argument, Frame, overlap, sense_parts};
pub use inventory::Inventory;
pub use kept::{DependencyColumns, DependencyRow, OntoNotes};
pub use light_verbs::carry_to_light_verbs;
pub use origin::{Origin, Value, json};
pub use phrases::{ROOT, tree_of};

use crate::{Error, Result};

/// What stands for a word in a corpus that is distributed without its text.
pub const MASK: &str = "[WORD]";
/// The plain form of a piece of code inside a sentence.
pub const CODE: &str = "\u{fffc}";

/// A sentence with the layers that have been read or computed so far.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Sentence {
    /// The document that it belongs to.
    pub document: DocumentId,
    /// That document's file, and its record's other fields.
    pub origin: Origin,
    /// Its position among the document's sentences, from 0. Blank and refused ones count.
    pub number: usize,
    /// Where `text` begins in the document.
    pub start: Offset,
    /// The document's own text from the first token to the last. Input that came as tokens is joined by spaces.
    pub text: String,
    /// The tokens, in order.
    pub tokens: Vec<Token>,
    /// The constituent tree. Its root is `TOP`, and it has one leaf per token, labelled with the token's tag.
    pub tree: Option<Tree>,
    /// One frame per predicate, in the order of the predicates.
    pub frames: Vec<Frame>,
    /// What a CoNLL-2012 file says beyond these layers, kept so that it can be written back.
    pub(crate) ontonotes: Option<Box<OntoNotes>>,
    /// The same for CoNLL-U and CoNLL-2009.
    pub(crate) dependency_columns: Option<Box<DependencyColumns>>,
    /// What the input called each predicate that was given, by its position.
    pub(crate) given_lemmas: Vec<(usize, CompactString)>,
}

/// The layers of the input that a labeler takes as they are. It computes the rest from the tokens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Given {
    /// The trees, with their tags.
    pub trees: bool,
    /// The positions of the predicates, without their senses.
    pub predicates: bool,
}

/// Names a document.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(untagged)]
pub enum DocumentId {
    /// Its position in the input, from 0, or the number that the input gave it.
    Number(i64),
    /// The name that the input gave it.
    Name(Arc<str>),
}

impl Default for DocumentId {
    fn default() -> Self {
        DocumentId::Number(0)
    }
}

impl std::fmt::Display for DocumentId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            DocumentId::Number(number) => number.fmt(f),
            DocumentId::Name(name) => name.fmt(f),
        }
    }
}

/// A place in a document.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Offset {
    /// In UTF-8 bytes, as Rust indexes strings.
    pub bytes: usize,
    /// In Unicode code points, as Python indexes strings.
    pub chars: usize,
}

impl Offset {
    /// The place after `text`, where `text` begins at this place.
    #[must_use]
    pub fn after(self, text: &str) -> Self {
        Offset { bytes: self.bytes + text.len(), chars: self.chars + text.chars().count() }
    }
}

impl std::ops::Add for Offset {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Offset { bytes: self.bytes + other.bytes, chars: self.chars + other.chars }
    }
}

/// A word or a punctuation mark.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Token {
    /// Its bytes in [`Sentence::text`].
    pub bytes: Range<usize>,
    /// Its part of speech; empty until known.
    pub tag: CompactString,
    /// Its dictionary form; empty until known.
    pub lemma: CompactString,
    /// What a reader sees of it, where markup makes that differ from its text: `doesn't` for `doesn&#39;t`, nothing for
    /// a tag, and U+FFFC for a piece of code.
    pub plain: Option<Box<str>>,
}

impl Sentence {
    /// A sentence of ready-made tokens, whose text is the words joined by spaces.
    pub fn from_words<S: AsRef<str>>(words: impl IntoIterator<Item = S>) -> Self {
        let mut sentence = Sentence::default();
        words.into_iter().for_each(|word| sentence.push_word(word.as_ref()));
        sentence
    }

    /// Appends a token, with a space before it unless it is the first.
    pub(crate) fn push_word(&mut self, word: &str) {
        if !self.tokens.is_empty() {
            self.text.push(' ');
        }
        self.attach_word(word);
    }

    /// Appends a token without a space before it.
    pub(crate) fn attach_word(&mut self, word: &str) {
        let start = self.text.len();
        self.text.push_str(word);
        self.tokens.push(Token { bytes: start..self.text.len(), ..Token::default() });
    }

    /// The text of the token at `position`.
    pub fn word(&self, position: usize) -> &str {
        &self.text[self.tokens[position].bytes.clone()]
    }

    /// The token at `position` without its markup.
    pub fn plain_word(&self, position: usize) -> &str {
        self.tokens[position].plain.as_deref().unwrap_or_else(|| self.word(position))
    }

    /// The text without its markup.
    pub(crate) fn plain_text(&self) -> Cow<'_, str> {
        if self.tokens.is_empty() { self.text.as_str().into() } else { self.plain_text_of(&(0..self.tokens.len())) }
    }

    /// The text of a span of one or more tokens without its markup. Code stays.
    pub(crate) fn plain_text_of(&self, span: &Range<usize>) -> Cow<'_, str> {
        let gap = |word: usize| match word > span.start {
            true => &self.text[self.tokens[word - 1].bytes.end..self.tokens[word].bytes.start],
            false => "",
        };
        if span
            .clone()
            .all(|word| self.tokens[word].plain.is_none() && !gap(word).bytes().any(|it| it.is_ascii_graphic()))
        {
            return self.text_of(span).into();
        }
        let mut plain = String::new();
        for word in span.clone() {
            let is_space = self.plain_word(word).is_empty() && self.word(word).starts_with('&');
            let is_apart = is_space || gap(word).contains(|c: char| c.is_whitespace() || c == '&');
            plain.extend((is_apart && !plain.is_empty() && !plain.ends_with(' ')).then_some(' '));
            plain.push_str(if self.plain_word(word) == CODE { self.word(word) } else { self.plain_word(word) });
        }
        plain.into()
    }

    /// The text of each token.
    pub fn words(&self) -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator + Clone {
        self.tokens.iter().map(|token| &self.text[token.bytes.clone()])
    }

    /// Whether words are masked as `[WORD]`, as in corpora that are distributed without their text.
    pub fn is_masked(&self) -> bool {
        self.words().any(|word| word == MASK)
    }

    /// The original text of a span of one or more tokens.
    pub fn text_of(&self, span: &Range<usize>) -> &str {
        &self.text[self.bytes_in_text(span)]
    }

    /// Where a span of one or more tokens lies in the document, in bytes.
    pub fn bytes_of(&self, span: &Range<usize>) -> Range<usize> {
        let bytes = self.bytes_in_text(span);
        self.start.bytes + bytes.start..self.start.bytes + bytes.end
    }

    /// Where each token lies in the document, in code points.
    pub fn token_chars(&self) -> impl ExactSizeIterator<Item = Range<usize>> + Clone {
        let mut end = Offset { bytes: 0, chars: self.start.chars };
        self.tokens.iter().map(move |token| {
            let start = end.after(&self.text[end.bytes..token.bytes.start]);
            end = start.after(&self.text[token.bytes.clone()]);
            start.chars..end.chars
        })
    }

    /// An error about this sentence. `problem` goes on from its name.
    pub(crate) fn fault(&self, problem: &str) -> Error {
        Error::Data(format!("{} {problem}", self.name()))
    }

    /// What a message calls it.
    pub(crate) fn name(&self) -> String {
        let file = self.origin.file.as_ref().map_or(String::new(), |file| format!(" ({file})"));
        format!("sentence {} of document {}{file}", self.number, self.document)
    }

    /// The sentence, if it has tokens and they follow its text.
    pub(crate) fn with_sound_tokens(self) -> Result<Self> {
        let in_order = self.tokens.is_sorted_by(|a, b| a.bytes.end <= b.bytes.start);
        if self.tokens.is_empty() {
            Err(self.fault("has no tokens"))
        } else if !in_order || self.tokens.iter().any(|token| self.text.get(token.bytes.clone()).is_none()) {
            Err(self.fault("has tokens that do not follow its text"))
        } else {
            Ok(self)
        }
    }

    /// The sentence, if its layers fit one another. Those of the readers always do, but a caller can set any.
    pub(crate) fn checked(self) -> Result<Self> {
        let sentence = self.with_sound_tokens()?;
        let words = sentence.tokens.len();
        let fits = |span: &Range<usize>| span.start < span.end && span.end <= words;
        let is_whole = |one: &Argument| fits(&one.span) && one.head.is_none_or(|head| one.span.contains(&head));
        let is_sound = |frame: &Frame| {
            fits(&frame.span) && frame.span.contains(&frame.predicate) && frame.arguments.iter().all(is_whole)
        };
        if sentence.tree.as_ref().is_some_and(|tree| tree.leaves().len() != words) {
            Err(sentence.fault("has a tree whose leaves are not its tokens"))
        } else if !sentence.frames.iter().all(is_sound) || !sentence.frames.is_sorted_by_key(|frame| frame.predicate) {
            Err(sentence.fault("has frames that are out of order or reach beyond its tokens"))
        } else {
            Ok(sentence)
        }
    }

    fn bytes_in_text(&self, span: &Range<usize>) -> Range<usize> {
        self.tokens[span.start].bytes.start..self.tokens[span.end - 1].bytes.end
    }
}
