//! Which files of a folder are input.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use walkdir::WalkDir;

use super::ReadOptions;
use super::recognition::{is_doubtful, recognise};
use crate::formats::InputFormat;
use crate::formats::io::input::Input;
use crate::{Error, Result};

/// A corpus comes with notes and licences, which are not sentences of it.
const NOTES: [&str; 7] = ["README", "LICENSE", "LICENCE", "COPYING", "CITATION", "CONTRIBUTING", "CHANGELOG"];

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

fn choose(files: Vec<PathBuf>, options: &ReadOptions) -> Result<Vec<PathBuf>, String> {
    let mut files: Vec<_> = files.into_iter().map(|path| File { format: InputFormat::of_path(&path), path }).collect();
    // Among plain texts, notes are texts like any other.
    if files.iter().any(File::is_structured) {
        files.iter_mut().for_each(|file| file.look_inside(options));
        files.retain(|file| file.is_structured() || !file.is_note());
    }
    // The trees beside pointers are read through them.
    let pointers = files.iter().filter_map(|file| file.format).find(|&own| own == InputFormat::Pointers);
    match options.format.or(pointers) {
        Some(asked) if asked.is_structured() => {
            let is_own = |file: &File| file.format.is_some_and(|own| own.extensions() == asked.extensions());
            if files.iter().any(is_own) {
                files.retain(is_own);
            }
        }
        Some(_) => files.retain(|file| !file.is_structured()),
        None => keep_corpus(&mut files, options)?,
    }
    if files.is_empty() {
        return Err("has no files to read".into());
    }
    Ok(files.into_iter().map(|file| file.path).collect())
}

/// A few schemas, logs and lists lie beside many a corpus. More may be the texts that are wanted.
fn keep_corpus(files: &mut Vec<File>, options: &ReadOptions) -> Result<(), String> {
    let Some(annotated) = files.iter().find(|file| file.format.is_some_and(InputFormat::is_annotated)) else {
        return Ok(());
    };
    let others: Vec<_> = files.iter().filter(|file| !file.is_structured()).collect();
    if 5 * others.len() > files.len() && !options.fallback.is_annotated() {
        let both = format!("holds both {} and {}", others[0].path.display(), annotated.path.display());
        return Err(format!("{both}; choose text or corpus with --from, or name the files"));
    }
    files.retain(File::is_structured);
    Ok(())
}

struct File {
    path: PathBuf,
    format: Option<InputFormat>,
}

impl File {
    fn is_structured(&self) -> bool {
        self.format.is_some_and(InputFormat::is_structured)
    }

    /// A fault here shows when the file is read.
    fn look_inside(&mut self, options: &ReadOptions) {
        if self.format.is_none_or(is_doubtful) {
            let start = Input::open(&self.path, options.encoding, Arc::default()).and_then(|mut input| input.peek());
            self.format = start.ok().and_then(|start| recognise(&start)).or(self.format);
        }
    }

    /// `readme.md` and `LICENSE-MIT`, but not `license-renewal.txt`.
    fn is_note(&self) -> bool {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        let stem = name.split('.').next().unwrap_or_default();
        NOTES.iter().any(|note| name.contains(note) || stem.eq_ignore_ascii_case(note))
    }
}
