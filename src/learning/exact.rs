//! The perceptron in whole numbers.

use super::dataset::{Dataset, Scale, UnitSlice};
use super::neuron::{Neuron, step};
use super::number::Num;
use std::ops::Range;

/// A perceptron that counts in units of 10^−`places`, so that it agrees with a pencil on every tie.
#[derive(Clone, Debug)]
pub struct ExactPerceptron {
    pub neuron: Neuron<i64>,
    pub(super) places: u32,
    /// In the unit that makes η × x come out in the weights' unit.
    eta: i64,
    scale: Scale,
}

impl ExactPerceptron {
    pub(super) fn new(parameters: &[Num], eta: Num, scale: Scale) -> Option<ExactPerceptron> {
        let places = parameters.iter().try_fold(eta.places()? + scale.places, |most, p| Some(most.max(p.places()?)))?;
        let whole = |value: Num, places| i64::try_from(value.units_at(places)?).ok();
        let units: Vec<i64> = parameters.iter().map(|&p| whole(p, places)).collect::<Option<_>>()?;
        let eta = whole(eta, places - scale.places)?;
        Some(ExactPerceptron { neuron: Neuron::from_parameters(&units), places, eta, scale })
    }

    /// Trains on `samples`, and returns the mistakes. It stops at one whose update might overflow, and leaves that
    /// and the rest in `samples`.
    pub(super) fn learn(&mut self, data: &Dataset, samples: &mut Range<usize>) -> u64 {
        let (mut mistakes, width) = (0, data.features());
        while samples.start < samples.end {
            let labels = &data.labels[samples.clone()];
            let done = match data.units_from(samples.start) {
                // Spelling the commonest width out lets the compiler unroll the loops over it.
                Some(UnitSlice::Narrow(rows)) if width == 2 => self.learn_rows(rows, 2, labels, &mut mistakes),
                Some(UnitSlice::Narrow(rows)) => self.learn_rows(rows, width, labels, &mut mistakes),
                Some(UnitSlice::Wide(rows)) => self.learn_rows(rows, width, labels, &mut mistakes),
                None => 0,
            };
            if done == 0 {
                break;
            }
            samples.start += done;
        }
        mistakes
    }

    /// Returns how many rows it got through.
    #[inline(always)]
    fn learn_rows<T: Copy + Into<i64>>(
        &mut self,
        rows: &[T],
        width: usize,
        labels: &[u8],
        mistakes: &mut u64,
    ) -> usize {
        // While weights stay this small, a score fits 64 bits, and those add up faster than 128.
        let small = self.room(i64::MAX / self.scale.largest_input() / (width as i64 + 1));
        let (one, mut room) = (self.scale.one(), if small > 0 { small } else { self.room(i64::MAX) });
        let mut wide = vec![0; width];
        assert_eq!(self.neuron.w.len(), width);
        for (done, (x, &y)) in rows.chunks_exact(width).zip(labels).enumerate() {
            let prediction = match small {
                0 => step(self.neuron.score(widened(x, &mut wide), one)),
                _ => step(self.neuron.w.iter().zip(x).map(|(w, &x)| w * x.into()).sum::<i64>() + self.neuron.b * one),
            };
            if prediction != y {
                if room == 0 {
                    return done;
                }
                self.neuron.update(widened(x, &mut wide), one, y.into(), prediction.into(), self.eta);
                (room, *mistakes) = (room - 1, *mistakes + 1);
            }
        }
        labels.len().min(rows.len() / width)
    }

    /// How many more updates are sure to take no weight beyond `limit`.
    fn room(&self, limit: i64) -> u64 {
        let largest = self.neuron.parameters().map(i64::unsigned_abs).max().unwrap_or(0);
        let stride = self.eta.unsigned_abs().saturating_mul(self.scale.largest_input().unsigned_abs());
        limit.unsigned_abs().saturating_sub(largest) / stride.max(1)
    }

    pub(super) fn floats(&self) -> Neuron<f64> {
        let float = |units: i64| Num::exact(units.into(), self.places).float();
        Neuron { w: self.neuron.w.iter().copied().map(float).collect(), b: float(self.neuron.b) }
    }
}

#[inline(always)]
fn widened<'a, T: Copy + Into<i64>>(x: &[T], wide: &'a mut [i64]) -> &'a [i64] {
    wide.iter_mut().zip(x).for_each(|(wide, &x)| *wide = x.into());
    wide
}
