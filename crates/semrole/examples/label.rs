//! Labels a file and writes JSON, as `semrole label FILE --model MODEL --to json` does.
//!
//!     cargo run --release --example label -- FILE [MODEL]

use semrole::Labeler;
use semrole::formats::{OutputFormat, ReadOptions, Reader, Writer};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args_os().skip(1);
    let file = arguments.next().ok_or("usage: label FILE [MODEL]")?;
    let labeler = arguments.next().map_or_else(|| Ok(Labeler::by_script()), Labeler::load)?;

    let reader = Reader::from_paths([file], &ReadOptions::default().language(labeler.language()));
    let sentences = reader.filter_map(|sentence| sentence.inspect_err(|error| eprintln!("{error}")).ok());
    let mut writer = Writer::new(std::io::stdout(), OutputFormat::Json);
    for sentence in labeler.label_sentences(sentences) {
        writer.write(&sentence?)?;
    }
    writer.finish()?;
    Ok(())
}
