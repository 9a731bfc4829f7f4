//! What the words of a sentence in Latin script say for and against English.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use crate::Sentence;
use crate::language::english::{is_common_word, is_known_word};
use crate::language::listed;

/// Frequent words of other languages that are no English words, and at the start of a sentence no names either.
const FOREIGN: &str = "ich wir ihr sie es ist sind bist habe haben wird werden wurde kann nicht kein keine und oder \
    aber der das ein eine einen einem einer mit zu zum zur auf aus bei nach sehr auch noch sich mein meine wie wer hier \
    heute danke bitte je tu il nous vous ils suis sont avec dans une les des aux ce cette qui que pas sur mais mes le la \
    de en un merci el los las una uno unos del pero muy como estoy esta este fue tengo tiene gracias sono gli di che ci \
    nel nella questo questa molto anche sei nessun grazie eu ele foi muito meu minha obrigado ik jij wij hij zij het een \
    niet geen zijn heb heeft voor naar ook maar deze mijn jag jeg och det att inte ikke ingen ett nie jestem czy jsem \
    jsou olen nem egy hogy bir saya tidak ini itu untuk";
/// The same for those that with a capital may be a name, a symbol or an abbreviation.
const FOREIGN_IN_LOWER_CASE: &str = "du dem den von nur elle est au ne mon et ou para su se lo al io hai della mio \
    mia ela uma os da dos na ao og som av af har jest jak ei ja oli az nu cu bu yang";
/// Before a capital, these are part of a name.
const PARTICLES: &str = "de la del della di da von el al le les los las du dos";
/// The second words of phrases that English has borrowed.
const BORROWED: &str = "facto jure route masse suite cetera pair gratin dente carte al al. .";
const ENGLISH_ENDINGS: [&str; 19] = [
    "ing", "ed", "ly", "tion", "tions", "ness", "ous", "ity", "ics", "ical", "ful", "less", "ology", "sis", "ght",
    "th", "ck", "ize", "ase",
];

/// What a word weighs that is common in English alone, or in other languages alone.
const TELLING: f32 = 3.0;

/// The evidence in one or more sentences. Names, units and symbols look like any language, and count for nothing.
#[derive(Clone, Copy, Default)]
pub struct Signs {
    pub words: usize,
    pub english: f32,
    /// Other languages' frequent words, and unknown words with an accent.
    pub foreign: f32,
    /// Other unknown words. Technical English has many.
    pub unknown: f32,
}

impl Signs {
    pub fn of(sentence: &Sentence) -> Self {
        let token = |at: usize| if at < sentence.tokens.len() { sentence.plain_word(at) } else { "" };
        let mut signs = Signs::default();
        for at in (0..sentence.tokens.len()).filter(|&at| is_word(token(at))) {
            signs.add(token(at.wrapping_sub(1)), token(at), token(at + 1));
            signs.words += 1;
        }
        signs
    }

    /// How far the evidence against English outweighs that for it.
    pub fn lead(&self) -> f32 {
        TELLING * self.foreign + self.unknown - self.english
    }

    fn add(&mut self, before: &str, word: &str, after: &str) {
        let has_capital = word.starts_with(char::is_uppercase);
        let is_name = has_capital && self.words > 0 || word.chars().skip(1).any(char::is_uppercase);
        let is_plural = || word.len() > 4 && word.strip_suffix('s').is_some_and(is_common_word);
        // A first word may be a name all the same.
        let weight = if has_capital { 0.5 } else { 1.0 };
        match signs_of_english(word) {
            2 => self.english += TELLING,
            1 => self.english += 0.5,
            _ if is_name || before.starts_with(|c: char| c.is_ascii_digit()) => {}
            _ if is_foreign(word) => {
                let is_particle = after.starts_with(char::is_uppercase) && listed(PARTICLES, word.as_bytes());
                let is_borrowed = word.len() == 2 && (listed(BORROWED, after.as_bytes()) || before == "et");
                self.foreign += f32::from(!(is_particle || is_borrowed));
            }
            _ if word.len() <= 2 && word.is_ascii() => {}
            _ if is_common_word(word) || is_plural() => self.english += if word.len() > 3 { 1.5 } else { 0.5 },
            _ if is_known_word(word) => {}
            _ if word.contains(|c| matches!(c, 'À'..='ɏ' | 'Ḁ'..='ỿ')) => self.foreign += weight,
            _ if ENGLISH_ENDINGS.iter().any(|ending| word.ends_with(ending)) => self.english += 0.5,
            _ => self.unknown += weight,
        }
    }
}

impl std::iter::Sum for Signs {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Signs::default(), |a, b| Signs {
            words: a.words + b.words,
            english: a.english + b.english,
            foreign: a.foreign + b.foreign,
            unknown: a.unknown + b.unknown,
        })
    }
}

/// Whether the commonest English words are frequent enough to spare a closer look.
pub fn is_plainly_english(sentence: &Sentence) -> bool {
    let (count, sum, most) = words(sentence)
        .map(signs_of_english)
        .fold((0, 0, 0), |(count, sum, most), signs| (count + 1, sum + signs, most.max(signs)));
    most == 2 && 5 * sum > count + 1
}

pub fn words(sentence: &Sentence) -> impl Iterator<Item = &str> {
    (0..sentence.tokens.len()).map(|word| sentence.plain_word(word)).filter(|word| is_word(word))
}

fn is_word(token: &str) -> bool {
    token.contains(char::is_alphabetic) && token.chars().all(|c| c.is_alphabetic() || matches!(c, '\'' | '’'))
}

fn is_foreign(word: &str) -> bool {
    static WORDS: LazyLock<FxHashSet<String>> = LazyLock::new(|| {
        let capitalised = FOREIGN.split(' ').map(|word| word[..1].to_ascii_uppercase() + &word[1..]);
        FOREIGN.split(' ').chain(FOREIGN_IN_LOWER_CASE.split(' ')).map(String::from).chain(capitalised).collect()
    });
    WORDS.contains(word)
}

/// 2 for a common English word, and 1 for one that is common in other languages too.
#[rustfmt::skip]
fn signs_of_english(word: &str) -> usize {
    let mut lower = [0; 7];
    let Some(lower) = lower.get_mut(..word.len()) else { return 0 };
    lower.iter_mut().zip(word.bytes()).for_each(|(lower, byte)| *lower = byte.to_ascii_lowercase());
    match &*lower {
        b"the" | b"and" | b"that" | b"with" | b"this" | b"you" | b"have" | b"from" | b"they" | b"which" | b"would"
        | b"there" | b"their" | b"were" | b"been" | b"what" | b"not" | b"n't" | b"but" | b"she" | b"his" | b"him"
        | b"our" | b"your" | b"its" | b"who" | b"when" | b"could" | b"should" | b"about" | b"if" | b"any" | b"than"
        | b"them" | b"these" | b"those" | b"does" | b"did" | b"very" | b"out" | b"up" | b"just" | b"how" | b"why"
        | b"where" | b"because" | b"into" | b"some" | b"other" | b"only" | b"thanks" | b"please" | b"get" | b"good"
        | b"great" | b"one" | b"it" => 2,
        b"of" | b"to" | b"in" | b"is" | b"was" | b"for" | b"on" | b"at" | b"as" | b"by" | b"a" | b"an" | b"i" | b"we"
        | b"he" | b"my" | b"me" | b"so" | b"no" | b"do" | b"will" | b"all" | b"has" | b"had" | b"are" | b"be" | b"or"
        | b"can" | b"her" | b"us" | b"more" | b"'s" => 1,
        _ => 0,
    }
}
