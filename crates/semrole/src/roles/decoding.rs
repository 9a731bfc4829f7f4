//! From weighed candidates to a consistent frame.

use std::ops::Range;

use super::Role;
use crate::scoring::calibration::log_sum_exp;
use crate::sentence::overlap;
use crate::sentence::role::{self, PARTICLE};
use crate::{Argument, Frame};

/// A span may take another role than its likeliest if that role has this share of its probability.
const LEAST_SHARE: f32 = 0.25;

/// What an argument with the wrong role is worth, against 1 for one with the right role.
const SPAN_WORTH: f32 = 0.25;

/// Real frames need a few dozen steps. Past this many, the best frame found so far is taken.
const MOST_STEPS: usize = 2000;

/// A role that a span could take.
struct Offer<'a> {
    span: &'a Range<usize>,
    role: &'a Role,
    /// Of span and role together.
    probability: f32,
    /// What taking it is expected to be worth, less the threshold.
    gain: f32,
}

/// Decides which spans are likely enough to be arguments, whatever their role, and then gives them roles together.
///
/// No two overlap, no role marked `once` repeats, `C-X` follows an `X`, and `R-X` has one.
/// A `C-V` next to the predicate joins its span, and an argument on the predicate's own word gets that whole span.
/// Each candidate is a span with the log odds of its roles against none.
pub fn decode<'a>(
    frame: &mut Frame,
    candidates: impl Iterator<Item = (&'a Range<usize>, &'a [(&'a Role, f32)])>,
    roles: &[Role],
    threshold: f32,
) {
    let mut offers = Vec::new();
    frame.doubt.0 = 1.0 - frame.sense_score.unwrap_or(1.0);
    for (span, options) in candidates {
        let odds = options.iter().map(|&(_, odds)| odds);
        let any_role = log_sum_exp(odds.clone());
        let is_argument = 1.0 / (1.0 + (-any_role).exp());
        if is_argument <= threshold {
            frame.doubt.0 += is_argument;
            continue;
        }
        let shares = odds.map(|odds| (odds - any_role).exp());
        let largest = shares.clone().fold(0.0, f32::max);
        frame.doubt.0 += 1.0 - (is_argument * largest).max(1.0 - is_argument);
        let least = largest.min(LEAST_SHARE);
        let offer = |(share, &(role, _)): (f32, &(&'a Role, _))| {
            let gain = is_argument * (share + SPAN_WORTH * (1.0 - share)) - threshold;
            let offer = Offer { span, role, probability: is_argument * share, gain };
            (share >= least && gain > 0.0).then_some(offer)
        };
        offers.extend(shares.zip(options).filter_map(offer));
    }
    offers.sort_by(|a, b| b.gain.total_cmp(&a.gain));

    let argument = |offer: &Offer| Argument {
        score: Some(offer.probability),
        ..Argument::new(offer.role.name.clone(), offer.span.clone())
    };
    let mut taken: Vec<_> = best_set(&offers).into_iter().map(|index| argument(&offers[index])).collect();
    taken.sort_by_key(|argument| argument.span.start);

    for argument in taken {
        if argument.role == PARTICLE && argument.span.start == frame.span.end {
            frame.span.end = argument.span.end;
        } else if argument.role == PARTICLE && argument.span.end == frame.span.start {
            frame.span.start = argument.span.start;
        } else {
            frame.arguments.push(argument);
        }
    }
    for own in frame.arguments.iter_mut().filter(|argument| argument.span.contains(&frame.predicate)) {
        own.span = frame.span.clone();
    }
    // A pronoun can have pieces too, so what rests on a dropped argument goes in the next round.
    while let Some(orphan) = frame.arguments.iter().position(|argument| is_orphan(argument, &frame.arguments, roles)) {
        frame.arguments.remove(orphan);
    }
}

fn clash(a: &Offer, b: &Offer) -> bool {
    overlap(a.span, b.span) || (a.role.once && a.role.name == b.role.name)
}

/// The places of the offers, no two of which clash, whose gains have the largest sum: a branch and bound search.
///
/// The offers come largest first, so the first set that it reaches is the greedy one.
fn best_set(offers: &[Offer]) -> Vec<usize> {
    let (mut best, mut best_gain) = (Vec::new(), 0.0);
    let (mut taken, mut next) = (Vec::<usize>::new(), 0);
    for _ in 0..MOST_STEPS {
        for index in next..offers.len() {
            if !taken.iter().any(|&other| clash(&offers[other], &offers[index])) {
                taken.push(index);
            }
        }
        let gain_of = |set: &[usize]| set.iter().map(|&index| offers[index].gain).sum::<f32>();
        if gain_of(&taken) > best_gain {
            best_gain = gain_of(&taken);
            best.clone_from(&taken);
        }
        // Goes back to the last offer without which the later ones could still do better.
        loop {
            let Some(dropped) = taken.pop() else { return best };
            next = dropped + 1;
            if gain_of(&taken) + offers[next..].iter().map(|offer| offer.gain).sum::<f32>() > best_gain {
                break;
            }
        }
    }
    best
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
        let options: Vec<_> = roles.iter().zip(candidates).map(|(role, candidate)| [(role, candidate.2)]).collect();
        let mut frame = Frame::new(5);
        decode(&mut frame, candidates.iter().zip(&options).map(|(one, options)| (&one.1, &options[..])), &roles, 0.5);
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
    fn a_span_whose_probability_is_split_between_roles_stays() {
        let roles = ["ARG2", "ARGM-GOL", "ARGM-LOC"].map(|name| Role { name: name.into(), once: false });
        let (mut frame, options) = (Frame::new(0), roles.iter().zip([0.4, 0.3, 0.2]).collect::<Vec<_>>());
        decode(&mut frame, [(&(1..3), &options[..])].into_iter(), &roles, 0.4);
        assert_eq!(self::roles(&frame), [("ARG2", 1..3)]);
        assert!((frame.arguments[0].score.unwrap() - 0.2947).abs() < 1e-3);
    }

    #[test]
    fn the_search_finds_the_best_of_all_sets() {
        let mut chance = fastrand::Rng::with_seed(3);
        let roles =
            [("ARG0", true), ("ARG1", true), ("ARGM", false)].map(|(name, once)| Role { name: name.into(), once });
        for count in (0..9).cycle().take(300) {
            let spans: Vec<_> = (0..count).map(|_| chance.usize(..10)).map(|at| at..at + 1 + at % 3).collect();
            let offer = |span| Offer { span, role: &roles[chance.usize(..3)], probability: 1.0, gain: chance.f32() };
            let mut offers: Vec<_> = spans.iter().map(offer).collect();
            offers.sort_by(|a, b| b.gain.total_cmp(&a.gain));
            let worth = |set: Vec<usize>| {
                let clashes = set.iter().any(|&a| set.iter().any(|&b| a < b && clash(&offers[a], &offers[b])));
                if clashes { -1.0 } else { set.iter().map(|&index| offers[index].gain).sum::<f32>() }
            };
            let sets = (0..1 << count).map(|bits: u32| (0..count).filter(|index| bits >> index & 1 == 1).collect());
            assert!((worth(best_set(&offers)) - sets.map(worth).fold(0.0, f32::max)).abs() < 1e-5);
        }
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
        assert_eq!(roles(&decoded(&[("ARG1", 1..2, -0.1), whole[1].clone(), whole[2].clone()])), []);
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
