//! The members of "Ann, Bob and the others". Where "and" may join something smaller, the phrase stays whole.

use super::words::{Part, Span, Words, before};
use crate::language::Class;

impl Words<'_> {
    /// The members of a noun phrase. One that is no coordination is its own only member.
    pub fn members(&self, span: &Span) -> Vec<Span> {
        let inner = self.object(span);
        let is_title = self.tag(before(inner.start)) == "``" && self.tag(span.end - 1) == "''";
        let is_joint =
            is_title || self.lower(before(inner.start)) == "between" || !span.clone().any(|at| self.joins(at));
        let members = match self.vocabulary.is_head_final {
            _ if is_joint => None,
            true => self.head_final_members(inner),
            false => self.head_initial_members(inner),
        };
        members.unwrap_or_else(|| vec![span.clone()])
    }

    pub fn joins(&self, at: usize) -> bool {
        let is_conjunction = self.part(at) == Part::Conjunction || self.lower(at) == "、";
        is_conjunction && self.is(at, Class::Conjunction)
    }

    fn head_initial_members(&self, span: Span) -> Option<Vec<Span>> {
        let mut start = span.start + usize::from(matches!(self.lower(span.start), "both" | "either" | "neither"));
        let mut members: Vec<Span> = Vec::new();
        loop {
            let base = self.base_phrase(start, span.end);
            let end = self.with_attachments(&base, span.end);
            let is_noun = |at| matches!(self.part(at), Part::Noun | Part::Name | Part::Pronoun | Part::Number);
            if base.is_empty() || !is_noun(base.end - 1) || end >= span.end {
                return None;
            }
            members.push(start..end);
            let conjunction = end + usize::from(self.is(end, Class::Comma));
            start = conjunction + usize::from(self.joins(conjunction));
            if start == end {
                return None;
            } else if start == conjunction {
                continue;
            }
            let next = self.base_phrase(start, span.end);
            // "Singer and actor Ann Lee" is one.
            let is_role = |member: &Span| {
                self.tag(member.end - 1) == "NN"
                    && self.part(member.start) != Part::Determiner
                    && self.lower(member.end - 1) != "police"
            };
            if members.iter().all(is_role)
                && self.part(start) == Part::Noun
                && self.part(before(next.end)) == Part::Name
            {
                return Some(std::iter::once(start..span.end).collect());
            }
            let is_parallel = self.part(start) == Part::Determiner && self.with_attachments(&next, span.end) > next.end;
            // In "arrests of students and teachers", the teachers belong with the students.
            let is_low = end > base.end && conjunction == end && members.len() == 1 && !is_parallel;
            // In "Ann, head of sales and marketing", the second member describes the first.
            if let [name, _] = &members[..]
                && conjunction == end
                && end > base.end
                && self.part(name.end - 1) == Part::Name
                && self.part(base.end - 1) == Part::Noun
            {
                return None;
            }
            let is_bare = self.part(members[0].start) == Part::Determiner && self.part(start) == Part::Noun;
            if end > base.end && conjunction == end && is_bare && members.len() > 1 {
                members.last_mut()?.end = span.end;
                return Some(members);
            } else if next.is_empty() || is_low || members.len() == 1 && self.shares_head(&base, &next) {
                return None;
            }
            // "Ann, the coach, and Bob" are two.
            if let [name, role] = &members[..]
                && conjunction > end
                && (self.part(name.end - 1) == Part::Name) != (self.part(base.end - 1) == Part::Name)
                && self.part(next.end - 1) == self.part(name.end - 1)
            {
                members = std::iter::once(name.start..role.end).collect();
            }
            members.push(start..span.end);
            return Some(members);
        }
    }

    /// Where a phrase ends, with the prepositional phrases and brackets after it.
    pub fn with_attachments(&self, base: &Span, limit: usize) -> usize {
        let mut end = base.end;
        while end < limit {
            let next = match self.tag(end) {
                "-LRB-" => (end..limit).find(|&at| self.tag(at) == "-RRB-").map(|close| close + 1),
                "IN" if !self.is(end, Class::Subordinator) => {
                    Some(self.base_phrase(end + 1, limit)).filter(|object| !object.is_empty()).map(|object| object.end)
                }
                _ => None,
            };
            let Some(next) = next else { break };
            end = next;
        }
        end
    }

    /// "Research and development costs", "the Food and Drug Administration" and "Trinidad and Tobago" are one each.
    pub fn shares_head(&self, first: &Span, second: &Span) -> bool {
        let nouns = |span: &Span| span.clone().filter(|&at| self.part(at).is_nominal()).count();
        let (last, kind) = (first.end - 1, self.part(first.end - 1));
        let is_acronym = !self.sentence.plain_word(last).contains(char::is_lowercase);
        let is_modifier = match kind {
            Part::Name => self.lower(first.start) == "the" && !is_acronym && self.is(second.end - 1, Class::Body),
            Part::Number => self.part(second.end - 1) != Part::Number,
            _ => self.tag(last) == "NN" && nouns(first) == 1 && self.lower(last) != "police",
        };
        kind == Part::Name && self.is(last, Class::Twin)
            || is_modifier && self.part(second.start) == kind && second.len() > 1
    }

    /// What stands before the last 的 modifies all members.
    fn head_final_members(&self, span: Span) -> Option<Vec<Span>> {
        let mut start = span.clone().rfind(|&at| self.part(at) == Part::Possessive).map_or(span.start, |at| at + 1);
        let end = (start..span.end).find(|&at| self.tag(at) == "ETC" || self.tag(at) == "LC").unwrap_or(span.end);
        let mut members = Vec::new();
        for at in (start..end).filter(|&at| self.joins(at)).chain([end]) {
            members.push(std::mem::replace(&mut start, at + 1)..at);
        }
        let is_noun = |at: usize| self.part(at).is_nominal() || self.part(at) == Part::Pronoun;
        let is_phrase = |member: &Span| !member.is_empty() && is_noun(member.end - 1);
        // In 经济和社会发展, the last noun is shared.
        let shares_head = |first: &Span, last: &Span| {
            first.len() == 1 && last.len() > 1 && self.part(last.end - 1) == Part::Noun && is_noun(last.start)
        };
        (members.len() > 1 && members.iter().all(is_phrase) && !shares_head(members.first()?, members.last()?))
            .then_some(members)
    }
}
