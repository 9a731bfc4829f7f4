//! Random weights, at scales that keep every layer's numbers near 1.

use safetensors::Dtype;

use crate::weights::Writer;
use crate::{Classes, InventoryClasses, Pieces};

const VOCABULARY: usize = 50;
pub const TAGS: usize = 5;
pub const NUMBERS: usize = 3;
pub const SENSES: usize = 4;

pub fn classes() -> Classes<'static> {
    let inventory = InventoryClasses { name: "a", numbers: NUMBERS, senses: SENSES, roles: 66 };
    Classes { tags: TAGS, phrases: 7, inventories: vec![inventory] }
}

pub struct Size {
    pub width: usize,
    pub heads: usize,
    /// Each layer's head width and inner units.
    pub layers: &'static [(usize, usize)],
    pub activation: &'static str,
}

pub struct Random {
    chance: fastrand::Rng,
    file: Writer,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Random { chance: fastrand::Rng::with_seed(seed), file: Writer::default() }
    }

    pub fn sentence(&mut self, pieces: usize) -> Pieces {
        let chance = &mut self.chance;
        Pieces {
            ids: (0..pieces).map(|_| chance.u32(..VOCABULARY as u32)).collect(),
            shapes: (0..pieces).map(|_| chance.u8(..5)).collect(),
            starts: (0..pieces).filter(|&piece| piece == pieces / 2 || chance.f32() < 0.8).collect(),
        }
    }

    pub fn network(&mut self, &Size { width, heads, layers, activation }: &Size) -> Writer {
        let (hidden, quarter) = (width.min(70), width / 4);
        self.file.set("heads", heads);
        self.file.set("activation", activation);
        self.file.set("epsilon", 1e-5);
        self.bytes("encoder.pieces", [VOCABULARY, width], 127, 0.01);
        self.floats("encoder.shapes.weight", &[5, width], 0.0, 1.0);
        self.floats("encoder.positions.weight", &[60, width], 0.0, 1.0);
        self.floats("encoder.distances.table", &[41, heads], 0.0, 2.0);
        self.norm("encoder.norm", width);
        for (index, &(head_width, inner)) in layers.iter().enumerate() {
            let name = |part| format!("encoder.layers.{index}.{part}");
            self.linear(&name("project"), width, 3 * heads * head_width);
            self.linear(&name("merge"), heads * head_width, width);
            self.norm(&name("attention_norm"), width);
            self.linear(&name("expand"), width, inner);
            self.linear(&name("contract"), inner, width);
            self.norm(&name("output_norm"), width);
        }
        for (name, classes, channels) in [("words", TAGS, 1), ("inventories.a.words", NUMBERS, 3)] {
            self.linear(&format!("{name}.project"), width, classes + 2 * channels * quarter);
            self.floats(&format!("{name}.distances.table"), &[11, channels], 0.0, 1.0);
        }
        self.linear("inventories.a.senses.query", width, quarter);
        self.bytes("inventories.a.senses.keys", [SENSES, quarter], 127, 0.01);
        self.bytes("inventories.a.senses.values", [SENSES, quarter], 127, 0.01);
        self.linear("inventories.a.senses.value", quarter, hidden);
        self.linear("phrases.hidden", 2 * width, hidden / 2);
        self.linear("phrases.output", hidden / 2, 7);
        self.linear("inventories.a.roles.predicate", width, hidden);
        self.linear("inventories.a.roles.span", 2 * width, hidden);
        self.linear("inventories.a.roles.joint", 3 * hidden, hidden);
        self.floats("inventories.a.roles.distances.weight", &[27, hidden], 0.0, 1.0);
        self.linear("inventories.a.roles.output", hidden, 66);
        std::mem::take(&mut self.file)
    }

    fn floats(&mut self, name: &str, shape: &[usize], middle: f32, spread: f32) {
        let values = (0..shape.iter().product()).map(|_: usize| middle + spread * (2.0 * self.chance.f32() - 1.0));
        self.file.add_floats(name.into(), shape, values);
    }

    fn bytes(&mut self, name: &str, shape: [usize; 2], largest: i8, scale: f32) {
        let values: Vec<_> = (0..shape[0] * shape[1]).map(|_| self.chance.i8(-largest..=largest) as u8).collect();
        self.file.add(format!("{name}.weight"), Dtype::I8, &shape, values);
        self.floats(&format!("{name}.weight_scale"), &shape[..1], scale, scale / 2.0);
    }

    fn norm(&mut self, name: &str, width: usize) {
        self.floats(&format!("{name}.weight"), &[width], 1.0, 0.3);
        self.floats(&format!("{name}.bias"), &[width], 0.0, 0.3);
    }

    fn linear(&mut self, name: &str, inputs: usize, outputs: usize) {
        self.bytes(name, [outputs, inputs], 63, 1.0 / 36.0 / (inputs as f32).sqrt());
        self.floats(&format!("{name}.bias"), &[outputs], 0.0, 0.3);
        self.floats(&format!("{name}.input_scale"), &[1], 0.02, 0.005);
        self.file.add(format!("{name}.input_zero"), Dtype::U8, &[1], vec![self.chance.u8(100..156)]);
    }
}
