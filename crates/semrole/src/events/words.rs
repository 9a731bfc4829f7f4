//! A sentence's tokens as the rules of events see them.

use std::ops::Range;

use compact_str::CompactString;

use crate::language::{Class, Classes, EventVocabulary};
use crate::lexicon::Lexicon;
use crate::{Language, Offset, Sentence, Token};

/// Token positions.
pub type Span = Range<usize>;

/// A part of speech, for the tags of both treebanks and of Universal Dependencies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Noun,
    Name,
    Pronoun,
    Number,
    Determiner,
    Adjective,
    Adverb,
    Verb,
    Modal,
    Preposition,
    Conjunction,
    /// `'s` or 的.
    Possessive,
    /// "who", "which" and the like.
    Relative,
    Hyphen,
    Punctuation,
    Other,
}

impl Part {
    fn of(tag: &str) -> Self {
        match tag {
            "NN" | "NNS" | "NT" | "NOUN" | "FW" | "ADD" => Part::Noun,
            "NNP" | "NNPS" | "NR" | "PROPN" => Part::Name,
            "PRP" | "PN" | "EX" | "PRON" => Part::Pronoun,
            "CD" | "OD" | "M" | "$" | "NUM" => Part::Number,
            "DT" | "PDT" | "PRP$" | "WP$" | "DET" => Part::Determiner,
            "JJ" | "JJR" | "JJS" | "AFX" | "ADJ" => Part::Adjective,
            "RB" | "RBR" | "RBS" | "AD" | "ADV" => Part::Adverb,
            "VB" | "VBD" | "VBG" | "VBN" | "VBP" | "VBZ" | "VV" | "VA" | "VC" | "VE" | "VERB" | "AUX" => Part::Verb,
            "MD" => Part::Modal,
            "IN" | "TO" | "P" | "LB" | "BA" | "ADP" => Part::Preposition,
            "CC" | "CCONJ" => Part::Conjunction,
            "POS" | "DEG" | "DEC" => Part::Possessive,
            "WP" | "WDT" | "WRB" => Part::Relative,
            "HYPH" => Part::Hyphen,
            "," | "." | ":" | "``" | "''" | "-LRB-" | "-RRB-" | "NFP" | "PU" | "PUNCT" => Part::Punctuation,
            _ => Part::Other,
        }
    }

    pub fn is_nominal(self) -> bool {
        matches!(self, Part::Noun | Part::Name)
    }
}

struct Word {
    lower: CompactString,
    lemma: CompactString,
    part: Part,
    classes: Classes,
    chars: Range<usize>,
}

/// Any position may be asked about. One outside the sentence, `usize::MAX` too, has an empty word.
pub struct Words<'s> {
    pub sentence: &'s Sentence,
    pub vocabulary: &'static EventVocabulary,
    /// What stands between two words.
    pub separator: &'static str,
    words: Vec<Word>,
}

impl<'s> Words<'s> {
    pub fn of(sentence: &'s Sentence) -> Self {
        let language = Language::of_text(&sentence.text);
        let word = |(at, (token, chars)): (usize, (&Token, _))| {
            let (lower, part) = (CompactString::from_str_to_lowercase(sentence.plain_word(at)), Part::of(&token.tag));
            let lemma = match token.lemma.is_empty() {
                true => language.lemma(&lower, &token.tag, &Lexicon::default()),
                false => token.lemma.clone(),
            };
            Word { classes: Classes::of(if part == Part::Verb { &lemma } else { &lower }), lower, lemma, part, chars }
        };
        let words = sentence.tokens.iter().zip(sentence.token_chars()).enumerate().map(word).collect();
        let profile = language.profile();
        Words { sentence, vocabulary: &profile.events, separator: if profile.has_spaces { " " } else { "" }, words }
    }

    pub fn count(&self) -> usize {
        self.words.len()
    }

    pub fn lower(&self, at: usize) -> &str {
        self.words.get(at).map_or("", |word| &word.lower)
    }

    pub fn lemma(&self, at: usize) -> &str {
        self.words.get(at).map_or("", |word| &word.lemma)
    }

    pub fn tag(&self, at: usize) -> &str {
        self.sentence.tokens.get(at).map_or("", |token| &token.tag)
    }

    pub fn part(&self, at: usize) -> Part {
        self.words.get(at).map_or(Part::Other, |word| word.part)
    }

    pub fn is(&self, at: usize, class: Class) -> bool {
        self.words.get(at).is_some_and(|word| word.classes.has(class))
    }

    /// Where a span lies in the document.
    pub fn place(&self, span: &Span) -> Range<Offset> {
        let bytes = self.sentence.bytes_of(span);
        let start = Offset { bytes: bytes.start, chars: self.words[span.start].chars.start };
        start..Offset { bytes: bytes.end, chars: self.words[span.end - 1].chars.end }
    }

    /// A span's text without markup, and on one line.
    pub fn plain(&self, span: &Span) -> String {
        let text = self.sentence.plain_text_of(span);
        match text.contains(['\n', '\r', '\t']) {
            true => text.split_whitespace().collect::<Vec<_>>().join(" "),
            false => text.into_owned(),
        }
    }

    /// The span without the commas and full stops at its ends, unless it has nothing else.
    pub fn trimmed(&self, span: &Span) -> Span {
        let is_kept = |&at: &usize| !self.is(at, Class::Comma) && !matches!(self.lower(at), "." | "。" | ":");
        span.clone()
            .find(is_kept)
            .zip(span.clone().rfind(is_kept))
            .map_or(span.clone(), |(first, last)| first..last + 1)
    }
}

/// The position before this one. Before the first, it is outside the sentence.
pub fn before(at: usize) -> usize {
    at.wrapping_sub(1)
}

pub fn covers(outer: &Span, inner: &Span) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}
