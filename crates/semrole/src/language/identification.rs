//! Which language a sentence is in, with its document as context.
//!
//! Script tells Chinese from English. For Latin text an identifier is needed, but it is slow beside the labeler and
//! unsure on a few words. So it is asked only about runs of sentences that lack the commonest English words.

use whatlang::{Detector, Lang};

use super::english::is_common_word;
use super::{Language, Scripts};
use crate::Sentence;

/// The identifier's confidence in another language over English that settles it. It reaches 1 on clear text.
const SURE: f64 = 0.75;
/// More of a run tells the identifier nothing new.
const SAMPLE_BYTES: usize = 1024;

/// What a sentence is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Found {
    /// A language that has rules here.
    Known(Language),
    /// Another language in Latin script, by name where that is sure.
    OtherLanguage(Option<&'static str>),
    OtherScript,
}

/// What the earlier sentences of a document were in.
#[derive(Default)]
pub struct Context {
    english: usize,
    other: usize,
}

impl Context {
    /// The language of each of a document's next sentences.
    pub fn identify(&mut self, sentences: &[Sentence]) -> Vec<Found> {
        let clear: Vec<_> = sentences.iter().map(evident).collect();
        let mut found = Vec::with_capacity(sentences.len());
        for run in clear.chunk_by(|a, b| a.is_none() && b.is_none()) {
            match run[0] {
                Some(language) => {
                    self.english += usize::from(language == Found::Known(Language::English));
                    found.push(language);
                }
                None => found.extend(self.doubtful(&sentences[found.len()..][..run.len()])),
            }
        }
        found
    }

    fn doubtful(&mut self, run: &[Sentence]) -> Vec<Found> {
        let (is_english, is_other) = (self.english > 2 * self.other, self.other > 2 * self.english);
        // Names, addresses and headings look like any language. Running text has words in lower case.
        let lower = run.iter().flat_map(words).filter(|word| word.len() > 1 && !word.starts_with(char::is_uppercase));
        let (lower, common) = lower.fold((0, 0), |(all, common), word| {
            (all + 1, common + usize::from(word.len() > 3 && is_common_word(word)))
        });
        let (least_words, least_lower) = if is_english { (5, 3) } else { (4, 2) };
        let is_prose = lower >= least_lower.max(run.len() / 2) && run.iter().flat_map(words).count() >= least_words;
        let other = match () {
            () if is_other => other_language(&sample(run), 0.0),
            () if is_prose && 2 * common < lower => other_language(&sample(run), SURE),
            () => None,
        };
        let Some(other) = other else { return vec![Found::Known(Language::English); run.len()] };
        self.other += run.len();
        let is_exception = |sentence: &Sentence| {
            let pair = Detector::with_allowlist(vec![Lang::Eng, other.0]);
            let own = pair.detect(&sample(std::slice::from_ref(sentence)));
            own.is_none_or(|own| own.lang() == Lang::Eng && own.confidence() > if is_english { 0.0 } else { SURE })
        };
        let found = |sentence| match run.len() > 1 && is_exception(sentence) {
            true => Found::Known(Language::English),
            false => Found::OtherLanguage(other.1.then(|| other.0.eng_name())),
        };
        run.iter().map(found).collect()
    }
}

/// What a sentence shows at a glance.
fn evident(sentence: &Sentence) -> Option<Found> {
    if !sentence.text.is_ascii() {
        let scripts = Scripts::of(&sentence.plain_text());
        if scripts.is_foreign() {
            return Some(Found::OtherScript);
        } else if scripts.language() != Language::English {
            return Some(Found::Known(scripts.language()));
        }
    }
    let (count, signs) =
        words(sentence).fold((0, 0), |(count, signs), word| (count + 1, signs + signs_of_english(word)));
    (5 * signs > count + 1 && (signs > 1 || count > 3)).then_some(Found::Known(Language::English))
}

fn words(sentence: &Sentence) -> impl Iterator<Item = &str> {
    let all = (0..sentence.tokens.len()).map(|word| sentence.plain_word(word));
    all.filter(|word| {
        word.contains(char::is_alphabetic) && word.chars().all(|c| c.is_alphabetic() || matches!(c, '\'' | '’'))
    })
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

fn sample(run: &[Sentence]) -> String {
    let mut sample = String::new();
    for word in run.iter().flat_map(words) {
        sample.extend([word, " "]);
        if sample.len() > SAMPLE_BYTES {
            break;
        }
    }
    sample
}

/// The language that beats English with more than this confidence, and whether it clearly beats all others too.
fn other_language(text: &str, least: f64) -> Option<(Lang, bool)> {
    let best =
        whatlang::detect(text).filter(|best| best.lang() != Lang::Eng && best.script() == whatlang::Script::Latin)?;
    let against_english = || Detector::with_allowlist(vec![Lang::Eng, best.lang()]).detect(text);
    let wins = best.confidence() > least || against_english().is_some_and(|pair| pair.confidence() > least);
    wins.then(|| (best.lang(), best.is_reliable()))
}
