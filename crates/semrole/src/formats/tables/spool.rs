//! Rows that wait in a compressed temporary file, since a table's columns are known only after its last row.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;
use snap::read::FrameDecoder;
use snap::write::FrameEncoder;

use crate::{Error, Result};

pub struct Spool<R> {
    file: FrameEncoder<File>,
    rows: usize,
    kind: PhantomData<R>,
}

impl<R: Serialize + DeserializeOwned> Spool<R> {
    /// Adds a row to a spool, which is made for the first.
    pub fn push(spool: &mut Option<Self>, row: &R) -> Result<()> {
        let mut push = || {
            let spool = match spool {
                Some(spool) => spool,
                None => {
                    spool.insert(Spool { file: FrameEncoder::new(tempfile::tempfile()?), rows: 0, kind: PhantomData })
                }
            };
            let bytes = postcard::to_stdvec(row).map_err(io::Error::other)?;
            spool.rows += 1;
            spool.file.write_all(&bytes.len().to_le_bytes())?;
            spool.file.write_all(&bytes)
        };
        push().map_err(Error::io(std::env::temp_dir()))
    }

    /// The rows in order, each with its size in bytes.
    pub fn read(self) -> io::Result<impl ExactSizeIterator<Item = io::Result<(R, usize)>>> {
        let mut file = self.file.into_inner().map_err(|fault| io::Error::other(fault.to_string()))?;
        file.rewind()?;
        let (mut file, mut bytes) = (FrameDecoder::new(file), Vec::new());
        Ok((0..self.rows).map(move |_| {
            let mut length = [0; size_of::<usize>()];
            file.read_exact(&mut length)?;
            bytes.resize(usize::from_le_bytes(length), 0);
            file.read_exact(&mut bytes)?;
            Ok((postcard::from_bytes(&bytes).map_err(io::Error::other)?, bytes.len()))
        }))
    }
}
