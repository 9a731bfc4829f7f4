//! The heaviest fragments.

use std::collections::BTreeMap;

use fastrand::Rng;
use proptest::prelude::{any, proptest};
use semrole_svm::kernel::{Example, Kernel, Machine, Model, TreeKernel, TreeKind};
use semrole_tree::Tree;

use crate::{any_of, assert_close, brute_force, config, random_tree};

/// Every fragment's weight, from the explicit weight vector.
fn all_weights(kernel: &TreeKernel, trees: &[Tree], weights: &[(u32, f64)]) -> BTreeMap<String, f64> {
    let mut all = BTreeMap::new();
    for (tree, (_, weight)) in trees.iter().zip(weights) {
        let norm = brute_force::trees(kernel, tree, tree).sqrt();
        for (text, value) in brute_force::features(kernel, tree) {
            let fragment: Tree = text.parse().unwrap();
            let once = brute_force::features(kernel, &fragment)[&text];
            *all.entry(fragment.to_string()).or_default() += weight * value / norm * once;
        }
    }
    all
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn the_heaviest_fragments_are_found(seed in any::<u64>()) {
        let rng = &mut Rng::with_seed(seed);
        let kind = std::iter::repeat_with(|| any_of(rng)).find(|&kind| kind != TreeKind::Subsequence).unwrap();
        let kernel = TreeKernel { kind, lambda: 0.7, mu: 0.2, ..TreeKernel::default() };
        let trees: Vec<_> = (0..12).map(|_| random_tree(rng)).collect();
        let weights: Vec<_> = (0..12).map(|index| (index, rng.f64() - 0.5)).collect();
        let all = all_weights(&kernel, &trees, &weights);
        let mut heaviest: Vec<_> = all.values().copied().filter(|&weight| weight > 0.0).collect();
        heaviest.sort_by(|a, b| b.total_cmp(a));

        let support = trees.into_iter().map(|tree| Example::new([tree], [])).collect();
        let machines = vec![Machine { weights, threshold: 0.0 }];
        let found = Model::new(Kernel { trees: kernel, ..Kernel::default() }, support, machines).unwrap().fragments(0, 8);
        assert_eq!(found.len(), heaviest.len().min(8));
        for (fragment, expected) in found.iter().zip(heaviest) {
            assert_close(fragment.weight, expected, 1e-9);
            assert_close(fragment.weight, all[&fragment.tree.to_string()], 1e-9);
        }
    }
}
