//! Messages, progress bars and the exit code. All of it goes to standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use indicatif::{MultiProgress, ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use semrole::Setting;

const BAD_INPUT: u8 = 1;
const WRONG_CALL: u8 = 2;
const SKIPS_SHOWN: usize = 5;
/// A fault of the whole input would otherwise fill the screen with a line for each record.
const MESSAGES_SHOWN: usize = 20;

/// What the run has to say to its user. Bars show only on a terminal.
#[derive(Clone, Default)]
pub struct Report {
    bars: MultiProgress,
    faults: Arc<AtomicUsize>,
    warnings: Arc<AtomicUsize>,
    /// Whether a file, or the rest of one, was not read.
    has_lost: Arc<AtomicBool>,
    /// How many bad lines were passed over, where the user asked for that.
    skipped: Option<Arc<AtomicUsize>>,
}

impl Report {
    pub fn new(skip_bad: bool) -> Self {
        Report { skipped: skip_bad.then(Arc::default), ..Report::default() }
    }

    /// Prints a line.
    pub fn note(&self, message: impl Display) {
        let line = printable(&Setting::rename_in(format!("{message}\n"), flag));
        // With standard error closed there is nobody left to tell.
        self.bars.suspend(|| _ = io::stderr().write_all(line.as_bytes()));
    }

    /// Reports what the run goes on after, and succeeds with.
    pub fn warn(&self, warning: impl Display) {
        self.count(&self.warnings, MESSAGES_SHOWN, "warning", warning);
    }

    /// Reports a document's error. With `--skip-bad`, one that costs no more than a record is only counted.
    pub fn add(&self, error: &semrole::Error) {
        self.has_lost.fetch_or(!error.is_local(), Ordering::Relaxed);
        match &self.skipped {
            _ if error.is_warning() => self.warn(error),
            Some(skipped) if error.is_local() => self.count(skipped, SKIPS_SHOWN, "skipped", error),
            _ => self.count(&self.faults, MESSAGES_SHOWN, "error", error),
        }
    }

    fn count(&self, count: &AtomicUsize, shown: usize, kind: &str, message: impl Display) {
        if count.fetch_add(1, Ordering::Relaxed) < shown {
            self.note(format_args!("{kind}: {message}"));
        }
    }

    /// Whether a file, or the rest of one, was not read.
    pub fn has_lost(&self) -> bool {
        self.has_lost.load(Ordering::Relaxed)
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
        for (count, kind) in [(&self.warnings, "warnings"), (&self.faults, "errors")] {
            if let more @ 1.. = count.load(Ordering::Relaxed).saturating_sub(MESSAGES_SHOWN) {
                self.note(format_args!("and {more} more {kind}"));
            }
        }
        if let Some(skipped @ 1..) = self.skipped.as_ref().map(|count| count.load(Ordering::Relaxed)) {
            self.note(format_args!("bad lines or sentences skipped: {skipped}"));
        }
        if let Some(error) = outcome.err().filter(|error| !is_closed_pipe(error)) {
            self.note(format_args!("error: {error:#}"));
            return if matches!(error.downcast_ref(), Some(semrole::Error::Setting(_))) {
                WRONG_CALL
            } else {
                BAD_INPUT
            };
        }
        if self.has_faults() { BAD_INPUT } else { 0 }
    }
}

fn flag(setting: Setting) -> String {
    match setting {
        Setting::Format => "--from".into(),
        Setting::Treebank => "--trees".into(),
        other => format!("--{}", other.name().replace('_', "-")),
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
