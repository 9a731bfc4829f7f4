//! From files to text and back, whatever the format.

pub mod encoding;
pub mod files;
pub mod input;
pub mod kinds;
pub mod lines;
pub mod output;
pub mod settings;
