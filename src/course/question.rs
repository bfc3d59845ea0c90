//! Judging typed numbers, and naming the slip behind a wrong answer.

use super::answer::read_numbers;
use super::expression::Expression;
use super::scope::numbered;
use super::verdict::{Remark, Verdict};
use crate::learning::number::Num;
use crate::learning::setup::Kind;
use crate::learning::slip::{Exercise, Slip, Working};
use crate::text::markdown::RichText;
use crate::text::numbers::{show, vector};
use crate::text::{Lang, names, quoted, working};
use crate::{errors, t};

errors! {
    /// What was typed is no answer at all.
    pub enum Typo {
        NotNumbers { text: String, count: usize } = "answer-not-numbers",
    }
}

/// A number in the next step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quantity {
    Score,
    Output,
    Error,
    Weight(usize),
    Bias,
}

impl Quantity {
    /// Recognises `next.z` and its kin.
    pub fn behind(expression: &Expression) -> Option<Quantity> {
        let Expression::Name(name) = expression else { return None };
        Some(match numbered(name.strip_prefix("next.")?) {
            ("z", None) => Quantity::Score,
            ("output", None) => Quantity::Output,
            ("error", None) => Quantity::Error,
            ("w", Some(number)) => Quantity::Weight(number.checked_sub(1)?),
            ("b", None) => Quantity::Bias,
            _ => return None,
        })
    }

    pub fn symbol(self, kind: Kind) -> String {
        match self {
            Quantity::Score => "z".to_owned(),
            Quantity::Output => names::output_symbol(kind).to_owned(),
            Quantity::Error => format!("y-{}", names::output_symbol(kind)),
            Quantity::Weight(index) => format!("w{}", index + 1),
            Quantity::Bias => "b".to_owned(),
        }
    }

    fn of(self, working: &Working) -> Num {
        match self {
            Quantity::Score => working.z,
            Quantity::Output => working.output,
            Quantity::Error => working.difference.0 - working.difference.1,
            Quantity::Weight(index) => working.after.w[index],
            Quantity::Bias => working.after.b,
        }
    }
}

#[derive(Clone, Debug)]
pub struct NumberQuestion {
    pub wanted: Vec<Num>,
    /// What each number is called, so that they can be typed in any order.
    pub names: Vec<String>,
    pub tolerance: Option<Num>,
    /// The step that the numbers come from, if they come from one.
    pub about: Option<(Exercise, Vec<Quantity>)>,
}

/// Whether the screen shows every digit of `value`.
fn is_shown_in_full(value: Num) -> bool {
    show(value).parse() == Ok(value)
}

impl NumberQuestion {
    pub fn about_step(exercise: Exercise, quantities: Vec<Quantity>) -> NumberQuestion {
        let working = exercise.work(None);
        NumberQuestion {
            wanted: quantities.iter().map(|quantity| quantity.of(&working)).collect(),
            names: quantities.iter().map(|quantity| quantity.symbol(exercise.kind)).collect(),
            tolerance: None,
            about: Some((exercise, quantities)),
        }
    }

    pub fn judge(&self, text: &str, lang: Lang) -> Result<Verdict, Typo> {
        let typo = || Typo::NotNumbers { text: quoted(text.trim()), count: self.wanted.len() };
        let given = read_numbers(text, &self.names).ok_or_else(typo)?;
        let agrees = |values: &[Num]| given.iter().zip(values).all(|(&given, &value)| self.is_close(given, value));
        let right = agrees(&self.wanted);
        let mut verdict = Verdict {
            answer: given.iter().map(Num::to_string).collect::<Vec<_>>().join(" "),
            right,
            slip: None,
            remarks: vec![self.remark(right, &given, lang)],
        };
        if let (false, Some((exercise, _))) = (right, &self.about) {
            verdict.slip = Slip::only_one(exercise.kind, |slip| self.answer_with(slip).is_some_and(|a| agrees(&a)));
            if let Some(slip) = verdict.slip {
                let [rule, yours] = working::parting(exercise, slip);
                let named = RichText::plain(&t!(lang, "answer-slip", slip = names::slip(slip)));
                verdict.remarks.extend([Remark::Plain(named), Remark::Parting { rule, yours }]);
            }
        }
        Ok(verdict)
    }

    fn remark(&self, right: bool, given: &[Num], lang: Lang) -> Remark {
        let wanted = vector(&self.wanted, self.wanted.len());
        let given = vector(given, given.len());
        let is_exact = self.wanted.iter().copied().all(is_shown_in_full);
        let text = RichText::parse(&match (right, is_exact) {
            (true, true) => format!("`{wanted}`"),
            (true, false) => t!(lang, "answer-about", wanted),
            (false, true) => t!(lang, "answer-is", wanted, given),
            (false, false) => t!(lang, "answer-is-about", wanted, given),
        });
        if right { Remark::Right(text) } else { Remark::Wrong(text) }
    }

    /// What someone who makes `slip` would answer.
    pub fn answer_with(&self, slip: Slip) -> Option<Vec<Num>> {
        let (exercise, quantities) = self.about.as_ref()?;
        let working = exercise.work(Some(slip));
        Some(quantities.iter().map(|quantity| quantity.of(&working)).collect())
    }

    /// A short exact number must be met exactly, any other to two decimals or 1%.
    fn is_close(&self, given: Num, value: Num) -> bool {
        let slack = match self.tolerance {
            Some(tolerance) => tolerance,
            None if value.is_exact() && is_shown_in_full(value) => Num::ZERO,
            None => Num::Float(value.float().abs().max(1.0) / 100.0),
        };
        (given - value).abs() <= slack
    }
}
