//! Whatever is pressed, at whatever size, nothing panics and the terminal shows what a fresh repaint would.

use crate::support::headless::{CHINESE, ENGLISH, Headless, course, property};
use crate::support::pty::emulator;
use perceptron_tutor::course::action::{BINDINGS, Key};
use perceptron_tutor::text::Locale;
use perceptron_tutor::tui::layout;
use perceptron_tutor::tui::paint::Painter;
use perceptron_tutor::view::Glyphs;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;

#[derive(Clone, Debug)]
enum Event {
    Press(Key),
    Resize(u16, u16),
}

fn event() -> impl Strategy<Value = Event> {
    let keys: Vec<Key> = BINDINGS
        .iter()
        .flat_map(|binding| binding.keys)
        .copied()
        .chain("0123-.,[O中？".chars().map(Key::Char))
        .collect();
    prop_oneof![
        30 => proptest::sample::select(keys).prop_map(Event::Press),
        10 => proptest::sample::select(vec![Key::Char(' '), Key::Enter, Key::Tab, Key::Down]).prop_map(Event::Press),
        1 => (2..130u16, 2..45u16).prop_map(|(columns, rows)| Event::Resize(columns, rows)),
        1 => (60..90u16, 20..28u16).prop_map(|(columns, rows)| Event::Resize(columns, rows)),
    ]
}

/// Each cell's text and what of its style can be seen.
fn visible(parser: &vt100::Parser) -> Vec<String> {
    let (screen, (rows, columns)) = (parser.screen(), parser.screen().size());
    let look = |cell: &vt100::Cell| match cell.contents().trim() {
        "" if cell.inverse() && !cell.is_wide_continuation() => "█".to_owned(),
        "" => " ".to_owned(),
        text => format!(
            "{text}{:?}{}{}{}",
            cell.fgcolor(),
            u8::from(cell.bold()),
            u8::from(cell.dim()),
            u8::from(cell.inverse())
        ),
    };
    (0..rows.get())
        .map(|row| (0..columns.get()).map(|column| look(screen.cell(row, column).unwrap())).collect())
        .collect()
}

fn painted_by_ratatui(buffer: &Buffer) -> vt100::Parser {
    let mut bytes = Vec::new();
    crossterm::style::force_color_output(true);
    CrosstermBackend::new(&mut bytes).draw(Buffer::empty(buffer.area).diff(buffer).into_iter()).unwrap();
    let mut parser = emulator(buffer.area.height, buffer.area.width);
    parser.process(&bytes);
    parser
}

#[test]
fn the_screen_always_equals_a_fresh_repaint_by_the_stock_backend() {
    let locales = vec![ENGLISH, CHINESE, Locale { utf8: false, ..ENGLISH }];
    let looks = (
        proptest::sample::select(locales),
        proptest::sample::select(vec![Glyphs::Ascii, Glyphs::Unicode, Glyphs::Braille]),
    );
    let mut runner = TestRunner::new(property(1));
    for at in course().positions() {
        let ((locale, glyphs), events) =
            (&looks, proptest::collection::vec(event(), 120)).new_tree(&mut runner).unwrap().current();
        let mut page = Headless::page(&at.to_string(), locale);
        page.app.options.glyphs = glyphs;
        let (mut painter, mut terminal) = (Painter::new(true), emulator(24, 80));
        for (index, event) in events.iter().enumerate() {
            match *event {
                Event::Press(key) => page.press(key),
                Event::Resize(columns, rows) => {
                    page.resize((columns, rows));
                    terminal = emulator(rows, columns);
                    painter.forget();
                }
            }
            let screen = layout::draw(&page.app, page.size);
            let fresh = painted_by_ratatui(&screen.buffer);
            terminal.process(&painter.paint(screen.buffer, screen.table_rows));
            let (ours, stock) = (terminal.screen().contents(), fresh.screen().contents());
            assert!(visible(&terminal) == visible(&fresh), "{at} {:?}\n{ours}\n{stock}", &events[..=index]);
        }
    }
}
