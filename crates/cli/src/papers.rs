//! The commands that repeat the experiments of Li et al. (2010) and Moschitti (2004), and measure a labeler for FrameNet.

mod checkpoints;
pub mod framenet;
pub mod li;
pub mod moschitti;
mod run;
