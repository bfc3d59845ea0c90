//! Why a run of a learner's program gave no weights to compare.

use crate::errors;
use std::io::ErrorKind;

errors! {
    pub enum Reason {
        CannotStart { program: String, cause: ErrorKind } = "check-cannot-start",
        Crashed { status: String } = "check-crashed",
        TooMuchOutput = "check-too-much-output",
        TooSlow { seconds: u64 } = "check-too-slow",
        NoNumbers = "check-no-numbers",
        NoWeights { wanted: usize } = "check-no-weights",
    }
}

impl Reason {
    pub fn name(&self) -> &'static str {
        match self {
            Reason::CannotStart { .. } => "cannot-start",
            Reason::Crashed { .. } => "crashed",
            Reason::TooMuchOutput => "too-much-output",
            Reason::TooSlow { .. } => "too-slow",
            Reason::NoNumbers | Reason::NoWeights { .. } => "no-weights",
        }
    }
}

#[derive(Clone)]
pub struct Fault {
    pub reason: Reason,
    /// Lines of the program's own that go with it.
    pub quoted: Vec<String>,
}

impl From<Reason> for Fault {
    fn from(reason: Reason) -> Fault {
        Fault { reason, quoted: Vec::new() }
    }
}
