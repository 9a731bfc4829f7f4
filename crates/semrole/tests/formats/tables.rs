//! CSV and AllenNLP's JSON.

use super::*;

#[test]
fn csv_has_a_row_per_argument() {
    let written = write(&read(RELEASE, InputFormat::Conll), OutputFormat::Csv);
    let rows: Vec<_> = written.split_terminator("\r\n").collect();
    assert_eq!(rows.len(), 5);
    assert_eq!(
        rows[4],
        r#""shop",0,"hand out",15,23,"hand_out.03","ARG1",,"crème",24,29,,,"Bakers want to hand out crème .",false,,,,,"#
    );
    assert_eq!(rows[0].split(',').count(), rows[4].split(',').count());
    assert_eq!(write(&[], OutputFormat::Csv).trim_end(), rows[0]);
}

#[test]
fn csv_cells_are_never_formulas() {
    let written = write(
        &read(&RELEASE.replace("Bakers", "=A1&\"x\"").replace("shop", "@shop"), InputFormat::Conll),
        OutputFormat::Csv,
    );
    assert!(written.contains(r#""'@shop",0,"#) && written.contains(r#","'=A1&""x""",0,7,"#), "{written}");
    assert!(!written.contains(",\"="));
}

#[test]
fn allennlp_has_verbs_with_bio_tags() {
    let written = write(&read(RELEASE, InputFormat::Conll), OutputFormat::AllenNlp);
    let lines: Vec<serde_json::Value> = written.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let hand = serde_json::json!({
        "verb": "hand",
        "description": "[ARG0: Bakers] want to [V: hand out] [ARG1: crème] .",
        "tags": ["B-ARG0", "O", "O", "B-V", "I-V", "B-ARG1", "O"],
    });
    assert_eq!(lines[0]["verbs"][1], hand);
    assert_eq!(lines[1], serde_json::json!({"verbs": [], "words": ["(", "#yes"]}));

    let text = "a 0 0 Sales NNS * sell sell.01 (V*) *\na 0 1 have VBP * have have.01 * (V*)\n";
    assert!(write(&read(text, InputFormat::Conll), OutputFormat::AllenNlp).starts_with(r#"{"verbs":[],"#));
}

#[test]
fn csv_keeps_a_frame_without_arguments() {
    let written = write(&read("a 0 0 Go VB * go go.02 (V*)\n", InputFormat::Conll), OutputFormat::Tsv);
    assert_eq!(written.lines().nth(1).unwrap().replace('\t', ","), r#""a",0,"Go",0,2,"go.02",,,,,,,,"Go",false,,,,,"#);
}

#[test]
fn allennlp_gives_a_light_verb_the_arguments_of_its_noun() {
    let rows = "a 0 0 We PRP * - - * (ARG0*)\na 0 1 never RB * - - * (ARGM-NEG*)\n\
        a 0 2 made VBD * make make.LV (V*) (ARGM-LVB*)\na 0 3 plans NNS * plan plan.01 (ARGM-PRR*) (V*)\n";
    let written = write(&read(rows, InputFormat::Conll), OutputFormat::AllenNlp);
    assert!(written.contains("[ARG0: We] [ARGM-NEG: never] [V: made] [ARGM-PRR: plans]"), "{written}");
}
