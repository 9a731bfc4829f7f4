//! `semrole._semrole`, which the package in `python/semrole` wraps. Its types are declared in `_semrole.pyi`.

mod document;
mod engine;
mod error;
mod events;
mod formats;
mod interrupt;
mod model;
mod sentence;
mod svm;

use std::ffi::OsString;
use std::io::Write;

use pyo3::prelude::*;

/// Runs one of the commands and gives its exit code.
#[pyfunction]
fn run_command(py: Python<'_>, name: &str, args: Vec<OsString>) -> u8 {
    py.detach(|| {
        let code = match name {
            "svm_learn" => semrole_cli::svm_learn(args),
            "svm_classify" => semrole_cli::svm_classify(args),
            _ => semrole_cli::semrole(args),
        };
        // Python's exit knows nothing of Rust's buffer.
        _ = std::io::stdout().flush();
        code
    })
}

#[pymodule]
mod _semrole {
    #[pymodule_export]
    use super::{
        document::{Record, text_column},
        engine::{Engine, cores, least_certain, read_dictionary},
        events::find_events,
        formats::{Reader, dumps, html_fragment, write},
        model::{Model, adapt, built_in_models, language_of, train},
        run_command,
        sentence::Sentence,
        svm::{Classifier, gram},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    const MAX_TOKENS: usize = semrole::formats::MAX_TOKENS;
}
