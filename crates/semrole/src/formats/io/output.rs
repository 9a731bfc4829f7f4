//! Files and folders that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use flate2::write::GzEncoder;
use liblzma::write::XzEncoder;
use tempfile::TempDir;

use super::files::extension;
use crate::{Error, Result};

/// Higher presets save a tenth of the size, but fall behind the labeler.
const XZ_PRESET: u32 = 1;

/// These lead to a file that the shell has opened, and perhaps appends to.
const STREAMS: [&str; 3] = ["/dev/stdout", "/dev/stderr", "/dev/fd"];

/// A file that appears whole or not at all, compressed if its name ends in `.gz` or `.xz`.
///
/// Until [`OutputFile::commit`], a file that already has the name stays as it is.
pub struct OutputFile {
    sink: Sink,
    /// `None` for a device or a pipe, which is written in place.
    draft: Option<AtomicWriteFile>,
    path: PathBuf,
}

enum Sink {
    Plain(File),
    Gzip(GzEncoder<File>),
    Xz(XzEncoder<File>),
}

impl OutputFile {
    /// Starts writing the file at `path`.
    pub fn create(path: impl AsRef<Path>) -> Result<Self> {
        Self::start(path.as_ref()).map_err(Error::io(&path))
    }

    fn start(path: &Path) -> io::Result<Self> {
        let is_stream = STREAMS.iter().any(|stream| path.starts_with(stream)) || (path.exists() && !path.is_file());
        let (file, draft) = if is_stream {
            (File::options().append(true).open(path)?, None)
        } else {
            // Write through a symbolic link rather than replace it, even if its target is yet to be made.
            let target =
                path.canonicalize().or_else(|_| path.read_link().map(|link| path.with_file_name("").join(link)));
            let draft = AtomicWriteFile::open(target.as_deref().unwrap_or(path))?;
            (draft.as_file().try_clone()?, Some(draft))
        };
        let sink = match extension(path).as_deref() {
            Some("gz") => Sink::Gzip(GzEncoder::new(file, flate2::Compression::default())),
            Some("xz") => Sink::Xz(XzEncoder::new(file, XZ_PRESET)),
            _ => Sink::Plain(file),
        };
        Ok(OutputFile { sink, draft, path: path.to_owned() })
    }

    /// Gives the finished file its name.
    pub fn commit(self) -> Result<()> {
        let finish = || {
            drop(match self.sink {
                Sink::Plain(file) => file,
                Sink::Gzip(encoder) => encoder.finish()?,
                Sink::Xz(encoder) => encoder.finish()?,
            });
            self.draft.map_or(Ok(()), AtomicWriteFile::commit)
        };
        finish().map_err(Error::io(&self.path))
    }

    fn sink(&mut self) -> &mut dyn Write {
        match &mut self.sink {
            Sink::Plain(file) => file,
            Sink::Gzip(encoder) => encoder,
            Sink::Xz(encoder) => encoder,
        }
    }
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.sink().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink().flush()
    }
}

/// A folder that appears whole or not at all. It never takes the place of files, which may hold someone's corrections.
pub struct OutputFolder {
    /// Holds the draft, beside the folder's place. It is private to the user, as the draft need not be.
    shell: TempDir,
    path: PathBuf,
}

impl OutputFolder {
    /// Starts writing the folder at `path`, where there must be nothing, or an empty one.
    pub fn create(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        if path.exists() && !path.read_dir().is_ok_and(|mut files| files.next().is_none()) {
            return Err(Error::Setting(format!("{} is not an empty folder; name a new one", path.display())));
        }
        let start = || {
            let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
            let shell = tempfile::tempdir_in(path.parent().unwrap_or(&path))?;
            let folder = OutputFolder { shell, path };
            fs::create_dir(folder.draft()).map(|()| folder)
        };
        start().map_err(Error::io(path))
    }

    pub(crate) fn draft(&self) -> PathBuf {
        self.shell.path().join("draft")
    }

    /// Gives the finished folder its name.
    pub fn commit(self) -> Result<()> {
        let finish = || match self.path.is_dir() {
            // The user's own folder may be a shell's current one, or have rights of its own.
            true => self.draft().read_dir()?.try_for_each(|file| {
                let file = file?;
                fs::rename(file.path(), self.path.join(file.file_name()))
            }),
            false => fs::rename(self.draft(), &self.path),
        };
        finish().map_err(Error::io(&self.path))
    }
}
