//! Comparing each layer of two sentences over the same tokens.

use std::collections::BTreeMap;
use std::ops::Range;

use compact_str::CompactString;
use semrole_tree::Tree;

use super::{Accuracy, Counts, Scores};
use crate::sentence::{overlap, role};
use crate::{Error, Frame, Result, Sentence};

/// Adds up scores over pairs of sentences.
///
/// Arguments are scored as in CoNLL-2005 (Carreras and Màrquez): one is right if its role and all of its pieces are,
/// where `C-X` continues the latest `X`, and the predicate's own span is not scored. Predicates pair by position.
#[derive(Clone, Debug, Default)]
pub struct Scorer {
    verbs_only: bool,
    end_to_end: bool,
    coarse: bool,
    matching: Matching,
    sentences: usize,
    roles: BTreeMap<CompactString, Counts>,
    predicates: Counts,
    senses: Accuracy,
    tags: Accuracy,
    brackets: Counts,
    predicts_senses: bool,
    predicts_tags: bool,
    predicts_trees: bool,
}

/// When a predicted argument counts as a gold one that has its role.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Matching {
    /// They have the same words.
    #[default]
    Exact,
    /// The gold one holds its head word.
    Head,
    /// They share a word.
    Overlap,
}

impl std::str::FromStr for Matching {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name.trim().to_lowercase().as_str() {
            "exact" => Ok(Self::Exact),
            "head" => Ok(Self::Head),
            "overlap" => Ok(Self::Overlap),
            _ => Err(Error::Setting(format!("arguments cannot be matched by `{name}`; use exact, head or overlap"))),
        }
    }
}

/// An argument with all of its pieces.
struct Whole {
    role: CompactString,
    spans: Vec<Range<usize>>,
    /// The head word of its first piece.
    head: usize,
}

impl Matching {
    fn holds(self, gold: &Whole, predicted: &Whole) -> bool {
        let any = |is: &dyn Fn(&Range<usize>) -> bool| gold.spans.iter().any(is);
        gold.role == predicted.role
            && (gold.spans == predicted.spans
                || match self {
                    Self::Exact => false,
                    Self::Head => any(&|span| span.contains(&predicted.head)),
                    Self::Overlap => any(&|span| predicted.spans.iter().any(|other| overlap(span, other))),
                })
    }
}

impl Scorer {
    /// Sets whether to score only the predicates whose gold tag is a verb's.
    #[must_use]
    pub fn verbs_only(self, verbs_only: bool) -> Self {
        Scorer { verbs_only, ..self }
    }

    /// Sets whether predicates are scored, and the arguments of those that the gold lacks cost precision.
    #[must_use]
    pub fn end_to_end(self, end_to_end: bool) -> Self {
        Scorer { end_to_end, ..self }
    }

    /// Sets whether all modifiers count as the one role `ARGM`.
    #[must_use]
    pub fn coarse(self, coarse: bool) -> Self {
        Scorer { coarse, ..self }
    }

    /// Sets when two arguments count as the same. Each counts for at most one other.
    #[must_use]
    pub fn matching(self, matching: Matching) -> Self {
        Scorer { matching, ..self }
    }

    /// Compares two sentences, which must have the same number of tokens.
    pub fn add(&mut self, gold: &Sentence, predicted: &Sentence) -> Result<()> {
        let (wanted, found) = (gold.tokens.len(), predicted.tokens.len());
        if wanted != found {
            let place = format!("sentence {} of document {}", gold.number, gold.document);
            return Err(Error::Data(format!("{place} has {wanted} tokens in the gold, but {found} were predicted")));
        }
        let mut arguments = predicted.frames.iter().flat_map(|frame| &frame.arguments);
        if self.matching == Matching::Head && arguments.any(|one| one.head.is_none() && one.span.len() > 1) {
            return Err(predicted
                .fault("has predicted arguments without a head word; give semrole's JSON, or match by overlap"));
        }
        self.sentences += 1;
        self.add_frames(gold, predicted);
        for (gold, predicted) in gold.tokens.iter().zip(&predicted.tokens).filter(|(gold, _)| !gold.tag.is_empty()) {
            self.tags.count(gold.tag == predicted.tag);
            self.predicts_tags |= !predicted.tag.is_empty();
        }
        if let Some(tree) = &gold.tree {
            self.brackets +=
                Counts::of_sorted(&phrases(tree), &predicted.tree.as_ref().map(phrases).unwrap_or_default());
            self.predicts_trees |= predicted.tree.is_some();
        }
        Ok(())
    }

    fn add_frames(&mut self, gold: &Sentence, predicted: &Sentence) {
        let mut pairs: BTreeMap<usize, [Option<&Frame>; 2]> = BTreeMap::new();
        for (side, sentence) in [gold, predicted].into_iter().enumerate() {
            let frames = sentence.frames.iter().filter(|frame| !frame.is_denial());
            frames.for_each(|frame| pairs.entry(frame.predicate).or_default()[side] = Some(frame));
        }
        for (position, [wanted, given]) in pairs {
            let is_verb = gold.tokens.get(position).is_some_and(|token| token.tag.starts_with('V'));
            if (self.verbs_only && !is_verb) || (!self.end_to_end && wanted.is_none()) {
                continue;
            }
            self.predicates += Counts::of_sorted(wanted.map(|_| ()).as_slice(), given.map(|_| ()).as_slice());
            if let (Some(wanted), Some(given)) = (wanted, given)
                && wanted.has_sense()
            {
                self.senses.count(wanted.sense == given.sense);
                self.predicts_senses |= given.has_sense();
            }
            let [wanted, mut given] = [wanted, given].map(|frame| frame.map(|f| self.wholes(f)).unwrap_or_default());
            for whole in &given {
                self.roles.entry(whole.role.clone()).or_default().predicted += 1;
            }
            for whole in wanted {
                let found = given.iter().position(|predicted| self.matching.holds(&whole, predicted));
                let right = found.map(|place| given.remove(place)).is_some().into();
                *self.roles.entry(whole.role).or_default() += Counts { right, gold: 1, predicted: 0 };
            }
        }
    }

    /// A frame's arguments with their pieces joined, from left to right and without repeats.
    fn wholes(&self, frame: &Frame) -> Vec<Whole> {
        // Of two that start together the inner comes first, as its bracket closes first.
        let mut pieces: Vec<_> = frame.arguments.iter().rev().collect();
        pieces.sort_by_key(|piece| (piece.span.start, piece.span.end));
        let mut wholes: Vec<Whole> = Vec::new();
        for piece in pieces {
            let mut role = role::long(&piece.role);
            if let Some(place) = role.find("ARGM-").filter(|_| self.coarse) {
                role.truncate(place + "ARGM".len());
            }
            let continued = role::continued(&role);
            let (span, head) = (piece.span.clone(), piece.head.unwrap_or(piece.span.start));
            match continued.and_then(|base| wholes.iter_mut().rfind(|whole| whole.role == base)) {
                Some(whole) => whole.spans.push(span),
                None => wholes.push(Whole { role: continued.unwrap_or(&role).into(), spans: vec![span], head }),
            }
        }
        wholes.retain(|whole| whole.role != role::PREDICATE);
        wholes.sort_by(|a, b| {
            (a.spans[0].start, a.spans[0].end, &a.role).cmp(&(b.spans[0].start, b.spans[0].end, &b.role))
        });
        wholes.dedup_by(|a, b| Matching::Exact.holds(a, b));
        wholes
    }

    /// The scores so far.
    pub fn scores(&self) -> Scores {
        // A treebank says nothing of roles, so those predicted for it are not wrong.
        let has_frames = self.predicates.gold > 0;
        let mut arguments = Counts::default();
        self.roles.values().for_each(|counts| arguments += *counts);
        Scores {
            sentences: self.sentences,
            arguments: has_frames.then_some(arguments),
            roles: self.roles.iter().filter(|_| has_frames).map(|(role, counts)| (role.to_string(), *counts)).collect(),
            predicates: (has_frames && self.end_to_end).then_some(self.predicates),
            senses: self.predicts_senses.then_some(self.senses),
            tags: self.predicts_tags.then_some(self.tags),
            brackets: self.predicts_trees.then_some(self.brackets),
        }
    }
}

fn phrases(tree: &Tree) -> Vec<(usize, usize, &str)> {
    let nodes = tree.nodes().skip(1).filter(|node| !node.is_leaf());
    let mut phrases: Vec<_> = nodes.map(|node| (node.span().start, node.span().end, node.label())).collect();
    phrases.sort_unstable();
    phrases
}
