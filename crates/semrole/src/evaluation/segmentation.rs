//! Comparing two ways of cutting the same characters into tokens and sentences.

use std::borrow::Borrow;
use std::fmt;

use serde::Serialize;

use super::Counts;
use super::scores::Table;
use crate::language::is_blank;
use crate::{Error, Result, Sentence};

/// How far two segmentations agree. A token or sentence is right if it begins and ends where a gold one does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Segmentation {
    /// Tokens.
    pub tokens: Counts,
    /// Sentences.
    pub sentences: Counts,
}

impl Segmentation {
    /// Compares two segmentations, which must hold the same characters apart from spaces and invisible ones.
    pub fn score(
        gold: impl IntoIterator<Item: Borrow<Sentence>>,
        predicted: impl IntoIterator<Item: Borrow<Sentence>>,
    ) -> Result<Self> {
        let (gold, predicted) = (Cuts::of(gold), Cuts::of(predicted));
        if gold.text != predicted.text {
            let same = gold.text.chars().zip(predicted.text.chars()).take_while(|(a, b)| a == b).count();
            let near = |cuts: &Cuts| cuts.text.chars().skip(same.saturating_sub(20)).take(40).collect::<String>();
            let (wanted, found) = (near(&gold), near(&predicted));
            return Err(Error::Data(format!(
                "the texts differ: the gold has `{wanted}` where the other has `{found}`"
            )));
        }
        Ok(Segmentation {
            tokens: Counts::of_sorted(&gold.tokens, &predicted.tokens),
            sentences: Counts::of_sorted(&gold.sentences, &predicted.sentences),
        })
    }
}

/// The visible characters of a text, and the bytes of them that each token and sentence covers.
#[derive(Default)]
struct Cuts {
    text: String,
    tokens: Vec<(usize, usize)>,
    sentences: Vec<(usize, usize)>,
}

impl Cuts {
    fn of(sentences: impl IntoIterator<Item: Borrow<Sentence>>) -> Self {
        let mut cuts = Cuts::default();
        for sentence in sentences {
            let sentence_start = cuts.text.len();
            for word in sentence.borrow().words() {
                let start = cuts.text.len();
                cuts.text.extend(word.chars().filter(|&c| !is_blank(c)));
                cuts.tokens.push((start, cuts.text.len()));
            }
            cuts.sentences.push((sentence_start, cuts.text.len()));
        }
        cuts
    }
}

impl fmt::Display for Segmentation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let table = Table("sentences".len());
        table.heading(f)?;
        table.row(f, "tokens", self.tokens)?;
        table.row(f, "sentences", self.sentences)
    }
}
