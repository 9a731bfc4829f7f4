//! PropBank frame files, as a lexicon and as example sentences.

use semrole::formats::{InputFormat, ReadOptions, Reader};
use semrole::lexicon::{Lexicon, WordClass};

const OVEN: &str = r#"<?xml version="1.0"?>
<frameset><predicate lemma="bake">
  <roleset id="bake.01" name="cook">
    <aliases><alias pos="v">bake</alias><alias pos="n">baking</alias><alias pos="v">ovenize</alias>
      <alias pos="v">prebake</alias><alias pos="l">give_bake</alias><argalias arg="0" pos="n">baker</argalias></aliases>
    <roles><role descr="cook &amp; seller" f="PAG" n="0"/><role descr="oven" f="loc" n="m"></role></roles>
    <example name="not well formed" src=a b><text>x</text><arg n="0">x</rel></example>
  </roleset>
  <roleset id="bake_off.02"><aliases><alias pos="v">bake_off</alias><alias pos="n">bake_off</alias></aliases></roleset>
</predicate></frameset>"#;

fn lexicon_of(xml: &str) -> semrole::Result<Lexicon> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("oven.xml"), xml).unwrap();
    std::fs::write(folder.path().join("README.txt"), "Notes").unwrap();
    Lexicon::read(folder.path())
}

fn senses(lexicon: &Lexicon, lemma: &str, class: WordClass) -> Vec<String> {
    let aliases = lexicon.rolesets(lemma, class).iter();
    aliases.map(|alias| format!("{} {}", alias.sense, alias.particle).trim().to_owned()).collect()
}

#[test]
fn lemmas_find_their_rolesets() {
    let lexicon = lexicon_of(OVEN).unwrap();
    assert_eq!(senses(&lexicon, "Bake", WordClass::Verb), ["bake.01", "bake_off.02 off"]);
    assert_eq!(senses(&lexicon, "bakeoff", WordClass::Noun), ["bake_off.02"]);
    assert_eq!(senses(&lexicon, "ovenise", WordClass::Verb), ["bake.01"]);
    assert_eq!(senses(&lexicon, "pre-bake", WordClass::Verb), ["bake.01"]);
    assert_eq!(senses(&lexicon, "give", WordClass::LightVerb), ["bake.01 bake"]);
    assert_eq!(senses(&lexicon, "give", WordClass::Verb), ["give.LV"]);
    assert!(senses(&lexicon, "baking", WordClass::Verb).is_empty());
    assert!(senses(&lexicon, "baker", WordClass::Noun).is_empty());
    assert_eq!(lexicon.roleset("bake_off.02").unwrap().file, "oven");
}

#[test]
fn roles_have_descriptions() {
    let lexicon = lexicon_of(OVEN).unwrap();
    let description = |sense, role| lexicon.description(sense, role).map(|text| &**text);
    assert_eq!(description("bake.01", "R-ARG0"), Some("cook & seller"));
    assert_eq!(description("bake.01", "ARGM-LOC"), Some("oven"));
    assert_eq!(description("unknown", "C-ARGM-LOC"), Some("location"));
    assert_eq!(description("bake.01", "ARG3"), None);
}

#[test]
fn learning_adds_senses_and_survives_storage() {
    let mut lexicon = lexicon_of(OVEN).unwrap();
    for sense in ["bake.01", "COOKING", "COOKING"] {
        lexicon.learn("roast", WordClass::Verb, "", sense, "");
    }
    assert_eq!(senses(&lexicon, "roast", WordClass::Verb), ["COOKING", "bake.01"]);
    assert!(lexicon.description("bake.01", "ARG0").is_some());
    assert_eq!(serde_json::from_str::<Lexicon>(&serde_json::to_string(&lexicon).unwrap()).unwrap(), lexicon);
}

#[test]
fn files_are_read_as_users_save_them_or_refused_with_a_place() {
    assert_eq!(lexicon_of(&format!("\u{feff}{}", OVEN.replace('\n', "\r\n"))).unwrap(), lexicon_of(OVEN).unwrap());
    let cut_off = lexicon_of(&OVEN[..OVEN.find("<roles>").unwrap()]).unwrap_err().to_string();
    assert!(cut_off.contains("oven.xml:6: the file ends without </frameset>"), "{cut_off}");
    assert!(lexicon_of("<frameset></frameset>").unwrap_err().to_string().contains("has no rolesets"));
}

/// The sentence and frame that an example becomes. Arguments are given as role, first word and last word.
fn example(text: &str, predicate: &[usize], arguments: &[(&str, usize, usize)]) -> Option<String> {
    let words: Vec<_> = text.split(' ').collect();
    let (positions, own): (Vec<_>, Vec<_>) = predicate.iter().map(|&at| (at.to_string(), words[at])).unzip();
    let mut parts = format!(r#"<rel relloc="{}">{}</rel>"#, positions.join(" "), own.join(" "));
    for &(role, first, last) in arguments {
        parts += &format!(r#"<arg type="{role}" start="{first}" end="{last}">{}</arg>"#, words[first..=last].join(" "));
    }
    converted(text, &parts)
}

fn converted(text: &str, parts: &str) -> Option<String> {
    let example = format!("<example><text>{text}</text><propbank>{parts}</propbank></example></roleset>\n</predicate>");
    let xml = OVEN.replace("</roleset>\n</predicate>", &example);
    let sentence = Reader::from_text(xml, &ReadOptions::default().format(InputFormat::Frames)).next()?.unwrap();
    let frame = &sentence.frames[0];
    assert_eq!(frame.sense, "bake_off.02");
    let arguments = frame.arguments.iter().map(|part| format!(" [{} {}]", part.role, sentence.text_of(&part.span)));
    Some(format!("{} | {}{}", sentence.text, sentence.text_of(&frame.span), arguments.collect::<String>()))
}

#[test]
fn examples_take_the_corpus_conventions() {
    assert_eq!(
        example(
            "`` We tried *PRO*-1 to bake off so-called -LRB- co - op -RRB- buns ''",
            &[5, 6],
            &[("Arg0", 1, 1), ("ARG1", 7, 13)]
        )
        .unwrap(),
        "\" We tried to bake off so - called ( co-op ) buns \" | bake off [ARG0 We] [ARG1 so - called ( co-op ) buns]"
    );
    assert_eq!(
        example("cooks who baked it off for fun", &[2, 4], &[("R-ARG0", 0, 0), ("ARG0", 1, 1), ("ARGM-PNC", 5, 6)])
            .unwrap(),
        "cooks who baked it off for fun | baked [ARG0 cooks] [R-ARG0 who] [C-V off] [ARGM-PRP for fun]"
    );
    assert_eq!(
        example("Buns were baked with seeds", &[2], &[("ARG1", 3, 4), ("ARG1", 0, 0)]).unwrap(),
        "Buns were baked with seeds | baked [ARG1 Buns] [C-ARG1 with seeds]"
    );
}

#[test]
fn doubtful_examples_are_left_out() {
    assert!(example("We baked buns", &[1], &[("ARG1", 2, 2)]).is_some());
    assert_eq!(example("We baked buns.", &[1], &[("ARG1", 2, 2)]), None, "not tokenized");
    assert_eq!(example("We baked buns", &[1], &[("ARG1", 1, 2)]), None, "overlap");
    assert_eq!(example("We baked buns", &[0], &[("ARG1", 2, 2)]), None, "another word");
    assert_eq!(example("We try * to bake", &[4], &[("ARG0", 2, 2)]), None, "only a trace");
    assert_eq!(example("cooks who bake", &[2], &[("ARG0", 1, 1)]), None, "no antecedent");
    for offsets in [r#"start="0" end="0""#, r#"start="2" end="9""#, r#"start="?" end="?""#] {
        let parts = format!(r#"<rel relloc="1">baked</rel><arg type="ARG1" {offsets}>buns</arg>"#);
        assert_eq!(converted("We baked buns", &parts), None, "{offsets}");
    }
}
