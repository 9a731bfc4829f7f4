//! A token as the models should see it, without what the web, PDF files and broken encodings have added.

use std::borrow::Cow;

use semrole_segmenter::ordinary;

use super::Language;
use super::markup::{Markup, entity};
use super::text::{is_blank, is_emoji, is_invisible};

impl Language {
    /// Whether a token is no part of the sentence: markup, or a character that was lost. `zh` knows no emoji either.
    pub(crate) fn is_debris(self, word: &str) -> bool {
        let is_lost = |c| matches!(c, char::REPLACEMENT_CHARACTER | '\u{e000}'..='\u{f8ff}');
        Markup::of(word).is_some() || word.chars().all(is_lost) || self == Language::Chinese && is_emoji(word)
    }

    /// The tag of such a token.
    pub(crate) fn debris_tag(self) -> &'static str {
        match self {
            Language::English => "NFP",
            Language::Chinese => "PU",
        }
    }
}

/// A word with entities decoded, radicals and odd apostrophes made ordinary, and nothing invisible inside.
pub fn plain_word(word: &str) -> Cow<'_, str> {
    if word.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'&') {
        return word.into();
    }
    let has_letters = word.contains(char::is_alphabetic);
    let (mut plain, mut rest) = (String::with_capacity(word.len()), word);
    while let Some((length, c)) = entity(rest).or_else(|| rest.chars().next().map(|c| (c.len_utf8(), c))) {
        match c {
            '‘' | '＇' | '′' if has_letters => plain.push('\''),
            _ if c != ' ' && (is_blank(c) || is_invisible(c)) => {}
            _ => plain.push(ordinary(c)),
        }
        rest = &rest[length..];
    }
    if plain.is_empty() { word.into() } else { plain.into() }
}
