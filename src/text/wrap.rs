//! Line breaking by Unicode's rules, which lets Chinese break between characters but never before `，` or `。`.

use super::Locale;
use super::line::{GLUE_OFF, GLUE_ON, Line, Tone, is_ambiguous};
use unicode_width::UnicodeWidthChar;

/// Text to wrap, behind a marker such as "1. " that later lines are indented to match.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Paragraph {
    pub marker: Line,
    pub body: Line,
}

impl Paragraph {
    pub fn marked(marker: Line, body: Line) -> Paragraph {
        Paragraph { marker, body }
    }

    pub fn wrap(&self, width: usize, locale: Locale) -> Vec<Line> {
        let indent = self.marker.width();
        let room = width.saturating_sub(indent).max(2);
        let letters = letters(&self.body, locale);
        let mut lines = Vec::new();
        let mut rest = &letters[..];
        while lines.is_empty() || !rest.is_empty() {
            let (taken, left) = rest.split_at(line_length(rest, room));
            let mut line = if lines.is_empty() { self.marker.clone() } else { Line::default().padded(indent) };
            let end = taken.iter().rposition(|letter| letter.c != ' ').map_or(0, |last| last + 1);
            taken[..end].iter().for_each(|letter| line.push_char(letter.c, letter.tone));
            lines.push(line);
            rest = left;
        }
        lines
    }
}

impl From<Line> for Paragraph {
    fn from(body: Line) -> Paragraph {
        Paragraph { marker: Line::default(), body }
    }
}

pub fn wrap_all(paragraphs: &[Paragraph], width: usize, locale: Locale) -> Vec<Line> {
    paragraphs.iter().flat_map(|paragraph| paragraph.wrap(width, locale)).collect()
}

struct Letter {
    c: char,
    tone: Tone,
    may_start_line: bool,
    /// Inside a formula, which is only broken when it is longer than a whole line.
    glued: bool,
}

fn letters(body: &Line, locale: Locale) -> Vec<Letter> {
    let (mut letters, mut glued) = (Vec::new(), false);
    let mut in_formula = false;
    for (c, tone) in body.chars() {
        if c == GLUE_ON || c == GLUE_OFF {
            (in_formula, glued) = (c == GLUE_ON, false);
            continue;
        }
        for c in locale.displayable(c.encode_utf8(&mut [0; 4])).chars() {
            letters.push(Letter { c, tone, may_start_line: false, glued });
            glued = in_formula;
        }
    }
    let text: String = letters.iter().map(|letter| letter.c).collect();
    let mut breaks = unicode_linebreak::linebreaks(&text).map(|(offset, _)| offset).peekable();
    let mut previous = ' ';
    for ((offset, c), letter) in text.char_indices().zip(&mut letters) {
        // Unicode would also part "--eta" and "a/b"; between ASCII characters only a space will do.
        let inside_word = previous.is_ascii_graphic() && c.is_ascii();
        letter.may_start_line = breaks.next_if_eq(&offset).is_some() && !inside_word;
        previous = c;
    }
    letters
}

/// How many letters go on the next line. Ambiguous characters count as wide, so the line fits either way.
fn line_length(letters: &[Letter], room: usize) -> usize {
    let mut used = 0;
    let overflows = |letter: &Letter| {
        used += letter.c.width().unwrap_or(0) + usize::from(is_ambiguous(letter.c));
        used > room && letter.c != ' '
    };
    let Some(first_over) = letters.iter().position(overflows) else { return letters.len() };
    let last_break = |in_formulas: bool| {
        (1..=first_over).rfind(|&index| letters[index].may_start_line && (in_formulas || !letters[index].glued))
    };
    last_break(false).or(last_break(true)).unwrap_or(first_over.max(1))
}

/// Joins two lines of source text. Chinese gets no space where its author happened to break the line.
pub fn join_soft_break(text: &mut String, next: &str) {
    let is_wide = |c: Option<char>| c.and_then(|c| c.width()) == Some(2);
    let is_text = |c: &char| *c != '*';
    if !(text.is_empty() || is_wide(text.chars().rfind(is_text)) && is_wide(next.chars().find(is_text))) {
        text.push(' ');
    }
    text.push_str(next);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Lang;

    fn wrapped(text: &str, width: usize) -> Vec<String> {
        let paragraph = Paragraph::from(Line::from_markup(text));
        paragraph.wrap(width, Locale { lang: Lang::Zh, utf8: true }).iter().map(Line::text).collect()
    }

    #[test]
    fn chinese_fills_the_line_but_punctuation_never_starts_one() {
        assert_eq!(wrapped("权重变了，直线也变了。", 8), ["权重变", "了，直线", "也变了。"]);
    }

    #[test]
    fn a_formula_stays_whole_unless_it_cannot() {
        assert_eq!(wrapped("so `z = 1 + 2` here", 10), ["so", "z = 1 + 2", "here"]);
        assert_eq!(wrapped("`z = 1 + 2`", 5), ["z = 1", "+ 2"]);
    }

    #[test]
    fn a_soft_break_adds_no_space_between_chinese_characters() {
        let mut text = String::from("感知");
        join_soft_break(&mut text, "机 and");
        join_soft_break(&mut text, "more");
        assert_eq!(text, "感知机 and more");
    }
}
