//! One open input: its bytes as text, line by line or in pieces, and errors that say where.

use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::encoding::Encoding;
use super::files::{self, Counted};
use crate::{Error, Offset, Result};

const BUFFER_BYTES: usize = 64 << 10;
/// Enough for the first sentences of a corpus.
const PEEKED_BYTES: u64 = 64 << 10;
/// A line of JSON may hold a whole book.
const MAX_LINE_BYTES: usize = 64 << 20;
/// The most that a tree, or the rows of one sentence, may hold.
pub const MAX_SENTENCE_BYTES: usize = 4 << 20;

pub struct Input {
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
    /// A file, or standard input for `-`. The bytes taken from it are added to `count`.
    pub fn open(path: &Path, encoding: Encoding, count: Arc<AtomicU64>) -> Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::decoding("<stdin>".into(), Box::new(Counted { inner: io::stdin(), count }), encoding));
        }
        Ok(Self::decoding(path.display().to_string(), files::open(path, count).map_err(Error::io(path))?, encoding))
    }

    /// Input that needs decoding. A byte-order mark overrules `encoding`, and is not part of the text.
    fn decoding(name: String, bytes: Box<dyn Read + Send>, encoding: Encoding) -> Self {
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
        Error::Input { file: self.name.clone(), line, problem: problem.into(), ends_file: false }
    }

    /// An error after which the rest of this input is passed over.
    fn give_up(&mut self, line: usize, problem: impl Into<String>) -> Error {
        self.ended = true;
        Error::Input { file: self.name.clone(), line, problem: problem.into(), ends_file: true }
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

    /// The start of the input, which stays to be read.
    pub fn peek(&mut self) -> Result<String> {
        let mut start = Vec::new();
        self.bytes.by_ref().take(PEEKED_BYTES).read_to_end(&mut start).map_err(|cause| self.broken(cause))?;
        let text = String::from_utf8_lossy(&start).into_owned();
        self.bytes = Box::new(Cursor::new(start).chain(std::mem::replace(&mut self.bytes, Box::new(io::empty()))));
        Ok(text)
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
            let problem = format!("this line is longer than {limit} MB; check that the file has line breaks");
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
                if self.pending.ends_with(b"\r") {
                    // CRLF that was converted once more has two carriage returns.
                    let available = self.bytes.fill_buf()?;
                    let rest = ["\n", "\r\n"].into_iter().find(|rest| available.starts_with(rest.as_bytes()));
                    self.pending.extend(rest.unwrap_or_default().bytes());
                    self.bytes.consume(rest.map_or(0, str::len));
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
}

pub fn too_large(end: &str) -> String {
    format!("this sentence is longer than {} MB; check that each ends with {end}", MAX_SENTENCE_BYTES >> 20)
}
