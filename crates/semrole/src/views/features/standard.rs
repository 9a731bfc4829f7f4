//! The two standard features of Moschitti (2004), table 1, that Li et al. do not have.

use super::{Context, Feature, one};
use crate::scoring::id::Id;
use crate::syntax::REACH;

pub const FEATURES: &[Feature] =
    &[one("", "cased_head_word", cased_head_word), one("", "governing_category", governing_category)];

fn cased_head_word(c: &Context) -> Id {
    if c.head(c.node).word == Id::HIDDEN { Id::HIDDEN } else { Id::of(c.words[c.head_position(c.node)]) }
}

/// Whether a clause or a verb phrase is the nearer above a noun phrase, which tells subjects from objects.
fn governing_category(c: &Context) -> Id {
    if c.node.label() != "NP" {
        return Id::NONE;
    }
    let category = c.node.path_to_root().take(REACH).find_map(|node| match node.label() {
        "S" | "SINV" | "SQ" | "IP" => Some("S"),
        "VP" => Some("VP"),
        _ => None,
    });
    category.map(Id::of).into()
}
