//! Tries a few ways of turning one screen into the next, and keeps the shortest.

use super::pen::Pen;
use super::strokes::{self, Erasing, Stroke};
use ratatui::buffer::{Buffer, Cell};
use std::ops::Range;

/// With line wrap off, text at the right edge cannot scroll the screen. It is off only within a frame, so that a
/// link that drops leaves the learner's terminal wrapping.
const WRAP_OFF: &str = "\x1b[?7l";
const WRAP_ON: &str = "\x1b[?7h";

/// What to send so that a terminal showing `old` shows `new`. With no `old`, the screen is cleared first.
pub fn paint(old: Option<&Buffer>, new: &Buffer, scrolling: Range<usize>, erasing: Erasing) -> String {
    let new = rows(new);
    let blank_row = vec![Cell::EMPTY; new.first().map_or(0, |row| row.len())];
    let mut pen = Pen::default();
    let mut old = match old {
        Some(old) => rows(old),
        None => {
            pen.clear_screen();
            vec![blank_row.as_slice(); new.len()]
        }
    };
    let mut text = in_best_order(&pen, strokes::between(&old, &new, erasing));
    if text.is_empty() {
        return text;
    }
    if scrolling.len() > 1 && scrolling.end <= old.len() {
        pen.scroll_up(&scrolling);
        old[scrolling.clone()].rotate_left(1);
        old[scrolling.end - 1] = &blank_row;
        let scrolled = in_best_order(&pen, strokes::between(&old, &new, erasing));
        if scrolled.len() < text.len() {
            text = scrolled;
        }
    }
    format!("{WRAP_OFF}{text}{WRAP_ON}")
}

fn rows(buffer: &Buffer) -> Vec<&[Cell]> {
    buffer.content.chunks(usize::from(buffer.area.width).max(1)).collect()
}

/// Reading order moves the cursor least. But a change of colour can cost more than a move, so it may be shorter to
/// paint one background at a time, and within that, one style of text at a time.
fn in_best_order(pen: &Pen, strokes: Vec<Stroke>) -> String {
    let mut by_background = pen.clone();
    for group in grouped(&strokes, |stroke| stroke.style.background) {
        let by_ink = grouped(&group, |stroke| stroke.style.ink).concat();
        by_background = shorter(painted(&by_background, &group), painted(&by_background, &by_ink));
    }
    shorter(painted(pen, &strokes), by_background).finish()
}

/// Groups the strokes by `key`, keeping their order otherwise.
fn grouped<'a, K: PartialEq>(strokes: &[Stroke<'a>], key: impl Fn(&Stroke) -> K) -> Vec<Vec<Stroke<'a>>> {
    let mut groups: Vec<Vec<Stroke>> = Vec::new();
    for stroke in strokes {
        match groups.iter_mut().find(|group| key(&group[0]) == key(stroke)) {
            Some(group) => group.push(stroke.clone()),
            None => groups.push(vec![stroke.clone()]),
        }
    }
    groups
}

fn painted(pen: &Pen, strokes: &[Stroke]) -> Pen {
    let mut pen = pen.clone();
    for stroke in strokes {
        pen.paint(stroke);
    }
    pen
}

fn shorter(first: Pen, second: Pen) -> Pen {
    std::cmp::min_by_key(first, second, Pen::bytes_used)
}
