//! Colours and emphasis, and the shortest SGR ("select graphic rendition") sequence that changes them.

use super::escape::{START, push_number, try_instead};
use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

/// Each modifier, with the codes that turn it on and off.
const MODIFIERS: [(Modifier, u8, u8); 9] = [
    (Modifier::BOLD, 1, 22),
    (Modifier::DIM, 2, 22),
    (Modifier::ITALIC, 3, 23),
    (Modifier::UNDERLINED, 4, 24),
    (Modifier::SLOW_BLINK, 5, 25),
    (Modifier::RAPID_BLINK, 6, 25),
    (Modifier::REVERSED, 7, 27),
    (Modifier::HIDDEN, 8, 28),
    (Modifier::CROSSED_OUT, 9, 29),
];
const SEEN_ON_A_SPACE: Modifier = Modifier::REVERSED.union(Modifier::UNDERLINED).union(Modifier::CROSSED_OUT);

const RESET: u8 = 0;
/// The codes of a background are ten more than those of a foreground.
const FOREGROUND: u8 = 30;
const BACKGROUND: u8 = 40;

/// How characters are drawn.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Ink {
    colour: Color,
    modifier: Modifier,
}

/// As much of a cell's style as can be seen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct CellStyle {
    pub background: Color,
    /// `None` for a blank, which shows only its background.
    pub ink: Option<Ink>,
}

impl CellStyle {
    pub const BLANK: CellStyle = CellStyle { background: Color::Reset, ink: None };

    pub fn of(cell: &Cell) -> CellStyle {
        let is_blank = cell.symbol() == " " && !cell.modifier.intersects(SEEN_ON_A_SPACE);
        let ink = if is_blank { None } else { Some(Ink { colour: cell.fg, modifier: cell.modifier }) };
        CellStyle { background: cell.bg, ink }
    }

    /// Whether a cell that needs `other` looks right when it is written in this style.
    pub fn serves_for(self, other: CellStyle) -> bool {
        let shows_on_blanks = self.ink.is_some_and(|ink| ink.modifier.intersects(SEEN_ON_A_SPACE));
        self.background == other.background && (self.ink == other.ink || (other.ink.is_none() && !shows_on_blanks))
    }
}

/// The style that the terminal is writing in.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Graphics {
    background: Color,
    ink: Ink,
}

impl Graphics {
    /// Changes so as to write cells in `style`, and adds to `text` the sequence that does the same to the terminal.
    pub fn change_to(&mut self, style: CellStyle, text: &mut String) {
        let old = *self;
        if (CellStyle { background: old.background, ink: Some(old.ink) }).serves_for(style) {
            return;
        }
        text.push_str(START);
        let start = text.len();
        // One way is to reset everything first.
        *self = Graphics { background: style.background, ink: style.ink.unwrap_or_default() };
        if *self != Graphics::default() {
            push_code(text, RESET);
            Graphics::default().push_codes_to(*self, text);
        }
        // The other is to change only what differs. A blank can keep the ink, which the next character may well need.
        let kept_ink = Ink { modifier: old.ink.modifier - SEEN_ON_A_SPACE, ..old.ink };
        let adjusted = Graphics { background: style.background, ink: style.ink.unwrap_or(kept_ink) };
        if old.can_adjust_to(adjusted) && try_instead(text, start, |text| old.push_codes_to(adjusted, text)) {
            *self = adjusted;
        }
        // No semicolon follows the last code.
        if text.len() > start {
            text.pop();
        }
        text.push('m');
    }

    /// The oldest terminals can turn things off only all at once. One with 256 colours knows the other codes.
    fn can_adjust_to(self, next: Graphics) -> bool {
        let is_modern = |colour| matches!(colour, Color::Indexed(_) | Color::Rgb(..));
        let is_dropped = |old, new| old != Color::Reset && new == Color::Reset;
        let turns_off = !next.ink.modifier.contains(self.ink.modifier)
            || is_dropped(self.ink.colour, next.ink.colour)
            || is_dropped(self.background, next.background);
        !turns_off || is_modern(next.ink.colour) || is_modern(next.background)
    }

    fn push_codes_to(self, next: Graphics, text: &mut String) {
        if next.ink.modifier != self.ink.modifier {
            push_modifiers(text, self.ink.modifier, next.ink.modifier);
        }
        if next.ink.colour != self.ink.colour {
            push_colour(text, next.ink.colour, FOREGROUND);
        }
        if next.background != self.background {
            push_colour(text, next.background, BACKGROUND);
        }
    }
}

fn push_code(text: &mut String, code: u8) {
    push_number(text, code.into());
    text.push(';');
}

fn push_modifiers(text: &mut String, old: Modifier, new: Modifier) {
    let mut off_codes = Vec::new();
    for (modifier, _, off) in MODIFIERS {
        if old.contains(modifier) && !new.contains(modifier) && !off_codes.contains(&off) {
            off_codes.push(off);
            push_code(text, off);
        }
    }
    for (modifier, on, off) in MODIFIERS {
        // One code turns off both bold and dim, so the one that stays must be turned on again.
        if new.contains(modifier) && (!old.contains(modifier) || off_codes.contains(&off)) {
            push_code(text, on);
        }
    }
}

fn push_colour(text: &mut String, colour: Color, base: u8) {
    let mut push = |codes: &[u8]| codes.iter().for_each(|&code| push_code(text, code));
    let offset = match colour {
        Color::Black => 0,
        Color::Red => 1,
        Color::Green => 2,
        Color::Yellow => 3,
        Color::Blue => 4,
        Color::Magenta => 5,
        Color::Cyan => 6,
        Color::Gray => 7,
        Color::Indexed(index) => return push(&[base + 8, 5, index]),
        Color::Rgb(red, green, blue) => return push(&[base + 8, 2, red, green, blue]),
        Color::Reset => 9,
        Color::DarkGray => 60,
        Color::LightRed => 61,
        Color::LightGreen => 62,
        Color::LightYellow => 63,
        Color::LightBlue => 64,
        Color::LightMagenta => 65,
        Color::LightCyan => 66,
        Color::White => 67,
    };
    push(&[base + offset]);
}
