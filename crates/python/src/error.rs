//! The library's errors as the exceptions of `semrole.errors`.

use pyo3::exceptions::PyOSError;
use pyo3::import_exception;
use pyo3::prelude::*;
use semrole::Error;

import_exception!(semrole.errors, DataError);
import_exception!(semrole.errors, InputError);
import_exception!(semrole.errors, ModelError);
import_exception!(semrole.errors, SettingError);
import_exception!(semrole.errors, LossWarning);

pub fn exception(error: Error) -> PyErr {
    let message = error.to_string();
    match error {
        // The number makes Python choose a subclass, such as `FileNotFoundError`.
        Error::Io { file, cause, .. } => match cause.raw_os_error() {
            Some(number) => {
                let reason = cause.to_string().replace(&format!(" (os error {number})"), "");
                PyOSError::new_err((number, reason, file))
            }
            None => std::io::Error::new(cause.kind(), message).into(),
        },
        Error::Input { file, line, .. } => InputError::new_err((message, file, line)),
        Error::Unreadable { file, .. } => InputError::new_err((message, file, 0)),
        Error::Model { .. } => ModelError::new_err(message),
        Error::Setting(_) => SettingError::new_err(message),
        _ => DataError::new_err(message),
    }
}

/// Tells of what a reader or a writer has left out.
pub fn warn(py: Python<'_>, messages: impl IntoIterator<Item = String>) -> PyResult<()> {
    messages.into_iter().try_for_each(|message| {
        py.import("warnings")?.call_method1("warn", (message, py.get_type::<LossWarning>())).map(drop)
    })
}

pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for semrole::Result<T> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(exception)
    }
}
