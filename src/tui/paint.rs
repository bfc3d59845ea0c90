//! Turns the difference between two screens into as few bytes as it can.

use crate::text::line::is_ambiguous;
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};
use std::io::Write;
use std::ops::Range;
use unicode_width::UnicodeWidthStr;

pub struct Painter {
    shown: Option<Buffer>,
    pen: Pen,
}

/// The terminal's cursor and style, and the bytes that got them there.
#[derive(Clone)]
struct Pen {
    bytes: Vec<u8>,
    row: Option<usize>,
    column: Option<usize>,
    style: Style,
    colour: bool,
}

type Style = (Modifier, Color);
const PLAIN: Style = (Modifier::empty(), Color::Reset);

impl Painter {
    pub fn new(colour: bool) -> Painter {
        Painter { shown: None, pen: Pen { bytes: Vec::new(), row: None, column: None, style: PLAIN, colour } }
    }

    /// The next frame clears the screen and paints it all.
    pub fn forget(&mut self) {
        self.shown = None;
    }

    pub fn shown(&self) -> Option<&Buffer> {
        self.shown.as_ref()
    }

    /// `scrolling` are rows that may have moved up by one, which the terminal can do for us.
    pub fn paint(&mut self, next: Buffer, scrolling: Range<usize>) -> Vec<u8> {
        let shown = self.shown.take().filter(|shown| shown.area == next.area).unwrap_or_else(|| {
            self.pen.bytes.extend(b"\x1b[m\x1b[H\x1b[2J");
            (self.pen.row, self.pen.column, self.pen.style) = (Some(0), Some(0), PLAIN);
            Buffer::empty(next.area)
        });
        let width = usize::from(next.area.width).max(1);
        let (old, new): (Vec<&[Cell]>, Vec<&[Cell]>) =
            (shown.content.chunks(width).collect(), next.content.chunks(width).collect());
        (0..scrolling.start).for_each(|row| self.pen.paint_row(row, old[row], new[row]));
        let mut scrolled = self.pen.clone();
        scrolling.clone().for_each(|row| self.pen.paint_row(row, old[row], new[row]));
        if scrolling.len() > 1 && self.pen.bytes.len() > scrolled.bytes.len() {
            scrolled.scroll_up(&scrolling);
            let blank = vec![Cell::EMPTY; width];
            let moved = |row: usize| if row + 1 < scrolling.end { old[row + 1] } else { &blank };
            scrolling.clone().for_each(|row| scrolled.paint_row(row, moved(row), new[row]));
            if scrolled.bytes.len() < self.pen.bytes.len() {
                self.pen = scrolled;
            }
        }
        (scrolling.end..new.len()).for_each(|row| self.pen.paint_row(row, old[row], new[row]));
        self.shown = Some(next);
        std::mem::take(&mut self.pen.bytes)
    }
}

fn is_blank(cell: &Cell) -> bool {
    cell.symbol() == " " && !cell.modifier.contains(Modifier::REVERSED)
}

/// Text that starts with a character which may come out one or two cells wide, and the blanks that it may spill
/// into. It is always written in one piece and the cursor is placed anew after it, so nothing further along moves.
struct Unsure {
    text: Range<usize>,
    end: usize,
}

fn unsure_stretches(row: &[Cell]) -> Vec<Unsure> {
    let is_unsure = |cell: &Cell| cell.symbol().chars().any(is_ambiguous);
    let (mut stretches, mut column) = (Vec::new(), 0);
    while let Some(start) = (column..row.len()).find(|&column| is_unsure(&row[column])) {
        let (mut spill, mut text_end) = (0, start);
        column = start;
        while column < row.len() && (column == start || column < text_end + spill) {
            spill += usize::from(is_unsure(&row[column]));
            let (blank, width) = (is_blank(&row[column]), row[column].symbol().width().max(1));
            column = (column + width).min(row.len());
            text_end = if blank { text_end } else { column };
        }
        stretches.push(Unsure { text: start..text_end, end: column });
    }
    stretches
}

impl Pen {
    fn paint_row(&mut self, row: usize, old: &[Cell], new: &[Cell]) {
        let mut dirty: Vec<bool> = old.iter().zip(new).map(|(a, b)| a != b && !(is_blank(a) && is_blank(b))).collect();
        if !dirty.contains(&true) {
            return;
        }
        // What must be repainted together: both halves of a wide character, and an unsure stretch.
        let unsure = unsure_stretches(new);
        let wide = [old, new].into_iter().flat_map(|cells| {
            (0..cells.len() - 1).filter(|&c| cells[c].symbol().len() > 2 && cells[c].symbol().width() > 1)
        });
        let stretches = unsure_stretches(old)
            .into_iter()
            .map(|s| s.text.start..s.end)
            .chain(unsure.iter().map(|s| s.text.start..s.end));
        let units: Vec<Range<usize>> = wide.map(|column| column..column + 2).chain(stretches).collect();
        while let Some(unit) =
            units.iter().find(|&unit| dirty[unit.clone()].contains(&true) && dirty[unit.clone()].contains(&false))
        {
            dirty[unit.clone()].fill(true);
        }
        let ink_end = new.iter().rposition(|cell| !is_blank(cell)).map_or(0, |last| last + 1);
        let mut column = 0;
        while let Some(start) = (column..new.len()).find(|&column| dirty[column]) {
            if let Some(stretch) = unsure.iter().find(|stretch| stretch.text.start == start) {
                // Its blanks are cleared first, because afterwards they may hold its tail.
                if old[stretch.text.start..stretch.end]
                    .iter()
                    .skip(stretch.text.len() - 1)
                    .any(|cell| cell.symbol().width() > 1)
                    || !old[stretch.text.end..stretch.end].iter().all(is_blank)
                {
                    self.write(row, stretch.text.end..stretch.end, new);
                }
                self.write(row, stretch.text.clone(), new);
                (self.column, column) = (None, stretch.end);
            } else if start >= ink_end && dirty[start..].iter().filter(|&&dirty| dirty).count() > 1 {
                self.go_to(row, start, new);
                self.set_style(&Cell::EMPTY);
                return self.bytes.extend(b"\x1b[K");
            } else {
                column = self.write(row, start..start + 1, new);
            }
        }
    }

    /// Returns the column after the last cell written.
    fn write(&mut self, row: usize, columns: Range<usize>, cells: &[Cell]) -> usize {
        let mut column = columns.start;
        if !columns.is_empty() {
            self.go_to(row, column, cells);
        }
        while column < columns.end {
            self.set_style(&cells[column]);
            self.bytes.extend(cells[column].symbol().as_bytes());
            // Terminals disagree about clusters such as emoji, and about the cursor at the right edge.
            let simple = cells[column].symbol().chars().count() == 1;
            column += cells[column].symbol().width().max(1);
            self.column = (simple && column < cells.len()).then_some(column);
        }
        column
    }

    fn suits(&self, cell: &Cell) -> bool {
        self.style == self.style_of(cell) || (is_blank(cell) && !self.style.0.contains(Modifier::REVERSED))
    }

    fn style_of(&self, cell: &Cell) -> Style {
        (cell.modifier, if self.colour { cell.fg } else { Color::Reset })
    }

    fn set_style(&mut self, cell: &Cell) {
        if self.suits(cell) {
            return;
        }
        let wanted = self.style_of(cell);
        let adds_only = wanted.0.contains(self.style.0) && (wanted.1 != Color::Reset || self.style.1 == Color::Reset);
        let from = if adds_only { self.style } else { PLAIN };
        let modifiers = [(Modifier::BOLD, "1"), (Modifier::DIM, "2"), (Modifier::REVERSED, "7")];
        let colours = [(Color::Red, "31"), (Color::Green, "32"), (Color::Magenta, "35"), (Color::Cyan, "36")];
        let mut codes = Vec::from_iter((!adds_only && wanted != PLAIN).then_some("0"));
        codes.extend(
            modifiers.iter().filter(|(modifier, _)| (wanted.0 - from.0).contains(*modifier)).map(|pair| pair.1),
        );
        codes.extend(colours.iter().filter(|(colour, _)| *colour == wanted.1 && *colour != from.1).map(|pair| pair.1));
        _ = write!(self.bytes, "\x1b[{}m", codes.join(";"));
        self.style = wanted;
    }

    /// The shortest of: placing the cursor outright, or moving it down and along.
    fn go_to(&mut self, row: usize, column: usize, cells: &[Cell]) {
        if (self.row, self.column) == (Some(row), Some(column)) {
            return;
        }
        let slide = |count: usize, direction: char| {
            if count == 1 { format!("\x1b[{direction}") } else { format!("\x1b[{count}{direction}") }
        };
        let along = |from: usize| {
            if column <= from {
                return if from - column < 4 { "\x08".repeat(from - column) } else { slide(from - column, 'D') };
            }
            // Writing a short gap again is cheaper than jumping it, unless it follows something that spills.
            let plain = |cell: &Cell| cell.symbol().is_ascii();
            let rewritable = column - from < 4 && cells[from.saturating_sub(1)..column].iter().all(plain);
            match rewritable
                && (self.row == Some(row) || from == 0)
                && cells[from..column].iter().all(|cell| self.suits(cell))
            {
                true => cells[from..column].iter().map(Cell::symbol).collect(),
                false => slide(column - from, 'C'),
            }
        };
        let mut ways =
            vec![if column == 0 { format!("\x1b[{}H", row + 1) } else { format!("\x1b[{};{}H", row + 1, column + 1) }];
        if let Some(down) =
            self.row.and_then(|from| row.checked_sub(from)).filter(|&down| down < 4).map(|down| "\n".repeat(down))
        {
            ways.push(format!("\r{down}{}", along(0)));
            ways.extend(self.column.map(|from| down + &along(from)));
        }
        self.bytes.extend(ways.iter().min_by_key(|way| way.len()).into_iter().flat_map(|way| way.bytes()));
        (self.row, self.column) = (Some(row), Some(column));
    }

    fn scroll_up(&mut self, rows: &Range<usize>) {
        self.set_style(&Cell::EMPTY);
        _ = write!(self.bytes, "\x1b[{};{1}r\x1b[{1}H\n\x1b[r", rows.start + 1, rows.end);
        (self.row, self.column) = (None, None);
    }
}
