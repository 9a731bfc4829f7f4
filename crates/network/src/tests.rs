//! Random networks on every processor, against the plain one and against the definition in 64-bit floats.

mod random;
mod reference;

use std::ops::Range;

use safetensors::Dtype;

use crate::kernels::Activation;
use crate::weights::Writer;
use crate::{Linear, Network, Pieces, Processor, RoleQuery, Weights, WordScores};
use random::{Random, SENSES, Size, classes};
use reference::Reference;

/// Nothing here is a multiple of the kernels' 4, 16 or 64, and the layers differ.
const ODD: Size = Size { width: 27, heads: 3, layers: &[(9, 70), (21, 13)], activation: "gelu" };
const EVEN: Size = Size { width: 64, heads: 2, layers: &[(32, 128), (32, 64)], activation: "relu" };
const BERT_BASE_LAYER: Size = Size { width: 768, heads: 12, layers: &[(64, 3072)], activation: "gelu" };

fn weights(file: &Writer, processor: Processor) -> Weights {
    Weights::new(file.clone().finish().into(), processor).unwrap()
}

fn network(file: &Writer, processor: Processor) -> Network {
    Network::load(&weights(file, processor), &classes()).unwrap()
}

/// The spans that the heads are asked about. Three at a time share a predicate, and two a sense.
fn queries(rows: Range<usize>) -> Vec<RoleQuery> {
    let query = |word: usize| {
        let [predicate, first, last] = [(word / 3 * 7 + 3) % rows.len(), word / 2, word].map(|word| rows.start + word);
        RoleQuery { predicate, sense: word / 2 % SENSES, first, last }
    };
    (0..rows.len()).map(query).collect()
}

/// For each sentence: its vectors, and each head's scores.
fn outputs(network: &Network, sentences: &[&Pieces]) -> Vec<[Vec<f32>; 8]> {
    let (encoding, heads) = (network.encode(sentences).unwrap(), &network.inventories[0]);
    let (syntax, frames) = (network.words.apply(&encoding), heads.words.apply(&encoding));
    let of_sentence = |(sentence, rows): (usize, &Range<usize>)| {
        let queries = queries(rows.clone());
        let spans: Vec<_> = queries.iter().map(|query| [query.first, query.last]).collect();
        let classes = |scores: &WordScores| rows.clone().flat_map(|row| scores.classes(row)).copied().collect();
        let pairs = |scores: &WordScores, channels| {
            let places = (0..channels).flat_map(|channel| (0..rows.len()).map(move |word| (channel, word)));
            places.flat_map(|(channel, word)| scores.pairs.row(sentence, channel, word)).copied().collect()
        };
        [
            rows.clone().flat_map(|row| encoding.vectors.row(row)).copied().collect(),
            classes(&syntax),
            pairs(&syntax, 1),
            network.phrases.apply(&encoding, &spans).iter().flatten().copied().collect(),
            classes(&frames),
            pairs(&frames, 3),
            rows.clone().flat_map(|row| heads.senses.as_ref().unwrap().apply(&encoding, row, 0..SENSES)).collect(),
            heads.roles(&encoding, &queries).iter().flatten().copied().collect(),
        ]
    };
    encoding.sentences.iter().enumerate().map(of_sentence).collect()
}

#[test]
fn every_processor_gives_the_bits_of_the_plain_one() {
    let mut random = Random::new(1);
    for (size, lengths) in [(ODD, &[1, 2, 5, 15, 16, 17, 33, 150][..]), (EVEN, &[3, 512, 48]), (BERT_BASE_LAYER, &[7])]
    {
        let file = random.network(&size);
        let sentences: Vec<_> = lengths.iter().map(|&length| random.sentence(length)).collect();
        let sentences: Vec<_> = sentences.iter().collect();
        let mut processors = Processor::all();
        let plain = outputs(&network(&file, processors.pop().unwrap()), &sentences);
        for processor in processors {
            assert!(outputs(&network(&file, processor), &sentences) == plain, "{}", processor.name());
        }
    }
}

#[test]
fn every_head_computes_its_definition() {
    let mut random = Random::new(2);
    for (size, lengths) in [(ODD, &[1, 2, 9, 17, 70][..]), (EVEN, &[1, 4, 16, 35]), (BERT_BASE_LAYER, &[3])] {
        let file = random.network(&size);
        let (network, reference) = (network(&file, Processor::best()), Reference::new(&file));
        for &length in lengths {
            let sentence = random.sentence(length);
            let found = outputs(&network, &[&sentence]).remove(0);
            let wanted = reference.outputs(&sentence, &queries(0..sentence.starts.len()));
            for (head, (found, wanted)) in found.iter().zip(wanted).enumerate() {
                assert_eq!(found.len(), wanted.len());
                // A number at the edge between two bytes may round either way, which later layers spread.
                let error: f64 = found.iter().zip(&wanted).map(|(&a, b)| (f64::from(a) - b).powi(2)).sum();
                let error = (error / wanted.iter().map(|value| value * value).sum::<f64>()).sqrt();
                assert!(error < 0.02, "head {head} of width {} is off by {error} for {length} pieces", size.width);
            }
        }
    }
}

#[test]
fn a_sentence_does_not_depend_on_its_neighbours() {
    let mut random = Random::new(3);
    let network = network(&random.network(&ODD), Processor::best());
    let sentences = [4, 0, 19, 1, 40, 4].map(|length| random.sentence(length));
    let alone: Vec<_> = sentences.iter().flat_map(|sentence| outputs(&network, &[sentence])).collect();
    assert!(outputs(&network, &sentences.each_ref()) == alone);
    assert!(outputs(&network, &[]).is_empty());
}

#[test]
fn the_largest_products_do_not_overflow() {
    let mut file = Writer::default();
    file.add("m.weight".into(), Dtype::I8, &[2, 4096], [[63; 4096], [-63i8 as u8; 4096]].concat());
    file.add("m.input_zero".into(), Dtype::U8, &[1], vec![100]);
    file.add_floats("m.input_scale".into(), &[1], [1.0]);
    file.add_floats("m.weight_scale".into(), &[2], [1.0 / 4096.0; 2]);
    file.add_floats("m.bias".into(), &[2], [0.0; 2]);
    for processor in Processor::all() {
        let layer = Linear::load(&weights(&file, processor), "m", 4096, None).unwrap();
        let found = layer.apply([[&[1e9; 4096][..]], [&[f32::NEG_INFINITY; 4096][..]]].into_iter());
        assert_eq!([found.row(0), found.row(1)], [[9765.0, -9765.0], [-6300.0, 6300.0]], "{}", processor.name());
    }
}

#[test]
fn activations_give_the_nearest_byte() {
    // The first layer spreads its input from -4 to 4, and the second copies its bytes.
    let (mut file, units) = (Writer::default(), 321);
    let input = |unit: usize| unit as f32 / 40.0 - 3.997;
    let identity = (0..units * units).map(|at| u8::from(at % (units + 1) == 0));
    for (name, inputs, values) in [("a", 1, vec![0; units]), ("b", units, identity.collect())] {
        file.add(format!("{name}.weight"), Dtype::I8, &[units, inputs], values);
        file.add(format!("{name}.input_zero"), Dtype::U8, &[1], vec![20]);
        file.add_floats(format!("{name}.input_scale"), &[1], [0.02]);
        file.add_floats(format!("{name}.weight_scale"), &[units], vec![1.0; units]);
        file.add_floats(format!("{name}.bias"), &[units], (0..units).map(|unit| input(unit) * f32::from(name == "a")));
    }
    let weights = weights(&file, Processor::best());
    let [a, b] = [("a", 1), ("b", units)].map(|(name, inputs)| Linear::load(&weights, name, inputs, None).unwrap());
    for (activation, name) in [(Activation::Relu, "relu"), (Activation::Gelu, "gelu")] {
        let found = b.product(&a.feed(&crate::Matrix::zeros(1, 1), activation, &b));
        for (unit, &found) in found.row(0).iter().enumerate() {
            assert!(
                (f64::from(found) - reference::activate(name, input(unit).into())).abs() < 0.010_02,
                "{name} {unit}"
            );
        }
    }
}

#[test]
fn any_wrong_tensor_is_refused_by_name() {
    let file = Random::new(4).network(&ODD);
    let fault =
        |file: &Writer| Network::load(&weights(file, Processor::best()), &classes()).expect_err("it loads").to_string();
    for (place, (name, dtype, shape, bytes)) in file.tensors.iter().enumerate() {
        let with = |dtype: Dtype, shape: Vec<usize>, byte: u8| {
            let (mut changed, size) = (file.clone(), shape.iter().product::<usize>() * dtype.bitsize() / 8);
            changed.tensors[place] = (name.clone(), dtype, shape, vec![byte; size].into());
            changed
        };
        assert!(fault(&with(Dtype::I32, shape.clone(), 0)).contains(name));
        assert!(fault(&with(*dtype, [shape, &[1][..]].concat(), bytes[0])).contains(name));
        assert!(fault(&with(*dtype, vec![0; shape.len()], 0)).contains(name));
        // A larger size may fit this tensor, and then fails at the next that depends on it.
        fault(&with(*dtype, shape.iter().map(|size| size + 1).collect(), 0));
        if *dtype == Dtype::F32 {
            assert!(fault(&with(*dtype, shape.clone(), 0xff)).contains("not finite"));
        } else if *dtype == Dtype::I8 && !["pieces", "keys", "values"].iter().any(|table| name.contains(table)) {
            assert!(fault(&with(*dtype, shape.clone(), 64)).contains("beyond ±63"));
        }
        let mut without = file.clone();
        without.tensors.remove(place);
        assert!(fault(&without).contains(name));
    }
    for key in file.settings.keys() {
        for value in ["", "-1", "nan", "18446744073709551615"] {
            let mut changed = file.clone();
            changed.set(key, value);
            fault(&changed);
        }
    }
}

#[test]
fn a_piece_beyond_the_vocabulary_is_an_error() {
    let mut random = Random::new(5);
    let network = network(&random.network(&ODD), Processor::best());
    let mut sentence = random.sentence(3);
    sentence.ids[1] = 50;
    let fault = network.encode(&[&sentence]).err().unwrap();
    assert_eq!(fault.to_string(), "the tokenizer gave piece 50, but the network has only 50");
}
