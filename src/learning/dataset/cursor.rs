//! Reading row after row without looking for each one's block.

use super::Dataset;
use super::values::Values;
use std::ops::Range;

pub struct Cursor<'a> {
    data: &'a Dataset,
    values: &'a Values,
    /// The samples that `values` holds.
    samples: Range<usize>,
    floats: Vec<f64>,
}

impl<'a> Cursor<'a> {
    pub fn new(data: &'a Dataset) -> Cursor<'a> {
        static NOTHING: Values = Values::Floats(Vec::new());
        Cursor { data, values: &NOTHING, samples: 0..0, floats: Vec::new() }
    }

    #[inline(always)]
    fn go_to(&mut self, sample: usize) -> Range<usize> {
        let width = self.data.features();
        if !self.samples.contains(&sample) {
            let block = self.data.block_of(sample);
            (self.values, self.samples) = (&self.data.blocks[block].values, self.data.samples_in(block));
        }
        let first = (sample - self.samples.start) * width;
        first..first + width
    }

    #[inline(always)]
    pub fn floats(&mut self, sample: usize) -> &[f64] {
        let range = self.go_to(sample);
        self.values.floats(range, &mut self.floats)
    }

    /// Adds a row to `wide`, in the units of [`Dataset::scale`], which the data must have.
    #[inline(always)]
    pub fn copy_units(&mut self, sample: usize, wide: &mut Vec<i64>) {
        let range = self.go_to(sample);
        let Values::Exact(units, _) = self.values else { unreachable!("data with a scale has only exact blocks") };
        units.copy_to(range, wide);
    }
}
