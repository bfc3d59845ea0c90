//! Which values each row and column stands for.

use crate::learning::number::Num;
use crate::text::numbers::{fit, significant};

/// A terminal cell is about twice as tall as it is wide.
pub const CELL_ASPECT: f64 = 2.0;

/// Cell 0 is the leftmost or the lowest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axis {
    /// The value at the middle of cell 0.
    pub first: f64,
    pub per_cell: f64,
    pub cells: usize,
}

pub type Range = (f64, f64);

impl Axis {
    /// The ends of the range fall on the first and last cell.
    pub fn spanning((low, high): Range, cells: usize) -> Axis {
        Axis { first: low, per_cell: (high - low) / (cells.max(2) - 1) as f64, cells }
    }

    /// Covers the range with a round amount per cell, so that a label is exactly its row's value.
    pub fn round((low, high): Range, cells: usize) -> Axis {
        let least = if high > low { (high - low) / (cells.max(2) - 1) as f64 } else { 1.0 };
        let covering = |per_cell: f64| Axis { first: (low / per_cell).floor() * per_cell, per_cell, cells };
        let candidates = round_amounts(least, &[1.0, 1.25, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0]).map(covering);
        candidates.take(20).find(|axis| axis.place(high) < cells as f64 - 0.99).unwrap_or(covering(least))
    }

    /// Has the range in its middle, and 0 in the middle of a cell.
    fn centred((low, high): Range, per_cell: f64, cells: usize) -> Axis {
        let first = ((low / 2.0 + high / 2.0) / per_cell - (cells as f64 - 1.0) / 2.0).round() * per_cell;
        Axis { first, per_cell, cells }
    }

    /// The same stretch in cells `parts` times as fine.
    pub fn divided(self, parts: usize) -> Axis {
        let per_cell = self.per_cell / parts as f64;
        Axis { first: self.first - (self.per_cell - per_cell) / 2.0, per_cell, cells: self.cells * parts }
    }

    /// In cells, with the fraction.
    pub fn place(&self, value: f64) -> f64 {
        (value - self.first) / self.per_cell
    }

    pub fn cell(&self, value: f64) -> Option<usize> {
        let place = self.place(value) + 0.5;
        (place >= 0.0 && place < self.cells as f64).then_some(place as usize)
    }

    pub fn value(&self, place: f64) -> f64 {
        self.first + place * self.per_cell
    }

    /// Round values at least `apart` cells apart, each in its nearest cell.
    pub fn ticks(&self, apart: f64) -> Vec<(usize, String)> {
        let least = self.per_cell * apart;
        let on_cells = |step: &f64| (step / self.per_cell - (step / self.per_cell).round()).abs() < 1e-6;
        let nearly_round = round_amounts(least, &[1.0, 1.2, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0]);
        let exact = round_amounts(least, &[1.0, 2.0, 5.0]).take(2).find(on_cells);
        let exact = exact.or(nearly_round.take(4).find(on_cells).filter(|_| apart < 4.0));
        let step = exact.unwrap_or_else(|| round_up(least));
        // Where whole numbers have room, they are the natural labels.
        let step = if (apart / 2.0..=apart * 3.0).contains(&self.per_cell.recip()) { 1.0 } else { step };
        // One label alone gives no scale.
        let fitting =
            |step: f64| (self.value(self.cells as f64 - 1.5) / step).floor() - (self.value(-0.5) / step).ceil() + 1.0;
        let step = if fitting(step) < 2.0 { round_up(step / 2.6) } else { step };
        let first = (self.value(-0.5) / step).ceil();
        let values = (0..self.cells).map(|index| (first + index as f64) * step);
        values.filter_map(|value| Some((self.cell(value)?, label(value)))).collect()
    }
}

fn label(value: f64) -> String {
    fit(Num::from_float(significant(value).float()), 7)
}

/// `multiples` of powers of ten, from `least` up.
fn round_amounts(least: f64, multiples: &[f64]) -> impl Iterator<Item = f64> {
    let power = least.log10().floor();
    let all =
        (0..4).flat_map(move |up| multiples.iter().map(move |multiple| multiple * 10f64.powf(power + f64::from(up))));
    all.filter(move |&amount| amount >= least * (1.0 - 1e-9))
}

/// The next 1, 2 or 5 times a power of ten.
pub fn round_up(least: f64) -> f64 {
    round_amounts(least, &[1.0, 2.0, 5.0]).next().unwrap_or(least)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub across: Axis,
    pub up: Axis,
    /// A unit is as long across as up, so angles are true.
    pub true_to_scale: bool,
}

impl Frame {
    pub fn new(across: Axis, up: Axis) -> Frame {
        Frame { across, up, true_to_scale: false }
    }

    /// Fits points, with room beside them for their marks. `roomy` leaves more, to show where the line goes.
    pub fn around(ranges: [Range; 2], columns: usize, rows: usize, roomy: bool, may_share_unit: bool) -> Frame {
        let [wide, tall] = ranges.map(|(low, high)| high - low);
        let fallback = if wide.max(tall) > 0.0 { wide.max(tall) } else { 1.0 };
        let [wide, tall] = [wide, tall].map(|span| if span > 0.0 { span } else { fallback });
        let share = if roomy { 0.65 } else { 1.0 };
        let room = |cells: usize, edge: f64| (cells as f64 - 1.0 - edge).min((cells as f64 - 1.0) * share).max(1.0);
        // Whole cells per unit put whole numbers in the middle of their cells.
        let whole = |cells: f64| if cells >= 2.0 { cells.floor() } else { cells };
        let (mut columns_per_unit, mut rows_per_unit) = (whole(room(columns, 5.0) / wide), room(rows, 1.0) / tall);
        let true_to_scale = may_share_unit && wide.max(tall) <= 4.0 * wide.min(tall);
        if true_to_scale {
            rows_per_unit = rows_per_unit.min(columns_per_unit / CELL_ASPECT);
        }
        rows_per_unit = whole(rows_per_unit);
        if true_to_scale {
            columns_per_unit = rows_per_unit * CELL_ASPECT;
        }
        let across = Axis::centred(ranges[0], 1.0 / columns_per_unit, columns);
        Frame { across, up: Axis::centred(ranges[1], 1.0 / rows_per_unit, rows), true_to_scale }
    }

    pub fn cell(&self, [x, y]: [f64; 2]) -> Option<(usize, usize)> {
        self.across.cell(x).zip(self.up.cell(y))
    }

    pub fn middle_of(&self, column: usize, row: usize) -> [f64; 2] {
        [self.across.value(column as f64), self.up.value(row as f64)]
    }

    pub fn cells(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let columns = self.across.cells;
        (0..self.up.cells).flat_map(move |row| (0..columns).map(move |column| (column, row)))
    }

    pub fn index(&self, column: usize, row: usize) -> usize {
        row * self.across.cells + column
    }
}
