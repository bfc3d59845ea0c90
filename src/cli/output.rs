//! Lines for standard output and standard error, made safe for the terminal.

use crate::text::{Locale, Message};
use std::io::{self, Write};

/// Writes lines of a result to standard output.
pub fn say<T: AsRef<str>>(locale: Locale, lines: impl IntoIterator<Item = T>) -> io::Result<()> {
    let text: String = lines.into_iter().map(|line| locale.printable(line.as_ref()) + "\n").collect();
    io::stdout().write_all(text.as_bytes())
}

/// Writes one line to standard error.
pub fn warn(locale: Locale, line: &str) {
    _ = writeln!(io::stderr(), "{}", locale.printable(line));
}

pub fn warn_of(locale: Locale, problem: impl Into<Message>) {
    warn(locale, &problem.into().text(locale.lang));
}
