//! The migration from format 1, which held the network as three ONNX graphs.
//!
//! Only the first release's exporter wrote them, so their steps come in a known order. The exporter merged equal
//! constants under one name, so a layer's tensors are found by following its inputs and outputs, never by their names.

mod proto;

use std::collections::HashMap;

use bytes::Bytes;
use prost::Message;
use safetensors::Dtype;

use crate::error::ensure;
use crate::weights::{Writer, floats};
use crate::{Error, Result};
use proto::{Attribute, Constant, Model, Node};

/// The file of named tensors for the graphs `words.onnx`, `phrases.onnx` and `roles.onnx`. Their heads for predicates and
/// roles become those of an inventory with this name.
pub fn migrate([words, phrases, roles]: [Bytes; 3], inventory: &str) -> Result<Vec<u8>> {
    let (mut file, inventory) = (Writer::default(), format!("inventories.{inventory}"));
    Graph::read(words)?.write_words(&inventory, &mut file)?;
    let (phrases, roles) = (Graph::read(phrases)?, Graph::read(roles)?);
    for (layer, part) in phrases.linears(2)?.iter().zip(["hidden", "output"]) {
        layer.write(&format!("phrases.{part}"), 0..layer.outputs, &mut file);
    }
    for (layer, part) in roles.linears(4)?.iter().zip(["predicate", "span", "joint", "output"]) {
        layer.write(&format!("{inventory}.roles.{part}"), 0..layer.outputs, &mut file);
    }
    let distances = roles.tables().next().ok_or_else(unknown_graph)?;
    copy(distances, format!("{inventory}.roles.distances.weight"), &mut file)?;
    Ok(file.finish())
}

fn unknown_graph() -> Error {
    Error("the graph is not one that semrole exported".into())
}

struct Graph {
    nodes: Vec<Node>,
    constants: HashMap<String, Constant>,
}

impl Graph {
    fn read(bytes: Bytes) -> Result<Self> {
        let model = Model::decode(bytes).map_err(|error| Error(error.to_string()))?;
        let proto::Graph { nodes, constants } = model.graph.ok_or_else(unknown_graph)?;
        Ok(Graph { nodes, constants: constants.into_iter().map(|it| (it.name.clone(), it)).collect() })
    }

    fn all<'g>(&'g self, operator: &'g str) -> impl Iterator<Item = &'g Node> {
        self.nodes.iter().filter(move |node| node.operator == operator)
    }

    fn find<'g>(&'g self, operator: &'g str, is_it: impl Fn(&Node) -> bool) -> Result<&'g Node> {
        self.all(operator).find(|node| is_it(node)).ok_or_else(unknown_graph)
    }

    /// The node of this kind whose first input comes from `node`.
    fn after<'g>(&'g self, node: &Node, operator: &'g str) -> Result<&'g Node> {
        self.find(operator, |next| next.inputs.first() == node.outputs.first())
    }

    fn constant(&self, node: &Node, input: usize) -> Result<&Constant> {
        node.inputs.get(input).and_then(|name| self.constants.get(name)).ok_or_else(unknown_graph)
    }

    fn attribute<'g>(&'g self, operator: &'g str, name: &str) -> Result<&'g Attribute> {
        let mut attributes = self.all(operator).flat_map(|node| &node.attributes);
        attributes.find(|attribute| attribute.name == name).ok_or_else(unknown_graph)
    }

    /// The tables in the order in which they are looked up.
    fn tables(&self) -> impl Iterator<Item = &Constant> {
        self.all("Gather").filter_map(|node| self.constant(node, 0).ok())
    }

    fn write_words(&self, inventory: &str, file: &mut Writer) -> Result<()> {
        file.set("heads", self.attribute("Attention", "q_num_heads")?.integer);
        file.set("epsilon", format_args!("{:e}", self.attribute("LayerNormalization", "epsilon")?.float));
        // A ReLU may have no node, since bytes that start at zero do the same.
        file.set("activation", if self.all("Gelu").next().is_some() { "gelu" } else { "relu" });

        let [pieces, scales, shapes, positions, attention, pairs] = self.tables().collect::<Vec<_>>()[..] else {
            return Err(unknown_graph());
        };
        copy(pieces, "encoder.pieces.weight".into(), file)?;
        let scales = floats(&scales.data);
        file.add_floats("encoder.pieces.weight_scale".into(), &[scales.len()], scales);
        copy(shapes, "encoder.shapes.weight".into(), file)?;
        copy(positions, "encoder.positions.weight".into(), file)?;
        copy(attention, "encoder.distances.table".into(), file)?;

        let layers = self.all("Attention").count();
        let in_layers = |parts: &'static [&str]| {
            (0..layers).flat_map(move |layer| parts.iter().map(move |part| format!("encoder.layers.{layer}.{part}")))
        };
        let norms = ["encoder.norm".into()].into_iter().chain(in_layers(&["attention_norm", "output_norm"]));
        for (node, name) in self.all("LayerNormalization").zip(norms) {
            copy(self.constant(node, 1)?, format!("{name}.weight"), file)?;
            copy(self.constant(node, 2)?, format!("{name}.bias"), file)?;
        }
        let linears = self.linears(4 * layers + 1)?;
        for (layer, name) in linears.iter().zip(in_layers(&["project", "merge", "expand", "contract"])) {
            layer.write(&name, 0..layer.outputs, file);
        }
        self.write_word_heads(&linears[4 * layers], pairs, inventory, file)
    }

    /// One layer gave tags, senses, and left and right vectors in four channels. The first channel was for phrases.
    fn write_word_heads(&self, layer: &Layer, distances: &Constant, inventory: &str, file: &mut Writer) -> Result<()> {
        let split = self.find("Split", |node| node.outputs.first().is_some_and(|name| name == "tags"))?;
        let sizes = self.constant(split, 1)?.data.as_chunks().0.iter().map(|size| u64::from_le_bytes(*size) as usize);
        let [tags, senses, side, _] = sizes.collect::<Vec<_>>()[..] else { return Err(unknown_graph()) };
        if [tags, senses, side, side].into_iter().fold(0, usize::saturating_add) != layer.outputs {
            return Err(unknown_graph());
        }
        let (distances, left, width) = (floats(&distances.data), tags + senses, side / 4);
        for (name, classes, channels) in
            [("words".into(), 0..tags, 0..1), (format!("{inventory}.words"), tags..left, 1..4)]
        {
            let vectors = |start| start + channels.start * width..start + channels.end * width;
            layer.write(&format!("{name}.project"), classes.chain(vectors(left)).chain(vectors(left + side)), file);
            let table = distances.chunks_exact(4).flat_map(|row| &row[channels.clone()]).copied();
            file.add_floats(format!("{name}.distances.table"), &[distances.len() / 4, channels.len()], table);
        }
        Ok(())
    }

    /// The linear layers, which must be so many.
    fn linears(&self, count: usize) -> Result<Vec<Layer>> {
        let layers = self.all("QuantizeLinear").map(|node| self.linear(node)).collect::<Result<Vec<_>>>()?;
        Some(layers).filter(|layers| layers.len() == count).ok_or_else(unknown_graph)
    }

    /// A linear layer is the chain `QuantizeLinear`, `MatMulInteger`, `Cast`, `Mul`, `Add`.
    fn linear(&self, quantise: &Node) -> Result<Layer> {
        let product = self.after(quantise, "MatMulInteger")?;
        let scaling = self.after(self.after(product, "Cast")?, "Mul")?;
        let weights = self.constant(product, 1)?;
        let scales = floats(&self.constant(scaling, 1)?.data);
        let biases = floats(&self.constant(self.after(scaling, "Add")?, 1)?.data);
        let (step, zero) = (floats(&self.constant(quantise, 1)?.data), &self.constant(quantise, 2)?.data);
        let (dtype, shape) = shape(weights)?;
        match (dtype, &shape[..], &step[..], &zero[..]) {
            (Dtype::I8, &[inputs, outputs], &[step], &[zero]) if [scales.len(), biases.len()] == [outputs; 2] => {
                Ok(Layer { inputs, outputs, weights: weights.data.clone(), scales, biases, step, zero })
            }
            _ => Err(unknown_graph()),
        }
    }
}

/// A linear layer as a graph has it.
struct Layer {
    inputs: usize,
    outputs: usize,
    /// A row for each input.
    weights: Bytes,
    /// These include `step`.
    scales: Vec<f32>,
    biases: Vec<f32>,
    step: f32,
    zero: u8,
}

impl Layer {
    /// Writes a layer that has these outputs.
    fn write(&self, name: &str, outputs: impl Iterator<Item = usize>, file: &mut Writer) {
        let outputs: Vec<_> = outputs.collect();
        let mut weights = Vec::with_capacity(outputs.len() * self.inputs);
        for &output in &outputs {
            weights.extend(self.weights.chunks_exact(self.outputs).map(|row| row[output]));
        }
        file.add(format!("{name}.weight"), Dtype::I8, &[outputs.len(), self.inputs], weights);
        let scales = outputs.iter().map(|&output| self.scales[output] / self.step);
        file.add_floats(format!("{name}.weight_scale"), &[outputs.len()], scales);
        file.add_floats(format!("{name}.bias"), &[outputs.len()], outputs.iter().map(|&output| self.biases[output]));
        file.add_floats(format!("{name}.input_scale"), &[1], [self.step]);
        file.add(format!("{name}.input_zero"), Dtype::U8, &[1], vec![self.zero]);
    }
}

/// A constant's type and shape, checked against its bytes.
fn shape(constant: &Constant) -> Result<(Dtype, Vec<usize>)> {
    let dtype = match constant.data_type {
        1 => Dtype::F32,
        3 => Dtype::I8,
        _ => return Err(unknown_graph()),
    };
    let shape: Vec<_> = constant.shape.iter().map(|&size| size as usize).collect();
    let size = shape.iter().fold(dtype.bitsize() / 8, |size, &length| size.saturating_mul(length));
    ensure!(size > 0 && size == constant.data.len(), "the constant `{}` does not fill its shape", constant.name);
    Ok((dtype, shape))
}

fn copy(constant: &Constant, name: String, file: &mut Writer) -> Result<()> {
    shape(constant).map(|(dtype, shape)| file.add(name, dtype, &shape, constant.data.clone()))
}
