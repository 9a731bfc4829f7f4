//! The rules are tested on frames that are written out here, so that they hold for any model.

use proptest::prelude::*;
use semrole::events::{self, Event, Filter, Participant};
use semrole::formats::{EVENT_FORMATS, InputFormat, OutputFormat, ReadOptions, Reader, Writer};
use semrole::{Argument, Frame, Inventory, Labeler, Sentence};

/// A sentence of `word/TAG`, with frames such as `1 sell.01 ARG0=0..1 ARG1/PPT=2..4`.
fn sentence(tagged: &str, frames: &[&str]) -> Sentence {
    let (words, tags): (Vec<_>, Vec<_>) = tagged.split(' ').map(|word| word.rsplit_once('/').unwrap()).unzip();
    let mut sentence = Sentence::from_words(words);
    sentence.tokens.iter_mut().zip(tags).for_each(|(token, tag)| token.tag = tag.into());
    for frame in frames {
        let mut parts = frame.split(' ');
        let mut frame = Frame::new(parts.next().unwrap().parse().unwrap());
        frame.sense = parts.next().unwrap().into();
        sentence.tokens[frame.predicate].lemma = frame.sense.split('.').next().unwrap().into();
        for (name, span) in parts.map(|part| part.split_once('=').unwrap()) {
            let ((role, function), (start, end)) =
                (name.split_once('/').unwrap_or((name, "")), span.split_once("..").unwrap());
            let mut argument = Argument::new(role, start.parse().unwrap()..end.parse().unwrap());
            argument.function = function.into();
            frame.arguments.push(argument);
        }
        sentence.frames.push(frame);
    }
    sentence
}

fn entity(participant: &Option<Participant>) -> &str {
    participant.as_ref().map_or("-", |one| &one.entity)
}

fn brief(event: &Event) -> String {
    let not = if event.negated { "not " } else { "" };
    format!("{}|{not}{}|{}", entity(&event.agent), event.verb, entity(&event.patient))
}

fn briefs(tagged: &str, frames: &[&str]) -> Vec<String> {
    events::find([sentence(tagged, frames)]).map(|event| brief(&event)).collect()
}

/// The agents of "... left".
fn agents(phrase: &str) -> Vec<String> {
    let words = phrase.split(' ').count();
    let (verb, frame) =
        (if phrase.is_ascii() { "left/VBD" } else { "走/VV" }, format!("{words} go.01 ARG0=0..{words}"));
    events::find([sentence(&format!("{phrase} {verb}"), &[&frame])]).map(|event| entity(&event.agent).into()).collect()
}

fn found(text: &str) -> Vec<Event> {
    events::find(Labeler::by_script().label(text).unwrap()).collect()
}

#[test]
fn an_entity_is_the_whole_name_or_the_bare_noun() {
    for (phrase, wanted) in [
        ("British/JJ Prime/NNP Minister/NNP Tony/NNP Blair/NNP", "Tony Blair"),
        ("tens/NNS of/IN thousands/NNS of/IN people/NNS", "people"),
        ("at/IN least/JJS 12/CD of/IN the/DT workers/NNS", "workers"),
        ("the/DT old/JJ shop/NN in/IN Rome/NNP", "shop"),
        ("Ann/NNP 's/POS co/NN -/HYPH workers/NNS", "co - workers"),
        ("the/DT Bank/NNP of/IN England/NNP", "Bank of England"),
        ("the/DT Commission/NNP on/IN Human/NNP Rights/NNPS", "Commission on Human Rights"),
        ("the/DT Centers/NNPS for/IN Disease/NNP Control/NNP", "Centers for Disease Control"),
        ("the/DT Committee/NNP on/IN Monday/NNP", "Committee"),
        ("General/NNP Motors/NNP", "General Motors"),
        ("Secretary/NNP of/IN State/NNP Ann/NNP Lee/NNP", "Ann Lee"),
        ("the/DT coach/NN ,/, Ann/NNP Lee/NNP ,/,", "Ann Lee"),
        ("research/NN and/CC development/NN costs/NNS", "costs"),
        ("Trinidad/NNP and/CC Tobago/NNP", "Trinidad and Tobago"),
        ("the/DT Food/NNP and/CC Drug/NNP Agency/NNP", "Food and Drug Agency"),
        ("friends/NNS of/IN Ann/NNP and/CC Bob/NNP", "friends"),
        ("Ann/NNP ,/, head/NN of/IN sales/NNS and/CC marketing/NN ,/,", "Ann"),
        ("the/DT Canadian/JJ city/NN of/IN Toronto/NNP", "Toronto"),
        ("singer/NN ,/, actor/NN and/CC poet/NN Ann/NNP Lee/NNP", "Ann Lee"),
        ("三/CD 名/M 工人/NN", "工人"),
        ("美国/NR 总统/NN 奥巴马/NR", "奥巴马"),
    ] {
        assert_eq!(agents(phrase), [wanted], "{phrase}");
    }
}

#[test]
fn each_member_of_a_coordination_has_an_event() {
    assert_eq!(agents("Ann/NNP ,/, Bob/NNP and/CC the/DT cooks/NNS"), ["Ann", "Bob", "cooks"]);
    assert_eq!(agents("Ann/NNP ,/, the/DT coach/NN ,/, and/CC Bob/NNP"), ["Ann", "Bob"]);
    assert_eq!(agents("张伟/NR 、/PU 李娜/NR 和/CC 王芳/NR"), ["张伟", "李娜", "王芳"]);
    let both = briefs("Ann/NNP and/CC Bob/NNP ate/VBD figs/NNS or/CC nuts/NNS", &["3 eat.01 ARG0=0..3 ARG1=4..7"]);
    assert_eq!(both, ["Ann|eat|figs", "Ann|eat|nuts", "Bob|eat|figs", "Bob|eat|nuts"]);
}

#[test]
fn function_tags_overrule_numbers() {
    assert_eq!(briefs("Ann/NNP came/VBD", &["1 come.01 ARG1/PAG=0..1"]), ["Ann|come|-"]);
    assert_eq!(briefs("Ann/NNP came/VBD", &["1 come.01 ARG1=0..1"]), ["-|come|Ann"]);
    assert_eq!(briefs("Ann/NNP suffered/VBD", &["1 suffer.01 ARG0/PPT=0..1"]), ["-|suffer|Ann"]);
    assert_eq!(briefs("Ann/NNP washes/VBZ cups/NNS", &["1 wash.01 Doer=0..1 Thing=2..3"]), ["Ann|wash|cups"]);
}

#[test]
fn a_frame_of_framenet_names_the_event_of_its_verb() {
    let mut both =
        sentence("Ann/NNP bought/VBD figs/NNS", &["1 buy.01 ARG0=0..1 ARG1=2..3", "1 Commerce_buy Buyer=0..1"]);
    (both.frames[0].inventory, both.frames[1].inventory) = (Some(Inventory::PropBank), Some(Inventory::FrameNet));
    let [event] = &events::find([both]).collect::<Vec<_>>()[..] else { panic!("a verb is one event") };
    let passes = |frame: &str| Filter { frames: vec![frame.into()], ..Filter::default() }.accepts(event);
    assert!(event.sense == "buy.01" && passes("commerce_buy") && !passes("Commerce_sell"));
}

#[test]
fn a_negative_participant_negates() {
    let is_negated = |phrase: &str| {
        let words = phrase.split(' ').count();
        let one = sentence(&format!("{phrase} left/VBD"), &[&format!("{words} leave.01 ARG0=0..{words}")]);
        events::find([one]).all(|event| event.negated && event.happened == Some(0.0))
    };
    assert!(["Nobody/NN", "no/DT country/NN", "neither/CC Ann/NNP nor/CC Bob/NNP"].into_iter().all(is_negated));
    assert!(!["Ann/NNP", "no/DT fewer/JJR than/IN ten/CD men/NNS"].into_iter().any(is_negated));
    let frames = ["0 没有.01 ARG0=1..4", "2 买.01 ARG0=1..2 ARG1=3..4"];
    let mut chinese = sentence("没有/VE 人/NN 买/VV 股票/NN", &frames);
    chinese.frames[0].arguments[0].head = Some(2);
    assert_eq!(events::find([chinese]).map(|event| brief(&event)).collect::<Vec<_>>(), ["人|not 买|股票"]);
}

#[test]
fn pronouns_light_verbs_and_missing_subjects_are_resolved() {
    let relative = "the/DT cook/NN who/WP left/VBD";
    assert_eq!(briefs(relative, &["3 leave.01 ARG0=0..2 R-ARG0=2..3"]), ["cook|leave|-"]);
    assert_eq!(briefs(relative, &["3 leave.01 R-ARG0=2..3"]), ["cook|leave|-"]);
    let light = ["1 make.LV ARGM-PRR=3..4", "3 decide.01 ARG0=0..1 ARGM-LVB=1..2"];
    assert_eq!(briefs("Ann/NNP made/VBD a/DT decision/NN", &light), ["Ann|decide|-"]);
    assert_eq!(briefs("Ann/NNP made/VBD no/DT decision/NN", &light), ["Ann|not decide|-"]);
    let barred = ["1 bar.01 ARG0=0..1 ARG1=2..3 ARG2=3..6", "4 leave.01 ARG1=5..6"];
    let barred = sentence("Ann/NNP barred/VBD Bob/NNP from/IN leaving/VBG Rome/NNP", &barred);
    let leaving = events::find([barred]).last().unwrap();
    assert_eq!((brief(&leaving).as_str(), leaving.happened, leaving.triples.len()), ("Bob|leave|Rome", Some(0.0), 0));
    let light = "政府/NN 对/P 问题/NN 进行/VV 了/AS 调查/NN";
    assert_eq!(briefs(light, &["3 进行.01 ARG0=0..1 ARG1=5..6"]), ["政府|调查|问题"]);
    let modal = ["2 可能.01 ARGM-ADV=1..2", "3 买.01 ARG0=0..1 ARG1=4..5"];
    assert_eq!(briefs("他/PN 不/AD 可能/VV 买/VV 房子/NN", &modal), ["他|not 买|房子"]);
    assert_eq!(briefs("买/VV 房子/NN 的/DEC 人/NN", &["0 买.01 ARG1=1..2"]), ["人|买|房子"]);
}

#[test]
fn the_source_holds_through_a_quotation_and_no_further() {
    let sources = |text: &str| {
        let of_buying = found(text).into_iter().filter(|event| matches!(event.verb.as_str(), "buy" | "买"));
        of_buying.map(|event| entity(&event.source).to_owned()).collect::<Vec<_>>()
    };
    let three = "We bought the shop. They bought the mill. Bob bought the farm";
    assert_eq!(sources(&format!("Ann said: \"{three}.\" Eve bought a car.")), ["Ann", "Ann", "Ann", "-"]);
    assert_eq!(sources(&format!("Eve bought a car. “{three},” Ann said.")), ["-", "Ann", "Ann", "Ann"]);
    assert_eq!(sources(&format!("\"We left,\" said Ann. \"{three}.\"")), ["Ann", "Ann", "Ann"]);
    // It is never closed.
    assert_eq!(sources("Ann said: \"We left. Bob bought the farm."), ["-"]);
    assert_eq!(sources("According to the mayor, Bob bought the farm."), ["mayor"]);
    assert_eq!(sources("Ann announced the man who bought the farm."), ["-"]);
    #[cfg(feature = "zh")]
    assert_eq!(sources("王芳认为张伟买了房子。"), ["王芳"]);
}

#[test]
fn what_is_supposed_or_planned_did_not_happen() {
    let bought = |text: &str| found(text).into_iter().find(|event| event.verb == "buy").unwrap().happened.unwrap();
    assert!(bought("Acme bought the mill in 2019.") > 0.9);
    for text in ["If Acme buys the mill, prices will rise.", "Acme plans to buy the mill.", "Acme may buy the mill."] {
        assert!(bought(text) < 0.4, "{text}");
    }
}

#[test]
fn triples_keep_the_words_that_qualify_them() {
    let triples = |text: &str| found(text).into_iter().flat_map(|event| event.triples).collect::<Vec<_>>();
    assert_eq!(triples("Acme plans to buy the mill."), [["Acme", "plans to buy", "the mill"]]);
    assert_eq!(triples("Acme did not buy the mill."), [["Acme", "did not buy", "the mill"]]);
    let two = [["Acme", "bought", "the mill"], ["the mill", "makes", "flour"]];
    assert_eq!(triples("Acme bought the mill, which makes flour."), two);
    assert!(triples("They sold the mill, which had burnt down, and the farm.").concat().concat().contains("farm"));
    let both = [["Ann Lee", "bought", "the mill"], ["Ann Lee", "be", "the coach"]];
    assert_eq!(triples("Ann Lee, the coach, bought the mill."), both);
}

#[test]
fn a_light_verbs_event_has_its_nouns_sense_and_its_agent() {
    assert_eq!(found("政府对这个问题进行了调查。")[0].sense, "调查.01");
    assert_eq!(found("He took a quick peek.")[0].agent.as_ref().unwrap().entity, "He");
}

#[test]
fn filters_combine_and_match_whole_words() {
    let all = found("Tony Blair bought a house. Ann sold a car to Blair. Blairs bought a dog.");
    let kept = |filter: Filter| {
        all.iter().filter(|one| filter.accepts(one)).map(|one| one.sentence.number).collect::<Vec<_>>()
    };
    let (verbs, entities) = (vec!["Buy".to_owned()], vec!["blair".to_owned()]);
    assert_eq!(kept(Filter { entities: entities.clone(), ..Filter::default() }), [0, 1]);
    assert_eq!(kept(Filter { verbs, entities, ..Filter::default() }), [0]);
    assert_eq!(kept(Filter { senses: vec!["sell.01".into()], ..Filter::default() }), [1]);
}

#[test]
fn sentences_that_were_written_as_json_give_the_same_events() {
    let text = "“Ann, the coach, and Bob won. Nobody lost,” said the mayor of Århus, who made a decision on it.";
    let mut writer = Writer::new(Vec::new(), OutputFormat::Json);
    Labeler::by_script().label(text).unwrap().iter().for_each(|sentence| writer.write(sentence).unwrap());
    let json = String::from_utf8(writer.finish().unwrap()).unwrap();
    let read = Reader::from_text(json, &ReadOptions::default().format(InputFormat::Jsonl)).map(Result::unwrap);
    let lines = |events: Vec<Event>| events.iter().map(|one| serde_json::to_string(one).unwrap()).collect::<Vec<_>>();
    assert!(found(text).len() > 4);
    assert_eq!(lines(events::find(read).collect()), lines(found(text)));
}

#[rustfmt::skip]
const WORDS: [&str; 28] = [
    "Ann/NNP", "Minister/NNP", "Bank/NNP", "shop/NN", "the/DT", "no/DT", "of/IN", "to/TO", "and/CC", ",/,", "\"/``",
    "\"/''", "say/VBD", "buying/VBG", "sold/VBN", "who/WP", "-/HYPH", "ten/CD", "old/JJ", "(/-LRB-", "according/VBG",
    "not/RB", "进行/VV", "对/P", "的/DEC", "没有/VE", "总统/NN", "、/PU",
];
const ROLES: [&str; 9] = ["ARG0", "ARG1", "ARG2", "R-ARG0", "C-ARG1", "C-V", "ARGM-TMP", "ARGM-PRR", "ARGM-LVB"];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: proptest::test_runner::RngSeed::Fixed(17),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_frames_give_events_whose_offsets_slice_the_text(
        words in prop::collection::vec(0..WORDS.len(), 1..14),
        is_english: bool,
        arguments in prop::collection::vec((0..14_usize, 0..ROLES.len(), 0..14_usize, 1..8_usize), 0..24),
    ) {
        let tagged: Vec<_> = words.iter().map(|&at| WORDS[if is_english { at % 22 } else { WORDS.len() - 1 - at % 10 }]).collect();
        let mut one = sentence(&tagged.join(" "), &[]);
        one.frames = (0..words.len()).map(Frame::new).collect();
        for (frame, role, start, length) in arguments {
            let (arguments, start) = (&mut one.frames[frame % words.len()].arguments, start % words.len());
            arguments.push(Argument::new(ROLES[role], start..words.len().min(start + length)));
            arguments.sort_by_key(|argument| argument.span.start);
        }
        for event in events::find([one.clone()]) {
            for participant in event.participants().chain(&event.source) {
                prop_assert_eq!(&one.text[participant.place.start.bytes..participant.place.end.bytes], &participant.text);
                prop_assert!(!participant.entity.is_empty());
            }
        }
        for format in EVENT_FORMATS.into_iter().filter(|&format| format != OutputFormat::Parquet) {
            let mut writer = Writer::of_events(Vec::new(), format, Filter::default()).unwrap();
            prop_assert!(writer.write(&one).and_then(|()| writer.finish()).is_ok());
        }
    }
}
