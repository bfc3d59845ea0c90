//! Samples and their labels, stored so that the perceptron can work on them exactly and fast.

use super::number::{FLOAT_DIGITS, Num};
use std::ops::Range;
use std::sync::OnceLock;

/// With this many features or fewer, a score of `i64` weights and scaled values cannot overflow `i128`.
pub const MOST_FEATURES: usize = 1000;
const MOST_UNITS: i64 = 10i64.pow(FLOAT_DIGITS);

const TENS: [i64; FLOAT_DIGITS as usize + 1] = {
    let (mut tens, mut power) = ([1; FLOAT_DIGITS as usize + 1], 1);
    while power < tens.len() {
        tens[power] = 10 * tens[power - 1];
        power += 1;
    }
    tens
};

/// Decimals as whole numbers of one small unit: 5.1 and 0.25 are 510 and 25 with two places.
#[derive(Clone, Debug, Default)]
pub struct Scaled {
    pub units: Vec<i64>,
    pub places: u32,
    largest: i64,
}

impl Scaled {
    pub fn one(&self) -> i64 {
        TENS[self.places as usize]
    }

    /// The largest input that a weight or the bias is ever multiplied by.
    pub fn largest_input(&self) -> i64 {
        self.largest.max(self.one())
    }

    /// Changes to a unit at least as fine as `places`, if every value still fits.
    fn refine(&mut self, places: u32) -> Option<()> {
        if places > self.places {
            let factor = (places <= FLOAT_DIGITS).then(|| 10i64.pow(places - self.places))?;
            self.largest = self.largest.checked_mul(factor).filter(|&largest| largest < MOST_UNITS)?;
            self.units.iter_mut().for_each(|units| *units *= factor);
            self.places = places;
        }
        Some(())
    }

    #[inline(always)]
    fn push(&mut self, units: i64, places: u32) -> Option<()> {
        if places > self.places {
            self.refine(places)?;
        }
        let units = units.checked_mul(TENS[(self.places - places) as usize])?;
        self.largest = self.largest.max(units.checked_abs().filter(|&size| size < MOST_UNITS)?);
        self.units.push(units);
        Some(())
    }

    fn floats(&self) -> Vec<f64> {
        let one = self.one() as f64;
        self.units.iter().map(|&units| units as f64 / one).collect()
    }
}

/// Feature values, row after row. They stay exact until one arrives that does not fit.
#[derive(Clone, Debug)]
pub enum Values {
    Exact(Scaled),
    Floats(Vec<f64>),
}

impl Default for Values {
    fn default() -> Values {
        Values::Exact(Scaled::default())
    }
}

impl Values {
    #[inline(always)]
    pub fn push(&mut self, value: Num) {
        if let (Values::Exact(scaled), Num::Exact { units, places }) = (&mut *self, value)
            && i64::try_from(units).ok().and_then(|units| scaled.push(units, places)).is_some()
        {
            return;
        }
        self.push_inexact(value);
    }

    fn push_inexact(&mut self, value: Num) {
        self.make_floats().push(value.float());
    }

    /// Takes a computed or long number as the short decimal that it stands for, while that keeps the table exact.
    pub fn push_float(&mut self, value: f64) {
        match self {
            Values::Exact(_) => self.push(Num::from_float(value)),
            Values::Floats(floats) => floats.push(value),
        }
    }

    pub fn append(&mut self, more: Values) {
        let end = match self {
            Values::Exact(scaled) => scaled.units.len(),
            Values::Floats(floats) => floats.len(),
        };
        self.splice(end..end, more);
    }

    fn splice(&mut self, old: Range<usize>, mut new: Values) {
        if let (Values::Exact(ours), Values::Exact(theirs)) = (&mut *self, &mut new)
            && ours.refine(theirs.places).and(theirs.refine(ours.places)).is_some()
        {
            ours.largest = ours.largest.max(theirs.largest);
            ours.units.splice(old, theirs.units.iter().copied());
        } else {
            self.make_floats().splice(old, new.make_floats().iter().copied());
        }
    }

    fn make_floats(&mut self) -> &mut Vec<f64> {
        match self {
            Values::Floats(floats) => floats,
            Values::Exact(scaled) => {
                *self = Values::Floats(scaled.floats());
                self.make_floats()
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    pub x: Vec<Num>,
    pub y: u8,
}

impl Sample {
    /// Reads `features` values and then a label of 0 or 1.
    pub fn from_row(mut row: Vec<Num>, features: usize) -> Option<Sample> {
        let y = row.pop().filter(|&y| y == Num::ZERO || y == Num::ONE)?;
        (row.len() == features).then(|| Sample { x: row, y: u8::from(y == Num::ONE) })
    }
}

/// What one feature's values span. All zero when there are no samples.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spread {
    pub low: f64,
    pub high: f64,
    pub mean: f64,
}

#[derive(Debug)]
pub struct Dataset {
    pub names: Vec<String>,
    pub labels: Vec<u8>,
    values: Values,
    floats: OnceLock<Vec<f64>>,
    spreads: OnceLock<Vec<Spread>>,
    positives: usize,
}

impl Dataset {
    pub fn new(names: Vec<String>, values: Values, labels: Vec<u8>) -> Dataset {
        let positives = labels.iter().filter(|&&y| y == 1).count();
        Dataset { names, labels, values, floats: OnceLock::new(), spreads: OnceLock::new(), positives }
    }

    pub fn from_samples(names: Vec<String>, samples: impl IntoIterator<Item = Sample>) -> Dataset {
        let (mut values, mut labels) = (Values::default(), Vec::new());
        for sample in samples {
            sample.x.into_iter().for_each(|value| values.push(value));
            labels.push(sample.y);
        }
        Dataset::new(names, values, labels)
    }

    /// x1, x2, …
    pub fn default_names(features: usize) -> Vec<String> {
        (1..=features).map(|number| format!("x{number}")).collect()
    }

    pub fn len(&self) -> usize {
        self.labels.len()
    }

    pub fn is_empty(&self) -> bool {
        self.labels.is_empty()
    }

    pub fn features(&self) -> usize {
        self.names.len()
    }

    pub fn positives(&self) -> usize {
        self.positives
    }

    pub fn has_both_classes(&self) -> bool {
        0 < self.positives && self.positives < self.len()
    }

    pub fn scaled(&self) -> Option<&Scaled> {
        match &self.values {
            Values::Exact(scaled) => Some(scaled),
            Values::Floats(_) => None,
        }
    }

    pub fn floats(&self) -> &[f64] {
        match &self.values {
            Values::Exact(scaled) => self.floats.get_or_init(|| scaled.floats()),
            Values::Floats(floats) => floats,
        }
    }

    pub fn row(&self, sample: usize) -> &[f64] {
        &self.floats()[sample * self.features()..][..self.features()]
    }

    /// One value as a float, without converting the whole table.
    #[inline]
    pub fn float(&self, sample: usize, feature: usize) -> f64 {
        let index = sample * self.features() + feature;
        match &self.values {
            Values::Exact(scaled) => scaled.units[index] as f64 / scaled.one() as f64,
            Values::Floats(floats) => floats[index],
        }
    }

    pub fn value(&self, sample: usize, feature: usize) -> Num {
        let index = sample * self.features() + feature;
        match &self.values {
            Values::Exact(scaled) => Num::exact(scaled.units[index].into(), scaled.places),
            Values::Floats(floats) => Num::Float(floats[index]),
        }
    }

    pub fn sample(&self, index: usize) -> Sample {
        Sample { x: (0..self.features()).map(|feature| self.value(index, feature)).collect(), y: self.labels[index] }
    }

    pub fn samples(&self) -> impl Iterator<Item = Sample> {
        (0..self.len()).map(|index| self.sample(index))
    }

    /// The given samples, in the given order.
    pub fn select(&self, samples: &[usize]) -> Dataset {
        fn rows<T: Copy>(values: &[T], width: usize, samples: &[usize]) -> Vec<T> {
            samples.iter().flat_map(|&sample| &values[sample * width..][..width]).copied().collect()
        }
        let values = match &self.values {
            Values::Exact(all) => Values::Exact(Scaled { units: rows(&all.units, self.features(), samples), ..*all }),
            Values::Floats(all) => Values::Floats(rows(all, self.features(), samples)),
        };
        Dataset::new(self.names.clone(), values, rows(&self.labels, 1, samples))
    }

    /// A copy with `new` in place of the samples in `old`.
    pub fn spliced(&self, old: Range<usize>, new: &[Sample]) -> Dataset {
        let width = self.features();
        let (mut values, mut middle) = (self.values.clone(), Values::default());
        new.iter().flat_map(|sample| &sample.x).for_each(|&value| middle.push(value));
        values.splice(old.start * width..old.end * width, middle);
        let mut labels = self.labels.clone();
        labels.splice(old, new.iter().map(|sample| sample.y));
        Dataset::new(self.names.clone(), values, labels)
    }

    pub fn spreads(&self) -> &[Spread] {
        fn measure<T: Copy>(values: &[T], width: usize, float: impl Fn(T) -> f64) -> Vec<Spread> {
            let Some(first) = values.get(..width) else { return vec![Spread::default(); width] };
            let share = width as f64 / values.len() as f64;
            let mut spreads: Vec<_> =
                first.iter().map(|&value| Spread { low: float(value), high: float(value), mean: 0.0 }).collect();
            for row in values.chunks_exact(width) {
                for (spread, &value) in spreads.iter_mut().zip(row) {
                    let value = float(value);
                    spread.low = if value < spread.low { value } else { spread.low };
                    spread.high = if value > spread.high { value } else { spread.high };
                    spread.mean += value * share;
                }
            }
            spreads
        }
        self.spreads.get_or_init(|| match &self.values {
            Values::Floats(floats) => measure(floats, self.features(), |value| value),
            Values::Exact(scaled) => {
                let one = scaled.one() as f64;
                let in_units = measure(&scaled.units, self.features(), |units| units as f64);
                in_units.iter().map(|s| Spread { low: s.low / one, high: s.high / one, mean: s.mean / one }).collect()
            }
        })
    }

    /// Two samples at one spot with different labels, one of them among `suspects`.
    pub fn contradiction(&self, mut suspects: Range<usize>) -> Option<(usize, usize)> {
        let row = |sample: usize| sample * self.features()..(sample + 1) * self.features();
        let together = |a, b| match &self.values {
            Values::Exact(scaled) => scaled.units[row(a)].iter().eq(&scaled.units[row(b)]),
            Values::Floats(floats) => floats[row(a)] == floats[row(b)],
        };
        suspects.find_map(|suspect| {
            let other = (0..self.len())
                .find(|&other| together(suspect, other) && self.labels[other] != self.labels[suspect])?;
            Some((suspect.min(other), suspect.max(other)))
        })
    }
}
