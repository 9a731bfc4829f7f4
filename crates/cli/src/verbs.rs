//! `semrole verbs`.

use std::io::{self, Write};
use std::path::PathBuf;

use semrole::formats::{InputFormat, Reader};
use semrole::{Language, Model, Neighbor, Trainer, Verbs};

use crate::input::{self, InputArgs};
use crate::report::{Report, printable};

#[derive(clap::Args)]
pub struct Args {
    /// The verb, in any form that the corpus has
    verb: String,

    /// Sentences with roles, annotated or from `semrole label`: files or folders
    #[arg(required = true)]
    corpus: Vec<PathBuf>,

    /// How many verbs to list, each with its similarity, its number of uses and its commonest frame
    #[arg(long, value_name = "N", default_value_t = 10)]
    top: usize,

    /// Leave out verbs with fewer uses
    #[arg(long, value_name = "N", default_value_t = 5)]
    min_uses: usize,

    /// The model that gives the lemmas and any trees that the corpus lacks [default: en or zh, by the corpus]
    #[arg(long, short, value_name = "NAME|PATH")]
    model: Option<PathBuf>,

    #[command(flatten)]
    input: InputArgs,
}

pub fn run(args: &Args, report: &Report) -> anyhow::Result<()> {
    let named = args.model.as_ref().map(Model::load).transpose()?;
    let options = args.input.options().fallback(InputFormat::Conll).language(named.as_ref().map(Model::language));
    let corpus = input::all(Reader::from_paths(&args.corpus, &options), report)?;
    let model = named.map_or_else(|| Model::load(Language::of_corpus(&corpus).to_string()), Ok)?;
    let corpus = Trainer::from_model(&model).progress(report.stages()).parse(corpus)?;
    let neighbors = Verbs::new(model.language(), &corpus)?.nearest(&args.verb, args.min_uses)?;
    if neighbors.is_empty() {
        report.note(format_args!("no other verb has {} uses; lower --min-uses", args.min_uses));
    }
    let line =
        |Neighbor { verb, similarity, uses, commonest, .. }| format!("{verb}\t{similarity:.4}\t{uses}\t{commonest}\n");
    let text: String = neighbors.into_iter().take(args.top).map(line).collect();
    Ok(io::stdout().write_all(printable(&text).as_bytes())?)
}
