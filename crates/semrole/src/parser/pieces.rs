//! From words to the encoder's word pieces, as `pieces.py` does it in training.

use serde::Deserialize;
use tokenizers::{EncodeOptions, Tokenizer};

/// The most pieces in one pass. Attention and the chart grow faster than the sentence, and few are longer.
const WINDOW: usize = 256;

/// No piece is this long, so the rest of a word cannot change its first few.
const LONGEST_WORD: usize = 512;

pub struct Speller {
    tokenizer: Tokenizer,
    settings: Settings,
}

#[derive(Deserialize)]
struct Settings {
    unknown: i32,
    prefix: Vec<i32>,
    suffix: Vec<i32>,
    pieces_per_word: usize,
    positions: usize,
}

/// A sentence as the encoder's input.
#[derive(Default)]
pub struct Spelling {
    pub pieces: Vec<i32>,
    /// For each piece, the shape of the word that it begins, or 0.
    pub shapes: Vec<i32>,
    /// Each word's first piece.
    pub starts: Vec<i32>,
}

/// Upgrades a `tokenizer.json` once, which saves doing so at every start.
pub fn in_current_form(json: &[u8]) -> Result<String, String> {
    tokenizers::canonicalize_str(&String::from_utf8_lossy(json)).map_err(|error| format!("tokenizer.json: {error}"))
}

impl Speller {
    pub fn new(description: &[u8], tokenizer: &[u8]) -> Result<Self, String> {
        let settings: Settings =
            serde_json::from_slice(description).map_err(|error| format!("parser.json: {error}"))?;
        let tokenizer = tokenizers::from_json(&String::from_utf8_lossy(tokenizer));
        let speller = Speller { tokenizer: tokenizer.map_err(|error| format!("tokenizer.json: {error}"))?, settings };
        let Settings { prefix, suffix, pieces_per_word, .. } = &speller.settings;
        if !(1..=speller.window().saturating_sub(prefix.len() + suffix.len())).contains(pieces_per_word) {
            return Err("parser.json: a word's pieces do not fit the encoder's positions".into());
        }
        Ok(speller)
    }

    pub fn window(&self) -> usize {
        WINDOW.min(self.settings.positions)
    }

    /// Whether the vocabulary has this word whole.
    pub fn is_piece(&self, word: &str) -> bool {
        let Settings { unknown, prefix, suffix, .. } = &self.settings;
        let pieces = self.spell([word].into_iter()).pieces;
        pieces.len() == prefix.len() + 1 + suffix.len() && pieces[prefix.len()] != *unknown
    }

    pub fn spell<'a>(&self, words: impl Iterator<Item = &'a str>) -> Spelling {
        let Settings { unknown, prefix, suffix, pieces_per_word, .. } = &self.settings;
        let mut spelling = Spelling { pieces: prefix.clone(), ..Spelling::default() };
        let (options, mut found) = (EncodeOptions::no_specials(), Vec::new());
        for word in words {
            let start = spelling.pieces.len();
            found.clear();
            let encoded =
                self.tokenizer.encode_into(&word[..word.floor_char_boundary(LONGEST_WORD)], &options, &mut found);
            if encoded.is_err() || found.is_empty() {
                spelling.pieces.push(*unknown);
            } else {
                spelling.pieces.extend(found.iter().take(*pieces_per_word).map(|&piece| u32::from(piece) as i32));
            }
            spelling.starts.push(start as i32);
            spelling.shapes.resize(start, 0);
            spelling.shapes.push(shape(word));
        }
        spelling.pieces.extend(suffix);
        spelling.shapes.resize(spelling.pieces.len(), 0);
        spelling
    }
}

/// 1 without capitals, 2 for `Word`, 3 for `WORD`, 4 for `wOrd`.
fn shape(word: &str) -> i32 {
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
