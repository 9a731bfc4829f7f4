//! `semrole label`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use semrole::formats::{InputFormat, OutputFormat, Reader};

use crate::input::{self, InputArgs};
use crate::labeler::LabelerArgs;
use crate::output::OutputArgs;
use crate::report::Report;

#[derive(clap::Args)]
pub struct Args {
    /// Texts, tables, pages or corpora: files or folders, plain or packed as .gz or .xz [default: standard input]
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
    let format = args.output.format()?;
    let mut labeler = args.labeler.load()?;
    if format == OutputFormat::AllenNlp {
        labeler = labeler.verbs_only(true);
    }
    let options = args.input.options().language(labeler.language()).given(args.labeler.given());
    let mut options = options.line_documents(format == OutputFormat::Documents);
    if args.text.is_none() && args.files.is_empty() && io::stdin().is_terminal() {
        // Someone who types ends a sentence with the line.
        options = options.fallback(InputFormat::Lines);
    }
    let reader = match &args.text {
        Some(text) => Reader::from_text(text, &options),
        None => input::open(&args.files, &options),
    };
    let mut output = args.output.open(&reader, args.labeler.model.as_deref(), args.constituents, report)?;
    for batch in labeler.label_arriving(input::documents(reader, "labelling", report)) {
        batch.into_iter().try_for_each(|document| output.write(document))?;
        output.pass_on()?;
    }
    Ok(output.finish()?)
}
