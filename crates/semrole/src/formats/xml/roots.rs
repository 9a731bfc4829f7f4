//! The outermost elements by which the files of PropBank and FrameNet are told from each other and from other XML.

use quick_xml::events::Event;

use super::tags::Xml;
use crate::Result;

/// The root of PropBank's frame files.
pub const FRAMESET: &str = "frameset";
/// The root of a frame's file.
pub const FRAME: &str = "frame";
/// The roots of files with sentences.
pub const ANNOTATED: [&str; 2] = ["lexUnit", "fullTextAnnotation"];
/// The roots of a release's other files.
const INDEXES: [&str; 5] = ["frameIndex", "frameRelations", "fulltextIndex", "luIndex", "semTypes"];

fn is_known(root: &str) -> bool {
    [FRAMESET, FRAME].iter().chain(&ANNOTATED).chain(&INDEXES).any(|known| *known == root)
}

pub fn known_root(xml: &Xml) -> Result<String> {
    let root = xml.root()?;
    if is_known(&root) { Ok(root) } else { Err(xml.unexpected(0, &format!("the root element is <{root}>"))) }
}

/// Whether the start of a file shows that it is some other XML, such as a sitemap or a feed.
pub fn is_other(start: &str) -> bool {
    let mut reader = quick_xml::Reader::from_str(start);
    loop {
        match reader.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag)) => return !is_known(tag.name().into_inner()),
            Ok(Event::Eof) | Err(_) => return false,
            Ok(_) => {}
        }
    }
}
