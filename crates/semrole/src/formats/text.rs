//! Input without annotation: running text, lines and tokens.

mod lines;
mod splitter;

pub use lines::{Lines, Tokens};
pub use splitter::Passage;
use splitter::Splitter;

use super::io::input::Input;
use super::reader::{Documents, Parse};
use crate::language::{is_blank, line_breaks};
use crate::{Error, Result, Sentence};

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
            // A fault cuts the last sentence short, unless a blank line has ended it.
            let held = &self.splitter.held;
            let is_cut = self.error.is_some() && line_breaks(&held[held.trim_end_matches(is_blank).len()..]) < 2;
            self.splitter.settle(documents.language(), self.at_end);
            if is_cut {
                self.splitter.ready.pop_back();
            }
        }
        match self.splitter.ready.pop_front() {
            Some(sentence) => documents.add_raw(sentence).map(Some),
            None => self.error.take().map_or(Ok(None), Err),
        }
    }
}
