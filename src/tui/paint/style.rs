//! Colours and emphasis, and the shortest SGR ("select graphic rendition") sequence that changes them.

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

/// The codes of a background are ten more than those of a foreground.
const FOREGROUND: u8 = 30;
const BACKGROUND: u8 = 40;

/// How characters are drawn.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Ink {
    colour: Color,
    modifier: Modifier,
}

/// As much of a cell's style as can be seen.
#[derive(Clone, Copy, PartialEq)]
pub struct CellStyle {
    pub background: Color,
    /// `None` for a blank, which shows only its background.
    pub ink: Option<Ink>,
}

impl CellStyle {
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
    /// Changes so as to write cells in `style`, and returns the sequence that does the same to the terminal.
    pub fn change_to(&mut self, style: CellStyle) -> String {
        if (CellStyle { background: self.background, ink: Some(self.ink) }).serves_for(style) {
            return String::new();
        }
        // One way is to change only what differs. A blank can keep the ink, which the next character may well need.
        let kept_ink = Ink { modifier: self.ink.modifier - SEEN_ON_A_SPACE, ..self.ink };
        let adjusted = Graphics { background: style.background, ink: style.ink.unwrap_or(kept_ink) };
        let adjusting = self.codes_to(adjusted).join(";");
        // The other is to reset everything first. With no other code, even the 0 can be left out.
        let fresh = Graphics { background: style.background, ink: style.ink.unwrap_or_default() };
        let codes = Graphics::default().codes_to(fresh);
        let resetting = if codes.is_empty() { String::new() } else { format!("0;{}", codes.join(";")) };

        if self.can_adjust_to(adjusted) && adjusting.len() <= resetting.len() {
            *self = adjusted;
            format!("\x1b[{adjusting}m")
        } else {
            *self = fresh;
            format!("\x1b[{resetting}m")
        }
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

    fn codes_to(self, next: Graphics) -> Vec<String> {
        let mut codes = modifier_codes(self.ink.modifier, next.ink.modifier);
        if next.ink.colour != self.ink.colour {
            codes.push(colour_code(next.ink.colour, FOREGROUND));
        }
        if next.background != self.background {
            codes.push(colour_code(next.background, BACKGROUND));
        }
        codes
    }
}

fn modifier_codes(old: Modifier, new: Modifier) -> Vec<String> {
    let mut off_codes = Vec::new();
    for (modifier, _, off) in MODIFIERS {
        if old.contains(modifier) && !new.contains(modifier) && !off_codes.contains(&off) {
            off_codes.push(off);
        }
    }
    let mut on_codes = Vec::new();
    for (modifier, on, off) in MODIFIERS {
        // One code turns off both bold and dim, so the one that stays must be turned on again.
        if new.contains(modifier) && (!old.contains(modifier) || off_codes.contains(&off)) {
            on_codes.push(on);
        }
    }
    off_codes.iter().chain(&on_codes).map(u8::to_string).collect()
}

fn colour_code(colour: Color, base: u8) -> String {
    let offset = match colour {
        Color::Black => 0,
        Color::Red => 1,
        Color::Green => 2,
        Color::Yellow => 3,
        Color::Blue => 4,
        Color::Magenta => 5,
        Color::Cyan => 6,
        Color::Gray => 7,
        Color::Indexed(index) => return format!("{};5;{index}", base + 8),
        Color::Rgb(red, green, blue) => return format!("{};2;{red};{green};{blue}", base + 8),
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
    (base + offset).to_string()
}
