//! The encoder's pass over a group of sentences, and the questions that its scores answer.

use std::ops::Range;
use std::sync::OnceLock;

use semrole_network::{Encoding, InventoryHeads, Matrix, Pair, Pieces, RoleQuery, WordScores, best, log_sum_exp};

use super::{Head, Parser, chart};
use crate::sentence::tree_of;
use crate::{Error, Result, Sentence};

/// What the encoder made of a group of sentences.
pub struct EncodedBatch<'p> {
    parser: &'p Parser,
    encoding: Encoding,
    /// Each sentence's place in `encoding`, if it had pieces.
    places: Vec<Option<usize>>,
    /// Each inventory's scores for words and pairs, which parsing alone does not need.
    scores: Vec<OnceLock<WordScores>>,
}

/// What the encoder made of one sentence, as one inventory's heads see it.
#[derive(Clone, Copy)]
pub struct EncoderOutput<'r> {
    all: &'r EncodedBatch<'r>,
    head: usize,
    place: usize,
    /// The row of its first word.
    row: usize,
    words: usize,
}

impl Parser {
    /// Encodes the sentences that have pieces.
    pub(crate) fn encode(&self, sentences: &[Option<&Pieces>]) -> Result<EncodedBatch<'_>> {
        let encoding = self.network.encode(&sentences.iter().flatten().copied().collect::<Vec<_>>());
        let encoding = encoding.map_err(|error| Error::Model {
            name: "the parser".into(),
            problem: format!("{error}; export it again"),
        })?;
        Ok(self.batch(encoding, sentences))
    }

    /// The batch whose sentences have these vectors, word after word, from an earlier pass.
    pub(crate) fn restore(&self, sentences: &[Option<&[f32]>]) -> EncodedBatch<'_> {
        let width = self.network.width();
        let mut vectors = Matrix::zeros(sentences.iter().flatten().map(|all| all.len() / width).sum(), width);
        let mut rows = Vec::<Range<usize>>::new();
        for all in sentences.iter().flatten() {
            let start = rows.last().map_or(0, |rows| rows.end);
            (start..).zip(all.chunks(width)).for_each(|(row, vector)| vectors.row_mut(row).copy_from_slice(vector));
            rows.push(start..start + all.len() / width);
        }
        self.batch(Encoding { vectors, sentences: rows }, sentences)
    }

    fn batch<T>(&self, encoding: Encoding, sentences: &[Option<T>]) -> EncodedBatch<'_> {
        let mut next = 0..;
        let places = sentences.iter().map(|input| input.as_ref().and_then(|_| next.next())).collect();
        let scores = self.network.inventories.iter().map(|_| OnceLock::new()).collect();
        EncodedBatch { parser: self, encoding, places, scores }
    }
}

impl EncodedBatch<'_> {
    /// The output for the sentence at `index`, if it had pieces.
    pub fn get(&self, index: usize, head: usize) -> Option<EncoderOutput<'_>> {
        let place = self.places[index]?;
        let rows = &self.encoding.sentences[place];
        Some(EncoderOutput { all: self, head, place, row: rows.start, words: rows.len() })
    }

    /// Gives tags and a tree to each sentence that was read, in place of any that it had.
    pub fn parse(&self, sentences: &mut [Sentence]) {
        let Parser { labels, network, .. } = self.parser;
        let scores = network.words.apply(&self.encoding);
        let spans = |one: EncoderOutput| chart::best_spans(one.words, |first| scores.pairs.row(one.place, 0, first));
        let batch =
            sentences.iter_mut().enumerate().filter_map(|(index, sentence)| Some((sentence, self.get(index, 0)?)));
        let charts: Vec<_> = batch.map(|(sentence, encoded)| (sentence, encoded, spans(encoded))).collect();

        let ends = charts.iter().flat_map(|(_, encoded, spans)| spans.iter().map(|span| encoded.ends(span)));
        let phrases = network.phrases.apply(&self.encoding, &ends.collect::<Vec<_>>());
        let mut names = phrases.iter().map(|scores| labels.phrases[best(scores)].as_str());
        for (sentence, encoded, spans) in charts {
            for (word, token) in sentence.tokens.iter_mut().enumerate() {
                token.tag = labels.tags[best(scores.classes(encoded.row + word))].clone();
            }
            let chains = spans.into_iter().zip(&mut names);
            let phrases = chains.flat_map(|(span, chain)| chain.split('+').map(move |label| (span.clone(), label)));
            sentence.tree = tree_of(&sentence.tokens, phrases);
        }
    }
}

impl<'r> EncoderOutput<'r> {
    /// The encoder's vector for a word.
    pub fn vector(self, word: usize) -> &'r [f32] {
        self.all.encoding.vectors.row(self.row + word)
    }

    /// The names of its heads' classes.
    pub fn head(self) -> &'r Head {
        &self.all.parser.labels.inventories[self.head]
    }

    fn heads(self) -> &'r InventoryHeads {
        &self.all.parser.network.inventories[self.head]
    }

    fn scores(self) -> &'r WordScores {
        self.all.scores[self.head].get_or_init(|| self.heads().words.apply(&self.all.encoding))
    }

    fn pairs(self, channel: Pair, word: usize) -> &'r [f32] {
        self.scores().pairs.row(self.place, channel as usize, word)
    }

    fn ends(self, span: &Range<usize>) -> [usize; 2] {
        [self.row + span.start, self.row + span.end - 1]
    }

    fn numbers(self, word: usize) -> &'r [f32] {
        self.scores().classes(self.row + word)
    }

    /// The log odds that a word is a predicate.
    pub fn predicate_odds(self, word: usize) -> f32 {
        let numbers = self.numbers(word);
        log_sum_exp(&numbers[1..]) - numbers[0]
    }

    /// A predicate's score for each of these senses: that of its number, and its own if it has a vector.
    ///
    /// Only their differences mean anything. A number that the network lacks scores like no predicate at all.
    pub fn sense_scores<'s>(self, word: usize, senses: impl Iterator<Item = &'s str> + Clone) -> Vec<f32> {
        let (head, numbers) = (self.head(), self.numbers(word));
        let shared = senses.clone().map(|sense| numbers[head.number_of(sense).unwrap_or(0)]);
        let Some(vectors) = &self.heads().senses else { return shared.collect() };
        let own = vectors.apply(&self.all.encoding, self.row + word, senses.map(|sense| head.row_of(sense)));
        shared.zip(own).map(|(shared, own)| shared + own).collect()
    }

    /// The log odds, by the scores of word pairs alone, that a span is an argument of the predicate.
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

    /// Makes the questions about one frame's spans for [`Self::roles`].
    pub fn queries(self, predicate: usize, sense: &str) -> impl Fn(&Range<usize>) -> RoleQuery {
        let sense = self.head().row_of(sense);
        move |span| {
            let [first, last] = self.ends(span);
            RoleQuery { predicate: self.row + predicate, sense, first, last }
        }
    }

    /// For each query, about any sentence of the group, a score per role.
    ///
    /// With the span's proposal added they are log odds against no role.
    pub fn roles(self, queries: &[RoleQuery]) -> Matrix {
        self.heads().roles(&self.all.encoding, queries)
    }

    /// The same, and the role head's hidden layer for each.
    pub fn roles_with_hidden_layer(self, queries: &[RoleQuery]) -> (Matrix, Matrix) {
        self.heads().roles_with_hidden_layer(&self.all.encoding, queries)
    }
}
