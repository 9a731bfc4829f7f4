//! Which files of a folder are input.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::ReadOptions;
use crate::formats::InputFormat;
use crate::{Error, Result};

/// A corpus comes with notes and licences, which are not sentences of it.
const NOTES: [&str; 7] = ["readme", "license", "licence", "copying", "citation", "contributing", "changelog"];

/// The files to read for `path`: itself, or those under it in the order of their names.
pub fn list(path: &Path, options: &ReadOptions) -> Vec<Result<PathBuf>> {
    if !path.is_dir() {
        return vec![Ok(path.to_owned())];
    }
    let (mut files, mut faults) = (Vec::new(), Vec::new());
    let entries = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    for entry in entries.filter_entry(|one| one.depth() == 0 || !one.file_name().as_encoded_bytes().starts_with(b".")) {
        match entry {
            Ok(entry) if entry.file_type().is_file() => files.push(entry.into_path()),
            Ok(_) => {}
            Err(fault) => faults.push(Error::io(fault.path().unwrap_or(path).to_owned())(fault.into())),
        }
    }
    match choose(files, options) {
        Ok(files) => faults.into_iter().map(Err).chain(files.into_iter().map(Ok)).collect(),
        Err(problem) => vec![Err(Error::Data(format!("the folder {} {problem}", path.display())))],
    }
}

fn choose(mut files: Vec<PathBuf>, options: &ReadOptions) -> Result<Vec<PathBuf>, String> {
    let format = |file: &PathBuf| InputFormat::of_path(file);
    let is_annotated = |file: &PathBuf| format(file).is_some_and(InputFormat::is_annotated);
    let is_structured = |file: &PathBuf| is_annotated(file) || format(file) == Some(InputFormat::Jsonl);
    // The trees beside pointers are read through them.
    let asked = options.format.or_else(|| files.iter().filter_map(format).find(|&own| own == InputFormat::Pointers));

    // Among plain texts, notes are texts like any other.
    if files.iter().any(is_structured) {
        files.retain(|file| is_structured(file) || !is_note(file));
    }
    match asked {
        Some(asked) if asked.is_annotated() || asked == InputFormat::Jsonl => {
            let is_own = |file: &PathBuf| format(file).is_some_and(|own| own.extensions() == asked.extensions());
            if files.iter().any(is_own) {
                files.retain(is_own);
            }
        }
        Some(_) => files.retain(|file| !is_structured(file)),
        None => {
            if let Some(annotated) = files.iter().find(|file| is_annotated(file)) {
                // A few schemas, logs and lists lie beside many a corpus. More may be the texts that are wanted.
                let others: Vec<_> = files.iter().filter(|file| !is_structured(file)).collect();
                if let Some(text) =
                    others.first().filter(|_| 5 * others.len() > files.len() && !options.fallback.is_annotated())
                {
                    let both = format!("holds both {} and {}", text.display(), annotated.display());
                    return Err(format!("{both}; choose text or corpus with --from, or name the files"));
                }
                files.retain(is_structured);
            }
        }
    }
    if files.is_empty() { Err("has no files to read".into()) } else { Ok(files) }
}

fn is_note(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    name.split(['.', '-', '_']).any(|part| NOTES.contains(&part))
}
