//! From words to the encoder's word pieces, as `pieces.py` does it in training.

use serde::Deserialize;
use tokenizers::EncodeOptions;

use crate::{Error, Result};

/// The word shapes, counting 0 for a piece that begins no word.
pub const SHAPES: usize = 5;

/// No piece is this long, so the rest of a word cannot change its first few.
const LONGEST_WORD: usize = 512;

/// Cuts each word into pieces, apart from its neighbours.
pub struct Tokenizer {
    tokenizer: tokenizers::Tokenizer,
    settings: PieceSettings,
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
        Ok(Tokenizer { tokenizer: tokenizer.map_err(|error| Error(error.to_string()))?, settings })
    }

    /// The most pieces that a sentence of one word can have.
    pub fn longest_word(&self) -> usize {
        let PieceSettings { prefix, suffix, pieces_per_word, .. } = &self.settings;
        pieces_per_word.get().saturating_add(prefix.len() + suffix.len())
    }

    /// Whether the vocabulary has this word whole.
    pub fn is_piece(&self, word: &str) -> bool {
        let PieceSettings { unknown, prefix, suffix, .. } = &self.settings;
        let ids = self.pieces([word].into_iter()).ids;
        ids.len() == prefix.len() + 1 + suffix.len() && ids[prefix.len()] != *unknown
    }

    /// The pieces of a sentence with these words.
    pub fn pieces<'a>(&self, words: impl Iterator<Item = &'a str>) -> Pieces {
        let PieceSettings { unknown, prefix, suffix, pieces_per_word } = &self.settings;
        let count = words.size_hint().0;
        let room = prefix.len() + count + count / 2 + suffix.len() + 2;
        let (mut ids, mut shapes, mut starts) =
            (Vec::with_capacity(room), Vec::with_capacity(room), Vec::with_capacity(count));
        ids.extend(prefix);
        let (options, mut found) = (EncodeOptions::no_specials(), Vec::new());
        for word in words {
            starts.push(ids.len());
            shapes.resize(ids.len(), 0);
            shapes.push(shape(word));
            found.clear();
            let encoded =
                self.tokenizer.encode_into(&word[..word.floor_char_boundary(LONGEST_WORD)], &options, &mut found);
            if encoded.is_err() || found.is_empty() {
                ids.push(*unknown);
            } else {
                ids.extend(found.iter().take(pieces_per_word.get()).map(|&piece| u32::from(piece)));
            }
        }
        ids.extend(suffix);
        shapes.resize(ids.len(), 0);
        Pieces { ids, shapes, starts }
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
