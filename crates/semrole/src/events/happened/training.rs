//! Training the SVM of `happened`.

use semrole_svm::linear::{Examples, Parameters, Problem};

use super::{FEATURES, Weights, features};
use crate::Sentence;
use crate::events::clause;
use crate::events::words::Words;

const C: f64 = 0.02;

/// A labelled sentence, and for some of its verbs the position and whether the event happened.
pub type Rated = (Sentence, Vec<(usize, bool)>);

/// Trains on `train`, calibrates on `dev`, and returns the file of weights.
pub fn train_happened(train: &[Rated], dev: &[Rated]) -> Result<Vec<u8>, semrole_svm::Error> {
    let (examples, labels): (Vec<_>, Vec<_>) = train.iter().flat_map(examples_of).unzip();
    let problem = Problem::new(examples.into_iter().collect::<Examples>());
    let trained = problem.train_binary(&labels, &Parameters { c: C, ..Parameters::default() }, |_| {})?.weights;
    let largest = trained.iter().map(|(_, weight)| weight.abs()).fold(f32::MIN_POSITIVE, f32::max);
    let mut features = vec![0; FEATURES];
    for (feature, weight) in trained {
        features[feature as usize] = ((weight / largest * 127.0).round() as i8).cast_unsigned();
    }
    let weights = Weights { slope: 0.0, intercept: 0.0, features: &features };
    let margins = dev.iter().flat_map(examples_of).map(|(features, label)| (weights.margin(&features), label));
    Ok(calibrate(weights, &margins.collect::<Vec<_>>()).to_file())
}

fn examples_of((sentence, verbs): &Rated) -> Vec<(Vec<u32>, bool)> {
    let words = Words::of(sentence);
    let clauses = clause::find(&words);
    let is_negated = |word| clauses.iter().any(|clause| clause.frame.predicate == word && clause.is_negated);
    let asserted = verbs.iter().filter(|(word, _)| !is_negated(*word));
    asserted.map(|&(word, label)| (features::of(&words, &clauses, word), label)).collect()
}

/// Fits the slope and the intercept by maximum likelihood (Platt 1999), with Newton's method on each in turn.
fn calibrate<'w>(mut weights: Weights<'w>, margins: &[(f32, bool)]) -> Weights<'w> {
    let step = |weights: Weights, input: fn(f32) -> f32| {
        let (mut gradient, mut curvature) = (0.0, f32::EPSILON);
        for &(margin, label) in margins {
            let probability = weights.calibrated(margin);
            gradient += (f32::from(label) - probability) * input(margin);
            curvature += probability * (1.0 - probability) * input(margin).powi(2);
        }
        gradient / curvature
    };
    for _ in 0..100 {
        weights.slope += step(weights, |margin| margin);
        weights.intercept += step(weights, |_| 1.0);
    }
    weights
}
