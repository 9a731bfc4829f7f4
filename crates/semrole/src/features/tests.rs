//! Every feature of Li et al. on worked trees.

use super::*;
use crate::formats::{InputFormat, ReadOptions, Reader};
use crate::syntax::{Syntax, word_id};
use crate::{Frame, Language};

/// The values of the features for the widest node over `span`. Each word is its own lemma.
fn values(tree: &str, predicate: usize, span: std::ops::Range<usize>) -> Vec<(&'static str, Id)> {
    let options = ReadOptions::default().format(InputFormat::Trees);
    let mut sentence = Reader::from_text(tree, &options).next().unwrap().unwrap();
    for token in &mut sentence.tokens {
        token.lemma = sentence.text[token.bytes.clone()].into();
    }
    let syntax = Syntax::new(Language::of_tree(sentence.tree.as_ref().unwrap()), &sentence, true, None).unwrap();
    let frame = Frame::new(predicate);
    let predicate = Predicate::new(&syntax, &frame);
    let context = Context::new(&predicate, syntax.tree.nodes().find(|node| node.span() == span).unwrap());
    all().map(|feature| (feature.short_name(), feature.value(&context, &mut Vec::new()))).collect()
}

/// Reads a value: `w:word`, `#3`, `[a b]` (a sequence), `{a b}` (a set), `-` (none) or a label. `+` joins values.
fn id(text: &str) -> Id {
    let list = |inside: &str| inside[..inside.len() - 1].split_whitespace().map(id).collect::<Vec<_>>();
    if let Some((first, last)) = text.rsplit_once('+') {
        id(first).then(id(last))
    } else if let Some(word) = text.strip_prefix("w:") {
        word_id(word)
    } else if let Some(number) = text.strip_prefix('#') {
        Id::number(number.parse::<u8>().unwrap())
    } else if let Some(inside) = text.strip_prefix('[') {
        Id::sequence(list(inside))
    } else if let Some(inside) = text.strip_prefix('{') {
        Id::sequence(list(inside).into_iter().collect::<std::collections::BTreeSet<_>>())
    } else if text == "-" {
        Id::NONE
    } else {
        Id::of(text)
    }
}

/// Checks a list such as `c3 NP; c4 #1` and says how many features it has.
fn check(values: &[(&str, Id)], wanted: &str) -> usize {
    let pairs = wanted.split(';').map(|pair| pair.trim().split_once(' ').unwrap());
    let wrong: Vec<_> = pairs.clone().filter(|&(number, value)| !values.contains(&(number, id(value)))).collect();
    assert_eq!(wrong, []);
    pairs.count()
}

#[test]
fn the_papers_figure() {
    let tree =
        "(TOP (IP (NP (DNP (NP (NR 中国)) (DEG 的)) (NP (NN 地位))) (VP (ADVP (AD 不断)) (VP (VV 提高) (AS 了)))))";
    let wanted = "c1 w:提高; c2 [NP IP]+[VV VP VP]; c3 NP; c4 #1; c5 #0; c6 w:地位; c7 VP+[VV AS]; c8 [#1 #0 #0 #0];
        c9 NN; c10 [NP IP]; c11 w:中国; c12 w:地位; c13 NR; c14 NN; c15 -; c16 VP; c17 -; c18 w:提高; c19 -; c20 VV;
        c21 #4; c22 #0; c23 VV; c24 IP; c25 w:提高; c26 VV; c27 #1; c28 [NR DEG NN]; c29 [DNP NP]; c30 IP+NP;
        c31 IP+VP; c32 {NP IP VP VV}; c33 {NR DEG NN}; c34 {DNP NP};
        d1 root; d2 nsubj; d3 [nsubj]+[]; d4 [NN AD AS]; d5 [nsubj advmod asp]; d6 {nsubj advmod asp}; d7 {NN AD AS};
        d8 -; d9 w:提高; d10 -; d11 VV; d12 w:中国; d13 w:中国; d14 NR; d15 NR; d16 assmod; d17 assmod; d18 -;
        d19 w:不断; d20 -; d21 AD; d22 -; d23 advmod; d24 #1; d25 [nsubj]+[]; d26 [NN]+VV+[]; d27 #2; d28 #1;
        d29 w:提高; d30 w:提高; d31 -; d32 -; d33 w:提高; d34 VV; d35 root";
    assert_eq!(check(&values(tree, 4, 0..3), wanted), 69);
}

const NESTED: &str = "(TOP (S (NP (PRP We)) (VP (VBD heard) (NP (DT the) (NN rumour) (SBAR (IN that)
    (S (NP (DT the) (NN mill) (PP (IN near) (NP (NNP Leeds)))) (VP (VBZ wants)
    (S (VP (TO to) (VP (VB be) (VP (VBN sold) (NP (DT this) (NN year))))))))))) (. .)))";

#[test]
fn a_distant_subject_of_an_english_passive() {
    let wanted = "c1 w:sold; c2 [NP S]+[VBN VP VP VP S VP]; c3 NP; c4 #1; c5 #1; c6 w:mill; c7 VP+[VBN NP];
        c8 [#1 #0 #0 #1]; c9 NN; c10 [NP S]; c11 w:the; c12 w:Leeds; c13 DT; c14 NNP; c15 -; c16 VP; c17 -;
        c18 w:wants; c19 -; c20 VBZ; c21 #7; c22 #0; c23 VBN; c24 S; c25 w:wants; c26 VBZ; c27 #1;
        c28 [DT NN IN NNP]; c29 [DT NN PP]; c30 S+NP; c31 S+VP; c32 {NP S VP VBN}; c33 {DT NN IN NNP}; c34 {DT NN PP};
        d1 xcomp; d2 nsubj; d3 [nsubj]+[xcomp]; d4 [TO VB NN]; d5 [mark aux:pass obl:tmod];
        d6 {mark aux:pass obl:tmod}; d7 {TO VB NN}; d8 w:wants; d9 w:wants; d10 VBZ; d11 VBZ; d12 w:the; d13 w:Leeds;
        d14 DT; d15 NNP; d16 det; d17 nmod; d18 w:that; d19 w:sold; d20 IN; d21 VBN; d22 mark; d23 xcomp; d24 #0;
        d25 -; d26 [NN]+VBZ+[VBN]; d27 #3; d28 #2; d29 w:heard; d30 w:wants; d31 w:rumour; d32 w:rumour;
        d33 w:wants; d34 VBZ; d35 acl";
    assert_eq!(check(&values(NESTED, 12, 5..9), wanted), 69);
}

#[test]
fn sisters_cues_support_nouns_and_direction() {
    check(&values(NESTED, 12, 13..15), "c4 #0; c15 VBN; c17 w:sold; c19 VBN; c22 #1; c27 #0; d25 [obl:tmod]+[]");
    check(&values(NESTED, 12, 8..9), "d31 w:rumour; d32 w:mill; d3 [nmod nsubj]+[xcomp]");
    check(&values(NESTED, 9, 3..4), "d24 #1; d25 []+[acl]; d33 w:rumour");
}

#[test]
fn function_words_are_syntactic_heads() {
    for (span, head) in
        [(7..9, "near"), (4..15, "that"), (5..15, "wants"), (10..15, "to"), (5..9, "mill"), (8..9, "Leeds")]
    {
        check(&values(NESTED, 1, span), &format!("syntactic_head_word {head}"));
    }
}

#[test]
fn an_unknown_name_gets_the_nearest() {
    let error = Templates::new(&["c1+hed_word".into()]).err().unwrap();
    assert_eq!(error, "there is no feature `hed_word`; the nearest is `head_word`");
}

#[test]
fn the_reference_lists_every_feature_and_no_other() {
    let page = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/recipes.md")).unwrap();
    let rows = page.split_once("| No. |").unwrap().1.lines().skip(2).take_while(|line| line.starts_with('|'));
    let cells =
        |row: &str| row.split('|').skip(1).take(2).map(|cell| cell.trim_matches([' ', '`']).to_owned()).collect();
    let mut listed: Vec<Vec<String>> = rows.map(cells).collect();
    let mut known: Vec<_> = all().map(|feature| [feature.number, feature.name]).collect();
    listed.sort();
    known.sort_unstable();
    assert_eq!(listed, known);
}

#[test]
fn the_built_in_recipes_load_under_their_names() {
    crate::Recipe::names().for_each(|name| assert_eq!(crate::Recipe::load(name).unwrap().name(), name));
}
