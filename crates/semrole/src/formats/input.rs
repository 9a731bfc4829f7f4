//! One open input: its bytes as text, line by line or in pieces, and errors that say where.

use std::io::{self, BufRead, BufReader, Read};
use std::ops::Range;
use std::str::FromStr;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::{Error, Offset, Result};

const BUFFER_BYTES: usize = 64 << 10;
/// A line of JSON may hold a whole book.
const MAX_LINE_BYTES: usize = 64 << 20;
/// The most that a tree, or the rows of one sentence, may hold.
pub(super) const MAX_SENTENCE_BYTES: usize = 4 << 20;

/// A character encoding, named as in the WHATWG standard: `utf-8`, `utf-16le`, `latin1`, `gbk`, `big5` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Default for Encoding {
    fn default() -> Self {
        Encoding(encoding_rs::UTF_8)
    }
}

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        // Python's spellings, such as `latin-1` and `utf_8`, differ from the standard's in their hyphens.
        let spellings = [name.to_owned(), name.replace('_', "-"), name.replace(['-', '_'], "")];
        let found = spellings.iter().find_map(|name| encoding_rs::Encoding::for_label_no_replacement(name.as_bytes()));
        found.map(Encoding).ok_or_else(|| {
            Error::Setting(format!("`{name}` is not an encoding; try utf-8, utf-16le, latin1, gbk or big5"))
        })
    }
}

/// What is wrong, and on which line of a [`Block`], counted from 0.
pub(super) type Fault = (usize, String);

pub(super) struct Input {
    name: String,
    bytes: Box<dyn BufRead + Send>,
    encoding: Encoding,
    /// Bytes taken from `bytes` and not yet handed out.
    pending: Vec<u8>,
    /// The number of lines read.
    line: usize,
    /// Set after an error that leaves nothing more to read.
    ended: bool,
}

impl Input {
    /// Input that needs decoding. A byte-order mark overrules `encoding`, and is not part of the text.
    pub fn decoding(name: String, bytes: Box<dyn Read + Send>, encoding: Encoding) -> Self {
        let decoder = DecodeReaderBytesBuilder::new()
            .encoding((encoding != Encoding::default()).then_some(encoding.0))
            // The decoder would replace invalid UTF-8 in silence.
            .utf8_passthru(encoding == Encoding::default())
            .bom_override(true)
            .strip_bom(true)
            .build(bytes);
        Input { encoding, ..Self::new(name, Box::new(BufReader::with_capacity(BUFFER_BYTES, decoder))) }
    }

    pub fn new(name: String, bytes: Box<dyn BufRead + Send>) -> Self {
        Input { name, bytes, encoding: Encoding::default(), pending: Vec::new(), line: 0, ended: false }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn encoding(&self) -> Encoding {
        self.encoding
    }

    /// The number of the line that was read last.
    pub fn line(&self) -> usize {
        self.line
    }

    pub fn has_ended(&self) -> bool {
        self.ended
    }

    pub fn error_at(&self, line: usize, problem: impl Into<String>) -> Error {
        Error::Input { file: self.name.clone(), line, problem: problem.into() }
    }

    /// An error after which the rest of this input is passed over.
    fn give_up(&mut self, line: usize, problem: impl Into<String>) -> Error {
        self.ended = true;
        self.error_at(line, format!("{} (the rest of the file was not read)", problem.into()))
    }

    fn broken(&mut self, cause: io::Error) -> Error {
        self.ended = true;
        Error::Io { file: self.name.clone(), cause }
    }

    /// The start of `pending` that is text, and whether what follows cannot become text by reading on.
    fn decoded(&self) -> (&str, bool) {
        let (text, invalid) = match str::from_utf8(&self.pending) {
            Ok(text) => (text, false),
            Err(fault) => {
                let valid = self.pending.utf8_chunks().next().map_or("", |chunk| chunk.valid());
                (valid, fault.error_len().is_some())
            }
        };
        // The decoder puts a replacement character for bytes that the encoding does not have.
        match (self.encoding != Encoding::default()).then(|| text.find(char::REPLACEMENT_CHARACTER)).flatten() {
            Some(place) => (&text[..place], true),
            None => (text, invalid),
        }
    }

    fn encoding_problem(&self) -> String {
        let name = self.encoding.0.name();
        format!(
            "these bytes are not {name} text; name the file's encoding with --encoding (latin1, gbk, utf-16le, ...)"
        )
    }

    /// UTF-16 without its mark passes for UTF-8, but would give a token for each letter.
    fn refuse_zeros(&mut self, line: usize) -> Result<()> {
        let zeros = memchr::memchr_iter(0, &self.pending).count();
        if zeros > 2 && zeros * 3 > self.pending.len() {
            return Err(self.give_up(line, self.encoding_problem()));
        }
        Ok(())
    }

    /// Appends the next line with its ending, which is LF, CRLF or CR. Returns whether there was one.
    pub fn read_line(&mut self, into: &mut String) -> Result<bool> {
        self.pending.clear();
        self.take_line().map_err(|cause| self.broken(cause))?;
        if self.pending.is_empty() {
            return Ok(false);
        }
        self.line += 1;
        if self.pending.len() > MAX_LINE_BYTES {
            let limit = MAX_LINE_BYTES >> 20;
            let problem = format!("this line is longer than {limit} MB; for running text, use --from text");
            return Err(self.give_up(self.line, problem));
        }
        self.refuse_zeros(self.line)?;
        let (text, _) = self.decoded();
        if text.len() < self.pending.len() {
            return Err(self.error_at(self.line, self.encoding_problem()));
        }
        into.push_str(text);
        Ok(true)
    }

    fn take_line(&mut self) -> io::Result<()> {
        while !self.ended && self.pending.len() <= MAX_LINE_BYTES {
            let available = self.bytes.fill_buf()?;
            let ending = memchr::memchr2(b'\n', b'\r', available);
            let size = ending.map_or(available.len(), |place| place + 1);
            self.pending.extend_from_slice(&available[..size]);
            self.bytes.consume(size);
            self.ended = size == 0;
            if ending.is_some() {
                if self.pending.ends_with(b"\r") && self.bytes.fill_buf()?.starts_with(b"\n") {
                    self.pending.push(b'\n');
                    self.bytes.consume(1);
                }
                break;
            }
        }
        Ok(())
    }

    /// The size of the line that [`Input::read_line`] has just refused.
    pub fn skipped(&self) -> Offset {
        Offset { bytes: self.pending.len(), chars: String::from_utf8_lossy(&self.pending).chars().count() }
    }

    /// Appends a piece of bounded size, whatever its lines. On an error, the text before the fault is appended.
    pub fn read_piece(&mut self, into: &mut String) -> Result<()> {
        let taken = self.bytes.by_ref().take(BUFFER_BYTES as u64).read_to_end(&mut self.pending);
        self.refuse_zeros(self.line + 1)?;
        let (text, invalid) = self.decoded();
        into.push_str(text);
        let size = text.len();
        self.line += memchr::memchr_iter(b'\n', &self.pending[..size]).count();
        self.pending.drain(..size);
        let at_end = taken.map_err(|cause| self.broken(cause))? < BUFFER_BYTES;
        if invalid || (at_end && !self.pending.is_empty()) {
            return Err(self.give_up(self.line + 1, self.encoding_problem()));
        }
        self.ended = at_end;
        Ok(())
    }

    /// Reads the lines up to the next blank one, passing over comments (`#`). Returns whether there were any.
    pub fn read_block(&mut self, block: &mut Block, mut comment: impl FnMut(&str)) -> Result<bool> {
        block.text.clear();
        block.rows.clear();
        let mut first_error = None;
        loop {
            let start = block.text.len();
            match self.read_line(&mut block.text) {
                Ok(true) => {}
                Ok(false) => break,
                Err(error) => {
                    first_error.get_or_insert(error);
                    continue;
                }
            }
            let line = trim(&block.text[start..]);
            let is_comment = line.starts_with('#');
            if !line.is_empty() && !is_comment {
                if block.text.len() <= MAX_SENTENCE_BYTES {
                    block.rows.push((self.line, start..block.text.len()));
                } else {
                    let first_line = block.rows.first().map_or(self.line, |row| row.0);
                    first_error.get_or_insert_with(|| self.error_at(first_line, too_large("a blank line")));
                    block.text.truncate(start);
                }
                continue;
            }
            let ends_block = line.is_empty() || line.starts_with("#end ") || line.starts_with("#begin ");
            if is_comment {
                comment(line);
            }
            block.text.truncate(start);
            if ends_block && (!block.rows.is_empty() || first_error.is_some()) {
                break;
            }
        }
        first_error.map_or(Ok(!block.rows.is_empty()), Err)
    }

    pub fn error_in(&self, block: &Block, (row, problem): Fault) -> Error {
        self.error_at(block.rows[row].0, problem)
    }
}

/// Files joined with `cat` have byte-order marks in the middle.
fn trim(line: &str) -> &str {
    line.trim_start_matches('\u{feff}').trim_ascii()
}

pub(super) fn too_large(end: &str) -> String {
    format!("this sentence is longer than {} MB; check that each ends with {end}", MAX_SENTENCE_BYTES >> 20)
}

/// The rows of one sentence in a column format.
#[derive(Default)]
pub(super) struct Block {
    text: String,
    /// Each row's line number and bytes.
    rows: Vec<(usize, Range<usize>)>,
}

impl Block {
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &str> {
        self.rows.iter().map(|(_, bytes)| trim(&self.text[bytes.clone()]))
    }
}
