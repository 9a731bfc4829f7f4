//! Fitting a model's probabilities on sentences that it was not trained on.

use rustc_hash::FxHashMap;

use super::examples::{is_predicate, role_of, sense_choice};
use super::{Trainer, encoded};
use crate::inventory_model::InventoryModel;
use crate::pipeline::{Group, Pipeline};
use crate::scoring::calibration::{Choice, Condition, Evidence};
use crate::{Model, Result, Sentence, predicates};

/// More sentences would not move so few weights.
const MOST_SENTENCES: usize = 3000;
/// Folds are held out in turn until they come to this many sentences.
const ENOUGH_SENTENCES: usize = 500;
const FOLDS: usize = 10;

const CONDITIONS: [Condition; 4] = [
    Condition { given_tree: true, encoder: false },
    Condition { given_tree: true, encoder: true },
    Condition { given_tree: false, encoder: false },
    Condition { given_tree: false, encoder: true },
];

/// Every tenth sentence of a corpus, as it was before it was prepared, and all that repeat those.
pub struct Fold {
    is_held_out: Vec<bool>,
    pub sentences: Vec<Sentence>,
}

pub fn folds(corpus: &[Sentence]) -> Vec<Fold> {
    let mut numbers = FxHashMap::default();
    let mut number = |sentence| {
        let next = numbers.len();
        *numbers.entry(encoded::key(sentence)).or_insert(next) % FOLDS
    };
    let places: Vec<_> = corpus.iter().map(&mut number).collect();
    let fold = |own| Fold {
        is_held_out: places.iter().map(|&place| place == own).collect(),
        sentences: corpus.iter().zip(&places).filter(|&(_, &place)| place == own).map(|(one, _)| one.clone()).collect(),
    };
    // A corpus of one sentence leaves nothing to learn from.
    let count = if numbers.len() > 1 { (ENOUGH_SENTENCES * FOLDS).div_ceil(corpus.len()) } else { 0 };
    (0..FOLDS.min(numbers.len())).rev().take(count).map(fold).collect()
}

impl Fold {
    /// The prepared corpus without this fold.
    pub fn rest(&self, corpus: Vec<Sentence>) -> Vec<Sentence> {
        corpus
            .into_iter()
            .zip(&self.is_held_out)
            .filter_map(|(sentence, &is_out)| (!is_out).then_some(sentence))
            .collect()
    }
}

/// The choices of predicates, of senses and of roles.
type PerTask = [Vec<Choice>; 3];

/// The choices that models met on sentences that they had not seen, under each of [`CONDITIONS`].
#[derive(Default)]
pub struct Trials([PerTask; 4]);

impl Trials {
    /// Tries every condition that the model can meet and the sentences can show.
    pub fn add(&mut self, model: &Model, unseen: &[Sentence], trainer: &Trainer) -> Result<()> {
        let uses_encoder = model.recipe().encoder;
        for (done, (condition, all)) in CONDITIONS.into_iter().zip(&mut self.0).enumerate() {
            let Condition { given_tree, encoder } = condition;
            // The parser's trees always come with its encoder, so the recipe decides which of the two conditions arises.
            let arises = if given_tree { uses_encoder || !encoder } else { uses_encoder == encoder };
            if unseen.is_empty() || !arises || ((encoder || !given_tree) && model.parser.is_none()) {
                continue;
            }
            (trainer.progress)("calibrating", done as f64 / CONDITIONS.len() as f64);
            let is_usable = |one: &&Sentence| if given_tree { one.tree.is_some() } else { !one.is_masked() };
            let usable: Vec<_> = unseen.iter().filter(is_usable).collect();
            let sample = usable.iter().step_by(usable.len().div_ceil(MOST_SENTENCES).max(1));
            let sentences = sample.map(|&sentence| sentence.clone()).collect();

            let pipeline = Pipeline { encoder, ..model.pipeline(given_tree, trainer.threads) };
            for part in
                pipeline.run(sentences, |group, sentences| choices(&model.first, condition, group, sentences))?.1
            {
                all.iter_mut().zip(part).for_each(|(all, part)| all.extend(part));
            }
        }
        Ok(())
    }

    pub fn calibrate(self, InventoryModel { finder, senses, roles, .. }: &mut InventoryModel) {
        for (index, condition) in CONDITIONS.into_iter().enumerate() {
            // A corpus without trees shows nothing of given ones, so they count like the parser's.
            let is_shown = self.0[index].iter().any(|choices| !choices.is_empty());
            let [of_predicates, of_senses, of_roles] =
                &self.0[if is_shown || !condition.given_tree { index } else { index + 2 }];
            finder.calibration.fit(condition, of_predicates);
            senses.calibration.fit(condition, of_senses);
            roles.calibration.fit(condition, of_roles);
            if is_shown && condition.given_tree && condition.encoder {
                roles.calibration.temper_encoder(of_roles);
            }
        }
    }
}

impl InventoryModel {
    pub(super) fn calibrate_like(&mut self, other: &Self) {
        self.finder.calibration = other.finder.calibration.clone();
        self.senses.calibration = other.senses.calibration.clone();
        self.roles.calibration = other.roles.calibration.clone();
    }
}

fn choices(model: &InventoryModel, condition: Condition, group: &Group, sentences: &[Sentence]) -> Result<PerTask> {
    let InventoryModel { recipe, lexicon, finder, senses, roles, .. } = model;
    let [mut of_predicates, mut of_senses, mut of_roles] = PerTask::default();
    let none = Evidence::default();
    let mut syntax = model.syntax(group, sentences);
    syntax.retain(|syntax| syntax.condition == condition);

    for syntax in syntax.iter().filter(|syntax| !syntax.sentence.is_masked()) {
        let possible = (0..syntax.words.len()).filter(|&word| predicates::is_possible(syntax, lexicon, word));
        of_predicates.extend(possible.map(|word| Choice {
            options: vec![none, finder.evidence(syntax, lexicon, word)],
            right: is_predicate(syntax, word).into(),
        }));
    }

    // Roles are weighed under the senses that the model finds, as they will be in use.
    let gold: Vec<_> =
        syntax.iter().flat_map(|one| one.sentence.frames.iter().map(move |frame| (one, frame))).collect();
    let found: Vec<_> = gold.iter().map(|(syntax, frame)| model.frame(syntax, frame.predicate)).collect();
    let frames: Vec<_> = gold.iter().zip(&found).map(|(&(syntax, _), frame)| (syntax, frame)).collect();
    for (&(syntax, frame), candidates) in gold.iter().zip(roles.weigh(recipe, lexicon, &frames)) {
        of_senses.extend(sense_choice(syntax, lexicon, frame).map(|(possible, right)| Choice {
            options: possible.iter().map(|sense| senses.evidence(syntax, frame.predicate, sense)).collect(),
            right,
        }));
        of_roles.extend(candidates.into_iter().map(|candidate| {
            let wanted = role_of(frame, &candidate.span);
            let right = candidate.options.iter().position(|&(role, _)| Some(roles.list[role].name.as_str()) == wanted);
            let options = [none].into_iter().chain(candidate.options.into_iter().map(|(_, evidence)| evidence));
            Choice { options: options.collect(), right: right.map_or(0, |place| place + 1) }
        }));
    }
    Ok([of_predicates, of_senses, of_roles])
}
