//! Chinese head words and voice.

mod common;

use common::marked;
use semrole::{Language, Voice};

#[test]
fn languages_are_named_by_code() {
    assert_eq!("ZH".parse::<Language>().unwrap(), Language::Chinese);
    assert_eq!(Language::Chinese.to_string(), "zh");
    assert!("fr".parse::<Language>().unwrap_err().to_string().contains("en or zh"));
}

#[test]
fn markers_are_not_heads() {
    for tree in [
        "(IP (NP (NN 工人)) (VP (VV 可以) (VP (VV ^更换) (NP (NN 水管)))) (PU 。))",
        "(VP (BA 把) (IP (NP (NN 门)) (VP (VV ^关) (AS 了))))",
        "(VP (LB 被) (CP (IP (NP (NN 风)) (VP (VRD (VV ^吹) (VV 倒))))))",
        "(VP (VRD (VV ^看) (VV 到)) (IP (NP (PN 他)) (VP (VV 走))))",
        "(NP (DNP (NP (NN 学校)) (DEG 的)) (NP (NN 老师) (CC 和) (NN ^学生)))",
        "(CP (IP (VP (VV ^卖) (NP (NN 菜)))) (DEC 的))",
        "(PP (P ^在) (LCP (NP (NN 桌子)) (LC 上)))",
        "(QP (CD 三) (CLP (M ^个)))",
        "(FRAG (NR ^北京) (PU 。))",
    ] {
        let (sentence, words, head) = marked(tree);
        let words: Vec<_> = words.iter().map(String::as_str).collect();
        assert_eq!(Language::Chinese.heads(&sentence.tree.unwrap(), &words)[0], head, "{tree}");
    }
}

#[test]
fn voice_reaches_only_the_marked_verb() {
    for (tree, voice) in [
        ("(VP (SB 被) (VP (VV ^批评) (AS 了)))", Voice::Passive),
        ("(VP (LB 被) (IP (NP (NN 风)) (VP (ADVP (AD 全)) (VP (VRD (VV ^吹) (VV 倒))))))", Voice::Passive),
        ("(VP (BA 把) (IP (NP (NN 门)) (VP (VV ^关) (AS 了))))", Voice::Ba),
        ("(VP (SB 被) (VP (VV 要求) (IP (VP (VV ^离开)))))", Voice::Active),
        ("(VP (BA 把) (IP (NP (CP (IP (VP (VV ^买))) (DEC 的)) (NP (NN 菜))) (VP (VV 洗))))", Voice::Active),
        ("(VP (VP (SB 被) (VP (VV 批评))) (PU ，) (VP (VV ^哭)))", Voice::Active),
    ] {
        let (sentence, words, predicate) = marked(tree);
        let words: Vec<_> = words.iter().map(String::as_str).collect();
        assert_eq!(Language::Chinese.voice(&sentence.tree.unwrap(), &words, predicate), voice, "{tree}");
    }
}
