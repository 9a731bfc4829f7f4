//! Labelling, training and the model file, through the public API.

mod accuracy;
mod adapting;
mod built_in;
mod framenet;
mod kernels;
mod migration;
mod model_file;
mod training;

use semrole::formats::{InputFormat, ReadOptions, Reader};
use semrole::{Argument, Frame, Sentence};

/// Each argument as predicate, role and text.
fn roles(sentence: &Sentence) -> Vec<(&str, &str, &str)> {
    let pairs = sentence.frames.iter().flat_map(|frame| frame.arguments.iter().map(move |a| (frame, a)));
    pairs.map(|(frame, a)| (sentence.text_of(&frame.span), a.role.as_str(), sentence.text_of(&a.span))).collect()
}

fn tree(brackets: &str) -> Sentence {
    Reader::from_text(brackets, &ReadOptions::default().format(InputFormat::Trees)).next().unwrap().unwrap()
}

/// A corpus with role and sense names of its own: each subject with each verb and object, active and passive.
fn corpus(subjects: &[&str], objects: &[&str]) -> Vec<Sentence> {
    let mut sentences = Vec::new();
    for (verb, sense) in [("washed", "Cleaning"), ("painted", "Colouring"), ("moved", "Motion")] {
        for (subject, object) in subjects.iter().flat_map(|s| objects.iter().map(move |o| (s, o))) {
            let [doer, thing] = [subject, object].map(|noun| format!("(NP (DT the) (NN {noun}))"));
            let active = format!("(S {doer} (VP (VBD {verb}) {thing} (NP (NN yesterday))) (. .))");
            let passive = format!("(S {thing} (VP (VBD was) (VP (VBN {verb}) (PP (IN by) {doer}))) (. .))");
            for (brackets, predicate, arguments) in [
                (active, 2, vec![("Agent", 0..2), ("Patient", 3..5), ("Time", 5..6)]),
                (passive, 3, vec![("Patient", 0..2), ("Agent", 4..7)]),
            ] {
                let (mut sentence, mut frame) = (tree(&brackets), Frame::new(predicate));
                frame.sense = sense.into();
                frame.arguments = arguments.into_iter().map(|(role, span)| Argument::new(role, span)).collect();
                sentence.frames.push(frame);
                sentences.push(sentence);
            }
        }
    }
    sentences
}

fn small_corpus() -> Vec<Sentence> {
    corpus(&["baker", "pilot", "child", "nurse"], &["boat", "table", "fence"])
}
