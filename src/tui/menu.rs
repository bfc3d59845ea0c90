//! Draws a menu over the whole screen, in columns if one would not do.

use super::layout::Screen;
use crate::app::menu::{Item, MenuView};
use crate::text::line::{Line, Tone, shortened};
use crate::text::wrap::Paragraph;
use unicode_width::UnicodeWidthStr;

pub fn draw(screen: &mut Screen, view: &MenuView) {
    let ((width, height), locale) = (screen.size(), screen.locale);
    screen.put(1, 0, &Line::new(&view.title, Tone::Strong), width - 2);
    let detail_rows = if view.items.iter().any(|item| !item.detail.is_empty()) { 4 } else { 0 };
    let rows = height - 3 - detail_rows;
    let widest = |part: fn(&Item) -> &str| view.items.iter().map(|item| part(item).width()).max().unwrap_or(0);
    let room_for = width / (widest(|item| &item.lead) + widest(|item| &item.text) + 4).min(40);
    let columns = view.items.len().div_ceil(rows).clamp(1, room_for.max(1));
    let (per_column, column_width) = (view.items.len().div_ceil(columns).clamp(1, rows), (width - 1) / columns);
    let first = view.selected - view.selected % (per_column * columns);
    let leads: Vec<Line> = view.items.iter().map(|item| Line::new(&item.lead, Tone::Strong).spelt(locale)).collect();
    for (slot, index) in (first..view.items.len()).take(per_column * columns).enumerate() {
        let column_start = index - slot % per_column;
        let lead_width = leads.iter().skip(column_start).take(per_column).map(Line::width).max().unwrap_or(0) + 1;
        let text = shortened(&locale.displayable(&view.items[index].text), column_width.saturating_sub(lead_width + 2));
        let entry = leads[index].clone().padded(lead_width).and(text, Tone::Plain);
        let line = match index == view.selected {
            true => Line::new(format!("> {}", entry.text()), Tone::Selected),
            false => Line::plain("  ").then(&entry),
        };
        screen.put(1 + slot / per_column * column_width, 2 + slot % per_column, &line, column_width);
    }
    if view.items.len() > per_column * columns {
        let count = format!("{}/{}", view.selected + 1, view.items.len());
        screen.put(width - 1 - count.len(), 0, &Line::plain(count), width);
    }
    if let Some(item) = view.items.get(view.selected) {
        let detail = Paragraph::from(Line::from_markup(&item.detail)).wrap(width - 2, locale);
        screen.put_all(1, per_column + 3..height - 1, &detail, width - 2);
    }
}
