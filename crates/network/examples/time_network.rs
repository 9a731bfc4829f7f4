//! Times the encoder alone on each processor that this machine has.
//!
//!     cargo run --release -p semrole-network --example time_network -- PARSER-FOLDER TOKENS [PIECES-PER-CALL]
//!
//! `TOKENS` has a sentence per line, with spaces between its words.

use std::path::Path;

use anyhow::{Context, Result};
use cpu_time::ThreadTime;
use semrole_network::{Classes, Network, Processor, Tokenizer, Weights};

const ROUNDS: usize = 5;

fn main() -> Result<()> {
    let mut arguments = std::env::args().skip(1);
    let (folder, text) = arguments.next().zip(arguments.next()).context("name a parser folder and a file of tokens")?;
    let batch = arguments.next().map_or(Ok(Network::BATCH_PIECES), |pieces| pieces.parse())?;
    let read = |name| std::fs::read(Path::new(&folder).join(name)).context(name);
    let description: serde_json::Value = serde_json::from_slice(&read("parser.json")?)?;
    let count = |key| description[key].as_array().map_or(0, Vec::len);
    let classes = Classes { tags: count("tags"), phrases: count("phrases"), inventories: Vec::new() };
    let json = Tokenizer::canonical(&read("tokenizer.json")?)?;
    let tokenizer = Tokenizer::new(json.as_bytes(), serde_json::from_slice(&read("parser.json")?)?)?;
    let text = std::fs::read_to_string(text)?;
    let sentences: Vec<_> = text.lines().map(|line| tokenizer.pieces(line.split_whitespace())).collect();
    let (mut batches, mut filled) = (vec![Vec::new()], 0);
    for sentence in &sentences {
        filled += sentence.ids().len();
        if filled > batch {
            batches.push(Vec::new());
            filled = sentence.ids().len();
        }
        batches.last_mut().expect("there is one").push(sentence);
    }

    let words: usize = sentences.iter().map(|sentence| sentence.starts().len()).sum();
    for processor in Processor::all() {
        let (file, start) = (read("network.safetensors")?, ThreadTime::now());
        let network = Network::load(&Weights::new(file.into(), processor)?, &classes)?;
        let loading = start.elapsed();
        let mut speeds = Vec::new();
        while speeds.len() < ROUNDS && start.elapsed().as_secs() < 2 {
            let start = ThreadTime::now();
            batches.iter().try_for_each(|batch| network.encode(batch).map(drop))?;
            speeds.push(words as f64 / start.elapsed().as_secs_f64());
        }
        speeds.sort_by(f64::total_cmp);
        let (name, slowest, fastest) = (processor.name(), speeds[0], speeds[speeds.len() - 1]);
        println!("{name}: {slowest:.0} to {fastest:.0} words per CPU second; loaded in {loading:.1?}");
    }
    Ok(())
}
