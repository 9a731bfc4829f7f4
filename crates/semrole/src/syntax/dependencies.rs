//! The dependency tree as the features see it: each word with its neighbours, found once per sentence.

use std::iter::successors;

use super::{REACH, Syntax};
use crate::lexicon::WordClass;
use crate::scoring::id::Id;

pub struct Dependencies(Vec<Link>);

/// A word's place in the tree. Other words are given by their positions.
#[derive(Clone, Copy)]
pub struct Link {
    pub relation: Id,
    pub head: Option<usize>,
    /// Its first and last dependents.
    pub leftmost: Option<usize>,
    pub rightmost: Option<usize>,
    /// The next dependents of its head.
    pub left_sibling: Option<usize>,
    pub right_sibling: Option<usize>,
    pub verbs: Support,
    pub nouns: Support,
    depth: usize,
}

/// The first and the last word of one class on the way from a word's head up to the root.
#[derive(Clone, Copy, Default)]
pub struct Support {
    pub low: Option<usize>,
    pub high: Option<usize>,
}

/// The way from one word up to the lowest word that governs it and another, and down to that other.
pub struct Route {
    /// That governor, unless it is out of [`REACH`].
    pub top: Option<usize>,
    pub relations: Id,
    pub tags: Id,
    pub edges: usize,
}

impl Dependencies {
    pub(super) fn new(syntax: &Syntax) -> Self {
        let found = syntax.language.dependencies(syntax.tree, &syntax.words, &syntax.heads);
        let unlinked = found.iter().map(|dependency| Link {
            relation: Id::of(dependency.relation.name()),
            head: dependency.head,
            leftmost: None,
            rightmost: None,
            left_sibling: None,
            right_sibling: None,
            verbs: Support::default(),
            nouns: Support::default(),
            depth: 0,
        });
        let mut links: Vec<_> = unlinked.collect();
        let mut pending = Vec::with_capacity(links.len());
        for word in 0..links.len() {
            let Some(head) = links[word].head else {
                pending.push(word);
                continue;
            };
            links[head].leftmost.get_or_insert(word);
            if let Some(sibling) = links[head].rightmost.replace(word) {
                (links[word].left_sibling, links[sibling].right_sibling) = (Some(sibling), Some(word));
            }
        }
        while let Some(head) = pending.pop() {
            let Link { mut verbs, mut nouns, depth, leftmost: mut next, .. } = links[head];
            if next.is_none() {
                continue;
            }
            let tag = &syntax.sentence.tokens[head].tag;
            if syntax.language.word_class(tag) == Some(WordClass::Verb) {
                verbs = verbs.down_to(head);
            } else if tag.starts_with('N') && !syntax.language.is_punctuation(tag) {
                nouns = nouns.down_to(head);
            }
            while let Some(word) = next {
                links[word] = Link { verbs, nouns, depth: depth + 1, ..links[word] };
                pending.push(word);
                next = links[word].right_sibling;
            }
        }
        Dependencies(links)
    }

    #[inline]
    pub fn link(&self, word: usize) -> &Link {
        &self.0[word]
    }

    /// A word's dependents, from left to right.
    pub fn dependents(&self, word: usize) -> impl Iterator<Item = usize> {
        successors(self.0[word].leftmost, |&word| self.0[word].right_sibling).take(REACH)
    }

    /// Each side of a path is read from the bottom up: the side of `from`, then that of `to`.
    pub fn route(&self, syntax: &Syntax, from: usize, to: usize) -> Route {
        let (mut ends, mut relations, mut tags, mut edges) = ([from, to], [Id::NONE; 2], [Id::NONE; 2], 0);
        while ends[0] != ends[1] && edges < REACH {
            let side = usize::from(self.0[ends[0]].depth < self.0[ends[1]].depth);
            let Link { head: Some(head), relation, .. } = self.0[ends[side]] else { break };
            relations[side] = relations[side].then(relation);
            tags[side] = tags[side].then(syntax.token(ends[side]).tag);
            (ends[side], edges) = (head, edges + 1);
        }
        let top = (ends[0] == ends[1]).then_some(ends[0]);
        let tags = tags[0].then(syntax.token(top).tag).then(tags[1]);
        Route { top, relations: relations[0].then(relations[1]), tags, edges }
    }
}

impl Support {
    fn down_to(self, word: usize) -> Self {
        Support { low: Some(word), high: self.high.or(Some(word)) }
    }
}
