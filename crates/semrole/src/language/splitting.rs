//! From running text to tokenized sentences, a stretch at a time so that memory does not grow with the text.

use std::ops::Range;

use super::text::{line_breaks, paragraphs};
use super::visible::Visible;
use super::{Dictionary, Language, markup, script};
use crate::{Offset, Sentence, Token};

/// How much is split at a time.
const STRETCH_BYTES: usize = 64 << 10;
/// Text that runs this far without a sentence's end is cut there.
pub const MAX_SENTENCE_BYTES: usize = 256 << 10;

/// The tokens of each sentence, by their bytes in a stretch.
type Cuts = Vec<Vec<Token>>;

/// What decides how text is cut.
#[derive(Clone, Debug, Default)]
pub struct Rules {
    /// Without one, each sentence is cut by the rules that its script suggests.
    pub language: Option<Language>,
    pub dictionary: Dictionary,
}

impl Rules {
    pub fn of(language: Language) -> Self {
        Rules { language: Some(language), ..Rules::default() }
    }

    /// The tokens of a sentence that `language` has cut at these places.
    fn tokens(&self, language: Language, text: &str, places: &[Range<usize>]) -> Vec<Token> {
        let anew = if language.profile().has_spaces { None } else { self.dictionary.cut_anew(text, places) };
        let places = anew.as_deref().unwrap_or(places);
        places.iter().map(|bytes| Token { bytes: bytes.clone(), ..Token::default() }).collect()
    }
}

/// All sentences of a text.
pub fn sentences(rules: Rules, text: &str) -> Vec<Sentence> {
    let mut splitter = Splitter::new(rules, text.to_owned(), Offset::default());
    let mut sentences: Vec<_> = std::iter::from_fn(|| splitter.next_stretch(true)).flatten().collect();
    sentences.iter_mut().enumerate().for_each(|(number, sentence)| sentence.number = number);
    sentences
}

/// All of a text as one sentence, unless it has nothing visible.
pub fn sentence(rules: &Rules, text: &str) -> Option<Sentence> {
    let cuts = without_markup(text, |text| {
        let language = rules.language.unwrap_or_else(|| Language::of_text(text));
        let places = (language.profile().tokenize)(text);
        Vec::from_iter((!places.is_empty()).then(|| rules.tokens(language, text, &places)))
    });
    Some(sentence_of(cuts.into_iter().next()?, text, &mut Offset::default()))
}

/// Cuts a document into sentences. The result does not depend on the pieces in which its text arrives.
#[derive(Default)]
pub struct Splitter {
    rules: Rules,
    /// The source, from some place on.
    text: String,
    /// Where `text` begins in the document.
    base: Offset,
    /// In `text`, a place that no later sentence begins before.
    reached: Offset,
    /// What is seen of all of `text`, where a parser has found its markup.
    visible: Option<Visible>,
    /// How much has been split: of the visible text if there is one, or else of `text`.
    used: usize,
}

impl Splitter {
    /// For plain text that begins at `start` in its document.
    pub fn new(rules: Rules, text: String, start: Offset) -> Self {
        Splitter { rules, text, base: start, ..Splitter::default() }
    }

    /// For a whole document in a markup language.
    pub fn of_markup(rules: Rules, source: String, visible: Visible) -> Self {
        Splitter { rules, text: source, visible: Some(visible), ..Splitter::default() }
    }

    /// The plain text that has yet to be split, to add to, and the byte of the document at which it begins.
    pub fn held(&mut self) -> (&mut String, usize) {
        self.base = self.base + self.reached.after(&self.text[self.reached.bytes..self.used]);
        self.text.drain(..self.used);
        (self.reached, self.used) = Default::default();
        (&mut self.text, self.base.bytes)
    }

    /// Whether all the text that it has been given is split.
    pub fn is_done(&self) -> bool {
        self.used == self.visible.as_ref().map_or(&self.text, |visible| &visible.text).len()
    }

    /// The sentences of the next stretch. `None` at the end, or unless `is_whole`, where more text is needed.
    pub fn next_stretch(&mut self, is_whole: bool) -> Option<Vec<Sentence>> {
        let Splitter { rules, text, base, reached, visible, used } = self;
        let (cuts, length) = match visible {
            None => {
                let plain = |stretch: &str| without_markup(stretch, |shown| cut(rules, shown));
                let (mut cuts, length) = first_stretch(&text[*used..], is_whole, plain)?;
                for token in cuts.iter_mut().flatten() {
                    token.bytes = *used + token.bytes.start..*used + token.bytes.end;
                }
                (cuts, length)
            }
            Some(visible) => {
                let (mut cuts, length) = first_stretch(&visible.text[*used..], true, |shown| cut(rules, shown))?;
                cuts.iter_mut().for_each(|tokens| visible.place(tokens, *used, text));
                (cuts, length)
            }
        };
        *used += length;
        let placed = |sentence: Sentence| Sentence { start: *base + sentence.start, ..sentence };
        Some(cuts.into_iter().map(|tokens| sentence_of(tokens, text, reached)).map(placed).collect())
    }
}

/// The sentences at the start of `text` that later text cannot change, and the length of what they use up.
fn first_stretch(text: &str, is_whole: bool, cut: impl Fn(&str) -> Cuts) -> Option<(Cuts, usize)> {
    let mut size = STRETCH_BYTES;
    while text.len() > size {
        let window = &text[..text.floor_char_boundary(size)];
        let mut lines = window.split_inclusive('\n').rev().skip(1);
        if let Some(blank) = lines.find(|line| line.trim_ascii().is_empty()) {
            let end = blank.as_ptr().addr() - window.as_ptr().addr() + blank.len();
            if end > blank.len() {
                return Some((cut(&window[..end]), end));
            }
        }
        // The last sentence may go on, and its first word may be cut short, which puts the break before it in doubt.
        let mut cuts = cut(window);
        let settled = cuts.len().saturating_sub(2);
        if settled > 0 {
            // Headings, lists and languages are told from the start of a line.
            let start = |number: usize| cuts[number][0].bytes.start;
            let begins_line =
                |&number: &usize| line_breaks(&window[window[..start(number)].trim_end().len()..start(number)]) > 0;
            let settled = (settled.div_ceil(2)..=settled).rfind(begins_line).unwrap_or(settled);
            let end = start(settled);
            cuts.truncate(settled);
            return Some((cuts, end));
        } else if size >= MAX_SENTENCE_BYTES {
            let end = window.rfind(char::is_whitespace).filter(|&end| end > 0).unwrap_or(window.len());
            return Some((cut(&window[..end]), end));
        }
        size *= 2;
    }
    (is_whole && !text.is_empty()).then(|| (cut(text), text.len()))
}

/// Cuts what a reader would see of plain text, and gives its markup tokens of its own.
fn without_markup(text: &str, cut: impl Fn(&str) -> Cuts) -> Cuts {
    let pieces = markup::find(text);
    if pieces.is_empty() {
        return cut(text);
    }
    let visible = markup::visible(text, &pieces);
    let mut cuts = cut(&visible.text);
    cuts.iter_mut().for_each(|tokens| visible.place(tokens, 0, text));
    markup::add_tokens(&mut cuts, pieces);
    cuts
}

fn cut(rules: &Rules, text: &str) -> Cuts {
    let (language, mut cuts) = (rules.language, Cuts::new());
    for paragraph in paragraphs(text) {
        let runs = language.map_or_else(|| script::runs(text, paragraph.clone()), |one| vec![(one, paragraph.clone())]);
        for (of_run, run) in runs {
            (of_run.profile().split)(text, run, &mut |tokens| {
                // A sentence must be cut by the rules of the model that will get it.
                let whole = tokens[0].start..tokens[tokens.len() - 1].end;
                match language.unwrap_or_else(|| Language::of_text(&text[whole.clone()])) {
                    own if own == of_run || !text[whole.clone()].contains(char::is_alphabetic) => {
                        cuts.push(rules.tokens(of_run, text, tokens))
                    }
                    own => (own.profile().split)(text, whole, &mut |tokens| cuts.push(rules.tokens(own, text, tokens))),
                }
            });
        }
    }
    cuts
}

/// The sentence of these tokens of `text`. `reached` keeps count of the code points before it.
pub fn sentence_of(mut tokens: Vec<Token>, text: &str, reached: &mut Offset) -> Sentence {
    let (start, end) = (tokens[0].bytes.start, tokens[tokens.len() - 1].bytes.end);
    *reached = reached.after(&text[reached.bytes..start]);
    tokens.iter_mut().for_each(|token| token.bytes = token.bytes.start - start..token.bytes.end - start);
    Sentence { start: *reached, text: text[start..end].to_owned(), tokens, ..Sentence::default() }
}
