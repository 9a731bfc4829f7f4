//! Traditional characters as simplified ones, so that one set of weights serves both scripts.

use std::ops::Range;

use icu_normalizer::ComposingNormalizer;

pub const RADICALS: Range<char> = '\u{2e80}'..'\u{2fd6}';
const COVERED: Range<u32> = 0x3400..0xa000;
pub const BYTES: usize = 2 * (COVERED.end - COVERED.start) as usize;

/// Two bytes for each covered character: its simplified form, or 0.
#[derive(Clone, Copy)]
pub struct Simplifier<'f>(pub &'f [u8]);

impl Simplifier<'_> {
    pub fn apply(self, character: char) -> char {
        let character = ordinary(character);
        // A form can have a form of its own: 麼 gives 么, which in Taiwan stands for 幺. All three must look alike.
        self.form(character).map_or(character, |form| self.form(form).unwrap_or(form))
    }

    pub fn form(self, character: char) -> Option<char> {
        let form = place(character).map(|at| u16::from_le_bytes([self.0[at], self.0[at + 1]]));
        form.filter(|&form| form != 0).and_then(|form| char::from_u32(form.into()))
    }
}

/// The character that a radical looks like. Text from PDF files often has the radical in its place.
pub fn ordinary(character: char) -> char {
    /// Unicode gives these no other form.
    const SUPPLEMENT: &str =
        "⺠民⻄西⻅见⻆角⻉贝⻋车⻓长⻔门⻘青⻙韦⻚页⻛风⻜飞⻝食⻢马⻣骨⻤鬼⻥鱼⻦鸟⻧卤⻨麦⻩黄⻬齐⻮齿⻰龙";
    if !RADICALS.contains(&character) {
        return character;
    }
    let listed = SUPPLEMENT.chars().skip_while(|&c| c != character).nth(1);
    listed
        .or_else(|| ComposingNormalizer::new_nfkc().normalize_iter([character].into_iter()).next())
        .unwrap_or(character)
}

pub fn table(forms: impl IntoIterator<Item = (char, char)>) -> Vec<u8> {
    let mut table = vec![0; BYTES];
    for (traditional, simplified) in forms {
        if let (Some(at), Ok(form)) = (place(traditional), u16::try_from(simplified)) {
            table[at..at + 2].copy_from_slice(&form.to_le_bytes());
        }
    }
    table
}

fn place(character: char) -> Option<usize> {
    COVERED.contains(&character.into()).then(|| 2 * (u32::from(character) - COVERED.start) as usize)
}
