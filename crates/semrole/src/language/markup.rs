//! What is left of HTML in text that was taken from the web.

use super::text::listed;

const BLOCKS: &str = "p div li ul ol dl dt dd h1 h2 h3 h4 h5 h6 table thead tbody tr td th blockquote pre section \
    article header footer html head body title br hr";
const INLINE: &str = "a b i u s em strong span font sup sub small big code tt cite abbr mark img wbr";

/// Longer tags and entities are taken for text, which keeps the time linear.
const LONGEST_TAG: usize = 512;
const LONGEST_ENTITY: usize = 10;

/// A tag, or an entity for a space. Each is one token, which the models do not see.
#[derive(Clone, Copy)]
pub struct Markup {
    pub length: usize,
    /// Whether it goes with the text before it.
    pub closes: bool,
    /// Whether a paragraph begins or ends at it.
    pub is_block: bool,
}

impl Markup {
    /// The markup that `text` begins with.
    pub fn at(text: &str) -> Option<Self> {
        let Some(rest) = text.strip_prefix('<') else {
            let (length, _) = entity(text).filter(|(_, character)| character.is_whitespace())?;
            return Some(Markup { length, closes: true, is_block: false });
        };
        let end = rest.bytes().take(LONGEST_TAG).position(|byte| byte == b'<' || byte == b'>')?;
        let inside = rest[..=end].strip_suffix('>')?.trim_matches('/').trim_end();
        let (name, attributes) = inside.split_once(char::is_whitespace).unwrap_or((inside, "="));
        let is_in = |list: &str| listed(list, name.as_bytes());
        let (closes, is_block) = (rest.starts_with('/') || is_in("br hr"), is_in(BLOCKS));
        ((is_block || is_in(INLINE)) && attributes.contains('=')).then_some(Markup {
            length: end + 2,
            closes,
            is_block,
        })
    }

    /// The markup that a token is.
    pub fn of(word: &str) -> Option<Self> {
        Self::at(word).filter(|markup| markup.length == word.len())
    }
}

/// The length of the entity that `text` begins with, such as `&amp;` or `&#39;`, and the character that it stands for.
pub fn entity(text: &str) -> Option<(usize, char)> {
    let name = text.strip_prefix('&')?.bytes().take(LONGEST_ENTITY);
    let length = name.take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'#').count() + "&;".len();
    let decoded = html_escape::decode_html_entities(text.get(..length).filter(|entity| entity.ends_with(';'))?);
    Some((length, decoded.parse().ok()?))
}
