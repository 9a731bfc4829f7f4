//! The flags that say how and where to write sentences.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use semrole::events::Filter;
use semrole::formats::{OutputFile, OutputFolder, OutputFormat, Reader, Writer};
use semrole::{Document, Error, Model, Result};

use crate::input::format_parser;
use crate::report::Report;

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    /// The output's format [default: by the extension of --out, or pretty without one]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    #[arg(value_parser = format_parser::<OutputFormat>(OutputFormat::all().map(|format| (format.name(), format.extensions()))))]
    to: Option<OutputFormat>,

    /// Write to this file, compressed if it ends in .gz or .xz, or for brat to this new folder
    /// [default: standard output]
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
}

/// What is written of the sentences.
pub enum Content<'m> {
    /// An annotation tool is to offer all roles of the `model`.
    Frames {
        constituents: bool,
        model: Option<&'m Model>,
    },
    Events(Filter),
}

impl OutputArgs {
    fn path(&self) -> Option<&Path> {
        self.out.as_deref().filter(|path| *path != Path::new("-"))
    }

    pub fn format(&self) -> Result<OutputFormat> {
        match (self.to, self.path()) {
            (Some(format), _) => Ok(format),
            (None, Some(path)) => {
                OutputFormat::for_file(path).map_err(|error| Error::Setting(format!("{error}; give one with --to")))
            }
            (None, None) => Ok(OutputFormat::default()),
        }
    }

    /// Starts the output of what `reader` gives, unless it would replace one of its files or of the `other_inputs`.
    pub fn open<'r, 'p>(
        &self,
        reader: &'p Reader,
        other_inputs: impl IntoIterator<Item = &'p Path>,
        content: Content,
        report: &'r Report,
    ) -> Result<Output<'r>> {
        let (path, format, inputs) = (self.path(), self.format()?, reader.files().chain(other_inputs));
        let missing = || Error::Setting("brat is a folder of files; name a new one with --out".into());
        let folder =
            (format == OutputFormat::Brat).then(|| OutputFolder::create(path.ok_or_else(missing)?)).transpose()?;
        let sink = match path {
            _ if folder.is_some() => Sink::Stdout(io::stdout()),
            Some(path) => {
                refuse_input_as_output(path, inputs)?;
                Sink::File(Box::new(OutputFile::create(path)?))
            }
            None => {
                // A run that read its own output would never end.
                let file = Handle::stdout().ok().filter(|out| out.as_file().metadata().is_ok_and(|it| it.is_file()));
                refuse(file, "the file that standard output goes to", inputs)?;
                Sink::Stdout(io::stdout())
            }
        };
        let is_watched = path.is_none() && io::stdout().is_terminal();
        if is_watched && format == OutputFormat::Parquet {
            return Err(Error::Setting("Parquet is no text; name a file for it with --out".into()));
        } else if is_watched {
            report.hide_progress();
        }
        let name = path.map_or("standard output".into(), |path| path.display().to_string());
        let writer = match content {
            Content::Frames { constituents, model } => {
                let writer = match &folder {
                    Some(folder) => Writer::of_brat(sink, folder),
                    None => Writer::new(sink, format),
                };
                writer.constituents(constituents).roles(model.into_iter().flat_map(Model::roles))
            }
            Content::Events(filter) => Writer::of_events(sink, format, filter)?,
        };
        let writer = writer.many_files(reader.files().nth(1).is_some()).name(name);
        let mut output = Output {
            writer,
            folder,
            report,
            is_file: path.is_some_and(|path| path.is_file() || !path.exists()),
            replaces: path.filter(|path| path.is_file()).map(Path::to_owned),
            is_watched,
            is_empty: true,
        };
        // This tells a table that its rows are awaited.
        output.pass_on()?;
        Ok(output)
    }
}

/// Fails if writing to `output` would destroy one of `inputs`, or the file that standard input comes from.
pub fn refuse_input_as_output(output: &Path, inputs: impl IntoIterator<Item: AsRef<Path>>) -> Result<()> {
    refuse(handle(output), output.display(), inputs)
}

/// Only plain files are opened, since opening a named pipe would wait for its other end.
fn handle(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok()).flatten()
}

fn refuse(output: Option<Handle>, name: impl Display, inputs: impl IntoIterator<Item: AsRef<Path>>) -> Result<()> {
    let Some(target) = output else { return Ok(()) };
    let mut handles = inputs.into_iter().filter_map(|input| handle(input.as_ref())).chain(Handle::stdin().ok());
    if handles.any(|input| input == target) {
        return Err(Error::Setting(format!("{name} is also an input; give the output another name")));
    }
    Ok(())
}

/// Where the sentences of a run go.
pub struct Output<'r> {
    writer: Writer<Sink>,
    folder: Option<OutputFolder>,
    report: &'r Report,
    is_file: bool,
    /// The older file that the output would take the place of.
    replaces: Option<PathBuf>,
    /// Whether a person is waiting for each sentence.
    is_watched: bool,
    is_empty: bool,
}

impl Output<'_> {
    /// Writes a document, or a part of one, and reports its errors. A wrong setting ends the run.
    pub fn write(&mut self, mut document: Document) -> Result<()> {
        if let Some(at) = document.errors.iter().position(|error| matches!(error, Error::Setting(_))) {
            return Err(document.errors.swap_remove(at));
        }
        self.writer.write_document(&mut document)?;
        self.is_empty &= document.sentences.is_empty();
        document.errors.iter().for_each(|error| self.report.add(error));
        if self.is_watched { self.writer.flush() } else { Ok(()) }
    }

    /// Hands what has been written to whoever reads it. Nobody can read a file before it is whole.
    pub fn pass_on(&mut self) -> Result<()> {
        if self.is_file { Ok(()) } else { self.writer.flush() }
    }

    /// Ends the output. A run that gave nothing but errors, or lost a file or the rest of one, replaces nothing.
    pub fn finish(self) -> Result<()> {
        let has_failed = self.is_empty && self.report.has_bad_input();
        self.writer.warning().inspect(|warning| self.report.warn(warning));
        match (self.writer.finish()?, self.replaces) {
            _ if has_failed && !self.report.has_faults() => Err(Error::Data("all of the input was skipped".into())),
            (_, Some(old)) if self.report.has_lost() => {
                Err(Error::Data(format!("{} was left as it was, since some of the input was not read", old.display())))
            }
            _ if has_failed => Ok(()),
            (Sink::File(file), _) => file.commit(),
            (Sink::Stdout(_), _) => self.folder.map_or(Ok(()), OutputFolder::commit),
        }
    }
}

enum Sink {
    Stdout(io::Stdout),
    File(Box<OutputFile>),
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Sink::Stdout(stdout) => stdout.write(bytes),
            Sink::File(file) => file.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Sink::Stdout(stdout) => stdout.flush(),
            Sink::File(file) => file.flush(),
        }
    }
}
