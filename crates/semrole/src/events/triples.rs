//! Subject, relation and object, in the text's own words.

use super::appositions::Apposition;
use super::clause::{Clause, is_participant, is_prevented};
use super::words::{Part, Span, Words, before};
use crate::Argument;
use crate::language::REACH;
use crate::sentence::role;

/// An apposition has no verb, and shows no tense.
pub fn of_apposition(words: &Words, Apposition { name, description }: &Apposition) -> [String; 3] {
    [words.plain(name), words.vocabulary.copula.into(), words.plain(description)]
}

/// The triple of the clause at `at`, whose arguments have these spans. It needs a subject and something more.
pub fn of_clause(words: &Words, clauses: &[Clause], at: usize, spans: &[Span]) -> Option<[String; 3]> {
    match words.vocabulary.orders_triples_by_role {
        true => by_role(words, &clauses[at], spans),
        false => by_position(words, clauses, at, spans),
    }
}

/// The subject is what stands before the verb, also in a passive.
fn by_position(words: &Words, clauses: &[Clause], at: usize, spans: &[Span]) -> Option<[String; 3]> {
    let clause = &clauses[at];
    let (all, verb) = (&clause.arguments, &clause.predicate);
    let subject = subject(words, clause)?;
    // The next verb's triple says all that this one's would.
    let is_whole = |next: &Clause| {
        self::subject(words, next).is_some() && next.arguments.iter().any(|one| one.span.start >= next.predicate.end)
    };
    if continues_relation(words, clauses, at + 1) && is_whole(&clauses[at + 1]) {
        return None;
    }
    let first = (0..=at).rev().find(|&at| !continues_relation(words, clauses, at)).unwrap_or(at);
    let mut start = clauses[first].group;
    // Without the verb above it, an infinitive would assert what is only asked, meant or barred.
    if words.tag(start) == "TO" || is_prevented(words, clauses, first) {
        return None;
    }
    if all[subject].span.end <= verb.start {
        start = start.max(all[subject].span.end);
    }
    let mut relation = Vec::from_iter(shared_auxiliaries(words, clauses, at));
    relation.push(start..verb.end);
    // What a question or "and" parts from the verb: "did Ann not go".
    let is_operator = |place: usize| matches!(all[place].role.as_str(), "ARGM-MOD" | "ARGM-NEG" | role::PARTICLE);
    let outside: Vec<_> = (0..all.len())
        .filter(|&place| place != subject && !relation.iter().any(|span| span.contains(&all[place].span.start)))
        .collect();
    let (operators, mut objects): (Vec<_>, Vec<_>) = outside.into_iter().partition(|&place| is_operator(place));
    relation.extend(operators.into_iter().map(|place| spans[place].clone()));
    relation.sort_by_key(|span| span.start);

    let is_aside = |one: &Argument| one.role == "ARGM-DIS" || one.role == "ARGM-ADV" && words.is_clause(one);
    objects.retain(|&place| !is_aside(&all[place]));
    // What is put before the subject comes last: "In May, Ann left Rome".
    objects.sort_by_key(|&place| all[place].span.start < verb.start && !is_participant(&all[place]));
    // "Neither Ann nor Bob left" must not become "Ann left".
    let span_of = |place: usize| if words.is_negative(&all[place].span) { &all[place].span } else { &spans[place] };
    let mut parts = Vec::new();
    for place in objects {
        // A member of a coordination shares the preposition before the first.
        let (whole, own) = (&all[place].span, span_of(place));
        let lead = if words.part(whole.start) == Part::Preposition { whole.start..whole.start + 1 } else { 0..0 };
        let own = own.start.max(lead.end)..own.end;
        let own = if words.is_clause(&all[place]) { own } else { without_relative_clause(words, own) };
        let joins_verb =
            parts.is_empty() && !own.is_empty() && !words.is_clause(&all[place]) && whole.start >= verb.end;
        if joins_verb { &mut relation } else { &mut parts }.push(lead);
        parts.push(own);
    }
    let subject = without_asides(words, span_of(subject));
    (!parts.is_empty()).then(|| [words.plain(&subject), joined(words, &relation), joined(words, &parts)])
}

/// The participant that stands before the verb, or the speaker in "said Ann".
fn subject(words: &Words, clause: &Clause) -> Option<usize> {
    let all = &clause.arguments;
    if clause.speaker(words).is_some() && !clause.is_passive(words) {
        return clause.agent;
    }
    all.iter().rposition(|one| is_participant(one) && one.span.end <= clause.predicate.start)
}

/// Whether the clause at `at` is an infinitive that goes on the relation of the one before: "plans to buy" and "is able
/// to buy" are not "buy".
fn continues_relation(words: &Words, clauses: &[Clause], at: usize) -> bool {
    let Some((clause, last)) = clauses.get(at).zip(clauses.get(before(at))) else { return false };
    let is_between = |at: usize| matches!(words.part(at), Part::Adjective | Part::Adverb);
    words.tag(clause.group) == "TO"
        && clause.governor.is_some_and(|(governor, _)| governor + 1 == at)
        && (last.predicate.end..clause.group).all(is_between)
}

/// "Was" for "renamed" in "was sold and renamed".
fn shared_auxiliaries(words: &Words, clauses: &[Clause], at: usize) -> Option<Span> {
    let clause = &clauses[at];
    let is_bare = (clause.group..clause.predicate.start).all(|at| words.part(at) == Part::Adverb);
    let is_joined = words.part(before(clause.group)) == Part::Conjunction
        && matches!(words.tag(clause.frame.predicate), "VBN" | "VBG" | "VB");
    let is_sister = |other: &&Clause| {
        other.governor == clause.governor && words.tag(other.frame.predicate) == words.tag(clause.frame.predicate)
    };
    let sister = (is_bare && is_joined).then(|| clauses[..at].iter().rev().take(REACH).find(is_sister))??;
    Some(sister.group..sister.predicate.start)
}

/// A subject without what follows it between commas or in brackets.
fn without_asides(words: &Words, span: &Span) -> Span {
    let end = words.with_attachments(&words.base_phrase(span.start, span.end), span.end);
    let is_aside = end > span.start
        && end < span.end
        && words.lower(end) == ","
        && !(words.part(end - 1) == Part::Name && words.part(end + 1) == Part::Name)
        && words.part(end + 1) != Part::Conjunction;
    span.start..if is_aside { end } else { span.end }
}

/// An object without a last clause such as ", which was then sold". That has a triple of its own.
fn without_relative_clause(words: &Words, span: Span) -> Span {
    let comma = (span.start + 1..span.end).rfind(|&at| words.lower(at) == ",");
    span.start..comma.filter(|&at| words.tag(at + 1).starts_with('W')).unwrap_or(span.end)
}

/// Agent, verb and patient in that order, wherever 被 and 把 put them.
fn by_role(words: &Words, clause: &Clause, spans: &[Span]) -> Option<[String; 3]> {
    let (all, verb) = (&clause.arguments, &clause.predicate);
    let subject = clause.agent.or(clause.patient)?;
    let rest = (0..all.len()).filter(|&place| place != subject && is_participant(&all[place]));
    let object = clause.patient.filter(|&patient| patient != subject).into_iter().chain(rest).next()?;
    // Modals and verbs such as 想 belong to the relation.
    let is_operator = |&at: &usize| {
        let is_free = !all.iter().any(|one| is_participant(one) && one.span.contains(&at));
        is_free && !words.denies_existence(at) && matches!(words.tag(at), "VV" | "AD")
    };
    let group = (0..clause.group).rev().take(REACH).take_while(is_operator).last().unwrap_or(clause.group);
    let is_apart = |&place: &usize| all[place].negates(words.sentence) && spans[place].end <= group;
    let mut relation: Vec<_> = (0..all.len()).filter(is_apart).map(|place| spans[place].clone()).collect();
    let start = group - usize::from(clause.agent.is_none() && words.tag(before(group)) == "SB");
    relation.push(start..verb.end + usize::from(words.tag(verb.end) == "AS"));
    let own = &spans[subject];
    let subject = own.start - usize::from(words.denies_existence(before(own.start)))..own.end;
    Some([words.plain(&subject), joined(words, &relation), words.plain(&spans[object])])
}

/// The text of several spans. Those that touch keep the spacing that they have.
fn joined(words: &Words, spans: &[Span]) -> String {
    let mut runs: Vec<Span> = Vec::new();
    for span in spans.iter().filter(|span| !span.is_empty()) {
        match runs.last_mut() {
            Some(last) if last.end == span.start => last.end = span.end,
            _ => runs.push(span.clone()),
        }
    }
    runs.iter().map(|run| words.plain(run)).collect::<Vec<_>>().join(words.separator)
}
