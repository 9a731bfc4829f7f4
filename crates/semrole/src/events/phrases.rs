//! Noun phrases, by their tags: where one ends, and the name or noun that it stands for.

use super::words::{Part, Span, Words, before};
use crate::language::{Class, REACH};

impl Words<'_> {
    /// The span without the prepositions and punctuation that lead it, unless it has nothing else.
    pub fn object(&self, span: &Span) -> Span {
        let leads = |at: usize| {
            matches!(self.part(at), Part::Preposition | Part::Punctuation | Part::Conjunction)
                || self.part(at) == Part::Verb && self.lower(at) == "including"
        };
        span.clone().find(|&at| !leads(at)).unwrap_or(span.start)..span.end
    }

    /// Whether the word at `at` goes on a head-initial noun phrase that begins at `start`.
    fn goes_on(&self, start: usize, at: usize) -> bool {
        let (last, next) = (self.part(before(at)), self.part(at + 1));
        let is_after_noun = at > start && last.is_nominal();
        let is_before_noun = next.is_nominal() || matches!(next, Part::Adjective | Part::Hyphen | Part::Number);
        match self.part(at) {
            _ if at > start && last == Part::Hyphen => true,
            _ if at > start && last == Part::Pronoun => false,
            // "The 60+ Association", and a "smoking gun" memo.
            _ if at > start && matches!(self.tag(at), "SYM" | "''") => is_before_noun && self.tag(start) != "``",
            // "He told the board Monday" and "the vote last week" end before the time.
            Part::Noun | Part::Name => !(is_after_noun && self.is(at, Class::Date)),
            Part::Number | Part::Possessive | Part::Hyphen => true,
            Part::Adjective => !is_after_noun || is_before_noun && !matches!(self.lower(at), "last" | "next"),
            Part::Determiner | Part::Pronoun => !is_after_noun && (at == start || last != Part::Number),
            Part::Adverb => !is_after_noun,
            Part::Verb => !is_after_noun && is_before_noun && matches!(self.tag(at), "VBN" | "VBG" | "VBD"),
            _ if self.is(at, Class::NameLink) => last == Part::Name && next == Part::Name,
            Part::Preposition => !is_after_noun && self.is(at, Class::Degree) && is_before_noun,
            Part::Conjunction | Part::Punctuation if at > start && last == Part::Adjective => is_before_noun,
            Part::Punctuation => self.tag(at) == "``" && !is_after_noun,
            _ => false,
        }
    }

    /// The noun phrase that begins at `start`, up to its noun and not beyond `end`. It may be empty.
    pub fn base_phrase(&self, start: usize, end: usize) -> Span {
        let end = end.min(start + REACH).max(start);
        start..(start..end).find(|&at| !self.goes_on(start, at)).unwrap_or(end)
    }

    /// The noun phrase whose noun is just before `end`, if there is one.
    pub fn phrase_before(&self, end: usize) -> Option<Span> {
        let is_inside = |&at: &usize| {
            use Part::*;
            matches!(self.part(at), Noun | Name | Pronoun | Number | Determiner | Adjective | Possessive | Hyphen)
        };
        let first = (end.saturating_sub(REACH)..end).rev().take_while(is_inside).last()?;
        (first..end).find(|&start| self.base_phrase(start, end).end == end).map(|start| start..end)
    }

    /// The whole name, or the noun without its preposition, determiner and quantity.
    pub fn entity(&self, span: &Span) -> Span {
        let inner = self.object(span);
        if self.vocabulary.is_head_final { self.head_final_entity(inner) } else { self.head_initial_entity(inner) }
    }

    fn head_initial_entity(&self, mut span: Span) -> Span {
        let mut phrase = self.base_phrase(span.start, span.end);
        loop {
            let (last, link) = (before(phrase.end), self.lower(phrase.end));
            let is_amount = self.part(last) == Part::Number || self.is(last, Class::Quantity);
            let is_counted = is_amount && self.part(last) != Part::Name && matches!(link, "of" | "out" | "per")
                || self.part(last) == Part::Number && self.part(phrase.end + 1) == Part::Number && link != ","
                || self.is(last, Class::Degree) && self.part(phrase.end) == Part::Preposition;
            let is_named = self.is(last, Class::Region)
                && self.part(last) == Part::Noun
                && link == "of"
                && self.part(phrase.end + 1) == Part::Name;
            let shares_head = !phrase.is_empty() && self.part(last) != Part::Name && self.joins(phrase.end) && {
                let next = self.base_phrase(phrase.end + 1, span.end);
                !next.is_empty() && self.shares_head(&phrase, &next)
            };
            if phrase.is_empty() || !(is_counted || is_named || shares_head) || phrase.end + 1 >= span.end {
                break;
            }
            span = self.object(&(phrase.end + 1..span.end));
            phrase = self.base_phrase(span.start, span.end);
        }
        let is_head = |&at: &usize| self.part(at).is_nominal() || self.part(at) == Part::Pronoun;
        match phrase.clone().rfind(is_head) {
            None if phrase.is_empty() => span,
            // "The accused" has no noun.
            None if self.lower(phrase.start) == "the" && phrase.start + 1 < span.end => {
                phrase.start + 1..phrase.end.max(phrase.start + 2)
            }
            None => phrase,
            Some(head) if self.part(head) == Part::Name => self.name(head, &phrase, span.end),
            Some(head) if self.lower(head) == "one" && head > phrase.start && self.is(head - 1, Class::Negative) => {
                head - 1..head + 1
            }
            Some(head) => {
                let mut start = head;
                while start >= phrase.start + 2 && self.lower(start - 1) == "-" {
                    start -= 2;
                }
                start..if self.lower(head + 1) == "-" { phrase.end } else { head + 1 }
            }
        }
    }

    /// The name whose last word in `phrase` is `last`. It may go on up to `limit`.
    fn name(&self, last: usize, phrase: &Span, limit: usize) -> Span {
        let is_capital = |at: usize| self.sentence.plain_word(at).starts_with(char::is_uppercase);
        let is_inside = |&at: &usize| match self.part(at) {
            Part::Name => true,
            Part::Hyphen => at > phrase.start && self.part(at - 1) == Part::Name,
            // "United" and "Supreme" may be tagged by their kind.
            Part::Adjective | Part::Verb => is_capital(at) && at > 0 && self.is(last, Class::Body),
            _ => self.is(at, Class::NameLink) && at > phrase.start,
        };
        let first = (phrase.start..last).rev().take_while(is_inside).last().unwrap_or(last);
        let is_title = |&at: &usize| self.is(at, Class::Title) && self.part(at + 1) != Part::Hyphen;
        let is_person = !self.is(last, Class::Body) && !self.is(last, Class::Title);
        let start = (first..last).rfind(is_title).filter(|_| is_person).map_or(first, |title| title + 1);
        let mut end = last + 1 + usize::from(last + 1 < phrase.end && self.part(last + 1) == Part::Number);
        let link = self.lower(end);
        let is_linked = link == "of" && self.is(last, Class::Institution)
            || matches!(link, "on" | "for") && self.is(last, Class::Panel) && !self.is(end + 1, Class::Date)
            || link == "and" && (self.is(last, Class::Twin) || self.lower(before(first)) == "the");
        if is_linked {
            let rest = self.base_phrase(end + 1, limit);
            if !rest.is_empty() && self.part(rest.end - 1) == Part::Name {
                // "Secretary of State John Kerry" is a person.
                let office = rest.clone().find(|&at| self.part(at) == Part::Name).unwrap_or(rest.start);
                if link == "of" && self.is(last, Class::Title) && rest.end - office > 2 {
                    return office + 1..rest.end;
                }
                end = rest.end;
            }
        }
        start..end
    }

    /// The noun comes last. A name runs on through the nouns after it: 北京大学.
    fn head_final_entity(&self, span: Span) -> Span {
        let is_head = |&at: &usize| self.part(at).is_nominal() || self.part(at) == Part::Pronoun;
        let Some(head) = span.clone().rfind(is_head) else { return span };
        let run = (span.start..head).rev().take_while(|&at| self.part(at).is_nominal());
        let start = match self.part(head) {
            _ if self.tag(head) == "NT" => run.take_while(|&at| self.tag(at) == "NT").last(),
            _ if self.is(head, Class::Bound)
                && head > span.start
                && matches!(self.tag(head - 1), "NN" | "JJ" | "NR") =>
            {
                Some(head - 1)
            }
            Part::Name => run.take_while(|&at| self.part(at) == Part::Name).last(),
            _ if self.vocabulary.body_endings.split_whitespace().any(|ending| self.lower(head).ends_with(ending)) => {
                // What is counted is no name: 一家北京公司.
                let is_company =
                    self.lower(head).chars().count() == 2 && !self.lower(head).ends_with(['部', '会', '會']);
                let name = run.filter(|&at| is_company && self.tag(at) != "NT" || self.part(at) == Part::Name).last();
                name.filter(|&name| name == span.start || self.tag(name - 1) != "M")
            }
            _ => None,
        };
        start.unwrap_or(head)..head + 1
    }

    /// Whether a noun phrase says that there is none: "nobody", "to no country", "neither Ann nor Bob", 没有人.
    pub fn is_negative(&self, span: &Span) -> bool {
        let is_lead = |&at: &usize| matches!(self.part(at), Part::Preposition | Part::Punctuation);
        let first = span.clone().find(|at| !is_lead(at)).unwrap_or(span.start);
        let next = self.lower(first + 1);
        match self.lower(first) {
            // "No fewer than ten" and "nothing but bread" say that there are some.
            "no" => !matches!(next, "fewer" | "less" | "more" | "doubt" | "later" | "."),
            "nothing" | "none" | "nobody" => !matches!(next, "but" | "other" | "except" | "less" | "short"),
            "not" => matches!(next, "one" | "a"),
            _ if !self.vocabulary.has_negative_existential => self.is(first, Class::Negative),
            _ => {
                self.is(first, Class::Negative) || self.denies_existence(first) || self.denies_existence(before(first))
            }
        }
    }

    /// Whether it is the verb "there is no".
    pub fn denies_existence(&self, at: usize) -> bool {
        self.tag(at) == "VE" && matches!(self.lower(at), "没有" | "沒有" | "没" | "沒" | "无" | "無")
    }
}
