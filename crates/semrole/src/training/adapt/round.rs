//! Training one round of corrections: what must be added to the model's own scores for the corrected frames to come out.

use std::collections::BTreeMap;

use compact_str::CompactString;
use rayon::prelude::*;
use semrole_svm::linear::{Parameters, Problem};

use super::{Adaptation, is_denial, without_denials, words};
use crate::candidates::Spans;
use crate::corrections::{Corrections, Seen, UNWEIGHED, sense_odds, starting_margin};
use crate::inventory_model::{InventoryModel, Predicates};
use crate::pipeline::Pipeline;
use crate::roles::Role;
use crate::scoring::weights::Weights;
use crate::syntax::Syntax;
use crate::training::coverage::Coverage;
use crate::training::examples::role_of;
use crate::training::inventory;
use crate::training::labelled::Labelled;
use crate::training::solve::failure;
use crate::{Frame, Model, Recipe, Result, Sentence};

const RECIPE: &str = include_str!("../../../recipes/corrections.toml");

/// The examples of a yes-or-no decision, with the margin that each starts from.
#[derive(Default)]
struct Decisions {
    examples: Labelled,
    starts: Vec<f32>,
}

/// What the model makes of a candidate, and what it should.
struct Candidate {
    odds: Vec<(CompactString, f32)>,
    /// `None` in a frame that nobody corrected, which is to stay as it is.
    wanted: Option<Option<CompactString>>,
}

#[derive(Default)]
struct Gathered {
    predicates: Decisions,
    senses: Decisions,
    arguments: Labelled,
    candidates: Vec<Candidate>,
    /// For each frame that has one, its lemma, the frame, and the sense that the model gave.
    chosen_senses: Vec<(CompactString, Frame, CompactString)>,
}

impl Adaptation<'_> {
    /// The base with one more round of corrections, and any warnings.
    pub(super) fn corrected(&self, corpus: &[Sentence], is_general: bool) -> Result<(Model, Vec<String>)> {
        let (mut model, old) = (Model::clone(&self.base), self.base.part(self.inventory)?);
        let mut part = old.clone();
        let parsed = self.pipeline(&model, &part).run(corpus.to_vec(), |_, _| Ok(()))?.0;
        words::learn(&mut part.lexicon, &parsed, model.language);
        model.set_part(part.clone());

        let recipe = Recipe::parse(RECIPE, "corrections")?;
        let coverage = |spans| {
            let mut all = Coverage::default();
            let found = self.gather(&model, &part, &without_denials(corpus), |syntax, own: &mut Coverage| {
                own.add(syntax, recipe.candidates, spans)
            });
            found.map(|(sentences, parts)| {
                parts.into_iter().for_each(|own| all.append(own));
                (sentences, all)
            })
        };
        let spans = Spans::covering(&coverage(Spans::default())?.1.missed, 0);
        let (lemmatized, uncovered) = coverage(spans)?;
        let lemmas = lemmatized.iter().zip(corpus).flat_map(|(sentence, own)| {
            own.frames.iter().map(|frame| sentence.tokens[frame.predicate].lemma.to_lowercase())
        });
        let [predicates, senses, arguments] = [1, 1, 0].map(Weights::blank);
        let (lemmas, roles) = (lemmas.collect(), Vec::new());
        let mut round = Corrections { recipe, lemmas, is_general, spans, roles, predicates, senses, arguments };

        let mut all = Gathered::default();
        let (_, parts) =
            self.gather(&model, &part, corpus, |syntax, own: &mut Gathered| own.add(&part, &round, syntax))?;
        parts.into_iter().for_each(|own| all.append(own));
        let parameters =
            Parameters { bias: 0.0, max_epochs: 200, seed: self.trainer.seed, ..round.recipe.classify.parameters() };
        round.roles = roles_at_stake(&all.candidates, &part, corpus);
        self.trainer.pool()?.install(|| -> Result<()> {
            (round.predicates, round.senses) = (all.predicates.solve(&parameters)?, all.senses.solve(&parameters)?);
            round.arguments = all.solve_roles(&round.roles, &parameters)?;
            Ok(())
        })?;
        let warnings = uncovered.warning().into_iter().chain(words::one_sided(&all.chosen_senses, &old.lexicon));
        part.corrections.push(round);
        model.set_part(part);
        Ok((model, warnings.collect()))
    }

    fn pipeline<'m>(&self, model: &'m Model, part: &InventoryModel) -> Pipeline<'m> {
        Pipeline { encoder: part.recipe.encoder, ..model.pipeline(model.parser.is_none(), self.trainer.threads) }
    }

    /// Shows `visit` each sentence as the model sees it. Gives the sentences with their lemmas, and what it gathered.
    fn gather<T: Default + Send>(
        &self,
        model: &Model,
        part: &InventoryModel,
        corpus: &[Sentence],
        visit: impl Fn(&Syntax, &mut T) + Sync,
    ) -> Result<(Vec<Sentence>, Vec<T>)> {
        self.pipeline(model, part).run(corpus.to_vec(), |group, sentences| {
            let mut gathered = T::default();
            part.syntax(group, sentences).iter().for_each(|syntax| visit(syntax, &mut gathered));
            Ok(gathered)
        })
    }
}

impl Gathered {
    fn add(&mut self, model: &InventoryModel, round: &Corrections, syntax: &Syntax) {
        let mut frames = Vec::new();
        for corrected in &syntax.sentence.frames {
            let word = corrected.predicate;
            if let Some(seen) = round.of_predicate(syntax, word) {
                self.predicates.push(&seen, !is_denial(corrected), model.predicate_odds(syntax, word));
            }
            if is_denial(corrected) {
                continue;
            }
            let given = model.frame(syntax, word).sense;
            if !corrected.has_sense() {
                frames.push(Frame { sense: given, ..corrected.clone() });
                continue;
            }
            let senses = model.senses(syntax, word);
            for (seen, (sense, probability)) in round.of_senses(syntax, word, &senses).iter().flatten().zip(&senses) {
                self.senses.push(seen, sense.alias.sense == corrected.sense, sense_odds(*probability));
            }
            self.chosen_senses.push((syntax.sentence.tokens[word].lemma.clone(), corrected.clone(), given));
            frames.push(corrected.clone());
        }

        // Where corrections reach all words, the frames of other words show what is not to change.
        let corrected = frames.len();
        let is_other = |syntax: &Syntax, _: &_, word| round.is_general && round.lemma(syntax, word).is_none();
        frames.extend(model.predicates(syntax, Predicates { are_given: false, is_wanted: &is_other }));

        let weighed = model.roles.weigh(
            &model.recipe,
            &model.lexicon,
            &frames.iter().map(|frame| (syntax, frame)).collect::<Vec<_>>(),
        );
        for (index, (frame, candidates)) in frames.iter().zip(weighed).enumerate() {
            round.for_candidates(syntax, frame, &mut model.scored(syntax, frame, candidates), |candidate, seen| {
                self.arguments.push(&seen.features, &seen.blocks, None);
                self.candidates.push(Candidate {
                    odds: candidate.options.iter().map(|&(role, odds)| (role.name.clone(), odds)).collect(),
                    wanted: (index < corrected).then(|| role_of(frame, &candidate.span).map(Into::into)),
                });
            });
        }
    }

    fn append(&mut self, other: Gathered) {
        for (own, other) in [(&mut self.predicates, other.predicates), (&mut self.senses, other.senses)] {
            own.examples.append(other.examples);
            own.starts.extend(other.starts);
        }
        self.arguments.append(other.arguments);
        self.candidates.extend(other.candidates);
        self.chosen_senses.extend(other.chosen_senses);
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
        match &self.wanted {
            Some(wanted) => (wanted.as_deref() == Some(role), start),
            // It meets the margin already, so it only resists change.
            None => (start > 0.0, start.abs().max(1.0).copysign(start)),
        }
    }
}

impl Decisions {
    fn push(&mut self, seen: &Seen, is_yes: bool, odds: f32) {
        self.examples.push(&seen.features, &seen.blocks, is_yes.then_some(0));
        self.starts.push(starting_margin(odds));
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
    let offered = candidates.iter().filter(|one| one.wanted.is_some()).flat_map(|one| &one.odds);
    let offered = offered.filter(|&&(_, odds)| starting_margin(odds) > -1.0).map(|(name, _)| known[name].clone());
    let mut roles: BTreeMap<_, _> = offered.map(|role| (role.name.clone(), role)).collect();
    for (name, (_, repeats)) in inventory::role_counts(corpus) {
        let once = repeats == 0 && known.get(&CompactString::from(name)).is_none_or(|role| role.once);
        roles.insert(name.into(), Role { name: name.into(), once });
    }
    roles.into_values().collect()
}
