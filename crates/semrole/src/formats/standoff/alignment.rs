//! From spans of characters to sentences, tokens and frames. Where they disagree, the annotation wins.

use std::collections::BTreeMap;
use std::ops::Range;

use super::marks::{Marked, Marks};
use super::offsets::locate;
use super::words::Words;
use crate::formats::documents::Documents;
use crate::formats::tally::{Place, Tally, Treatment};
use crate::sentence::role;
use crate::{Argument, Error, Frame, Sentence};

/// Lays the marks of `text` on its sentences, whose starts are places in it. The result is not yet numbered.
///
/// A span that is not in the text is a fault of the current document, and costs the frames that have it.
pub fn align(
    text: &str,
    sentences: Vec<Sentence>,
    marks: Marks,
    place: Place,
    documents: &mut Documents,
) -> Vec<Sentence> {
    let Marks { spans, mut frames } = marks;
    let place_of = |span: usize| Place { line: spans[span].line, ..place };
    let words = Words::new(sentences);
    let (located, is_recounted) = locate(text, &spans);
    if is_recounted {
        documents.tally.add(Treatment::Recounted, place);
    }

    let mut is_used = vec![false; spans.len()];
    frames.iter().flat_map(Marked::spans).for_each(|span| is_used[span] = true);
    let mut pieces = vec![Vec::new(); spans.len()];
    for (span, located) in located.into_iter().enumerate() {
        let with_words = |mut pieces: Vec<Range<usize>>| {
            pieces.retain(|piece| !words.within(piece).is_empty());
            if pieces.is_empty() { Err("this span has no word; correct its offsets".into()) } else { Ok(pieces) }
        };
        match located.and_then(with_words) {
            _ if !is_used[span] => documents.tally.add(Treatment::Unused, place_of(span)),
            Ok(found) => pieces[span] = found,
            Err(problem) => documents.fault(frame_fault(place_of(span), &problem)),
        }
    }
    frames.retain(|frame| frame.spans().all(|span| !pieces[span].is_empty()));

    let tally = &mut documents.tally;
    let edges_of = |span: usize| pieces[span].iter().flat_map(move |piece| [(piece.start, span), (piece.end, span)]);
    let edges = frames.iter().flat_map(Marked::spans).flat_map(edges_of).collect();
    let words = words.cut(&edges, |span| tally.add(Treatment::TokenCut, place_of(span)));
    let tokens = pieces.iter().map(|pieces| runs(pieces.iter().map(|piece| words.within(piece)))).collect();
    let mut layout = Layout { text, words, tokens, places: (0..spans.len()).map(place_of).collect(), tally };

    let mut frames = layout.frames(frames).into_iter().peekable();
    let with_frames = |(first, mut sentence): (usize, Sentence)| {
        let shift = |span: &mut Range<usize>| *span = span.start - first..span.end - first;
        while let Some(mut frame) = frames.next_if(|frame| frame.predicate < first + sentence.tokens.len()) {
            frame.predicate -= first;
            shift(&mut frame.span);
            frame.arguments.iter_mut().for_each(|argument| shift(&mut argument.span));
            sentence.frames.push(frame);
        }
        sentence
    };
    layout.words.sentences(text).map(with_frames).collect()
}

/// An error that costs a frame.
pub fn frame_fault(place: Place, problem: &str) -> Error {
    place.error(&format!("{problem} (its frame is left out)"))
}

/// Pieces that touch are one: brat breaks a span at the end of each line.
fn runs(pieces: impl Iterator<Item = Range<usize>>) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for piece in pieces {
        match runs.last_mut().filter(|last| piece.start <= last.end) {
            Some(last) => last.end = last.end.max(piece.end),
            None => runs.push(piece),
        }
    }
    runs
}

/// The spans of a text as tokens, which are counted from the text's first.
struct Layout<'l> {
    text: &'l str,
    words: Words,
    /// The pieces of each span.
    tokens: Vec<Vec<Range<usize>>>,
    places: Vec<Place<'l>>,
    tally: &'l mut Tally,
}

impl Layout<'_> {
    /// One frame for each word, in their order, each within one sentence.
    fn frames(&mut self, marked: Vec<Marked>) -> Vec<Frame> {
        let mut by_word = BTreeMap::<_, Marked>::new();
        for one in marked {
            let key = (self.own_word(&one), one.frame.inventory);
            let Some(first) = by_word.get_mut(&key) else {
                by_word.insert(key, one);
                continue;
            };
            let is_same = first.frame.sense == one.frame.sense;
            self.count(if is_same { Treatment::Merged } else { Treatment::SecondSense }, one.predicate);
            first.arguments.extend(one.arguments.into_iter().filter(|_| is_same));
        }
        by_word.into_iter().filter_map(|((word, _), marked)| self.frame(word, marked)).collect()
    }

    fn count(&mut self, treatment: Treatment, span: usize) {
        self.tally.add(treatment, self.places[span]);
    }

    /// The first word of the predicate, unless the file names another.
    fn own_word(&self, marked: &Marked) -> usize {
        let mut tokens = self.tokens[marked.head.unwrap_or(marked.predicate)][0].clone();
        let first = tokens.start;
        tokens.find(|&token| self.text[self.words.bytes(token)].contains(char::is_alphanumeric)).unwrap_or(first)
    }

    fn frame(&mut self, word: usize, Marked { frame, predicate, arguments, .. }: Marked) -> Option<Frame> {
        let mut pieces = self.reach(word, predicate)?.into_iter();
        let mut frame = Frame { predicate: word, span: pieces.next()?, ..frame };
        let mut found: Vec<_> = pieces.map(|piece| (Argument::new(role::PARTICLE, piece), predicate)).collect();
        for (argument, span) in arguments {
            for (at, piece) in self.reach(word, span).into_iter().flatten().enumerate() {
                let is_plain = at == 0 || role::continued(&argument.role).is_some();
                let role = if is_plain { argument.role.clone() } else { role::piece_of(&argument.role) };
                found.push((Argument { role, span: piece, head: None, ..argument.clone() }, span));
            }
        }
        found.sort_by(|(a, _), (b, _)| (a.span.start, a.span.end, &a.role).cmp(&(b.span.start, b.span.end, &b.role)));
        found.dedup_by(|(a, _), (b, _)| (&a.span, &a.role) == (&b.span, &b.role));
        let mut end = 0;
        for (argument, span) in found {
            if argument.span.start < end {
                self.count(Treatment::Overlapping, span);
            }
            end = end.max(argument.span.end);
            frame.arguments.push(argument);
        }
        Some(frame)
    }

    /// The pieces of a span, once they are in the sentence of `word`.
    fn reach(&mut self, word: usize, span: usize) -> Option<Vec<Range<usize>>> {
        let pieces = self.tokens[span].clone();
        let joined = self.words.join(pieces.first()?.start.min(word)..pieces.last()?.end.max(word + 1));
        match joined {
            None => self.count(Treatment::TooFar, span),
            Some(true) => self.count(Treatment::Joined, span),
            Some(false) => {}
        }
        if joined.is_some() && pieces.len() > 1 {
            self.count(Treatment::Broken, span);
        }
        joined.map(|_| pieces)
    }
}
