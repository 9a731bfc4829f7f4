//! A document on its way to the labeler or to a writer.

use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyFloat, PyInt, PyString};
use semrole::{DocumentId, Error, Origin, Value};

use crate::error::OrRaise;
use crate::sentence::{Id, Sentence, Text};

/// A record's fields. Python gives each as a plain value, or as a kind and what stands for it.
pub struct Fields(pub Vec<(Arc<str>, Value)>);

impl FromPyObject<'_, '_> for Fields {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let fields = object.cast::<PyDict>()?.iter();
        fields
            .map(|(name, field)| Ok((name.extract::<Text>()?.0.into(), value(&field)?)))
            .collect::<PyResult<_>>()
            .map(Fields)
    }
}

fn value(field: &Bound<'_, PyAny>) -> PyResult<Value> {
    Ok(match field {
        _ if field.is_none() => Value::Null,
        _ if field.is_instance_of::<PyString>() => Value::Text(field.extract::<Text>()?.0),
        _ if field.is_instance_of::<PyBool>() => Value::Bool(field.extract()?),
        _ if field.is_instance_of::<PyInt>() => {
            field.extract().map_or_else(|_| Value::Json(field.to_string()), Value::Integer)
        }
        _ if field.is_instance_of::<PyFloat>() => Value::from_float(field.extract()?),
        _ => {
            let (kind, stand_in): (String, Bound<'_, PyAny>) = field.extract()?;
            match kind.as_str() {
                "date" => Value::Date(stand_in.extract()?),
                "local" => Value::LocalTime(stand_in.extract()?),
                "utc" => Value::Instant(stand_in.extract()?),
                _ => Value::Json(stand_in.extract::<Text>()?.0),
            }
        }
    })
}

/// The name and fields of a document, and the messages of its errors.
#[pyclass(frozen, from_py_object, module = "semrole._semrole")]
#[derive(Clone)]
pub struct Record {
    id: DocumentId,
    origin: Origin,
    errors: Vec<String>,
}

#[pymethods]
impl Record {
    #[new]
    fn new(id: Id, fields: Fields, errors: Vec<String>) -> Self {
        Record { id: id.into(), origin: Origin::of_fields(fields.0), errors }
    }
}

impl Record {
    pub fn with(self, sentences: Vec<semrole::Sentence>) -> semrole::Document {
        let mut document = semrole::Document::new(self.id, self.origin, sentences);
        document.sentences.iter_mut().enumerate().for_each(|(number, sentence)| sentence.number = number);
        document.errors.extend(self.errors.into_iter().map(Error::Data));
        document
    }
}

/// What a stream of input may hold.
#[derive(FromPyObject)]
pub enum Item {
    Sentence(Sentence),
    Text(Record, Text),
    Sentences(Record, Vec<Sentence>),
    /// The sentences of one document, which keep their name, origin and numbers.
    Document(Vec<Sentence>),
}

/// The column of these records that holds their text.
#[pyfunction]
pub fn text_column(sample: Vec<Fields>, asked: Option<&str>) -> PyResult<String> {
    let sample: Vec<_> = sample.iter().map(|fields| &fields.0[..]).collect();
    let column = semrole::formats::text_column(&sample, asked);
    column.map(|name| name.to_string()).map_err(|problem| Error::Setting(format!("the table {problem}"))).or_raise()
}
