use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use semrole::formats::{InputFormat, ReadOptions, Reader};
use semrole::{Error, Frame, Given, Labeler, Language, Sentence};

use crate::{roles, tree};

static EN: LazyLock<Labeler> = LazyLock::new(|| Labeler::load("en").unwrap());
static FAST: LazyLock<Labeler> = LazyLock::new(|| Labeler::load("en-fast").unwrap());

fn label(labeler: &Labeler, text: &str) -> Sentence {
    let mut sentences = labeler.label(text).unwrap();
    assert_eq!(sentences.len(), 1, "{text}");
    sentences.remove(0)
}

fn senses(sentence: &Sentence) -> Vec<&str> {
    sentence.frames.iter().map(|frame| frame.sense.as_str()).collect()
}

#[test]
fn a_frame_has_its_sense_descriptions_and_heads() {
    for labeler in [&EN, &FAST] {
        let sentence = label(labeler, "The old baker sold a loaf to Maria.");
        assert_eq!(senses(&sentence), ["sell.01"]);
        let arguments = sentence.frames[0].arguments.iter();
        let found: Vec<_> =
            arguments.map(|a| (a.description.as_deref().unwrap(), sentence.word(a.head.unwrap()))).collect();
        assert_eq!(found, [("seller", "baker"), ("thing sold", "loaf"), ("buyer", "Maria")]);
    }
}

#[test]
fn auxiliaries_get_a_frame_only_when_given() {
    let mut sentence = label(&EN, "The hull has not been painted.");
    assert_eq!(roles(&sentence), [("painted", "ARG1", "The hull"), ("painted", "ARGM-NEG", "not")]);
    assert_eq!(sentence.frames.len(), 1);

    sentence.frames = vec![Frame::new(4), Frame::new(2)];
    let given = EN.clone().given(Given { predicates: true, ..Given::default() });
    assert_eq!(senses(&given.label_sentences([sentence]).next().unwrap().unwrap()), ["have.01", "be.03"]);
}

#[test]
fn an_adjacent_particle_joins_the_predicate_and_a_separated_one_continues_it() {
    assert!(roles(&label(&EN, "She picked up the box.")).contains(&("picked up", "ARG1", "the box")));
    let separated = label(&EN, "She picked the box up.");
    assert!(roles(&separated).contains(&("picked", "C-V", "up")));
    assert!(separated.frames[0].sense.starts_with("pick_up."));
}

#[test]
fn nouns_and_adjectives_get_frames_unless_verbs_alone_are_wanted() {
    let text = "The council's approval of the bridge made them happy.";
    assert!(roles(&label(&EN, text)).contains(&("approval", "ARG0", "The council's")));
    assert_eq!(senses(&label(&EN, text)), ["approve.01", "make.02", "happy.01"]);
    assert_eq!(senses(&label(&EN.clone().verbs_only(true), text)), ["make.02"]);
}

#[test]
fn an_unknown_verb_keeps_its_lemma() {
    let sentence = label(&EN, "The intern zorbified the kettles.");
    assert_eq!(senses(&sentence), ["zorbify"]);
    assert_eq!(roles(&sentence), [("zorbified", "ARG0", "The intern"), ("zorbified", "ARG1", "the kettles")]);
}

#[test]
fn a_sentence_beyond_the_encoder_is_labelled_to_its_end() {
    let sentence =
        label(&FAST, &format!("{}and the cook chopped the leeks.", "the crew loaded the ferry; ".repeat(150)));
    assert_eq!(sentence.tree.as_ref().unwrap().leaves().len(), sentence.tokens.len());
    assert!(sentence.tokens.iter().all(|token| !token.tag.is_empty()));
    assert!(sentence.frames.len() > 140);
    assert!(roles(&sentence).contains(&("chopped", "ARG1", "the leeks")));
}

#[test]
fn a_sentence_that_fits_the_networks_window_runs_whole() {
    // The root has a child for each part.
    let parts = |words: usize| {
        let sentence = Sentence::from_words("the crew loaded the ferry ;".split(' ').cycle().take(words));
        let sentence = FAST.label_sentences([sentence]).next().unwrap().unwrap();
        sentence.tree.unwrap().root().children().count()
    };
    assert_eq!([parts(512), parts(513)], [1, 3]);
}

#[test]
fn a_subject_reaches_the_last_item_of_a_long_list() {
    let duties = [
        "keep the stairs and the yard of the building free of snow during the winter months",
        "pay for all water and electricity on the first day of each quarter",
        "report any damage to the roof or the windows within ten working days",
    ];
    let list = duties.iter().cycle().take(15).copied().collect::<Vec<_>>().join("; ");
    for labeler in [&*EN, &*FAST] {
        let sentence = label(labeler, &format!("The tenant shall {list}; and return the keys."));
        assert!(sentence.tokens.len() > 220);
        assert!(roles(&sentence).contains(&("return", "ARG0", "The tenant")), "{:?}", roles(&sentence).last());
    }
}

#[test]
fn a_long_list_does_not_hide_the_verb_before_it() {
    let sentences = EN.label(&format!("The depot stores {}and rope.", "zq7x, ".repeat(300))).unwrap();
    assert_eq!(roles(&sentences[0])[0], ("stores", "ARG0", "The depot"));
}

#[test]
fn an_argument_can_cross_a_cut_of_a_long_sentence() {
    // Without marks, the cuts fall inside clauses.
    let crossings = (0..6).map(|lead| {
        let clauses = CLAUSES.iter().cycle().take(96).flat_map(|clause| clause.split(' ').chain(["and"]));
        let sentence = Sentence::from_words(std::iter::repeat_n("so", lead).chain(clauses));
        let sentence = EN.label_sentences([sentence]).next().unwrap().unwrap();
        let cuts = sentence.tree.as_ref().unwrap().root().children().skip(1).map(|part| part.span().start);
        let is_crossed = |&cut: &usize| {
            let crosses = |frame: &Frame| {
                frame.arguments.iter().any(|argument| (argument.span.start < cut) != (frame.predicate < cut))
            };
            sentence.frames.iter().any(crosses)
        };
        cuts.filter(is_crossed).count()
    });
    assert!(crossings.sum::<usize>() > 0);
}

const CLAUSES: [&str; 8] = [
    "the crew loaded the ferry",
    "a nurse opened the window",
    "two boys painted the old fence",
    "the judge signed an order",
    "my aunt sold her piano",
    "the cook chopped some leeks",
    "a storm damaged the roof",
    "the bank raised its fees",
];

#[test]
fn clauses_between_semicolons_keep_their_arguments_however_many_there_are() {
    for labeler in [&EN, &FAST] {
        let sentence = label(labeler, &format!("{}.", CLAUSES.repeat(6).join("; ")));
        let is_whole = |frame: &&Frame| {
            let spans: Vec<_> = frame.arguments.iter().map(|argument| sentence.text_of(&argument.span)).collect();
            let [subject, object] = spans[..] else { return false };
            CLAUSES.contains(&format!("{subject} {} {object}", sentence.word(frame.predicate)).as_str())
        };
        assert!(sentence.frames.iter().filter(is_whole).count() >= 36);
    }
}

#[test]
fn a_subject_reaches_its_verb_over_150_words() {
    let others = "its officers and directors, any of its subsidiaries, the lenders named in the schedule, \
        all persons acting on their behalf, the holders of the notes, ";
    let text = format!("The Company, having consulted {}and the trustee, terminated the lease.", others.repeat(6));
    assert!(roles(&label(&EN, &text)).contains(&("terminated", "ARG0", "The Company")));
}

#[test]
fn a_given_tree_is_kept_and_may_be_masked() {
    let masked = tree("(S (NP (DT [WORD]) (NN [WORD])) (VP (VBD [WORD]) (NP (NNS [WORD]))) (. [WORD]))");
    for labeler in [&EN, &FAST] {
        let mut sentence = masked.clone();
        sentence.frames.push(Frame::new(2));
        let labeler = Labeler::clone(labeler).given(Given { trees: true, predicates: true });
        let labelled = labeler.label_sentences([sentence]).next().unwrap().unwrap();
        assert_eq!(labelled.tree, masked.tree);
        assert_eq!(roles(&labelled), [("[WORD]", "ARG0", "[WORD] [WORD]"), ("[WORD]", "ARG1", "[WORD]")]);
    }
}

#[test]
fn layers_that_are_not_given_have_no_effect() {
    let words = Sentence::from_words(["Bakers", "sell", "bread"]);
    let mut misleading = tree("(X (VB Bakers) (Y (NN sell) (NN bread)))");
    misleading.frames.push(Frame::new(0));
    let both: Vec<_> = FAST.label_sentences([words, misleading]).map(Result::unwrap).collect();
    assert_eq!((&both[0].tree, &both[0].tokens, &both[0].frames), (&both[1].tree, &both[1].tokens, &both[1].frames));
}

#[test]
fn a_bad_sentence_is_an_error_in_its_place() {
    let good = tree("(S (NP (NNS Bakers)) (VP (VBP bake)))");
    let mut stray = good.clone();
    stray.frames.push(Frame::new(7));
    let labeler = FAST.clone().given(Given { trees: true, predicates: true });
    let input = [Sentence::from_words(["Hi"]), good.clone(), stray, Sentence::default(), good];
    let faults: Vec<_> = labeler.label_sentences(input).map(|one| matches!(one, Err(Error::Data(_)))).collect();
    assert_eq!(faults, [true, false, true, true, false]);
}

#[test]
fn results_depend_neither_on_threads_nor_on_neighbours() {
    let mut chance = fastrand::Rng::with_seed(5);
    let words =
        ["the", "cook", "sold", "bread", "and", "uncharacteristically", "gave", "it", "to", "NASA", ",", "quickly"];
    let mut sentence = |length| Sentence::from_words((0..length).map(|_| chance.choice(words).unwrap()));
    let sentences: Vec<_> = (1..25).cycle().take(200).map(&mut sentence).collect();
    let all = |threads| FAST.clone().threads(threads).label_sentences(sentences.clone()).map(Result::unwrap).collect();
    let alone: Vec<_> =
        sentences.iter().flat_map(|one| FAST.label_sentences([one.clone()])).map(Result::unwrap).collect();
    let (one, three): (Vec<_>, Vec<_>) = (all(1), all(3));
    assert!(alone.iter().map(|sentence| roles(sentence).len()).sum::<usize>() > 200);
    assert!(one == three && one == alone);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_text_gives_consistent_frames(
        text in r"(\PC{1,4}|[\s\p{Cf}]|(the cook|who|sold|it|was|given|up|and|that|said|,|\.|<b>|&amp;|ap-\nproved) ){0,60}",
        least in 0.0f32..1.0,
    ) {
        for sentence in FAST.clone().assume_language(Language::English).unwrap().min_score(least).label(&text).unwrap() {
            for frame in &sentence.frames {
                let mut spans: Vec<_> = frame.arguments.iter().map(|a| &a.span).chain([&frame.span]).collect();
                spans.sort_by_key(|span| span.start);
                prop_assert!(spans.is_sorted_by(|a, b| a.end <= b.start));
                for argument in &frame.arguments {
                    prop_assert_eq!(&text[sentence.bytes_of(&argument.span)], sentence.text_of(&argument.span));
                    prop_assert!((least..=1.0).contains(&argument.score.unwrap()) || frame.is_negated(&sentence));
                    prop_assert!(argument.span.contains(&argument.head.unwrap()));
                    let count = |role: &str| frame.arguments.iter().filter(|other| other.role == role).count();
                    match argument.role.split_at(2) {
                        ("C-" | "R-", base) => prop_assert!(base == "V" || count(base) > 0),
                        _ => prop_assert!(argument.role.starts_with("ARGM") || count(&argument.role) == 1),
                    }
                }
            }
        }
    }
}

#[test]
fn a_passive_get_has_no_frame_and_ligatures_hide_no_sense() {
    assert_eq!(senses(&label(&EN, "He got arrested.")), ["arrest.01"]);
    assert_eq!(senses(&label(&EN, "She ﬁnished the cake and so\u{ad}ld it.")), ["finish.01", "sell.01"]);
}

#[test]
fn a_least_score_leaves_the_predicate_whole() {
    let sentence = label(&EN.clone().min_score(1.0), "She picked up the box.");
    assert_eq!(sentence.text_of(&sentence.frames[0].span), "picked up");
}

#[test]
fn masked_words_are_not_parsed_and_universal_tags_are_understood() {
    let masked = FAST.label_sentences([Sentence::from_words(["[WORD]", "[WORD]"])]).next().unwrap();
    assert!(masked.unwrap_err().to_string().contains("add `trees` to the option `given`"));

    let given = EN.clone().given(Given { trees: true, predicates: false });
    let sentence = tree("(S (NP (PRON He)) (VP (VERB ate) (NP (NOUN bread))))");
    assert_eq!(senses(&given.label_sentences([sentence]).next().unwrap().unwrap()), ["eat.01"]);
}

#[test]
fn markup_and_broken_words_change_no_role() {
    for (text, predicate, object) in [
        ("The <b>council</b> <a href=\"x y\">approved</a>&nbsp;the plan.</p>", "approved", "the plan"),
        ("The **council** \x1b[1mapproved\x1b[0m [the plan](a.html).", "approved", "the plan"),
        ("The council <b>ap</b>proved the plan.", "ap</b>proved", "the plan"),
        ("The council ap-\nproved the well-\nknown plan.", "ap-\nproved", "the well-\nknown plan"),
        ("The council ap\u{ad}\r\nproved\u{200d} the plan\u{fffd}.", "ap\u{ad}\r\nproved", "the plan"),
        ("The council ap\u{200b}proved the R&amp;D plan.", "ap\u{200b}proved", "the R&amp;D plan"),
    ] {
        let sentence = label(&EN, text);
        assert_eq!((senses(&sentence)[0], roles(&sentence)[1]), ("approve.01", (predicate, "ARG1", object)));
        let tags = sentence.tree.as_ref().unwrap().leaves().map(|leaf| leaf.label());
        assert!(tags.eq(sentence.tokens.iter().map(|token| &*token.tag)));
    }
    for text in ["The ferry doesn&rsquo;t carry bikes.", "The ferry doesn＇t carry bikes."] {
        let sentence = label(&EN, text);
        assert!(senses(&sentence) == ["carry.01"] && sentence.frames[0].is_negated(&sentence), "{text}");
    }
}

#[test]
fn no_filter_undoes_a_negation_or_takes_a_light_verbs_subject() {
    let light = "The board did not make a choice.";
    for text in [light, "She neither ate nor drank.", "We no longer bake.", "I dunno."] {
        for labeler in [EN.clone(), EN.clone().min_score(1.0), EN.clone().min_score(1.0).verbs_only(true)] {
            let sentence = label(&labeler, text);
            let negated: Vec<_> = sentence.frames.iter().map(|frame| frame.is_negated(&sentence)).collect();
            assert!(negated.contains(&true) && !negated.contains(&false), "{text} {negated:?}");
        }
    }
    let sentence = label(&EN.clone().verbs_only(true), light);
    assert_eq!(roles(&sentence)[..2], [("make", "ARG0", "The board"), ("make", "ARGM-NEG", "not")]);
    let sentence = label(&EN, "Neither plan worked, but we stayed.");
    assert!(!sentence.frames.last().unwrap().is_negated(&sentence));
}

#[test]
fn british_verbs_have_their_senses() {
    assert_eq!(senses(&label(&EN, "They centred the map and ploughed the field.")), ["center.01", "plow.01"]);
}

#[test]
fn text_that_the_model_does_not_read_gets_an_error_and_no_frames() {
    let german = "Der Bäcker verkauft jeden Morgen frisches Brot. Sehr gut.";
    for text in [german, "Le boulanger vend du pain chaque matin.", "厨师切了土豆。", "Пекарь продаёт хлеб."]
    {
        assert!(matches!(EN.label(text), Err(Error::Language { .. })), "{text}");
        assert!(EN.clone().assume_language(Language::English).unwrap().label(text).is_ok());
    }
    assert!(EN.label(german).unwrap_err().to_string().contains("2 of its 2"));
    let has_frames = |text: &str| EN.label(text).unwrap().iter().map(|one| !one.frames.is_empty()).collect::<Vec<_>>();
    assert_eq!(
        has_frames(&format!("She wrote this. It was short. {german} Nobody read it.")),
        [true, true, false, false, true]
    );
    for text in ["Maria Lopez visited Rio de Janeiro.", "Add 5 ml buffer.", "She joined 中国科学院自动化研究所 in May."]
    {
        assert_eq!(has_frames(text), [true], "{text}");
    }
}

#[test]
fn short_foreign_sentences_are_refused_and_technical_english_is_not() {
    for text in ["Ich war in Berlin.", "Il a faim.", "No tengo dinero.", "Ik was in Amsterdam.", "Très bon produit."] {
        assert!(matches!(EN.label(text), Err(Error::Language { .. })), "{text}");
    }
    for text in [
        "Pipette 20 µl lysate.",
        "Aspirate supernatant.",
        "Hereditary spastic paraplegia is a rare neurodegenerative disorder.",
        "Le Pen won.",
        "Yang won.",
        "I'll show em!",
        "Arrived en masse.",
        "See Ito et al. 1998.",
        "Uh, hello. Um, okay, uh, I'm starting, so, uh.",
    ] {
        let mut document = semrole::Document::default();
        document.sentences = EN.split(text);
        assert!(EN.label_batch(vec![document])[0].errors.is_empty(), "{text}");
    }
}

#[test]
fn code_stands_in_a_sentence_without_a_frame() {
    let options = ReadOptions::default().format(InputFormat::Markdown);
    let sentences = Reader::from_text("The script calls `sell the shop` twice.", &options).map(Result::unwrap);
    let sentence = EN.label_sentences(sentences).next().unwrap().unwrap();
    assert_eq!((sentence.frames.len(), roles(&sentence)[1]), (1, ("calls", "ARG1", "`sell the shop`")));
}

#[test]
fn a_light_verb_always_has_its_noun() {
    let things = ["picture", "ring", "bath", "seat", "call", "hand", "lead", "shot", "photo", "drink", "nap", "tip"];
    let text = |verb| things.map(|thing| format!("The twins never {verb} the {thing}.")).join(" ");
    for sentence in EN.label(&["took", "gave", "made", "had"].map(text).join(" ")).unwrap() {
        let is_light = sentence.frames[0].sense.ends_with(".LV");
        assert!(!is_light || sentence.frames.len() > 1, "{}", sentence.text);
        assert!(roles(&sentence).iter().any(|&(_, _, text)| text == "The twins"), "{}", sentence.text);
    }
    let sentence = label(&EN, "Omar did not take the picture.");
    assert!(roles(&sentence).iter().any(|&(_, role, text)| (role, text) == ("ARGM-NEG", "not")));
}
