//! The library's errors as the exceptions of `semrole.errors`.

use pyo3::exceptions::PyOSError;
use pyo3::{PyErr, PyResult, import_exception};
use semrole::Error;

import_exception!(semrole.errors, DataError);
import_exception!(semrole.errors, InputError);
import_exception!(semrole.errors, ModelError);
import_exception!(semrole.errors, SettingError);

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
        Error::Model { .. } => ModelError::new_err(message),
        Error::Setting(_) => SettingError::new_err(message),
        _ => DataError::new_err(message),
    }
}

pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for semrole::Result<T> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(exception)
    }
}
