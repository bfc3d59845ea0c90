//! Lengths, sides and distances.

use crate::learning::dataset::Dataset;
use crate::learning::neuron::Neuron;

/// The most that reading numbers and multiplying some dozens of them can have moved a value, as a share of it.
const ROUNDING: f64 = 128.0 * f64::EPSILON;

pub fn length(vector: impl Iterator<Item = f64>) -> f64 {
    vector.fold(0.0, f64::hypot)
}

/// The distance from `line` to the nearest sample; negative if one is on the wrong side.
pub fn gap(line: &Neuron<f64>, data: &Dataset) -> f64 {
    clearance(line, data) / length(line.w.iter().copied())
}

/// The label as ±1.
pub fn sign(data: &Dataset, sample: usize) -> f64 {
    if data.labels[sample] == 1 { 1.0 } else { -1.0 }
}

/// Positive for each sample that is on its own side of `line`.
pub fn signed_scores(line: &Neuron<f64>, data: &Dataset) -> impl Iterator<Item = f64> {
    (0..data.len()).map(|i| sign(data, i) * line.score(data.floats(i), 1.0))
}

pub fn clearance(line: &Neuron<f64>, data: &Dataset) -> f64 {
    signed_scores(line, data).fold(f64::INFINITY, f64::min)
}

/// How far the true number may be from a value that was rounded.
pub fn uncertainty(value: f64) -> f64 {
    value.abs() * ROUNDING + f64::MIN_POSITIVE
}
