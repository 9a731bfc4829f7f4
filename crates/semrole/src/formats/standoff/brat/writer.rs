//! Writing a folder for brat.
//!
//! Roles are relations from an event, and not its arguments: brat would take `ARG0` and `ARG1` for one repeated
//! argument, and INCEpTION refuses arguments for which its project has no layer.

use std::collections::BTreeSet;
use std::fmt::Write as _;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use compact_str::CompactString;
use rustc_hash::FxHashMap;

use super::names;
use crate::formats::format::InputFormat;
use crate::formats::render::{Render, Style};
use crate::formats::standoff::{ARGUMENT, PREDICATE, on_one_line};
use crate::{Document, DocumentId, Error, Origin, Result, Sentence};

/// The most characters of a document's name that go into its files' names.
const NAME_LENGTH: usize = 50;

/// Writes `brat`.
#[derive(Default)]
pub struct Folder {
    path: Option<PathBuf>,
    pair: Option<Pair>,
    pairs: usize,
    /// Whether the document of `pair` has ended, so that the next is another even under the same name.
    has_ended: bool,
    senses: BTreeSet<CompactString>,
    roles: BTreeSet<CompactString>,
}

/// The two files of the current document.
struct Pair {
    document: (DocumentId, Origin),
    text: BufWriter<File>,
    annotation: BufWriter<File>,
    /// The characters and the lines of annotation so far.
    chars: usize,
    ids: usize,
}

impl Folder {
    pub fn at(path: &Path) -> Self {
        Folder { path: Some(path.into()), ..Folder::default() }
    }

    fn add(&mut self, folder: &Path, sentence: &Sentence) -> io::Result<()> {
        let has_ended = std::mem::take(&mut self.has_ended);
        let is_other = |pair: &mut Pair| {
            has_ended || (&pair.document.0, &pair.document.1) != (&sentence.document, &sentence.origin)
        };
        self.pair.take_if(is_other).map_or(Ok(()), Pair::close)?;
        let pair = match &mut self.pair {
            Some(pair) => pair,
            none => {
                self.pairs += 1;
                none.insert(Pair::open(folder, sentence, self.pairs)?)
            }
        };
        pair.add(sentence)
    }

    /// The files `annotation.conf` and `visual.conf`.
    fn settings(&self) -> [String; 2] {
        let mut types = format!("[entities]\n{ARGUMENT}\n\n[events]\n{PREDICATE}\n");
        types.extend(self.senses.iter().map(|sense| names::write(sense) + "\n"));
        types += "\n[relations]\n<OVERLAP>\tArg1:<ANY>, Arg2:<ANY>, <OVL-TYPE>:<ANY>\n";
        let relation =
            |role: &CompactString| format!("{}\tArg1:<EVENT>, Arg2:{ARGUMENT}|<EVENT>\n", names::write(role));
        types.extend(self.roles.iter().map(relation));
        types += "\n[attributes]\n";

        let mut looks = String::from("[labels]\n");
        for name in self.senses.union(&self.roles).filter(|name| names::write(name) != **name) {
            let shown = name.replace(|c: char| !c.is_alphanumeric() && !matches!(c, '.' | '-' | '_'), " ");
            _ = writeln!(looks, "{} | {shown}", names::write(name));
        }
        _ = writeln!(looks, "\n[drawing]\nSPAN_DEFAULT\tfgColor:black, bgColor:#ffd59e, borderColor:darken");
        _ = writeln!(looks, "ARC_DEFAULT\tcolor:black, arrowHead:triangle-5\n{ARGUMENT}\tbgColor:#cfe3ff");
        [types, looks]
    }
}

impl Render for Folder {
    fn sentence(&mut self, sentence: &Sentence, _: Style, _: &mut String) -> Result<()> {
        let folder =
            self.path.clone().ok_or_else(|| Error::Setting("brat is a folder of files; write it to one".into()))?;
        for frame in &sentence.frames {
            self.senses.extend(Some(frame.sense.clone()).filter(|sense| !sense.is_empty() && sense != PREDICATE));
            frame.arguments.iter().for_each(|argument| self.offer_role(&argument.role));
        }
        self.add(&folder, sentence).map_err(Error::io(&folder))
    }

    fn offer_role(&mut self, role: &str) {
        self.roles.insert(role.into());
    }

    fn end_part(&mut self, part: &Document, _: &mut String) {
        self.has_ended |= !part.continues;
    }

    fn finish(&mut self, _: &mut dyn Write) -> io::Result<()> {
        self.pair.take().map_or(Ok(()), Pair::close)?;
        let (Some(folder), [types, looks]) = (&self.path, self.settings()) else { return Ok(()) };
        fs::write(folder.join("annotation.conf"), types)?;
        fs::write(folder.join("visual.conf"), looks)
    }
}

impl Pair {
    /// Starts the files of a sentence's document, the `count`th. They are named after it, or after its file.
    fn open(folder: &Path, sentence: &Sentence, count: usize) -> io::Result<Self> {
        let file = sentence.origin.file.as_deref().map(Path::new);
        let stem = file.and_then(Path::file_prefix).unwrap_or_default().to_string_lossy();
        let name = match (&sentence.document, file.map(InputFormat::of_path)) {
            (DocumentId::Number(row), Some(Some(format))) if format.has_fields() => format!("{stem}-{row}"),
            (DocumentId::Number(_), Some(_)) => stem.into(),
            (id, _) => id.to_string(),
        };
        let safe = |c: char| if c.is_alphanumeric() || c == '-' { c } else { '_' };
        let mut name: String = name.chars().take(NAME_LENGTH).map(safe).collect();
        while name.is_empty() || folder.join(format!("{name}.txt")).exists() {
            _ = write!(name, "-{count}");
        }
        let create = |extension| File::create_new(folder.join(format!("{name}.{extension}"))).map(BufWriter::new);
        let document = (sentence.document.clone(), sentence.origin.clone());
        Ok(Pair { document, text: create("txt")?, annotation: create("ann")?, chars: 0, ids: 0 })
    }

    fn add(&mut self, sentence: &Sentence) -> io::Result<()> {
        let chars: Vec<_> = sentence.token_chars().collect();
        let entity = |pair: &mut Pair, kind: &str, span: &Range<usize>| {
            let place = |chars: usize| pair.chars + chars - sentence.start.chars;
            let (start, end) = (place(chars[span.start].start), place(chars[span.end - 1].end));
            pair.line('T', format_args!("{kind} {start} {end}\t{}", on_one_line(sentence.text_of(span))))
        };
        let mut arguments = FxHashMap::default();
        for frame in &sentence.frames {
            let kind = names::write(if frame.sense.is_empty() { PREDICATE } else { &frame.sense });
            let trigger = entity(self, &kind, &frame.span)?;
            let event = self.line('E', format_args!("{kind}:T{trigger}"))?;
            for argument in &frame.arguments {
                if !arguments.contains_key(&argument.span) {
                    arguments.insert(&argument.span, entity(self, ARGUMENT, &argument.span)?);
                }
                let (role, span) = (names::write(&argument.role), arguments[&argument.span]);
                self.line('R', format_args!("{role} Arg1:E{event} Arg2:T{span}"))?;
            }
        }
        // After a blank line, the sentence ends here when it is read back too.
        self.chars += sentence.text.chars().count() + "\n\n".len();
        write!(self.text, "{}\n\n", on_one_line(&sentence.text))
    }

    /// Writes a line of annotation, and returns the number in its id.
    fn line(&mut self, kind: char, rest: std::fmt::Arguments) -> io::Result<usize> {
        self.ids += 1;
        writeln!(self.annotation, "{kind}{}\t{rest}", self.ids).map(|()| self.ids)
    }

    fn close(mut self) -> io::Result<()> {
        self.text.flush().and_then(|()| self.annotation.flush())
    }
}
