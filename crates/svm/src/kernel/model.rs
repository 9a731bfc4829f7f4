//! What training gives: plain data.

use super::{Example, Kernel};
use crate::Error;

/// One decision function: `f(x) = Σ weight × kernel(support vector, x) - threshold`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Machine {
    /// Indices into [`Model::support`], each with its weight `α y`.
    pub weights: Vec<(u32, f64)>,
    /// What is subtracted from the sum.
    pub threshold: f64,
}

/// A kernel, support vectors and the machines that share them: one for each class, or one in all for a binary problem
/// or a regression.
#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    kernel: Kernel,
    support: Vec<Example>,
    machines: Vec<Machine>,
}

impl Model {
    /// Checks that the parts fit together and that every number is finite.
    pub fn new(kernel: Kernel, support: Vec<Example>, machines: Vec<Machine>) -> Result<Self, Error> {
        kernel.check()?;
        let weights = || machines.iter().flat_map(|machine| &machine.weights);
        if weights().any(|&(index, _)| index as usize >= support.len()) {
            return Err(Error::Model("a weight has no support vector".into()));
        }
        let entries = support.iter().flat_map(|example| &example.vectors).flat_map(|vector| vector.entries());
        let numbers = entries.map(|&(_, value)| f64::from(value)).chain(weights().map(|&(_, weight)| weight));
        if !numbers.chain(machines.iter().map(|machine| machine.threshold)).all(f64::is_finite) {
            return Err(Error::Model("a weight, threshold or feature value is not finite".into()));
        }
        Ok(Self { kernel, support, machines })
    }

    /// The kernel that it was trained with.
    pub fn kernel(&self) -> &Kernel {
        &self.kernel
    }

    /// The support vectors of all machines.
    pub fn support(&self) -> &[Example] {
        &self.support
    }

    /// The machines, in the order of the classes.
    pub fn machines(&self) -> &[Machine] {
        &self.machines
    }
}
