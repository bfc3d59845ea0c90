//! Why a run of a learner's program gave no numbers to compare.

use crate::errors;
use std::io::ErrorKind;

errors! {
    pub enum Cause {
        CannotStart { program: String, cause: ErrorKind } = "check-cannot-start",
        Crashed { status: String } = "check-crashed",
        TooMuchOutput = "check-too-much-output",
        TooSlow { seconds: u64 } = "check-too-slow",
        NoNumbers = "check-no-numbers",
        LineLength { line: usize, found: usize, wanted: usize } = "check-line-length",
    }
}

pub struct Fault {
    pub cause: Cause,
    /// Lines of the program's own that go with it.
    pub quoted: Vec<String>,
}

impl From<Cause> for Fault {
    fn from(cause: Cause) -> Fault {
        Fault { cause, quoted: Vec::new() }
    }
}
