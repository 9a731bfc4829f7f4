//! A user's own words. Each gap is decided on its own, so overruling some leaves the others as right as they were.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;

use fst::raw::Fst;

use crate::Segmenter;
use crate::script::Simplifier;
use crate::units::{Unit, units};

/// Words that are kept whole, in either script and any letter case.
#[derive(Clone)]
pub struct OwnWords(Fst<Vec<u8>>);

impl Segmenter<'_> {
    /// Prepares words for [`Self::keep_whole`].
    pub fn own_words<'w>(&self, words: impl IntoIterator<Item = &'w str>) -> OwnWords {
        let keys: BTreeSet<String> = words.into_iter().map(|word| folded(word, self.simplifier).collect()).collect();
        OwnWords(Fst::from_iter_set(keys).expect("the words are in order"))
    }

    /// Cuts `words` anew, so that each of the user's is one word wherever it does not end inside a number or Latin word.
    ///
    /// Of two that overlap, the longer wins, then the one that `words` has, then the first. One may cross the blanks
    /// that `is_soft` accepts.
    pub fn keep_whole(
        &self,
        own: &OwnWords,
        text: &str,
        words: &[Range<usize>],
        is_soft: impl Fn(&str) -> bool,
    ) -> Vec<Range<usize>> {
        let mut units = units(text, words, self.simplifier);
        units.retain(|unit| !is_soft(&text[unit.bytes.clone()]));
        let begins_word = |unit: &Unit| words.binary_search_by_key(&unit.bytes.start, |word| word.start).is_ok();
        let mut is_cut: Vec<bool> = units.iter().map(begins_word).chain([true]).collect();

        let mut found = Vec::new();
        for start in 0..units.len() {
            own.prefixes(text, &units[start..], self.simplifier, &is_soft, |length| found.push(start..start + length));
        }
        if found.is_empty() {
            return words.to_vec();
        }
        found.sort_by_key(|word| (Reverse(word.len()), !(is_cut[word.start] && is_cut[word.end])));
        let mut is_taken = vec![false; units.len()];
        for word in found {
            if !is_taken[word.clone()].contains(&true) {
                is_taken[word.clone()].fill(true);
                is_cut[word.clone()].fill(false);
                (is_cut[word.start], is_cut[word.end]) = (true, true);
            }
        }

        let mut words: Vec<Range<usize>> = Vec::new();
        for (unit, is_cut) in units.into_iter().zip(is_cut) {
            match words.last_mut() {
                Some(word) if !is_cut => word.end = unit.bytes.end,
                _ => words.push(unit.bytes),
            }
        }
        words
    }
}

impl OwnWords {
    /// Hands over the length, in units, of each word that the units begin with.
    fn prefixes(
        &self,
        text: &str,
        units: &[Unit],
        simplifier: Simplifier,
        is_soft: impl Fn(&str) -> bool,
        mut take: impl FnMut(usize),
    ) {
        let mut node = self.0.root();
        for (at, unit) in units.iter().enumerate() {
            if at > 0 && !is_soft(&text[units[at - 1].bytes.end..unit.bytes.start]) {
                return;
            }
            for character in folded(&text[unit.bytes.clone()], simplifier) {
                for &byte in character.encode_utf8(&mut [0; 4]).as_bytes() {
                    let Some(index) = node.find_input(byte) else { return };
                    node = self.0.node(node.transition_addr(index));
                }
            }
            if node.is_final() {
                take(at + 1);
            }
        }
    }
}

fn folded(word: &str, simplifier: Simplifier) -> impl Iterator<Item = char> {
    word.chars().flat_map(char::to_lowercase).map(move |character| simplifier.apply(character))
}
