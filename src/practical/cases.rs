//! The data that a program is run on.
//!
//! The perceptron's features and rates are all multiples of a quarter, which floats hold exactly, so a right program
//! meets every tie whatever its order of summing. Between them the cases tell every slip from every other.

use super::model::Model;
use crate::data::builtin;
use crate::learning::dataset::{Dataset, Sample};
use crate::learning::neuron::Neuron;
use crate::learning::number::Num;
use crate::learning::slip::{Exercise, Slip};
use crate::msg;
use crate::text::Message;

#[rustfmt::skip]
const THREE_FEATURES: [[f64; 4]; 6] = [
    [ 2.0, -1.0,  0.0, 1.0],
    [ 1.0,  2.0,  3.0, 0.0],
    [-1.0,  0.0,  2.0, 0.0],
    [ 3.0,  1.0, -2.0, 1.0],
    [ 0.0, -2.0,  1.0, 0.0],
    [ 1.0,  1.0,  1.0, 1.0],
];

/// Has fractions, scores close to 0, a repeated row and a number of two digits.
#[rustfmt::skip]
const FRACTIONS: [[f64; 2]; 12] = [
    [0.5, 0.0], [1.5, 1.0], [-0.25, 0.0], [0.75, 1.0], [0.5, 0.0], [-1.5, 0.0],
    [0.25, 1.0], [1.25, 1.0], [-0.75, 0.0], [2.0, 1.0], [10.5, 0.0], [-1.0, 1.0],
];

const OVERLAP: [[f64; 2]; 6] = [[-2.0, 0.0], [-1.0, 0.0], [0.0, 1.0], [1.0, 0.0], [2.0, 1.0], [3.0, 1.0]];

/// What a case is for, besides being compared with the rule.
#[derive(Clone, Copy, PartialEq)]
pub enum Shows {
    NothingMore,
    Separable,
    Inseparable,
    LearningRate,
}

pub struct Case {
    pub file: &'static str,
    pub model: Model,
    pub data: Dataset,
    pub eta: Num,
    pub epochs: usize,
    pub shows: Shows,
}

/// Each row has its label last.
fn table<const WIDTH: usize>(rows: &[[f64; WIDTH]]) -> Dataset {
    let sample = |row: &[f64; WIDTH]| Sample::from_row(row.map(Num::from_float).into(), WIDTH - 1);
    Dataset::from_samples(Dataset::default_names(WIDTH - 1), rows.iter().filter_map(sample))
}

/// The simplest comes first, since the first difference is the one that is explained.
pub fn all(model: Model) -> Vec<Case> {
    let case = |file, data, eta, epochs, shows| Case { file, model, data, eta: Num::from_float(eta), epochs, shows };
    let (epochs_for_and, rates) = match model {
        Model::Perceptron => (8, [0.5, 1.0, 8.0]),
        Model::Logistic => (30, [0.01, 0.3, 3.0]),
    };
    let mut cases = vec![
        case("and.csv", builtin::gate([0, 0, 0, 1]), 1.0, epochs_for_and, Shows::Separable),
        case("three-features.csv", table(&THREE_FEATURES), 0.5, 4, Shows::NothingMore),
        case("xor.csv", builtin::gate([0, 1, 1, 0]), 0.5, 30, Shows::Inseparable),
        case("fractions.csv", table(&FRACTIONS), 0.25, 5, Shows::NothingMore),
    ];
    cases.extend(rates.map(|eta| case("overlap.csv", table(&OVERLAP), eta, 20, Shows::LearningRate)));
    cases
}

impl Case {
    pub fn title(&self) -> Message {
        msg!("check-case", file = self.file, eta = self.eta.to_string(), epochs = self.epochs)
    }

    /// The weights and bias before the first step.
    pub fn start(&self) -> Vec<Num> {
        vec![Num::ZERO; self.data.features() + 1]
    }

    /// What a program should print, or would with one slip throughout.
    pub fn expected(&self, slip: Option<Slip>) -> Vec<Vec<Num>> {
        self.exercises(slip).iter().map(|step| step.work(slip).after.parameters().collect()).collect()
    }

    /// What each step starts from, in a run by the rule or with one slip throughout.
    pub fn exercises(&self, slip: Option<Slip>) -> Vec<Exercise> {
        let mut neuron = Neuron::from_parameters(&self.start());
        let mut exercises = Vec::new();
        for Sample { x, y } in (0..self.epochs).flat_map(|_| self.data.samples()) {
            let exercise = Exercise { kind: self.model.kind(), neuron, x, y, eta: self.eta };
            neuron = exercise.work(slip).after;
            exercises.push(exercise);
        }
        exercises
    }
}
