//! The relation of a phrase's child to its head, named as in Universal Dependencies.

mod clauses;
mod phrases;

use super::category::Category::{self, *};
use super::cues::is_time_noun;
use super::names;
use super::verbs::is_any;
use crate::language::Relation::{self, *};
use crate::language::dependencies::{Dependency, HeadedTree, Phrase};
use crate::language::heads::Headed;

type Child<'t> = Headed<'t, Category>;

/// How far down the rules look, which keeps the work linear.
const DEPTH: usize = 6;

pub struct Rules<'r, 't> {
    tree: &'r HeadedTree<'t, Category>,
    words: &'r [&'r str],
    pub phrase: &'r Phrase<'r, 't, Category>,
    /// The child that is the subject of a clause.
    pub subject: Option<usize>,
    /// How the phrase's head word depends on a word outside.
    own: Relation,
    /// Whether the head is a verb whose subject is "there".
    is_existential: bool,
}

impl<'r, 't> Rules<'r, 't> {
    pub fn new(
        tree: &'r HeadedTree<'t, Category>,
        words: &'r [&'r str],
        phrase: &'r Phrase<'r, 't, Category>,
        dependencies: &[Dependency],
    ) -> Self {
        let head = phrase.children[phrase.head].head;
        let is_expletive = |word: usize| dependencies[word] == Dependency::on(head, Expl);
        let is_existential = (head.saturating_sub(DEPTH)..head).any(is_expletive);
        let rules = Rules { tree, words, phrase, subject: None, own: dependencies[head].relation, is_existential };
        Rules { subject: (phrase.category == Clause).then(|| rules.find_subject()).flatten(), ..rules }
    }

    pub fn category(&self, child: usize) -> Category {
        self.phrase.children.get(child).map_or(OtherPhrase, |child| child.category)
    }

    pub fn is(&self, child: usize, categories: &[Category]) -> bool {
        categories.contains(&self.category(child))
    }

    pub fn word(&self, child: usize) -> &'r str {
        self.words[self.phrase.children[child].head]
    }

    fn label(&self, child: usize) -> &'t str {
        self.phrase.children[child].node.label()
    }

    /// The tag of a child's head word.
    fn tag(&self, child: usize) -> &'t str {
        self.tree.tree().leaf(self.phrase.children[child].head).label()
    }

    fn first_word(&self, child: usize) -> &'r str {
        self.words[self.phrase.children[child].node.span().start]
    }

    /// Whether a child can stand between conjuncts.
    pub fn is_joint(&self, child: usize) -> bool {
        self.is(child, &[Conjunction, Conjp, Comma]) || self.is(child, &[Symbol]) && self.word(child) == "/"
    }

    /// The first child, from `start` on, of the flat name that ends at `last`; or else `last`.
    pub fn start_of_name(&self, start: usize, last: usize) -> usize {
        let first = (start..=last).rev().take_while(|&child| self.is(child, &[Name])).last();
        first.filter(|&first| names::is_flat(self.word(first), self.word(last))).unwrap_or(last)
    }

    fn find_subject(&self) -> Option<usize> {
        let (head, count) = (self.phrase.head, self.phrase.children.len());
        let is_nominal = |&child: &usize| self.is(child, &[Np]) && child != head;
        if self.is(head, &[Clause]) || self.phrase.node.label() == "SBARQ" {
            return None;
        }
        if matches!(self.phrase.node.label(), "SQ" | "SINV") {
            let verb = (0..count).find(|&child| self.is(child, &[Verb, Modal, Vp])).unwrap_or(0);
            return (verb..count).find(is_nominal).or_else(|| (0..verb).rfind(is_nominal));
        }
        let not_time = (0..head).filter(is_nominal).rfind(|&child| !self.is_time(child));
        let clause = || {
            (0..head).rfind(|&child| !self.is(child, &[Advp, Adverb])).filter(|&child| self.is(child, &[Clause, Sbar]))
        };
        not_time.or_else(|| (0..head).rfind(is_nominal)).or_else(clause)
    }

    fn is_time(&self, child: usize) -> bool {
        is_time_noun(self.word(child))
    }

    /// Whether a phrase is, under any prepositions, a clause that no question word heads.
    fn is_clausal(&self, mut phrase: Child<'t>) -> bool {
        for _ in 0..DEPTH {
            match phrase.category {
                Pp => {
                    phrase = self.tree.children(phrase.node).find(|child| child.head == phrase.head).unwrap_or(phrase)
                }
                Clause | Vp => return true,
                Sbar => return !is_free_relative(phrase),
                _ => break,
            }
        }
        false
    }

    /// The tag of the first verb of a clause, if it has one.
    fn first_verb(&self, mut clause: Child<'t>) -> Option<&'t str> {
        for _ in 0..DEPTH {
            let children = self.tree.children(clause.node);
            let leads = |child: &Child<'t>| {
                matches!(child.category, Verb | Modal | To | Vp)
                    || child.category == Clause && child.head == clause.head
            };
            clause = children.into_iter().find(leads)?;
            if clause.node.is_leaf() {
                return Some(clause.node.label());
            }
        }
        None
    }

    fn has_subject(&self, clause: Child<'t>) -> bool {
        let first = self.tree.children(clause.node).find(|child| child.category == Clause && child.head == clause.head);
        self.tree
            .children(first.unwrap_or(clause).node)
            .take_while(|child| child.category != Vp)
            .any(|child| child.category == Np)
    }

    fn is_finite(&self, clause: Child<'t>) -> bool {
        matches!(self.first_verb(clause), Some("VBD" | "VBP" | "VBZ" | "MD"))
    }

    /// The relation of one child to another, which is the head or a conjunct of it.
    pub fn relation(&self, child: usize, governor: usize) -> Relation {
        match self.category(child) {
            Punctuation if self.label(child) == "NFP" && self.word(child).contains([':', ';']) => Discourse,
            Comma | Punctuation => Punct,
            Conjunction if child < self.phrase.head && is_any(self.word(child), &["both", "either", "neither"]) => {
                CcPreconj
            }
            Conjunction | Conjp => Cc,
            Possessive => Case,
            Interjection => Discourse,
            Aside => self.aside(child),
            WordPiece => Goeswith,
            _ if self.label(child) == "PRT" => CompoundPrt,
            _ => match self.phrase.category {
                Np | Nml => self.in_noun_phrase(child, governor),
                Pp => self.in_prepositional_phrase(child, governor),
                Qp => self.in_quantity(child, governor),
                Adjp | Advp => self.in_modifier(child, governor),
                Sbar => self.in_subordinate_clause(child, governor),
                Vp => self.in_verb_phrase(child, governor),
                _ => self.in_clause(child, governor),
            },
        }
    }

    fn aside(&self, child: usize) -> Relation {
        match (self.label(child), self.tree.tag(self.phrase.children[child].head)) {
            ("INTJ", _) | (_, Interjection) => Discourse,
            ("LST", _) => Nummod,
            ("EDITED", _) => Reparandum,
            (_, Noun | Name | Number) if matches!(self.phrase.category, Np | Nml) => Appos,
            _ => Parataxis,
        }
    }
}

fn is_reflexive(word: &str) -> bool {
    word.ends_with("self") || word.ends_with("selves")
}

/// Whether the head rules made a clause's question word its head, as in "what you said".
fn is_free_relative(sbar: Child<'_>) -> bool {
    sbar.head == sbar.node.span().start && sbar.node.children().next().is_some_and(|first| first.label() == "WHNP")
}
