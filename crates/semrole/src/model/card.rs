//! What a model says about itself.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::{Result, formats};

/// A model's name, sources, terms and scores.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Card {
    /// A short name.
    pub name: String,
    /// What the model is for.
    pub description: String,
    /// The terms under which it may be used.
    pub terms: String,
    /// What it was trained on, a source per entry.
    pub data: Vec<String>,
    /// What was measured, and the figure.
    pub scores: Vec<(String, f64)>,
}

impl Card {
    /// Reads a TOML file with any of the card's fields but `scores`, which are only ever measured.
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        #[derive(Default, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        struct Written {
            name: String,
            description: String,
            terms: String,
            data: Vec<String>,
        }
        let path = path.as_ref();
        let Written { name, description, terms, data } =
            formats::from_toml(&formats::read_text(path)?, &path.display().to_string())?;
        Ok(Card { name, description, terms, data, scores: Vec::new() })
    }
}
