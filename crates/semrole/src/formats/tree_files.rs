//! Finding the tree file that a proposition names. Users' copies rarely keep the folders of the original.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;
use walkdir::WalkDir;

use super::format::InputFormat;
use crate::Setting;

/// Tree files by [`key`].
type Index = FxHashMap<String, Vec<PathBuf>>;

/// The tree files of each folder that has been searched.
#[derive(Default)]
pub struct TreeFiles {
    /// The folder that the user named. Without one, trees lie beside their pointers.
    treebank: Option<PathBuf>,
    folders: FxHashMap<PathBuf, Index>,
}

impl TreeFiles {
    pub fn new(treebank: Option<PathBuf>) -> Self {
        TreeFiles { treebank, folders: FxHashMap::default() }
    }

    /// The tree files that a pointer file can name.
    pub fn search(&mut self, pointers: &Path) -> &Index {
        let (folder, depth) = self.treebank.as_deref().map_or((folder_of(pointers), 1), |folder| (folder, usize::MAX));
        self.folders.entry(folder.to_owned()).or_insert_with(|| {
            let mut index = Index::default();
            for entry in WalkDir::new(folder).follow_links(true).max_depth(depth).into_iter().flatten() {
                if InputFormat::of_path(entry.path()) == Some(InputFormat::Trees) && !entry.file_type().is_dir() {
                    index.entry(key(&entry.file_name().to_string_lossy())).or_default().push(entry.into_path());
                }
            }
            index
        })
    }

    /// All that have been found.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.folders.values().flat_map(Index::values).flatten().map(PathBuf::as_path)
    }

    /// The file with this base name. Of several, it is the one whose path ends most like `name`.
    pub fn find(&mut self, name: &str, pointers: &Path) -> Result<PathBuf, String> {
        let likeness = |path: &Path| {
            let folders = path.iter().rev().skip(1).zip(name.rsplit(['/', '\\']).skip(1));
            let is_named = path.file_name().is_some_and(|file| name.ends_with(&*file.to_string_lossy()));
            (folders.take_while(|(found, named)| found.eq_ignore_ascii_case(named)).count(), is_named)
        };
        let mut found = self.search(pointers).get(&key(name)).cloned().unwrap_or_default();
        found.sort_by_cached_key(|path| (likeness(path), path.clone()));
        let as_named = folder_of(pointers).join(name);
        match &found[..] {
            [.., a, b] if likeness(a) == likeness(b) => Err(format!(
                "`{name}` may be {} or {}; name a folder with only one in {}",
                a.display(),
                b.display(),
                Setting::Treebank
            )),
            [.., best] => Ok(best.clone()),
            [] if InputFormat::of_path(&as_named) == Some(InputFormat::Trees) && as_named.is_file() => Ok(as_named),
            [] => Err(format!(
                "the tree file `{name}` was not found; name the treebank's folder with {}",
                Setting::Treebank
            )),
        }
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A file's name without folders and extensions. OntoNotes adds `@` and more to it.
pub fn stem(name: &str) -> &str {
    let name = name.split('@').next().and_then(|path| path.rsplit(['/', '\\']).next()).unwrap_or(name);
    let name = name.strip_suffix(".gz").or(name.strip_suffix(".xz")).unwrap_or(name);
    let has_extension = InputFormat::of_path(Path::new(name)) == Some(InputFormat::Trees);
    name.rsplit_once('.').filter(|_| has_extension).map_or(name, |(stem, _)| stem)
}

/// The same for `chtb_001.fid` and `CHTB_0001.FID`.
fn key(name: &str) -> String {
    let stem = stem(name);
    let (letters, digits) = stem.split_at(stem.trim_end_matches(|c: char| c.is_ascii_digit()).len());
    letters.to_lowercase() + digits.trim_start_matches('0')
}
