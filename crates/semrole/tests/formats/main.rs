//! Readers and writers, through the public interface.

mod brat;
mod characters;
mod columns;
mod dependency_columns;
mod files;
mod framenet;
mod json;
mod label_studio;
mod markup;
mod output;
mod pointers;
mod records;
mod tables;
mod text;
mod trees;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use semrole::Sentence;
use semrole::formats::{InputFormat, OutputFormat, ReadOptions, Reader, Writer};

const RELEASE: &str = "\
shop 0 0 Bakers NNS (TOP(S(NP*) - - (ARG0*) (ARG0*)
shop 0 1 want VBP (VP* want want.01 (V*) *
shop 0 2 to TO (S(VP* - - (ARG1* *
shop 0 3 hand VB (VP* hand hand_out.03 * (V*
shop 0 4 out RP (PRT*) - - * *)
shop 0 5 crème NN (NP*))))) - - *) (ARG1*)
shop 0 6 . . *)) - - * *

shop 3 0 ( -LRB- (TOP(INTJ* - -
shop 3 1 #yes UH *)) - -

";

fn config() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

fn reader(text: &str, format: InputFormat) -> Reader {
    Reader::from_text(text, &ReadOptions::default().format(format))
}

fn read(text: &str, format: InputFormat) -> Vec<Sentence> {
    reader(text, format).collect::<Result<_, _>>().unwrap()
}

/// Each sentence's text, or each error's message.
fn outcomes(reader: Reader) -> Vec<String> {
    reader.map(|item| item.map_or_else(|error| error.to_string(), |sentence| sentence.text)).collect()
}

/// The frames of each sentence after its text, each error, and then each warning.
fn report(mut reader: Reader) -> Vec<String> {
    let show = |sentence: Sentence| [vec![sentence.text.clone()], frames(&sentence)].concat().join(" | ");
    let found: Vec<_> = reader.by_ref().map(|item| item.map_or_else(|error| error.to_string(), show)).collect();
    [found, reader.take_warnings()].concat()
}

#[track_caller]
fn assert_start_with(found: &[String], starts: &[&str]) {
    let agree = found.len() == starts.len() && found.iter().zip(starts).all(|(found, start)| found.starts_with(start));
    assert!(agree, "{found:#?} should start with {starts:#?}");
}

fn write(sentences: &[Sentence], format: OutputFormat) -> String {
    let mut writer = Writer::new(Vec::new(), format).constituents(true);
    sentences.iter().for_each(|sentence| writer.write(sentence).unwrap());
    String::from_utf8(writer.finish().unwrap()).unwrap()
}

/// Each frame as `sense(predicate) role=text ...`.
fn frames(sentence: &Sentence) -> Vec<String> {
    let spell = |frame: &semrole::Frame| {
        let arguments = frame.arguments.iter().map(|one| format!(" {}={}", one.role, sentence.text_of(&one.span)));
        format!("{}({}){}", frame.sense, sentence.text_of(&frame.span), arguments.collect::<String>())
    };
    sentence.frames.iter().map(spell).collect()
}

/// A sample of each annotated format with a few stretches replaced.
fn damaged() -> impl Strategy<Value = String> {
    let samples = [
        RELEASE,
        columns::CONLL2012,
        columns::CONLLU,
        trees::TREEBANK,
        dependency_columns::PLUS,
        dependency_columns::CONLL2009,
        framenet::FULL_TEXT,
        json::BY_HAND,
        characters::RECORD,
        label_studio::OWN_SCHEME,
        markup::PAGE,
        markup::MARKDOWN,
        markup::SUBTITLES,
        records::REVIEWS,
    ];
    let edits =
        prop::collection::vec((any::<prop::sample::Index>(), 0..4usize, "[()* \t\n\r#_0-9é.<>&\"`,-]{0,3}"), 1..4);
    (prop::sample::select(samples.to_vec()), edits).prop_map(|(sample, edits)| {
        let mut chars: Vec<char> = sample.chars().collect();
        for (place, length, new) in edits {
            let start = place.index(chars.len() - length);
            chars.splice(start..start + length, new.chars());
        }
        chars.into_iter().collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, ..config() })]

    #[test]
    fn whatever_is_read_is_whole_and_can_be_written_and_read_again(text in damaged()) {
        for format in InputFormat::all() {
            for sentence in reader(&text, format).flatten() {
                prop_assert!(sentence.words().len() > 0 && sentence.words().all(|word| !word.is_empty()));
                if let Some(tree) = &sentence.tree {
                    prop_assert_eq!(tree.root().label(), "TOP");
                    prop_assert!(tree.leaves().map(|leaf| leaf.label()).eq(sentence.tokens.iter().map(|t| &*t.tag)));
                }
                prop_assert!(sentence.frames.iter().all(|frame| frame.span.contains(&frame.predicate)));
                for format in OutputFormat::all() {
                    _ = Writer::new(Vec::new(), format).write(&sentence);
                }
                let mut writer = Writer::new(Vec::new(), OutputFormat::Conll);
                if writer.write(&sentence).is_ok() {
                    let again = read(&String::from_utf8(writer.finish()?)?, InputFormat::Conll);
                    let sizes = |sentence: &Sentence| (sentence.tokens.len(), sentence.frames.len());
                    prop_assert_eq!(again.iter().map(sizes).collect::<Vec<_>>(), [sizes(&sentence)]);
                }
            }
        }
    }
}
