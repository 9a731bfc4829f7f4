//! Finds where sentences end among a paragraph's tokens.

use std::ops::Range;

use super::abbreviations::{Abbreviation, abbreviation};
use super::tokenizer::{emoticon, tokenize};
use crate::language::markup::Markup;
use crate::language::text::{is_emoji, listed};

/// With a capital, these words begin a sentence far more often than they go on with a name.
const OPENERS: &str = "the a an this that these those there here it he she we they you i my our your his her their \
    its in on at for from with by to as if when while after before since although though because but and or so \
    however then thus also now yet what who why how where which some many most all both each no not please thanks \
    thank do does did is are was were can would let meanwhile moreover therefore instead still";

/// A capital letter after these words is a label, not an initial.
const LETTERED: &str = "vitamin hepatitis type group class grade plan figure table appendix exhibit section part point";
/// No name goes on after these abbreviations.
const TRAILING: &str = "etc. hrs. mins. yrs. oz. lb. lbs. ibid.";
const SPEECH_VERBS: &str = "said says asked asks cried shouted yelled called whispered replied answered exclaimed \
    demanded added wondered thought muttered snapped screamed inquired repeated wrote";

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
        || word.starts_with(['¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'])
        || Markup::of(word).is_some_and(|markup| markup.closes)
}

fn is_opener(word: &str) -> bool {
    matches!(word, "\"" | "'" | "``" | "`" | "“" | "‘" | "«" | "(" | "[") || Markup::of(word).is_some()
}

fn is_stop(word: &str) -> bool {
    word.chars().all(|c| matches!(c, '.' | '!' | '?' | '…' | '。' | '．' | '！' | '？'))
}

fn is_emoticon(word: &str) -> bool {
    emoticon(word.as_bytes()).is_some()
}

fn is_ellipsis(word: &str) -> bool {
    word.starts_with("..") || word.starts_with('…')
}

/// Whether a word can number an item or a section: "3", "2.1", "b", "IV".
fn is_item_number(word: &str) -> bool {
    let is_decimal = word.split('.').all(|part| part.len() <= 2 && part.parse::<u8>().is_ok());
    is_decimal || word.len() == 1 || word.len() <= 4 && word.bytes().all(|byte| b"IVXivx".contains(&byte))
}

struct Paragraph<'t> {
    text: &'t str,
    tokens: &'t [Range<usize>],
}

impl Paragraph<'_> {
    /// The token at `position`, or nothing past the end.
    fn word(&self, position: usize) -> &str {
        match self.tokens.get(position).map_or("", |token| &self.text[token.clone()]) {
            "&quot;" | "&#34;" => "\"",
            "&ldquo;" => "“",
            "&rdquo;" => "”",
            word => word,
        }
    }

    /// Whether the token at `position` touches the one before it.
    fn is_attached(&self, position: usize) -> bool {
        self.tokens[position - 1].end == self.tokens[position].start
    }

    fn may_end(&self, position: usize) -> bool {
        let word = self.word(position);
        word.ends_with('.') || is_stop(word) || is_emoticon(word) || is_emoji(word)
    }

    /// The position after the mark at `position` and all that goes with it.
    fn after_closers(&self, position: usize) -> usize {
        let mut next = position + 1;
        while next < self.tokens.len() {
            next += match self.word(next) {
                "[" if self.is_attached(next) && self.word(next + 2) == "]" => 3,
                "[" if self.is_attached(next) && self.word(next + 3) == "]" => 4,
                "”" | "''" | ")" | "]" => 1,
                word if is_closer(word) && self.is_attached(next) => 1,
                word if is_stop(word) || is_emoticon(word) || is_emoji(word) => 1,
                _ => break,
            };
        }
        next
    }

    /// Whether the sentence from `start` ends with the token at `position` and what goes with it, before `next`.
    fn ends(&self, start: usize, position: usize, next: usize) -> bool {
        if !self.may_end(position) || matches!(self.word(next), "," | ";" | ":") {
            return false;
        }
        let position = (position..next).rfind(|&mark| is_stop(self.word(mark))).unwrap_or(position);
        let (mark, last) = (self.word(position), self.word(next - 1));
        let before = if position > start { self.word(position - 1) } else { "" };
        let following = self.word(next + usize::from(is_opener(self.word(next))));
        let is_capital = following.starts_with(char::is_uppercase);
        let opens = is_capital && listed(OPENERS, following.as_bytes());
        match abbreviation_of(mark) {
            Some(Abbreviation::Leading | Abbreviation::BeforeNumber) => false,
            Some(_) if before.is_empty() => false,
            Some(Abbreviation::Initial) if matches!(before, "°" | "/") || listed(LETTERED, before.as_bytes()) => {
                is_capital
            }
            Some(_) if listed(TRAILING, mark.as_bytes()) || matches!(last, "\"" | "”") => is_capital,
            Some(_) if mark == "I." && before.starts_with(char::is_lowercase) && before != "by" => is_capital,
            Some(_) => opens,
            None if mark == "." && position == start + 1 && is_item_number(before) => false,
            None if is_emoji(mark) => opens,
            // A period inside a code, such as "F2.Abc", ends nothing.
            None if mark == "." && self.is_attached(next) && before.ends_with(|c: char| c.is_ascii_digit()) => opens,
            None if is_ellipsis(mark) || before == "." || is_emoticon(mark) || self.is_attached(next) => is_capital,
            None if last == ")" && mark != "." && self.word(start) != "(" => opens,
            None if is_closer(last) => {
                !following.starts_with(char::is_lowercase) && (mark == "." || !self.names_speaker(next))
            }
            None => true,
        }
    }

    /// Whether the words from `position` are such as "Mr. Vale asked", and so finish the sentence of a quotation.
    fn names_speaker(&self, position: usize) -> bool {
        let is_name = |&word: &usize| self.word(word).starts_with(char::is_uppercase);
        let last_name = (position..position + 3).take_while(is_name).last();
        let is_pronoun = listed("he she they we it you", self.word(position).as_bytes());
        !is_pronoun && last_name.is_some_and(|name| listed(SPEECH_VERBS, self.word(name + 1).as_bytes()))
    }
}
