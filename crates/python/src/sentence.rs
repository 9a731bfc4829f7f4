//! A sentence, whose layers go to Python as tuples when they are asked for.

use std::ops::Range;
use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyString;
use semrole::tree::Builder;
use semrole::{Argument, DocumentId, Frame, Offset, Token};

use crate::error::DataError;

/// A Python string. Each lone surrogate becomes U+FFFD, so that offsets stay right.
#[derive(IntoPyObject)]
pub struct Text(pub String);

impl FromPyObject<'_, '_> for Text {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let string = object.cast::<PyString>()?;
        if let Ok(text) = string.to_str() {
            return Ok(Text(text.to_owned()));
        }
        let units: PyBackedBytes = string.call_method1("encode", ("utf-32-le", "surrogatepass"))?.extract()?;
        let decode = |unit: &[u8; 4]| char::from_u32(u32::from_le_bytes(*unit)).unwrap_or(char::REPLACEMENT_CHARACTER);
        Ok(Text(units.as_chunks().0.iter().map(decode).collect()))
    }
}

#[derive(FromPyObject, IntoPyObject)]
pub enum Id {
    Number(i64),
    Name(Text),
}

impl From<Id> for DocumentId {
    fn from(id: Id) -> Self {
        match id {
            Id::Number(number) => DocumentId::Number(number),
            Id::Name(name) => DocumentId::Name(name.0.into()),
        }
    }
}

type Pair = (usize, usize);
/// Bytes, tag, lemma and plain form.
type TokenState = (Pair, String, String, Option<String>);
/// Role, tokens, head, description, score, VerbNet's role and function tag.
type ArgumentState = (String, Pair, Option<usize>, Option<String>, Option<f32>, String, String);
/// Inventory, gloss and the sense's score.
type Meaning = (Option<String>, Option<String>, Option<f32>);
/// Word, tokens, sense, frame file, arguments and meaning.
type FrameState = (usize, Pair, String, String, Vec<ArgumentState>, Meaning);
/// Document, number, start, text, tokens, the tree's labels and depths in pre-order, and frames.
type State = (Id, usize, Pair, String, Vec<TokenState>, Vec<(String, usize)>, Vec<FrameState>);
/// A frame, whether it is negated, its modal, and the position among its arguments of each one's antecedent.
type InterpretedFrame = (FrameState, bool, Option<String>, Vec<Option<usize>>);

#[pyclass(frozen, eq, from_py_object, module = "semrole._semrole")]
#[derive(Clone, PartialEq)]
pub struct Sentence(pub Arc<semrole::Sentence>);

impl From<semrole::Sentence> for Sentence {
    fn from(sentence: semrole::Sentence) -> Self {
        Sentence(Arc::new(sentence))
    }
}

impl From<Sentence> for semrole::Sentence {
    fn from(sentence: Sentence) -> Self {
        Arc::unwrap_or_clone(sentence.0)
    }
}

#[pymethods]
impl Sentence {
    /// Restores a pickled sentence.
    #[new]
    fn new(state: State, kept_columns: &str) -> PyResult<Self> {
        let (document, number, (bytes, chars), text, tokens, nodes, frames) = state;
        let mut sentence = semrole::Sentence::default();
        (sentence.document, sentence.number) = (document.into(), number);
        (sentence.start, sentence.text) = (Offset { bytes, chars }, text);
        sentence.tokens = tokens.into_iter().map(restore_token).collect();
        sentence.frames = frames.into_iter().map(restore_frame).collect();
        let mut builder = Builder::default();
        for (label, depth) in nodes {
            while builder.depth() > depth && builder.close() {}
            builder.open(label.as_str());
        }
        while builder.close() {}
        sentence.tree = builder.finish();
        sentence.set_kept_columns(kept_columns).map_err(|error| DataError::new_err(error.to_string()))?;
        Ok(sentence.into())
    }

    fn __getnewargs__(&self) -> (State, String) {
        let semrole::Sentence { number, start, text, tokens, tree, frames, .. } = &*self.0;
        let tokens = tokens.iter().map(|token| {
            (
                pair(&token.bytes),
                token.tag.to_string(),
                token.lemma.to_string(),
                token.plain.as_deref().map(String::from),
            )
        });
        let nodes = tree.iter().flat_map(|tree| tree.nodes());
        let nodes = nodes.map(|node| (node.label().to_owned(), node.path_to_root().count() - 1)).collect();
        let frames = frames.iter().map(frame_state).collect();
        let state = (self.doc(), *number, (start.bytes, start.chars), text.clone(), tokens.collect(), nodes, frames);
        (state, self.0.kept_columns())
    }

    #[staticmethod]
    fn from_words(words: Vec<Text>) -> Self {
        semrole::Sentence::from_words(words.iter().map(|word| &word.0)).into()
    }

    /// A copy with bare frames for these tokens.
    fn with_predicates(&self, predicates: Vec<usize>) -> Self {
        let mut sentence = semrole::Sentence::from(self.clone());
        sentence.frames = predicates.into_iter().map(Frame::new).collect();
        sentence.into()
    }

    /// A copy that belongs to this document.
    fn with_doc(&self, doc: Id) -> Self {
        let mut sentence = semrole::Sentence::from(self.clone());
        sentence.document = doc.into();
        sentence.into()
    }

    fn __len__(&self) -> usize {
        self.0.tokens.len()
    }

    #[getter]
    fn doc(&self) -> Id {
        match &self.0.document {
            DocumentId::Number(number) => Id::Number(*number),
            DocumentId::Name(name) => Id::Name(Text(name.to_string())),
        }
    }

    #[getter]
    fn file(&self) -> Option<&str> {
        self.0.origin.file.as_deref()
    }

    /// Its record's other fields as JSON, if it has any.
    #[getter]
    fn meta(&self) -> Option<String> {
        let origin = &self.0.origin;
        (!origin.meta.is_empty()).then(|| serde_json::to_string(&origin.meta_as_json()).expect("fields are plain data"))
    }

    #[getter]
    fn number(&self) -> usize {
        self.0.number
    }

    #[getter]
    fn start(&self) -> usize {
        self.0.start.chars
    }

    #[getter]
    fn text(&self) -> &str {
        &self.0.text
    }

    #[getter]
    fn has_tree(&self) -> bool {
        self.0.tree.is_some()
    }

    fn tokens(&self) -> Vec<(&str, usize, usize, &str, &str)> {
        let all = self.0.tokens.iter().zip(self.0.words()).zip(self.0.token_chars());
        all.map(|((token, word), chars)| (word, chars.start, chars.end, &*token.tag, &*token.lemma)).collect()
    }

    fn frames(&self) -> Vec<InterpretedFrame> {
        let interpret = |frame: &Frame| {
            let position = |found: &Argument| frame.arguments.iter().position(|other| std::ptr::eq(found, other));
            let antecedents = frame.arguments.iter().map(|argument| frame.antecedent(argument).and_then(position));
            (frame_state(frame), frame.is_negated(&self.0), frame.modal(&self.0), antecedents.collect())
        };
        self.0.frames.iter().map(interpret).collect()
    }
}

fn pair(range: &Range<usize>) -> Pair {
    (range.start, range.end)
}

fn frame_state(frame: &Frame) -> FrameState {
    let arguments =
        frame.arguments.iter().map(|Argument { role, span, head, description, score, verbnet, function, .. }| {
            let description = description.as_deref().map(String::from);
            (role.to_string(), pair(span), *head, description, *score, verbnet.to_string(), function.to_string())
        });
    let inventory = frame.inventory.map(|inventory| inventory.to_string());
    let meaning = (inventory, frame.gloss.as_deref().map(String::from), frame.sense_score);
    (frame.predicate, pair(&frame.span), frame.sense.to_string(), frame.file.to_string(), arguments.collect(), meaning)
}

fn restore_token(((start, end), tag, lemma, plain): TokenState) -> Token {
    let mut token = Token::default();
    (token.bytes, token.tag, token.lemma) = (start..end, tag.into(), lemma.into());
    token.plain = plain.map(Into::into);
    token
}

fn restore_frame((predicate, (start, end), sense, file, arguments, meaning): FrameState) -> Frame {
    let mut frame = Frame::new(predicate);
    (frame.span, frame.sense, frame.file) = (start..end, sense.into(), file.into());
    frame.inventory = meaning.0.and_then(|name| name.parse().ok());
    (frame.gloss, frame.sense_score) = (meaning.1.map(Into::into), meaning.2);
    for (role, (start, end), head, description, score, verbnet, function) in arguments {
        let mut argument = Argument::new(role, start..end);
        (argument.verbnet, argument.function) = (verbnet.into(), function.into());
        (argument.head, argument.description, argument.score) = (head, description.map(Into::into), score);
        frame.arguments.push(argument);
    }
    frame
}
