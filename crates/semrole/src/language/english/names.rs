//! Tells names with a head ("Supreme Court") from flat ones ("Maria Lopez"), whose first word stands for them.

/// Whether a name that runs from `first` to `last`, with no article before it, is flat.
pub fn is_flat(first: &str, last: &str) -> bool {
    let is_acronym = |word: &str| word.len() > 1 && !word.bytes().any(|byte| byte.is_ascii_lowercase());
    let is_derived = ["tion", "tions", "sion", "ment", "ity", "ics", "ies", "ance", "ence", "ing", "ture", "ers"];
    let is_initial = first.len() == 2 && first.ends_with('.');
    !(is_modifier(first)
        || is_kind(last.trim_end_matches('.'))
        || last.len() > 6 && is_derived.iter().any(|suffix| last.ends_with(suffix))
        || !is_initial && is_acronym(first) != is_acronym(last))
}

/// Whether a word is a title that says too little to stand for a name.
pub fn is_honorific(word: &str) -> bool {
    matches!(word.trim_end_matches('.'), "Mr" | "Mrs" | "Ms" | "Dr" | "Prof")
}

#[rustfmt::skip]
fn is_modifier(word: &str) -> bool {
    matches!(word,
        "New" | "North" | "South" | "East" | "West" | "Northern" | "Southern" | "Eastern" | "Western" | "Central"
        | "Middle" | "Great" | "Old" | "Big" | "Little" | "United" | "National" | "International" | "Federal"
        | "American" | "British" | "European" | "World" | "Global" | "First" | "Royal" | "White" | "Black" | "Blue"
        | "Green" | "Golden" | "Saudi" | "Sri" | "Al" | "al" | "Fort" | "Ft." | "Lake" | "Mount" | "Hurricane"
        | "Prime" | "Vice" | "Chief" | "Deputy" | "Foreign" | "Dear")
}

/// Whether a word names a kind of place, body, office or thing.
#[rustfmt::skip]
fn is_kind(word: &str) -> bool {
    matches!(word,
        "Inc" | "Corp" | "Co" | "Ltd" | "LLC" | "Company" | "Group" | "Bank" | "Agency" | "Council" | "Committee"
        | "Board" | "Office" | "Service" | "Services" | "Systems" | "Network" | "Energy" | "Power" | "Gas" | "Oil"
        | "Capital" | "Fund" | "Trust" | "Market" | "Exchange" | "International" | "Party" | "Union" | "League"
        | "Club" | "Army" | "Navy" | "Force" | "Guard" | "Corps" | "Police" | "Court" | "Senate" | "Congress"
        | "Assembly" | "Ministry" | "Institute" | "College" | "School" | "Academy" | "Church" | "Hospital" | "Clinic"
        | "Center" | "Centre" | "Museum" | "Library" | "Hotel" | "Inn" | "Cafe" | "Restaurant" | "Bar" | "Grill"
        | "Shop" | "Store" | "House" | "Hall" | "Tower" | "Airport" | "Airlines" | "Motors" | "Park" | "Street" | "St"
        | "Road" | "Rd" | "Avenue" | "Ave" | "Blvd" | "Square" | "Bridge" | "City" | "Town" | "Village" | "County"
        | "District" | "Province" | "State" | "States" | "Area" | "Island" | "Islands" | "Coast" | "Beach" | "Bay"
        | "Gulf" | "Sea" | "Ocean" | "River" | "Creek" | "Lake" | "Valley" | "Mountain" | "Springs" | "Falls"
        | "News" | "Times" | "Post" | "Journal" | "Press" | "Report" | "Review" | "Forum" | "Act" | "Plan" | "Program"
        | "Project" | "System" | "Team" | "War" | "Day" | "Year" | "Time" | "Award" | "Prize" | "Cup" | "Care"
        | "Minister" | "Secretary" | "Director" | "Manager" | "Officer" | "President" | "Chairman" | "Governor")
}
