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
    let mut writer = Writer::new(std::io::stdout(), OutputFormat::Json);
    for mut document in labeler.label_documents(reader.documents()) {
        writer.write_document(&mut document)?;
        document.errors.iter().for_each(|error| eprintln!("{error}"));
    }
    writer.finish()?;
    Ok(())
}
