//! The flags that say how to read, shared by every command that does.

use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use semrole::Sentence;
use semrole::formats::{Encoding, InputFormat, ReadOptions, Reader};

use crate::report::Report;

#[derive(clap::Args)]
#[command(next_help_heading = "Input")]
pub struct InputArgs {
    /// The input's format [default: by the file's extension, or else by its start]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    #[arg(value_parser = format_parser::<InputFormat>(InputFormat::all().map(|format| (format.name(), format.extensions()))))]
    pub from: Option<InputFormat>,

    /// The input's encoding, such as latin1, gbk or utf-16le
    #[arg(long, value_name = "NAME", default_value = "utf-8")]
    encoding: Encoding,

    /// The folder with the tree files that PropBank pointers name [default: that of the pointers]
    #[arg(long, value_name = "FOLDER")]
    trees: Option<PathBuf>,
}

/// Takes a format's name, and without listing them, its extensions.
pub fn format_parser<F: FromStr<Err = semrole::Error> + Clone + Send + Sync + 'static>(
    formats: impl Iterator<Item = (&'static str, &'static [&'static str])>,
) -> impl TypedValueParser<Value = F> {
    let values = formats.map(|(name, extensions)| PossibleValue::new(name).aliases(extensions));
    PossibleValuesParser::new(values).try_map(|name| name.parse::<F>())
}

impl InputArgs {
    pub fn options(&self) -> ReadOptions {
        ReadOptions::default().format(self.from).encoding(self.encoding).treebank(self.trees.clone())
    }
}

/// Reads the files, or standard input if there are none.
pub fn open(files: &[PathBuf], options: &ReadOptions) -> Reader {
    if files.is_empty() { Reader::from_stdin(options) } else { Reader::from_paths(files, options) }
}

/// The good sentences of `reader`, with a progress bar. Bad ones are reported and passed over.
pub fn sentences(
    mut reader: Reader,
    task: &'static str,
    report: &Report,
) -> impl Iterator<Item = Sentence> + Send + use<> {
    // Without a known size the user may be typing, and a spinner would get in the way.
    let bar = reader.total_bytes().map(|total| report.progress(task, Some(total)));
    let report = report.clone();
    std::iter::from_fn(move || {
        let item = reader.next();
        if let Some(bar) = &bar {
            if item.is_some() { bar.set_position(reader.bytes_read()) } else { bar.finish_and_clear() }
        }
        item
    })
    .filter_map(move |item| item.map_err(|error| report.refused(error)).ok())
}

/// All sentences of a corpus. Every bad one is reported, and then the run ends: a model or a score that rested on
/// part of the corpus would mislead.
pub fn all(reader: Reader, report: &Report) -> anyhow::Result<Vec<Sentence>> {
    let corpus = sentences(reader, "reading", report).collect();
    anyhow::ensure!(!report.has_faults(), "mend the corpus, or pass over what is bad with --skip-bad");
    Ok(corpus)
}
