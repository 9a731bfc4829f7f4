//! What PropBank's modifiers mean, whatever the predicate.

use std::sync::{Arc, LazyLock};

const MODIFIERS: [(&str, &str); 21] = [
    ("ADJ", "adjectival modifier"),
    ("ADV", "adverbial"),
    ("CAU", "cause"),
    ("COM", "companion"),
    ("CXN", "construction"),
    ("DIR", "direction"),
    ("DIS", "discourse marker"),
    ("DSP", "direct speech"),
    ("EXT", "extent"),
    ("GOL", "goal"),
    ("LOC", "location"),
    ("LVB", "light verb"),
    ("MNR", "manner"),
    ("MOD", "modal"),
    ("NEG", "negation"),
    ("PNC", "purpose"),
    ("PRD", "secondary predication"),
    ("PRP", "purpose"),
    ("PRR", "true predicate"),
    ("REC", "reciprocal"),
    ("TMP", "time"),
];

/// The description of a role such as `ARGM-TMP`.
pub fn description(role: &str) -> Option<&'static Arc<str>> {
    static SHARED: LazyLock<[(&str, Arc<str>); MODIFIERS.len()]> =
        LazyLock::new(|| MODIFIERS.map(|(function, description)| (function, description.into())));
    let function = role.strip_prefix("ARGM-")?;
    SHARED.iter().find(|(name, _)| *name == function).map(|(_, description)| description)
}
