//! Dual coordinate descent with shrinking: Hsieh et al. 2008, "A Dual Coordinate Descent Method for Large-scale
//! Linear SVM", algorithm 3.
//!
//! ```text
//! maximise  Σ αᵢ (1 - yᵢ oᵢ) - |w|² / 2 - Σ Dᵢ αᵢ² / 2   where  w = Σ yᵢ αᵢ xᵢ  and  0 ≤ αᵢ ≤ Uᵢ
//! ```
//!
//! With `cᵢ` the cost of example `i`, the hinge loss has `U = c` and `D = 0`; its square has `U = ∞` and `D = 1 / 2c`.
//! With `oᵢ` its offset, which is usually 0, the margin is `mᵢ = yᵢ (w·xᵢ + oᵢ)`. The duality gap is the sum of
//! `cᵢ loss(mᵢ) + αᵢ (mᵢ - 1) + Dᵢ αᵢ² / 2`, whose terms are never negative.

use super::dense::Blocks;
use super::prefetch::prefetch;
use super::subproblem::Subproblem;
use super::task::{Cost, Task, Variable};

/// The weights of one class in dense form, and the steps that change them.
pub(super) struct Descent<'a> {
    features: &'a [u32],
    task: &'a Task<'a>,
    costs: [Cost; 2],
    weights: &'a mut [f32],
    blocks: &'a Blocks,
    block_weights: &'a mut [f32],
    /// The constant feature's value, squared.
    constant: f32,
    /// What the constant feature adds to every score.
    pub bias: f32,
}

/// How many examples ahead their features are fetched.
const LOOKAHEAD: usize = 4;
const FEATURES_PER_LINE: usize = 16;

impl<'a> Descent<'a> {
    pub fn new(subproblem: &'a mut Subproblem, block_weights: &'a mut [f32], task: &'a Task) -> Self {
        let Subproblem { features, weights, .. } = subproblem;
        let (blocks, constant) = (&task.problem.blocks, task.parameters.bias.powi(2) as f32);
        Self { features, task, weights, blocks, block_weights, costs: task.costs, constant, bias: 0.0 }
    }

    /// Improves the variables until the gap, as seen along an epoch, is within `tolerance` of the dual objective,
    /// which starts at `dual`. Returns the number of epochs.
    pub fn run(
        &mut self,
        variables: &mut [Variable],
        mut dual: f64,
        tolerance: f64,
        max_epochs: usize,
        random: &mut fastrand::Rng,
    ) -> usize {
        let mut active = variables.len();
        // A variable at a bound is set aside when its gradient lies outside those of the last epoch.
        let (mut low, mut high) = (f32::NEG_INFINITY, f32::INFINITY);
        for epoch in 1..=max_epochs {
            random.shuffle(&mut variables[..active]);
            let (mut gap, mut gain, mut least, mut most, mut kept) = (0.0, 0.0, 0f32, 0f32, 0);
            for index in 0..active {
                self.fetch(&variables[index..active]);
                let variable = &mut variables[index];
                let (alpha, cost) = (variable.alpha, self.costs[usize::from(variable.positive)]);
                let gradient = self.step(variable);
                if variable.alpha != alpha {
                    gap += cost.gap(alpha, variable.margin);
                    gain += f64::from(variable.gain);
                    (least, most) = (least.min(gradient), most.max(gradient));
                } else if (alpha == 0.0 && gradient > high) || (alpha == cost.upper && gradient < low) {
                    continue;
                }
                variables.swap(kept, index);
                kept += 1;
            }
            dual += gain;
            if gap <= tolerance * dual {
                return epoch;
            }
            dual += self.revisit(&mut variables[..kept], gain / active as f64, random);
            active = kept;
            low = if least < 0.0 { least } else { f32::NEG_INFINITY };
            high = if most > 0.0 { most } else { f32::INFINITY };
        }
        max_epochs
    }

    /// Sweeps the variables that gained most for as long as that pays better than an epoch's `usual` gain per step,
    /// and returns the gain. Like examples with unlike labels undo each other's steps, so a high cost takes thousands.
    fn revisit(&mut self, variables: &mut [Variable], usual: f64, random: &mut fastrand::Rng) -> f64 {
        let mut count = 0;
        for index in 0..variables.len() {
            if f64::from(variables[index].gain) > 4.0 * usual {
                variables.swap(count, index);
                count += 1;
            }
        }
        let mut total = 0.0;
        for _ in 0..(4 * variables.len()).checked_div(count).unwrap_or(0) {
            random.shuffle(&mut variables[..count]);
            let mut gain = 0.0;
            for index in 0..count {
                self.fetch(&variables[index..count]);
                self.step(&mut variables[index]);
                gain += f64::from(variables[index].gain);
            }
            total += gain;
            if gain <= usual * count as f64 {
                break;
            }
        }
        total
    }

    /// Gives a variable its best value with the others fixed. Returns the gradient that it met.
    #[inline(always)]
    fn step(&mut self, variable: &mut Variable) -> f32 {
        let (alpha, cost) = (variable.alpha, self.costs[usize::from(variable.positive)]);
        variable.margin = self.margin(variable);
        let gradient = variable.margin - 1.0 + cost.diagonal * alpha;
        let squared_norm =
            (variable.row.shared + variable.row.private) as f32 + self.blocks.squared_norm(variable.example);
        let curvature = squared_norm + self.constant + cost.diagonal;
        variable.alpha = (alpha - gradient / curvature).clamp(0.0, cost.upper);
        let step = variable.alpha - alpha;
        variable.gain = -step * (gradient + 0.5 * step * curvature);
        if step != 0.0 {
            self.add(variable, step * variable.sign());
        }
        gradient
    }

    /// Sets the weights from the variables, which also clears the rounding errors of past steps.
    pub fn rebuild(&mut self, variables: &[Variable]) {
        self.weights.fill(0.0);
        self.block_weights.fill(0.0);
        self.bias = 0.0;
        for (index, variable) in variables.iter().enumerate() {
            self.fetch(&variables[index..]);
            if variable.alpha > 0.0 {
                self.add(variable, variable.alpha * variable.sign());
            }
        }
    }

    pub fn measure_margins(&self, variables: &mut [Variable]) {
        for index in 0..variables.len() {
            self.fetch(&variables[index..]);
            variables[index].margin = self.margin(&variables[index]);
        }
    }

    fn margin(&self, variable: &Variable) -> f32 {
        let (groups, rest) = variable.row.shared_in(self.features).as_chunks::<4>();
        let mut sums = [0.0; 4];
        for group in groups {
            for (sum, &feature) in sums.iter_mut().zip(group) {
                *sum += self.weights[feature as usize];
            }
        }
        let rest: f32 = rest.iter().map(|&feature| self.weights[feature as usize]).sum();
        let others = self.blocks.score(variable.example, self.block_weights) + self.task.offset(variable.example);
        let score = sums.iter().sum::<f32>() + rest + self.bias + others;
        variable.sign() * score + variable.row.private as f32 * variable.alpha
    }

    fn add(&mut self, variable: &Variable, step: f32) {
        for &feature in variable.row.shared_in(self.features) {
            self.weights[feature as usize] += step;
        }
        self.blocks.add(variable.example, step, self.block_weights);
        self.bias += step * self.constant;
    }

    fn fetch(&self, upcoming: &[Variable]) {
        if let Some(variable) = upcoming.get(LOOKAHEAD) {
            for line in 0..=(variable.row.shared as usize).div_ceil(FEATURES_PER_LINE) {
                prefetch(self.features, variable.row.start + line * FEATURES_PER_LINE);
            }
        }
    }
}
