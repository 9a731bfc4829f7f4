//! The `semrole` command.

mod convert;
mod eval;
mod info;
mod input;
mod label;
mod labeler;
mod output;
mod report;
mod svm;
mod train;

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
    /// Find the predicates in text, their senses and their arguments
    Label(label::Args),
    /// Train a model on a corpus with roles
    Train(train::Args),
    /// Score a model, or a file of predictions, against a corpus
    Eval(eval::Args),
    /// Describe a model, or list the built-in models and recipes
    Info(info::Args),
    /// Rewrite text or a corpus in another format, keeping every layer
    Convert(convert::Args),
    /// Train and apply kernel SVMs on SVM-light-TK's files
    Svm(Box<svm::Args>),
}

fn main() -> ExitCode {
    let command = Cli::parse().command;
    let report = Report::default();
    let outcome = match command {
        Command::Label(args) => label::run(&args, &report),
        Command::Train(args) => train::run(&args, &report),
        Command::Eval(args) => eval::run(&args, &report),
        Command::Info(args) => info::run(&args),
        Command::Convert(args) => convert::run(&args, &report),
        Command::Svm(args) => svm::run(&args, &report),
    };
    report.exit_code(outcome)
}
