//! Negation, modals and antecedents.

use std::ops::Range;

use semrole::{Argument, Frame, Sentence};

fn frame(arguments: &[(&str, Range<usize>)]) -> Frame {
    let mut frame = Frame::new(0);
    frame.arguments = arguments.iter().map(|(role, span)| Argument::new(*role, span.clone())).collect();
    frame
}

#[test]
fn negation_is_a_role_in_english_and_an_adverb_in_chinese() {
    let is_negated = |role, word| frame(&[(role, 1..2)]).is_negated(&Sentence::from_words(["V", word]));
    assert!(is_negated("ARGM-NEG", "never") && is_negated("ARGM-ADV", "没有") && is_negated("ARGM-ADV", "從未"));
    assert!(!is_negated("ARGM-ADV", "不断") && !is_negated("ARG1", "不") && !is_negated("ARG0", "Nobody"));
}

#[test]
fn a_negative_phrase_negates_in_any_modifier() {
    let sentence = Sentence::from_words(["V", "No", "longer", "no", "doubt"]);
    assert!(frame(&[("ARGM-TMP", 1..3)]).is_negated(&sentence) && !frame(&[("ARGM-ADV", 3..5)]).is_negated(&sentence));
}

#[test]
fn a_negation_inside_an_adverbial_clause_is_not_the_frames() {
    let sentence = Sentence::from_words(["如果", "他", "不", "来", "我", "去"]);
    assert!(!frame(&[("ARGM-ADV", 0..4)]).is_negated(&sentence));
}

#[test]
fn a_pronoun_stands_for_the_nearest_argument_before_it() {
    let frame = frame(&[("ARGM-TMP", 1..2), ("ARGM-TMP", 3..7), ("R-ARGM-TMP", 7..8), ("ARGM-TMP", 8..9)]);
    assert_eq!(frame.antecedent(&frame.arguments[2]), Some(&frame.arguments[1]));
    assert_eq!(frame.antecedent(&frame.arguments[1]), None);
}

#[test]
fn a_modal_is_given_in_full_and_in_lower_case() {
    let modal = |role, word| frame(&[(role, 1..2)]).modal(&Sentence::from_words(["V", word]));
    let found = ["Ca", "wo", "sha", "'ll", "’LL", "'d", "Could"].map(|word| modal("ARGM-MOD", word).unwrap());
    assert_eq!(found, ["can", "will", "shall", "will", "will", "would", "could"]);
    assert_eq!(modal("ARG1", "will"), None);
}
