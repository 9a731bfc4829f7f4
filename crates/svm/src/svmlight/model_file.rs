//! A model as text: a header with one value on each line, then one line for each support vector.
//!
//! A model with named classes has a first line of its own, a line of names before the thresholds, and weights of the
//! form `class=weight,class=weight` with classes numbered from 0.

use std::fmt::Write as _;
use std::io::{self, Write};

use rayon::prelude::*;

use super::fields::{field, finite, number};
use super::settings::{self, Version};
use super::syntax::Leaves;
use super::writer::{is_word, write_example};
use super::{KernelType, Number, ReadError, Reader, Record};
use crate::kernel::{Example, Machine, Model, TreeKind};

/// Starts the comment that lists them, which SVM-light-TK passes over.
const REPRESENTATIONS: &str = "with the KeLP representations";

/// A model with what its file says besides.
#[derive(Clone, Debug, PartialEq)]
pub struct ModelFile {
    /// The model.
    pub model: Model,
    /// The name of each machine's class. Without names there is one machine, and SVM-light-TK can read the file.
    pub classes: Vec<String>,
    /// The number of examples that it was trained on.
    pub examples: usize,
    /// If those came from KeLP, the representations that were read. See [`Reader::read_as_kelp`].
    pub representations: Vec<String>,
    /// Whether the kernel is one of `-t 0` to `-t 3`, whose examples need [`Example::make_plain`].
    pub is_plain: bool,
}

impl ModelFile {
    /// Reads a model that SVM-light, SVM-light-TK or [`ModelFile::write`] wrote.
    pub fn read(reader: &mut Reader) -> Result<Self, ReadError> {
        let first = reader.next_line()?.unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ");
        let version = Version::of(&first).map_err(|problem| reader.error(problem))?;
        let (kernel, kernel_type) = settings::read(reader, version)?;
        field(reader, "the highest feature index", number::<u64>)?;
        let comment = reader.peek()?.and_then(|line| line.split_once(REPRESENTATIONS)).map_or("", |(_, names)| names);
        let representations = comment.split_whitespace().map(Into::into).collect();
        let examples = field(reader, "the number of examples", number)?;
        let count = field(reader, "the number of support vectors", number::<usize>)?.saturating_sub(1);
        let names = if version == Version::OneAgainstAll { reader.next_line()? } else { None };
        let classes: Vec<_> = names.iter().flat_map(|line| line.split_whitespace().skip(1)).map(Into::into).collect();
        let thresholds: Vec<f64> =
            field(reader, "the threshold", |text| text.split_whitespace().map(finite).collect())?;
        if thresholds.len() != classes.len().max(1) {
            return Err(reader.error("there must be one threshold for each class; train the model again"));
        }

        let lines = reader.lines(usize::MAX)?;
        if lines.len() != count {
            let found = lines.len();
            return Err(reader.error(format!("there are {found} support vectors, not {count}; is the file cut off?")));
        }
        // SVM-light ends every line with a comment, if only an empty one.
        let is_plain = matches!(kernel_type, KernelType::Plain(_));
        let is_closed = |(_, text): &(usize, String)| text.trim_end().ends_with('|') || is_plain && text.contains('#');
        if lines.first().is_some_and(is_closed) && !lines.last().is_some_and(is_closed) {
            return Err(reader.error("the last support vector does not end as the first does; is the file cut off?"));
        }
        let mut machines: Vec<_> =
            thresholds.into_iter().map(|threshold| Machine { weights: vec![], threshold }).collect();
        let mut support = Vec::with_capacity(count);
        let leaves = if version == Version::Tk12 { Leaves::Bare } else { leaf_style(&lines) };
        for (index, Record { line, label, mut example, .. }) in (0..).zip(reader.parse(&lines, leaves)?) {
            add_weights(&mut machines, index, &label).map_err(|problem| reader.error_at(line, problem))?;
            if is_plain {
                example.make_plain();
            }
            support.push(example);
        }
        let model = Model::new(kernel, support, machines).map_err(|error| reader.error(error.to_string()))?;
        Ok(Self { model, classes, examples, representations, is_plain })
    }

    /// Writes the file. It fails for names that do not fit the machines, for labels with brackets in them, and for a
    /// kernel that no flags give.
    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        let machines = self.model.machines();
        if machines.len() != self.classes.len().max(1) || !self.classes.iter().all(|name| is_word(name)) {
            return Err(io::Error::other("each of several machines needs a name of one word"));
        }
        let mut weights = vec![Vec::new(); self.model.support().len()];
        for (class, machine) in machines.iter().enumerate() {
            machine.weights.iter().for_each(|&(index, weight)| weights[index as usize].push((class, weight)));
        }
        let lines = weights.par_iter().zip(self.model.support()).map(|(weights, example)| self.line(weights, example));
        let lines: Vec<_> = lines.collect::<Result<_, _>>().map_err(io::Error::other)?;
        out.write_all(self.header().map_err(io::Error::other)?.as_bytes())?;
        lines.iter().try_for_each(|line| out.write_all(line.as_bytes()))?;
        out.flush()
    }

    fn header(&self) -> Result<String, String> {
        let support = self.model.support();
        let is_plain = self.is_plain && support.iter().all(|one| one.vectors.len() == 1);
        let mut text = settings::write(self.model.kernel(), is_plain, !self.classes.is_empty())?;
        let last_entries = support.iter().flat_map(|example| &example.vectors).filter_map(|it| it.entries().last());
        _ = writeln!(text, "{} # highest feature index ", last_entries.map(|&(id, _)| id).max().unwrap_or(0));
        _ = write!(text, "{} # number of training documents ", self.examples);
        if !self.representations.is_empty() {
            _ = write!(text, "{REPRESENTATIONS} {}", self.representations.join(" "));
        }
        text.push('\n');
        _ = writeln!(text, "{} # number of support vectors plus 1 ", support.len() + 1);
        if !self.classes.is_empty() {
            _ = writeln!(text, "classes {}", self.classes.join(" "));
        }
        self.model.machines().iter().for_each(|machine| _ = write!(text, "{} ", Number(machine.threshold)));
        Ok(text + "# threshold b, each following line is a SV (starting with alpha*y)\n")
    }

    fn line(&self, weights: &[(usize, f64)], example: &Example) -> Result<String, String> {
        let mut text = String::with_capacity(256);
        if self.classes.is_empty() || weights.is_empty() {
            _ = write!(text, "{}", Number(weights.iter().map(|&(_, weight)| weight).sum::<f64>()));
        } else {
            weights.iter().for_each(|&(class, weight)| _ = write!(text, "{class}={},", Number(weight)));
            text.pop();
        }
        // Version 1.2 cannot read a leaf in brackets.
        let is_bare = self.model.kernel().trees.kind == TreeKind::Sigma;
        write_example(&mut text, example, if is_bare { Leaves::Bare } else { Leaves::Bracketed })?;
        Ok(text + " \n")
    }
}

fn add_weights(machines: &mut [Machine], index: u32, text: &str) -> Result<(), String> {
    // A comma in a single weight is a decimal comma, which must fail.
    let entries = if text.contains('=') { usize::MAX } else { 1 };
    for entry in text.splitn(entries, ',') {
        let (class, weight) = entry.split_once('=').unwrap_or(("0", entry));
        let machine = machines.get_mut(number::<usize>(class)?).ok_or_else(|| format!("there is no class {class}"))?;
        machine.weights.push((index, finite(weight)?));
    }
    Ok(())
}

/// SVM-light-TK brackets every leaf that it saves, even one with a space, and it alone puts two spaces before `|BT|`.
fn leaf_style(lines: &[(usize, String)]) -> Leaves {
    let is_its_own = |text: &str| text.split_once(' ').is_some_and(|(_, rest)| rest.starts_with(" |BT|"));
    if !lines.iter().any(|(_, text)| is_its_own(text)) {
        return Leaves::Bare;
    }
    let innermost = lines.iter().flat_map(|(_, text)| text.split('(').filter_map(|piece| piece.split_once(')')));
    let lead: isize = innermost.map(|(inside, _)| if inside.contains(' ') { -1 } else { 1 }).sum();
    if lead > 0 { Leaves::Bracketed } else { Leaves::Bare }
}
