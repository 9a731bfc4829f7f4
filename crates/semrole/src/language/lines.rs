//! The look of a paragraph's lines, which tells text that was wrapped from text with a sentence on each line.

use std::ops::Range;

use super::text::chunks;

/// The lines on each side that are looked at.
const NEAR: usize = 5;
/// Wrapping for even lines, or in a proportional font, leaves lines this short.
const FULL: f32 = 0.85;

/// A line break inside a paragraph.
pub struct LineEnd {
    /// Where the next line's first word begins.
    pub next: usize,
    /// The longest line nearby, in characters.
    pub width: usize,
    /// The line's length with the next word on it, as a share of `width`. Wrapping makes it more than 1.
    pub fill: f32,
    /// The other line breaks nearby.
    pub others: usize,
    /// How many of those end a full line.
    pub others_full: usize,
    /// How many come before a lower-case letter.
    pub others_lower: usize,
    /// How many come after a sentence's final punctuation.
    pub others_stopped: usize,
    /// Whether any line nearby has such punctuation.
    pub has_stops: bool,
}

struct Line<'t> {
    start: usize,
    text: &'t str,
    length: usize,
    first_word: usize,
}

/// The line breaks in a paragraph of `text`. `is_stop` tells the language's final punctuation.
pub fn line_ends(text: &str, paragraph: Range<usize>, is_stop: fn(char) -> bool) -> Vec<LineEnd> {
    if memchr::memchr2(b'\n', b'\r', text[paragraph.clone()].as_bytes()).is_none() {
        return Vec::new();
    }
    let line = |line: &str| {
        let offset = line.as_ptr().addr() - text.as_ptr().addr();
        let first = chunks(text, offset..offset + line.len()).next()?;
        let own = text[first.start..offset + line.len()].trim_end();
        // Text without spaces can be wrapped at any character.
        let first_word = text[first.clone()].chars().take_while(|&c| c < '\u{2e80}').count().max(1);
        Some(Line { start: first.start, text: own, length: line.trim_end().chars().count(), first_word })
    };
    let lines: Vec<_> = text[paragraph].split(['\n', '\r']).filter_map(line).collect();
    let has_stop: Vec<_> = lines.iter().map(|line| line.text.contains(is_stop)).collect();
    let end = |at: usize| {
        let near = at.saturating_sub(NEAR)..lines.len().min(at + NEAR + 1);
        // An address that is longer than a line sticks out.
        let lengths = lines[near.clone()].iter().filter(|line| line.first_word < line.length).map(|line| line.length);
        let width = lengths.max().unwrap_or(1);
        let fill = |at: usize| (lines[at].length + 1 + lines[at + 1].first_word) as f32 / width as f32;
        let others = (near.start..near.end - 1).filter(|&other| other != at);
        let count = |test: &dyn Fn(usize) -> bool| others.clone().filter(|&other| test(other)).count();
        LineEnd {
            next: lines[at + 1].start,
            width,
            fill: fill(at),
            others: count(&|_| true),
            others_full: count(&|other| fill(other) >= FULL),
            others_lower: count(&|other| lines[other + 1].text.starts_with(char::is_lowercase)),
            others_stopped: count(&|other| lines[other].text.ends_with(is_stop)),
            has_stops: has_stop[near.clone()].contains(&true),
        }
    };
    (0..lines.len().saturating_sub(1)).map(end).collect()
}
