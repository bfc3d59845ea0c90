//! Samples and their labels, stored so that the perceptron can work on them exactly and fast.

mod block;
mod cursor;
mod sketch;
mod spread;
mod units;
mod values;

use super::number::Num;
use super::parallel;
pub use block::{BLOCK_ROWS, Block, Builder};
pub use cursor::Cursor;
pub use sketch::Estimate;
pub use spread::Spread;
use std::ops::Range;
use std::sync::{Arc, OnceLock};
pub use units::UnitSlice;
pub use values::Scale;
use values::Values;

/// With this many features or fewer, a score of `i64` weights and scaled values cannot overflow `i128`.
pub const MOST_FEATURES: usize = 1000;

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

#[derive(Debug)]
pub struct Dataset {
    pub names: Vec<String>,
    pub labels: Vec<u8>,
    blocks: Vec<Arc<Block>>,
    /// Each block's first sample, and then the number of samples.
    starts: Vec<usize>,
    scale: Option<Scale>,
    spreads: OnceLock<Vec<Spread>>,
    positives: usize,
}

impl Dataset {
    /// The data is exact if one scale holds every block.
    pub fn new(names: Vec<String>, blocks: Vec<Arc<Block>>, labels: Vec<u8>) -> Dataset {
        let scale = blocks.iter().try_fold(Scale::default(), |all, block| all.shared_with(block.values.scale()?));
        let blocks = parallel::map(blocks, |block| block.converted(scale));
        let mut starts = vec![0];
        blocks.iter().for_each(|block| starts.push(starts[starts.len() - 1] + block.rows()));
        let positives = labels.iter().map(|&y| u32::from(y)).sum::<u32>() as usize;
        Dataset { names, labels, blocks, starts, scale, spreads: OnceLock::new(), positives }
    }

    pub fn from_samples(names: Vec<String>, samples: impl IntoIterator<Item = Sample>) -> Dataset {
        let (mut values, mut labels) = (Builder::new(names.len()), Vec::new());
        for sample in samples {
            values.push_row(sample.x);
            labels.push(sample.y);
        }
        Dataset::new(names, values.finish(), labels)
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

    /// `None` where the values are floats.
    pub fn scale(&self) -> Option<Scale> {
        self.scale
    }

    #[inline(always)]
    fn block_of(&self, sample: usize) -> usize {
        // Nearly all blocks are full, so this is the block or just short of it.
        let guess = sample / BLOCK_ROWS;
        let mut block = guess + usize::from(self.starts[guess + 1] <= sample);
        while self.starts[block + 1] <= sample {
            block += 1;
        }
        block
    }

    fn samples_in(&self, block: usize) -> Range<usize> {
        self.starts[block]..self.starts[block + 1]
    }

    /// A sample's block, and its row there.
    #[inline(always)]
    fn find(&self, sample: usize) -> (&Block, usize) {
        let block = self.block_of(sample);
        (&self.blocks[block], sample - self.starts[block])
    }

    /// Each block, with the samples that it holds.
    pub fn blocks(&self) -> impl Iterator<Item = (&Arc<Block>, Range<usize>)> {
        self.blocks.iter().enumerate().map(|(index, block)| (block, self.samples_in(index)))
    }

    /// `work` on each of [`Dataset::blocks`], on several cores.
    pub fn map_blocks<T: Send>(&self, work: impl Fn(&Arc<Block>, Range<usize>) -> T + Sync) -> Vec<T> {
        parallel::map(self.blocks().collect(), |(block, samples)| work(block, samples))
    }

    /// The units of `first` and the samples after it, as far as its block goes. `None` where the values are floats.
    pub fn units_from(&self, first: usize) -> Option<UnitSlice<'_>> {
        let (block, row) = self.find(first);
        let Values::Exact(units, _) = &block.values else { return None };
        Some(units.slice_from(row * self.features()))
    }

    /// Rows from all over a large table come from memory together, and not one by one, if this asks for them first.
    pub fn fetch(&self, samples: &[u32]) {
        if self.blocks.len() > 1 {
            samples.iter().map(|&sample| self.find(sample as usize)).for_each(|(block, row)| block.touch(row));
        }
    }

    /// For many rows, a [`Cursor`] is quicker.
    pub fn row(&self, sample: usize) -> Vec<f64> {
        Cursor::new(self).floats(sample).to_vec()
    }

    pub fn float(&self, sample: usize, feature: usize) -> f64 {
        let (block, row) = self.find(sample);
        block.values.float(row * self.features() + feature)
    }

    pub fn value(&self, sample: usize, feature: usize) -> Num {
        let (block, row) = self.find(sample);
        block.values.get(row * self.features() + feature)
    }

    pub fn sample(&self, index: usize) -> Sample {
        Sample { x: (0..self.features()).map(|feature| self.value(index, feature)).collect(), y: self.labels[index] }
    }

    pub fn samples(&self) -> impl Iterator<Item = Sample> {
        (0..self.len()).map(|index| self.sample(index))
    }

    fn copy_into(&self, values: &mut Builder, samples: impl Iterator<Item = usize>) {
        samples.map(|sample| self.find(sample)).for_each(|(block, row)| values.copy_row(block, row));
    }

    /// The given samples, in the given order.
    pub fn select(&self, samples: &[usize]) -> Dataset {
        let blocks = parallel::map(samples.chunks(BLOCK_ROWS).collect(), |samples| {
            let mut values = Builder::in_scale(self.scale, self.features());
            self.copy_into(&mut values, samples.iter().copied());
            values.finish()
        });
        Dataset::new(self.names.clone(), blocks.concat(), samples.iter().map(|&sample| self.labels[sample]).collect())
    }

    /// The same data with `new` in place of the samples in `old`. Only the blocks that those touch are copied.
    pub fn spliced(&self, old: Range<usize>, new: &[Sample]) -> Dataset {
        let first = self.starts.partition_point(|&start| start < old.start).saturating_sub(1);
        let end = self.starts.partition_point(|&start| start < old.end);
        let mut values = Builder::in_scale(self.scale, self.features());
        self.copy_into(&mut values, self.starts[first]..old.start);
        new.iter().for_each(|sample| values.push_row(sample.x.iter().copied()));
        self.copy_into(&mut values, old.end..self.starts[end]);
        let blocks = [&self.blocks[..first], &values.finish(), &self.blocks[end..]].concat();
        let labels: Vec<u8> = new.iter().map(|sample| sample.y).collect();
        Dataset::new(self.names.clone(), blocks, [&self.labels[..old.start], &labels, &self.labels[old.end..]].concat())
    }

    /// Two samples at one spot with different labels, one of them among `suspects`.
    pub fn contradiction(&self, suspects: Range<usize>) -> Option<(usize, usize)> {
        super::survey::contradiction(self, suspects)
    }

    pub fn spreads(&self) -> &[Spread] {
        self.spreads.get_or_init(|| {
            self.map_blocks(|block, _| _ = block.sketch());
            let share = |samples: Range<usize>| samples.len() as f64 / self.len() as f64;
            let parts = |feature: usize| {
                self.blocks().map(move |(block, samples)| (block.sketch().spreads[feature], share(samples)))
            };
            (0..self.features()).map(|feature| Spread::of_parts(parts(feature))).collect()
        })
    }

    /// Summed row after row, so that the same samples give the same digits however they were read or edited.
    pub fn means(&self) -> Vec<f64> {
        let (mut means, share) = (vec![0.0; self.features()], 1.0 / self.len() as f64);
        for block in &self.blocks {
            block.values.add_rows(&mut means, share);
        }
        let one = self.scale.map_or(1, Scale::one) as f64;
        means.into_iter().map(|mean| mean / one).collect()
    }
}
