//! The smallest fragments of a tree.
//!
//! Fragments are listed by size, for all nodes at once. Each is a smaller one of the same node with a fragment of a later
//! child attached, and is reached in only that way. A size is listed whole or not at all.

use super::{Feature, merge};
use crate::kernel::hash::mix;
use crate::kernel::trees::{MAX_SUBSEQUENCE, Shape};
use crate::kernel::{TreeKernel, TreeKind};

/// A tree may have this many fragments, and [`PER_NODE`] more for each of the smallest.
const LEAST: usize = 64;
const PER_NODE: usize = 4;

#[derive(Clone, Copy)]
struct Fragment {
    id: u64,
    value: f64,
    /// The first position among its root's children at which it can still grow. It is 0 if none is attached.
    next: u32,
}

/// The fragments of one size, by root.
struct Level {
    fragments: Vec<Fragment>,
    starts: Vec<u32>,
}

impl Level {
    fn of(&self, node: usize) -> &[Fragment] {
        &self.fragments[self.starts[node] as usize..self.starts[node + 1] as usize]
    }
}

/// The fragments, not normalised, and a hash of the whole tree.
pub(super) fn list(kernel: &TreeKernel, shape: &Shape) -> (Vec<Feature>, u64) {
    let mut listed =
        if kernel.kind == TreeKind::Subtree { subtrees(kernel.lambda, shape) } else { grown(kernel, shape) };
    merge(&mut listed);
    (listed, shape.0[0].subtree[0])
}

fn subtrees(lambda: f64, shape: &Shape) -> Vec<Feature> {
    let mut sizes = vec![0; shape.0.len()];
    let inner = shape.0.iter().enumerate().rev().filter(|(_, node)| node.arity > 0);
    let listed = inner.map(|(index, node)| {
        let size = 1 + shape.children(index).map(|child| sizes[child]).sum::<u32>();
        sizes[index] = size;
        Feature { id: node.subtree[0], value: lambda.sqrt().powi(size as i32), size }
    });
    listed.collect()
}

fn grown(kernel: &TreeKernel, shape: &Shape) -> Vec<Feature> {
    // What a fragment's root weighs, and by how much more if nothing is attached to it.
    let (root, alone) = match kernel.kind {
        TreeKind::Subsequence => (1.0, 1.0),
        kind if kind.is_partial() => (kernel.mu.sqrt(), kernel.lambda),
        _ => (kernel.lambda.sqrt(), 1.0),
    };
    let mut smallest = Level { fragments: Vec::with_capacity(shape.0.len()), starts: vec![0] };
    for node in &shape.0 {
        smallest.fragments.extend(node.is_counted(kernel.kind).then_some(Fragment {
            id: node.key,
            value: root,
            next: 0,
        }));
        smallest.starts.push(smallest.fragments.len() as u32);
    }
    let limit = LEAST + PER_NODE * smallest.fragments.len();
    let (mut room, mut levels) = (limit - smallest.fragments.len(), vec![smallest]);
    while (kernel.kind != TreeKind::Subsequence || levels.len() <= MAX_SUBSEQUENCE)
        && let Some(level) = next_level(kernel, shape, &levels, alone, room)
    {
        room -= level.fragments.len();
        levels.push(level);
    }
    let has_singles = !matches!(kernel.kind, TreeKind::Subsequence | TreeKind::PartialTreeWithoutSingleNodes);
    let mut listed = Vec::with_capacity(limit - room + 1);
    for (size, level) in (1..).zip(&levels).skip(usize::from(!has_singles)) {
        let factor = if size == 1 { alone } else { 1.0 };
        listed.extend(level.fragments.iter().map(|it| Feature { id: it.id, value: it.value * factor, size }));
    }
    listed
}

/// `None` if there are no fragments of the next size, or more than `room`.
fn next_level(kernel: &TreeKernel, shape: &Shape, levels: &[Level], alone: f64, room: usize) -> Option<Level> {
    let (mut fragments, mut starts) = (Vec::with_capacity(room), Vec::with_capacity(shape.0.len() + 1));
    let is_partial = kernel.kind.is_partial();
    for node in 0..shape.0.len() {
        starts.push(fragments.len() as u32);
        for (position, child) in (0..).zip(shape.children(node)).filter(|&(_, at)| shape.0[at].is_entered(kernel.kind))
        {
            for (own, attached) in levels.iter().zip(levels.iter().rev()) {
                for below in attached.of(child) {
                    let value = if below.next == 0 { below.value * alone } else { below.value };
                    // A production says where its children are, and a partial tree only in which order.
                    let id = if is_partial { mix(below.id, u64::MAX) } else { mix(below.id, position.into()) };
                    for start in own.of(node).iter().filter(|start| start.next <= position) {
                        let gap = if is_partial && start.next > 0 { position - start.next } else { 0 };
                        let decay = if gap > 0 { kernel.lambda.powi(gap as i32) } else { 1.0 };
                        fragments.push(Fragment {
                            id: mix(start.id, id),
                            value: start.value * value * decay,
                            next: position + 1,
                        });
                    }
                    if fragments.len() > room {
                        return None;
                    }
                }
            }
        }
    }
    starts.push(fragments.len() as u32);
    (!fragments.is_empty()).then_some(Level { fragments, starts })
}
