//! `train_segmenter FOLDER OUT` trains on the files that `python -m semrole_training.chinese` left in FOLDER.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use semrole_segmenter::{Entry, train};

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
    Ok(fs::write(out, train(text.lines(), entries.collect::<Result<Vec<_>>>()?, forms)?)?)
}
