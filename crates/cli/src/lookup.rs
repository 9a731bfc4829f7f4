//! `semrole lookup`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use semrole::formats::{Encoding, TextLines};
use semrole::lexicon::Lexicon;
use semrole::{Entry, Language, Model};

use crate::report::{Report, printable};

#[derive(clap::Args)]
pub struct Args {
    /// Words in any of their forms, or names of senses such as sell.01 [default: each word of standard input]
    words: Vec<String>,

    /// The model whose lexicons to search [default: en, or zh for Chinese words]
    #[arg(long, short, value_name = "NAME|PATH")]
    model: Option<PathBuf>,

    /// Search these folders of PropBank or FrameNet frame files instead
    #[arg(long, value_name = "FOLDER", conflicts_with = "model")]
    frames: Vec<PathBuf>,

    /// Write a line of JSON for each word that has senses
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, report: &Report) -> anyhow::Result<()> {
    let typed = || TextLines::open("-", Encoding::default())?.collect::<Result<Vec<_>, _>>();
    let text = if args.words.is_empty() { typed()?.join(" ") } else { args.words.join(" ") };
    let mut seen = std::collections::HashSet::new();
    let words =
        text.split_whitespace().flat_map(|run| run.split(',')).filter(|word| !word.is_empty() && seen.insert(*word));

    let folders = args.frames.iter().map(Lexicon::read).collect::<Result<Vec<_>, _>>()?;
    let name = args.model.clone().unwrap_or_else(|| Language::of_text(&text).to_string().into());
    let model = folders.is_empty().then(|| Model::load(name)).transpose()?;
    let language = model.as_ref().map_or_else(|| Language::of_text(&text), Model::language);
    let own = model.iter().flat_map(|model| model.inventories().map(|inventory| model.lexicon_of(inventory)));
    let lexicons = folders.iter().map(Ok).chain(own).collect::<Result<Vec<_>, _>>()?;

    let mut out = BufWriter::new(io::stdout().lock());
    for word in words {
        let senses: Vec<_> = lexicons.iter().flat_map(|lexicon| lexicon.look_up(word, language)).collect();
        if senses.is_empty() && !args.words.is_empty() {
            report.add(&semrole::Error::Data(format!("no sense is listed for `{word}`")));
        } else if !args.json {
            senses.iter().try_for_each(|entry| out.write_all(printable(&describe(entry)).as_bytes()))?;
        } else if !senses.is_empty() {
            writeln!(out, "{}", serde_json::json!({ "word": word, "senses": senses }))?;
        }
    }
    Ok(out.flush()?)
}

fn describe(entry: &Entry) -> String {
    let mut lines = vec![format!("{}  {}", entry.sense, entry.gloss)];
    lines.extend((!entry.uses.is_empty()).then(|| format!("  {}: {}", entry.inventory, entry.uses.join(", "))));
    let width = entry.roles.iter().map(|role| role.role.len()).max().unwrap_or(0);
    lines.extend(entry.roles.iter().map(|role| {
        let links: Vec<_> = [role.verbnet, role.function].into_iter().filter(|link| !link.is_empty()).collect();
        let links = if links.is_empty() { String::new() } else { format!(" ({})", links.join(", ")) };
        format!("    {:width$}  {}{links}", role.role, role.description)
    }));
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}
