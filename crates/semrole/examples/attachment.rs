//! Scores the dependencies made from constituent trees against gold ones on the same words.
//!
//!     cargo run --release --example attachment -- TREES GOLD.conllu

use std::collections::{HashMap, VecDeque};
use std::time::{Duration, Instant};

use semrole::formats::{OutputFormat, ReadOptions, Reader, Writer};
use semrole::{Language, Sentence};

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

/// The head and the relation of each word, as CoNLL-U spells them.
fn links(sentence: &Sentence) -> Outcome<Vec<(String, String)>> {
    let mut writer = Writer::new(Vec::new(), OutputFormat::Conllu);
    writer.write(sentence)?;
    let text = String::from_utf8(writer.finish()?)?;
    let rows = text.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    Ok(rows.filter(|row| row[0].parse::<usize>().is_ok()).map(|row| (row[6].into(), row[7].into())).collect())
}

fn main() -> Outcome<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [trees, gold] = &arguments[..] else { return Err("name a corpus with trees, then its CoNLL-U file".into()) };
    let read = |path| Reader::from_paths([path], &ReadOptions::default());
    let key = |sentence: &Sentence| sentence.words().collect::<Vec<_>>().join(" ");
    let mut gold_by_words = HashMap::<_, VecDeque<_>>::new();
    for sentence in read(gold) {
        let sentence = sentence?;
        gold_by_words.entry(key(&sentence)).or_default().push_back(links(&sentence)?);
    }

    let (mut sentences, mut unpaired, mut words, mut attached, mut labelled) = (0, 0, 0, 0, 0);
    let mut time = Duration::ZERO;
    for sentence in read(trees) {
        let sentence = sentence?;
        let (Some(tree), Some(gold)) =
            (&sentence.tree, gold_by_words.get_mut(&key(&sentence)).and_then(VecDeque::pop_front))
        else {
            unpaired += 1;
            continue;
        };
        let (forms, start) = (sentence.words().collect::<Vec<_>>(), Instant::now());
        let found = Language::English.dependencies(tree, &forms, &Language::English.heads(tree, &forms));
        time += start.elapsed();
        sentences += 1;
        for (found, (head, relation)) in found.iter().zip(gold) {
            let is_attached = head.parse() == Ok(found.head.map_or(0, |head| head + 1));
            words += 1;
            attached += u32::from(is_attached);
            labelled += u32::from(is_attached && relation == found.relation.name());
        }
    }
    let percent = |count| 100.0 * f64::from(count) / f64::from(words);
    println!("{sentences} sentences ({unpaired} more had no tree or no partner), {words} words");
    println!("unlabelled {:.2}, labelled {:.2}", percent(attached), percent(labelled));
    println!("{:.1} million words per second", f64::from(words) / time.as_secs_f64() / 1e6);
    Ok(())
}
