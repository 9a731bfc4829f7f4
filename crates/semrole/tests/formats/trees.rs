use semrole::formats::InputFormat::{Conll, Trees};
use semrole::formats::OutputFormat;

use crate::{RELEASE, assert_start_with, outcomes, read, reader, write};

pub const TREEBANK: &str = r"<S ID=1>
( (S (NP-SBJ-1 (NNS Loaves))
     (VP (VBD were)
         (VP=2 (VBN cut) (NP (-NONE- *-1)) (-LRB- -LRB-) (NP (CD 1\/2)) (-RRB- -RCB-)))) )
</S>
(()) (TOP) ( (S (-NONE- *)) )
(ROOT(NP(NN rye)))(INTJ (UH oh))
";

#[test]
fn a_treebank_is_cleaned() {
    let sentences = read(TREEBANK, Trees);
    assert_eq!(sentences[0].text, "Loaves were cut ( 1/2 }");
    let cleaned = "\
(TOP (S (NP (NNS Loaves)) (VP (VBD were) (VP (VBN cut) (-LRB- -LRB-) (NP (CD 1/2)) (-RRB- })))))
(TOP (NP (NN rye)))
(TOP (INTJ (UH oh)))
";
    assert_eq!(write(&sentences, OutputFormat::Trees), cleaned);
    let layers = |one: &semrole::Sentence| (one.text.clone(), one.tokens.clone(), one.tree.clone());
    assert!(read(cleaned, Trees).iter().map(layers).eq(sentences.iter().map(layers)));
}

#[test]
fn spacing_does_not_matter() {
    let clean = write(&read(RELEASE, Conll), OutputFormat::Trees);
    for gap in ["\n", "\r\n\t", "\n\n", "\n\t\u{a0} ", "\n# a note\n"] {
        assert_eq!(read(&clean.replace(' ', gap), Trees), read(&clean, Trees), "{gap:?}");
    }
    let staggered = clean.replace('\n', " ").replace("(NP", "\n(NP");
    assert_eq!(read(&staggered, Trees), read(&clean, Trees));
}

#[test]
fn a_broken_tree_costs_only_itself() {
    let deep = "(X ".repeat(5_000);
    let faults = [
        ("(S (NP (NN b))", "<text>:2: the tree is not closed"),
        ("(S\n  (NP (NN b))\n  (VP (VB b)", "<text>:2: the tree is not closed"),
        ("(S (NP b c))", "<text>:2: `b` lacks a tag"),
        ("(S (NP (NN)))", "<text>:2: a bracket holds a label and nothing else"),
        (") (S (NN b))", "<text>:2: there is a `)` too many"),
        ("Plain words.\nMore of them.", "<text>:2: this text is outside any tree"),
        (&deep, "<text>:2: brackets are nested more than 1000 deep"),
    ];
    for (broken, message) in faults {
        for root in ["TOP", "S"] {
            let text = format!("({root} (NN a))\n{broken}\n({root} (NN y))\n({root} (NN z))");
            assert_start_with(&outcomes(reader(&text, Trees)), &["a", message, "y", "z"]);
        }
    }
}
