//! Where each part of the scene goes on a screen of a given size.

use super::menu;
use crate::app::App;
use crate::app::scene::Offer;
use crate::course::lesson::Panel;
use crate::text::Locale;
use crate::text::line::{Line, Tone, shortened};
use crate::text::wrap::wrap_all;
use crate::tr;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use std::ops::Range;

pub const HOME: (u16, u16) = (80, 24);
pub const SMALLEST: (u16, u16) = (60, 20);
const WIDEST_TEXT: usize = 72;

pub struct Screen {
    pub buffer: Buffer,
    pub table_rows: Range<usize>,
    /// How many rows of text did not fit where they belong.
    pub extra_rows: usize,
    /// The lines that lost their ends.
    pub cut: Vec<String>,
    pub(super) locale: Locale,
}

pub fn is_cramped((width, height): (u16, u16)) -> bool {
    width < HOME.0 || height < HOME.1
}

/// Basic colours on the terminal's own background, and none that carries meaning alone.
fn style(tone: Tone) -> Style {
    match tone {
        Tone::Plain => Style::new(),
        Tone::Strong => Style::new().bold(),
        Tone::Faint => Style::new().dim(),
        Tone::Good => Style::new().green(),
        Tone::Bad => Style::new().red().bold(),
        Tone::ClassOne => Style::new().cyan().bold(),
        Tone::ClassZero => Style::new().magenta().bold(),
        Tone::Selected => Style::new().reversed(),
    }
}

impl Screen {
    pub(super) fn size(&self) -> (usize, usize) {
        (self.buffer.area.width.into(), self.buffer.area.height.into())
    }

    pub(super) fn put(&mut self, column: usize, row: usize, line: &Line, room: usize) {
        let (line, (width, height)) = (line.spelt(self.locale), self.size());
        let (mut at, end) = (column, width.min(column + room));
        if column + line.width() > end && !line.text().trim().is_empty() {
            self.cut.push(line.text());
        }
        for (text, tone) in line.0.iter().filter(|_| row < height && column < end) {
            at = self.buffer.set_stringn(at as u16, row as u16, text, end - at, style(*tone)).0.into();
        }
    }

    pub(super) fn put_all(&mut self, column: usize, rows: Range<usize>, lines: &[Line], room: usize) {
        rows.zip(lines).for_each(|(row, line)| self.put(column, row, line, room));
    }

    fn clear_row(&mut self, row: usize) {
        let width = self.size().0;
        self.buffer.content[row * width..][..width].iter_mut().for_each(|cell| cell.reset());
    }
}

pub fn draw(app: &App, size: (u16, u16)) -> Screen {
    let (buffer, locale) = (Buffer::empty(Rect::new(0, 0, size.0, size.1)), app.options.locale);
    let mut screen = Screen { buffer, table_rows: 0..0, extra_rows: 0, cut: Vec::new(), locale };
    let (width, height) = screen.size();
    if size.0 < SMALLEST.0 || size.1 < SMALLEST.1 {
        let notice = tr!(
            locale.lang,
            "Please enlarge the window to {}x{}. q quits.",
            "请把窗口放大到 {}x{}。按 q 退出。",
            SMALLEST.0,
            SMALLEST.1
        );
        screen.put(0, 0, &Line::plain(notice), width);
        return screen;
    }
    let command = app.command_lines(width - 2).into_iter().map(|line| Line::plain(line).into());
    let footnote = wrap_all(&app.footnote().into_iter().chain(command).collect::<Vec<_>>(), width - 2, locale);
    match app.menu() {
        Some(view) => menu::draw(&mut screen, &view),
        None => {
            draw_title(&mut screen, app);
            draw_page(&mut screen, app, is_cramped(size), footnote.len());
        }
    }
    for (row, line) in (1..height - 1).rev().zip(footnote.iter().rev()) {
        screen.clear_row(row);
        screen.put(1, row, line, width - 1);
    }
    draw_key_bar(&mut screen, app);
    screen
}

/// The same screen, saying that the last key is still being worked on. This covers help and quit, which wait too.
pub fn working(buffer: Buffer, locale: Locale) -> Buffer {
    let mut screen = Screen { buffer, table_rows: 0..0, extra_rows: 0, cut: Vec::new(), locale };
    let ((width, height), notice) = (screen.size(), locale.lang.pick("  Working...  ", "  正在处理... "));
    let notice = Line::new(notice, Tone::Selected).spelt(locale);
    let first = width.saturating_sub(notice.width() + 1);
    screen.buffer.content[(height - 1) * width + first..].iter_mut().for_each(|cell| cell.reset());
    screen.put(first, height - 1, &notice, width);
    screen.buffer
}

fn draw_title(screen: &mut Screen, app: &App) {
    let ([mut left, right], width) = (app.title().map(|line| line.spelt(screen.locale)), screen.size().0);
    let room = width.saturating_sub(right.width() + 3);
    // The page's own title matters more than the lesson's.
    if left.width() > room && left.0.len() > 1 {
        left.0.remove(0);
    }
    if left.width() > room && app.visit().is_none() {
        left = Line::new(shortened(&left.text(), room), Tone::Strong);
    }
    screen.put(1, 0, &left, room);
    screen.put(room + 2, 0, &right, width);
}

fn draw_key_bar(screen: &mut Screen, app: &App) {
    let ((offers, always), (width, height), locale) = (app.key_bar(), screen.size(), screen.locale);
    let add = |bar: Line, offer: &Offer| {
        let gap = if bar.0.is_empty() { "" } else { "  " };
        bar.and(gap, Tone::Plain)
            .and(&offer.keys, Tone::Strong)
            .and(format!(" {}", offer.meaning), Tone::Plain)
            .spelt(locale)
    };
    let right = always.iter().fold(Line::default(), add);
    let room = width - right.width() - 4;
    let left = offers.iter().fold(Line::default(), |bar, offer| {
        Some(add(bar.clone(), offer)).filter(|longer| longer.width() <= room).unwrap_or(bar)
    });
    screen.put(1, height - 1, &left, room);
    screen.put(width - 1 - right.width(), height - 1, &right, width);
}

fn draw_page(screen: &mut Screen, app: &App, cramped: bool, footnote_rows: usize) {
    let ((width, height), locale) = (screen.size(), screen.locale);
    let (inner, foot) = (width - 2, height - 1);
    let (with_text, with_picture) = (!cramped || app.is_reading(), app.has_picture() && !(cramped && app.is_reading()));
    let text_width = match (with_picture, app.visit().is_some()) {
        (false, _) => inner.min(WIDEST_TEXT),
        (true, true) => (37 + (width - 80.min(width)) / 3).min(56),
        (true, false) => (35 + (width - 80.min(width)) / 6).min(48),
    };
    let mut panels: Vec<Line> = app.status(inner).into_iter().chain(app.arithmetic(inner)).collect();
    let table_height = match (app.shows(Panel::Table), cramped) {
        (false, _) => 0,
        (true, true) => 3,
        (true, false) => (8 - panels.len()).min(6) + (height - 24) / 3,
    };
    let mut bottom = foot - panels.len() - table_height;
    // Where there is room to spare, a blank row sets the title off.
    let top = if bottom >= 18 { 2 } else { 1 };
    let mut with_table = table_height > 0;
    let mut text = Vec::new();
    if with_text {
        let mut forms = app.text().into_iter().map(|form| wrap_all(&form, text_width, locale));
        forms.any(|form| {
            text = form;
            text.len() <= bottom - top
        });
        screen.extra_rows = text.len().saturating_sub(bottom - top);
    }
    let picture_bottom = bottom.min(top + 17 + (height - 24.min(height)));
    // Text that is too long takes the table's rows first, and then the arithmetic's.
    if screen.extra_rows > 0 {
        with_table = false;
        panels.truncate(foot.saturating_sub(top + text.len()));
        bottom = foot - panels.len();
    }
    screen.put_all(1, top..bottom, &text, text_width);
    let left = if with_text { text_width + 3 } else { 1 };
    if let Some(picture) = with_picture.then(|| app.picture(width - left - 1, picture_bottom - top)).flatten() {
        screen.extra_rows = screen.extra_rows.max(picture.lines.len().saturating_sub(picture_bottom - top));
        screen.put_all(left, top..picture_bottom, &picture.lines, width - left);
    }
    screen.put_all(1, bottom..foot, &panels, width - 1);
    if with_table {
        let first = bottom + panels.len();
        screen.put_all(
            1,
            first..foot,
            &app.table(inner, table_height.saturating_sub(1 + footnote_rows).max(1)),
            width - 1,
        );
        screen.table_rows = first + 1..foot;
    }
}
