//! Inputs and outputs by name, with `-` for the standard ones.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::Context;
use same_file::Handle;
use semrole::formats::OutputFile;
use semrole_svm::svmlight::Reader;

use super::wrong_call;

fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn name(input: &Path) -> String {
    if is_standard(input) { "standard input".into() } else { input.display().to_string() }
}

pub fn open(path: &Path) -> anyhow::Result<Reader<'static>> {
    if is_standard(path) {
        return Ok(Reader::new(name(path), io::stdin()));
    }
    Ok(Reader::new(name(path), File::open(path).with_context(|| name(path))?))
}

/// An output that appears whole or not at all.
pub struct Output {
    name: String,
    /// `None` for standard output.
    file: Option<OutputFile>,
}

impl Output {
    /// Starts the output, unless it would replace one of `others`.
    pub fn create(path: &Path, others: &[&Path]) -> anyhow::Result<Self> {
        let name = path.display().to_string();
        if is_standard(path) {
            return Ok(Self { name, file: None });
        }
        // Only plain files are compared, since opening a named pipe would wait for its other end.
        let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
        let target = handle(path);
        let is_same = |&other: &&Path| match target {
            Some(_) => target == if is_standard(other) { Handle::stdin().ok() } else { handle(other) },
            None => !path.exists() && path == other,
        };
        if others.iter().any(is_same) {
            return Err(wrong_call(format!("{name} is named twice and would be lost; give the output another name")));
        }
        Ok(Self { name, file: Some(OutputFile::create(path)?) })
    }

    pub fn is_standard(&self) -> bool {
        self.file.is_none()
    }

    pub fn write(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> anyhow::Result<()> {
        let mut stdout = io::stdout();
        let mut sink =
            BufWriter::with_capacity(64 << 10, self.file.as_mut().map_or(&mut stdout as &mut dyn Write, |it| it));
        write(&mut sink).and_then(|()| sink.flush()).with_context(|| self.name.clone())
    }

    pub fn commit(self) -> anyhow::Result<()> {
        Ok(self.file.map_or(Ok(()), OutputFile::commit)?)
    }
}
