//! Kernel SVMs against brute force.

mod approximate;
mod brute_force;
mod files;
mod foreign_files;
mod fragments;
mod ranking;
mod solver;
mod values;

use fastrand::Rng;
use semrole_svm::kernel::{
    Combination, Example, Kernel, Pairing, SparseVector, TreeKernel, TreeKind, VectorKernel, VectorKind,
};
use semrole_svm::svmlight::{Code, KernelType};
use semrole_tree::{Builder, Tree};

fn config(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(4);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

fn any_of<T: Code>(rng: &mut Rng) -> T {
    T::CODES[rng.usize(..T::CODES.len())].1
}

/// Few labels, shared by leaves and inner nodes, so that many fragments match.
fn random_tree(rng: &mut Rng) -> Tree {
    let mut builder = Builder::default();
    for _ in 0..rng.usize(1..10) {
        while builder.depth() > 1 && rng.bool() {
            builder.close();
        }
        builder.open(["A", "B", "A", "c"][rng.usize(..4)]);
    }
    while builder.close() {}
    builder.finish().unwrap()
}

fn random_vector(rng: &mut Rng) -> SparseVector {
    let rare = rng.u32(..40);
    (0..rng.usize(..5)).map(|_| ([0, 1, 7, rare, u32::MAX][rng.usize(..5)], rng.f32() * 2.0 - 0.5)).collect()
}

fn random_examples(rng: &mut Rng, count: usize) -> Vec<Example> {
    let sizes = if rng.bool() { 1..2 } else { 0..6 };
    let example = |_| Example {
        trees: (0..rng.usize(sizes.clone()))
            .map(|_| (sizes.start > 0 || rng.bool()).then(|| random_tree(rng)))
            .collect(),
        vectors: (0..rng.usize(sizes.clone())).map(|_| random_vector(rng)).collect(),
    };
    (0..count).map(example).collect()
}

fn random_kernel(rng: &mut Rng) -> Kernel {
    let (kind, pairing): (TreeKind, Pairing) = (any_of(rng), any_of(rng));
    let trees = TreeKernel { kind, lambda: 0.1 + rng.f64(), mu: 0.1 + rng.f64(), normalize: rng.bool(), pairing };
    let (kind, pairing): (VectorKind, Pairing) = (any_of(rng), any_of(rng));
    let (scale, offset, gamma) = (rng.f64(), rng.f64(), rng.f64());
    let vectors = VectorKernel { kind, degree: rng.u32(..5), scale, offset, gamma, normalize: rng.bool(), pairing };
    let trees = if rng.u8(..7) == 0 { trees.with_sigma(rng.f64().round() * trees.mu) } else { trees };
    let kernel =
        Kernel { combination: any_of::<Combination>(rng), tree_weight: rng.f64(), trees, vectors, approximate: false };
    match any_of(rng) {
        KernelType::Plain(_) => kernel,
        _ if rng.bool() => kernel,
        other => other.kernel(kernel, rng.u32(..3)),
    }
}

fn tree_example(text: &str) -> Example {
    Example::new([text.parse().unwrap()], [])
}

#[track_caller]
fn assert_close(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance * expected.abs().max(1.0), "found {found}, expected {expected}");
}
