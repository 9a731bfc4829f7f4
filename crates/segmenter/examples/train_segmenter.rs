//! `train_segmenter FOLDER OUT` trains on the files that `python -m semrole_training.chinese` left in FOLDER.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use semrole_segmenter::{Entry, Segmenter, train};

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [folder, out] = &arguments[..] else { bail!("usage: train_segmenter FOLDER OUT") };
    let read = |name| fs::read_to_string(folder.join(name)).context(name);
    let (text, dictionary, simplified) = (read("segmented.tokens")?, read("dictionary.tsv")?, read("simplified.tsv")?);

    let entries = dictionary.lines().map(|line| match line.split('\t').collect::<Vec<_>>()[..] {
        [word, count, class] => Ok(Entry { word, count: count.parse()?, class }),
        _ => bail!("dictionary.tsv: `{line}` is not a word, a count and a class"),
    });
    let forms = simplified.lines().filter_map(|line| line.chars().next().zip(line.chars().last()));
    let file = train(text.lines(), entries.collect::<Result<Vec<_>>>()?, forms)?;
    let segmenter = Segmenter::from_bytes(&file).context("the file does not open")?;
    println!("F1 of the words of dev.tokens: {:.2}", f1(&segmenter, &read("dev.tokens")?));
    Ok(fs::write(out, file)?)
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
