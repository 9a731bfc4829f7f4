//! In a model of FrameNet, the roles that each frame can have.

use std::collections::{BTreeMap, BTreeSet};

use compact_str::CompactString;
use serde::{Deserialize, Serialize};

use super::Role;
use crate::Sentence;
use crate::lexicon::Lexicon;
use crate::parser::Head;
use crate::sentence::role::PARTICLE;

/// Each frame's elements, as ascending places in the model's list of roles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Elements(BTreeMap<CompactString, Vec<usize>>);

impl Elements {
    /// Those that the lexicon defines or the corpus shows, or that the network has learnt. `roles` are sorted.
    pub fn new(corpus: &[Sentence], lexicon: &Lexicon, head: Option<&Head>, roles: &[Role]) -> Self {
        let mut names: BTreeMap<&CompactString, BTreeSet<&str>> = BTreeMap::new();
        names.extend(lexicon.iter().map(|roleset| (&roleset.id, roleset.role_names().collect())));
        for frame in corpus.iter().flat_map(|sentence| &sentence.frames) {
            let own = names.entry(&frame.sense).or_default();
            own.extend(frame.arguments.iter().map(|argument| argument.role.as_str()));
            own.extend((frame.span.len() > 1).then_some(PARTICLE));
        }
        for (frame, own) in &mut names {
            let learnt = head.and_then(|head| Some(head.elements(frame)?.iter().map(|&class| &*head.roles[class])));
            own.extend(learnt.into_iter().flatten());
        }
        let place = |name: &str| Role::place(roles, name);
        Elements(names.into_iter().map(|(id, own)| (id.clone(), own.into_iter().filter_map(place).collect())).collect())
    }

    /// A word that evokes no frame has none.
    pub fn of(&self, frame: &str) -> &[usize] {
        self.0.get(frame).map_or(&[], Vec::as_slice)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &[usize])> {
        self.0.iter().map(|(frame, roles)| (frame.as_str(), &roles[..]))
    }

    /// Whether a list of this many roles has them all.
    pub fn fit(&self, roles: usize) -> bool {
        self.0.values().flatten().all(|&role| role < roles)
    }
}
