//! Reads a line that the terminal edits, such as the learner's name.

use crate::plain::read_line;
use crate::text::typed;
use rustix::termios::{InputModes, LocalModes, OptionalActions, SpecialCodeIndex, Termios, tcgetattr, tcsetattr};
use std::io::{self, Read, Write};

/// A digit is among them because an input method swallows letters.
const YES: [&str; 4] = ["y", "yes", "1", "是"];
const CTRL_C: u8 = 3;
const LONGEST_SECRET: u64 = 4096;

pub fn is_yes(answer: &str) -> bool {
    YES.contains(&typed::narrowed(answer).trim().to_lowercase().as_str())
}

/// Writes `question` to `out` and reads the answer. `None` at the end of input.
pub fn ask(question: &str, mut out: impl Write) -> io::Result<Option<String>> {
    let _modes = ChangedModes::new(|_| {});
    out.write_all(question.as_bytes())?;
    out.flush()?;
    Ok(read_line(&mut io::stdin().lock())?.map(|line| apply_backspaces(&line)))
}

/// Like [`ask`], but what is typed is not shown. `None` also for Ctrl-C.
pub fn ask_secret(question: &str) -> io::Result<Option<String>> {
    let _modes = ChangedModes::new(|modes| {
        // As a signal, Ctrl-C would end the program with the echo still off. So it only ends the line.
        modes.local_modes.remove(LocalModes::ECHO | LocalModes::ISIG);
        modes.special_codes[SpecialCodeIndex::VEOL] = CTRL_C;
    });
    write!(io::stdout(), "{question}")?;
    io::stdout().flush()?;
    let mut line = Vec::new();
    let mut is_entered = false;
    for byte in io::stdin().lock().take(LONGEST_SECRET).bytes() {
        let byte = byte?;
        is_entered = byte == b'\n';
        if is_entered || byte == CTRL_C {
            break;
        }
        line.push(byte);
    }
    writeln!(io::stdout())?;
    Ok(is_entered.then(|| apply_backspaces(&String::from_utf8_lossy(&line))))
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

/// Changes the terminal's modes until it is dropped.
struct ChangedModes {
    before: Termios,
}

impl ChangedModes {
    /// `None` if standard input is not a terminal.
    fn new(change: impl FnOnce(&mut Termios)) -> Option<ChangedModes> {
        let before = tcgetattr(io::stdin()).ok()?;
        let mut modes = before.clone();
        // Without this, Backspace erases one byte of a Chinese character's three.
        modes.input_modes.insert(InputModes::IUTF8);
        change(&mut modes);
        tcsetattr(io::stdin(), OptionalActions::Now, &modes).ok()?;
        Some(ChangedModes { before })
    }
}

impl Drop for ChangedModes {
    fn drop(&mut self) {
        _ = tcsetattr(io::stdin(), OptionalActions::Now, &self.before);
    }
}
