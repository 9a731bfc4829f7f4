//! HTML, Markdown and subtitles.

use proptest::prelude::*;
use semrole::formats::InputFormat::{self, Html, Markdown, Subtitles, Text};

use crate::{config, read};

pub const PAGE: &str = r#"<!DOCTYPE html><html><head><title>Harbor news</title>
<style>p { content: "We hid." }</style><script>if (a < b) say("<p>We hid.</p>")</script></head>
<body><!-- We hid. --><h1>Zoë wins</h1><p title="We > hid">The panel <b>re</b>jected
the <a href="/we/hid">R&amp;D bid</a>.<sup>1</sup> Call <code>go <i>now</i></code>&nbsp;first
<pre>We hid.</pre><svg><svg/><text>We hid.</text></svg><table><tr><td>One<td>Two</table></body></html>"#;

pub const MARKDOWN: &str = "---\ntitle: We hid\n---\n# Zoë wins\nThe **baker** sold [a\nloaf](/we/hid \"We hid\") \
    ![We hid](a.png)&amp; my\\_bun. Call `go now` <!-- We hid. --> first\n\n```sh\nWe hid.\n```\n\n    We hid.\n\n\
    - [x] One\n- Two[^a]\n\n> It\n> rained.\n\n| A | B |\n|---|---|\n| C | D |\n\n<div>We <i>left</i></div>\n\n[^a]: Note\n";

pub const SUBTITLES: &str = "WEBVTT We hid\n\nNOTE We hid.\n\nWe hid\n00:01.000 --> 00:02.000 align:start\n\
    <v Zoë>The baker sold\nMaria\n\n2\n00:00:02,000 --> 00:00:03,000\n{\\an8}a <i>loaf</i> &amp; tea\n\n\
    3\n00:00:04,000 --> 00:00:05,000\n- Who left\n- We did\n";

/// The words that a reader sees of each sentence, which must lead back to the source.
fn seen(source: &str, format: InputFormat) -> Vec<String> {
    let chars: Vec<_> = source.chars().collect();
    let (mut end, mut all) = (0, Vec::new());
    for sentence in read(source, format) {
        for (position, place) in sentence.token_chars().enumerate() {
            assert!(std::mem::replace(&mut end, place.end) <= place.start && !place.is_empty());
            assert_eq!(String::from_iter(&chars[place]), sentence.word(position));
            assert_eq!(&source[sentence.bytes_of(&(position..position + 1))], sentence.word(position));
        }
        let words = (0..sentence.tokens.len()).map(|word| sentence.plain_word(word)).filter(|word| !word.is_empty());
        all.push(words.collect::<Vec<_>>().join(" ").replace('\u{fffc}', "CODE"));
    }
    all
}

#[test]
fn a_page_gives_its_prose_alone() {
    let expected = ["Harbor news", "Zoë wins", "The panel rejected the R&D bid . 1", "Call CODE first", "One", "Two"];
    assert_eq!(seen(PAGE, Html), expected);
}

#[test]
fn markdown_gives_its_prose_alone() {
    let expected = "Zoë wins|The baker sold a loaf & my_bun .|Call CODE first|One|Two|It rained .|A|B|C|D|We left|Note";
    assert_eq!(seen(MARKDOWN, Markdown).join("|"), expected);
    for ending in ["\r\n", "\r"] {
        assert_eq!(seen(&MARKDOWN.replace('\n', ending), Markdown).join("|"), expected);
    }
}

#[test]
fn a_sentence_runs_over_cues_until_another_speaker_begins() {
    for text in [SUBTITLES.to_owned(), SUBTITLES.replace('\n', "\r\n")] {
        assert_eq!(seen(&text, Subtitles), ["The baker sold Maria a loaf & tea", "Who left", "We did"]);
    }
}

#[test]
fn in_subtitles_with_stops_a_capital_begins_no_sentence() {
    let cues = |lines: &[&str]| {
        let source: String = lines.iter().map(|line| format!("1\n00:00:01,000 --> 00:00:02,000\n{line}\n\n")).collect();
        seen(&source, InputFormat::Subtitles)
    };
    let found = cues(&["Yesterday we finally met", "Maria in town.", "It was", "-5 degrees."]);
    assert_eq!(
        found.iter().map(|one| one.replace(' ', "")).collect::<Vec<_>>(),
        ["YesterdaywefinallymetMariaintown.", "Itwas-5degrees."]
    );
}

#[test]
fn plain_text_hides_markup_and_keeps_marks_that_are_none() {
    for (text, expected) in [
        ("**It** _rained_ on ~~the~~ `old` [*big* hill](a_(b)).", "It rained on the old big hill ."),
        ("\x1b[1;32mIt\x1b[0m \x1b]8;;a\x07rai\x1b[Kned\x1b]8;;\x1b\\ ![here](a.png)", "It rained here"),
        ("It un**fold**ed<script>go()</script> <!-- now -->", "It unfolded"),
        ("2*3 or 4*5 is_my_id [a] (b) ``so''", "2 * 3 or 4 * 5 is_my_id [ a ] ( b ) `` so ''"),
    ] {
        assert_eq!(seen(text, Text), [expected]);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, ..config() })]

    #[test]
    fn offsets_lead_back_to_any_markup(
        text in r"(</?(p|b|code|script|svg)>|<!--|-->|&amp;|&nbsp;|&#x4e2d;|&nvlt;|\*\*|\]\(|0:1 --> |\x1b\[|1m|We ate|[ \n\r\t.é中<>&*_`~\[\]()!#|{}\\\x00-]){0,30}"
    ) {
        for format in [Html, Markdown, Subtitles, Text] {
            seen(&text, format);
        }
    }
}

#[test]
fn a_tag_that_is_never_closed_hides_nothing_after_it() {
    for tag in ["pre", "script", "select", "template"] {
        for later in [String::new(), format!("\n<{tag}>We hid.</{tag}>\n")] {
            let found = seen(&format!("Wrap it in a <{tag}> block.\n\nShe ate bread.\n{later}"), Markdown);
            assert_eq!(found.last().map(|last| last.replace(' ', "")).as_deref(), Some("Sheatebread."), "{tag}");
        }
    }
    for start in ["<svg>", r#"<script src="a"/>"#, "<title/>"] {
        assert_eq!(seen(&format!("{start}<p>They sang.</p>"), Html), seen("They sang.", Text), "{start}");
    }
    assert_eq!(seen("<p>They sang.</p><script>We hid.", Html), seen("They sang.", Text));
}

#[test]
fn the_items_of_a_menu_are_words_of_their_own() {
    for format in [Html, Markdown, Text] {
        for (source, expected) in [
            ("<a>Home</a><a>About</a>", "Home About"),
            ("<a href=\"/\"><b>home</b></a><a href=\"/a\"><b>about</b></a>", "home about"),
            ("<span>Home</span><span>About</span>", "Home About"),
            ("<span>re</span><span>jected</span> <a>bid</a>s", "rejected bids"),
        ] {
            assert_eq!(seen(source, format), [expected], "{format}");
        }
    }
    for format in [Markdown, Text] {
        assert_eq!(seen("[home](/)[about](/a)", format), ["home about"]);
    }
}
