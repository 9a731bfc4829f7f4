//! Negation that PropBank does not mark as `ARGM-NEG`, or that the models miss.

use std::ops::Range;

use crate::language::text::listed;
use crate::{Frame, Sentence};

const PHRASES: [&[&str]; 9] = [
    &["never"],
    &["neither"],
    &["nor"],
    &["no", "longer"],
    &["by", "no", "means"],
    &["in", "no", "way"],
    &["at", "no", "time"],
    &["at", "no", "point"],
    &["under", "no", "circumstances"],
];
/// The most auxiliaries, adverbs and pronouns between a negator and its verb: "nor has he ever been charged".
const FURTHEST: usize = 4;

pub fn is_negator(sentence: &Sentence, span: Range<usize>) -> bool {
    let spells = |phrase: &[&str]| {
        span.clone().zip(phrase).all(|(word, own)| sentence.plain_word(word).eq_ignore_ascii_case(own))
    };
    PHRASES.iter().any(|phrase| phrase.len() == span.len() && spells(phrase))
}

/// "Dunno" holds its own negation.
pub fn is_dunno(word: &str) -> bool {
    word.eq_ignore_ascii_case("dunno")
}

/// Whether a negator stands before the verb and outside its arguments, as a conjunction does in "neither ate nor drank".
pub fn is_unmarked(sentence: &Sentence, frame: &Frame) -> bool {
    let is_skipped = |&word: &usize| {
        let token = &sentence.tokens[word];
        matches!(token.tag.as_str(), "RB" | "MD" | "PRP" | "NFP")
            || token.tag.starts_with('V') && listed("be have do", token.lemma.as_bytes())
    };
    let is_free = |word: usize| !frame.arguments.iter().any(|argument| argument.span.contains(&word));
    let ends_negator =
        |end: usize| (1..=end.min(2)).any(|length| is_negator(sentence, end - length..end) && is_free(end - length));
    let start = frame.span.start;
    let skipped = (0..start).rev().take(FURTHEST).take_while(is_skipped).count();
    is_dunno(sentence.plain_word(frame.predicate))
        || sentence.tokens[frame.predicate].tag.starts_with("VB") && (start - skipped..=start).any(ends_negator)
}
