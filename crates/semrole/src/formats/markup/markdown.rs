//! CommonMark, with GitHub's tables, footnotes and task lists, and with front matter.

use std::borrow::Cow;

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};

use super::html::Page;
use crate::language::Visible;
use crate::sentence::CODE;

pub fn visible(source: &str) -> Visible {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_HEADING_ATTRIBUTES
        | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS
        | Options::ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS;
    // The parser knows a lone carriage return only in some places. A line feed has the same length.
    let source = &if source.contains('\n') { Cow::from(source) } else { source.replace('\r', "\n").into() };
    let mut page = Page::new(source);
    // How many elements are open, from the outermost whose content is not shown.
    let mut hidden = 0;
    // Two links in a row are two words.
    let mut link_end = 0;
    for (event, bytes) in Parser::new_ext(source, options).into_offset_iter() {
        match event {
            Event::Start(_) if hidden > 0 => hidden += 1,
            Event::End(_) if hidden > 0 => hidden -= 1,
            _ if hidden > 0 => {}
            Event::Start(Tag::Link { link_type: LinkType::Autolink | LinkType::Email, .. }) => {
                page.visible.replace(bytes, CODE);
                hidden = 1;
            }
            Event::Start(Tag::Link { .. }) if bytes.start == link_end => page.visible.separate(" "),
            Event::End(TagEnd::Link) => link_end = bytes.end,
            Event::Start(Tag::Image { .. }) => hidden = 1,
            Event::Start(Tag::CodeBlock(_) | Tag::MetadataBlock(_)) => {
                page.end_block(bytes.start);
                hidden = 1;
            }
            Event::Start(Tag::HtmlBlock) => {
                page.end_block(bytes.start);
                page.read(source, bytes);
            }
            Event::Start(tag) if !is_inline(tag.to_end()) => page.end_block(bytes.start),
            Event::End(tag) if !is_inline(tag) => {
                page.end_inline();
                page.end_block(bytes.end);
            }
            Event::InlineHtml(_) => page.read_inline(source, bytes),
            _ if !page.is_shown() => {}
            Event::Text(text) if *text == source[bytes.clone()] => page.visible.keep(source, bytes),
            Event::Text(text) if !bytes.is_empty() => page.visible.replace(bytes, &text),
            Event::Code(_) => page.visible.replace(bytes, CODE),
            Event::SoftBreak => page.visible.separate(" "),
            Event::HardBreak => page.visible.separate("\n"),
            _ => {}
        }
    }
    page.visible
}

fn is_inline(tag: TagEnd) -> bool {
    matches!(tag, TagEnd::Emphasis | TagEnd::Strong | TagEnd::Strikethrough | TagEnd::Link)
}
