//! The lines of one sentence.

use std::ops::Range;

use crate::formats::io::input::{Input, MAX_SENTENCE_BYTES, too_large};
use crate::formats::parse::check_length;
use crate::{Error, Result, language};

/// What is wrong, and on which line of a [`Block`], counted from 0.
pub type Fault = (usize, String);

/// The rows of one sentence in a column format.
#[derive(Default)]
pub struct Block {
    text: String,
    /// Each row's line number and bytes.
    rows: Vec<(usize, Range<usize>)>,
}

impl Block {
    /// Reads the lines up to the next blank one, passing over comments (`#`). Returns whether there were any.
    pub fn read(&mut self, input: &mut Input, mut comment: impl FnMut(&str)) -> Result<bool> {
        self.text.clear();
        self.rows.clear();
        let mut first_error = None;
        loop {
            let start = self.text.len();
            match input.read_line(&mut self.text) {
                Ok(true) => {}
                Ok(false) => break,
                Err(error) => {
                    first_error.get_or_insert(error);
                    continue;
                }
            }
            let line = trim(&self.text[start..]);
            let (is_comment, is_empty) = (line.starts_with('#'), line.chars().all(language::is_blank));
            if !is_empty && !is_comment {
                if self.text.len() <= MAX_SENTENCE_BYTES {
                    self.rows.push((input.line(), start..self.text.len()));
                } else {
                    let first_line = self.rows.first().map_or(input.line(), |row| row.0);
                    first_error.get_or_insert_with(|| input.error_at(first_line, too_large("a blank line")));
                    self.text.truncate(start);
                }
                continue;
            }
            let ends_block = is_empty || line.starts_with("#end ") || line.starts_with("#begin ");
            if is_comment {
                comment(line);
            }
            self.text.truncate(start);
            if ends_block && (!self.rows.is_empty() || first_error.is_some()) {
                break;
            }
        }
        first_error.map_or(Ok(()), Err)?;
        check_length(self.rows.len())
            .map_err(|problem| self.error(input, (0, format!("{problem} with blank lines"))))?;
        Ok(!self.rows.is_empty())
    }

    pub fn error(&self, input: &Input, (row, problem): Fault) -> Error {
        input.error_at(self.rows[row].0, problem)
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = &str> {
        self.rows.iter().map(|(_, bytes)| trim(&self.text[bytes.clone()]))
    }
}

/// Files joined with `cat` have byte-order marks in the middle.
fn trim(line: &str) -> &str {
    line.trim_start_matches('\u{feff}').trim_ascii()
}
