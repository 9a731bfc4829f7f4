//! What the SVMs see of a predicate's possible arguments: which nodes those are, their features and their structures.

pub mod candidates;
pub mod features;
pub mod structures;
