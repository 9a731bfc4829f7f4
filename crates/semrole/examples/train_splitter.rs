//! Makes `crates/models/en.splitter` from the training part of the English Web Treebank.
//!
//!     cargo run --release --example train_splitter -- en_ewt-ud-train.conllu crates/models/en.splitter

use semrole::formats::TextLines;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [corpus, out] = <[_; 2]>::try_from(Vec::from_iter(std::env::args_os().skip(1)))
        .map_err(|_| "usage: train_splitter CONLLU OUT")?;
    let mut paragraphs: Vec<Vec<String>> = Vec::new();
    let mut last_row = String::new();
    for line in TextLines::open(corpus, Default::default())? {
        let line = line?;
        if line.is_empty() && last_row.contains("SpaceAfter=No") {
            paragraphs.last_mut().and_then(|paragraph| paragraph.last_mut()).and_then(String::pop);
        }
        last_row.clone_from(&line);
        if line.starts_with("# newpar") || line.starts_with("# newdoc") {
            paragraphs.push(Vec::new());
        } else if let Some((text, paragraph)) = line.strip_prefix("# text = ").zip(paragraphs.last_mut()) {
            paragraph.push(format!("{text} "));
        }
    }
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    Ok(std::fs::write(out, semrole::train_splitter(&paragraphs)?)?)
}
