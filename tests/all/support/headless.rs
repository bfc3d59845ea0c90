//! The app with no terminal: keys in, screens out.

use perceptron_tutor::app::{App, Input, Options};
use perceptron_tutor::course::Course;
use perceptron_tutor::course::action::Key;
use perceptron_tutor::data::experiment::Experiment;
use perceptron_tutor::data::problem::Source;
use perceptron_tutor::data::recipe::Recipe;
use perceptron_tutor::data::setting::Setting;
use perceptron_tutor::progress::record::Record;
use perceptron_tutor::text::{Lang, Locale};
use perceptron_tutor::tui::layout;
use perceptron_tutor::view::Glyphs;
use std::rc::Rc;
use std::time::{Duration, Instant};
use unicode_width::UnicodeWidthStr;

pub const ENGLISH: Locale = Locale { lang: Lang::En, utf8: true };
pub const CHINESE: Locale = Locale { lang: Lang::Zh, utf8: true };

thread_local! {
    static COURSE: Rc<Course> = Rc::new(Course::built_in());
}

pub fn course() -> Rc<Course> {
    COURSE.with(Rc::clone)
}

/// From settings such as "data=and eta=0.1".
pub fn experiment(settings: &str) -> Experiment {
    let mut recipe = Recipe::default();
    for (name, value) in settings.split_whitespace().map(|pair| pair.split_once('=').unwrap()) {
        recipe.set(Setting::named(name).unwrap(), value);
    }
    Experiment::new(Source::open(recipe.data()).unwrap(), recipe).unwrap()
}

/// The step that the table marks with `>`.
pub fn current_step(screen: &str) -> Option<u64> {
    screen.lines().rev().find_map(|line| line.strip_prefix(" >")?.split_whitespace().next()?.parse().ok())
}

pub struct Headless {
    pub app: App,
    pub size: (u16, u16),
    /// Moves on a second with each key, as with a learner who reads.
    pub clock: Instant,
}

impl Headless {
    fn new(locale: Locale) -> Headless {
        let app = App::new(
            course(),
            Record::new("", ""),
            Options {
                locale,
                glyphs: Glyphs::Ascii,
                colours: perceptron_tutor::theme::Colours::Full,
                restricted: false,
            },
        );
        Headless { app, size: layout::HOME, clock: Instant::now() }
    }

    pub fn page(place: &str, locale: Locale) -> Headless {
        let mut headless = Headless::new(locale);
        headless.app.open_page(course().find(place).unwrap()).unwrap();
        headless
    }

    pub fn sandbox(experiment: Experiment) -> Headless {
        let mut headless = Headless::new(ENGLISH);
        headless.app.open_sandbox(experiment);
        headless
    }

    pub fn resize(&mut self, size: (u16, u16)) -> &mut Headless {
        (self.size, self.app.cramped) = (size, layout::is_cramped(size));
        self
    }

    pub fn press(&mut self, key: Key) {
        self.clock += Duration::from_secs(1);
        self.app.handle(Input::Key(key), self.clock);
    }

    /// Presses each key, and lets any long job finish before the next.
    pub fn press_all(&mut self, keys: impl IntoIterator<Item = Key>) -> &mut Headless {
        for key in keys {
            self.press(key);
            while self.app.next_tick().is_some() {
                self.app.tick();
            }
        }
        self
    }

    /// Characters stand for themselves, but for Enter `\n`, Tab `\t`, Esc `⎋`, Backspace `⌫` and the arrows.
    pub fn keys(&mut self, keys: &str) -> &mut Headless {
        self.press_all(keys.chars().map(|c| match c {
            '\n' => Key::Enter,
            '\t' => Key::Tab,
            '⎋' => Key::Esc,
            '⌫' => Key::Backspace,
            '↑' => Key::Up,
            '↓' => Key::Down,
            '←' => Key::Left,
            '→' => Key::Right,
            _ => Key::Char(c),
        }))
    }

    pub fn screen(&self) -> String {
        let buffer = layout::draw(&self.app, self.size).buffer;
        let row = |cells: &[ratatui::buffer::Cell]| {
            let mut text = String::new();
            while let Some(cell) = cells.get(text.width()) {
                text += cell.symbol();
            }
            text.trim_end().to_owned()
        };
        buffer.content.chunks(self.size.0.into()).map(row).collect::<Vec<_>>().join("\n")
    }

    /// The text pane as one line, whatever its wrapping.
    pub fn words(&self) -> String {
        let paragraphs = self.app.text().swap_remove(0);
        let lines = paragraphs.iter().flat_map(|paragraph| paragraph.wrap(1000, self.app.options.locale));
        lines.map(|line| line.text()).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn see(&mut self, text: &str) -> &mut Headless {
        assert!(self.screen().contains(text) || self.words().contains(text), "no {text:?} in:\n{}", self.screen());
        self
    }

    #[track_caller]
    pub fn see_no(&mut self, text: &str) -> &mut Headless {
        assert!(!self.screen().contains(text), "{text:?} in:\n{}", self.screen());
        self
    }
}

/// Seeded, quick, and leaving no files behind.
pub fn property(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1958);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
