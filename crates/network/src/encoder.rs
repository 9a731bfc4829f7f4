//! The encoder, as `encoder.py` defines it: from word pieces to a vector for each word.

use std::f32::consts::LOG2_E;
use std::ops::Range;

use crate::error::ensure;
use crate::kernels::{Activation, DistanceBias, Norm, Unpacked, attend};
use crate::pieces::SHAPES;
use crate::{Linear, Matrix, Pieces, Processor, Result, Table, Weights};

/// The vectors of the words of some sentences. A word is known by its row: they count on from sentence to sentence.
#[derive(Debug)]
pub struct Encoding {
    /// A row for each word.
    pub vectors: Matrix,
    /// The rows of each sentence.
    pub sentences: Vec<Range<usize>>,
}

pub struct Encoder {
    processor: Processor,
    pub pieces: Table,
    shapes: Table,
    pub positions: Table,
    norm: Norm,
    distances: DistanceBias,
    activation: Activation,
    layers: Vec<Layer>,
}

struct Layer {
    project: Linear,
    head_width: usize,
    merge: Linear,
    attention_norm: Norm,
    expand: Linear,
    contract: Linear,
    output_norm: Norm,
}

impl Layer {
    fn load(weights: &Weights, name: &str, width: usize, heads: usize) -> Result<Self> {
        let project = Unpacked::load(weights, &format!("{name}.project"), width, None)?;
        ensure!(project.outputs.is_multiple_of(3 * heads), "`{name}.project` does not divide among {heads} heads");
        let head_width = project.outputs / (3 * heads);
        let merge = Unpacked::load(weights, &format!("{name}.merge"), heads * head_width, Some(width))?;
        let expand = Linear::load(weights, &format!("{name}.expand"), width, None)?;
        Ok(Layer {
            project: project.pack(&[width], &vec![head_width; 3 * heads]),
            head_width,
            merge: merge.pack(&vec![head_width; heads], &[width]),
            attention_norm: Norm::load(weights, &format!("{name}.attention_norm"), width)?,
            contract: Linear::load(weights, &format!("{name}.contract"), expand.outputs(), Some(width))?,
            expand,
            output_norm: Norm::load(weights, &format!("{name}.output_norm"), width)?,
        })
    }
}

impl Encoder {
    pub fn load(weights: &Weights, name: &str) -> Result<Self> {
        let pieces = Table::load(weights, &format!("{name}.pieces"), None, None)?;
        let (width, heads) = (pieces.width(), weights.setting("heads")?);
        let distances = DistanceBias::load(weights, &format!("{name}.distances"), heads, true, LOG2_E)?;
        let (prefix, tensors) = (format!("{name}.layers."), weights.names());
        let numbers = tensors.iter().filter_map(|name| name.strip_prefix(&prefix)?.split('.').next()?.parse().ok());
        let layer = |index: usize| Layer::load(weights, &format!("{prefix}{index}"), width, heads);
        Ok(Encoder {
            processor: weights.processor,
            pieces,
            shapes: Table::load(weights, &format!("{name}.shapes"), Some(SHAPES), Some(width))?,
            positions: Table::load(weights, &format!("{name}.positions"), None, Some(width))?,
            norm: Norm::load(weights, &format!("{name}.norm"), width)?,
            distances,
            activation: weights.setting("activation")?,
            layers: (0..=numbers.max().unwrap_or(0)).map(layer).collect::<Result<_>>()?,
        })
    }

    pub fn apply(&self, sentences: &[&Pieces]) -> Result<Encoding> {
        let rows = end_to_end(sentences.iter().map(|sentence| sentence.ids.len()));
        let mut x = self.embed(sentences, &rows)?;
        let mut norm = &self.norm;
        for (index, layer) in self.layers.iter().enumerate() {
            let qkv = layer.project.product(&norm.feed(&mut x, &layer.project));
            let mut mixed =
                attend(self.processor, &qkv, layer.head_width, &rows, &self.distances, layer.merge.quantiser);
            drop(qkv);
            if index + 1 == self.layers.len() {
                // A word is its first piece, and from here on no piece looks at another.
                let starts = sentences.iter().zip(&rows);
                let starts = starts.flat_map(|(sentence, rows)| sentence.starts.iter().map(|start| rows.start + start));
                let starts: Vec<_> = starts.collect();
                (x, mixed) = (x.select(&starts), mixed.select(&starts));
            }
            layer.merge.add_to(&mixed, &mut x);
            drop(mixed);
            let input = layer.attention_norm.feed(&mut x, &layer.expand);
            layer.contract.add_to(&layer.expand.feed(&input, self.activation, &layer.contract), &mut x);
            norm = &layer.output_norm;
        }
        norm.apply(&mut x);
        Ok(Encoding { vectors: x, sentences: end_to_end(sentences.iter().map(|sentence| sentence.starts.len())) })
    }

    fn embed(&self, sentences: &[&Pieces], rows: &[Range<usize>]) -> Result<Matrix> {
        let mut x = Matrix::zeros(rows.last().map_or(0, |rows| rows.end), self.pieces.width());
        for (sentence, rows) in sentences.iter().zip(rows) {
            for (position, (&id, &shape)) in sentence.ids.iter().zip(&sentence.shapes).enumerate() {
                let known = self.pieces.rows();
                ensure!((id as usize) < known, "the tokenizer gave piece {id}, but the network has only {known}");
                let sum = x.row_mut(rows.start + position);
                self.pieces.add_to(id as usize, sum);
                self.shapes.add_to(shape.into(), sum);
                self.positions.add_to(position.min(self.positions.rows() - 1), sum);
            }
        }
        Ok(x)
    }
}

/// Ranges of these lengths, each beginning where the last one ends.
fn end_to_end(lengths: impl Iterator<Item = usize>) -> Vec<Range<usize>> {
    lengths.scan(0, |end, length| Some(std::mem::replace(end, *end + length)..*end)).collect()
}
