//! `semrole train`.

use std::io::Write;
use std::path::{Path, PathBuf};

use semrole::formats::{InputFormat, OutputFile, Reader};
use semrole::lexicon::Lexicon;
use semrole::{Card, Error, Language, Model, Recipe, Result, Sentence, Trainer};

use crate::input::{self, InputArgs};
use crate::output::refuse_input_as_output;
use crate::report::Report;

#[derive(clap::Args)]
pub struct Args {
    /// Sentences with roles: files or folders
    #[arg(required = true)]
    corpus: Vec<PathBuf>,

    /// The model file to write
    #[arg(long, short, value_name = "MODEL")]
    out: PathBuf,

    /// Other sentences, to fit the probabilities on and to score [default: held-out parts of the corpus]
    #[arg(long, value_name = "CORPUS")]
    dev: Vec<PathBuf>,

    /// The corpus's language [default: that of the model named by --parser, or else the corpus's]
    #[arg(long, value_name = "en|zh")]
    language: Option<Language>,

    /// A built-in recipe or a TOML file [default: custom for a scheme of your own, framenet for FrameNet, or else default or default-zh]
    #[arg(long, value_name = "NAME|PATH")]
    recipe: Option<PathBuf>,

    /// A model to take the parser from, the folder of an exported network, or `none` [default: the language's model]
    #[arg(long, value_name = "NAME|PATH")]
    parser: Option<PathBuf>,

    /// A folder of frame files, for senses and role descriptions [default: a FrameNet release's own, or those of
    /// the parser's model if they fit]. Later folders only add VerbNet roles and function tags
    #[arg(long, value_name = "FOLDER")]
    frames: Vec<PathBuf>,

    /// Keep the inventories of the model that --parser names, and add the corpus's as a further one
    #[arg(long, requires = "parser")]
    add: bool,

    /// Train on the parser's trees even where the corpus has its own
    #[arg(long)]
    own_trees: bool,

    /// A TOML file with the model's name, description, terms and data
    #[arg(long, value_name = "FILE")]
    card: Option<PathBuf>,

    /// Write the role examples to --out instead of training: in LIBSVM's format, or SVM-light-TK's for a kernel
    #[arg(long)]
    vectors: bool,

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
    let recipe = args.recipe.as_ref().map(Recipe::load).transpose()?;
    let frames = Lexicon::for_corpus(args.corpus.first().map(PathBuf::as_path), &args.frames)?;
    let base = args.parser.as_ref().filter(|_| args.add).map(Model::load).transpose()?;
    let card = args.card.as_ref().map(Card::read).transpose()?;
    let options = args.input.options().fallback(InputFormat::Conll).language(args.language);
    let (corpus, dev) = (Reader::from_paths(&args.corpus, &options), Reader::from_paths(&args.dev, &options));
    let settings = args.recipe.iter().chain(&args.card).chain(&args.parser).map(PathBuf::as_path);
    let inputs = corpus.files().chain(dev.files()).chain(settings);
    // Opened first, so that a path that cannot be written does not cost a whole run.
    let mut out = match args.vectors {
        true => refuse_input_as_output(&args.out, inputs).and_then(|()| OutputFile::create(&args.out))?,
        false => model_file(&args.out, inputs)?,
    };

    let [corpus, dev] = read([corpus, dev], report)?;
    let trainer = Trainer::for_corpus(&corpus, args.language, args.parser.as_deref())?;
    let mut trainer = trainer.own_trees(args.own_trees).seed(args.seed);
    if let Some(recipe) = recipe {
        trainer = trainer.recipe(recipe);
    }
    if let Some(lexicon) = frames {
        trainer = trainer.lexicon(lexicon);
    }
    let trainer = trainer.threads(args.threads.unwrap_or(0)).progress(report.stages());
    if args.vectors {
        trainer.write_vectors(corpus, &mut out)?;
        return Ok(out.commit()?);
    }
    let (mut model, found) = trainer.train_with_report(corpus, dev)?;
    drop(trainer);
    describe(model.card_mut(), card.unwrap_or_default(), args);
    model.card().scores.iter().for_each(|(name, figure)| report.note(format_args!("{name}: {figure:.2}")));
    if let Some(base) = base {
        model = base.with_inventory_of(&model)?;
    }
    Ok(finish(&model, &found, out, &args.out, report)?)
}

/// Adds to the trainer's card what the user wrote, and the names of the files without the folders that they lay in.
fn describe(card: &mut Card, written: Card, args: &Args) {
    let names: Vec<_> =
        args.corpus.iter().take(10).filter_map(|path| Some(path.file_name()?.to_string_lossy())).collect();
    card.data[0] += &format!(", from {}", names.join(", "));
    card.data.splice(..0, written.data);
    (card.name, card.description, card.terms) = (written.name, written.description, written.terms);
    if card.name.is_empty() {
        card.name = args.out.file_stem().unwrap_or_default().to_string_lossy().into();
    }
}

/// Opens the file for a model, unless that would replace one of `inputs` or other data.
pub fn model_file<'p>(out: &Path, inputs: impl Iterator<Item = &'p Path>) -> Result<OutputFile> {
    refuse_input_as_output(out, inputs)?;
    if out.is_file() && InputFormat::of_path(out).is_some() && !Model::is_at(out) {
        return Err(Error::Setting(format!("{} holds data, not a model; give --out another name", out.display())));
    }
    OutputFile::create(out)
}

/// Reads a corpus and its dev corpus, which may not be empty if it is named.
pub fn read([corpus, dev]: [Reader; 2], report: &Report) -> anyhow::Result<[Vec<Sentence>; 2]> {
    let is_named = dev.files().next().is_some();
    let (corpus, dev) = (input::all(corpus, report)?, input::all(dev, report)?);
    anyhow::ensure!(!is_named || !dev.is_empty(), "the dev corpus is empty; give another, or none");
    Ok([corpus, dev])
}

/// Prints what training found, and writes the model.
pub fn finish(model: &Model, found: &semrole::Report, mut file: OutputFile, out: &Path, report: &Report) -> Result<()> {
    found.to_string().lines().for_each(|line| report.note(line));
    found.warnings.iter().for_each(|warning| report.warn(warning));
    file.write_all(&model.to_bytes()).map_err(Error::io(out))?;
    file.commit()?;
    report.note(format_args!("wrote {}", out.display()));
    Ok(())
}
