//! Training and testing one of the paper's systems.

use std::collections::BTreeMap;

use anyhow::Result;
use semrole::evaluation::{Accuracy, Counts};
use semrole::steps::{Classifier, Decision, Identifier, Steps};
use semrole::{CompactString, Recipe, Sentence};

/// What one system made of one test set.
#[derive(Clone, Default)]
pub struct Outcome {
    /// The candidates that were rightly taken or left.
    pub candidates: Accuracy,
    /// The arguments that pruning kept.
    pub kept: Accuracy,
    pub identified: Counts,
    /// The roles of the arguments that were identified.
    pub classified: BTreeMap<CompactString, Counts>,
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
    pub identify: Identifier,
    pub classify: Classifier,
}

/// What all systems are trained on.
pub struct Bench<'a>(pub &'a Steps<'a>);

impl Bench<'_> {
    /// Trains the steps whose weights are not at hand.
    pub fn train(
        &self,
        recipe: Recipe,
        identify: Option<&Identifier>,
        classify: Option<&Classifier>,
    ) -> Result<System> {
        let identify = identify.cloned().map_or_else(|| self.0.identifier(&recipe), Ok)?;
        let classify = classify.cloned().map_or_else(|| self.0.classifier(&recipe), Ok)?;
        Ok(System { recipe, identify, classify })
    }

    pub fn test(&self, System { recipe, identify, classify }: &System, test: &[Sentence]) -> Result<Outcome> {
        let mut outcome = Outcome::default();
        for Decision { wanted, found } in self.0.decide(recipe, identify, classify, test)? {
            outcome.candidates.total += 1;
            outcome.candidates.right += usize::from(wanted.is_some() == found.is_some());
            outcome.kept.right += usize::from(wanted.is_some());
            outcome.identified.predicted += usize::from(found.is_some());
            if let Some((wanted, found)) = wanted.zip(found) {
                outcome.identified.right += 1;
                let right = usize::from(wanted == found);
                outcome.classified.entry(found).or_default().predicted += 1;
                *outcome.classified.entry(wanted).or_default() += Counts { right, gold: 1, predicted: 0 };
            }
        }
        let gold = test.iter().flat_map(|sentence| &sentence.frames).map(|frame| frame.arguments.len()).sum();
        (outcome.kept.total, outcome.identified.gold) = (gold, gold);
        Ok(outcome)
    }

    /// What each pair adds to the overall F1 of `base`, alone and in the steps that selected it. Best first.
    pub fn gains(
        &self,
        base: &System,
        [identify, classify]: [Vec<&str>; 2],
        test: &[Sentence],
    ) -> Result<Vec<(String, f64)>> {
        let before = self.test(base, test)?.overall().f1();
        let gain = |&pair: &&str| {
            let [first, second] = [&identify, &classify].map(|pairs| pairs.contains(&pair).then_some(pair));
            let recipe = base.recipe.with_features(pair, first.as_slice(), second.as_slice())?;
            let system = self.train(
                recipe,
                first.is_none().then_some(&base.identify),
                second.is_none().then_some(&base.classify),
            )?;
            Ok((pair.to_owned(), self.test(&system, test)?.overall().f1() - before))
        };
        let pairs = identify.iter().chain(classify.iter().filter(|pair| !identify.contains(pair)));
        let mut gains = pairs.map(gain).collect::<Result<Vec<_>>>()?;
        gains.sort_by(|a, b| b.1.total_cmp(&a.1));
        Ok(gains)
    }
}
