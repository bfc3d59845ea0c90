//! Judging typed numbers, and naming the slip behind a wrong answer.

use super::answer::{Typo, as_typed, read_numbers};
use super::verdict::{Remark, Verdict};
use crate::learning::number::Num;
use crate::learning::rule::Form;
use crate::learning::slip::{Exercise, Slip};
use crate::skills::problem::Miss;
use crate::skills::step::{self, Quantity};
use crate::t;
use crate::text::markdown::RichText;
use crate::text::numbers::{show, vector};
use crate::text::{Lang, quoted, working};

#[derive(Clone, Debug)]
pub struct NumberQuestion {
    pub wanted: Vec<Num>,
    /// What each number is called, so that they can be typed in any order.
    pub names: Vec<String>,
    pub tolerance: Option<Num>,
    /// The step that the numbers come from, if they come from one.
    pub about: Option<(Exercise, Vec<Quantity>)>,
    /// How that step is worked.
    pub form: Form,
}

/// Whether the screen shows every digit of `value`.
fn is_shown_in_full(value: Num) -> bool {
    show(value).parse() == Ok(value)
}

impl NumberQuestion {
    pub fn about_step(form: Form, exercise: Exercise, quantities: Vec<Quantity>) -> NumberQuestion {
        NumberQuestion {
            form,
            wanted: step::answer(form, &exercise, &quantities, None),
            names: step::symbols(&quantities, exercise.kind),
            tolerance: None,
            about: Some((exercise, quantities)),
        }
    }

    pub fn judge(&self, text: &str, lang: Lang) -> Result<Verdict, Typo> {
        let typo = || Typo::NotNumbers { text: quoted(text.trim()), count: self.wanted.len() };
        let given = read_numbers(text, &self.names).ok_or_else(typo)?;
        let close = |given, value| self.is_close(given, value);
        let miss = Miss::find(&self.names, &given, &self.wanted, close);
        let right = miss.is_none();
        let wanted = vector(&self.wanted, self.wanted.len());
        let as_guess = if right {
            Remark::Foreseen(RichText::parse(&format!("`{wanted}`")))
        } else {
            Remark::Surprise(RichText::parse(&t!(lang, "answer-guessed", wanted, given = vector(&given, given.len()))))
        };
        let mut verdict = Verdict {
            answer: as_typed(&given),
            right,
            slip: None,
            remarks: vec![self.remark(right, &given, lang)],
            first_miss: Vec::new(),
            as_guess: vec![as_guess],
        };
        let Some(miss) = miss else { return Ok(verdict) };
        // One number, or numbers without names, leave nothing to point at.
        let can_point = self.names.len() > 1 && self.names.iter().all(|name| !name.is_empty());
        let mut advice = if can_point { miss.advice } else { Vec::new() };
        if let Some((exercise, asked)) = &self.about
            && let Some((slip, only_in)) = step::find_slip(self.form, exercise, asked, &given, &close)
        {
            let named = step::name_slip(self.form.rule, slip, only_in.clone());
            verdict.slip = Some(slip);
            verdict.remarks.push(Remark::Plain(RichText::parse(&named.text(lang))));
            if only_in.is_none() {
                let [rule, yours] = working::parting(self.form, exercise, slip);
                verdict.remarks.push(Remark::Parting { rule, yours });
            }
            advice.push(named);
        }
        verdict.first_miss = Remark::advice(&advice, lang);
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
        Some(step::answer(self.form, exercise, quantities, Some(slip)))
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
