//! Small TOML files that users write: recipes and cards.

use std::path::Path;

use serde::de::DeserializeOwned;

use super::encoding::Encoding;
use super::input::{Input, MAX_SENTENCE_BYTES};
use crate::{Error, Result};

pub fn read_text(path: &Path) -> Result<String> {
    let mut input = Input::open(path, Encoding::default(), Default::default())?;
    let (mut text, mut line) = (String::new(), String::new());
    while input.read_line(&mut line)? {
        text.extend([line.trim_end(), "\n"]);
        line.clear();
        if text.len() > MAX_SENTENCE_BYTES {
            return Err(input.error_at(input.line(), "this is too long for a file of settings; check its name"));
        }
    }
    Ok(text)
}

pub fn from_toml<T: DeserializeOwned>(text: &str, file: &str) -> Result<T> {
    toml::from_str(text).map_err(|error| {
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        let line = before.matches('\n').count() + 1;
        Error::Input { file: file.into(), line, problem: error.message().into(), ends_file: false }
    })
}
