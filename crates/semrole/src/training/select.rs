//! Selecting pairs of features on a corpus.

use std::cmp::Reverse;

use super::Trainer;
use super::examples::{self, arguments, role_of};
use super::inventory;
use super::labelled::Labelled;
use crate::features::{Context, Predicate};
use crate::recipe::Step;
use crate::roles::Role;
use crate::scoring::id::Id;
use crate::selection::table::{Builder, HIDDEN};
use crate::selection::{self, Selection, Settings};
use crate::syntax::Syntax;
use crate::{Recipe, Result, Sentence};

/// Of a larger corpus, selection reads about this many predicates, evenly spread.
const MOST_PREDICATES: usize = 100_000;

const STAGE: &str = "selecting";

impl Trainer {
    /// Ranks all pairs of the single features in each step of the recipe.
    pub fn select_pairs(&self, corpus: Vec<Sentence>, settings: Settings) -> Result<Selection> {
        let (corpus, _) = self.prepare(corpus)?;
        self.select(&self.recipe, &corpus, &inventory::roles(&corpus)?, settings)
    }

    /// This trainer with the pairs that its recipe asks to have selected.
    pub(super) fn with_pairs(&self, corpus: &[Sentence], roles: &[Role]) -> Result<Self> {
        let Some(settings) = self.recipe.select else { return Ok(self.clone()) };
        Ok(self.clone().recipe(self.select(&self.recipe, corpus, roles, settings)?.recipe()?))
    }

    pub(super) fn select(
        &self,
        recipe: &Recipe,
        corpus: &[Sentence],
        roles: &[Role],
        settings: Settings,
    ) -> Result<Selection> {
        let predicates: usize = corpus.iter().map(|sentence| sentence.frames.len()).sum();
        let stride = predicates.div_ceil(MOST_PREDICATES);
        let sample: Option<Vec<_>> = (stride > 1).then(|| corpus.iter().step_by(stride).cloned().collect());
        let corpus = sample.as_deref().unwrap_or(corpus);

        let rank = |step: &Step, classes: &[u32], label: &(dyn Fn(Option<&str>) -> Option<Option<u32>> + Sync)| {
            let features = step.features.singles();
            let list = |syntax: &Syntax, examples: &mut Labelled| {
                let (mut values, mut members) = (Vec::new(), Vec::new());
                for frame in &syntax.sentence.frames {
                    let predicate = Predicate::new(syntax, frame);
                    for node in recipe.candidates.nodes(syntax, frame.predicate) {
                        let Some(label) = label(role_of(frame, &node.span())) else { continue };
                        let context = Context::new(&predicate, node);
                        values.clear();
                        // Small numbers differ only in their low bits until they are mixed.
                        let mixed = features.iter().map(|feature| Id::NONE.then(feature.value(&context, &mut members)));
                        values.extend(mixed.map(|id| id.feature().unwrap_or(HIDDEN)));
                        examples.push(&values, &[], label);
                    }
                }
            };
            let mut table = Builder::new(features.len());
            self.gather(STAGE, corpus, list, |part| {
                part.rows().zip(&part.labels).for_each(|(row, &label)| table.push(row, label));
            });
            self.pool()?.install(|| selection::rank(&table.finish(), &features, classes, settings, self.seed))
        };
        let identification = recipe.identify.as_ref().map(|step| rank(step, &[0], &examples::argument_label));
        let identification = identification.transpose()?.map(|mut rankings| rankings.remove(0));
        let classes = commonest(corpus, roles, settings.roles);
        let by_role = rank(&recipe.classify, &classes, &examples::role_label(recipe, roles))?;
        let names = classes.iter().map(|&class| roles[class as usize].name.to_string());
        Ok(Selection { base: recipe.clone(), top: settings.top, identification, roles: names.zip(by_role).collect() })
    }
}

/// The places of the commonest roles, in order.
fn commonest(corpus: &[Sentence], roles: &[Role], count: usize) -> Vec<u32> {
    let mut uses = vec![0usize; roles.len()];
    for (_, name) in corpus.iter().flat_map(|sentence| &sentence.frames).flat_map(arguments) {
        if let Some(class) = examples::class_of(roles, name) {
            uses[class as usize] += 1;
        }
    }
    let mut classes: Vec<u32> = (0..roles.len() as u32).collect();
    classes.sort_by_key(|&class| Reverse(uses[class as usize]));
    classes.truncate(count);
    classes.sort_unstable();
    classes
}
