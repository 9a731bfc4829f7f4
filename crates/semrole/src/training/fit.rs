//! Training from top to bottom: the corpus is prepared, shows what it needs, and is learnt, calibrated and scored.

use super::calibrate::{self, Trials};
use super::{Report, Trainer, card, coverage, examples, inventory, prepare, report};
use crate::candidates::Spans;
use crate::evaluation::Scorer;
use crate::inventory_model::InventoryModel;
use crate::labeler::respelt;
use crate::lexicon::Lexicon;
use crate::parser::Head;
use crate::predicates::Finder;
use crate::recipe::Step;
use crate::roles::{self, Elements, Role, Roles};
use crate::senses::Senses;
use crate::{Given, Inventory, Labeler, Model, Recipe, Result, Sentence};

/// A corpus gets the recipe `custom` if the default's candidates miss more than this share of its arguments. Of
/// PropBank's, they miss a few percent.
const MOST_MISSED: f64 = 0.15;

/// More spans are weighed unless they would add less than this share of the arguments.
const NEGLIGIBLE: f64 = 0.015;

/// A smaller share of missed arguments is not worth a warning.
const NOTABLE: f64 = 0.05;

/// What a prepared corpus has shown about itself.
struct Scheme {
    lexicon: Lexicon,
    roles: Vec<Role>,
    spans: Spans,
}

impl Trainer {
    /// As [`Self::train`], and with the scores on `dev` or on the held-out parts, and any warnings.
    pub fn train_with_report(&self, mut corpus: Vec<Sentence>, mut dev: Vec<Sentence>) -> Result<(Model, Report)> {
        if let Some(trainer) = self.for_framenet(&corpus)? {
            return trainer.train_with_report(corpus, dev);
        }
        prepare::drop_unusable(&mut corpus);
        corpus.iter_mut().chain(&mut dev).for_each(|sentence| sentence.frames.retain(|frame| !frame.is_denial()));
        let respell = |sentence: Sentence| Ok(respelt(sentence.checked()?, self.language));
        let [corpus, dev] = [corpus, dev].map(|all| all.into_iter().map(respell).collect::<Result<Vec<_>>>());
        let (corpus, dev) = (corpus?, dev?);
        let folds = if dev.is_empty() { calibrate::folds(&corpus) } else { Vec::new() };
        let (corpus, lexicon) = self.prepare(corpus)?;
        let (trainer, scheme, warnings) = self.suit(&corpus, lexicon)?;
        inventory::check_dev(&dev, &scheme.roles, self.parser.is_some())?;
        let base = self.base.as_ref().filter(|base| inventory::new_roles(&corpus, base.roles()) < 0.5);

        let mut model = trainer.fit(&corpus, &scheme)?;
        model.card.data.insert(0, card::summary(&corpus));
        let (mut trials, mut tried) = (Trials::default(), Vec::new());
        trials.add(&model, &dev, self)?;
        // The last fold, which in a large corpus is the only one, gets the sentences themselves rather than a copy.
        for (fold, corpus) in folds.iter().zip(std::iter::repeat_n(corpus, folds.len())) {
            let rest = fold.rest(corpus);
            if inventory::roles(&rest).is_ok() {
                let without = trainer.fit(&rest, &scheme)?;
                trials.add(&without, &fold.sentences, self)?;
                tried.push((without, &fold.sentences[..]));
            }
        }
        trials.calibrate(&mut model.first);

        let (model, on_dev) = self.with_scores(model, &dev)?;
        let mut unseen = vec![&dev[..]];
        unseen.extend(tried.iter().map(|&(_, sentences)| sentences));
        let needs_trees = model.parser.is_none() || unseen.iter().copied().flatten().any(Sentence::is_masked);
        let given = on_dev.as_ref().map_or(Given { trees: needs_trees, predicates: true }, |&(given, _)| given);
        let (mut before, mut after) = (Scorer::default(), Scorer::default());
        for (mut without, sentences) in tried {
            without.first.calibrate_like(&model.first);
            Labeler::new(without).given(given).threads(self.threads).add_scores(sentences, &mut after, || {})?;
        }
        let after = on_dev.map(|(_, scores)| scores).or(Some(after.scores())).filter(|scores| scores.sentences > 0);
        if let Some(base) = base.filter(|_| after.is_some()) {
            let labeler = Labeler::new(base.clone()).given(given).threads(self.threads);
            unseen.iter().try_for_each(|sentences| labeler.add_scores(sentences, &mut before, || {}))?;
        }
        let before = Some(before.scores()).filter(|scores| scores.sentences > 0);
        Ok((model, Report { before, after, kept: None, warnings }))
    }

    /// This trainer with FrameNet's recipe, if that suits the corpus and no other was chosen.
    pub(super) fn for_framenet(&self, corpus: &[Sentence]) -> Result<Option<Self>> {
        let suits = !self.is_recipe_chosen && inventory::is_framenet(corpus, &self.recipe, &self.lexicon);
        suits.then(|| Ok(self.clone().recipe(Recipe::load("framenet")?))).transpose()
    }

    /// The trainer that suits a prepared corpus, what the corpus shows about itself, and warnings of what it lacks.
    fn suit(&self, corpus: &[Sentence], mut lexicon: Lexicon) -> Result<(Self, Scheme, Vec<String>)> {
        let (mut roles, mut warnings) = (inventory::roles(corpus)?, Vec::new());
        if inventory::is_framenet(corpus, &self.recipe, &self.lexicon) {
            lexicon.inventory = Inventory::FrameNet;
            inventory::add_learnt_elements(&mut roles, self.head(Inventory::FrameNet));
        } else {
            lexicon.inventory = roles::inventory_of(&roles);
            inventory::check_tags(corpus, self.language)?;
            warnings.extend(
                inventory::strange_tags(corpus, self.language).filter(|_| lexicon.inventory != Inventory::Custom),
            );
        }

        let sample = coverage::sample(corpus);
        let sampled = self.with_encoded(&sample, lexicon.inventory)?;
        let mut coverage = sampled.coverage(&sample, Spans::default());
        let head =
            self.head(lexicon.inventory).filter(|_| !self.is_recipe_chosen && !sample.iter().any(Sentence::is_masked));
        let is_custom =
            |head: &Head| coverage.loss() > MOST_MISSED || inventory::new_roles(corpus, head.role_names()) > 0.5;
        let mut trainer =
            if head.is_some_and(is_custom) { self.clone().recipe(Recipe::load("custom")?) } else { self.clone() };

        let mut spans = Spans::default();
        if trainer.recipe.spans {
            spans = Spans::covering(&coverage.missed, (NEGLIGIBLE * coverage.arguments as f64) as usize);
            coverage = sampled.coverage(&sample, spans);
        }
        warnings.extend(coverage.warning().filter(|_| coverage.loss() > NOTABLE));
        warnings.extend(report::rare_roles(corpus, |name| {
            !self.head(lexicon.inventory).is_some_and(|head| head.role_names().any(|known| known == name))
        }));
        if trainer.recipe.spans || trainer.recipe.vectors {
            trainer = match sample.len() == corpus.len() {
                true => Trainer { encoded: sampled.encoded, ..trainer },
                false => trainer.with_encoded(corpus, lexicon.inventory)?,
            };
        }
        Ok((trainer.with_pairs(corpus, &roles)?, Scheme { lexicon, roles, spans }, warnings))
    }

    /// Trains the SVMs, and adds the corpus's senses to the lexicon. The model is not calibrated yet.
    fn fit(&self, corpus: &[Sentence], Scheme { lexicon, roles, spans }: &Scheme) -> Result<Model> {
        // New text has predicates that the lexicon lacks. Those that the corpus shows only once stand in for them.
        let (inventory, head) = (lexicon.inventory, self.head(lexicon.inventory));
        let [lexicon, familiar] = [1, 2].map(|uses| inventory::with_senses(lexicon, corpus, self.language, uses));
        let recipe = &self.recipe;
        let elements = (inventory == Inventory::FrameNet).then(|| Elements::new(corpus, &lexicon, head, roles));
        let marked = if elements.is_some() { &[] } else { corpus };
        // A dense block is worth dozens of features, so errors must cost less.
        let cost = |c: f64| if recipe.vectors { 0.3 * c } else { c };
        let finder = self.solve(
            "predicates",
            marked,
            examples::predicates(recipe, &familiar),
            1,
            &Step::fixed(cost(0.1), 0.01),
        )?;
        let senses =
            self.solve("senses", corpus, examples::senses(recipe, &lexicon), 1, &Step::fixed(cost(0.05), 0.015))?;
        let identify = |step| self.solve("arguments", corpus, examples::identification(recipe, *spans, step), 1, step);
        let identify = recipe.identify.as_ref().map(identify).transpose()?;
        let classify = self.classifier(corpus, *spans, roles, elements.as_ref())?;
        let mut roles = Roles::new(roles.to_vec(), identify, classify, head);
        roles.new_roles = inventory::new_roles(corpus, head.into_iter().flat_map(Head::role_names)).ln();
        (roles.elements, roles.spans) = (elements, *spans);
        let auxiliaries = inventory::auxiliaries(corpus, self.language);
        let finder = Finder { weights: finder, calibration: Default::default() };
        let senses = Senses { weights: senses, calibration: Default::default(), auxiliaries };
        let first = InventoryModel { recipe: recipe.clone(), lexicon, finder, senses, roles, corrections: Vec::new() };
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
