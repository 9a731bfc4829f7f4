//! Reading one line of KeLP's format: `label |BT:name| tree |ET| |BV:name| word:1 |EV|`, or a pair of such examples
//! as `label |<| example |,| example |>|`.

use xxhash_rust::xxh3::xxh3_64;

use super::record::Record;
use super::syntax::{Leaves, MAX_ITEMS, excerpt, read_tree};
use crate::kernel::{Example, SparseVector};

/// Ids from here up are hashes of features' names.
const FIRST_HASH: u32 = 1 << 31;

struct Representation<'a> {
    name: String,
    /// The letters after `|B`.
    kind: &'a str,
    body: &'a str,
}

pub(super) fn has_own_marker(text: &str) -> bool {
    // SVM-light-TK ignores all that follows these.
    let text = text.split("|EV|").next().and_then(|text| text.split(" #").next()).unwrap_or_default();
    let is_marker =
        |word: &str| ["|BT:", "|BV:", "|BDV", "|BS|", "|BS:", "|BSQ", "|<|"].iter().any(|it| word.starts_with(it));
    text.split_whitespace().any(is_marker)
}

/// The names of all but the plain strings on a line. KeLP writes them in no fixed order, so they are sorted.
pub(super) fn names(text: &str) -> Result<Vec<String>, String> {
    let all = representations(split(text)?.1[0])?;
    let mut names: Vec<_> = all.into_iter().filter(|it| it.kind != "S").map(|it| it.name).collect();
    names.sort_by_key(|name| (name.parse::<usize>().ok(), name.clone()));
    Ok(names)
}

pub(super) fn read_line(line: usize, text: &str, names: &[String]) -> Result<Record, String> {
    let (labels, sides) = split(text)?;
    let label = match labels.split_whitespace().collect::<Vec<_>>()[..] {
        [] => "0",
        // A target of regression is written `property:value`.
        [label] => {
            label.rsplit_once(':').map(|(_, value)| value).filter(|it| it.parse::<f64>().is_ok()).unwrap_or(label)
        }
        _ => return Err(format!("several labels (`{}`) are not supported; keep one", excerpt(labels))),
    };
    let mut record = Record::new(line, label);
    for side in sides {
        let all = representations(side)?;
        for name in names {
            let found = all.iter().find(|it| it.name == *name).ok_or_else(|| {
                let names: Vec<_> = all.iter().map(|it| excerpt(&it.name)).collect();
                format!("the representation `{}` is missing; this example has {}", excerpt(name), names.join(", "))
            })?;
            add(found, &mut record.example)?;
        }
    }
    Ok(record)
}

/// The labels, and the text of the example or of both in a pair.
fn split(text: &str) -> Result<(&str, Vec<&str>), String> {
    let (labels, rest) = text.split_at(text.find('|').ok_or("there is no representation such as `|BV| a:1 |EV|`")?);
    let Some(pair) = rest.strip_prefix("|<|") else { return Ok((labels, vec![rest])) };
    let (pair, after) = pair.rsplit_once("|>|").ok_or("the pair is not ended; put `|>|` after it")?;
    if pair.contains("|<|") || representations(after)?.iter().any(|it| it.kind != "S") {
        return Err("pairs of pairs, and representations of a pair as a whole, are not supported".into());
    }
    let (left, right) = pair.split_once("|,|").ok_or("the pair has one example; put `|,|` between two")?;
    // Each may have labels of its own.
    Ok((labels, [left, right].map(|side| &side[side.find('|').unwrap_or(0)..]).to_vec()))
}

fn representations(text: &str) -> Result<Vec<Representation<'_>>, String> {
    let (mut all, mut rest) = (Vec::new(), text.trim());
    while !rest.is_empty() {
        let opened = rest.strip_prefix("|B").and_then(|rest| rest.split_once('|'));
        let (header, after) = opened.ok_or_else(|| format!("`{}` is outside any representation", excerpt(rest)))?;
        let (kind, name) = header.split_once(':').map_or((header, all.len().to_string()), |(a, b)| (a, b.to_owned()));
        let end = format!("|E{kind}|");
        let (body, after) = after.split_once(&end).ok_or_else(|| format!("`{}` is missing", excerpt(&end)))?;
        if name.is_empty() || name.contains(char::is_whitespace) {
            return Err(format!("the name `{}` is not one word; rename the representation", excerpt(&name)));
        } else if all.len() == MAX_ITEMS.isqrt() {
            return Err(format!("the example has over {} representations; keep fewer", all.len()));
        } else if all.iter().any(|other: &Representation| other.name == name) {
            return Err(format!("two representations are named `{}`; rename one", excerpt(&name)));
        }
        all.push(Representation { name, kind, body });
        rest = after.trim_start();
    }
    Ok(all)
}

fn add(Representation { name, kind, body }: &Representation, example: &mut Example) -> Result<(), String> {
    match *kind {
        "T" => example.trees.push(read_tree(body, Leaves::Bare)?),
        // The string kernel compares a root's children.
        "SQ" => example.trees.push(read_tree(&format!("(SEQUENCE {body})"), Leaves::Bare)?),
        "V" => example.vectors.push(body.split_whitespace().map(named_entry).collect::<Result<SparseVector, _>>()?),
        "DV" => {
            let values = body.split(|c: char| c == ',' || c.is_whitespace()).filter(|text| !text.is_empty());
            let entries = (1..).zip(values).map(|(id, text)| Ok((id, value(text)?)));
            example.vectors.push(entries.collect::<Result<SparseVector, String>>()?);
        }
        _ => {
            let (name, kind) = (excerpt(name), excerpt(kind));
            return Err(format!(
                "`{name}` is of the kind `|B{kind}|`, which is not supported; choose among T, SQ, V and DV"
            ));
        }
    }
    Ok(())
}

fn named_entry(word: &str) -> Result<(u32, f32), String> {
    let (name, text) =
        word.rsplit_once(':').ok_or_else(|| format!("`{}` has no value; write name:1", excerpt(word)))?;
    // `07` and `7` are two names.
    let number = name.parse().ok().filter(|&id| id < FIRST_HASH && !name.starts_with(['0', '+']));
    Ok((number.unwrap_or_else(|| xxh3_64(name.as_bytes()) as u32 | FIRST_HASH), value(text)?))
}

fn value(text: &str) -> Result<f32, String> {
    text.parse()
        .ok()
        .filter(|it: &f32| it.is_finite())
        .ok_or_else(|| format!("`{}` is no finite number", excerpt(text)))
}
