//! Reading and writing sentences.

use std::io::Write;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use pyo3::prelude::*;
use semrole::formats::{self, InputFormat, OutputFile, OutputFolder, OutputFormat, ReadOptions, Writer};

use crate::document::Record;
use crate::error::{OrRaise, SettingError, warn};
use crate::events::Wanted;
use crate::sentence::{Sentence, Text};

#[pyclass(frozen, module = "semrole._semrole")]
pub struct Reader(Mutex<formats::Reader>);

#[pymethods]
impl Reader {
    #[staticmethod]
    fn from_paths(
        paths: Vec<PathBuf>,
        format: Option<&str>,
        fallback: &str,
        encoding: &str,
        columns: (Option<String>, Option<String>),
    ) -> PyResult<Self> {
        let format = format.map(str::parse::<InputFormat>).transpose().or_raise()?;
        let options = ReadOptions::default().format(format).fallback(fallback.parse().or_raise()?);
        let options = options.text_column(columns.0).id_column(columns.1);
        Ok(Reader(formats::Reader::from_paths(paths, &options.encoding(encoding.parse().or_raise()?)).into()))
    }

    #[staticmethod]
    fn from_text(text: Text, format: &str, columns: (Option<String>, Option<String>)) -> PyResult<Self> {
        let options = ReadOptions::default().format(format.parse::<InputFormat>().or_raise()?);
        let options = options.text_column(columns.0).id_column(columns.1);
        Ok(Reader(formats::Reader::from_text(text.0, &options).into()))
    }

    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<Sentence>> {
        // A loop in C, such as `list`, does not look for Ctrl-C.
        py.check_signals()?;
        let (next, warnings) = py.detach(|| {
            let mut reader = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            (reader.next(), reader.take_warnings())
        });
        warn(py, warnings)?;
        Ok(next.transpose().or_raise()?.map(Into::into))
    }
}

#[pyfunction]
pub fn dumps(sentences: &Bound<'_, PyAny>, format: &str) -> PyResult<String> {
    let bytes = write_all(sentences, Writer::new(Vec::new(), format.parse().or_raise()?))?;
    String::from_utf8(bytes).map_err(|_| SettingError::new_err(format!("{format} is no text; `write` it to a file")))
}

#[pyfunction]
#[pyo3(signature = (sentences, path, format, events=None))]
pub fn write(
    sentences: &Bound<'_, PyAny>,
    path: PathBuf,
    format: Option<&str>,
    events: Option<Wanted>,
) -> PyResult<()> {
    let unknown = || SettingError::new_err(format!("the extension of {} names no format; give one", path.display()));
    let format = format.map(str::parse).transpose().or_raise()?.or(OutputFormat::of_path(&path)).ok_or_else(unknown)?;
    if format == OutputFormat::Brat && events.is_none() {
        let folder = OutputFolder::create(&path).or_raise()?;
        write_all(sentences, Writer::of_brat(std::io::sink(), &folder))?;
        return folder.commit().or_raise();
    }
    let file = OutputFile::create(&path).or_raise()?;
    let writer = match events {
        Some(wanted) => Writer::of_events(file, format, wanted.into()).or_raise()?,
        None => Writer::new(file, format),
    };
    write_all(sentences, writer)?.commit().or_raise()
}

#[pyfunction]
pub fn html_fragment(sentences: Vec<Sentence>) -> String {
    formats::html_fragment(sentences.iter().map(|sentence| &*sentence.0))
}

fn write_all<W: Write>(sentences: &Bound<'_, PyAny>, mut writer: Writer<W>) -> PyResult<W> {
    for item in sentences.try_iter()? {
        let item = item?;
        match item.cast::<Sentence>() {
            Ok(sentence) => writer.write(&sentence.get().0),
            // A record follows its sentences, so that an empty one is written too.
            Err(_) => writer.write_document(&mut item.extract::<Record>()?.with(Vec::new())),
        }
        .or_raise()?;
    }
    warn(sentences.py(), writer.warning())?;
    writer.finish().or_raise()
}
