//! `semrole select-features`.

use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;

use semrole::formats::{InputFormat, OutputFile, Reader};
use semrole::selection::{Criterion, Settings};
use semrole::{Error, Language, Recipe, Result, Sentence, Trainer};

use crate::input::{self, InputArgs};
use crate::output::refuse_input_as_output;
use crate::report::{Report, printable};

#[derive(clap::Args)]
pub struct Args {
    /// Sentences with roles: files or folders
    #[arg(required = true)]
    corpus: Vec<PathBuf>,

    /// The number of pairs for identification, and for each role
    #[arg(long, value_name = "N", default_value = "10")]
    top: NonZero<usize>,

    /// How many of the commonest roles choose pairs
    #[arg(long, value_name = "N", default_value_t = Settings::default().roles)]
    roles: usize,

    /// The recipe whose single features are paired
    #[arg(long, value_name = "NAME|PATH", default_value = "CD")]
    recipe: PathBuf,

    /// Save that recipe with the pairs in this TOML file, for `train --recipe`
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,

    #[command(flatten)]
    shared: SharedArgs,
}

/// The flags that `li-tables` has too.
#[derive(clap::Args)]
pub struct SharedArgs {
    /// How to rank pairs: as the paper does, or by what they add to an SVM, which gives better labelers
    #[arg(long, value_name = "fisher|gain", default_value = "fisher")]
    pub criterion: Criterion,

    /// The corpus's language [default: that of the model named by --parser, or else the corpus's]
    #[arg(long, value_name = "en|zh")]
    language: Option<Language>,

    /// A model to take the parser from, or `none` [default: the language's model, unless the words are masked]
    #[arg(long, value_name = "NAME|PATH")]
    parser: Option<PathBuf>,

    /// The number of threads [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<usize>,

    #[command(flatten)]
    input: InputArgs,
}

impl SharedArgs {
    pub fn open(&self, paths: &[PathBuf]) -> Reader {
        Reader::from_paths(paths, &self.input.options().fallback(InputFormat::Conll).language(self.language))
    }

    pub fn trainer(&self, corpus: &[Sentence], report: &Report) -> Result<Trainer> {
        let is_masked = corpus.iter().any(Sentence::is_masked);
        let parser = self.parser.clone().or_else(|| is_masked.then(|| "none".into()));
        let trainer = Trainer::for_corpus(corpus, self.language, parser.as_deref())?;
        Ok(trainer.threads(self.threads.unwrap_or(0)).progress(report.stages()))
    }
}

pub fn run(args: &Args, report: &Report) -> anyhow::Result<()> {
    let (recipe, corpus) = (Recipe::load(&args.recipe)?, args.shared.open(&args.corpus));
    if let Some(path) = &args.out {
        refuse_input_as_output(
            path,
            corpus.files().chain([args.recipe.as_path()]).chain(args.shared.parser.as_deref()),
        )?;
    }
    let out = args.out.as_ref().map(OutputFile::create).transpose()?;
    let corpus = input::all(corpus, report)?;

    let mut settings = Settings::default();
    (settings.top, settings.roles, settings.criterion) = (args.top.get(), args.roles, args.shared.criterion);
    let selection = args.shared.trainer(&corpus, report)?.recipe(recipe).select_pairs(corpus, settings)?;
    if let Some((mut file, path)) = out.zip(args.out.as_ref()) {
        file.write_all(selection.recipe()?.text().as_bytes()).map_err(Error::io(path))?;
        file.commit()?;
        report.note(format_args!("wrote {}", path.display()));
    }
    Ok(io::stdout().write_all(printable(&selection.to_string()).as_bytes())?)
}
