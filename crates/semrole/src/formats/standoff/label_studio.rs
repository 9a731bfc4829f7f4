//! Label Studio's JSON: tasks, each with its text in `data`, and with people's `annotations` of it.
//!
//! An annotation is a list of results. Those for one region share an id, and a relation names two regions. The editor
//! counts offsets in code points (`charsToCodePoints` in its `selection-tools.js`).

mod writer;

use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::Value as Json;
use serde_json::value::RawValue;
pub use writer::{Configuration, Tasks};

use super::marks::{Marked, Marks, Span};
use super::{ARGUMENT, PREDICATE, add_record};
use crate::Value;
use crate::formats::documents::Documents;
use crate::formats::tally::{Place, Tally, Treatment};

/// The name of the control that holds a predicate's sense.
const SENSE: &str = "sense";

#[derive(Deserialize)]
struct Task<'j> {
    #[serde(borrow)]
    id: Option<&'j RawValue>,
    #[serde(borrow)]
    data: IndexMap<String, &'j RawValue>,
    #[serde(default, alias = "completions")]
    annotations: Vec<Annotation>,
}

#[derive(Deserialize)]
struct Annotation {
    result: Vec<Json>,
    was_cancelled: Option<bool>,
    ground_truth: Option<bool>,
    /// In ISO 8601 and UTC, so that later times sort last.
    updated_at: Option<String>,
}

/// Adds the sentences of a task.
pub fn restore(json: &str, place: Place, documents: &mut Documents) -> crate::Result<()> {
    let Task { id, data, mut annotations } = serde_json::from_str(json)
        .map_err(|fault| place.error(&format!("{fault} of this task; export the project as JSON, not JSON-MIN")))?;
    let id = id.map(Value::from_json);
    let task = id.as_ref().map(Value::to_string);
    let place = Place { task: task.as_deref(), ..place };
    annotations.retain(|annotation| annotation.was_cancelled != Some(true));
    if annotations.len() > 1 {
        documents.tally.add(Treatment::SecondAnnotation, place);
    } else if annotations.is_empty() && !documents.keeps_unannotated(place) {
        return Ok(());
    }
    let chosen = annotations.iter().max_by_key(|one| (one.ground_truth == Some(true), &one.updated_at));
    let results = chosen.map_or(&[][..], |annotation| &annotation.result);
    let fields = data.into_iter().map(|(key, value)| (key.into(), Value::from_json(value))).collect();
    add_record(fields, id, |_, documents| marks(results, place, &mut documents.tally), place, documents)
        .map_err(|problem| place.error(&problem))
}

/// A labelled stretch of the text.
struct Region<'r> {
    span: usize,
    label: &'r str,
    sense: Option<&'r str>,
}

impl Region<'_> {
    fn is_predicate(&self) -> bool {
        self.label.eq_ignore_ascii_case(PREDICATE) || self.sense.is_some() && self.label != ARGUMENT
    }

    /// Its label, if that says more than which end of a relation it is.
    fn own_label(&self) -> Option<&str> {
        Some(self.label)
            .filter(|label| !["", PREDICATE, ARGUMENT].iter().any(|plain| label.eq_ignore_ascii_case(plain)))
    }

    fn frame(&self) -> Marked {
        Marked::new(self.span, self.sense.or(self.own_label()).unwrap_or_default())
    }
}

fn marks(results: &[Json], place: Place, tally: &mut Tally) -> Result<Marks, String> {
    let (mut marks, mut regions) = (Marks::default(), IndexMap::new());
    let (labelled, others): (Vec<_>, Vec<_>) = results.iter().partition(|result| result["type"] == "labels");
    for (at, result) in labelled.into_iter().enumerate() {
        let value = &result["value"];
        // A round trip through pandas makes 14 into 14.0.
        let offset = |key| value[key].as_f64().filter(|at| *at >= 0.0 && at.fract() == 0.0).map(|at| at as usize);
        let (start, end) =
            offset("start").zip(offset("end")).ok_or("a region has no offsets; annotate in a `Text` tag")?;
        let quote = value["text"].as_str().map(String::from);
        let span = marks.add(Span { pieces: std::iter::once(start..end).collect(), quote, line: place.line });
        let id = result["id"].as_str().ok_or(at);
        regions.entry(id).or_insert(Region {
            span,
            label: strings(&value["labels"]).next().unwrap_or(""),
            sense: None,
        });
    }
    let (relations, others): (Vec<_>, Vec<_>) = others.into_iter().partition(|result| result["type"] == "relation");
    for result in others {
        match result["id"].as_str().and_then(|id| regions.get_mut(&Ok(id))).filter(|_| result["from_name"] == SENSE) {
            Some(region) => {
                region.sense = strings(&result["value"]["text"]).chain(strings(&result["value"]["choices"])).last()
            }
            None => tally.add(Treatment::Unused, place),
        }
    }

    let predicates = regions.values().filter(|region| region.is_predicate());
    let mut frames: IndexMap<_, _> = predicates.map(|region| (region.span, region.frame())).collect();
    for relation in relations {
        let region = |key| relation[key].as_str().and_then(|id| regions.get(&Ok(id)));
        let missing = "a relation names a region that has no label; label it, or remove the relation";
        let (from, to) = region("from_id").zip(region("to_id")).ok_or(missing)?;
        // Between a predicate and another span there is no doubt, whichever way the arrow was drawn.
        let is_reversed =
            if from.is_predicate() == to.is_predicate() { relation["direction"] == "left" } else { to.is_predicate() };
        let (from, to) = if is_reversed { (to, from) } else { (from, to) };
        if from.label == ARGUMENT {
            tally.add(Treatment::Unused, place);
            continue;
        }
        let frame = frames.entry(from.span).or_insert_with(|| from.frame());
        let mut roles: Vec<_> = strings(&relation["labels"]).collect();
        roles.extend(to.own_label().filter(|_| roles.is_empty()));
        if roles.is_empty() {
            tally.add(Treatment::NoRole, place);
        }
        roles.into_iter().for_each(|role| frame.add(role, to.span));
    }
    marks.frames = frames.into_values().collect();
    Ok(marks)
}

/// The strings of a list that are not blank.
fn strings(list: &Json) -> impl Iterator<Item = &str> {
    list.as_array().into_iter().flatten().filter_map(Json::as_str).filter(|text| !text.trim().is_empty())
}
