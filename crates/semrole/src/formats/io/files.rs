//! Files and folders, plain or compressed.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use flate2::read::MultiGzDecoder;
use liblzma::read::XzDecoder;
use walkdir::WalkDir;

use crate::formats::InputFormat;
use crate::{Error, Result};

/// A compressed file may unpack to this much, plus [`MAX_RATIO`] times its own size.
const UNPACKED_ALLOWANCE: u64 = 1 << 30;
const MAX_RATIO: u64 = 200;

pub fn extension(path: &Path) -> Option<String> {
    Some(path.extension()?.to_str()?.to_ascii_lowercase())
}

/// The lower-cased extension, looking past `.gz` and `.xz`.
pub fn inner_extension(path: &Path) -> Option<String> {
    match extension(path)?.as_str() {
        "gz" | "xz" => extension(Path::new(path.file_stem()?)),
        other => Some(other.to_owned()),
    }
}

/// The files to read for `path`: itself, or those under it in the order of their names.
pub fn list(path: &Path, format: Option<InputFormat>) -> Vec<Result<PathBuf>> {
    if !path.is_dir() {
        return vec![Ok(path.to_owned())];
    }
    let mut files: Vec<_> = (WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter())
        .filter_entry(|entry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b"."))
        .filter(|entry| !matches!(entry, Ok(entry) if !entry.file_type().is_file()))
        .map(|entry| match entry {
            Ok(entry) => Ok(entry.into_path()),
            Err(fault) => Err(Error::io(fault.path().unwrap_or(path).to_owned())(fault.into())),
        })
        .collect();
    // The trees beside pointers are read through them.
    let has_pointers = || files.iter().flatten().any(|file| InputFormat::of_path(file) == Some(InputFormat::Pointers));
    let format = format.or_else(|| has_pointers().then_some(InputFormat::Pointers));
    // A corpus comes with notes and licences, which are not sentences of it.
    let is_corpus = |file: &PathBuf| {
        InputFormat::of_path(file)
            .is_some_and(|own| own.is_annotated() && format.is_none_or(|asked| asked.extensions() == own.extensions()))
    };
    if files.iter().flatten().any(is_corpus) {
        files.retain(|file| file.as_ref().map_or(true, is_corpus));
    }
    files
}

/// Opens a file and unpacks it if its name says so. The bytes taken from the disk are added to `count`.
pub fn open(path: &Path, count: Arc<AtomicU64>) -> io::Result<Box<dyn Read + Send>> {
    let file = File::open(path)?;
    if matches!(inner_extension(path).as_deref(), Some("tar" | "tgz" | "zip")) {
        return Err(io::Error::other("this is an archive; unpack it and name the folder"));
    }
    let left = UNPACKED_ALLOWANCE.saturating_add(file.metadata()?.len().saturating_mul(MAX_RATIO));
    let file = Counted { inner: file, count };
    Ok(match extension(path).as_deref() {
        Some("gz") => Box::new(Unpacked { inner: MultiGzDecoder::new(file), left }),
        Some("xz") => Box::new(Unpacked { inner: XzDecoder::new_multi_decoder(file), left }),
        _ => Box::new(file),
    })
}

pub struct Counted<R> {
    pub inner: R,
    pub count: Arc<AtomicU64>,
}

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.inner.read(buffer)?;
        self.count.fetch_add(size as u64, Ordering::Relaxed);
        Ok(size)
    }
}

struct Unpacked<R> {
    inner: R,
    left: u64,
}

impl<R: Read> Read for Unpacked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.inner.read(buffer).map_err(|cause| {
            io::Error::new(cause.kind(), format!("cannot unpack it ({cause}); it is damaged, cut off or misnamed"))
        })?;
        self.left = self.left.checked_sub(size as u64).ok_or_else(|| {
            io::Error::other(format!(
                "it unpacks to over {MAX_RATIO} times its size; if that is right, unpack it first"
            ))
        })?;
        Ok(size)
    }
}
