//! Finds where sentences end among a paragraph's tokens.

use std::ops::Range;

use super::abbreviations::{Abbreviation, abbreviation};
use super::listed;
use super::tokenizer::{emoticon, tokenize};

/// With a capital, these words begin a sentence far more often than they go on with a name.
const OPENERS: &str = "the a an this that these those there here it he she we they you i my our your his her their \
    its in on at for from with by to as if when while after before since although though because but and or so \
    however then thus also now yet what who why how where which some many most all both each no not please thanks \
    thank do does did is are was were can would let meanwhile moreover therefore instead still";

/// Tokenizes a paragraph of `text` and hands over the tokens of each sentence.
pub fn split(text: &str, paragraph: Range<usize>, mut emit: impl FnMut(&[Range<usize>])) {
    let mut tokens = Vec::new();
    tokenize(text, paragraph, &mut tokens);
    let paragraph = Paragraph { text, tokens: &tokens };
    let mut sentence = Vec::new();
    let (mut start, mut position) = (0, 0);
    while position < tokens.len() {
        let next = if paragraph.may_end(position) { paragraph.after_closers(position) } else { position + 1 };
        if next == tokens.len() || paragraph.ends(start, position, next) {
            sentence.clear();
            sentence.extend_from_slice(&tokens[start..next]);
            free_last_period(text, &mut sentence);
            emit(&sentence);
            start = next;
        }
        position = next;
    }
}

/// The tokens of a text that is one sentence.
pub fn tokenize_sentence(text: &str) -> Vec<Range<usize>> {
    let mut tokens = Vec::new();
    tokenize(text, 0..text.len(), &mut tokens);
    free_last_period(text, &mut tokens);
    tokens
}

/// An abbreviation at the end of a sentence gives up its period, as in the treebank.
fn free_last_period(text: &str, tokens: &mut Vec<Range<usize>>) {
    let Some(last) = tokens.iter().rposition(|token| !is_closer(&text[token.clone()])) else { return };
    let Range { start, end } = tokens[last];
    if last > 0 && abbreviation_of(&text[start..end]).is_some() {
        tokens[last].end -= 1;
        tokens.insert(last + 1, end - 1..end);
    }
}

fn abbreviation_of(word: &str) -> Option<Abbreviation> {
    abbreviation(word.strip_suffix('.')?.as_bytes())
}

fn is_closer(word: &str) -> bool {
    matches!(word, "\"" | "'" | "''" | "”" | "’" | "»" | ")" | "]" | "}" | "*" | "**" | "_")
}

fn is_opener(word: &str) -> bool {
    matches!(word, "\"" | "'" | "``" | "`" | "“" | "‘" | "«" | "(" | "[")
}

fn is_stop(word: &str) -> bool {
    word.chars().all(|c| matches!(c, '.' | '!' | '?' | '…' | '。' | '！' | '？'))
}

fn is_emoticon(word: &str) -> bool {
    emoticon(word.as_bytes()).is_some() || word.starts_with(|c| matches!(c, '☀'..='➿' | '🌀'..='🫸'))
}

struct Paragraph<'t> {
    text: &'t str,
    tokens: &'t [Range<usize>],
}

impl Paragraph<'_> {
    /// The token at `position`, or nothing past the end.
    fn word(&self, position: usize) -> &str {
        self.tokens.get(position).map_or("", |token| &self.text[token.clone()])
    }

    /// Whether the token at `position` touches the one before it.
    fn is_attached(&self, position: usize) -> bool {
        self.tokens[position - 1].end == self.tokens[position].start
    }

    fn may_end(&self, position: usize) -> bool {
        let word = self.word(position);
        word.ends_with('.') || is_stop(word) || is_emoticon(word)
    }

    /// The position after the mark at `position` and the quotes, brackets, marks and emoticons that go with it.
    fn after_closers(&self, position: usize) -> usize {
        let belongs = |next: usize| match self.word(next) {
            "”" | "''" | ")" | "]" => true,
            word => is_stop(word) && !word.is_empty() || is_emoticon(word) || is_closer(word) && self.is_attached(next),
        };
        (position + 1..self.tokens.len()).find(|&next| !belongs(next)).unwrap_or(self.tokens.len())
    }

    /// Whether the sentence from `start` ends with the token at `position` and its closers, before `next`.
    fn ends(&self, start: usize, position: usize, next: usize) -> bool {
        if !self.may_end(position) || matches!(self.word(next), "," | ";" | ":") {
            return false;
        }
        let position = (position..next).rfind(|&mark| is_stop(self.word(mark))).unwrap_or(position);
        let mark = self.word(position);
        let first = next + usize::from(is_opener(self.word(next)));
        let following = self.word(first);
        let is_capital = following.starts_with(char::is_uppercase);
        let opens = is_capital && listed(OPENERS, following.as_bytes());
        if let Some(kind) = abbreviation_of(mark) {
            return opens && position > start && matches!(kind, Abbreviation::Free | Abbreviation::Initial);
        }
        let is_closed = (position + 1..next).any(|closer| is_closer(self.word(closer)));
        let is_ellipsis = mark.starts_with("..") || mark.starts_with('…') || self.word(position.wrapping_sub(1)) == ".";
        let is_list_number =
            position == start + 1 && self.word(start).len() <= 2 && self.word(start).parse::<u8>().is_ok();
        if is_list_number && mark == "." {
            false
        } else if is_ellipsis || is_emoticon(mark) || self.is_attached(next) {
            is_capital
        } else {
            !is_closed || !following.starts_with(char::is_lowercase)
        }
    }
}
