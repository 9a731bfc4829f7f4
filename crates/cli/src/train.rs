//! `semrole train`.

use std::io::Write;
use std::path::{Path, PathBuf};

use semrole::formats::{InputFormat, OutputFile, Reader};
use semrole::lexicon::Lexicon;
use semrole::{Card, Error, Language, Model, Parser, Recipe, Result, Sentence, Trainer};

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

    /// Other sentences, to fit the probabilities on and to score [default: held-out parts of the corpus, for fitting]
    #[arg(long, value_name = "CORPUS")]
    dev: Vec<PathBuf>,

    /// The corpus's language [default: that of the model named by --parser, or else the corpus's]
    #[arg(long, value_name = "en|zh")]
    language: Option<Language>,

    /// A built-in recipe or a TOML file [default: default, default-zh for Chinese, or framenet for a corpus of FrameNet]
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
    let mut folders = args.frames.iter().cloned();
    let mut frames = folders.next().or_else(|| framenet_frames(&args.corpus)).map(Lexicon::read).transpose()?;
    for folder in folders {
        let later = Lexicon::read(folder)?;
        frames.iter_mut().for_each(|lexicon| lexicon.link(&later));
    }
    let base = args.parser.as_ref().filter(|_| args.add).map(Model::load).transpose()?;
    let card = args.card.as_ref().map(Card::read).transpose()?;
    let options = args.input.options().fallback(InputFormat::Conll).language(args.language);
    let (corpus, dev) = (Reader::from_paths(&args.corpus, &options), Reader::from_paths(&args.dev, &options));
    let settings = args.recipe.iter().chain(&args.card).chain(&args.parser).map(PathBuf::as_path);
    refuse_input_as_output(&args.out, corpus.files().chain(dev.files()).chain(settings))?;
    if !args.vectors && args.out.is_file() && InputFormat::of_path(&args.out).is_some() && !Model::is_at(&args.out) {
        let problem = format!("{} holds data, not a model; give --out another name", args.out.display());
        return Err(Error::Setting(problem).into());
    }
    // Opened first, so that a path that cannot be written does not cost a whole run.
    let mut out = OutputFile::create(&args.out)?;

    let (corpus, dev) = (input::all(corpus, report)?, input::all(dev, report)?);
    anyhow::ensure!(args.dev.is_empty() || !dev.is_empty(), "the dev corpus is empty; give another, or none");
    let mut trainer = start(args.language, args.parser.as_ref(), &corpus)?.own_trees(args.own_trees).seed(args.seed);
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
    let mut model = trainer.train(corpus, dev)?;
    drop(trainer);
    describe(model.card_mut(), card.unwrap_or_default(), args);
    model.card().scores.iter().for_each(|(name, figure)| report.note(format_args!("{name}: {figure:.2}")));
    if let Some(base) = base {
        model = base.with_inventory_of(&model)?;
    }
    out.write_all(&model.to_bytes()).map_err(Error::io(&args.out))?;
    out.commit()?;
    report.note(format_args!("wrote {}", args.out.display()));
    Ok(())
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

/// A trainer with the language and the parser that were asked for. The corpus tells the language otherwise.
pub fn start(asked: Option<Language>, parser: Option<&PathBuf>, corpus: &[Sentence]) -> Result<Trainer> {
    let language = asked.unwrap_or_else(|| Language::of_corpus(corpus));
    let default = PathBuf::from(language.to_string());
    match parser.unwrap_or(&default) {
        name if name == Path::new("none") => Ok(Trainer::new(language)),
        folder if parser.is_some() && folder.is_dir() => Ok(Trainer::new(language).parser(Parser::read(folder)?)),
        name => {
            let base = Model::load(name)?;
            if asked.is_some_and(|language| language != base.language()) {
                let (name, its) = (name.display(), base.language());
                return Err(Error::Setting(format!("the parser of `{name}` is for {its}, not {language}")));
            }
            Ok(Trainer::from_model(&base))
        }
    }
}

/// The frames of the FrameNet release that the corpus is, or lies in.
pub fn framenet_frames(corpus: &[PathBuf]) -> Option<PathBuf> {
    let path = corpus.first()?.canonicalize().ok()?;
    let has = |folder: &Path, name| folder.join(name).is_dir();
    let is_release = |folder: &&Path| has(folder, "frame") && (has(folder, "lu") || has(folder, "fulltext"));
    path.ancestors().take(3).find(is_release).map(|release| release.join("frame"))
}
