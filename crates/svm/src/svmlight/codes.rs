//! The numbers and letters that name a kernel's choices in flags and model files.

use crate::kernel::{Combination, Kernel, Pairing, TreeKernel, TreeKind, VectorKind};

/// A choice that SVM-light-TK names by a number or letter.
pub trait Code: Copy + PartialEq + 'static {
    /// Every choice with its code.
    const CODES: &[(&str, Self)];

    /// The choice with this code, or a sentence that lists the codes.
    fn from_code(code: &str) -> Result<Self, String> {
        let found = Self::CODES.iter().find(|(known, _)| known.eq_ignore_ascii_case(code));
        found.map(|&(_, choice)| choice).ok_or_else(|| {
            let codes: Vec<_> = Self::CODES.iter().map(|&(code, _)| code).collect();
            format!("`{code}` is not supported; choose one of {}", codes.join(" "))
        })
    }

    /// This choice's code, if it has one.
    fn code(self) -> Option<&'static str> {
        Self::CODES.iter().find(|&&(_, choice)| choice == self).map(|&(code, _)| code)
    }
}

/// `-t`: how the other flags make a kernel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KernelType {
    /// A kernel of the first vector, not normalised.
    Plain(VectorKind),
    /// Trees and vectors, as the other flags say.
    Combined,
    /// The tree whose position `-u` gives.
    OneTree,
    /// The preference kernel of two trees.
    TreePreference,
    /// The sum of that and the next.
    Preference,
    /// The preference kernel of two vectors.
    VectorPreference,
}

impl Code for KernelType {
    const CODES: &[(&str, Self)] = &[
        ("0", Self::Plain(VectorKind::Linear)),
        ("1", Self::Plain(VectorKind::Polynomial)),
        ("2", Self::Plain(VectorKind::Rbf)),
        ("3", Self::Plain(VectorKind::Sigmoid)),
        ("5", Self::Combined),
        ("6", Self::OneTree),
        ("11", Self::TreePreference),
        ("12", Self::Preference),
        ("13", Self::VectorPreference),
        ("100", Self::OneTree),
    ];
}

impl KernelType {
    /// The kernel of this type with the settings of the other flags. `tree` is the value of `-u`.
    pub fn kernel(self, mut kernel: Kernel, tree: u32) -> Kernel {
        let rivals = (Pairing::PreferenceOfFirstTwo, Pairing::PreferenceOfFirstInHalves);
        (kernel.combination, (kernel.trees.pairing, kernel.vectors.pairing)) = match self {
            Self::Plain(kind) => return kernel.plain(kind),
            Self::Combined => return kernel,
            Self::OneTree => (Combination::Trees, (Pairing::Only(tree), Pairing::ByPosition)),
            Self::TreePreference => (Combination::WeightedTrees, rivals),
            Self::Preference => (Combination::Sum, rivals),
            Self::VectorPreference => (Combination::Vectors, rivals),
        };
        kernel
    }
}

/// `-S`
impl Code for VectorKind {
    const CODES: &[(&str, Self)] =
        &[("0", Self::Linear), ("1", Self::Polynomial), ("2", Self::Rbf), ("3", Self::Sigmoid)];
}

/// `-F`
impl Code for TreeKind {
    const CODES: &[(&str, Self)] = &[
        ("0", Self::Subtree),
        ("1", Self::SubsetTree),
        ("2", Self::SubsetTreeWithLeaves),
        ("3", Self::PartialTree),
        ("4", Self::PartialTreeWithoutSingleNodes),
        ("6", Self::Subsequence),
    ];
}

impl TreeKernel {
    /// Version 1.2's `-D`, which takes the place of `-F`.
    #[must_use]
    pub fn with_sigma(self, sigma: f64) -> Self {
        if sigma == 1.0 {
            Self { kind: TreeKind::SubsetTree, ..self }
        } else {
            Self { kind: TreeKind::Sigma, mu: sigma, ..self }
        }
    }
}

/// `-C`
impl Code for Combination {
    const CODES: &[(&str, Self)] = &[("T", Self::Trees), ("V", Self::Vectors), ("+", Self::Sum), ("*", Self::Product)];
}

/// `-W` and `-V`
impl Code for Pairing {
    const CODES: &[(&str, Self)] = &[("S", Self::ByPosition), ("A", Self::All), ("R", Self::Preference)];
}

/// `-N`: whether trees and whether vectors are normalised.
impl Code for (bool, bool) {
    const CODES: &[(&str, Self)] =
        &[("0", (false, false)), ("1", (true, false)), ("2", (false, true)), ("3", (true, true))];
}
