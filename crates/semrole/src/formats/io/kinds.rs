//! Files that hold no plain text, and what to do with each.

use std::path::Path;

use infer::MatcherType;

use super::files::inner_extension;
use crate::language::listed;

/// Their extensions, and the message after a file's name.
const KINDS: [(&str, &str); 11] = [
    ("pdf", "is a PDF file; extract its text first, as `pdftotext in.pdf out.txt` does"),
    ("docx", "is a Word file; save it as text, or convert it as `pandoc in.docx -o out.md` does"),
    ("doc", "is a Word or other Office file; save it as text, or a spreadsheet as CSV"),
    ("rtf", "is an RTF file; save it as text, or convert it as `pandoc in.rtf -o out.md` does"),
    ("odt epub", "is an OpenDocument or EPUB file; convert it as `pandoc in.odt -o out.md` does"),
    ("xls xlsx xlsm ods", "is an Excel or other spreadsheet file; save it as CSV"),
    ("ppt pptx odp", "is a presentation; save its outline as text"),
    ("png jpg jpeg gif tif tiff bmp webp heic ico", IMAGE),
    ("zip tar tgz 7z rar bz2 zst lz4", ARCHIVE),
    ("gz xz", "is compressed; unpack it, or end its name in .gz or .xz"),
    ("mp3 wav flac ogg m4a mp4 mov mkv webm avi", RECORDING),
];
const IMAGE: &str = "is an image; recognise its text first, as `tesseract in.png out` does";
const ARCHIVE: &str = "is an archive; unpack it and name the folder";
const RECORDING: &str = "is a recording; give its transcript or subtitles";

fn by_extension(extension: &str) -> Option<&'static str> {
    KINDS.iter().find(|(extensions, _)| listed(extensions, extension.as_bytes())).map(|(_, problem)| *problem)
}

/// Why a file of this name cannot be read.
pub fn refusal_by_name(path: &Path) -> Option<&'static str> {
    by_extension(&inner_extension(path)?)
}

/// Why a file that begins with these bytes cannot be read.
pub fn refusal_by_start(start: &[u8]) -> Option<&'static str> {
    let kind = infer::get(start).filter(|_| !start.starts_with(b"PAR1"))?;
    // Prose can begin with a signature such as `BM`, but has no control characters after it.
    let is_binary = start.iter().take(512).any(|&byte| byte < b'\t')
        && !start.starts_with(b"\xff\xfe")
        && !start.starts_with(b"\xfe\xff");
    if !(is_binary || start.starts_with(b"%PDF") || start.starts_with(b"{\\rtf")) {
        return None;
    }
    by_extension(kind.extension()).or(match kind.matcher_type() {
        MatcherType::Text => None,
        MatcherType::Image => Some(IMAGE),
        MatcherType::Audio | MatcherType::Video => Some(RECORDING),
        _ => Some("holds no text; check its name"),
    })
}
