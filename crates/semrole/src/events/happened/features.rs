//! What tells whether an event happened: the verb's own form, the verbs above and beside it, and the sentence's mood.

use super::FEATURES;
use crate::events::clause::{Clause, is_participant};
use crate::events::words::{Part, Words, before};
use crate::language::Class;
use crate::scoring::id::Id;

/// The words on each side of the verb that count wherever they stand.
const WINDOW: usize = 12;

#[derive(Default)]
struct Features(Vec<u32>);

impl Features {
    fn add<const N: usize>(&mut self, name: &str, values: [Id; N]) {
        let feature = values.into_iter().fold(Id::of(name), Id::then).feature();
        self.0.extend(feature.map(|feature| feature % FEATURES as u32));
    }
}

/// A verb's tense, mood and polarity.
#[derive(Clone, Copy)]
struct Form {
    lemma: Id,
    tag: Id,
    /// The tag with the auxiliaries, modals and "to".
    chain: Id,
    /// The first of those, or else the tag.
    finite: Id,
    negated: Id,
    modal: Id,
    subject: Id,
    has_subject: Id,
    /// The word before the clause, or its first if that is a subordinator.
    opener: Id,
}

impl Form {
    fn of(words: &Words, clause: Option<&Clause>, word: usize) -> Self {
        let (group, tag) = (clause.map_or(word, |clause| clause.group), Id::of(words.tag(word)));
        let operators = (group..word).filter(|&at| words.part(at) != Part::Adverb);
        let name = |at: usize| Id::of(if words.part(at) == Part::Verb { words.tag(at) } else { words.lemma(at) });
        let arguments = clause.map_or(&[][..], |clause| &clause.arguments);
        let subject = arguments.iter().rfind(|one| is_participant(one) && one.span.end <= word);
        let modal = arguments.iter().find(|one| one.role == "ARGM-MOD");
        let start = subject.filter(|one| one.span.end + 2 >= group).map_or(group, |one| one.span.start);
        let person = |at: usize| if words.part(at) == Part::Pronoun { words.lower(at) } else { words.tag(at) };
        Form {
            lemma: Id::of(words.lemma(word)),
            tag,
            chain: Id::sequence(operators.clone().map(|at| name(at).then(Id::of(words.lemma(at))))).then(tag),
            finite: operators.map(name).next().unwrap_or(tag),
            negated: Id::number(clause.is_some_and(|clause| clause.is_negated)),
            modal: modal.map(|one| Id::of(words.lemma(one.span.start))).into(),
            subject: subject.map(|one| Id::of(person(one.span.start))).into(),
            has_subject: Id::number(subject.map_or(0, |one| 1 + usize::from(one.span.end + 2 >= group))),
            opener: Id::of(words.lower(before(start))),
        }
    }

    /// Adds all that is known of the verb, as seen through `link`.
    fn add_to(self, features: &mut Features, link: Id) {
        features.add("link", [link]);
        features.add("lemma", [link, self.lemma]);
        features.add("chain", [link, self.chain]);
        features.add("finite", [link, self.finite, self.has_subject]);
        features.add("negated", [link, self.negated]);
        features.add("has modal", [link, Id::number(self.modal != Id::NONE), self.negated]);
        features.add("modal", [link, self.modal]);
        features.add("opener", [link, self.opener]);
    }
}

/// The features of the verb at `word`, which need not be one of the `clauses`.
pub fn of(words: &Words, clauses: &[Clause], word: usize) -> Vec<u32> {
    let place = clauses.partition_point(|clause| clause.frame.predicate < word);
    let clause = clauses.get(place).filter(|clause| clause.frame.predicate == word);
    let form_of = |clause: &Clause| Form::of(words, Some(clause), clause.frame.predicate);
    let (own, mut features) = (Form::of(words, clause, word), Features(Vec::with_capacity(96)));
    let (lower, tag) = (|at| Id::of(words.lower(at)), |at| Id::of(words.tag(at)));
    let group = clause.map_or(word, |clause| clause.group);

    own.add_to(&mut features, Id::NONE);
    features.add("word", [lower(word)]);
    features.add("tag", [own.tag]);
    features.add("sense", [clause.map(|clause| Id::of(&clause.frame.sense)).into()]);
    features.add("subject", [own.subject, own.finite]);
    features.add("lemma's form", [own.lemma, own.finite]);
    features.add("opened form", [own.opener, own.finite]);
    features.add("last word", [lower(before(word))]);
    features.add("last words", [lower(word.wrapping_sub(2)), lower(before(word))]);
    features.add("before group", [tag(before(group)), own.finite]);
    features.add("lemma before group", [Id::of(words.lemma(before(group))), own.finite]);
    features.add("next word", [lower(word + 1)]);
    features.add("next tag", [tag(word + 1), own.tag]);
    let is_question = (word..words.count().min(word + 4 * WINDOW)).any(|at| words.lower(at).starts_with('?'));
    features.add("question", [Id::number(is_question)]);
    features.add("question's form", [Id::number(is_question), own.finite]);

    for argument in clause.iter().flat_map(|clause| &clause.arguments) {
        let role = Id::of(&argument.role);
        features.add("argument", [role, lower(argument.span.start)]);
        if !is_participant(argument) {
            features.add("modifier", [role, lower(argument.span.end - 1)]);
        }
    }
    let mut link = clause.and_then(|clause| clause.governor);
    for depth in 1..=3 {
        let Some((governor, place)) = link else {
            features.add("depth", [Id::number(depth), own.finite]);
            break;
        };
        let (above, argument) = (form_of(&clauses[governor]), &clauses[governor].arguments[place]);
        let (role, first) = (Id::of(&argument.role), lower(argument.span.start));
        let kind = Id::number(usize::from(is_participant(argument)) + 2 * usize::from(words.is_clause(argument)));
        above.add_to(&mut features, Id::number(depth.min(2)));
        features.add("marker", [Id::number(depth), role, first]);
        if depth == 1 {
            let is_finite = matches!(words.tag(group), "VBD" | "VBZ" | "VBP" | "MD");
            above.add_to(&mut features, kind.then(Id::number(is_finite)));
            features.add("role", [role, own.finite]);
            features.add("forms", [above.finite, own.finite]);
            features.add("governor", [above.lemma, own.finite, above.negated]);
        }
        link = clauses[governor].governor;
    }
    // A coordinated verb shares the tense and mood of the one before.
    if let Some(last) = clauses.get(before(place)) {
        let is_joined = words.part(before(group)) == Part::Conjunction;
        if is_joined {
            form_of(last).add_to(&mut features, Id::of("joined"));
        }
        features.add("last verb", [form_of(last).finite, own.finite]);
    }
    for at in word.saturating_sub(WINDOW)..words.count().min(word + WINDOW) {
        let side = Id::number(at < word);
        match words.part(at) {
            _ if words.is(at, Class::Condition) => {
                features.add("condition", [side, lower(at), Id::magnitude(at.abs_diff(word) / 3)])
            }
            Part::Verb if at != word => features.add("near tag", [side, tag(at)]),
            Part::Modal | Part::Adverb | Part::Pronoun | Part::Relative | Part::Other => {
                features.add("near", [side, lower(at)])
            }
            _ => {}
        }
    }
    features.0.sort_unstable();
    features.0.dedup();
    features.0
}
