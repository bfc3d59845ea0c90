//! A slip in words, and the line of working where it parts from the rule.

use super::arithmetic::{probability_with_sign, push_formula, score_formula};
use crate::learning::neuron::Neuron;
use crate::learning::number::Num;
use crate::learning::setup::Kind;
use crate::learning::slip::{Exercise, Slip, Working};
use crate::text::Lang;
use crate::text::numbers::{equals, factor, show};

pub fn name(slip: Slip, lang: Lang) -> String {
    crate::text::names::slip(slip).text(lang)
}

fn score_line(exercise: &Exercise, working: &Working, slip: Option<Slip>) -> String {
    let b = if slip == Some(Slip::BiasLeftOutOfScore) { Num::ZERO } else { exercise.neuron.b };
    score_formula(&Neuron { w: exercise.neuron.w.clone(), b }, &exercise.x, working.z, 3)
}

fn output_line(exercise: &Exercise, working: &Working) -> String {
    let z = format!("z {} {}", equals([working.z]), show(working.z));
    match exercise.kind == Kind::Perceptron || working.output.is_exact() {
        true => format!("{z}, ŷ = {}", working.output),
        false => format!("{z}, p {}", probability_with_sign(working.output, working.z)),
    }
}

fn update_line(exercise: &Exercise, working: &Working, index: usize) -> String {
    let [before, after] =
        [&exercise.neuron, &working.after].map(|neuron| neuron.w.get(index).copied().unwrap_or(neuron.b));
    let (push, input) = (push_formula(working.eta, working.difference), working.inputs[index]);
    let result = format!("{} {}", equals([before, after, working.difference.1]), show(after));
    match index < exercise.x.len() {
        true => format!("w{} = {} + {push}×{} {result}", index + 1, show(before), factor(input)),
        false if input == Num::ZERO => format!("b = {}", show(before)),
        false => format!("b = {} + {push} {result}", show(before)),
    }
}

/// The whole step by the rule, a line for each number.
pub fn worked(exercise: &Exercise) -> Vec<String> {
    let working = exercise.work(None);
    let updates = (0..=exercise.x.len()).map(|index| update_line(exercise, &working, index));
    [score_line(exercise, &working, None), output_line(exercise, &working)].into_iter().chain(updates).collect()
}

/// The first line that differs: by the rule, and with the slip.
pub fn parting(exercise: &Exercise, slip: Slip) -> [String; 2] {
    let (right, wrong) = (exercise.work(None), exercise.work(Some(slip)));
    let differs = right.after.parameters().zip(wrong.after.parameters()).position(|(a, b)| a != b);
    [(&right, None), (&wrong, Some(slip))].map(|(working, slip)| match differs {
        _ if right.z != wrong.z => score_line(exercise, working, slip),
        _ if right.output != wrong.output => output_line(exercise, working),
        index => update_line(exercise, working, index.unwrap_or(0)),
    })
}
