//! Senses and roles as types of brat, which may have only ASCII letters, digits, `_` and `-`.
//!
//! `sell.01` is `sell__01`, and any other character is spelt by its code: `卖.01` is `_x5356___01`.

use std::fmt::Write;

use crate::sentence::sense_parts;

pub fn write(name: &str) -> String {
    let (stem, number) = sense_parts(name);
    let spell = |is_kept: fn(char) -> bool| {
        let mut spelt = String::new();
        for (at, c) in stem.char_indices() {
            // INCEpTION wants two characters or more, and no hyphen first.
            let is_plain = is_kept(c) && name.len() > 1 && (at, c) != (0, '-');
            if is_plain { spelt.push(c) } else { _ = write!(spelt, "_x{:04X}_", u32::from(c)) }
        }
        spelt.extend(number.into_iter().flat_map(|number| ["__", number]));
        spelt
    };
    let usual = spell(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '-'));
    if read(&usual) == name { usual } else { spell(|c| c.is_ascii_alphanumeric() || c == '-') }
}

pub fn read(spelt: &str) -> String {
    let (mut name, mut rest) = (String::new(), spelt);
    while let Some(c) = rest.chars().next() {
        let code = rest.strip_prefix("_x").and_then(|rest| rest.split_once('_')).filter(|(hex, _)| hex.len() >= 4);
        let coded = code.and_then(|(hex, after)| Some((char::from_u32(u32::from_str_radix(hex, 16).ok()?)?, after)));
        let number = rest.strip_prefix("__").filter(|number| sense_parts(&format!(".{number}")).1 == Some(number));
        let next = coded.or(number.map(|number| ('.', number))).unwrap_or((c, &rest[c.len_utf8()..]));
        name.push(next.0);
        rest = next.1;
    }
    name
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_is_a_type_and_comes_back() {
        assert_eq!(["sell.01", "hand_out.03", "Acts-on"].map(write), ["sell__01", "hand_out__03", "Acts-on"]);
        for name in ["卖.01", "take.LV", "a b:c", "a__01", "_x0041_", "a_.01", "-a", "X", "1.5.", "😀", "a__b"] {
            let spelt = write(name);
            assert!(spelt.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c)), "{spelt}");
            assert_eq!(read(&spelt), name);
        }
    }
}
