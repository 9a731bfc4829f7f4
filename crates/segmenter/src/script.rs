//! Traditional characters as simplified ones, so that one set of weights serves both scripts.

use std::ops::Range;

const COVERED: Range<u32> = 0x3400..0xa000;
pub const BYTES: usize = 2 * (COVERED.end - COVERED.start) as usize;

/// Two bytes for each covered character: its simplified form, or 0.
#[derive(Clone, Copy)]
pub struct Simplifier<'f>(pub &'f [u8]);

impl Simplifier<'_> {
    pub fn apply(self, character: char) -> char {
        let form = place(character).map(|at| u16::from_le_bytes([self.0[at], self.0[at + 1]]));
        form.filter(|&form| form != 0).and_then(|form| char::from_u32(form.into())).unwrap_or(character)
    }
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
