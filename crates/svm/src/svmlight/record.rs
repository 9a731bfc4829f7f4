//! An example with what its line says beside it.

use crate::kernel::Example;

/// One line of a data file.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Record {
    /// The line, counted from 1.
    pub line: usize,
    /// The first field: a number or the name of a class.
    pub label: String,
    /// The number after `qid:`, or 0. Ranking compares the examples of one query.
    pub query: u64,
    /// The number after `cost:`, or 1: the example's factor on C.
    pub cost: f64,
    /// The rest.
    pub example: Example,
}

impl Record {
    pub(super) fn new(line: usize, label: &str) -> Self {
        Self { line, label: label.into(), query: 0, cost: 1.0, example: Example::default() }
    }
}
