//! What many features share, computed once per predicate and once per candidate.

use std::cell::OnceCell;
use std::iter::successors;
use std::ops::Deref;

use semrole_tree::Node;

use crate::Frame;
use crate::scoring::id::Id;
use crate::syntax::{REACH, Route, Syntax, word_id};

/// A predicate in its sentence.
pub struct Predicate<'a> {
    pub syntax: &'a Syntax<'a>,
    pub position: usize,
    pub leaf: Node<'a>,
    pub(super) sense: Id,
    pub(super) voice: Id,
    pub(super) subcategorization: Id,
    /// The noun phrases that are sisters of the predicate or of a node above it, from left to right.
    pub(super) noun_phrases: Vec<Node<'a>>,
    /// The label of the nearest clause, what it lies in, and whether it has a subject.
    pub(super) clause: Id,
    /// The phrases among the predicate's right sisters.
    pub(super) complements: Id,
    /// The first and last character of its lemma.
    pub(super) characters: [Id; 2],
}

impl<'a> Predicate<'a> {
    pub fn new(syntax: &'a Syntax<'a>, frame: &Frame) -> Self {
        let leaf = syntax.tree.leaf(frame.predicate);
        // The frame reaches to the first subject: noun phrases beyond it belong to other predicates.
        let mut noun_phrases: Vec<Node> = Vec::new();
        for node in leaf.path_to_root().take(REACH) {
            let left = successors(node.left_sister(), |sister| sister.left_sister()).take(REACH);
            let right = successors(node.right_sister(), |sister| sister.right_sister()).take(REACH);
            noun_phrases.extend(left.chain(right).filter(|sister| sister.label() == "NP"));
            if noun_phrases.iter().any(|phrase| phrase.index() < leaf.index()) {
                break;
            }
        }
        noun_phrases.sort_unstable_by_key(|phrase| phrase.index());
        let clause = leaf.path_to_root().take(REACH).find(|&node| is_clause(node));
        let has_subject = clause
            .zip(noun_phrases.first())
            .map(|(clause, &first)| clause.contains(first) && first.index() < leaf.index());
        let around = syntax.label(clause.and_then(Node::parent)).then(Id::number(u8::from(has_subject == Some(true))));
        let right = successors(leaf.right_sister(), |sister| sister.right_sister()).take(REACH);
        let complements = right.filter(|sister| !sister.is_leaf()).map(|sister| syntax.label(sister));

        let (sense, lemma) = (word_id(&frame.sense), &syntax.sentence.tokens[frame.predicate].lemma);
        let unless_hidden = |id| if sense == Id::HIDDEN { sense } else { id };
        let character = |found: Option<char>| unless_hidden(found.map(|found| Id::number(u32::from(found))).into());
        Predicate {
            clause: syntax.label(clause).then(around),
            complements: Id::sequence(complements),
            characters: [lemma.chars().next(), lemma.chars().next_back()].map(character),
            syntax,
            position: frame.predicate,
            leaf,
            sense,
            voice: syntax.voice(frame.predicate),
            subcategorization: syntax.production(leaf.parent()),
            noun_phrases,
        }
    }
}

/// A candidate for one of a predicate's roles. It derefs to the sentence's [`Syntax`].
pub struct Context<'a> {
    pub predicate: &'a Predicate<'a>,
    pub node: Node<'a>,
    /// The lowest common ancestor of the candidate and the predicate.
    pub(super) ancestor: Node<'a>,
    /// The labels from the candidate up to the ancestor.
    pub(super) path_up: Id,
    /// The labels from the predicate up to just below the ancestor.
    pub(super) path_down: Id,
    pub(super) edges: usize,
    route: OnceCell<Route>,
}

impl<'a> Context<'a> {
    pub fn new(predicate: &'a Predicate<'a>, node: Node<'a>) -> Self {
        let (syntax, ancestor) = (predicate.syntax, node.common_ancestor(predicate.leaf));
        let climb =
            |from| below(from, ancestor).fold((Id::NONE, 0), |(id, n), node| (id.then(syntax.label(node)), n + 1));
        let ((up, rises), (path_down, falls)) = (climb(node), climb(predicate.leaf));
        Context {
            predicate,
            node,
            ancestor,
            path_up: up.then(syntax.label(ancestor)),
            path_down,
            edges: rises + falls,
            route: OnceCell::new(),
        }
    }

    /// The way through the dependency tree from the candidate's head word to the predicate.
    pub(super) fn route(&self) -> &Route {
        self.route
            .get_or_init(|| self.dependencies().route(self, self.head_position(self.node), self.predicate.position))
    }

    pub(super) fn is_before(&self) -> bool {
        self.node.span().start < self.predicate.position
    }

    /// The nodes from the candidate up to just below the ancestor.
    pub(super) fn rising(&self) -> impl Iterator<Item = Node<'a>> {
        below(self.node, self.ancestor)
    }

    /// The nodes from the predicate up to just below the ancestor.
    pub(super) fn falling(&self) -> impl Iterator<Item = Node<'a>> {
        below(self.predicate.leaf, self.ancestor)
    }

    /// The tags of the candidate's words.
    pub(super) fn tags(&self) -> impl Iterator<Item = Id> {
        self.node.span().take(REACH).map(|word| self.token(word).tag)
    }
}

pub(super) fn is_clause(node: Node) -> bool {
    matches!(node.label(), "S" | "SQ" | "SINV" | "IP")
}

fn below<'a>(node: Node<'a>, ancestor: Node<'a>) -> impl Iterator<Item = Node<'a>> {
    node.path_to_root().take_while(move |&node| node != ancestor)
}

impl<'a> Deref for Context<'a> {
    type Target = Syntax<'a>;

    fn deref(&self) -> &Syntax<'a> {
        self.predicate.syntax
    }
}
