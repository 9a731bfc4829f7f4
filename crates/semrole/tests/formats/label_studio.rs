//! Label Studio's tasks.

use semrole::formats::InputFormat::{Conll, Jsonl, LabelStudio};
use semrole::formats::{OutputFormat, ReadOptions, Reader, Writer};
use serde_json::{Value, json};

use crate::{RELEASE, assert_start_with, read, reader, report, write};

/// What Label Studio 1.23 exported of our predictions, after the sense and a role of "ran" were corrected.
const EXPORT: &str = include_str!("../fixtures/label-studio.json");

pub const OWN_SCHEME: &str = r#"[{"id": 9, "data": {"step": "Add salt\nwater now. Stir.", "lab": 2}, "annotations": [{"result": [
{"id": "a", "type": "labels", "value": {"start": 0, "end": 4, "text": "Add ", "labels": ["Pour"]}},
{"id": "b", "type": "labels", "value": {"start": 4, "end": 14, "text": "salt\\nwater", "labels": ["Reagent"]}},
{"id": "c", "type": "labels", "value": {"start": 15, "end": 18, "labels": ["Time"]}},
{"type": "relation", "from_id": "b", "to_id": "a", "direction": "left", "labels": ["Acts-on"]},
{"type": "relation", "from_id": "a", "to_id": "c", "direction": "right"}]}]}]"#;

#[test]
fn a_real_export_has_its_corrections_and_its_places() {
    let expected = [
        "The 🍞 baker sold Maria a loaf. | sell.01(sold) ARG0=The 🍞 baker ARG2=Maria ARG1=a loaf",
        "Nobody ran home. | run.02(ran) ARG0=Nobody ARGM-DIR=home",
        "工人更换了水管。 | 更换.01(更换) ARG0=工人 ARG1=水管",
    ];
    for format in [LabelStudio, Jsonl] {
        assert_eq!(report(reader(EXPORT, format)), expected);
    }
    let sentences = read(EXPORT, Jsonl);
    let second = &sentences[1];
    assert_eq!((second.origin.file.as_deref(), second.number, second.start.chars), (Some("shop.txt"), 1, 31));

    let tasks = |json: &str, key: &str| -> Vec<_> {
        let tasks: Vec<Value> = serde_json::from_str(json).unwrap();
        tasks.iter().map(|task| (task["data"].clone(), task[key][0]["result"].clone())).collect()
    };
    assert_eq!(tasks(&write(&sentences, OutputFormat::LabelStudio), "predictions"), tasks(EXPORT, "annotations"));
}

#[test]
fn a_project_may_have_labels_of_its_own() {
    let expected = ["Add salt\nwater now. | Pour(Add) Acts-on=salt\nwater Time=now", "Stir."];
    assert_eq!(report(reader(OWN_SCHEME, Jsonl)), expected);
    assert_eq!(report(reader(&OWN_SCHEME.replace(": 14,", ": 14.0,"), Jsonl)), expected);
    assert_eq!(read(OWN_SCHEME, Jsonl)[1].document.to_string(), "9");
    let found = report(reader(&OWN_SCHEME.replace("Time", "Argument"), Jsonl));
    assert_eq!(found[3], "relations without a role, left out: 1 (first at <text>:1, task 9)");
    let lost = OWN_SCHEME.replace(r#""to_id": "c""#, r#""to_id": "d""#);
    assert_start_with(&report(reader(&lost, Jsonl)), &["<text>:1: task 9: a relation names a region"]);
    assert!(report(reader(r#"[{"text": "Go.", "label": []}]"#, LabelStudio))[0].ends_with("not JSON-MIN"));
}

#[test]
fn only_one_finished_annotation_of_a_task_is_read() {
    let annotation = |label: &str, time: &str, flag: &str| {
        let region = json!({"type": "labels", "id": "a", "value": {"start": 0, "end": 2, "labels": ["Predicate"]}});
        let sense = json!({"from_name": "sense", "id": "a", "value": {"text": [label]}});
        json!({"result": [region, sense], "updated_at": time, flag: true})
    };
    let [old, new] = [("old", "2024-05"), ("new", "2024-06")].map(|(label, time)| annotation(label, time, "other"));
    let (gold, skipped) = (annotation("gold", "2024-01", "ground_truth"), annotation("no", "2025", "was_cancelled"));
    let task = |annotations: Value| json!({"data": {"text": "Go."}, "annotations": annotations, "predictions": [&old]});
    let tasks = json!([task(json!([new, old, skipped])), task(json!([gold, new])), task(json!([skipped]))]);
    assert_start_with(
        &report(Reader::from_text(tasks.to_string(), &ReadOptions::default().format(Jsonl).fallback(Conll))),
        &["Go. | new(Go)", "Go. | gold(Go)", "tasks with several", "texts that nobody has annotated, passed over: 1"],
    );
}

#[test]
fn the_configuration_offers_each_role_as_text() {
    let mut writer = Writer::new(Vec::new(), OutputFormat::LabelStudioConfig).roles(["<\"R&D\">"]);
    writer.write(&read(RELEASE, Conll)[0]).unwrap();
    let written = String::from_utf8(writer.finish().unwrap()).unwrap();
    let roles: Vec<_> = written.lines().filter_map(|line| line.trim().strip_prefix("<Relation value=")).collect();
    assert_eq!(roles, [r#""&lt;&quot;R&amp;D&quot;&gt;"/>"#, r#""ARG0"/>"#, r#""ARG1"/>"#]);
}
