//! `train_segmenter FOLDER OUT [START]` trains on the files that `python -m semrole_training.chinese` left in FOLDER.
//!
//! Given the segmenter START, it tunes that one on `corrected.tokens` instead.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use semrole_segmenter::{Entry, Segmenter, train, tune};

const MARGIN: f32 = 50.0;
const STEP: f32 = 3.0;

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let (folder, out, file) = match &arguments[..] {
        [folder, out] => (folder, out, trained(folder)?),
        [folder, out, start] => {
            let tuned = tune(&fs::read(start)?, read(folder, "corrected.tokens")?.lines(), MARGIN, STEP);
            (folder, out, tuned.context("START is no segmenter")?)
        }
        _ => bail!("usage: train_segmenter FOLDER OUT [START]"),
    };
    let segmenter = Segmenter::from_bytes(&file).context("the file does not open")?;
    println!("F1 of the words of dev.tokens: {:.2}", f1(&segmenter, &read(folder, "dev.tokens")?));
    Ok(fs::write(out, file)?)
}

fn read(folder: &Path, name: &'static str) -> Result<String> {
    fs::read_to_string(folder.join(name)).context(name)
}

fn trained(folder: &Path) -> Result<Vec<u8>> {
    let (dictionary, simplified) = (read(folder, "dictionary.tsv")?, read(folder, "simplified.tsv")?);
    let entries = dictionary.lines().map(|line| match line.split('\t').collect::<Vec<_>>()[..] {
        [word, count, class] => Ok(Entry { word, count: count.parse()?, class }),
        _ => bail!("dictionary.tsv: `{line}` is not a word, a count and a class"),
    });
    let forms = simplified.lines().filter_map(|line| line.chars().next().zip(line.chars().last()));
    Ok(train(read(folder, "segmented.tokens")?.lines(), entries.collect::<Result<Vec<_>>>()?, forms)?)
}

fn f1(segmenter: &Segmenter, sentences: &str) -> f64 {
    let (mut right, mut total) = (0, 0);
    for sentence in sentences.lines() {
        let (mut text, mut gold) = (String::new(), Vec::new());
        for word in sentence.split_whitespace() {
            gold.push(text.len()..text.len() + word.len());
            text.push_str(word);
        }
        let found = segmenter.words(&text, std::slice::from_ref(&(0..text.len())), |_| false);
        right += found.iter().filter(|word| gold.contains(word)).count();
        total += found.len() + gold.len();
    }
    200.0 * right as f64 / total as f64
}
