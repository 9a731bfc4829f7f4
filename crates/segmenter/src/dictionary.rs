//! Known words. They need not follow the standard that is learnt, since they only serve as features.

use std::collections::BTreeMap;

use fst::raw::{Fst, Output};

use crate::script::Simplifier;
use crate::units::Unit;

pub const LONGEST: usize = 8;

/// A word of the dictionary.
#[derive(Clone, Copy, Debug)]
pub struct Entry<'a> {
    /// The word, in either script.
    pub word: &'a str,
    /// How often it occurs in some large corpus.
    pub count: u64,
    /// Any name for its kind, such as a part of speech. The first 255 names are told apart.
    pub class: &'a str,
}

/// A word found in the text.
#[derive(Clone, Copy)]
pub struct Found {
    pub length: usize,
    pub class: u8,
    /// The binary logarithm of its count.
    pub frequency: u8,
}

pub struct Dictionary<'f>(Fst<&'f [u8]>);

impl<'f> Dictionary<'f> {
    pub fn new(bytes: &'f [u8]) -> Option<Self> {
        Fst::new(bytes).ok().map(Dictionary)
    }

    /// Hands over the words that the units begin with, shortest first.
    pub fn prefixes(&self, units: &[Unit], mut take: impl FnMut(Found)) {
        let (mut node, mut output) = (self.0.root(), Output::zero());
        for (unit, length) in units.iter().zip(1..=LONGEST) {
            for byte in key(unit.symbol) {
                let Some(transition) = node.find_input(byte).map(|index| node.transition(index)) else { return };
                (node, output) = (self.0.node(transition.addr), output.cat(transition.out));
            }
            if node.is_final() {
                let value = output.cat(node.final_output()).value();
                take(Found { length, class: (value >> 5) as u8, frequency: (value & 31) as u8 });
            }
        }
    }
}

/// Two bytes, where UTF-8 would take three. The rare characters that they confuse cost only a wrong feature.
fn key(symbol: char) -> [u8; 2] {
    (u32::from(symbol) as u16).to_be_bytes()
}

pub fn build<'a>(entries: impl IntoIterator<Item = Entry<'a>>, simplifier: Simplifier) -> Vec<u8> {
    let mut classes: BTreeMap<&str, usize> = BTreeMap::new();
    let mut words: BTreeMap<Vec<u8>, (u64, usize)> = BTreeMap::new();
    for Entry { word, count, class } in entries {
        let next = (classes.len() + 1).min(255);
        let value = (count, *classes.entry(class).or_insert(next));
        if word.chars().count() <= LONGEST {
            let known = words.entry(word.chars().flat_map(|c| key(simplifier.apply(c))).collect()).or_default();
            *known = value.max(*known);
        }
    }
    let packed = |(count, class): (u64, usize)| (class as u64) << 5 | u64::from(count.max(1).ilog2().min(31));
    let words = words.into_iter().map(|(word, value)| (word, packed(value)));
    Fst::from_iter_map(words).expect("the words are in order").into_inner()
}
