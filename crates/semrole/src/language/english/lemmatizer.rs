//! From a word and its tag to its dictionary form.
//!
//! Spelling rules propose stems, the likeliest first. The first that the lexicon lists wins, or else the likeliest.

use compact_str::CompactString;

use super::irregular::{GRADED, PAST, PLURAL, PRESENT, VERB_PREFIXES};
use crate::lexicon::{Lexicon, WordClass};

/// A candidate lemma: the start of the word, and an ending to put after it.
type Stem<'w> = (&'w str, &'static str);

pub fn lemma(word: &str, tag: &str, lexicon: &Lexicon) -> CompactString {
    match tag {
        "NNP" | "ADD" | "NFP" | "SYM" => return word.into(),
        "NNPS" => return join(without_s(word)[0]),
        _ => {}
    }
    let mut lower = CompactString::from_str_to_lowercase(word);
    if !lower.is_ascii() || lower.contains('`') {
        // Text from PDF files has ligatures and soft hyphens inside its words.
        let plain = lower.replace(['’', '`', '´', 'ʼ'], "'").replace(['\u{ad}', '\u{2060}'], "");
        lower = icu_normalizer::ComposingNormalizer::new_nfkc().normalize(&plain).into();
    }
    let word = lower.as_str();
    let choose = |stems: &[Stem<'_>], class| {
        let is_listed = |lemma: &CompactString| !lexicon.rolesets(lemma, class).is_empty();
        let lemmas = stems.iter().copied().map(join);
        let respelt = lemmas.clone().filter(|_| class == WordClass::Verb).filter_map(|lemma| american(&lemma));
        lemmas.chain(respelt).find(is_listed).unwrap_or_else(|| join(stems[0]))
    };
    let inflected = |suffix: &str, class| {
        let stem = word.strip_suffix(suffix).filter(|stem| stem.len() > 1 || suffix == "ed" && !stem.is_empty())?;
        Some(choose(&before_vowel(stem, suffix), class))
    };
    let present = || PRESENT.get(word).map(|&lemma| lemma.into());
    let found = match tag {
        "NNS" => PLURAL.get(word).map(|&lemma| lemma.into()).or_else(|| {
            Some(foreign_or_old_plural(word).map_or_else(|| choose(&without_s(word), WordClass::Noun), join))
        }),
        "VB" | "VBP" => present().or_else(|| Some(choose(&[(word, "")], WordClass::Verb))),
        "VBZ" => present().or_else(|| Some(choose(&without_s(word), WordClass::Verb))),
        "VBG" => present().or_else(|| ["ing", "in'", "in"].iter().find_map(|ing| inflected(ing, WordClass::Verb))),
        "VBD" | "VBN" => {
            irregular_past(word).or_else(|| ["ed", "'d"].iter().find_map(|ed| inflected(ed, WordClass::Verb)))
        }
        "RBR" | "RBS" if matches!(word, "better" | "best") => Some("well".into()),
        "JJR" | "RBR" | "JJS" | "RBS" => GRADED
            .get(word)
            .map(|&lemma| lemma.into())
            .or_else(|| inflected(if tag.ends_with('R') { "er" } else { "est" }, WordClass::Adjective)),
        _ => function_word(word, tag).map(CompactString::const_new),
    };
    found.unwrap_or(lower)
}

fn join((start, ending): Stem<'_>) -> CompactString {
    CompactString::new(start) + ending
}

/// The American form that a British verb could have, beyond those that the lexicon lists under both.
fn american(lemma: &str) -> Option<CompactString> {
    const ENDINGS: [(&str, &str); 10] = [
        ("oeuvre", "euver"),
        ("tre", "ter"),
        ("ogue", "og"),
        ("amme", "am"),
        ("ence", "ense"),
        ("plough", "plow"),
        ("ould", "old"),
        ("oulder", "older"),
        ("rol", "roll"),
        ("il", "ill"),
    ];
    ENDINGS.iter().find_map(|&(british, american)| Some(join((lemma.strip_suffix(british)?, american))))
}

fn function_word(word: &str, tag: &str) -> Option<&'static str> {
    Some(match (tag, word) {
        ("PRP", "i" | "me") => "I",
        ("PRP", "us" | "'s" | "s") => "we",
        ("PRP", "him") => "he",
        ("PRP", "her") => "she",
        ("PRP", "them" | "'em" | "em") => "they",
        ("PRP", "u" | "ya") => "you",
        ("DT", "an") => "a",
        ("DT", "these") => "this",
        ("DT", "those") => "that",
        ("MD", "ca") => "can",
        ("MD", "wo" | "'ll" | "ll") => "will",
        ("MD", "sha") => "shall",
        ("MD", "'d" | "d") => "would",
        ("RB", "n't" | "nt") => "not",
        ("POS", _) => "'s",
        ("TO", "na" | "ta") => "to",
        ("``" | "''", "“" | "”" | "''") => "\"",
        ("``", "‘") => "'",
        _ => return None,
    })
}

fn irregular_past(word: &str) -> Option<CompactString> {
    let hyphenated = word.rfind('-').map(|hyphen| &word[..=hyphen]);
    let mut prefixes = [""].into_iter().chain(hyphenated).chain(VERB_PREFIXES);
    prefixes.find_map(|prefix| Some(join((prefix, PAST.get(word.strip_prefix(prefix)?)?))))
}

fn foreign_or_old_plural(word: &str) -> Option<Stem<'_>> {
    const ENDINGS: [(&str, &str); 8] = [
        ("men", "man"),
        ("children", "child"),
        ("elves", "elf"),
        ("wolves", "wolf"),
        ("wives", "wife"),
        ("lyses", "lysis"),
        ("theses", "thesis"),
        ("ae", "a"),
    ];
    match word {
        "halves" | "calves" => Some((&word[..3], "f")),
        _ => ENDINGS.iter().find_map(|&(plural, singular)| Some((word.strip_suffix(plural)?, singular))),
    }
}

/// The stems of a plural or a third person.
fn without_s(word: &str) -> [Stem<'_>; 2] {
    let Some(short) = word.strip_suffix('s').filter(|short| !short.is_empty() && !short.ends_with('s')) else {
        return [(word, ""); 2];
    };
    let plain = (short.strip_suffix(['\'', '’']).filter(|stem| !stem.is_empty()).unwrap_or(short), "");
    let Some(stem) = short.strip_suffix('e').filter(|stem| stem.len() > 1) else { return [plain; 2] };
    match stem.as_bytes() {
        [_, _, .., b'i'] => [(&stem[..stem.len() - 1], "y"), plain],
        [.., b's', b's'] | [.., b'c' | b's', b'h'] | [.., b'z' | b't', b'z'] | [.., b'x' | b'o'] => [(stem, ""), plain],
        [_, _, .., b'c' | b'n' | b'p' | b'r' | b't', b'u', b's'] if !ends(stem, &["xcus", "ccus"]) => {
            [(stem, ""), plain]
        }
        [.., b's' | b'z'] => [plain, (stem, "")],
        _ => [plain; 2],
    }
}

/// The lemmas that can lie behind `stem` when `suffix` (-ed, -ing, -er or -est) follows it.
fn before_vowel<'w>(stem: &'w str, suffix: &str) -> [Stem<'w>; 3] {
    let (plain, with_e) = ((stem, ""), (stem, "e"));
    let short = || &stem[..stem.len() - 1];
    match stem.as_bytes() {
        _ if suffix == "'d" => [plain; 3],
        [b'u', b'p', b'p'] => [(short(), ""); 3],
        [_, b'y'] | [b'u', b'n', b't', b'y'] | [.., b'd', b'e', b'r', b'l', b'y'] if suffix.starts_with('i') => {
            [(short(), "ie"), plain, with_e]
        }
        [_, _, .., b'i'] if suffix.starts_with('e') => [(short(), "y"), with_e, plain],
        [.., b'e' | b'i'] if suffix.starts_with('e') => [with_e, plain, plain],
        _ if ends(stem, &["panick", "mimick", "traffick", "picnick", "frolick"]) => [(short(), ""), plain, plain],
        [_, _, .., a, b] if a == b && is_consonant(*b) => {
            let is_base = b"sfz".contains(b)
                || *b == b'l'
                    && !(syllables(stem) > 1
                        && ends(
                            stem,
                            &[
                                "vell", "cell", "bell", "dell", "nell", "ompell", "ropell", "xpell", "repell", "troll",
                                "otall", "gnall",
                            ],
                        ));
            if is_base { [plain, (short(), ""), with_e] } else { [(short(), ""), plain, with_e] }
        }
        _ if lost_e(stem) => [with_e, plain, plain],
        _ => [plain, with_e, plain],
    }
}

/// Whether a stem is spelt like one that ended in a silent "e".
fn lost_e(stem: &str) -> bool {
    const WITH_E: [&str; 22] = [
        "chang", "rang", "leng", "lung", "creat", "wast", "tast", "past", "com", "let", "pet", "cit", "vit", "nit",
        "mot", "vot", "nor", "stor", "plor", "ced", "uid", "uad",
    ];
    const WITHOUT_E: [&str; 5] = ["focus", "bias", "onor", "olicit", "ivot"];
    match *stem.as_bytes() {
        _ if ends(stem, &WITHOUT_E) => false,
        _ if ends(stem, &WITH_E) => true,
        [.., b'v' | b'c' | b'u'] | [.., b'd' | b'r' | b'l', b'g'] | [.., b'i' | b'u', b'a', b't'] => true,
        [.., before, b'z'] => before != b't' && before != b'z',
        [.., before, b's'] => before != b's',
        [.., before, b'l'] if is_consonant(before) => !b"lrw".contains(&before),
        [.., b'q', b'u', b'a' | b'i' | b'o', last] => is_consonant(last),
        [.., before, vowel, last] if is_consonant(before) && !is_consonant(vowel) && is_consonant(last) => {
            match (vowel, last) {
                (_, b'w' | b'x' | b'y' | b'h') => false,
                _ if syllables(stem) == 1 => true,
                (b'e', _) | (b'i', b't') | (b'o', b'r' | b'n' | b'm' | b'p' | b't') | (b'a', b'l') => false,
                _ => true,
            }
        }
        _ => false,
    }
}

fn ends(stem: &str, endings: &[&str]) -> bool {
    endings.iter().any(|ending| stem.ends_with(ending))
}

fn is_consonant(letter: u8) -> bool {
    letter.is_ascii_lowercase() && !b"aeiou".contains(&letter)
}

fn syllables(stem: &str) -> usize {
    stem.split(|letter| !"aeiouy".contains(letter)).filter(|vowels| !vowels.is_empty()).count()
}
