//! A sentence per line, as it was written or as tokens.

use super::splitter::{MAX_HELD_BYTES, Passage};
use crate::formats::io::input::Input;
use crate::formats::reader::{Documents, MAX_TOKENS, Parse, check_length};
use crate::formats::writer::{Render, Style, push_cell};
use crate::language::is_blank;
use crate::{Language, Offset, Result, Sentence, Token};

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
pub struct Lines {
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
pub struct Tokens {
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
