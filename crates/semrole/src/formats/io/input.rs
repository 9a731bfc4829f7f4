//! One open input: its bytes as text, line by line or in pieces, and errors that say where.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::encoding::Encoding;
use super::files::{self, Counted};
use super::kinds;
use crate::{Error, Offset, Result, Setting};

const BUFFER_BYTES: usize = 64 << 10;
/// Enough for the first sentences of a corpus.
const PEEKED_BYTES: usize = 64 << 10;
/// A line of JSON may hold a whole book.
pub const MAX_LINE_BYTES: usize = 64 << 20;
/// The most that a tree, or the rows of one sentence, may hold.
pub const MAX_SENTENCE_BYTES: usize = 4 << 20;

/// Stands for each byte that is no text, so that offsets stay right. It is no blank, and so falls within a sentence.
const STAND_IN: char = '%';

/// A place where the input is no text in its encoding.
pub struct BadBytes {
    /// In the string that was read into.
    pub at: usize,
    pub line: usize,
}

pub struct Input {
    name: String,
    /// `None` for a string, and `-` for standard input.
    path: Option<PathBuf>,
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
        let is_stdin = path == Path::new("-");
        let name = if is_stdin { "<stdin>".into() } else { path.display().to_string() };
        let refusal = |problem: &str| Error::Unreadable { file: name.clone(), problem: problem.into() };
        if let Some(problem) = kinds::refusal_by_name(path).filter(|_| path.exists()) {
            return Err(refusal(problem));
        }
        let bytes = match is_stdin {
            true => Box::new(Counted { inner: io::stdin(), count }),
            false => files::open(path, count).map_err(Error::io(path))?,
        };
        let mut bytes = BufReader::new(bytes);
        if let Some(problem) = kinds::refusal_by_start(bytes.fill_buf().map_err(Error::io(&name))?) {
            return Err(refusal(problem));
        }
        Ok(Input { path: Some(path.to_owned()), ..Self::decoding(name, Box::new(bytes), encoding) })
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
        Input { name, path: None, bytes, encoding: Encoding::default(), pending: Vec::new(), line: 0, ended: false }
    }

    /// Switches a file that has yet to be read to the encoding that it declares, unless the user has named one.
    ///
    /// Pages that were saved anew as UTF-8 often keep their old declaration, so one whose first `limit` bytes are
    /// UTF-8 stays so.
    pub fn declare(&mut self, encoding: Encoding, limit: usize) -> Result<()> {
        if self.encoding != Encoding::default() || encoding == Encoding::default() {
            return Ok(());
        }
        let mut start = Vec::new();
        self.bytes.by_ref().take(limit as u64).read_to_end(&mut start).map_err(|cause| self.broken(cause))?;
        self.encoding = if str::from_utf8(&start).is_ok() { self.encoding } else { encoding };
        let all = Cursor::new(start).chain(std::mem::replace(&mut self.bytes, Box::new(io::empty())));
        self.bytes = Self::decoding(String::new(), Box::new(all), self.encoding).bytes;
        Ok(())
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub fn encoding(&self) -> Encoding {
        self.encoding
    }

    /// The number of the line that was read last.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Whether it is standard input or another pipe.
    pub fn is_stream(&self) -> bool {
        self.path.as_deref().is_some_and(|path| path == Path::new("-") || !path.is_file())
    }

    pub fn has_ended(&self) -> bool {
        self.ended
    }

    pub fn error_at(&self, line: usize, problem: impl Into<String>) -> Error {
        Error::Input { file: self.name.clone(), line, problem: problem.into(), ends_file: false }
    }

    /// An error after which the rest of this input is passed over.
    pub fn give_up(&mut self, line: usize, problem: impl Into<String>) -> Error {
        self.ended = true;
        Error::Input { file: self.name.clone(), line, problem: problem.into(), ends_file: true }
    }

    /// The same for an error that has been made.
    pub fn give_up_after(&mut self, error: Error) -> Error {
        match error {
            Error::Input { line, problem, .. } => self.give_up(line, problem),
            other => other,
        }
    }

    pub fn broken(&mut self, cause: io::Error) -> Error {
        self.ended = true;
        Error::Io { file: self.name.clone(), cause }
    }

    /// Appends the first `size` bytes of `pending` as text, and returns where in `into` they are none.
    fn decode(&self, size: usize, into: &mut String) -> Vec<usize> {
        let mut faults = Vec::new();
        for chunk in self.pending[..size].utf8_chunks() {
            // The decoder puts a replacement character for bytes that the encoding does not have.
            if self.encoding != Encoding::default() {
                faults.extend(chunk.valid().match_indices(char::REPLACEMENT_CHARACTER).map(|(at, _)| into.len() + at));
            }
            into.push_str(chunk.valid());
            faults.extend((!chunk.invalid().is_empty()).then_some(into.len()));
            into.extend(std::iter::repeat_n(STAND_IN, chunk.invalid().len()));
        }
        faults
    }

    /// Bytes that were taken from this input as text, unless some of them are none.
    pub fn text_of(&mut self, bytes: Vec<u8>) -> Option<String> {
        let mut text = String::new();
        self.pending = bytes;
        self.decode(self.pending.len(), &mut text).is_empty().then_some(text)
    }

    pub fn encoding_problem(&self) -> String {
        let (name, setting) = (self.encoding.0.name(), Setting::Encoding);
        format!("these bytes are not {name} text; name the file's encoding with {setting} (latin1, gbk, utf-16le, ...)")
    }

    /// UTF-16 without its mark passes for UTF-8, but would give a token for each letter.
    fn refuse_zeros(&mut self, line: usize) -> Result<()> {
        let zeros = memchr::memchr_iter(0, &self.pending).count();
        if zeros > 2 && zeros * 3 > self.pending.len() {
            return Err(self.give_up(line, self.encoding_problem()));
        }
        Ok(())
    }

    /// The start of the input, which stays to be read. It waits for no more once `is_enough` holds.
    pub fn peek(&mut self, is_enough: fn(&str) -> bool) -> Result<String> {
        let (mut start, mut text) = (Vec::new(), String::new());
        while start.len() < PEEKED_BYTES && !is_enough(&text) {
            let taken = self.bytes.fill_buf().map(<[u8]>::to_vec).map_err(|cause| self.broken(cause))?;
            if taken.is_empty() {
                break;
            }
            self.bytes.consume(taken.len());
            start.extend(taken);
            text = String::from_utf8_lossy(&start[..start.len().min(PEEKED_BYTES)]).into_owned();
        }
        self.bytes = Box::new(Cursor::new(start).chain(std::mem::replace(&mut self.bytes, Box::new(io::empty()))));
        Ok(text)
    }

    /// Appends the next line with its ending, which is LF, CRLF or CR. Returns whether there was one.
    pub fn read_line(&mut self, into: &mut String) -> Result<bool> {
        let start = into.len();
        let found = self.read_any_line(into)?;
        if found == Some(false) {
            into.truncate(start);
            return Err(self.error_at(self.line, self.encoding_problem()));
        }
        Ok(found.is_some())
    }

    /// The same for a line that may have bytes which are no text. Returns whether it has none, if there was one.
    pub fn read_any_line(&mut self, into: &mut String) -> Result<Option<bool>> {
        self.pending.clear();
        self.take_line().map_err(|cause| self.broken(cause))?;
        if self.pending.is_empty() {
            return Ok(None);
        }
        self.line += 1;
        if self.pending.len() > MAX_LINE_BYTES {
            let limit = MAX_LINE_BYTES >> 20;
            let problem = format!("this line is longer than {limit} MB; check that the file has line breaks");
            return Err(self.give_up(self.line, problem));
        }
        self.refuse_zeros(self.line)?;
        Ok(Some(self.decode(self.pending.len(), into).is_empty()))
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
    pub fn read_piece(&mut self, into: &mut String) -> Result<Vec<BadBytes>> {
        let taken = self.bytes.by_ref().take(BUFFER_BYTES as u64).read_to_end(&mut self.pending);
        self.refuse_zeros(self.line + 1)?;
        self.ended = taken.as_ref().is_ok_and(|&size| size < BUFFER_BYTES);
        // The next piece may complete the last character.
        let last = (0..self.pending.len()).rev().take(3).find(|&at| self.pending[at] >= 0xc0);
        let size = last.filter(|_| !self.ended).unwrap_or(self.pending.len());
        let mut counted = into.len();
        let faults = self.decode(size, into);
        self.pending.drain(..size);
        let mut line_at = |at: usize| {
            self.line += memchr::memchr_iter(b'\n', &into.as_bytes()[std::mem::replace(&mut counted, at)..at]).count();
            self.line + 1
        };
        let damage = faults.into_iter().map(|at| BadBytes { at, line: line_at(at) }).collect();
        line_at(into.len());
        taken.map(|_| damage).map_err(|cause| self.broken(cause))
    }

    /// All of the input, unless it is over `limit` bytes.
    pub fn read_all(&mut self, limit: usize, remedy: &str) -> Result<(String, Vec<BadBytes>)> {
        let (mut text, mut damage) = (String::new(), Vec::new());
        while !self.ended {
            damage.extend(self.read_piece(&mut text)?);
            if text.len() > limit {
                return Err(self.give_up(1, format!("this file is larger than {} MB; {remedy}", limit >> 20)));
            }
        }
        Ok((text, damage))
    }

    /// The same for input that is of no use if any of it is no text.
    pub fn read_whole(&mut self, limit: usize, remedy: &str) -> Result<String> {
        let (text, damage) = self.read_all(limit, remedy)?;
        damage.first().map_or(Ok(text), |bad| Err(self.give_up(bad.line, self.encoding_problem())))
    }

    /// The input as a file that can be read in any order. A pipe or a compressed file is copied to a temporary one.
    pub fn seekable(&mut self) -> Result<File> {
        let is_plain = |path: &&Path| path.is_file() && files::extension(path) == files::inner_extension(path);
        let file = match self.path.as_deref().filter(is_plain) {
            Some(path) => File::open(path),
            None => tempfile::tempfile().and_then(|mut file| io::copy(&mut self.bytes, &mut file).map(|_| file)),
        };
        file.map_err(|cause| self.broken(cause))
    }
}

/// For a parser that takes bytes. Here [`Input::line`] counts the line feeds that have been passed.
impl BufRead for Input {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.bytes.fill_buf()
    }

    fn consume(&mut self, size: usize) {
        let passed = self.bytes.fill_buf().map_or(&[][..], |bytes| &bytes[..size]);
        self.line += passed.iter().filter(|&&byte| byte == b'\n').count();
        self.bytes.consume(size);
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.bytes.read(buffer)?;
        self.line += buffer[..size].iter().filter(|&&byte| byte == b'\n').count();
        Ok(size)
    }
}

pub fn too_large(end: &str) -> String {
    format!("this sentence is longer than {} MB; check that each ends with {end}", MAX_SENTENCE_BYTES >> 20)
}
