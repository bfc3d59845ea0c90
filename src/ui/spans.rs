//! Building lines that the learner's terminal can show.

use crate::theme::Look;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

pub fn styled(look: Look, text: impl AsRef<str>, style: Style) -> Span<'static> {
    Span::styled(look.locale.displayable(text.as_ref()).into_owned(), style)
}

pub fn plain(look: Look, text: impl AsRef<str>) -> Span<'static> {
    styled(look, text, Style::new())
}

pub fn blanks(count: usize) -> Span<'static> {
    Span::raw(" ".repeat(count))
}

/// The lines side by side, `gap` cells apart.
pub fn joined(parts: impl IntoIterator<Item = Line<'static>>, gap: usize) -> Line<'static> {
    let mut line = Line::default();
    for part in parts {
        if !line.spans.is_empty() {
            line.push_span(blanks(gap));
        }
        line.spans.extend(part.spans);
    }
    line
}
