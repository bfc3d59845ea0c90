//! The three models behind one face: their weights, their answers and their training loops.

use super::dataset::{Cursor, Dataset};
use super::exact::{ExactPerceptron, Tally};
use super::network::{Network, Pass};
use super::neuron::{Neuron, loss, sigmoid, step};
use super::number::Num;
use super::setup::{Kind, Setup};
use std::cell::RefCell;
use std::ops::Range;

/// z as a function of the inputs.
pub type Field<'a> = Box<dyn Fn(&[f64]) -> f64 + 'a>;

#[derive(Clone, Debug)]
pub enum Model {
    Exact(ExactPerceptron),
    /// The perceptron, when its digits do not fit whole numbers.
    Perceptron(Neuron<f64>),
    Logistic(Neuron<f64>),
    Network(Network),
}

impl Model {
    pub fn new(setup: &Setup, parameters: &[Num], eta: Num, data: &Dataset) -> Model {
        let floats: Vec<f64> = parameters.iter().map(|p| p.float()).collect();
        match setup.kind {
            Kind::Perceptron => match data.scale().and_then(|data| ExactPerceptron::new(parameters, eta, data)) {
                Some(exact) => Model::Exact(exact),
                None => Model::Perceptron(Neuron::from_parameters(&floats)),
            },
            Kind::Logistic => Model::Logistic(Neuron::from_parameters(&floats)),
            Kind::Network => Model::Network(Network::from_parameters(&floats, data.features(), setup.hidden)),
        }
    }

    pub fn is_exact(&self) -> bool {
        matches!(self, Model::Exact(_))
    }

    /// Every weight and bias; a network's output unit comes last.
    pub fn parameters(&self) -> Vec<Num> {
        match self {
            Model::Exact(exact) => exact.neuron.parameters().map(|p| Num::exact(p.into(), exact.places)).collect(),
            Model::Perceptron(neuron) | Model::Logistic(neuron) => neuron.parameters().map(Num::Float).collect(),
            Model::Network(network) => network.parameters().map(Num::Float).collect(),
        }
    }

    /// The weights and bias of the unit that gives the answer.
    pub fn output_parameters(&self) -> Vec<Num> {
        match self {
            Model::Network(network) => network.output.parameters().map(Num::Float).collect(),
            _ => self.parameters(),
        }
    }

    /// With w = 0 every sample gets the same score.
    pub fn has_no_line(&self) -> bool {
        self.output_parameters().iter().rev().skip(1).all(|&w| w == Num::ZERO)
    }

    /// z anywhere, in floats, for drawing.
    pub fn field(&self) -> Field<'_> {
        match self {
            Model::Network(network) => {
                let h = RefCell::new(Vec::new());
                Box::new(move |x| network.forward(x, &mut h.borrow_mut()))
            }
            _ => {
                let line = self.line();
                Box::new(move |x| line.score(x, 1.0))
            }
        }
    }

    /// The weights and bias of the unit that gives the answer, in floats.
    pub fn line(&self) -> Neuron<f64> {
        match self {
            Model::Exact(exact) => exact.floats(),
            Model::Perceptron(neuron) | Model::Logistic(neuron) => neuron.clone(),
            Model::Network(network) => network.output.clone(),
        }
    }

    /// A line that gives `data` the same answers, and has no sample on it where that can be arranged: exact scores
    /// are whole numbers of a unit, so half a unit more changes no answer.
    pub(super) fn deciding_line(&self, data: &Dataset) -> Neuron<f64> {
        let mut line = self.line();
        if let (Model::Exact(exact), Some(scale)) = (self, data.scale()) {
            line.b += Num::exact(5, exact.places + scale.places + 1).float();
        }
        line
    }

    pub fn score(&self, data: &Dataset, sample: usize) -> Num {
        match (self, data.scale()) {
            (Model::Exact(exact), Some(scale)) => {
                let mut x = Vec::new();
                Cursor::new(data).copy_units(sample, &mut x);
                Num::exact(exact.neuron.score(&x, scale.one()), exact.places + scale.places)
            }
            _ => Num::Float(self.field()(&data.row(sample))),
        }
    }

    /// ŷ for each of the samples.
    pub fn predictions(&self, data: &Dataset, samples: impl Iterator<Item = usize>) -> Vec<u8> {
        let mut rows = Cursor::new(data);
        match (self, data.scale()) {
            (Model::Exact(exact), Some(scale)) => {
                let mut x = Vec::new();
                let predict = |sample| {
                    x.clear();
                    rows.copy_units(sample, &mut x);
                    step(exact.neuron.score(&x, scale.one()))
                };
                samples.map(predict).collect()
            }
            _ => {
                let z = self.field();
                samples.map(|i| step(z(rows.floats(i)))).collect()
            }
        }
    }

    pub fn wrong(&self, data: &Dataset, samples: impl Iterator<Item = usize> + Clone) -> usize {
        self.predictions(data, samples.clone())
            .iter()
            .zip(samples)
            .filter(|&(&guess, i)| guess != data.labels[i])
            .count()
    }

    /// The mean cross-entropy. The perceptron has none.
    pub fn loss(&self, data: &Dataset, samples: impl ExactSizeIterator<Item = usize>) -> Option<f64> {
        let (z, mut rows, count) = (self.field(), Cursor::new(data), samples.len() as f64);
        let smooth = matches!(self, Model::Logistic(_) | Model::Network(_));
        (smooth && count > 0.0).then(|| samples.map(|i| loss(z(rows.floats(i)), data.labels[i]) / count).sum())
    }

    /// Trains on each sample in turn. Returns the mistakes, or `None` if a number stopped being finite.
    pub fn learn(&mut self, data: &Dataset, samples: Range<usize>, eta: f64) -> Option<u64> {
        self.learn_either_way(data, samples.clone(), eta, |exact| exact.learn(data, samples))
    }

    /// The same, in this order.
    pub fn learn_shuffled(&mut self, data: &Dataset, order: &[u32], eta: f64) -> Option<u64> {
        let learn_some = |some: &[u32]| {
            let samples = some.iter().map(|&sample| sample as usize);
            data.fetch(some);
            self.learn_either_way(data, samples.clone(), eta, |exact| exact.learn_scattered(data, samples))
        };
        order.chunks(256).map(learn_some).sum()
    }

    /// `exactly` as far as the digits last, and in floats from there on.
    fn learn_either_way(
        &mut self,
        data: &Dataset,
        samples: impl ExactSizeIterator<Item = usize>,
        eta: f64,
        exactly: impl FnOnce(&mut ExactPerceptron) -> Tally,
    ) -> Option<u64> {
        let mut tally = Tally::default();
        if let Model::Exact(exact) = self {
            tally = exactly(exact);
            if tally.samples == samples.len() {
                return Some(tally.mistakes);
            }
            *self = Model::Perceptron(exact.floats());
        }
        Some(tally.mistakes + self.learn_in_floats(data, samples.skip(tally.samples), eta, None)?)
    }

    /// One step down the mean gradient: every sample is judged by the weights as they were, and moves them by η/n.
    pub fn learn_batch(&mut self, data: &Dataset, eta: f64) -> Option<u64> {
        let before = self.clone();
        self.learn_in_floats(data, 0..data.len(), eta / data.len() as f64, Some(&before))
    }

    fn learn_in_floats(
        &mut self,
        data: &Dataset,
        samples: impl Iterator<Item = usize>,
        eta: f64,
        judge: Option<&Model>,
    ) -> Option<u64> {
        let (mut rows, mut mistakes, mut pass) = (Cursor::new(data), 0, Pass::default());
        for i in samples {
            let (x, y) = (rows.floats(i), f64::from(data.labels[i]));
            let z = match judge.unwrap_or(self) {
                Model::Exact(exact) => exact.floats().score(x, 1.0),
                Model::Perceptron(neuron) | Model::Logistic(neuron) => neuron.score(x, 1.0),
                Model::Network(network) => {
                    network.backpropagate(x, y, &mut pass);
                    pass.z
                }
            };
            if !z.is_finite() {
                return None;
            }
            let wrong = step(z) != data.labels[i];
            mistakes += u64::from(wrong);
            match self {
                Model::Perceptron(neuron) if wrong => neuron.update(x, 1.0, y, step(z).into(), eta),
                Model::Logistic(neuron) => neuron.update(x, 1.0, y, sigmoid(z), eta),
                Model::Network(network) => network.update(x, y, &pass, eta),
                Model::Perceptron(_) | Model::Exact(_) => {}
            }
        }
        self.parameters().iter().all(|p| p.float().is_finite()).then_some(mistakes)
    }
}
