//! Training and testing one of the paper's systems.

use std::collections::BTreeMap;

use crate::evaluation::{Accuracy, Counts};
use crate::roles::Role;
use crate::scoring::weights::Weights;
use crate::syntax::Syntax;
use crate::training::Trainer;
use crate::training::examples::{self, arguments, class_of, role_of};
use crate::views::features::{Context, Predicate, Scratch};
use crate::{Recipe, Result, Sentence, threads};

/// What one system made of one test set.
#[derive(Clone, Default)]
pub struct Outcome {
    /// The candidates that were rightly taken or left.
    pub candidates: Accuracy,
    /// The arguments that pruning kept.
    pub kept: Accuracy,
    pub identified: Counts,
    /// The roles of the arguments that were identified.
    pub classified: BTreeMap<u32, Counts>,
}

impl Outcome {
    pub fn classification(&self) -> Counts {
        let right = self.classified.values().map(|counts| counts.right).sum();
        Counts { right, gold: self.identified.right, predicted: self.identified.right }
    }

    pub fn overall(&self) -> Counts {
        Counts { right: self.classification().right, ..self.identified }
    }
}

/// A recipe with the weights of its two steps.
#[derive(Clone)]
pub struct System {
    pub recipe: Recipe,
    pub identify: Weights,
    pub classify: Weights,
}

/// What all systems are trained on.
pub struct Bench<'a> {
    pub trainer: &'a Trainer,
    pub train: &'a [Sentence],
    pub roles: &'a [Role],
}

impl Bench<'_> {
    /// Trains the steps whose weights are not at hand.
    pub fn train(&self, recipe: Recipe, identify: Option<&Weights>, classify: Option<&Weights>) -> Result<System> {
        let Bench { trainer, train, roles } = *self;
        let step = recipe.identify.as_ref().expect("the paper's recipes have two steps");
        let solve = || trainer.solve("arguments", train, examples::identification(&recipe, step), 1, step);
        let identify = identify.cloned().map_or_else(solve, Ok)?;
        let list = examples::classification(&recipe, roles);
        let solve = || trainer.solve("roles", train, list, roles.len(), &recipe.classify);
        let classify = classify.cloned().map_or_else(solve, Ok)?;
        Ok(System { recipe, identify, classify })
    }

    pub fn test(&self, System { recipe, identify, classify }: &System, test: &[Sentence]) -> Outcome {
        let step = recipe.identify.as_ref().expect("the paper's recipes have two steps");
        // For each candidate, the right class and the one found.
        let decide = |sentence: &Sentence| {
            let (mut scratch, mut margins, mut decisions) = (Scratch::default(), Vec::new(), Vec::new());
            let syntax = Syntax::new(self.trainer.language, sentence, true, None).expect("the sentences have trees");
            for frame in &sentence.frames {
                let predicate = Predicate::new(&syntax, frame);
                for node in recipe.candidates.nodes(&syntax, frame.predicate) {
                    let context = Context::new(&predicate, node);
                    let found = (identify.margin(step.features.extract(&context, &mut scratch)) > 0.0).then(|| {
                        classify.score(recipe.classify.features.extract(&context, &mut scratch), &mut margins);
                        (0..).zip(&margins).max_by(|a, b| a.1.total_cmp(b.1)).map_or(0, |(class, _)| class)
                    });
                    decisions.push((role_of(frame, &node.span()).and_then(|role| class_of(self.roles, role)), found));
                }
            }
            decisions
        };
        let mut outcome = Outcome::default();
        for (wanted, found) in threads::map(test.iter().collect(), self.trainer.threads, decide).into_iter().flatten() {
            outcome.candidates.total += 1;
            outcome.candidates.right += usize::from(wanted.is_some() == found.is_some());
            outcome.kept.right += usize::from(wanted.is_some());
            outcome.identified.predicted += usize::from(found.is_some());
            if let Some((wanted, found)) = wanted.zip(found) {
                outcome.identified.right += 1;
                outcome.classified.entry(found).or_default().predicted += 1;
                *outcome.classified.entry(wanted).or_default() +=
                    Counts { right: usize::from(wanted == found), gold: 1, predicted: 0 };
            }
        }
        let gold = test.iter().flat_map(|sentence| &sentence.frames).flat_map(arguments).count();
        (outcome.kept.total, outcome.identified.gold) = (gold, gold);
        outcome
    }

    /// What each pair adds to the overall F1 of `base`, alone and in the steps that selected it. Best first.
    pub fn gains(
        &self,
        base: &System,
        [identify, classify]: [Vec<&str>; 2],
        test: &[Sentence],
    ) -> Result<Vec<(String, f64)>> {
        let before = self.test(base, test).overall().f1();
        let gain = |&pair: &&str| {
            let [first, second] = [&identify, &classify].map(|pairs| pairs.contains(&pair).then_some(pair));
            let recipe = base.recipe.with_features(pair, first.as_slice(), second.as_slice())?;
            let kept = [first.is_none().then_some(&base.identify), second.is_none().then_some(&base.classify)];
            Ok((pair.to_owned(), self.test(&self.train(recipe, kept[0], kept[1])?, test).overall().f1() - before))
        };
        let pairs = identify.iter().chain(classify.iter().filter(|pair| !identify.contains(pair)));
        let mut gains = pairs.map(gain).collect::<Result<Vec<_>>>()?;
        gains.sort_by(|a, b| b.1.total_cmp(&a.1));
        Ok(gains)
    }
}
