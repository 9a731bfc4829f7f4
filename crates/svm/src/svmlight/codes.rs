//! The numbers and letters that name a kernel's choices in flags and model files.

use crate::kernel::{Combination, Pairing, TreeKind, VectorKind};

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

    /// This choice's code.
    fn code(self) -> &'static str {
        Self::CODES.iter().find(|&&(_, choice)| choice == self).expect("every choice has a code").0
    }
}

/// `-t`: a plain kernel of the first vector, or `None` for trees and vectors.
impl Code for Option<VectorKind> {
    const CODES: &[(&str, Self)] = &[
        ("0", Some(VectorKind::Linear)),
        ("1", Some(VectorKind::Polynomial)),
        ("2", Some(VectorKind::Rbf)),
        ("3", Some(VectorKind::Sigmoid)),
        ("5", None),
    ];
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
    ];
}

/// `-C`
impl Code for Combination {
    const CODES: &[(&str, Self)] = &[("T", Self::Trees), ("V", Self::Vectors), ("+", Self::Sum), ("*", Self::Product)];
}

/// `-W` and `-V`
impl Code for Pairing {
    const CODES: &[(&str, Self)] = &[("S", Self::ByPosition), ("A", Self::All)];
}

/// `-N`: whether trees and whether vectors are normalised.
impl Code for (bool, bool) {
    const CODES: &[(&str, Self)] =
        &[("0", (false, false)), ("1", (true, false)), ("2", (false, true)), ("3", (true, true))];
}
