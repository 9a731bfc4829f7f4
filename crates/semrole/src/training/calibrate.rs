//! Fitting a model's probabilities on sentences that it was not trained on.

use super::Trainer;
use super::examples::{is_predicate, role_of, sense_choice};
use crate::pipeline::{Group, Pipeline};
use crate::scoring::calibration::{Calibration, Choice, Condition, Evidence};
use crate::{Model, Result, Sentence, predicates};

/// More sentences would not move so few weights.
const MOST_SENTENCES: usize = 3000;

/// One of something for predicates, for senses and for roles.
#[derive(Default)]
pub struct PerTask<T>([T; 3]);

impl PerTask<Calibration> {
    pub fn apply(self, model: &mut Model) {
        [model.finder.calibration, model.senses.calibration, model.roles.calibration] = self.0;
    }
}

/// Fits every condition that the model can meet and the sentences can show.
pub fn calibrate(model: &Model, dev: &[Sentence], trainer: &Trainer) -> Result<PerTask<Calibration>> {
    let mut fitted = PerTask::<Calibration>::default();
    let conditions = [(true, false), (true, true), (false, false), (false, true)];
    for (done, (given_tree, encoder)) in conditions.into_iter().enumerate() {
        (trainer.progress)("calibrating", done as f64 / conditions.len() as f64);
        let reads_words = encoder || !given_tree;
        // The parser's trees always come with its encoder, so the recipe decides which of the two conditions arises.
        let arises = if given_tree { model.recipe.encoder || !encoder } else { model.recipe.encoder == encoder };
        if !arises || (reads_words && model.parser.is_none()) {
            continue;
        }
        let is_usable = |one: &&Sentence| if given_tree { one.tree.is_some() } else { !one.is_masked() };
        let usable: Vec<_> = dev.iter().filter(is_usable).collect();
        let sample = usable.iter().step_by(usable.len().div_ceil(MOST_SENTENCES).max(1));
        let sentences = sample.map(|&sentence| sentence.clone().checked()).collect::<Result<_>>()?;

        let condition = Condition { given_tree, encoder };
        let pipeline = Pipeline { encoder, ..model.pipeline(given_tree, trainer.threads) };
        let mut all = PerTask::<Vec<Choice>>::default();
        for part in pipeline.run(sentences, |group, sentences| choices(model, condition, group, sentences))?.1 {
            all.0.iter_mut().zip(part.0).for_each(|(all, part)| all.extend(part));
        }
        fitted.0.iter_mut().zip(&all.0).for_each(|(calibration, choices)| calibration.fit(condition, choices));
        if given_tree && encoder {
            let (PerTask([.., calibration]), PerTask([.., of_roles])) = (&mut fitted, &all);
            calibration.temper_encoder(of_roles);
        }
    }
    (trainer.progress)("calibrating", 1.0);
    Ok(fitted)
}

fn choices(model: &Model, condition: Condition, group: &Group, sentences: &[Sentence]) -> Result<PerTask<Vec<Choice>>> {
    let Model { recipe, lexicon, finder, senses, roles, .. } = model;
    let [mut of_predicates, mut of_senses, mut of_roles]: [Vec<Choice>; 3] = Default::default();
    let none = Evidence::default();
    let mut syntax = group.syntax(sentences);
    syntax.retain(|syntax| syntax.condition == condition);

    for syntax in syntax.iter().filter(|syntax| !syntax.sentence.is_masked()) {
        of_predicates.extend(predicates::possible(syntax).map(|word| Choice {
            options: vec![none, finder.evidence(syntax, lexicon, word)],
            right: is_predicate(syntax, word).into(),
        }));
    }

    // Roles are weighed under the senses that the model finds, as they will be in use.
    let gold: Vec<_> =
        syntax.iter().flat_map(|one| one.sentence.frames.iter().map(move |frame| (one, frame))).collect();
    let found: Vec<_> = gold.iter().map(|(syntax, frame)| senses.frame(syntax, lexicon, frame.predicate)).collect();
    let frames: Vec<_> = gold.iter().zip(&found).map(|(&(syntax, _), frame)| (syntax, frame)).collect();
    for (&(syntax, frame), candidates) in gold.iter().zip(roles.weigh(recipe, lexicon, group, &frames)?) {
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
    Ok(PerTask([of_predicates, of_senses, of_roles]))
}
