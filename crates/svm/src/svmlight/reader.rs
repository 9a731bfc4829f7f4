//! The lines of a file, and the examples on them.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use rayon::prelude::*;

use super::syntax::{Leaves, excerpt, read_example};
use super::text;
use crate::kernel::Example;

const MAX_LINE_BYTES: usize = 256 << 20;
/// The text that is parsed at once.
const BATCH_BYTES: usize = 4 << 20;

/// A file that cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The system failed to read it.
    #[error("{file}: {cause}")]
    Io {
        /// The file's name.
        file: String,
        /// What the system said.
        cause: io::Error,
    },
    /// A line is wrong.
    #[error("{file}:{line}: {problem}")]
    Input {
        /// The file's name.
        file: String,
        /// The line, counted from 1.
        line: usize,
        /// What is wrong, and what to do.
        problem: String,
    },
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
    bytes: Box<dyn BufRead + 'a>,
    /// Lines that were read along with an earlier one, because they end in a lone carriage return.
    pending: VecDeque<String>,
    line: usize,
}

impl<'a> Reader<'a> {
    /// `name` is for messages. A byte-order mark selects UTF-8 or UTF-16; without one, labels are bytes.
    pub fn new(name: impl Into<String>, bytes: impl Read + 'a) -> Self {
        let bytes = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
        let bytes = Box::new(BufReader::with_capacity(64 << 10, bytes));
        Self { name: name.into(), bytes, pending: VecDeque::new(), line: 0 }
    }

    /// All records that are left.
    pub fn read_all(&mut self) -> Result<Vec<Record>, Error> {
        let lines = self.lines(usize::MAX)?;
        self.parse(&lines, Leaves::Bare)
    }

    /// The next few megabytes of records, or none at the end.
    pub fn read_batch(&mut self) -> Result<Vec<Record>, Error> {
        let lines = self.lines(BATCH_BYTES)?;
        self.parse(&lines, Leaves::Bare)
    }

    /// An error about a line of this file.
    pub fn error_at(&self, line: usize, problem: impl Into<String>) -> Error {
        Error::Input { file: self.name.clone(), line, problem: problem.into() }
    }

    /// An error about the line that was read last.
    pub(super) fn error(&self, problem: impl Into<String>) -> Error {
        self.error_at(self.line.max(1), problem)
    }

    /// Numbered lines, until they hold this many bytes.
    pub(super) fn lines(&mut self, mut bytes: usize) -> Result<Vec<(usize, String)>, Error> {
        let mut lines = Vec::new();
        while bytes > 0
            && let Some(text) = self.next_line()?
        {
            bytes = bytes.saturating_sub(text.len() + size_of::<Record>());
            lines.push((self.line, text));
        }
        Ok(lines)
    }

    pub(super) fn parse(&self, lines: &[(usize, String)], leaves: Leaves) -> Result<Vec<Record>, Error> {
        let records: Vec<_> = lines.par_iter().map(|(line, text)| read_record(*line, text, leaves)).collect();
        let with_place =
            |(record, (line, _)): (Result<_, String>, &(_, _))| record.map_err(|it| self.error_at(*line, it));
        records.into_iter().zip(lines).map(with_place).collect()
    }

    /// The next line that is neither blank nor a comment.
    pub(super) fn next_line(&mut self) -> Result<Option<String>, Error> {
        while let Some(text) = self.next_raw_line()? {
            self.line += 1;
            // A byte-order mark is in the middle of files that were joined.
            let start = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
            if !start.is_empty() && !start.starts_with('#') {
                return Ok(Some(if start.len() == text.len() { text } else { start.to_owned() }));
            }
        }
        Ok(None)
    }

    fn next_raw_line(&mut self) -> Result<Option<String>, Error> {
        if !self.pending.is_empty() {
            return Ok(self.pending.pop_front());
        }
        let mut bytes = Vec::new();
        let size = self.bytes.by_ref().take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut bytes);
        let problem = match size.map_err(|cause| Error::Io { file: self.name.clone(), cause })? {
            0 => return Ok(None),
            _ if bytes.contains(&0) => "this is not plain text; unpack the file, or save it as UTF-8".into(),
            MAX_LINE_BYTES => format!("the line is over {} MB long; put each example on its own", MAX_LINE_BYTES >> 20),
            _ => {
                while bytes.pop_if(|byte| matches!(byte, b'\n' | b'\r')).is_some() {}
                let text = String::from_utf8(bytes).unwrap_or_else(|fault| text::from_bytes(fault.as_bytes()));
                if !text.contains('\r') {
                    return Ok(Some(text));
                }
                self.pending.extend(text.split('\r').map(str::to_owned));
                return Ok(self.pending.pop_front());
            }
        };
        Err(self.error_at(self.line + 1, problem))
    }
}

fn read_record(line: usize, text: &str, leaves: Leaves) -> Result<Record, String> {
    let word = text.split_whitespace().next().unwrap_or_default();
    let (label, rest) = text.split_at(word.find("|BT|").unwrap_or(word.len()));
    let is_feature =
        label.split_once(':').is_some_and(|(id, value)| id.parse::<u32>().is_ok() && value.parse::<f32>().is_ok());
    if label.is_empty() || label.starts_with('(') || is_feature {
        return Err(format!("the line starts with `{}`; put a label first, or 0 if none is known", excerpt(text)));
    }
    Ok(Record { line, label: label.to_owned(), example: read_example(rest, leaves)? })
}
