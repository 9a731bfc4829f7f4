//! A small BERT-style encoder and its heads, in 8-bit integers on fused kernels.
//!
//! `training/` defines the same network in PyTorch, and both read one file of named tensors ([`Weights`]). A
//! [`Tokenizer`] turns words into [`Pieces`], and [`Network::encode`] turns those into a vector for each word.
//! Heads are short compositions of [`Linear`], [`Table`] and [`PairScorer`] over a [`Matrix`].
//!
//! A sentence's scores do not depend on the sentences beside it, and every [`Processor`] gives the same bits.

#![deny(unsafe_code)]

// A module uses only those above it. Blank lines keep rustfmt from sorting them.

mod error;
#[allow(unsafe_code)]
mod processor;

mod matrix;
mod weights;

mod kernels;

mod pieces;

mod encoder;
mod heads;

mod network;
pub mod onnx;

#[cfg(test)]
mod tests;

pub use encoder::Encoding;
pub use error::{Error, Result};
pub use heads::{PhraseHead, RoleQuery, SenseHead, WordHead, WordScores};
pub use kernels::{Linear, PairScorer, PairScores, Table, best, log_sum_exp};
pub use matrix::Matrix;
pub use network::{Classes, InventoryClasses, InventoryHeads, Network, Pair};
pub use pieces::{PieceSettings, Pieces, Tokenizer};
pub use processor::Processor;
pub use weights::Weights;
