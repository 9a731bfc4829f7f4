use proptest::prelude::*;
use semrole::formats::HeldOut;
use semrole::formats::InputFormat::{Jsonl, Lines, Text, Tokens};
use semrole::{DocumentId, Language, Sentence};

use crate::{assert_start_with, config, outcomes, read, reader};

/// Checks that offsets lead back to `text`, and that no letter or digit is lost.
fn assert_covers(text: &str, sentences: &[Sentence]) {
    let chars: Vec<char> = text.chars().collect();
    let mut letters = String::new();
    for sentence in sentences {
        for (position, (word, place)) in sentence.words().zip(sentence.token_chars()).enumerate() {
            assert_eq!(&text[sentence.bytes_of(&(position..position + 1))], word);
            assert_eq!(String::from_iter(&chars[place]), word);
            letters.extend(word.matches(char::is_alphanumeric));
        }
    }
    assert_eq!(letters, text.matches(char::is_alphanumeric).collect::<String>());
}

#[test]
fn long_text_is_split_as_if_it_were_read_at_once() {
    let passage = |n| format!("Dr. Müller baked {n} loaves.  \"Who\nwants one?\" she asked. Nobody did… ");
    let paragraphs = |n: usize| passage(n) + if n.is_multiple_of(5) { "\r\n\r\n" } else { "" };
    for text in [(0..5_000).map(passage).collect::<String>(), (0..5_000).map(paragraphs).collect()] {
        let whole = Language::English.sentences(&text);
        assert!(read(&text, Text) == whole);
        assert!(read(&serde_json::json!({ "text": text }).to_string(), Jsonl) == whole);
    }
}

#[test]
fn text_without_an_end_is_cut_but_not_lost() {
    for piece in ["flöur and ", "水"] {
        let text = piece.repeat(1_000_000 / piece.len());
        let sentences = read(&text, Text);
        assert_covers(&text, &sentences);
        assert!(sentences.iter().all(|sentence| sentence.text.len() < 400_000));
        assert!(
            piece == "水" || sentences.iter().flat_map(Sentence::words).all(|word| ["flöur", "and"].contains(&word))
        );
    }
}

#[test]
fn lines_are_not_split_and_tokens_are_not_touched() {
    let text = "It's hot. Stay\tin.\r\n\r\n  Go (now)!\0";
    assert_eq!(outcomes(reader(text, Lines)), ["It's hot. Stay\tin.", "Go (now)!"]);
    let sentences = read(text, Tokens);
    assert!(sentences.iter().flat_map(Sentence::words).eq(["It's", "hot.", "Stay", "in.", "Go", "(now)!"]));
}

#[test]
fn a_line_too_long_for_a_sentence_is_running_text() {
    let text = format!("Né one. Two.\n{}\nThree. Four.", "It rains. ".repeat(30_000));
    let sentences = read(&text, Lines);
    assert_eq!(sentences.len(), 30_002);
    assert_covers(&text, &sentences);
}

#[test]
fn json_documents_keep_their_ids_or_positions() {
    let text = r#"{"id": "a", "text": "One. Two."}
# a note
{"text": "Three.", "more": []}
{"text": 4}
{"id": 70, "text": "Five."}
{"text": ""}
{"text": "Six."}"#;
    let found = outcomes(reader(text, Jsonl));
    assert_start_with(&found, &["One.", "Two.", "Three.", "<text>:4: `text` holds no string", "Five.", "Six."]);
    let documents: Vec<_> = reader(text, Jsonl).flatten().map(|sentence| sentence.document).collect();
    assert_eq!(documents[1], DocumentId::Name("a".into()));
    assert_eq!(documents[2..], [DocumentId::Number(1), DocumentId::Number(70), DocumentId::Name("no-id-5".into())]);
}

#[test]
fn held_out_sentences_are_known_by_their_letters_or_seven_words() {
    let sentence = |text: &str| Sentence::from_words(text.split(' '));
    let mut held_out = HeldOut::default();
    for text in ["Do n't go !", "one two three , four five six seven eight", "[WORD] [WORD]", "..."] {
        held_out.insert(&sentence(text));
    }
    for (text, expected) in [
        ("DON'T go", true),
        ("Don't go home", false),
        ("so Two three four five - six seven eight nine", true),
        ("so three four five six seven eight nine", false),
        ("[WORD] [WORD]", false),
        ("!", false),
    ] {
        assert_eq!(held_out.matches(&sentence(text)), expected, "{text}");
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn offsets_lead_back_to_any_text(text in r"(\PC|[ .\r\n\t\u{0}\u{a0}\u{feff}a-zA-Z]){0,80}") {
        for format in [Text, Lines, Tokens] {
            assert_covers(&text, &read(&text, format));
        }
    }
}

#[test]
fn sentences_do_not_depend_on_where_the_pieces_of_a_file_fall() {
    let text = "# Why? How. What now\nThe baker sold bread. Steps:\n1. Mix. Stir it\n2. Bake. Eat it. Rest.";
    let read = |padding: usize| outcomes(reader(&("\n".repeat(padding) + text), semrole::formats::InputFormat::Text));
    (0..text.len()).for_each(|cut| assert_eq!(read((64 << 10) - cut), read(0), "{cut}"));
}

#[test]
fn a_blank_or_refused_line_keeps_its_number() {
    let text = format!("One.\n\n{}\nFour.", "a ".repeat(10_001));
    assert_eq!(reader(&text, Tokens).flatten().map(|sentence| sentence.number).collect::<Vec<_>>(), [0, 3]);
    assert_eq!(read(&text, Lines).last().unwrap().number, 3);
    let records = reader("\n{oops\n{\"text\": \"Three.\"}", Jsonl);
    assert_eq!(records.flatten().next().unwrap().document, DocumentId::Number(2));
}
