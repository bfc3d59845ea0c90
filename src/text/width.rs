//! How many cells text takes on a terminal.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Chinese terminals may draw such a character (η, ×, →) two cells wide, and others one.
pub fn is_ambiguous(c: char) -> bool {
    !c.is_ascii() && c.width() == Some(1) && (c.width_cjk() == Some(2) || ('\u{391}'..='\u{451}').contains(&c))
}

/// The cells that `text` needs so as to fit on either kind of terminal.
pub fn widest(text: &str) -> usize {
    text.width() + text.chars().filter(|&c| is_ambiguous(c)).count()
}

/// `text`, with spaces after it up to `width` cells.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// `text`, cut to `width` cells with a mark where it was cut.
pub fn shortened(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut used = 0;
    let fits = |c: &char| {
        used += c.width().unwrap_or(0);
        used < width
    };
    let mut kept: String = text.chars().take_while(fits).collect();
    // Part of a number would read as another number.
    let is_of_number = |c: char| c.is_ascii_digit() || c == '.';
    if text[kept.len()..].starts_with(is_of_number) {
        kept.truncate(kept.trim_end_matches(is_of_number).len());
    }
    kept + "~"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_kept_whole_or_left_out() {
        assert_eq!(shortened("rate = 0.25", 10), "rate = ~");
        assert_eq!(shortened("rate = 0.25, fixed", 12), "rate = 0.25~");
    }
}
