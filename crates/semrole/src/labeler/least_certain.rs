//! Choosing the sentences from which a correction would teach most.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::num::NonZero;

use rustc_hash::FxHashSet;

use crate::Sentence;

/// Keeps the labelled sentences of which the model is least certain, and each text once.
///
/// They are ranked by the errors that the model expects per frame, with one sure frame added so that a lone word does
/// not lead the list.
#[derive(Clone, Debug)]
pub struct LeastCertain {
    count: NonZero<usize>,
    /// By falling doubt, whose bits sort as it does, and then in the order of the input.
    kept: BTreeMap<(Reverse<u32>, usize), Sentence>,
    texts: FxHashSet<String>,
    seen: usize,
}

impl LeastCertain {
    /// An empty list, with room for `count` sentences.
    pub fn new(count: NonZero<usize>) -> Self {
        LeastCertain { count, kept: BTreeMap::new(), texts: FxHashSet::default(), seen: 0 }
    }

    /// Considers a sentence that a [`Labeler`](crate::Labeler) has just labelled.
    pub fn add(&mut self, sentence: Sentence) {
        let doubt = sentence.frames.iter().map(|frame| frame.doubt.0).sum::<f32>() / (sentence.frames.len() + 1) as f32;
        self.seen += 1;
        if !sentence.frames.is_empty() && self.texts.insert(sentence.text.clone()) {
            self.kept.insert((Reverse(doubt.max(0.0).to_bits()), self.seen), sentence);
        }
        if self.kept.len() > self.count.get()
            && let Some((_, surest)) = self.kept.pop_last()
        {
            self.texts.remove(&surest.text);
        }
    }

    /// The sentences, the least certain first.
    pub fn into_sentences(self) -> Vec<Sentence> {
        self.kept.into_values().collect()
    }
}
