//! The heads on the encoder's vectors, as `heads.py` defines them. A word is given as its row in an [`Encoding`].

use crate::error::ensure;
use crate::kernels::Unpacked;
use crate::matrix::LANES;
use crate::{Encoding, Linear, Matrix, PairScorer, PairScores, Result, Table, Weights};

/// Scores each word's classes, and each pair of words in a few channels.
pub struct WordHead {
    /// Gives the classes' scores, and then the vectors for `pairs`.
    project: Linear,
    classes: usize,
    pub(crate) pair_width: usize,
    pairs: PairScorer,
}

/// What a [`WordHead`] found.
#[derive(Debug)]
pub struct WordScores {
    projected: Matrix,
    classes: usize,
    /// The scores of pairs of words.
    pub pairs: PairScores,
}

impl WordHead {
    pub(crate) fn load(weights: &Weights, name: &str, width: usize, classes: usize, channels: usize) -> Result<Self> {
        let project = Unpacked::load(weights, &format!("{name}.project"), width, None)?;
        let rest = project.outputs.saturating_sub(classes);
        ensure!(rest > 0 && rest.is_multiple_of(2 * channels), "`{name}.project` does not fit {classes} labels");
        let pair_width = rest / (2 * channels);
        Ok(WordHead {
            project: project.pack(&[width], &[vec![classes], vec![pair_width; 2 * channels]].concat()),
            classes,
            pair_width,
            pairs: PairScorer::load(weights, &format!("{name}.distances"), channels, pair_width)?,
        })
    }

    /// Scores all words, and all pairs within a sentence.
    pub fn apply(&self, encoding: &Encoding) -> WordScores {
        let projected = self.project.apply(encoding.vectors.iter().map(|row| [row]));
        let pairs = self.pairs.apply(&projected, self.classes.next_multiple_of(LANES), &encoding.sentences);
        WordScores { projected, classes: self.classes, pairs }
    }
}

impl WordScores {
    /// A word's score for each class.
    #[inline]
    pub fn classes(&self, row: usize) -> &[f32] {
        &self.projected.row(row)[..self.classes]
    }
}

/// Names a span that is a phrase.
pub struct PhraseHead {
    hidden: Linear,
    output: Linear,
}

impl PhraseHead {
    pub(crate) fn load(weights: &Weights, name: &str, width: usize, classes: usize) -> Result<Self> {
        let hidden = Linear::load(weights, &format!("{name}.hidden"), 2 * width, None)?;
        let output = Linear::load(weights, &format!("{name}.output"), hidden.outputs(), Some(classes))?;
        Ok(PhraseHead { hidden, output })
    }

    /// For each span's first and last word, a score per label.
    pub fn apply(&self, Encoding { vectors, .. }: &Encoding, spans: &[[usize; 2]]) -> Matrix {
        let hidden = self.hidden.apply(spans.iter().map(|ends| ends.map(|word| vectors.row(word)))).relu();
        self.output.apply(hidden.iter().map(|row| [row]))
    }
}

/// Two vectors for each sense: one to recognise it by, and one that tells the role head what its roles are.
pub struct SenseHead {
    query: Linear,
    keys: Table,
    values: Table,
    value: Linear,
}

impl SenseHead {
    pub(crate) fn load(weights: &Weights, name: &str, width: usize, hidden: usize, count: usize) -> Result<Self> {
        let query = Linear::load(weights, &format!("{name}.query"), width, None)?;
        let table = |part| Table::load(weights, &format!("{name}.{part}"), Some(count), Some(query.outputs()));
        let value = Linear::load(weights, &format!("{name}.value"), query.outputs(), Some(hidden))?;
        Ok(SenseHead { keys: table("keys")?, values: table("values")?, query, value })
    }

    /// A word's score for each of these senses.
    pub fn apply(&self, encoding: &Encoding, word: usize, senses: impl IntoIterator<Item = usize>) -> Vec<f32> {
        let query = self.query.apply([[encoding.vectors.row(word)]].into_iter());
        senses.into_iter().map(|sense| self.keys.dot(sense, query.row(0))).collect()
    }
}

/// Scores each role of a span for a predicate.
pub struct RoleHead {
    predicate: Linear,
    span: Linear,
    joint: Linear,
    /// Three tables in one: for the distances from the predicate to each end of the span, and for its length.
    distances: Table,
    output: Linear,
}

/// A span whose roles are wanted.
#[derive(Clone, Copy, Debug)]
pub struct RoleQuery {
    /// The predicate.
    pub predicate: usize,
    /// Its sense, among those that have vectors. 0 stands for any other.
    pub sense: usize,
    /// The span's first word.
    pub first: usize,
    /// Its last word.
    pub last: usize,
}

impl RoleHead {
    pub(crate) fn load(weights: &Weights, name: &str, width: usize, classes: usize) -> Result<Self> {
        let linear = |part, inputs, outputs| Linear::load(weights, &format!("{name}.{part}"), inputs, outputs);
        let predicate = linear("predicate", width, None)?;
        let hidden = predicate.outputs();
        let distances = Table::load(weights, &format!("{name}.distances"), None, Some(hidden))?;
        ensure!(distances.rows() % 6 == 3, "`{name}.distances` must have three times an odd number of rows");
        Ok(RoleHead {
            predicate,
            span: linear("span", 2 * width, Some(hidden))?,
            joint: linear("joint", 3 * hidden, Some(hidden))?,
            distances,
            output: linear("output", hidden, Some(classes))?,
        })
    }

    pub(crate) fn hidden(&self) -> usize {
        self.predicate.outputs()
    }

    pub(crate) fn scores(&self, hidden: &Matrix) -> Matrix {
        self.output.apply(hidden.iter().map(|row| [row]))
    }

    pub(crate) fn hidden_layer(&self, vectors: &Matrix, senses: Option<&SenseHead>, queries: &[RoleQuery]) -> Matrix {
        // Neighbouring queries mostly share their predicate, whose vector is then computed once.
        let frames: Vec<_> = queries.chunk_by(|a, b| (a.predicate, a.sense) == (b.predicate, b.sense)).collect();
        let mut predicates = self.predicate.apply(frames.iter().map(|frame| [vectors.row(frame[0].predicate)]));
        if let Some(SenseHead { values, value, .. }) = senses {
            let values = values.select(frames.iter().map(|frame| frame[0].sense));
            predicates = predicates.plus(&value.apply(values.iter().map(|row| [row])));
        }
        let owners = frames.iter().enumerate().flat_map(|(row, frame)| std::iter::repeat_n(row, frame.len()));
        let predicate = predicates.select(&owners.collect::<Vec<_>>());

        let span = self.span.apply(queries.iter().map(|query| [vectors.row(query.first), vectors.row(query.last)]));
        let product = predicate.times(&span);
        let parts = [predicate.relu(), span.relu(), product];
        let mut hidden = self.joint.apply((0..queries.len()).map(|row| parts.each_ref().map(|part| part.row(row))));
        let rows = self.distances.rows() / 3;
        for (row, &RoleQuery { predicate, first, last, .. }) in queries.iter().enumerate() {
            for (table, (from, to)) in [(predicate, first), (predicate, last), (first, last)].into_iter().enumerate() {
                let distance = (rows / 2 + to).saturating_sub(from).min(rows - 1);
                self.distances.add_to(table * rows + distance, hidden.row_mut(row));
            }
        }
        hidden.relu()
    }
}
