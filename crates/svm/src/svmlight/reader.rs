//! The lines of a file, and the examples on them.

use std::io;

use rayon::prelude::*;

use super::syntax::{Leaves, read_line};
use crate::kernel::Example;

/// The text that is parsed at once.
const BATCH_BYTES: usize = 4 << 20;

/// A line that is wrong, or that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}:{line}: {problem}")]
pub struct ReadError {
    /// The file's name.
    pub file: String,
    /// The line, counted from 1.
    pub line: usize,
    /// What is wrong, and what to do.
    pub problem: String,
}

/// One line of a data file.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// The line, counted from 1.
    pub line: usize,
    /// The first field: a number or the name of a class.
    pub label: String,
    /// The rest.
    pub example: Example,
}

/// Reads a data file or a model file, in one pass.
pub struct Reader<'a> {
    name: String,
    lines: Box<dyn Iterator<Item = io::Result<String>> + 'a>,
    line: usize,
}

impl<'a> Reader<'a> {
    /// Takes lines as [`BufRead::lines`](io::BufRead::lines) gives them. `name` is for messages.
    pub fn new(name: impl Into<String>, lines: impl Iterator<Item = io::Result<String>> + 'a) -> Self {
        Self { name: name.into(), lines: Box::new(lines.fuse()), line: 0 }
    }

    /// All records that are left.
    pub fn read_all(&mut self) -> Result<Vec<Record>, ReadError> {
        let mut records = Vec::new();
        while let batch = self.read_batch()?
            && !batch.is_empty()
        {
            records.extend(batch);
        }
        Ok(records)
    }

    /// The next few megabytes of records, or none at the end.
    pub fn read_batch(&mut self) -> Result<Vec<Record>, ReadError> {
        let lines = self.lines(BATCH_BYTES)?;
        self.parse(&lines, Leaves::Bare)
    }

    /// An error about a line of this file.
    pub fn error_at(&self, line: usize, problem: impl Into<String>) -> ReadError {
        ReadError { file: self.name.clone(), line, problem: problem.into() }
    }

    /// An error about the line that was read last.
    pub(super) fn error(&self, problem: impl Into<String>) -> ReadError {
        self.error_at(self.line.max(1), problem)
    }

    /// Numbered lines, until they hold this many bytes.
    pub(super) fn lines(&mut self, mut bytes: usize) -> Result<Vec<(usize, String)>, ReadError> {
        let mut lines = Vec::new();
        while bytes > 0
            && let Some(text) = self.next_line()?
        {
            bytes = bytes.saturating_sub(text.len() + size_of::<Record>());
            lines.push((self.line, text));
        }
        Ok(lines)
    }

    pub(super) fn parse(&self, lines: &[(usize, String)], leaves: Leaves) -> Result<Vec<Record>, ReadError> {
        let parsed: Vec<_> = lines.par_iter().map(|(_, text)| read_line(text, leaves)).collect();
        let record = |(parsed, &(line, _)): (Result<(&str, _), String>, _)| match parsed {
            Ok((label, example)) => Ok(Record { line, label: label.into(), example }),
            Err(problem) => Err(self.error_at(line, problem)),
        };
        parsed.into_iter().zip(lines).map(record).collect()
    }

    /// The next line that is neither blank nor a comment.
    pub(super) fn next_line(&mut self) -> Result<Option<String>, ReadError> {
        while let Some(text) = self.lines.next() {
            self.line += 1;
            let text = text.map_err(|cause| self.error(cause.to_string()))?;
            // A byte-order mark is in the middle of files that were joined.
            let start = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
            if start.contains('\0') {
                return Err(self.error("this is not plain text; unpack the file, or save it as UTF-8"));
            } else if !start.is_empty() && !start.starts_with('#') {
                return Ok(Some(if start.len() == text.len() { text } else { start.to_owned() }));
            }
        }
        Ok(None)
    }
}
