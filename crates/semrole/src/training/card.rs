//! What a new model's card says of its corpus and its scores.

use std::sync::Arc;

use super::Trainer;
use crate::evaluation::{Scorer, Scores};
use crate::{Given, Labeler, Model, Result, Sentence};

const SETTINGS: [(&str, Given); 3] = [
    ("trees and predicates", Given { trees: true, predicates: true }),
    ("predicates", Given { trees: false, predicates: true }),
    ("tokens", Given { trees: false, predicates: false }),
];

pub fn summary(corpus: &[Sentence]) -> String {
    let predicates: usize = corpus.iter().map(|sentence| sentence.frames.len()).sum();
    format!("{} sentences with {predicates} predicates", corpus.len())
}

impl Trainer {
    /// The model with its scores on `dev`, in each setting that both allow, and in full those of the hardest
    /// setting in which predicates are given.
    pub(super) fn with_scores(&self, model: Model, dev: &[Sentence]) -> Result<(Model, Option<(Given, Scores)>)> {
        let has_trees = dev.iter().all(|sentence| sentence.tree.is_some());
        let can_parse = model.parser.is_some() && !dev.iter().any(Sentence::is_masked);
        // FrameNet leaves most targets of a sentence unmarked, so those that are found cannot be scored.
        let is_possible = |(_, given): &(_, Given)| {
            !dev.is_empty()
                && (given.predicates || !model.is_framenet())
                && if given.trees { has_trees } else { can_parse }
        };
        let settings: Vec<_> = SETTINGS.into_iter().filter(is_possible).collect();

        let (model, total) = (Arc::new(model), settings.len() * dev.len());
        let (mut scores, mut done, mut full) = (Vec::new(), 0.0, None);
        for (layers, given) in settings {
            let labeler = Labeler::new(model.clone()).given(given).threads(self.threads);
            let found = labeler.evaluate(dev, Scorer::default().end_to_end(!given.predicates), || {
                done += 1.0;
                (self.progress)("scoring", done / total as f64);
            })?;
            let mut add = |name, figure: f64| {
                scores.push((format!("dev {name}, {layers} given"), (figure * 100.0).round() / 100.0))
            };
            add("F1", found.arguments.unwrap_or_default().f1());
            if let Some(frames) = found.senses.filter(|_| model.is_framenet()) {
                add("frame accuracy", frames.percent());
            }
            full = given.predicates.then_some((given, found)).or(full);
        }
        let mut model = Arc::into_inner(model).expect("the labelers are gone");
        model.card.scores = scores;
        Ok((model, full))
    }
}
