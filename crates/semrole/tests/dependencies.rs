//! Dependencies from constituent trees, and cue words.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use semrole::formats::{InputFormat, ReadOptions, Reader};
use semrole::{Dependency, Language, Relation, Sentence};

fn parse(tree: &str) -> Sentence {
    Reader::from_text(tree, &ReadOptions::default().format(InputFormat::Trees)).next().unwrap().unwrap()
}

fn dependencies(language: Language, sentence: &Sentence) -> Vec<Dependency> {
    let (tree, words) = (sentence.tree.as_ref().unwrap(), sentence.words().collect::<Vec<_>>());
    language.dependencies(tree, &words, &language.heads(tree, &words))
}

/// Each word as `relation>head`.
#[track_caller]
fn check(language: Language, tree: &str, expected: &str) {
    let sentence = parse(tree);
    assert_eq!(Language::of_tree(sentence.tree.as_ref().unwrap()), language, "{tree}");
    let spell = |link: &Dependency| match link.head {
        Some(head) => format!("{}>{}", link.relation, sentence.word(head)),
        None => link.relation.to_string(),
    };
    assert_eq!(dependencies(language, &sentence).iter().map(spell).collect::<Vec<_>>().join(" "), expected);
}

#[test]
fn english_has_universal_relations() {
    for (tree, expected) in [
        (
            "(S (NP (PRP$ Our) (NN baker)) (VP (VBD sold) (NP (PRP us)) (NP (CD two) (NNS loaves)) (NP (NN today))) (. .))",
            "nmod:poss>baker nsubj>sold root iobj>sold nummod>loaves obj>sold obl:tmod>sold punct>sold",
        ),
        (
            "(S (NP (NN Rope)) (VP (MD must) (VP (VB be) (VP (VBN hung) (PRT (RP up)) (PP (IN in) (NP (NNS sheds)))))))",
            "nsubj:pass>hung aux>hung aux:pass>hung root compound:prt>hung case>sheds obl>hung",
        ),
        (
            "(NP (NN rope) (, ,) (NNS nails) (CC and) (JJ black) (NN tar))",
            "root punct>nails conj>rope cc>tar amod>tar conj>rope",
        ),
        ("(NP (JJ old) (CC and) (JJ new) (NNS books))", "amod>books cc>new conj>old root"),
        (
            "(S (NP (PRP We)) (VP (VBD let) (S (NP (PRP them)) (VP (VB go))) (PP (IN because) (IN of) (NP (NN rain)))))",
            "nsubj>let root obj>let xcomp>let case>rain fixed>because obl>let",
        ),
        (
            "(NP (NP (NN bread)) (SBAR (WHNP (WDT that)) (S (NP (NNP Ivo)) (VP (VBD baked)))))",
            "root obj>baked nsubj>baked acl:relcl>bread",
        ),
        (
            "(S (NP (PRP It)) (VP (VBZ is) (ADJP (JJ hard)) (S (VP (TO to) (VP (VB row))))))",
            "expl>hard cop>hard root mark>row csubj>hard",
        ),
        ("(S (NP (EX There)) (VP (VBZ is) (NP (NN soup))))", "expl>is root nsubj>is"),
    ] {
        check(Language::English, tree, expected);
    }
}

#[test]
fn chinese_has_the_relations_of_chang_et_al() {
    for (tree, expected) in [
        (
            "(IP (NP (DNP (NP (NN 学校)) (DEG 的)) (NP (NN 工人))) (VP (NP (NT 昨天)) (VP (VV 换) (AS 了) \
             (NP (QP (CD 三) (CLP (M 根))) (NP (NN 水管))))) (PU 。))",
            "assmod>工人 assm>学校 nsubj>换 tmod>换 root asp>换 nummod>根 clf>水管 dobj>换 punct>换",
        ),
        (
            "(IP (NP (NN 树)) (VP (LB 被) (IP (NP (NN 风)) (VP (VRD (VV 吹) (VV 倒))))))",
            "nsubjpass>吹 pass>吹 nsubj>吹 root rcomp>吹",
        ),
        (
            "(IP (NP (NN 猫) (CC 和) (NN 狗)) (VP (ADVP (AD 不)) (VP (VV 能) (VP (PP (P 在) (LCP (NP (NN 床)) (LC 上))) \
             (VP (VV 睡))))))",
            "conj>狗 cc>狗 nsubj>睡 neg>睡 mmod>睡 prep>睡 lobj>上 plmod>在 root",
        ),
        (
            "(IP (NP (PN 他)) (VP (VC 是) (NP (CP (IP (VP (VV 卖) (NP (NN 菜)))) (DEC 的)) (NP (NN 人)))))",
            "top>是 root rcmod>人 dobj>卖 cpm>卖 attr>是",
        ),
    ] {
        check(Language::Chinese, tree, expected);
    }
}

#[test]
fn cues_come_from_words_and_tags() {
    let cues = |language: Language, word, tag| (language.is_time_cue(word, tag), language.is_place_cue(word, tag));
    for (word, tag) in [("Mondays", "NNPS"), ("1998", "CD"), ("until", "IN"), ("May", "NNP")] {
        assert_eq!(cues(Language::English, word, tag), (true, false), "{word}");
    }
    assert_eq!(cues(Language::English, "Near", "IN"), (false, true));
    assert_eq!(cues(Language::English, "there", "EX"), (false, false));
    assert_eq!(cues(Language::English, "May", "MD"), (false, false));
    assert_eq!(cues(Language::Chinese, "[WORD]", "NT"), (true, false));
    assert_eq!(cues(Language::Chinese, "[WORD]", "LC"), (false, true));
    assert_eq!(cues(Language::Chinese, "以后", "LC"), (true, false));
}

/// Any tree of these phrases and words, grammatical or not.
fn any_tree(phrases: &'static str, words: &'static str) -> impl Strategy<Value = String> {
    let one_of = |list: &'static str, by| prop::sample::select(list.split(by).collect::<Vec<_>>());
    one_of(words, '|').prop_map(|word| format!("({word})")).prop_recursive(4, 40, 7, move |inner| {
        (one_of(phrases, ' '), prop::collection::vec(inner, 1..8))
            .prop_map(|(label, children)| format!("({label} {})", children.concat()))
    })
}

fn is_tree(dependencies: &[Dependency]) -> bool {
    let climb = |word| std::iter::successors(Some(word), |&word: &usize| dependencies[word].head);
    dependencies.iter().filter(|link| link.head.is_none()).count() == 1
        && dependencies.iter().all(|link| link.head.is_none() == (link.relation == Relation::Root))
        && (0..dependencies.len()).all(|word| climb(word).nth(dependencies.len()).is_none())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 5000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn english_dependencies_form_a_tree(tree in any_tree(
        "S SQ SBAR VP NP PP QP ADJP ADVP UCP CONJP FRAG WHNP PRN",
        "NN day|NNP Ivo|CC and|, ,|GW a|IN as|RB well|IN at|JJS least|VBZ is|VBN made|TO to|PRP it|EX there|CD 2|SYM /",
    )) {
        prop_assert!(is_tree(&dependencies(Language::English, &parse(&tree))));
    }

    #[test]
    fn chinese_dependencies_form_a_tree(tree in any_tree("IP VP NP CP PP QP VRD", "NN 人|VV 走|PU 、|CC 和|LB 被|NT 今天")) {
        prop_assert!(is_tree(&dependencies(Language::Chinese, &parse(&tree))));
    }
}
