//! Line breaking by Unicode's rules, which lets Chinese break between characters but never before `，` or `。`.
//! ratatui's own wrapping breaks only at spaces.

use super::Locale;
use super::width::is_ambiguous;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthChar;

/// Private-use marks around text that stays on one line. Wrapping removes them.
const KEEP_START: char = '\u{e000}';
const KEEP_END: char = '\u{e001}';

/// Marks `text` to be broken only if it is longer than a whole line.
pub fn unbreakable(text: &str) -> String {
    format!("{KEEP_START}{text}{KEEP_END}")
}

/// Text to wrap, beside a marker such as "1. ".
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Paragraph {
    pub marker: Line<'static>,
    /// Stands under the marker on each later line.
    pub indent: Line<'static>,
    pub body: Line<'static>,
}

impl Paragraph {
    pub fn new(body: impl Into<Line<'static>>) -> Paragraph {
        Paragraph { body: body.into(), ..Paragraph::default() }
    }

    pub fn marked(marker: impl Into<Line<'static>>, body: impl Into<Line<'static>>) -> Paragraph {
        let marker = marker.into();
        Paragraph { indent: " ".repeat(marker.width()).into(), marker, body: body.into() }
    }

    /// The lines are safe to send to a terminal with this locale.
    pub fn wrap(&self, width: usize, locale: Locale) -> Vec<Line<'static>> {
        let room = width.saturating_sub(self.marker.width()).max(2);
        let letters = letters(&self.body, locale);
        let mut lines = Vec::new();
        let mut rest = &letters[..];
        while lines.is_empty() || !rest.is_empty() {
            let (taken, left) = rest.split_at(line_length(rest, room));
            let mut line = if lines.is_empty() { self.marker.clone() } else { self.indent.clone() };
            let end = taken.iter().rposition(|letter| letter.c != ' ').map_or(0, |last| last + 1);
            for alike in taken[..end].chunk_by(|a, b| a.style == b.style) {
                line.push_span(Span::styled(alike.iter().map(|letter| letter.c).collect::<String>(), alike[0].style));
            }
            lines.push(line);
            rest = left;
        }
        lines
    }
}

pub fn wrap_all(paragraphs: &[Paragraph], width: usize, locale: Locale) -> Vec<Line<'static>> {
    paragraphs.iter().flat_map(|paragraph| paragraph.wrap(width, locale)).collect()
}

struct Letter {
    c: char,
    style: Style,
    may_start_line: bool,
    /// Inside unbreakable text, and not its first letter.
    kept_with_previous: bool,
}

fn letters(body: &Line, locale: Locale) -> Vec<Letter> {
    let mut letters = Vec::new();
    let mut is_unbreakable = false;
    let mut kept_with_previous = false;
    for span in &body.spans {
        let style = body.style.patch(span.style);
        for c in span.content.chars() {
            if c == KEEP_START || c == KEEP_END {
                is_unbreakable = c == KEEP_START;
                kept_with_previous = false;
                continue;
            }
            for c in locale.displayable(c.encode_utf8(&mut [0; 4])).chars() {
                letters.push(Letter { c, style, may_start_line: false, kept_with_previous });
                kept_with_previous = is_unbreakable;
            }
        }
    }
    mark_breaks(&mut letters);
    letters
}

fn mark_breaks(letters: &mut [Letter]) {
    let text: String = letters.iter().map(|letter| letter.c).collect();
    let mut breaks = unicode_linebreak::linebreaks(&text).map(|(offset, _)| offset).peekable();
    let mut previous = ' ';
    for ((offset, c), letter) in text.char_indices().zip(letters) {
        // Unicode would also part "--eta" and "a/b"; between ASCII characters only a space will do.
        let inside_word = previous.is_ascii_graphic() && c.is_ascii();
        letter.may_start_line = breaks.next_if_eq(&offset).is_some() && !inside_word;
        previous = c;
    }
}

/// How many letters go on the next line. Ambiguous characters count as wide, so the line fits either way.
fn line_length(letters: &[Letter], room: usize) -> usize {
    let mut used = 0;
    let overflows = |letter: &Letter| {
        used += letter.c.width().unwrap_or(0) + usize::from(is_ambiguous(letter.c));
        used > room && letter.c != ' '
    };
    let Some(first_over) = letters.iter().position(overflows) else { return letters.len() };
    let mut breaks = (1..=first_over).rev().filter(|&index| letters[index].may_start_line);
    let free_break = breaks.clone().find(|&index| !letters[index].kept_with_previous);
    free_break.or(breaks.next()).unwrap_or(first_over.max(1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Lang;

    fn wrapped(text: &str, width: usize) -> Vec<String> {
        let lines = Paragraph::new(text.to_owned()).wrap(width, Locale { lang: Lang::Zh, utf8: true });
        lines.iter().map(Line::to_string).collect()
    }

    #[test]
    fn chinese_fills_the_line_but_punctuation_never_starts_one() {
        assert_eq!(wrapped("权重变了，直线也变了。", 8), ["权重变", "了，直线", "也变了。"]);
    }

    #[test]
    fn a_formula_stays_whole_unless_it_cannot() {
        let formula = unbreakable("z = 1 + 2");
        assert_eq!(wrapped(&format!("so {formula} here"), 10), ["so", "z = 1 + 2", "here"]);
        assert_eq!(wrapped(&formula, 5), ["z = 1", "+ 2"]);
    }
}
