//! Finds where a surface crosses 0, by marching squares.

use crate::picture::figure::{Spot, Surface};
use crate::picture::frame::Frame;

/// The crossing, as lines in the data's coordinates.
pub fn trace(surface: &Surface, frame: &Frame) -> Vec<Vec<Spot>> {
    let grid = frame.widened(1);
    let spots = grid.middles();
    let values = surface(&spots);
    // The same edge gives the very same spot from both of its squares, so pieces can be joined.
    let crossing = |[a, b]: [usize; 2]| {
        let part = values[a] / (values[a] - values[b]);
        let crosses = (values[a] >= 0.0) != (values[b] >= 0.0) && part.is_finite();
        crosses.then(|| [0, 1].map(|axis| spots[a][axis] + (spots[b][axis] - spots[a][axis]) * part))
    };
    let mut lines: Vec<Vec<Spot>> = Vec::new();
    for (column, row) in grid.cells().filter(|&(column, row)| column > 0 && row > 0) {
        let [a, b, c, d] =
            [(column - 1, row - 1), (column, row - 1), (column - 1, row), (column, row)].map(|cell| grid.index(cell));
        let ends: Vec<Spot> = [[a, b], [a, c], [b, d], [c, d]].into_iter().filter_map(crossing).collect();
        for &[from, to] in ends.as_chunks().0 {
            join(&mut lines, from, to);
        }
    }
    lines
}

/// Dashes only show on a line that is longer than they are.
fn join(lines: &mut Vec<Vec<Spot>>, from: Spot, to: Spot) {
    for line in lines.iter_mut().rev() {
        for [shared, new] in [[from, to], [to, from]] {
            if line.last() == Some(&shared) {
                return line.push(new);
            }
            if line.first() == Some(&shared) {
                return line.insert(0, new);
            }
        }
    }
    lines.push(vec![from, to]);
}
