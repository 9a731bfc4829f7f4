//! The splitter's file: a signed byte for each hashed feature, then what is known of each hashed word.

/// Features are hashed to this many weights.
pub const FEATURES: usize = 1 << 17;
/// Words are hashed to this many places of two bits.
pub const WORDS: usize = 1 << 21;
pub const FILE_BYTES: usize = FEATURES + WORDS / 4;

/// How the training text spells a word inside its sentences.
#[derive(Clone, Copy, PartialEq)]
pub enum Spelling {
    Unknown = 0,
    Capital = 1,
    Either = 2,
    Lower = 3,
}

#[derive(Clone, Copy)]
pub struct Weights<'w> {
    features: &'w [u8],
    words: &'w [u8],
}

impl<'w> Weights<'w> {
    pub fn new(file: &'w [u8]) -> Self {
        let (features, words) = file.split_at(FEATURES);
        Weights { features, words }
    }

    pub fn accepts(self, features: &[u32]) -> bool {
        features.iter().map(|&feature| i32::from(self.features[feature as usize].cast_signed())).sum::<i32>() > 0
    }

    /// Whether it is an ordinary word, and no name.
    pub fn is_common(self, word: &str) -> bool {
        self.spelling(hash(word)) == Spelling::Lower
    }

    pub fn is_known(self, word: &str) -> bool {
        self.spelling(hash(word)) != Spelling::Unknown
    }

    pub fn spelling(self, word: u64) -> Spelling {
        let (byte, shift) = place_of(word);
        [Spelling::Unknown, Spelling::Capital, Spelling::Either, Spelling::Lower]
            [usize::from(self.words[byte] >> shift & 3)]
    }
}

/// The byte after the features that holds a word's spelling, and the shift within it.
pub fn place_of(word: u64) -> (usize, usize) {
    let place = (word >> 40) as usize % WORDS;
    (place / 4, place % 4 * 2)
}

/// A word's hash, in any letter case.
pub fn hash(word: &str) -> u64 {
    word.bytes().fold(0, |hash, byte| mix(hash, byte.to_ascii_lowercase().into()))
}

pub fn mix(hash: u64, value: u64) -> u64 {
    (hash.rotate_left(23) ^ value).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
