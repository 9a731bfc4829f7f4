//! `semrole label`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use semrole::formats::Reader;
use semrole::{Result, Sentence};

use crate::input::{self, InputArgs};
use crate::labeler::LabelerArgs;
use crate::output::OutputArgs;
use crate::report::Report;

#[derive(clap::Args)]
pub struct Args {
    /// Files or folders, plain or packed as .gz or .xz [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Label this text instead
    #[arg(long, conflicts_with = "files", allow_hyphen_values = true)]
    text: Option<String>,

    #[command(flatten)]
    labeler: LabelerArgs,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    output: OutputArgs,

    /// Add each sentence's phrases to JSON output
    #[arg(long)]
    constituents: bool,
}

pub fn run(args: &Args, report: &Report) -> anyhow::Result<()> {
    let labeler = args.labeler.load()?;
    let options = args.input.options().language(labeler.language()).given(args.labeler.given());
    let reader = match &args.text {
        Some(text) => Reader::from_text(text, &options),
        None => input::open(&args.files, &options),
    };
    let mut output =
        args.output.open(reader.files().chain(args.labeler.model.as_deref()), args.constituents, report)?;
    let mut write =
        |labelled: Result<Sentence>| report.skip_bad_data(labelled)?.map_or(Ok(()), |one| output.write(&one));

    let sentences = input::sentences(reader, "labelling", report);
    if args.text.is_none() && args.files.is_empty() && io::stdin().is_terminal() {
        // Someone who types wants each answer before the next sentence.
        sentences.flat_map(|sentence| labeler.label_sentences([sentence])).try_for_each(&mut write)?;
    } else {
        labeler.label_sentences(sentences).try_for_each(&mut write)?;
    }
    Ok(output.finish()?)
}
