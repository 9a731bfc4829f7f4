//! What the writer of a format implements.

use std::io::{self, Write};

use crate::{Document, Error, Result, Sentence};

/// The writer of one format.
pub(super) trait Render: Send {
    /// Appends a sentence, or on an error nothing.
    fn sentence(&mut self, sentence: &Sentence, style: Style, out: &mut String) -> Result<()>;

    /// Adds a role to those that annotators can choose from.
    fn offer_role(&mut self, _role: &str) {}

    /// Appends what follows the sentences of a document, or of a part of one.
    fn end_part(&mut self, _part: &Document, _out: &mut String) {}

    /// Appends what it has held back, where a reader may be waiting for it.
    fn flush(&mut self, _out: &mut String) {}

    /// Appends what follows the last sentence.
    fn end(&mut self, _out: &mut String) {}

    /// Writes what is left after that, which need not be text.
    fn finish(&mut self, _out: &mut dyn Write) -> io::Result<()> {
        Ok(())
    }

    /// What the format could not hold.
    fn warning(&self) -> Option<String> {
        None
    }
}

/// The choices that a [`Writer`](super::Writer) passes on to its format.
#[derive(Clone, Copy, Default)]
pub(super) struct Style {
    pub constituents: bool,
    pub has_many_files: bool,
}

pub(super) fn unwritable(sentence: &Sentence, reason: &str) -> Error {
    Error::Data(format!("cannot write {}: {reason}", sentence.name()))
}

/// Appends text with `_` for each character that any reader might take for the end of a cell.
pub(super) fn push_cell(out: &mut String, text: &str) {
    if text.bytes().all(|byte| byte.is_ascii_graphic()) {
        out.push_str(text);
    } else {
        out.extend(text.chars().map(|c| if c.is_whitespace() || c.is_control() { '_' } else { c }));
    }
}
