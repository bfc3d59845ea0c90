//! Says why a program failed.

use super::fault::Fault;
use super::trace::Trace;
use crate::learning::number::Num;
use crate::learning::slip::Slip;
use crate::t;
use crate::text::numbers::{show, vector};
use crate::text::working;
use crate::text::{Lang, Message, names};

pub fn fault(fault: Fault, lang: Lang) -> Vec<String> {
    let mut lines = vec![Message::from(fault.cause).text(lang)];
    lines.extend(fault.quoted.iter().map(|line| format!("  | {line}")));
    lines
}

/// The first step that differs, worked by the rule, beside what the program printed.
pub fn difference(trace: &Trace, step: usize, slip: Option<Slip>, lang: Lang) -> Vec<String> {
    let exercises = trace.case.exercises(None);
    let mut lines = Vec::new();
    if let Some(exercise) = exercises.get(step) {
        let epoch = step / trace.case.data.len() + 1;
        let x = vector(&exercise.x, 3);
        lines.push(t!(lang, "check-first-difference", step = step + 1, epoch, x, y = exercise.y));
        lines.extend(working::worked(exercise).iter().map(|line| format!("  {line}")));
        let expected: Vec<Num> = exercise.work(None).after.parameters().collect();
        lines.push(t!(lang, "check-expected", numbers = in_columns(&expected)));
        lines.push(match trace.rows.get(step) {
            Some(row) => t!(lang, "check-printed", numbers = in_columns(row)),
            None => t!(lang, "check-printed-nothing"),
        });
        if let Some(slip) = slip {
            let [by_rule, by_slip] = working::parting(exercise, slip);
            lines.push(t!(lang, "check-slip", slip = names::slip(slip)));
            lines.push(format!("  {}", t!(lang, "check-by-rule", working = by_rule)));
            lines.push(format!("  {}", t!(lang, "check-by-slip", working = by_slip)));
        }
    }
    let count = trace.rows.len();
    let steps = exercises.len();
    let may_have_stopped = step < count && count < steps && trace.ends_at_rest();
    if count != steps && !may_have_stopped && slip.is_none() {
        lines.push(t!(lang, "check-line-count", count, steps));
    }
    lines
}

fn in_columns(numbers: &[Num]) -> String {
    numbers.iter().map(|&number| format!(" {:>8}", show(number))).collect()
}
