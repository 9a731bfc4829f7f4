//! Training a labeler on a corpus.

mod calibrate;
mod card;
mod classify;
mod examples;
mod inventory;
mod li;
mod prepare;
mod select;
mod solve;
mod vectors;

use std::sync::Arc;

use crate::inventory_model::InventoryModel;
use crate::lexicon::Lexicon;
use crate::parser::{Head, Parser};
use crate::predicates::Finder;
use crate::recipe::Step;
use crate::roles::{self, Elements, Role, Roles};
use crate::senses::Senses;
use crate::{Card, Inventory, Language, Model, Recipe, Result, Sentence, threads};
use calibrate::Trials;
pub use li::LiExperiment;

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
        let (parser, lexicon) = (base.parser.clone(), base.lexicon().clone());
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

    /// Trains on `corpus`. The probabilities are fitted on `dev`, and the model's scores on it go into its card.
    ///
    /// If `dev` is empty, they are fitted on held-out parts of the corpus, each with a model trained on the rest.
    pub fn train(&self, mut corpus: Vec<Sentence>, dev: Vec<Sentence>) -> Result<Model> {
        if let Some(trainer) = self.for_framenet(&corpus)? {
            return trainer.train(corpus, dev);
        }
        let dev = dev.into_iter().map(Sentence::checked).collect::<Result<Vec<_>>>()?;
        prepare::drop_unusable(&mut corpus);
        let folds = if dev.is_empty() { calibrate::folds(&corpus) } else { Vec::new() };
        let (corpus, mut lexicon) = self.prepare(corpus)?;
        let mut roles = inventory::roles(&corpus)?;
        if inventory::is_framenet(&corpus, &self.recipe, &self.lexicon) {
            lexicon.inventory = Inventory::FrameNet;
            inventory::add_learnt_elements(&mut roles, self.head(Inventory::FrameNet));
        } else {
            lexicon.inventory = roles::inventory_of(&roles);
            inventory::check_tags(&corpus, self.language)?;
        }
        inventory::check_dev(&dev, &roles, self.parser.is_some())?;

        let trainer = self.with_pairs(&corpus, &roles)?;
        let mut model = trainer.fit(&corpus, &lexicon, &roles)?;
        model.card.data.insert(0, card::summary(&corpus));
        let mut trials = Trials::default();
        trials.add(&model, &dev, self)?;
        // The last fold, which in a large corpus is the only one, gets the sentences themselves rather than a copy.
        for (fold, corpus) in folds.iter().zip(std::iter::repeat_n(corpus, folds.len())) {
            let rest = fold.rest(corpus);
            if inventory::roles(&rest).is_ok() {
                trials.add(&trainer.fit(&rest, &lexicon, &roles)?, &fold.sentences, self)?;
            }
        }
        trials.calibrate(&mut model.first);
        self.with_scores(model, &dev)
    }

    /// This trainer with FrameNet's recipe, if that suits the corpus and no other was chosen.
    fn for_framenet(&self, corpus: &[Sentence]) -> Result<Option<Self>> {
        let suits = !self.is_recipe_chosen && inventory::is_framenet(corpus, &self.recipe, &self.lexicon);
        suits.then(|| Ok(self.clone().recipe(Recipe::load("framenet")?))).transpose()
    }

    /// Trains the SVMs, and adds the corpus's senses to the lexicon. The model is not calibrated yet.
    fn fit(&self, corpus: &[Sentence], lexicon: &Lexicon, roles: &[Role]) -> Result<Model> {
        // New text has predicates that the lexicon lacks. Those that the corpus shows only once stand in for them.
        let (inventory, head) = (lexicon.inventory, self.head(lexicon.inventory));
        let [lexicon, familiar] = [1, 2].map(|uses| inventory::with_senses(lexicon, corpus, self.language, uses));
        let recipe = &self.recipe;
        let elements = (inventory == Inventory::FrameNet).then(|| Elements::new(corpus, &lexicon, head, roles));
        let marked = if elements.is_some() { &[] } else { corpus };
        let finder = self.solve("predicates", marked, examples::predicates(&familiar), 1, &Step::fixed(0.1, 0.01))?;
        let senses = self.solve("senses", corpus, examples::senses(&lexicon), 1, &Step::fixed(0.05, 0.015))?;
        let identify = |step| self.solve("arguments", corpus, examples::identification(recipe, step), 1, step);
        let identify = recipe.identify.as_ref().map(identify).transpose()?;
        let classify = self.classifier(corpus, roles, elements.as_ref())?;
        let mut roles = Roles::new(roles.to_vec(), identify, classify, head);
        (roles.elements, roles.new_roles) = (elements, inventory::new_roles(corpus, head));
        let auxiliaries = inventory::auxiliaries(corpus, self.language);
        let finder = Finder { weights: finder, calibration: Default::default() };
        let senses = Senses { weights: senses, calibration: Default::default(), auxiliaries };
        let first = InventoryModel { recipe: recipe.clone(), lexicon, finder, senses, roles };
        Ok(Model {
            language: self.language,
            card: self.card.clone(),
            parser: self.parser.clone(),
            first,
            later: Vec::new(),
        })
    }

    /// The labels of the network's heads that will serve this inventory, if the recipe uses any.
    fn head(&self, inventory: Inventory) -> Option<&Head> {
        self.parser.as_ref().filter(|_| self.recipe.encoder).map(|parser| parser.head(inventory))
    }
}
