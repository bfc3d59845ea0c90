//! What a learner is told about an answer.

use crate::learning::slip::Slip;
use crate::text::markdown::RichText;

#[derive(Clone, Debug)]
pub struct Verdict {
    /// The answer in a form that gives the same verdict again. It is saved with the learner's place.
    pub answer: String,
    pub right: bool,
    pub slip: Option<Slip>,
    pub remarks: Vec<Remark>,
}

/// One paragraph of a verdict. The screen puts a label in front of each kind.
#[derive(Clone, Debug)]
pub enum Remark {
    Right(RichText),
    Wrong(RichText),
    /// The right answer, after a wrong one.
    Answer(RichText),
    Plain(RichText),
    /// The line of working where a slip parts from the rule.
    Parting {
        rule: String,
        yours: String,
    },
}
