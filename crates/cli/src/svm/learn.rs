//! `semrole svm learn`.

use std::io::{self, Write};

use anyhow::bail;
use semrole_svm::kernel::{Combination, Error, Example, Kernel, Parameters, Problem, SparseVector, Trained};
use semrole_svm::svmlight::{ModelFile, Number, Record};

use super::files::{self, Output};
use super::flags::{Args, by_flag};
use super::labels::Labels;
use crate::report::Report;

const PROGRESS_STEPS: u64 = 1000;

pub fn run(args: &Args, report: &Report) -> anyhow::Result<()> {
    let (kernel, mut parameters) = (args.kernel()?, args.parameters()?);
    args.threads.start()?;
    let mut reader = files::open(&args.data)?;
    let mut output = Output::create(&args.model, &[&args.data])?;
    let alphas = args.alphas.as_ref().map(|path| Output::create(path, &[&args.data, &args.model])).transpose()?;

    let records = reader.read_all()?;
    if let Some(problem) = missing_part(&kernel, &records) {
        bail!("{}: {problem}", files::name(&args.data));
    }
    let labels = Labels::new(&records, args.regression(), &reader)?;
    if labels.has_one_class() {
        report.note("warning: all examples are in one class, so there is nothing to tell apart");
    }
    let (lines, mut examples): (Vec<_>, Vec<_>) = records.into_iter().map(|it| (it.line, it.example)).unzip();
    let mut origin = Example::default();
    if args.plain.is_some() {
        examples.iter_mut().chain([&mut origin]).for_each(|example| example.vectors.resize(1, SparseVector::default()));
    }
    let problem = Problem::new(&examples, &kernel).map_err(|error| match error {
        Error::Overflow(index) => reader.error_at(lines[index], error.to_string()).into(),
        error => by_flag(error),
    })?;
    parameters.c = args.c().unwrap_or_else(|| problem.default_c(&origin));

    if args.verbosity == 0 {
        report.hide_progress();
    }
    let trained = train(&problem, &labels, &parameters, report).map_err(by_flag)?;
    let classes = if let Labels::Classes(names, _) = labels { names } else { Vec::new() };
    summarise(args, &parameters, &classes, &trained, report);

    if let Some(mut alphas) = alphas {
        alphas.write(|out| write_alphas(out, &trained, examples.len(), args.regression().is_some()))?;
        alphas.commit()?;
    }
    let file = ModelFile { model: trained.model, classes, examples: examples.len() };
    output.write(|out| file.write(out))?;
    // The process is about to end, and freeing each tree would take a tenth of a small run.
    std::mem::forget((file, problem));
    std::mem::forget(examples);
    output.commit()
}

/// Why the kernel would be constant, if the data lack what it compares.
fn missing_part(kernel: &Kernel, records: &[Record]) -> Option<&'static str> {
    let has_trees = records.iter().any(|record| record.example.trees.iter().any(Option::is_some));
    let has_vectors = records.iter().any(|record| record.example.vectors.iter().any(|it| !it.entries().is_empty()));
    match kernel.combination {
        _ if records.is_empty() => Some("there are no examples"),
        _ if !has_trees && !has_vectors => Some("no example has a tree or a feature; put them after the label"),
        Combination::Trees | Combination::Product if !has_trees => Some("no example has a tree; use -C V or -t 0 to 3"),
        Combination::Vectors if !has_vectors => Some("no example has a feature; for trees, use -t 5 -C T"),
        Combination::Product if records.iter().all(|record| record.example.vectors.is_empty()) => {
            Some("no example has a vector, so the product is 0; use -C T")
        }
        _ => None,
    }
}

fn train(problem: &Problem, labels: &Labels, parameters: &Parameters, report: &Report) -> Result<Trained, Error> {
    let bar = report.progress("training", Some(PROGRESS_STEPS));
    let progress = |share| bar.set_position((share * PROGRESS_STEPS as f64) as u64);
    match labels {
        Labels::Signs(signs) => problem.train_binary(signs, parameters, progress),
        Labels::Classes(names, classes) => problem.train_one_against_all(classes, names.len(), parameters, progress),
        Labels::Targets(targets, tube) => problem.train_regression(targets, *tube, parameters, progress),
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
