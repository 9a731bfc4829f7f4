//! Choosing among events.

use super::{Event, Participant};
use crate::language::is_han;

/// The events that are wanted. One passes if it fits some entry of each list that is not empty. Letter case is ignored.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    /// Dictionary forms, such as `buy` or `give up`.
    pub verbs: Vec<String>,
    /// Rolesets, such as `buy.01`.
    pub senses: Vec<String>,
    /// FrameNet's frames, such as `Commerce_buy`.
    pub frames: Vec<String>,
    /// Whole words of any participant's entity: `Blair` finds "Tony Blair".
    pub entities: Vec<String>,
}

impl Filter {
    /// Whether the event passes.
    pub fn accepts(&self, event: &Event) -> bool {
        let fits = |wanted: &[String], own: &str| {
            wanted.is_empty() || wanted.iter().any(|one| one.trim().eq_ignore_ascii_case(own))
        };
        let is_wanted = |participant: &Participant| {
            !participant.is_clause && self.entities.iter().any(|wanted| has_words(&participant.entity, wanted))
        };
        fits(&self.verbs, &event.verb)
            && fits(&self.senses, &event.sense)
            && fits(&self.frames, event.frame.as_deref().unwrap_or_default())
            && (self.entities.is_empty() || event.participants().any(is_wanted))
    }
}

fn has_words(text: &str, wanted: &str) -> bool {
    let (text, wanted) = (text.to_lowercase(), wanted.trim().to_lowercase());
    // Chinese shows no word boundaries.
    let is_letter = |c: char| c.is_alphanumeric() && !is_han(c);
    let is_whole = |at: usize| !text[..at].ends_with(is_letter) && !text[at + wanted.len()..].starts_with(is_letter);
    text.match_indices(&wanted).any(|(at, _)| is_whole(at))
}
