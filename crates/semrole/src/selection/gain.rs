//! Ranking pairs by what they would add to an SVM that has the single features.
//!
//! That SVM leaves each example inside its margin a residual `r = y - w·x`. Under the squared hinge loss, the best
//! weight for a new value that `n` of them share is `Σr / (n + 1/2C)`, and the loss falls by `(Σr)² / (n + 1/2C)`.
//! Taking `Σr²` from the numerator leaves only what each example's residual says of the others', so a value gains
//! nothing by remembering the examples that it was seen in. Pairs are taken one by one, and each takes its share out
//! of the residuals, so that the next has to explain something else.

use rayon::prelude::*;
use semrole_svm::linear::{Examples, Parameters, Problem};

use super::Pair;
use super::table::{Column, HIDDEN, Joiner, Table};
use crate::{Error, Result};

/// The pairs that stay in the running after the first round, unless more are asked for.
const SHORTLIST: usize = 200;

/// For each class, at most `top` pairs that gain anything, in the order in which they were taken.
pub fn rank(table: &Table, classes: &[u32], top: usize, seed: u64) -> Result<Vec<Vec<Pair>>> {
    let ends =
        table.columns.iter().scan(0, |end, column| Some(*end + column.range as u32).inspect(|next| *end = *next));
    let starts: Vec<u32> = [0].into_iter().chain(ends).collect();
    let features = |example: usize| {
        let codes = table.columns.iter().map(move |column| column.codes[example]).zip(&starts);
        codes.filter(|&(code, _)| code != HIDDEN).map(|(code, start)| start + code)
    };
    let examples = 0..table.labels.len();
    let problem = Problem::new(examples.clone().map(features).collect::<Examples>());
    let parameters = Parameters { c: problem.default_c(), seed, ..Parameters::default() };
    let task =
        |label: &Option<u32>| (0..).zip(classes).find(|&(_, &class)| Some(class) == *label).map(|(task, _)| task);
    let tasks: Vec<_> = table.labels.iter().map(task).collect();
    let svms = problem.train_one_against_all(&tasks, classes.len(), &parameters, |_| {});
    let svms = svms.map_err(|error| Error::Data(format!("selecting pairs failed: {error}")))?;

    let ranking = svms.iter().zip(classes).map(|(svm, &class)| {
        let mut weights = vec![0.0; starts[table.columns.len()] as usize];
        svm.weights.iter().for_each(|&(feature, weight)| weights[feature as usize] = weight);
        let inside = examples.clone().filter_map(|example| {
            let margin = svm.bias + features(example).map(|feature| weights[feature as usize]).sum::<f32>();
            let side = if table.labels[example] == Some(class) { 1.0 } else { -1.0 };
            (side * margin < 1.0).then_some((example, side - margin))
        });
        let (inside, residuals): (Vec<_>, _) = inside.unzip();
        take_pairs(&table.subset(&inside), Residuals { residuals, damping: (0.5 / parameters.c) as f32 }, top)
    });
    Ok(ranking.collect())
}

fn take_pairs(table: &Table, mut residuals: Residuals, top: usize) -> Vec<Pair> {
    let mut all = table.map_pairs(|column| residuals.gain(column));
    all.sort_by(|a, b| b.1.total_cmp(&a.1));
    all.truncate(SHORTLIST.max(top));
    let join = |([a, b], _): (Pair, _)| ([a, b], Joiner::new(&table.columns[a]).join(&table.columns[b]).clone());
    let mut open: Vec<_> = all.into_par_iter().map(join).collect();

    let mut taken = Vec::new();
    while taken.len() < top {
        let gains: Vec<_> = open.par_iter().map(|(_, column)| residuals.gain(column)).collect();
        let best = (0..gains.len()).rev().max_by(|&a, &b| gains[a].total_cmp(&gains[b]));
        let Some((pair, column)) = best.filter(|&best| gains[best] > 0.0).map(|best| open.remove(best)) else { break };
        residuals.explain(&column);
        taken.push(pair);
    }
    taken
}

struct Residuals {
    residuals: Vec<f32>,
    /// `1/2C`.
    damping: f32,
}

impl Residuals {
    /// For each value: `n + 1/2C`, `Σr` and `Σr²`.
    fn sums(&self, column: &Column) -> Vec<[f32; 3]> {
        let mut sums = vec![[self.damping, 0.0, 0.0]; column.range];
        for (&code, r) in column.codes.iter().zip(&self.residuals) {
            let [n, sum, squares] = &mut sums[code as usize];
            (*n, *sum, *squares) = (*n + 1.0, *sum + r, *squares + r * r);
        }
        sums[HIDDEN as usize] = [1.0, 0.0, 0.0];
        sums
    }

    fn gain(&self, column: &Column) -> f32 {
        self.sums(column).iter().map(|[n, sum, squares]| (sum * sum - squares) / n).sum()
    }

    fn explain(&mut self, column: &Column) {
        let sums = self.sums(column);
        for (&code, r) in column.codes.iter().zip(&mut self.residuals) {
            *r -= sums[code as usize][1] / sums[code as usize][0];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::table::Builder;
    use super::*;

    #[test]
    fn the_pairs_that_decide_come_first_and_a_copy_does_not_repeat_one() {
        let (mut chance, mut table) = (fastrand::Rng::with_seed(1), Builder::new(7));
        for example in 1..4000 {
            let [a, b, c, d, noise] = [3, 3, 3, 3, 40].map(|end| chance.u32(1..end));
            let is_positive = if chance.u8(..3) > 0 { a == b } else { c == d };
            table.push(&[a, b, c, d, b, noise, example], is_positive.then_some(0));
        }
        assert_eq!(rank(&table.finish(), &[0], 2, 0).unwrap(), [[[0, 1], [2, 3]]]);
    }
}
