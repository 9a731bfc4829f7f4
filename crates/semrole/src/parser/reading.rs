//! The encoder's pass over a group of sentences, and the questions that its scores answer.

use std::ops::Range;
use std::sync::OnceLock;

use semrole_network::{Encoding, InventoryHeads, Matrix, Pair, Pieces, RoleQuery, WordScores};

use super::{InventoryLabels, Parser, chart};
use crate::scoring::calibration::log_sum_exp;
use crate::sentence::tree_of;
use crate::{Error, Result, Sentence};

/// What the encoder made of a group of sentences, with the heads of one inventory.
pub struct Readings<'p> {
    parser: &'p Parser,
    encoding: Encoding,
    /// Each sentence's place in `encoding`, if it had pieces.
    places: Vec<Option<usize>>,
    labels: &'p InventoryLabels,
    heads: &'p InventoryHeads,
    /// The inventory's scores for words and pairs, which parsing alone does not need.
    scores: OnceLock<WordScores>,
}

/// What the encoder made of one sentence.
#[derive(Clone, Copy)]
pub struct Reading<'r> {
    all: &'r Readings<'r>,
    place: usize,
    /// The row of its first word.
    row: usize,
    words: usize,
}

impl Parser {
    /// Encodes the sentences that have pieces.
    pub(crate) fn encode(&self, sentences: &[Option<&Pieces>]) -> Result<Readings<'_>> {
        let encoding = self.network.encode(&sentences.iter().flatten().copied().collect::<Vec<_>>());
        let encoding = encoding.map_err(|error| Error::Model {
            name: "the parser".into(),
            problem: format!("{error}; export it again"),
        })?;
        let mut next = 0..;
        let places = sentences.iter().map(|pieces| pieces.and_then(|_| next.next())).collect();
        let (labels, heads) = (&self.labels.inventories[0], &self.network.inventories[0]);
        Ok(Readings { parser: self, encoding, places, labels, heads, scores: OnceLock::new() })
    }
}

impl Readings<'_> {
    /// The reading of the sentence at `index`, if it had pieces.
    pub fn get(&self, index: usize) -> Option<Reading<'_>> {
        let place = self.places[index]?;
        let rows = &self.encoding.sentences[place];
        Some(Reading { all: self, place, row: rows.start, words: rows.len() })
    }

    /// Gives tags and a tree to each sentence that was read, in place of any that it had.
    pub fn parse(&self, sentences: &mut [Sentence]) {
        let Parser { labels, network, .. } = self.parser;
        let scores = network.words.apply(&self.encoding);
        let spans = |one: Reading| chart::best_spans(one.words, |first| scores.pairs.row(one.place, 0, first));
        let readings =
            sentences.iter_mut().enumerate().filter_map(|(index, sentence)| Some((sentence, self.get(index)?)));
        let charts: Vec<_> = readings.map(|(sentence, reading)| (sentence, reading, spans(reading))).collect();

        let ends = charts.iter().flat_map(|(_, reading, spans)| spans.iter().map(|span| reading.ends(span)));
        let phrases = network.phrases.apply(&self.encoding, &ends.collect::<Vec<_>>());
        let mut names = phrases.iter().map(|scores| labels.phrases[best(scores)].as_str());
        for (sentence, reading, spans) in charts {
            for (word, token) in sentence.tokens.iter_mut().enumerate() {
                token.tag = labels.tags[best(scores.classes(reading.row + word))].clone();
            }
            let chains = spans.into_iter().zip(&mut names);
            let phrases = chains.flat_map(|(span, chain)| chain.split('+').map(move |label| (span.clone(), label)));
            sentence.tree = tree_of(&sentence.tokens, phrases);
        }
    }

    /// For each [`Reading::query`], a score per role. With the span's proposal added they are log odds against no role.
    pub fn roles(&self, queries: &[RoleQuery]) -> Matrix {
        self.heads.roles(&self.encoding, queries)
    }

    fn scores(&self) -> &WordScores {
        self.scores.get_or_init(|| self.heads.words.apply(&self.encoding))
    }
}

impl<'r> Reading<'r> {
    /// The encoder's vector for a word.
    #[expect(dead_code, reason = "no feature reads the vectors yet")]
    pub fn vector(self, word: usize) -> &'r [f32] {
        self.all.encoding.vectors.row(self.row + word)
    }

    fn pairs(self, channel: Pair, word: usize) -> &'r [f32] {
        self.all.scores().pairs.row(self.place, channel as usize, word)
    }

    fn ends(self, span: &Range<usize>) -> [usize; 2] {
        [self.row + span.start, self.row + span.end - 1]
    }

    fn senses(self, word: usize) -> &'r [f32] {
        self.all.scores().classes(self.row + word)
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
        move |number| Some(senses[self.all.labels.numbers.iter().position(|known| known == number)?] - total)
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
        for side in [0..predicate, predicate + 1..self.words] {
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
    pub fn query(self, predicate: usize, span: &Range<usize>) -> RoleQuery {
        let [first, last] = self.ends(span);
        RoleQuery { predicate: self.row + predicate, sense: 0, first, last }
    }
}

fn best(scores: &[f32]) -> usize {
    (0..scores.len()).fold(0, |best, index| if scores[index] > scores[best] { index } else { best })
}
