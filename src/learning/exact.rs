//! The perceptron in whole numbers.

use super::dataset::{Cursor, Dataset, Scale, UnitSlice};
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

/// How far training got. It stops at a sample whose update might overflow.
#[derive(Default)]
pub(super) struct Tally {
    pub samples: usize,
    pub mistakes: u64,
}

impl ExactPerceptron {
    pub(super) fn new(parameters: &[Num], eta: Num, scale: Scale) -> Option<ExactPerceptron> {
        let places = parameters.iter().try_fold(eta.places()? + scale.places, |most, p| Some(most.max(p.places()?)))?;
        let whole = |value: Num, places| i64::try_from(value.units_at(places)?).ok();
        let units: Vec<i64> = parameters.iter().map(|&p| whole(p, places)).collect::<Option<_>>()?;
        let eta = whole(eta, places - scale.places)?;
        Some(ExactPerceptron { neuron: Neuron::from_parameters(&units), places, eta, scale })
    }

    pub(super) fn learn(&mut self, data: &Dataset, samples: Range<usize>) -> Tally {
        self.learn_in_stretches(samples.len(), |exact, tally| {
            let first = samples.start + tally.samples;
            let (labels, width) = (&data.labels[first..samples.end], data.features());
            match data.units_from(first) {
                // Spelling the commonest width out lets the compiler unroll the loops over it.
                Some(UnitSlice::Narrow(rows)) if width == 2 => exact.learn_rows(rows, 2, labels, tally),
                Some(UnitSlice::Narrow(rows)) => exact.learn_rows(rows, width, labels, tally),
                Some(UnitSlice::Wide(rows)) => exact.learn_rows(rows, width, labels, tally),
                None => {}
            }
        })
    }

    pub(super) fn learn_scattered(&mut self, data: &Dataset, samples: impl ExactSizeIterator<Item = usize>) -> Tally {
        let (mut cursor, count, width) = (Cursor::new(data), samples.len(), data.features());
        let (mut rows, mut labels) = (Vec::with_capacity(count * width), Vec::with_capacity(count));
        for sample in samples {
            cursor.copy_units(sample, &mut rows);
            labels.push(data.labels[sample]);
        }
        self.learn_in_stretches(count, |exact, tally| {
            exact.learn_rows(&rows[tally.samples * width..], width, &labels[tally.samples..], tally);
        })
    }

    /// Goes on until `count` samples are done, or a stretch gets nowhere.
    fn learn_in_stretches(&mut self, count: usize, stretch: impl Fn(&mut Self, &mut Tally)) -> Tally {
        let (mut tally, mut before) = (Tally::default(), None);
        while tally.samples < count && before.replace(tally.samples) != Some(tally.samples) {
            stretch(self, &mut tally);
        }
        tally
    }

    /// One stretch: until the rows end, or the updates that are sure to be safe do.
    #[inline(always)]
    fn learn_rows<T: Copy + Into<i64>>(&mut self, rows: &[T], width: usize, labels: &[u8], tally: &mut Tally) {
        // While weights stay this small, a score fits 64 bits, and those add up faster than 128.
        let room_while_small = self.room(i64::MAX / self.scale.largest_input() / (width as i64 + 1));
        let (small, one, mut wide) = (room_while_small > 0, self.scale.one(), vec![0; width]);
        let room = if small { room_while_small } else { self.room(i64::MAX) };
        let (mut samples, mut mistakes) = (0, 0);
        assert_eq!(self.neuron.w.len(), width);
        for (x, &y) in rows.chunks_exact(width).zip(labels) {
            let prediction = match small {
                true => {
                    step(self.neuron.w.iter().zip(x).map(|(w, &x)| w * x.into()).sum::<i64>() + self.neuron.b * one)
                }
                false => step(self.neuron.score(widened(x, &mut wide), one)),
            };
            if prediction != y {
                if mistakes == room {
                    break;
                }
                self.neuron.update(widened(x, &mut wide), one, y.into(), prediction.into(), self.eta);
                mistakes += 1;
            }
            samples += 1;
        }
        *tally = Tally { samples: tally.samples + samples, mistakes: tally.mistakes + mistakes };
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
