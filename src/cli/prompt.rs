//! Reads a line that the terminal edits, such as the learner's name.

use crate::plain::read_line;
use rustix::termios::{InputModes, OptionalActions, Termios, tcgetattr, tcsetattr};
use std::io::{self, Write};

/// Writes `question` to `out` and reads the answer. `None` at the end of input.
pub fn ask(question: &str, mut out: impl Write) -> io::Result<Option<String>> {
    let _erasing = WholeCharacterErase::enable();
    out.write_all(question.as_bytes())?;
    out.flush()?;
    Ok(read_line(&mut io::stdin().lock())?.map(|line| apply_backspaces(&line)))
}

/// The terminal erases on only one of the two Backspace codes, and passes the other on.
fn apply_backspaces(line: &str) -> String {
    let mut edited = String::new();
    for c in line.chars() {
        if c == '\x08' || c == '\x7f' {
            edited.pop();
        } else {
            edited.push(c);
        }
    }
    edited
}

/// Turns IUTF8 on until it is dropped. Without it, Backspace erases one byte of a Chinese character's three.
struct WholeCharacterErase {
    before: Termios,
}

impl WholeCharacterErase {
    /// `None` if standard input is not a terminal.
    fn enable() -> Option<WholeCharacterErase> {
        let before = tcgetattr(io::stdin()).ok()?;
        let mut modes = before.clone();
        modes.input_modes.insert(InputModes::IUTF8);
        tcsetattr(io::stdin(), OptionalActions::Now, &modes).ok()?;
        Some(WholeCharacterErase { before })
    }
}

impl Drop for WholeCharacterErase {
    fn drop(&mut self) {
        _ = tcsetattr(io::stdin(), OptionalActions::Now, &self.before);
    }
}
