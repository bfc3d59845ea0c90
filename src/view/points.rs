//! Puts samples into cells and chooses their marks. A point is never hidden, and a mixed cell says so.

use super::axis::Frame;
use super::bins::Bins;
use super::canvas::{Canvas, Mark};
use super::contour::{Stroke, Surface};
use super::plane::spot;
use crate::learning::dataset::Dataset;
use crate::learning::run::Predictions;
use crate::text::line::Tone;

/// Up to this many points get a `!` beside them when wrong. More would crowd, so they change shape instead.
pub const FEW_POINTS: usize = 16;

/// Which pairs of label and prediction a cell holds, one bit each.
#[derive(Clone, Copy, Default)]
struct Holds(u8);

impl Holds {
    fn pair(self, y: u8, prediction: u8) -> bool {
        self.0 & (1 << (2 * y + prediction)) != 0
    }

    fn class(self, y: u8) -> bool {
        self.pair(y, 0) || self.pair(y, 1)
    }

    fn predicts(self, prediction: u8) -> bool {
        self.pair(0, prediction) || self.pair(1, prediction)
    }

    fn wrong(self) -> bool {
        self.pair(0, 1) || self.pair(1, 0)
    }
}

pub struct Points {
    frame: Frame,
    training: Vec<Holds>,
    held_out: Vec<Holds>,
    /// Wrong points change shape, and get no `!`.
    pub crowded: bool,
}

pub struct Layer<'a> {
    pub data: &'a Dataset,
    pub predictions: Predictions,
}

impl Points {
    pub fn new(frame: Frame, axes: (usize, Option<usize>), layers: (Layer, Option<Layer>), _: &Bins) -> Points {
        let all = [Some(&layers.0), layers.1.as_ref()];
        let [training, held_out] = all.map(|layer| {
            let mut holds = vec![Holds::default(); frame.across.cells * frame.up.cells];
            let Some(Layer { data, predictions }) = layer else { return holds };
            for (sample, (y, prediction)) in data.labels.iter().zip(predictions.iter()).enumerate() {
                if let Some((column, row)) = frame.cell(spot(data, sample, axes.0, axes.1)) {
                    holds[frame.index(column, row)].0 |= 1 << (2 * y + prediction);
                }
            }
            holds
        });
        let mut points = Points { frame, training, held_out, crowded: false };
        let touching =
            frame.cells().any(|(column, row)| points.is_taken(column, row) && points.is_taken(column + 1, row));
        points.crowded = touching || layers.0.data.len() > FEW_POINTS;
        points
    }

    fn all_in(&self, column: usize, row: usize) -> Holds {
        let index = self.frame.index(column, row);
        if column < self.frame.across.cells { Holds(self.training[index].0 | self.held_out[index].0) } else { Holds(0) }
    }

    pub fn is_taken(&self, column: usize, row: usize) -> bool {
        self.all_in(column, row).0 != 0
    }

    pub fn any_mixed(&self) -> bool {
        self.frame.cells().any(|(column, row)| self.all_in(column, row).class(0) && self.all_in(column, row).class(1))
    }

    /// A point can lie across the line from the middle of its cell, and would then seem to be on the wrong side of
    /// the stroke next to it. The line really passes through that cell, so the stroke is left out.
    pub fn unmislead(&self, strokes: &mut Vec<Stroke>, z: Surface) {
        let crossed = |&(column, row): &(usize, usize)| {
            let holds = self.all_in(column, row);
            holds.0 != 0 && holds.predicts(u8::from(z(self.frame.middle_of(column, row)) < 0.0))
        };
        let crossed: Vec<(usize, usize)> = self.frame.cells().filter(crossed).collect();
        strokes.retain(|stroke| {
            let beside = |&(column, row): &(usize, usize)| match stroke.steep {
                true => row == stroke.row && (1..=2).contains(&column.abs_diff(stroke.column)),
                false => column == stroke.column && row.abs_diff(stroke.row) == 1,
            };
            self.is_taken(stroke.column, stroke.row) || !crossed.iter().any(beside)
        });
    }

    fn mark(&self, column: usize, row: usize, mark_wrong: bool) -> Option<Mark> {
        let (all, training) = (self.all_in(column, row), self.training[self.frame.index(column, row)]);
        let wrong = mark_wrong && all.wrong();
        let y = match (all.class(0), all.class(1)) {
            (false, false) => return None,
            (true, true) => return Some(('#', Tone::Strong)),
            (_, one) => usize::from(one),
        };
        let tone = [Tone::ClassZero, Tone::ClassOne][y];
        Some(match (training.0 == 0, wrong && self.crowded) {
            (true, _) => (['0', '1'][y], if wrong { Tone::Bad } else { tone }),
            (false, true) if training.wrong() => (['@', 'X'][y], Tone::Bad),
            _ => (['o', '+'][y], tone),
        })
    }

    /// Draws the points over everything else, with brackets round the `marked` cells.
    pub fn draw(&self, canvas: &mut Canvas, line: &[Stroke], marked: &[(usize, usize)], mark_wrong: bool) {
        let beside = |canvas: &mut Canvas, column: usize, row: usize, mark: Mark| {
            if !self.is_taken(column, row) {
                canvas.put(column, row, mark);
            }
        };
        for (column, row) in self.frame.cells() {
            let Some(mark) = self.mark(column, row, mark_wrong) else { continue };
            canvas.put_clear(column, row, mark);
            let says_so = self.crowded && !mark.0.is_ascii_digit();
            if mark_wrong && self.all_in(column, row).wrong() && !says_so {
                let bracket = marked.contains(&(column, row)) && !self.is_taken(column + 2, row);
                beside(canvas, column + 1 + usize::from(bracket), row, ('!', Tone::Bad));
            }
        }
        // Where points leave the line no room, it shows as a highlight on them.
        let covered: Vec<_> =
            line.iter().map(|stroke| (stroke.column, stroke.row)).filter(|&(c, r)| self.is_taken(c, r)).collect();
        let highlighted = if self.crowded && covered.len() * 3 > line.len() { &covered[..] } else { &[] };
        // Half a pair of brackets would point at the wrong sample, so one that has no room is highlighted instead.
        let hemmed_in = |&&(column, row): &&(usize, usize)| {
            column == 0 || self.is_taken(column + 1, row) || self.is_taken(column - 1, row)
        };
        for &(column, row) in marked.iter().filter(|cell| !hemmed_in(cell)) {
            canvas.put(column - 1, row, ('[', Tone::Strong));
            if canvas.get(column + 1, row).is_some_and(|mark| mark.0 != '!') {
                canvas.put(column + 1, row, (']', Tone::Strong));
            }
        }
        for &(column, row) in highlighted.iter().chain(marked.iter().filter(hemmed_in)) {
            if let Some((glyph, _)) = canvas.get(column, row) {
                canvas.put(column, row, (glyph, Tone::Selected));
            }
        }
    }
}
