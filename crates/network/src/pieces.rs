//! From words to the encoder's word pieces, as `pieces.py` does it in training.

use std::borrow::Cow;
use std::hash::BuildHasher;

use compact_str::CompactString;
use once_cell::race::OnceBox;
use rustc_hash::FxBuildHasher;
use serde::Deserialize;
use smallvec::{SmallVec, smallvec};
use tokenizers::EncodeOptions;

use crate::{Error, Result};

/// The word shapes, counting 0 for a piece that begins no word.
pub const SHAPES: usize = 5;

/// No piece is this long, so the rest of a word cannot change its first few.
const LONGEST_WORD: usize = 512;

/// So many words are remembered, of at most so many bytes. Each has a choice of so many slots.
const SEEN: usize = 1 << 15;
const LONGEST_SEEN: usize = 24;
const PROBES: usize = 3;

/// Cuts each word into pieces, apart from its neighbours.
pub struct Tokenizer {
    tokenizer: tokenizers::Tokenizer,
    settings: PieceSettings,
    /// A hash table of the first words to come, among which are the common ones. It is filled without locks, so neither
    /// a thread nor a forked process ever waits for another.
    seen: Box<[OnceBox<Word>]>,
}

#[derive(Clone)]
struct Word {
    text: CompactString,
    shape: u8,
    ids: SmallVec<[u32; 4]>,
}

/// What a `tokenizer.json` does not say.
#[derive(Debug, Deserialize)]
pub struct PieceSettings {
    /// The piece for a word that has none.
    pub unknown: u32,
    /// The pieces before each sentence, such as `[CLS]`.
    pub prefix: Vec<u32>,
    /// Those after it.
    pub suffix: Vec<u32>,
    /// A word's further pieces are left out.
    pub pieces_per_word: std::num::NonZero<usize>,
}

/// A sentence as the encoder's input.
#[derive(Debug, Default)]
pub struct Pieces {
    pub(crate) ids: Vec<u32>,
    /// For each piece, the shape of the word that it begins, or 0.
    pub(crate) shapes: Vec<u8>,
    pub(crate) starts: Vec<usize>,
}

impl Pieces {
    /// Each piece's place in the vocabulary.
    pub fn ids(&self) -> &[u32] {
        &self.ids
    }

    /// The position of each word's first piece.
    pub fn starts(&self) -> &[usize] {
        &self.starts
    }
}

impl Tokenizer {
    /// Upgrades a `tokenizer.json` to the form that [`Self::new`] takes. Doing so once saves time at every start.
    pub fn canonical(json: &[u8]) -> Result<String> {
        tokenizers::canonicalize_str(&String::from_utf8_lossy(json)).map_err(|error| Error(error.to_string()))
    }

    /// Reads a canonical `tokenizer.json`.
    pub fn new(json: &[u8], settings: PieceSettings) -> Result<Self> {
        let tokenizer = tokenizers::from_json(&String::from_utf8_lossy(json));
        let seen = (0..SEEN).map(|_| OnceBox::new()).collect();
        Ok(Tokenizer { tokenizer: tokenizer.map_err(|error| Error(error.to_string()))?, settings, seen })
    }

    /// The most pieces that a sentence of one word can have.
    pub fn longest_word(&self) -> usize {
        let PieceSettings { prefix, suffix, pieces_per_word, .. } = &self.settings;
        pieces_per_word.get().saturating_add(prefix.len() + suffix.len())
    }

    /// A sentence of the pieces that the settings name, with which to check that an encoder has them.
    pub fn marks(&self) -> Pieces {
        let PieceSettings { prefix, unknown, suffix, .. } = &self.settings;
        let ids = [prefix, &[*unknown][..], suffix].concat();
        Pieces { shapes: vec![0; ids.len()], ids, starts: vec![prefix.len()] }
    }

    /// Whether the vocabulary has this word whole.
    pub fn is_piece(&self, word: &str) -> bool {
        matches!(self.word(word).ids[..], [id] if id != self.settings.unknown)
    }

    /// The pieces of a sentence with these words.
    pub fn pieces<'a>(&self, words: impl Iterator<Item = &'a str>) -> Pieces {
        let PieceSettings { prefix, suffix, .. } = &self.settings;
        let count = words.size_hint().0;
        let room = prefix.len() + count + count / 2 + suffix.len() + 2;
        let (mut ids, mut shapes, mut starts) =
            (Vec::with_capacity(room), Vec::with_capacity(room), Vec::with_capacity(count));
        ids.extend(prefix);
        for word in words {
            let word = self.word(word);
            starts.push(ids.len());
            shapes.resize(ids.len(), 0);
            shapes.push(word.shape);
            ids.extend_from_slice(&word.ids);
        }
        ids.extend(suffix);
        shapes.resize(ids.len(), 0);
        Pieces { ids, shapes, starts }
    }

    fn word(&self, text: &str) -> Cow<'_, Word> {
        let first = FxBuildHasher.hash_one(text) as usize % (self.seen.len() - PROBES);
        for slot in self.seen[first..first + PROBES].iter().filter(|_| text.len() <= LONGEST_SEEN) {
            let word = slot.get_or_init(|| Box::new(self.cut(text)));
            if word.text == text {
                return Cow::Borrowed(word);
            }
        }
        Cow::Owned(self.cut(text))
    }

    fn cut(&self, text: &str) -> Word {
        let (start, mut found) = (&text[..text.floor_char_boundary(LONGEST_WORD)], Vec::new());
        let encoded = self.tokenizer.encode_into(start, &EncodeOptions::no_specials(), &mut found);
        let ids = if encoded.is_err() || found.is_empty() {
            smallvec![self.settings.unknown]
        } else {
            found.iter().take(self.settings.pieces_per_word.get()).map(|&piece| u32::from(piece)).collect()
        };
        Word { text: start.into(), shape: shape(text), ids }
    }
}

/// 1 without capitals, 2 for `Word`, 3 for `WORD`, 4 for `wOrd`.
fn shape(word: &str) -> u8 {
    if !word.contains(char::is_uppercase) {
        1
    } else if !word.contains(char::is_lowercase) {
        3
    } else if word.starts_with(char::is_uppercase) {
        2
    } else {
        4
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_word_has_the_same_pieces_whether_or_not_there_is_room_to_remember_it() {
        let digits = (0..10).flat_map(|digit| [(format!("{digit}"), digit), (format!("##{digit}"), 10 + digit)]);
        let vocabulary: std::collections::BTreeMap<_, _> = digits.chain([("?".into(), 20)]).collect();
        let model = json!({
            "type": "WordPiece", "vocab": vocabulary, "unk_token": "?",
            "continuing_subword_prefix": "##", "max_input_chars_per_word": 100,
        });
        let file = json!({ "version": "1.0", "added_tokens": [], "model": model }).to_string();
        let settings = json!({ "unknown": 20, "prefix": [21], "suffix": [22], "pieces_per_word": 4 });
        let file = Tokenizer::canonical(file.as_bytes()).unwrap();
        let tokenizer = Tokenizer::new(file.as_bytes(), serde_json::from_value(settings).unwrap()).unwrap();
        for word in (0..2 * SEEN).chain(0..2 * SEEN).map(|number| number.to_string()).chain(["7".repeat(30)]) {
            let ids = (0..4).zip(word.bytes()).map(|(at, digit)| u32::from(digit - b'0') + 10 * at.min(1));
            assert_eq!(tokenizer.pieces([&*word].into_iter()).ids, [vec![21], ids.collect(), vec![22]].concat());
        }
        let Pieces { ids, shapes, starts } = tokenizer.pieces(["Ab", "12", "", "AB", "aB"].into_iter());
        assert_eq!(ids, [21, 20, 1, 12, 20, 20, 20, 22]);
        assert_eq!((shapes, starts), (vec![0, 2, 1, 0, 1, 3, 4, 0], vec![1, 2, 4, 5, 6]));
    }
}
