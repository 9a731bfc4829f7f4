//! The models of every released format, and parser folders of format 1.

use std::fs;

use semrole::{Error, Inventory, Labeler, Model, Parser, Sentence};

use crate::roles;

/// Never write this file again: it stands for the files that users hold. Its parser knows a few dozen words.
const FORMAT_1: &[u8] = include_bytes!("../fixtures/format-1.semrole");

/// Nor this one. It has a tree kernel with a round of corrections, heads for FrameNet, and SVMs on the encoder's vectors.
const FORMAT_2: &[u8] = include_bytes!("../fixtures/format-2.semrole");

/// The parser folder that the release exported for that model, whose files are its sections.
fn exported_folder() -> tempfile::TempDir {
    let (folder, mut rest) = (tempfile::tempdir().unwrap(), &FORMAT_1[28..]);
    let mut field = || {
        let length = u64::from_le_bytes(rest.split_off(..8)?.try_into().unwrap());
        rest.split_off(..length as usize)
    };
    while let Some((name, content)) = field().zip(field()) {
        fs::write(folder.path().join(str::from_utf8(name).unwrap()), content).unwrap();
    }
    folder
}

fn files_of(parser: &Parser) -> [Vec<u8>; 2] {
    let folder = tempfile::tempdir().unwrap();
    parser.write(&folder).unwrap();
    Parser::read(&folder).unwrap();
    ["parser.json", "network.safetensors"].map(|name| fs::read(folder.path().join(name)).unwrap())
}

#[test]
fn a_model_labels_as_the_release_did_and_is_saved_as_format_2() {
    let saved = Model::from_bytes(FORMAT_1.to_vec()).unwrap().to_bytes();
    assert_eq!((FORMAT_1[8], saved[8]), (1, 2));
    for bytes in [FORMAT_1, &saved] {
        let model = Model::from_bytes(bytes.to_vec()).unwrap();
        assert!(model.to_bytes() == saved);
        let labeler = Labeler::new(model);
        let sentence = &labeler.label("A tall NASA pilot didn’t paint a boat on Monday.").unwrap()[0];
        let found: Vec<_> = roles(sentence).into_iter().map(|(_, role, text)| (role, text)).collect();
        assert_eq!(sentence.frames[0].sense, "paint.01");
        assert_eq!(
            found,
            [("ARG0", "A tall NASA pilot"), ("ARGM-NEG", "n’t"), ("ARG1", "a boat"), ("ARGM-TMP", "on Monday")]
        );
        // The release's scores for a sentence that the model is unsure of.
        let sentence = &labeler.label("Monday washed the tall boat a baker.").unwrap()[0];
        let scores: Vec<_> = sentence.frames.iter().flat_map(|frame| &frame.arguments).flat_map(|a| a.score).collect();
        assert_eq!(scores.len(), 2);
        assert!(scores.iter().zip([0.9961, 0.6149]).all(|(ours, theirs)| (ours - theirs).abs() < 0.01), "{scores:?}");
    }
}

#[test]
fn every_part_of_a_format_2_model_labels_as_it_was_taught() {
    assert_eq!(FORMAT_2[8], 2);
    for (inventory, sense, [subject, object]) in [
        (Inventory::PropBank, "sell.02", ["ARG0", "ARG3"]),
        (Inventory::FrameNet, "Commerce_sell", ["Seller", "Goods"]),
        (Inventory::Custom, "Deal", ["Who", "What"]),
    ] {
        let labeler = Labeler::new(Model::from_bytes(FORMAT_2.to_vec()).unwrap()).inventories([inventory]).unwrap();
        let words = Sentence::from_words(["Maria", "sold", "table", "."]);
        let sentence = labeler.label_sentences([words]).next().unwrap().unwrap();
        assert_eq!(sentence.frames[0].sense, sense);
        assert_eq!(roles(&sentence), [("sold", subject, "Maria"), ("sold", object, "table")]);
    }
}

#[test]
fn a_folder_gives_the_same_parser() {
    let model = Model::from_bytes(FORMAT_1.to_vec()).unwrap();
    assert!(files_of(&Parser::read(exported_folder()).unwrap()) == files_of(model.parser().unwrap()));
}

#[test]
fn an_edited_description_is_read_only_if_it_fits_the_network() {
    let folder = tempfile::tempdir().unwrap();
    Model::from_bytes(FORMAT_1.to_vec()).unwrap().parser().unwrap().write(&folder).unwrap();
    let path = folder.path().join("parser.json");
    let mut description: serde_json::Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    fs::write(&path, format!("\u{feff}{description:#}")).unwrap();
    Parser::read(&folder).unwrap();
    description["tags"].as_array_mut().unwrap().drain(..2);
    fs::write(&path, description.to_string()).unwrap();
    assert!(Parser::read(&folder).unwrap_err().to_string().contains("not as many as the word heads score"));
}

#[test]
fn a_damaged_graph_never_panics() {
    let (folder, mut chance, mut refused) = (exported_folder(), fastrand::Rng::with_seed(1), 0);
    for name in ["words.onnx", "phrases.onnx", "roles.onnx"].repeat(60) {
        let path = folder.path().join(name);
        let whole = fs::read(&path).unwrap();
        // The nodes come first, and most of the rest is weights.
        let (mut damaged, place) = (whole.clone(), chance.usize(..8000));
        if chance.u8(..10) == 0 {
            damaged.truncate(place)
        } else {
            damaged[place] ^= 1 << chance.u8(..8)
        }
        fs::write(&path, damaged).unwrap();
        if let Err(error) = Parser::read(&folder) {
            assert!(matches!(error, Error::Model { .. }), "{error}");
            refused += 1;
        }
        fs::write(&path, whole).unwrap();
    }
    assert!(refused > 30, "{refused}");
}
