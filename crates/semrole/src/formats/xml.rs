//! PropBank's frame files and FrameNet: their lexicons, and the sentences in them.

pub mod frame_files;
mod framenet;
pub mod rolesets;
pub mod roots;
mod tags;
