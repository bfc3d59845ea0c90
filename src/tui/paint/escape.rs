//! Writing escape sequences, and keeping the shorter of two that do the same.

pub const START: &str = "\x1b[";

pub fn push_number(text: &mut String, number: usize) {
    text.push_str(itoa::Buffer::new().format(number));
}

/// A sequence with a count, such as `ESC [ 12 C`. A count of 1 goes without saying.
pub fn push_counted(text: &mut String, count: usize, command: char) {
    text.push_str(START);
    if count != 1 {
        push_number(text, count);
    }
    text.push(command);
}

/// `text` ends in one way to do something, from `start` on. Puts `other` in its place if that is no longer, and
/// returns whether it did.
pub fn try_instead(text: &mut String, start: usize, other: impl FnOnce(&mut String)) -> bool {
    let middle = text.len();
    other(text);
    let is_better = text.len() - middle <= middle - start;
    if is_better {
        text.drain(start..middle);
    } else {
        text.truncate(middle);
    }
    is_better
}
