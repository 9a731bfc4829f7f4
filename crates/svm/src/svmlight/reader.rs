//! The lines of a file, and the examples on them.

use std::io;

use rayon::prelude::*;

use super::kelp;
use super::record::Record;
use super::syntax::{Leaves, read_line};

/// The text that is parsed at once. Memory that the last batch has freed is several times cheaper than new memory.
const BYTES_PER_THREAD: usize = 64 << 10;
/// Long lines keep all threads busy only if there are enough of them.
const LINES_PER_THREAD: usize = 16;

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

/// Reads a data file or a model file, in one pass.
pub struct Reader<'a> {
    name: String,
    lines: Box<dyn Iterator<Item = io::Result<String>> + 'a>,
    line: usize,
    peeked: Option<String>,
    /// The representations to read, if the file is KeLP's.
    kelp: Option<Vec<String>>,
}

impl<'a> Reader<'a> {
    /// Takes lines as [`BufRead::lines`](io::BufRead::lines) gives them. `name` is for messages.
    pub fn new(name: impl Into<String>, lines: impl Iterator<Item = io::Result<String>> + 'a) -> Self {
        Self { name: name.into(), lines: Box::new(lines.fuse()), line: 0, peeked: None, kelp: None }
    }

    /// Whether the next example has a marker that only KeLP's files have.
    pub fn has_kelp_marker(&mut self) -> Result<bool, ReadError> {
        Ok(self.peek()?.is_some_and(kelp::has_own_marker))
    }

    /// Reads the rest as KeLP's format, and returns the names of the representations that it will take.
    ///
    /// Those are `names`, or if there are none, all trees, sequences and vectors of the next example. Their order is
    /// that of each example's trees and of its vectors. One without a name goes by its position on the line, from 0.
    pub fn read_as_kelp(&mut self, names: &[String]) -> Result<&[String], ReadError> {
        let all = self.peek()?.filter(|_| names.is_empty()).map(kelp::names).transpose();
        let all = all.map_err(|problem| self.error(problem))?;
        Ok(self.kelp.insert(all.unwrap_or_else(|| names.to_vec())))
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

    /// The next records, enough to keep the current rayon pool busy, or none at the end.
    pub fn read_batch(&mut self) -> Result<Vec<Record>, ReadError> {
        let lines = self.lines(BYTES_PER_THREAD * rayon::current_num_threads())?;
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
            bytes = bytes.saturating_sub((text.len() + size_of::<Record>()).min(BYTES_PER_THREAD / LINES_PER_THREAD));
            lines.push((self.line, text));
        }
        Ok(lines)
    }

    pub(super) fn parse(&self, lines: &[(usize, String)], leaves: Leaves) -> Result<Vec<Record>, ReadError> {
        let kelp = self.kelp.as_deref();
        let read = |(line, text): &(usize, String)| match kelp {
            Some(names) => kelp::read_line(*line, text, names),
            None => read_line(*line, text, leaves),
        };
        let parsed: Vec<_> = lines.par_iter().map(read).collect();
        let placed = parsed.into_iter().zip(lines);
        placed.map(|(record, &(line, _))| record.map_err(|problem| self.error_at(line, problem))).collect()
    }

    /// What [`Reader::next_line`] will give.
    pub(super) fn peek(&mut self) -> Result<Option<&str>, ReadError> {
        self.peeked = self.next_line()?;
        Ok(self.peeked.as_deref())
    }

    /// The next line that is neither blank nor a comment.
    pub(super) fn next_line(&mut self) -> Result<Option<String>, ReadError> {
        if let Some(text) = self.peeked.take() {
            return Ok(Some(text));
        }
        while let Some(text) = self.lines.next() {
            self.line += 1;
            let text = text.map_err(|cause| self.error(cause.to_string()))?;
            // A byte-order mark is in the middle of files that were joined.
            let start = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
            if memchr::memchr(0, start.as_bytes()).is_some() {
                return Err(self.error("this is not plain text; unpack the file, or save it as UTF-8"));
            } else if !start.is_empty() && !start.starts_with('#') {
                return Ok(Some(if start.len() == text.len() { text } else { start.to_owned() }));
            }
        }
        Ok(None)
    }
}
