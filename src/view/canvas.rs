//! A grid of marks, and its axes.

use super::Glyphs;
use super::axis::Frame;
use crate::text::line::{Line, Tone, is_ambiguous};
use unicode_width::UnicodeWidthStr;

pub type Mark = (char, Tone);
pub const BLANK: Mark = (' ', Tone::Plain);
const ROWS_BETWEEN_TICKS: f64 = 2.0;
const COLUMNS_BETWEEN_TICKS: f64 = 7.5;

pub struct Canvas {
    pub frame: Frame,
    marks: Vec<Mark>,
    gutter: usize,
}

impl Canvas {
    /// A canvas `width` wide, labels included. `frame` is asked for the columns that those leave.
    pub fn new(width: usize, frame: impl Fn(usize) -> Frame) -> Canvas {
        let labels = |frame: Frame| frame.up.ticks(ticks_apart(&frame)).iter().map(|(_, label)| label.len()).max();
        let columns = |gutter: usize| width.saturating_sub(gutter + 1).max(2);
        let gutter = (2..8).find(|&gutter| labels(frame(columns(gutter))) <= Some(gutter)).unwrap_or(8);
        let frame = frame(columns(gutter));
        Canvas { marks: vec![BLANK; frame.across.cells * frame.up.cells], frame, gutter }
    }

    pub fn get(&self, column: usize, row: usize) -> Option<Mark> {
        (column < self.frame.across.cells && row < self.frame.up.cells)
            .then(|| self.marks[self.frame.index(column, row)])
    }

    /// Does nothing outside the frame.
    pub fn put(&mut self, column: usize, row: usize, mark: Mark) {
        if self.get(column, row).is_some() {
            self.marks[self.frame.index(column, row)] = mark;
        }
    }

    /// Shading keeps its distance from this mark: a 1 beside a dot would read as a decimal.
    pub fn put_clear(&mut self, column: usize, row: usize, mark: Mark) {
        for neighbour in [column.saturating_sub(1), column + 1] {
            if self.get(neighbour, row).is_some_and(|(_, tone)| tone == Tone::Faint) {
                self.put(neighbour, row, BLANK);
            }
        }
        self.put(column, row, mark);
    }

    /// Whether the axes themselves have room for these names.
    pub fn can_name(names: &[String; 2]) -> bool {
        names.iter().all(|name| name.is_ascii() && name.len() <= 2)
    }

    /// The rows from the top down, then the horizontal axis.
    pub fn lines(&self, names: [&str; 2], glyphs: Glyphs) -> Vec<Line> {
        let (rows, gutter) = (self.frame.up.cells, self.gutter);
        let ticks = self.frame.up.ticks(ticks_apart(&self.frame));
        let draw_row = |row: usize| {
            let tick = ticks.iter().find(|(cell, _)| *cell == row).map_or("", |(_, label)| label.as_str());
            let label = if row + 1 == rows && !names[1].is_empty() { names[1] } else { tick };
            let mut line = Line::plain(format!("{label:>gutter$}"))
                .and(if glyphs == Glyphs::Ascii { "|" } else { "╎" }, Tone::Faint);
            for column in 0..self.frame.across.cells {
                let (mark, tone) = self.marks[self.frame.index(column, row)];
                let fancy = if glyphs == Glyphs::Ascii { mark } else { unicode(mark) };
                // A glyph that may come out wide needs an empty cell to spill into.
                let has_room = !is_ambiguous(fancy) || self.get(column + 1, row).is_none_or(|next| next.0 == ' ');
                line.push_char(if has_room { fancy } else { mark }, tone);
            }
            line
        };
        (0..rows).rev().map(draw_row).chain([self.horizontal_axis(names[0], glyphs)]).collect()
    }

    fn horizontal_axis(&self, name: &str, glyphs: Glyphs) -> Line {
        let rule = (if glyphs == Glyphs::Ascii { '-' } else { '╌' }, Tone::Faint);
        let length = self.frame.across.cells.saturating_sub(if name.is_empty() { 0 } else { name.width() + 1 });
        let (mut marks, mut free_from) = (vec![rule; length], 0);
        for (cell, label) in self.frame.across.ticks(COLUMNS_BETWEEN_TICKS) {
            let start = cell.saturating_sub(label.len() / 2);
            let end = start + label.len();
            // Right after the corner, a negative label would read as ±.
            if start >= free_from.max(usize::from(label.starts_with('-'))) && end <= length {
                // Spaces keep the rule from being read as a minus sign.
                marks[start.saturating_sub(1)..length.min(end + 1)].fill(BLANK);
                marks.splice(start..end, label.chars().map(|c| (c, Tone::Plain)));
                free_from = end + 1;
            }
        }
        for stub in marks.chunk_by_mut(|a, b| a == b).filter(|stretch| stretch[0] == rule && stretch.len() < 3) {
            stub.fill(BLANK);
        }
        let mut line = Line::default().padded(self.gutter).and("+", Tone::Faint);
        marks.into_iter().for_each(|(c, tone)| line.push_char(c, tone));
        if name.is_empty() { line } else { line.and(format!(" {name}"), Tone::Plain) }
    }
}

fn ticks_apart(frame: &Frame) -> f64 {
    // True to scale, both axes get the same round values.
    if frame.true_to_scale { COLUMNS_BETWEEN_TICKS / 2.0 } else { ROWS_BETWEEN_TICKS.max(frame.up.cells as f64 / 6.0) }
}

fn unicode(mark: char) -> char {
    match mark {
        '/' => '╱',
        '\\' => '╲',
        '|' => '│',
        '-' => '╌',
        other => other,
    }
}
