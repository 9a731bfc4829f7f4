//! Keeping test sentences out of training data.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::Sentence;
use crate::sentence::MASK;

/// Sentences that share this many words in a row count as the same.
const RUN: usize = 7;

/// Recognises the sentences of a corpus in other data, however they are cased or punctuated.
///
/// A sentence matches if its lower-cased letters and digits are those of a held-out sentence, or if the two
/// share a run of 7 words. A sentence without letters or digits, or with masked words, matches nothing.
#[derive(Debug, Default)]
pub struct HeldOut {
    sentences: FxHashSet<u64>,
    runs: FxHashSet<u64>,
}

impl HeldOut {
    /// Holds out a sentence.
    pub fn insert(&mut self, sentence: &Sentence) {
        if let Some(letters) = Letters::of(sentence) {
            self.sentences.insert(FxBuildHasher.hash_one(&letters.text));
            self.runs.extend(letters.runs());
        }
    }

    /// Whether nothing can match.
    pub fn is_empty(&self) -> bool {
        self.sentences.is_empty()
    }

    /// Whether a sentence matches one that is held out.
    pub fn matches(&self, sentence: &Sentence) -> bool {
        Letters::of(sentence).is_some_and(|letters| {
            self.sentences.contains(&FxBuildHasher.hash_one(&letters.text))
                || letters.runs().any(|run| self.runs.contains(&run))
        })
    }
}

/// A sentence's lower-cased letters and digits, and where each word begins and ends among them.
struct Letters {
    text: String,
    bounds: Vec<usize>,
}

impl Letters {
    fn of(sentence: &Sentence) -> Option<Self> {
        let mut letters = Letters { text: String::new(), bounds: vec![0] };
        for word in sentence.words() {
            if word == MASK {
                return None;
            }
            letters.text.extend(word.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase));
            letters.bounds.push(letters.text.len());
        }
        letters.bounds.dedup();
        (!letters.text.is_empty()).then_some(letters)
    }

    fn runs(&self) -> impl Iterator<Item = u64> {
        self.bounds.windows(RUN + 1).map(|bounds| FxBuildHasher.hash_one(&self.text[bounds[0]..bounds[RUN]]))
    }
}
