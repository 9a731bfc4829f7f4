//! One page for a corpus: the commonest agents, verbs, patients and triples, each of which opens to its sentences.
//!
//! Only the top of each list is written, so the page's size does not grow with the corpus. It has no script and loads
//! nothing. Users' text reaches it only through [`push_text`].

use std::cmp::Reverse;
use std::fmt::Write;
use std::sync::Arc;

use indexmap::IndexMap;

use crate::Sentence;
use crate::events::{Event, Participant};
use crate::formats::results::html::{PAGE_HEAD, push_text};
use crate::formats::results::pretty::source;

const BARS: usize = 15;
const TRIPLES: usize = 100;
/// The sentences that an entry opens to.
const EXAMPLES: usize = 20;
/// The most of a sentence that is shown on each side of its verb.
const CONTEXT_BYTES: usize = 300;

#[derive(Default)]
pub struct Page {
    events: usize,
    /// The last event's sentence and verb, and its example. The events of a coordination share them.
    last: Option<(Arc<Sentence>, usize, Arc<str>)>,
    agents: Tally<1>,
    verbs: Tally<1>,
    patients: Tally<1>,
    triples: Tally<3>,
}

/// Entries by their words in lower case, in the order in which they first came.
#[derive(Default)]
struct Tally<const WORDS: usize>(IndexMap<[String; WORDS], Entry<WORDS>>);

struct Entry<const WORDS: usize> {
    words: [String; WORDS],
    count: usize,
    /// The events that are neither negated nor unlikely.
    real: usize,
    /// Items of a list, as HTML.
    examples: Vec<Arc<str>>,
    last: Option<Arc<str>>,
}

impl Page {
    pub fn add(&mut self, event: &Event) {
        // "He" is someone else each time.
        fn named(participant: &Option<Participant>) -> Option<&str> {
            participant.as_ref().filter(|one| !one.is_clause && !one.is_pronoun).map(|one| one.entity.as_str())
        }
        let is_real = !event.negated && event.happened.is_none_or(|happened| happened >= 0.5);
        let shared =
            self.last.take().filter(|last| Arc::ptr_eq(&last.0, &event.sentence) && last.1 == event.predicate.word);
        let example = shared.map_or_else(|| example(event, is_real), |last| last.2);
        self.last = Some((event.sentence.clone(), event.predicate.word, example.clone()));
        let (agent, patient) = (named(&event.agent), named(&event.patient));
        self.events += 1;
        self.verbs.add([&event.verb], is_real, &example);
        agent.inspect(|agent| self.agents.add([agent], is_real, &example));
        patient.inspect(|patient| self.patients.add([patient], is_real, &example));
        agent
            .zip(patient)
            .inspect(|(agent, patient)| self.triples.add([agent, &event.verb, patient], is_real, &example));
    }

    pub fn write(&self, out: &mut String) {
        out.extend([PAGE_HEAD, "<title>Events</title><style>\n", include_str!("page.css"), "</style></head><body>\n"]);
        _ = writeln!(out, "<h1>{} event{}</h1>", self.events, if self.events == 1 { "" } else { "s" });
        out.push_str(
            "<p class=\"key\">A bar is pale for what is negated or unlikely to have happened. \
             Pronouns and clauses are not counted. Open a row to see its sentences.</p>\n<div class=\"columns\">\n",
        );
        self.agents.write("Agents", BARS, out);
        self.verbs.write("Verbs", BARS, out);
        self.patients.write("Patients", BARS, out);
        out.push_str("</div>\n");
        self.triples.write("Triples", TRIPLES, out);
        out.push_str("</body></html>\n");
    }
}

impl<const WORDS: usize> Tally<WORDS> {
    fn add(&mut self, words: [&str; WORDS], is_real: bool, example: &Arc<str>) {
        let new = || Entry { words: words.map(String::from), count: 0, real: 0, examples: Vec::new(), last: None };
        let entry = self.0.entry(words.map(str::to_lowercase)).or_insert_with(new);
        // "Ann bought figs and nuts" counts once for Ann.
        if entry.last.replace(example.clone()).is_some_and(|last| Arc::ptr_eq(&last, example)) {
            return;
        }
        // A noun has a capital only where it begins a sentence.
        for (own, word) in entry.words.iter_mut().zip(words).filter(|(own, word)| *word > own.as_str()) {
            *own = word.into();
        }
        (entry.count, entry.real) = (entry.count + 1, entry.real + usize::from(is_real));
        if entry.examples.len() < EXAMPLES {
            entry.examples.push(example.clone());
        }
    }

    fn write(&self, title: &str, most: usize, out: &mut String) {
        let mut entries: Vec<_> = self.0.values().collect();
        entries.sort_by_key(|entry| Reverse(entry.count));
        _ = writeln!(out, "<section id=\"{}\"><h2>{title}</h2>", title.to_lowercase());
        for entry in entries.iter().take(most) {
            let [all, real] = [entry.count, entry.real].map(|count| 100.0 * count as f64 / entries[0].count as f64);
            _ = write!(out, "<details><summary style=\"--all: {all:.1}%; --real: {real:.1}%\">");
            for word in &entry.words {
                out.push_str("<bdi>");
                push_text(out, word);
                out.push_str("</bdi> ");
            }
            _ = write!(out, "<b>{}</b></summary><ul>", entry.count);
            out.extend(entry.examples.iter().map(|example| &**example));
            if entry.count > EXAMPLES {
                _ = write!(out, "<li><small>These are the first {EXAMPLES}.</small></li>");
            }
            out.push_str("</ul></details>\n");
        }
        out.push_str(if entries.is_empty() { "<p>None</p></section>\n" } else { "</section>\n" });
    }
}

/// The event's sentence with its verb marked, and where it came from.
fn example(event: &Event, is_real: bool) -> Arc<str> {
    let (sentence, place) = (&event.sentence, &event.predicate.place);
    let [start, end] = [place.start, place.end].map(|offset| offset.bytes - sentence.start.bytes);
    let text = &sentence.text;
    let (first, last) =
        (text.floor_char_boundary(start.saturating_sub(CONTEXT_BYTES)), text.floor_char_boundary(end + CONTEXT_BYTES));
    let mut item = String::from(if is_real { "<li><bdi>" } else { "<li class=\"unreal\"><bdi>" });
    item.extend((first > 0).then_some('…'));
    for (piece, after) in [(first..start, "<mark>"), (start..end, "</mark>"), (end..last, "")] {
        push_text(&mut item, &text[piece]);
        item.push_str(after);
    }
    item.extend((last < text.len()).then_some('…'));
    item.push_str("</bdi> <small>");
    push_text(&mut item, &source(sentence));
    (item + "</small></li>").into()
}
