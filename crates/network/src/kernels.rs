//! The layers, each written once over vectors of 16 floats, which a processor holds in one register or several.
//!
//! Lanes never depend on the width of the registers, and every multiply-add rounds once, so all processors give the same
//! bits. Whatever `dispatch!` calls must be `#[inline(always)]`: only then is it compiled for the chosen instructions.

// Counted loops over small arrays unroll into registers, and need no closure, which would lack the instructions.
#![allow(clippy::needless_range_loop)]

mod attention;
mod lanes;
mod linear;
mod norm;
mod pairs;
mod scores;
mod table;

pub use attention::attend;
pub use lanes::Quantiser;
pub use linear::{Activation, Linear, Unpacked};
pub use norm::Norm;
pub use pairs::{DistanceBias, PairScorer, PairScores};
pub use scores::{best, log_sum_exp};
pub use table::Table;
