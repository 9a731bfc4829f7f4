//! Which word each child of a phrase depends on. Mostly that is the phrase's head word; the exceptions are here.

use std::iter::successors;

use semrole_tree::Tree;

use super::category::Category::{self, *};
use super::relations::Rules;
use super::verbs::is_any;
use crate::language::Relation;
use crate::language::dependencies::{Dependency, HeadedTree};

pub fn dependencies(tree: &Tree, words: &[&str], heads: &[usize]) -> Vec<Dependency> {
    let tree = HeadedTree::new(tree, heads, Category::of);
    tree.dependencies(|phrase, dependencies| {
        let mut links = Links { rules: Rules::new(&tree, words, phrase, dependencies), dependencies };
        let head = phrase.head;
        for child in (0..phrase.children.len()).filter(|&child| child != head) {
            links.set(child, head, links.rules.relation(child, head));
        }
        links.later_conjuncts();
        links.conjoined_modifiers();
        links.broken_words();
        links.fixed_expressions();
        links.raised_subject();
    })
}

struct Links<'r, 't> {
    rules: Rules<'r, 't>,
    dependencies: &'r mut [Dependency],
}

impl Links<'_, '_> {
    /// Makes one child depend on another.
    fn set(&mut self, child: usize, governor: usize, relation: Relation) {
        self.link(child, Dependency::on(self.rules.phrase.children[governor].head, relation));
    }

    /// Sets a child's dependency, unless that would make a cycle or move the phrase's head.
    fn link(&mut self, child: usize, dependency: Dependency) {
        const LONGEST_CHAIN: usize = 8;
        let phrase = self.rules.phrase;
        let (word, head) = (phrase.children[child].head, phrase.children[phrase.head].head);
        let above = successors(dependency.head, |&above| self.dependencies[above].head);
        if above.take(LONGEST_CHAIN).take_while(|&above| above != word).any(|above| above == head) {
            self.dependencies[word] = dependency;
        }
    }

    fn get(&self, child: usize) -> Dependency {
        self.dependencies[self.rules.phrase.children[child].head]
    }

    /// Each conjunct after the head depends on the head, and takes the comma, conjunction and modifiers before it.
    fn later_conjuncts(&mut self) {
        let (head, count) = (self.rules.phrase.head, self.rules.phrase.children.len());
        let last_joint = (head + 1..count).rfind(|&child| self.rules.is(child, &[Conjunction, Conjp]));
        let like_head = (head + 1..count).filter(|&child| self.rules.category(child) == self.rules.category(head));
        let is_list = match self.rules.category(head) {
            Vp | Adjp | Adjective => like_head.count() > 0,
            Np => like_head.count() > 1,
            _ => self.rules.phrase.category == Ucp,
        };
        let Some(last_joint) = last_joint.or(is_list.then_some(count)) else { return };
        let mut start = head + 1;
        while let Some(joint) = (start..count).find(|&child| self.rules.is_joint(child)).filter(|&at| at <= last_joint)
        {
            let first = (joint..count).find(|&child| !self.rules.is_joint(child)).unwrap_or(count);
            start = (first..count).find(|&child| self.rules.is_joint(child)).unwrap_or(count);
            let is_bound = (joint..first).any(|child| self.rules.is(child, &[Conjunction, Conjp]));
            let Some(conjunct) = self.conjunct(first, start, is_bound) else { continue };
            self.set(conjunct, head, Relation::Conj);
            for child in joint..conjunct {
                let relation =
                    if self.rules.is(child, &[Symbol]) { Relation::Cc } else { self.rules.relation(child, conjunct) };
                self.set(child, conjunct, relation);
            }
            for child in conjunct + 1..start {
                if self.rules.is(child, &[Name]) && self.rules.is(conjunct, &[Name]) {
                    self.set(child, conjunct, Relation::Flat);
                }
            }
        }
    }

    /// The head of the conjunct among the children `start..end`. After a mere comma, it must be like the first.
    fn conjunct(&self, start: usize, end: usize, is_bound: bool) -> Option<usize> {
        let rules = &self.rules;
        let first = rules.category(rules.phrase.head);
        let like_first = match first {
            Noun | Name | Pronoun | Nml => {
                let last = (start..end).rfind(|&child| rules.is(child, &[Noun, Name, Pronoun, Nml]));
                last.map(|last| rules.start_of_name(start, last))
            }
            _ => (start..end).find(|&child| rules.category(child) == first),
        };
        let is_content = |&child: &usize| !rules.is(child, &[Punctuation, Aside, Adverb, Advp, Determiner]);
        let any = || {
            (start..end).find(is_content).or((start..end).rfind(|&child| rules.is(child, &[Adverb, Advp, Determiner])))
        };
        like_first.or_else(|| (is_bound || rules.phrase.category == Ucp).then(any).flatten())
    }

    /// In "old and new books", "new" depends on "old".
    fn conjoined_modifiers(&mut self) {
        let head = self.rules.phrase.head;
        for joint in 1..head.saturating_sub(1) {
            let rules = &self.rules;
            let is_word = |child: usize| {
                rules.phrase.children[child].node.is_leaf()
                    && !rules.is_joint(child)
                    && !rules.is(child, &[Punctuation])
            };
            if rules.is(joint, &[Conjunction]) && is_word(joint - 1) && is_word(joint + 1) {
                self.set(joint, joint + 1, Relation::Cc);
                self.set(joint + 1, joint - 1, Relation::Conj);
            }
        }
    }

    /// The pieces of a broken word depend on the first, which takes the place of the last.
    fn broken_words(&mut self) {
        let mut first = None;
        for child in 0..self.rules.phrase.children.len() {
            let is_last = !self.rules.is(child, &[WordPiece]);
            if let Some(first) = first {
                if is_last {
                    self.link(first, self.get(child));
                }
                self.set(child, first, Relation::Goeswith);
            }
            first = (!is_last).then_some(first.unwrap_or(child));
        }
    }

    fn fixed_expressions(&mut self) {
        if !matches!(self.rules.phrase.category, Pp | Sbar | Qp | Advp | Conjp) {
            return;
        }
        let children = self.rules.phrase.children;
        for child in
            (1..children.len()).filter(|&child| children[child].node.is_leaf() && children[child - 1].node.is_leaf())
        {
            let (first, second) = (self.rules.word(child - 1), self.rules.word(child));
            if is_any(first, &["at"]) && is_any(second, &["least", "most"]) && child != self.rules.phrase.head {
                self.set(child - 1, child, Relation::Case);
                self.set(child, self.rules.phrase.head, Relation::Nmod);
            } else if is_fixed(first, second) {
                let start = child - 1 - usize::from(child > 1 && self.get(child - 1).relation == Relation::Fixed);
                self.set(child, start, Relation::Fixed);
            }
        }
    }

    /// In "let them go" and "keep it warm", the clause's subject is the object of the verb above.
    fn raised_subject(&mut self) {
        let above = self.get(self.rules.phrase.head);
        if let (Some(subject), Clause, Relation::Xcomp) =
            (self.rules.subject, self.rules.phrase.category, above.relation)
        {
            self.dependencies[self.rules.phrase.children[subject].head] =
                Dependency { relation: Relation::Obj, ..above };
        }
    }
}

fn is_fixed(first: &str, second: &str) -> bool {
    const PAIRS: [(&str, &[&str]); 9] = [
        ("of", &["because", "instead", "kind", "sort"]),
        ("to", &["due", "according", "prior", "up", "as", "opposed"]),
        ("than", &["more", "less", "fewer", "rather"]),
        ("as", &["such", "well"]),
        ("well", &["as"]),
        ("course", &["of"]),
        ("order", &["in"]),
        ("that", &["so"]),
        ("if", &["as"]),
    ];
    PAIRS.iter().any(|(word, firsts)| word.eq_ignore_ascii_case(second) && is_any(first, firsts))
}
