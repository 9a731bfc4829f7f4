//! The formats that are only written, for people and for other programs.

pub mod allennlp;
pub mod arguments;
pub mod cells;
pub mod events;
pub mod html;
pub mod pretty;
