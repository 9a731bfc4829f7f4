//! The monomials of a vector, from the lowest degree up.
//!
//! The kernel is a series `Σ cₖ (a·b)ᵏ`, for an RBF times a factor for each vector. A monomial of degree `k` whose factors
//! have `n` orders is a feature of weight `√(cₖ n)`. Where all values are 1, the monomials over one set of `m` ids are
//! alike. They become one feature of weight `√wₘ`, where `wₘ` is the sum of their `cₖ n`.

use super::{Feature, merge};
use crate::kernel::hash::mix;
use crate::kernel::{SparseVector, VectorKernel, VectorKind};

/// The most monomials of a vector, unless its own features are more. A degree is listed whole or not at all.
const MAX_MONOMIALS: usize = 512;
/// Where a longer series is cut.
const MAX_DEGREE: u32 = 64;

pub(super) struct Series {
    /// `cₖ`
    coefficients: Vec<f64>,
    /// `wₘ`, if the monomials over one set are merged.
    set_weights: Option<Vec<f64>>,
    /// That of an RBF, or 0.
    gamma: f64,
}

#[derive(Clone, Copy)]
struct Monomial {
    id: u64,
    product: f64,
    orders: f64,
    /// The position of its last factor among the vector's entries, and that factor's power.
    last: usize,
    power: u32,
    distinct: u32,
}

impl Series {
    /// With `is_binary`, dot products hold only if one of the two vectors has no value but 1.
    pub fn new(kernel: &VectorKernel, is_binary: bool) -> Self {
        let VectorKernel { degree, scale, offset, gamma, kind, .. } = *kernel;
        let quotient =
            |k: u32, factor: &dyn Fn(f64) -> f64| (0..k).map(f64::from).map(|i| factor(i) / (i + 1.0)).product::<f64>();
        let binomial = |k| quotient(k, &|i| scale * (f64::from(degree) - i)) * offset.powi((degree - k) as i32);
        let coefficients: Vec<_> = match kind {
            VectorKind::Polynomial => (0..=degree.min(MAX_DEGREE)).map(binomial).collect(),
            VectorKind::Rbf => (0..=MAX_DEGREE).map(|k| quotient(k, &|_| 2.0 * gamma)).collect(),
            VectorKind::Linear | VectorKind::Sigmoid => vec![0.0, 1.0],
        };
        // For each `m`, the sequences of `k` factors that use all of `m` ids.
        let (mut sequences, mut weights) = (vec![0.0; coefficients.len()], vec![0.0; coefficients.len()]);
        sequences[0] = 1.0;
        for coefficient in &coefficients {
            weights.iter_mut().zip(&sequences).for_each(|(weight, count)| *weight += coefficient * count);
            (1..sequences.len()).rev().for_each(|m| sequences[m] = m as f64 * (sequences[m] + sequences[m - 1]));
            sequences[0] = 0.0;
        }
        Self {
            coefficients,
            set_weights: is_binary.then_some(weights),
            gamma: if kind == VectorKind::Rbf { gamma } else { 0.0 },
        }
    }

    /// The monomials, not normalised, and a hash of the whole vector.
    pub fn list(&self, vector: &SparseVector) -> (Vec<Feature>, u64) {
        let factors: Vec<_> =
            vector.entries().iter().map(|&(id, value)| (mix(id.into(), 0), f64::from(value))).collect();
        let (factor, sets) = ((-self.gamma * vector.squared_norm()).exp(), self.set_weights.as_deref());
        let has_powers = sets.is_none() || !vector.is_binary();
        let next = |monomial: &Monomial| monomial.last + usize::from(!has_powers && monomial.power > 0);
        let mut level = vec![Monomial { id: 0, product: 1.0, orders: 1.0, last: 0, power: 0, distinct: 0 }];
        let mut listed = Vec::new();
        for (degree, &coefficient) in self.coefficients.iter().enumerate() {
            let weight = |monomial: &Monomial| match sets {
                None => (coefficient * monomial.orders).sqrt(),
                Some(_) if has_powers && coefficient == 0.0 => 0.0,
                Some(sets) if has_powers => coefficient * monomial.orders / sets[monomial.distinct as usize].sqrt(),
                Some(sets) => sets[degree].sqrt(),
            };
            let feature =
                |it: &Monomial| Feature { id: it.id, value: factor * weight(it) * it.product, size: degree as u32 };
            listed.extend(level.iter().map(feature).filter(|feature| feature.value != 0.0));

            let count: usize = level.iter().map(|monomial| factors.len() - next(monomial)).sum();
            if count == 0 || degree + 1 == self.coefficients.len() || degree > 0 && listed.len() + count > MAX_MONOMIALS
            {
                break;
            }
            let mut longer = Vec::with_capacity(count);
            for monomial in &level {
                longer.extend(factors.iter().enumerate().skip(next(monomial)).map(|(last, &(hash, value))| {
                    let power = if last == monomial.last { monomial.power + 1 } else { 1 };
                    Monomial {
                        id: if power > 1 && sets.is_some() { monomial.id } else { monomial.id.wrapping_add(hash) },
                        product: monomial.product * value,
                        orders: monomial.orders * (degree + 1) as f64 / f64::from(power),
                        last,
                        power,
                        distinct: monomial.distinct + u32::from(power == 1),
                    }
                }));
            }
            level = longer;
        }
        if sets.is_some() && has_powers {
            merge(&mut listed);
        }
        (listed, factors.iter().fold(0, |all, &(hash, value)| mix(all ^ hash, value.to_bits())))
    }
}
