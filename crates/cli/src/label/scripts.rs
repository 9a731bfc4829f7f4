//! Telling the user of sentences that got no frames because of their script.

use semrole::{DocumentId, Error, Labeler, Sentence};

use crate::report::Report;

/// Counts them by document. One that is mostly in another script is bad input; a quotation is worth only a warning.
#[derive(Default)]
pub struct ScriptCheck {
    document: DocumentId,
    sentences: usize,
    foreign: usize,
    first: Option<Error>,
}

impl ScriptCheck {
    pub fn add(&mut self, labeler: &Labeler, sentence: &Sentence, report: &Report) {
        if sentence.number == 0 || sentence.document != self.document {
            std::mem::replace(self, Self { document: sentence.document.clone(), ..Self::default() }).finish(report);
        }
        self.sentences += 1;
        if let Err(error) = labeler.check_script(sentence) {
            self.foreign += 1;
            self.first.get_or_insert(error);
        }
    }

    pub fn finish(self, report: &Report) {
        let Self { sentences, foreign, first: Some(first), .. } = self else { return };
        let message = format!("{first} ({foreign} of its {sentences} sentences got no frames for that reason)");
        if 2 * foreign > sentences {
            report.bad_input(message)
        } else {
            report.note(format_args!("warning: {message}"))
        }
    }
}
