//! What the chapter's models and slips are called.

use super::Message;
use crate::learning::rule::{Form, Rule};
use crate::learning::setup::Kind;
use crate::learning::slip::Slip;
use crate::msg;

pub fn model(kind: Kind) -> Message {
    match kind {
        Kind::Perceptron => msg!("model-perceptron"),
        Kind::Logistic => msg!("model-logistic"),
        Kind::Network => msg!("model-network"),
    }
}

/// "perceptron (signed, no bias)"
pub fn model_in_form(kind: Kind, form: Form) -> Message {
    let model = model(kind);
    let rule = form.rule.name();
    match (form.rule == Rule::Chapter, form.has_bias) {
        (true, true) => model,
        (true, false) => msg!("train-model-no-bias", model),
        (false, true) => msg!("train-model-rule", model, rule),
        (false, false) => msg!("train-model-rule-no-bias", model, rule),
    }
}

pub fn slip(slip: Slip) -> Message {
    Message::new(format!("slip-{}", slip.name()))
}

/// Two slips need other words where the labels are ±1 anyway.
pub fn slip_by(rule: Rule, slip: Slip) -> Message {
    match slip {
        Slip::PlusMinusLabels if rule == Rule::Signed => msg!("signed-slip-difference"),
        Slip::TieAsZero if rule == Rule::Signed => msg!("signed-slip-tie"),
        _ => self::slip(slip),
    }
}

/// Class 0 or 1 as the rule's books write it: "0" and "1", or "-1" and "+1".
pub fn label(rule: Rule, class: u8) -> &'static str {
    let labels = if rule == Rule::Signed { ["-1", "+1"] } else { ["0", "1"] };
    labels[usize::from(class)]
}

/// The symbol for what a model answers.
pub fn output_symbol(kind: Kind) -> &'static str {
    if kind == Kind::Perceptron { "ŷ" } else { "p" }
}

/// What the unit that gives the answer is fed: the features, or the hidden units' outputs.
pub fn input_symbol(kind: Kind) -> &'static str {
    if kind == Kind::Network { "h" } else { "x" }
}
