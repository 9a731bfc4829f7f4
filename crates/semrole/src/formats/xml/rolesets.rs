//! What a frame file of PropBank or FrameNet holds.

use crate::Inventory;
use crate::lexicon::{RoleDefinition, WordClass};

/// One frame file.
pub struct FrameFile {
    /// The file's name without its extension.
    pub name: String,
    pub inventory: Inventory,
    pub rolesets: Vec<Roleset>,
}

#[derive(Default)]
pub struct Roleset {
    pub id: String,
    pub gloss: String,
    /// Without PropBank's prepositions, adverbs and idioms, which its corpora give no frames.
    pub aliases: Vec<(WordClass, String)>,
    pub roles: Vec<RoleDefinition>,
    pub examples: Vec<Example>,
}

#[derive(Default)]
pub struct Example {
    pub text: String,
    /// The predicate and the arguments.
    pub parts: Vec<Part>,
}

pub struct Part {
    /// `V` for the predicate.
    pub role: String,
    /// The predicate's token positions, or an argument's first and last. Empty if they are missing or not numbers.
    pub positions: Vec<usize>,
    pub text: String,
}
