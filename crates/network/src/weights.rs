//! The file of named tensors, in the safetensors format. `docs/models.md` lists the names.

use std::str::FromStr;

use bytes::Bytes;
use safetensors::tensor::{Metadata, TensorInfo};
use safetensors::{Dtype, SafeTensors};
use serde_json::{Map, Value, json};

use crate::error::ensure;
use crate::{Error, Processor, Result};

/// The bytes that give the length of the header.
const LENGTH: usize = 8;

/// The wanted size of each dimension, where `None` allows any but 0.
pub type Shape<const N: usize> = [Option<usize>; N];

/// A network's named tensors, and the processor that they will be packed for.
pub struct Weights {
    header: Metadata,
    data: Bytes,
    pub(crate) processor: Processor,
}

impl Weights {
    /// Reads the header. A tensor is checked when a layer asks for it.
    pub fn new(file: Bytes, processor: Processor) -> Result<Self> {
        let (length, header) = SafeTensors::read_metadata(&file).map_err(|error| Error(error.to_string()))?;
        Ok(Weights { header, data: file.slice(LENGTH + length..), processor })
    }

    /// The names of all tensors.
    pub fn names(&self) -> Vec<String> {
        self.header.offset_keys()
    }

    /// A value of `__metadata__`.
    pub fn setting<T: FromStr>(&self, key: &str) -> Result<T> {
        let text = self.header.metadata().as_ref().and_then(|settings| settings.get(key));
        let text = text.ok_or_else(|| Error(format!("the metadata lack `{key}`")))?;
        text.parse().map_err(|_| Error(format!("the metadata's `{key}` cannot be `{text}`")))
    }

    pub(crate) fn is_bytes(&self, name: &str) -> bool {
        self.header.info(name).is_some_and(|info| info.dtype == Dtype::I8)
    }

    /// A tensor's bytes and its shape.
    pub(crate) fn tensor<const N: usize>(
        &self,
        name: &str,
        dtype: Dtype,
        wanted: Shape<N>,
    ) -> Result<(Bytes, [usize; N])> {
        let info = self.header.info(name).ok_or_else(|| Error(format!("the tensor `{name}` is missing")))?;
        ensure!(info.dtype == dtype, "the tensor `{name}` holds {}, not {dtype}", info.dtype);
        let fits = |shape: &[usize; N]| shape.iter().zip(wanted).all(|(&a, b)| a > 0 && b.is_none_or(|b| a == b));
        let shape = <[usize; N]>::try_from(&info.shape[..]).ok().filter(fits).ok_or_else(|| {
            let wanted = wanted.map(|size| size.map_or("any".into(), |size| size.to_string())).join(", ");
            Error(format!("the tensor `{name}` has the shape {:?}, not [{wanted}]", info.shape))
        })?;
        Ok((self.data.slice(info.data_offsets.0..info.data_offsets.1), shape))
    }

    pub(crate) fn floats<const N: usize>(&self, name: &str, wanted: Shape<N>) -> Result<(Vec<f32>, [usize; N])> {
        let (bytes, shape) = self.tensor(name, Dtype::F32, wanted)?;
        let values = floats(&bytes);
        ensure!(values.iter().all(|value| value.is_finite()), "the tensor `{name}` has a number that is not finite");
        Ok((values, shape))
    }

    pub(crate) fn vector(&self, name: &str, length: usize) -> Result<Vec<f32>> {
        Ok(self.floats(name, [Some(length)])?.0)
    }
}

pub fn floats(bytes: &[u8]) -> Vec<f32> {
    bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect()
}

/// Makes a file of named tensors. The safetensors crate's own writer puts the metadata in a random order, and equal
/// models must give equal bytes.
#[derive(Clone, Default)]
pub struct Writer {
    pub settings: Map<String, Value>,
    pub tensors: Vec<(String, Dtype, Vec<usize>, Bytes)>,
}

impl Writer {
    pub fn set(&mut self, key: &str, value: impl ToString) {
        self.settings.insert(key.into(), value.to_string().into());
    }

    pub fn add(&mut self, name: String, dtype: Dtype, shape: &[usize], bytes: impl Into<Bytes>) {
        self.tensors.push((name, dtype, shape.to_vec(), bytes.into()));
    }

    pub fn add_floats(&mut self, name: String, shape: &[usize], values: impl IntoIterator<Item = f32>) {
        self.add(name, Dtype::F32, shape, values.into_iter().flat_map(f32::to_le_bytes).collect::<Vec<_>>());
    }

    pub fn finish(mut self) -> Vec<u8> {
        // With the widest numbers first, all are aligned.
        self.tensors.sort_by_key(|(_, dtype, ..)| std::cmp::Reverse(dtype.bitsize()));
        let (mut header, mut end) = (json!({ "__metadata__": self.settings }), 0);
        for (name, dtype, shape, bytes) in &self.tensors {
            let data_offsets = (end, end + bytes.len());
            header[name] = json!(TensorInfo { dtype: *dtype, shape: shape.clone(), data_offsets });
            end = data_offsets.1;
        }
        let mut header = header.to_string().into_bytes();
        header.resize(header.len().next_multiple_of(LENGTH), b' ');
        let mut file = Vec::with_capacity(LENGTH + header.len() + end);
        file.extend((header.len() as u64).to_le_bytes());
        file.extend(header);
        self.tensors.into_iter().for_each(|(.., bytes)| file.extend_from_slice(&bytes));
        file
    }
}
