//! `semrole framenet-tables`, and how FrameNet is read, parsed and split for any experiment.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use semrole::evaluation::Scorer;
use semrole::formats::{ReadOptions, Reader};
use semrole::lexicon::Lexicon;
use semrole::{Given, Labeler, Model, Recipe, Sentence, Trainer};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::checkpoints::Checkpoints;
use crate::input;
use crate::report::Report;
use crate::train::framenet_frames;

/// The flags that the experiments on FrameNet share.
#[derive(clap::Args)]
pub struct Run {
    /// The folder for the results, and for checkpoints from which a second run goes on
    #[arg(long, short, value_name = "FOLDER", default_value = "runs/tables")]
    pub out: PathBuf,

    /// The model whose parser makes FrameNet's trees
    #[arg(long, value_name = "NAME|PATH", default_value = "en")]
    pub parser: PathBuf,

    /// The same seed gives the same split of FrameNet
    #[arg(long, default_value_t = 0)]
    pub seed: u64,

    /// The number of threads [default: all cores]
    #[arg(long, value_name = "N")]
    pub threads: Option<usize>,
}

impl Run {
    pub fn trainer(&self, report: &Report) -> semrole::Result<Trainer> {
        Ok(Trainer::from_model(&Model::load(&self.parser)?)
            .threads(self.threads.unwrap_or(0))
            .progress(report.stages()))
    }

    /// The parsed sentences of a release, and a trainer with its frames.
    pub fn read(&self, release: &Path, report: &Report) -> anyhow::Result<(Vec<Sentence>, Trainer)> {
        let frames = framenet_frames(&[release.into()]).ok_or_else(|| {
            let problem = "is not a FrameNet release; name the folder that holds `frame` and `lu`";
            semrole::Error::Setting(format!("{} {problem}", release.display()))
        })?;
        let trainer = self.trainer(report)?.lexicon(Lexicon::read(&frames)?);
        let corpus = input::all(Reader::from_paths([frames.with_file_name("lu")], &ReadOptions::default()), report)?;
        let treebank = format!("framenet-{}.trees", self.parser.file_stem().unwrap_or_default().display());
        Ok((Checkpoints::open(&self.out)?.parse(&treebank, corpus, &trainer)?, trainer))
    }

    /// Training, dev and test sentences, with these percentages in the last two.
    ///
    /// A sentence's text draws its lot, so one that several lexical units share is in one part only.
    pub fn split(&self, corpus: Vec<Sentence>, dev: u64, test: u64) -> [Vec<Sentence>; 3] {
        let mut parts: [Vec<Sentence>; 3] = Default::default();
        for sentence in corpus {
            let lot = xxh3_64_with_seed(sentence.text.as_bytes(), self.seed) % 100;
            parts[usize::from(lot < test + dev) + usize::from(lot < test)].push(sentence);
        }
        parts
    }
}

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
    let (recipe, checkpoints) = (Recipe::load(&args.recipe)?, Checkpoints::open(&args.run.out)?);
    let (corpus, trainer) = args.run.read(&args.release, report)?;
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
