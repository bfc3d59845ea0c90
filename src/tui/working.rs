//! The notice that a key has been heard and is taking a while.

use crate::t;
use crate::text::Lang;
use ratatui::buffer::{Buffer, CellWidth};
use ratatui::style::Style;

/// Draws it over the top right corner.
pub fn draw(buffer: &mut Buffer, lang: Lang) {
    let text = format!(" {} ", t!(lang, "tui-working"));
    let left = buffer.area.width.saturating_sub(text.cell_width());
    // A wide character that reaches under the notice would hide its first cell.
    if left > 0 && buffer[(left - 1, 0)].cell_width() > 1 {
        buffer[(left - 1, 0)].set_symbol(" ");
    }
    buffer.set_string(left, 0, text, Style::reset().reversed().bold());
}
