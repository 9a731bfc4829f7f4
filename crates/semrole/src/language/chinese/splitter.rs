//! Finds where sentences end among a paragraph's words.

use std::ops::Range;

use semrole_segmenter::is_han;

use super::segmenter;
use crate::language::Language;
use crate::language::lines::{LineEnd, line_ends};
use crate::language::profile::Emit;
use crate::language::text::line_breaks;

/// A title or an aside in brackets holds its stops only if it closes within so many words.
const LONGEST_BRACKET: usize = 40;
/// Under so many characters, a line may be the rest of a sentence rather than a whole one.
const SHORT_LINE: usize = 8;

/// Segments a paragraph of `text` and hands over the words of each sentence.
pub fn split(text: &str, paragraph: Range<usize>, emit: Emit) {
    // A word can cross the end of a wrapped line, so the other lines are parted first.
    let line_ends = line_ends(text, paragraph.clone(), |c| matches!(c, '。' | '！' | '？'));
    let meant = line_ends.iter().filter(|end| !is_wrapped(text, end)).map(|end| end.next);
    let mut from = paragraph.start;
    for to in meant.chain([paragraph.end]) {
        let words = segmenter::words(text, std::mem::replace(&mut from, to)..to);
        let paragraph = Paragraph { text, words: &words };
        let mut start = 0;
        while start < words.len() {
            let end = paragraph.end_of_sentence(start);
            emit(&words[start..end]);
            start = end;
        }
    }
}

/// Whether a line ends only because it is full, or else in the middle of a sentence.
fn is_wrapped(text: &str, end: &LineEnd) -> bool {
    let (line, next) = (text[..end.next].trim_end(), &text[end.next..]);
    let is_open =
        line.ends_with(['，', ',', '、', '；', '（', '“', '《']) || next.starts_with(['，', '。', '、', '”', '）']);
    // A few lines show no width to go by.
    let is_prose = match end.others {
        0 | 1 => end.fill >= 0.5 || end.width < SHORT_LINE,
        others => end.fill >= 0.85 && 2 * end.others_full >= others,
    };
    is_open || end.has_stops && is_prose
}

struct Paragraph<'p> {
    text: &'p str,
    words: &'p [Range<usize>],
}

impl Paragraph<'_> {
    /// The word at a position, or nothing past the end.
    fn word(&self, at: usize) -> &str {
        self.words.get(at).map_or("", |word| &self.text[word.clone()])
    }

    /// The blanks before a word that is not the first.
    fn gap(&self, at: usize) -> &str {
        self.words.get(at).map_or("", |word| &self.text[self.words[at - 1].end..word.start])
    }

    fn end_of_sentence(&self, start: usize) -> usize {
        let (mut at, mut in_quotes) = (start, false);
        while at < self.words.len() {
            if at > start && self.begins_block(at) {
                return at;
            }
            in_quotes ^= is_plain_quote(self.word(at));
            if !self.is_stop(start, at) {
                at = self.end_of_bracket(start, at).unwrap_or(at) + 1;
                continue;
            }
            at += 1;
            loop {
                if is_closer(self.word(at)) || self.is_stop(start, at) || self.closes_plain_quote(at, in_quotes) {
                    in_quotes &= !is_plain_quote(self.word(at));
                    at += 1;
                } else if self.word(at) == "[" && self.word(at + 2) == "]" && self.gap(at).is_empty() {
                    at += 3;
                } else {
                    break;
                }
            }
            // As in 他问“好吗？”，然后走了。
            if !matches!(self.word(at), "，" | "," | "、" | "；" | ";" | "：" | ":" | "的") && !self.names_speaker(at)
            {
                return at;
            }
        }
        at
    }

    /// Whether a quotation ends before `at`, and the words from there are such as 他问。
    fn names_speaker(&self, at: usize) -> bool {
        let is_speech = |word: &str| word.ends_with(['说', '說', '问', '問', '道', '喊', '答']) && word != "知道";
        let end = (at + 1..at + 5).find(|&end| !self.word(end).starts_with(is_han));
        matches!(self.word(at - 1), "”" | "」")
            && end.is_some_and(|end| self.word(end) == "。" && is_speech(self.word(end - 1)))
    }

    /// A plain quote that this sentence did not open may close an earlier sentence's, if a blank or nothing follows.
    fn closes_plain_quote(&self, at: usize, in_quotes: bool) -> bool {
        is_plain_quote(self.word(at)) && (in_quotes || at + 1 == self.words.len() || !self.gap(at + 1).is_empty())
    }

    fn is_stop(&self, start: usize, at: usize) -> bool {
        match self.word(at) {
            "。" | "｡" | "！" | "？" | "!" | "?" | "﹗" | "﹖" => true,
            ellipsis if ellipsis.starts_with('…') => matches!(self.word(at + 1), "”" | "」"),
            "." | "．" if at > start => {
                let before = self.word(at - 1);
                let ends_list_number =
                    is_number(before) && (at - 1 == start || matches!(self.word(at - 2), "：" | ":" | "；" | ";"));
                let is_acronym = before.len() > 1 && before.bytes().all(|byte| byte.is_ascii_uppercase());
                let ends_abbreviation = before.starts_with(|c: char| c.is_ascii_uppercase())
                    && (before.len() <= 3 && !is_acronym || before.contains('.'));
                // Some writers part a foreign name with this mark: 马克．吐温.
                let parts_name = self.word(at) == "．" && self.gap(at + 1).is_empty() && self.has_ideographic_stop(at);
                !(ends_list_number || ends_abbreviation || parts_name)
            }
            _ => false,
        }
    }

    fn has_ideographic_stop(&self, from: usize) -> bool {
        (from..from + 2 * LONGEST_BRACKET).any(|at| self.word(at) == "。")
    }

    /// Where the title, or the aside within a sentence, that opens here closes.
    fn end_of_bracket(&self, start: usize, at: usize) -> Option<usize> {
        let closer = match self.word(at) {
            "《" => "》",
            "〈" => "〉",
            "（" if at > start => "）",
            "(" if at > start => ")",
            _ => return None,
        };
        (at..at + LONGEST_BRACKET).find(|&at| self.word(at) == closer)
    }

    /// Whether the word begins a line that is indented in the Chinese way, or that is an item of a list.
    fn begins_block(&self, at: usize) -> bool {
        let gap = self.gap(at);
        let is_item = || match self.word(at) {
            "（" | "(" => is_number(self.word(at + 1)) && matches!(self.word(at + 2), "）" | ")"),
            "•" | "●" | "■" | "*" => true,
            word => is_number(word) && matches!(self.word(at + 1), "、" | "." | "．" | "）" | ")"),
        };
        !gap.is_empty() && line_breaks(gap) > 0 && (gap.ends_with('\u{3000}') || is_item())
    }
}

fn is_closer(word: &str) -> bool {
    matches!(word, "”" | "’" | "」" | "』" | "）" | ")" | "】" | "]" | "》" | "〞" | "〕" | "﹂" | "﹄")
        || word.starts_with('…')
        || !word.is_empty() && Language::Chinese.is_debris(word)
}

fn is_plain_quote(word: &str) -> bool {
    matches!(word, "\"" | "＂" | "'")
}

/// Whether the word could number an item of a list.
fn is_number(word: &str) -> bool {
    let is_digit = |c: char| if is_han(c) { "一二三四五六七八九十".contains(c) } else { c.is_numeric() };
    (1..=3).contains(&word.chars().count()) && word.chars().all(is_digit)
}
