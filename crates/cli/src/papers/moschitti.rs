//! `semrole moschitti-tables`: figure 5 and tables 2 and 3 of Moschitti (2004).

mod paper;
mod plot;
mod study;
mod table;
mod task;

use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;

use semrole::formats::{InputFormat, Reader};
use semrole::{Error, Recipe};

use super::checkpoints::Checkpoints;
use super::run::Run;
use crate::input::{self, InputArgs};
use crate::report::{Report, printable};
use study::Study;
use task::Task;

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("corpora").args(["train", "framenet"]).required(true).multiple(true)))]
pub struct Args {
    /// PropBank sentences with trees, for table 2: files or folders
    #[arg(long, value_name = "CORPUS", num_args = 1.., requires_all = ["dev", "test"])]
    train: Vec<PathBuf>,

    /// Those to choose j, lambda and gamma on
    #[arg(long, value_name = "CORPUS", num_args = 1.., requires = "train")]
    dev: Vec<PathBuf>,

    /// Those to score on
    #[arg(long, value_name = "CORPUS", num_args = 1.., requires = "train")]
    test: Vec<PathBuf>,

    /// The folder of a FrameNet release, for table 3
    #[arg(long, value_name = "FOLDER")]
    framenet: Option<PathBuf>,

    /// Add a column for this recipe's kernel, with the recipe's own settings
    #[arg(long, value_name = "NAME|PATH")]
    recipe: Vec<PathBuf>,

    /// Train on at most this many arguments, drawn by chance [default: all]
    #[arg(long, value_name = "N")]
    limit: Option<NonZero<usize>>,

    /// The same while the settings are chosen
    #[arg(long, value_name = "N", default_value = "10000")]
    tuning_limit: NonZero<usize>,

    /// The memory for kernel rows
    #[arg(long, value_name = "MB", default_value_t = 2000)]
    cache: usize,

    #[command(flatten)]
    run: Run,

    #[command(flatten)]
    input: InputArgs,
}

pub fn run(args: &Args, report: &Report) -> anyhow::Result<()> {
    let recipes = args.recipe.iter().map(Recipe::load).collect::<Result<Vec<_>, _>>()?;
    if let Some(name) = recipes.iter().find(|recipe| recipe.kernel().is_none()).map(Recipe::name) {
        return Err(Error::Setting(format!("the recipe `{name}` has no kernel; give it one under [classify]")).into());
    }
    let mut tasks = Vec::new();
    if !args.train.is_empty() {
        let options = args.input.options().fallback(InputFormat::Conll);
        let read = |paths| input::all(Reader::from_paths(paths, &options), report);
        tasks.push(Task::propbank(
            [read(&args.train)?, read(&args.dev)?, read(&args.test)?],
            args.run.trainer(report)?,
        )?);
    }
    if let Some(release) = &args.framenet {
        let (corpus, trainer) = args.run.read(release, report)?;
        tasks.push(Task::framenet(corpus, &args.run, trainer));
    }

    let checkpoints = Checkpoints::open(&args.run.out)?;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(args.run.threads.unwrap_or(0)).build()?;
    let study = |task| Study { task, args, checkpoints: &checkpoints, pool: &pool, report }.run(&recipes);
    let results = tasks.iter().map(study).collect::<anyhow::Result<Vec<_>>>()?;

    let text = printable(&table::all(&results));
    checkpoints.write("moschitti.md", text.as_bytes())?;
    checkpoints.write("moschitti-figure-5.svg", plot::figure_5(&results).as_bytes())?;
    report.note(format_args!("wrote moschitti.md and moschitti-figure-5.svg in {}", args.run.out.display()));
    Ok(io::stdout().write_all(text.as_bytes())?)
}
