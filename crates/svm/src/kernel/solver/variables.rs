//! The weights, and how far each is from the conditions of the optimum.
//!
//! The objective's slope is `residual + up` as a weight rises and `residual + down` as it falls, with an infinite `up`
//! or `down` at a bound. At the optimum there is an offset, 0 without a bias, that no rising slope is above and no
//! falling slope is below.

use multiversion::multiversion;

use super::Goal;
use crate::kernel::Parameters;

/// Violators are sought among the worst of each of this many interleaved lists, which vector instructions can scan.
/// It is prime so that no period in the data puts them all in one list.
const LISTS: usize = 251;
/// Stands in for a curvature that is not positive, as between equal examples or under a sigmoid.
pub(super) const LEAST_CURVATURE: f64 = 1e-30;

pub(super) struct Variables {
    pub weights: Vec<f64>,
    /// The target less the weighted sum of kernel values.
    pub residuals: Vec<f64>,
    pub up: Vec<f64>,
    pub down: Vec<f64>,
    bounds: Vec<(f64, f64)>,
    tube: f64,
    pub bias: bool,
}

pub(super) struct Extremes {
    /// The highest rising slope.
    pub high: f64,
    /// The lowest falling slope.
    pub low: f64,
    /// The negative of the best threshold.
    pub offset: f64,
}

impl Extremes {
    pub fn new(high: f64, low: f64, bias: bool) -> Self {
        // With one class only, one side is infinite.
        let offset = [(high + low) / 2.0, high, low].into_iter().find(|offset| bias && offset.is_finite());
        Self { high, low, offset: offset.unwrap_or(0.0) }
    }

    pub fn violation(&self) -> f64 {
        (self.high - self.offset).max(self.offset - self.low)
    }
}

impl Variables {
    pub fn new(goal: &Goal, costs: &[f64], parameters: &Parameters) -> Self {
        let (low, high) = (-parameters.c, parameters.c * parameters.cost_factor);
        let ((residuals, mut bounds), tube): ((Vec<_>, Vec<_>), _) = match *goal {
            Goal::Class { labels, class } => {
                let side = |&label| if label == class { (1.0, (0.0, high)) } else { (-1.0, (low, 0.0)) };
                (labels.iter().map(side).unzip(), 0.0)
            }
            Goal::Regression { targets, tube } => ((targets.to_vec(), vec![(low, high); targets.len()]), tube),
            Goal::Ranking { pairs } => ((vec![1.0; pairs], vec![(0.0, parameters.c); pairs]), 0.0),
        };
        bounds.iter_mut().zip(costs).for_each(|(bounds, cost)| *bounds = (bounds.0 * cost, bounds.1 * cost));
        let [weights, up, down] = [(); 3].map(|()| vec![0.0; residuals.len()]);
        let mut variables = Self { weights, residuals, up, down, bounds, tube, bias: parameters.bias };
        (0..variables.weights.len()).for_each(|at| variables.set(at, 0.0));
        variables
    }

    pub fn subset(&self, members: &[u32]) -> Self {
        let [weights, residuals, up, down] = [&self.weights, &self.residuals, &self.up, &self.down]
            .map(|values| members.iter().map(|&member| values[member as usize]).collect());
        let bounds = members.iter().map(|&member| self.bounds[member as usize]).collect();
        Self { weights, residuals, up, down, bounds, ..*self }
    }

    /// Takes the weights of a [`Variables::subset`] back, and returns how each has changed.
    pub fn adopt(&mut self, members: &[u32], part: &Self) -> Vec<f64> {
        let adopt = |(&member, &weight): (&u32, &f64)| {
            let change = weight - self.weights[member as usize];
            self.set(member as usize, weight);
            change
        };
        members.iter().zip(&part.weights).map(adopt).collect()
    }

    #[inline]
    pub fn set(&mut self, at: usize, weight: f64) {
        let ((low, high), tube) = (self.bounds[at], self.tube);
        self.weights[at] = weight;
        self.up[at] = if weight >= high {
            f64::NEG_INFINITY
        } else if weight >= 0.0 {
            -tube
        } else {
            tube
        };
        self.down[at] = if weight <= low {
            f64::INFINITY
        } else if weight <= 0.0 {
            tube
        } else {
            -tube
        };
    }

    /// How far down and up a weight can go before it meets a bound or zero, where its slope changes.
    #[inline]
    pub fn reach(&self, at: usize) -> (f64, f64) {
        let ((low, high), weight) = (self.bounds[at], self.weights[at]);
        (if weight > 0.0 { 0.0 } else { low }, if weight < 0.0 { 0.0 } else { high })
    }

    /// Moves one weight towards the top of a parabola, as far as it can reach, and returns the change.
    #[inline]
    pub fn climb(&mut self, at: usize, slope: f64, curvature: f64) -> f64 {
        let ((floor, ceiling), old) = (self.reach(at), self.weights[at]);
        self.set(at, (old + slope / curvature.max(LEAST_CURVATURE)).clamp(floor, ceiling));
        self.weights[at] - old
    }

    pub fn is_free(&self, at: usize) -> bool {
        self.up[at] == self.down[at]
    }

    /// Whether the weight forms a violating pair with no other, and so is unlikely to move again.
    pub fn is_settled(&self, at: usize, extremes: &Extremes) -> bool {
        let (rising, falling) = (self.residuals[at] + self.up[at], self.residuals[at] + self.down[at]);
        let violation = extremes.violation();
        rising < extremes.offset - violation && falling > extremes.offset + violation
    }

    pub fn extremes(&self) -> Extremes {
        self.violators(0).0
    }

    /// About `count` of the worst violators, the very worst on both sides among them.
    pub fn violators(&self, count: usize) -> (Extremes, Vec<u32>) {
        let [mut rising, mut falling] = [(&self.up, 1.0), (&self.down, -1.0)]
            .map(|(offsets, sign)| steepest(&self.residuals, offsets, sign, count / 2 + 1));
        let top = |list: &[(f64, u32)]| list.first().map_or(f64::NEG_INFINITY, |&(slope, _)| slope);
        let extremes = Extremes::new(top(&rising), -top(&falling), self.bias);
        let (high, low) = if self.bias { (extremes.high, extremes.low) } else { (0.0, 0.0) };
        rising.retain(|&(slope, _)| slope > low);
        falling.retain(|&(slope, _)| -slope < high);
        let mut members: Vec<_> = rising.into_iter().chain(falling).map(|(_, member)| member).collect();
        members.sort_unstable();
        members.dedup();
        (extremes, members)
    }
}

/// About the `count` highest of `sign × (residual + offset)`, descending, with their positions.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn steepest(residuals: &[f64], offsets: &[f64], sign: f64, count: usize) -> Vec<(f64, u32)> {
    let slope = |residual: f64, offset: f64| sign * (residual + offset);
    // Positions are found afterwards. Keeping them here takes masked stores, which are slow on AMD's processors.
    let mut best = [f64::NEG_INFINITY; LISTS];
    for (residuals, offsets) in residuals.chunks(LISTS).zip(offsets.chunks(LISTS)) {
        for ((best, &residual), &offset) in best.iter_mut().zip(residuals).zip(offsets) {
            *best = slope(residual, offset).max(*best);
        }
    }
    let mut lists: Vec<_> = best.into_iter().zip(0..).collect();
    let order = |a: &(f64, u32), b: &(f64, u32)| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1));
    lists.select_nth_unstable_by(count, order);
    lists.truncate(count);
    lists.sort_unstable_by(order);
    let located = |(best, list): (f64, u32)| {
        let mut members = (list as usize..residuals.len()).step_by(LISTS);
        Some((best, members.find(|&at| slope(residuals[at], offsets[at]) == best)? as u32))
    };
    lists.into_iter().filter_map(located).collect()
}
