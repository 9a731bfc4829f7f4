//! From span scores to a tree's phrases.

use std::ops::Range;

/// The spans, none crossing another, whose log odds have the largest sum, in pre-order. The whole sentence is one.
///
/// `odds(first)[last]` scores a span. Only spans above 0 can add to the sum, and they are about as many as the words,
/// so the chart is filled for those alone rather than for every span as in CKY.
pub fn best_spans<'a>(words: usize, odds: impl Fn(usize) -> &'a [f32]) -> Vec<Range<usize>> {
    struct Item {
        span: Range<usize>,
        /// Its own score and that of the best spans inside it.
        total: f32,
        /// Their places in `children`.
        children: Range<usize>,
    }
    // Items are made right to left and short before long, so all that fits inside one precedes it.
    let (mut items, mut children) = (Vec::<Item>::with_capacity(2 * words), Vec::with_capacity(2 * words));
    let mut starting_at = vec![0..0; words];
    // For each word of the span in hand: the best sum from there to its end, and the item to take there.
    let mut best = vec![(0.0, None); words + 1];
    for first in (0..words).rev() {
        starting_at[first] = items.len()..items.len();
        for (last, &own) in odds(first).iter().enumerate().skip(first) {
            let span = first..last + 1;
            if !(own > 0.0 || span.len() == words) {
                continue;
            }
            best[span.end] = (0.0, None);
            for word in span.clone().rev() {
                best[word] = (best[word + 1].0, None);
                for index in starting_at[word].clone().take_while(|&index| items[index].span.end <= span.end) {
                    let sum = items[index].total + best[items[index].span.end].0;
                    if sum > best[word].0 {
                        best[word] = (sum, Some(index));
                    }
                }
            }
            let (start, mut word) = (children.len(), first);
            while word < span.end {
                children.extend(best[word].1);
                word = best[word].1.map_or(word + 1, |index| items[index].span.end);
            }
            items.push(Item { span, total: own + best[first].0, children: start..children.len() });
            starting_at[first].end += 1;
        }
    }
    let (mut spans, mut pending) = (Vec::with_capacity(items.len()), Vec::with_capacity(items.len()));
    pending.extend(items.last());
    while let Some(item) = pending.pop() {
        spans.push(item.span.clone());
        pending.extend(children[item.children.clone()].iter().rev().map(|&child| &items[child]));
    }
    spans
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sentence::{Token, tree_of};

    /// CKY over every span and split point.
    fn best_sum(odds: &[Vec<f32>], span: Range<usize>) -> f32 {
        let splits = (span.start + 1..span.end).map(|at| best_sum(odds, span.start..at) + best_sum(odds, at..span.end));
        odds[span.start][span.end - 1].max(0.0) + splits.fold(0.0, f32::max)
    }

    #[test]
    fn the_spans_are_the_best_that_form_a_tree() {
        let mut chance = fastrand::Rng::with_seed(1);
        for words in (1..8).cycle().take(300) {
            let row = |_| (0..words).map(|_| chance.f32() * 4.0 - 2.5).collect();
            let odds: Vec<Vec<f32>> = (0..words).map(row).collect();
            let spans = best_spans(words, |first| &odds[first]);
            let sum: f32 = spans.iter().map(|span| odds[span.start][span.end - 1].max(0.0)).sum();
            assert!((sum - best_sum(&odds, 0..words)).abs() < 1e-4);

            let tree = tree_of(&vec![Token::default(); words], spans.iter().map(|span| (span.clone(), "X"))).unwrap();
            let built: Vec<_> = tree.nodes().filter(|node| node.label() == "X").map(|node| node.span()).collect();
            assert_eq!(built, spans);
            assert_eq!(spans[0], 0..words);
        }
    }
}
