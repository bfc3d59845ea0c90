//! What the chapter's models and slips are called.

use super::Message;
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

pub fn slip(slip: Slip) -> Message {
    Message::new(format!("slip-{}", slip.name()))
}

/// The symbol for what a model answers.
pub fn output_symbol(kind: Kind) -> &'static str {
    if kind == Kind::Perceptron { "ŷ" } else { "p" }
}
