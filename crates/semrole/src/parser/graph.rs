//! Running one ONNX graph on one core.
//!
//! Threads share out sentences rather than the rows of a product: that scales better for so small a network.

use std::cell::RefCell;
use std::sync::{Arc, OnceLock};

use rten::{ModelOptions, NodeId, RunOptions, ThreadPool, ValueOrView};
use rten_tensor::Tensor;

use crate::{Error, Result};

/// The right to run graphs, which keeps the runtime's own parallel loops on one thread.
pub struct Core(Arc<ThreadPool>);

impl Core {
    /// Runs `job` on a thread that belongs to the calling one, and waits for it.
    pub fn run<T: Send>(job: impl FnOnce(&Core) -> T + Send) -> T {
        thread_local!(static POOL: RefCell<Option<(u32, Arc<ThreadPool>)>> = const { RefCell::new(None) });
        let process = std::process::id();
        let core = POOL.with_borrow_mut(|slot| {
            // After a fork the pool's thread is gone, and it cannot be told to stop.
            std::mem::forget(slot.take_if(|(owner, _)| *owner != process));
            Core(slot.get_or_insert_with(|| (process, Arc::new(ThreadPool::with_num_threads(1)))).1.clone())
        });
        core.0.run(|| job(&core))
    }
}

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
        let options = RunOptions::default().with_thread_pool(Some(core.0.clone()));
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
