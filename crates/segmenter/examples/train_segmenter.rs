//! `train_segmenter FOLDER OUT START` tunes the segmenter START on the files that
//! `python -m semrole_training.chinese words` left in FOLDER.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use semrole_segmenter::{Segmenter, tune};

const MARGIN: f32 = 50.0;
const STEP: f32 = 3.0;

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [folder, out, start] = &arguments[..] else { bail!("usage: train_segmenter FOLDER OUT START") };
    let file = tune(&fs::read(start)?, read(folder, "corrected.tokens")?.lines(), MARGIN, STEP);
    let file = file.context("START is no segmenter")?;
    let segmenter = Segmenter::from_bytes(&file).context("the file does not open")?;
    println!("F1 of the words of dev.tokens: {:.2}", f1(&segmenter, &read(folder, "dev.tokens")?));
    Ok(fs::write(out, file)?)
}

fn read(folder: &Path, name: &'static str) -> Result<String> {
    fs::read_to_string(folder.join(name)).context(name)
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
