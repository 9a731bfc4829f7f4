//! Training a small segmenter and cutting text with it.

use semrole_segmenter::{Entry, Segmenter, train, tune};

const TEXT: [&str; 4] = ["工人 更换 水管 。", "学生 修理 电灯 。", "司机 更换 轮胎 。", "工人 修理 轮胎 。"];

fn cut(file: &[u8], text: &str) -> String {
    let place = |chunk: &str| chunk.as_ptr().addr() - text.as_ptr().addr();
    let chunks: Vec<_> = text.split(' ').map(|chunk| place(chunk)..place(chunk) + chunk.len()).collect();
    let words = Segmenter::from_bytes(file).unwrap().words(text, &chunks, |_| false);
    words.into_iter().map(|word| &text[word]).collect::<Vec<_>>().join("|")
}

#[test]
fn the_dictionary_and_the_character_table_carry_over_to_new_words() {
    let known = ["工人", "更换", "水管", "学生", "修理", "电灯", "司机", "轮胎", "图书馆", "购买", "报纸"];
    let entries = known.map(|word| Entry { word, count: 100, class: "word" });
    let file = train(TEXT, entries, [('購', '购'), ('買', '买'), ('報', '报'), ('紙', '纸')]).unwrap();
    assert_eq!(cut(&file, "学生购买报纸。"), "学生|购买|报纸|。");
    assert_eq!(cut(&file, "司机購買報紙。"), "司机|購買|報紙|。");
    assert_eq!(cut(&file, "工 人"), "工|人");
}

#[test]
fn numbers_latin_words_and_addresses_stay_whole() {
    let file = train(TEXT, [], []).unwrap();
    for expected in [
        "4.75|，|1,200|，|12:30|，|５０％|，|3|,|4",
        "Wi-Fi|、|don't|、|a@b.org|、|café|.",
        "（|https://example.org/a?b=1|）|……|👩‍🔧",
    ] {
        assert_eq!(cut(&file, &expected.replace('|', "")), expected);
    }
}

#[test]
fn a_cut_off_file_and_an_empty_corpus_are_refused() {
    assert!(Segmenter::from_bytes(&train(TEXT, [], []).unwrap()[..1000]).is_none());
    assert!(train([], [], []).is_err());
}

#[test]
fn a_character_and_its_forms_form_look_alike() {
    let sentences = ["这么 多", "多 这么", "这 多", "多 这"];
    let file = train(sentences, [], [('這', '这'), ('麼', '么'), ('么', '幺')]).unwrap();
    assert_eq!(cut(&file, "這麼多"), "這麼|多");
}

#[test]
fn tuning_learns_a_correction_and_keeps_the_rest() {
    let file = train(TEXT, [], []).unwrap();
    assert_eq!(cut(&file, "学生修理电灯。"), "学生|修理|电灯|。");
    let tuned = tune(&file, ["学生 修理 电 灯 。"; 50], 50.0, 10.0).unwrap();
    assert_eq!(cut(&tuned, "学生修理电灯。"), "学生|修理|电|灯|。");
    assert_eq!(cut(&tuned, "工人更换水管。"), "工人|更换|水管|。");
    assert_eq!(tune(&file, [], 50.0, 10.0), Some(file));
}
