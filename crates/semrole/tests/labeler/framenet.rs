use semrole::lexicon::WordClass;
use semrole::{Given, Inventory, Labeler, Language, Model, Recipe, Sentence, Trainer};

use crate::{roles, small_corpus, tree};

/// Each frame has its own name for the thing that is acted on.
fn units() -> Vec<Sentence> {
    let mut corpus = small_corpus();
    for frame in corpus.iter_mut().flat_map(|sentence| &mut sentence.frames) {
        frame.file = frame.sense.clone();
        let things = frame.arguments.iter_mut().filter(|argument| argument.role == "Patient");
        things.for_each(|thing| thing.role = format!("{}_theme", frame.sense).into());
    }
    corpus
}

#[test]
fn the_lexicons_verbs_are_targets_and_get_only_their_frames_elements() {
    let mut lexicon = semrole::lexicon::Lexicon::default();
    for (lemma, class, frame) in [
        ("wash", WordClass::Verb, "Cleaning"),
        ("scrub", WordClass::Verb, "Cleaning"),
        ("paint", WordClass::Verb, "Colouring"),
        ("move", WordClass::Verb, "Motion"),
        ("move", WordClass::Noun, "Motion"),
        ("be", WordClass::Verb, "Motion"),
    ] {
        lexicon.learn(lemma, class, "", frame, frame);
    }
    lexicon.learn("wash", WordClass::Verb, "up", "Arriving", "Arriving");
    let trainer = Trainer::new(Language::English).lexicon(lexicon);
    let with = |name| trainer.clone().recipe(Recipe::load(name).unwrap());
    for (trainer, name) in
        [(trainer.clone(), "framenet"), (with("default"), "default"), (with("moschitti-paf"), "moschitti-paf")]
    {
        let mut corpus = units();
        corpus.iter_mut().flat_map(|one| &mut one.frames).for_each(|frame| frame.inventory = Some(Inventory::FrameNet));
        let model = Model::from_bytes(trainer.train(corpus, Vec::new()).unwrap().to_bytes()).unwrap();
        assert!(model.is_framenet() && model.recipe().name() == name);
        let labeler = Labeler::new(model).given(Given { trees: true, predicates: false });
        let label = |verb| {
            let agent = "(PP (IN by) (NP (DT the) (NN move)))";
            let passive = format!("(S (NP (DT the) (NN boat)) (VP (VBD was) (VP (VBN {verb}) {agent})) (. .))");
            labeler.label_sentences([tree(&passive)]).next().unwrap().unwrap()
        };
        let unseen = label("scrubbed");
        assert_eq!(unseen.frames.iter().map(|frame| &frame.sense).collect::<Vec<_>>(), ["Cleaning"], "{name}");
        assert_eq!(roles(&unseen), [("scrubbed", "Cleaning_theme", "the boat"), ("scrubbed", "Agent", "by the move")]);
        assert_eq!(roles(&label("painted"))[0].1, "Colouring_theme", "{name}");
        assert_eq!(label("rocked").frames, []);

        let phrasal = tree("(S (NP (PRP It)) (VP (VBD washed) (PRT (RP up))))");
        let copula = tree("(S (NP (PRP It)) (VP (VBZ is) (ADJP (JJ red))))");
        let both: Vec<_> = labeler.label_sentences([phrasal, copula]).map(Result::unwrap).collect();
        assert_eq!((both[0].frames[0].sense.as_str(), both[1].frames.len()), ("Arriving", 0));
    }
}

#[test]
fn a_corpus_with_other_senses_is_not_taken_for_framenet() {
    // Long sentences with one frame each look like a lexical unit's.
    let padding = tree(&format!("(NP {})", "(NN rope) ".repeat(9000)));
    for corpus in [small_corpus(), units(), [units(), vec![padding]].concat()] {
        let model = Trainer::new(Language::English).train(corpus, Vec::new()).unwrap();
        assert!(!model.is_framenet() && model.recipe().name() == "default");
    }
}

#[test]
fn the_user_can_say_that_a_corpus_is_framenet() {
    let trainer = Trainer::new(Language::English).recipe(Recipe::load("framenet").unwrap());
    assert!(trainer.train(units(), Vec::new()).unwrap().is_framenet());
}

#[test]
fn the_built_in_model_gives_frames_to_every_kind_of_target() {
    let labeler = Labeler::load("en").unwrap().inventories([Inventory::FrameNet]).unwrap();
    let sentence = &labeler.label("After the war, two large countries quickly sold weapons to the rebels.").unwrap()[0];
    let frames: Vec<_> = sentence.frames.iter().map(|one| (sentence.text_of(&one.span), one.sense.as_str())).collect();
    for wanted in [
        ("After", "Time_vector"),
        ("war", "Hostile_encounter"),
        ("two", "Cardinal_numbers"),
        ("quickly", "Taking_time"),
        ("large", "Size"),
        ("sold", "Commerce_sell"),
        ("weapons", "Weapon"),
    ] {
        assert!(frames.contains(&wanted), "{wanted:?} is not in {frames:?}");
    }
    for element in [
        ("sold", "Seller", "two large countries"),
        ("sold", "Buyer", "to the rebels"),
        ("weapons", "Weapon", "weapons"),
    ] {
        assert!(roles(sentence).contains(&element), "{element:?} is not in {:?}", roles(sentence));
    }
}

#[test]
fn both_inventories_give_what_each_gives_alone() {
    let text = "The committee has a plan. It met in Paris on Monday and looked into the attack.";
    let frames = |inventories: &[Inventory]| {
        let labeler = Labeler::load("en").unwrap().inventories(inventories.iter().copied()).unwrap();
        labeler.label(text).unwrap().into_iter().flat_map(|sentence| sentence.frames).collect::<Vec<_>>()
    };
    let both = frames(&[Inventory::PropBank, Inventory::FrameNet]);
    for inventory in [Inventory::PropBank, Inventory::FrameNet] {
        let own: Vec<_> = both.iter().filter(|frame| frame.inventory == Some(inventory)).cloned().collect();
        assert!(own.len() >= 3 && own == frames(&[inventory]));
    }
    assert!(both.iter().any(|frame| frame.predicate == 2 && frame.sense == "Possession"));
}
