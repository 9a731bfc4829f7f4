//! Kernels by listing every fragment, with none of the recurrences that the library uses.

use std::collections::BTreeMap;

use semrole_svm::kernel::{
    Combination, Example, Kernel, Pairing, SparseVector, TreeKernel, TreeKind, VectorKernel, VectorKind,
};
use semrole_tree::{Node, Tree};

/// Fragments in brackets, each with the value that one occurrence adds to its feature.
type Listed = Vec<(String, f64)>;

/// Every way to pick one fragment from each list, under `label`.
fn combinations(label: &str, weight: f64, lists: impl Iterator<Item = Listed>) -> Listed {
    let joined = lists.fold(vec![(format!("({label}"), weight)], |starts, list| {
        starts.iter().flat_map(|(a, x)| list.iter().map(move |(b, y)| (format!("{a} {b}"), x * y))).collect()
    });
    joined.into_iter().map(|(text, weight)| (text + ")", weight)).collect()
}

/// The zeros between the ones.
fn gaps(chosen: u32) -> i32 {
    ((chosen >> chosen.trailing_zeros()).ilog2() + 1 - chosen.count_ones()) as i32
}

fn rooted_at(kernel: &TreeKernel, node: Node) -> Listed {
    let single = |node: Node, weight| (format!("({})", node.label()), weight);
    let lambda = kernel.lambda;
    match kernel.kind {
        TreeKind::PartialTree | TreeKind::PartialTreeWithoutSingleNodes => {
            let children: Vec<_> = node.children().collect();
            let mut all = vec![single(node, kernel.mu.sqrt() * lambda)];
            for chosen in 1..1_u32 << children.len() {
                let picked = children.iter().enumerate().filter(|(at, _)| chosen >> at & 1 == 1);
                let lists = picked.map(|(_, &child)| rooted_at(kernel, child));
                all.extend(combinations(node.label(), kernel.mu.sqrt() * lambda.powi(gaps(chosen)), lists));
            }
            all
        }
        _ if node.is_leaf() => Vec::new(),
        kind => {
            let choices = |child: Node| {
                let may_stop = kind != TreeKind::Subtree || child.is_leaf();
                rooted_at(kernel, child).into_iter().chain(may_stop.then(|| single(child, 1.0))).collect()
            };
            combinations(node.label(), lambda.sqrt(), node.children().map(choices))
        }
    }
}

/// The tree's vector in the kernel's space, not normalised.
pub fn features(kernel: &TreeKernel, tree: &Tree) -> BTreeMap<String, f64> {
    let mut features = BTreeMap::new();
    if kernel.kind == TreeKind::Subsequence {
        let labels: Vec<_> = tree.root().children().map(Node::label).collect();
        for chosen in (1..1_u32 << labels.len()).filter(|chosen| chosen.count_ones() <= 5) {
            let picked: Vec<_> = (0..labels.len()).filter(|at| chosen >> at & 1 == 1).map(|at| labels[at]).collect();
            *features.entry(picked.join(" ")).or_default() += kernel.lambda.powi(gaps(chosen));
        }
        return features;
    }
    for node in tree.nodes() {
        let mut listed = rooted_at(kernel, node);
        match kernel.kind {
            TreeKind::PartialTreeWithoutSingleNodes => _ = listed.remove(0),
            TreeKind::SubsetTreeWithLeaves if node.is_leaf() => {
                listed.push((format!("({})", node.label()), kernel.lambda.sqrt()));
            }
            _ => {}
        }
        listed.into_iter().for_each(|(text, value)| *features.entry(text).or_default() += value);
    }
    features
}

/// SVM-light-TK's subtrees are no list of features: a leaf stands for any subtree with its label.
fn subtree_match(lambda: f64, a: Node, b: Node) -> f64 {
    let has_same_production = a.label() == b.label() && a.children().map(Node::label).eq(b.children().map(Node::label));
    let inner = a.children().zip(b.children()).filter(|(a, b)| !a.is_leaf() && !b.is_leaf());
    let below: f64 = inner.map(|(a, b)| subtree_match(lambda, a, b)).product();
    if has_same_production && !a.is_leaf() { lambda * below } else { 0.0 }
}

/// Nor is the kernel of version 1.2. This is `None` unless the productions are equal.
fn sigma_match(kernel: &TreeKernel, a: Node, b: Node) -> Option<f64> {
    let has_same_production = a.label() == b.label() && a.children().map(Node::label).eq(b.children().map(Node::label));
    let below = a.children().zip(b.children()).filter_map(|(a, b)| sigma_match(kernel, a, b));
    (has_same_production && !a.is_leaf()).then(|| kernel.lambda * below.map(|it| kernel.mu + it).product::<f64>())
}

pub fn trees(kernel: &TreeKernel, a: &Tree, b: &Tree) -> f64 {
    if kernel.kind == TreeKind::Subtree {
        return a.nodes().flat_map(|a| b.nodes().map(move |b| subtree_match(kernel.lambda, a, b))).sum();
    }
    if kernel.kind == TreeKind::Sigma {
        return a.nodes().flat_map(|a| b.nodes().filter_map(move |b| sigma_match(kernel, a, b))).sum();
    }
    let others = features(kernel, b);
    features(kernel, a).iter().map(|(text, value)| value * others.get(text).unwrap_or(&0.0)).sum()
}

fn vectors(kernel: &VectorKernel, a: &SparseVector, b: &SparseVector) -> f64 {
    let mut pairs = BTreeMap::<u32, (f64, f64)>::new();
    a.entries().iter().for_each(|&(id, value)| pairs.entry(id).or_default().0 = value.into());
    b.entries().iter().for_each(|&(id, value)| pairs.entry(id).or_default().1 = value.into());
    let dot: f64 = pairs.values().map(|(a, b)| a * b).sum();
    match kernel.kind {
        VectorKind::Linear => dot,
        VectorKind::Polynomial => (kernel.scale * dot + kernel.offset).powf(kernel.degree.into()),
        VectorKind::Rbf => (-kernel.gamma * pairs.values().map(|(a, b)| (a - b) * (a - b)).sum::<f64>()).exp(),
        VectorKind::Sigmoid => (kernel.scale * dot + kernel.offset).tanh(),
    }
}

fn sum<T>(a: &[Option<&T>], b: &[Option<&T>], pairing: Pairing, normalize: bool, k: impl Fn(&T, &T) -> f64) -> f64 {
    let norm = |item| Some(k(item, item).abs().sqrt()).filter(|&norm| normalize && norm != 0.0).unwrap_or(1.0);
    let at = |i: usize, j: usize| a.get(i)?.zip(*b.get(j)?).map(|(a, b)| k(a, b) / norm(a) / norm(b));
    let at = |i, j| at(i, j).unwrap_or(0.0);
    // `m` and `n` are how far behind the first rival the second stands.
    let rivals = |i, m, n| at(i, i) + at(i + m, i + n) - at(i, i + n) - at(i + m, i);
    let (m, n) = (a.len() / 2, b.len() / 2);
    match pairing {
        Pairing::ByPosition => (0..a.len()).map(|i| at(i, i)).sum(),
        Pairing::All => (0..a.len()).flat_map(|i| (0..b.len()).map(move |j| at(i, j))).sum(),
        Pairing::Preference => (0..m.min(n)).map(|i| rivals(i, m, n)).sum(),
        Pairing::PreferenceOfFirstTwo => rivals(0, 1, 1),
        Pairing::PreferenceOfFirstInHalves => (0..m.min(n).min(1)).map(|i| rivals(i, m, n)).sum(),
        Pairing::Only(i) => at(i as usize, i as usize),
    }
}

pub fn value(kernel: &Kernel, a: &Example, b: &Example) -> f64 {
    let Kernel { trees: for_trees, vectors: for_vectors, .. } = kernel;
    let [x, y] = [a, b].map(|example| example.trees.iter().map(Option::as_ref).collect::<Vec<_>>());
    let tree_part = sum(&x, &y, for_trees.pairing, for_trees.normalize, |a, b| trees(for_trees, a, b));
    let [x, y] = [a, b].map(|example| example.vectors.iter().map(Some).collect::<Vec<_>>());
    let vector_part = sum(&x, &y, for_vectors.pairing, for_vectors.normalize, |a, b| vectors(for_vectors, a, b));
    match kernel.combination {
        Combination::Trees => tree_part,
        Combination::WeightedTrees => kernel.tree_weight * tree_part,
        Combination::Vectors => vector_part,
        Combination::Sum => kernel.tree_weight * tree_part + vector_part,
        Combination::Product => tree_part * vector_part,
    }
}
