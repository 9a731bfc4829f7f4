//! Candidates beyond the tree's, for a corpus whose arguments are not all phrases.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Candidates;
use crate::Inventory;
use crate::syntax::{REACH, Syntax};

/// The encoder adds spans that the tree lacks if their log odds are above this, and at most this many.
pub const PROPOSALS: (f32, usize) = (-3.5, 10);
const UNLIKELY_PROPOSALS: (f32, usize) = (-12.0, 40);

/// Longer spans are too many to weigh them all.
const LONGEST: usize = 12;

/// New text has longer and farther arguments than a few sentences show.
const LEAST_LONGEST: usize = 3;
const LEAST_REACH: usize = 10;

/// The encoder's own candidates. In FrameNet a target is one too: "weapons" is the Weapon.
pub fn proposed(syntax: &Syntax, predicate: usize, (least, most): (f32, usize)) -> Vec<Range<usize>> {
    let mut spans = syntax.encoded.map(|encoded| encoded.proposals(predicate, least, most)).unwrap_or_default();
    spans.extend(syntax.knows(Inventory::FrameNet).then_some(predicate..predicate + 1));
    spans
}

/// The spans that are weighed beside the recipe's nodes and the encoder's proposals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Spans {
    /// All of up to this many words, with at most `reach` words between them and the predicate.
    longest: usize,
    reach: usize,
    /// The predicate's own word.
    itself: bool,
    /// Every node of the tree, unlikely proposals, and the likeliest ones with either edge moved.
    unlikely: bool,
}

/// Where an argument lies that is no candidate yet.
#[derive(Clone, Copy)]
pub struct Missed {
    length: usize,
    /// The words between it and its predicate, unless it holds that.
    gap: Option<usize>,
}

impl Missed {
    pub fn new(predicate: usize, span: &Range<usize>) -> Self {
        Missed { length: span.len(), gap: predicate.checked_sub(span.end).or(span.start.checked_sub(predicate + 1)) }
    }
}

impl Spans {
    /// The fewest spans that cover the missed arguments, where each setting may give up on `spare` of them.
    pub fn covering(missed: &[Missed], spare: usize) -> Self {
        let beside = || missed.iter().filter_map(|one| Some((one.length, one.gap?)));
        let short = || beside().filter(|&(length, gap)| length <= LONGEST && gap <= REACH);
        let enough = |mut values: Vec<usize>, least: usize| {
            values.sort_unstable();
            values.iter().nth_back(spare).map_or(0, |&value| value.max(least))
        };
        Spans {
            longest: enough(short().map(|(length, _)| length).collect(), LEAST_LONGEST),
            reach: enough(short().map(|(_, gap)| gap).collect(), LEAST_REACH),
            itself: missed.iter().filter(|one| one.length == 1 && one.gap.is_none()).count() > spare,
            unlikely: beside().count() - short().count() > spare,
        }
    }

    /// A predicate's candidates, in order and each once.
    pub fn around(self, nodes: Candidates, syntax: &Syntax, predicate: usize) -> Vec<Range<usize>> {
        let (nodes, limits) = if self.unlikely { (Candidates::All, UNLIKELY_PROPOSALS) } else { (nodes, PROPOSALS) };
        let mut all: Vec<_> = nodes.nodes(syntax, predicate).iter().map(|node| node.span()).collect();
        all.extend(proposed(syntax, predicate, limits));
        let likeliest =
            syntax.encoded.filter(|_| self.unlikely).map(|encoded| encoded.proposals(predicate, PROPOSALS.0, 3));
        for Range { start, end } in likeliest.unwrap_or_default() {
            let side = if start < predicate { 0..predicate } else { predicate + 1..syntax.words.len() };
            let near = |edge: usize| edge.saturating_sub(LONGEST).max(side.start)..=(edge + LONGEST).min(side.end);
            all.extend(
                near(start)
                    .map(|start| start..end)
                    .chain(near(end).map(|end| start..end))
                    .filter(|span| !span.is_empty()),
            );
        }
        all.extend(self.itself.then_some(predicate..predicate + 1));
        for length in 1..=self.longest.min(LONGEST) {
            let gaps = 0..=self.reach.min(REACH);
            let before = gaps.clone().map_while(|gap| predicate.checked_sub(gap + length));
            let after = gaps.map(|gap| predicate + 1 + gap).take_while(|start| start + length <= syntax.words.len());
            all.extend(before.chain(after).map(|start| start..start + length));
        }
        all.sort_unstable_by_key(|span| (span.start, span.end));
        all.dedup();
        all
    }
}
