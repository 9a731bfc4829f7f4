//! An event, and its form in JSON.

use std::ops::Range;
use std::sync::Arc;

use compact_str::CompactString;
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::{Argument, Offset, Sentence};

/// One thing that a sentence says was done, or is so. It serializes as a line of `semrole events --to json`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Event {
    /// The sentence that tells of it, with its document's name and fields.
    pub sentence: Arc<Sentence>,
    /// The verb as it is written. A light verb comes with its noun: "made a decision".
    pub predicate: Predicate,
    /// The verb's dictionary form with its particle: "give up". For "made a decision" it is "decide".
    pub verb: CompactString,
    /// Its roleset, such as `sell.01`.
    pub sense: CompactString,
    /// FrameNet's frame for the verb, where the sentence was labelled with that inventory.
    pub frame: Option<CompactString>,
    /// Who does it, whatever the voice.
    pub agent: Option<Participant>,
    /// Who or what it is done to, or happens to.
    pub patient: Option<Participant>,
    /// The other participants, times and places, from left to right.
    pub others: Vec<Participant>,
    /// Whether the verb is negated, or a participant is: "nobody", "no country", "neither Ann nor Bob".
    pub negated: bool,
    /// The probability that it happened or is happening, by the text. Only English has it.
    pub happened: Option<f32>,
    /// Who says or believes it. It may stand in another sentence.
    pub source: Option<Participant>,
    /// Subject, relation and object, in the text's own words.
    pub triples: Vec<[String; 3]>,
    /// The product of the agent's and the patient's scores, or without either the best of the others'.
    pub score: Option<f32>,
}

/// The words that name an [`Event`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Predicate {
    /// The document's own text.
    pub text: String,
    /// Where that lies in the document.
    pub place: Range<Offset>,
    /// The position of the verb's token in the sentence.
    pub word: usize,
}

/// Someone or something with a part in an [`Event`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Participant {
    /// The document's own text.
    pub text: String,
    /// The whole name, or the bare noun. A clause has neither, and stands for itself.
    pub entity: String,
    /// Whether it is a clause, such as what is said.
    pub is_clause: bool,
    /// Whether its entity is a pronoun, such as "she" or "this".
    pub is_pronoun: bool,
    /// Where the text lies in the document.
    pub place: Range<Offset>,
    /// The argument that it is, or is one member of. It has the role and what that means.
    pub argument: Argument,
}

impl Event {
    /// When it happens: the first of [`Self::others`] that is a time.
    pub fn time(&self) -> Option<&Participant> {
        self.others.iter().find(|other| matches!(other.argument.role.as_str(), "ARGM-TMP" | "Time"))
    }

    /// Where it happens.
    pub fn place(&self) -> Option<&Participant> {
        self.others.iter().find(|other| matches!(other.argument.role.as_str(), "ARGM-LOC" | "Place"))
    }

    /// The agent, the patient and the others.
    pub fn participants(&self) -> impl Iterator<Item = &Participant> {
        self.agent.iter().chain(&self.patient).chain(&self.others)
    }
}

impl Serialize for Event {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let (mut map, origin) = (to.serialize_map(None)?, &self.sentence.origin);
        map.serialize_entry("doc", &self.sentence.document)?;
        origin.file.iter().try_for_each(|file| map.serialize_entry("file", file))?;
        if !origin.meta.is_empty() {
            map.serialize_entry("meta", &origin.meta_as_json())?;
        }
        map.serialize_entry("sentence", &self.sentence.number)?;
        map.serialize_entry("predicate", &View::of(&self.predicate.text, &self.predicate.place))?;
        map.serialize_entry("verb", &self.verb)?;
        map.serialize_entry("sense", &self.sense)?;
        self.frame.iter().try_for_each(|frame| map.serialize_entry("frame", frame))?;
        map.serialize_entry("agent", &self.agent.as_ref().map(View::named))?;
        map.serialize_entry("patient", &self.patient.as_ref().map(View::named))?;
        map.serialize_entry("others", &self.others.iter().map(View::with_role).collect::<Vec<_>>())?;
        map.serialize_entry("negated", &self.negated)?;
        map.serialize_entry("happened", &self.happened)?;
        map.serialize_entry("source", &self.source.as_ref().map(View::named))?;
        map.serialize_entry("triples", &self.triples)?;
        map.serialize_entry("score", &self.score)?;
        map.end()
    }
}

#[derive(Default, serde::Serialize)]
struct View<'e> {
    #[serde(skip_serializing_if = "str::is_empty")]
    role: &'e str,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<&'e str>,
    #[serde(skip_serializing_if = "str::is_empty")]
    verbnet: &'e str,
    #[serde(skip_serializing_if = "str::is_empty")]
    function: &'e str,
    text: &'e str,
    #[serde(skip_serializing_if = "Option::is_none")]
    entity: Option<&'e str>,
    start: usize,
    end: usize,
}

impl<'e> View<'e> {
    fn of(text: &'e str, place: &Range<Offset>) -> Self {
        View { text, start: place.start.chars, end: place.end.chars, ..View::default() }
    }

    fn named(participant: &'e Participant) -> Self {
        View { entity: Some(&participant.entity), ..Self::of(&participant.text, &participant.place) }
    }

    fn with_role(participant: &'e Participant) -> Self {
        let Argument { role, description, verbnet, function, .. } = &participant.argument;
        View { role, description: description.as_deref(), verbnet, function, ..Self::named(participant) }
    }
}
