//! Annotation that lies on characters, as annotation tools keep it.
//!
//! A reader gathers [`marks`]. [`offsets`] finds them in their text, and [`alignment`] makes sentences with frames.

pub mod alignment;
pub mod brat;
pub mod label_studio;
pub mod marks;
mod offsets;
mod record;
mod words;

pub use record::add_record;

/// What the tools call a span that has a frame, and one that only fills roles.
const PREDICATE: &str = "Predicate";
const ARGUMENT: &str = "Argument";

/// The text with a space of the same size for each line break and control character, which the tools count in their
/// own ways.
fn on_one_line(text: &str) -> String {
    let shown = |c: char| match c {
        '\u{2028}' | '\u{2029}' => '\u{2003}',
        _ if c.is_ascii_control() => ' ',
        _ if c.is_control() => '\u{a0}',
        _ => c,
    };
    text.chars().map(shown).collect()
}
