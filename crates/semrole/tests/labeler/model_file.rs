use semrole::{Error, Language, Model, Trainer};

use crate::small_corpus;

fn small_model() -> Model {
    Trainer::new(Language::English).train(small_corpus(), Vec::new()).unwrap()
}

fn fault(bytes: &[u8]) -> String {
    match Model::from_bytes(bytes.to_vec()) {
        Err(error @ Error::Model { .. }) => error.to_string(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_saved_model_comes_back_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.semrole");
    for model in [small_model(), Model::load("en-fast").unwrap()] {
        model.save(&path).unwrap();
        assert!(Model::load(&path).unwrap().to_bytes() == model.to_bytes());
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}

#[test]
fn every_cut_and_every_changed_byte_is_noticed() {
    let bytes = small_model().to_bytes();
    for place in (0..40).chain((40..bytes.len()).step_by(97)) {
        let expected = if place < 8 { "not a semrole model" } else { "cut off" };
        assert!(fault(&bytes[..place]).contains(expected), "{place}");
        let mut changed = bytes.clone();
        changed[place] ^= 0x10;
        assert!(place < 20 || fault(&changed).contains("damaged"), "{place}");
        assert!(!fault(&changed).is_empty());
    }
}

#[test]
fn a_newer_format_names_both_versions() {
    let mut bytes = small_model().to_bytes();
    bytes[8] = 9;
    assert_eq!(fault(&bytes), "the model: the model has format 9, but this semrole reads up to 2; upgrade semrole");
}
