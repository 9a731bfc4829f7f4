//! What ranking learns from.

use crate::error::{Error, check_counts, check_ranges};

/// Each pair takes about 100 bytes in the solver.
const MAX_PAIRS: usize = 30_000_000;

/// The pairs of examples that belong to one query and differ in their targets. The higher target is the better.
#[derive(Clone, Debug, PartialEq)]
pub struct Preferences {
    pairs: Vec<[u32; 2]>,
    examples: usize,
}

impl Preferences {
    /// Takes each example's query and target. The examples of a query need not be next to each other.
    pub fn new(ranks: impl IntoIterator<Item = (u64, f64)>) -> Result<Self, Error> {
        let mut ranks: Vec<_> =
            ranks.into_iter().enumerate().map(|(at, (query, target))| (query, target, at)).collect();
        check_counts(ranks.len(), ranks.len())?;
        check_ranges(ranks.iter().map(|&(_, target, _)| ("a target", target, f64::MIN, f64::MAX)))?;
        ranks.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        let mut pairs = Vec::new();
        for query in ranks.chunk_by(|a, b| a.0 == b.0) {
            for &(_, target, better) in query {
                let worse = &query[..query.partition_point(|other| other.1 < target)];
                if pairs.len() + worse.len() > MAX_PAIRS {
                    return Err(Error::TooManyPairs(MAX_PAIRS));
                }
                pairs.extend(worse.iter().map(|&(.., worse)| [better as u32, worse as u32]));
            }
        }
        if pairs.is_empty() { Err(Error::NoPairs) } else { Ok(Self { pairs, examples: ranks.len() }) }
    }

    /// The positions of the better and the worse example of each pair. Pairs with one better example are together.
    pub fn pairs(&self) -> &[[u32; 2]] {
        &self.pairs
    }

    pub(super) fn examples(&self) -> usize {
        self.examples
    }
}
