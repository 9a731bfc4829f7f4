//! Input without annotation: running text, lines and tokens.

mod lines;

use std::collections::VecDeque;

pub use lines::{Lines, Tokens};

use super::documents::Documents;
use super::io::input::{BadBytes, Input};
use super::parse::Advance;
use crate::language::Splitter;
use crate::{Error, Offset, Result, Sentence};

/// Reads `text`.
#[derive(Default)]
pub struct Text {
    splitter: Option<Splitter>,
    damage: VecDeque<BadBytes>,
    /// What ended the input. It is reported after the sentences before it.
    error: Option<Error>,
}

impl Advance for Text {
    fn advance(&mut self, input: &mut Input, documents: &mut Documents) -> Result<bool> {
        let rules = documents.options.rules();
        let splitter = self.splitter.get_or_insert_with(|| Splitter::new(rules, String::new(), Offset::default()));
        if let Some(mut sentences) = splitter.next_stretch(input.has_ended()) {
            // The fault may have cut the last sentence short.
            sentences.pop_if(|_| self.error.is_some() && splitter.is_done());
            push_undamaged(sentences, &mut self.damage, input, documents);
        } else if input.has_ended() {
            return self.error.take().map_or(Ok(false), Err);
        } else {
            let (held, start) = splitter.held();
            match input.read_piece(held) {
                Ok(damage) => self.damage.extend(damage.into_iter().map(|bad| BadBytes { at: start + bad.at, ..bad })),
                Err(error) => self.error = Some(error),
            }
        }
        Ok(true)
    }
}

/// Adds the sentences, with an error in place of each that holds bytes which are no text.
pub fn push_undamaged(
    sentences: Vec<Sentence>,
    damage: &mut VecDeque<BadBytes>,
    input: &Input,
    documents: &mut Documents,
) {
    for sentence in sentences {
        let (start, end) = (sentence.start.bytes, sentence.start.bytes + sentence.text.len());
        let passed = damage.drain(..damage.partition_point(|bad| bad.at < end));
        match passed.into_iter().find(|bad| bad.at >= start) {
            Some(bad) => {
                documents.skip_sentence();
                documents.fault(input.error_at(bad.line, input.encoding_problem() + "; their sentence is left out"));
            }
            None => documents.push_raw(sentence),
        }
    }
}

/// Adds the next stretch of a text that is whole in memory. Returns whether more is left.
pub fn push_stretch(splitter: &mut Splitter, documents: &mut Documents) -> bool {
    splitter.next_stretch(true).into_iter().flatten().for_each(|sentence| documents.push_raw(sentence));
    !splitter.is_done()
}
