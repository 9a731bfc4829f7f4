//! The `semrole` command.

mod convert;
mod input;
mod output;
mod report;
mod svm;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::report::Report;

/// Finds who did what to whom in text.
#[derive(Parser)]
#[command(name = "semrole", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Rewrite text or a corpus in another format, keeping every layer
    Convert(convert::Args),
    /// Train and apply kernel SVMs on SVM-light-TK's files
    Svm(Box<svm::Args>),
}

fn main() -> ExitCode {
    let command = Cli::parse().command;
    let report = Report::default();
    let outcome = match command {
        Command::Convert(args) => convert::run(&args, &report),
        Command::Svm(args) => svm::run(&args, &report),
    };
    report.exit_code(outcome)
}
