//! Bracketed trees, and the propositions that point into them.

pub mod penn;
pub mod pointers;
pub mod treebank;
