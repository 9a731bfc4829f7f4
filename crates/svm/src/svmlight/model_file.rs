//! A model as text: a header with one value on each line, then one line for each support vector.
//!
//! A model with named classes has a first line of its own, a line of names before the thresholds, and weights of the
//! form `class=weight,class=weight` with classes numbered from 0.

use std::fmt::{Display, Write as _};
use std::io::{self, Write};
use std::str::FromStr;

use rayon::prelude::*;

use super::syntax::{Leaves, excerpt};
use super::writer::{is_word, write_example};
use super::{Code, Number, ReadError, Reader, Record};
use crate::kernel::{Example, Kernel, Machine, Model, VectorKind};

const SINGLE: &str = "SVM-light Version V5.01-TK-1.5";
const ONE_AGAINST_ALL: &str = "semrole one-against-all version 1";

/// A model with what its file says besides.
#[derive(Clone, Debug, PartialEq)]
pub struct ModelFile {
    /// The model.
    pub model: Model,
    /// The name of each machine's class. Without names there is one machine, and SVM-light-TK can read the file.
    pub classes: Vec<String>,
    /// The number of examples that it was trained on.
    pub examples: usize,
}

impl ModelFile {
    /// Reads a model that SVM-light-TK 1.5 or [`ModelFile::write`] wrote.
    pub fn read(reader: &mut Reader) -> Result<Self, ReadError> {
        let version = reader.next_line()?.unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ");
        if version != SINGLE && version != ONE_AGAINST_ALL {
            let remedy = if version.starts_with("SVM-light") { "train it again" } else { "is this the model?" };
            let found = excerpt(&version);
            return Err(reader.error(format!("a model starts with `{SINGLE}`, not with `{found}`; {remedy}")));
        }
        let (kernel, is_plain) = read_kernel(reader)?;
        field(reader, "the highest feature index", number::<u64>)?;
        let examples = field(reader, "the number of examples", number)?;
        let count = field(reader, "the number of support vectors", number::<usize>)?.saturating_sub(1);
        let names = if version == SINGLE { None } else { reader.next_line()? };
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
        let ends_in_marker = |(_, text): &(usize, String)| text.trim_end().ends_with('|');
        if lines.first().is_some_and(ends_in_marker) && !lines.last().is_some_and(ends_in_marker) {
            return Err(reader.error("the last support vector does not end in `|EV|`; is the file cut off?"));
        }
        let mut machines: Vec<_> =
            thresholds.into_iter().map(|threshold| Machine { weights: vec![], threshold }).collect();
        let mut support = Vec::new();
        for (index, Record { line, label, mut example }) in (0..).zip(reader.parse(&lines, leaf_style(&lines))?) {
            add_weights(&mut machines, index, &label).map_err(|problem| reader.error_at(line, problem))?;
            if is_plain {
                example.vectors.resize(1, Default::default());
            }
            support.push(example);
        }
        let model = Model::new(kernel, support, machines).map_err(|error| reader.error(error.to_string()))?;
        Ok(Self { model, classes, examples })
    }

    /// Writes the file. It fails for names that do not fit the machines, and for labels with brackets in them.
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
        out.write_all(self.header().as_bytes())?;
        lines.iter().try_for_each(|line| out.write_all(line.as_bytes()))?;
        out.flush()
    }

    fn header(&self) -> String {
        let (kernel, support) = (self.model.kernel(), self.model.support());
        let Kernel { trees, vectors, .. } = kernel;
        let is_plain = *kernel == kernel.plain(vectors.kind) && support.iter().all(|one| one.vectors.len() == 1);
        let mut text = format!("{}\n", if self.classes.is_empty() { SINGLE } else { ONE_AGAINST_ALL });
        _ = writeln!(text, "{} # kernel type", is_plain.then_some(vectors.kind).code());
        let settings: [(char, &dyn Display); 15] = [
            ('d', &vectors.degree),
            ('g', &Number(vectors.gamma)),
            ('s', &Number(vectors.scale)),
            ('r', &Number(vectors.offset)),
            ('u', &"empty"),
            ('L', &Number(trees.lambda)),
            ('T', &Number(kernel.tree_weight)),
            ('C', &kernel.combination.code()),
            ('F', &trees.kind.code()),
            ('S', &vectors.kind.code()),
            ('M', &Number(trees.mu)),
            ('N', &(trees.normalize, vectors.normalize).code()),
            ('V', &vectors.pairing.code()),
            ('W', &trees.pairing.code()),
            ('U', &0),
        ];
        for (flag, value) in settings {
            _ = writeln!(text, "{value}{}# kernel parameter -{flag} ", if flag == 'u' { "" } else { " " });
        }
        let last_entries = support.iter().flat_map(|example| &example.vectors).filter_map(|it| it.entries().last());
        _ = writeln!(text, "{} # highest feature index ", last_entries.map(|&(id, _)| id).max().unwrap_or(0));
        _ = writeln!(text, "{} # number of training documents ", self.examples);
        _ = writeln!(text, "{} # number of support vectors plus 1 ", support.len() + 1);
        if !self.classes.is_empty() {
            _ = writeln!(text, "classes {}", self.classes.join(" "));
        }
        self.model.machines().iter().for_each(|machine| _ = write!(text, "{} ", Number(machine.threshold)));
        text + "# threshold b, each following line is a SV (starting with alpha*y)\n"
    }

    fn line(&self, weights: &[(usize, f64)], example: &Example) -> Result<String, String> {
        let mut text = String::with_capacity(256);
        if self.classes.is_empty() || weights.is_empty() {
            _ = write!(text, "{}", Number(weights.iter().map(|&(_, weight)| weight).sum::<f64>()));
        } else {
            weights.iter().for_each(|&(class, weight)| _ = write!(text, "{class}={},", Number(weight)));
            text.pop();
        }
        write_example(&mut text, example)?;
        Ok(text + " \n")
    }
}

/// The kernel, and whether it is one of `-t 0` to `-t 3`.
fn read_kernel(reader: &mut Reader) -> Result<(Kernel, bool), ReadError> {
    let mut kernel = Kernel::default();
    let plain: Option<VectorKind> = field(reader, "-t", Code::from_code)?;
    kernel.vectors.degree = field(reader, "-d", number)?;
    kernel.vectors.gamma = field(reader, "-g", finite)?;
    kernel.vectors.scale = field(reader, "-s", finite)?;
    kernel.vectors.offset = field(reader, "-r", finite)?;
    field(reader, "-u", |_| Ok(()))?;
    kernel.trees.lambda = field(reader, "-L", finite)?;
    kernel.tree_weight = field(reader, "-T", finite)?;
    kernel.combination = field(reader, "-C", Code::from_code)?;
    kernel.trees.kind = field(reader, "-F", Code::from_code)?;
    kernel.vectors.kind = field(reader, "-S", Code::from_code)?;
    kernel.trees.mu = field(reader, "-M", finite)?;
    (kernel.trees.normalize, kernel.vectors.normalize) = field(reader, "-N", Code::from_code)?;
    kernel.vectors.pairing = field(reader, "-V", Code::from_code)?;
    kernel.trees.pairing = field(reader, "-W", Code::from_code)?;
    let refusal = "settings for each tree are not supported; train the model without them";
    field(reader, "-U", |text| if text == "0" { Ok(()) } else { Err(refusal.into()) })?;
    kernel.check().map_err(|error| reader.error(format!("in the kernel above, {error}")))?;
    Ok((plain.map_or(kernel, |kind| kernel.plain(kind)), plain.is_some()))
}

/// The value on the next line, which ends at a comment.
fn field<T>(reader: &mut Reader, name: &str, parse: impl Fn(&str) -> Result<T, String>) -> Result<T, ReadError> {
    let line = reader.next_line()?.ok_or_else(|| reader.error(format!("{name} is missing; is the file cut off?")))?;
    parse(line.split('#').next().unwrap_or_default().trim())
        .map_err(|problem| reader.error(format!("{name}: {problem}")))
}

fn number<T: FromStr>(text: &str) -> Result<T, String> {
    text.parse()
        .map_err(|_| format!("`{}` is not a valid number; the model is damaged, so train it again", excerpt(text)))
}

fn finite(text: &str) -> Result<f64, String> {
    Some(number::<f64>(text)?).filter(|value| value.is_finite()).ok_or(format!("`{text}` is not finite; train again"))
}

fn add_weights(machines: &mut [Machine], index: u32, text: &str) -> Result<(), String> {
    // A comma in a single weight is a decimal comma, which must fail.
    for entry in text.split(|c| c == ',' && text.contains('=')) {
        let (class, weight) = entry.split_once('=').unwrap_or(("0", entry));
        let machine = machines.get_mut(number::<usize>(class)?).ok_or(format!("there is no class {class}"))?;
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
