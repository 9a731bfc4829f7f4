//! Approximate kernels against exact ones.

use fastrand::Rng;
use proptest::prelude::{any, proptest};
use semrole_svm::Error;
use semrole_svm::kernel::{
    Combination, Example, Kernel, Machine, Model, Parameters, Preferences, Problem, SparseVector, Trained, TreeKind,
    VectorKind,
};

use crate::{assert_close, brute_force, config, random_examples, random_kernel, tree_example};

/// The kernel as a model with the one support vector `a` sees it.
fn value(kernel: &Kernel, a: &Example, b: &Example) -> f64 {
    let machine = Machine { weights: vec![(0, 1.0)], threshold: 0.0 };
    Model::new(*kernel, vec![a.clone()], vec![machine]).unwrap().compile().scores(b)[0]
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn small_examples_lose_nothing(seed in any::<u64>()) {
        let rng = &mut Rng::with_seed(seed);
        let (kernel, mut examples) = (Kernel { approximate: true, ..random_kernel(rng) }, random_examples(rng, 2));
        // A subtree's leaf matches inner nodes too, which no feature can do.
        if kernel.check().is_err() || kernel.trees.kind == TreeKind::Subtree {
            return Ok(());
        }
        let is_product = kernel.combination == Combination::Product;
        let length = if is_product || kernel.vectors.kind == VectorKind::Rbf { 1 } else { 4 };
        for example in &mut examples {
            example.trees.iter_mut().for_each(|tree| _ = tree.take_if(|tree| tree.nodes().len() > 6));
            example.trees.truncate(if is_product { 1 } else { 4 });
            example.vectors.truncate(if is_product { 1 } else { 4 });
            let is_binary = rng.bool();
            for vector in &mut example.vectors {
                let entries = vector.entries().iter().take(length);
                *vector = entries.map(|&(id, value)| (id, if is_binary { 1.0 } else { value })).collect();
            }
        }
        let [a, b] = &examples[..] else { panic!() };
        assert_close(value(&kernel, a, b), brute_force::value(&kernel, a, b), 1e-8);
    }
}

#[test]
fn a_large_example_keeps_its_own_value_and_loses_only_large_parts() {
    let example = |last: u32| {
        let phrases: String = (0..40).map(|at| format!("(NP (D d{at}) (N n{}))", at.min(last))).collect();
        Example {
            vectors: vec![SparseVector::ones((0..60).map(|id| id + last))],
            ..tree_example(&format!("(S {phrases})"))
        }
    };
    let (a, b) = (example(39), example(38));
    for kind in [TreeKind::Subtree, TreeKind::SubsetTree, TreeKind::PartialTree, TreeKind::Subsequence] {
        for (combination, own) in [(Combination::Sum, 2.0), (Combination::Product, 1.0)] {
            let mut kernel = Kernel { combination, approximate: true, ..Kernel::default() };
            kernel.trees.kind = kind;
            assert_close(value(&kernel, &a, &a), own, 1e-9);
            let exact = kernel.gram(std::slice::from_ref(&a), std::slice::from_ref(&b)).unwrap()[0];
            assert!((f64::MIN_POSITIVE..exact).contains(&value(&kernel, &a, &b)));
        }
    }
}

#[test]
fn every_task_ends_near_the_exact_solution() {
    let rng = &mut Rng::with_seed(3);
    let mut example = |_| {
        let (verb, noun) = (rng.u32(..9), rng.u32(..300));
        let tree = tree_example(&format!("(VP (V v{verb}) (NP (N n{noun})))"));
        (Example { vectors: vec![SparseVector::ones([verb, 10 + noun % 7])], ..tree }, f64::from((verb + noun % 7) % 3))
    };
    let (examples, targets): (Vec<_>, Vec<_>) = (0..300).map(&mut example).unzip();
    let labels: Vec<_> = targets.iter().map(|&target| target > 0.0).collect();
    let preferences = Preferences::new((0..).map(|at| at / 5).zip(targets.clone())).unwrap();
    let parameters = Parameters { tolerance: 1e-6, ..Parameters::default() };
    let [exact, near] = [false, true].map(|approximate| {
        let kernel = Kernel { combination: Combination::Sum, approximate, ..Kernel::default() };
        let problem = Problem::new(&examples, &kernel).unwrap();
        let all = [
            problem.train_binary(&labels, &parameters, |_| {}),
            problem.train_regression(&targets, 0.1, &parameters, |_| {}),
            problem.train_ranking(&preferences, &parameters, |_| {}),
        ];
        let scores = |Trained { model, reports, .. }| {
            assert!(reports[0].converged);
            let restored = Model::from_bytes(&model.to_bytes()).unwrap();
            assert_eq!(restored.kernel().approximate, approximate);
            let predictor = restored.compile();
            examples.iter().map(move |example| predictor.scores(example)[0])
        };
        all.into_iter()
            .map(Result::unwrap)
            .flat_map(scores)
            .chain([problem.default_c(&Example::default())])
            .collect::<Vec<_>>()
    });
    near.into_iter().zip(exact).for_each(|(near, exact)| assert_close(near, exact, 5e-3));
}

#[test]
fn kernels_without_features_are_refused() {
    let kernel = Kernel { approximate: true, ..Kernel::default().plain(VectorKind::Sigmoid) };
    assert_eq!(kernel.check(), Err(Error::NotApproximable("a sigmoid")));
}
