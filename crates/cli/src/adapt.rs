//! `semrole adapt`.

use std::path::PathBuf;

use semrole::formats::{InputFormat, Reader};
use semrole::{Inventory, Language, Model, Trainer};

use crate::input::InputArgs;
use crate::report::Report;
use crate::train;

#[derive(clap::Args)]
pub struct Args {
    /// Sentences with corrected frames: files or folders. Words without a frame teach nothing
    #[arg(required = true)]
    corpus: Vec<PathBuf>,

    /// The built-in model or the model file to start from [default: en or zh, as the corpus is]
    #[arg(long, short, value_name = "NAME|PATH")]
    model: Option<PathBuf>,

    /// The model's inventory that is corrected [default: the one that the frames name, or else its first]
    #[arg(long, value_name = "NAME")]
    inventory: Option<Inventory>,

    /// The model file to write
    #[arg(long, short, value_name = "MODEL")]
    out: PathBuf,

    /// Other sentences, to score before and after [default: held-out parts of the corpus]
    #[arg(long, value_name = "CORPUS")]
    dev: Vec<PathBuf>,

    /// The same seed gives the same model
    #[arg(long, default_value_t = 0)]
    seed: u64,

    /// The number of threads [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<usize>,

    #[command(flatten)]
    input: InputArgs,
}

pub fn run(args: &Args, report: &Report) -> anyhow::Result<()> {
    let base = args.model.as_ref().map(Model::load).transpose()?;
    let options = args.input.options().fallback(InputFormat::Conll).language(base.as_ref().map(Model::language));
    let readers = [&args.corpus, &args.dev].map(|paths| Reader::from_paths(paths, &options));
    let out = train::model_file(&args.out, readers.iter().flat_map(Reader::files).chain(args.model.as_deref()))?;
    let [corpus, dev] = train::read(readers, report)?;
    let base = base.map_or_else(|| Model::load(Language::of_corpus(&corpus).to_string()), Ok)?;

    let trainer = Trainer::new(base.language()).seed(args.seed).threads(args.threads.unwrap_or(0));
    let (mut model, found) = trainer.progress(report.stages()).adapt(&base, args.inventory, corpus, dev)?;
    model.card_mut().name = args.out.file_stem().unwrap_or_default().to_string_lossy().into();
    Ok(train::finish(&model, &found, out, &args.out, report)?)
}
