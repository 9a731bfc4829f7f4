//! A model as bytes: a version byte, then [`Stored`] in postcard's wire format.

use std::borrow::Cow;

use rustc_hash::FxHashMap;
use semrole_tree::{Builder, Tree};
use serde::{Deserialize, Serialize};

use super::{Combination, Example, Kernel, Machine, Model, SparseVector, TreeKernel, VectorKernel};
use crate::Error;

/// A change to the types below needs a new version, unless it adds a choice at the end of an enum.
const EXACT: u8 = 1;
/// The same with [`Kernel::approximate`]. A change to which features are listed changes scores, so it needs one too.
const APPROXIMATE: u8 = 2;

#[derive(Serialize, Deserialize)]
struct Stored<'a> {
    kernel: (Combination, f64, TreeKernel, VectorKernel),
    #[serde(borrow)]
    labels: Vec<&'a str>,
    support: Vec<(Vec<StoredTree>, Vec<StoredVector>)>,
    machines: Vec<StoredMachine<'a>>,
}

/// The label's number and the number of children for each node in pre-order. A gap in a forest has no nodes.
type StoredTree = Vec<(u32, u32)>;
/// The ids, and their values unless all are 1.
type StoredVector = (Vec<u32>, Vec<f32>);
/// The threshold and the weights.
type StoredMachine<'a> = (f64, Cow<'a, [(u32, f64)]>);

impl Model {
    /// The model in a compact form that is the same on every machine. It has no checksum.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (mut labels, mut numbers) = (Vec::new(), FxHashMap::default());
        let mut number = |label| {
            *numbers.entry(label).or_insert_with(|| {
                labels.push(label);
                labels.len() as u32 - 1
            })
        };
        let mut support = Vec::new();
        for example in self.support() {
            let trees = example.trees.iter().map(|tree| {
                let nodes = tree.iter().flat_map(Tree::nodes);
                nodes.map(|node| (number(node.label()), node.children().count() as u32)).collect()
            });
            support.push((trees.collect(), example.vectors.iter().map(store_vector).collect()));
        }
        let machines = self.machines().iter().map(|machine| (machine.threshold, machine.weights[..].into())).collect();
        let Kernel { combination, tree_weight, trees, vectors, approximate } = *self.kernel();
        let stored = Stored { kernel: (combination, tree_weight, trees, vectors), labels, support, machines };
        postcard::to_extend(&stored, vec![if approximate { APPROXIMATE } else { EXACT }])
            .expect("writing to memory does not fail")
    }

    /// Reads and checks what [`Model::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let damaged = || Error::Model("it is damaged or cut off".into());
        let (&version, bytes) = bytes.split_first().ok_or_else(damaged)?;
        if version != EXACT && version != APPROXIMATE {
            return Err(Error::Model(format!("it has version {version}, and this program reads up to {APPROXIMATE}")));
        }
        let Ok((stored, [])) = postcard::take_from_bytes::<Stored>(bytes) else { return Err(damaged()) };
        let support = stored.support.into_iter().map(|(trees, vectors)| {
            let tree = |nodes: &StoredTree| match &nodes[..] {
                [] => Some(None),
                nodes => load_tree(nodes, &stored.labels).map(Some),
            };
            let trees = trees.iter().map(tree).collect::<Option<_>>()?;
            Some(Example { trees, vectors: vectors.into_iter().map(load_vector).collect::<Option<_>>()? })
        });
        let machines = stored.machines.into_iter();
        let machines = machines.map(|(threshold, weights)| Machine { weights: weights.into(), threshold });
        let (combination, tree_weight, trees, vectors) = stored.kernel;
        let kernel = Kernel { combination, tree_weight, trees, vectors, approximate: version == APPROXIMATE };
        Model::new(kernel, support.collect::<Option<_>>().ok_or_else(damaged)?, machines.collect())
    }
}

fn store_vector(vector: &SparseVector) -> StoredVector {
    let (ids, values): StoredVector = vector.entries().iter().copied().unzip();
    (ids, if values.iter().all(|&value| value == 1.0) { Vec::new() } else { values })
}

fn load_vector((ids, values): StoredVector) -> Option<SparseVector> {
    if values.is_empty() {
        return Some(SparseVector::ones(ids));
    }
    (ids.len() == values.len()).then(|| ids.into_iter().zip(values).collect())
}

fn load_tree(nodes: &[(u32, u32)], labels: &[&str]) -> Option<Tree> {
    let mut builder = Builder::default();
    let mut children_left: Vec<u32> = Vec::new();
    for &(label, children) in nodes {
        builder.open(*labels.get(label as usize)?);
        if let Some(left) = children_left.last_mut() {
            *left -= 1;
        }
        children_left.push(children);
        while children_left.pop_if(|left| *left == 0).is_some() {
            builder.close();
        }
    }
    builder.finish()
}
