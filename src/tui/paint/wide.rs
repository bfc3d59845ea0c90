//! Characters that take two cells, such as 中, and those that do on some terminals, such as η.

use crate::text::width::is_ambiguous;
use ratatui::buffer::{Buffer, Cell, CellWidth};
use std::ops::Range;

pub fn width(cell: &Cell) -> usize {
    usize::from(cell.cell_width()).max(1)
}

/// Whether this cell is covered by the wide character before it.
pub fn is_hidden(row: &[Cell], column: usize) -> bool {
    column > 0 && width(&row[column - 1]) > 1
}

/// Empties the cells that wide characters cover, and blanks a wide character that has no room.
pub fn clear_hidden_cells(buffer: &mut Buffer) {
    for row in buffer.content.chunks_mut(usize::from(buffer.area.width).max(1)) {
        for column in 0..row.len() {
            let end = column + width(&row[column]);
            match row.get_mut(column + 1..end) {
                Some(hidden) => hidden.fill(Cell::EMPTY),
                None => _ = row[column].set_symbol(" "),
            }
        }
    }
}

/// Text that starts with a character of ambiguous width, and the blanks after it: one for each cell that the text may
/// grow by. It is always written in one piece and the cursor is placed anew after it, so nothing further along moves.
pub struct AmbiguousText {
    pub text: Range<usize>,
    pub blanks: Range<usize>,
}

pub fn ambiguous_texts(row: &[Cell]) -> Vec<AmbiguousText> {
    let may_grow = |cell: &Cell| cell.symbol().chars().any(is_ambiguous);
    let mut found = Vec::new();
    let mut column = 0;
    while let Some(start) = (column..row.len()).find(|&column| may_grow(&row[column])) {
        column = start + width(&row[start]);
        let mut text_end = column;
        let mut growth = 1;
        while column < row.len() && column < text_end + growth {
            let cell = &row[column];
            column += width(cell);
            if may_grow(cell) {
                growth += 1;
            }
            if cell.symbol() != " " {
                text_end = column;
            }
        }
        found.push(AmbiguousText { text: start..text_end, blanks: text_end..column });
    }
    found
}

/// The columns that are painted all together or not at all: those of a wide character, and of an ambiguous text.
pub fn indivisible(row: &[Cell]) -> Vec<Range<usize>> {
    let characters = row.iter().enumerate().map(|(column, cell)| column..column + width(cell));
    let ambiguous = ambiguous_texts(row).into_iter().map(|found| found.text.start..found.blanks.end);
    characters.filter(|columns| columns.len() > 1).chain(ambiguous).collect()
}
