//! Training one round of corrections: what must be added to the model's own scores for the corrected frames to come out.

use std::collections::BTreeMap;

use compact_str::CompactString;
use rayon::prelude::*;
use semrole_svm::linear::{Parameters, Problem};

use super::{Adaptation, have_same_arguments, words};
use crate::candidates::Spans;
use crate::corrections::{Corrections, Seen, UNWEIGHED, log_odds, lower_lemma, starting_margin};
use crate::inventory_model::{InventoryModel, Predicates};
use crate::pipeline::Pipeline;
use crate::roles::Role;
use crate::scoring::blocks::BlockWeights;
use crate::scoring::weights::Weights;
use crate::syntax::Syntax;
use crate::training::coverage::Coverage;
use crate::training::examples::role_of;
use crate::training::inventory;
use crate::training::labelled::Labelled;
use crate::training::solve::failure;
use crate::{Frame, Model, Recipe, Result, Sentence};

const RECIPE: &str = include_str!("../../../recipes/corrections.toml");

/// A word whose sense is corrected this often gets the new one without a cue.
const OFTEN: usize = 6;

/// Within this margin, whether a candidate gets a role depends on the others and on the threshold.
const CLEAR: f32 = 0.5;

/// The examples of a yes-or-no decision, with the margin that each starts from.
#[derive(Default)]
struct Decisions {
    examples: Labelled,
    starts: Vec<f32>,
}

/// What the model makes of a candidate, and what it should.
struct Candidate {
    odds: Vec<(CompactString, f32)>,
    /// `None` in a frame that is right already or that nobody corrected, which is to stay as it is.
    wanted: Option<Option<CompactString>>,
}

/// What must be known of the corrections before their examples can be listed.
#[derive(Default)]
struct Survey {
    coverage: Coverage,
    lemmas: Vec<CompactString>,
    new_senses: Vec<(CompactString, CompactString)>,
    uses: Vec<(u32, Vec<f32>)>,
    cues: Vec<u32>,
    /// The lemma of each frame whose sense the model had wrong.
    wrong_senses: Vec<CompactString>,
}

#[derive(Default)]
struct Gathered {
    coverage: Coverage,
    predicates: Decisions,
    senses: Decisions,
    arguments: Labelled,
    candidates: Vec<Candidate>,
}

impl Adaptation<'_> {
    /// The base with one more round of corrections, and a warning of the arguments that it cannot learn.
    pub(super) fn corrected(&self, corpus: &[Sentence], is_general: bool) -> Result<(Model, Option<String>)> {
        let (mut model, old) = (Model::clone(&self.base), self.base.part(self.inventory)?);
        let mut part = old.clone();
        let parsed = self.pipeline(&model, &part).run(corpus.to_vec(), |_, _| Ok(()))?.0;
        words::learn(&mut part.lexicon, &parsed, model.language);
        model.set_part(part.clone());

        let (recipe, mut survey) = (Recipe::parse(RECIPE, "corrections")?, Survey::default());
        let parts = self.gather(&model, &part, corpus, |syntax, is_repeat, own: &mut Survey| {
            own.add(old, &recipe, syntax, is_repeat)
        })?;
        parts.into_iter().for_each(|own| survey.append(own));
        let [mut uses, predicates, senses, arguments] = [1, 1, 1, 0].map(Weights::blank);
        uses.blocks = BlockWeights::of_directions(survey.uses).into();
        survey.wrong_senses.sort();
        let often = survey.wrong_senses.chunk_by(|a, b| a == b).filter(|same| same.len() >= OFTEN);
        let mut round = Corrections {
            recipe,
            cues: survey.cues.into_iter().collect(),
            without_cues: often.map(|same| same[0].clone()).collect(),
            lemmas: survey.lemmas.into_iter().collect(),
            new_senses: survey.new_senses.into_iter().collect(),
            uses,
            is_general,
            spans: Spans::covering(&survey.coverage.missed, 0),
            roles: Vec::new(),
            predicates,
            senses,
            arguments,
        };

        // With a round that has no weights yet, the model gives the scores that they will be added to.
        part.corrections.push(round.clone());
        let mut all = Gathered::default();
        let parts =
            self.gather(&model, &part, corpus, |syntax, _, own: &mut Gathered| own.add(&part, &round, syntax))?;
        parts.into_iter().for_each(|own| all.append(own));
        let parameters =
            Parameters { bias: 0.0, max_epochs: 200, seed: self.trainer.seed, ..round.recipe.classify.parameters() };
        round.roles = roles_at_stake(&all.candidates, &part, corpus);
        self.trainer.pool()?.install(|| -> Result<()> {
            (round.predicates, round.senses) = (all.predicates.solve(&parameters)?, all.senses.solve(&parameters)?);
            round.arguments = all.solve_roles(&round.roles, &parameters)?;
            Ok(())
        })?;
        part.corrections.pop();
        part.corrections.push(round);
        model.set_part(part);
        Ok((model, all.coverage.warning()))
    }

    fn pipeline<'m>(&self, model: &'m Model, part: &InventoryModel) -> Pipeline<'m> {
        Pipeline { encoder: part.recipe.encoder, ..model.pipeline(model.parser.is_none(), self.trainer.threads) }
    }

    /// Shows `visit` each sentence as the model sees it, and whether it is a repeat. Gives what it gathered from each group of them.
    fn gather<T: Default + Send>(
        &self,
        model: &Model,
        part: &InventoryModel,
        corpus: &[Sentence],
        visit: impl Fn(&Syntax, bool, &mut T) + Sync,
    ) -> Result<Vec<T>> {
        let run = self.pipeline(model, part).run(corpus.to_vec(), |group, sentences| {
            let mut gathered = T::default();
            for (syntax, &is_repeat) in part.syntax(group, sentences).iter().zip(&group.repeats) {
                visit(syntax, is_repeat, &mut gathered);
            }
            Ok(gathered)
        });
        Ok(run?.1)
    }
}

impl Survey {
    fn add(&mut self, old: &InventoryModel, recipe: &Recipe, syntax: &Syntax, is_repeat: bool) {
        self.coverage.add(syntax, recipe.candidates, Spans::default());
        for frame in &syntax.sentence.frames {
            let (word, lemma) = (frame.predicate, lower_lemma(syntax, frame.predicate));
            self.uses
                .extend(syntax.block(syntax.token(word).lemma, word).map(|block| (block.id, block.vector.to_vec())));
            self.new_senses
                .extend(words::is_unlisted(frame, syntax, &old.lexicon).then(|| (lemma.clone(), frame.sense.clone())));
            if frame.has_sense() && !frame.is_denial() && old.frame(syntax, word).sense != frame.sense {
                self.cues.extend(words::cues(syntax, frame));
                self.wrong_senses.extend((!is_repeat).then(|| lemma.clone()));
            }
            self.lemmas.push(lemma);
        }
    }

    fn append(&mut self, other: Survey) {
        self.coverage.append(other.coverage);
        self.lemmas.extend(other.lemmas);
        self.new_senses.extend(other.new_senses);
        self.uses.extend(other.uses);
        self.cues.extend(other.cues);
        self.wrong_senses.extend(other.wrong_senses);
    }
}

impl Gathered {
    fn add(&mut self, model: &InventoryModel, round: &Corrections, syntax: &Syntax) {
        self.coverage.add(syntax, round.recipe.candidates, round.spans);
        let correction = |word: usize| syntax.sentence.frames.iter().find(|frame| frame.predicate == word);
        let mut frames = model
            .predicates(syntax, Predicates { are_given: false, is_wanted: &|_, _, word| correction(word).is_none() });
        frames.extend(
            syntax.sentence.frames.iter().filter_map(|corrected| self.add_word(model, round, syntax, corrected)),
        );
        frames.sort_by_key(|frame| frame.predicate);

        let weighed = model.roles.weigh(
            &model.recipe,
            &model.lexicon,
            &frames.iter().map(|frame| (syntax, frame)).collect::<Vec<_>>(),
        );
        let scored = model.find_arguments(syntax, &mut frames, weighed.into_iter());
        for (frame, mut candidates) in frames.iter().zip(scored) {
            let corrected = correction(frame.predicate);
            // Where corrections reach all words, the frames of other words show what is not to change.
            if corrected.is_some() || round.is_general && round.lemma(syntax, frame.predicate).is_none() {
                let changed = corrected.filter(|corrected| !have_same_arguments(corrected, frame));
                round.for_candidates(syntax, frame, &mut candidates, |candidate, seen| {
                    self.arguments.push(&seen.features, &seen.blocks, None);
                    self.candidates.push(Candidate {
                        odds: candidate.options.iter().map(|&(role, odds)| (role.name.clone(), odds)).collect(),
                        wanted: changed.map(|corrected| role_of(corrected, &candidate.span).map(Into::into)),
                    });
                });
            }
        }
    }

    /// Adds the examples of a predicate and its sense. Returns the frame whose roles are then to be found, if any.
    fn add_word(
        &mut self,
        model: &InventoryModel,
        round: &Corrections,
        syntax: &Syntax,
        corrected: &Frame,
    ) -> Option<Frame> {
        let (word, is_predicate) = (corrected.predicate, !corrected.is_denial());
        let (seen, odds) = (round.of_predicate(syntax, word)?, model.predicate_odds(syntax, word));
        self.predicates.push(&seen, is_predicate, odds, (odds > 0.0) == is_predicate);
        let given = model.frame(syntax, word);
        if !is_predicate || !corrected.has_sense() {
            return is_predicate.then_some(given);
        }
        let senses = model.senses(syntax, word);
        for (seen, (sense, probability)) in round.of_senses(syntax, word, &senses).iter().flatten().zip(&senses) {
            self.senses.push(
                seen,
                sense.alias.sense == corrected.sense,
                log_odds(*probability),
                given.sense == corrected.sense,
            );
        }
        Some(Frame { sense: corrected.sense.clone(), ..given })
    }

    fn append(&mut self, other: Gathered) {
        for (own, other) in [(&mut self.predicates, other.predicates), (&mut self.senses, other.senses)] {
            own.examples.append(other.examples);
            own.starts.extend(other.starts);
        }
        self.arguments.append(other.arguments);
        self.candidates.extend(other.candidates);
        self.coverage.append(other.coverage);
    }

    fn solve_roles(&self, roles: &[Role], parameters: &Parameters) -> Result<Weights> {
        let problem = self.arguments.problem(0..self.candidates.len());
        let solve = |role: &Role| {
            let (labels, starts): (Vec<_>, Vec<_>) = self.candidates.iter().map(|one| one.decision(&role.name)).unzip();
            residual(&problem, &labels, &starts, parameters)
        };
        Ok(Weights::new(&roles.par_iter().map(solve).collect::<Result<Vec<_>>>()?, 0.0))
    }
}

impl Candidate {
    /// Whether it should have the role, and the margin that it starts from.
    fn decision(&self, role: &str) -> (bool, f32) {
        let start = starting_margin(self.odds.iter().find(|(own, _)| own == role).map_or(UNWEIGHED, |&(_, odds)| odds));
        let is_yes = self.wanted.as_ref().map_or(start > 0.0, |wanted| wanted.as_deref() == Some(role));
        let is_right = self.wanted.is_none() || if is_yes { start > CLEAR } else { start < -CLEAR };
        (is_yes, if is_right { anchored(start, is_yes) } else { start })
    }
}

/// The margin from which a decision that is right starts: it has nothing to gain, and so only resists change.
fn anchored(start: f32, is_yes: bool) -> f32 {
    if is_yes { start.max(1.0) } else { start.min(-1.0) }
}

impl Decisions {
    fn push(&mut self, seen: &Seen, is_yes: bool, odds: f32, is_right: bool) {
        self.examples.push(&seen.features, &seen.blocks, is_yes.then_some(0));
        self.starts.push(if is_right { anchored(starting_margin(odds), is_yes) } else { starting_margin(odds) });
    }

    fn solve(&self, parameters: &Parameters) -> Result<Weights> {
        let labels: Vec<_> = self.examples.labels.iter().map(Option::is_some).collect();
        Ok(Weights::new(&[residual(&self.examples.problem(0..labels.len()), &labels, &self.starts, parameters)?], 0.0))
    }
}

fn residual(
    problem: &Problem,
    labels: &[bool],
    starts: &[f32],
    parameters: &Parameters,
) -> Result<semrole_svm::linear::Classifier> {
    if labels.is_empty() {
        Ok(Default::default())
    } else {
        problem.train_residual(labels, starts, parameters).map_err(failure)
    }
}

/// The roles that a corrected frame has, or that the model gives one of its candidates a chance of, in alphabetical order.
fn roles_at_stake(candidates: &[Candidate], model: &InventoryModel, corpus: &[Sentence]) -> Vec<Role> {
    let known = model.roles.list.iter().chain(model.corrections.iter().flat_map(|round| &round.roles));
    let known: BTreeMap<_, _> = known.map(|role| (&role.name, role)).collect();
    if candidates.iter().all(|one| one.wanted.is_none()) {
        return Vec::new();
    }
    let offered = candidates.iter().filter(|one| one.wanted.is_some()).flat_map(|one| &one.odds);
    let offered = offered.filter(|&&(_, odds)| starting_margin(odds) > -1.0).map(|(name, _)| known[name].clone());
    let mut roles: BTreeMap<_, _> = offered.map(|role| (role.name.clone(), role)).collect();
    for (name, (_, repeats)) in inventory::role_counts(corpus) {
        let once = repeats == 0 && known.get(&CompactString::from(name)).is_none_or(|role| role.once);
        roles.insert(name.into(), Role { name: name.into(), once });
    }
    roles.into_values().collect()
}
