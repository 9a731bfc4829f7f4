//! The models of other versions of SVM-light, and the data files of rankers and of KeLP.

use std::io::BufRead;

use semrole_svm::kernel::{Example, SparseVector};
use semrole_svm::svmlight::{Reader, Record};

use crate::files::{read_model, written};
use crate::{assert_close, tree_example};

/// A model with the threshold 0.25 and one support vector. `settings` are flags, each joined to its value.
fn model(version: &str, kernel_type: u32, settings: &str, support: &str) -> String {
    let lines = settings.split(' ').map(|it| format!("{} # kernel parameter -{} \n", &it[1..], &it[..1]));
    let settings: String = lines.collect();
    format!(
        "SVM-light Version V{version}\n{kernel_type} # kernel type\n{settings}9\n9\n2\n0.25 # threshold\n{support}\n"
    )
}

fn score(model: &str, example: &Example) -> f64 {
    read_model(model).unwrap().model.compile().scores(example)[0]
}

#[test]
fn version_1_2_ignores_f_and_has_a_kernel_of_its_own() {
    let heron = tree_example("(NP (D the) (N heron))");
    // Version 1.2 gives 2 and 3, where the subtree kernel is 1.
    for (sigma, value) in [("0.000000", 2.0), ("1.000000", 3.0)] {
        let settings = format!("d3 g1 s1 r1 uempty L1 T1 CT F3 S1 D{sigma} N0 VS WS");
        let text = model("5.01-TK-1.2", 5, &settings, "1  |BT| (NP (D the)(N otter)) |ET| ");
        assert_close(score(&text, &heron), value - 0.25, 1e-12);
        let saved = String::from_utf8(written(&read_model(&text).unwrap())).unwrap();
        assert_eq!(saved.contains("TK-1.2") && saved.contains("(N otter)"), value == 2.0);
    }
}

#[test]
fn settings_are_known_by_their_comments() {
    let text = model("5.01-TK-1.4", 5, "d3 g1 s1 r1 uempty L1 T1 CT F3 S1 M0.5 N0 VS WS", "1  |BT| (A (b)) |ET| ");
    assert_close(score(&text, &tree_example("(A b)")), 0.5 + 0.5 * 1.5 - 0.25, 1e-12);
    assert!(read_model(text.replace("-M", "-X")).unwrap_err().contains("-X: this setting is not supported"));
}

#[test]
fn plain_svm_light_has_a_short_header_and_comments() {
    let text = model("6.02", 1, "d2 g1 s2 r1 uempty", "0.5 1:1 3:2 #first | one");
    assert_close(score(&text, &Example::new([], [SparseVector::ones([3])])), 0.5 * 25.0 - 0.25, 1e-12);
    let cut = text.replace("\n2\n0.25", "\n3\n0.25") + "0.5 1:1 3:0.2";
    assert!(read_model(&cut).unwrap_err().ends_with("is the file cut off?"));
    assert!(read_model(cut + "5 #\n").is_ok());
}

#[test]
fn queries_and_costs_stand_before_the_trees_or_among_the_features() {
    let text = "1 qid:7 cost:2 |BT| (A b) |ET| 1:1\n1 |BT| (A b) |ET| cost:2 qid:7 1:1 # note\n";
    let records = Reader::new("data", text.as_bytes().lines()).read_all().unwrap();
    assert!(records.iter().all(|record| (record.query, record.cost) == (7, 2.0)));
    let expected = Example { vectors: vec![SparseVector::ones([1])], ..tree_example("(A b)") };
    assert!(records.iter().all(|record| record.example == expected));
}

fn kelp(text: &str) -> Result<Vec<Record>, String> {
    let mut reader = Reader::new("data", text.as_bytes().lines());
    reader.read_as_kelp(&[]).map_err(|error| error.to_string())?;
    reader.read_all().map_err(|error| error.to_string())
}

#[test]
fn kelps_representations_go_by_name() {
    let records = kelp(
        "NUM |BS:text| a | b |ES| |BV:bow| _a::n:1.0 7:2 |EV||BDV:wide| 0.5,1E-1 |EDV| |BT:t| (S##x(N(#::c))) |ET|\n\
         r:1.5 |BT:t| (S##x (N #::c)) |ET| |BDV:wide| 0.5 0.1 |EDV| |BV:bow| 7:2 _a::n:1 |EV|",
    );
    let [first, second] = &records.unwrap()[..] else { panic!() };
    assert_eq!((&first.label[..], &second.label[..], &first.example), ("NUM", "1.5", &second.example));
    assert_eq!(first.example.trees, tree_example("(S##x (N #::c))").trees);
    assert_eq!((first.example.vectors[0].entries().len(), first.example.vectors[0].entries()[0]), (2, (7, 2.0)));
    assert_eq!(first.example.vectors[1].entries(), [(1, 0.5), (2, 0.1)]);
}

#[test]
fn a_pair_from_kelp_is_two_halves() {
    let records = kelp("+1 |<| |BSQ:s| (a) (b) |ESQ| |,| x |BSQ:s| (c) |ESQ| |>| |BS:id| 4 |ES|").unwrap();
    assert_eq!(records[0].example.trees, ["(SEQUENCE a b)", "(SEQUENCE c)"].map(|tree| tree.parse().ok()));
}

#[test]
fn bad_lines_from_kelp_get_a_place_and_a_remedy() {
    for (line, remedy) in [
        ("a b |BV:v| x:1 |EV|", "several labels"),
        ("a |BV:w| x:1 |EV|", "`v` is missing; this example has w"),
        ("a |BV:v| x:1", "`|EV|` is missing"),
        ("a |BV:v| x |EV|", "write name:1"),
        ("a |BG:v| x |EG|", "`|BG|`, which is not supported"),
        ("a |BV:v| |EV| |BV:v| |EV|", "two representations"),
        ("a |<| |BV:v| |EV| |>|", "put `|,|`"),
    ] {
        let error = kelp(&format!("a |BV:v| x:1 |EV|\n{line}")).unwrap_err();
        assert!(error.starts_with("data:2: ") && error.contains(remedy), "{error}");
    }
}
