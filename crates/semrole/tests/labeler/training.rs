use semrole::{Argument, Error, Frame, Given, Labeler, Language, Model, Recipe, Sentence, Trainer};

use crate::adapting::annotated;
use crate::{corpus, roles, small_corpus};

#[test]
fn a_corpus_with_its_own_names_gives_a_model_for_raw_text() {
    let base = Model::load("en-fast").unwrap();
    let mut bare = small_corpus();
    bare.iter_mut().for_each(|sentence| sentence.tree = None);
    for (corpus, own_trees) in [(small_corpus(), false), (small_corpus(), true), (bare, false)] {
        let model = Trainer::from_model(&base).own_trees(own_trees).train(corpus, Vec::new()).unwrap();
        assert_eq!(model.roles().collect::<Vec<_>>(), ["Agent", "Patient", "Time"]);
        let sentence = &Labeler::new(model).label("The wall was painted by the sailor.").unwrap()[0];
        assert_eq!(sentence.frames[0].sense, "Colouring");
        assert_eq!(roles(sentence), [("painted", "Patient", "The wall"), ("painted", "Agent", "by the sailor")]);
    }
}

#[test]
fn a_two_step_recipe_works_on_given_trees_without_a_parser() {
    let steps =
        "[identify]\nfeatures = ['c2', 'c3']\n[classify]\nloss = 'hinge'\nfeatures = ['Position + voice', 'c6']";
    let recipe = Recipe::parse(&format!("name = 'two'\ncandidates = 'xue-palmer'\n{steps}"), "two.toml").unwrap();
    let model = Trainer::new(Language::English).recipe(recipe).train(small_corpus(), corpus(&["cook"], &["pan"]));
    let labeler = Labeler::new(Model::from_bytes(model.unwrap().to_bytes()).unwrap());
    assert!(matches!(labeler.label("The sailor moved the crate."), Err(Error::Setting(_))));

    let test = corpus(&["sailor"], &["crate"]);
    let labeler = labeler.given(Given { trees: true, predicates: false });
    for (labelled, gold) in labeler.label_sentences(test.clone()).zip(&test) {
        assert_eq!(roles(&labelled.unwrap()), roles(gold));
    }
}

#[test]
fn a_masked_sentence_without_a_tree_is_passed_over() {
    let train = |corpus| Trainer::new(Language::English).train(corpus, small_corpus()).unwrap().to_bytes();
    let with_gap = [small_corpus(), vec![semrole::Sentence::from_words(["[WORD]"])]].concat();
    assert!(train(with_gap) == train(small_corpus()));
}

#[test]
fn the_seed_alone_decides_the_model() {
    let train = |seed, threads| {
        Trainer::new(Language::English)
            .seed(seed)
            .threads(threads)
            .train(small_corpus(), Vec::new())
            .unwrap()
            .to_bytes()
    };
    assert!(train(1, 1) == train(1, 3));
    assert!(train(1, 1) != train(2, 1));
}

#[test]
fn a_corpus_that_cannot_teach_is_refused_with_the_reason() {
    let fault = |corpus| Trainer::new(Language::English).train(corpus, Vec::new()).unwrap_err().to_string();
    let (mut no_roles, mut no_trees) = (small_corpus(), small_corpus());
    no_roles.iter_mut().for_each(|sentence| sentence.frames.clear());
    no_trees[3].tree = None;
    assert!(fault(Vec::new()).contains("no arguments"));
    assert!(fault(no_roles).contains("no arguments"));
    assert!(fault(no_trees).contains("`parser`"));
}

#[test]
fn a_bad_recipe_names_its_line_and_the_remedy() {
    let fault =
        |step: &str| Recipe::parse(&format!("name = 'x'\n[classify]\n{step}"), "x.toml").unwrap_err().to_string();
    assert_eq!(
        fault("features = ['path+haed_word']"),
        "x.toml:3: there is no feature `haed_word`; the nearest is `head_word`"
    );
    assert!(fault("features = []\ncost = 1").starts_with("x.toml:4: unknown field `cost`"));
    assert!(fault("features = []\nc = -1").starts_with("x.toml: "));
    Recipe::names().for_each(|name| assert_eq!(Recipe::load(name).unwrap().name().to_lowercase(), name.to_lowercase()));
}

#[test]
fn a_dev_corpus_that_does_not_fit_is_refused() {
    let fault = |change: fn(&mut Sentence)| {
        let mut dev = small_corpus();
        dev.iter_mut().for_each(change);
        Trainer::new(Language::English).train(small_corpus(), dev).unwrap_err().to_string()
    };
    assert!(fault(|one| one.frames.clear()).contains("no arguments"));
    assert!(fault(|one| one.frames[0].arguments.iter_mut().for_each(|a| a.role = "ARG1".into())).contains("`ARG1`"));
    assert!(fault(|one| one.tree = None).contains("no trees"));
}

#[test]
fn a_long_sentence_keeps_its_arguments_when_it_is_parsed() {
    let mut sentence = Sentence::from_words(["We", "stored"].into_iter().chain(["rope", ","].repeat(400)));
    sentence.frames.push(Frame::new(1));
    sentence.frames[0].arguments.push(Argument::new("ARG1", 2..801));
    let parsed = Trainer::from_model(&Model::load("en-fast").unwrap()).parse(vec![sentence.clone()]).unwrap();
    assert_eq!(parsed[0].frames, sentence.frames);
}

#[test]
fn a_small_corpus_with_its_own_senses_teaches_to_find_new_verbs() {
    let verbs = "washed painted moved sold bought found lost built opened closed pushed pulled lifted dropped cleaned \
        fixed broke carried hid took";
    let sentence = |verb| {
        let (mut sentence, mut frame) = (Sentence::from_words(["The", "cook", verb, "a", "box", "."]), Frame::new(2));
        (frame.sense, frame.arguments) = (verb.into(), vec![Argument::new("Doer", 0..2), Argument::new("Thing", 3..5)]);
        sentence.frames.push(frame);
        sentence
    };
    let corpus: Vec<_> = verbs.split_whitespace().map(sentence).collect();
    let model = Trainer::from_model(&Model::load("en-fast").unwrap()).train(corpus, Vec::new()).unwrap();
    assert_eq!(model.card().data[0], "20 sentences with 20 predicates");
    let labelled = Labeler::new(model).label("My aunt wrapped the parcel.").unwrap();
    assert_eq!(roles(&labelled[0]), [("wrapped", "Doer", "My aunt"), ("wrapped", "Thing", "the parcel")]);
}

#[test]
fn a_scheme_that_marks_entities_inside_phrases_is_learnt() {
    let verbs = ["Add", "Transfer", "Move", "Pour", "Return"];
    let things = ["buffer", "cells", "lysis solution", "beads", "ethanol", "wash medium"];
    let places = ["clean [Site tube]", "new [Site flask]", "fresh [Site petri dish]", "cold [Site plate]"];
    let line = |n: usize| format!("{{{}}} the [Acts-on {}] to a {} .", verbs[n % 5], things[n % 6], places[n % 4]);
    let mut corpus: Vec<_> = (0..24).map(|n| annotated("Action", &line(n))).collect();
    corpus.push(annotated("Action", "{Spin} the [Acts-on cells] for [Time 5 minutes] ."));
    let (model, report) =
        Trainer::from_model(&Model::load("en-fast").unwrap()).train_with_report(corpus, Vec::new()).unwrap();
    assert_eq!(model.recipe().name(), "custom");
    assert!(report.before.is_none() && report.after.as_ref().unwrap().roles["Site"].f1() > 90.0, "{report}");
    assert_eq!(report.warnings.len(), 1);
    assert!(report.warnings[0].ends_with("Time (1)"));

    let labeler = Labeler::new(Model::from_bytes(model.to_bytes()).unwrap());
    let found = &labeler.label("Carry the samples to a dry rack.").unwrap()[0];
    assert_eq!(found.frames[0].sense, "Action");
    assert_eq!(roles(found), [("Carry", "Acts-on", "samples"), ("Carry", "Site", "rack")]);
}

#[test]
fn arguments_that_no_candidate_covers_are_counted() {
    let mut corpus = small_corpus();
    let (_, report) = Trainer::new(Language::English).train_with_report(corpus.clone(), Vec::new()).unwrap();
    let all: usize = corpus.iter().map(|sentence| sentence.frames[0].arguments.len()).sum();
    corpus.iter_mut().for_each(|sentence| sentence.frames[0].arguments[0].span = 0..4);
    let (_, crossing) = Trainer::new(Language::English).train_with_report(corpus.clone(), Vec::new()).unwrap();
    assert_eq!(report.warnings, [""; 0]);
    assert!(crossing.warnings[0].starts_with(&format!("{} of {all} arguments are no candidate", corpus.len())));
}
