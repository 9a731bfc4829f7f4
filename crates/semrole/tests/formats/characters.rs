//! Spans by characters in our own JSON, and with them what all formats of annotation tools share.

use proptest::prelude::*;
use semrole::formats::InputFormat::Jsonl;
use serde_json::json;

use crate::{assert_start_with, config, frames, json::BY_HAND, read, reader, report};

pub const RECORD: &str = concat!(
    r#"{"id": "a", "shop": 3, "text": "Zoë left. She sold rye.", "frames": [{"predicate": {"start": 14, "end": 18}, "#,
    r#""sense": "Sale", "arguments": [{"role": "Goods", "start": 18, "end": 22, "text": "rye"}]}]}"#
);

/// A record whose frames are `sense:word role:words ...`, each at the first place where the text has those.
fn record(text: &str, frames: &[&[&str]]) -> String {
    let span = |part: &&str| {
        let (name, words) = part.split_once(':').unwrap();
        let start = text[..text.find(words).unwrap()].chars().count();
        json!({"role": name, "start": start, "end": start + words.chars().count()})
    };
    let frame = |parts: &&[&str]| {
        let spans: Vec<_> = parts.iter().map(span).collect();
        json!({"predicate": spans[0], "sense": spans[0]["role"], "arguments": spans[1..]})
    };
    json!({"text": text, "frames": frames.iter().map(frame).collect::<Vec<_>>()}).to_string()
}

#[test]
fn a_record_needs_only_its_text_and_offsets() {
    assert_eq!(report(reader(RECORD, Jsonl)), ["Zoë left.", "She sold rye. | Sale(sold) Goods=rye"]);
    let sentence = &read(RECORD, Jsonl)[1];
    assert_eq!((sentence.document.to_string(), sentence.number, &*sentence.origin.meta[0].0), ("a".into(), 1, "shop"));
    assert_eq!((sentence.start.chars, sentence.start.bytes), (10, 11));
    assert_eq!(report(reader(r#"{"text": "It ran.", "frames": [24, 25]}"#, Jsonl)), ["It ran."]);
}

#[test]
fn the_annotation_wins_and_each_treatment_is_counted() {
    let text = "Add 20ml water. Then stir it.";
    for (frames, expected) in [
        (
            &[&["Pour:Add", "Amount:20", "Unit:m"][..]][..],
            &[
                "Add 20ml water. | Pour(Add) Amount=20 Unit=m",
                "Then",
                "offsets inside a token, which was cut there: 1 (first at <text>:1)",
            ][..],
        ),
        (
            &[&["Mix:stir", "Patient:water"]],
            &["Add 20ml water. Then stir it. | Mix(stir) Patient=water", "spans outside"],
        ),
        (
            &[&["Pour:Add", "A:20ml water", "B:water"]],
            &["Add 20ml water. | Pour(Add) A=20ml water B=water", "Then", "arguments that overlap"],
        ),
        (
            &[&["Pour:Add", "A:20ml"], &["Pour:Add", "A:20ml", "B:water"], &["Sum:Add", "C:water"]],
            &[
                "Add 20ml water. | Pour(Add) A=20ml B=water",
                "Then",
                "frames with the word and sense",
                "frames on a word that has one",
            ],
        ),
    ] {
        assert_start_with(&report(reader(&record(text, frames), Jsonl)), expected);
    }
    let far = format!("Add water. {}Stir it.", "We rest. ".repeat(200));
    let found = report(reader(&record(&far, &[&["Mix:Stir", "A:water", "B:it."]]), Jsonl));
    assert_start_with(&found[201..], &["Stir it. | Mix(Stir) B=it.", "spans too far"]);
}

#[test]
fn chinese_words_are_cut_where_a_span_ends() {
    let sentences = read(&record("天气很好。工人更换了水管。", &[&["换:换", "物:水管"]]), Jsonl);
    assert_eq!(sentences[1].words().collect::<Vec<_>>(), ["工人", "更", "换", "了", "水管", "。"]);
    assert_eq!(frames(&sentences[1]), ["换(换) 物=水管"]);
}

#[test]
fn a_bad_span_costs_its_frame() {
    for (from, to, message) in [
        ("22", "99", "<text>:1: 18 to 99 is no span of a text of 23 characters"),
        ("22", "21", "<text>:1: the span `rye` has the offsets of `ry`"),
        (r#"22, "text": "rye""#, "19", "<text>:1: this span has no word"),
    ] {
        assert_start_with(&report(reader(&RECORD.replace(from, to), Jsonl)), &[message, "Zoë left.", "She sold rye."]);
        assert!(reader(&RECORD.replace(from, to), Jsonl).flatten().all(|sentence| sentence.frames.is_empty()));
    }
    assert_start_with(&report(reader(&RECORD.replace(r#""end": 22, "#, ""), Jsonl)), &["<text>:1: a span needs"]);
}

#[test]
fn tokens_need_only_their_text() {
    let bare = r#"{"tokens": [{"text": "We"}, {"text": "ate"}, {"text": "."}], "frames": [{"predicate": {"tokens": [1, 2]}}]}"#;
    assert_eq!(report(reader(bare, Jsonl)), ["We ate . | (ate)"]);
    let with = |text: &str| report(reader(&bare.replacen('{', &format!(r#"{{"text": "{text}", "#), 1), Jsonl));
    assert_eq!(with("We  ate."), ["We  ate. | (ate)"]);
    assert_start_with(&with("We all ate."), &["<text>:1: each token needs"]);
}

#[test]
fn a_sentence_with_tokens_can_gain_a_span_by_characters() {
    let with = |span: &str| read(&BY_HAND.replace(r#""tokens": [0, 1]"#, span), Jsonl).remove(0);
    assert_eq!(with(r#""start": 10, "end": 13"#), read(BY_HAND, Jsonl)[0]);
    let cut = with(r#""start": 10, "end": 12"#);
    assert_eq!((frames(&cut), cut.tree), (vec!["go.02(go) ARG0=Zo ARGM-MOD=wo ARGM-NEG=n't".into()], None));
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn any_span_comes_back_with_its_own_characters(
        text in r"(We|ate|don't|<b>|&amp;|水管|更换|😀|é|[ .。\n]){4,20}",
        places in prop::collection::vec(any::<[prop::sample::Index; 2]>(), 2..5),
    ) {
        let chars: Vec<_> = text.chars().collect();
        let spans = places.iter().map(|ends| ends.map(|end| end.index(chars.len()))).map(|[a, b]| a.min(b)..a.max(b) + 1);
        let spans: Vec<_> = spans.filter(|span| !chars[span.start].is_whitespace() && !chars[span.end - 1].is_whitespace()).collect();
        let marks: Vec<_> = spans.iter().enumerate().map(|(at, span)| json!({"role": format!("r{at}"), "start": span.start, "end": span.end})).collect();
        if let [predicate, arguments @ ..] = &marks[..] {
            let record = json!({"text": text, "frames": [{"predicate": predicate, "arguments": arguments}]});
            let sentences = read(&record.to_string(), Jsonl);
            let sentence = sentences.iter().find(|sentence| !sentence.frames.is_empty()).unwrap();
            let (tokens, mut frame): (Vec<_>, _) = (sentence.token_chars().collect(), sentence.frames[0].clone());
            frame.arguments.sort_by_key(|argument| argument.role.clone());
            let found = [frame.span].into_iter().chain(frame.arguments.into_iter().map(|argument| argument.span));
            prop_assert_eq!(found.map(|span| tokens[span.start].start..tokens[span.end - 1].end).collect::<Vec<_>>(), spans);
        }
    }
}
