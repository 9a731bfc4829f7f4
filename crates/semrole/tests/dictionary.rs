//! A user's dictionary of Chinese words.
#![cfg(feature = "zh")]

use proptest::prelude::*;
use semrole::formats::{InputFormat, ReadOptions, Reader};
use semrole::{Dictionary, Labeler, Sentence};

fn tokenize(words: &[&str], text: &str) -> Option<Sentence> {
    Labeler::by_script().dictionary(Dictionary::new(words).unwrap()).tokenize(text)
}

fn cut(words: &[&str], text: &str) -> String {
    tokenize(words, text).unwrap().words().collect::<Vec<_>>().join("|")
}

fn read(bytes: impl AsRef<[u8]>) -> semrole::Result<Dictionary> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    Dictionary::read(&file)
}

#[test]
fn a_listed_word_is_joined_or_cut_out_in_either_script() {
    assert_eq!(cut(&[], "工人更换水管。"), "工人|更换|水管|。");
    assert_eq!(cut(&["更换水管"], "工人更換水管。"), "工人|更換水管|。");
    assert_eq!(cut(&["換"], "工人更换水管。"), "工人|更|换|水管|。");
    assert_eq!(cut(&["c++", "5G网络"], "我们用C++测试5g网络。"), "我们|用|C++|测试|5g网络|。");
}

#[test]
fn a_word_crosses_a_wrapped_line_but_no_space_and_ends_in_no_latin_word() {
    assert_eq!(cut(&["更换水管"], "工人更换水\n管。"), "工人|更换水\n管|。");
    assert_eq!(cut(&["更换水管"], "工人更换 水管。"), "工人|更换|水管|。");
    assert_eq!(cut(&["更换A"], "工人更换ABC。"), "工人|更换|ABC|。");
    assert_eq!(cut(&["can't"], "I can't go."), "I|ca|n't|go|.");
}

#[test]
fn of_two_words_that_overlap_the_longer_wins_and_then_the_segmenters() {
    assert_eq!(cut(&["工人", "人更换"], "工人更换水管。"), "工|人更换|水管|。");
    assert_eq!(cut(&["人更", "更换"], "工人更换水管。"), "工人|更换|水管|。");
}

#[test]
fn readers_use_it_on_raw_text_and_leave_given_tokens_alone() {
    let options = ReadOptions::default().dictionary(Dictionary::new(["更换水管"]).unwrap());
    for (format, text, words) in [
        (InputFormat::Text, "工人更换水管。", 3),
        (InputFormat::Lines, "工人更换水管。", 3),
        (InputFormat::Tokens, "工人 更换 水管 。", 4),
    ] {
        let sentence = Reader::from_text(text, &options.clone().format(format)).next().unwrap().unwrap();
        assert_eq!(sentence.tokens.len(), words, "{text}");
    }
}

#[test]
fn files_of_jieba_and_of_spreadsheets_are_read() {
    let file = "\u{feff}云计算 5\r\n\r\n李小福 2 nr\r\n凱特琳\tnz\r\n 台中 \r\n好用,300,a\r\n门锁;3\r\n水管\t3\tNN\r\n\"云端\"\r\nip";
    assert_eq!(
        read(file).unwrap().words(),
        ["云计算", "李小福", "凱特琳", "台中", "好用", "门锁", "水管", "云端", "ip"]
    );
}

#[test]
fn a_bad_line_is_named() {
    for (file, message) in [
        (&b"a\ndeep learning"[..], ":2: `deep learning` has a space"),
        (b"\xb9\xa4\xc8\xcb", "UTF-8"),
        ("门锁,产品".as_bytes(), "several fields"),
        (b"New York", "has a space"),
        (&[b'a'; 101], "100 characters"),
    ] {
        let error = read(file).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn no_character_is_lost_or_repeated(
        text in "水[工人水管學一a1.+，\n \u{200b}😀]{0,30}",
        words in prop::collection::vec("[工人水管学一a1.+，]{1,3}", 0..6),
    ) {
        let visible = |text: &str| text.replace([' ', '\n', '\u{200b}'], "");
        let sentence = tokenize(&words.iter().map(String::as_str).collect::<Vec<_>>(), &text).unwrap();
        prop_assert_eq!(visible(&sentence.words().collect::<String>()), visible(&text));
        prop_assert!(sentence.words().all(|word| !word.contains(' ')));
    }
}
