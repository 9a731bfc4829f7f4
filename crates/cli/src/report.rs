//! Messages, progress bars and the exit code. All of it goes to standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use indicatif::{MultiProgress, ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

const BAD_INPUT: u8 = 1;
const WRONG_CALL: u8 = 2;
const SKIPS_SHOWN: usize = 5;

/// What the run has to say to its user. Bars show only on a terminal.
#[derive(Clone, Default)]
pub struct Report {
    bars: MultiProgress,
    faults: Arc<AtomicUsize>,
    /// How many bad lines were passed over, where the user asked for that.
    skipped: Option<Arc<AtomicUsize>>,
}

impl Report {
    pub fn new(skip_bad: bool) -> Self {
        Report { skipped: skip_bad.then(Arc::default), ..Report::default() }
    }

    /// Prints a line.
    pub fn note(&self, message: impl Display) {
        let line = printable(&format!("{message}\n"));
        // With standard error closed there is nobody left to tell.
        self.bars.suspend(|| _ = io::stderr().write_all(line.as_bytes()));
    }

    /// Reports bad input that the run goes on after. The exit code will show it.
    pub fn fault(&self, error: impl Display) {
        self.faults.fetch_add(1, Ordering::Relaxed);
        self.note(format_args!("error: {error}"));
    }

    /// Reports a fault of one sentence, after which the run can go on. Any other error ends it.
    pub fn skip_bad_data<T>(&self, outcome: semrole::Result<T>) -> semrole::Result<Option<T>> {
        match outcome {
            Err(error @ semrole::Error::Data(_)) => {
                self.bad_input(error);
                Ok(None)
            }
            other => other.map(Some),
        }
    }

    /// Reports what a reader refused.
    pub fn refused(&self, error: semrole::Error) {
        if matches!(error, semrole::Error::Input { ends_file: false, .. }) {
            self.bad_input(error)
        } else {
            self.fault(error)
        }
    }

    /// Reports a bad line, sentence or document. With `--skip-bad` it is only counted, and the first few are shown.
    pub fn bad_input(&self, error: impl Display) {
        match &self.skipped {
            None => self.fault(error),
            Some(skipped) if skipped.fetch_add(1, Ordering::Relaxed) < SKIPS_SHOWN => {
                self.note(format_args!("skipped: {error}"));
            }
            Some(_) => {}
        }
    }

    /// Whether any bad input has been reported or skipped.
    pub fn has_bad_input(&self) -> bool {
        self.has_faults() || self.skipped.as_ref().is_some_and(|count| count.load(Ordering::Relaxed) > 0)
    }

    /// Whether the run is to fail.
    pub fn has_faults(&self) -> bool {
        self.faults.load(Ordering::Relaxed) > 0
    }

    /// A bar for `total` steps, or a spinner if their number is not known. It vanishes when dropped.
    pub fn progress(&self, task: &'static str, total: Option<u64>) -> ProgressBar {
        let (bar, template) = match total {
            Some(total) => (ProgressBar::new(total), "{prefix} {wide_bar} {percent:>3}% {eta:>4} left {msg}"),
            None => (ProgressBar::no_length(), "{prefix} {spinner} {elapsed} {msg}"),
        };
        let style = ProgressStyle::with_template(template).expect("the templates are valid");
        self.bars.add(bar.with_style(style).with_prefix(task).with_finish(ProgressFinish::AndClear))
    }

    /// One bar for work in stages: call it with a stage's name and the share of it that is done.
    pub fn stages(&self) -> impl Fn(&'static str, f64) + Send + Sync + use<> {
        const STEPS: u64 = 1000;
        let bar = self.progress("", Some(STEPS));
        move |stage, share| {
            if bar.prefix() != stage {
                bar.reset();
                bar.set_prefix(stage);
            }
            bar.set_position((share * STEPS as f64) as u64);
        }
    }

    /// Shows no bars, for when results go to the same terminal.
    pub fn hide_progress(&self) {
        self.bars.set_draw_target(ProgressDrawTarget::hidden());
    }

    /// Reports the error that ended the run, if one did, and gives the exit code.
    pub fn exit_code(&self, outcome: anyhow::Result<()>) -> u8 {
        if let Some(skipped @ 1..) = self.skipped.as_ref().map(|count| count.load(Ordering::Relaxed)) {
            self.note(format_args!("bad lines or sentences skipped: {skipped}"));
        }
        if let Some(error) = outcome.err().filter(|error| !is_closed_pipe(error)) {
            self.fault(format_args!("{error:#}"));
            if matches!(error.downcast_ref(), Some(semrole::Error::Setting(_))) {
                return WRONG_CALL;
            }
        }
        if self.has_faults() { BAD_INPUT } else { 0 }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = match error.downcast_ref() {
        Some(semrole::Error::Io { cause, .. }) => Some(cause),
        _ => error.downcast_ref::<io::Error>(),
    };
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

/// Text that may quote users' files, with control characters spelled out so that the terminal does not obey them.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        if c.is_control() && !matches!(c, '\n' | '\t') { shown.extend(c.escape_default()) } else { shown.push(c) }
    }
    shown
}
