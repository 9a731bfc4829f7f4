//! Gathering the evidence for each role of each candidate, from the SVMs and the encoder.

mod classifier;
pub mod decoding;
mod elements;
mod weigher;

use std::ops::Range;

use compact_str::CompactString;
use rustc_hash::FxHashMap;
use semrole_network::RoleQuery;
use semrole_tree::Node;
use serde::{Deserialize, Serialize};

pub use classifier::Classifier;
pub use elements::Elements;
use weigher::Weigher;

use crate::candidates::{PROPOSALS, Spans, proposed};
use crate::lexicon::Lexicon;
use crate::parser::Head;
use crate::scoring::calibration::{Calibration, Evidence};
use crate::scoring::weights::Weights;
use crate::sentence::role;
use crate::syntax::Syntax;
use crate::{Frame, Inventory, Recipe};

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

impl Role {
    /// Where a list in alphabetical order has the role of this name.
    pub fn place(roles: &[Role], name: &str) -> Option<usize> {
        roles.binary_search_by(|role| role.name.as_str().cmp(name)).ok()
    }
}

/// PropBank if there are numbered roles, and otherwise a user's own.
pub fn inventory_of(roles: &[Role]) -> Inventory {
    if roles.iter().any(|role| role::is_numbered(&role.name)) { Inventory::PropBank } else { Inventory::Custom }
}

#[derive(Clone)]
pub struct Roles {
    pub list: Vec<Role>,
    /// The spans that the SVMs weigh, if the recipe does not keep them to the tree's nodes.
    pub spans: Spans,
    pub identify: Option<Weights>,
    pub classify: Classifier,
    /// In a model of FrameNet, the roles that each frame can have.
    pub elements: Option<Elements>,
    pub calibration: Calibration,
    /// The log of the share of the corpus's arguments whose role the encoder does not know. It stands in for the
    /// encoder's log probability of such a role.
    pub new_roles: f32,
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
    /// The node that the SVMs see it by, if they see it.
    node: Option<Node<'s>>,
    /// The encoder's log odds from the scores of word pairs alone.
    proposal: f32,
    /// Its place among the questions put to the role head.
    query: Option<usize>,
}

impl Roles {
    pub fn new(list: Vec<Role>, identify: Option<Weights>, classify: Classifier, head: Option<&Head>) -> Self {
        let classes: FxHashMap<_, _> = head.iter().flat_map(|head| &head.roles).zip(0..).collect();
        let class = |role: &Role| classes.get(&role.name).copied();
        Roles {
            in_encoder: list.iter().map(class).collect(),
            list,
            spans: Spans::default(),
            identify,
            classify,
            elements: None,
            new_roles: 0.0,
            calibration: Default::default(),
        }
    }

    /// Weighs the candidates of each frame. The encoder's role head runs once for the whole group.
    pub fn weigh(&self, recipe: &Recipe, lexicon: &Lexicon, frames: &[(&Syntax, &Frame)]) -> Vec<Vec<Weighed>> {
        let mut queries = Vec::new();
        let candidates: Vec<_> =
            frames.iter().map(|(syntax, frame)| self.candidates(recipe, syntax, frame, &mut queries)).collect();
        let answers = frames.iter().find_map(|(syntax, _)| syntax.encoded).map(|encoded| encoded.roles(&queries));
        let answers = answers.iter().flat_map(|scores| scores.iter()).collect();

        let mut weigher = Weigher::new(self, recipe, answers);
        let frames = frames.iter().zip(candidates);
        frames.map(|((syntax, frame), candidates)| weigher.frame(syntax, lexicon, frame, candidates)).collect()
    }

    fn candidates<'s>(
        &self,
        recipe: &Recipe,
        syntax: &Syntax<'s>,
        frame: &Frame,
        queries: &mut Vec<RoleQuery>,
    ) -> Vec<Candidate<'s>> {
        let predicate = frame.predicate;
        let candidate = |span, node| Candidate { span, node, proposal: 0.0, query: None };
        let seen = recipe.candidates(self.spans, syntax, predicate).into_iter();
        let mut all: Vec<_> = seen.map(|(span, node)| candidate(span, Some(node))).collect();
        let Some(encoded) = syntax.encoded else { return all };
        for span in proposed(syntax, predicate, PROPOSALS) {
            if all.iter().all(|known| known.span != span) {
                all.push(candidate(span, None));
            }
        }
        let weights = self.calibration.weights(syntax.condition);
        let identification = if recipe.identify.is_some() { FAIR_MARGIN } else { 0.0 };
        let query = encoded.queries(predicate, &frame.sense);
        all.retain_mut(|candidate| {
            candidate.proposal = encoded.proposal(predicate, &candidate.span);
            let encoder = candidate.proposal.max(FLOOR);
            let hope = Evidence { bias: 1.0, margin: FAIR_MARGIN, identification, encoder, ..Evidence::default() };
            // The encoder has learnt only phrases, so it cannot rule out other spans.
            let is_kept = recipe.spans || weights.weigh(hope) > HOPELESS;
            if is_kept && candidate.proposal > FLOOR {
                candidate.query = Some(queries.len());
                queries.push(query(&candidate.span));
            }
            is_kept
        });
        all
    }
}
