//! Curves on a pair of axes.

use super::axis::{Axis, Frame, Range};
use super::canvas::{Canvas, Mark};
use super::contour::level_glyph;
use super::{Easel, Picture, legend};
use crate::text::line::{Line, Tone};

const LEAP: Mark = (':', Tone::Faint);

pub enum Curve {
    /// Drawn in every column, as high in its cell as its value.
    Function(Box<dyn Fn(f64) -> f64>),
    /// Measured points, joined where they are columns apart.
    Joined(Vec<[f64; 2]>),
    /// Measured points, each lasting until the next.
    Held(Vec<[f64; 2]>),
    Dots(Vec<[f64; 2]>),
}

pub struct Series {
    pub curve: Curve,
    /// `None` lets a smooth curve choose its own glyphs.
    pub glyph: Option<char>,
    pub tone: Tone,
}

#[derive(Default)]
pub struct Chart {
    pub title: String,
    pub across_name: &'static str,
    pub across: Range,
    pub up: Range,
    /// The values are counts, so a row stands for a whole number or a simple part of one.
    pub counts: bool,
    pub series: Vec<Series>,
    /// Where the run is now.
    pub marker: Option<([f64; 2], Mark)>,
    pub legend: Vec<Line>,
}

impl Chart {
    /// A picture that can only say why there is nothing to draw.
    pub fn note(text: impl Into<String>) -> Chart {
        Chart { title: text.into(), ..Chart::default() }
    }

    pub fn draw(&self, easel: Easel) -> Picture {
        let mut lines = legend::flow(&[Line::new(&self.title, Tone::Strong)], easel);
        let said = [self.title.clone()].into_iter().chain(self.legend.iter().map(Line::text));
        let description = said.collect::<Vec<_>>().join(easel.locale.lang.pick("; ", "；"));
        if self.series.is_empty() {
            return Picture { lines, description };
        }
        // At least two rows whatever the numbers in them, so that the axes stay still.
        let legend_rows = legend::flow(&self.legend, easel).len().max(2);
        let rows = easel.height.saturating_sub(lines.len() + legend_rows + 1).max(3);
        let mut up = Axis::round(self.up, rows);
        if self.counts && up.per_cell < 1.0 {
            up.per_cell = 1.0 / (1.0 / up.per_cell).floor().min(2.0);
        }
        let mut canvas = Canvas::new(easel.width, |columns| Frame::new(Axis::spanning(self.across, columns), up));
        self.series.iter().for_each(|series| series.draw_leaps(&mut canvas));
        self.series.iter().for_each(|series| series.draw(&mut canvas));
        if let Some(((column, row), mark)) = self.marker.and_then(|(spot, mark)| Some((canvas.frame.cell(spot)?, mark)))
        {
            canvas.put(column.wrapping_sub(1), row, ('[', Tone::Strong));
            canvas.put(column, row, mark);
            canvas.put(column + 1, row, (']', Tone::Strong));
        }
        let leaps = canvas.frame.cells().any(|(column, row)| canvas.get(column, row) == Some(LEAP));
        let leaps = leaps.then(|| legend::entry(":", Tone::Faint, easel.locale.lang.pick("jumps", "跳动")));
        let legend = legend::flow(&self.legend.iter().cloned().chain(leaps).collect::<Vec<_>>(), easel);
        lines.extend(
            canvas.lines([self.across_name, ""], easel.glyphs).into_iter().chain(legend.into_iter().take(legend_rows)),
        );
        Picture { lines, description }
    }
}

impl Series {
    /// Shows the way between two measurements that are rows apart, or a swing would look like two separate curves.
    fn draw_leaps(&self, canvas: &mut Canvas) {
        let (Curve::Joined(points), Frame { across, up, .. }) = (&self.curve, canvas.frame) else { return };
        for pair in points.windows(2).filter(|pair| across.place(pair[1][0]) - across.place(pair[0][0]) <= 3.0) {
            let [from, to] = [pair[0][1], pair[1][1]].map(|value| (up.place(value).round() as usize).min(up.cells));
            let Some(column) = across.cell(pair[1][0]) else { continue };
            (from.min(to) + 1..from.max(to)).for_each(|row| canvas.put(column, row, LEAP));
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Frame { across, up, .. } = canvas.frame;
        let mut put = |[x, y]: [f64; 2]| {
            // The bottom row of a count is for 0 alone: one wrong point is not "none".
            let y = if matches!(self.curve, Curve::Held(_)) && y > 0.0 { y.max(up.value(1.0)) } else { y };
            let Some((column, row)) = canvas.frame.cell([x, y]) else { return };
            let glyph = self.glyph.unwrap_or(level_glyph(up.place(y)));
            let covers = canvas
                .get(column, row)
                .is_some_and(|(other, _)| other != glyph && (other.is_alphabetic() || other == '#'));
            canvas.put(
                column,
                row,
                if covers && matches!(self.curve, Curve::Dots(_)) { ('#', Tone::Strong) } else { (glyph, self.tone) },
            );
        };
        let columns = (0..across.cells).map(|column| across.value(column as f64));
        let points = match &self.curve {
            Curve::Function(function) => return columns.for_each(|x| put([x, function(x)])),
            Curve::Joined(points) | Curve::Held(points) | Curve::Dots(points) => points,
        };
        points.iter().copied().for_each(&mut put);
        for pair in points.windows(2) {
            let ([x0, y0], [x1, y1]) = (pair[0], pair[1]);
            let (Some(first), Some(last)) = (across.cell(x0), across.cell(x1)) else { continue };
            for x in (first + 1..last).map(|column| across.value(column as f64)) {
                match self.curve {
                    Curve::Joined(_) => put([x, y0 + (y1 - y0) * (x - x0) / (x1 - x0)]),
                    Curve::Held(_) => put([x, y0]),
                    Curve::Dots(_) | Curve::Function(_) => {}
                }
            }
        }
    }
}
