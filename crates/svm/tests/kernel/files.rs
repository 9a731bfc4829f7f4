//! Data files, model files and the model's bytes.

use std::io::BufRead;

use fastrand::Rng;
use proptest::prelude::{any, proptest};
use semrole_svm::kernel::{Example, Kernel, Machine, Model};
use semrole_svm::svmlight::{ModelFile, Reader};

use crate::{config, random_examples, random_kernel, tree_example};

fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<Example>, String> {
    let records = Reader::new("data", bytes.as_ref().lines()).read_all().map_err(|error| error.to_string())?;
    Ok(records.into_iter().map(|record| record.example).collect())
}

pub fn read_model(bytes: impl AsRef<[u8]>) -> Result<ModelFile, String> {
    ModelFile::read(&mut Reader::new("model", bytes.as_ref().lines())).map_err(|error| error.to_string())
}

pub fn written(file: &ModelFile) -> Vec<u8> {
    let mut bytes = Vec::new();
    file.write(&mut bytes).unwrap();
    bytes
}

fn file_of(support: Vec<Example>) -> ModelFile {
    let machine = Machine { weights: (0..support.len() as u32).map(|index| (index, 0.5)).collect(), threshold: 0.25 };
    let model = Model::new(Kernel::default(), support, vec![machine]).unwrap();
    ModelFile { model, classes: vec![], examples: 9, representations: vec![], is_plain: false }
}

#[test]
fn spacing_comments_and_line_ends_change_nothing() {
    let clean = "+1 |BT| (NP (D a)(N #)) |ET| 1:1 4:0.5 |EV|\n-1 2:1\n";
    let expected = read(clean).unwrap();
    assert_eq!(expected[0].trees, tree_example("(NP (D a) (N #))").trees);
    for text in [
        &clean.replace('\n', "\r\n"),
        &clean.replace(' ', "\t"),
        "\u{feff}# title\n\n 1 |BT|( NP(D  a )  (N (#)) )|ET| 4:.5 1:1e0 # note\n \n-1 2:1 |EV| ignored",
    ] {
        assert_eq!(read(text).unwrap(), expected, "{text:?}");
    }
}

#[test]
fn empty_trees_and_vectors_keep_their_places() {
    let counts = |text: &str| {
        let Example { trees, vectors } = read(format!("1 {text}")).unwrap().remove(0);
        (trees.iter().map(Option::is_some).collect::<Vec<_>>(), vectors.iter().map(|it| it.entries().len()).collect())
    };
    assert_eq!(counts(""), (vec![], vec![0]));
    assert_eq!(counts("|BT| |BT| (A b) |ET|"), (vec![false, true], vec![]));
    assert_eq!(counts("|BT| (A b) |ET| |EV|"), (vec![true], vec![0]));
    assert_eq!(counts("|BT| (A b) |ET| |BV| 1:1 |EV|"), (vec![true], vec![0, 1]));
}

#[test]
fn bad_lines_get_a_place_and_a_remedy() {
    let huge = format!("1 |BT| (A {}) |ET|", "(b)".repeat(100_000));
    for (line, remedy) in [
        ("1 |BT| (A (B c) |ET|", "add the missing `)`"),
        ("1 |BT| (A b)) |ET|", "check its brackets"),
        ("1 |BT| (A b) (A c) |ET|", "put `|BT|` before each"),
        ("1 |BT| (A b) 1:1", "put `|ET|` after"),
        ("1 |BT| (A b) |ET| |BT| (A c) |ET|", "out of place"),
        ("1 (A b)", "between `|BT|` and `|ET|`"),
        ("|BT| (A b) |ET|", "put a label first"),
        ("1:1 2:1", "put a label first"),
        ("1 sid:3 1:1", "not supported"),
        ("1 qid:x 1:1", "no query"),
        ("1 cost:-1 1:1", "no cost"),
        ("1 1:0,5", "index:value"),
        ("1 1:nan", "finite"),
        ("1 2:1 1:1 2:1", "feature 2 occurs twice"),
        ("1 \0", "unpack"),
        (&huge, "over 100000 nodes"),
        (&format!("1 {}|ET|", "|BT| ".repeat(100_001)), "over 100000 trees"),
    ] {
        let error = read(format!("1 1:1\n\n{line}\n")).unwrap_err();
        assert!(error.starts_with("data:3: ") && error.contains(remedy), "{error}");
    }
}

#[test]
fn leaves_with_spaces_survive_a_model_file() {
    let file = file_of(read("1 |BT| (VP (VB ask  a) (N café) (N x)) |ET|").unwrap());
    let leaves = file.model.support()[0].trees[0].as_ref().unwrap().leaves();
    assert_eq!((leaves.len(), leaves.clone().next().unwrap().label()), (3, "ask a"));
    let bytes = written(&file);
    let line = "0.5 |BT| (VP (VB ask a)(N (café))(N (x))) |ET| \n";
    let header = bytes.strip_suffix(line.as_bytes()).unwrap();
    assert_eq!(read_model(&bytes).unwrap(), file);
    let as_svm_light_saves_it = "0.5  |BT| (VP (VB (ask a))(N (café))(N (x))) |ET| \n";
    assert_eq!(read_model([header, as_svm_light_saves_it.as_bytes()].concat()).unwrap(), file);
}

#[test]
fn damaged_model_files_are_refused() {
    let text = String::from_utf8(written(&file_of(vec![tree_example("(A b)"); 2]))).unwrap();
    for (damaged, start) in [
        (text.replace("SVM-light", "LIBSVM"), "model:1: a model starts with"),
        (text.replace("TK-1.5", "TK-2.0"), "model:1: SVM-light's version `5.01-TK-2.0` is not supported"),
        (text.replace("5 # kernel type", "14"), "model:2: -t: `14` is not supported"),
        (text.replace("0.4 # kernel parameter -L", "nan # kernel parameter -L"), "model:8: -L: `nan` is not finite"),
        (text.replace("3 # number of support", "4 #"), "model:23: there are 2 support vectors, not 3"),
        (text.replace("0.5 |BT|", "7=1 |BT|"), "model:22: there is no class 7"),
        (text.trim_end().to_owned() + " 1:1", "model:23: the last support vector does not end"),
        (text.replace("0.5 |BT|", "0,5 |BT|"), "model:22: `0,5` is not a valid number"),
        (text[..100].to_owned(), "model:5: -s is missing"),
    ] {
        let error = read_model(damaged).unwrap_err();
        assert!(error.starts_with(start), "{error}");
    }
}

#[test]
fn the_byte_form_is_fixed() {
    let bytes = file_of(vec![tree_example("(A b)")]).model.to_bytes();
    let [one, lambda, half, quarter] = [1.0, 0.4, 0.5, 0.25].map(f64::to_le_bytes);
    let kernel = [&[0][..], &one, &[1], &lambda, &lambda, &[1, 0, 1, 3], &one, &one, &one, &[1, 0]].concat();
    let support = [2, 1, b'A', 1, b'b', 1, 1, 2, 0, 1, 1, 0, 0];
    assert_eq!(bytes, [&[1][..], &kernel, &support, &[1], &quarter, &[1, 0], &half].concat());
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn models_read_back_and_damage_never_panics(seed in any::<u64>(), classes in 0..3_usize) {
        let rng = &mut Rng::with_seed(seed);
        let (kernel, mut support) = (random_kernel(rng), random_examples(rng, 5));
        support.retain(|example| *example != Example::default());
        let weights = |rng: &mut Rng| (0..support.len() as u32).map(|index| (index, rng.f64().powi(9) - 1e-6)).collect();
        let machines = (0..classes.max(1)).map(|_| Machine { weights: weights(rng), threshold: rng.f64() }).collect();
        let model = Model::new(kernel, support, machines).unwrap();
        let classes: Vec<String> = ["#:=", "é"][..classes].iter().map(|&it| it.into()).collect();
        let file = ModelFile { model, representations: classes.clone(), classes, examples: 7, is_plain: false };
        let (mut text, mut bytes) = (written(&file), file.model.to_bytes());
        assert_eq!(read_model(&text).as_ref(), Ok(&file));
        assert_eq!(Model::from_bytes(&bytes).as_ref(), Ok(&file.model));
        assert!(Model::from_bytes(&bytes[..rng.usize(..bytes.len())]).is_err());

        for _ in 0..20 {
            for damaged in [&mut text, &mut bytes] {
                let at = rng.usize(damaged.len() / 2..damaged.len());
                damaged[at] = if rng.bool() { rng.u8(..) } else { damaged[rng.usize(..damaged.len())] };
            }
            for model in Model::from_bytes(&bytes).into_iter().chain(read_model(&text).map(|file| file.model)) {
                assert_eq!(model.compile().scores(&tree_example("(A c)")).len(), model.machines().len());
            }
        }
    }
}
