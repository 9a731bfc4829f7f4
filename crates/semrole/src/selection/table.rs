//! The examples as a table of small numbers, a column per feature, and the columns of pairs made from it.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::Pair;

/// The code of a value made from a masked word.
pub const HIDDEN: u32 = 0;

#[derive(Clone)]
pub struct Table {
    pub columns: Vec<Column>,
    pub labels: Vec<Option<u32>>,
}

/// Each example's value, as a code below `range`.
#[derive(Clone, Default)]
pub struct Column {
    pub codes: Vec<u32>,
    pub range: usize,
}

/// Turns rows of values into a table as they come.
pub struct Builder {
    table: Table,
    codes: Vec<FxHashMap<u32, u32>>,
}

impl Builder {
    pub fn new(columns: usize) -> Self {
        let table = Table { columns: vec![Column::default(); columns], labels: Vec::new() };
        Builder { table, codes: vec![[(HIDDEN, HIDDEN)].into_iter().collect(); columns] }
    }

    pub fn push(&mut self, values: &[u32], label: Option<u32>) {
        for ((column, codes), &value) in self.table.columns.iter_mut().zip(&mut self.codes).zip(values) {
            let next = codes.len() as u32;
            column.codes.push(*codes.entry(value).or_insert(next));
            column.range = codes.len();
        }
        self.table.labels.push(label);
    }

    pub fn finish(self) -> Table {
        self.table
    }
}

impl Table {
    /// The table of these examples alone.
    pub fn subset(&self, examples: &[usize]) -> Table {
        let column = |all: &Column| Column { codes: examples.iter().map(|&at| all.codes[at]).collect(), ..*all };
        let labels = examples.iter().map(|&at| self.labels[at]).collect();
        Table { columns: self.columns.iter().map(column).collect(), labels }
    }

    /// Measures the column of every pair, in the order of the pairs.
    pub fn map_pairs<T: Send>(&self, measure: impl Fn(&Column) -> T + Sync) -> Vec<(Pair, T)> {
        let with_later = |a: usize| {
            let mut joiner = Joiner::new(&self.columns[a]);
            let later = self.columns.iter().enumerate().skip(a + 1);
            later.map(|(b, column)| ([a, b], measure(joiner.join(column)))).collect::<Vec<_>>()
        };
        (0..self.columns.len()).into_par_iter().with_max_len(1).flat_map_iter(with_later).collect()
    }
}

/// Joins one column to others. Its examples are grouped by value once, so no pair needs a hash table.
pub struct Joiner {
    /// The examples whose value shows, those with equal values together and in their order.
    grouped: Vec<u32>,
    /// Where each group ends.
    ends: Vec<usize>,
    /// For each value of the other column, the last code that it was given.
    latest: Vec<u32>,
    joined: Column,
}

impl Joiner {
    pub fn new(column: &Column) -> Self {
        let code = |example: &u32| column.codes[*example as usize];
        let mut grouped: Vec<u32> = (0..column.codes.len() as u32).filter(|example| code(example) != HIDDEN).collect();
        grouped.sort_by_key(code);
        let groups = grouped.chunk_by(|a, b| code(a) == code(b));
        let ends = groups.scan(0, |end, group| Some(*end + group.len()).inspect(|next| *end = *next)).collect();
        Joiner {
            grouped,
            ends,
            latest: Vec::new(),
            joined: Column { codes: vec![HIDDEN; column.codes.len()], range: 0 },
        }
    }

    /// The column of the pair. Its value is hidden where either part's is.
    pub fn join(&mut self, other: &Column) -> &Column {
        self.latest.clear();
        self.latest.resize(other.range, HIDDEN);
        let (mut start, mut next) = (0, HIDDEN + 1);
        for &end in &self.ends {
            let first_of_group = next;
            for &example in &self.grouped[start..end] {
                let value = other.codes[example as usize];
                let latest = &mut self.latest[value as usize];
                if *latest < first_of_group && value != HIDDEN {
                    (*latest, next) = (next, next + 1);
                }
                self.joined.codes[example as usize] = *latest;
            }
            start = end;
        }
        self.joined.range = next as usize;
        &self.joined
    }
}
