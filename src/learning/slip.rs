//! The common ways to get the rule wrong. Typed answers and learners' programs are both matched against this list.

use super::neuron::{Neuron, sigmoid, step};
use super::number::Num;
use super::setup::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    TieAsZero,
    SignReversed,
    BiasLeftOutOfScore,
    BiasNotUpdated,
    EtaForgotten,
    XLeftOut,
    UpdateWhenRight,
    PlusMinusLabels,
    /// The textbook form for labels ±1, "update when yz ≤ 0", which also updates on a tie that was right.
    UpdateOnEveryTie,
    StepInPlaceOfP,
}

impl Slip {
    /// With the names that saved progress and reports use.
    pub const ALL: [(Slip, &str); 10] = [
        (Slip::TieAsZero, "tie-as-zero"),
        (Slip::SignReversed, "sign-reversed"),
        (Slip::BiasLeftOutOfScore, "bias-left-out"),
        (Slip::BiasNotUpdated, "bias-not-updated"),
        (Slip::EtaForgotten, "eta-forgotten"),
        (Slip::XLeftOut, "x-left-out"),
        (Slip::UpdateWhenRight, "update-when-right"),
        (Slip::PlusMinusLabels, "plus-minus-labels"),
        (Slip::UpdateOnEveryTie, "update-on-every-tie"),
        (Slip::StepInPlaceOfP, "step-in-place-of-p"),
    ];

    pub fn name(self) -> &'static str {
        Slip::ALL[self as usize].1
    }

    pub fn named(name: &str) -> Option<Slip> {
        Slip::ALL.iter().find(|(_, known)| *known == name).map(|&(slip, _)| slip)
    }

    pub fn possible_in(kind: Kind) -> impl Iterator<Item = Slip> {
        Slip::ALL.into_iter().map(|(slip, _)| slip).filter(move |slip| match slip {
            Slip::TieAsZero | Slip::UpdateWhenRight | Slip::UpdateOnEveryTie => kind == Kind::Perceptron,
            Slip::StepInPlaceOfP => kind == Kind::Logistic,
            Slip::SignReversed
            | Slip::BiasLeftOutOfScore
            | Slip::BiasNotUpdated
            | Slip::EtaForgotten
            | Slip::XLeftOut
            | Slip::PlusMinusLabels => kind != Kind::Network,
        })
    }

    /// The one slip that `explains` the evidence. Where two would, it is not ours to guess.
    pub fn only_one(kind: Kind, explains: impl Fn(Slip) -> bool) -> Option<Slip> {
        let mut candidates = Slip::possible_in(kind).filter(|&slip| explains(slip));
        let first = candidates.next()?;
        if candidates.next().is_none() { Some(first) } else { None }
    }
}

/// What one step of a single neuron starts from.
#[derive(Clone, Debug)]
pub struct Exercise {
    pub kind: Kind,
    pub neuron: Neuron<Num>,
    pub x: Vec<Num>,
    pub y: u8,
    pub eta: Num,
}

/// The numbers that someone writes down for that step.
#[derive(Clone, Debug)]
pub struct Working {
    pub z: Num,
    pub output: Num,
    /// The two sides of y − f(z), as they were put into the rule.
    pub difference: (Num, Num),
    pub eta: Num,
    /// What each weight's change, and last the bias's, was multiplied by.
    pub inputs: Vec<Num>,
    pub after: Neuron<Num>,
}

impl Exercise {
    /// Works the step by the rule, or with one slip.
    pub fn work(&self, slip: Option<Slip>) -> Working {
        let unless = |this: Slip, wrong: Num, right: Num| if slip == Some(this) { wrong } else { right };
        let z = self.neuron.score(&self.x, unless(Slip::BiasLeftOutOfScore, Num::ZERO, Num::ONE));
        let mut y = Num::from(self.y);
        let prediction = Num::from(step(z));
        let mut output = if self.kind == Kind::Perceptron { prediction } else { Num::Float(sigmoid(z.float())) };
        let plus_minus = |label: Num| label + label - Num::ONE;
        match slip {
            Some(Slip::TieAsZero) if z == Num::ZERO => output = Num::ZERO,
            Some(Slip::StepInPlaceOfP) => output = prediction,
            Some(Slip::PlusMinusLabels) if self.kind == Kind::Perceptron => {
                (y, output) = (plus_minus(y), plus_minus(output));
            }
            Some(Slip::PlusMinusLabels) => y = plus_minus(y),
            _ => {}
        }
        let (target, actual) = match slip {
            Some(Slip::SignReversed) => (output, y),
            Some(Slip::UpdateWhenRight) => (y, Num::ONE - y),
            Some(Slip::UpdateOnEveryTie) if z == Num::ZERO => (y, Num::ONE - y),
            _ => (y, output),
        };
        let x: Vec<Num> = self.x.iter().map(|&x| unless(Slip::XLeftOut, Num::ONE, x)).collect();
        let one = unless(Slip::BiasNotUpdated, Num::ZERO, Num::ONE);
        let eta = unless(Slip::EtaForgotten, Num::ONE, self.eta);
        let mut after = self.neuron.clone();
        after.update(&x, one, target - actual, eta);
        Working { z, output, difference: (target, actual), eta, inputs: [x, vec![one]].concat(), after }
    }
}
