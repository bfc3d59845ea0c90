//! A list of numbers that stays exact until one arrives that does not fit.

use super::units::{Units, either_width};
use crate::learning::number::{FLOAT_DIGITS, Num};
use std::ops::Range;

const MOST_UNITS: i64 = 10i64.pow(FLOAT_DIGITS);

const TENS: [i64; FLOAT_DIGITS as usize + 1] = {
    let (mut tens, mut power) = ([1; FLOAT_DIGITS as usize + 1], 1);
    while power < tens.len() {
        tens[power] = 10 * tens[power - 1];
        power += 1;
    }
    tens
};

/// How decimals are kept as whole numbers of one small unit: 5.1 and 0.25 are 510 and 25 with two places.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scale {
    pub places: u32,
    largest: i64,
}

impl Scale {
    pub fn one(self) -> i64 {
        TENS[self.places as usize]
    }

    /// The largest input that a weight or the bias is ever multiplied by.
    pub fn largest_input(self) -> i64 {
        self.largest.max(self.one())
    }

    /// With a unit at least as fine as `places`, if every value still fits.
    fn refined(self, places: u32) -> Option<Scale> {
        let places = places.max(self.places);
        let largest =
            (places <= FLOAT_DIGITS).then(|| self.largest.checked_mul(TENS[(places - self.places) as usize]))??;
        (largest < MOST_UNITS).then_some(Scale { places, largest })
    }

    /// One that holds the values of both, if there is one.
    pub(super) fn shared_with(self, other: Scale) -> Option<Scale> {
        let (ours, theirs) = (self.refined(other.places)?, other.refined(self.places)?);
        Some(Scale { places: ours.places, largest: ours.largest.max(theirs.largest) })
    }
}

#[derive(Clone, Debug)]
pub(super) enum Values {
    Exact(Units, Scale),
    Floats(Vec<f64>),
}

impl Values {
    /// With no `scale`, it holds floats from the start.
    pub fn new(scale: Option<Scale>) -> Values {
        match scale {
            Some(scale) => Values::Exact(Units::Wide(Vec::new()), scale),
            None => Values::Floats(Vec::new()),
        }
    }

    pub fn len(&self) -> usize {
        match self {
            Values::Exact(units, _) => either_width!(units, list => list.len()),
            Values::Floats(floats) => floats.len(),
        }
    }

    pub fn scale(&self) -> Option<Scale> {
        match self {
            Values::Exact(_, scale) => Some(*scale),
            Values::Floats(_) => None,
        }
    }

    pub fn get(&self, index: usize) -> Num {
        match self {
            Values::Exact(units, scale) => Num::exact(units.get(index).into(), scale.places),
            Values::Floats(floats) => Num::Float(floats[index]),
        }
    }

    pub fn float(&self, index: usize) -> f64 {
        match self {
            Values::Exact(units, scale) => units.get(index) as f64 / scale.one() as f64,
            Values::Floats(floats) => floats[index],
        }
    }

    /// Adds `share` of each row to `sums`, in the values' own unit.
    pub fn add_rows(&self, sums: &mut [f64], share: f64) {
        fn add<T: Copy>(values: &[T], sums: &mut [f64], part: impl Fn(T) -> f64) {
            for row in values.chunks_exact(sums.len()) {
                sums.iter_mut().zip(row).for_each(|(sum, &value)| *sum += part(value));
            }
        }
        match self {
            Values::Exact(units, _) => either_width!(units, list => add(list, sums, |units| units as f64 * share)),
            Values::Floats(floats) => add(floats, sums, |value| value * share),
        }
    }

    /// These values as floats. Exact ones are converted into `buffer`.
    #[inline(always)]
    pub fn floats<'a>(&'a self, range: Range<usize>, buffer: &'a mut Vec<f64>) -> &'a [f64] {
        match self {
            Values::Floats(floats) => &floats[range],
            Values::Exact(units, scale) => {
                let one = scale.one() as f64;
                buffer.clear();
                either_width!(units, list => buffer.extend(list[range].iter().map(|&units| units as f64 / one)));
                buffer
            }
        }
    }

    /// Takes decimals, as units and places, until one does not fit the present scale. Returns how many it took.
    #[inline(always)]
    pub fn push_while_fitting(&mut self, decimals: impl Iterator<Item = (i64, u32)>) -> usize {
        let Values::Exact(all, scale) = self else { return 0 };
        let all = all.wide();
        let (before, Scale { places: our_places, mut largest }) = (all.len(), *scale);
        for (units, places) in decimals {
            let scaled = our_places.checked_sub(places).and_then(|more| units.checked_mul(TENS[more as usize]));
            let Some(units) = scaled.filter(|units| (1 - MOST_UNITS..MOST_UNITS).contains(units)) else { break };
            largest = largest.max(units.abs());
            all.push(units);
        }
        scale.largest = largest;
        all.len() - before
    }

    pub fn push(&mut self, value: Num) {
        if let Values::Floats(floats) = self {
            return floats.push(value.float());
        }
        let decimal =
            if let Num::Exact { units, places } = value { i64::try_from(units).ok().zip(Some(places)) } else { None };
        if self.push_while_fitting(decimal.into_iter()) == 0 {
            let finer = self.scale().zip(value.places()).filter(|&(scale, places)| places > scale.places);
            self.convert(finer.and_then(|(scale, places)| scale.refined(places)));
            self.push(value);
        }
    }

    /// Takes a computed or long number as the short decimal that it stands for, while that keeps the values exact.
    #[inline(always)]
    pub fn push_float(&mut self, value: f64) {
        match self {
            Values::Floats(floats) => floats.push(value),
            Values::Exact(_, scale) => {
                // It most often has the places of those before it, which is quicker to try than to write it out.
                let (one, places) = (scale.one() as f64, scale.places);
                let units = (value * one + 0.5f64.copysign(value)) as i64;
                if units as f64 / one != value || self.push_while_fitting([(units, places)].into_iter()) == 0 {
                    self.push(Num::from_float(value));
                }
            }
        }
    }

    pub fn extend_from(&mut self, other: &Values, range: Range<usize>) {
        match (self, other) {
            (Values::Floats(ours), Values::Floats(theirs)) => ours.extend(&theirs[range]),
            (Values::Exact(ours, scale), Values::Exact(theirs, their_scale)) if scale.places == their_scale.places => {
                theirs.copy_to(range, ours.wide());
                scale.largest = scale.largest.max(their_scale.largest);
            }
            (ours, theirs) => range.for_each(|index| ours.push(theirs.get(index))),
        }
    }

    /// Hands over a copy in the least memory, and keeps the scale and the room for more.
    pub fn take(&mut self) -> Values {
        match self {
            Values::Exact(units, scale) => {
                let packed = Units::packed(units.wide(), scale.largest);
                units.wide().clear();
                Values::Exact(packed, *scale)
            }
            Values::Floats(floats) => Values::Floats(floats.split_off(0)),
        }
    }

    /// Changes to a scale that holds these values, or to floats.
    pub fn convert(&mut self, wanted: Option<Scale>) {
        let Values::Exact(units, scale) = self else { return };
        if let Some(wanted) = wanted {
            let factor = TENS[(wanted.places - scale.places) as usize];
            units.wide().iter_mut().for_each(|units| *units *= factor);
            *scale = wanted;
        } else {
            let mut floats = Vec::new();
            self.floats(0..self.len(), &mut floats);
            *self = Values::Floats(floats);
        }
    }
}
