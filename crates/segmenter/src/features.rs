//! What the SVM sees of a gap. Gap `at` lies before unit `at`.
//!
//! | Source | Features |
//! |---|---|
//! | Characters | runs of one to four around the gap, pairs that skip one, repeats, their kinds |
//! | Dictionary words that end at, begin at or cross the gap | length, place, class and frequency |
//! | The likeliest path through those words | its words at the gap, alone and in pairs |

use crate::dictionary::{Dictionary, Found, LONGEST};
use crate::units::{Kind, Unit};

const BITS: u32 = 21;
pub const WEIGHTS: usize = 1 << BITS;

/// About the binary logarithm of the dictionary's total count.
const TOTAL: usize = 26;

pub struct Gaps<'u> {
    units: &'u [Unit],
    /// The dictionary's words, ordered by their first unit.
    found: Vec<Found>,
    /// Where each unit's words begin in `found`, and a last entry for the end.
    starts: Vec<usize>,
    /// For each unit, its word on the likeliest path.
    path: Vec<Step>,
}

#[derive(Clone, Copy)]
struct Step {
    start: usize,
    word: Found,
    id: u64,
}

impl<'u> Gaps<'u> {
    pub fn new(units: &'u [Unit], dictionary: &Dictionary) -> Self {
        let mut gaps = Gaps { units, found: Vec::new(), starts: vec![0], path: Vec::with_capacity(units.len()) };
        for start in 0..units.len() {
            dictionary.prefixes(&units[start..], |word| gaps.found.push(word));
            gaps.starts.push(gaps.found.len());
        }
        gaps.find_path();
        gaps
    }

    fn words_from(&self, start: usize) -> &[Found] {
        &self.found[self.starts[start]..self.starts[start + 1]]
    }

    fn find_path(&mut self) {
        const UNKNOWN: Found = Found { length: 1, class: 0, frequency: 0 };
        let mut best = vec![(0, UNKNOWN); self.units.len() + 1];
        for start in (0..self.units.len()).rev() {
            let cost = |word: &Found| best[start + word.length].0 + TOTAL.saturating_sub(word.frequency.into());
            let words = self.words_from(start).iter().rev().chain([&UNKNOWN]);
            best[start] = words.map(|word| (cost(word), *word)).min_by_key(|(cost, _)| *cost).unwrap_or(best[start]);
        }
        while self.path.len() < self.units.len() {
            let (start, word) = (self.path.len(), best[self.path.len()].1);
            let id = self.units[start..start + word.length].iter().fold(0, |id, unit| mix(id, unit.symbol.into()));
            self.path.extend(std::iter::repeat_n(Step { start, word, id }, word.length));
        }
    }

    /// Whether a word can go on across the gap.
    pub fn is_open(&self, at: usize) -> bool {
        at > 0 && self.units[at - 1].kind != Kind::Punctuation && self.units[at].kind != Kind::Punctuation
    }

    /// Hands over the features of an open gap, each below [`WEIGHTS`].
    pub fn features(&self, at: usize, mut take: impl FnMut(u32)) {
        let mut add = |template: u64, values: &[u64]| {
            take((values.iter().fold(mix(1, template), |hash, &value| mix(hash, value)) >> (64 - BITS)) as u32);
        };
        self.of_characters(at, &mut add);
        self.of_words(at, &mut add);
        self.of_path(at, &mut add);
    }

    fn of_characters(&self, at: usize, add: &mut impl FnMut(u64, &[u64])) {
        let window = [-2, -1, 0, 1].map(|offset| at.checked_add_signed(offset).and_then(|at| self.units.get(at)));
        let [a, b, c, d] = window.map(|unit| unit.map_or(0, |unit| u64::from(unit.symbol)));
        let [p, q, r, s] = window.map(|unit| unit.map_or(0, |unit| unit.kind as u64 + 1));
        let repeats = [a == b, b == c, c == d, a == c, b == d].map(u64::from);
        let templates: [&[u64]; 16] = [
            &[a],
            &[b],
            &[c],
            &[d],
            &[a, b],
            &[b, c],
            &[c, d],
            &[a, c],
            &[b, d],
            &[a, b, c],
            &[b, c, d],
            &[p, q, r, s],
            &[p, q, c],
            &[b, r, s],
            &[q, c, d],
            &repeats,
        ];
        (0..).zip(templates).for_each(|(template, values)| add(template, values));
    }

    fn of_words(&self, at: usize, add: &mut impl FnMut(u64, &[u64])) {
        for start in at.saturating_sub(LONGEST)..=at {
            for word in self.words_from(start).iter().filter(|word| word.length > 1 && start + word.length >= at) {
                let (before, after) = ((at - start).min(4) as u64, (start + word.length - at).min(4) as u64);
                add(20, &[before, after, word.class.into()]);
                add(21, &[before, after, word.frequency.into()]);
            }
        }
    }

    fn of_path(&self, at: usize, add: &mut impl FnMut(u64, &[u64])) {
        let shape = |step: &Step| (step.word.length.min(5) as u64) << 8 | u64::from(step.word.class);
        let (left, right) = (&self.path[at - 1], &self.path[at]);
        let (before, after) = (left.start.checked_sub(1), right.start + right.word.length);
        let [before, after] = [before, Some(after)].map(|at| at.and_then(|at| self.path.get(at)));
        let [outer_left, outer_right] = [before, after].map(|step| step.map_or(0, shape));
        let [b, c] = [at - 1, at].map(|at| u64::from(self.units[at].symbol));
        if right.start == at {
            add(30, &[left.id, right.id]);
            add(31, &[left.id, shape(right)]);
            add(32, &[shape(left), right.id]);
            add(33, &[shape(left), shape(right)]);
            add(34, &[outer_left, shape(left), shape(right)]);
            add(35, &[shape(left), shape(right), outer_right]);
            add(36, &[left.id]);
            add(37, &[right.id]);
            add(38, &[b, left.word.length as u64, right.word.length as u64]);
            add(39, &[c, left.word.length as u64, right.word.length as u64]);
        } else {
            let (offset, length) = ((at - right.start) as u64, right.word.length as u64);
            add(40, &[offset, right.id]);
            add(41, &[offset, shape(right), right.word.frequency.into()]);
            add(42, &[offset, length, b]);
            add(43, &[offset, length, c]);
            add(44, &[offset, right.id, outer_left]);
            add(45, &[offset, right.id, outer_right]);
        }
    }
}

/// A step of a hash whose values are stored, and so must never change.
fn mix(hash: u64, value: u64) -> u64 {
    (hash.rotate_left(29) ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
