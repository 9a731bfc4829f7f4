//! Training a labeler on a corpus.

mod calibrate;
mod classify;
mod examples;
mod inventory;
mod li;
mod prepare;
mod select;
mod solve;
mod vectors;

use std::sync::Arc;

use crate::lexicon::Lexicon;
use crate::parser::Parser;
use crate::predicates::Finder;
use crate::recipe::Step;
use crate::roles::{Elements, Role, Roles};
use crate::senses::Senses;
use crate::{Card, Language, Model, Recipe, Result, Sentence, threads};
pub use li::LiExperiment;

/// Without a dev corpus, one sentence in this many is set aside to fit the probabilities.
const HOLD_OUT: usize = 10;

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
    parser: Option<Arc<Parser>>,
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
            parser: None,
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
        let (parser, lexicon) = (base.parser.clone(), base.lexicon.clone());
        Trainer { parser, lexicon, is_lexicon_borrowed: true, card, ..Self::new(base.language) }
    }

    /// Sets the recipe. Without one, a corpus of FrameNet gets `framenet` and any other its language's default.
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

    /// Trains on `corpus`, and fits the probabilities on `dev`.
    ///
    /// If `dev` is empty, they are fitted on a tenth of the corpus with a model trained on the rest.
    pub fn train(&self, corpus: Vec<Sentence>, dev: Vec<Sentence>) -> Result<Model> {
        if let Some(trainer) = self.for_framenet(&corpus)? {
            return trainer.train(corpus, dev);
        }
        let dev = dev.into_iter().map(Sentence::checked).collect::<Result<Vec<_>>>()?;
        let is_held_out = |index: usize| dev.is_empty() && index % HOLD_OUT == HOLD_OUT - 1;
        let held_out: Vec<_> = (0..corpus.len()).filter(|&i| is_held_out(i)).map(|i| corpus[i].clone()).collect();
        let (mut corpus, lexicon) = self.prepare(corpus)?;
        let roles = inventory::roles(&corpus)?;
        inventory::check_tags(&corpus, self.language)?;
        inventory::check_dev(&dev, &roles, self.parser.is_some())?;

        let trainer = self.with_pairs(&corpus, &roles)?;
        let mut model = trainer.fit(&corpus, &lexicon, &roles)?;
        if dev.is_empty() {
            let mut indices = 0..;
            corpus.retain(|_| !indices.next().is_some_and(is_held_out));
            calibrate::calibrate(&trainer.fit(&corpus, &lexicon, &roles)?, &held_out, self)?.apply(&mut model);
        } else {
            calibrate::calibrate(&model, &dev, self)?.apply(&mut model);
        }
        Ok(model)
    }

    /// This trainer with FrameNet's recipe, if that suits the corpus and no other was chosen.
    fn for_framenet(&self, corpus: &[Sentence]) -> Result<Option<Self>> {
        let suits = !self.is_recipe_chosen && inventory::is_framenet(corpus, &self.lexicon);
        suits.then(|| Ok(self.clone().recipe(Recipe::load("framenet")?))).transpose()
    }

    /// Trains the SVMs. The model is not calibrated yet.
    fn fit(&self, corpus: &[Sentence], lexicon: &Lexicon, roles: &[Role]) -> Result<Model> {
        let recipe = &self.recipe;
        let elements = inventory::is_framenet(corpus, &self.lexicon).then(|| Elements::new(corpus, lexicon, roles));
        let marked = if elements.is_some() { &[] } else { corpus };
        let finder = self.solve("predicates", marked, examples::predicates(lexicon), 1, &Step::fixed(0.1, 0.01))?;
        let senses = self.solve("senses", corpus, examples::senses(lexicon), 1, &Step::fixed(0.05, 0.015))?;
        let identify = |step| self.solve("arguments", corpus, examples::identification(recipe, step), 1, step);
        let identify = recipe.identify.as_ref().map(identify).transpose()?;
        let classify = self.classifier(corpus, roles, elements.as_ref())?;
        let mut roles = Roles::new(roles.to_vec(), identify, classify, self.parser.as_deref());
        roles.elements = elements;
        let auxiliaries = inventory::auxiliaries(corpus, self.language);
        Ok(Model {
            language: self.language,
            card: self.card.clone(),
            recipe: recipe.clone(),
            parser: self.parser.clone(),
            lexicon: lexicon.clone(),
            finder: Finder { weights: finder, calibration: Default::default() },
            senses: Senses { weights: senses, calibration: Default::default(), auxiliaries },
            roles,
        })
    }
}
