//! The parts of a tree that Moschitti (2004) compares under a tree kernel.

use compact_str::CompactString;
use semrole_tree::{Builder, Node, Tree};
use serde::Deserialize;

use crate::formats::push_escaped;
use crate::sentence::MASK;
use crate::syntax::Syntax;

/// The most nodes of one argument in a PAF. A kernel takes time quadratic in them, and real arguments stay below it.
const MOST_NODES: usize = 500;

/// A predicate and its arguments as a tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Structure {
    /// Section 3.1: the predicate's word and all of one argument, under their lowest common ancestor.
    #[serde(alias = "PAF")]
    Paf,
    /// Section 3.2: the predicate's word and all of its arguments, each as a leaf.
    #[serde(alias = "SCF")]
    Scf,
}

impl Structure {
    /// The structure for `argument`. It takes the place of any of the predicate's `arguments` that it overlaps.
    pub fn of<'s>(self, syntax: &Syntax<'s>, predicate: usize, argument: Node<'s>, arguments: &[Node<'s>]) -> Tree {
        let leaf = syntax.tree.leaf(predicate);
        match self {
            Self::Paf => {
                let nodes = argument.subtree().take(MOST_NODES).chain([leaf]);
                join(nodes.collect(), |node| (node.label(), Some(syntax.words[node.span().start])))
            }
            Self::Scf => {
                let others = arguments.iter().copied().filter(|&other| !overlap(other, argument));
                let show = |node: Node<'s>| (node.label(), (node == leaf).then_some(syntax.words[predicate]));
                join(others.chain([argument, leaf]).collect(), show)
            }
        }
    }
}

/// An SCF with `V` for the predicate's tag and without its word, so that it shows neither verb nor tense.
pub fn scf_of_any_verb<'s>(predicate: Node<'s>, arguments: &[Node<'s>]) -> Tree {
    join([arguments, &[predicate]].concat(), |node| (if node == predicate { "V" } else { node.label() }, None))
}

fn overlap(a: Node, b: Node) -> bool {
    a.contains(b) || b.contains(a)
}

/// Nodes that do not overlap, those with the highest scores first.
pub fn apart<'s>(mut scored: Vec<(Node<'s>, f32)>) -> Vec<Node<'s>> {
    scored.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut kept = Vec::new();
    for (node, _) in scored {
        if !kept.iter().any(|&other| overlap(other, node)) {
            kept.push(node);
        }
    }
    kept
}

/// The smallest tree that holds `nodes`. `show` gives a node's label, and the word to put under it if it is a tag.
fn join<'s>(mut nodes: Vec<Node<'s>>, show: impl Fn(Node<'s>) -> (&'s str, Option<&'s str>)) -> Tree {
    nodes.sort_unstable_by_key(|node| node.index());
    let top = nodes[0].common_ancestor(nodes[nodes.len() - 1]);
    let (mut builder, mut open) = (Builder::default(), vec![top]);
    builder.open(escaped(top.label()));
    for node in nodes {
        while open.pop_if(|above| !above.contains(node)).is_some() {
            builder.close();
        }
        let known = open.len();
        let lowest = open[known - 1];
        open.extend(node.path_to_root().take_while(|&above| above != lowest));
        open[known..].reverse();
        open[known..].iter().for_each(|new| builder.open(escaped(show(*new).0)));
        if let Some(word) = show(node).1.filter(|&word| node.is_leaf() && word != MASK) {
            builder.leaf(escaped(word));
        }
    }
    while builder.close() {}
    builder.finish().expect("there is one root")
}

/// A word or label as treebanks write it, and without the markers of SVM-light-TK's files.
fn escaped(text: &str) -> CompactString {
    if text.bytes().all(|byte| byte.is_ascii_graphic() && !matches!(byte, b'(' | b')' | b'|')) {
        return text.into();
    }
    let mut label = String::new();
    push_escaped(&mut label, text);
    label.replace("T|", "T_").into()
}

#[cfg(test)]
mod tests {
    use semrole_svm::kernel::{Example, Kernel};

    use super::*;
    use crate::formats::{InputFormat, ReadOptions, Reader};
    use crate::{Language, Sentence};

    const PAUL: &str = "(S (N Paul) (VP (V delivers) (NP (D a) (N talk)) (PP (IN in) (NP (JJ formal) (N style)))))";

    fn sentence(tree: &str) -> Sentence {
        Reader::from_text(tree, &ReadOptions::default().format(InputFormat::Trees)).next().unwrap().unwrap()
    }

    /// The structure for the first of the arguments, which are given by their first and last words.
    fn structure(kind: Structure, sentence: &Sentence, predicate: usize, arguments: &[(usize, usize)]) -> Tree {
        let syntax = Syntax::new(Language::English, sentence, true, None).unwrap();
        let node = |&(first, last)| syntax.tree.nodes().find(|node| node.span() == (first..last + 1)).unwrap();
        let nodes: Vec<_> = arguments.iter().map(node).collect();
        kind.of(&syntax, predicate, nodes[0], &nodes)
    }

    #[test]
    fn pafs_are_those_of_figure_2() {
        let pafs = [(0, 0), (2, 3), (4, 6)].map(|span| structure(Structure::Paf, &sentence(PAUL), 1, &[span]));
        assert_eq!(pafs[0].to_string(), "(S (N Paul) (VP (V delivers)))");
        assert_eq!(pafs[1].to_string(), "(VP (V delivers) (NP (D a) (N talk)))");
        assert_eq!(pafs[2].to_string(), "(VP (V delivers) (PP (IN in) (NP (JJ formal) (N style))))");

        let mut kernel = Kernel::default();
        (kernel.trees.lambda, kernel.trees.normalize) = (1.0, false);
        let examples = pafs.map(|tree| Example::new([tree], []));
        assert_eq!(kernel.gram(&examples[1..2], &examples[..2]).unwrap(), [1.0, 17.0]);
    }

    #[test]
    fn an_scf_has_each_argument_as_a_leaf() {
        let scf = |arguments| structure(Structure::Scf, &sentence(PAUL), 1, arguments).to_string();
        assert_eq!(scf(&[(2, 3), (4, 6), (0, 0)]), "(S N (VP (V delivers) NP PP))");
        assert_eq!(scf(&[(2, 3)]), "(VP (V delivers) NP)");
        assert_eq!(scf(&[(5, 6), (4, 6), (2, 3)]), "(VP (V delivers) NP (PP NP))");
    }

    #[test]
    fn brackets_are_spelled_out_and_masked_words_left_out() {
        let sentence = sentence("(VP (VB smile) (NP (SYM :-RRB-) (NN [WORD])))");
        let paf = structure(Structure::Paf, &sentence, 0, &[(1, 2)]);
        assert_eq!(paf.to_string(), "(VP (VB smile) (NP (SYM :-RRB-) NN))");
    }

    #[test]
    fn of_two_that_overlap_the_likelier_stays() {
        let tree = sentence(PAUL).tree.unwrap();
        let (phrase, inner, other) = (tree.leaf(4).parent().unwrap(), tree.leaf(5), tree.leaf(0));
        assert_eq!(apart(vec![(phrase, 1.0), (inner, 2.0), (other, 0.5)]), [inner, other]);
    }
}
