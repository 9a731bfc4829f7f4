//! The pass over all examples that finds what each working set lacks.
//!
//! Reading the examples and missing the cache cost far more than adding, so one pass serves as many classes as have
//! weights in a cache line.

use std::ops::Range;

use multiversion::multiversion;
use rayon::prelude::*;

use super::prefetch::prefetch;
use super::task::{NO_CLASS, Task};
use super::working_set::{Candidate, NEAR, WorkingSet, keep_worst};

/// The most classes in one pass.
pub(super) const MAX_LANES: usize = 16;

/// Examples per job. It is fixed so that sums do not depend on the number of threads.
const CHUNK: usize = 1 << 15;

/// What one class finds outside its working set.
#[derive(Default)]
struct Findings {
    loss: f64,
    candidates: Vec<Candidate>,
}

/// Scores every example for up to [`MAX_LANES`] classes and has each review its set. `table` is scratch space.
pub(super) fn review(task: &Task, sets: &mut [WorkingSet], table: &mut Vec<f32>) {
    let findings = match sets.len() {
        _ if sets.iter().all(|set| set.variables.len() == task.labels.len()) => {
            sets.iter().map(|_| Findings::default()).collect()
        }
        1 => scan::<1>(task, sets, table),
        2..=4 => scan::<4>(task, sets, table),
        _ => scan::<MAX_LANES>(task, sets, table),
    };
    for (set, found) in sets.iter_mut().zip(findings) {
        set.review(task, found.loss, found.candidates);
    }
}

fn scan<const LANES: usize>(task: &Task, sets: &[WorkingSet], table: &mut Vec<f32>) -> Vec<Findings> {
    table.clear();
    table.resize((task.problem.ids().len() + 1) * LANES, 0.0);
    let aligned = table.as_ptr().align_offset(size_of::<[f32; LANES]>()).min(LANES);
    let (table, _) = table[aligned..].as_chunks_mut::<LANES>();
    for (lane, set) in sets.iter().enumerate() {
        for &(rank, weight) in &set.weights {
            table[rank as usize][lane] = weight;
        }
    }

    let blocks: Vec<_> = sets.par_iter().map(|set| task.problem.blocks.pair_scores(&set.block_weights)).collect();
    let lanes = |pair: usize| std::array::from_fn(|lane| blocks.get(lane).map_or(0.0, |scores| scores[pair]));
    let blocks: Vec<[f32; LANES]> = (0..blocks[0].len()).map(lanes).collect();

    let count = task.labels.len();
    let chunks: Vec<_> = (0..count.div_ceil(CHUNK))
        .into_par_iter()
        .map(|chunk| {
            scan_chunk(task, sets, [table, &blocks], (chunk * CHUNK) as u32..((chunk + 1) * CHUNK).min(count) as u32)
        })
        .collect();
    let mut totals: Vec<_> = sets.iter().map(|_| Findings::default()).collect();
    for chunk in chunks {
        for (total, found) in totals.iter_mut().zip(chunk) {
            total.loss += found.loss;
            total.candidates.extend(found.candidates);
        }
    }
    totals
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn scan_chunk<const LANES: usize>(
    task: &Task,
    sets: &[WorkingSet],
    [table, blocks]: [&[[f32; LANES]]; 2],
    examples: Range<u32>,
) -> Vec<Findings> {
    let classes: [u32; LANES] = std::array::from_fn(|lane| sets.get(lane).map_or(NO_CLASS, |set| set.class));
    let biases: [f32; LANES] = std::array::from_fn(|lane| sets.get(lane).map_or(0.0, |set| set.bias));
    let mut near = vec![Vec::new(); sets.len()];
    for example in examples.clone() {
        if LANES > 1 && examples.end - example > 2 {
            task.problem.shared(task.problem.row(example + 2)).iter().for_each(|&rank| prefetch(table, rank as usize));
        }
        let mut scores = biases.map(|bias| bias + task.offset(example));
        let features = task.problem.shared(task.problem.row(example));
        for (table, places) in [(table, features), (blocks, task.problem.blocks.of(example))] {
            for &place in places {
                for (score, weight) in scores.iter_mut().zip(&table[place as usize]) {
                    *score += weight;
                }
            }
        }
        let label = task.labels[example as usize];
        for ((near, score), class) in near.iter_mut().zip(scores).zip(classes) {
            let margin = if label == class { score } else { -score };
            if margin < NEAR {
                near.push(Candidate { example, margin });
            }
        }
    }
    sets.iter().zip(near).map(|(set, near)| outside(task, set, near, examples.start)).collect()
}

/// Takes the set's own members out of a chunk's candidates, and sums the loss of the rest.
fn outside(task: &Task, set: &WorkingSet, mut candidates: Vec<Candidate>, start: u32) -> Findings {
    let mut member = set.variables.partition_point(|variable| variable.example < start);
    candidates.retain(|candidate| {
        member += set.variables[member..].iter().take_while(|variable| variable.example < candidate.example).count();
        set.variables.get(member).is_none_or(|variable| variable.example != candidate.example)
    });
    let cost = |example: u32| task.costs[usize::from(task.labels[example as usize] == set.class)];
    let loss = candidates.iter().map(|candidate| cost(candidate.example).gap(0.0, candidate.margin)).sum();
    keep_worst(&mut candidates, set.room());
    Findings { loss, candidates }
}
