//! The commands that repeat Moschitti's experiments and measure a labeler for FrameNet.

mod checkpoints;
pub mod framenet;
pub mod moschitti;
mod run;
