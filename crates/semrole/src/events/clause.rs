//! A verb with its participants, before coordinations are taken apart.

use compact_str::{CompactString, format_compact};

use super::words::{Part, Span, Words, before};
use crate::language::{Class, REACH};
use crate::sentence::{overlap, role, sense_parts};
use crate::{Argument, Frame, Inventory};

/// The most words between a light verb and its noun that still make one predicate.
const LIGHT_GAP: usize = 4;

pub struct Clause<'s> {
    pub frame: &'s Frame,
    /// The frame that has the meaning: the noun's for a light verb, and otherwise `frame`.
    pub meaning: &'s Frame,
    /// The position of a light verb's noun.
    pub noun: Option<usize>,
    /// The verb with its particle, or with its noun.
    pub predicate: Span,
    /// Where the auxiliaries, adverbs and "to" before the verb begin.
    pub group: usize,
    /// From left to right, but for a subject taken from the verb above. Relative pronouns have given way to what they stand for.
    pub arguments: Vec<Argument>,
    /// Places among `arguments`.
    pub agent: Option<usize>,
    pub patient: Option<usize>,
    pub is_negated: bool,
    /// The nearest clause that has this one inside an argument, and that argument's place.
    pub governor: Option<(usize, usize)>,
}

/// The clauses of a sentence, from left to right.
pub fn find<'s>(words: &Words<'s>) -> Vec<Clause<'s>> {
    let frames = &words.sentence.frames;
    let inventory = frames.iter().map(|frame| frame.inventory).min().flatten();
    let own = frames.iter().filter(|frame| frame.inventory == inventory && is_event(words, frame));
    let mut clauses: Vec<_> = own.map(|frame| Clause::new(words, frame)).collect();
    for at in 0..clauses.len() {
        let near = at.saturating_sub(REACH)..clauses.len().min(at + REACH);
        let arguments = near.flat_map(|other| (0..clauses[other].arguments.len()).map(move |place| (other, place)));
        let span = |&(other, place): &(usize, usize)| &clauses[other].arguments[place].span;
        let around = arguments.filter(|one| one.0 != at && span(one).contains(&clauses[at].frame.predicate));
        clauses[at].governor = around.min_by_key(|one| span(one).len());
    }
    (0..clauses.len()).for_each(|at| _ = add_controller(words, &mut clauses, at));
    clauses
}

/// Gives a verb without a subject that of the verb above: "Ann" for "leaving" in "Ann paid before leaving", and "Bob"
/// in "Ann barred Bob from leaving". The models find only some of these.
fn add_controller(words: &Words, clauses: &mut [Clause], at: usize) -> Option<()> {
    let (clause, (governor, place)) = (&clauses[at], clauses[at].governor?);
    let (above, holder) = (&clauses[governor], &clauses[governor].arguments[place]);
    let is_bare = words.tag(clause.group) == "TO" || words.tag(clause.group) == "VBG";
    let has_subject = clause.arguments.iter().any(|one| is_participant(one) && one.span.start < clause.group);
    let is_whole = (holder.span.start..clause.group).all(|at| words.part(at) == Part::Preposition);
    // Nobody in particular says in "it is hard to say", or houses in "it was built to house them".
    let is_impersonal = words.lemma(above.frame.predicate) == "be" || above.agent.is_none() && !is_participant(holder);
    if !is_bare || !is_whole || has_subject || is_impersonal || clause.agent.is_some() || clause.is_passive(words) {
        return None;
    }
    let is_before = |one: &&Argument| is_participant(one) && one.span.end <= holder.span.start && !words.is_clause(one);
    // Only an infinitive takes its subject from behind a preposition: "called on Bob to leave".
    let is_near = |one: &&Argument| words.tag(clause.group) == "TO" || words.part(one.span.start) != Part::Preposition;
    let nearest = above.arguments.iter().filter(is_near).rfind(is_before).filter(|_| is_participant(holder));
    let mut controller = nearest.or(above.agent.map(|agent| &above.arguments[agent]).filter(is_before))?.clone();
    let is_numbered = role::is_numbered(&controller.role) && words.lemma(clause.frame.predicate) != "be";
    (controller.role, controller.description) = (is_numbered.then_some("ARG0")?.into(), None);
    (controller.verbnet, controller.function) = Default::default();
    controller.span = words.object(&controller.span);
    let clause = &mut clauses[at];
    // It comes last, so that the places of the others hold.
    clause.agent = Some(clause.arguments.len());
    clause.is_negated |= words.is_negative(&controller.span);
    clause.arguments.push(controller);
    Some(())
}

/// Verbs are events, but for auxiliaries. In a user's own scheme, every predicate is.
fn is_event(words: &Words, frame: &Frame) -> bool {
    let word = frame.predicate;
    let is_verb = words.part(word) == Part::Verb || words.tag(word).is_empty();
    let has_participant = frame.arguments.iter().any(|one| !one.role.starts_with("ARGM") || one.role == "ARGM-PRR");
    let is_auxiliary = matches!(frame.sense.as_str(), "be.03" | "have.01" | "do.01" | "get.24" | "become.03")
        || words.is(word, Class::Auxiliary) && !has_participant && !frame.sense.ends_with(".LV");
    // 没有 in 没有人买 only negates the other verb.
    let is_negator = words.denies_existence(word) && frame.arguments.iter().any(|one| words.is_clause(one));
    frame.inventory == Some(Inventory::Custom) || is_verb && !is_auxiliary && !is_negator && !words.is_modal_verb(frame)
}

impl<'s> Clause<'s> {
    fn new(words: &Words<'s>, frame: &'s Frame) -> Self {
        let frames = &words.sentence.frames;
        let meaning = frame.true_predicates(frames).next().map_or(frame, |noun| &frames[noun]);
        let link = frame.arguments.iter().find(|one| one.role == "ARGM-PRR").map(|one| one.span.end - 1);
        let noun = Some(meaning.predicate).filter(|&noun| noun != frame.predicate).or(link);
        let near = noun.filter(|noun| (frame.span.end..=frame.span.end + LIGHT_GAP).contains(noun));
        let predicate = frame.span.start..near.map_or(frame.span.end, |noun| noun + 1);

        let mut arguments: Vec<Argument> = Vec::new();
        for (owner, one) in
            [meaning, frame].into_iter().flat_map(|owner| owner.arguments.iter().map(move |a| (owner, a)))
        {
            let is_known = arguments.iter().any(|other| overlap(&other.span, &one.span));
            if !is_known && !one.is_light_link() && !overlap(&one.span, &predicate) && owner.antecedent(one).is_none() {
                arguments.push(resolved(words, one));
            }
        }
        arguments.sort_by_key(|one| one.span.start);

        let is_in_group = |&at: &usize| match words.part(at) {
            Part::Verb => words.is(at, Class::Auxiliary),
            Part::Adverb => !arguments.iter().any(|one| one.span.contains(&at) && one.span.len() > 2),
            part => part == Part::Modal || words.tag(at) == "TO",
        };
        let group = (0..frame.span.start).rev().take(REACH).take_while(is_in_group).last().unwrap_or(frame.span.start);
        let lacks_noun =
            noun.is_some_and(|noun| words.phrase_before(noun + 1).is_some_and(|phrase| words.is_negative(&phrase)));
        let is_negative = |one: &Argument| is_participant(one) && words.is_negative(&one.span) && !words.is_clause(one);
        let is_negated = lacks_noun
            || arguments.iter().any(is_negative)
            || frame.is_negated(words.sentence)
            || words.has_negative_modal(frame.predicate)
            || words.denies_existence(frame.predicate);
        let mut clause = Clause {
            frame,
            meaning,
            noun,
            predicate,
            group,
            arguments,
            agent: None,
            patient: None,
            is_negated,
            governor: None,
        };
        let is_custom = frame.inventory == Some(Inventory::Custom);
        if words.vocabulary.has_unlinked_light_verbs && !is_custom {
            clause.merge_light_verb(words);
        }
        if words.vocabulary.has_prenominal_relatives && !is_custom {
            clause.add_head_noun(words);
        }
        let is_numbered = clause.arguments.iter().any(|one| role::is_numbered(&one.role));
        (clause.agent, clause.patient) = if is_numbered { clause.by_number(words) } else { clause.by_position(words) };
        clause
    }

    /// PropBank numbers the agent 0 and the patient 1 as a rule. Function tags tell the exceptions, where the lexicon
    /// has them: the one who arrives is `ARG1`, and the one who suffers is `ARG0`.
    fn by_number(&self, words: &Words) -> (Option<usize>, Option<usize>) {
        let all = &self.arguments;
        let numbered =
            || (0..all.len()).filter(|&at| all[at].role.starts_with("ARG") && role::is_numbered(&all[at].role));
        let named = |role: &str| numbered().find(|&at| all[at].role == role);
        let tagged = |function: &'static str| numbered().filter(move |&at| all[at].function == function);
        let perceives = |at: usize| all[at].role == "ARG0" && all[at].verbnet.eq_ignore_ascii_case("experiencer");
        if numbered().count() == 1 && tagged("PPT").any(|at| !perceives(at)) {
            return (None, numbered().next());
        }
        let agent = named("ARG0").or_else(|| tagged("PAG").find(|&at| !words.is_clause(&all[at])));
        let first = named("ARG1").filter(|&at| Some(at) != agent);
        let direct = first.filter(|&at| words.part(all[at].span.start) != Part::Preposition);
        (agent, direct.or_else(|| tagged("PPT").find(|&at| Some(at) != agent)).or(first))
    }

    /// Other schemes name their roles freely, so the grammar decides unless a role is called agent or patient.
    fn by_position(&self, words: &Words) -> (Option<usize>, Option<usize>) {
        let all = &self.arguments;
        let named =
            |names: &[&str]| all.iter().position(|one| names.iter().any(|it| it.eq_ignore_ascii_case(&one.role)));
        let is_bare = |one: &Argument| is_participant(one) && words.part(one.span.start) != Part::Preposition;
        let subject = all.iter().rposition(|one| one.span.end <= self.predicate.start && is_bare(one));
        let (agent, patient) = match self.is_passive(words) {
            true => (all.iter().position(|one| is_participant(one) && words.lower(one.span.start) == "by"), subject),
            false => (subject, all.iter().position(|one| one.span.start >= self.predicate.end && is_bare(one))),
        };
        let (own_agent, own_patient) = (named(&["agent", "施事"]), named(&["patient", "theme", "受事"]));
        let agent = own_agent.or(agent.filter(|_| agent != own_patient));
        (agent, own_patient.or(patient.filter(|_| patient != agent)))
    }

    pub fn is_passive(&self, words: &Words) -> bool {
        let auxiliary = (self.group..self.frame.span.start).rfind(|&at| words.part(at) == Part::Verb);
        words.tag(self.frame.predicate) == "VBN" && auxiliary.is_none_or(|at| words.lemma(at) != "have")
    }

    /// The dictionary form, with any particle.
    pub fn verb(&self, words: &Words) -> CompactString {
        let (Frame { predicate, span, .. }, (stem, number)) = (self.frame, sense_parts(&self.meaning.sense));
        if self.meaning.predicate != *predicate && number.is_some() {
            return stem.replace('_', " ").into();
        }
        if let Some(noun) = self.noun {
            return words.lemma(noun).into();
        }
        let apart = self.arguments.iter().filter(|one| one.role == role::PARTICLE).map(|one| one.span.start);
        let particles = (predicate + 1..span.end).chain(apart).filter(|_| words.vocabulary.has_particles);
        particles.fold(words.lemma(*predicate).into(), |verb, at| format_compact!("{verb} {}", words.lower(at)))
    }
}

/// Whether the verb above says that the clause at `at` does not come about: "failed to buy", "barred from leaving".
pub fn is_prevented(words: &Words, clauses: &[Clause], at: usize) -> bool {
    clauses[at].governor.is_some_and(|(governor, place)| {
        let (above, holder) = (&clauses[governor], &clauses[governor].arguments[place]);
        let is_whole = (holder.span.start..clauses[at].group).all(|at| words.part(at) == Part::Preposition);
        let is_bare = matches!(words.tag(clauses[at].group), "TO" | "VBG") && holder.span.start > above.frame.predicate;
        words.is(above.frame.predicate, if above.is_negated { Class::Enabling } else { Class::Preventing })
            && role::is_numbered(&holder.role)
            && is_whole
            && is_bare
    })
}

/// Whether it is someone or something that the verb's meaning calls for, and no modifier or later piece.
pub fn is_participant(argument: &Argument) -> bool {
    let role = argument.role.as_str();
    !role.starts_with("ARGM") && role::continued(role).is_none() && !matches!(role, "Time" | "Place" | "rel-Sup")
}

/// The argument, or for a relative pronoun whose antecedent the frame lacks, the noun phrase before that.
fn resolved(words: &Words, argument: &Argument) -> Argument {
    let (start, referred) = (argument.span.start, role::referred_to(&argument.role));
    let is_pronoun = argument.span.len() == 1
        && words.part(start) == Part::Relative
        && matches!(words.lower(start), "who" | "whom" | "which" | "that");
    let end = start - usize::from(words.lower(before(start)) == ",");
    let antecedent = (is_pronoun || referred.is_some()).then(|| words.phrase_before(end)).flatten();
    let mut resolved = argument.clone();
    resolved.role = referred.unwrap_or(&argument.role).into();
    resolved.span = antecedent.unwrap_or_else(|| words.trimmed(&argument.span));
    resolved.head.take_if(|head| !resolved.span.contains(head));
    resolved
}

impl Words<'_> {
    /// Whether an argument tells of an event of its own, as what is said or wanted does.
    pub fn is_clause(&self, argument: &Argument) -> bool {
        let (span, frames) = (&argument.span, &self.sentence.frames);
        let inside = &frames[frames.partition_point(|frame| frame.predicate < span.start)..];
        let mut verbs = inside.iter().take_while(|frame| frame.predicate < span.end).take(REACH);
        let head = argument.head.unwrap_or_else(|| self.entity(span).start);
        // After "be", the head is the noun or adjective.
        let is_main = |frame: &Frame| {
            let holds_head = |one: &Argument| one.span.start > frame.predicate && one.span.contains(&head);
            let is_finite = argument.head.is_none() && frame.arguments.iter().all(|one| !one.role.starts_with("R-"));
            self.part(frame.predicate) == Part::Verb
                && (frame.predicate == head
                    || self.is(span.start, Class::Subordinator)
                    || frame.arguments.iter().any(holds_head)
                    || is_finite && matches!(self.tag(frame.predicate), "VB" | "VBD" | "VBZ" | "VBP"))
        };
        span.len() > 1 && verbs.any(is_main)
    }
}
