//! A rough copy of a block, in 16 bits a value, that scores every row several times as fast.
//!
//! It decides nothing by itself. Each estimate comes with the most that it can be out by, and a row that is closer
//! than that to the line is scored again in full.

use super::Spread;
use crate::learning::neuron::Neuron;

/// A value is kept as a whole number of steps from the middle of its feature's range: at most this many.
const MOST_STEPS: f64 = i16::MAX as f64;
/// No estimate claims to be closer than this, since smaller numbers lose their digits.
const LEAST_SLACK: f64 = 1e-30;
/// Well short of where an `f32` overflows.
const MOST_REACH: f64 = 1e37;

#[derive(Debug)]
pub struct Sketch {
    pub spreads: Vec<Spread>,
    rows: usize,
    /// Feature after feature, so that one weight meets many rows at once.
    steps: Vec<i16>,
}

/// Each row's true score is within `slack` of its `z`. Where numbers overflow, `slack` is infinite.
pub struct Estimate {
    pub z: Vec<f32>,
    pub slack: f32,
}

impl Estimate {
    /// `reach` bounds every sum on the way to `z`.
    pub fn new(mut z: Vec<f32>, slack: f64, reach: f64) -> Estimate {
        if reach < MOST_REACH && slack < MOST_REACH {
            return Estimate { z, slack: (slack + LEAST_SLACK) as f32 };
        }
        z.fill(0.0);
        Estimate { z, slack: f32::INFINITY }
    }
}

/// The middle of the range, and the length of a step.
fn grid(spread: &Spread) -> (f64, f64) {
    let (low, high) = (spread.low / 2.0, spread.high / 2.0);
    (low + high, ((high - low) / MOST_STEPS).max(f64::MIN_POSITIVE))
}

/// Adding 1.5 × 2^52 leaves no bits for the fraction, and the whole number in the lowest ones. `round` is far slower.
fn nearest(steps: f64) -> i16 {
    (steps + 6_755_399_441_055_744.0).to_bits() as i16
}

impl Sketch {
    pub fn new(values: &[f64], width: usize) -> Sketch {
        let (rows, spreads) = (values.len() / width, Spread::of_each_feature(values, width));
        let mut steps = Vec::with_capacity(values.len());
        for (feature, (middle, step)) in spreads.iter().map(grid).enumerate() {
            let per_step = step.recip();
            let count = |value: f64| nearest(((value - middle) * per_step).clamp(-MOST_STEPS, MOST_STEPS));
            steps.extend(values.chunks_exact(width).map(|row| count(row[feature])));
        }
        Sketch { spreads, rows, steps }
    }

    pub fn estimate(&self, neuron: &Neuron<f64>) -> Estimate {
        let weighted = || neuron.w.iter().zip(&self.spreads).enumerate().filter(|(_, (w, _))| **w != 0.0);
        let (mut at_middle, mut per_step, mut size) = (neuron.b, 0.0, neuron.b.abs());
        for (_, (w, spread)) in weighted() {
            let (middle, step) = grid(spread);
            at_middle += w * middle;
            per_step += w.abs() * step;
            size += w.abs() * spread.low.abs().max(spread.high.abs());
        }
        let mut z = vec![at_middle as f32; self.rows];
        for (feature, (w, spread)) in weighted() {
            let (w, steps) = ((w * grid(spread).1) as f32, &self.steps[feature * self.rows..][..self.rows]);
            z.iter_mut().zip(steps).for_each(|(z, &steps)| *z += w * f32::from(steps));
        }
        // Three errors: half a step in each value, rounding in the sums above, and rounding in a full score.
        let (terms, reach) = (weighted().count() as f64 + 8.0, at_middle.abs() + per_step * MOST_STEPS);
        let slack = 0.5 * per_step + terms * (f64::from(f32::EPSILON) * reach + 4.0 * f64::EPSILON * size);
        let is_exact = neuron.parameters().all(|parameter| parameter == 0.0);
        if is_exact { Estimate { z, slack: 0.0 } } else { Estimate::new(z, slack, reach) }
    }
}
