//! What a learner is told about an answer.

use crate::learning::slip::Slip;
use crate::msg;
use crate::text::markdown::RichText;
use crate::text::{Lang, Message};

#[derive(Clone, Debug)]
pub struct Verdict {
    /// The answer in a form that gives the same verdict again. It is saved with the learner's place.
    pub answer: String,
    pub right: bool,
    pub slip: Option<Slip>,
    /// What is said once no try is left, or the answer was right. It may give the answer.
    pub remarks: Vec<Remark>,
    /// What is said in its place while there is a second try to come. It does not give the answer away.
    pub first_miss: Vec<Remark>,
    /// What is said in its place if the answer was a guess.
    pub as_guess: Vec<Remark>,
}

/// One paragraph of a verdict. The screen puts a label in front of each kind.
#[derive(Clone, Debug)]
pub enum Remark {
    Right(RichText),
    Wrong(RichText),
    /// The right answer, after a wrong one.
    Answer(RichText),
    /// A guess that came true.
    Foreseen(RichText),
    /// A guess that did not.
    Surprise(RichText),
    Plain(RichText),
    /// The line of working where a slip parts from the rule.
    Parting {
        rule: String,
        yours: String,
    },
}

impl Remark {
    /// For [`Verdict::first_miss`].
    pub fn advice(advice: &[Message], lang: Lang) -> Vec<Remark> {
        let text = sentences([advice, &[msg!("page-try-again")]].concat(), lang);
        vec![Remark::Wrong(RichText::parse(&text))]
    }
}

/// Whole sentences, one after another.
pub fn sentences(said: Vec<Message>, lang: Lang) -> String {
    let joined = said.into_iter().reduce(|first, second| msg!("picture-two-sentences", first, second));
    joined.map_or_else(String::new, |all| all.text(lang))
}
