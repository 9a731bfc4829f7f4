//! Telling a text's language by its script.

use semrole_segmenter::is_han;

use super::Language;

/// Fewer letters of another script are symbols or faces, not words.
const FEWEST_FOREIGN: usize = 3;

/// How much of each script a text has.
#[derive(Default)]
pub struct Scripts {
    han: usize,
    latin: usize,
    other: usize,
    /// Signs of each language, where a word of it counts 6.
    chinese: usize,
    english: usize,
}

impl Scripts {
    pub fn of(text: &str) -> Self {
        let mut scripts = Scripts::default();
        if text.is_ascii() {
            return scripts;
        }
        let mut before = ' ';
        for c in text.chars() {
            if is_han(c) {
                scripts.han += 1;
                scripts.chinese += 4;
            } else if is_latin(c) {
                scripts.latin += 1;
                // Chinese text is full of Latin names and terms, but not of lower-case words with spaces between them.
                scripts.english += match (is_latin(before), c.is_lowercase() && before.is_whitespace()) {
                    (true, _) => 0,
                    (false, true) => 12,
                    (false, false) => 3,
                };
            } else if c.is_alphabetic() {
                scripts.other += 1;
            } else if matches!(c, '。' | '，' | '！' | '？') {
                scripts.chinese += 12;
            } else if matches!(c, '.' | '!' | '?') {
                scripts.english += 6;
            }
            before = c;
        }
        scripts
    }

    pub fn language(&self) -> Language {
        if self.han > 0 && (self.latin == 0 || self.chinese >= self.english) {
            Language::Chinese
        } else {
            Language::English
        }
    }

    /// Whether most of it is in neither script. Han characters count half, since Japanese has many.
    pub fn is_foreign(&self) -> bool {
        self.other >= FEWEST_FOREIGN && self.other > self.latin + self.han / 2
    }
}

fn is_latin(c: char) -> bool {
    c.is_alphabetic()
        && matches!(c, '\0'..='\u{2ff}' | '\u{1d00}'..='\u{24ff}' | '\u{fb00}'..='\u{fb06}' | 'Ａ'..='ｚ' | '\u{1d400}'..='\u{1f1ff}')
}
