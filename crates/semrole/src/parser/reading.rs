//! The encoder's pass over a group of sentences, and the questions that its scores answer.

use std::ops::Range;

use rten_tensor::{Tensor, TensorView};

use super::{Graph, Parser, Spelling, chart};
use crate::scoring::calibration::log_sum_exp;
use crate::sentence::tree_of;
use crate::threads::Core;
use crate::{Result, Sentence};

/// The channels of the word-pair scores.
#[derive(Clone, Copy)]
enum Pair {
    /// The words from i to j are a phrase.
    Phrase,
    /// They are an argument of some predicate.
    Argument,
    /// j is the first word of an argument of i.
    First,
    /// j is the last word of an argument of i.
    Last,
}

const CHANNELS: usize = 4;

/// What the encoder made of a group of sentences.
pub struct Readings<'p> {
    parser: &'p Parser,
    /// A vector per word, for all sentences.
    states: Vec<f32>,
    rows: usize,
    tags: Vec<f32>,
    senses: Vec<f32>,
    pairs: Vec<f32>,
    places: Vec<Option<Place>>,
}

/// Where one sentence lies in [`Readings`].
#[derive(Clone, Copy)]
struct Place {
    row: usize,
    pairs: usize,
    words: usize,
    /// The words of the longest sentence in its batch.
    stride: usize,
}

/// What the encoder made of one sentence.
#[derive(Clone, Copy)]
pub struct Reading<'r> {
    all: &'r Readings<'r>,
    place: Place,
}

impl Parser {
    /// Encodes the sentences that have a spelling. Neighbours with as many pieces share a batch, so nothing is padded.
    pub(crate) fn encode(&self, core: &Core, spellings: &[Option<&Spelling>]) -> Result<Readings<'_>> {
        let [states, tags, senses, pairs] = Default::default();
        let mut all = Readings { parser: self, states, rows: 0, tags, senses, pairs, places: Vec::new() };
        let length = |spelling: &Option<&Spelling>| spelling.map(|spelling| spelling.pieces.len());
        for batch in spellings.chunk_by(|a, b| length(a) == length(b)) {
            match batch.iter().copied().collect::<Option<Vec<_>>>() {
                Some(batch) => all.add(core, &batch)?,
                None => all.places.extend(batch.iter().map(|_| None)),
            }
        }
        Ok(all)
    }
}

impl Readings<'_> {
    fn add(&mut self, core: &Core, batch: &[&Spelling]) -> Result<()> {
        let (count, length) = (batch.len(), batch[0].pieces.len());
        let stride = batch.iter().map(|spelling| spelling.starts.len()).max().unwrap_or(0);
        let per_piece = |ids: fn(&Spelling) -> &[i32]| {
            Tensor::from_data(&[count, length], batch.iter().flat_map(|&one| ids(one)).copied().collect::<Vec<_>>())
        };
        let starts = batch.iter().enumerate().flat_map(|(row, spelling)| {
            (0..stride).map(move |word| (row * length) as i32 + spelling.starts.get(word).unwrap_or(&0))
        });
        let starts = Tensor::from_data(&[count, stride], starts.collect::<Vec<_>>());
        let inputs = vec![per_piece(|one| &one.pieces).into(), per_piece(|one| &one.shapes).into(), starts.into()];

        let labels = &self.parser.labels;
        let per_word = |width| [Some(count), Some(stride), width];
        let outputs = self.parser.words.run(
            core,
            inputs,
            [
                &per_word(None),
                &per_word(Some(labels.tags.len())),
                &per_word(Some(labels.senses.len())),
                &[count, CHANNELS, stride, stride].map(Some),
            ],
        )?;
        self.places.extend(batch.iter().enumerate().map(|(index, spelling)| {
            let (row, pairs) = (self.rows + index * stride, self.pairs.len() + index * CHANNELS * stride * stride);
            Some(Place { row, pairs, words: spelling.starts.len(), stride })
        }));
        self.rows += count * stride;
        for (all, new) in [&mut self.states, &mut self.tags, &mut self.senses, &mut self.pairs].into_iter().zip(outputs)
        {
            if all.is_empty() { *all = new } else { all.extend(new) }
        }
        Ok(())
    }

    /// The reading of the sentence at `index`, if it had a spelling.
    pub fn get(&self, index: usize) -> Option<Reading<'_>> {
        self.places[index].map(|place| Reading { all: self, place })
    }

    /// Gives tags and a tree to each sentence that was read, in place of any that it had.
    pub fn parse(&self, core: &Core, sentences: &mut [Sentence]) -> Result<()> {
        let labels = &self.parser.labels;
        let readings =
            sentences.iter_mut().enumerate().filter_map(|(index, sentence)| Some((sentence, self.get(index)?)));
        let charts: Vec<_> = readings.map(|(sentence, reading)| (sentence, reading, reading.phrases())).collect();

        let rows = charts.iter().flat_map(|(_, reading, spans)| spans.iter().flat_map(|span| reading.ends(span)));
        let scores = self.run_head(core, &self.parser.phrases, rows.collect(), 2, labels.phrases.len())?;
        let mut names = scores.chunks(labels.phrases.len()).map(|scores| labels.phrases[best(scores)].as_str());
        for (sentence, reading, spans) in charts {
            for (word, token) in sentence.tokens.iter_mut().enumerate() {
                token.tag = labels.tags[best(reading.row(&self.tags, labels.tags.len(), word))].clone();
            }
            let chains = spans.into_iter().zip(&mut names);
            let phrases = chains.flat_map(|(span, chain)| chain.split('+').map(move |label| (span.clone(), label)));
            sentence.tree = tree_of(&sentence.tokens, phrases);
        }
        Ok(())
    }

    /// For each [`Reading::query`], a score per role. With the span's proposal added they are log odds against no role.
    pub fn roles(&self, core: &Core, queries: Vec<[i32; 3]>) -> Result<Vec<f32>> {
        self.run_head(core, &self.parser.roles, queries.into_flattened(), 3, self.parser.labels.roles.len())
    }

    fn run_head(&self, core: &Core, head: &Graph, rows: Vec<i32>, columns: usize, classes: usize) -> Result<Vec<f32>> {
        let count = rows.len() / columns;
        if count == 0 {
            return Ok(Vec::new());
        }
        let states = TensorView::from_data(&[self.rows, self.states.len() / self.rows], &self.states[..]);
        let inputs = vec![states.into(), Tensor::from_data(&[count, columns], rows).into()];
        let [scores] = head.run(core, inputs, [&[Some(count), Some(classes)]])?;
        Ok(scores)
    }
}

impl<'r> Reading<'r> {
    fn row(self, table: &[f32], width: usize, word: usize) -> &[f32] {
        &table[(self.place.row + word) * width..][..width]
    }

    fn pairs(self, channel: Pair, word: usize) -> &'r [f32] {
        let Place { pairs, words, stride, .. } = self.place;
        &self.all.pairs[pairs + (channel as usize * stride + word) * stride..][..words]
    }

    fn ends(self, span: &Range<usize>) -> [i32; 2] {
        [span.start, span.end - 1].map(|word| (self.place.row + word) as i32)
    }

    fn phrases(self) -> Vec<Range<usize>> {
        chart::best_spans(self.place.words, |first| self.pairs(Pair::Phrase, first))
    }

    fn senses(self, word: usize) -> &'r [f32] {
        self.row(&self.all.senses, self.all.parser.labels.senses.len(), word)
    }

    /// The log odds that a word is a predicate.
    pub fn predicate_odds(self, word: usize) -> f32 {
        let senses = self.senses(word);
        log_sum_exp(senses[1..].iter().copied()) - senses[0]
    }

    /// Gives the log probability that this predicate's roleset has a number, if the network knows the number.
    pub fn sense_probability(self, word: usize) -> impl Fn(&str) -> Option<f32> {
        let senses = self.senses(word);
        let total = log_sum_exp(senses[1..].iter().copied());
        move |number| Some(senses[self.all.parser.labels.senses.iter().position(|known| known == number)?] - total)
    }

    /// The log odds, at a first glance, that a span is an argument of the predicate.
    pub fn proposal(self, predicate: usize, span: &Range<usize>) -> f32 {
        let (first, last) = (span.start, span.end - 1);
        self.pairs(Pair::First, predicate)[first]
            + self.pairs(Pair::Argument, first)[last]
            + self.pairs(Pair::Last, predicate)[last]
    }

    /// The spans beside the predicate whose [`Self::proposal`] is above `least`, at most `most` of them.
    pub fn proposals(self, predicate: usize, least: f32, most: usize) -> Vec<Range<usize>> {
        let (firsts, lasts) = (self.pairs(Pair::First, predicate), self.pairs(Pair::Last, predicate));
        let mut found = Vec::new();
        for side in [0..predicate, predicate + 1..self.place.words] {
            for first in side.clone() {
                let rest = first..side.end;
                let scores = self.pairs(Pair::Argument, first)[rest.clone()].iter().zip(&lasts[rest.clone()]);
                let scores = scores.map(|(span, last)| firsts[first] + span + last).zip(rest);
                found.extend(scores.filter(|&(odds, _)| odds > least).map(|(odds, last)| (odds, first..last + 1)));
            }
        }
        found.sort_by(|a, b| b.0.total_cmp(&a.0));
        found.into_iter().take(most).map(|(_, span)| span).collect()
    }

    /// A row for [`Readings::roles`].
    pub fn query(self, predicate: usize, span: &Range<usize>) -> [i32; 3] {
        let [first, last] = self.ends(span);
        [(self.place.row + predicate) as i32, first, last]
    }
}

fn best(scores: &[f32]) -> usize {
    (0..scores.len()).fold(0, |best, index| if scores[index] > scores[best] { index } else { best })
}
