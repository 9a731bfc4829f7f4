//! Which kernel to use. The defaults are those of SVM-light-TK with `-t 5`.

use serde::{Deserialize, Serialize};

use crate::error::{Error, check_ranges};

/// A kernel over [`Example`](super::Example)s. In TOML, with any key left out at its default:
///
/// ```toml
/// combination = "sum"
/// tree_weight = 0.3
/// trees = { kind = "subset-tree", lambda = 0.4 }
/// vectors = { kind = "polynomial", degree = 3 }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Kernel {
    /// Which parts count, and how they are joined.
    pub combination: Combination,
    /// The factor on the tree part in [`Combination::Sum`] and [`Combination::WeightedTrees`].
    pub tree_weight: f64,
    /// The part that compares trees.
    pub trees: TreeKernel,
    /// The part that compares vectors.
    pub vectors: VectorKernel,
    /// Whether only the smallest fragments and monomials are compared, as explicit features. Time and memory then grow
    /// like the number of examples, and not like its square.
    pub approximate: bool,
}

/// How the two parts of a [`Kernel`] are joined. The result is not normalised again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Combination {
    /// Trees alone.
    Trees,
    /// Vectors alone.
    Vectors,
    /// `tree_weight × trees + vectors`.
    Sum,
    /// `trees × vectors`.
    Product,
    /// `tree_weight × trees`.
    WeightedTrees,
}

/// A weighted count of the fragments that two trees share.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TreeKernel {
    /// What counts as a fragment.
    pub kind: TreeKind,
    /// The decay for each production or, in partial trees, for each leaf and gap.
    pub lambda: f64,
    /// The decay for each node of a partial tree, or the σ of [`TreeKind::Sigma`].
    pub mu: f64,
    /// Whether `k(a, b)` is divided by `√(k(a, a) k(b, b))`, tree by tree.
    pub normalize: bool,
    /// Which trees of two forests are compared.
    pub pairing: Pairing,
}

/// The fragments that a [`TreeKernel`] counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TreeKind {
    /// A node with all that lies under it (Vishwanathan and Smola 2002).
    Subtree,
    /// Connected whole productions (Collins and Duffy 2002).
    SubsetTree,
    /// Subset trees and single leaves.
    SubsetTreeWithLeaves,
    /// Connected nodes, with any subsequence of each one's children (Moschitti 2006).
    PartialTree,
    /// Partial trees of more than one node.
    PartialTreeWithoutSingleNodes,
    /// Subsequences of up to five of the root's children, by label alone: a string kernel (Lodhi et al. 2002).
    Subsequence,
    /// SVM-light-TK 1.2's kernel. Two children with one production give the factor `σ + Δ`, and any others give 1.
    /// With σ = 1 these are subset trees, but with σ = 0 they are not subtrees.
    Sigma,
}

/// A function of two vectors.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct VectorKernel {
    /// The function.
    pub kind: VectorKind,
    /// The polynomial's degree.
    pub degree: u32,
    /// The factor on the dot product in the polynomial and the sigmoid.
    pub scale: f64,
    /// What the polynomial and the sigmoid add to it.
    pub offset: f64,
    /// The inverse width of the radial basis function.
    pub gamma: f64,
    /// Whether `k(a, b)` is divided by `√(k(a, a) k(b, b))`, vector by vector.
    pub normalize: bool,
    /// Which vectors of two sets are compared.
    pub pairing: Pairing,
}

/// The function of a [`VectorKernel`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum VectorKind {
    /// `a·b`
    Linear,
    /// `(scale a·b + offset) ^ degree`
    Polynomial,
    /// `exp(-gamma |a - b|²)`
    Rbf,
    /// `tanh(scale a·b + offset)`
    Sigmoid,
}

/// The pairs that are summed when examples have several trees or several vectors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pairing {
    /// The first with the first, the second with the second, as far as the shorter list goes.
    ByPosition,
    /// Each with each.
    All,
    /// The list's two halves stand for two rivals, and the example for their difference (Shen and Joshi 2003):
    /// `k(a₁, b₁) + k(a₂, b₂) - k(a₁, b₂) - k(a₂, b₁)`, where halves are compared by position.
    Preference,
    /// The same with the first and second item as the rivals.
    PreferenceOfFirstTwo,
    /// The same with the first item of each half as the rivals.
    PreferenceOfFirstInHalves,
    /// Only the items at this position, counted from 0.
    Only(u32),
}

impl Pairing {
    /// The layer and the sign of the item at `position` among `count`, unless it is left out. Two items are compared
    /// if they are in one layer, and their kernel counts with the product of their signs.
    pub fn place(self, position: usize, count: usize) -> Option<(usize, f64)> {
        let rivals = |size: usize| match position.checked_div(size)? {
            0 => Some((position, 1.0)),
            1 => Some((position - size, -1.0)),
            _ => None,
        };
        match self {
            Self::ByPosition => Some((position, 1.0)),
            Self::All => Some((0, 1.0)),
            Self::Preference => rivals(count / 2),
            Self::PreferenceOfFirstTwo => rivals(1),
            Self::PreferenceOfFirstInHalves => rivals(count / 2).filter(|&(layer, _)| layer == 0),
            Self::Only(only) => (position == only as usize).then_some((0, 1.0)),
        }
    }
}

impl Default for Kernel {
    fn default() -> Self {
        Self {
            combination: Combination::Trees,
            tree_weight: 1.0,
            trees: TreeKernel::default(),
            vectors: VectorKernel::default(),
            approximate: false,
        }
    }
}

impl Default for TreeKernel {
    fn default() -> Self {
        Self { kind: TreeKind::SubsetTree, lambda: 0.4, mu: 0.4, normalize: true, pairing: Pairing::ByPosition }
    }
}

impl Default for VectorKernel {
    fn default() -> Self {
        let (kind, pairing) = (VectorKind::Polynomial, Pairing::ByPosition);
        Self { kind, degree: 3, scale: 1.0, offset: 1.0, gamma: 1.0, normalize: true, pairing }
    }
}

impl Kernel {
    /// Checks every value, as all that takes a kernel does.
    pub fn check(&self) -> Result<(), Error> {
        check_ranges([
            ("tree_weight", self.tree_weight, 0.0, 1e9),
            ("lambda", self.trees.lambda, 0.0, 1e3),
            ("mu", self.trees.mu, 0.0, 1e3),
            ("degree", self.vectors.degree.into(), 0.0, 1e3),
            ("scale", self.vectors.scale, -1e9, 1e9),
            ("offset", self.vectors.offset, -1e9, 1e9),
            ("gamma", self.vectors.gamma, 0.0, 1e9),
        ])?;
        self.without_features().filter(|_| self.approximate).map_or(Ok(()), |part| Err(Error::NotApproximable(part)))
    }

    /// The part that is no dot product of features, if there is one.
    fn without_features(&self) -> Option<&'static str> {
        match self.vectors.kind {
            _ if self.uses_trees() && self.trees.kind == TreeKind::Sigma => Some("version 1.2's tree kernel"),
            _ if !self.uses_vectors() => None,
            VectorKind::Sigmoid => Some("a sigmoid"),
            VectorKind::Polynomial if self.vectors.scale.min(self.vectors.offset) < 0.0 => {
                Some("a polynomial with a negative scale or offset")
            }
            _ => None,
        }
    }

    /// Whether training on this many examples would be much faster with [`Kernel::approximate`].
    pub fn would_gain_by_approximation(&self, examples: usize) -> bool {
        examples >= 50_000 && !self.has_features() && self.without_features().is_none()
    }

    /// SVM-light-TK's `-t 0` to `-t 3`: this kind of kernel, not normalised, with the other settings of `self`.
    /// Those use only the first vector of each example, so call [`make_plain`](super::Example::make_plain).
    #[must_use]
    pub fn plain(mut self, kind: VectorKind) -> Self {
        self.combination = Combination::Vectors;
        (self.vectors.kind, self.vectors.normalize, self.vectors.pairing) = (kind, false, Pairing::ByPosition);
        self
    }

    /// Whether an example's trees count.
    pub fn uses_trees(&self) -> bool {
        self.combination != Combination::Vectors
    }

    /// Whether an example's vectors count.
    pub fn uses_vectors(&self) -> bool {
        !matches!(self.combination, Combination::Trees | Combination::WeightedTrees)
    }

    /// Whether the kernel is a dot product of the vectors.
    pub(super) fn is_linear(&self) -> bool {
        !self.uses_trees() && self.vectors.kind == VectorKind::Linear
    }

    /// Whether the kernel is a dot product of [explicit features](super::features).
    pub(super) fn has_features(&self) -> bool {
        self.approximate || self.is_linear()
    }

    /// The factor on the tree part.
    pub(super) fn tree_factor(&self) -> f64 {
        if matches!(self.combination, Combination::Sum | Combination::WeightedTrees) { self.tree_weight } else { 1.0 }
    }
}

impl TreeKind {
    /// Whether nodes match by label, and not by production.
    pub(super) fn is_partial(self) -> bool {
        matches!(self, Self::PartialTree | Self::PartialTreeWithoutSingleNodes | Self::Subsequence)
    }
}
