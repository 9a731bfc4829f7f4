//! What predicates, senses and roles are all scored with: hashed features, SVM weights, and probabilities.

pub mod blocks;
pub mod calibration;
pub mod id;
pub mod weights;
