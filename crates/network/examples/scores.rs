//! Prints every head's scores for a sentence as JSON, for the training package's tests to compare with PyTorch's.
//!
//!     scores PARSER-FOLDER WORD...

use std::error::Error;
use std::path::PathBuf;

use semrole_network::{Classes, InventoryClasses, Network, Processor, RoleQuery, Tokenizer, Weights, WordScores};
use serde_json::{Value, json};

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let folder = PathBuf::from(args.next().ok_or("name a parser folder")?);
    let words: Vec<_> = args.collect();
    let read = |name| std::fs::read(folder.join(name));

    let labels: Value = serde_json::from_slice(&read("parser.json")?)?;
    let count = |names: &Value| names.as_array().map_or(0, Vec::len);
    let inventories = labels["inventories"].as_array().into_iter().flatten().map(|own| InventoryClasses {
        name: own["name"].as_str().unwrap_or_default(),
        numbers: count(&own["numbers"]),
        senses: count(&own["senses"]),
        roles: count(&own["roles"]),
    });
    let classes = Classes {
        tags: count(&labels["tags"]),
        phrases: count(&labels["phrases"]),
        inventories: inventories.collect(),
    };
    let network = Network::load(&Weights::new(read("network.safetensors")?.into(), Processor::best())?, &classes)?;
    let description = Tokenizer::canonical(&read("tokenizer.json")?)?;
    let tokenizer = Tokenizer::new(description.as_bytes(), serde_json::from_value(labels.clone())?)?;
    let encoding = network.encode(&[&tokenizer.pieces(words.iter().map(String::as_str))])?;

    let all = || 0..words.len();
    let word_scores = |scores: WordScores, channels: usize| {
        let pairs = |channel| all().map(|word| scores.pairs.row(0, channel, word)).collect::<Vec<_>>();
        let classes: Vec<_> = all().map(|word| scores.classes(word)).collect();
        json!({ "classes": classes, "pairs": (0..channels).map(pairs).collect::<Vec<_>>() })
    };
    // Spans run from each word to the last, for a predicate at the first word with the last sense.
    let last = words.len() - 1;
    let inventories = network.inventories.iter().zip(&classes.inventories).map(|(heads, own)| {
        let query = |first| RoleQuery { predicate: 0, sense: own.senses.saturating_sub(1), first, last };
        let senses = |head: &semrole_network::SenseHead| {
            all().map(|word| head.apply(&encoding, word, 0..own.senses)).collect::<Vec<_>>()
        };
        json!({
            "words": word_scores(heads.words.apply(&encoding), 3),
            "senses": heads.senses.as_ref().map(senses),
            "roles": heads.roles(&encoding, &all().map(query).collect::<Vec<_>>()).iter().collect::<Vec<_>>(),
        })
    });
    let phrases = network.phrases.apply(&encoding, &all().map(|first| [first, last]).collect::<Vec<_>>());
    let scores = json!({
        "states": encoding.vectors.iter().collect::<Vec<_>>(),
        "words": word_scores(network.words.apply(&encoding), 1),
        "phrases": phrases.iter().collect::<Vec<_>>(),
        "inventories": inventories.collect::<Vec<_>>(),
    });
    println!("{scores}");
    Ok(())
}
