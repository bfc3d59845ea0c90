//! The perceptron in whole numbers.

use super::dataset::Scale;
use super::neuron::Neuron;
use super::number::Num;
use super::training::{self, Samples};

/// A perceptron that counts in units of 10^−`places`, so that it agrees with a pencil on every tie.
#[derive(Clone, Debug)]
pub struct ExactPerceptron {
    pub neuron: Neuron<i64>,
    places: u32,
    /// In the unit that makes η × x come out in the weights' unit.
    eta: i64,
    /// Of the training samples.
    scale: Scale,
}

impl ExactPerceptron {
    /// `None` if the weights or η have too many digits.
    pub(super) fn new(parameters: &[Num], eta: Num, scale: Scale) -> Option<ExactPerceptron> {
        let places = parameters.iter().try_fold(eta.places()? + scale.places, |most, p| Some(most.max(p.places()?)))?;
        let whole = |value: Num, places| i64::try_from(value.units_at(places)?).ok();
        let units: Vec<i64> = parameters.iter().map(|&p| whole(p, places)).collect::<Option<_>>()?;
        let eta = whole(eta, places - scale.places)?;
        Some(ExactPerceptron { neuron: Neuron::from_parameters(&units), places, eta, scale })
    }

    /// How many more steps are sure to overflow no weight, even if each is an update.
    pub(super) fn safe_steps(&self) -> u64 {
        let largest_weight = self.neuron.parameters().map(i64::unsigned_abs).max().unwrap_or(0);
        let largest_change = self.eta.unsigned_abs().saturating_mul(self.scale.largest_input().unsigned_abs());
        i64::MAX.unsigned_abs().saturating_sub(largest_weight) / largest_change.max(1)
    }

    /// Takes at most [`ExactPerceptron::safe_steps`] samples.
    pub(super) fn learn<'a>(&mut self, samples: impl Samples<'a, i64>) -> Option<u64> {
        training::perceptron(&mut self.neuron, samples, self.scale.one(), self.eta)
    }

    /// z, for an `x` in the units of `scale`.
    pub(super) fn score(&self, x: &[i64], scale: Scale) -> Num {
        Num::exact(self.neuron.score(x, scale.one()), self.places + scale.places)
    }

    pub(super) fn parameters(&self) -> impl Iterator<Item = Num> {
        self.neuron.parameters().map(|units| Num::exact(units.into(), self.places))
    }

    pub(super) fn floats(&self) -> Neuron<f64> {
        Neuron::from_parameters(&self.parameters().map(Num::float).collect::<Vec<_>>())
    }
}
