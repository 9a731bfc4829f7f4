//! `select-features` and `li-tables`, on a corpus whose roles only a pair of features can tell.

mod common;

use common::Scratch;

/// The subject of "like" is `ARG0` and its object `ARG1`; "please" has them the other way round.
fn corpus(document: &str, sentences: usize) -> String {
    let sentence = |number: usize| {
        let (verb, subject, object) =
            if number.is_multiple_of(2) { ("like", "ARG0", "ARG1") } else { ("please", "ARG1", "ARG0") };
        let rows = [
            format!("0 cats NNS (TOP(S(NP*) - - - - * ({subject}*) -"),
            format!("1 {verb} VBP (VP* {verb} 01 - - * (V*) -"),
            format!("2 cats NNS (NP*) - - - - * ({object}*) -"),
            "3 too RB (ADVP*)))) - - - - * * -".to_owned(),
        ];
        rows.map(|row| format!("{document} 0 {row}\n")).concat() + "\n"
    };
    (0..sentences).map(sentence).collect()
}

/// The cells of the first row after `title` that begins with `name`.
fn row<'t>(tables: &'t str, title: &str, name: &str) -> Vec<&'t str> {
    let rows = tables.split_once(title).unwrap().1.lines().filter(|line| line.starts_with('|'));
    let mut rows = rows.map(|line| line.trim_matches('|').split('|').map(str::trim).collect::<Vec<_>>());
    rows.find(|cells| cells[0] == name).unwrap()
}

#[test]
fn selected_pairs_make_a_recipe_that_learns_what_single_features_cannot() {
    let steps = "name = 'mine'\n[classify]\nc = 1\nfeatures = ['position', 'phrase_type', 'predicate']";
    let selecting = format!("select = {{ top = 1, criterion = 'gain' }}\n{steps}");
    let scratch =
        Scratch::with(&[("a.conll", &corpus("a", 60)), ("plain.toml", steps), ("selecting.toml", &selecting)]);
    let (code, table, _) =
        scratch.run("select-features a.conll --recipe plain.toml --top 1 --criterion gain -o saved.toml");
    assert_eq!((code, row(&table, "", "1")), (0, vec!["1", "c4+c1", "c4+c1"]));
    assert!(scratch.read("saved.toml").contains("c4+c1"));

    for (recipe, is_perfect) in [("plain", false), ("saved", true), ("selecting", true)] {
        let (code, _, notes) =
            scratch.run(&format!("train a.conll --dev a.conll --parser none --recipe {recipe}.toml -o m"));
        assert_eq!((code, notes.contains("given: 100.00")), (0, is_perfect), "{notes}");
    }
    let (_, stored, _) = scratch.run("info m --recipe");
    assert!(stored.contains("c4+c1") && !stored.contains("select"));
}

#[test]
fn the_tables_count_what_pruning_loses_and_mark_what_pairs_gain() {
    let text = corpus("train", 100) + &corpus("held", 40);
    // With the verb's word masked, no single feature has both it and the position.
    let gold = text.replace("1 like", "1 [WORD]").replace("1 please", "1 [WORD]");
    // These trees join the object and the adverb, so no candidate has the object's words.
    let automatic = gold.replace("2 cats NNS (NP*)", "2 cats NNS (NP*").replace("(ADVP*))))", "*))))");
    let scratch = Scratch::with(&[("gold.conll", &gold), ("auto.conll", &automatic), ("text.conll", &text)]);
    let (code, tables, notes) =
        scratch.run("li-tables gold.conll --hold-out held --automatic auto.conll --parser none --criterion gain");
    assert_eq!(code, 0, "{notes}");
    assert!(tables.starts_with("Trained on 100 predicates"));
    assert!(tables.contains("gold trees. Pruning loses 0.00% of 80"));
    assert!(tables.contains("automatic trees. Pruning loses 50.00% of 80"));
    assert_eq!(row(&tables, "Table 2", "CO"), ["CO", "100.00", "100.00", "100.00", "100.00"]);
    assert_eq!(row(&tables, "Table 4", "CO")[3], "50.00");
    assert_eq!(row(&tables, "Table 6", "CO")[1], "50.00");
    assert_eq!(row(&tables, "Table 3", "CD+Top5"), ["CD+Top5", "100.00", "100.00", "100.00*"]);
    assert_eq!(row(&tables, "Table 7", "1")[2], "50.000");

    let (code, tables, _) = scratch.run("li-tables text.conll --hold-out held --raw --parser en-fast --brief");
    assert_eq!((code, tables.contains("Table 5"), tables.contains("Table 7")), (0, true, false));
    for (flags, wanted) in [("--hold-out none", "begins with `none`"), ("--hold-out held --roles ARG7", "ARG0, ARG1")] {
        assert!(scratch.run(&format!("li-tables gold.conll --parser none {flags}")).2.contains(wanted));
    }
}
