//! Training a labeler on a corpus.

mod adapt;
mod calibrate;
mod card;
mod classify;
mod coverage;
mod encoded;
mod examples;
mod fit;
mod inventory;
mod labelled;
mod prepare;
mod report;
mod select;
mod solve;
mod start;
pub mod steps;
mod vectors;

use std::sync::Arc;

use crate::lexicon::Lexicon;
use crate::parser::Parser;
use crate::{Card, Language, Model, Recipe, Result, Sentence, threads};
use encoded::Encoded;
pub use report::Report;

/// The sentences that a thread takes at a time.
const GROUP: usize = 50;

/// The sentences between two reports of progress.
const STRIDE: usize = 2000;

/// Trains a [`Model`]. The same corpus, settings and seed give the same model on any number of threads.
///
/// ```no_run
/// use semrole::formats::{ReadOptions, Reader};
/// use semrole::{Model, Trainer};
///
/// let corpus = Reader::from_paths(["mine.conll"], &ReadOptions::default()).collect::<Result<_, _>>()?;
/// let model = Trainer::from_model(&Model::load("en")?).train(corpus, Vec::new())?;
/// model.save("mine.semrole")?;
/// # Ok::<(), semrole::Error>(())
/// ```
#[derive(Clone)]
pub struct Trainer {
    language: Language,
    recipe: Recipe,
    is_recipe_chosen: bool,
    /// The model that the parser comes from, to compare the new one with.
    base: Option<Arc<Model>>,
    parser: Option<Arc<Parser>>,
    encoded: Arc<Encoded>,
    lexicon: Lexicon,
    /// Whether the lexicon only came along with the parser, and so may not fit the corpus.
    is_lexicon_borrowed: bool,
    card: Card,
    own_trees: bool,
    seed: u64,
    threads: usize,
    progress: Arc<Progress>,
}

type Progress = dyn Fn(&'static str, f64) + Send + Sync;

impl Trainer {
    /// A trainer with the default recipe, no parser and an empty lexicon.
    pub fn new(language: Language) -> Self {
        Trainer {
            language,
            recipe: Recipe::default_for(language),
            is_recipe_chosen: false,
            base: None,
            parser: None,
            encoded: Arc::default(),
            lexicon: Lexicon::default(),
            is_lexicon_borrowed: false,
            card: Card::default(),
            own_trees: false,
            seed: 0,
            threads: threads::available(),
            progress: Arc::new(|_, _| {}),
        }
    }

    /// A trainer with this model's language and parser, and its lexicon if the corpus uses those senses.
    pub fn from_model(base: &Model) -> Self {
        let Card { name, terms, .. } = base.card();
        let card = Card { data: vec![format!("the parser of the model `{name}` ({terms})")], ..Card::default() };
        let (parser, lexicon) = (base.parser.clone(), base.lexicon().clone());
        Trainer {
            base: Some(base.clone().into()),
            parser,
            lexicon,
            is_lexicon_borrowed: true,
            card,
            ..Self::new(base.language)
        }
    }

    /// Sets the recipe. Without one, a corpus of FrameNet gets `framenet`; one whose roles are new to the network, or whose
    /// arguments are often no phrases, gets `custom`; and any other its language's default.
    #[must_use]
    pub fn recipe(self, recipe: Recipe) -> Self {
        Trainer { recipe, is_recipe_chosen: true, ..self }
    }

    /// Sets the parser that the model will hold.
    #[must_use]
    pub fn parser(self, parser: impl Into<Arc<Parser>>) -> Self {
        Trainer { parser: Some(parser.into()), ..self }
    }

    /// Sets the lexicon. Senses that it lacks are learnt from the corpus.
    #[must_use]
    pub fn lexicon(self, lexicon: Lexicon) -> Self {
        Trainer { lexicon, is_lexicon_borrowed: false, ..self }
    }

    /// Sets whether to train on the parser's trees even where the corpus has its own.
    #[must_use]
    pub fn own_trees(self, own_trees: bool) -> Self {
        Trainer { own_trees, ..self }
    }

    /// Sets the seed of the order in which the solver visits examples.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Trainer { seed, ..self }
    }

    /// Sets the number of threads; 0 stands for all cores.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Trainer { threads: threads::or_all(threads), ..self }
    }

    /// Has `report` called with the name of the stage under way and the share of it that is done.
    #[must_use]
    pub fn progress(self, report: impl Fn(&'static str, f64) + Send + Sync + 'static) -> Self {
        Trainer { progress: Arc::new(report), ..self }
    }

    /// Trains on `corpus`. The probabilities are fitted on `dev`, and the model's scores on it go into its card.
    ///
    /// If `dev` is empty, they are fitted on held-out parts of the corpus, each with a model trained on the rest.
    pub fn train(&self, corpus: Vec<Sentence>, dev: Vec<Sentence>) -> Result<Model> {
        Ok(self.train_with_report(corpus, dev)?.0)
    }
}
