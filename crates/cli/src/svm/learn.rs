//! `semrole svm learn`.

use std::io::{self, Write};

use anyhow::bail;
use semrole_svm::Error;
use semrole_svm::kernel::{Example, Parameters, Problem, Trained};
use semrole_svm::svmlight::{KernelType, ModelFile, Number};

use super::files;
use super::flags::{Args, by_flag};
use super::labels::{Labels, Task};
use super::output::Output;
use super::parts::Parts;
use crate::report::Report;

pub fn run(args: &Args, report: &Report) -> anyhow::Result<()> {
    let (kernel, mut parameters) = (args.kernel()?, args.parameters()?);
    args.threads.start()?;
    let (mut reader, representations) = args.data.open(&args.representations)?;
    let mut output = Output::create(&args.model, &[&args.data.path])?;
    let mut alphas =
        args.alphas.as_ref().map(|path| Output::create(path, &[&args.data.path, &args.model])).transpose()?;

    let (mut records, mut origin) = (reader.read_all()?, Example::default());
    let is_plain = matches!(args.kernel_type, KernelType::Plain(_));
    if is_plain {
        let examples = records.iter_mut().map(|record| &mut record.example).chain([&mut origin]);
        examples.for_each(Example::make_plain);
    }
    let parts = Parts::of(&records, &kernel);
    if let Some(problem) = parts.missing(&kernel) {
        bail!("{}: {problem}", files::name(&args.data.path));
    }
    if let Some(hint) = parts.unused(&kernel).filter(|_| args.verbosity > 0) {
        report.note(hint);
    }
    if kernel.would_gain_by_approximation(records.len()) && args.verbosity > 0 {
        report.note("exact training takes time by the square of the examples; with this many, try --approximate");
    }
    let labels = Labels::new(&records, args.task(), &reader)?;
    if labels.has_one_class() {
        report.note("warning: all examples are in one class, so there is nothing to tell apart");
    }
    let costs = records.iter().map(|record| record.cost).collect();
    let (lines, examples): (Vec<_>, Vec<_>) = records.into_iter().map(|it| (it.line, it.example)).unzip();
    let problem =
        Problem::new(&examples, &kernel).and_then(|it| it.with_costs(costs)).map_err(|error| match error {
            Error::Overflow(index) => reader.error_at(lines[index], error.to_string()).into(),
            error => by_flag(error),
        })?;
    parameters.c = match (args.c(), &labels) {
        (Some(c), _) => c,
        (None, Labels::Ranks(preferences)) => problem.default_ranking_c(preferences, &origin)?,
        (None, _) => problem.default_c(&origin),
    };
    parameters.cache_mb = args.cache_mb(&labels);

    if args.verbosity == 0 {
        report.hide_progress();
    }
    let trained = train(&problem, &labels, &parameters, report).map_err(by_flag)?;
    let classes = if let Labels::Classes(names, _) = labels { names } else { Vec::new() };
    summarise(args, &parameters, &classes, &trained, report);

    if let Some(alphas) = &mut alphas {
        alphas
            .write(|out| write_alphas(out, &trained, examples.len(), matches!(args.task(), Task::Regression { .. })))?;
    }
    let file = ModelFile { model: trained.model, classes, examples: examples.len(), representations, is_plain };
    output.write(|out| file.write(out))?;
    // The process is about to end, and freeing each tree would take a tenth of a small run.
    std::mem::forget((file, problem));
    std::mem::forget(examples);
    // Neither replaces an old file until there is room for both.
    alphas.as_mut().map_or(Ok(()), Output::make_room)?;
    output.commit()?;
    alphas.map_or(Ok(()), Output::commit)
}

fn train(problem: &Problem, labels: &Labels, parameters: &Parameters, report: &Report) -> Result<Trained, Error> {
    let stage = report.stages();
    let progress = |share| stage("training", share);
    match labels {
        Labels::Signs(signs) => problem.train_binary(signs, parameters, progress),
        Labels::Classes(names, classes) => problem.train_one_against_all(classes, names.len(), parameters, progress),
        Labels::Targets(targets, tube) => problem.train_regression(targets, *tube, parameters, progress),
        Labels::Ranks(preferences) => problem.train_ranking(preferences, parameters, progress),
    }
}

fn summarise(args: &Args, parameters: &Parameters, classes: &[String], trained: &Trained, report: &Report) {
    if args.verbosity > 0 && args.c().is_none() {
        report.note(format_args!("C = {}, from the examples' mean norm", Number(parameters.c as f32)));
    }
    for (number, (machine, end)) in trained.model.machines().iter().zip(&trained.reports).enumerate() {
        let class = classes.get(number).map_or(String::new(), |name| format!("{name}: "));
        if args.verbosity > 0 {
            report.note(format_args!(
                "{class}{} support vectors after {} steps",
                machine.weights.len(),
                end.iterations
            ));
        }
        if !end.converged {
            let violation = end.violation;
            report.note(format_args!(
                "warning: {class}stopped at a violation of {violation:.2e}; lower -c, raise -e or scale the features"
            ));
        }
    }
}

/// A line for each example and a column for each machine. In regression SVM-light has two lines for each example:
/// the positive parts in order, then the negative parts backwards.
fn write_alphas(out: &mut dyn Write, trained: &Trained, examples: usize, is_regression: bool) -> io::Result<()> {
    let machines = trained.model.machines();
    let mut table = vec![0.0_f64; examples * machines.len()];
    for (column, machine) in machines.iter().enumerate() {
        for &(index, weight) in &machine.weights {
            table[trained.support_indices[index as usize] * machines.len() + column] = weight;
        }
    }
    if is_regression {
        let negative = table.iter().rev().map(|weight| weight.min(0.0));
        table = table.iter().map(|weight| weight.max(0.0)).chain(negative).collect();
    }
    table.chunks(machines.len()).try_for_each(|weights| {
        let fields: Vec<_> = weights.iter().map(|&weight| Number(weight).to_string()).collect();
        writeln!(out, "{}", fields.join("\t"))
    })
}
