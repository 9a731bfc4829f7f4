//! CoNLL-U, CoNLL-U Plus and CoNLL-2009.

use super::*;

pub const PLUS: &str = "\
# global.columns = ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC UP:PRED UP:ARGHEADS UP:ARGSPANS
# newdoc id = shop
# sent_id = one
1-2\tWe'll\t_\t_\t_\t_\t_\t_\t_\t_\t_\t_\t_
1\tWe\twe\tPRON\tPRP\tCase=Nom\t3\tnsubj\t3:nsubj\t_\t_\t_\t_
2\t'll\twill\tAUX\tMD\t_\t3\taux\t_\t_\t_\t_\t_
3\tsell\tsell\tVERB\tVB\t_\t0\troot\t_\tNote=x\tsell.01\tA0:1|AM-MOD:2|A1:5\tA0:1-1|AM-MOD:2-2|A1:4-5
4\trye\trye\tNOUN\tNN\t_\t5\tcompound\t_\t_\t_\t_\t_
5\tbread\tbread\tNOUN\tNN\t_\t3\tobj\t_\tSpaceAfter=No\t_\t_\t_
6\t.\t.\tPUNCT\t.\t_\t3\tpunct\t_\t_\t_\t_\t_

";
const SOLD: &str = "sell.01(sell) ARG0=We ARGM-MOD='ll ARG1=rye bread";

pub const CONLL2009: &str = "\
1 The the the DT DT _ _ 2 2 NMOD NMOD _ _ _ _
2 crew crew crew NN NN _ _ 3 3 SBJ SBJ _ _ A0 A0
3 hopes hope hope VBZ VBZ _ _ 0 0 ROOT ROOT Y hope.01 _ _
4 to to to TO TO _ _ 3 3 OPRD OPRD _ _ A1 _
5 mend _ mend _ VB _ _ _ 4 _ IM Y mend.01 _ _
6 nets net net NNS NNS _ _ 5 5 OBJ OBJ _ _ _ A1
7 . . . . . _ _ 3 3 P P _ _ _ _
";

#[test]
fn every_column_survives_both_layouts() {
    let sentences = read(PLUS, InputFormat::Conllu);
    assert_eq!(frames(&sentences[0]), [SOLD]);
    assert_eq!(sentences[0].frames[0].arguments[2].head, Some(4));
    assert_eq!(write(&sentences, OutputFormat::ConlluPlus), PLUS);
    let plain = write(&sentences, OutputFormat::Conllu);
    assert!(plain.contains("\tNote=x|Frame=sell.01|ArgHeads=A0:1,AM-MOD:2,A1:5|ArgSpans=A0:1-1,AM-MOD:2-2,A1:4-5\n"));
    assert_eq!(read(&plain, InputFormat::Conllu), sentences);
}

#[test]
fn a_tree_gives_dependencies_and_head_words() {
    let sentences = read(RELEASE, InputFormat::Conll);
    let written = write(&sentences, OutputFormat::ConlluPlus);
    assert!(written.contains("# newdoc id = shop\n# sent_id = shop-0\n# text = Bakers want to hand out crème .\n"));
    assert!(written.contains("4\thand\t_\tVERB\tVB\t_\t2\txcomp\t_\t_\thand_out.03\tA0:1|A1:6\tA0:1-1|A1:6-6|V:4-5\n"));
    assert_eq!(frames(&read(&written, InputFormat::Conllu)[0]), frames(&sentences[0]));
    let written = write(&sentences, OutputFormat::Conll2009);
    assert!(written.contains("4\thand\t_\t_\tVB\tVB\t_\t_\t2\t2\txcomp\txcomp\tY\thand_out.03\tA1\t_\n"));
    assert_eq!(frames(&read(&written, InputFormat::Conll2009)[0])[0], frames(&sentences[0])[0]);
}

#[test]
fn words_tell_the_language_where_labels_do_not() {
    for (tree, relation) in [("(NP (NN 渔网) (NN 工厂))", "\tnn\t"), ("(NP (NN net) (NN shop))", "\tcompound\t")] {
        assert!(write(&read(tree, InputFormat::Trees), OutputFormat::Conll2009).contains(relation), "{tree}");
    }
}

#[test]
fn the_header_says_which_column_is_which() {
    let text = "# global.columns = FORM ID UP:PREDS UP:ARGSPANS\nRain 1 _ _\nfell 2 fall.01 A1:1-1\n";
    assert_eq!(frames(&read(text, InputFormat::Conllu)[0]), ["fall.01(fell) ARG1=Rain"]);
    let stand_off = "# global.columns = ID UP:PRED UP:ARGHEADS UP:ARGSPANS\n1 _ _ _\n\n1 _ _ _\n";
    assert_start_with(
        &outcomes(reader(stand_off, InputFormat::Conllu)),
        &["<text>:2: the header names no ID or no FORM"],
    );
}

#[test]
fn head_words_widen_to_their_subtrees() {
    let sentence = &read(CONLL2009, InputFormat::Conll2009)[0];
    assert_eq!(
        frames(sentence),
        ["hope.01(hopes) ARG0=The crew ARG1=to mend nets", "mend.01(mend) ARG0=The crew ARG1=nets"]
    );
    assert_eq!((&*sentence.tokens[4].lemma, &*sentence.tokens[4].tag), ("mend", "VB"));
    let with_tabs = CONLL2009.replace(' ', "\t").replace("\tnets", "\tdrift nets");
    assert_eq!(read(&with_tabs, InputFormat::Conll2009)[0].word(5), "drift nets");
    let heads_only = PLUS.replace("A0:1-1|AM-MOD:2-2|A1:4-5", "_");
    assert_eq!(frames(&read(&heads_only, InputFormat::Conllu)[0]), [SOLD]);
    for version_1 in [
        "1 Cold _ _ _ _ 2 amod _ _ _ _\n2 rain _ _ _ _ 3 nsubj _ _ _ ARG1\n3 fell _ _ _ _ 0 root _ _ fall.01 V\n",
        "1 Cold _ _ _ _ 2 amod _ _ _\n2 rain _ _ _ _ 3 nsubj _ _ A1\n3 fell _ _ _ _ 0 root Y fall.01 _\n",
    ] {
        assert_eq!(frames(&read(version_1, InputFormat::Conllu)[0]), ["fall.01(fell) ARG1=Cold rain"]);
    }
}

#[test]
fn faults_name_their_line() {
    for (text, format, start) in [
        (PLUS.replace("A1:4-5", "A1:4-9"), InputFormat::Conllu, "<text>:7: `A1:4-9` is not like"),
        (PLUS.replace("5\tcompound", "50\tcompound"), InputFormat::Conllu, "<text>:8: the head `50`"),
        (CONLL2009.replace("Y mend.01", "_ _"), InputFormat::Conll2009, "<text>:2: this row has 16 columns"),
    ] {
        assert_start_with(&outcomes(reader(&text, format)), &[start]);
    }
}
