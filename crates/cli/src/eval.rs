//! `semrole eval`.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;

use semrole::evaluation::{Matching, Scorer, Segmentation};
use semrole::formats::{InputFormat, Predictions, Reader};
use semrole::{Result, Sentence};

use crate::input::{self, InputArgs};
use crate::labeler::LabelerArgs;
use crate::report::Report;

#[derive(clap::Args)]
pub struct Args {
    /// The annotated corpus: files or folders
    #[arg(required = true)]
    gold: Vec<PathBuf>,

    /// Score this file of predictions instead of a model
    #[arg(long, value_name = "FILE", conflicts_with_all = ["model", "verbs_only", "min_score"])]
    predicted: Option<PathBuf>,

    /// Score how this running text is split into the corpus's sentences and tokens, instead of roles
    #[arg(long, value_name = "FILE", conflicts_with_all = ["predicted", "given"])]
    raw: Option<PathBuf>,

    /// Count the arguments of spurious predicates as errors [default, unless predicates are given]
    #[arg(long)]
    end_to_end: bool,

    /// Score only the predicates whose gold tag is a verb's
    #[arg(long)]
    verbs: bool,

    /// Count all modifiers as one role
    #[arg(long)]
    coarse: bool,

    /// An argument is right if it has the gold one's words, if that holds its head word, or if they share a word
    #[arg(long = "match", value_name = "exact|head|overlap", default_value = "exact", conflicts_with = "raw")]
    matching: Matching,

    /// Print the scores as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    labeler: LabelerArgs,

    #[command(flatten)]
    input: InputArgs,
}

pub fn run(args: &Args, report: &Report) -> anyhow::Result<()> {
    let options = args.input.options().fallback(InputFormat::Conll);
    let gold = input::all(Reader::from_paths(&args.gold, &options), report)?;
    anyhow::ensure!(!gold.is_empty(), "the corpus has no sentences to score against");
    let has_tags = gold.iter().any(|sentence| !sentence.tokens[0].tag.is_empty());
    let has_frames = gold.iter().any(|sentence| !sentence.frames.is_empty());
    anyhow::ensure!(has_tags || !args.verbs, "the corpus has no tags to tell verbs by; leave out --verbs");
    let is_annotated = has_tags || has_frames || args.raw.is_some();
    anyhow::ensure!(is_annotated, "the corpus has neither roles nor tags to score against; check --from");
    let given = args.labeler.given();
    let end_to_end = args.end_to_end || !given.predicates;
    let mut scorer =
        Scorer::default().verbs_only(args.verbs).end_to_end(end_to_end).coarse(args.coarse).matching(args.matching);

    if let Some(path) = &args.predicted {
        let mut predictions = Predictions::open(path, &options.format(None))?;
        gold.iter().try_for_each(|sentence| scorer.add(sentence, &predictions.next_for(sentence)?))?;
        predictions.finish()?;
        return print(&scorer.scores(), args.json);
    }
    let labeler = args.labeler.load()?;
    if let Some(path) = &args.raw {
        let options = options.format(InputFormat::Text).language(labeler.language());
        let found = Reader::from_paths([path], &options).collect::<Result<Vec<Sentence>>>()?;
        return print(&Segmentation::score(gold, found)?, args.json);
    }
    let bar = report.progress("labelling", Some(gold.len() as u64));
    let scores = labeler.evaluate(&gold, scorer, || bar.inc(1))?;
    drop(bar);
    print(&scores, args.json)
}

fn print(scores: &(impl Display + serde::Serialize), as_json: bool) -> anyhow::Result<()> {
    let text = if as_json { serde_json::to_string(scores)? } else { scores.to_string() };
    Ok(writeln!(io::stdout(), "{}", text.trim_end())?)
}
