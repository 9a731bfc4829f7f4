//! A sentence per line, as it was written or as tokens.

use super::push_stretch;
use crate::formats::documents::Documents;
use crate::formats::io::input::Input;
use crate::formats::parse::{Advance, MAX_TOKENS, check_length};
use crate::formats::render::{Render, Style, push_cell};
use crate::language::{self, MAX_SENTENCE_BYTES, Splitter, is_blank};
use crate::{Offset, Result, Sentence, Token};

/// The current line of a file. Each has its number, even if it is blank or refused.
#[derive(Default)]
struct Line {
    text: String,
    start: Offset,
}

impl Line {
    /// Moves on to the next line, and has `add` say whether it gave a sentence. Returns whether there was a line.
    fn advance(
        &mut self,
        input: &mut Input,
        documents: &mut Documents,
        add: impl FnOnce(&Line, &Input, &mut Documents) -> Result<bool>,
    ) -> Result<bool> {
        let is_document = documents.options.line_documents;
        self.start = if is_document { Offset::default() } else { self.start.after(&self.text) };
        self.text.clear();
        let has_sentence = match input.read_line(&mut self.text) {
            Ok(false) => return Ok(false),
            Ok(true) => add(self, input, documents),
            Err(error) => {
                self.start = self.start + input.skipped();
                Err(error)
            }
        };
        if !has_sentence.unwrap_or_else(|error| {
            documents.fault(error);
            false
        }) {
            documents.skip_sentence();
        }
        if is_document {
            documents.end();
        }
        Ok(true)
    }

    /// Gives a sentence of this line its place in the document.
    fn place(&self, sentence: Sentence) -> Sentence {
        Sentence { start: self.start + sentence.start, ..sentence }
    }
}

/// Reads `lines`.
#[derive(Default)]
pub struct Lines {
    line: Line,
}

impl Advance for Lines {
    fn advance(&mut self, input: &mut Input, documents: &mut Documents) -> Result<bool> {
        self.line.advance(input, documents, |line, _, documents| {
            let rules = documents.options.rules();
            if line.text.len() <= MAX_SENTENCE_BYTES {
                let sentence = language::sentence(&rules, &line.text);
                return Ok(sentence.map(|sentence| documents.push_raw(line.place(sentence))).is_some());
            }
            let mut splitter = Splitter::new(rules, line.text.clone(), line.start);
            while push_stretch(&mut splitter, documents) {
                documents.pass_on();
            }
            Ok(true)
        })
    }
}

/// Reads and writes `tokens`.
#[derive(Default)]
pub struct Tokens {
    line: Line,
}

impl Advance for Tokens {
    fn advance(&mut self, input: &mut Input, documents: &mut Documents) -> Result<bool> {
        self.line.advance(input, documents, |line, input, documents| {
            let Some(sentence) = split_at_spaces(&line.text) else { return Ok(false) };
            check_length(sentence.tokens.len()).map_err(|problem| input.error_at(input.line(), problem))?;
            let sentence = documents.numbered(line.place(sentence));
            documents.push(sentence);
            Ok(true)
        })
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
