//! Kernel values.

use fastrand::Rng;
use proptest::prelude::{any, proptest};
use semrole_svm::Error;
use semrole_svm::kernel::{Combination, Example, Kernel, Machine, Model, Problem, TreeKernel, TreeKind};
use semrole_svm::svmlight::Code;

use crate::{assert_close, brute_force, config, random_examples, random_kernel, tree_example};

fn tree_kernel(kind: TreeKind, lambda: f64, normalize: bool) -> Kernel {
    Kernel { trees: TreeKernel { kind, lambda, mu: lambda, normalize, ..TreeKernel::default() }, ..Kernel::default() }
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn every_kernel_equals_brute_force(seed in any::<u64>()) {
        let rng = &mut Rng::with_seed(seed);
        let (kernel, rows, columns) = (random_kernel(rng), random_examples(rng, 3), random_examples(rng, 40));
        let matrix = kernel.gram(&rows, &columns).unwrap();
        for (at, &found) in matrix.iter().enumerate() {
            assert_close(found, brute_force::value(&kernel, &rows[at / 40], &columns[at % 40]), 1e-10);
        }
    }

    #[test]
    fn scores_are_weighted_sums_of_kernel_values(seed in any::<u64>()) {
        let rng = &mut Rng::with_seed(seed);
        let (kernel, support, tests) = (random_kernel(rng), random_examples(rng, 40), random_examples(rng, 4));
        let machine = |_| Machine { weights: (0..20).map(|_| (rng.u32(..40), rng.f64() - 0.5)).collect(), threshold: 0.3 };
        let model = Model::new(kernel, support, (0..1 + seed % 11).map(machine).collect()).unwrap();
        let predictor = model.compile();
        let many = random_examples(rng, 70);
        assert_eq!(predictor.scores_of_all(&many), many.iter().flat_map(|it| predictor.scores(it)).collect::<Vec<_>>());
        for (example, row) in tests.iter().zip(kernel.gram(&tests, model.support()).unwrap().chunks(40)) {
            let scores = predictor.scores(example);
            assert_eq!(scores.len(), model.machines().len());
            for (machine, score) in model.machines().iter().zip(scores) {
                let sum: f64 = machine.weights.iter().map(|&(at, weight)| weight * row[at as usize]).sum();
                assert_close(score, sum - 0.3, 1e-9);
            }
        }
    }
}

#[test]
fn the_papers_example_has_17_fragments_and_shares_one() {
    let trees = ["(VP (V delivers) (NP (D a) (N talk)))", "(S (N Paul) (VP (V delivers)))"].map(tree_example);
    assert_eq!(tree_kernel(TreeKind::SubsetTree, 1.0, false).gram(&trees[..1], &trees).unwrap(), [17.0, 1.0]);
}

#[test]
fn children_that_match_nothing_count_as_gaps() {
    // The root alone, each of the two leaves alone and under it, and both under it, with the gaps of either side.
    let expected = |gaps: i32| 3.0 * 0.125 + 2.0 * 0.5 * 0.125 + 0.5 * 0.125 * 0.125 * 0.5_f64.powi(gaps);
    // The second column knows `x`, but not under `S`, and no column knows `y`.
    let columns = ["(S a z b)", "(T x)"].map(tree_example);
    for (query, gaps) in [("(S a b)", 1), ("(S x a x x b x)", 3), ("(S a y x y b y)", 4)] {
        let row = tree_kernel(TreeKind::PartialTree, 0.5, false).gram(&[tree_example(query)], &columns).unwrap();
        assert_close(row[0], expected(gaps), 1e-12);
    }
}

fn wide(children: usize, last_word: &str) -> Example {
    let rest: String = (1..children).map(|at| format!("(P{at} w)")).collect();
    tree_example(&format!("(S {rest} (N {last_word}))"))
}

#[test]
fn thousands_of_children_do_not_overflow() {
    let trees = [wide(3000, "a"), wide(3000, "b"), tree_example("(N a)")];
    // The roots dwarf all else, with 2^3000 fragments each, of which half lack the last word.
    let matrix = tree_kernel(TreeKind::SubsetTree, 1.0, true).gram(&trees, &trees).unwrap();
    let expected = [1.0, 0.5, 0.0, 0.5, 1.0, 0.0, 0.0, 0.0, 1.0];
    matrix.iter().zip(expected).for_each(|(&found, expected)| assert_close(found, expected, 1e-9));

    // In a partial tree each child is absent, bare or has its word.
    let trees = [wide(700, "a"), wide(700, "b")];
    assert_close(tree_kernel(TreeKind::PartialTree, 1.0, true).gram(&trees[..1], &trees).unwrap()[1], 2.0 / 3.0, 1e-9);
    assert_eq!(Problem::new(&trees, &tree_kernel(TreeKind::SubsetTree, 1.0, false)).err(), Some(Error::Overflow(0)));
}

#[test]
fn a_tree_of_any_size_is_normalised_to_one() {
    for (_, kind) in TreeKind::CODES {
        // Small and large trees find their norms in different ways.
        let trees = [3, 30, 300].map(|count| tree_example(&format!("(S {})", "(NP (D a) (N b) c)".repeat(count))));
        let matrix = tree_kernel(*kind, 0.4, true).gram(&trees, &trees).unwrap();
        matrix.iter().step_by(4).for_each(|&own| assert_close(own, 1.0, 1e-9));
    }
}

#[test]
fn deep_trees_need_no_stack() {
    let chain: String = (0..50_000).map(|at| format!("(X{at} ")).collect();
    let trees = [tree_example(&format!("{chain} leaf{}", ")".repeat(50_000)))];
    let own = tree_kernel(TreeKind::SubsetTree, 1.0, false).gram(&trees, &trees).unwrap();
    assert_eq!(own, [50_000.0 * 50_001.0 / 2.0]);
}

#[test]
fn a_kernel_reads_from_toml() {
    let kernel: Kernel = toml::from_str("combination = 'sum'\ntrees = { kind = 'partial-tree', mu = 1 }").unwrap();
    let trees = TreeKernel { kind: TreeKind::PartialTree, mu: 1.0, ..TreeKernel::default() };
    assert_eq!(kernel, Kernel { combination: Combination::Sum, trees, ..Kernel::default() });
    assert_eq!(toml::from_str(&toml::to_string(&kernel).unwrap()), Ok(kernel));
    assert!(toml::from_str::<Kernel>("lambda = 0.4").is_err());
    let error = tree_kernel(TreeKind::SubsetTree, f64::NAN, true).gram(&[], &[]).unwrap_err();
    assert!(error.to_string().starts_with("lambda is NaN"));
}

#[test]
#[ignore = "needs SVM-light-TK's values in the file that KERNEL_VALUES names"]
fn values_equal_those_of_svm_light_tk() {
    let table = std::fs::read_to_string(std::env::var("KERNEL_VALUES").unwrap()).unwrap();
    for line in table.lines().skip(1) {
        let fields: Vec<_> = line.split('\t').collect();
        let code = ["ST", "SST", "SST-BOW", "PT", "PT-F4"].iter().position(|&name| name == fields[3]).unwrap();
        let mut kernel = tree_kernel(TreeKind::CODES[code].1, fields[4].parse().unwrap(), fields[6] == "1");
        kernel.trees.mu = fields[5].parse().unwrap_or(1.0);
        let found = kernel.gram(&[tree_example(fields[1])], &[tree_example(fields[2])]).unwrap()[0];
        let expected: f64 = fields[7].parse().unwrap();
        assert!((found - expected).abs() <= 1e-6 * expected, "{line}: found {found}");
    }
    assert!(table.lines().count() > 1);
}
