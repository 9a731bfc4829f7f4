//! Gathering the evidence for each role of each candidate, from the SVMs and the encoder.

use std::ops::Range;

use compact_str::CompactString;
use semrole_tree::Node;
use serde::{Deserialize, Serialize};

use crate::calibration::{Calibration, Evidence, log_sum_exp};
use crate::classifier::Classifier;
use crate::features::{Context, Predicate, Scratch};
use crate::framenet::Elements;
use crate::lexicon::Lexicon;
use crate::parser::Parser;
use crate::pipeline::Group;
use crate::structures::{self, Structure};
use crate::syntax::Syntax;
use crate::weights::Weights;
use crate::{Frame, Recipe, Result};

/// The roles of one candidate that stay in the running.
const SHORTLIST: usize = 4;

/// The encoder adds spans that the tree lacks if their log odds are above this, and at most this many.
const LEAST_PROPOSAL: f32 = -3.5;
const MOST_PROPOSALS: usize = 10;

/// Below these log odds the encoder's role head is not asked, and no role of its counts lower.
const FLOOR: f32 = -8.0;

/// A candidate is dropped unseen if the encoder holds its odds below this even after a fair margin from the SVM.
const HOPELESS: f32 = -1.5;
const FAIR_MARGIN: f32 = 0.5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Role {
    pub name: CompactString,
    /// Whether a frame can have it only once.
    pub once: bool,
}

/// A predicate's own particle, or another piece of it, is found like an argument with this role.
pub const PARTICLE: &str = "C-V";

impl Role {
    /// Whether it is one of the roles that a roleset defines, `ARG0` to `ARG9`, or a piece or pronoun of one.
    pub fn is_numbered(name: &str) -> bool {
        matches!(name.as_bytes(), [.., b'A', b'R', b'G', b'0'..=b'9'])
    }
}

pub struct Roles {
    pub list: Vec<Role>,
    pub identify: Option<Weights>,
    pub classify: Classifier,
    /// In a model of FrameNet, the roles that each frame can have.
    pub elements: Option<Elements>,
    pub calibration: Calibration,
    /// The encoder's class for each role that it knows by name.
    in_encoder: Vec<Option<usize>>,
}

/// A span with the evidence for its likeliest roles, given by their places in [`Roles::list`].
pub struct Weighed {
    pub span: Range<usize>,
    pub options: Vec<(usize, Evidence)>,
}

struct Candidate<'s> {
    span: Range<usize>,
    node: Option<Node<'s>>,
    /// The encoder's first glance.
    proposal: f32,
    /// Its place among the questions put to the role head.
    query: Option<usize>,
}

impl Roles {
    pub fn new(list: Vec<Role>, identify: Option<Weights>, classify: Classifier, parser: Option<&Parser>) -> Self {
        let class = |role: &Role| parser?.labels.roles.iter().position(|name| *name == role.name);
        Roles {
            in_encoder: list.iter().map(class).collect(),
            list,
            identify,
            classify,
            elements: None,
            calibration: Default::default(),
        }
    }

    /// Weighs the candidates of each frame. The encoder's role head runs once for the whole group.
    pub fn weigh(
        &self,
        recipe: &Recipe,
        lexicon: &Lexicon,
        group: &Group,
        frames: &[(&Syntax, &Frame)],
    ) -> Result<Vec<Vec<Weighed>>> {
        let mut queries = Vec::new();
        let candidates: Vec<_> = frames
            .iter()
            .map(|(syntax, frame)| self.candidates(recipe, syntax, frame.predicate, &mut queries))
            .collect();
        let count = queries.len();
        let answers = group.readings.map_or(Ok(Vec::new()), |readings| readings.roles(group.core, queries))?;
        let answers: Vec<_> = answers.chunks((answers.len() / count.max(1)).max(1)).collect();

        let mut weigher = Weigher { roles: self, recipe, answers, scratch: Scratch::default(), margins: Vec::new() };
        let frames = frames.iter().zip(candidates);
        Ok(frames.map(|((syntax, frame), candidates)| weigher.frame(syntax, lexicon, frame, candidates)).collect())
    }

    fn candidates<'s>(
        &self,
        recipe: &Recipe,
        syntax: &Syntax<'s>,
        predicate: usize,
        queries: &mut Vec<[i32; 3]>,
    ) -> Vec<Candidate<'s>> {
        let candidate = |span, node| Candidate { span, node, proposal: 0.0, query: None };
        let nodes = recipe.candidates.nodes(syntax, predicate);
        let mut all: Vec<_> = nodes.into_iter().map(|node| candidate(node.span(), Some(node))).collect();
        let Some(reading) = syntax.reading else { return all };
        for span in reading.proposals(predicate, LEAST_PROPOSAL, MOST_PROPOSALS) {
            if all.iter().all(|known| known.span != span) {
                all.push(candidate(span, None));
            }
        }
        let weights = self.calibration.weights(syntax.condition);
        let identification = if recipe.identify.is_some() { FAIR_MARGIN } else { 0.0 };
        all.retain_mut(|candidate| {
            candidate.proposal = reading.proposal(predicate, &candidate.span);
            let encoder = candidate.proposal.max(FLOOR);
            let hope = Evidence { bias: 1.0, margin: FAIR_MARGIN, identification, encoder, ..Evidence::default() };
            let is_kept = weights.weigh(hope) > HOPELESS;
            if is_kept && candidate.proposal > FLOOR {
                candidate.query = Some(queries.len());
                queries.push(reading.query(predicate, &candidate.span));
            }
            is_kept
        });
        all
    }
}

struct Weigher<'a> {
    roles: &'a Roles,
    recipe: &'a Recipe,
    /// The role head's scores for each query.
    answers: Vec<&'a [f32]>,
    scratch: Scratch,
    margins: Vec<f32>,
}

impl Weigher<'_> {
    fn frame<'s>(
        &mut self,
        syntax: &Syntax,
        lexicon: &Lexicon,
        frame: &Frame,
        candidates: Vec<Candidate<'s>>,
    ) -> Vec<Weighed> {
        let predicate = Predicate::new(syntax, frame);
        let roleset = lexicon.roleset(&frame.sense);
        let lacks = |role: &Role| Role::is_numbered(&role.name) && roleset.is_some_and(|set| set.lacks(&role.name));
        let with_lack = |role: usize| (role, f32::from(lacks(&self.roles.list[role])));
        let possible: Vec<_> = match &self.roles.elements {
            Some(elements) => elements.of(&frame.sense).iter().copied().map(with_lack).collect(),
            None => (0..self.roles.list.len()).map(with_lack).collect(),
        };
        let weights = self.roles.calibration.weights(syntax.condition);

        let known = self.roles.in_encoder.iter().flatten().count();
        let knows_most = syntax.reading.is_some() && 2 * known > self.roles.list.len();

        let identify = |candidate: Candidate<'s>| Some((self.identify(&predicate, candidate.node)?, candidate));
        let candidates: Vec<_> = candidates.into_iter().filter_map(identify).collect();
        let mut arguments = Vec::new();
        if self.recipe.classify.structures.contains(&Structure::Scf) {
            let scored = candidates.iter().filter_map(|(margin, candidate)| Some((candidate.node?, *margin)));
            arguments = structures::apart(scored.collect());
        }

        let weigh = |(identification, candidate): (f32, Candidate)| {
            self.classify(&predicate, candidate.node, &arguments);
            let outside_tree = f32::from(candidate.node.is_none());
            let shared = Evidence { bias: 1.0, identification, outside_tree, ..Evidence::default() };
            let answer = candidate.query.map(|query| self.answers[query]);
            let mut any_role = None;
            let options = possible.iter().map(|&(role, undefined)| {
                // For a role that the encoder does not know, it still tells whether the span is an argument.
                let encoder = match (answer, &self.roles.in_encoder[role]) {
                    (Some(scores), Some(class)) => scores[*class] + candidate.proposal,
                    (Some(scores), None) => {
                        *any_role.get_or_insert_with(|| log_sum_exp(scores.iter().copied())) + candidate.proposal
                    }
                    (None, _) => candidate.proposal,
                };
                let unheard = f32::from(knows_most && self.roles.in_encoder[role].is_none());
                (
                    role,
                    Evidence { encoder: encoder.max(FLOOR), undefined, unheard, ..shared }
                        .with_margin(self.margins[role]),
                )
            });
            Weighed { options: shortlist(options, weights), span: candidate.span }
        };
        candidates.into_iter().map(weigh).collect()
    }

    /// The margin of identification, or `None` if that step rejects the candidate.
    fn identify(&mut self, predicate: &Predicate, node: Option<Node>) -> Option<f32> {
        let (Some(node), Some(weights), Some(step)) = (node, &self.roles.identify, &self.recipe.identify) else {
            return Some(0.0);
        };
        weights.score(step.features.extract(&Context::new(predicate, node), &mut self.scratch), &mut self.margins);
        Some(self.margins[0]).filter(|&margin| margin > 0.0)
    }

    /// Fills `margins` with each role's.
    fn classify(&mut self, predicate: &Predicate, node: Option<Node>, arguments: &[Node]) {
        let Self { roles, recipe, scratch, margins, .. } = self;
        if let Some(node) = node {
            roles.classify.score(&recipe.classify, &Context::new(predicate, node), arguments, scratch, margins);
        } else {
            margins.clear();
            margins.resize(roles.list.len(), 0.0);
        }
    }
}

fn shortlist(options: impl Iterator<Item = (usize, Evidence)>, weights: &Evidence) -> Vec<(usize, Evidence)> {
    let mut best: Vec<(usize, Evidence)> = Vec::with_capacity(SHORTLIST + 1);
    let mut bar = f32::NEG_INFINITY;
    for (role, evidence) in options {
        let odds = weights.weigh(evidence);
        if odds > bar {
            best.insert(best.partition_point(|kept| weights.weigh(kept.1) >= odds), (role, evidence));
            best.truncate(SHORTLIST);
            bar = best.get(SHORTLIST - 1).map_or(bar, |last| weights.weigh(last.1));
        }
    }
    best
}
