//! The kernel SVM. Kernels come as JSON, and matrices go as the bytes of their rows of `f64`.

use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use rayon::prelude::*;
use semrole_svm::Error;
use semrole_svm::kernel::{Example, Kernel, Model, Parameters, Predictor, Problem};

use crate::error::{DataError, ModelError, SettingError};
use crate::interrupt::{Stop, interruptible};

/// A kernel can take time quadratic in a tree's nodes.
const MAX_NODES: usize = 100_000;
/// The rows of a Gram matrix between two looks for Ctrl-C. Each block indexes the columns anew.
const BLOCK_ROWS: usize = 4096;

/// Trees in brackets, and vectors as ids and values.
type Row = (Vec<String>, Vec<(Vec<u32>, Vec<f32>)>);

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Settings {
    kernel: String,
    c: f64,
    tolerance: f64,
    cache_mb: usize,
    threads: usize,
}

#[pyclass(frozen, module = "semrole._semrole")]
pub struct Classifier {
    model: Model,
    predictor: Predictor,
}

#[pymethods]
impl Classifier {
    /// Restores a pickled classifier.
    #[new]
    fn new(py: Python<'_>, data: &[u8], threads: usize) -> PyResult<Self> {
        on_pool(py, threads, |_| Model::from_bytes(data).map(Self::compile).map_err(exception))
    }

    fn __getnewargs__(&self) -> (Vec<u8>, usize) {
        (self.model.to_bytes(), 1)
    }

    /// A classifier, the positions of its support vectors, and whether training converged.
    #[staticmethod]
    fn train(
        py: Python<'_>,
        rows: Vec<Row>,
        labels: Vec<u32>,
        classes: usize,
        settings: Settings,
    ) -> PyResult<(Self, Vec<usize>, bool)> {
        let Settings { kernel, c, tolerance, cache_mb, threads } = settings;
        let (kernel, parameters) = (parse(&kernel)?, Parameters { c, tolerance, cache_mb, ..Parameters::default() });
        on_pool(py, threads, |stop| {
            let examples = examples(rows)?;
            let problem = Problem::new(&examples, &kernel).map_err(exception)?;
            let trained = if classes == 2 {
                let signs: Vec<_> = labels.iter().map(|&label| label == 1).collect();
                problem.train_binary(&signs, &parameters, |_| stop.check())
            } else {
                problem.train_one_against_all(&labels, classes, &parameters, |_| stop.check())
            };
            let trained = trained.map_err(exception)?;
            let converged = trained.reports.iter().all(|report| report.converged);
            Ok((Self::compile(trained.model), trained.support_indices, converged))
        })
    }

    fn scores<'py>(&self, py: Python<'py>, rows: Vec<Row>, threads: usize) -> PyResult<Bound<'py, PyByteArray>> {
        let scores: Vec<f64> = on_pool(py, threads, |stop| {
            let examples = examples(rows)?;
            let examples = examples.par_iter().inspect(|_| stop.check());
            Ok(examples.flat_map_iter(|example| self.predictor.scores(example)).collect())
        })?;
        PyByteArray::new_with(py, size_of_val(&scores[..]), |bytes| copy(&scores, bytes))
    }
}

impl Classifier {
    fn compile(model: Model) -> Self {
        Classifier { predictor: model.compile(), model }
    }
}

#[pyfunction]
pub fn gram<'py>(
    py: Python<'py>,
    kernel: &str,
    rows: Vec<Row>,
    columns: Vec<Row>,
    threads: usize,
) -> PyResult<Bound<'py, PyByteArray>> {
    let kernel = parse(kernel)?;
    let row_bytes = columns.len() * size_of::<f64>();
    PyByteArray::new_with(py, rows.len() * row_bytes, |bytes| {
        on_pool(py, threads, |stop| {
            let (rows, columns) = (examples(rows)?, examples(columns)?);
            for (rows, bytes) in rows.chunks(BLOCK_ROWS).zip(bytes.chunks_mut(BLOCK_ROWS * row_bytes.max(1))) {
                stop.check();
                copy(&kernel.gram(rows, &columns).map_err(exception)?, bytes)?;
            }
            Ok(())
        })
    })
}

/// Runs `job` on a pool of its own. The global one would hang in a forked child.
fn on_pool<T: Send>(py: Python<'_>, threads: usize, job: impl FnOnce(Stop) -> PyResult<T> + Send) -> PyResult<T> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().map_err(std::io::Error::other)?;
    interruptible(py, |stop| pool.install(|| job(stop)))
}

fn parse(kernel: &str) -> PyResult<Kernel> {
    let value: serde_json::Result<serde_json::Value> = serde_json::from_str(kernel);
    // By way of a value, the message has no line and column of a text that the user never saw.
    value.and_then(serde_json::from_value).map_err(|error| SettingError::new_err(format!("the kernel: {error}")))
}

fn examples(rows: Vec<Row>) -> PyResult<Vec<Example>> {
    let example = |(trees, vectors): Row| {
        let trees = trees.iter().map(|tree| tree.parse::<semrole::tree::Tree>().map_err(|error| error.to_string()));
        let trees = trees.collect::<Result<Vec<_>, _>>()?;
        if trees.iter().any(|tree| tree.nodes().len() > MAX_NODES) {
            return Err(format!("a tree has over {MAX_NODES} nodes; split it"));
        } else if !vectors.iter().flat_map(|(_, values)| values).all(|value| value.is_finite()) {
            return Err("a feature's value is not finite".to_owned());
        }
        Ok(Example::new(trees, vectors.into_iter().map(|(ids, values)| ids.into_iter().zip(values).collect())))
    };
    let examples: Vec<Result<Example, String>> = rows.into_par_iter().map(example).collect();
    let placed = examples.into_iter().enumerate();
    placed.map(|(at, one)| one.map_err(|problem| DataError::new_err(format!("example {at}: {problem}")))).collect()
}

fn copy(values: &[f64], bytes: &mut [u8]) -> PyResult<()> {
    if !values.iter().all(|value| value.is_finite()) {
        return Err(exception(Error::Overflow(0)));
    }
    bytes.as_chunks_mut().0.iter_mut().zip(values).for_each(|(bytes, value)| *bytes = value.to_ne_bytes());
    Ok(())
}

/// Parameters go by `TreeKernelSVC`'s names for them.
fn exception(error: Error) -> PyErr {
    match error {
        Error::Parameter { name, value, min, max } => {
            let name = match name {
                "c" => "C",
                "lambda" => "decay",
                "scale" => "gamma",
                "offset" => "coef0",
                "tolerance" => "tol",
                same => same,
            };
            SettingError::new_err(Error::Parameter { name, value, min, max }.to_string())
        }
        Error::NotApproximable(_) => SettingError::new_err(error.to_string()),
        Error::Model(_) => ModelError::new_err(error.to_string()),
        _ => DataError::new_err(error.to_string()),
    }
}
