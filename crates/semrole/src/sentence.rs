//! The one type that carries a sentence through every stage.

use std::ops::Range;
use std::sync::Arc;

use compact_str::CompactString;
use semrole_tree::Tree;

use crate::{Error, Result};

/// What stands for a word in a corpus that is distributed without its text.
pub(crate) const MASK: &str = "[WORD]";

/// A sentence with the layers that have been read or computed so far.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Sentence {
    /// The document that it belongs to.
    pub document: DocumentId,
    /// Its position among the document's sentences, from 0.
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
}

/// The parts of a dependency treebank that no stage reads.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct DependencyColumns {
    /// Whole lines.
    pub comments: String,
    /// One per token.
    pub rows: Vec<DependencyRow>,
    /// The rows of multiword tokens and empty nodes, each with the position of the token that follows it.
    pub other_rows: Vec<(usize, String)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct DependencyRow {
    pub universal_tag: CompactString,
    pub features: CompactString,
    /// Counted from 1, with 0 for the root.
    pub head: Option<usize>,
    pub relation: CompactString,
    /// The enhanced dependencies.
    pub graph: CompactString,
    pub misc: CompactString,
}

/// The columns of CoNLL-2012 that no stage reads.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct OntoNotes {
    /// The part of the document.
    pub part: usize,
    /// For each token: lemma, word sense, speaker, named entities and coreference.
    pub rows: Vec<[CompactString; 5]>,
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
}

/// A predicate and its arguments.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Frame {
    /// The position of the predicate's own token.
    pub predicate: usize,
    /// The predicate's tokens, with an adjacent particle ("found out").
    pub span: Range<usize>,
    /// Its roleset, such as `sell.01`, or its bare lemma where no roleset lists the word.
    pub sense: CompactString,
    /// The frame file that defines the roleset (`liken` for `like.02`); empty where it is not known.
    pub file: CompactString,
    /// The arguments from left to right. The predicate is not among them, but a separated particle is, as `C-V`.
    pub arguments: Vec<Argument>,
}

/// A span of tokens that fills a role.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Argument {
    /// The role, such as `ARG0` or `ARGM-TMP`. `C-X` continues an earlier `X`, and `R-X` refers to one.
    pub role: CompactString,
    /// Its tokens.
    pub span: Range<usize>,
    /// The position of its head word, where a tree gave one.
    pub head: Option<usize>,
    /// What the role means for this sense, such as "seller".
    pub description: Option<Arc<str>>,
    /// The probability that span and role are right, where a model gave them.
    pub score: Option<f32>,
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
        Error::Data(format!("sentence {} of document {} {problem}", self.number, self.document))
    }

    /// The sentence, if its layers fit one another. Those of the readers always do, but a caller can set any.
    pub(crate) fn checked(self) -> Result<Self> {
        let words = self.tokens.len();
        let fits = |span: &Range<usize>| span.start < span.end && span.end <= words;
        let is_sound = |frame: &Frame| {
            fits(&frame.span) && frame.span.contains(&frame.predicate) && frame.arguments.iter().all(|a| fits(&a.span))
        };
        let in_order = self.tokens.is_sorted_by(|a, b| a.bytes.end <= b.bytes.start);
        if words == 0 {
            Err(self.fault("has no tokens"))
        } else if !in_order || self.tokens.iter().any(|token| self.text.get(token.bytes.clone()).is_none()) {
            Err(self.fault("has tokens that do not follow its text"))
        } else if self.tree.as_ref().is_some_and(|tree| tree.leaves().len() != words) {
            Err(self.fault("has a tree whose leaves are not its tokens"))
        } else if !self.frames.iter().all(is_sound) || !self.frames.is_sorted_by_key(|frame| frame.predicate) {
            Err(self.fault("has frames that are out of order or reach beyond its tokens"))
        } else {
            Ok(self)
        }
    }

    fn bytes_in_text(&self, span: &Range<usize>) -> Range<usize> {
        self.tokens[span.start].bytes.start..self.tokens[span.end - 1].bytes.end
    }
}

impl Frame {
    /// A frame for the token at `predicate`, without a sense or arguments.
    pub fn new(predicate: usize) -> Self {
        Frame { predicate, span: predicate..predicate + 1, ..Frame::default() }
    }

    /// The sense cut into lemma and number (`sell` and `01`, `take` and `LV`). A bare lemma has no number.
    pub(crate) fn sense_parts(&self) -> (&str, Option<&str>) {
        let is_number = |part: &str| {
            !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_uppercase())
        };
        match self.sense.rsplit_once('.') {
            Some((lemma, number)) if is_number(number) => (lemma, Some(number)),
            _ => (&self.sense, None),
        }
    }
}

impl Argument {
    /// An argument with a role and a span alone.
    pub fn new(role: impl Into<CompactString>, span: Range<usize>) -> Self {
        Argument { role: role.into(), span, ..Argument::default() }
    }
}
