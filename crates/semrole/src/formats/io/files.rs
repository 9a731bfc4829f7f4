//! Files and folders, plain or compressed.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use flate2::read::MultiGzDecoder;
use liblzma::read::XzDecoder;

/// A compressed file may decompress to this much, plus [`MAX_RATIO`] times its own size.
const DECOMPRESSED_ALLOWANCE: u64 = 1 << 30;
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

/// Opens a file and decompresses it if its name says so. The bytes taken from the disk are added to `count`.
pub fn open(path: &Path, count: Arc<AtomicU64>) -> io::Result<Box<dyn Read + Send>> {
    let file = File::open(path)?;
    if matches!(inner_extension(path).as_deref(), Some("tar" | "tgz" | "zip")) {
        return Err(io::Error::other("this is an archive; unpack it and name the folder"));
    }
    let left = DECOMPRESSED_ALLOWANCE.saturating_add(file.metadata()?.len().saturating_mul(MAX_RATIO));
    let file = Counted { inner: file, count };
    Ok(match extension(path).as_deref() {
        Some("gz") => Box::new(Decompressed { inner: MultiGzDecoder::new(file), left }),
        Some("xz") => Box::new(Decompressed { inner: XzDecoder::new_multi_decoder(file), left }),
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

struct Decompressed<R> {
    inner: R,
    left: u64,
}

impl<R: Read> Read for Decompressed<R> {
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
