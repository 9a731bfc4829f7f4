//! Two noun phrases for one thing: "Ann Lee, the coach," and "a city, Magnitogorsk,".

use super::words::{Part, Span, Words};
use crate::language::{Class, REACH};

pub struct Apposition {
    pub name: Span,
    pub description: Span,
}

/// The appositions of a sentence, from left to right.
pub fn find(words: &Words) -> Vec<Apposition> {
    let all = 0..words.count();
    match words.vocabulary.is_head_final {
        true => all.filter_map(|at| head_final_titled(words, at)).collect(),
        false => all.filter_map(|at| around_comma(words, at).or_else(|| titled(words, at))).collect(),
    }
}

fn around_comma(words: &Words, comma: usize) -> Option<Apposition> {
    let left = (words.lower(comma) == ",").then(|| words.phrase_before(comma))??;
    // Both lie in one argument. "In Paris, the mayor spoke" has them in two.
    let arguments = words.sentence.frames.iter().flat_map(|frame| &frame.arguments);
    let around = arguments.filter(|one| one.span.start < comma && comma + 1 < one.span.end);
    let holder = around.min_by_key(|one| one.span.len()).filter(|one| !words.is_clause(one))?;
    let base = words.base_phrase(comma + 1, holder.span.end);
    let end = words.with_attachments(&base, holder.span.end);
    let is_list = |at: usize| words.part(at) == Part::Conjunction && at < holder.span.end;
    let is_listed = is_list(base.end)
        || words.lower(end) == "," && (is_list(end + 1) || is_list(words.base_phrase(end + 1, holder.span.end).end));
    let last = base.clone().next_back().filter(|_| !is_listed && words.lower(base.start) != "not")?;
    let is_name = |at: usize| words.part(at) == Part::Name && !words.is(at, Class::Date);
    let is_described = words.part(last) == Part::Noun
        || is_name(last) && (words.part(base.start) == Part::Determiner || words.is(last, Class::Title));
    if is_name(comma - 1) && is_described {
        let end =
            (end..holder.span.end.min(end + REACH)).find(|&at| words.is(at, Class::Comma)).unwrap_or(holder.span.end);
        Some(Apposition { name: left, description: base.start..end })
    } else if words.part(comma - 1) == Part::Noun && is_name(last) && !words.is(last, Class::NameSuffix) {
        let reaches = words.with_attachments(&words.base_phrase(holder.span.start, comma), comma) == comma;
        let start = if reaches { words.object(&holder.span).start.min(left.start) } else { left.start };
        Some(Apposition { name: base, description: start..comma })
    } else {
        None
    }
}

/// "Coach Ann Lee" and "the French president Jean Roy", where the name begins at `at`.
fn titled(words: &Words, at: usize) -> Option<Apposition> {
    let title = at.checked_sub(1).filter(|_| words.part(at) == Part::Name && words.part(at + 1) == Part::Name)?;
    let is_office = words.part(title) == Part::Noun || words.part(title) == Part::Name && words.is(title, Class::Title);
    let description = is_office.then(|| words.phrase_before(at))??;
    let name = words.entity(&words.base_phrase(description.start, words.count()));
    (name.start == at && description.len() > 1).then_some(Apposition { name, description })
}

/// 美国总统奥巴马, where the name is at `at`.
fn head_final_titled(words: &Words, at: usize) -> Option<Apposition> {
    let title = at.checked_sub(1).filter(|_| words.part(at) == Part::Name && !words.part(at + 1).is_nominal())?;
    words.vocabulary.title_endings.split_whitespace().find(|ending| words.lower(title).ends_with(ending))?;
    let is_inside = |&at: &usize| words.part(at).is_nominal() && words.tag(at) != "NT";
    let start = (at.saturating_sub(REACH)..at).rev().take_while(is_inside).last()?;
    Some(Apposition { name: at..at + 1, description: start..at })
}
