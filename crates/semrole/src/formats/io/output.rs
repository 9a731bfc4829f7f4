//! Files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use flate2::write::GzEncoder;
use liblzma::write::XzEncoder;
use tempfile::TempPath;

use super::files::extension;
use crate::{Error, Result};

/// A file that appears whole or not at all, compressed if its name ends in `.gz` or `.xz`.
///
/// Until [`OutputFile::commit`], a file that already has the name stays as it is.
pub struct OutputFile {
    sink: Sink,
    /// `None` for a device or a pipe, which is written in place.
    draft: Option<TempPath>,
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

    fn start(name: &Path) -> io::Result<Self> {
        // Write through a symbolic link rather than replace it.
        let path = name.canonicalize().unwrap_or_else(|_| name.to_owned());
        let (file, draft) = match fs::metadata(&path) {
            Ok(old) if !old.is_file() => (File::create(&path)?, None),
            old => {
                let folder = path.parent().unwrap_or(Path::new("."));
                let (file, draft) = tempfile::Builder::new()
                    .prefix(".semrole-")
                    .make_in(folder, |at| File::create_new(at))?
                    .into_parts();
                old.map_or(Ok(()), |old| file.set_permissions(old.permissions()))?;
                (file, Some(draft))
            }
        };
        let sink = match extension(name).as_deref() {
            Some("gz") => Sink::Gzip(GzEncoder::new(file, flate2::Compression::default())),
            Some("xz") => Sink::Xz(XzEncoder::new(file, 3)),
            _ => Sink::Plain(file),
        };
        Ok(OutputFile { sink, draft, path })
    }

    /// Gives the finished file its name.
    pub fn commit(self) -> Result<()> {
        let finish = || {
            let file = match self.sink {
                Sink::Plain(file) => file,
                Sink::Gzip(encoder) => encoder.finish()?,
                Sink::Xz(encoder) => encoder.finish()?,
            };
            let Some(draft) = self.draft else { return Ok(()) };
            file.sync_all()?;
            Ok(draft.persist(&self.path)?)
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
