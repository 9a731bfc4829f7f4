//! Plain lines, for formats that hold no sentences.

use std::path::Path;
use std::sync::Arc;

use super::encoding::Encoding;
use super::input::Input;
use crate::Result;

/// The lines of a file without their endings, decompressed, decoded and limited as a
/// [`Reader`](crate::formats::Reader)'s.
pub struct TextLines(Input);

impl TextLines {
    /// Opens a file. `-` stands for standard input.
    pub fn open(path: impl AsRef<Path>, encoding: Encoding) -> Result<Self> {
        Input::open(path.as_ref(), encoding, Arc::default()).map(TextLines)
    }
}

impl Iterator for TextLines {
    type Item = Result<String>;

    fn next(&mut self) -> Option<Result<String>> {
        let mut line = String::new();
        let found = self.0.read_line(&mut line);
        line.truncate(line.trim_end_matches(['\n', '\r']).len());
        found.map(|found| found.then_some(line)).transpose()
    }
}
