//! Inputs by name, with `-` for standard input.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::bail;
use semrole::formats::{Encoding, TextLines};
use semrole_svm::svmlight::{ModelFile, Reader};

/// The file of examples.
#[derive(clap::Args)]
pub struct Data {
    /// The examples: a plain, .gz or .xz file, or - for standard input
    #[arg(value_name = "DATA")]
    pub path: PathBuf,
    /// The examples' encoding, such as latin1, gbk or utf-16le
    #[arg(long, value_name = "NAME", default_value = "utf-8")]
    encoding: Encoding,
    /// The examples' format [default: kelp for a .klp file or one with KeLP's own markers]
    #[arg(long = "format", value_name = "NAME")]
    syntax: Option<Format>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Svmlight,
    Kelp,
}

/// A model file.
#[derive(clap::Args)]
pub struct Source {
    /// A model from `svm learn` or from SVM-light or SVM-light-TK
    pub model: PathBuf,
    /// The encoding of a model that SVM-light-TK made from data that were not UTF-8
    #[arg(long, value_name = "NAME", default_value = "utf-8", hide_default_value = true)]
    model_encoding: Encoding,
}

impl Data {
    /// The reader and, for KeLP's format, the representations that it takes: `representations`, or else all.
    pub fn open(&self, representations: &[String]) -> anyhow::Result<(Reader<'static>, Vec<String>)> {
        let mut reader = open(&self.path, self.encoding, "--encoding")?;
        let name = self.path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_kelp = match self.syntax {
            Some(format) => format == Format::Kelp,
            None => {
                !representations.is_empty()
                    || name.split('.').skip(1).any(|it| it == "klp")
                    || reader.has_kelp_marker()?
            }
        };
        let taken = if is_kelp { reader.read_as_kelp(representations)?.to_vec() } else { Vec::new() };
        Ok((reader, taken))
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
