//! Makes `crates/models/en.happened` from the verbs that people rated in It Happened (Rudinger et al. 2018).
//!
//!     cargo run --release --example train_happened -- train.tsv.xz dev.tsv.xz crates/models/en.happened
//!
//! A row has a verb's position from 0, then 1 or 0 for whether its event happened, then the sentence's tokens.

use std::collections::BTreeMap;
use std::error::Error;
use std::ffi::OsStr;

use semrole::events::{Rated, train_happened};
use semrole::formats::TextLines;
use semrole::{Labeler, Language, Sentence};

fn main() -> Result<(), Box<dyn Error>> {
    let [train, dev, out] = <[_; 3]>::try_from(Vec::from_iter(std::env::args_os().skip(1)))
        .map_err(|_| "usage: train_happened TRAIN DEV OUT")?;
    let labeler = Labeler::by_script().assume_language(Language::English)?;
    Ok(std::fs::write(out, train_happened(&read(&train, &labeler)?, &read(&dev, &labeler)?)?)?)
}

fn read(path: &OsStr, labeler: &Labeler) -> Result<Vec<Rated>, Box<dyn Error>> {
    let mut verbs = BTreeMap::<String, Vec<(usize, bool)>>::new();
    for line in TextLines::open(path, Default::default())? {
        let line = line?;
        let [word, label, tokens] = line.splitn(3, '\t').collect::<Vec<_>>()[..] else {
            return Err(format!("this row lacks three cells: {line}").into());
        };
        verbs.entry(tokens.into()).or_default().push((word.parse()?, label == "1"));
    }
    let sentences = labeler.label_sentences(verbs.keys().map(|tokens| Sentence::from_words(tokens.split(' '))));
    sentences.zip(verbs.values()).map(|(sentence, verbs)| Ok((sentence?, verbs.clone()))).collect()
}
