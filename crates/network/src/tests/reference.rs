//! The network as `training/` defines it, a vector at a time in 64-bit floats. It shares no code with the kernels.

use std::collections::HashMap;
use std::f64::consts::TAU;

use safetensors::Dtype;

use super::random::{NUMBERS, SENSES, TAGS};
use crate::weights::{Writer, floats};
use crate::{Pieces, RoleQuery};

type Vector = Vec<f64>;

pub struct Reference<'f> {
    file: &'f Writer,
    /// The rows of each tensor.
    tensors: HashMap<&'f str, Vec<Vector>>,
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn add(a: &[f64], b: &[f64]) -> Vector {
    a.iter().zip(b).map(|(a, b)| a + b).collect()
}

fn relu(x: &[f64]) -> Vector {
    x.iter().map(|x| x.max(0.0)).collect()
}

pub fn activate(name: &str, x: f64) -> f64 {
    // The normal distribution's integral, by the midpoint rule.
    let density = |step| (-0.5 * (x * (f64::from(step) + 0.5) / 200.0).powi(2)).exp() / TAU.sqrt();
    if name == "relu" { x.max(0.0) } else { x * (0.5 + (0..200).map(density).sum::<f64>() * x / 200.0) }
}

/// The row of a table of distances for `to - from`.
fn by_distance(table: &[Vector], from: usize, to: usize) -> &Vector {
    let reach = table.len() as isize / 2;
    &table[((to as isize - from as isize).clamp(-reach, reach) + reach) as usize]
}

impl<'f> Reference<'f> {
    pub fn new(file: &'f Writer) -> Self {
        let tensors = file.tensors.iter().map(|(name, dtype, shape, bytes)| {
            let values: Vector = match dtype {
                Dtype::F32 => floats(bytes).into_iter().map(f64::from).collect(),
                Dtype::I8 => bytes.iter().map(|&byte| f64::from(byte as i8)).collect(),
                _ => bytes.iter().map(|&byte| f64::from(byte)).collect(),
            };
            (name.as_str(), values.chunks(shape[shape.len() - 1]).map(Vec::from).collect())
        });
        Reference { file, tensors: tensors.collect() }
    }

    fn setting(&self, key: &str) -> &str {
        self.file.settings[key].as_str().unwrap()
    }

    fn get(&self, name: &str, part: &str) -> &[Vector] {
        &self.tensors[format!("{name}.{part}").as_str()]
    }

    fn row(&self, table: &str, id: usize) -> Vector {
        self.get(table, "weight")[id].iter().map(|x| x * self.get(table, "weight_scale")[0][id]).collect()
    }

    fn linear(&self, name: &str, x: &[f64]) -> Vector {
        let (step, zero) = (self.get(name, "input_scale")[0][0], self.get(name, "input_zero")[0][0]);
        let x: Vector = x.iter().map(|x| (x / step).round_ties_even().clamp(-zero, 255.0 - zero) * step).collect();
        let rows = self.get(name, "weight").iter().zip(&self.get(name, "weight_scale")[0]);
        add(&rows.map(|(row, scale)| dot(row, &x) * scale).collect::<Vector>(), &self.get(name, "bias")[0])
    }

    fn norm(&self, name: &str, x: &[f64]) -> Vector {
        let mean = x.iter().sum::<f64>() / x.len() as f64;
        let variance = x.iter().map(|x| (x - mean).powi(2)).sum::<f64>() / x.len() as f64;
        let deviation = (variance + self.setting("epsilon").parse::<f64>().unwrap()).sqrt();
        let scaled = x.iter().zip(&self.get(name, "weight")[0]).map(|(x, gain)| (x - mean) / deviation * gain);
        add(&scaled.collect::<Vector>(), &self.get(name, "bias")[0])
    }

    fn attention(&self, qkv: &[Vector], query: usize) -> Vector {
        let heads: usize = self.setting("heads").parse().unwrap();
        let width = qkv[0].len() / (3 * heads);
        let part = |piece: usize, part: usize, head: usize| &qkv[piece][(part * heads + head) * width..][..width];
        let distances = self.get("encoder.distances", "table");
        let of_head = |head| {
            let score = |key| dot(part(query, 0, head), part(key, 1, head)) / (width as f64).sqrt();
            let shares = (0..qkv.len()).map(|key| (score(key) + by_distance(distances, query, key)[head]).exp());
            let shares: Vector = shares.collect();
            let values = move |at| (0..qkv.len()).map(|key| part(key, 2, head)[at]).collect::<Vector>();
            (0..width).map(move |at| dot(&shares, &values(at)) / shares.iter().sum::<f64>())
        };
        (0..heads).flat_map(of_head).collect()
    }

    fn encode(&self, sentence: &Pieces) -> Vec<Vector> {
        let table = |name, part| self.get(&format!("encoder.{name}"), part);
        let embed = |at: usize| {
            let (id, positions) = (sentence.ids[at] as usize, table("positions", "weight"));
            let x = add(&self.row("encoder.pieces", id), &table("shapes", "weight")[usize::from(sentence.shapes[at])]);
            self.norm("encoder.norm", &add(&x, &positions[at.min(positions.len() - 1)]))
        };
        let mut x: Vec<_> = (0..sentence.ids.len()).map(embed).collect();
        for layer in 0..self.tensors.keys().filter(|name| name.ends_with("merge.weight")).count() {
            let name = |part| format!("encoder.layers.{layer}.{part}");
            let qkv: Vec<_> = x.iter().map(|x| self.linear(&name("project"), x)).collect();
            for (piece, x) in x.iter_mut().enumerate() {
                let merged = self.linear(&name("merge"), &self.attention(&qkv, piece));
                *x = self.norm(&name("attention_norm"), &add(x, &merged));
                let inner = self.linear(&name("expand"), x);
                let inner: Vector = inner.into_iter().map(|x| activate(self.setting("activation"), x)).collect();
                *x = self.norm(&name("output_norm"), &add(x, &self.linear(&name("contract"), &inner)));
            }
        }
        sentence.starts.iter().map(|&start| x[start].clone()).collect()
    }

    fn roles(&self, vectors: &[Vector], RoleQuery { predicate: at, sense, first, last }: RoleQuery) -> Vector {
        let sense = self.linear("inventories.a.senses.value", &self.row("inventories.a.senses.values", sense));
        let predicate = add(&self.linear("inventories.a.roles.predicate", &vectors[at]), &sense);
        let span = self.linear("inventories.a.roles.span", &[&vectors[first][..], &vectors[last]].concat());
        let product = predicate.iter().zip(&span).map(|(a, b)| a * b).collect();
        let mut hidden = self.linear("inventories.a.roles.joint", &[relu(&predicate), relu(&span), product].concat());
        let tables = self.get("inventories.a.roles.distances", "weight");
        for (table, (from, to)) in tables.chunks(tables.len() / 3).zip([(at, first), (at, last), (first, last)]) {
            hidden = add(&hidden, by_distance(table, from, to));
        }
        self.linear("inventories.a.roles.output", &relu(&hidden))
    }

    /// The scores of classes, and of pairs.
    fn words(&self, name: &str, vectors: &[Vector], classes: usize, channels: usize) -> [Vector; 2] {
        let projected: Vec<_> = vectors.iter().map(|x| self.linear(&format!("{name}.project"), x)).collect();
        let (words, width) = (vectors.len(), (projected[0].len() - classes) / (2 * channels));
        let side = |word: usize, part: usize| &projected[word][classes + part * width..][..width];
        let pair = |at| {
            let (channel, i, j) = (at / words / words, at / words % words, at % words);
            let bias = by_distance(self.get(name, "distances.table"), i, j)[channel];
            dot(side(i, channel), side(j, channels + channel)) / (width as f64).sqrt() + bias
        };
        let classes = projected.iter().flat_map(|row| &row[..classes]).copied().collect();
        [classes, (0..channels * words * words).map(pair).collect()]
    }

    /// The vectors, and each head's scores.
    pub fn outputs(&self, sentence: &Pieces, queries: &[RoleQuery]) -> [Vector; 8] {
        let vectors = self.encode(sentence);
        let [tags, brackets] = self.words("words", &vectors, TAGS, 1);
        let [numbers, pairs] = self.words("inventories.a.words", &vectors, NUMBERS, 3);
        let phrase = |query: &RoleQuery| {
            let hidden = self.linear("phrases.hidden", &[&vectors[query.first][..], &vectors[query.last]].concat());
            self.linear("phrases.output", &relu(&hidden))
        };
        let senses = vectors.iter().flat_map(|vector| {
            let query = self.linear("inventories.a.senses.query", vector);
            (0..SENSES).map(move |sense| dot(&query, &self.row("inventories.a.senses.keys", sense)))
        });
        let roles = queries.iter().flat_map(|&query| self.roles(&vectors, query)).collect();
        let phrases = queries.iter().flat_map(phrase).collect();
        [vectors.concat(), tags, brackets, phrases, numbers, pairs, senses.collect(), roles]
    }
}
