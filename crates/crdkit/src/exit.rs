use std::io::Write;
use std::process::ExitCode;

use crate::output::{is_closed_pipe, styles};
use crate::printable::Printable;

pub const HELP: &str = "Exit status: 0 all is well; 1 something is refused; 2 could not run.";

/// How a run ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// All is well.
    Success = 0,
    /// A document is invalid, or a change is breaking.
    Refused = 1,
    /// Bad usage, an unreadable input or nothing to check.
    CouldNotRun = 2,
    /// The reader left before there was a verdict. A shell shows the same after `SIGPIPE`.
    ClosedPipe = 141,
}

impl Exit {
    /// Says on standard error why the command stopped, unless that is only a closed pipe.
    pub fn report(error: &anyhow::Error) -> Self {
        if error.downcast_ref().is_some_and(is_closed_pipe) {
            return Self::ClosedPipe;
        }
        let (style, message) = (styles::ERROR, format!("{error:#}"));
        // There is nowhere left to report a failure of this write.
        let _ = writeln!(anstream::stderr(), "{style}error:{style:#} {}", Printable(&message));
        Self::CouldNotRun
    }
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}
