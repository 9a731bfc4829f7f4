//! The JSON of AllenNLP's role predictor: a sentence's words, and a BIO tag per word for each verb.

use compact_str::{CompactString, format_compact};
use serde::Serialize;

use crate::formats::render::{Render, Style};
use crate::sentence::{carry_to_light_verbs, json, role};
use crate::{Frame, Result, Sentence};

/// A model gives these no frames, but a corpus does.
const AUXILIARY_SENSES: [&str; 5] = ["be.03", "become.03", "do.01", "get.03", "have.01"];

/// Writes `allennlp`.
pub struct AllenNlp;

#[derive(Serialize)]
struct Verb<'s> {
    verb: &'s str,
    description: String,
    tags: Vec<CompactString>,
}

impl Render for AllenNlp {
    fn sentence(&mut self, sentence: &Sentence, _: Style, out: &mut String) -> Result<()> {
        let words: Vec<_> = sentence.words().collect();
        let is_main_verb = |frame: &&Frame| {
            let tag = &sentence.tokens[frame.predicate].tag;
            let is_auxiliary = frame.arguments.is_empty() && AUXILIARY_SENSES.contains(&frame.sense.as_str());
            (tag.is_empty() || tag.starts_with('V')) && !is_auxiliary
        };
        let mut frames = sentence.frames.clone();
        carry_to_light_verbs(&mut frames);
        // A verb at a time, since each has a tag for every word.
        out.push_str("{\"verbs\":[");
        for (index, frame) in frames.iter().filter(is_main_verb).enumerate() {
            out.extend([if index == 0 { "" } else { "," }, &json(&verb(frame, &words))]);
        }
        out.extend(["],\"words\":", &json(&words), "}\n"]);
        Ok(())
    }
}

fn verb<'s>(frame: &Frame, words: &[&'s str]) -> Verb<'s> {
    let mut roles = vec![None; words.len()];
    // A word has one tag. The predicate comes last, so that it shows inside an argument.
    let arguments = frame.arguments.iter().map(|argument| (argument.role.as_str(), &argument.span));
    for (index, (role, span)) in arguments.chain([(role::PREDICATE, &frame.span)]).enumerate() {
        roles[span.clone()].fill(Some((index, role)));
    }
    let mut verb = Verb { verb: words[frame.predicate], description: String::new(), tags: Vec::new() };
    for run in roles.chunk_by(|a, b| a == b) {
        let text = words[verb.tags.len()..][..run.len()].join(" ");
        verb.description.extend((!verb.tags.is_empty()).then_some(' '));
        match run[0] {
            Some((_, role)) => {
                verb.description.extend(["[", role, ": ", &text, "]"]);
                verb.tags.push(format_compact!("B-{role}"));
                verb.tags.extend(std::iter::repeat_n(format_compact!("I-{role}"), run.len() - 1));
            }
            None => {
                verb.description.push_str(&text);
                verb.tags.extend(std::iter::repeat_n("O".into(), run.len()));
            }
        }
    }
    verb
}
