//! The names of the classes of one inventory's heads.

use compact_str::CompactString;
use rustc_hash::FxHashMap;
use semrole_network::InventoryClasses;
use serde::{Deserialize, Deserializer};

use crate::Inventory;
use crate::sentence::sense_parts;

/// The number of the senses that have none, such as FrameNet's frames.
const NO_NUMBER: &str = "?";

#[derive(Deserialize)]
pub struct Head {
    name: String,
    /// Roleset numbers. The first stands for a word that is no predicate.
    pub(super) numbers: Vec<CompactString>,
    /// The row of each sense that has vectors. Row 0 stands for all others.
    #[serde(deserialize_with = "rows")]
    senses: FxHashMap<CompactString, usize>,
    pub roles: Vec<CompactString>,
    /// For each row, the only roles that its sense can have. Empty if any sense can have any role.
    elements: Vec<Vec<usize>>,
}

fn rows<'de, D: Deserializer<'de>>(from: D) -> Result<FxHashMap<CompactString, usize>, D::Error> {
    Ok(Vec::deserialize(from)?.into_iter().zip(0..).collect())
}

impl Head {
    pub(super) fn classes(&self) -> InventoryClasses<'_> {
        let senses = self.senses.values().max().map_or(0, |last| last + 1);
        InventoryClasses { name: &self.name, numbers: self.numbers.len(), senses, roles: self.roles.len() }
    }

    pub(super) fn is_sound(&self) -> bool {
        !self.numbers.is_empty() && self.elements.iter().flatten().all(|&role| role < self.roles.len())
    }

    pub fn role_names(&self) -> impl Iterator<Item = &str> {
        self.roles.iter().map(CompactString::as_str)
    }

    /// Whether it has learnt this inventory.
    pub fn knows(&self, inventory: Inventory) -> bool {
        self.name == inventory.name()
    }

    pub(super) fn number_of(&self, sense: &str) -> Option<usize> {
        let number = sense_parts(sense).1.unwrap_or(NO_NUMBER);
        self.numbers.iter().position(|known| known == number)
    }

    pub(super) fn row_of(&self, sense: &str) -> usize {
        self.senses.get(sense).copied().unwrap_or(0)
    }

    /// The classes that it scores for this sense, where it does not score all.
    pub fn elements(&self, sense: &str) -> Option<&[usize]> {
        self.elements.get(self.row_of(sense)).map(Vec::as_slice)
    }
}
