use semrole::formats::InputFormat::{Conll, Tokens};
use semrole::formats::{OutputFormat, Writer};
use semrole::{Argument, Error, Frame, Sentence};
use serde_json::{Value, json};

use crate::{RELEASE, read, write};

fn labelled() -> Sentence {
    let mut sentence = read("\n Zoë\tsells rye", Tokens).remove(0);
    sentence.tokens[1].lemma = "sell".into();
    let mut frame = Frame::new(1);
    frame.sense = "sell.01".into();
    frame.arguments = vec![Argument::new("ARG0", 0..1), Argument::new("ARGM-MNR", 2..3)];
    let seller = &mut frame.arguments[0];
    (seller.description, seller.head, seller.score) = (Some("seller".into()), Some(0), Some(0.987_654));
    frame.arguments[1].score = Some(0.5);
    sentence.frames.push(frame);
    sentence
}

#[test]
fn json_counts_code_points_and_leaves_out_absent_layers() {
    let expected = json!({
        "doc": 0, "sentence": 1, "start": 2, "end": 15, "text": "Zoë\tsells rye",
        "tokens": [
            {"text": "Zoë", "start": 2, "end": 5},
            {"text": "sells", "start": 6, "end": 11, "lemma": "sell"},
            {"text": "rye", "start": 12, "end": 15}],
        "frames": [{
            "predicate": {"text": "sells", "start": 6, "end": 11, "tokens": [1, 2], "head": 1},
            "sense": "sell.01",
            "arguments": [
                {"role": "ARG0", "description": "seller", "text": "Zoë", "start": 2, "end": 5, "tokens": [0, 1],
                 "head": 0, "score": 0.9877},
                {"role": "ARGM-MNR", "text": "rye", "start": 12, "end": 15, "tokens": [2, 3], "score": 0.5}]}]});
    assert_eq!(write(&[labelled()], OutputFormat::Json).parse::<Value>().unwrap(), expected);
}

#[test]
fn json_has_constituents_only_when_asked() {
    let sentences = read(RELEASE, Conll);
    let asked: Value = write(&sentences[1..], OutputFormat::Json).parse().unwrap();
    assert_eq!(asked["constituents"], json!([{"label": "INTJ", "tokens": [0, 2]}]));
    let mut writer = Writer::new(Vec::new(), OutputFormat::Json);
    writer.write(&sentences[1]).unwrap();
    let plain: Value = serde_json::from_slice(&writer.finish().unwrap()).unwrap();
    assert_eq!((plain.get("constituents"), &plain["tokens"][1]["tag"]), (None, &json!("UH")));
}

#[test]
fn pretty_lines_up_roles() {
    let expected = "\
Zoë sells rye
  sells (sell.01)
    ARG0      seller  0.99  Zoë
    ARGM-MNR          0.50  rye

";
    assert_eq!(write(&[labelled()], OutputFormat::Pretty), expected);
}

#[test]
fn pretty_passes_no_control_characters() {
    let sentence = Sentence::from_words(["\x1b[31mred\x07", "a\r\nb", "\u{9b}\u{202e}c"]);
    assert_eq!(write(&[sentence], OutputFormat::Pretty), "�[31mred� a b ��c\n\n");
}

#[test]
fn props_are_those_of_conll_2005() {
    let expected = "- (A0*) (A0*)\nwant (V*) *\n- (A1* *\nhand_out * (V*\n- * *)\n- *) (A1*)\n- * *\n\n-\n-\n\n";
    assert_eq!(write(&read(RELEASE, Conll), OutputFormat::Props), expected.replace(' ', "\t"));
}

#[test]
fn awkward_words_keep_the_columns_in_line() {
    let mut sentence = Sentence::from_words(["-", "a\u{a0}b c", "#x"]);
    sentence.frames = vec![Frame::new(0), Frame::new(2)];
    let expected = "0 0 0 - XX (TOP* XX XX (V*) *\n0 0 1 a_b_c XX * - - * *\n0 0 2 #x XX *) #x #x * (V*)\n\n";
    assert_eq!(write(&[sentence.clone()], OutputFormat::Conll), expected);
    assert_eq!(write(&[sentence], OutputFormat::Props), "XX\t(V*)\t*\n-\t*\t*\n_#x\t*\t(V*)\n\n");
}

#[test]
fn a_sentence_that_a_format_cannot_hold_leaves_no_trace() {
    let mut crossing = labelled();
    crossing.frames[0].arguments = vec![Argument::new("ARG0", 0..2), Argument::new("ARG1", 1..3)];
    for format in [OutputFormat::Props, OutputFormat::Conll, OutputFormat::Conll2012, OutputFormat::Trees] {
        let mut writer = Writer::new(Vec::new(), format);
        assert!(matches!(writer.write(&crossing), Err(Error::Data(_))));
        assert_eq!(writer.finish().unwrap(), b"");
    }
}
