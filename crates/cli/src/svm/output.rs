//! Outputs by name, with `-` for standard output.

use std::fs::File;
use std::io::{self, BufWriter, Seek, SeekFrom, Write};
use std::path::{self, Path};

use anyhow::Context;
use semrole::formats::OutputFile;

use super::files::is_standard;
use super::wrong_call;
use crate::output::refuse_input_as_output;

/// An output that is written only once it is whole.
pub struct Output {
    name: String,
    sink: Sink,
}

enum Sink {
    Standard(io::Stdout),
    New(Box<OutputFile>),
    Existing(Refill),
}

impl Output {
    /// Starts the output, unless it would replace one of `others`, which need not exist yet.
    pub fn create(path: &Path, others: &[&Path]) -> anyhow::Result<Self> {
        if is_standard(path) {
            return Ok(Self::standard());
        }
        refuse_input_as_output(path, others)?;
        let name = path.display().to_string();
        if !path.exists() && others.iter().any(|other| path::absolute(other).ok() == path::absolute(path).ok()) {
            return Err(wrong_call(format!("{name} is named twice; give the output another name")));
        }
        // Compression, and appending to a stream that the shell has opened, are left to `OutputFile`.
        let is_compressed =
            path.extension().is_some_and(|it| it.eq_ignore_ascii_case("gz") || it.eq_ignore_ascii_case("xz"));
        let is_stream = ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|stream| path.starts_with(stream));
        let sink = if path.is_file() && !is_compressed && !is_stream {
            let file = File::options().write(true).open(path).with_context(|| name.clone())?;
            Sink::Existing(Refill { file, content: Vec::new(), old_length: None })
        } else {
            Sink::New(Box::new(OutputFile::create(path)?))
        };
        Ok(Self { name, sink })
    }

    pub fn standard() -> Self {
        Self { name: "<stdout>".into(), sink: Sink::Standard(io::stdout()) }
    }

    pub fn is_standard(&self) -> bool {
        matches!(self.sink, Sink::Standard(_))
    }

    pub fn write(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> anyhow::Result<()> {
        let sink: &mut dyn Write = match &mut self.sink {
            Sink::Standard(stdout) => stdout,
            Sink::New(file) => file,
            Sink::Existing(refill) => &mut refill.content,
        };
        let mut sink = BufWriter::with_capacity(64 << 10, sink);
        write(&mut sink).and_then(|()| sink.flush()).with_context(|| self.name.clone())
    }

    /// Fails now if the disk has no room for what was written. Dropping the output undoes it.
    pub fn make_room(&mut self) -> anyhow::Result<()> {
        let Sink::Existing(refill) = &mut self.sink else { return Ok(()) };
        refill.grow().with_context(|| self.name.clone())
    }

    pub fn commit(self) -> anyhow::Result<()> {
        match self.sink {
            Sink::Standard(_) => Ok(()),
            Sink::New(file) => Ok(file.commit()?),
            Sink::Existing(refill) => refill.commit().context(self.name),
        }
    }
}

/// New content for a file that exists. Wrappers of SVM-light open the file first and read the result through that
/// handle, so another file under the same name would not reach them.
struct Refill {
    file: File,
    content: Vec<u8>,
    /// The length to go back to, while the file has grown and its old bytes are still there.
    old_length: Option<u64>,
}

impl Refill {
    /// Writes the part that lies past the old end, so that a full disk is met before any old byte is lost.
    fn grow(&mut self) -> io::Result<()> {
        let length = self.file.seek(SeekFrom::End(0))?;
        self.old_length.get_or_insert(length);
        self.file.write_all(self.content.get(length as usize..).unwrap_or_default())
    }

    fn commit(mut self) -> io::Result<()> {
        self.grow()?;
        let rest = self.old_length.take().map_or(0, |length| self.content.len().min(length as usize));
        self.file.rewind()?;
        self.file.write_all(&self.content[..rest])?;
        self.file.set_len(self.content.len() as u64)
    }
}

impl Drop for Refill {
    fn drop(&mut self) {
        if let Some(length) = self.old_length {
            _ = self.file.set_len(length);
        }
    }
}
