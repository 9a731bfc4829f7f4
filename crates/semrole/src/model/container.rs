//! The model file's envelope: named sections behind a checked header. `docs/models.md` gives the layout.

use std::io::Read;
use std::path::Path;

use bytes::{Buf, BufMut, Bytes};
use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::xxh3_64;

use crate::scoring::blocks::BlockWeights;
use crate::scoring::weights::Weights;
use crate::{Error, Recipe, Result, formats};

const MAGIC: &[u8; 8] = b"SEMROLE\0";
const VERSION: u32 = 2;

#[derive(Default)]
pub struct Sections {
    list: Vec<(Bytes, Bytes)>,
    /// Format 1 differs only in the parser's sections.
    pub is_format_1: bool,
}

/// Reads a file, but only its first bytes if they show that it is no model: it may be endless.
pub fn read(path: &Path) -> Result<Bytes> {
    let mut bytes = Vec::new();
    let mut read = || {
        let mut file = formats::open(path, Default::default())?;
        (&mut file).take(MAGIC.len() as u64).read_to_end(&mut bytes)?;
        if bytes == MAGIC { file.read_to_end(&mut bytes) } else { Ok(0) }
    };
    read().map_err(Error::io(path))?;
    Ok(bytes.into())
}

pub fn has_magic(path: &Path) -> bool {
    let mut start = [0; MAGIC.len()];
    formats::open(path, Default::default()).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == *MAGIC
}

pub fn damaged(part: &str) -> String {
    format!("the model is damaged ({part}); copy it or train it again")
}

impl Sections {
    pub fn add(&mut self, name: &str, bytes: impl Into<Bytes>) {
        self.list.push((name.to_owned().into(), bytes.into()));
    }

    /// Adds `NAME.weights`, and `NAME.blocks` if there are dense blocks.
    pub fn add_weights(&mut self, name: &str, weights: &Weights) {
        self.add(&format!("{name}.weights"), weights.bytes().clone());
        weights.blocks.to_bytes().into_iter().for_each(|bytes| self.add(&format!("{name}.blocks"), bytes));
    }

    pub fn weights(&self, name: &str, classes: usize) -> Result<Weights, String> {
        let [sparse, dense] = [".weights", ".blocks"].map(|ending| [name, ending].concat());
        let mut weights = Weights::from_bytes(self.get(&sparse)?, classes).ok_or_else(|| damaged(&sparse))?;
        if let Ok(bytes) = self.get(&dense) {
            weights.blocks = BlockWeights::from_bytes(&bytes, classes).ok_or_else(|| damaged(&dense))?.into();
        }
        Ok(weights)
    }

    pub fn recipe(&self, name: &str) -> Result<Recipe, String> {
        Recipe::of_model(&String::from_utf8_lossy(&self.get(name)?), name).map_err(|error| error.to_string())
    }

    pub fn add_json(&mut self, name: &str, value: &impl Serialize) {
        self.add(name, serde_json::to_vec(value).expect("a model's maps have strings as keys"));
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_ok()
    }

    pub fn get(&self, name: &str) -> Result<Bytes, String> {
        let found = self.list.iter().find(|section| section.0 == name).map(|section| section.1.clone());
        found.ok_or_else(|| damaged(&format!("it lacks {name}")))
    }

    pub fn json<T: DeserializeOwned>(&self, name: &str) -> Result<T, String> {
        serde_json::from_slice(&self.get(name)?).map_err(|error| damaged(&format!("{name}: {error}")))
    }

    pub fn encode(&self) -> Vec<u8> {
        let mut body = Vec::new();
        for field in self.list.iter().flat_map(|(name, bytes)| [name, bytes]) {
            body.put_u64_le(field.len() as u64);
            body.put_slice(field);
        }
        let mut file = MAGIC.to_vec();
        file.put_u32_le(VERSION);
        file.put_u64_le(body.len() as u64);
        file.put_u64_le(xxh3_64(&body));
        file.extend(body);
        file
    }

    pub fn decode(mut bytes: Bytes) -> Result<Self, String> {
        if !bytes.starts_with(MAGIC) {
            return Err("this is not a semrole model; name a file that `semrole train` wrote".into());
        }
        bytes.advance(MAGIC.len());
        let cut_off = |_| "the model is cut off; copy it or train it again".to_owned();
        let version = bytes.try_get_u32_le().map_err(cut_off)?;
        if version > VERSION {
            return Err(format!(
                "the model has format {version}, but this semrole reads up to {VERSION}; upgrade semrole"
            ));
        }
        let (length, checksum) = (bytes.try_get_u64_le().map_err(cut_off)?, bytes.try_get_u64_le().map_err(cut_off)?);
        if (bytes.len() as u64) < length {
            return Err(format!(
                "the model is cut off after {} of {length} bytes; copy it or train it again",
                bytes.len()
            ));
        } else if version == 0 || bytes.len() as u64 != length || xxh3_64(&bytes) != checksum {
            return Err(damaged("its checksum is wrong"));
        }
        let mut sections = Sections { list: Vec::new(), is_format_1: version == 1 };
        while !bytes.is_empty() {
            let mut field = || {
                let length = bytes.try_get_u64_le().ok().filter(|&length| length <= bytes.len() as u64);
                length.map(|length| bytes.split_to(length as usize)).ok_or_else(|| damaged("a section overruns it"))
            };
            sections.list.push((field()?, field()?));
        }
        Ok(sections)
    }
}
