//! Whether the examples have what the kernel compares.

use semrole_svm::kernel::{Combination, Kernel, Pairing};
use semrole_svm::svmlight::Record;

/// What any of the examples has.
pub struct Parts {
    examples: bool,
    trees: bool,
    vectors: bool,
    features: bool,
}

impl Parts {
    /// Trees and vectors count if they are where `kernel` would look for them.
    pub fn of(records: &[Record], kernel: &Kernel) -> Self {
        let kernel = Kernel { combination: Combination::Sum, ..*kernel };
        let vectors = || records.iter().flat_map(|record| kernel.vectors_of(&record.example));
        Self {
            examples: !records.is_empty(),
            trees: records.iter().any(|record| kernel.trees_of(&record.example).next().is_some()),
            vectors: vectors().next().is_some(),
            features: vectors().any(|(.., vector)| !vector.entries().is_empty()),
        }
    }

    /// Why the kernel would be constant.
    pub fn missing(&self, kernel: &Kernel) -> Option<&'static str> {
        let is_preference = |pairing| !matches!(pairing, Pairing::ByPosition | Pairing::All | Pairing::Only(_));
        match kernel.combination {
            _ if !self.examples => Some("there are no examples"),
            _ if !self.trees && matches!(kernel.trees.pairing, Pairing::Only(_)) => {
                Some("no example has the tree that -u names; the first is 0")
            }
            _ if !self.trees && kernel.uses_trees() && is_preference(kernel.trees.pairing) => {
                Some("no example has two trees, which a preference kernel compares; put `|BT|` before each")
            }
            _ if !self.vectors && kernel.uses_vectors() && is_preference(kernel.vectors.pairing) && !self.trees => {
                Some("no example has two vectors, which a preference kernel compares; put `|BV|` between them")
            }
            _ if !self.trees && !self.features => {
                Some("no example has a tree or a feature; put them after the label, or add --format kelp")
            }
            Combination::Trees | Combination::Product if !self.trees => {
                Some("no example has a tree; use -C V or -t 0 to 3")
            }
            Combination::Vectors if !self.features => Some("no example has a feature; for trees, use -t 5 -C T"),
            Combination::Product if !self.vectors => Some("no example has a vector, so the product is 0; use -C T"),
            _ => None,
        }
    }

    /// What the kernel passes over. SVM-light-TK's defaults use only the vectors, and with `-t 5` only the trees.
    pub fn unused(&self, kernel: &Kernel) -> Option<&'static str> {
        match kernel.combination {
            Combination::Vectors if self.trees => Some("the trees are not used; -t 5 -C + would add them"),
            Combination::Trees if self.features => Some("the vectors are not used; -C + would add them"),
            _ => None,
        }
    }
}
