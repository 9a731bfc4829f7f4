//! The flat tree against a plain recursive one.

use std::ops::Range;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use semrole_tree::{Builder, Node, SyntaxErrorKind, Tree};

#[derive(Clone, Debug)]
struct Model(String, Vec<Model>);

/// What the recursive tree says of one node. Nodes are named by their position in pre-order.
#[derive(Debug, PartialEq)]
struct Facts {
    label: String,
    path: Vec<usize>,
    children: Vec<usize>,
    span: Range<usize>,
}

impl Model {
    fn build(&self, builder: &mut Builder) {
        builder.open(self.0.as_str());
        self.1.iter().for_each(|child| child.build(builder));
        builder.close();
    }

    fn tree(&self) -> Tree {
        let mut builder = Builder::default();
        self.build(&mut builder);
        builder.finish().unwrap()
    }

    fn text(&self, gap: &str) -> String {
        let child = |child: &Model| if child.1.is_empty() { child.0.clone() } else { child.text(gap) };
        format!("({}{})", self.0, self.1.iter().map(|each| format!("{gap}{}", child(each))).collect::<String>())
    }

    fn facts(&self, above: &[usize], leaves: &mut usize, all: &mut Vec<Facts>) -> usize {
        let (index, start) = (all.len(), *leaves);
        let path = [&[index], above].concat();
        all.push(Facts { label: self.0.clone(), path: path.clone(), children: vec![], span: 0..0 });
        all[index].children = self.1.iter().map(|child| child.facts(&path, leaves, all)).collect();
        *leaves += usize::from(self.1.is_empty());
        all[index].span = start..*leaves;
        index
    }
}

fn models() -> impl Strategy<Value = Model> {
    let label = "[A-Cé水*.-]{1,3}";
    label.prop_map(|label| Model(label, vec![])).prop_recursive(5, 30, 4, move |inner| {
        (label, prop::collection::vec(inner, 1..4)).prop_map(|(label, children)| Model(label, children))
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_spacing_reads_as_the_same_tree(model in models(), gap in "[ \t\r\n]{1,3}") {
        prop_assert_eq!(model.text(&gap).parse::<Tree>()?, model.tree());
        prop_assert_eq!(model.tree().to_string(), model.text(" "));
    }

    #[test]
    fn every_walk_agrees_with_the_recursive_tree(model in models()) {
        let (tree, mut all) = (model.tree(), Vec::new());
        model.facts(&[], &mut 0, &mut all);
        let facts = |node: Node| Facts {
            label: node.label().into(),
            path: node.path_to_root().map(Node::index).collect(),
            children: node.children().map(Node::index).collect(),
            span: node.span(),
        };
        prop_assert_eq!(&tree.nodes().map(facts).collect::<Vec<_>>(), &all);
        prop_assert!(tree.leaves().map(Node::index).eq((0..all.len()).filter(|&index| all[index].children.is_empty())));

        for (node, own) in tree.nodes().zip(&all) {
            let sisters = own.path.get(1).map_or(&[][..], |&parent| &all[parent].children);
            let left = sisters.iter().rfind(|&&sister| sister < node.index());
            let right = sisters.iter().find(|&&sister| sister > node.index());
            prop_assert_eq!(node.left_sister().map(Node::index), left.copied());
            prop_assert_eq!(node.right_sister().map(Node::index), right.copied());
            prop_assert_eq!(node.to_string().parse::<Tree>()?.nodes().len(), node.subtree().len());
            for (other, theirs) in tree.nodes().zip(&all) {
                prop_assert_eq!(node.contains(other), theirs.path.contains(&node.index()));
                let lowest = own.path.iter().find(|above| theirs.path.contains(above));
                prop_assert_eq!(Some(&node.common_ancestor(other).index()), lowest);
            }
        }
    }

    #[test]
    fn text_is_a_tree_exactly_if_its_brackets_close_at_its_end(text in "[( ]?[()aé ]{0,12}") {
        let trimmed = text.trim();
        let mut depth = 0;
        let closed_at = trimmed.bytes().position(|byte| {
            depth += i32::from(byte == b'(') - i32::from(byte == b')');
            depth == 0
        });
        let expected = match closed_at {
            _ if !trimmed.starts_with('(') => Some(SyntaxErrorKind::NoTree),
            None => Some(SyntaxErrorKind::Unclosed),
            Some(place) => (place + 1 < trimmed.len()).then_some(SyntaxErrorKind::TrailingText),
        };
        prop_assert_eq!(text.parse::<Tree>().err().map(|fault| fault.kind), expected);
    }
}

#[test]
fn depth_needs_no_stack() {
    let text = format!("{}leaf{}", "(A ".repeat(200_000), ")".repeat(200_000));
    assert_eq!(text.parse::<Tree>().unwrap().to_string(), text);
}

#[test]
fn a_builder_needs_one_closed_root() {
    let mut unclosed = Builder::default();
    unclosed.open("A");
    let mut two_roots = Builder::default();
    two_roots.leaf("A");
    two_roots.leaf("B");
    assert_eq!([Builder::default(), unclosed, two_roots].map(Builder::finish), [None, None, None]);
}
