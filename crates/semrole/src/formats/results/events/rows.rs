//! An event as a row of a table.

use crate::Value;
use crate::events::{Event, Participant};
use crate::formats::results::cells::{context, document, integer, probability, text};
use crate::formats::tables::Column;
use crate::sentence::json;

pub fn columns() -> Vec<Column> {
    let (text, integer) = (|name| (name, Value::Text(String::new())), |name| (name, Value::Integer(0)));
    let mut columns = vec![integer("doc"), integer("sentence")];
    columns.extend(["agent", "verb", "patient", "others", "time", "place", "source"].map(text));
    columns.extend([("negated", Value::Bool(false)), ("happened", Value::Float(0.0)), ("score", Value::Float(0.0))]);
    columns.extend(["sense", "frame", "predicate"].map(text));
    columns.extend(["predicate_start", "predicate_end"].map(integer));
    columns.extend(["agent_text", "patient_text", "triples", "context"].map(text));
    columns
}

pub fn cells(event: &Event) -> Vec<Value> {
    let entity = |participant: Option<&Participant>| participant.map_or(Value::Null, |one| text(&one.entity));
    let own_text = |participant: &Option<Participant>| participant.as_ref().map_or(Value::Null, |one| text(&one.text));
    let (sentence, time, place) = (&event.sentence, event.time(), event.place());
    let others = event.others.iter().filter(|&other| Some(other) != time && Some(other) != place);
    let others: Vec<_> = others.map(|other| format!("{}: {}", role_name(other), other.entity)).collect();
    vec![
        document(sentence),
        integer(sentence.number),
        entity(event.agent.as_ref()),
        text(&event.verb),
        entity(event.patient.as_ref()),
        text(&others.join("; ")),
        entity(time),
        entity(place),
        entity(event.source.as_ref()),
        Value::Bool(event.negated),
        probability(event.happened),
        probability(event.score),
        text(&event.sense),
        text(event.frame.as_deref().unwrap_or_default()),
        text(&event.predicate.text),
        integer(event.predicate.place.start.chars),
        integer(event.predicate.place.end.chars),
        own_text(&event.agent),
        own_text(&event.patient),
        Value::Text(json(&event.triples)),
        context(sentence),
    ]
}

/// The plainest name that a participant's role has.
pub fn role_name(Participant { argument, .. }: &Participant) -> &str {
    match argument.role.as_str() {
        "ARGM-TMP" => "time",
        "ARGM-LOC" => "place",
        "ARGM-GOL" => "goal",
        "ARGM-COM" => "companion",
        _ if !argument.verbnet.is_empty() => &argument.verbnet,
        role if crate::sentence::role::is_numbered(role) => argument.description.as_deref().unwrap_or(role),
        role => role,
    }
}
