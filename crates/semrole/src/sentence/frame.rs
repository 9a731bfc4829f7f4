//! A predicate with its sense and its arguments.

use std::ops::Range;
use std::sync::Arc;

use compact_str::CompactString;

use super::Inventory;

/// A predicate and its arguments.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Frame {
    /// The position of the predicate's own token.
    pub predicate: usize,
    /// The predicate's tokens, with an adjacent particle ("found out").
    pub span: Range<usize>,
    /// Its roleset, such as `sell.01`, or its bare lemma where no roleset lists the word.
    pub sense: CompactString,
    /// The frame file that defines the roleset (`liken` for `like.02`); empty where it is not known.
    pub file: CompactString,
    /// Whose senses and roles these are, where a model or the file has said so.
    pub inventory: Option<Inventory>,
    /// What the sense means, where the lexicon has that.
    pub gloss: Option<Arc<str>>,
    /// The probability that the sense is the right one of those that list the word, where a model chose it.
    pub sense_score: Option<f32>,
    /// The arguments from left to right. The predicate is not among them, but a separated particle is, as `C-V`.
    pub arguments: Vec<Argument>,
    pub(crate) doubt: Doubt,
}

/// How many errors the model that made a frame expects it to have, arguments that it left out included.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Doubt(pub f32);

/// No format holds it, and a frame must equal itself after it has been written and read.
impl PartialEq for Doubt {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// A span of tokens that fills a role.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Argument {
    /// The role, such as `ARG0` or `ARGM-TMP`. `C-X` continues an earlier `X`, and `R-X` refers to one.
    pub role: CompactString,
    /// Its tokens.
    pub span: Range<usize>,
    /// The position of its head word, where a tree gave one.
    pub head: Option<usize>,
    /// What the role means for this sense, such as "seller".
    pub description: Option<Arc<str>>,
    /// PropBank's function tag for the role, such as `PAG` for an agent; empty where the lexicon has none.
    pub function: CompactString,
    /// VerbNet's name for the role, such as `recipient`; empty where the lexicon has none.
    pub verbnet: CompactString,
    /// The probability that span and role are right, where a model gave them.
    pub score: Option<f32>,
}

impl Frame {
    /// A frame for the token at `predicate`, without a sense or arguments.
    pub fn new(predicate: usize) -> Self {
        Frame { predicate, span: predicate..predicate + 1, ..Frame::default() }
    }

    /// Whether it names its sense. Corpora write `XX` for a number that nobody chose.
    pub(crate) fn has_sense(&self) -> bool {
        !self.sense.is_empty() && self.sense_parts().1 != Some("XX")
    }

    /// Whether it is an annotator's way of saying that the word has no frame.
    pub(crate) fn is_denial(&self) -> bool {
        self.sense.eq_ignore_ascii_case("none") && self.arguments.is_empty()
    }

    pub(crate) fn sense_parts(&self) -> (&str, Option<&str>) {
        sense_parts(&self.sense)
    }
}

impl Argument {
    /// An argument with a role and a span alone.
    pub fn new(role: impl Into<CompactString>, span: Range<usize>) -> Self {
        Argument { role: role.into(), span, ..Argument::default() }
    }
}

/// A sense cut into lemma and number (`sell` and `01`, `take` and `LV`). A bare lemma has no number.
pub fn sense_parts(sense: &str) -> (&str, Option<&str>) {
    let is_number =
        |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_uppercase());
    match sense.rsplit_once('.') {
        Some((lemma, number)) if is_number(number) => (lemma, Some(number)),
        _ => (sense, None),
    }
}

/// Whether two spans share a token.
pub fn overlap(a: &Range<usize>, b: &Range<usize>) -> bool {
    a.start < b.end && b.start < a.end
}
