//! The criterion of Li et al. (2010), equations 1 to 9.
//!
//! A feature's values are numbered from 1 as they first appear, in the positive examples and then in the negative
//! ones. With the mean and variance of those numbers on each side, its separation is
//! `g = (mean₊ - mean₋)² / (variance₊ + variance₋)`. A pair's z-score is taken among the single features' `g` and its
//! own. Pairs that score below one of their parts are dropped.

use super::Pair;
use super::table::{Column, Table};

/// Stands for a variance of 0, so that a feature that separates perfectly comes first and a constant one gets 0.
const LEAST_VARIANCE: f64 = 1e-9;

/// For each class, the pairs that improve on their parts, best first.
pub fn rank(table: &Table, classes: &[u32]) -> Vec<Vec<Pair>> {
    let members = |&class: &u32| (0..table.labels.len()).filter(|&at| table.labels[at] == Some(class)).collect();
    let positives: Vec<Vec<usize>> = classes.iter().map(members).collect();
    let singles: Vec<_> = table.columns.iter().map(|column| separations(column, &positives)).collect();
    let pairs = table.map_pairs(|column| separations(column, &positives));

    let ranking = |task: usize| {
        let singles: Vec<_> = singles.iter().map(|each| each[task]).collect();
        let scored = pairs.iter().filter_map(|&([a, b], ref each)| {
            let (g, z) = (each[task], z_score(&singles, each[task]));
            (g > 0.0 && z(g) >= z(singles[a]).max(z(singles[b]))).then(|| ([a, b], z(g)))
        });
        let mut scored: Vec<_> = scored.collect();
        scored.sort_by(|a, b| b.1.total_cmp(&a.1));
        scored.into_iter().map(|(pair, _)| pair).collect()
    };
    (0..classes.len()).map(ranking).collect()
}

/// Equations 6 to 8. If all separations are equal, every score is 0.
fn z_score(singles: &[f64], pair: f64) -> impl Fn(f64) -> f64 + use<> {
    let (all, count) = (singles.iter().chain([&pair]), singles.len() as f64);
    let mean = all.clone().sum::<f64>() / (count + 1.0);
    let deviation = (all.map(|g| (g - mean).powi(2)).sum::<f64>() / count).sqrt();
    move |g| if deviation > 0.0 { (g - mean) / deviation } else { 0.0 }
}

/// Equations 1 to 5 for each set of positive examples.
///
/// Values that no positive example has keep their order of appearance, so one pass over all examples serves every set.
fn separations(column: &Column, positives: &[Vec<usize>]) -> Vec<f64> {
    let (mut counts, mut in_order, mut seen) = (vec![0u32; column.range], vec![0; column.range + 1], 0);
    for &code in &column.codes {
        // Always written and kept only if new, which is faster than a branch.
        in_order[seen] = code;
        seen += usize::from(counts[code as usize] == 0);
        counts[code as usize] += 1;
    }
    let separation = |examples: &Vec<usize>| {
        let (mut numbers, mut last) = (vec![0u32; column.range], 0);
        let mut number = |code: u32| {
            let number = &mut numbers[code as usize];
            last += u32::from(*number == 0);
            *number = if *number == 0 { last } else { *number };
            *number
        };
        let positive = Sums::of(examples.iter().map(|&example| (number(column.codes[example]), 1)));
        let all = Sums::of(in_order[..seen].iter().map(|&code| (number(code), counts[code as usize])));
        match positive.moments().zip(all.without(positive).moments()) {
            Some(([a, of_a], [b, of_b])) => (a - b).powi(2) / (of_a + of_b).max(LEAST_VARIANCE),
            None => 0.0,
        }
    };
    positives.iter().map(separation).collect()
}

/// The count, the sum and the sum of squares. They are exact, so that features that group examples alike score alike.
#[derive(Clone, Copy)]
struct Sums(u64, u64, u128);

impl Sums {
    fn of(numbers_with_counts: impl Iterator<Item = (u32, u32)>) -> Self {
        numbers_with_counts.fold(Sums(0, 0, 0), |Sums(n, sum, squares), (number, count)| {
            let part = u64::from(number) * u64::from(count);
            Sums(n + u64::from(count), sum + part, squares + u128::from(part) * u128::from(number))
        })
    }

    fn without(self, part: Sums) -> Self {
        Sums(self.0 - part.0, self.1 - part.1, self.2 - part.2)
    }

    /// The mean and the variance.
    fn moments(self) -> Option<[f64; 2]> {
        let (Sums(count, sum, squares), n) = (self, self.0 as f64);
        let spread = u128::from(count) * squares - u128::from(sum).pow(2);
        (count > 0).then(|| [sum as f64 / n, spread as f64 / (n * n)])
    }
}

#[cfg(test)]
mod tests {
    use super::super::table::Builder;
    use super::*;

    /// Equations 1 to 5 as they are written, for the values in these columns. A 0 among them hides the rest.
    fn slow_separation(rows: &[(Vec<u32>, Option<u32>)], columns: &[usize], class: u32) -> f64 {
        let mut known: Vec<Vec<u32>> = Vec::new();
        let [(a, of_a), (b, of_b)] = [true, false].map(|side| {
            let numbers = rows.iter().filter(|row| (row.1 == Some(class)) == side).map(|row| {
                let value: Vec<_> = columns.iter().map(|&column| row.0[column]).collect();
                let value = if value.contains(&0) { Vec::new() } else { value };
                if !known.contains(&value) {
                    known.push(value.clone());
                }
                (known.iter().position(|other| *other == value).unwrap() + 1) as f64
            });
            let numbers: Vec<_> = numbers.collect();
            let mean = numbers.iter().sum::<f64>() / numbers.len() as f64;
            (mean, numbers.iter().map(|x| (mean - x).powi(2)).sum::<f64>() / numbers.len() as f64)
        });
        (a - b).powi(2) / (of_a + of_b)
    }

    #[test]
    fn the_ranking_is_that_of_the_equations() {
        const N: usize = 7;
        let mut chance = fastrand::Rng::with_seed(5);
        for _ in 0..10 {
            let row = |_| {
                let values: Vec<_> = (0..N as u32).map(|column| chance.u32(column % 2..3 + column * 2)).collect();
                let class = (values[1] + values[2] * values[4] + u32::from(chance.u8(..) < 30)) % 4;
                (values, Some(class).filter(|&class| class < 3))
            };
            let rows: Vec<_> = (0..300).map(row).collect();
            let mut table = Builder::new(N);
            rows.iter().for_each(|(values, label)| table.push(values, *label));

            for (class, found) in (0..).zip(rank(&table.finish(), &[0, 1, 2])) {
                let singles: Vec<_> = (0..N).map(|column| slow_separation(&rows, &[column], class)).collect();
                let mut wanted = Vec::new();
                for pair in (0..N).flat_map(|a| (a + 1..N).map(move |b| [a, b])) {
                    let g = [&singles[..], &[slow_separation(&rows, &pair, class)]].concat();
                    let mean = g.iter().sum::<f64>() / (N + 1) as f64;
                    let deviation = (g.iter().map(|g| (g - mean).powi(2)).sum::<f64>() / N as f64).sqrt();
                    let z = |feature: usize| (g[feature] - mean) / deviation;
                    if z(N) - z(pair[0]).max(z(pair[1])) >= 0.0 {
                        wanted.push((pair, z(N)));
                    }
                }
                wanted.sort_by(|a, b| b.1.total_cmp(&a.1));
                assert!(!found.is_empty());
                assert_eq!(found, wanted.into_iter().map(|(pair, _)| pair).collect::<Vec<_>>());
            }
        }
    }

    #[test]
    fn no_variance_is_the_best_or_the_worst_case() {
        let separation = |codes: [u32; 4], positives: &[usize]| {
            separations(&Column { codes: codes.into(), range: 3 }, &[positives.into()])[0]
        };
        assert_eq!(separation([1, 1, 1, 1], &[0, 1]), 0.0);
        assert_eq!(separation([1, 2, 1, 2], &[]), 0.0);
        assert_eq!(separation([1, 1, 2, 1], &[0, 1]), 1.0);
        assert!((1e8..f64::MAX).contains(&separation([1, 1, 2, 2], &[0, 1])));
    }
}
