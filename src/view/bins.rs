//! Which cell of a plot each sample is in. It is remembered by block, since a million samples stay put from frame to
//! frame and an edit moves only one.

use super::axis::{Axis, Frame};
use crate::learning::dataset::{Block, Dataset, Estimate};
use crate::learning::neuron::Neuron;
use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

/// A plot may be laid out twice to fit its legend, and legends differ in height from view to view.
const GRIDS_KEPT: usize = 4;
const OUTSIDE: u32 = u32::MAX;

/// The cell of each row of a block, by [`Frame::index`]. A row outside the frame gets a number beyond every cell.
pub type Cells = Arc<[u32]>;

#[derive(Clone, Copy, PartialEq)]
pub struct Grid {
    pub frame: Frame,
    pub across: usize,
    /// `None` puts the label up.
    pub up: Option<usize>,
}

#[derive(Clone, Default)]
pub struct Bins(RefCell<Vec<Binned>>);

#[derive(Clone)]
struct Binned {
    grid: Grid,
    /// By each block's address, which no other can take while the block is held here.
    blocks: HashMap<usize, (Arc<Block>, Cells)>,
}

impl Bins {
    /// The cells of every block of each layer, in order.
    pub(super) fn cells<'a>(&self, grid: Grid, layers: impl Iterator<Item = &'a Dataset>) -> Vec<Cells> {
        let mut known = self.0.borrow_mut();
        let found = known.iter().position(|binned| binned.grid == grid);
        let earlier = found.map(|index| known.remove(index).blocks).unwrap_or_default();
        let address = |block: &Arc<Block>| Arc::as_ptr(block).addr();
        let of_layer = |data: &Dataset| {
            data.map_blocks(|block, samples| match earlier.get(&address(block)) {
                Some(binned) => binned.clone(),
                None => (Arc::clone(block), grid.cells(data, block, samples)),
            })
        };
        let binned: Vec<_> = layers.flat_map(of_layer).collect();
        let cells = binned.iter().map(|(_, cells)| Arc::clone(cells)).collect();
        known.truncate(GRIDS_KEPT - 1);
        known.insert(0, Binned { grid, blocks: binned.into_iter().map(|entry| (address(&entry.0), entry)).collect() });
        cells
    }
}

impl Grid {
    fn cells(&self, data: &Dataset, block: &Block, samples: Range<usize>) -> Cells {
        let Frame { across, up, .. } = self.frame;
        let columns = places(across, self.across, data, block, samples.start);
        let of_label = [0.0, 1.0].map(|y| place(up, y));
        let rows = match self.up {
            Some(feature) => places(up, feature, data, block, samples.start),
            None => data.labels[samples].iter().map(|&y| of_label[usize::from(y)]).collect(),
        };
        let cell = |(column, row): (u32, u32)| {
            if column.max(row) == OUTSIDE { OUTSIDE } else { row * across.cells as u32 + column }
        };
        columns.into_iter().zip(rows).map(cell).collect()
    }
}

fn place(axis: Axis, value: f64) -> u32 {
    axis.cell(value).map_or(OUTSIDE, |cell| cell as u32)
}

/// [`place`] for each row of a block. A place is a score like any other, so its estimate settles all but the rows
/// at a cell's very edge.
fn places(axis: Axis, feature: usize, data: &Dataset, block: &Block, first_sample: usize) -> Vec<u32> {
    /// Adding this to a small float rounds it, and leaves the whole number in its lowest bits.
    const ROUNDER: f32 = 12_582_912.0;
    /// Leaves room for the rounding in [`Axis::cell`] itself.
    const NEARLY_HALF: f32 = 0.499;
    const UNSURE: u32 = OUTSIDE - 1;
    let mut along = Neuron { w: vec![0.0; data.features()], b: axis.place(0.0) };
    along.w[feature] = axis.per_cell.recip();
    let Estimate { z, slack } = block.estimate(&along);
    let rough = |z: f32| {
        let cell = (z + ROUNDER).to_bits().wrapping_sub(ROUNDER.to_bits());
        let inside = (z - ((z + ROUNDER) - ROUNDER)).abs() < NEARLY_HALF - slack;
        if inside & (cell < axis.cells as u32) { cell } else { UNSURE }
    };
    let mut places: Vec<u32> = z.into_iter().map(rough).collect();
    for (row, unsure) in places.iter_mut().enumerate().filter(|(_, place)| **place == UNSURE) {
        *unsure = place(axis, data.float(first_sample + row, feature));
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learning::dataset::Sample;
    use crate::learning::number::Num;
    use crate::view::plane::spot;

    /// Thousandths put many samples on the very edge of a cell, and some are outside the frame.
    #[test]
    fn every_sample_gets_its_own_cell_before_and_after_an_edit() {
        for (offset, up) in [(0, Some(1)), (0, None), (1_700_000_000_000, Some(1))] {
            let sample = |i: i128| Sample {
                x: vec![Num::exact(offset + i * 7 % 9001, 3), Num::exact(i * 13 % 4001 - 2000, 3)],
                y: (i % 2) as u8,
            };
            let data = Dataset::from_samples(Dataset::default_names(2), (0..9000).map(sample));
            let across = Axis { first: offset as f64 / 1000.0 + 0.4, per_cell: 0.2, cells: 40 };
            let grid =
                Grid { frame: Frame::new(across, Axis { first: -1.5, per_cell: 0.25, cells: 14 }), across: 0, up };
            let bins = Bins::default();
            for data in [&data, &data.spliced(2040..2050, &[sample(5)])] {
                let cells = bins.cells(grid, [data].into_iter()).concat();
                for (sample, &cell) in cells.iter().enumerate() {
                    let wanted = grid.frame.cell(spot(data, sample, 0, up)).map(|(c, row)| grid.frame.index(c, row));
                    assert_eq!((cell < 40 * 14).then_some(cell as usize), wanted, "sample {sample}");
                }
                assert_eq!(cells.len(), data.len());
            }
        }
    }
}
