//! Cuts Chinese text into words. A linear SVM decides each gap between two characters, from the characters around it
//! and from a dictionary's words there (after Neubig et al. 2011, "Pointwise Prediction for Robust, Adaptable Japanese
//! Morphological Analysis").
//!
//! ```
//! use semrole_segmenter::{Segmenter, train};
//!
//! let file = train(["工人 更换 水管", "水管 漏 了", "工人 来 了"], [], [])?;
//! let segmenter = Segmenter::from_bytes(&file).expect("a whole file");
//! assert_eq!(segmenter.words("工人更换 水管", &[0..12, 13..19], |_| false), [0..6, 6..12, 13..19]);
//! # Ok::<(), semrole_svm::Error>(())
//! ```

mod dictionary;
mod features;
mod own_words;
mod script;
mod train;
mod units;

use std::ops::Range;

pub use dictionary::Entry;
pub use own_words::OwnWords;
pub use script::ordinary;
pub use train::{train, tune};
pub use units::is_han;

use dictionary::Dictionary;
use features::{Gaps, WEIGHTS};
use script::Simplifier;

/// A trained segmenter. It reads its file in place, so making one costs nothing.
///
/// The file holds the simplified characters, then a signed byte for each hashed feature, then the dictionary.
pub struct Segmenter<'f> {
    simplifier: Simplifier<'f>,
    weights: &'f [u8],
    dictionary: Dictionary<'f>,
}

impl<'f> Segmenter<'f> {
    /// Reads what [`train`] gave. Other bytes give `None`, as far as that can be told without reading them all.
    pub fn from_bytes(file: &'f [u8]) -> Option<Self> {
        let (simplifier, rest) = file.split_at_checked(script::BYTES)?;
        let (weights, dictionary) = rest.split_at_checked(WEIGHTS)?;
        Some(Segmenter { simplifier: Simplifier(simplifier), weights, dictionary: Dictionary::new(dictionary)? })
    }

    /// The bytes of each word. `chunks` are the stretches of `text` between blanks.
    ///
    /// A word crosses the blanks between two Han characters only if `is_soft` says that they do not part words.
    pub fn words(&self, text: &str, chunks: &[Range<usize>], is_soft: impl Fn(&str) -> bool) -> Vec<Range<usize>> {
        let units = units::units(text, chunks, self.simplifier);
        let gaps = Gaps::new(&units, &self.dictionary);
        let mut words: Vec<Range<usize>> = Vec::new();
        for (at, unit) in units.iter().enumerate() {
            let touches = |word: &Range<usize>| {
                let is_between_han = || text[..word.end].ends_with(is_han) && is_han(unit.symbol);
                word.end == unit.bytes.start || (is_between_han() && is_soft(&text[word.end..unit.bytes.start]))
            };
            match words.last_mut() {
                Some(word) if touches(word) && gaps.is_open(at) && self.score(&gaps, at) <= 0 => {
                    word.end = unit.bytes.end;
                }
                _ => words.push(unit.bytes.clone()),
            }
        }
        words
    }

    /// The simplified form of a traditional character. Any other stays as it is.
    pub fn simplified(&self, character: char) -> char {
        let character = ordinary(character);
        self.simplifier.form(character).unwrap_or(character)
    }

    fn score(&self, gaps: &Gaps, at: usize) -> i32 {
        let mut score = 0;
        gaps.features(at, |feature| score += i32::from(self.weights[feature as usize].cast_signed()));
        score
    }
}
