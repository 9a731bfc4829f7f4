//! How roles are named. `C-X` is a later piece of an `X`, and `R-X` a relative pronoun for one.

use compact_str::{CompactString, format_compact};

/// What the formats call a predicate's own span.
pub const PREDICATE: &str = "V";
/// A predicate's particle, or another piece of it.
pub const PARTICLE: &str = "C-V";

pub fn piece_of(role: &str) -> CompactString {
    format_compact!("C-{role}")
}

pub fn pronoun_for(role: &str) -> CompactString {
    format_compact!("R-{role}")
}

/// The role that this is a piece of.
pub fn continued(role: &str) -> Option<&str> {
    role.strip_prefix("C-")
}

/// The role that this is a pronoun for.
pub fn referred_to(role: &str) -> Option<&str> {
    role.strip_prefix("R-")
}

/// The role without `C-` or `R-`.
pub fn base(role: &str) -> &str {
    continued(role).or(referred_to(role)).unwrap_or(role)
}

/// Whether it is one of the roles that a roleset defines, `ARG0` to `ARG9`, or a piece or pronoun of one.
pub fn is_numbered(role: &str) -> bool {
    matches!(role.as_bytes(), [.., b'A', b'R', b'G', b'0'..=b'9'])
}

/// PropBank's names as we spell them: `ARG0` for `A0` or `Arg0`, `ARGM-TMP` for `AM-TMP`. Others stay as they are.
pub fn long(role: &str) -> CompactString {
    let upper = role.to_ascii_uppercase();
    match respelt(&upper, "ARG", "ARG").or_else(|| respelt(&upper, "A", "ARG")) {
        // A user's own role may be "am".
        Some(name) if upper == role || !matches!(base(&upper), "AA" | "AM") => name,
        _ if base(&upper) == PREDICATE => upper.into(),
        _ => role.into(),
    }
}

/// PropBank's names as CoNLL-2005 spells them: `A0` for `ARG0`.
pub fn short(role: &str) -> CompactString {
    respelt(role, "ARG", "A").unwrap_or_else(|| role.into())
}

/// The role with `to` in place of the stem `from`, if what follows that makes it one of PropBank's.
fn respelt(role: &str, from: &str, to: &str) -> Option<CompactString> {
    let (prefix, rest) = (&role[..role.len() - base(role).len()], base(role).strip_prefix(from)?);
    let is_known = matches!(rest.as_bytes(), [b'0'..=b'9' | b'A' | b'M'] | [b'0'..=b'9' | b'M', b'-', ..]);
    is_known.then(|| [prefix, to, rest].into_iter().collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn propbank_names_have_one_spelling_and_other_names_keep_theirs() {
        let known = ["A0", "Arg1", "r-a2", "AM-TMP", "argm-loc", "C-AM-adv", "AM", "v", "c-v"].map(long);
        assert_eq!(known, ["ARG0", "ARG1", "R-ARG2", "ARGM-TMP", "ARGM-LOC", "C-ARGM-ADV", "ARGM", "V", "C-V"]);
        for own in ["Agent", "am", "Argument", "rel-Sup", "C-level", "A10", "施事"] {
            assert_eq!((long(own), short(own)), (own.into(), own.into()));
        }
        assert_eq!(["ARG0", "R-ARGM-TMP"].map(short), ["A0", "R-AM-TMP"]);
    }
}
