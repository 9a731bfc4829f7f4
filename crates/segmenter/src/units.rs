//! The pieces of text that are never cut: a Han character, a number, a word in an alphabet, an address or punctuation.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use crate::script::{RADICALS, Simplifier};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Han,
    /// A Han character that writes a number.
    Numeral,
    Number,
    Letters,
    /// Punctuation that can stand inside a word, as in 马克·吐温.
    Joiner,
    Punctuation,
}

pub struct Unit {
    pub bytes: Range<usize>,
    pub kind: Kind,
    /// What the features see of it.
    pub symbol: char,
}

/// Whether this is a Chinese character.
pub fn is_han(c: char) -> bool {
    matches!(c, '\u{4e00}'..='\u{9fff}' | '\u{3400}'..='\u{4dbf}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{3ffff}' | '〇' | '々')
        || RADICALS.contains(&c)
}

pub fn units(text: &str, chunks: &[Range<usize>], simplifier: Simplifier) -> Vec<Unit> {
    let mut units = Vec::new();
    for chunk in chunks {
        let mut start = chunk.start;
        while let Some((length, kind, symbol)) = first_unit(&text[start..chunk.end], simplifier) {
            units.push(Unit { bytes: start..start + length, kind, symbol });
            start += length;
        }
    }
    units
}

fn first_unit(text: &str, simplifier: Simplifier) -> Option<(usize, Kind, char)> {
    let first = text.chars().next()?;
    if is_spelt(first) {
        let word = &text[..address(text).unwrap_or_else(|| spelt_word(text))];
        return Some(match word.chars().count() {
            _ if word.contains(char::is_alphabetic) => (word.len(), Kind::Letters, 'a'),
            4 if word.chars().all(is_digit) => (word.len(), Kind::Number, '4'),
            _ => (word.len(), Kind::Number, '0'),
        });
    }
    let length = match first {
        '…' | '—' | '─' | '.' | '-' => text.len() - text.trim_start_matches(first).len(),
        _ => text.graphemes(true).next()?.len(),
    };
    let symbol = simplifier.apply(first);
    Some(match symbol {
        _ if "〇零一二两三四五六七八九十百千万亿".contains(symbol) => (length, Kind::Numeral, symbol),
        _ if is_han(symbol) => (length, Kind::Han, symbol),
        '·' | '•' | '‧' | '・' => (length, Kind::Joiner, '·'),
        '○' => (length, Kind::Numeral, '〇'),
        _ => (length, Kind::Punctuation, symbol),
    })
}

fn is_digit(c: char) -> bool {
    matches!(c, '0'..='9' | '０'..='９')
}

/// Whether it belongs to a word that is spelt with letters or digits.
fn is_spelt(c: char) -> bool {
    !is_han(c) && (c.is_alphabetic() || is_digit(c))
}

/// The length of the web address that the text begins with, without the punctuation after it.
fn address(text: &str) -> Option<usize> {
    ["http://", "https://", "www."].iter().any(|start| text.starts_with(start)).then(|| {
        let end = text.find(|c: char| !c.is_ascii_graphic() || "\"<>".contains(c)).unwrap_or(text.len());
        text[..end].trim_end_matches(['.', ',', ';', ':', '!', '?', ')', '\'']).len()
    })
}

fn spelt_word(text: &str) -> usize {
    let mut before = ' ';
    for (at, grapheme) in text.grapheme_indices(true) {
        let (current, rest) = (grapheme.chars().next().unwrap_or(' '), &text[at + grapheme.len()..]);
        let digits = || rest.chars().take(4).take_while(|&c| is_digit(c)).count();
        let goes_on = match current {
            '%' | '％' | '‰' if is_digit(before) => return at + grapheme.len(),
            ',' => is_digit(before) && digits() == 3,
            '.' | '．' | ':' | '/' if is_digit(before) => digits() > 0,
            '.' | '@' | '_' | '\'' | '’' | '&' => rest.starts_with(is_spelt),
            '-' => rest.starts_with(is_spelt) && !(is_digit(before) && digits() > 0),
            _ => is_spelt(current),
        };
        if !goes_on {
            return at;
        }
        before = current;
    }
    text.len()
}
