//! Messages, progress bars and the exit code. All of it goes to standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};

use indicatif::{MultiProgress, ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

const BAD_INPUT: u8 = 1;
const WRONG_CALL: u8 = 2;

/// What the run has to say to its user. Bars show only on a terminal.
#[derive(Default)]
pub struct Report {
    bars: MultiProgress,
    faults: AtomicUsize,
}

impl Report {
    /// Prints a line. Messages quote users' files, so control characters are spelled out.
    pub fn note(&self, message: impl Display) {
        let mut line = String::new();
        for c in message.to_string().chars() {
            if c.is_control() && c != '\n' { line.extend(c.escape_default()) } else { line.push(c) }
        }
        line.push('\n');
        // With standard error closed there is nobody left to tell.
        self.bars.suspend(|| _ = io::stderr().write_all(line.as_bytes()));
    }

    /// Reports bad input that the run goes on after. The exit code will show it.
    pub fn fault(&self, error: impl Display) {
        self.faults.fetch_add(1, Ordering::Relaxed);
        self.note(format_args!("error: {error}"));
    }

    /// Whether any bad input has been reported.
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

    /// Shows no bars, for when results go to the same terminal.
    pub fn hide_progress(&self) {
        self.bars.set_draw_target(ProgressDrawTarget::hidden());
    }

    /// Reports the error that ended the run, if one did, and gives the exit code.
    pub fn exit_code(&self, outcome: anyhow::Result<()>) -> ExitCode {
        if let Some(error) = outcome.err().filter(|error| !is_closed_pipe(error)) {
            self.fault(format_args!("{error:#}"));
            if matches!(error.downcast_ref(), Some(semrole::Error::Setting(_))) {
                return WRONG_CALL.into();
            }
        }
        if self.has_faults() { BAD_INPUT.into() } else { ExitCode::SUCCESS }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = match error.downcast_ref() {
        Some(semrole::Error::Io { cause, .. }) => Some(cause),
        _ => error.downcast_ref::<io::Error>(),
    };
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
