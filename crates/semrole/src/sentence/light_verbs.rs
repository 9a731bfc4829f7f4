//! Light verbs. In "The council did not make a decision", PropBank gives the subject and "not" to "decision".

use super::{Argument, Frame, overlap};

/// The most frames between a light verb's and its noun's.
const REACH: usize = 16;

impl Argument {
    /// Whether it names a noun's light verb, or a light verb's noun.
    pub(crate) fn is_light_link(&self) -> bool {
        matches!(self.role.as_str(), "ARGM-LVB" | "ARGM-PRR")
    }
}

impl Frame {
    /// The places among a sentence's `frames` of the nouns that this is the light verb of. Either may name the other.
    pub(crate) fn true_predicates(&self, frames: &[Frame]) -> impl Iterator<Item = usize> {
        let names = |frame: &Frame, role: &str, other: &Frame| {
            frame.arguments.iter().any(|link| link.span.contains(&other.predicate) && link.role == role)
        };
        let own = frames.partition_point(|other| other.predicate < self.predicate);
        let near = own.saturating_sub(REACH)..frames.len().min(own + REACH);
        let near = near.filter(move |&noun| frames[noun].inventory == self.inventory);
        near.filter(move |&noun| names(self, "ARGM-PRR", &frames[noun]) || names(&frames[noun], "ARGM-LVB", self))
    }
}

/// Gives each light verb the arguments of its noun, for results that have only verbs.
pub fn carry_to_light_verbs(frames: &mut [Frame]) {
    for verb in 0..frames.len() {
        let nouns = frames[verb].true_predicates(frames);
        let offered: Vec<_> =
            nouns.flat_map(|noun| &frames[noun].arguments).filter(|it| !it.is_light_link()).cloned().collect();
        let Frame { span, arguments, .. } = &mut frames[verb];
        for argument in offered {
            let clashes = |own: &Argument| {
                overlap(&own.span, &argument.span) || own.role == argument.role && !own.role.starts_with("ARGM")
            };
            if !overlap(span, &argument.span) && !arguments.iter().any(clashes) {
                arguments.insert(arguments.partition_point(|own| own.span.start < argument.span.start), argument);
            }
        }
    }
}
