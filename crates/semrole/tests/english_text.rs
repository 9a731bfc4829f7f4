//! English sentences and tokens.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use semrole::{Language, Sentence};
use unicode_segmentation::UnicodeSegmentation;

fn spaced(sentence: &Sentence) -> String {
    sentence.words().collect::<Vec<_>>().join(" ")
}

#[test]
fn tokens_follow_the_treebank() {
    for (text, tokens) in [
        ("A well-fed co-worker re-read the e-mail", "A well - fed co-worker re-read the e-mail"),
        ("I can't, won't and shouldn't've", "I ca n't , wo n't and should n't 've"),
        ("We cannot stay, im gonna go, dont wait", "We can not stay , i m gon na go , do nt wait"),
        ("“The ferry doesn’t,” O’Neil’s aunt said", "“ The ferry does n’t , ” O’Neil ’s aunt said"),
        ("the bakers' ovens of the '90s and 1980s", "the bakers ' ovens of the '90s and 1980s"),
        ("See (https://example.org/a_(b)?c=1).", "See ( https://example.org/a_(b)?c=1 ) ."),
        ("Write <jo.b-k@example.org>, or open my-notes.pdf.", "Write < jo.b-k@example.org > , or open my-notes.pdf ."),
        ("Bring the form(s) tomorrow :) :-(", "Bring the form ( s ) tomorrow :) :-("),
        ("$1,250.50, 3.5% or .25 at 10:30pm on 3/14/2021", "$ 1,250.50 , 3.5 % or .25 at 10:30 pm on 3/14/2021"),
        ("Call 555-010-0199 in 2010-2012, items 1,2", "Call 555-010-0199 in 2010 - 2012 , items 1 , 2"),
        ("the 3rd 5kg bag of H2O", "the 3rd 5 kg bag of H2O"),
        ("Dr. Vale, Ph.D., left the U.S. at 5 p.m. today", "Dr. Vale , Ph.D. , left the U.S. at 5 p.m. today"),
        ("Bring rope, nails, etc.", "Bring rope , nails , etc ."),
        ("Wait...what?! No--never—ever", "Wait ... what ?! No -- never — ever"),
        ("R&D and/or salt&pepper w/o @jo #bread", "R&D and / or salt & pepper w/o @jo #bread"),
        ("She OK'd it, he'd say; it doesn‘t", "She OK'd it , he 'd say ; it does n‘t"),
        ("<b>re</b>ad&nbsp;R&amp;D doesn&#39;t <3 x<y", "<b> re</b>ad &nbsp; R&amp;D does n&#39;t <3 x < y"),
        ("cafe\u{301}s\u{200b}shut👩‍👩‍👧🇳🇿!", "cafe\u{301}s shut 👩‍👩‍👧 🇳🇿 !"),
    ] {
        assert_eq!(spaced(&Language::English.sentence(text).unwrap()), tokens);
    }
}

#[test]
fn sentences_end_at_the_bars() {
    for marked in [
        "It rained. |We left! |Did you? |yes. |fine",
        "The council approved\n the new\r\nbridge. |It opens soon.",
        "A title\n \n|The text\r\n\r\n|More\r\r|The end",
        "Mr. J. R. Vale of Acme Inc. met Sen. Ode on Jan. 5 in St. Paul. |They spoke.",
        "She moved to the U.S. |Her son joined the U.S. Navy.",
        "\"It is late.\" |She stood. |“Go home!” he said. |“Why?” Mrs. Vale asked. |\"Now!\" |He said no more.",
        "Ito et al. (2019) saw it in E. coli (Fig. 2, cf. Eq. 3), i.e. at p. 4. |p53 was absent.",
        "They lacked vitamin C. |Doctors said no. |Nurses agreed.",
        "Clone F2.Abc (no. AB_120) was kept at 4 °C. |Cells grew for 2 hrs. |Most died.",
        "The town grew.[1][2] |It has a port.[a] |Ships call.",
        "He paused... and went on . . . slowly. |(It was dark.) |We met (at last!) Ida's aunt.",
        "1. Mix the flour. |2. Bake at 4.75 units.",
        "We sell rope, nails, etc. |Prices vary. |So do I. |Ida knows.",
        "Steps:\n|1. Open the lid\n|2) Pour it\n|- milk\n|• eggs",
        "We opened at\n10. |It sold\nbread (see Figure\n2) and\ncakes\n- quickly.",
        "Shopping\n|- milk\n|- eggs",
        "## Costs\n|We ship\ndaily.\n|# More\n|Text",
        "<p>It rained.</p>|<div><p>We left</p></div>|Wet<br /><br />|<b>Cold.</b> |<i>Dark.</i>&nbsp;|Late.",
        "MR. ITO MET GEN. LEE. |It rained.[citation needed] |Sales rose.¹ |&quot;Go.&quot; |We went.",
        "I ❤ New York. |Great trip :) |Thanks",
        "Results\n|Mix the samples well.",
        "Slow service\n|The bread was stale\n|We paid and left early",
        "After a long and rather bitter debate the board passed the letter on to\nIda Vale, who had written it.",
        "It grows on Brassica oleracea var. capitata in pots. |We saw the pt. twice. |It was fine. |we left.",
        "See Matt. 5:9 (Gal. 3:28), Lake v. Hill, 90 F. Supp. 3d 12 (2d Cir. 1999) and Tex. Rev. Civ. Stat. § 4.",
        "Tar harms the skin.4 |Oil helps.[2,3] |Wax lasts.10-12 |It costs 3.5 Euros.",
        "(1) Shut the door |(2) Lock it",
        "a. Wash the pan |b. Dry it",
        "The pan was hot.|We let it cool.",
        "who has the pen?|you had it. |It binds protein G. |Activation follows, says author J. White today.",
        "Take a tool, i. e. a saw, or e. g., an axe.",
    ] {
        let found: Vec<_> = Language::English.sentences(&marked.replace('|', "")).into_iter().map(|s| s.text).collect();
        assert_eq!(found, marked.split('|').map(str::trim).collect::<Vec<_>>());
    }
}

#[test]
fn wrapping_changes_no_sentence_and_a_line_for_each_needs_no_period() {
    let sentences = [
        "The harbor board met on Monday and asked Ida Vale to study the old pier",
        "She found that most of the timber was sound",
        "Repairs would cost the town of Lower Marsh less than a new pier, she told Mayor Ode",
        "Nobody objected",
        "work begins in May",
        "The ferry to North Island will use the fish dock until then",
    ];
    let split = |text: &str| Language::English.sentences(text).iter().map(spaced).collect::<Vec<_>>();
    assert_eq!(split(&sentences.repeat(5).join("\n")).len(), 30);
    let prose = sentences.repeat(5).join(". ");
    for width in 40..100 {
        let mut room = width;
        let wrap = |word: &str| {
            let fits = word.len() < room;
            room = if fits { room - 1 } else { width } - word.len();
            format!("{}{word}", if fits { ' ' } else { '\n' })
        };
        assert_eq!(split(&prose.split(' ').map(wrap).collect::<String>()), split(&prose), "{width}");
    }
}

#[test]
fn text_with_nothing_visible_has_no_sentence() {
    for text in ["", " \r\n\t", "\u{feff}\u{200b}\0"] {
        assert_eq!(Language::English.sentences(text), []);
        assert_eq!(Language::English.sentence(text), None);
    }
}

/// A rule that scanned to the end of the chunk at every token would take minutes on these.
#[test]
fn long_repeats_are_covered() {
    for unit in [
        "z", ".7", "a.", "ab.", "ab-", "1-", "1,", "a@", "www.)", "(", ". ", "!\"", "'", "é'", ":)", "+1a", ".[1]",
        "<a", "&a", "<b>", "1) A ", "<!--", "*a ",
    ] {
        let text = unit.repeat(50_000);
        let sentences = Language::English.sentences(&text);
        assert_eq!(sentences.iter().flat_map(Sentence::words).collect::<String>(), text.replace(' ', ""));
    }
}

fn messy_text() -> impl Strategy<Value = String> {
    let pieces = [
        " ", " ", "\n", "\r\n", ".", "etc.", "U.S.", "No.", "The", "n't", "’s", "http://", "www.", ".com", "\u{301}",
        "\u{200d}", "👩", "🇳", "co-", "cannot", "'90s", ":)", "1,000", "[1]", "”", "\u{600}", "<b>", "</p>", "&amp;",
        "&nbsp;", "\u{ad}",
    ];
    let piece = prop_oneof![
        prop::sample::select(pieces.to_vec()).prop_map(str::to_owned),
        prop::char::range('!', '~').prop_map(String::from),
        any::<char>().prop_map(String::from),
    ];
    prop::collection::vec(piece, 0..40).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 5_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn tokens_cover_the_visible_text_and_lead_back_to_it(text in messy_text(), as_one: bool) {
        let sentences = match as_one {
            true => Vec::from_iter(Language::English.sentence(&text)),
            false => Language::English.sentences(&text),
        };
        let is_invisible = |c: char| c.is_whitespace() || c.is_control() || matches!(c as u32, 0xad | 0x34f | 0x180e | 0x200b..=0x206f | 0xfeff);
        let clusters: Vec<_> = text.grapheme_indices(true).map(|(start, _)| start).collect();
        let mut end = 0;
        for (number, sentence) in sentences.iter().enumerate() {
            prop_assert_eq!(sentence.number, number);
            prop_assert_eq!(sentence.start.chars, text[..sentence.start.bytes].chars().count());
            prop_assert_eq!(sentence.text_of(&(0..sentence.tokens.len())), &sentence.text);
            for (position, word) in sentence.words().enumerate() {
                let bytes = sentence.bytes_of(&(position..position + 1));
                prop_assert_eq!(&text[bytes.clone()], word);
                prop_assert!(!word.is_empty() && !word.contains(char::is_whitespace));
                prop_assert!(text[end..bytes.start].chars().all(is_invisible));
                prop_assert!(bytes.start > end || text[..end].ends_with(['>', ';']) || sentence.tokens[position.saturating_sub(1)..=position].iter().any(|token| token.plain.is_some()) || clusters.contains(&bytes.start));
                end = bytes.end;
            }
        }
        prop_assert!(text[end..].chars().all(is_invisible));
    }

    #[test]
    fn every_word_has_a_lemma(word in messy_text(), ending in prop::sample::select(vec!["s", "es", "ed", "ing", "er", "est"])) {
        for tag in ["NNS", "NNPS", "VBZ", "VBD", "VBG", "JJR", "RBS", "XX"] {
            prop_assert!(!Language::English.lemma(&(word.clone() + ending), tag, &Default::default()).is_empty());
        }
    }
}
