//! A line of text whose parts have a meaning. Front ends decide how a meaning looks.

use super::Locale;
pub use super::width::{is_ambiguous, shortened};
use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Strong,
    Faint,
    Good,
    Bad,
    ClassOne,
    ClassZero,
    Selected,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line(pub Vec<(String, Tone)>);

impl Line {
    pub fn new(text: impl AsRef<str>, tone: Tone) -> Line {
        Line::default().and(text, tone)
    }

    pub fn plain(text: impl AsRef<str>) -> Line {
        Line::new(text, Tone::Plain)
    }

    pub fn and(mut self, text: impl AsRef<str>, tone: Tone) -> Line {
        self.push(text.as_ref(), tone);
        self
    }

    pub fn then(mut self, more: &Line) -> Line {
        more.0.iter().for_each(|(text, tone)| self.push(text, *tone));
        self
    }

    pub fn push(&mut self, text: &str, tone: Tone) {
        match self.0.last_mut() {
            Some((last, last_tone)) if *last_tone == tone => last.push_str(text),
            _ if text.is_empty() => {}
            _ => self.0.push((text.to_owned(), tone)),
        }
    }

    pub fn push_char(&mut self, c: char, tone: Tone) {
        self.push(c.encode_utf8(&mut [0; 4]), tone);
    }

    pub fn chars(&self) -> impl Iterator<Item = (char, Tone)> {
        self.0.iter().flat_map(|(text, tone)| text.chars().map(|c| (c, *tone)))
    }

    pub fn text(&self) -> String {
        self.0.iter().map(|(text, _)| text.as_str()).collect()
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(|(text, _)| text.width()).sum()
    }

    pub fn spelt(&self, locale: Locale) -> Line {
        Line(self.0.iter().map(|(text, tone)| (locale.displayable(text).into_owned(), *tone)).collect())
    }

    pub fn padded(self, width: usize) -> Line {
        let missing = width.saturating_sub(self.width());
        self.and(" ".repeat(missing), Tone::Plain)
    }

    /// Reads lesson markup: `**bold**`, and `` `a formula` `` that must stay on one line.
    pub fn from_markup(text: &str) -> Line {
        let (mut line, mut bold) = (Line::default(), false);
        let tone = |bold| if bold { Tone::Strong } else { Tone::Plain };
        for (index, part) in text.split('`').enumerate() {
            if index % 2 == 1 {
                line.push(&format!("{GLUE_ON}{part}{GLUE_OFF}"), tone(bold));
                continue;
            }
            for (index, piece) in part.split("**").enumerate() {
                bold ^= index > 0;
                // A short Chinese term could otherwise break in the middle, just where it is defined.
                let is_term = bold && !piece.is_ascii() && piece.width() <= 12;
                line.push(&if is_term { format!("{GLUE_ON}{piece}{GLUE_OFF}") } else { piece.to_owned() }, tone(bold));
            }
        }
        line
    }
}

/// The lines without their tones, for printing.
pub fn texts(lines: &[Line], locale: Locale) -> Vec<String> {
    lines.iter().map(|line| line.spelt(locale).text().trim_end().to_owned()).collect()
}

/// Private-use marks around text that wrapping keeps together. Wrapping removes them.
pub(super) const GLUE_ON: char = '\u{e000}';
pub(super) const GLUE_OFF: char = '\u{e001}';
