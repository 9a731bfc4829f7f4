//! The evidence for each role of one frame's candidates.

use semrole_network::best;
use semrole_tree::Node;

use super::{Candidate, FLOOR, Role, Roles, Weighed};
use crate::features::{Context, Predicate, Scratch};
use crate::lexicon::Lexicon;
use crate::scoring::calibration::{Evidence, log_sum_exp};
use crate::sentence::role;
use crate::structures::{self, Structure};
use crate::syntax::Syntax;
use crate::{Frame, Recipe};

/// The roles of one candidate that stay in the running.
const SHORTLIST: usize = 4;

pub struct Weigher<'a> {
    roles: &'a Roles,
    recipe: &'a Recipe,
    /// The role head's scores for each query.
    answers: Vec<&'a [f32]>,
    scratch: Scratch,
    margins: Vec<f32>,
    options: Vec<(usize, Evidence)>,
    odds: Vec<f32>,
}

impl<'a> Weigher<'a> {
    pub fn new(roles: &'a Roles, recipe: &'a Recipe, answers: Vec<&'a [f32]>) -> Self {
        Weigher {
            roles,
            recipe,
            answers,
            scratch: Scratch::default(),
            margins: Vec::new(),
            options: Vec::new(),
            odds: Vec::new(),
        }
    }

    pub(super) fn frame<'s>(
        &mut self,
        syntax: &Syntax,
        lexicon: &Lexicon,
        frame: &Frame,
        candidates: Vec<Candidate<'s>>,
    ) -> Vec<Weighed> {
        let predicate = Predicate::new(syntax, frame);
        let roleset = lexicon.roleset(&frame.sense);
        let lacks = |role: &Role| role::is_numbered(&role.name) && roleset.is_some_and(|set| set.lacks(&role.name));
        let with_lack = |role: usize| (role, f32::from(lacks(&self.roles.list[role])));
        let possible: Vec<_> = match &self.roles.elements {
            Some(elements) => elements.of(&frame.sense).iter().copied().map(with_lack).collect(),
            None => (0..self.roles.list.len()).map(with_lack).collect(),
        };
        let weights = self.roles.calibration.weights(syntax.condition);

        let classes = syntax.encoded.and_then(|encoded| encoded.head().elements(&frame.sense));

        let identify = |candidate: Candidate<'s>| Some((self.identify(&predicate, &candidate)?, candidate));
        let candidates: Vec<_> = candidates.into_iter().filter_map(identify).collect();
        let mut arguments = Vec::new();
        if self.recipe.classify.structures.contains(&Structure::Scf) {
            let scored = candidates.iter().filter_map(|(margin, candidate)| Some((candidate.node?, *margin)));
            arguments = structures::apart(scored.collect());
        }

        let weigh = |(identification, candidate): (f32, Candidate)| {
            self.classify(&predicate, &candidate, &arguments);
            let outside_tree = f32::from(candidate.node.is_none());
            let scores = candidate.query.map(|query| self.answers[query]);
            let any_role = scores.map_or(0.0, |scores| match classes {
                Some(classes) => log_sum_exp(classes.iter().map(|&class| scores[class])),
                None => semrole_network::log_sum_exp(scores),
            });
            let encoder = (candidate.proposal + any_role).max(FLOOR);
            let shared = Evidence { bias: 1.0, identification, encoder, outside_tree, ..Evidence::default() };
            self.options.clear();
            self.options.extend(possible.iter().map(|&(role, undefined)| {
                let class = self.roles.in_encoder[role].filter(|class| classes.is_none_or(|own| own.contains(class)));
                let encoder_role = match (scores, class) {
                    (Some(scores), Some(class)) => (candidate.proposal + scores[class]).max(FLOOR) - encoder,
                    (_, None) if syntax.encoded.is_some() => self.roles.new_roles,
                    _ => 0.0,
                };
                (role, Evidence { encoder_role, undefined, ..shared }.with_margin(self.margins[role]))
            }));
            self.odds.clear();
            self.odds.extend(self.options.iter().map(|&(_, evidence)| weights.weigh(evidence)));
            Weighed {
                options: shortlist(&mut self.odds).map(|place| self.options[place]).collect(),
                span: candidate.span,
            }
        };
        candidates.into_iter().map(weigh).collect()
    }

    /// The margin of identification, or `None` if that step rejects the candidate.
    fn identify(&mut self, predicate: &Predicate, candidate: &Candidate) -> Option<f32> {
        let Some((weights, step)) = self.roles.identify.as_ref().zip(self.recipe.identify.as_ref()) else {
            return Some(0.0);
        };
        let Some(context) = context(predicate, candidate) else { return Some(0.0) };
        let features = step.features.extract(&context, &mut self.scratch);
        weights.score(features, &self.recipe.blocks(&context), &mut self.margins);
        Some(self.margins[0]).filter(|&margin| margin > step.least_margin)
    }

    /// Fills `margins` with each role's.
    fn classify(&mut self, predicate: &Predicate, candidate: &Candidate, arguments: &[Node]) {
        let Self { roles, recipe, scratch, margins, .. } = self;
        if let Some(context) = context(predicate, candidate) {
            roles.classify.score(recipe, &context, arguments, scratch, margins);
        } else {
            margins.clear();
            margins.resize(roles.list.len(), 0.0);
        }
    }
}

fn context<'a>(predicate: &'a Predicate, candidate: &Candidate<'a>) -> Option<Context<'a>> {
    Some(Context::with_span(predicate, candidate.node?, candidate.span.clone()))
}

/// The places of the largest odds, the largest first.
fn shortlist(odds: &mut [f32]) -> impl Iterator<Item = usize> {
    (0..SHORTLIST.min(odds.len())).map(|_| {
        let place = best(odds);
        odds[place] = f32::NEG_INFINITY;
        place
    })
}
