//! The flags that say how to read, shared by every command that does.

use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PathBufValueParser, PossibleValue, PossibleValuesParser, TypedValueParser};
use semrole::formats::{Encoding, InputFormat, ReadOptions, Reader};
use semrole::{Dictionary, Document, Sentence};

use crate::report::Report;

#[derive(clap::Args)]
#[command(next_help_heading = "Input")]
pub struct InputArgs {
    /// The input's format [default: by the file's extension, or else by its start]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    #[arg(value_parser = format_parser::<InputFormat>(InputFormat::all().map(|format| (format.name(), format.extensions()))))]
    pub from: Option<InputFormat>,

    /// The column or JSON key that holds each record's text [default: text, or else the only one with prose]
    #[arg(long, value_name = "NAME")]
    text_column: Option<String>,

    /// The column or JSON key that names each record [default: id, or else the record's position]
    #[arg(long, value_name = "NAME")]
    id_column: Option<String>,

    /// The input's encoding, such as latin1, gbk or utf-16le
    #[arg(long, value_name = "NAME", default_value = "utf-8")]
    encoding: Encoding,

    /// A file of words, one per line, that stay whole when Chinese text is cut into tokens
    #[arg(long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(Dictionary::read))]
    #[arg(value_hint = clap::ValueHint::FilePath)]
    dictionary: Option<Dictionary>,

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
        let options = ReadOptions::default().format(self.from).encoding(self.encoding).treebank(self.trees.clone());
        let options = options.dictionary(self.dictionary.clone().unwrap_or_default());
        options.text_column(self.text_column.clone()).id_column(self.id_column.clone())
    }
}

/// Reads the files, or standard input if there are none.
pub fn open(files: &[PathBuf], options: &ReadOptions) -> Reader {
    if files.is_empty() { Reader::from_stdin(options) } else { Reader::from_paths(files, options) }
}

/// The documents of `reader`, with a progress bar. Their errors are yet to be reported.
pub fn documents(
    mut reader: Reader,
    task: &'static str,
    report: &Report,
) -> impl Iterator<Item = Document> + Send + use<> {
    // Without a known size the user may be typing, and a spinner would get in the way.
    let bar = reader.total_bytes().map(|total| report.progress(task, Some(total)));
    let report = report.clone();
    std::iter::from_fn(move || {
        let document = reader.next_document();
        reader.take_warnings().iter().for_each(|warning| report.warn(warning));
        if let Some(bar) = &bar {
            if document.is_some() { bar.set_position(reader.bytes_read()) } else { bar.finish_and_clear() }
        }
        document
    })
}

/// All sentences of a corpus. Every bad one is reported, and then the run ends: a model or a score that rested on
/// part of the corpus would mislead.
pub fn all(reader: Reader, report: &Report) -> anyhow::Result<Vec<Sentence>> {
    let mut corpus = Vec::new();
    for document in documents(reader, "reading", report) {
        document.errors.iter().for_each(|error| report.add(error));
        corpus.extend(document.sentences);
    }
    anyhow::ensure!(!report.has_faults(), "mend the corpus, or pass over what is bad with --skip-bad");
    Ok(corpus)
}
