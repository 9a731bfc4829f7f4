//! Inputs and outputs by name, with `-` for the standard ones.

use std::io::{self, BufWriter, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, bail};
use semrole::formats::{Encoding, OutputFile, TextLines};
use semrole_svm::svmlight::{ModelFile, Reader};

use super::wrong_call;
use crate::output::refuse_input_as_output;

/// The file of examples.
#[derive(clap::Args)]
pub struct Data {
    /// The examples: a plain, .gz or .xz file, or - for standard input
    #[arg(value_name = "DATA")]
    pub path: PathBuf,
    /// The examples' encoding, such as latin1, gbk or utf-16le
    #[arg(long, value_name = "NAME", default_value = "utf-8")]
    encoding: Encoding,
}

/// A model file.
#[derive(clap::Args)]
pub struct Source {
    /// A model from `svm learn` or from SVM-light-TK 1.5
    pub model: PathBuf,
    /// The encoding of a model that SVM-light-TK made from data that were not UTF-8
    #[arg(long, value_name = "NAME", default_value = "utf-8", hide_default_value = true)]
    model_encoding: Encoding,
}

impl Data {
    pub fn open(&self) -> anyhow::Result<Reader<'static>> {
        open(&self.path, self.encoding, "--encoding")
    }
}

impl Source {
    pub fn read(&self) -> anyhow::Result<ModelFile> {
        let file = open(&self.model, self.model_encoding, "--model-encoding");
        let file = file.and_then(|mut reader| Ok(ModelFile::read(&mut reader)?));
        if file.is_err() && self.model.is_file() && semrole::Model::is_at(&self.model) {
            bail!("{} is a labeler's model; use it with `semrole label`", name(&self.model));
        }
        file
    }
}

/// `flag` is the one that sets this file's encoding.
fn open(path: &Path, encoding: Encoding, flag: &'static str) -> anyhow::Result<Reader<'static>> {
    // The reader adds the file and the line.
    let without_place = move |error| match error {
        semrole::Error::Io { cause, .. } => cause,
        semrole::Error::Input { problem, .. } => {
            io::Error::other(semrole::Setting::rename_in(problem, |_| flag.into()))
        }
        other => io::Error::other(other),
    };
    Ok(Reader::new(name(path), TextLines::open(path, encoding)?.map(move |line| line.map_err(without_place))))
}

pub fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn name(input: &Path) -> String {
    if is_standard(input) { "<stdin>".into() } else { input.display().to_string() }
}

/// An output that appears whole or not at all.
pub struct Output {
    name: String,
    /// `None` for standard output.
    file: Option<OutputFile>,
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
        Ok(Self { name, file: Some(OutputFile::create(path)?) })
    }

    pub fn standard() -> Self {
        Self { name: "<stdout>".into(), file: None }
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
