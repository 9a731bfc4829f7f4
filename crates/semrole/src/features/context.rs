//! What many features share, computed once per predicate and once per candidate.

use std::cell::OnceCell;
use std::iter::successors;
use std::ops::{Deref, Range};

use semrole_network::{best, log_sum_exp};
use semrole_tree::Node;

use crate::Frame;
use crate::candidates::PROPOSALS;
use crate::scoring::blocks::Block;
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
    sense_name: &'a str,
    encoder_arguments: OnceCell<Vec<EncoderArgument>>,
}

/// A span that the encoder takes for an argument, in the inventory that it has learnt.
pub(super) struct EncoderArgument {
    pub span: Range<usize>,
    pub head: usize,
    pub role: Id,
    pub odds: f32,
    /// The role head's hidden layer, as long as a word's vector.
    hidden: Vec<f32>,
}

impl<'a> Predicate<'a> {
    pub fn new(syntax: &'a Syntax<'a>, frame: &'a Frame) -> Self {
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
            sense_name: &frame.sense,
            encoder_arguments: OnceCell::new(),
        }
    }

    /// The likeliest come first.
    fn encoder_arguments(&self) -> &[EncoderArgument] {
        let (syntax, predicate) = (self.syntax, self.position);
        let Some(encoded) = syntax.encoded else { return &[] };
        self.encoder_arguments.get_or_init(|| {
            let spans = encoded.proposals(predicate, PROPOSALS.0, PROPOSALS.1);
            let queries: Vec<_> = spans.iter().map(encoded.queries(predicate, self.sense_name)).collect();
            let (scores, hidden) = encoded.roles_with_hidden_layer(&queries);
            let argument = |(row, span): (usize, Range<usize>)| {
                let mut hidden = hidden.row(row).to_vec();
                hidden.resize(encoded.vector(predicate).len(), 0.0);
                EncoderArgument {
                    head: syntax.head_position(syntax.node_for(&span)),
                    role: encoded.head().roles.get(best(scores.row(row))).map(|name| Id::of(name)).into(),
                    odds: encoded.proposal(predicate, &span) + log_sum_exp(scores.row(row)),
                    span,
                    hidden,
                }
            };
            let mut all: Vec<_> = spans.into_iter().enumerate().map(argument).collect();
            all.sort_by(|a, b| b.odds.total_cmp(&a.odds));
            all
        })
    }
}

/// A candidate for one of a predicate's roles. It derefs to the sentence's [`Syntax`].
pub struct Context<'a> {
    pub predicate: &'a Predicate<'a>,
    /// Its words.
    pub span: Range<usize>,
    /// The candidate itself, or the node that stands for it if it is no phrase.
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
        Self::with_span(predicate, node, node.span())
    }

    pub fn of_span(predicate: &'a Predicate<'a>, span: Range<usize>) -> Self {
        Self::with_span(predicate, predicate.syntax.node_for(&span), span)
    }

    pub fn with_span(predicate: &'a Predicate<'a>, node: Node<'a>, span: Range<usize>) -> Self {
        let (syntax, ancestor) = (predicate.syntax, node.common_ancestor(predicate.leaf));
        let climb =
            |from| below(from, ancestor).fold((Id::NONE, 0), |(id, n), node| (id.then(syntax.label(node)), n + 1));
        let ((up, rises), (path_down, falls)) = (climb(node), climb(predicate.leaf));
        Context {
            predicate,
            span,
            node,
            ancestor,
            path_up: up.then(syntax.label(ancestor)),
            path_down,
            edges: rises + falls,
            route: OnceCell::new(),
        }
    }

    /// The encoder's likeliest argument that holds the candidate's head word.
    pub(super) fn enclosing(&self) -> Option<&'a EncoderArgument> {
        let head = self.head_position(self.node);
        self.predicate.encoder_arguments().iter().find(|argument| argument.span.contains(&head))
    }

    /// The encoder's vectors for the candidate's first and last word, and for the argument that holds it.
    pub fn blocks(&self) -> Vec<Block<'a>> {
        let ends = [("first", self.span.start), ("last", self.span.end - 1)];
        let ends = ends.into_iter().filter_map(|(name, word)| self.predicate.syntax.block(Id::of(name), word));
        ends.chain(self.enclosing().map(|argument| Block { id: 0, vector: &argument.hidden })).collect()
    }

    /// The way through the dependency tree from the candidate's head word to the predicate.
    pub(super) fn route(&self) -> &Route {
        self.route
            .get_or_init(|| self.dependencies().route(self, self.head_position(self.node), self.predicate.position))
    }

    pub(super) fn is_before(&self) -> bool {
        self.span.start < self.predicate.position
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
        self.span.clone().take(REACH).map(|word| self.token(word).tag)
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
