//! One step written out as on paper: by the rule, or as someone who makes a slip would write it.

use super::numbers::{equals, factor, probability, show};
use super::{Message, names};
use crate::learning::neuron::Neuron;
use crate::learning::number::Num;
use crate::learning::setup::{Kind, Setup};
use crate::learning::slip::{Exercise, Slip, Working};
use crate::msg;

/// "z = 1×1 + 0×1 - 3 ≈" and the like: the score up to its result, with at most `most` products written out.
pub fn score_formula(neuron: &Neuron<Num>, x: &[Num], z: Num, most: usize) -> String {
    let signed = |value: Num| format!(" {} {}", if value < Num::ZERO { '-' } else { '+' }, show(value.abs()));
    let mut formula = String::from("z = ");
    for (index, (&w, &x)) in neuron.w.iter().zip(x).take(most).enumerate() {
        formula += &format!("{}×{}", if index == 0 { show(w) } else { signed(w) }, factor(x));
    }
    if x.len() > most {
        formula += if most == 0 { "w·x" } else { " + ..." };
    }
    let sign = equals(neuron.parameters().chain(x.iter().copied()).chain([z]));
    format!("{formula}{} {sign}", signed(neuron.b))
}

/// η(y − output) with its numbers: "1×(1-0)".
pub fn error_formula(eta: Num, (y, output): (Num, Num)) -> String {
    format!("{}×({}-{})", show(eta), show(y), factor(output))
}

/// "= 0.5", "≈ 0.731" or "> 0.999".
pub fn probability_with_sign(p: Num, z: Num) -> String {
    let shown = probability(p, z);
    match shown.split_at(1) {
        (sign @ ("<" | ">"), rest) => format!("{sign} {rest}"),
        _ => format!("{} {shown}", equals([p])),
    }
}

fn score_line(exercise: &Exercise, working: &Working, slip: Option<Slip>) -> String {
    let b = if slip == Some(Slip::BiasLeftOutOfScore) { Num::ZERO } else { exercise.neuron.b };
    let formula = score_formula(&Neuron { w: exercise.neuron.w.clone(), b }, &exercise.x, working.z, 3);
    format!("{formula} {}", show(working.z))
}

fn output_line(exercise: &Exercise, working: &Working) -> String {
    let z = format!("z {} {}", equals([working.z]), show(working.z));
    if exercise.kind == Kind::Perceptron || working.output.is_exact() {
        format!("{z}, ŷ = {}", working.output)
    } else {
        format!("{z}, p {}", probability_with_sign(working.output, working.z))
    }
}

/// The line for weight `index`, or for the bias if that is past the last weight.
fn update_line(exercise: &Exercise, working: &Working, index: usize) -> String {
    let parameter = |neuron: &Neuron<Num>| neuron.w.get(index).copied().unwrap_or(neuron.b);
    let before = parameter(&exercise.neuron);
    let after = parameter(&working.after);
    let error = error_formula(working.eta, working.difference);
    let input = working.inputs[index];
    let result = format!("{} {}", equals([before, after, working.difference.1]), show(after));
    if index < exercise.x.len() {
        format!("w{} = {} + {error}×{} {result}", index + 1, show(before), factor(input))
    } else if input == Num::ZERO {
        format!("b = {}", show(before))
    } else {
        format!("b = {} + {error} {result}", show(before))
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
    let right = exercise.work(None);
    let wrong = exercise.work(Some(slip));
    let differs = right.after.parameters().zip(wrong.after.parameters()).position(|(a, b)| a != b);
    [(&right, None), (&wrong, Some(slip))].map(|(working, slip)| {
        if right.z != wrong.z {
            score_line(exercise, working, slip)
        } else if right.output != wrong.output {
            output_line(exercise, working)
        } else {
            update_line(exercise, working, differs.unwrap_or(0))
        }
    })
}

/// The formulas in letters: the score, the output and, where there is learning, the update of w and of b.
pub fn in_letters(setup: &Setup, trains: bool) -> Vec<Message> {
    let x = if setup.kind == Kind::Network { "h" } else { "x" };
    let output = names::output_symbol(setup.kind);
    let activation = if setup.kind == Kind::Perceptron { msg!("rule-step") } else { msg!("rule-sigmoid") };
    let mut lines = vec![msg!("rule-score", x), activation];
    if trains && setup.full_batch {
        lines.extend(["w", "b"].map(|name| msg!("rule-descent", name)));
    } else if trains {
        lines.extend([msg!("rule-weights", output, x), msg!("rule-bias", output)]);
    }
    lines
}
