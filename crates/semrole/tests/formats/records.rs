//! Tables and JSON records, read and written.

use semrole::formats::InputFormat::{self, Csv, Jsonl};
use semrole::formats::{OutputFormat, ReadOptions, Reader, Writer};
use semrole::{Frame, Origin, Sentence, Value};

use crate::{assert_start_with, outcomes, reader, write};

pub const REVIEWS: &str = "id,body,stars\n7,\"We ate, and\n\n\"\"left\"\".\",5\n8,,\n007,It rained all day long.,-1\n";

/// Each document as `id: sentences {fields} errors`.
fn documents(reader: Reader) -> Vec<String> {
    let show = |document: semrole::Document| {
        let texts: Vec<_> = document.sentences.iter().map(|sentence| &*sentence.text).collect();
        let meta = serde_json::to_string(&document.origin.meta_as_json()).unwrap();
        let errors: String = document.errors.iter().map(|error| format!(" {error}")).collect();
        format!("{}: {} {meta}{errors}", document.id, texts.join("|"))
    };
    reader.documents().map(show).collect()
}

#[test]
fn each_row_is_a_document_however_the_table_was_saved() {
    let expected = [
        r#"7: We ate, and|"left". {"stars":"5"}"#,
        r#"8:  {"stars":null}"#,
        r#"007: It rained all day long. {"stars":"-1"}"#,
    ];
    let with = |separator: &str| REVIEWS.replace(',', separator).replace(&format!("ate{separator}"), "ate,");
    for table in [
        REVIEWS.to_owned(),
        with(";"),
        with("\t"),
        with("|"),
        format!("sep=;\n{}", with(";")),
        format!("Reviews of May,,\n,,\n\n{REVIEWS}\n\n"),
        format!("Exported,2024-05-01\n{REVIEWS}"),
        format!("Report,May 2024,\n,,\n{REVIEWS}"),
        format!("Review,,Rating\n{REVIEWS}"),
        format!("Survey\n{REVIEWS}"),
        format!("五月的评论\n{}", with(";")),
        REVIEWS.replace('\n', "\r\n"),
        REVIEWS.replace("id,body", " ID , Body").trim_end().to_owned(),
    ] {
        assert_eq!(documents(reader(&table, Csv)), expected, "{table}");
    }
}

#[test]
fn a_first_row_of_data_is_not_taken_for_the_header() {
    for [a, b, c] in [["1", "2", "3"], ["A1", "A2", "A3"], ["2024-05-01", "2024-05-09", "2024-06-11"]] {
        let table = format!("{a},Great bread\n{b},She ate it all today.\n{c},We left the shop.\n");
        assert_start_with(&outcomes(reader(&table, Csv)), &["<text> seems to have no header"]);
    }
}

#[test]
fn a_header_of_long_names_is_found_below_a_title_or_a_row_of_groups() {
    for above in ["Export of reviews,March 2024", "Survey", "Answers,,Scores"] {
        let table = format!("{above}\nID,Your review,Rating (1-5)\n4,We ate it all today.,5\n");
        assert_eq!(documents(reader(&table, Csv)), [r#"4: We ate it all today. {"Rating (1-5)":"5"}"#], "{above}");
    }
}

#[test]
fn prose_with_a_comma_in_each_line_is_no_table() {
    let folder = tempfile::tempdir().unwrap();
    let words = |text: &str| {
        let path = folder.path().join("notes.txt");
        std::fs::write(&path, text).unwrap();
        let sentences = Reader::from_paths([path], &ReadOptions::default()).map(Result::unwrap);
        sentences.map(|sentence| sentence.words().collect::<String>()).collect::<String>()
    };
    for prose in ["Hi,Bob\nWe sold the shop to Ann, sadly.\n", "Sadly,no\nYes, we sold the shop.\nNo, we did not.\n"] {
        assert_eq!(words(prose), prose.replace([' ', '\n'], ""));
    }
    assert_eq!(words("id,body\n1,We sold the shop.\n"), "Wesoldtheshop.");
}

#[test]
fn json_records_are_not_taken_for_results_or_for_their_wrapper() {
    let record = r#"{"id": 1, "text": "We ate.", "sentences": [], "errors": []}"#;
    assert_eq!(outcomes(reader(record, Jsonl)), ["We ate."]);
    let wrapped = r#"{"title": "All of our shop reviews", "data": [{"text": "We ate."}]}"#;
    assert_start_with(&outcomes(reader(wrapped, Jsonl)), &["<text> is one record, with a list of others under `data`"]);
}

#[test]
fn the_text_column_is_evident_or_asked_for() {
    let two = "question,answer\nWho sold the shop?,The baker sold it.\n";
    let choice = "choose from `question`, `answer` with the option";
    let with = |text: &str, id: Option<&str>| {
        let options = ReadOptions::default().format(Csv).text_column(text.to_owned()).id_column(id.map(String::from));
        outcomes(Reader::from_text(two, &options))
    };
    assert_start_with(&outcomes(reader(two, Csv)), &[&format!("<text> has no evident text column; {choice}")]);
    assert_eq!(with("Answer", None), ["The baker sold it."]);
    assert_start_with(&with("body", None), &[&format!("<text> has no column `body`; {choice} `text_column`")]);
    assert_start_with(&with("answer", Some("key")), &[&format!("<text> has no column `key`; {choice} `id_column`")]);
    assert_eq!(outcomes(reader("title,Text\nWho sold the shop?,Ida.\n", Csv)), ["Ida."]);
    assert_eq!(outcomes(reader("review\nWell, we ate.\nWell, we left.\n", Csv)), ["Well, we ate.", "Well, we left."]);
    assert_eq!(outcomes(reader("编号,内容\n1,工人昨天更换了水管。\n", Csv)), ["工人昨天更换了水管。"]);
    assert_start_with(
        &outcomes(reader("1,We ate it all.\n2,It rained all day.\n", Csv)),
        &["<text> seems to have no header"],
    );
}

#[test]
fn a_stray_quote_or_cell_costs_no_other_row() {
    let table = "text\tn\n\"Go,\" he said.\t1\n\"We ate\t2\nIt fell.\t3\t4\nIt is 6\" wide.\t5\nShort.\n";
    let expected = ["\"Go,\" he said.", "\"We ate", "<text>:4: this row has 3 cells", "It is 6\" wide.", "Short."];
    assert_start_with(&outcomes(reader(table, Csv)), &expected);
    assert!(documents(reader(table, Csv))[4].starts_with("4: Short."));
}

#[test]
fn two_stray_quotes_do_not_join_the_rows_between_them() {
    let read = |table: &str| {
        let mut reader = reader(table, Csv);
        (reader.by_ref().map(|sentence| sentence.unwrap().text).collect::<Vec<_>>(), reader.take_warnings())
    };
    for table in
        ["id\ttext\n1\t\"We ate\n2\tIt fell\n3\tIt is 6\"\n", "text\tn\n\"We ate\t1\nIt fell\t2\nIt is 6\"\t3\n"]
    {
        let (texts, warnings) = read(table);
        assert_eq!(texts, ["\"We ate", "It fell", "It is 6\""]);
        assert_start_with(&warnings, &["<text>:2: a quote here closes on line 4"]);
    }
    assert_eq!(read("text\tsize\n\"We ate\t6\"\n").0, ["\"We ate"]);
    assert!(read("id,text\n1,\"We ate\n2,It is 6\"\n").1[0].contains("read as one cell"));
    for table in ["id\ttext\n1\t\"We ate.\nWe left.\"\n", "id,text\n1,\"We ate.\nThen, we left.\"\n"] {
        let (texts, warnings) = read(table);
        assert_eq!((&*texts[0], texts.len(), warnings.len()), ("We ate.", 2, 0));
    }
}

#[test]
fn a_position_is_never_taken_for_an_id() {
    let ids = |text: &str, format| reader(text, format).documents().map(|one| one.id.to_string()).collect::<Vec<_>>();
    assert_eq!(ids("id,text\n,Go.\n0,Go.\n3,Go.\n4,Go.,bad\n", Csv), ["no-id-0", "0", "3", "no-id-3"]);
    assert_eq!(ids("{\"text\": \"Go.\"}\n\n{\"id\": \"1\", \"text\": \"Go.\"}", Jsonl), ["no-id-0", "no-id-1", "1"]);
    let mut late = reader(&("{\"text\": \"Go.\"}\n".repeat(200) + "{\"id\": 7, \"text\": \"Go.\"}"), Jsonl);
    assert_eq!(late.by_ref().count(), 201);
    assert_start_with(&late.take_warnings(), &["the id 7 in the input is also the position"]);
}

#[test]
fn parquet_from_arrow_has_its_durations_and_times() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/times.parquet");
    let fields = r#"{"n":90,"laps":["PT1.5S"],"trip":{"n":2,"took":"PT0.000002S"},"wait":"-PT90S","at":"10:30:00"}"#;
    assert_eq!(documents(Reader::from_paths([path], &ReadOptions::default())), [format!("0: We ate. {fields}")]);
}

#[test]
fn json_records_come_on_lines_or_in_an_array_with_any_key() {
    let records = [r#"{"body": "We ate it all.", "n": 1.5, "tags": ["a"]}"#, r#"{"id": "b", "body": null}"#];
    let expected = [r#"0: We ate it all. {"n":1.5,"tags":["a"]}"#, "b:  {}"];
    let spread = records.map(|record| {
        serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(record).unwrap()).unwrap()
    });
    for text in [
        records.join("\n"),
        format!("[{}]", records.join(",")),
        format!("[\n{}\n]\n", spread.join(",\n")),
        spread.join("\n"),
        format!("// reviews\n```json\n[\n{}\n]\n```\n", spread.join(",\n")),
    ] {
        assert_eq!(documents(reader(&text, Jsonl)), expected, "{text}");
    }
    assert_eq!(outcomes(reader(r#"["We ate.", "We left."]"#, Jsonl)), ["We ate.", "We left."]);
    assert_start_with(
        &outcomes(reader("[{\"text\": \"We ate.\"},\n{\"text\": oops}]", Jsonl)),
        &["We ate.", "<text>:2: expected value"],
    );
    assert_start_with(
        &outcomes(reader("[{\"text\": \"We ate.\"},", Jsonl)),
        &["We ate.", "<text>:1: the array is not closed"],
    );
}

#[test]
fn documents_are_answered_once_each() {
    let mut writer = Writer::new(Vec::new(), OutputFormat::Documents);
    let long = serde_json::json!({"text": "We ate. ".repeat(20_000), "n": 1});
    for mut document in reader(&format!("{long}\n\n{{oops\n{{\"text\": \"\"}}\n"), Jsonl).documents() {
        writer.write_document(&mut document).unwrap();
    }
    let written = String::from_utf8(writer.finish().unwrap()).unwrap();
    let lines: Vec<serde_json::Value> = written.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let size = |line: &serde_json::Value, key: &str| line[key].as_array().unwrap().len();
    let sizes: Vec<_> = lines.iter().map(|line| (size(line, "sentences"), size(line, "errors"))).collect();
    assert_eq!(sizes, [(20_000, 0), (0, 0), (0, 1), (0, 0)]);
    assert_eq!(written.lines().last().unwrap(), r#"{"doc":3,"file":null,"meta":{},"sentences":[],"errors":[]}"#);
}

/// A sentence with one bare frame, and so one row.
fn row(fields: &[(&str, Value)]) -> Sentence {
    let mut sentence = Sentence::from_words(["Go"]);
    sentence.frames.push(Frame::new(0));
    sentence.origin = Origin::of_fields(fields.iter().map(|(name, value)| ((*name).into(), value.clone())));
    sentence
}

#[test]
fn fields_follow_the_columns_of_csv_under_names_of_their_own() {
    let text = |text: &str| Value::Text(text.into());
    let written = write(
        &[row(&[("Score", text("-1")), ("a b", text("=A1"))]), row(&[("day", Value::Date(1))])],
        OutputFormat::Csv,
    );
    let ends = ["function,meta_Score,\"a b\",day", "false,,,,,,-1,\"'=A1\",", "false,,,,,,,,1970-01-02"];
    assert!(written.lines().zip(ends).all(|(line, end)| line.ends_with(end)), "{written}");

    let mut writer = Writer::new(Vec::new(), OutputFormat::Csv);
    writer.write(&row(&[])).and_then(|()| writer.flush()).unwrap();
    writer.write(&row(&[("late", Value::Integer(1))])).unwrap();
    assert!(writer.warning().unwrap().contains("`late`"));
}

#[test]
fn csv_has_a_column_for_a_key_that_comes_late() {
    let mut writer = Writer::new(Vec::new(), OutputFormat::Csv);
    let (early, late) = (row(&[("a", Value::Integer(1))]), row(&[("stars", Value::Integer(5))]));
    std::iter::repeat_n(&early, 12_000).chain([&late]).for_each(|sentence| writer.write(sentence).unwrap());
    assert_eq!(writer.warning(), None);
    let table = String::from_utf8(writer.finish().unwrap()).unwrap();
    let lines: Vec<_> = table.lines().collect();
    assert!(lines[0].ends_with(",a,stars") && lines[12_001].ends_with(",,5"));
    assert!(lines[1..=12_000].iter().all(|line| line.ends_with(",1,")));
}

#[test]
fn parquet_keeps_types_and_takes_a_late_key_or_type() {
    let kept =
        [("day", Value::Date(3)), ("at", Value::LocalTime(5)), ("utc", Value::Instant(-7)), ("ok", Value::Bool(true))];
    let first = row(&[&kept[..], &[("n", Value::Integer(1)), ("code", Value::Integer(2))]].concat());
    let last = row(&[("n", Value::Float(0.5)), ("code", Value::Text("x".into())), ("late", Value::Integer(9))]);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.parquet");
    let mut writer = Writer::new(std::fs::File::create(&path).unwrap(), OutputFormat::Parquet);
    std::iter::repeat_n(&first, 30_000).chain([&last]).for_each(|sentence| writer.write(sentence).unwrap());
    writer.finish().unwrap();

    let options = ReadOptions::default().text_column("context".to_owned());
    let rows: Vec<_> = Reader::from_paths([&path], &options).map(Result::unwrap).collect();
    let field =
        |row: usize, name: &str| rows[row].origin.meta.iter().find(|field| &*field.0 == name).unwrap().1.clone();
    assert!(rows.len() == 30_001 && kept.iter().all(|(name, value)| field(29_999, name) == *value));
    assert_eq!(
        ["n", "code", "late"].map(|name| field(0, name)),
        [Value::Float(1.0), Value::Text("2".into()), Value::Null]
    );
    assert_eq!(field(30_000, "late"), Value::Integer(9));

    assert_start_with(
        &outcomes(reader("PAR1 and no more", InputFormat::Parquet)),
        &["<text> is no whole Parquet file"],
    );
}
