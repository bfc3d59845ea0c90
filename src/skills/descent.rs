//! `descent`: find p, the loss and one logistic step. z is ±1 or ±2, so a short table stands in for a calculator.

use super::dice::Dice;
use super::problem::{Generator, Problem};
use super::step::{Quantity, StepProblem, small_step};
use crate::learning::number::Num;
use crate::learning::rule::Form;
use crate::learning::setup::Kind;
use crate::learning::slip::Exercise;

pub const CASES: &[Generator] = &[
    ("right-1", |dice| problem(dice, 1, 1, Num::ONE)),
    ("right-0", |dice| problem(dice, -1, 0, Num::ONE)),
    ("wrong-1", |dice| problem(dice, -1, 1, Num::from(2))),
    ("wrong-0", |dice| problem(dice, 1, 0, Num::ONE)),
];

fn problem(dice: &mut Dice, sign_of_z: i32, y: u8, eta: Num) -> Box<dyn Problem> {
    let z = Num::from(sign_of_z * dice.whole(1..=2));
    let exercise = Exercise { kind: Kind::Logistic, eta, ..small_step(dice, z, y) };
    let asked = vec![
        vec![Quantity::Score, Quantity::Output, Quantity::Loss],
        vec![Quantity::Weight(0), Quantity::Weight(1), Quantity::Bias],
    ];
    Box::new(StepProblem { form: Form::CHAPTER, exercise, asked, shows_eta: true })
}
