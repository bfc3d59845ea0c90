//! A table is kept in blocks of rows, so that an edit makes one new block and shares the rest.

use super::sketch::{Estimate, Sketch};
use super::values::{Scale, Values};
use crate::learning::neuron::Neuron;
use crate::learning::number::Num;
use std::hint::black_box;
use std::sync::{Arc, OnceLock};

/// No block has more rows than this, and none is empty.
pub const BLOCK_ROWS: usize = 2048;

#[derive(Debug)]
pub struct Block {
    pub(super) values: Values,
    pub(super) width: usize,
    sketch: OnceLock<Sketch>,
}

impl Block {
    pub(super) fn new(values: Values, width: usize) -> Arc<Block> {
        Arc::new(Block { values, width, sketch: OnceLock::new() })
    }

    /// The same rows in this scale, or as floats. They are copied only if they must change and are shared.
    pub(super) fn converted(self: Arc<Block>, wanted: Option<Scale>) -> Arc<Block> {
        if self.values.scale().map(|scale| scale.places) == wanted.map(|scale| scale.places) {
            return self;
        }
        let width = self.width;
        let mut values = Arc::try_unwrap(self).map_or_else(|shared| shared.values.clone(), |own| own.values);
        values.convert(wanted);
        Block::new(values.take(), width)
    }

    pub(super) fn rows(&self) -> usize {
        self.values.len() / self.width
    }

    /// Reads both ends of a row and does nothing with them, which brings it into the processor's cache.
    #[inline(always)]
    pub(super) fn touch(&self, row: usize) {
        for index in [row * self.width, (row + 1) * self.width - 1] {
            match &self.values {
                Values::Exact(units, _) => _ = black_box(units.get(index)),
                Values::Floats(floats) => _ = black_box(floats[index]),
            }
        }
    }

    pub(super) fn sketch(&self) -> &Sketch {
        self.sketch.get_or_init(|| Sketch::new(self.values.floats(0..self.values.len(), &mut Vec::new()), self.width))
    }

    /// Every row's score, quickly and roughly.
    pub fn estimate(&self, neuron: &Neuron<f64>) -> Estimate {
        self.sketch().estimate(neuron)
    }
}

/// Takes values row after row, and makes blocks of them.
pub struct Builder {
    width: usize,
    open: Values,
    sealed: Vec<Arc<Block>>,
}

impl Builder {
    pub fn new(width: usize) -> Builder {
        Builder::in_scale(Some(Scale::default()), width)
    }

    pub(super) fn in_scale(scale: Option<Scale>, width: usize) -> Builder {
        Builder { width, open: Values::new(scale), sealed: Vec::new() }
    }

    #[inline(always)]
    pub fn push(&mut self, value: Num) {
        self.open.push(value);
    }

    #[inline(always)]
    pub fn push_while_fitting(&mut self, decimals: impl Iterator<Item = (i64, u32)>) -> usize {
        self.open.push_while_fitting(decimals)
    }

    #[inline(always)]
    pub fn push_float(&mut self, value: f64) {
        self.open.push_float(value);
    }

    #[inline(always)]
    pub fn end_row(&mut self) {
        if self.open.len() == self.width * BLOCK_ROWS {
            self.seal();
        }
    }

    pub fn push_row(&mut self, row: impl IntoIterator<Item = Num>) {
        row.into_iter().for_each(|value| self.push(value));
        self.end_row();
    }

    pub(super) fn copy_row(&mut self, block: &Block, row: usize) {
        self.open.extend_from(&block.values, row * self.width..(row + 1) * self.width);
        self.end_row();
    }

    fn seal(&mut self) {
        self.sealed.extend((self.open.len() > 0).then(|| Block::new(self.open.take(), self.width)));
    }

    pub fn finish(mut self) -> Vec<Arc<Block>> {
        self.seal();
        self.sealed
    }
}
