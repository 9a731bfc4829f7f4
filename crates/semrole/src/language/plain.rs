//! A token as the models should see it, without what the web, PDF files and broken encodings have added.

use std::borrow::Cow;

use semrole_segmenter::ordinary;

use super::Language;
use super::markup::{entity, is_markup};
use super::text::{is_blank, is_emoji, is_invisible};

impl Language {
    /// Whether a token is no part of the sentence: markup, a character that was lost, or an unknown emoji.
    pub(crate) fn is_debris(self, word: &str) -> bool {
        let is_lost = |c| matches!(c, char::REPLACEMENT_CHARACTER | '\u{e000}'..='\u{f8ff}');
        is_markup(word) || word.chars().all(is_lost) || !self.profile().knows_emoji && is_emoji(word)
    }
}

/// A word with entities decoded, radicals and odd apostrophes made ordinary, and nothing invisible inside.
pub fn plain_word(word: &str) -> Cow<'_, str> {
    if word.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'&') {
        return word.into();
    }
    let has_letters = word.contains(char::is_alphabetic);
    let (mut plain, mut rest) = (String::with_capacity(word.len()), word);
    let decoded = |rest: &str| entity(rest).and_then(|(length, shown)| Some((length, shown.parse().ok()?)));
    while let Some((length, c)) = decoded(rest).or_else(|| rest.chars().next().map(|c| (c.len_utf8(), c))) {
        match c {
            '‘' | '＇' | '′' if has_letters => plain.push('\''),
            _ if c != ' ' && (is_blank(c) || is_invisible(c)) => {}
            _ => plain.push(ordinary(c)),
        }
        rest = &rest[length..];
    }
    if plain.is_empty() { word.into() } else { plain.into() }
}
