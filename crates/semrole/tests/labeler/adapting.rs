use std::num::NonZero;

use semrole::{Argument, Frame, Labeler, Language, LeastCertain, Model, Report, Sentence, Trainer};

use crate::roles;

/// A sentence with one frame. Its predicate is in braces, and each argument is in brackets after its role.
pub fn annotated(sense: &str, line: &str) -> Sentence {
    let (mut words, mut frame) = (Vec::new(), Frame::default());
    for word in line.split(' ') {
        if let Some(role) = word.strip_prefix('[') {
            frame.arguments.push(Argument::new(role, words.len()..words.len()));
            continue;
        } else if word.starts_with('{') {
            (frame.predicate, frame.span) = (words.len(), words.len()..words.len() + 1);
        }
        words.push(word.trim_matches(['{', '}', ']']));
        if word.ends_with(']') {
            frame.arguments.last_mut().unwrap().span.end = words.len();
        }
    }
    let mut sentence = Sentence::from_words(words);
    frame.sense = sense.into();
    sentence.frames.push(frame);
    sentence
}

fn adapt(base: &Model, corpus: Vec<Sentence>) -> (Labeler, Report) {
    let (model, report) = Trainer::new(base.language()).adapt(base, None, corpus, Vec::new()).unwrap();
    (Labeler::new(Model::from_bytes(model.to_bytes()).unwrap()), report)
}

fn label(labeler: &Labeler, text: &str) -> Sentence {
    labeler.label(text).unwrap().remove(0)
}

fn sales() -> Vec<Sentence> {
    [
        "[ARG0 The baker] {sold} [ARG1 a loaf] to [Customer Maria] .",
        "[ARG0 We] {sell} [ARG1 flour] to [Customer local shops] .",
        "[ARG0 The city] has {sold} [ARG1 the land] to [Customer a developer] .",
        "[ARG1 The painting] was {sold} to [Customer a museum] [ARGM-TMP last year] .",
        "[ARG0 He] {sold} [ARG1 his car] .",
    ]
    .map(|line| annotated("sell.01", line))
    .into()
}

#[test]
fn corrections_stick_like_cases_follow_and_other_words_stay() {
    let base = Model::load("en-fast").unwrap();
    let (adapted, report) = adapt(&base, sales());
    assert_eq!(report.kept.map(|kept| (kept.right, kept.total)), Some((5, 5)));
    let customers = [&report.before, &report.after].map(|scores| scores.as_ref().unwrap().roles["Customer"].right);
    assert!(customers[0] == 0 && customers[1] >= 3, "{report}");
    assert!(report.warnings.iter().any(|warning| warning.contains("Customer (4)")));

    let like = label(&adapted, "The farmer sold two horses to his neighbour.");
    assert_eq!(
        roles(&like),
        [("sold", "ARG0", "The farmer"), ("sold", "ARG1", "two horses"), ("sold", "Customer", "his neighbour")]
    );
    let other = "The farmer gave two horses to his neighbour, who needed them for the harvest.";
    assert_eq!(label(&adapted, other), label(&Labeler::new(base), other));
}

#[test]
fn a_second_round_keeps_the_first() {
    let (first, _) = adapt(&Model::load("en-fast").unwrap(), sales());
    let (second, _) = adapt(first.model(), vec![annotated("buy.01", "[Payer She] {bought} [ARG1 a hat] .")]);
    let found = label(&second, "She bought a hat.");
    assert_eq!(roles(&found), [("bought", "Payer", "She"), ("bought", "ARG1", "a hat")]);
    assert_eq!(label(&second, "We sell flour to local shops."), label(&first, "We sell flour to local shops."));
    assert!(["Customer", "Payer", "ARG0"].iter().all(|name| second.model().roles().any(|role| role == *name)));
}

#[test]
fn new_words_new_senses_and_denials_are_learnt() {
    let corpus = vec![
        annotated("pipette.01", "[ARG0 We] {pipetted} [ARG1 the buffer] ."),
        annotated("run.90", "[ARG0 We] {ran} [ARG1 the gel] [ARGM-TMP overnight] ."),
        annotated("run.02", "[ARG0 She] {ran} [ARGM-DIR down the street] ."),
        annotated("none", "Read the {report} ."),
    ];
    let base = Model::load("en-fast").unwrap();
    assert_eq!(label(&Labeler::new(base.clone()), "Read the report.").frames.len(), 2);
    let (adapted, report) = adapt(&base, corpus);
    assert_eq!(report.kept.map(|kept| kept.right), Some(4));
    let senses = |text| label(&adapted, text).frames.iter().map(|frame| frame.sense.to_string()).collect::<Vec<_>>();
    assert_eq!(senses("They pipette the samples."), ["pipette.01"]);
    assert_eq!(senses("They ran the gel twice."), ["run.90"]);
    assert_eq!(senses("He ran down the road."), ["run.02"]);
    assert_eq!(senses("Read the report."), ["read.01"]);
    assert_eq!(senses("They report the results."), ["report.01"]);
}

#[test]
fn a_correction_that_holds_for_many_words_carries_over_to_others() {
    let verbs = "arrived left slept worked waited sang danced cooked studied called returned spoke rested walked";
    let times = ["yesterday", "on Monday", "last night", "in May"];
    let line = |(verb, time)| annotated("", &format!("[ARG0 The guests] {{{verb}}} [When {time}] ."));
    let base = Model::load("en-fast").unwrap();
    let labeler = Labeler::new(base.clone());
    let mut corpus: Vec<_> = verbs.split(' ').zip(times.iter().cycle()).map(line).collect();
    for sentence in &mut corpus {
        sentence.frames[0].arguments[0].role = label(&labeler, &sentence.text).frames[0].arguments[0].role.clone();
    }
    let found = label(&adapt(&base, corpus).0, "My aunt laughed on Friday.");
    assert_eq!(roles(&found), [("laughed", "ARG0", "My aunt"), ("laughed", "When", "on Friday")]);
}

#[test]
fn corrections_that_cannot_all_be_kept_are_named() {
    let base = Model::load("en-fast").unwrap();
    let corpus =
        ["[ARG0 He] {sold} [ARG1 it] .", "[ARG2 He] {sold} [ARG1 it] ."].map(|line| annotated("sell.01", line));
    let (_, report) = adapt(&base, corpus.into());
    assert!(
        report.kept.unwrap().right < 2
            && report.warnings.iter().any(|warning| warning.contains("\"sold\" in sentence"))
    );
    let bare = vec![Sentence::from_words(["Nothing", "here"])];
    assert!(
        Trainer::new(Language::English)
            .adapt(&base, None, bare, Vec::new())
            .unwrap_err()
            .to_string()
            .contains("no frames")
    );
}

#[test]
fn the_least_certain_sentences_come_first_and_each_once() {
    let (clear, odd) = ("She sold the car.", "Left right left he them marching on over by for with.");
    let text = [clear, odd, "He bought a hat.", odd, "Yes."].join("\n\n");
    let mut chosen = LeastCertain::new(NonZero::new(2).unwrap());
    let labeler = Labeler::load("en-fast").unwrap().assume_language(Language::English).unwrap();
    labeler.label(&text).unwrap().into_iter().for_each(|sentence| chosen.add(sentence));
    let texts: Vec<_> = chosen.into_sentences().into_iter().map(|sentence| sentence.text).collect();
    assert!(texts.len() == 2 && texts[0] == odd && texts[1] != odd, "{texts:?}");
}

const RUNS: [&str; 5] = [
    "She runs a small company.",
    "He ran for president.",
    "We ran out of milk.",
    "The engine ran for an hour.",
    "The road runs along the coast.",
];

#[test]
fn confirming_what_the_model_gives_changes_nothing() {
    let base = Labeler::load("en-fast").unwrap();
    let (adapted, _) = adapt(base.model(), vec![label(&base, "He ran to the station.")]);
    for text in RUNS {
        let [before, after] = [&base, &adapted].map(|labeler| label(labeler, text));
        assert_eq!((&before.frames[0].sense, roles(&before)), (&after.frames[0].sense, roles(&after)));
    }
}

#[test]
fn a_new_sense_leaves_unlike_uses_and_a_later_round_leaves_it() {
    let base = Labeler::load("en-fast").unwrap();
    let gel = "[ARG0 She] {ran} [Gel the gel] [ARGM-TMP for an hour] .";
    let idiom = "[ARG1 He] {kicked} [C-V the bucket] .";
    let (first, _) = adapt(base.model(), vec![annotated("run.90", gel), annotated("kick_bucket.01", idiom)]);
    for text in RUNS.into_iter().chain(["She kicked the ball."]) {
        assert_eq!(roles(&label(&first, text)), roles(&label(&base, text)));
        assert_eq!(label(&first, text).frames[0].sense, label(&base, text).frames[0].sense);
    }
    let shop = annotated("Run.01", "[ARG0 She] {ran} [ARG1 the shop] [ARGM-TMP for a year] .");
    let (second, _) = adapt(first.model(), vec![shop]);
    let found = ["She ran the gel for an hour.", "She ran the shop for a year."].map(|text| label(&second, text));
    assert_eq!(
        found.each_ref().map(|one| (one.frames[0].sense.as_str(), roles(one)[1].1)),
        [("run.90", "Gel"), ("run.01", "ARG1")]
    );
}

#[cfg(feature = "zh")]
#[test]
fn a_chinese_word_keeps_its_understood_subjects_and_its_sense_in_either_script() {
    let base = Labeler::load("zh").unwrap();
    let (adapted, _) = adapt(base.model(), vec![annotated("購買.01", "[ARG0 他] {購買} 了 [Goods 汽車] 。")]);
    let found = label(&adapted, "公司计划购买新设备。");
    assert_eq!(found.frames[1].sense, "购买.01");
    assert_eq!(roles(&found)[2..], [("购买", "ARG0", "公司"), ("购买", "Goods", "新设备")]);
    let english = Trainer::new(Language::Chinese).adapt(base.model(), None, sales(), Vec::new());
    assert!(english.unwrap_err().to_string().contains("is for"));
}
