//! The key under a picture.

use super::Easel;
use crate::text::line::{Line, Tone, is_ambiguous};
use crate::text::wrap::Paragraph;

pub fn entry(glyphs: &str, tone: Tone, meaning: impl AsRef<str>) -> Line {
    Line::new(glyphs, tone).and(format!(" {}", meaning.as_ref()), Tone::Plain)
}

/// As many entries to a row as fit.
pub fn flow(entries: &[Line], easel: Easel) -> Vec<Line> {
    let mut rows: Vec<Line> = Vec::new();
    let room = |line: &Line| line.width() + line.chars().filter(|&(c, _)| is_ambiguous(c)).count();
    for entry in entries.iter().map(|entry| entry.spelt(easel.locale)) {
        match rows.pop_if(|row| room(row) + 2 + room(&entry) <= easel.width) {
            Some(row) => rows.push(row.and("  ", Tone::Plain).then(&entry)),
            None => rows.extend(Paragraph::from(entry).wrap(easel.width, easel.locale)),
        }
    }
    rows
}
