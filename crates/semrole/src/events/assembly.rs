//! From a sentence's clauses to its events.

use std::sync::Arc;

use super::appositions::{self, Apposition};
use super::clause::{self, Clause, is_participant};
use super::happened::Weights;
use super::words::{Part, Span, Words, covers};
use super::{Event, Participant, Predicate, speech, triples};
use crate::language::{Class, REACH};
use crate::sentence::role;
use crate::{Argument, Inventory, Sentence};

/// The most events of one verb. Beyond that, a further coordination stays whole.
const MOST_EVENTS: usize = 100;

/// What has been worked out of one sentence.
pub struct Analysis<'r> {
    words: &'r Words<'r>,
    clauses: Vec<Clause<'r>>,
    appositions: Vec<Apposition>,
}

/// Someone who says or believes something.
pub struct Speaker<'r> {
    pub argument: &'r Argument,
    /// The verb's position.
    pub word: usize,
    /// Whether the verb is inside no other's argument.
    pub is_main: bool,
    content: Option<&'r Argument>,
}

impl Speaker<'_> {
    /// Whether the word at this position can be among the speaker's.
    pub fn may_say(&self, word: usize) -> bool {
        self.content.is_none_or(|content| content.span.start <= word + 1 && word <= content.span.end)
    }
}

impl<'r> Analysis<'r> {
    pub fn of(words: &'r Words<'r>) -> Self {
        Analysis { words, clauses: clause::find(words), appositions: appositions::find(words) }
    }

    pub fn speakers(&self) -> impl Iterator<Item = Speaker<'_>> {
        self.clauses.iter().filter_map(|clause| {
            let (word, content) = (clause.frame.predicate, clause.patient.map(|at| &clause.arguments[at]));
            Some(Speaker { argument: clause.speaker(self.words)?, word, is_main: clause.governor.is_none(), content })
        })
    }

    pub fn source(&self, argument: &Argument) -> Participant {
        self.participant(argument, &argument.span)
    }

    pub fn events(&self, sentence: &Arc<Sentence>) -> Vec<Event> {
        let (words, authority, mut events) = (self.words, speech::authority(self.words), Vec::new());
        for (at, clause) in self.clauses.iter().enumerate() {
            let word = clause.frame.predicate;
            if words.lower(word) == "according" {
                continue;
            }
            let authority = authority.as_ref().filter(|one| one.speaks_for(word)).map(|one| &one.source);
            let source = speech::source(words, &self.clauses, at).or(authority).map(|source| self.source(source));
            let happened = words
                .vocabulary
                .has_factuality_model
                .then(|| rounded(Weights::built_in().probability(words, &self.clauses, at)));
            let framed = sentence.frames[sentence.frames.partition_point(|frame| frame.predicate < word)..].iter();
            let mut framed = framed.take(REACH).filter(|frame| frame.inventory == Some(Inventory::FrameNet));
            let frame = framed.find(|frame| frame.span.contains(&clause.meaning.predicate));
            for spans in self.combinations(clause) {
                let participant = |place: usize| self.participant(&clause.arguments[place], &spans[place]);
                let is_other = |&place: &usize| {
                    let one = &clause.arguments[place];
                    let is_setting = matches!(
                        one.role.as_str(),
                        "ARGM-TMP" | "ARGM-LOC" | "ARGM-GOL" | "ARGM-COM" | "Time" | "Place"
                    );
                    let is_vague = one.span.len() == 1 && words.is(one.span.start, Class::Vague);
                    (is_participant(one) || is_setting && !is_vague)
                        && ![clause.agent, clause.patient].contains(&Some(place))
                };
                let (agent, patient) = (clause.agent.map(participant), clause.patient.map(participant));
                let others: Vec<_> = (0..spans.len()).filter(is_other).map(participant).collect();
                let main = agent.iter().chain(&patient).filter_map(|one| one.argument.score).reduce(|a, b| a * b);
                let score = main.or_else(|| others.iter().filter_map(|one| one.argument.score).reduce(f32::max));
                events.push(Event {
                    sentence: sentence.clone(),
                    predicate: Predicate {
                        text: sentence.text_of(&clause.predicate).into(),
                        place: words.place(&clause.predicate),
                        word,
                    },
                    verb: clause.verb(words),
                    sense: clause.meaning.sense.clone(),
                    frame: frame.map(|frame| frame.sense.clone()),
                    agent,
                    patient,
                    others,
                    negated: clause.is_negated,
                    happened,
                    source: source.clone(),
                    triples: triples::of_clause(words, &self.clauses, at, &spans).into_iter().collect(),
                    score: score.map(rounded),
                });
            }
        }
        self.appositions.iter().for_each(|apposition| self.add_apposition(apposition, &mut events));
        events
    }

    /// A span for each argument, in every way of choosing one member of each coordinated participant.
    fn combinations(&self, clause: &Clause) -> Vec<Vec<Span>> {
        let mut combinations = vec![clause.arguments.iter().map(|one| one.span.clone()).collect::<Vec<_>>()];
        for (place, argument) in clause.arguments.iter().enumerate().filter(|(_, one)| is_participant(one)) {
            let members = self.words.members(&argument.span);
            if members[0] != argument.span
                && combinations.len() * members.len() <= MOST_EVENTS
                && !self.words.is_clause(argument)
            {
                let with = |spans: &[Span], member: &Span| {
                    [&spans[..place], std::slice::from_ref(member), &spans[place + 1..]].concat()
                };
                combinations =
                    combinations.iter().flat_map(|spans| members.iter().map(|one| with(spans, one))).collect();
            }
        }
        combinations
    }

    fn participant(&self, argument: &Argument, span: &Span) -> Participant {
        let words = self.words;
        let is_clause = words.is_clause(argument);
        let mut entity = match role::base(&argument.role) {
            _ if is_clause => span.clone(),
            // The noun of "three years ago" or "until May" says too little.
            "ARGM-TMP" | "Time" if matches!(words.lower(span.start), "in" | "on" | "at" | "在" | "于" | "於") => {
                words.object(span)
            }
            "ARGM-TMP" | "Time" => span.clone(),
            _ => words.entity(span),
        };
        // In "the coach, Ann Lee," the name is the better answer.
        if !is_clause && words.part(entity.end - 1) != Part::Pronoun {
            let describes =
                |one: &&Apposition| covers(&one.description, &entity) && words.entity(&one.description) == entity;
            entity = self.appositions.iter().find(describes).map_or(entity.clone(), |one| words.entity(&one.name));
        }
        let (text, place) = (words.sentence.text_of(span).into(), words.place(span));
        let is_pronoun =
            entity.len() == 1 && matches!(words.part(entity.start), Part::Pronoun | Part::Determiner | Part::Relative);
        Participant { text, entity: words.plain(&entity), is_clause, is_pronoun, place, argument: argument.clone() }
    }

    /// Gives its triple to the event whose participant holds it most closely.
    fn add_apposition(&self, apposition: &Apposition, events: &mut [Event]) {
        let name = self.words.place(&apposition.name).start.bytes;
        let holds = |one: &&Participant| (one.place.start.bytes..one.place.end.bytes).contains(&name);
        let size = |event: &Event| event.participants().filter(holds).map(|one| one.text.len()).min();
        if let Some(event) = events.iter_mut().min_by_key(|event| size(event).unwrap_or(usize::MAX)) {
            event.triples.push(triples::of_apposition(self.words, apposition));
        }
    }
}

/// Further digits would be noise, and would differ between fresh scores and those read from JSON.
fn rounded(probability: f32) -> f32 {
    (probability * 100.0).round() / 100.0
}
