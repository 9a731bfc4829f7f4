//! Quotations, which can run through several sentences before or after the one that names their speaker.

use std::sync::Arc;

use super::assembly::{Analysis, Speaker};
use super::words::{Part, Words};
use super::{Event, Participant};
use crate::Sentence;
use crate::language::Class;

/// A quotation that is still open after so many sentences lacks its closing mark.
const MOST_SENTENCES: usize = 40;

/// Finds the events of sentences as they come. It holds back those of a quotation until that ends.
#[derive(Default)]
pub struct Finder {
    held: Vec<Event>,
    open: Option<Quotation>,
    last: Option<Arc<Sentence>>,
    /// Who spoke in the last sentence. A quotation that names nobody goes on from there.
    last_speaker: Option<Participant>,
}

struct Quotation {
    /// Its first byte in the document.
    start: usize,
    sentences: usize,
    /// Who was said to speak before it.
    speaker: Option<Participant>,
    /// Who spoke in the sentence before, if the quotation begins its own.
    earlier: Option<Participant>,
}

impl Finder {
    /// Takes the next sentence, and gives the events that nothing later can change.
    pub fn push(&mut self, sentence: Arc<Sentence>) -> Vec<Event> {
        let follows = |last: &Arc<Sentence>| {
            last.document == sentence.document && last.number < sentence.number && last.origin == sentence.origin
        };
        let mut ready = if self.last.as_ref().is_some_and(follows) { Vec::new() } else { self.end() };
        let words = Words::of(&sentence);
        let analysis = Analysis::of(&words);
        self.held.extend(analysis.events(&sentence));
        let mut spoke = None;
        for at in 0..words.count() {
            match opens(&words, at, self.open.is_some()) {
                // Each paragraph of a long quotation opens it again.
                Some(true) if at == 0 && self.open.is_some() => {}
                Some(true) => {
                    let speaker = analysis.speakers().filter(|one| one.word < at && one.may_say(at + 1)).last();
                    self.open = Some(Quotation {
                        start: sentence.bytes_of(&(at..at + 1)).start,
                        sentences: 0,
                        speaker: speaker.map(|one| analysis.source(one.argument)).or_else(|| spoke.clone()),
                        earlier: self.last_speaker.clone().filter(|_| at == 0),
                    });
                }
                Some(false) => spoke = self.close(&words, &analysis, at).or(spoke),
                None => {}
            }
        }
        let main = || analysis.speakers().find(|one| one.is_main).map(|one| analysis.source(one.argument));
        self.last_speaker = spoke.or_else(main);
        self.open.iter_mut().for_each(|open| open.sentences += 1);
        self.open.take_if(|open| open.sentences > MOST_SENTENCES);
        if self.open.is_none() {
            ready.append(&mut self.held);
        }
        self.last = Some(sentence.clone());
        ready
    }

    /// Ends the document, and gives the events that were held back.
    pub fn end(&mut self) -> Vec<Event> {
        std::mem::take(self).held
    }

    /// Ends the quotation at the mark `at`, makes its speaker the source of its events, and gives that speaker.
    fn close(&mut self, words: &Words, analysis: &Analysis, at: usize) -> Option<Participant> {
        let Quotation { start, sentences, speaker, earlier } = self.open.take()?;
        // Without a mark of its own at the end, it is a title or a phrase within the writer's sentence.
        let is_utterance =
            sentences > 0 || at > 0 && words.part(at - 1) == Part::Punctuation || at + 2 >= words.count();
        let is_after = |one: &Speaker| one.word > at && one.may_say(at.saturating_sub(2));
        let later = || analysis.speakers().find(is_after).map(|one| analysis.source(one.argument));
        let speaker =
            speaker.or_else(later).or(earlier.filter(|_| at + 2 >= words.count())).filter(|_| is_utterance)?;
        let inside = start..words.sentence.bytes_of(&(at..at + 1)).start;
        for event in self.held.iter_mut().filter(|event| inside.contains(&event.predicate.place.start.bytes)) {
            event.source.get_or_insert_with(|| speaker.clone());
        }
        Some(speaker)
    }
}

/// Whether a quotation mark opens. A straight one does if it touches only the word after it.
fn opens(words: &Words, at: usize, is_open: bool) -> Option<bool> {
    if words.lower(at) != "\"" {
        let opens = words.is(at, Class::OpeningQuote);
        return (opens || words.is(at, Class::ClosingQuote)).then_some(opens);
    }
    let tokens = &words.sentence.tokens;
    let touches = |left: usize| tokens.get(left + 1).is_some_and(|right| tokens[left].bytes.end == right.bytes.start);
    let (touches_last, touches_next) = (at > 0 && touches(at - 1), touches(at));
    Some(if touches_last == touches_next { !is_open } else { touches_next })
}
