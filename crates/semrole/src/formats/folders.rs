//! Which files of a folder are input.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use walkdir::WalkDir;

use super::format::InputFormat;
use super::options::ReadOptions;
use super::recognition::{is_doubtful, recognise};
use super::standoff::brat;
use super::xml::roots;
use crate::formats::io::input::Input;
use crate::formats::io::{files, kinds};
use crate::language::listed;
use crate::{Error, Result, Setting};

/// A corpus comes with notes and licences, which are not sentences of it.
const NOTES: [&str; 7] = ["README", "LICENSE", "LICENCE", "COPYING", "CITATION", "CONTRIBUTING", "CHANGELOG"];

/// Programs, styles and settings lie beside many a page.
const CODE: &str = "css js mjs ts map py pyc rs c h cpp java go rb php sh bat sql toml yaml yml ini cfg lock ipynb svg \
    conf dtd xsd xsl xslt rss atom webmanifest woff woff2 ttf semrole";
/// So do these, whose extensions would pass for records or text.
const SETTINGS: &str = "manifest.json package.json package-lock.json tsconfig.json composer.json robots.txt";
/// The most files that a warning names.
const NAMED: usize = 10;

/// What a path stands for.
pub struct Listing {
    pub files: Vec<Result<PathBuf>>,
    /// Names the files that were passed over.
    pub warning: Option<String>,
}

/// The files to read for `path`: itself, or those under it in the order of their names.
pub fn list(path: &Path, options: &ReadOptions) -> Listing {
    if !path.is_dir() {
        return Listing { files: vec![Ok(path.to_owned())], warning: None };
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
    let mut files = brat::without_companions(files, options);
    let (chosen, problem) = choose(&files, options).map_or_else(|problem| (Vec::new(), Some(problem)), |it| (it, None));
    let problem = problem.or_else(|| chosen.is_empty().then(|| "has no files to read".into()));
    faults.extend(problem.map(|problem| Error::Unreadable { file: format!("the folder {}", path.display()), problem }));
    // Both lists are in the same order.
    let mut rest = chosen.iter().peekable();
    files.retain(|file| rest.next_if_eq(&file).is_none());
    let names: Vec<_> =
        files.iter().take(NAMED).map(|file| file.strip_prefix(path).unwrap_or(file).to_string_lossy()).collect();
    let warning = (!files.is_empty()).then(|| {
        let (count, more) = (files.len(), if files.len() > NAMED { ", ..." } else { "" });
        format!(
            "passed over {count} of the files in {}: {}{more}; name a file to have it read",
            path.display(),
            names.join(", ")
        )
    });
    Listing { files: faults.into_iter().map(Err).chain(chosen.into_iter().map(Ok)).collect(), warning }
}

fn choose(files: &[PathBuf], options: &ReadOptions) -> Result<Vec<PathBuf>, String> {
    let is_code = |path: &Path| files::inner_extension(path).is_some_and(|own| listed(CODE, own.as_bytes()));
    let is_setting = |path: &Path| path.file_name().is_some_and(|name| listed(SETTINGS, name.as_encoded_bytes()));
    let files =
        files.iter().filter(|path| kinds::refusal_by_name(path).is_none() && !is_code(path) && !is_setting(path));
    let mut files: Vec<_> = files.map(|path| File { format: InputFormat::of_path(path), path: path.clone() }).collect();
    if !matches!(options.format, Some(InputFormat::Frames | InputFormat::FrameNet)) {
        files.retain(|file| !file.is_other_xml(options));
    }
    // Among plain texts, notes are texts like any other.
    if files.iter().any(File::is_structured) {
        files.iter_mut().for_each(|file| file.look_inside(options));
        files.retain(|file| file.is_structured() || !file.is_note());
    }
    // The trees beside pointers are read through them.
    let pointers = files.iter().filter_map(|file| file.format).find(|&own| own == InputFormat::Pointers);
    match options.format.or(pointers) {
        Some(asked) if !matches!(asked, InputFormat::Text | InputFormat::Lines | InputFormat::Tokens) => {
            let is_own = |file: &File| file.format.is_some_and(|own| own.extensions() == asked.extensions());
            if files.iter().any(is_own) {
                files.retain(is_own);
            }
        }
        Some(_) => files.retain(|file| !file.is_structured() && !file.format.is_some_and(InputFormat::has_fields)),
        None => keep_corpus(&mut files, options)?,
    }
    Ok(files.into_iter().map(|file| file.path).collect())
}

/// A few schemas, logs and lists lie beside many a corpus. More may be the texts that are wanted.
fn keep_corpus(files: &mut Vec<File>, options: &ReadOptions) -> Result<(), String> {
    let Some(annotated) = files.iter().find(|file| file.format.is_some_and(InputFormat::is_annotated)) else {
        return Ok(());
    };
    let others: Vec<_> = files.iter().filter(|file| !file.is_structured()).collect();
    if 5 * others.len() > files.len() && !options.needs_roles() {
        let both = format!("holds both {} and {}", others[0].path.display(), annotated.path.display());
        return Err(format!("{both}; choose text or corpus with {}, or name the files", Setting::Format));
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

    fn is_other_xml(&self, options: &ReadOptions) -> bool {
        let start = || Input::open(&self.path, options.encoding, Arc::default())?.peek(|start| start.contains("</"));
        self.format == Some(InputFormat::Frames) && start().is_ok_and(|start| roots::is_other(&start))
    }

    /// A fault here shows when the file is read.
    fn look_inside(&mut self, options: &ReadOptions) {
        if self.format.is_none_or(is_doubtful) {
            let input = Input::open(&self.path, options.encoding, Arc::default());
            self.format = input.and_then(|mut input| recognise(&mut input, options)).ok().flatten().or(self.format);
        }
    }

    /// `readme.md` and `LICENSE-MIT`, but not `license-renewal.txt`.
    fn is_note(&self) -> bool {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        let stem = name.split('.').next().unwrap_or_default();
        NOTES.iter().any(|note| name.contains(note) || stem.eq_ignore_ascii_case(note))
    }
}
