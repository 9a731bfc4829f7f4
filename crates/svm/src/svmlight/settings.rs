//! The start of a model file: its version, and the flags that make its kernel.

use std::fmt::{Display, Write};

use super::fields::{field, finite, number};
use super::syntax::excerpt;
use super::{Code, KernelType, Number, ReadError, Reader};
use crate::kernel::{Combination, Kernel, Pairing, TreeKind};

const SVM_LIGHT: &str = "SVM-light Version V";
const ONE_AGAINST_ALL: &str = "semrole one-against-all version 1";
/// The comment on a setting, up to its flag.
const SETTING: &str = "# kernel parameter -";
/// Ends the comment on the kernel's type. SVM-light-TK passes over it, and scores with the exact kernel.
const APPROXIMATE: &str = ", approximate";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Version {
    /// SVM-light without trees.
    Plain,
    Tk12,
    /// SVM-light-TK 1.4 or 1.5.
    Tk15,
    OneAgainstAll,
}

impl Version {
    pub fn of(first_line: &str) -> Result<Self, String> {
        match first_line.strip_prefix(SVM_LIGHT) {
            Some("5.01-TK-1.2") => Ok(Self::Tk12),
            Some("5.01-TK-1.4" | "5.01-TK-1.5") => Ok(Self::Tk15),
            Some(version) if version.parse::<f64>().is_ok() => Ok(Self::Plain),
            // Forks number themselves, and change what the same settings mean.
            Some(version) => {
                Err(format!("SVM-light's version `{}` is not supported; train it again", excerpt(version)))
            }
            None if first_line == ONE_AGAINST_ALL => Ok(Self::OneAgainstAll),
            None => Err(format!(
                "a model starts with `{SVM_LIGHT}`, not with `{}`; is this the model?",
                excerpt(first_line)
            )),
        }
    }
}

/// Versions differ in which settings they save, so each is known by its comment.
pub(super) fn read(reader: &mut Reader, version: Version) -> Result<(Kernel, KernelType), ReadError> {
    let approximate = reader.peek()?.is_some_and(|line| line.contains(APPROXIMATE));
    let kernel_type = field(reader, "-t", KernelType::from_code)?;
    let (mut kernel, mut tree, mut sigma) = (Kernel { approximate, ..Kernel::default() }, 0, None);
    let mut missing = String::from(if version == Version::Plain { "dgsr" } else { "dgsrLTCFSNVW" });
    while let Some(flag) = reader.peek()?.and_then(|line| line.split_once(SETTING)?.1.chars().next()) {
        missing.retain(|other| other != flag);
        field(reader, &format!("-{flag}"), |text| {
            let Kernel { trees, vectors, .. } = &mut kernel;
            match flag {
                'd' => vectors.degree = number(text)?,
                'g' => vectors.gamma = finite(text)?,
                's' => vectors.scale = finite(text)?,
                'r' => vectors.offset = finite(text)?,
                'u' if kernel_type == KernelType::OneTree && text != "empty" => tree = number(text)?,
                'u' => {}
                'L' => trees.lambda = finite(text)?,
                'T' => kernel.tree_weight = finite(text)?,
                'C' => kernel.combination = Code::from_code(text)?,
                // Version 1.2 saves this flag and never looks at it.
                'F' if version == Version::Tk12 => {}
                'F' => trees.kind = Code::from_code(text)?,
                'S' => vectors.kind = Code::from_code(text)?,
                'D' if trees.kind == TreeKind::SubsetTree => sigma = Some(finite(text)?),
                'M' => trees.mu = finite(text)?,
                'N' => (trees.normalize, vectors.normalize) = Code::from_code(text)?,
                'V' => vectors.pairing = Code::from_code(text)?,
                'W' => trees.pairing = Code::from_code(text)?,
                'U' if text == "0" => {}
                'U' => return Err("settings for each tree are not supported; train the model without them".into()),
                _ => return Err("this setting is not supported here; train the model again".into()),
            }
            Ok(())
        })?;
    }
    if let Some(flag) = missing.chars().next() {
        return Err(reader.error(format!("-{flag} is missing; is the file cut off?")));
    }
    kernel.trees = sigma.map_or(kernel.trees, |sigma| kernel.trees.with_sigma(sigma));
    if version == Version::Tk12 && kernel_type == KernelType::TreePreference {
        // That version leaves the factor out here.
        kernel.tree_weight = 1.0;
    }
    let mut kernel = kernel_type.kernel(kernel, tree);
    if version == Version::Tk12 {
        if kernel.uses_vectors() && kernel.vectors.pairing == Pairing::Preference && kernel.vectors.normalize {
            let problem = "version 1.2 normalises only three of the four terms of -V R, which is not supported";
            return Err(reader.error(format!("{problem}; train the model again")));
        }
        let pairings = [&mut kernel.trees.pairing, &mut kernel.vectors.pairing].into_iter();
        pairings.filter(|it| **it == Pairing::Preference).for_each(|it| *it = Pairing::PreferenceOfFirstTwo);
    }
    kernel.check().map_err(|error| reader.error(format!("in the kernel above, {error}")))?;
    Ok((kernel, kernel_type))
}

/// The lines of version 1.5 or, for its own tree kernel, of 1.2.
pub(super) fn write(kernel: &Kernel, is_plain: bool, has_classes: bool) -> Result<String, String> {
    let Kernel { trees, vectors, .. } = kernel;
    let tree = if let Pairing::Only(tree) = trees.pairing { tree } else { 0 };
    let codes = [kernel.combination.code(), vectors.pairing.code(), trees.pairing.code()];
    let gives_kernel = |&&(_, kernel_type): &&(&str, KernelType)| match kernel_type {
        KernelType::Plain(_) if !is_plain => false,
        KernelType::Combined => !codes.contains(&None),
        _ => kernel_type.kernel(*kernel, tree) == *kernel,
    };
    let (code, kernel_type) = KernelType::CODES.iter().find(gives_kernel).ok_or("no flags give this kernel")?;
    let is_12 = trees.kind == TreeKind::Sigma;
    let differs_in_12 = kernel.combination == Combination::WeightedTrees && kernel.tree_weight != 1.0
        || [trees.pairing, vectors.pairing].contains(&Pairing::Preference);
    let version = if is_12 && !differs_in_12 { "5.01-TK-1.2" } else { "5.01-TK-1.5" };
    let mut text = if has_classes { format!("{ONE_AGAINST_ALL}\n") } else { format!("{SVM_LIGHT}{version}\n") };
    _ = writeln!(text, "{code} # kernel type{}", if kernel.approximate { APPROXIMATE } else { "" });
    let settings: [(char, &dyn Display); 15] = [
        ('d', &vectors.degree),
        ('g', &Number(vectors.gamma)),
        ('s', &Number(vectors.scale)),
        ('r', &Number(vectors.offset)),
        ('u', if *kernel_type == KernelType::OneTree { &tree } else { &"empty" }),
        ('L', &Number(trees.lambda)),
        ('T', &Number(kernel.tree_weight)),
        ('C', &codes[0].unwrap_or("T")),
        ('F', &trees.kind.code().unwrap_or("1")),
        ('S', &vectors.kind.code().unwrap_or("1")),
        (if is_12 { 'D' } else { 'M' }, &Number(trees.mu)),
        ('N', &(trees.normalize, vectors.normalize).code().unwrap_or("3")),
        ('V', &codes[1].unwrap_or("S")),
        ('W', &codes[2].unwrap_or("S")),
        ('U', &0),
    ];
    for (flag, value) in settings.into_iter().filter(|&(flag, _)| flag != 'U' || !is_12) {
        _ = writeln!(text, "{value}{}{SETTING}{flag} ", if flag == 'u' { "" } else { " " });
    }
    Ok(text)
}
