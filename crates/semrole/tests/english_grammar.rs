//! English lemmas, head words and voice.

mod common;

use common::marked;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use semrole::lexicon::{Lexicon, WordClass};
use semrole::tree::Builder;
use semrole::{Language, Voice};

#[test]
fn spelling_rules_need_no_lexicon() {
    let cases = "lyophilized VBD lyophilize, blogged VBD blog, hoping VBG hope, hopping VBG hop, Tried VBN try, \
        tied VBD tie, dying VBG die, agreed VBD agree, seeing VBG see, visited VBD visit, handled VBN handle, \
        travelled VBD travel, installed VBD install, panicked VBD panic, centrifuged VBN centrifuge, \
        overtook VBD overtake, co-wrote VBD co-write, saw VBD see, saw VB saw, lay VBD lie, fixes VBZ fix, \
        goes VBZ go, uses VBZ use, ferries NNS ferry, viruses NNS virus, houses NNS house, shelves NNS shelf, \
        firemen NNS fireman, analyses NNS analysis, glass NNS glass, species NNS species, \
        Bakers NNPS Baker, Maria NNP Maria, \
        bigger JJR big, happiest JJS happy, better JJR good, better RBR well, 's VBZ be, ’re VBP be, ’s POS 's, \
        n’t RB not, ca MD can, wo MD will, 'd MD would, 'd VBD have, gon VBG go, me PRP I";
    for case in cases.split(", ") {
        let [word, tag, lemma] = case.split(' ').collect::<Vec<_>>()[..] else { panic!("{case}") };
        assert_eq!(Language::English.lemma(word, tag, &Lexicon::default()), lemma, "{case}");
    }
}

#[test]
fn the_lexicon_overrules_the_likeliest_stem() {
    let mut lexicon = Lexicon::default();
    assert_eq!(Language::English.lemma("bathed", "VBD", &lexicon), "bath");
    lexicon.learn("bathe", WordClass::Verb, "", "bathe.01", "bathe");
    assert_eq!(Language::English.lemma("bathed", "VBD", &lexicon), "bathe");
}

#[test]
fn content_words_are_heads() {
    for tree in [
        "(PP (IN on) (NP (DT the) (JJ top) (NN ^shelf)))",
        "(S (NP (PRP We)) (VP (MD will) (VP (VB have) (VP (VBN ^left)))))",
        "(S (NP (PRP It)) (VP (VBZ is) (RB not) (ADJP (RB very) (JJ ^empty))))",
        "(S (NP (EX There)) (VP (VBZ ^is) (NP (NN bread))))",
        "(SQ (VBZ Is) (NP (PRP she)) (NP (DT a) (NN ^baker)) (. ?))",
        "(SBARQ (WHNP (WP ^Who)) (SQ (VBZ is) (NP (PRP she))) (. ?))",
        "(VP (VP (VBZ ^rinses)) (CC and) (VP (VBZ chops)))",
        "(NP (NN ^rope) (, ,) (NNS nails) (CC and) (NN tar))",
        "(NP (JJ old) (CC and) (JJ new) (NNS ^books))",
        "(NP (NP (DT the) (NN cook) (POS 's)) (NN ^knife))",
        "(NP (NP (DT a) (NN ^loaf)) (PP (IN of) (NP (NN bread))))",
        "(NP (NNP Mr.) (NNP ^Ivo) (NNP Vale))",
        "(NP (NNP Harbor) (NNP ^Street))",
        "(NP ($ ^$) (CD 5))",
        "(SBAR (IN because) (S (NP (PRP it)) (VP (VBD ^rained))))",
        "(SBAR (WHNP (WP ^whatever)) (S (NP (PRP you)) (VP (VBP bake))))",
    ] {
        let (sentence, words, head) = marked(tree);
        let words: Vec<_> = words.iter().map(String::as_str).collect();
        assert_eq!(Language::English.heads(&sentence.tree.unwrap(), &words)[0], head, "{tree}");
    }
}

#[test]
fn voice_follows_the_auxiliary() {
    for (tree, is_passive) in [
        ("(VP (VBD was) (VP (VBN ^sold)))", true),
        ("(VP (VBD was) (VP (VBD ^sold)))", true),
        ("(VP (VBD got) (VP (VP (VBN baked)) (CC and) (VP (VBN ^sold))))", true),
        ("(VP (VBZ has) (VP (VBN been) (VP (VBN ^sold))))", true),
        ("(NP (NP (NN bread)) (VP (VBN ^sold) (ADVP (RB here))))", true),
        ("(VP (VBZ ’s) (VP (VBN ^sold)))", true),
        ("(VP (VBZ ’s) (VP (VBN ^sold) (NP (PRP it))))", false),
        ("(VP (VBZ has) (VP (VBN baked) (CC and) (VBN ^sold) (NP (PRP it))))", false),
        ("(SQ (VBZ Has) (NP (PRP she)) (VP (VBN ^left)))", false),
        ("(VP (VBZ is) (VP (VBG ^selling)))", false),
        ("(S (NP (PRP She)) (VP (VBD ^sold) (NP (PRP it))))", false),
    ] {
        let (sentence, words, predicate) = marked(tree);
        let words: Vec<_> = words.iter().map(String::as_str).collect();
        let voice = Language::English.voice(&sentence.tree.unwrap(), &words, predicate);
        assert_eq!(voice == Voice::Passive, is_passive, "{tree}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 5_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_phrase_takes_the_head_of_a_child(steps in prop::collection::vec((0..4, any::<prop::sample::Index>()), 0..40)) {
        let phrases = ["S", "SQ", "SBAR", "VP", "NP", "WHNP", "PP", "ADJP", "ADVP", "QP", "FRAG", "CONJP", "PRN", "é", ""];
        let leaves = [
            ("VBZ", "is"), ("VBN", "sold"), ("CC", "and"), (",", ","), ("NNP", "Mr."), ("NN", "3rd"), ("DT", "the"),
            ("WP", "what"), ("IN", "of"), ("RB", "not"), ("CD", "5"), ("POS", "'s"), ("EX", "there"), ("", "é"),
        ];
        let (mut builder, mut words) = (Builder::default(), Vec::new());
        builder.open("TOP");
        for (step, choice) in steps {
            if step == 0 {
                builder.open(*choice.get(&phrases));
            } else if step == 1 && builder.depth() > 1 {
                builder.close();
                continue;
            }
            let (tag, word) = *choice.get(&leaves);
            builder.leaf(tag);
            words.push(word);
        }
        builder.leaf(".");
        words.push(".");
        while builder.close() {}
        let tree = builder.finish().unwrap();
        let heads = Language::English.heads(&tree, &words);
        for node in tree.nodes() {
            let head = heads[node.index()];
            prop_assert!(node.span().contains(&head));
            prop_assert!(node.is_leaf() || node.children().any(|child| heads[child.index()] == head));
        }
    }
}
