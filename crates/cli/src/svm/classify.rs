//! `semrole svm classify`.

use std::fmt::Write as _;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::bail;
use rayon::prelude::*;
use semrole_svm::kernel::Example;
use semrole_svm::svmlight::ModelFile;

use super::accuracy::{Tally, winner};
use super::files::{self, Data, Source};
use super::output::Output;
use super::{Threads, rounded, wrong_call};
use crate::report::Report;

/// Write a model's decision value for each example
#[derive(clap::Parser)]
#[command(args_override_self = true)]
pub struct Args {
    #[command(flatten)]
    data: Data,
    #[command(flatten)]
    source: Source,
    /// The file to write, or - for standard output
    #[arg(default_value = "svm_predictions")]
    predictions: PathBuf,
    /// 1 for the decision value, 0 for `|value|:winner -|value|:loser`
    #[arg(short = 'f', default_value_t = 1, value_parser = clap::value_parser!(u8).range(0..=1))]
    format: u8,
    /// 0 to leave out the accuracy
    #[arg(short = 'v', value_name = "LEVEL", default_value_t = 2)]
    verbosity: u8,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: &Args, report: &Report) -> anyhow::Result<()> {
    if files::is_standard(&args.data.path) && files::is_standard(&args.source.model) {
        return Err(wrong_call("the examples and the model cannot both come from standard input; name a file"));
    }
    args.threads.start()?;
    let mut output = Output::create(&args.predictions, &[&args.data.path, &args.source.model])?;
    let ModelFile { model, classes, representations, is_plain, .. } = args.source.read()?;
    let (mut reader, _) = args.data.open(&representations)?;
    let predictor = model.compile();
    let kernel = model.kernel();
    let can_be_scored = |example: &Example| {
        kernel.uses_trees() && !example.trees.is_empty() || kernel.uses_vectors() && !example.vectors.is_empty()
    };

    let (mut tally, mut any_scored) = (Tally::default(), false);
    while let mut records = reader.read_batch()?
        && !records.is_empty()
    {
        any_scored |= records.iter().any(|record| can_be_scored(&record.example));
        if is_plain {
            records.iter_mut().for_each(|record| record.example.make_plain());
        }
        let scores = predictor.scores_of_all(&records.iter().map(|record| &record.example).collect::<Vec<_>>());
        let scores: Vec<_> = scores.chunks(model.machines().len()).collect();
        if let Some(at) = scores.iter().position(|scores| !scores.iter().all(|score| score.is_finite())) {
            let problem = "the kernel's value is too large; train with -N 3, a lower -L or a lower -d";
            bail!(reader.error_at(records[at].line, problem));
        }
        let lines: String = scores.par_iter().map(|scores| line(scores, &classes, args.format)).collect();
        output.write(|out| out.write_all(lines.as_bytes()))?;
        records.iter().zip(&scores).for_each(|(record, scores)| tally.add(&record.label, scores, &classes));
    }
    if tally.total > 0 && !any_scored {
        let part = if kernel.uses_trees() { "tree" } else { "vector" };
        bail!(
            "{}: no example has a {part}, which the model needs; is this the right file?",
            files::name(&args.data.path)
        );
    }
    // The process is about to end, and freeing each tree would take a tenth of a small run.
    std::mem::forget((model, predictor));

    let is_standard = output.is_standard();
    output.commit()?;
    match tally.summary(classes.is_empty()).filter(|_| args.verbosity > 0) {
        Some(summary) if is_standard => report.note(summary),
        // Scripts read these lines from standard output.
        Some(summary) => writeln!(io::stdout(), "{summary}")?,
        None => {}
    }
    Ok(())
}

fn line(scores: &[f64], classes: &[String], format: u8) -> String {
    if !classes.is_empty() {
        let mut line = String::with_capacity(32 * classes.len());
        line += &classes[winner(scores)];
        classes.iter().zip(scores).for_each(|(class, &score)| _ = write!(line, "\t{class}:{}", rounded(score)));
        line + "\n"
    } else if format == 0 {
        let (size, (winner, loser)) = (scores[0].abs(), if scores[0] > 0.0 { ("+1", "-1") } else { ("-1", "+1") });
        format!("{}:{winner} {}:{loser}\n", rounded(size), rounded(-size))
    } else {
        format!("{}\n", rounded(scores[0]))
    }
}
