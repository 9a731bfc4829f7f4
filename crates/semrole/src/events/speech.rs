//! Who says or believes a thing, within one sentence.

use super::clause::Clause;
use super::words::{Part, Span, Words, before};
use crate::Argument;
use crate::language::{Class, REACH};
use crate::sentence::role;

impl Clause<'_> {
    /// The agent, if the verb is one of saying or believing.
    pub fn speaker(&self, words: &Words) -> Option<&Argument> {
        let (word, sense) = (self.frame.predicate, self.frame.sense.as_str());
        let is_other_sense = matches!(sense, "add.02" | "continue.01" | "maintain.01" | "charge.01" | "observe.01");
        self.agent.filter(|_| words.is(word, Class::Speech) && !is_other_sense).map(|agent| &self.arguments[agent])
    }

    /// The argument at `place` or, for a later piece, the one that it continues.
    pub fn whole(&self, place: usize) -> &Argument {
        let own = &self.arguments[place];
        self.arguments.iter().find(|other| Some(other.role.as_str()) == role::continued(&own.role)).unwrap_or(own)
    }
}

/// The nearest speaker whose words or thoughts hold the clause at `at`.
pub fn source<'c>(words: &Words, clauses: &'c [Clause], at: usize) -> Option<&'c Argument> {
    let governors = std::iter::successors(clauses[at].governor, |&(governor, _)| clauses[governor].governor);
    governors.take(REACH).find_map(|(governor, place)| {
        let (clause, piece) = (&clauses[governor], &clauses[governor].arguments[place]);
        let speaker = clause.speaker(words)?;
        let is_content = role::is_numbered(&piece.role) && clause.whole(place) != speaker;
        // What someone is asked or told to do is no report.
        let is_request =
            words.tag(piece.span.start) == "TO" && matches!(words.lemma(clause.frame.predicate), "ask" | "tell");
        (is_content && !is_request && (words.is_clause(piece) || words.is_clause(clause.whole(place))))
            .then_some(speaker)
    })
}

/// Whom something is "according to", or 据.
pub struct Authority {
    pub source: Argument,
    /// All of the phrase that says so.
    phrase: Span,
    /// The argument that the phrase is inside, or else the sentence.
    scope: Span,
}

impl Authority {
    pub fn speaks_for(&self, word: usize) -> bool {
        self.scope.contains(&word) && !self.phrase.contains(&word)
    }
}

pub fn authority(words: &Words) -> Option<Authority> {
    let is_marker = |&at: &usize| match words.lower(at) {
        "according" => words.lower(at + 1) == "to",
        "据" | "據" | "根据" | "根據" => at == 0 || words.part(before(at)) == Part::Punctuation,
        _ => false,
    };
    let marker = (0..words.count()).find(is_marker)?;
    let start = marker + words.vocabulary.source_marker_words;
    let pause = (start..words.count()).find(|&at| words.is(at, Class::Comma)).unwrap_or(words.count());
    let end = match words.vocabulary.closes_source {
        false => words.with_attachments(&words.base_phrase(start, pause), pause),
        true => (start..pause).find(|&at| words.is(at, Class::Speech) || words.lower(at) == "消息")?,
    };
    // "According to plan" names nobody.
    let is_source = start < end && !matches!(words.lower(start), "plan" | "schedule" | "their" | "its" | "size");
    let spans = words.sentence.frames.iter().flat_map(|frame| &frame.arguments).map(|one| &one.span);
    let around = spans.filter(|span| span.start < marker && pause < span.end).min_by_key(|span| span.len());
    let scope = around.cloned().unwrap_or(0..words.count());
    is_source.then(|| Authority { source: Argument::new("", start..end), phrase: marker..pause, scope })
}
