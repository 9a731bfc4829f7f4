//! Running one ONNX graph on one core.
//!
//! Threads share out sentences rather than the rows of a product: that scales better for so small a network.

use std::sync::OnceLock;

use rten::{ModelOptions, NodeId, RunOptions, ValueOrView};
use rten_tensor::Tensor;

use crate::threads::Core;
use crate::{Error, Result};

pub struct Graph {
    model: rten::Model,
    inputs: Vec<NodeId>,
    outputs: Vec<NodeId>,
}

impl Graph {
    pub fn load(onnx: &[u8], inputs: &[&str], outputs: &[&str]) -> Result<Self, String> {
        // The runtime optimises on a global pool, whose threads a forked child lacks: it would wait for ever.
        static POOL_OWNER: OnceLock<u32> = OnceLock::new();
        let has_pool = *POOL_OWNER.get_or_init(std::process::id) == std::process::id();
        let mut options = ModelOptions::with_all_ops();
        let fault = |error: &dyn std::fmt::Display| format!("the parser's network cannot be loaded: {error}");
        let model = options.enable_optimization(has_pool).prepack_weights(has_pool).load(onnx.to_vec());
        let model = model.map_err(|error| fault(&error))?;
        let find = |names: &[&str]| names.iter().map(|name| model.node_id(name)).collect::<Result<Vec<_>, _>>();
        let (inputs, outputs) = (find(inputs).map_err(|e| fault(&e))?, find(outputs).map_err(|e| fault(&e))?);
        Ok(Graph { model, inputs, outputs })
    }

    /// Runs the graph and checks its outputs' shapes, in which `None` allows any size.
    pub fn run<const N: usize>(
        &self,
        core: &Core,
        inputs: Vec<ValueOrView<'_>>,
        shapes: [&[Option<usize>]; N],
    ) -> Result<[Vec<f32>; N]> {
        let options = RunOptions::default().with_thread_pool(Some(core.pool()));
        let inputs = self.inputs.iter().copied().zip(inputs).collect();
        let values = self.model.run(inputs, &self.outputs, Some(options)).map_err(failure)?;
        let mut outputs = [const { Vec::new() }; N];
        for ((output, value), wanted) in outputs.iter_mut().zip(values).zip(shapes) {
            let tensor = Tensor::<f32>::try_from(value).map_err(failure)?;
            let found = rten_tensor::Layout::shape(&tensor);
            if found.len() != wanted.len() || found.iter().zip(wanted).any(|(a, b)| b.is_some_and(|b| *a != b)) {
                return Err(failure(format_args!("an output has the shape {found:?}, which does not fit its labels")));
            }
            *output = tensor.into_data();
        }
        Ok(outputs)
    }
}

fn failure(cause: impl std::fmt::Display) -> Error {
    Error::Model { name: "the parser's network".into(), problem: format!("{cause}; export it again") }
}
