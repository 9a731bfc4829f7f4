//! Sequential minimal optimisation of a working set, with the second-order choice of pairs of Fan, Chen and Lin (2005).
//! Without a bias, one weight moves at a time.

use multiversion::multiversion;

use super::variables::{Extremes, LEAST_CURVATURE, Variables};

const MAX_STEPS_PER_WEIGHT: u64 = 100;

/// Moves weights until the violation is within `tolerance`, and returns the number of steps.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub(super) fn optimise(part: &mut Variables, matrix: &[f32], tolerance: f64) -> u64 {
    let size = part.weights.len();
    let row = |at: usize| &matrix[at * size..][..size];
    let diagonal: Vec<f64> = (0..size).map(|at| row(at)[at].into()).collect();
    let mut scores = vec![0.0; size];
    let max_steps = MAX_STEPS_PER_WEIGHT * size as u64;
    for steps in 0..max_steps {
        let (i, high) = highest(&mut scores, part.residuals.iter().zip(&part.up).map(|(r, up)| r + up));
        let (j, low) = highest(&mut scores, part.residuals.iter().zip(&part.down).map(|(r, down)| -(r + down)));
        if Extremes::new(high, -low, part.bias).violation() <= tolerance {
            return steps;
        }
        if !part.bias {
            let (at, slope) = if high > low { (i, high) } else { (j, -low) };
            let change = part.climb(at, slope, diagonal[at]);
            part.residuals.iter_mut().zip(row(at)).for_each(|(r, &k)| *r -= change * f64::from(k));
            continue;
        }
        let curvature = |own: f64, between: f32| (diagonal[i] + own - 2.0 * f64::from(between)).max(LEAST_CURVATURE);
        let gains = (part.residuals.iter().zip(&part.down).zip(&diagonal).zip(row(i)))
            .map(|(((r, down), &own), &between)| (high - (r + down)).max(0.0).powi(2) / curvature(own, between));
        let (j, _) = highest(&mut scores, gains);
        let (ceiling, floor) = (part.reach(i).1, part.reach(j).0);
        let (room_i, room_j) = (ceiling - part.weights[i], part.weights[j] - floor);
        let best = (high - (part.residuals[j] + part.down[j])) / curvature(diagonal[j], row(i)[j]);
        let step = best.min(room_i).min(room_j);
        // A weight that ends within rounding of its bound is put on it, lest it count as free.
        let reaches = |room: f64| step >= room * (1.0 - 1e-12);
        part.set(i, if reaches(room_i) { ceiling } else { part.weights[i] + step });
        part.set(j, if reaches(room_j) { floor } else { part.weights[j] - step });
        for ((r, &a), &b) in part.residuals.iter_mut().zip(row(i)).zip(row(j)) {
            *r -= step * (f64::from(a) - f64::from(b));
        }
    }
    max_steps
}

/// The position and value of the highest of `values`, in steps that each vectorise.
#[inline(always)]
fn highest(scores: &mut [f64], values: impl Iterator<Item = f64>) -> (usize, f64) {
    // Integers in the order of the floats, with the position in place of the last bits.
    let key = |(at, (score, value)): (usize, (&mut f64, f64))| {
        *score = value;
        let bits = value.to_bits() as i64;
        (bits ^ ((bits >> 63) & i64::MAX)) & !0x3ff | at as i64
    };
    let at = (scores.iter_mut().zip(values).enumerate().map(key).fold(i64::MIN, i64::max) & 0x3ff) as usize;
    (at, scores[at])
}
