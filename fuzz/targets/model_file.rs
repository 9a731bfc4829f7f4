//! A model file, with its length and checksum mended so that the sections are reached. A model that loads must label.
#![no_main]

use semrole::formats::{InputFormat, ReadOptions, Reader};
use semrole::{Given, Labeler, Model};

const HEADER: usize = 28;
const TREE: &str = "(S (NP (DT the) (NN baker)) (VP (VBD washed) (NP (DT the) (NN boat))) (. .))";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((header, body)) = bytes.split_at_checked(HEADER) else { return };
    let (length, checksum) = (body.len() as u64, xxhash_rust::xxh3::xxh3_64(body));
    let file = [&header[..12], &length.to_le_bytes(), &checksum.to_le_bytes(), body].concat();
    if let Ok(model) = Model::from_bytes(file) {
        let inventories: Vec<_> = model.inventories().collect();
        let Ok(labeler) = Labeler::new(model).threads(1).inventories(inventories) else { return };
        for trees in [true, false] {
            let sentences = Reader::from_text(TREE, &ReadOptions::default().format(InputFormat::Trees));
            labeler.clone().given(Given { trees, predicates: false }).label_sentences(sentences.flatten()).for_each(drop);
        }
    }
});
