//! Support vector machines for sparse features and for trees.
//!
//! - [`linear`] trains on millions of examples with binary features.
//! - [`kernel`] trains with tree kernels, vector kernels and their combinations.
//! - [`svmlight`] reads and writes the data and model files of SVM-light-TK.

mod error;
pub mod kernel;
pub mod linear;
pub mod svmlight;

pub use error::Error;
