//! Telling a text's language by its script.

use std::ops::Range;

use semrole_segmenter::is_han;

use super::Language;

/// Fewer letters of another script are symbols or faces, not words.
const FEWEST_FOREIGN: usize = 3;

/// What a language is written in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Script {
    Latin,
    Han,
    Other,
}

/// How much of each script a text has.
#[derive(Default)]
pub struct Scripts {
    begins_in_latin: bool,
    han: usize,
    latin: usize,
    /// Lower-case words after a space. Chinese text is full of Latin names and terms, but not of these.
    plain_words: usize,
    /// The letters of other scripts that stand next to one of their own, as they do in words and not in faces.
    other: usize,
    /// Hiragana after Han characters, as in the endings of Japanese.
    endings: usize,
    chinese_stops: usize,
    /// Signs of each language, where a word of it counts 6.
    chinese: usize,
    english: usize,
    /// What the Han characters past the first few of each run add to `chinese`.
    long_runs: usize,
    /// Whether it has Chinese punctuation, a pronoun or a particle, as no name has.
    has_chinese_grammar: bool,
}

impl Scripts {
    pub fn of(text: &str) -> Self {
        let begins_in_latin = text.chars().find(|c| c.is_alphabetic()).is_some_and(is_latin);
        let mut scripts = Scripts { begins_in_latin, ..Scripts::default() };
        let (mut before, mut run, mut han_run) = (' ', 0, 0);
        for c in text.chars() {
            run = if is_other(c) { if script(c) == script(before) { run + 1 } else { 1 } } else { 0 };
            scripts.other += if run == 2 { 2 } else { usize::from(run > 2) };
            han_run = if is_han(c) { han_run + 1 } else { 0 };
            scripts.long_runs += if han_run > 2 { 4 } else { 0 };
            scripts.has_chinese_grammar |= !c.is_ascii() && "，。！？的了是我你他她这這很吗嗎".contains(c);
            scripts.add(before, c);
            before = c;
        }
        if text.trim_end_matches(|c: char| !c.is_alphanumeric() && !is_chinese_stop(c)).ends_with(is_chinese_stop) {
            scripts.chinese += 24;
        }
        scripts
    }

    fn add(&mut self, before: char, c: char) {
        if is_han(c) {
            // An English sentence sets Chinese off by spaces.
            self.chinese += if is_latin(before) { 16 } else { 4 };
            self.han += 1;
        } else if is_latin(c) {
            let begins_plain_word = c.is_lowercase() && before.is_whitespace();
            self.english += if begins_plain_word { 12 } else { 3 * usize::from(!is_latin(before)) };
            self.plain_words += usize::from(begins_plain_word);
            self.latin += 1;
        } else if is_chinese_stop(c) || c == '，' {
            self.chinese += 12;
            self.chinese_stops += usize::from(c != '，');
        } else if matches!(c, '.' | '!' | '?') {
            self.english += 6;
        } else if is_han(before) && matches!(c, 'ぁ'..='ゖ') && c != 'の' {
            self.endings += 1;
        }
    }

    /// Whether its Han characters outweigh its Latin words.
    pub fn is_chinese(&self) -> bool {
        // Among English words, a name counts as one word however long it is.
        let names = if self.plain_words > 0 && !self.has_chinese_grammar { self.long_runs } else { 0 };
        self.han > 0 && (self.latin == 0 || self.chinese - names >= self.english)
    }

    /// Whether it is clearly a sentence of its own, and no name or term within one in the other script.
    fn stands_alone(&self) -> bool {
        if self.is_chinese() { self.chinese_stops > 0 || self.han >= 4 } else { self.looks_english() }
    }

    /// Whether most of it is in neither script. Han characters count half, since Japanese has many.
    pub fn is_foreign(&self) -> bool {
        let is_japanese = self.endings >= 2 && 10 * self.endings >= self.han;
        !self.looks_english() && (is_japanese || self.other >= FEWEST_FOREIGN && self.other > self.latin + self.han / 2)
    }

    /// Whether a model of this language would find something of its own here.
    pub fn could_be(&self, language: Language) -> bool {
        match language.profile().script {
            Script::Han => self.han > 0 && (self.has_chinese_grammar || !self.looks_english()),
            Script::Latin => self.looks_english() && !self.has_chinese_grammar,
            Script::Other => self.other >= FEWEST_FOREIGN,
        }
    }

    fn looks_english(&self) -> bool {
        self.begins_in_latin && self.plain_words > 0
    }
}

/// Cuts a paragraph of `text` where a line or a sentence in another language begins.
pub fn runs(text: &str, paragraph: Range<usize>) -> Vec<(Language, Range<usize>)> {
    let all = &text[paragraph.clone()];
    if all.is_ascii() || !all.contains(is_han) {
        return vec![(Language::of_text(all), paragraph)];
    }
    let mut runs: Vec<(Language, Range<usize>)> = Vec::new();
    // What is in doubt goes with the next piece that is not.
    let (mut start, mut piece) = (paragraph.start, paragraph.start);
    for end in piece_ends(all).map(|end| paragraph.start + end) {
        if Scripts::of(&text[piece..end]).stands_alone() {
            let language = Language::of_text(&text[piece..end]);
            match runs.last_mut() {
                Some((last, run)) if *last == language => run.end = end,
                _ => runs.push((language, start..end)),
            }
            start = end;
        }
        piece = end;
    }
    match runs.last_mut() {
        Some((_, run)) => run.end = paragraph.end,
        None => runs.push((Language::of_text(all), paragraph)),
    }
    runs
}

/// Where a capital, a Han character or punctuation follows a line break or a stop, and the end.
fn piece_ends(text: &str) -> impl Iterator<Item = usize> {
    let (mut has_ended, mut before) = (false, ' ');
    let ends = text.char_indices().filter(move |&(_, c)| {
        let is_end =
            has_ended && (c.is_alphanumeric() || matches!(c, '“' | '「' | '（' | '《') || before.is_whitespace());
        let is_stop = is_chinese_stop(c) || c == '\n' || matches!(before, '.' | '!' | '?') && (c == ' ' || is_han(c));
        (has_ended, before) = (has_ended && !is_end || is_stop && !is_han(c), c);
        is_end && !c.is_lowercase() || is_stop && is_han(c)
    });
    ends.map(|(at, _)| at).chain([text.len()])
}

fn is_chinese_stop(c: char) -> bool {
    matches!(c, '。' | '！' | '？')
}

fn is_latin(c: char) -> bool {
    c.is_alphabetic()
        && matches!(c, '\0'..='\u{2ff}' | '\u{1d00}'..='\u{24ff}' | '\u{fb00}'..='\u{fb06}' | 'Ａ'..='ｚ' | '\u{1d400}'..='\u{1f1ff}')
}

/// Marks of length, voice and repetition count as letters in Unicode, and faces are full of them.
fn is_other(c: char) -> bool {
    !c.is_ascii()
        && !is_han(c)
        && c.is_alphabetic()
        && !is_latin(c)
        && !matches!(c, 'ﾞ' | 'ﾟ' | 'ヽ' | 'ヾ' | 'ゝ' | 'ゞ')
}

/// Alphabets lie within one block of 256 characters, and Korean's syllables do not.
fn script(c: char) -> u32 {
    u32::from(if matches!(c, '가'..='힣') { '가' } else { c }) >> 8
}
