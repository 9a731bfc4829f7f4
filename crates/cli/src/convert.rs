//! `semrole convert`.

use std::path::PathBuf;

use semrole::formats::{HeldOut, OutputFormat, Reader};

use crate::input::{self, InputArgs};
use crate::output::{Content, OutputArgs};
use crate::report::Report;

#[derive(clap::Args)]
pub struct Args {
    /// Files or folders, plain or compressed as .gz or .xz [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Drop sentences that equal one of this corpus or share 7 words in a row with one; may be repeated
    #[arg(long, value_name = "CORPUS")]
    exclude: Vec<PathBuf>,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: &Args, report: &Report) -> anyhow::Result<()> {
    let options = args.input.options().line_documents(args.output.format()? == OutputFormat::Documents);
    let reader = input::open(&args.files, &options);
    // `--from` describes the main input; a corpus to exclude goes by its own extension first.
    let excluded =
        Reader::from_paths(&args.exclude, &options.format(None).fallback(args.input.from.unwrap_or_default()));
    let mut output =
        args.output.open(&reader, excluded.files(), Content::Frames { constituents: true, model: None }, report)?;

    let mut held_out = HeldOut::default();
    for sentence in excluded {
        // Going on after an error here would let test sentences through.
        held_out.insert(&sentence?);
    }
    anyhow::ensure!(args.exclude.is_empty() || !held_out.is_empty(), "--exclude names no sentence with words");
    let (mut read, mut dropped) = (0, 0);
    for mut document in input::documents(reader, "converting", report) {
        let before = document.sentences.len();
        document.sentences.retain(|sentence| args.exclude.is_empty() || !held_out.matches(sentence));
        (read, dropped) = (read + before, dropped + before - document.sentences.len());
        output.write(document)?;
    }
    output.finish()?;
    if read == 0 && !args.files.is_empty() && !report.has_bad_input() {
        report.note("the input has no sentences");
    } else if !args.exclude.is_empty() {
        report.note(format_args!("dropped {dropped} of {read} sentences that overlap the excluded data"));
    }
    Ok(())
}
