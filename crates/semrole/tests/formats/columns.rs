use semrole::formats::InputFormat::{Conll, Conll2009, Conllu};
use semrole::formats::OutputFormat;
use semrole::{Argument, DocumentId};

use crate::{RELEASE, assert_start_with, outcomes, read, reader, write};

pub const CONLL2012: &str = "\
#begin document (mill); part 000
mill 0 0 Ida NNP (TOP(S(NP*) - - - Ann (PERSON) (ARG0*) (4)
mill 0 1 grinds VBZ (VP* grind 01 2 Ann * (V*) -
mill 0 2 rye NN (NP*)))) rye - 1 Ann * (ARG1*) (7)|(8)

#end document
#begin document (mill); part 001
mill 1 0 Good JJ (TOP(ADJP*)) - - - - * -

#end document
";

pub const CONLLU: &str = "\
# newdoc id = inn
# text = We can't, sorry.
1\tWe\twe\tPRON\tPRP\t_\t2\tnsubj\t_\t_
2-3\tcan't\t_\t_\t_\t_\t_\t_\t_\tSpaceAfter=No
2\tca\tcan\tAUX\tMD\t_\t0\troot\t_\t_
3\tn't\tnot\tPART\tRB\t_\t2\tadvmod\t_\t_
3.1\tstay\tstay\tVERB\tVB\t_\t_\t_\t0:root\t_
4\t,\t,\tPUNCT\t,\t_\t2\tpunct\t_\t_
5\tsorry\t_\tINTJ\t_\t_\t2\tdiscourse\t_\tNote=x|SpaceAfter=No
6\t.\t.\tPUNCT\t.\t_\t2\tpunct\t_\t_

1-2\tau\t_\t_\t_\t_\t_\t_\t_\t_
1\tà\t_\t_\t_\t_\t_\t_\t_\t_
2\tle\t_\t_\t_\t_\t_\t_\t_\t_
3\t10 000\t_\t_\t_\t_\t_\t_\t_\t_
";

#[test]
fn the_release_layout_gives_every_layer() {
    let sentences = read(RELEASE, Conll);
    let frame = &sentences[0].frames[1];
    assert_eq!((frame.predicate, frame.span.clone(), &*frame.sense, &*frame.file), (3, 3..5, "hand_out.03", "hand"));
    assert_eq!(frame.arguments, [Argument::new("ARG0", 0..1), Argument::new("ARG1", 5..6)]);
    assert_eq!(sentences[1].tree.as_ref().unwrap().to_string(), "(TOP (INTJ -LRB- UH))");
    assert_eq!((&sentences[1].document, sentences[1].number), (&DocumentId::Name("shop".into()), 3));
    assert_eq!((sentences[1].start.chars, sentences[1].start.bytes), (32, 33));
}

#[test]
fn both_layouts_are_written_back_as_they_came() {
    assert_eq!(write(&read(RELEASE, Conll), OutputFormat::Conll), RELEASE);
    assert_eq!(write(&read(CONLL2012, Conll), OutputFormat::Conll2012), CONLL2012);
}

#[test]
fn one_layout_converts_to_the_other() {
    let release = write(&read(CONLL2012, Conll), OutputFormat::Conll);
    assert_eq!(release.lines().nth(1), Some("mill 0 1 grinds VBZ (VP* grind grind.01 (V*)"));
    let conll2012 = write(&read(RELEASE, Conll), OutputFormat::Conll2012);
    assert_eq!(conll2012.lines().nth(4), Some("shop 0 3 hand VB (VP* hand_out 03 - - * * (V* -"));
}

#[test]
fn files_as_users_save_them_read_the_same() {
    let variants = [
        RELEASE.replace('\n', "\r\n"),
        RELEASE.replace('\n', "\r"),
        RELEASE.replace(' ', "\t"),
        RELEASE.replace(' ', "   ").replace('\n', " \t\n"),
        RELEASE.replace("shop 3 0", "\u{feff}shop 3 0"),
        RELEASE.trim_end().to_owned(),
        format!("\n# a note\n\n{}", RELEASE.replace("\n\n", "\n\n\n# another\n")),
        RELEASE.replace("(ARG", "(A"),
        RELEASE.replace("(TOP", "(ROOT").replace("(S(NP", "(S(NP-SBJ=1"),
        RELEASE.replace(" ( ", " -LRB- "),
    ];
    for variant in variants {
        assert_eq!(read(&variant, Conll), read(RELEASE, Conll), "{variant}");
    }
}

#[test]
fn only_propbank_roles_are_respelled() {
    let role = |name| read(&format!("d 0 0 a XX * - - ({name}*)\nd 0 1 b XX * b b.01 (V*)"), Conll).remove(0);
    let spellings = [("AM-TMP", "ARGM-TMP"), ("R-A1", "R-ARG1"), ("C-AM", "C-ARGM"), ("AA", "ARGA")];
    for (short, long) in spellings.into_iter().chain(["AMOUNT", "Agent", "rel-Sup", "A1B"].map(|name| (name, name))) {
        assert_eq!(role(short).frames[0].arguments[0].role, long);
        assert_eq!(write(&[role(long)], OutputFormat::Props), format!("-\t({short}*)\nb\t(V*)\n\n"));
    }
}

#[test]
fn stand_ins_for_trees_and_tags_are_no_layers() {
    for (text, tag) in [("d 0 0 a XX (TOP* - -\nd 0 1 b XX *) - -\n\n", ""), ("d 0 0 a DT * - -\n\n", "DT")] {
        let sentences = read(text, Conll);
        assert_eq!((&sentences[0].tree, &*sentences[0].tokens[0].tag), (&None, tag));
        assert_eq!(write(&sentences, OutputFormat::Conll), text);
    }
}

#[test]
fn nested_roles_and_a_predicate_marked_on_its_second_piece_survive() {
    let text =
        "d 0 0 a DT * - - (ARG0(ARG1*)\nd 0 1 b DT * - - *)\nd 0 2 c DT * - - (V*)\nd 0 3 d DT * d d.01 (C-V*)\n\n";
    let sentences = read(text, Conll);
    let frame = &sentences[0].frames[0];
    assert_eq!(frame.span, 3..4);
    assert_eq!(frame.arguments, [Argument::new("ARG0", 0..2), Argument::new("ARG1", 0..1), Argument::new("C-V", 2..3)]);
    assert_eq!(write(&sentences, OutputFormat::Conll), text);
}

#[test]
fn a_bad_sentence_is_reported_with_its_line_and_the_next_is_read() {
    let faults = [
        ("crème NN", "crème fraîche NN", "<text>:6: this row has 11 columns"),
        ("*) (ARG1*)", "* (ARG1*)", "<text>:3: `(ARG1*` in column 9 is never closed"),
        ("(V*) *", "(V*)) *", "<text>:2: `(V*))` in column 9 has a `)` too many"),
        ("(V*) *", "B-V *", "<text>:2: `B-V` in column 9 is not like"),
        ("want want.01", "- -", "<text>:1: column 8 marks 1 predicates, but 2 role columns"),
        ("(PRT*)", "(PRT*", "<text>:7: the parse column is not closed"),
        ("(PRT*)", "(PRT*)))", "<text>:6: `(NP*)))))` in the parse column closes the tree before"),
        ("shop 0 2", "shop 0 9", "<text>:3: token 9 stands where token 2 should"),
    ];
    for (good, bad, message) in faults {
        assert_start_with(&outcomes(reader(&RELEASE.replacen(good, bad, 1), Conll)), &[message, "( #yes"]);
    }
}

#[test]
fn overlong_sentences_are_refused_and_the_next_is_read() {
    for (rows, message) in [(10_001, "this sentence has more than 10000 tokens"), (300_000, "this sentence is longer")]
    {
        let text = format!("{}\n{RELEASE}", "d 0 0 word NN * - -\n".repeat(rows));
        assert_start_with(&outcomes(reader(&text, Conll)), &[&format!("<text>:1: {message}"), "Bakers", "( #yes"]);
    }
}

#[test]
fn conllu_gives_words_lemmas_tags_and_spacing() {
    let sentences = read(CONLLU, Conllu);
    assert_eq!([&sentences[0].text, &sentences[1].text], ["We can't, sorry.", "à le 10 000"]);
    assert!(sentences[0].words().eq(["We", "ca", "n't", ",", "sorry", "."]));
    let layers: Vec<_> = sentences[0].tokens.iter().map(|token| format!("{}/{}", token.lemma, token.tag)).collect();
    assert_eq!(layers, ["we/PRP", "can/MD", "not/RB", ",/,", "/", "./."]);
    assert_eq!((&sentences[1].document, sentences[1].tokens.len()), (&DocumentId::Name("inn".into()), 3));
}

#[test]
fn a_row_repeated_for_a_second_head_is_one_word() {
    let text = "1 水 水 NN NN _ 2 Exp _ _\n1 水 水 NN NN _ 3 Exp _ _\n2 开 开 VV VV _ 0 Root _ _";
    assert_eq!(outcomes(reader(text, Conllu)), ["水 开"]);
}

#[test]
fn conllu_without_a_blank_line_is_refused() {
    assert_start_with(
        &outcomes(reader(&CONLLU.replace("\n\n", "\n"), Conllu)),
        &["<text>:11: `1-2` stands where word 7"],
    );
}

#[test]
fn doubled_carriage_returns_odd_blank_lines_and_small_letters_change_nothing() {
    let clean = read(RELEASE, Conll);
    let small =
        RELEASE.replace("(TOP(S(NP", "(top(s(np").replace("NNS", "nns").replace("(ARG", "(Arg").replace("(V*", "(v*");
    for text in [RELEASE.replace('\n', "\r\r\n"), RELEASE.replace("\n\n", "\n\u{a0}\n") + "\u{1a}", small] {
        assert_eq!(read(&text, Conll), clean);
    }
}

#[test]
fn one_dependency_format_is_not_taken_for_the_other() {
    let sentences = &read(RELEASE, Conll)[..1];
    let [of_2009, plus] = [OutputFormat::Conll2009, OutputFormat::ConlluPlus].map(|format| write(sentences, format));
    assert!(outcomes(reader(&of_2009, Conllu))[0].ends_with("`format` to conll2009"));
    assert!(outcomes(reader(&plus, Conll2009))[0].ends_with("`format` to conllu"));
}
