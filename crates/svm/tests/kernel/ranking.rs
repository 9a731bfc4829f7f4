//! Ranking and costs, against problems that are the same by definition.

use fastrand::Rng;
use semrole_svm::kernel::{
    Combination, Example, Kernel, Pairing, Parameters, Preferences, Problem, Trained, VectorKind,
};

use crate::{assert_close, random_tree, random_vector};

fn examples(rng: &mut Rng, count: usize) -> Vec<Example> {
    (0..count).map(|_| Example::new([random_tree(rng)], [random_vector(rng)])).collect()
}

fn scores(trained: Trained, examples: &[Example]) -> Vec<f64> {
    let predictor = trained.model.compile();
    examples.iter().map(|example| predictor.scores(example)[0]).collect()
}

fn kernels() -> [Kernel; 2] {
    [Kernel { combination: Combination::Sum, ..Kernel::default() }, Kernel::default().plain(VectorKind::Linear)]
}

#[test]
fn ranking_is_classification_of_pairs_under_a_preference_kernel() {
    let rng = &mut Rng::with_seed(1);
    let examples = examples(rng, 200);
    let ranks: Vec<_> = examples.iter().map(|_| (rng.u64(..12), f64::from(rng.u8(..3)))).collect();
    let join = |a: &Example, b: &Example| Example {
        trees: [&a.trees[..], &b.trees].concat(),
        vectors: [&a.vectors[..], &b.vectors].concat(),
    };
    let all = || examples.iter().zip(&ranks);
    let pairs =
        all().flat_map(|(a, x)| all().filter(move |(_, y)| x.0 == y.0 && x.1 > y.1).map(move |(b, _)| join(a, b)));
    let (pairs, preferences): (Vec<_>, _) = (pairs.collect(), Preferences::new(ranks.clone()).unwrap());
    assert!(pairs.len() > 1000 && pairs.len() == preferences.pairs().len());
    let parameters = Parameters { c: 0.1, tolerance: 1e-6, bias: false, cache_mb: 1, ..Parameters::default() };
    for kernel in kernels() {
        let problem = Problem::new(&examples, &kernel).unwrap();
        let ranked = scores(problem.train_ranking(&preferences, &parameters, |_| {}).unwrap(), &examples);
        let mut of_pairs = kernel;
        (of_pairs.trees.pairing, of_pairs.vectors.pairing) = (Pairing::Preference, Pairing::Preference);
        let other = Problem::new(&pairs, &of_pairs).unwrap();
        let origin = Example::default();
        assert_close(problem.default_ranking_c(&preferences, &origin).unwrap(), other.default_c(&origin), 1e-6);
        let mut expected = scores(other.train_binary(&vec![true; pairs.len()], &parameters, |_| {}).unwrap(), &pairs);
        let mut found: Vec<_> =
            preferences.pairs().iter().map(|&[a, b]| ranked[a as usize] - ranked[b as usize]).collect();
        [&mut expected, &mut found].into_iter().for_each(|values| values.sort_by(f64::total_cmp));
        found.into_iter().zip(expected).for_each(|(found, expected)| assert_close(found, expected, 1e-3));
    }
}

#[test]
fn a_cost_counts_like_so_many_copies() {
    let rng = &mut Rng::with_seed(2);
    let examples = examples(rng, 600);
    let (labels, copies): (Vec<_>, Vec<_>) = examples.iter().map(|_| (rng.bool(), rng.usize(..3))).unzip();
    let repeated = (0..600).flat_map(|at| vec![(examples[at].clone(), labels[at]); copies[at]]);
    let (repeated, repeated_labels): (Vec<_>, Vec<_>) = repeated.unzip();
    let parameters = Parameters { tolerance: 1e-6, ..Parameters::default() };
    for kernel in kernels() {
        let costs = copies.iter().map(|&count| count as f64).collect();
        let weighted = Problem::new(&examples, &kernel).unwrap().with_costs(costs).unwrap();
        let found = scores(weighted.train_binary(&labels, &parameters, |_| {}).unwrap(), &examples);
        let expected = Problem::new(&repeated, &kernel).unwrap().train_binary(&repeated_labels, &parameters, |_| {});
        let expected = scores(expected.unwrap(), &examples);
        found.into_iter().zip(expected).for_each(|(found, expected)| assert_close(found, expected, 1e-3));
    }
}
