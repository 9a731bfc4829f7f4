use semrole::formats::InputFormat::{Conll, Jsonl};
use semrole::formats::{OutputFormat, ReadOptions, Reader};
use semrole::{DocumentId, Given};

use crate::{RELEASE, assert_start_with, frames, outcomes, read, reader, write};

pub const BY_HAND: &str = concat!(
    r#"{"doc": 4, "start": 10, "text": "Zoë won't go", "#,
    r#""tokens": [{"tag": "NNP", "start": 10, "end": 13}, {"tag": "MD", "start": 14, "end": 16}, "#,
    r#"{"tag": "RB", "start": 16, "end": 19}, {"tag": "VB", "start": 20, "end": 22}], "#,
    r#""constituents": [{"label": "S", "tokens": [0, 4]}, {"label": "VP", "tokens": [1, 4]}], "#,
    r#""frames": [{"predicate": {"tokens": [3, 4]}, "sense": "go.02", "arguments": [{"role": "A0", "tokens": [0, 1]}, "#,
    r#"{"role": "AM-NEG", "tokens": [2, 3]}, {"role": "AM-MOD", "tokens": [1, 2]}]}]}"#,
);

#[test]
fn what_was_written_is_read_back_with_its_layers() {
    let json = write(&read(RELEASE, Conll), OutputFormat::Json);
    let again = read(&json, Jsonl);
    assert_eq!(frames(&again[0])[1], "hand_out.03(hand out) ARG0=Bakers ARG1=crème");
    assert_eq!(again[0].tree, read(RELEASE, Conll)[0].tree);
    assert_eq!(write(&again, OutputFormat::Json), json);
}

#[test]
fn a_sentence_needs_only_its_offsets_and_spans() {
    let sentences = read(BY_HAND, Jsonl);
    assert_eq!(frames(&sentences[0]), ["go.02(go) ARG0=Zoë ARGM-MOD=wo ARGM-NEG=n't"]);
    assert_eq!(sentences[0].document, DocumentId::Number(4));
    assert_eq!(read(&BY_HAND.replace("A0", " A0").replace("VP", "VP "), Jsonl), sentences);
    assert!(write(&sentences, OutputFormat::Json).contains(r#""sense":"go.02","negated":true,"modal":"will","#));
}

#[test]
fn a_pronoun_names_its_antecedent() {
    let rows = "d 0 0 men NNS * - - (ARG0*)\nd 0 1 who WP * - - (R-ARG0*)\nd 0 2 left VBD * leave leave.11 (V*)\n";
    assert!(write(&read(rows, Conll), OutputFormat::Json).contains(r#""tokens":[1,2],"antecedent":[0,1]}"#));
}

#[test]
fn layers_that_do_not_fit_are_refused() {
    for (from, to, message) in [
        (r#""end": 22"#, r#""end": 23"#, "<text>:1: the tokens' `start` and `end`"),
        (r#""end": 13"#, r#""end": 13, "text": "Ida""#, "<text>:1: the tokens' `start` and `end`"),
        (r#""end": 13"#, r#""end": 15"#, "<text>:1: sentence 0 of document 4 has tokens that do not follow"),
        (r#""tag": "MD", "#, "", "<text>:1: with `constituents`"),
        ("[1, 4]", "[1, 5]", "<text>:1: the constituents do not nest"),
        ("[0, 4]", "[0, 2]", "<text>:1: the constituents do not nest"),
        ("[3, 4]", "[4, 5]", "<text>:1: sentence 0 of document 4 has frames"),
        ("[0, 1]}", r#"[0, 1], "head": 2}"#, "<text>:1: sentence 0 of document 4 has frames"),
        (r#""role": "A0", "#, "", "<text>:1: an argument has no `role`"),
    ] {
        assert_start_with(&outcomes(reader(&BY_HAND.replace(from, to), Jsonl)), &[message]);
    }
}

#[test]
fn a_document_with_keys_of_the_same_names_is_plain_text() {
    let document = r#"{"text": "It ran.", "tokens": ["It"], "frames": 24}"#;
    assert_eq!(outcomes(reader(document, Jsonl)), ["It ran."]);
    let options = ReadOptions::default().format(Jsonl).given(Given { trees: false, predicates: true });
    let found = outcomes(Reader::from_text(format!("{document}\n{BY_HAND}"), &options));
    assert_start_with(&found, &["<text>:1: this document is plain text", "Zoë won't go"]);
}

#[test]
fn long_numbers_stay_apart_as_ids_and_half_an_emoji_is_one_character() {
    let sentences = read(r#"{"id": 12345678901234567890123, "text": "Hi \ud83d you"}"#, Jsonl);
    assert_eq!(sentences[0].document, DocumentId::Name("12345678901234567890123".into()));
    assert_eq!(sentences[0].text, "Hi \u{fffd} you");
}

#[test]
fn bytes_origins_and_markup_survive_being_read_back() {
    let text = "Zoë ate.\u{a0} She <b>le</b>ft.";
    let sentences = read(&serde_json::json!({"text": text, "id": "a", "tags": [1, {"b": null}]}).to_string(), Jsonl);
    for format in [OutputFormat::Json, OutputFormat::Documents] {
        let again = read(&write(&sentences, format), Jsonl);
        assert_eq!(again, sentences);
        assert_eq!(&text[again[1].bytes_of(&(0..1))], "She");
    }
}
