//! Finds the cells where a score crosses 0. One method serves straight lines and curves alike.

use super::Glyphs;
use super::axis::{CELL_ASPECT, Frame};
use super::canvas::Canvas;
use crate::text::line::Tone;

/// A score for any spot on the plot.
pub type Surface<'a> = &'a dyn Fn([f64; 2]) -> f64;

/// A line that moves further than this per row is drawn with a mark in each column instead of each row.
const MOST_COLUMNS_PER_ROW: f64 = 3.07;

pub struct Stroke {
    pub column: usize,
    pub row: usize,
    pub glyph: char,
    pub steep: bool,
}

/// The glyph for a line that goes `columns` across while it goes `rows` up.
pub fn slope_glyph(columns: f64, rows: f64) -> char {
    match columns / rows {
        slant if slant.abs() < 0.15 * CELL_ASPECT => '|',
        slant if slant.abs() > MOST_COLUMNS_PER_ROW => '-',
        slant if slant > 0.0 => '/',
        _ => '\\',
    }
}

/// A mark at the top, middle or bottom of its cell.
pub fn level_glyph(place: f64) -> char {
    match place - place.round() {
        above if above > 0.2 => '\'',
        above if above < -0.2 => '_',
        _ => '-',
    }
}

pub fn trace(frame: &Frame, z: Surface) -> Vec<Stroke> {
    // Scores at the middle of each cell, with a rim of two cells all round.
    let (columns, rows) = (frame.across.cells, frame.up.cells);
    let spot = |column: usize, row: usize| [frame.across.value(column as f64 - 2.0), frame.up.value(row as f64 - 2.0)];
    let scores: Vec<Vec<f64>> = (0..rows + 4).map(|row| (0..columns + 4).map(|c| z(spot(c, row))).collect()).collect();
    let mut strokes = Vec::new();
    for (column, row) in (1..rows + 2).flat_map(|row| (1..columns + 2).map(move |column| (column, row))) {
        let here = scores[row][column];
        let (across, up) =
            (scores[row][column + 1] - scores[row][column - 1], scores[row + 1][column] - scores[row - 1][column]);
        let steep = up.abs() <= MOST_COLUMNS_PER_ROW * across.abs();
        let next = if steep { scores[row][column + 1] } else { scores[row + 1][column] };
        let part = here / (here - next);
        if (here >= 0.0) == (next >= 0.0) || !part.is_finite() {
            continue;
        }
        let (x, y) = if steep { (column as f64 + part, row as f64) } else { (column as f64, row as f64 + part) };
        let glyph = if steep { slope_glyph(-up, across) } else { level_glyph(y) };
        let (column, row) = ((x.round() as usize).wrapping_sub(2), (y.round() as usize).wrapping_sub(2));
        if column < columns && row < rows {
            strokes.push(Stroke { column, row, glyph, steep });
        }
    }
    strokes
}

/// The same line in Braille dots, two across and four up in each cell.
fn trace_in_dots(frame: &Frame, z: Surface) -> Vec<Stroke> {
    const DOTS: [[u32; 2]; 4] = [[0x40, 0x80], [0x04, 0x20], [0x02, 0x10], [0x01, 0x08]];
    let fine = Frame::new(frame.across.divided(2), frame.up.divided(4));
    let mut cells = std::collections::BTreeMap::new();
    for dot in trace(&fine, z) {
        cells.entry((dot.column / 2, dot.row / 4)).or_insert((0x2800, dot.steep)).0 |=
            DOTS[dot.row % 4][dot.column % 2];
    }
    let stroke = |((column, row), (dots, steep))| Some(Stroke { column, row, glyph: char::from_u32(dots)?, steep });
    cells.into_iter().filter_map(stroke).collect()
}

pub fn trace_with(glyphs: Glyphs, frame: &Frame, z: Surface) -> Vec<Stroke> {
    if glyphs == Glyphs::Braille { trace_in_dots(frame, z) } else { trace(frame, z) }
}

/// Draws a secondary line, all in one glyph.
pub fn draw(canvas: &mut Canvas, z: Surface, glyph: char, tone: Tone) -> bool {
    let strokes = trace(&canvas.frame, z);
    for stroke in strokes.iter().filter(|stroke| stroke.steep || stroke.column % 2 == 0) {
        canvas.put_clear(stroke.column, stroke.row, (glyph, tone));
    }
    !strokes.is_empty()
}

/// The cells of the straight stretch between two spots, in order, and its glyph.
pub fn segment(frame: &Frame, from: [f64; 2], to: [f64; 2]) -> (Vec<(usize, usize)>, char) {
    let columns = frame.across.place(to[0]) - frame.across.place(from[0]);
    let rows = frame.up.place(to[1]) - frame.up.place(from[1]);
    let glyph = slope_glyph(columns, rows);
    let count = (if glyph == '-' { columns } else { rows }).abs().round().clamp(1.0, 1000.0);
    let between = |index: usize| [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * index as f64 / count);
    ((0..=count as usize).filter_map(|index| frame.cell(between(index))).collect(), glyph)
}
