//! Training. A solution is optimal if it meets the Karush-Kuhn-Tucker conditions, which are checked from its scores.

use fastrand::Rng;
use proptest::prelude::{any, proptest};
use semrole_svm::Error;
use semrole_svm::kernel::{Combination, Example, Kernel, Parameters, Problem, Trained, VectorKind};

use crate::{assert_close, config, random_examples, random_kernel, tree_example};

/// `tube` is `None` in classification, where targets are ±1.
fn assert_optimal(
    trained: &Trained,
    at: usize,
    examples: &[Example],
    targets: &[f64],
    tube: Option<f64>,
    p: &Parameters,
) {
    let machine = &trained.model.machines()[at];
    let mut weights = vec![0.0; examples.len()];
    machine.weights.iter().for_each(|&(index, weight)| weights[trained.support_indices[index as usize]] = weight);
    assert!(trained.reports[at].converged);
    if p.bias {
        assert_close(weights.iter().sum(), 0.0, 1e-8)
    } else {
        assert_eq!(machine.threshold, 0.0)
    }
    let predictor = trained.model.compile();
    for ((example, &target), weight) in examples.iter().zip(targets).zip(weights) {
        let low = if tube.is_some() || target < 0.0 { -p.c } else { 0.0 };
        let high = if tube.is_some() || target > 0.0 { p.c * p.cost_factor } else { 0.0 };
        let (error, tube, slack) = (target - predictor.scores(example)[at], tube.unwrap_or(0.0), 1.5 * p.tolerance);
        assert!((low..=high).contains(&weight));
        assert!(weight == high || error <= slack + if weight < 0.0 { -tube } else { tube }, "{weight} should rise");
        assert!(weight == low || error >= -slack + if weight > 0.0 { tube } else { -tube }, "{weight} should fall");
    }
}

fn random_parameters(rng: &mut Rng) -> Parameters {
    let (c, cost_factor, cache_mb) = (0.05 + rng.f64(), 0.5 + 2.0 * rng.f64(), rng.usize(..2));
    Parameters { c, cost_factor, bias: rng.bool(), cache_mb, ..Parameters::default() }
}

fn signs(labels: &[u32], class: usize) -> Vec<f64> {
    labels.iter().map(|&label| if label as usize == class { 1.0 } else { -1.0 }).collect()
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn small_problems_are_solved(seed in any::<u64>(), count in 1..200_usize) {
        let rng = &mut Rng::with_seed(seed);
        let (mut kernel, examples, parameters) = (random_kernel(rng), random_examples(rng, count), random_parameters(rng));
        (kernel.trees.normalize, kernel.vectors.degree) = (true, kernel.vectors.degree.min(2));
        let problem = Problem::new(&examples, &kernel).unwrap();

        let labels: Vec<_> = (0..count).map(|_| rng.u32(..2)).collect();
        let trained = problem.train_one_against_all(&labels, 3, &parameters, |_| {}).unwrap();
        (0..3).for_each(|class| assert_optimal(&trained, class, &examples, &signs(&labels, class), None, &parameters));

        let (targets, tube): (Vec<_>, _) = ((0..count).map(|_| 4.0 * rng.f64()).collect(), rng.f64() * (seed % 2) as f64);
        let trained = problem.train_regression(&targets, tube, &parameters, |_| {}).unwrap();
        assert_optimal(&trained, 0, &examples, &targets, Some(tube), &parameters);
    }
}

proptest! {
    #![proptest_config(config(20))]

    /// These start by descent, which a high C leaves unfinished.
    #[test]
    fn large_linear_problems_are_solved(seed in any::<u64>(), count in 600..1000_usize) {
        let rng = &mut Rng::with_seed(seed);
        let (mut kernel, examples, mut parameters) = (random_kernel(rng), random_examples(rng, count), random_parameters(rng));
        (kernel.combination, kernel.vectors.kind) = (Combination::Vectors, VectorKind::Linear);
        parameters.c *= [0.01, 1.0, 30.0][rng.usize(..3)];
        let problem = Problem::new(&examples, &kernel).unwrap();
        let sum = |example: &Example| example.vectors.iter().flat_map(|it| it.entries()).map(|it| it.1).sum::<f32>();
        let targets: Vec<_> = examples.iter().map(|example| f64::from(sum(example)) + rng.f64()).collect();

        let labels: Vec<_> = targets.iter().map(|&target| u32::from(target > 1.0)).collect();
        let trained = problem.train_one_against_all(&labels, 3, &parameters, |_| {}).unwrap();
        (0..3).for_each(|class| assert_optimal(&trained, class, &examples, &signs(&labels, class), None, &parameters));
        let trained = problem.train_regression(&targets, 0.2, &parameters, |_| {}).unwrap();
        assert_optimal(&trained, 0, &examples, &targets, Some(0.2), &parameters);
    }
}

/// Noisy rings with a tree that hints at the class. Most weights settle, so the solver shrinks the problem.
fn rings(count: usize) -> (Vec<Example>, Vec<u32>) {
    let mut rng = Rng::with_seed(1);
    let example = |_| {
        let (x, y) = (rng.f32() * 4.0 - 2.0, rng.f32() * 4.0 - 2.0);
        let class = (x.hypot(y) + rng.f32() * 0.3) as u32 % 3;
        let tree = format!("(S (N w{}) (V v{}))", class + rng.u32(..5), rng.u32(..9)).parse().unwrap();
        (Example::new([tree], [[(1, x), (2, y)].into_iter().collect()]), class)
    };
    (0..count).map(example).unzip()
}

#[test]
fn a_large_problem_is_solved_alike_with_any_threads_and_cache() {
    let (examples, labels) = rings(2500);
    let mut kernel = Kernel { combination: Combination::Sum, tree_weight: 0.2, ..Kernel::default() };
    kernel.vectors.kind = VectorKind::Rbf;
    let problem = Problem::new(&examples, &kernel).unwrap();
    for (cache_mb, bias) in [(0, true), (1, false), (100, true)] {
        let parameters = Parameters { c: 5.0, cache_mb, bias, ..Parameters::default() };
        let [one, three] = [1, 3].map(|threads| {
            let mut shares = Vec::new();
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            let trained = pool.install(|| problem.train_one_against_all(&labels, 3, &parameters, |it| shares.push(it)));
            assert!(shares.is_sorted() && shares.last() == Some(&1.0));
            trained.unwrap()
        });
        assert!(one == three);
        (0..3).for_each(|class| assert_optimal(&one, class, &examples, &signs(&labels, class), None, &parameters));
    }
}

#[test]
fn two_points_give_the_line_between_them() {
    let examples = [1.0, 3.0].map(|x| Example::new([], [[(1, x)].into_iter().collect()]));
    let problem = Problem::new(&examples, &Kernel::default().plain(VectorKind::Linear)).unwrap();
    assert_eq!(problem.default_c(&Example::default()), 0.25);
    let model = problem.train_binary(&[false, true], &Parameters::default(), |_| {}).unwrap().model;
    assert_eq!((&model.machines()[0].weights[..], model.machines()[0].threshold), (&[(0, -0.5), (1, 0.5)][..], 2.0));
}

#[test]
fn faults_are_refused() {
    let (examples, kernel, good) = ([tree_example("(A b)")], Kernel::default(), Parameters::default());
    assert_eq!(Problem::new(&[], &kernel).err(), Some(Error::NoExamples));
    let problem = Problem::new(&examples, &kernel).unwrap();
    assert!(matches!(problem.train_binary(&[], &good, |_| {}), Err(Error::LabelCount { .. })));
    assert!(matches!(problem.train_one_against_all(&[2], 2, &good, |_| {}), Err(Error::UnknownClass { .. })));
    assert!(matches!(problem.train_regression(&[f64::NAN], 0.1, &good, |_| {}), Err(Error::Parameter { .. })));
    let bad = Parameters { c: -1.0, ..good };
    assert!(matches!(problem.train_binary(&[true], &bad, |_| {}), Err(Error::Parameter { name: "c", .. })));
    let not_a_number = [Example::new([], [[(1, f32::NAN)].into_iter().collect()])];
    assert_eq!(Problem::new(&not_a_number, &kernel.plain(VectorKind::Linear)).err(), Some(Error::Overflow(0)));
}
