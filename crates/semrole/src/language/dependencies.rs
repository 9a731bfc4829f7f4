//! From a constituent tree and its head words to a dependency tree, by the rules of a language.

use semrole_tree::{Node, Tree};

use super::Relation;
use super::heads::Headed;

/// A word's place in the dependency tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dependency {
    /// The position of the word that it depends on, or `None` for the root.
    pub head: Option<usize>,
    /// How it depends on that word.
    pub relation: Relation,
}

impl Dependency {
    pub(super) fn on(head: usize, relation: Relation) -> Self {
        Dependency { head: Some(head), relation }
    }
}

/// A tree with the category and head word of every node.
pub struct HeadedTree<'t, C> {
    tree: &'t Tree,
    categories: Vec<C>,
    heads: &'t [usize],
}

/// A phrase with two or more children.
pub struct Phrase<'p, 't, C> {
    pub node: Node<'t>,
    pub category: C,
    pub children: &'p [Headed<'t, C>],
    /// Which child has the phrase's head word.
    pub head: usize,
}

impl<'t, C: Copy> HeadedTree<'t, C> {
    pub fn new(tree: &'t Tree, heads: &'t [usize], category: impl Fn(&str) -> C) -> Self {
        HeadedTree { tree, categories: tree.nodes().map(|node| category(node.label())).collect(), heads }
    }

    pub fn tree(&self) -> &'t Tree {
        self.tree
    }

    pub fn at(&self, node: Node<'t>) -> Headed<'t, C> {
        Headed { node, category: self.categories[node.index()], head: self.heads[node.index()] }
    }

    pub fn children(&self, node: Node<'t>) -> impl Iterator<Item = Headed<'t, C>> + Clone {
        node.children().map(|child| self.at(child))
    }

    /// The category of the word at `position`.
    pub fn tag(&self, position: usize) -> C {
        self.categories[self.tree.leaf(position).index()]
    }

    /// Each word's dependency. `attach` sets those of the head words of a phrase's other children. It sees a phrase
    /// before the phrases in it, so the relation of the phrase's own head word is known by then.
    pub fn dependencies(&self, mut attach: impl FnMut(&Phrase<'_, 't, C>, &mut [Dependency])) -> Vec<Dependency> {
        let mut dependencies = vec![Dependency { head: None, relation: Relation::Root }; self.tree.leaves().len()];
        let mut children = Vec::new();
        for node in self.tree.nodes().filter(|node| node.span().len() > 1) {
            children.clear();
            children.extend(self.children(node));
            let phrase = self.at(node);
            if let Some(head) =
                children.iter().position(|child| child.head == phrase.head).filter(|_| children.len() > 1)
            {
                attach(&Phrase { node, category: phrase.category, children: &children, head }, &mut dependencies);
            }
        }
        dependencies
    }
}
