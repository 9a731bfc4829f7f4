//! The weights of a set of linear SVMs, as a hash table that is used straight from the model file's bytes.
//!
//! All values are little-endian 32-bit words: the number of classes, the number of bits that choose a bucket, the
//! value of one weight step, each class's bias, where each bucket starts and the last ends, and then the buckets.
//! A bucket is a run of rows. A row is a head, `(id << 8) | count`, and `count` words of `(weight << 16) | class`.
//! The bucket is the id's highest bits, so the head need not repeat them.

use std::sync::Arc;

use bytes::Bytes;
use semrole_svm::linear::Classifier;

use super::blocks::{Block, BlockWeights};

const HEADER: usize = 3;
const LEAST_BITS: u32 = 8;
const LONGEST_ROW: usize = 255;

/// The most classes that a table can hold.
pub const MOST_CLASSES: usize = 1 << 16;

#[derive(Clone)]
pub struct Weights {
    bytes: Bytes,
    classes: usize,
    bits: u32,
    step: f32,
    pub blocks: Arc<BlockWeights>,
}

/// The smallest weight to keep. On an easy corpus many features share the work and every weight is small, so it is
/// never more than a tenth of the largest.
pub fn cut_off(classifiers: &[Classifier], least: f32) -> f32 {
    let sizes = classifiers.iter().flat_map(|classifier| &classifier.weights).map(|(_, weight)| weight.abs());
    least.min(sizes.fold(0.0, f32::max) / 10.0)
}

impl Weights {
    /// Rounds the weights to 16 bits and drops those below `least` and below a tenth of the largest.
    pub fn new(classifiers: &[Classifier], least: f32) -> Self {
        let least = cut_off(classifiers, least);
        let mut kept: Vec<(u32, u32, f32)> = Vec::new();
        for (class, classifier) in (0..).zip(classifiers) {
            let strong = classifier.weights.iter().filter(|(_, weight)| weight.abs() >= least);
            kept.extend(strong.map(|&(id, weight)| (id, class, weight)));
        }
        kept.sort_unstable_by_key(|&(id, class, _)| (id, class));
        let step = kept.iter().map(|entry| entry.2.abs()).fold(1e-6, f32::max) / f32::from(i16::MAX);
        let features = || kept.chunk_by(|a, b| a.0 == b.0);
        let bits = (features().count() * 3 / 4).next_power_of_two().ilog2().max(LEAST_BITS);

        let (mut starts, mut rows) = (Vec::new(), Vec::new());
        for row in features().flat_map(|feature| feature.chunks(LONGEST_ROW)) {
            let id = row[0].0;
            starts.resize((id >> (32 - bits)) as usize + 1, rows.len() as u32);
            rows.push(id << 8 | row.len() as u32);
            rows.extend(row.iter().map(|&(_, class, weight)| ((weight / step).round() as i32 as u32) << 16 | class));
        }
        starts.resize((1 << bits) + 1, rows.len() as u32);

        let header = [classifiers.len() as u32, bits, step.to_bits()];
        let biases = classifiers.iter().map(|classifier| classifier.bias.to_bits());
        let words = header.into_iter().chain(biases).chain(starts).chain(rows);
        let (bytes, blocks) = (words.flat_map(u32::to_le_bytes).collect(), BlockWeights::new(classifiers).into());
        Weights { bytes, classes: classifiers.len(), bits, step, blocks }
    }

    /// Weights whose margins are all 0.
    pub fn blank(classes: usize) -> Self {
        Self::new(&vec![Classifier::default(); classes], 0.0)
    }

    /// Returns `None` unless the bytes are a table for this many classes.
    pub fn from_bytes(bytes: Bytes, classes: usize) -> Option<Self> {
        let words = bytes.as_chunks().0;
        let [found, bits, step] = words.first_chunk::<HEADER>()?.map(u32::from_le_bytes);
        let fits = (LEAST_BITS..31).contains(&bits) && words.len() > HEADER + classes + (1 << bits);
        (fits && found as usize == classes).then(|| Weights {
            bytes,
            classes,
            bits,
            step: f32::from_bits(step),
            blocks: Arc::default(),
        })
    }

    pub fn bytes(&self) -> &Bytes {
        &self.bytes
    }

    /// Replaces `margins` by each class's decision value for these features.
    pub fn score(&self, features: &[u32], blocks: &[Block], margins: &mut Vec<f32>) {
        let (biases, rest) = self.bytes.as_chunks().0[HEADER..].split_at(self.classes);
        let (starts, rows) = rest.split_at((1 << self.bits) + 1);
        let word = |bytes: &[u8; 4]| u32::from_le_bytes(*bytes);
        // Until the end, their bits hold sums of whole steps, which add faster.
        margins.clear();
        margins.resize(self.classes, 0.0);

        // Two passes that never branch on what they load let the cache misses of all features overlap.
        for features in features.chunks(64) {
            let mut buckets = [(0, 0, 0); 64];
            let buckets = &mut buckets[..features.len()];
            for ((start, end, _), &id) in buckets.iter_mut().zip(features) {
                let bucket = (id >> (32 - self.bits)) as usize;
                (*start, *end) = (word(&starts[bucket]), word(&starts[bucket + 1]));
            }
            for (start, _, head) in buckets.iter_mut() {
                *head = rows.get(*start as usize).map_or(0, word);
            }
            for (&(start, end, mut head), &id) in buckets.iter().zip(features) {
                let Some(mut rest) = rows.get(start as usize + 1..end as usize) else { continue };
                while let Some((row, after)) = rest.split_at_checked(head as usize & LONGEST_ROW) {
                    if head >> 8 == id << 8 >> 8 {
                        for entry in row.iter().map(word) {
                            if let Some(margin) = margins.get_mut(entry as u16 as usize) {
                                *margin = f32::from_bits(margin.to_bits().wrapping_add_signed(entry as i32 >> 16));
                            }
                        }
                        if row.len() < LONGEST_ROW {
                            break;
                        }
                    }
                    let Some((next, after)) = after.split_first() else { break };
                    (head, rest) = (word(next), after);
                }
            }
        }
        for (margin, bias) in margins.iter_mut().zip(biases) {
            *margin = margin.to_bits() as i32 as f32 * self.step + f32::from_le_bytes(*bias);
        }
        blocks.iter().flat_map(|&block| self.blocks.scores(block)).for_each(|(class, score)| margins[class] += score);
    }

    /// The decision value of a table with one class.
    pub fn margin(&self, features: &[u32], blocks: &[Block]) -> f32 {
        let mut margins = Vec::new();
        self.score(features, blocks, &mut margins);
        margins[0]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_scores_like_its_classifiers() {
        let mut chance = fastrand::Rng::with_seed(3);
        let mut ids: Vec<u32> = (0..3000).map(|_| chance.u32(..)).chain([0, u32::MAX]).collect();
        ids.sort_unstable();
        // More classes than one row holds.
        let classifiers: Vec<_> = (0..300)
            .map(|_| {
                let weights = ids.iter().filter_map(|&id| (id % 50 == 0 || chance.u8(..) < 3).then_some(id));
                let weights = weights.collect::<Vec<_>>().into_iter().map(|id| (id, chance.f32() - 0.5)).collect();
                Classifier { weights, bias: chance.f32(), ..Classifier::default() }
            })
            .collect();
        let table = Weights::from_bytes(Weights::new(&classifiers, 0.0).bytes().clone(), 300).unwrap();
        let mut margins = Vec::new();
        for _ in 0..20 {
            let mut features = chance.choose_multiple(ids.iter().copied(), 150);
            features.push(chance.u32(..));
            table.score(&features, &[], &mut margins);
            for (margin, classifier) in margins.iter().zip(&classifiers) {
                assert!((margin - classifier.score(&features)).abs() < 1e-3);
            }
        }
        assert!(Weights::from_bytes(table.bytes().slice(..100), 300).is_none());
    }
}
