//! Words that suggest a time or a place.

use compact_str::CompactString;

/// A short word in lower case. Longer ones are in no list.
fn lower(word: &str) -> CompactString {
    let mut lower = CompactString::new(if word.len() > "headquarters".len() { "" } else { word });
    lower.make_ascii_lowercase();
    lower
}

/// Whether a noun names a time or a length of time.
#[rustfmt::skip]
pub fn is_time_noun(word: &str) -> bool {
    let lower = lower(word);
    matches!(word, "March" | "May") || matches!(lower.strip_suffix('s').unwrap_or(&lower),
        "today" | "tomorrow" | "yesterday" | "tonight" | "time" | "moment" | "minute" | "hour" | "day" | "night"
        | "morning" | "afternoon" | "evening" | "noon" | "midnight" | "week" | "weekend" | "month" | "year" | "decade"
        | "century" | "centurie" | "season" | "summer" | "autumn" | "winter" | "semester" | "monday" | "tuesday"
        | "wednesday" | "thursday" | "friday" | "saturday" | "sunday" | "january" | "february" | "april" | "june"
        | "july" | "august" | "september" | "october" | "november" | "december" | "jan." | "feb." | "aug." | "sept."
        | "oct." | "nov." | "dec." | "a.m." | "p.m." | "pm")
}

#[rustfmt::skip]
pub fn is_time_cue(word: &str, tag: &str) -> bool {
    match tag.as_bytes() {
        [b'N', b'N', ..] => is_time_noun(word),
        b"CD" => is_year(word) || word.contains(':'),
        [b'R', b'B', ..] | b"IN" | b"WRB" => matches!(lower(word).as_str(),
            "now" | "then" | "soon" | "ago" | "already" | "always" | "never" | "ever" | "often" | "sometimes" | "usually"
            | "again" | "still" | "yet" | "once" | "twice" | "early" | "earlier" | "late" | "later" | "lately"
            | "recently" | "currently" | "previously" | "finally" | "eventually" | "immediately" | "meanwhile"
            | "forever" | "daily" | "when" | "whenever" | "while" | "before" | "after" | "during" | "since" | "until"
            | "till"),
        _ => false,
    }
}

fn is_year(word: &str) -> bool {
    matches!(word.trim_end_matches('s').as_bytes(), [b'1', b'5'..=b'9', a, b] | [b'2', b'0', a, b] if a.is_ascii_digit() && b.is_ascii_digit())
}

#[rustfmt::skip]
pub fn is_place_cue(word: &str, tag: &str) -> bool {
    match tag.as_bytes() {
        [b'N', b'N', ..] => matches!(lower(word).trim_end_matches('s'),
            "place" | "area" | "region" | "site" | "location" | "world" | "country" | "countrie" | "state" | "city"
            | "citie" | "town" | "village" | "street" | "road" | "home" | "house" | "room" | "office" | "building"
            | "headquarter" | "school" | "store" | "hotel" | "park" | "island" | "coast" | "border" | "center" | "north"
            | "south" | "east" | "west"),
        [b'R', b'B', ..] | b"IN" | b"WRB" => matches!(lower(word).as_str(),
            "here" | "there" | "where" | "wherever" | "anywhere" | "everywhere" | "somewhere" | "nowhere" | "elsewhere"
            | "abroad" | "overseas" | "nearby" | "online" | "in" | "at" | "on" | "near" | "inside" | "outside" | "within"
            | "above" | "below" | "under" | "beneath" | "behind" | "beside" | "between" | "among" | "around" | "across"
            | "along" | "throughout"),
        _ => false,
    }
}
