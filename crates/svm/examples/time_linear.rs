//! Our side of `benchmarks/solver.py`: trains on one thread and prints the CPU seconds taken.
//!
//! Both files are streams of little-endian 32-bit words. An example is its class (0 for none), the number of its
//! features, and their ids. A classifier is its bias, the number of its weights, and pairs of id and weight.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};

use anyhow::{Result, bail};
use cpu_time::ProcessTime;
use semrole_svm::linear::{Classifier, Examples, Loss, Parameters, Problem};

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, output, loss, c] = &arguments[..] else { bail!("usage: time_linear EXAMPLES WEIGHTS LOSS C") };
    let loss = match loss.as_str() {
        "hinge" => Loss::Hinge,
        "squared-hinge" => Loss::SquaredHinge,
        _ => bail!("the loss is hinge or squared-hinge"),
    };
    let parameters = Parameters { c: c.parse()?, loss, ..Parameters::default() };
    let (examples, labels) = read(input)?;
    let classes = labels.iter().flatten().max().map_or(0, |&class| class as usize + 1);
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global()?;

    let start = ProcessTime::now();
    let classifiers = Problem::new(examples).train_one_against_all(&labels, classes, &parameters, |_| {})?;
    println!("{}", start.elapsed().as_secs_f64());
    Ok(fs::write(output, encode(&classifiers))?)
}

fn read(path: &str) -> Result<(Examples, Vec<Option<u32>>)> {
    let mut file = BufReader::new(File::open(path)?);
    let (mut examples, mut labels) = (Examples::new(), Vec::new());
    while !file.fill_buf()?.is_empty() {
        let head = words(&mut file, 2)?;
        labels.push(head[0].checked_sub(1));
        examples.push(words(&mut file, head[1] as usize)?);
    }
    Ok((examples, labels))
}

fn words(file: &mut impl Read, count: usize) -> Result<Vec<u32>> {
    let mut words = vec![[0; 4]; count];
    file.read_exact(words.as_flattened_mut())?;
    Ok(words.into_iter().map(u32::from_le_bytes).collect())
}

fn encode(classifiers: &[Classifier]) -> Vec<u8> {
    let words = classifiers.iter().flat_map(|classifier| {
        let weights = classifier.weights.iter().flat_map(|&(id, weight)| [id, weight.to_bits()]);
        [classifier.bias.to_bits(), classifier.weights.len() as u32].into_iter().chain(weights)
    });
    words.flat_map(u32::to_le_bytes).collect()
}
