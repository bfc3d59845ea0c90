//! Whatever is pressed, at whatever size, nothing panics and the terminal shows what a fresh repaint would.

use crate::lab::painter::{painted_by_ratatui, visible};
use crate::support::headless::{CHINESE, ENGLISH, Headless, course, property};
use crate::support::pty::emulator;
use perceptron_tutor::app::Start;
use perceptron_tutor::keys::{Action, Key};
use perceptron_tutor::text::Locale;
use perceptron_tutor::theme::{Colours, Glyphs, Look};
use perceptron_tutor::tui::paint::Erasing;
use perceptron_tutor::tui::renderer::Renderer;
use perceptron_tutor::ui;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

#[derive(Clone, Debug)]
enum Event {
    Press(Key),
    Resize(u16, u16),
}

fn event() -> impl Strategy<Value = Event> {
    let keys: Vec<Key> = Action::ALL
        .iter()
        .flat_map(|action| action.keys())
        .copied()
        .chain("0123-.,[O中？".chars().map(Key::Char))
        .collect();
    prop_oneof![
        30 => proptest::sample::select(keys).prop_map(Event::Press),
        10 => proptest::sample::select(vec![Key::Char(' '), Key::Enter, Key::Tab, Key::Down]).prop_map(Event::Press),
        1 => (2..150u16, 2..45u16).prop_map(|(columns, rows)| Event::Resize(columns, rows)),
        1 => (60..90u16, 20..28u16).prop_map(|(columns, rows)| Event::Resize(columns, rows)),
    ]
}

#[test]
fn the_screen_always_equals_a_fresh_repaint_by_the_stock_backend() {
    let locales = vec![ENGLISH, CHINESE, Locale { utf8: false, ..ENGLISH }];
    let looks = (
        proptest::sample::select(locales),
        proptest::sample::select(vec![Glyphs::Ascii, Glyphs::Unicode, Glyphs::Braille]),
        proptest::sample::select(vec![Colours::Full, Colours::Full, Colours::Basic, Colours::None]),
    );
    let mut runner = TestRunner::new(property(1));
    for at in course().positions() {
        let ((locale, glyphs, colours), events) =
            (&looks, proptest::collection::vec(event(), 120)).new_tree(&mut runner).unwrap().current();
        let mut page = Headless::new(Start::Page(at), Look { locale, glyphs, colours });
        let mut renderer = Renderer::new(Erasing::InColour).unwrap();
        let mut terminal = emulator(24, 80);
        for (index, event) in events.iter().enumerate() {
            match *event {
                Event::Press(key) => page.press(key),
                Event::Resize(columns, rows) => {
                    page.resize((columns, rows));
                    terminal = emulator(rows, columns);
                    renderer.forget();
                }
            }
            let screen = ui::draw(&page.app, page.size);
            let fresh = painted_by_ratatui(&screen.buffer);
            terminal.process(&renderer.render(screen.buffer, screen.table_rows).unwrap());
            let (ours, stock) = (terminal.screen().contents(), fresh.screen().contents());
            assert!(visible(&terminal) == visible(&fresh), "{at} {:?}\n{ours}\n{stock}", &events[..=index]);
        }
    }
}
