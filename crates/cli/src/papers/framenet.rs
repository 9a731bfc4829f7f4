//! `semrole framenet-tables`.

use std::io::{self, Write};
use std::path::PathBuf;

use semrole::evaluation::Scorer;
use semrole::{Given, Labeler, Recipe};

use super::checkpoints::Checkpoints;
use super::run::Run;
use crate::report::Report;

#[derive(clap::Args)]
pub struct Args {
    /// The folder of a FrameNet release
    release: PathBuf,

    /// A built-in recipe or a TOML file
    #[arg(long, value_name = "NAME|PATH", default_value = "framenet")]
    recipe: PathBuf,

    #[command(flatten)]
    run: Run,
}

pub fn run(args: &Args, report: &Report) -> anyhow::Result<()> {
    let recipe = Recipe::load(&args.recipe)?;
    let (corpus, trainer) = args.run.read(&args.release, report)?;
    let checkpoints = Checkpoints::open(&args.run.out)?;
    let [train, dev, test] = args.run.split(corpus, 3, 7);
    let trained_on = train.len();
    let model = trainer.recipe(recipe).train(train, dev.clone())?;
    checkpoints.write("framenet.semrole", &model.to_bytes())?;
    report.note(format_args!("wrote {}", checkpoints.path("framenet.semrole").display()));

    let given = Given { predicates: true, ..Given::default() };
    let labeler = Labeler::new(model).given(given).threads(args.run.threads.unwrap_or(0));
    let mut rows = Vec::new();
    for (name, gold) in [("dev", dev), ("test", test)] {
        let bar = report.progress("scoring", Some(2 * gold.len() as u64));
        let scores = labeler.evaluate(&gold, Scorer::default(), || bar.inc(1))?;
        // The trees are the parser's own, so there is no need to make them again.
        let unaided = labeler.clone().given(Given { trees: true, predicates: false });
        let targets = unaided.evaluate(&gold, Scorer::default().end_to_end(true), || bar.inc(1))?.predicates;
        let (frames, elements) = (scores.senses.unwrap_or_default(), scores.arguments.unwrap_or_default());
        let figures = [
            targets.unwrap_or_default().recall(),
            frames.percent(),
            elements.precision(),
            elements.recall(),
            elements.f1(),
        ];
        let figures = figures.map(|figure| format!("{figure:.1}"));
        rows.push([name.into(), gold.len().to_string()].into_iter().chain(figures).collect());
    }
    let heading = ["Part", "Sentences", "Targets found", "Frame accuracy", "Element precision", "Recall", "F1"];
    Ok(write!(io::stdout(), "Trained on {trained_on} sentences.\n\n{}", semrole::markdown::table(heading, rows))?)
}
