//! Spells strokes as text and escape sequences, keeping track of the terminal's cursor and style.

use super::strokes::{Kind, Stroke};
use super::style::{CellStyle, Graphics};
use super::wide;
use std::ops::Range;

/// A frame starts and ends in the plain style, with the cursor's place unknown.
#[derive(Clone, Default)]
pub struct Pen {
    text: String,
    row: Option<usize>,
    column: Option<usize>,
    graphics: Graphics,
}

impl Pen {
    pub fn bytes_used(&self) -> usize {
        self.text.len()
    }

    pub fn finish(mut self) -> String {
        if self.graphics != Graphics::default() {
            self.text += "\x1b[m";
        }
        self.text
    }

    pub fn clear_screen(&mut self) {
        self.text += "\x1b[m\x1b[H\x1b[2J";
        self.row = Some(0);
        self.column = Some(0);
    }

    /// Confines scrolling to `rows`, sends a line feed on the last of them, and frees scrolling again.
    pub fn scroll_up(&mut self, rows: &Range<usize>) {
        self.text += &format!("\x1b[{};{last}r\x1b[{last}H\n\x1b[r", rows.start + 1, last = rows.end);
        self.row = None;
        self.column = None;
    }

    pub fn paint(&mut self, stroke: &Stroke) {
        let columns = stroke.columns.clone();
        match &stroke.kind {
            Kind::Text => {
                self.set_style(stroke.style);
                self.write(stroke, columns);
            }
            Kind::Ambiguous { blanks } => {
                // The blanks come first, because afterwards they may hold the end of the text.
                self.write(stroke, blanks.clone());
                self.write(stroke, columns);
                self.column = None;
            }
            Kind::Erase => self.erase(stroke, &format!("\x1b[{}X", columns.len())),
            Kind::EraseToEdge => self.erase(stroke, "\x1b[K"),
        }
    }

    fn erase(&mut self, stroke: &Stroke, sequence: &str) {
        self.move_to(stroke.row, stroke.columns.start);
        self.set_style(stroke.style);
        self.text += sequence;
    }

    fn write(&mut self, stroke: &Stroke, columns: Range<usize>) {
        let mut column = columns.start;
        while column < columns.end {
            let cell = &stroke.cells[column];
            // Within ambiguous text the cursor must run on, wherever it really is.
            if column == columns.start || stroke.kind == Kind::Text {
                self.move_to(stroke.row, column);
            }
            self.set_style(CellStyle::of(cell));
            self.text += cell.symbol();
            column += wide::width(cell);
            // Terminals disagree about clusters such as emoji, and about the cursor at the right edge.
            let is_cluster = cell.symbol().chars().count() > 1;
            self.column = if is_cluster || column >= stroke.cells.len() { None } else { Some(column) };
        }
    }

    fn set_style(&mut self, style: CellStyle) {
        self.text += &self.graphics.change_to(style);
    }

    /// Takes the shortest of: placing the cursor outright, or moving it from the left edge or from where it is.
    fn move_to(&mut self, row: usize, column: usize) {
        if self.row == Some(row) && self.column == Some(column) {
            return;
        }
        let outright =
            if column == 0 { format!("\x1b[{}H", row + 1) } else { format!("\x1b[{};{}H", row + 1, column + 1) };
        let mut ways = vec![outright];
        if let Some(from_row) = self.row {
            let vertical = vertically(from_row, row);
            ways.push(format!("\r{vertical}{}", horizontally(0, column)));
            if let Some(from_column) = self.column {
                ways.push(vertical + &horizontally(from_column, column));
            }
        }
        self.text.extend(ways.into_iter().min_by_key(String::len));
        self.row = Some(row);
        self.column = Some(column);
    }
}

/// In raw mode a line feed keeps the column.
fn vertically(from: usize, to: usize) -> String {
    match to.checked_sub(from) {
        Some(down @ 0..4) => "\n".repeat(down),
        Some(down) => cursor_move(down, 'B'),
        None => cursor_move(from - to, 'A'),
    }
}

fn horizontally(from: usize, to: usize) -> String {
    match from.checked_sub(to) {
        Some(left @ 0..4) => "\x08".repeat(left),
        Some(left) => cursor_move(left, 'D'),
        None => cursor_move(to - from, 'C'),
    }
}

fn cursor_move(count: usize, direction: char) -> String {
    if count == 1 { format!("\x1b[{direction}") } else { format!("\x1b[{count}{direction}") }
}
