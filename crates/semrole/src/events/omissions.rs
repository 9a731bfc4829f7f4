//! What frames in the style of the Chinese PropBank leave out of an event: modals, light verbs' nouns and head nouns.

use super::clause::{Clause, is_participant};
use super::words::{Part, Words, before};
use crate::language::{Class, REACH};
use crate::{Argument, Frame};

impl Words<'_> {
    /// Whether it is a modal with another verb after it, unlike 要 in 要钱.
    pub fn is_modal_verb(&self, frame: &Frame) -> bool {
        let is_object = |one: &Argument| {
            one.span.start > frame.predicate && !self.is_clause(one) && self.part(one.span.end - 1).is_nominal()
        };
        self.is(frame.predicate, Class::Modal) && !frame.arguments.iter().any(is_object)
    }

    /// Whether a negative modal leads up to the verb at `word`: 不可能再买.
    pub fn has_negative_modal(&self, word: usize) -> bool {
        let is_lead = |&at: &usize| self.is(at, Class::Modal) || self.part(at) == Part::Adverb;
        let mut modals = (0..word).rev().take(REACH).take_while(is_lead).filter(|&at| self.is(at, Class::Modal));
        modals.any(|at| self.is(at, Class::Denial) || self.is(before(at), Class::Denial))
    }
}

impl<'s> Clause<'s> {
    /// In 对问题进行了调查, the event is 调查 and its patient is 问题.
    pub fn merge_light_verb(&mut self, words: &Words<'s>) -> Option<()> {
        let verb = Some(self.frame.predicate).filter(|&verb| words.is(verb, Class::Light))?;
        let object = self.arguments.iter().position(|one| is_participant(one) && one.span.start > verb)?;
        let noun = Some(self.arguments[object].span.end - 1).filter(|&at| matches!(words.tag(at), "NN" | "VV"))?;
        let mut patient = self.arguments.remove(object);
        (self.noun, self.predicate.end) = (Some(noun), noun + 1);
        let frames = &words.sentence.frames;
        let own = frames.get(frames.partition_point(|frame| frame.predicate < noun));
        self.meaning = own.filter(|frame| frame.predicate == noun).unwrap_or(self.meaning);
        let is_inside = |&at: &usize| words.part(at) != Part::Punctuation && words.part(at) != Part::Verb;
        let mut earlier = (0..self.group).rev().take(REACH).take_while(is_inside);
        let marker = earlier
            .find(|&at| words.tag(at) == "P" && matches!(words.lower(at), "对" | "對" | "对于" | "對於" | "就"))?;
        self.arguments.retain(|one| !one.span.contains(&marker));
        let end = self.arguments.iter().map(|one| one.span.start).find(|&start| start > marker);
        (patient.span, patient.head) = (marker..end.unwrap_or(self.group).min(self.group), None);
        (patient.role, patient.description) = ("ARG1".into(), None);
        self.arguments.insert(self.arguments.partition_point(|one| one.span.start < marker), patient);
        Some(())
    }

    /// In 买了房子的人, the noun after 的 is the one participant that the verb lacks.
    pub fn add_head_noun(&mut self, words: &Words) -> Option<()> {
        let verb_end = self.predicate.end + usize::from(words.tag(self.predicate.end) == "AS");
        let end = self.arguments.last().map_or(0, |last| last.span.end).max(verb_end);
        let has = |role: &str| self.arguments.iter().any(|one| one.role == role);
        let role = match (has("ARG0"), has("ARG1")) {
            _ if words.tag(end) != "DEC" || words.tag(self.frame.predicate) != "VV" => return None,
            (false, true) => "ARG0",
            (true, false) => "ARG1",
            _ => return None,
        };
        let is_inside = |&at: &usize| {
            matches!(words.part(at), Part::Noun | Part::Name | Part::Determiner | Part::Number | Part::Adjective)
        };
        let last = (end + 1..words.count()).take(REACH).take_while(is_inside).last()?;
        // 买房子的时候 tells when, and not who.
        if words.part(last).is_nominal() && !words.is(last, Class::Circumstance) {
            self.arguments.push(Argument::new(role, end + 1..last + 1));
        }
        Some(())
    }
}
