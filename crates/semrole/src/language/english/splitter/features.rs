//! What the two classifiers see of a gap. Changing a feature calls for new weights.

use super::paragraph::Paragraph;
use super::rules::is_stop;
use super::weights::{FEATURES, hash, mix};
use crate::language::lines::LineEnd;

/// The most tokens that are searched for a final mark.
const HORIZON: usize = 40;

/// Hashes each group of values, under its position, to a feature.
macro_rules! features {
    ($into:expr, $salt:expr; $([$($value:expr),*],)*) => {{
        let values = [$([$($value as u64),*].into_iter().fold(0, mix)),*];
        $into.clear();
        $into.extend((($salt as u64)..).zip(values).map(|(kind, value)| ((mix(value, kind) >> 40) as usize % FEATURES) as u32));
        &$into[..]
    }};
}

/// Whether the lines around a break leave no doubt that they were wrapped.
pub fn is_wrapped(end: &LineEnd) -> bool {
    let is_prose = 2 * end.others_lower > end.others || end.others > 3 && end.others_lower > 0 && end.has_stops;
    end.fill > 1.0 && end.others >= 2 && end.others_full == end.others && is_prose
}

/// A token by its hash, its shape and its class.
#[derive(Clone, Copy)]
struct Word {
    hash: u64,
    shape: u64,
    /// The shape, with how the word is usually spelt.
    class: u64,
    ending: u64,
}

/// `Xx` for "Maria", `d:d` for "10:30", and a mark itself.
fn shape(word: &str) -> u64 {
    let kinds = word.chars().map(|c| match c {
        _ if c.is_uppercase() => 'X',
        _ if c.is_alphabetic() => 'x',
        _ if c.is_numeric() => 'd',
        _ => c,
    });
    let (mut shape, mut last, mut runs) = (0, ' ', 0);
    for kind in kinds.take(32) {
        if kind != last && runs < 5 {
            (shape, last, runs) = (mix(shape, kind.into()), kind, runs + 1);
        }
    }
    let is_long_mark = word.len() > 1 && !last.is_alphabetic();
    mix(shape, u64::from(is_long_mark || last == 'X' && word.len() > 1))
}

/// A count in classes that widen as it grows.
fn magnitude(count: usize) -> u32 {
    (count.min(HORIZON) * count.min(HORIZON) + 1).ilog2()
}

impl Paragraph<'_> {
    /// Whether the line before `next` ends in half a word or in a word that ends no sentence, or is the first of two
    /// of which only the first begins with a capital.
    pub fn is_left_open(&self, end: &LineEnd, next: usize) -> bool {
        let (last, is_lower) = (self.word(next - 1), self.word(next).starts_with(char::is_lowercase));
        matches!(last, "the" | "a" | "an" | "and" | "or" | "(")
            || end.others == 0
                && self.word(0).starts_with(char::is_uppercase)
                && self.word(next).starts_with(|c: char| c.is_alphabetic() && !c.is_uppercase())
            || is_lower && last == "-" && self.is_attached(next - 1)
            || self.text[self.tokens[next - 1].end..].starts_with('\u{ad}')
    }

    fn describe(&self, position: usize) -> Word {
        let text = self.word(position);
        let (own, shape) = (hash(text), shape(text));
        let ending = hash(&text[text.floor_char_boundary(text.len().saturating_sub(3))..]);
        Word { hash: own, shape, class: mix(shape, self.weights.spelling(own) as u64), ending }
    }

    /// Whether a sentence could end here. Between lower-case words that cannot be told well enough to try.
    pub fn is_candidate(&self, position: usize, next: usize) -> bool {
        let is_letter =
            self.word(next).len() == 1 && self.word(next) != "I" && self.word(next).starts_with(char::is_uppercase);
        let follows_lower = self.word(position).starts_with(char::is_lowercase);
        self.may_end(position) || !(self.word(next).starts_with(char::is_lowercase) || is_letter && follows_lower)
    }

    /// The features of the gap before `next`, in a sentence from `start`. `guess` is that of the rules.
    pub fn gap_features<'f>(
        &self,
        start: usize,
        position: usize,
        next: usize,
        guess: bool,
        into: &'f mut Vec<u32>,
    ) -> &'f [u32] {
        let [l3, l2, l1] = [3, 2, 1].map(|back| self.describe(next.wrapping_sub(back)));
        let [r1, r2, r3] = [0, 1, 2].map(|ahead| self.describe(next + ahead));
        let first = self.describe(start);
        let kind = u64::from(self.may_end(position)) + 2 * u64::from(guess) + 4 * u64::from(self.is_attached(next));
        let (length, rest) = (magnitude(next - start), magnitude(self.tokens.len() - next));
        let stop = (next..self.tokens.len()).take(HORIZON).position(|at| is_stop(self.word(at)));
        let to_stop = stop.map_or(99, magnitude);
        let has_lower = |words: &mut dyn Iterator<Item = usize>| {
            words.map(|at| self.word(at)).any(|word| word.starts_with(char::is_lowercase))
        };
        let lower =
            u64::from(has_lower(&mut (start..next).rev().take(6))) + 2 * u64::from(has_lower(&mut (next..next + 6)));
        let recent = (start..next).rev().take(HORIZON).map(|at| self.word(at));
        let is_open = recent.clone().find(|word| matches!(*word, "(" | ")")) == Some("(")
            || recent.filter(|word| *word == "\"").count() % 2 == 1;
        let is_first = start == 0;
        features!(into, 0;
            [kind],
            [kind, is_open],
            [kind, l1.hash],
            [kind, r1.hash, r1.shape],
            [l2.hash],
            [r2.hash],
            [l1.ending, r1.class],
            [l1.class, r1.ending],
            [l2.hash, l1.hash],
            [l1.hash, r1.hash],
            [r1.hash, r1.shape, r2.hash],
            [l1.hash, r1.class],
            [l1.class, r1.hash, r1.shape],
            [l1.class, r1.class],
            [l2.class, l1.class, r1.class],
            [l1.class, r1.class, r2.class],
            [l2.shape, l1.shape, r1.shape, r2.shape],
            [l3.shape, l2.shape, l1.shape],
            [r1.shape, r2.shape, r3.shape],
            [l2.class, l1.hash],
            [l2.hash, l1.class],
            [r1.hash, r2.class],
            [r1.class, r2.hash],
            [kind, length],
            [length, l1.class],
            [length, r1.class],
            [length, first.hash],
            [first.hash, l1.shape],
            [first.shape, r1.shape, kind],
            [length, is_first, lower],
            [rest, to_stop == 99, r1.class],
            [rest, l1.shape],
            [kind, to_stop],
            [lower, to_stop == 99, l1.shape, r1.shape],
            [lower, r1.class, r2.shape],
        )
    }

    /// The features of the line break before `next`.
    pub fn line_features<'f>(&self, end: &LineEnd, next: usize, into: &'f mut Vec<u32>) -> &'f [u32] {
        let [l2, l1] = [2, 1].map(|back| self.describe(next.wrapping_sub(back)));
        let [r1, r2] = [0, 1].map(|ahead| self.describe(next + ahead));
        let fill = [0.4, 0.7, 0.85, 1.0].partition_point(|&least| end.fill > least);
        let width = [20, 35, 50, 64, 81, 101, 133].partition_point(|&least| end.width >= least);
        let share = |count: usize| {
            if end.others == 0 { 9 } else { (4 * count).div_ceil(end.others) + usize::from(count == end.others) }
        };
        let (full, lower, stopped) = (share(end.others_full), share(end.others_lower), share(end.others_stopped));
        let (others, is_lower) = (end.others.min(4), self.word(next).starts_with(char::is_lowercase));
        // Where a sentence has a final mark not far on, its writer would have ended this one with a mark too.
        let stop = (next..self.tokens.len()).take(HORIZON).find(|&at| is_stop(self.word(at)));
        let is_punctuated = stop.is_some_and(|stop| !self.word(stop + 1).starts_with(char::is_lowercase));
        let is_stopped = is_stop(self.word(next.wrapping_sub(1)));
        features!(into, 1000;
            [is_punctuated, is_stopped, is_lower],
            [is_punctuated, is_stopped, is_lower, lower],
            [is_punctuated, is_stopped, r1.shape],
            [next.min(6), r1.class],
            [next.min(6), l1.class],
            [is_lower, end.has_stops, self.word(0).starts_with(char::is_lowercase), fill],
            [fill],
            [fill, width],
            [fill, full, others],
            [fill, lower, others],
            [full, lower, others],
            [full, width],
            [full, others, is_lower],
            [lower, others, is_lower],
            [stopped, others, l1.shape],
            [end.has_stops, others, is_lower],
            [end.has_stops, others, width],
            [width, others, is_lower],
            [l1.hash],
            [l1.ending],
            [r1.hash, r1.shape],
            [l1.class],
            [r1.class],
            [l1.class, r1.class],
            [l2.class, l1.class],
            [r1.class, r2.class],
            [l1.hash, r1.shape],
        )
    }
}
