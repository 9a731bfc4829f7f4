//! Writing Parquet. A file has one schema, but any record may bring a new key or another type, so the rows wait.

use std::io::{self, Write};
use std::mem::discriminant;
use std::sync::Arc;

use parquet::basic::{Compression, LogicalType, Repetition, TimeUnit, Type as Physical};
use parquet::data_type::{BoolType, ByteArrayType, DataType, DoubleType, Int32Type, Int64Type};
use parquet::errors::Result as ParquetResult;
use parquet::file::properties::WriterProperties;
use parquet::file::writer::{SerializedColumnWriter, SerializedFileWriter};
use parquet::schema::types::Type;

use super::spool::Spool;
use super::{Carried, Column, Table};
use crate::{Origin, Result, Value};

/// A row group is held in memory while it is written, so it ends at so many cells or bytes.
const GROUP_CELLS: usize = 1 << 19;
const GROUP_BYTES: usize = 16 << 20;

/// A row's values that are not null, by their columns.
type Row = Vec<(usize, Value)>;

pub struct Parquet {
    own: Vec<Column>,
    carried: Carried,
    /// For each column, a value of the type that holds all of its values so far.
    types: Vec<Value>,
    spool: Option<Spool<Row>>,
}

impl Parquet {
    pub fn new(own: Vec<Column>) -> Self {
        Parquet { types: vec![Value::Null; own.len()], own, carried: Carried::default(), spool: None }
    }

    fn schema(&mut self) -> ParquetResult<Type> {
        for (kind, (_, usual)) in self.types.iter_mut().zip(&self.own).filter(|(kind, _)| **kind == Value::Null) {
            *kind = usual.clone();
        }
        let field = |(name, kind): (&String, &Value)| {
            let (physical, logical) = match kind {
                Value::Bool(_) => (Physical::BOOLEAN, None),
                Value::Integer(_) => (Physical::INT64, None),
                Value::Float(_) => (Physical::DOUBLE, None),
                Value::Date(_) => (Physical::INT32, Some(LogicalType::Date)),
                Value::LocalTime(_) => (Physical::INT64, Some(LogicalType::timestamp(false, TimeUnit::MICROS))),
                Value::Instant(_) => (Physical::INT64, Some(LogicalType::timestamp(true, TimeUnit::MICROS))),
                Value::Null | Value::Text(_) | Value::Json(_) => (Physical::BYTE_ARRAY, Some(LogicalType::String)),
            };
            let field = Type::primitive_type_builder(name, physical).with_repetition(Repetition::OPTIONAL);
            field.with_logical_type(logical).build().map(Arc::new)
        };
        let fields = self.carried.header(&self.own).iter().zip(&self.types).map(field).collect::<ParquetResult<_>>()?;
        Type::group_type_builder("schema").with_fields(fields).build()
    }

    /// The next rows of the spool, as each column's values with the rows that they are in, and their number.
    fn read_group(&self, mut spool: impl Iterator<Item = io::Result<(Row, usize)>>) -> io::Result<(Vec<Row>, usize)> {
        let (mut columns, mut rows, mut size) = (vec![Vec::new(); self.types.len()], 0, 0);
        while rows * columns.len() < GROUP_CELLS
            && size < GROUP_BYTES
            && let Some((row, bytes)) = spool.next().transpose()?
        {
            row.into_iter().for_each(|(column, value)| columns[column].push((rows, value)));
            (rows, size) = (rows + 1, size + bytes);
        }
        Ok((columns, rows))
    }
}

impl Table for Parquet {
    fn push(&mut self, cells: Vec<Value>, origin: &Origin, _: &mut String) -> Result<()> {
        let carried = self.carried.place(origin).into_iter().map(|(place, value)| (self.own.len() + place, value));
        let row: Row = cells.into_iter().enumerate().chain(carried).filter(|cell| cell.1 != Value::Null).collect();
        self.types.resize(self.own.len() + self.carried.0.len(), Value::Null);
        for (column, value) in &row {
            let kind = &mut self.types[*column];
            match (&*kind, value) {
                _ if discriminant(kind) == discriminant(value) => {}
                (Value::Null, _) | (Value::Integer(_), Value::Float(_)) => *kind = value.clone(),
                (Value::Float(_), Value::Integer(_)) => {}
                _ => *kind = Value::Text(String::new()),
            }
        }
        Spool::push(&mut self.spool, &row)
    }

    fn finish(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let properties = WriterProperties::builder().set_compression(Compression::SNAPPY).build();
        let mut writer = SerializedFileWriter::new(Vec::new(), Arc::new(self.schema()?), Arc::new(properties))?;
        if let Some(spool) = self.spool.take() {
            let mut spool = spool.read()?;
            while spool.len() > 0 {
                let (columns, rows) = self.read_group(&mut spool)?;
                let mut group = writer.next_row_group()?;
                for (values, kind) in columns.into_iter().zip(&self.types) {
                    write_column(group.next_column()?.expect("the schema has this column"), kind, values, rows)?;
                }
                group.close()?;
                out.write_all(&std::mem::take(writer.inner_mut()))?;
            }
        }
        out.write_all(&writer.into_inner()?)
    }
}

fn write_column(mut column: SerializedColumnWriter, kind: &Value, values: Row, rows: usize) -> ParquetResult<()> {
    fn write<T: DataType>(
        column: &mut SerializedColumnWriter,
        values: Row,
        levels: &[i16],
        convert: fn(Value) -> T::T,
    ) -> ParquetResult<usize> {
        let values: Vec<_> = values.into_iter().map(|(_, value)| convert(value)).collect();
        column.typed::<T>().write_batch(&values, Some(levels), None)
    }
    fn number(value: Value) -> i64 {
        match value {
            Value::Integer(number) | Value::LocalTime(number) | Value::Instant(number) => number,
            Value::Date(days) => days.into(),
            _ => 0,
        }
    }
    // A definition level of 0 marks a null.
    let mut levels = vec![0; rows];
    values.iter().for_each(|(row, _)| levels[*row] = 1);
    match kind {
        Value::Bool(_) => write::<BoolType>(&mut column, values, &levels, |value| value == Value::Bool(true)),
        Value::Date(_) => write::<Int32Type>(&mut column, values, &levels, |value| number(value) as i32),
        Value::Integer(_) | Value::LocalTime(_) | Value::Instant(_) => {
            write::<Int64Type>(&mut column, values, &levels, number)
        }
        Value::Float(_) => write::<DoubleType>(&mut column, values, &levels, |value| match value {
            Value::Float(number) => number,
            whole => number(whole) as f64,
        }),
        _ => write::<ByteArrayType>(&mut column, values, &levels, |value| value.to_string().into_bytes().into()),
    }?;
    column.close()
}
