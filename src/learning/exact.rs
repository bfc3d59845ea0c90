//! The perceptron in whole numbers.

use super::dataset::Scale;
use super::neuron::{Neuron, Number};
use super::number::Num;
use super::rule::Form;
use super::training::{self, Pairs};
use bytemuck::{Pod, Zeroable};
use std::ops::{Add, Mul, Sub};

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

    /// Of the weights and the bias, without its sign.
    fn largest_weight(&self) -> u64 {
        self.neuron.parameters().map(i64::unsigned_abs).max().unwrap_or(0)
    }

    /// The most that one update can move a weight.
    fn largest_change(&self) -> u64 {
        self.eta.unsigned_abs().saturating_mul(self.scale.largest_input().unsigned_abs())
    }

    /// How many more steps are sure to overflow no weight, even if each is an update.
    pub(super) fn safe_steps(&self) -> u64 {
        i64::MAX.unsigned_abs().saturating_sub(self.largest_weight()) / self.largest_change().max(1)
    }

    /// Whether every score in the next `steps` steps is sure to fit 64 bits.
    fn stays_small(&self, steps: usize) -> bool {
        let weight = self.largest_change().saturating_mul(steps as u64).saturating_add(self.largest_weight());
        let product = weight.saturating_mul(self.scale.largest_input().unsigned_abs());
        product.saturating_mul(self.neuron.w.len() as u64 + 1) <= i64::MAX.unsigned_abs()
    }

    /// Takes at most [`ExactPerceptron::safe_steps`] samples.
    pub(super) fn learn<'a>(&mut self, samples: impl Pairs<'a, i64>, form: Form) -> Option<u64> {
        let one = self.scale.one();
        if !self.stays_small(samples.len()) {
            return training::perceptron(&mut self.neuron, samples, form, one, self.eta);
        }
        // The same loop on the same numbers, but a third quicker for not carrying 128 bits.
        let mut neuron = Neuron { w: Small::slice(&self.neuron.w).to_vec(), b: Small(self.neuron.b) };
        let samples = samples.map(|(x, y)| (Small::slice(x), y));
        let mistakes = training::perceptron(&mut neuron, samples, form, Small(one), Small(self.eta));
        self.neuron = Neuron { w: neuron.w.into_iter().map(|w| w.0).collect(), b: neuron.b.0 };
        mistakes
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

/// A whole number whose scores are known to fit 64 bits.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
struct Small(i64);

impl Small {
    fn slice(numbers: &[i64]) -> &[Small] {
        bytemuck::cast_slice(numbers)
    }
}

impl Number for Small {
    type Score = i64;
    fn times(self, other: Small) -> i64 {
        self.0 * other.0
    }
}

impl From<u8> for Small {
    fn from(value: u8) -> Small {
        Small(value.into())
    }
}

impl Add for Small {
    type Output = Small;
    fn add(self, other: Small) -> Small {
        Small(self.0 + other.0)
    }
}

impl Sub for Small {
    type Output = Small;
    fn sub(self, other: Small) -> Small {
        Small(self.0 - other.0)
    }
}

impl Mul for Small {
    type Output = Small;
    fn mul(self, other: Small) -> Small {
        Small(self.0 * other.0)
    }
}
