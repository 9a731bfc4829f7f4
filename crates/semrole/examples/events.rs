//! Writes a file's events as JSON, as `semrole events FILE --to json` does.
//!
//!     cargo run --release --example events -- FILE

use semrole::Labeler;
use semrole::events::Filter;
use semrole::formats::{OutputFormat, ReadOptions, Reader, Writer};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let file = std::env::args_os().nth(1).ok_or("usage: events FILE")?;
    let reader = Reader::from_paths([file], &ReadOptions::default());
    let mut writer = Writer::of_events(std::io::stdout(), OutputFormat::Json, Filter::default())?;
    for mut document in Labeler::by_script().label_documents(reader.documents()) {
        writer.write_document(&mut document)?;
        document.errors.iter().for_each(|error| eprintln!("{error}"));
    }
    writer.finish()?;
    Ok(())
}
