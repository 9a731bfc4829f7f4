//! `semrole svm classify`.

use std::fmt::Write as _;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::bail;
use rayon::prelude::*;
use semrole_svm::kernel::Example;
use semrole_svm::svmlight::{ModelFile, Number, to_bytes};

use super::files::{self, Output};
use super::{Threads, labels};
use crate::report::Report;

/// Write a model's decision value for each example
#[derive(clap::Parser)]
#[command(args_override_self = true)]
pub struct Args {
    /// The examples, or - for standard input
    data: PathBuf,
    /// A model from `svm learn` or from SVM-light-TK 1.5
    model: PathBuf,
    /// The file to write, or - for standard output
    #[arg(default_value = "svm_predictions")]
    predictions: PathBuf,
    /// 1 for the decision value, 0 for `|value|:winner -|value|:loser`
    #[arg(short = 'f', default_value_t = 1, value_parser = clap::value_parser!(u8).range(0..=1))]
    format: u8,
    /// 0 or 1 to leave out the accuracy
    #[arg(short = 'v', value_name = "LEVEL", default_value_t = 2)]
    verbosity: u8,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: &Args, report: &Report) -> anyhow::Result<()> {
    args.threads.start()?;
    let mut reader = files::open(&args.data)?;
    let mut output = Output::create(&args.predictions, &[&args.data, &args.model])?;
    let ModelFile { model, classes, .. } = ModelFile::read(&mut files::open(&args.model)?)?;
    let predictor = model.compile();
    let kernel = model.kernel();
    let can_be_scored = |example: &Example| {
        kernel.uses_trees() && !example.trees.is_empty() || kernel.uses_vectors() && !example.vectors.is_empty()
    };

    let (mut tally, mut any_scored) = (Tally::default(), false);
    while let records = reader.read_batch()?
        && !records.is_empty()
    {
        let scores: Vec<_> = records.par_iter().map(|record| predictor.scores(&record.example)).collect();
        if let Some(at) = scores.iter().position(|scores| !scores.iter().all(|score| score.is_finite())) {
            let problem = "the kernel's value is too large; train with -N 3, a lower -L or a lower -d";
            bail!(reader.error_at(records[at].line, problem));
        }
        let lines: String = scores.par_iter().map(|scores| line(scores, &classes, args.format)).collect();
        output.write(|out| out.write_all(&to_bytes(&lines)))?;
        records.iter().zip(&scores).for_each(|(record, scores)| tally.add(&record.label, scores, &classes));
        any_scored |= records.iter().any(|record| can_be_scored(&record.example));
    }
    if tally.total > 0 && !any_scored {
        let part = if kernel.uses_trees() { "tree" } else { "vector" };
        bail!("{}: no example has a {part}, which the model needs; is this the right file?", files::name(&args.data));
    }
    // The process is about to end, and freeing each tree would take a tenth of a small run.
    std::mem::forget((model, predictor));

    let is_standard = output.is_standard();
    output.commit()?;
    match tally.summary(classes.is_empty()).filter(|_| args.verbosity >= 2) {
        Some(summary) if is_standard => report.note(summary),
        // Scripts read these lines from standard output.
        Some(summary) => writeln!(io::stdout(), "{summary}")?,
        None => {}
    }
    Ok(())
}

/// The first of the classes with the highest score.
fn winner(scores: &[f64]) -> usize {
    (0..scores.len()).rev().max_by(|&a, &b| scores[a].total_cmp(&scores[b])).unwrap_or(0)
}

/// Eight significant digits, as SVM-light writes.
fn rounded(score: f64) -> Number<f64> {
    Number(format!("{score:.7e}").parse().unwrap_or(score))
}

fn line(scores: &[f64], classes: &[String], format: u8) -> String {
    if !classes.is_empty() {
        let mut line = classes[winner(scores)].clone();
        classes.iter().zip(scores).for_each(|(class, &score)| _ = write!(line, "\t{class}:{}", rounded(score)));
        line + "\n"
    } else if format == 0 {
        let (size, (winner, loser)) = (scores[0].abs(), if scores[0] > 0.0 { ("+1", "-1") } else { ("-1", "+1") });
        format!("{}:{winner} {}:{loser}\n", rounded(size), rounded(-size))
    } else {
        format!("{}\n", rounded(scores[0]))
    }
}

#[derive(Default)]
struct Tally {
    total: usize,
    /// The examples whose label is ±1 or, with named classes, one of the names.
    labelled: usize,
    correct: usize,
    positive: usize,
    predicted_positive: usize,
    true_positive: usize,
}

impl Tally {
    fn add(&mut self, label: &str, scores: &[f64], classes: &[String]) {
        self.total += 1;
        if !classes.is_empty() {
            self.labelled += usize::from(classes.iter().any(|class| class == label));
            self.correct += usize::from(classes[winner(scores)] == label);
        } else if let Some(target) = labels::number(label).filter(|target| target.abs() == 1.0) {
            let (is_positive, is_predicted) = (target > 0.0, scores[0] > 0.0);
            self.labelled += 1;
            self.correct += usize::from(is_positive == is_predicted);
            self.positive += usize::from(is_positive);
            self.predicted_positive += usize::from(is_predicted);
            self.true_positive += usize::from(is_positive && is_predicted);
        }
    }

    /// SVM-light-TK's lines, if the examples have labels to compare with.
    fn summary(&self, is_binary: bool) -> Option<String> {
        let Self { total, labelled, correct, positive, predicted_positive, true_positive } = *self;
        if labelled == 0 || is_binary && labelled < total {
            return None;
        }
        let percent = |part: usize, whole: usize| format!("{:.2}%", 100.0 * part as f64 / whole.max(1) as f64);
        let (accuracy, wrong) = (percent(correct, total), total - correct);
        let mut text =
            format!("Accuracy on test set: {accuracy} ({correct} correct, {wrong} incorrect, {total} total)");
        if is_binary {
            let (precision, recall) = (percent(true_positive, predicted_positive), percent(true_positive, positive));
            let f1 = percent(2 * true_positive, positive + predicted_positive);
            _ = write!(text, "\nPrecision/recall on test set: {precision}/{recall}\nF1-measure on test set: {f1}");
        }
        Some(text)
    }
}
