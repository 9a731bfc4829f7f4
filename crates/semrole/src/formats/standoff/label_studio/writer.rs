//! Writing tasks for Label Studio, and the labelling configuration that they need.

use std::collections::BTreeSet;
use std::ops::Range;

use compact_str::CompactString;
use quick_xml::escape::escape;
use rustc_hash::FxHashSet;
use serde::Serialize;
use serde_json::json;

use super::SENSE;
use crate::formats::provenance::provenance;
use crate::formats::render::{Render, Style};
use crate::formats::results::cells::rounded;
use crate::formats::standoff::{ARGUMENT, PREDICATE, on_one_line};
use crate::sentence::json;
use crate::{Inventory, Result, Sentence};

/// The names of the configuration's text, and of the control that labels its regions.
const TEXT: &str = "text";
const REGIONS: &str = "label";

/// Writes `label-studio`: an array with a task for each sentence.
#[derive(Default)]
pub struct Tasks {
    has_begun: bool,
}

#[derive(Serialize)]
struct Data<Provenance> {
    text: String,
    #[serde(flatten)]
    provenance: Provenance,
    #[serde(skip_serializing_if = "Option::is_none")]
    inventory: Option<Inventory>,
}

impl Render for Tasks {
    fn sentence(&mut self, sentence: &Sentence, _: Style, out: &mut String) -> Result<()> {
        let data = Data {
            text: on_one_line(&sentence.text),
            provenance: provenance(sentence, None),
            inventory: sentence.frames.first().and_then(|frame| frame.inventory),
        };
        let mut prediction = json!({"model_version": "semrole", "result": results(sentence)});
        let arguments = sentence.frames.iter().flat_map(|frame| &frame.arguments);
        if let Some(least) = arguments.filter_map(|argument| argument.score).reduce(f32::min) {
            prediction["score"] = rounded(least).into();
        }
        let before = if std::mem::replace(&mut self.has_begun, true) { ",\n" } else { "[\n" };
        out.extend([before, "{\"data\":", &json(&data), ",\"predictions\":[", &json(&prediction), "]}"]);
        Ok(())
    }

    fn end(&mut self, out: &mut String) {
        out.push_str(if self.has_begun { "\n]\n" } else { "[]\n" });
    }
}

/// The regions, and then the relations between them. Frames share the region of an argument.
fn results(sentence: &Sentence) -> Vec<serde_json::Value> {
    let chars: Vec<_> = sentence.token_chars().collect();
    let region = |id: &str, span: &Range<usize>, (control, kind): (&str, &str), (key, name): (&str, &str)| {
        let [start, end] = [chars[span.start].start, chars[span.end - 1].end].map(|at| at - sentence.start.chars);
        let mut value = json!({"start": start, "end": end, "text": on_one_line(sentence.text_of(span))});
        value[key] = json!([name]);
        json!({"id": id, "from_name": control, "to_name": TEXT, "type": kind, "value": value})
    };
    let (mut regions, mut relations, mut seen) = (Vec::new(), Vec::new(), FxHashSet::default());
    for frame in &sentence.frames {
        let predicate = format!("p{}", frame.predicate);
        regions.push(region(&predicate, &frame.span, (REGIONS, "labels"), ("labels", PREDICATE)));
        if !frame.sense.is_empty() {
            regions.push(region(&predicate, &frame.span, (SENSE, "textarea"), ("text", &frame.sense)));
        }
        for argument in &frame.arguments {
            let id = format!("a{}-{}", argument.span.start, argument.span.end);
            if seen.insert(&argument.span) {
                regions.push(region(&id, &argument.span, (REGIONS, "labels"), ("labels", ARGUMENT)));
            }
            relations.push(json!({
                "type": "relation", "from_id": predicate, "to_id": id, "direction": "right", "labels": [argument.role],
            }));
        }
    }
    regions.into_iter().chain(relations).collect()
}

/// Writes `label-studio-config`.
#[derive(Default)]
pub struct Configuration {
    roles: BTreeSet<CompactString>,
}

impl Render for Configuration {
    fn sentence(&mut self, sentence: &Sentence, _: Style, _: &mut String) -> Result<()> {
        sentence.frames.iter().flat_map(|frame| &frame.arguments).for_each(|argument| self.offer_role(&argument.role));
        Ok(())
    }

    fn offer_role(&mut self, role: &str) {
        self.roles.insert(role.into());
    }

    fn end(&mut self, out: &mut String) {
        let relation = |role: &CompactString| format!("    <Relation value=\"{}\"/>\n", escape(on_one_line(role)));
        let relations: String = self.roles.iter().map(relation).collect();
        out.push_str(&format!(
            r##"<View>
  <Labels name="{REGIONS}" toName="{TEXT}">
    <Label value="{PREDICATE}" background="#e8890c"/>
    <Label value="{ARGUMENT}" background="#3b82f6"/>
  </Labels>
  <Text name="{TEXT}" value="${TEXT}"/>
  <TextArea name="{SENSE}" toName="{TEXT}" perRegion="true" whenLabelValue="{PREDICATE}" editable="true"
            maxSubmissions="1" placeholder="The predicate's sense"/>
  <Relations>
{relations}  </Relations>
</View>
"##
        ));
    }
}
