//! From weighed candidates to a consistent frame.

use std::ops::Range;

use super::{Role, Weighed};
use crate::scoring::calibration::{Evidence, log_sum_exp};
use crate::sentence::overlap;
use crate::sentence::role::{self, PARTICLE};
use crate::{Argument, Frame};

/// The least probability of an argument.
#[derive(Clone, Copy)]
pub struct Limits {
    /// The recipe's.
    pub threshold: f32,
    /// The user's, which only leaves arguments out: the predicate keeps its particle.
    pub min_score: f32,
}

/// Fills the frame with the likeliest arguments first, passing over any that clash with one already taken.
///
/// No two overlap, no role marked `once` repeats, `C-X` follows an `X`, and `R-X` has one.
/// A `C-V` next to the predicate joins its span.
pub fn decode(frame: &mut Frame, candidates: &[Weighed], roles: &[Role], weights: &Evidence, limits: Limits) {
    let mut offers: Vec<(f32, &Range<usize>, &Role)> = Vec::new();
    for Weighed { span, options } in candidates {
        let odds = options.iter().map(|&(_, evidence)| weights.weigh(evidence));
        let total = log_sum_exp(odds.clone().chain([0.0]));
        let scored = odds.zip(options).map(|(odds, (role, _))| ((odds - total).exp(), span, &roles[*role]));
        offers.extend(scored.filter(|offer| offer.0 >= limits.threshold));
    }
    offers.sort_by(|a, b| b.0.total_cmp(&a.0));

    let mut taken: Vec<Argument> = Vec::new();
    for (probability, span, role) in offers {
        if !taken.iter().any(|other| overlap(&other.span, span) || (role.once && other.role == role.name)) {
            taken.push(Argument { score: Some(probability), ..Argument::new(role.name.clone(), span.clone()) });
        }
    }
    taken.sort_by_key(|argument| argument.span.start);

    for argument in taken {
        if argument.role == PARTICLE && argument.span.start == frame.span.end {
            frame.span.end = argument.span.end;
        } else if argument.role == PARTICLE && argument.span.end == frame.span.start {
            frame.span.start = argument.span.start;
        } else if argument.score >= Some(limits.min_score) {
            frame.arguments.push(argument);
        }
    }
    // A pronoun can have pieces too, so what rests on a dropped argument goes in the next round.
    while let Some(orphan) = frame.arguments.iter().position(|argument| is_orphan(argument, &frame.arguments, roles)) {
        frame.arguments.remove(orphan);
    }
}

fn is_orphan(argument: &Argument, all: &[Argument], roles: &[Role]) -> bool {
    let (base, is_piece) = (role::base(&argument.role), role::continued(&argument.role).is_some());
    let is_base = |other: &Argument| other.role == base && (!is_piece || other.span.start < argument.span.start);
    // `C-V`, and a user's `C-level`, continue no role.
    base != argument.role && !all.iter().any(is_base) && roles.iter().any(|role| role.name == base)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Decodes candidates that each have one role with these log odds, around a predicate at 5.
    fn decoded(candidates: &[(&str, Range<usize>, f32)]) -> Frame {
        let roles: Vec<_> = candidates.iter().map(|c| Role { name: c.0.into(), once: c.0 == "ARG0" }).collect();
        let weighed = candidates.iter().enumerate().map(|(role, (_, span, margin))| Weighed {
            span: span.clone(),
            options: vec![(role, Evidence { margin: *margin, ..Evidence::default() })],
        });
        let mut frame = Frame::new(5);
        let (weights, limits) =
            (Evidence { margin: 1.0, ..Evidence::default() }, Limits { threshold: 0.5, min_score: 0.6 });
        decode(&mut frame, &weighed.collect::<Vec<_>>(), &roles, &weights, limits);
        frame
    }

    fn roles(frame: &Frame) -> Vec<(&str, Range<usize>)> {
        frame.arguments.iter().map(|argument| (argument.role.as_str(), argument.span.clone())).collect()
    }

    #[test]
    fn the_likelier_of_two_that_clash_stays() {
        let frame = decoded(&[("ARG0", 0..2, 1.0), ("ARG0", 3..4, 2.0), ("ARG1", 6..9, 3.0), ("ARG2", 8..9, 2.0)]);
        assert_eq!(roles(&frame), [("ARG0", 3..4), ("ARG1", 6..9)]);
        assert!((frame.arguments[0].score.unwrap() - 0.880_797).abs() < 1e-5);
    }

    #[test]
    fn modifiers_repeat_and_unlikely_spans_go() {
        let frame = decoded(&[("ARGM-TMP", 0..1, 1.0), ("ARGM-TMP", 7..8, 1.0), ("ARG1", 8..9, -0.1)]);
        assert_eq!(roles(&frame), [("ARGM-TMP", 0..1), ("ARGM-TMP", 7..8)]);
    }

    #[test]
    fn pieces_and_pronouns_need_their_base() {
        let whole = [("ARG1", 1..2, 1.0), ("R-ARG1", 2..3, 1.0), ("C-ARG1", 7..8, 1.0)];
        assert_eq!(roles(&decoded(&whole)).len(), 3);
        assert_eq!(roles(&decoded(&[("ARG1", 1..2, 0.1), whole[1].clone(), whole[2].clone()])), []);
        assert_eq!(roles(&decoded(&[("C-level", 1..2, 1.0)])), [("C-level", 1..2)]);
        assert_eq!(roles(&decoded(&[("C-ARG1", 0..1, 2.0), ("ARG1", 1..2, 1.0)])), [("ARG1", 1..2)]);
    }

    #[test]
    fn only_an_adjacent_particle_joins_the_predicate() {
        let (adjacent, apart) = (decoded(&[("C-V", 6..7, 0.1)]), decoded(&[("C-V", 7..8, 1.0)]));
        assert_eq!((adjacent.span.clone(), roles(&adjacent)), (5..7, vec![]));
        assert_eq!((apart.span.clone(), roles(&apart)), (5..6, vec![("C-V", 7..8)]));
    }
}
