//! The conventions of edited text, which the web text that the classifier learns from shows too rarely.

use super::paragraph::Paragraph;
use crate::language::english::abbreviations::{Abbreviation, abbreviation};
use crate::language::english::tokenizer::emoticon;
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
/// A name follows these words far more often than a label does.
const BEFORE_NAMES: &str = "by to with from of and or for as per named called said says told met thank";
/// A word of more letters is no abbreviation.
const LONGEST_ABBREVIATION: usize = 6;
/// The most tokens in a footnote mark such as `[1,2]`, and in a citation in brackets.
const LONGEST_NOTE: usize = 12;

/// What the rules make of a gap between two tokens.
#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Sure(bool),
    /// The classifier decides, with this as one of its features.
    Likely(bool),
}

use Verdict::{Likely, Sure};

pub fn abbreviation_of(word: &str) -> Option<Abbreviation> {
    abbreviation(word.strip_suffix('.')?.as_bytes())
}

pub fn is_closer(word: &str) -> bool {
    matches!(word, "\"" | "'" | "''" | "”" | "’" | "»" | ")" | "]" | "}" | "*" | "**" | "_")
        || word.starts_with(['¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'])
}

fn is_opener(word: &str) -> bool {
    matches!(word, "\"" | "'" | "``" | "`" | "“" | "‘" | "«" | "(" | "[")
}

pub fn is_stop(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|c| matches!(c, '.' | '!' | '?' | '…' | '。' | '．' | '！' | '？'))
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

fn is_capital(word: &str) -> bool {
    word.starts_with(char::is_uppercase)
}

fn opens(word: &str) -> bool {
    is_capital(word) && listed(OPENERS, word.as_bytes())
}

fn is_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
}

impl Paragraph<'_> {
    pub fn may_end(&self, position: usize) -> bool {
        let word = self.word(position);
        word.ends_with('.') || is_stop(word) || is_emoticon(word) || is_emoji(word)
    }

    /// The position after the mark at `position` and all that goes with it.
    pub fn after_closers(&self, position: usize) -> usize {
        let mut next = self.after_note_numbers(position).unwrap_or(position + 1);
        while next < self.tokens.len() {
            next += match self.word(next) {
                "[" if self.is_attached(next) => match self.note_length(next) {
                    Some(length) => length,
                    None => break,
                },
                "”" | "''" | ")" | "]" => 1,
                word if is_closer(word) && self.is_attached(next) => 1,
                word if is_stop(word) || is_emoticon(word) || is_emoji(word) => 1,
                _ => break,
            };
        }
        next
    }

    /// The tokens of a note such as `[3]`, `[1,2]` or `[citation needed]` that opens here.
    fn note_length(&self, opener: usize) -> Option<usize> {
        let length = 1 + (1..LONGEST_NOTE).find(|inner| self.word(opener + inner) == "]")?;
        (length <= 4 || is_number(self.word(opener + 1))).then_some(length)
    }

    /// The end of the numbers in "lungs.12 Exercise" or "disease.7-9 It", where the stop is at `position`.
    fn after_note_numbers(&self, position: usize) -> Option<usize> {
        let is_part = |&at: &usize| {
            let word = self.word(at);
            self.is_attached(at) && word.chars().all(|c| c.is_ascii_digit() || matches!(c, ',' | '-' | '–'))
        };
        let follows_word = position > 0 && !self.word(position - 1).ends_with(|c: char| c.is_ascii_digit());
        if self.word(position) != "." || !follows_word || !is_number(self.word(position + 1)) {
            return None;
        }
        let end = 1 + (position + 1..self.tokens.len()).take(LONGEST_NOTE).take_while(is_part).last()?;
        (is_number(self.word(end - 1)) && is_capital(self.word(end))).then_some(end)
    }

    /// Whether the sentence from `start` ends before `next`. From `position` on lie a mark and its closers, or one word.
    pub fn verdict(&self, start: usize, position: usize, next: usize) -> Verdict {
        if matches!(self.word(next), "," | ";" | ":") {
            return Sure(false);
        } else if self.begins_next_item(start, next) {
            return Sure(true);
        } else if !self.may_end(position) {
            // An item's mark, as in "1)" or "(A, B)", is no sentence, and what a colon announces belongs to it.
            let is_item_mark = self.word(position) == ")"
                && position < start + LONGEST_NOTE
                && (start..position).all(|at| self.word(at).len() <= 3);
            let is_note = self.word(next) == "[" && is_number(self.word(next + 1));
            let goes_on = self.is_attached(next) || is_item_mark || is_note || self.word(position) == ":";
            return if goes_on { Sure(false) } else { Likely(false) };
        }
        let position = (position..next).rfind(|&mark| is_stop(self.word(mark))).unwrap_or(position);
        let (mark, last) = (self.word(position), self.word(next - 1));
        let before = if position > start { self.word(position - 1) } else { "" };
        let following = self.word(next + usize::from(is_opener(self.word(next))));
        let (is_capital, opens) = (is_capital(following), opens(following));
        match abbreviation_of(mark) {
            Some(Abbreviation::Leading | Abbreviation::BeforeNumber) => Sure(false),
            Some(_) if before.is_empty() => Sure(false),
            Some(Abbreviation::Initial) if matches!(before, "°" | "/") || listed(LETTERED, before.as_bytes()) => {
                Sure(is_capital)
            }
            Some(_) if listed(TRAILING, mark.as_bytes()) || matches!(last, "\"" | "”") => Sure(is_capital),
            Some(_) if mark == "I." && before.starts_with(char::is_lowercase) && before != "by" => Sure(is_capital),
            Some(Abbreviation::Initial) => Sure(opens || self.is_label_before_sentence(before, following)),
            Some(_) if opens || !is_capital => Sure(opens),
            Some(_) => Likely(false),
            None if mark == "." && position == start + 1 && is_item_number(before) => Sure(false),
            None if mark == "." && before == ")" && position <= start + 3 => Sure(false),
            None if mark == "." && next == position + 1 && self.ends_abbreviation(start, position) => Sure(false),
            None if is_emoji(mark) => Sure(opens),
            // A period inside a code, such as "F2.Abc", ends nothing.
            None if mark == "." && self.is_attached(next) && before.ends_with(|c: char| c.is_ascii_digit()) => {
                Sure(opens)
            }
            None if self.is_attached(next) && mark.ends_with(['?', '!']) && last == mark => {
                Sure(is_capital || self.weights.is_common(following) && self.word(next + 1) != "=")
            }
            None if self.is_attached(next) && mark == "." && is_capital && before != "." => Sure(true),
            None if is_ellipsis(mark) || before == "." || is_emoticon(mark) || self.is_attached(next) => {
                Likely(is_capital)
            }
            None if last == ")" && mark != "." && self.word(start) != "(" => Sure(opens),
            None if is_closer(last) => {
                Sure(!following.starts_with(char::is_lowercase) && (mark == "." || !self.names_speaker(next)))
            }
            None if following.starts_with(char::is_alphabetic) => Sure(true),
            None => Likely(true),
        }
    }

    /// Whether a capital letter between these words is a label, as in "kinase C. Removal of", and not an initial.
    fn is_label_before_sentence(&self, before: &str, following: &str) -> bool {
        let is_noun =
            ["tion", "sion", "ment", "ysis", "ity", "ance", "ence", "val"].iter().any(|end| following.ends_with(end));
        before.starts_with(char::is_lowercase)
            && !listed(BEFORE_NAMES, before.as_bytes())
            && is_capital(following)
            && following.len() > LONGEST_ABBREVIATION
            && (is_noun || self.weights.is_common(following))
    }

    /// Whether the period at `position` belongs to an abbreviation that no list has: "pv.", "Eph. 2:10", "Stat. § 8".
    pub fn ends_abbreviation(&self, start: usize, position: usize) -> bool {
        if position == start || !self.is_attached(position) || self.is_attached(position + 1) {
            return false;
        }
        let (word, following) = (self.word(position - 1), self.word(position + 1));
        if word.len() > LONGEST_ABBREVIATION || !word.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return false;
        }
        let is_title_case = |word: &str| is_capital(word) && word.ends_with(char::is_lowercase);
        let is_shortened = |at: usize| {
            let word = self.word(at);
            is_title_case(word.trim_end_matches('.')) && word.len() <= LONGEST_ABBREVIATION + 1 && word.ends_with('.')
                || is_title_case(word) && word.len() <= LONGEST_ABBREVIATION && self.word(at + 1) == "."
                || abbreviation_of(word) == Some(Abbreviation::Initial)
        };
        if following.starts_with(char::is_lowercase) {
            // Someone who begins sentences in lower case did so with this one too.
            let is_cased =
                !self.word(start).starts_with(char::is_lowercase) && !following.contains(|c: char| !c.is_lowercase());
            let is_odd = word.len() == 1 || !word.contains(['a', 'e', 'i', 'o', 'u', 'y']) && !is_capital(word);
            is_odd && word != "u" || is_cased && following != "i" && !self.weights.is_known(word)
        } else if !is_title_case(word) {
            false
        } else if is_number(following) || following.starts_with(['§', '¶']) {
            let is_series = ["2d", "3d", "4th", "5th"].contains(&following);
            let is_bracketed = self.word(position + 2) == ")" && following.len() == 4;
            !is_number(following)
                || following.contains(':')
                || is_series
                || is_bracketed
                || !self.weights.is_known(word)
        } else {
            // A chain, as in "Fed. R. Civ. P. 12" and "Biol. Chem. 270".
            let is_link = is_shortened(position + 1) && !opens(following);
            let ends_chain = |at: usize| is_number(self.word(at)) || self.word(at) == "§";
            is_link
                && (position + 2..position + LONGEST_NOTE)
                    .find(|&at| !is_shortened(at) && self.word(at) != ".")
                    .is_some_and(ends_chain)
        }
    }

    /// Whether the sentence began as an item of a list, such as `1)` or `a.`, and the next item begins at `next`.
    fn begins_next_item(&self, start: usize, next: usize) -> bool {
        let item = |at: usize| {
            let at = at + usize::from(self.word(at) == "(");
            let (word, mark) = (self.word(at), self.word(at + 1));
            let (name, end) = match word.strip_suffix('.') {
                Some(name) => (name, at + 1),
                None => (word, Some(at + 2).filter(|_| matches!(mark, "." | ")"))?),
            };
            let rank = name.parse().ok().or_else(|| (name.len() == 1).then(|| name.as_bytes()[0]))?;
            is_capital(self.word(end)).then_some(u16::from(rank))
        };
        self.word(next).len() <= 2
            && !self.is_attached(next)
            && !self.word(start).starts_with(char::is_uppercase)
            && item(start).is_some_and(|rank| item(next) == Some(rank + 1))
    }

    /// Whether the words from `position` are such as "Mr. Vale asked", and so finish the sentence of a quotation.
    fn names_speaker(&self, position: usize) -> bool {
        let is_name = |&word: &usize| self.word(word).starts_with(char::is_uppercase);
        let last_name = (position..position + 3).take_while(is_name).last();
        let is_pronoun = listed("he she they we it you", self.word(position).as_bytes());
        !is_pronoun && last_name.is_some_and(|name| listed(SPEECH_VERBS, self.word(name + 1).as_bytes()))
    }
}
