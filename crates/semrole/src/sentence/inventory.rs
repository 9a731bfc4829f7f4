//! The sets of senses and roles that frames come from.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Error;

/// A set of predicates, senses and roles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Inventory {
    /// Rolesets such as `sell.01`, with numbered roles and modifiers: PropBank, or Chinese PropBank.
    #[default]
    PropBank,
    /// Frames such as `Commerce_sell`, each with its own named elements.
    FrameNet,
    /// A user's own senses and roles.
    Custom,
}

impl Inventory {
    /// Its name in JSON and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Inventory::PropBank => "propbank",
            Inventory::FrameNet => "framenet",
            Inventory::Custom => "custom",
        }
    }
}

impl fmt::Display for Inventory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Inventory {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let all = [Inventory::PropBank, Inventory::FrameNet, Inventory::Custom];
        let found = all.into_iter().find(|inventory| name.trim().eq_ignore_ascii_case(inventory.name()));
        found.ok_or_else(|| Error::Setting(format!("there is no inventory {name:?}; use propbank, framenet or custom")))
    }
}
