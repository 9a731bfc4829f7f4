//! What predicates, senses and roles are all scored with: hashed features, SVM weights, and probabilities.

pub mod calibration;
pub mod id;
pub mod weights;
