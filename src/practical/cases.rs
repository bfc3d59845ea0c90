//! The data that a program is run on.
//!
//! The perceptron's numbers are all multiples of a half, which floats hold exactly, so a right program meets every
//! tie whatever its order of summing. Between them the cases tell every slip from every other.

use crate::data::builtin;
use crate::learning::dataset::{Dataset, Sample};
use crate::learning::neuron::Neuron;
use crate::learning::number::Num;
use crate::learning::setup::Kind;
use crate::learning::slip::{Exercise, Slip};
use crate::text::{Lang, counted};

pub struct Case {
    pub name: &'static str,
    pub kind: Kind,
    pub data: Dataset,
    pub eta: Num,
    pub epochs: usize,
}

fn table<const WIDTH: usize>(rows: &[[i32; WIDTH]]) -> Dataset {
    let sample = |row: &[i32; WIDTH]| Sample::from_row(row.map(Num::from).into(), WIDTH - 1);
    Dataset::from_samples(Dataset::default_names(WIDTH - 1), rows.iter().filter_map(sample))
}

/// AND comes first and XOR last.
pub fn for_marking(kind: Kind) -> Vec<Case> {
    let (half, smooth) = (Num::exact(5, 1), kind == Kind::Logistic);
    let three = table(&[[2, -1, 0, 1], [1, 2, 3, 0], [-1, 0, 2, 0], [3, 1, -2, 1], [0, -2, 1, 0], [1, 1, 1, 1]]);
    vec![
        Case {
            name: "and.csv",
            kind,
            data: builtin::gate([0, 0, 0, 1]),
            eta: Num::ONE,
            epochs: if smooth { 30 } else { 8 },
        },
        Case { name: "three-features.csv", kind, data: three, eta: half, epochs: 4 },
        Case { name: "xor.csv", kind, data: builtin::gate([0, 1, 1, 0]), eta: half, epochs: 30 },
    ]
}

/// Overlapping classes at three learning rates. These are only watched: a large η magnifies harmless rounding.
pub fn rate_sweep(kind: Kind) -> Vec<Case> {
    let rates = if kind == Kind::Logistic { [(1, 2), (3, 1), (3, 0)] } else { [(5, 1), (1, 0), (8, 0)] };
    let data = || table(&[[-2, 0], [-1, 0], [0, 1], [1, 0], [2, 1], [3, 1]]);
    rates
        .map(|(units, places)| Case {
            name: "overlap.csv",
            kind,
            data: data(),
            eta: Num::exact(units, places),
            epochs: 20,
        })
        .into()
}

impl Case {
    pub fn title(&self, lang: Lang) -> String {
        let epochs = lang.pick(counted(self.epochs, "epoch"), format!("{} 个 epoch", self.epochs));
        [self.name.to_owned(), format!("η = {}", self.eta), epochs].join(lang.pick(", ", "，"))
    }

    /// What a program should print, or would with one slip throughout.
    pub fn trace(&self, slip: Option<Slip>) -> Vec<Vec<Num>> {
        self.exercises(slip).iter().map(|step| step.work(slip).after.parameters().collect()).collect()
    }

    /// What each step starts from, in a run by the rule or with one slip throughout.
    pub fn exercises(&self, slip: Option<Slip>) -> Vec<Exercise> {
        let mut neuron = Neuron { w: vec![Num::ZERO; self.data.features()], b: Num::ZERO };
        let step = |Sample { x, y }| {
            let exercise = Exercise { kind: self.kind, neuron: neuron.clone(), x, y, eta: self.eta };
            neuron = exercise.work(slip).after;
            exercise
        };
        (0..self.epochs).flat_map(|_| self.data.samples()).map(step).collect()
    }
}
