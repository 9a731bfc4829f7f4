//! `semrole label`.

mod scripts;
mod stages;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use semrole::formats::{InputFormat, Reader};

use crate::input::{self, InputArgs};
use crate::labeler::LabelerArgs;
use crate::output::OutputArgs;
use crate::report::Report;
use scripts::ScriptCheck;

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
    let mut options = args.input.options().language(labeler.language()).given(args.labeler.given());
    if args.text.is_none() && args.files.is_empty() && io::stdin().is_terminal() {
        // Someone who types ends a sentence with the line.
        options = options.fallback(InputFormat::Lines);
    }
    let reader = match &args.text {
        Some(text) => Reader::from_text(text, &options),
        None => input::open(&args.files, &options),
    };
    let mut output =
        args.output.open(reader.files().chain(args.labeler.model.as_deref()), args.constituents, report)?;

    let mut scripts = ScriptCheck::default();
    for batch in stages::labelled(labeler.clone(), input::sentences(reader, "labelling", report)) {
        for outcome in batch {
            let Some(sentence) = report.skip_bad_data(outcome)? else { continue };
            scripts.add(&labeler, &sentence, report);
            output.write(&sentence)?;
        }
        output.pass_on()?;
    }
    scripts.finish(report);
    Ok(output.finish()?)
}
