//! The commands, for the binaries and the Python package to start. Each takes its arguments with the program's name
//! first and gives its exit code.

mod adapt;
mod completions;
mod convert;
mod eval;
mod events;
mod export;
mod info;
mod input;
mod label;
mod labeler;
mod lookup;
mod output;
mod papers;
mod report;
mod select;
mod svm;
mod train;
mod verbs;

use std::ffi::OsString;

use clap::{CommandFactory, Parser, Subcommand};

use crate::report::Report;

/// Finds who did what to whom in text.
#[derive(Parser)]
#[command(name = "semrole", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// Skip and count bad lines and sentences of the input, and do not fail for them
    #[arg(long, global = true)]
    skip_bad: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Find the predicates in text, their senses and their arguments
    Label(label::Args),
    /// List who did what to whom, from text or from labelled output
    Events(events::Args),
    /// Train a model on a corpus with roles
    Train(train::Args),
    /// Teach a model corrected frames, new words or new senses, and leave the rest as it is
    Adapt(adapt::Args),
    /// Score a model, or a file of predictions, against a corpus
    Eval(eval::Args),
    /// Rank the pairs of features on a corpus, and save the best as a recipe
    SelectFeatures(select::Args),
    /// Repeat the experiments of Li et al. (2010) on a corpus
    LiTables(papers::li::Args),
    /// Describe a model, or list the built-in models and recipes
    Info(info::Args),
    /// Write a model's parser as a folder, from which its network can be trained further
    Export(export::Args),
    /// List the rolesets and frames that a word can have, with their roles
    Lookup(lookup::Args),
    /// Rewrite text or a corpus in another format, keeping every layer
    Convert(convert::Args),
    /// Train and apply kernel SVMs on SVM-light-TK's files
    Svm(Box<svm::Args>),
    /// List the verbs that take their arguments most like a given one
    Verbs(verbs::Args),
    /// Make figure 5 and tables 2 and 3 of Moschitti (2004)
    MoschittiTables(Box<papers::moschitti::Args>),
    /// Train a labeler on 90% of a FrameNet release, and score it on the rest
    FramenetTables(papers::framenet::Args),
    /// Print a script that completes this command in a shell
    Completions(completions::Args),
}

/// Runs `svm_learn`.
pub fn svm_learn(args: impl IntoIterator<Item = OsString>) -> u8 {
    svm::run_alone("svm_learn", args, svm::learn::run)
}

/// Runs `svm_classify`.
pub fn svm_classify(args: impl IntoIterator<Item = OsString>) -> u8 {
    svm::run_alone("svm_classify", args, svm::classify::run)
}

/// Runs `semrole`.
pub fn semrole(args: impl IntoIterator<Item = OsString>) -> u8 {
    let Cli { command, skip_bad } = Cli::parse_from(args);
    let report = Report::new(skip_bad);
    let outcome = match command {
        Command::Label(args) => label::run(&args, &report),
        Command::Events(args) => events::run(&args, &report),
        Command::Train(args) => train::run(&args, &report),
        Command::Adapt(args) => adapt::run(&args, &report),
        Command::Eval(args) => eval::run(&args, &report),
        Command::SelectFeatures(args) => select::run(&args, &report),
        Command::LiTables(args) => papers::li::run(&args, &report),
        Command::Completions(args) => completions::run(&args, Cli::command()),
        Command::Export(args) => export::run(&args),
        Command::Info(args) => info::run(&args),
        Command::Lookup(args) => lookup::run(&args, &report),
        Command::Convert(args) => convert::run(&args, &report),
        // Predictions must line up with the data's lines.
        Command::Svm(_) if skip_bad => Err(semrole::Error::Setting("`svm` cannot skip lines; mend them".into()).into()),
        Command::Svm(args) => svm::run(&args, &report),
        Command::Verbs(args) => verbs::run(&args, &report),
        Command::MoschittiTables(args) => papers::moschitti::run(&args, &report),
        Command::FramenetTables(args) => papers::framenet::run(&args, &report),
    };
    report.exit_code(outcome)
}
