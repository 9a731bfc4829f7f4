//! Which words keep the period that follows them.

use crate::language::text::listed;

/// How an abbreviation bears on the end of a sentence.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Abbreviation {
    /// Something always follows it: "Dr.", "e.g.".
    Leading,
    /// It is one only before a number, and otherwise a word: "No. 5", "Fig. 2", "Sat. 3 May".
    BeforeNumber,
    /// It may end a sentence: "Inc.", "etc.", "U.S.".
    Free,
    /// One letter, most often for a given name.
    Initial,
}

const LEADING: &str = "mr mrs messrs mme mlle dr drs prof profs sgt cpl pvt capt cmdr adm maj brig supt insp \
    vs v cf viz e.g i.e eg ie approx attn esp incl excl a.k.a";
/// In lower case these are ordinary words or units.
const CAPITALIZED_LEADING: &str = "Ms Lt Gen Col Gov Sen Sens Rep Reps Rev Hon Pres Fr Mt Ft Det";
const BEFORE_NUMBER: &str = "no nos fig figs eq eqs eqn ref refs tab sec secs sect ch chap art para p pp op ex \
    ext tel ver c ca chr est pt min max mar sat sun apt ste rm";
const FREE: &str = "etc al inc corp ltd bros jr sr esq st ave blvd rd hwy dept univ assn govt vol vols eds \
    jan feb apr jun jul aug sep sept oct nov dec tue tues thu thur thurs fri oz lb lbs ft sq yr yrs hrs mins \
    trans tbsp tsp misc ibid suppl resp sp spp subsp cv ph.d b.sc m.sc co calif fla ariz colo conn mich minn okla tenn";
const CAPITALIZED_FREE: &str = "Mon Wed Va Ga Pa Ky Md Vt La Mass Ill Wash Ore Wis Neb Nev Kan Ala Ind";

/// What `word` is when a period follows it.
pub fn abbreviation(word: &[u8]) -> Option<Abbreviation> {
    let exactly = |list: &str| list.split(' ').any(|entry| entry.as_bytes() == word);
    if word.len() > 6 {
        is_initialism(word).then_some(Abbreviation::Free)
    } else if matches!(word, [letter] if letter.is_ascii_uppercase()) {
        Some(Abbreviation::Initial)
    } else if listed(LEADING, word)
        || word.first().is_some_and(u8::is_ascii_uppercase) && listed(CAPITALIZED_LEADING, word)
    {
        Some(Abbreviation::Leading)
    } else if listed(FREE, word) || exactly(CAPITALIZED_FREE) || is_initialism(word) {
        Some(Abbreviation::Free)
    } else {
        listed(BEFORE_NUMBER, word).then_some(Abbreviation::BeforeNumber)
    }
}

/// Whether `word` is single letters with periods between them: "U.S", "a.m".
pub fn is_initialism(word: &[u8]) -> bool {
    word.len() > 1 && word.split(|&byte| byte == b'.').all(|part| matches!(part, [c] if c.is_ascii_alphabetic()))
}
