//! `semrole svm fragments`.

use anyhow::bail;
use rayon::prelude::*;
use semrole_svm::kernel::{Machine, Model, TreeKind};
use semrole_svm::svmlight::ModelFile;

use super::files::{self, Source};
use super::output::Output;
use super::{Threads, rounded, wrong_call};
use crate::report::{Report, printable};

/// List the tree fragments that weigh most for each class: class, weight, tree number and fragment
#[derive(clap::Args)]
#[command(mut_arg("model", |arg| arg.help("A model from `svm learn`, `train` with a kernel recipe, or SVM-light-TK")))]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// How many fragments to list for each class
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    top: u32,
    /// List only this class; a binary model has +1 and -1
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    class: Option<String>,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: &Args, _: &Report) -> anyhow::Result<()> {
    args.threads.start()?;
    let (mut model, mut classes) = read(&args.source)?;
    if classes.is_empty() {
        (model, classes) = (with_opposite(&model)?, vec!["+1".into(), "-1".into()]);
    }
    if let Some(name) = args.class.as_ref().filter(|name| !classes.contains(name)) {
        return Err(wrong_call(format!("the model has no class {name}; choose one of {}", classes.join(" "))));
    }
    let chosen = classes.par_iter().enumerate().filter(|(_, name)| args.class.as_ref().is_none_or(|it| it == *name));
    let lines = chosen.flat_map_iter(|(machine, name)| {
        let fragments = model.fragments(machine, args.top as usize).into_iter();
        fragments.map(move |it| format!("{name}\t{}\t{}\t{}\n", rounded(it.weight), it.position + 1, it.tree))
    });
    let text: String = lines.collect();
    Output::standard().write(|out| out.write_all(printable(&text).as_bytes()))
}

/// The machines and the names of their classes.
fn read(source: &Source) -> anyhow::Result<(Model, Vec<String>)> {
    let path = &source.model;
    let (model, classes, remedy) = if semrole::Model::is_at(path) {
        let labeler = semrole::Model::load(path)?;
        (labeler.kernel_svms(), labeler.roles().map(str::to_owned).collect(), "a recipe such as moschitti-paf")
    } else {
        let ModelFile { model, classes, .. } = source.read()?;
        (Some(model), classes, "-t 5")
    };
    match model.filter(|model| model.kernel().uses_trees()) {
        Some(model) if matches!(model.kernel().trees.kind, TreeKind::Subsequence | TreeKind::Sigma) => {
            bail!("{}: listing the fragments of -F 6 and -D is not supported", files::name(path))
        }
        Some(model) => Ok((model, classes)),
        None => bail!("{}: the model has no tree kernel; train it with {remedy}", files::name(path)),
    }
}

/// A binary model with a second machine for its negative class.
fn with_opposite(model: &Model) -> anyhow::Result<Model> {
    let machine = model.machines()[0].clone();
    let weights = machine.weights.iter().map(|&(index, weight)| (index, -weight)).collect();
    let opposite = Machine { weights, threshold: -machine.threshold };
    Ok(Model::new(*model.kernel(), model.support().to_vec(), vec![machine, opposite])?)
}
