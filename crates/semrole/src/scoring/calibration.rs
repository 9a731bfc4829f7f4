//! Turning the scores of the SVMs and the encoder into probabilities.
//!
//! Each option of a choice has a few pieces of evidence. Their weighted sum is its log odds, and the weights are fitted
//! by maximum likelihood on sentences that neither the SVMs nor the encoder were trained on.

use serde::{Deserialize, Serialize};

const KINDS: usize = 10;

/// An SVM pushes all that it is sure of to a margin near -1 or 1, so log odds are no straight line in the margin.
/// They are a line that may bend at these margins.
pub const BENDS: [f32; 3] = [-0.6, 0.0, 0.6];

/// What speaks for one option, or the weight of each kind of evidence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    /// 1 for every option but "none of these".
    pub bias: f32,
    /// The SVM's margin for this option.
    pub margin: f32,
    /// How far a role's margin lies below each of [`BENDS`], as a negative number.
    pub bends: [f32; 3],
    /// The margin of the SVM that tells arguments from other spans, in a recipe that has one.
    pub identification: f32,
    /// The encoder's log odds of the predicate or the sense, or that the span is an argument at all.
    pub encoder: f32,
    /// The encoder's log probability of the role, if the span is an argument.
    pub encoder_role: f32,
    /// 1 for a span that the tree does not offer, and that the SVM therefore has not seen.
    pub outside_tree: f32,
    /// 1 for a numbered role that the sense's roleset lacks.
    pub undefined: f32,
}

impl Evidence {
    /// The weights before any fitting, and those that fitting leans to where it has few examples.
    const PRIOR: Evidence = Evidence {
        bias: 0.0,
        margin: 3.0,
        bends: [0.0; 3],
        identification: 3.0,
        encoder: 0.3,
        encoder_role: 0.3,
        outside_tree: -3.0,
        undefined: -1.0,
    };

    #[inline]
    fn to_array(self) -> [f32; KINDS] {
        let Evidence { bias, margin, bends: [a, b, c], identification, encoder, encoder_role, outside_tree, undefined } =
            self;
        [bias, margin, a, b, c, identification, encoder, encoder_role, outside_tree, undefined]
    }

    fn from_array(values: [f32; KINDS]) -> Self {
        let [bias, margin, a, b, c, identification, encoder, encoder_role, outside_tree, undefined] = values;
        Evidence { bias, margin, bends: [a, b, c], identification, encoder, encoder_role, outside_tree, undefined }
    }

    /// This evidence with the margin of a role's SVM.
    #[inline]
    pub fn with_margin(self, margin: f32) -> Self {
        Evidence { margin, bends: BENDS.map(|bend| (margin - bend).min(0.0)), ..self }
    }

    /// The log odds of `option` under these weights.
    #[inline]
    pub fn weigh(&self, option: Evidence) -> f32 {
        self.to_array().iter().zip(option.to_array()).map(|(weight, value)| weight * value).sum()
    }
}

/// What is known of a sentence. A given tree deserves more trust than the parser's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Condition {
    pub given_tree: bool,
    pub encoder: bool,
}

/// The weights of evidence under each [`Condition`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Calibration {
    own_tree: [Evidence; 2],
    given_tree: [Evidence; 2],
}

impl Default for Calibration {
    fn default() -> Self {
        Calibration { own_tree: [Evidence::PRIOR; 2], given_tree: [Evidence::PRIOR; 2] }
    }
}

/// A choice with its right answer.
pub struct Choice {
    pub options: Vec<Evidence>,
    pub right: usize,
}

impl Calibration {
    pub fn weights(&self, condition: Condition) -> &Evidence {
        &(if condition.given_tree { &self.given_tree } else { &self.own_tree })[usize::from(condition.encoder)]
    }

    pub fn fit(&mut self, condition: Condition, choices: &[Choice]) {
        let pair = if condition.given_tree { &mut self.given_tree } else { &mut self.own_tree };
        pair[usize::from(condition.encoder)] = fit(choices);
    }

    /// Moves the weights for a given tree with the encoder towards those without it, if clearly fewer choices then go
    /// wrong. Likelihood overrates a weak encoder: it softens the SVM's worst misses but upsets close calls.
    pub fn temper_encoder(&mut self, choices: &[Choice]) {
        let [alone, both] = self.given_tree;
        // Without the encoder these never occur, so they were not fitted.
        let alone = Evidence { encoder: 0.0, encoder_role: 0.0, outside_tree: both.outside_tree, ..alone };
        let (from, to) = (both.to_array(), alone.to_array());
        let blend = |share: f32| Evidence::from_array(std::array::from_fn(|k| from[k] + share * (to[k] - from[k])));
        let errors = |weights: &Evidence| {
            let is_wrong = |Choice { options, right }: &&Choice| {
                options.iter().any(|&option| weights.weigh(option) > weights.weigh(options[*right]))
            };
            choices.iter().filter(is_wrong).count()
        };
        let best = [0.25, 0.5, 0.75].map(blend).into_iter().min_by_key(errors);
        self.given_tree[1] = best.filter(|best| errors(best) * 50 < errors(&both) * 49).unwrap_or(both);
    }
}

pub fn log_sum_exp(values: impl Iterator<Item = f32> + Clone) -> f32 {
    let most = values.clone().fold(f32::MIN, f32::max);
    most + values.map(|value| (value - most).exp()).sum::<f32>().ln()
}

type Vector = nalgebra::SVector<f64, KINDS>;
type Matrix = nalgebra::SMatrix<f64, KINDS, KINDS>;

/// Minimises `|w - prior|² / 2 - Σ log softmax(w·options)[right]` by Newton's method, halving a step that overshoots.
fn fit(choices: &[Choice]) -> Evidence {
    let vector = |evidence: Evidence| Vector::from(evidence.to_array().map(f64::from));
    let evidence = |vector: Vector| Evidence::from_array(<[f64; KINDS]>::from(vector).map(|value| value as f32));
    let expand = |at: Vector| {
        let (weights, mut gradient) = (evidence(at), at - vector(Evidence::PRIOR));
        let (mut loss, mut hessian) = (gradient.norm_squared() / 2.0, Matrix::identity());
        for Choice { options, right } in choices {
            let total = log_sum_exp(options.iter().map(|&option| weights.weigh(option)));
            let mut mean = Vector::zeros();
            for &option in options {
                let share = vector(option) * f64::from(weights.weigh(option) - total).exp();
                mean += share;
                hessian += share * vector(option).transpose();
            }
            loss += f64::from(total - weights.weigh(options[*right]));
            gradient += mean - vector(options[*right]);
            hessian -= mean * mean.transpose();
        }
        (loss, hessian.cholesky().map_or(Vector::zeros(), |factors| factors.solve(&gradient)))
    };
    let mut at = vector(Evidence::PRIOR);
    let (mut loss, mut step) = expand(at);
    for _ in 0..100 {
        if step.amax() < 1e-3 {
            break;
        }
        match expand(at - step) {
            (lower, next) if lower < loss => (at, loss, step) = (at - step, lower, next),
            _ => step /= 2.0,
        }
    }
    evidence(at)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fitting_finds_the_weights_that_made_the_choices() {
        let truth = Evidence { bias: -0.5, margin: 1.2, encoder: 0.7, ..Evidence::PRIOR };
        let mut chance = fastrand::Rng::with_seed(7);
        let choices: Vec<_> = (0..20_000)
            .map(|_| {
                let mut value = || chance.f32() * 6.0 - 3.0;
                let mut option = || Evidence { bias: 1.0, margin: value(), encoder: value(), ..Evidence::default() };
                let options = vec![Evidence::default(), option(), option()];
                // The largest score plus Gumbel noise is a draw from the softmax.
                let draws: Vec<_> = options.iter().map(|&o| truth.weigh(o) - (-chance.f32().ln()).ln()).collect();
                Choice { right: (0..3).max_by(|&a, &b| draws[a].total_cmp(&draws[b])).unwrap(), options }
            })
            .collect();
        for (found, wanted) in fit(&choices).to_array().into_iter().zip(truth.to_array()) {
            assert!((found - wanted).abs() < 0.06, "{found} for {wanted}");
        }
        assert_eq!(fit(&[]), Evidence::PRIOR);
    }
}
