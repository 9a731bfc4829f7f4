//! Input without annotation: running text, lines, JSON lines and tokens.

use std::collections::VecDeque;

use serde::Deserialize;
use serde_json::Value;

use super::input::Input;
use super::reader::{Documents, MAX_TOKENS, Parse, check_length};
use super::writer::{Render, Style, push_cell};
use crate::language::{self, is_blank};
use crate::{DocumentId, Error, Language, Offset, Result, Sentence, Token};

/// How much of a [`Passage`] is split at a time.
const PIECE_BYTES: usize = 64 << 10;
/// Text that runs this far without a sentence's end is cut there.
const MAX_HELD_BYTES: usize = 256 << 10;

/// Cuts a document that arrives in pieces into sentences.
#[derive(Default)]
struct Splitter {
    /// Text whose sentences are not yet settled.
    held: String,
    /// Where `held` begins in the document.
    start: Offset,
    ready: VecDeque<Sentence>,
}

impl Splitter {
    /// Moves to `ready` the sentences that more text cannot change.
    fn settle(&mut self, language: Option<Language>, at_end: bool) {
        let mut sentences = language::sentences(language, &self.held);
        let mut used = self.held.len();
        if !at_end && let Some(first) = sentences.first() {
            // The last sentence may go on, and its first word may be cut short, which puts the break before it in
            // doubt too.
            let mut settled = sentences.len().saturating_sub(2);
            if settled == 0 && self.held.len() > MAX_HELD_BYTES {
                used = self.held.trim_end_matches(|c: char| !c.is_whitespace()).len();
                if used <= first.start.bytes {
                    used = self.held.len();
                }
                sentences = language::sentences(language, &self.held[..used]);
                settled = sentences.len();
            } else {
                used = sentences[settled].start.bytes;
            }
            sentences.truncate(settled);
        }
        self.ready.extend(sentences.into_iter().map(|found| Sentence { start: self.start + found.start, ..found }));
        self.start = self.start.after(&self.held[..used]);
        self.held.drain(..used);
    }
}

/// Reads `text`.
#[derive(Default)]
pub(super) struct Text {
    splitter: Splitter,
    at_end: bool,
    /// Reported after the sentences before it.
    error: Option<Error>,
}

impl Parse for Text {
    fn next(&mut self, input: &mut Input, documents: &mut Documents) -> Result<Option<Sentence>> {
        while self.splitter.ready.is_empty() && !self.at_end {
            self.error = input.read_piece(&mut self.splitter.held).err();
            self.at_end = input.has_ended();
            self.splitter.settle(documents.language(), self.at_end);
            if self.error.is_some() {
                // The fault has cut the last sentence short.
                self.splitter.ready.pop_back();
            }
        }
        match self.splitter.ready.pop_front() {
            Some(sentence) => documents.add_raw(sentence).map(Some),
            None => self.error.take().map_or(Ok(None), Err),
        }
    }
}

/// Text that is already in memory, split a piece at a time so that its sentences need not be.
#[derive(Default)]
struct Passage {
    splitter: Splitter,
    text: String,
    /// How much of `text` the splitter has had.
    given: usize,
}

impl Passage {
    fn new(text: String, start: Offset) -> Self {
        Passage { splitter: Splitter { start, ..Splitter::default() }, text, given: 0 }
    }

    fn next(&mut self, language: Option<Language>) -> Option<Sentence> {
        while self.splitter.ready.is_empty() && self.given < self.text.len() {
            let end = self.text.floor_char_boundary(self.given + PIECE_BYTES);
            self.splitter.held.push_str(&self.text[self.given..end]);
            self.given = end;
            self.splitter.settle(language, end == self.text.len());
        }
        self.splitter.ready.pop_front()
    }
}

/// Reads `jsonl`.
#[derive(Default)]
pub(super) struct Jsonl {
    document: Passage,
}

#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
struct Record {
    text: String,
    #[serde(default)]
    id: Value,
}

impl Jsonl {
    /// Moves on to the next document. Returns whether there was one.
    fn next_document(&mut self, input: &mut Input, documents: &mut Documents) -> Result<bool> {
        let mut line = String::new();
        let record = loop {
            line.clear();
            match input.read_line(&mut line) {
                Ok(false) => return Ok(false),
                Ok(true) if is_blank_or_comment(&line) => {}
                Ok(true) => {
                    break serde_json::from_str::<Record>(line.trim_matches(is_blank))
                        .map_err(|fault| malformed(input, &fault));
                }
                Err(error) => break Err(error),
            }
        };
        let Record { text, id } = record.inspect_err(|_| documents.begin(None))?;
        documents.begin(match id {
            Value::Null => None,
            Value::String(name) => Some(DocumentId::Name(name.into())),
            other => {
                Some(other.as_i64().map_or_else(|| DocumentId::Name(other.to_string().into()), DocumentId::Number))
            }
        });
        self.document = Passage::new(text, Offset::default());
        Ok(true)
    }
}

fn is_blank_or_comment(line: &str) -> bool {
    let line = line.trim_start_matches(is_blank);
    line.is_empty() || line.starts_with('#') || line.starts_with("//")
}

fn malformed(input: &Input, fault: &serde_json::Error) -> Error {
    let fault = fault.to_string().replace(" at line 1 column ", " at column ");
    input.error_at(input.line(), format!(r#"{fault}; each line must look like {{"id": 1, "text": "..."}}"#))
}

impl Parse for Jsonl {
    fn next(&mut self, input: &mut Input, documents: &mut Documents) -> Result<Option<Sentence>> {
        loop {
            if let Some(sentence) = self.document.next(documents.language()) {
                return documents.add_raw(sentence).map(Some);
            }
            if !self.next_document(input, documents)? {
                return Ok(None);
            }
        }
    }
}

/// The current line of a document.
#[derive(Default)]
struct Line {
    text: String,
    start: Offset,
}

impl Line {
    /// Moves on to the next line. Returns whether there was one.
    fn advance(&mut self, input: &mut Input) -> Result<bool> {
        self.start = self.start.after(&self.text);
        self.text.clear();
        input.read_line(&mut self.text).inspect_err(|_| self.start = self.start + input.skipped())
    }

    /// Gives a sentence of this line its place in the document.
    fn place(&self, sentence: Sentence) -> Sentence {
        Sentence { start: self.start + sentence.start, ..sentence }
    }
}

/// Reads `lines`.
#[derive(Default)]
pub(super) struct Lines {
    line: Line,
    /// A line too long to be one sentence.
    overlong: Passage,
}

impl Parse for Lines {
    fn next(&mut self, input: &mut Input, documents: &mut Documents) -> Result<Option<Sentence>> {
        loop {
            if let Some(sentence) = self.overlong.next(documents.language()) {
                return documents.add_raw(sentence).map(Some);
            }
            if !self.line.advance(input)? {
                return Ok(None);
            }
            if self.line.text.len() > MAX_HELD_BYTES {
                self.overlong = Passage::new(self.line.text.clone(), self.line.start);
                continue;
            }
            let language = documents.language().unwrap_or_else(|| Language::of_text(&self.line.text));
            if let Some(sentence) = language.sentence(&self.line.text) {
                return documents.add_raw(self.line.place(sentence)).map(Some);
            }
        }
    }
}

/// Reads and writes `tokens`.
#[derive(Default)]
pub(super) struct Tokens {
    line: Line,
}

impl Parse for Tokens {
    fn next(&mut self, input: &mut Input, documents: &mut Documents) -> Result<Option<Sentence>> {
        while self.line.advance(input)? {
            if let Some(sentence) = split_at_spaces(&self.line.text) {
                let sentence = documents.add(self.line.place(sentence));
                check_length(sentence.tokens.len()).map_err(|problem| input.error_at(input.line(), problem))?;
                return Ok(Some(sentence));
            }
        }
        Ok(None)
    }
}

impl Render for Tokens {
    fn sentence(&mut self, sentence: &Sentence, _: Style, out: &mut String) -> Result<()> {
        for (position, word) in sentence.words().enumerate() {
            out.push_str(if position == 0 { "" } else { " " });
            push_cell(out, word);
        }
        out.push('\n');
        Ok(())
    }
}

fn split_at_spaces(line: &str) -> Option<Sentence> {
    let text = Some(line.trim_matches(is_blank)).filter(|text| !text.is_empty())?;
    let token = |word: &str| {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        Token { bytes: start..start + word.len(), ..Token::default() }
    };
    Some(Sentence {
        start: Offset::default().after(&line[..line.len() - line.trim_start_matches(is_blank).len()]),
        text: text.to_owned(),
        tokens: text.split(is_blank).filter(|word| !word.is_empty()).take(MAX_TOKENS + 1).map(token).collect(),
        ..Sentence::default()
    })
}
