//! Scores against counts made by hand.

use semrole::evaluation::{Accuracy, Counts, Scorer, Scores, Segmentation};
use semrole::formats::{InputFormat, ReadOptions, Reader};
use semrole::{Frame, Sentence};

const GOLD: &str = "\
d 0 0 Prices NNS (TOP(S(NP*) - - (ARG1*) *
d 0 1 seem VBP (VP* seem seem.01 (V*) *
d 0 2 high JJ (ADJP(ADJP*)) high high.02 (C-ARG1*) (V*)
d 0 3 to IN (PP* - - (ARG2* *
d 0 4 us PRP (NP*)) - - *) *
d 0 5 today NN (NP*)))) - - (ARGM-TMP*) (ARGM-TMP*)
";

/// One piece of `ARG1` is missing, a modifier has the wrong kind, and "to" is taken for a predicate.
const PREDICTED: &str = "\
d 0 0 Prices NNS (TOP(S(NP*) - - (A1*) * *
d 0 1 seem VBP (VP* seem seem.01 (V*) * *
d 0 2 high RB (ADJP*) high high.01 * (V*) *
d 0 3 to IN (PP* to to.01 (A2* * (V*)
d 0 4 us PRP (NP*)) - - *) * (A0*)
d 0 5 today NN (ADVP*)))) - - (AM-LOC*) (AM-TMP*) *
";

fn read(text: &str, format: InputFormat) -> Vec<Sentence> {
    Reader::from_text(text, &ReadOptions::default().format(format)).map(Result::unwrap).collect()
}

fn score(mut scorer: Scorer, gold: &str, predicted: &str) -> Scores {
    scorer.add(&read(gold, InputFormat::Conll)[0], &read(predicted, InputFormat::Conll)[0]).unwrap();
    scorer.scores()
}

fn counts(right: usize, gold: usize, predicted: usize) -> Counts {
    Counts { right, gold, predicted }
}

#[test]
fn each_option_changes_what_counts() {
    let arguments = |scorer| score(scorer, GOLD, PREDICTED).arguments.unwrap();
    assert_eq!(arguments(Scorer::default()), counts(2, 4, 4));
    assert_eq!(arguments(Scorer::default().coarse(true)), counts(3, 4, 4));
    assert_eq!(arguments(Scorer::default().end_to_end(true)), counts(2, 4, 5));
    assert_eq!(arguments(Scorer::default().end_to_end(true).verbs_only(true)), counts(1, 3, 3));
}

#[test]
fn the_table_has_every_layer() {
    let expected = "               gold predicted    right precision  recall      F1
ARG0              0         1        0      0.00    0.00    0.00
ARG1              1         1        0      0.00    0.00    0.00
ARG2              1         1        1    100.00  100.00  100.00
ARGM-LOC          0         1        0      0.00    0.00    0.00
ARGM-TMP          2         1        1    100.00   50.00   66.67

arguments         4         5        2     40.00   50.00   44.44
predicates        2         3        2     66.67  100.00   80.00
brackets          8         7        6     85.71   75.00   80.00
senses            2                  1          accuracy   50.00
tags              6                  5          accuracy   83.33
sentences         1
";
    assert_eq!(score(Scorer::default().end_to_end(true), GOLD, PREDICTED).to_string(), expected);
}

#[test]
fn a_continuation_without_a_base_is_the_base() {
    let scores = score(Scorer::default(), GOLD, &GOLD.replace("(ARG2", "(C-ARG2"));
    assert_eq!(scores.arguments, Some(counts(4, 4, 4)));
    assert_eq!(scores.senses, Some(Accuracy { right: 2, total: 2 }));
}

#[test]
fn layers_that_one_side_lacks_are_not_reported() {
    let gold = read(GOLD, InputFormat::Conll).remove(0);
    let mut bare = Sentence::from_words(gold.words());
    bare.frames.push(Frame::new(1));
    let mut scorer = Scorer::default();
    scorer.add(&gold, &bare).unwrap();
    let json = serde_json::to_value(scorer.scores()).unwrap();
    assert!(json.as_object().unwrap().keys().all(|key| ["arguments", "roles", "sentences"].contains(&&**key)));
    assert_eq!((&json["arguments"]["gold"], &json["arguments"]["f1"]), (&4.into(), &0.0.into()));

    let mut treebank = gold.clone();
    treebank.frames.clear();
    let mut scorer = Scorer::default().end_to_end(true);
    scorer.add(&treebank, &gold).unwrap();
    assert_eq!((scorer.scores().arguments, scorer.scores().brackets), (None, Some(counts(8, 8, 8))));
    assert!(scorer.add(&gold, &Sentence::from_words(["short"])).is_err());
}

#[test]
fn segmentations_are_compared_by_their_characters() {
    let tokens = |text| read(text, InputFormat::Tokens);
    let gold = tokens("Do n't go .\nStay .\nYes");
    let scores = Segmentation::score(&gold, tokens("Don't go . Stay .\nYes")).unwrap();
    assert_eq!((scores.tokens, scores.sentences), (counts(5, 7, 6), counts(1, 3, 2)));
    assert!(Segmentation::score(&gold, tokens("Do not go")).unwrap_err().to_string().contains("`Donotgo`"));
}

#[test]
fn arguments_can_match_by_head_word_or_by_overlap_but_each_only_once() {
    let sentence = |arguments: &[(&str, std::ops::Range<usize>, Option<usize>)]| {
        let mut sentence = semrole::Sentence::from_words("Add cold buffer to a clean tube on ice".split(' '));
        sentence.frames.push(semrole::Frame::new(0));
        for (role, span, head) in arguments {
            sentence.frames[0].arguments.push(semrole::Argument::new(*role, span.clone()));
            sentence.frames[0].arguments.last_mut().unwrap().head = *head;
        }
        sentence
    };
    let gold = sentence(&[("Thing", 1..2, None), ("Site", 6..7, None), ("Site", 8..9, None)]);
    let right = |matching: &str, predicted: &semrole::Sentence| {
        let mut scorer = Scorer::default().matching(matching.parse().unwrap());
        scorer.add(&gold, predicted).map(|()| scorer.scores().arguments.unwrap().right).ok()
    };
    let predicted = sentence(&[("Thing", 1..3, Some(2)), ("Site", 3..9, Some(6))]);
    assert_eq!(["exact", "Head", "overlap"].map(|name| right(name, &predicted)), [Some(0), Some(1), Some(2)]);
    assert_eq!(right("head", &sentence(&[("Thing", 1..3, None)])), None);
}
