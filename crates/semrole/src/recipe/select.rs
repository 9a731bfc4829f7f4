//! A recipe's `[select]` table.

use serde::Deserialize;

use crate::{Error, Result};

/// How pairs are ranked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Criterion {
    /// The paper's: how far the pair's values set positive and negative examples apart.
    #[default]
    Fisher,
    /// How much of the error of an SVM without pairs the pair predicts for examples that it has not seen.
    Gain,
}

impl std::str::FromStr for Criterion {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name.to_ascii_lowercase().as_str() {
            "fisher" => Ok(Self::Fisher),
            "gain" => Ok(Self::Gain),
            _ => Err(Error::Setting(format!("there is no criterion `{name}`; use fisher or gain"))),
        }
    }
}

/// How many pairs to select, and how. The default is the paper's CD+Top10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Settings {
    /// The number of pairs for identification, and for each role.
    pub top: usize,
    /// How many of the commonest roles choose pairs. All roles then use them.
    pub roles: usize,
    /// How pairs are ranked.
    pub criterion: Criterion,
}

impl Default for Settings {
    fn default() -> Self {
        Settings { top: 10, roles: 6, criterion: Criterion::default() }
    }
}
