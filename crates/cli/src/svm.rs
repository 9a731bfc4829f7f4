//! `semrole svm`, which also runs as `svm_learn` and `svm_classify`.

mod accuracy;
pub mod classify;
mod files;
mod flags;
mod fragments;
mod labels;
pub mod learn;
mod output;
mod parts;

use std::ffi::OsString;
use std::fmt::Display;

use semrole_svm::svmlight::Number;

use crate::report::Report;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,

    // Keeps the global flag, which `svm` refuses, out of its help.
    #[arg(long, global = true, hide = true)]
    skip_bad: bool,
}

#[derive(clap::Subcommand)]
enum Command {
    Learn(Box<flags::Args>),
    Classify(classify::Args),
    Fragments(fragments::Args),
}

pub fn run(args: &Args, report: &Report) -> anyhow::Result<()> {
    match &args.command {
        Command::Learn(args) => learn::run(args, report),
        Command::Classify(args) => classify::run(args, report),
        Command::Fragments(args) => fragments::run(args, report),
    }
}

/// Runs one subcommand as the whole program.
pub fn run_alone<A: clap::Parser>(
    name: &'static str,
    args: impl IntoIterator<Item = OsString>,
    run: fn(&A, &Report) -> anyhow::Result<()>,
) -> u8 {
    let matches = A::command().name(name).get_matches_from(args);
    let args = A::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let report = Report::default();
    report.exit_code(run(&args, &report))
}

/// An error that ends the run with the exit code of a wrong call.
fn wrong_call(problem: impl Display) -> anyhow::Error {
    semrole::Error::Setting(problem.to_string()).into()
}

/// Eight significant digits, as SVM-light writes.
fn rounded(value: f64) -> Number<f64> {
    // Powers of ten up to 10²² are exact, so dividing by one gives the number that the eight digits would read as.
    let places = 7.0 - value.abs().log10().floor();
    if (0.0..=22.0).contains(&places) {
        let scale = (0..places as u8).fold(1.0, |scale, _| scale * 10.0);
        return Number((value * scale).round() / scale);
    }
    Number(format!("{value:.7e}").parse().unwrap_or(value))
}

#[derive(clap::Args)]
struct Threads {
    /// The number of threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    /// Starts the pool with this thread in it, which saves a hand-over for each parallel step.
    fn start(&self) -> anyhow::Result<()> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from));
        Ok(pool.use_current_thread().build_global()?)
    }
}
