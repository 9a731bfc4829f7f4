//! Which language a sentence is in, with its document as context.
//!
//! Each language but English claims its own text. For the rest an identifier is needed, but it is slow beside the
//! labeler, unsure on a few words, and takes technical English for Latin or French. So it is asked only where the words
//! raise doubt.

mod signs;

use whatlang::{Detector, Lang};

use super::Language;
use super::script::{Script, Scripts};
use crate::Sentence;
use signs::{Signs, is_plainly_english, words};

/// The lead of the signs against English, with the identifier's confidence, that settles it in text that stands alone.
const ENOUGH: f32 = 2.0;
/// The same within an English document, and the lead of English signs that no context overrules.
const CLEAR: f32 = 4.0;
/// The identifier's confidence in another language over English that counts where the words are merely unknown.
const SURE: f32 = 0.75;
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

const ENGLISH: Found = Found::Known(Language::English);

/// How many of a document's sentences so far were clearly in English, and how many in another language.
#[derive(Default)]
pub struct Context {
    english: usize,
    other: usize,
}

impl Context {
    /// The language of each of a document's next sentences.
    pub fn identify(&mut self, sentences: &[Sentence]) -> Vec<Found> {
        let looks: Vec<_> = sentences.iter().map(look).collect();
        self.english += looks.iter().filter(|look| matches!(look, Ok(ENGLISH))).count();
        let is_suspect = |look: &Result<Found, Signs>| look.is_err_and(|signs| signs.lead() > 0.0);
        let is_quoted = self.english > 2 * self.other;
        let mut found = Vec::with_capacity(sentences.len());
        for run in looks.chunk_by(|a, b| is_suspect(a) && is_suspect(b)) {
            let signs = run.iter().filter_map(|look| look.err()).sum();
            let other = other_language(&sentences[found.len()..][..run.len()], signs, is_quoted);
            self.other += other.map_or(0, |_| run.len());
            found.extend(run.iter().map(|look| look.ok().or(other)));
        }
        let usual = if self.other > 2 * self.english { Found::OtherLanguage(None) } else { ENGLISH };
        found.into_iter().map(|found| found.unwrap_or(usual)).collect()
    }
}

/// What a sentence is clearly in, or else the signs that leave it in doubt.
fn look(sentence: &Sentence) -> Result<Found, Signs> {
    let is_ascii = sentence.text.is_ascii();
    let text = if is_ascii { sentence.text.as_str().into() } else { sentence.plain_text() };
    let language = Language::of_text(&text);
    if !is_ascii && language.profile().script != Script::Other && Scripts::of(&text).is_foreign() {
        return Ok(Found::OtherScript);
    } else if language != Language::English {
        return Ok(Found::Known(language));
    }
    let signs = (!is_plainly_english(sentence)).then(|| Signs::of(sentence));
    signs.filter(|signs| signs.lead() > -CLEAR).map_or(Ok(ENGLISH), Err)
}

/// The other language that a run of sentences is in. One that `is_quoted` in English text needs more signs.
fn other_language(run: &[Sentence], signs: Signs, is_quoted: bool) -> Option<Found> {
    let (lead, words, needed) = (signs.lead(), signs.words as f32, if is_quoted { CLEAR } else { ENOUGH });
    let has_foreign = 8.0 * signs.foreign >= words;
    let is_unknown = !is_quoted && signs.unknown >= 2.0 && lead >= ENOUGH.max(words / 4.0);
    if signs.words < 2 || lead + 1.0 < needed || !(has_foreign || is_unknown) {
        return None;
    }
    let (name, confidence) = identified(&sample(run)).unwrap_or_default();
    (lead + confidence >= needed && (has_foreign || confidence > SURE)).then_some(Found::OtherLanguage(name))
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

/// Where the identifier prefers another language: its name if that is sure, and how clearly it beats English, up to 1.
fn identified(text: &str) -> Option<(Option<&'static str>, f32)> {
    let best =
        whatlang::detect(text).filter(|best| best.lang() != Lang::Eng && best.script() == whatlang::Script::Latin)?;
    let pair = Detector::with_allowlist(vec![Lang::Eng, best.lang()]).detect(text)?;
    Some((best.is_reliable().then(|| best.lang().eng_name()), best.confidence().max(pair.confidence()) as f32))
}
