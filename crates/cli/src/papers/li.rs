//! `semrole li-tables`.

mod bench;
mod experiment;
mod raw;
mod report;

use std::io::{self, Write};
use std::path::PathBuf;

use semrole::Sentence;

use crate::input;
use crate::report::{Report, printable};
use crate::select::SharedArgs;
use experiment::Experiment;

#[derive(clap::Args)]
pub struct Args {
    /// Sentences with roles to train on: files or folders
    #[arg(required = true)]
    corpus: Vec<PathBuf>,

    /// Sentences with roles to test on
    #[arg(long, value_name = "CORPUS", required_unless_present = "hold_out", conflicts_with = "hold_out")]
    test: Vec<PathBuf>,

    /// Test on the corpus's documents whose names begin like this, and train on the rest
    #[arg(long, value_name = "PREFIX")]
    hold_out: Vec<String>,

    /// The sentences of --test, or with --hold-out those of the corpus, with automatic trees [default: the parser's]
    #[arg(long, value_name = "CORPUS", num_args = 1..)]
    automatic: Vec<PathBuf>,

    /// Have the parser start from the test sentences' text instead of their tokens
    #[arg(long, conflicts_with = "automatic")]
    raw: bool,

    /// The roles that count as arguments [default: the six commonest]
    #[arg(long, value_name = "ROLES", value_delimiter = ',')]
    roles: Vec<String>,

    /// Take only the predicates whose gold tag is a verb's
    #[arg(long)]
    verbs: bool,

    /// Train on every Nth sentence alone
    #[arg(long, value_name = "N", default_value = "1")]
    every: std::num::NonZero<usize>,

    /// Leave out table 7, which takes most of the time
    #[arg(long)]
    brief: bool,

    #[command(flatten)]
    shared: SharedArgs,
}

pub fn run(args: &Args, report: &Report) -> anyhow::Result<()> {
    let read = |paths: &[PathBuf]| input::all(args.shared.open(paths), report);
    let is_held_out = |sentence: &Sentence| {
        let document = sentence.document.to_string();
        args.hold_out.iter().any(|prefix| document.starts_with(prefix))
    };
    let (mut test, train): (Vec<_>, Vec<_>) = read(&args.corpus)?.into_iter().partition(is_held_out);
    test.extend(read(&args.test)?);
    let mut automatic = read(&args.automatic)?;
    if let Some(prefix) = args.hold_out.first() {
        anyhow::ensure!(!test.is_empty(), "no document's name begins with `{prefix}`");
        automatic.retain(is_held_out);
        anyhow::ensure!(automatic.is_empty() == args.automatic.is_empty(), "--automatic has no held-out document");
    }

    let train: Vec<_> = train.into_iter().step_by(args.every.get()).collect();
    let trainer = args.shared.trainer(&train, report)?;
    let tables = Experiment { args, steps: trainer.steps(train)? }.tables(test, automatic)?;
    Ok(io::stdout().write_all(printable(&tables).as_bytes())?)
}
