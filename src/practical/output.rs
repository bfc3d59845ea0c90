//! Finds the numbers in a program's output.

use super::fault::{Cause, Fault};
use crate::learning::number::Num;
use crate::text::typed;

/// A bracket that is still open after this many bytes is taken never to close.
const LONGEST_LIST: usize = 1000;

/// A row of `wanted` numbers for each line that has any. Words, brackets and commas are passed over, so
/// `w=[0.5, 1] b=-1` counts, and so does a heading.
pub fn rows(output: &str, wanted: usize) -> Result<Vec<Vec<Num>>, Fault> {
    let mut rows = Vec::new();
    let mut joined = String::new();
    let mut lines = output.lines().zip(1..).peekable();
    while let Some((part, line)) = lines.next() {
        // Some languages wrap a long list or object over several lines.
        joined = joined + " " + &without_colours(part);
        let is_open = joined.matches(['[', '{']).count() > joined.matches([']', '}']).count();
        if is_open && joined.len() < LONGEST_LIST && lines.peek().is_some() {
            continue;
        }
        let row = numbers_in(&joined);
        if row.len() == wanted {
            rows.push(row);
        } else if !row.is_empty() {
            let cause = Cause::LineLength { line, found: row.len(), wanted };
            return Err(Fault { cause, quoted: vec![joined.trim().chars().take(100).collect()] });
        }
        joined.clear();
    }
    if rows.is_empty() { Err(Cause::NoNumbers.into()) } else { Ok(rows) }
}

/// Leaves out sequences such as `ESC [ 33 m`, whose numbers nobody sees.
fn without_colours(line: &str) -> String {
    let mut pieces = line.split("\x1b[");
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        text += piece.split_once(|c: char| c.is_ascii_alphabetic()).map_or("", |(_, rest)| rest);
    }
    text
}

/// Every number that is not part of a name such as `w1`, `w[0]` or `np.float64`.
fn numbers_in(line: &str) -> Vec<Num> {
    let text = typed::narrowed(line);
    let mut unindexed = String::new();
    for piece in text.split('[') {
        let follows_name = unindexed.ends_with(|c: char| c.is_ascii_alphabetic());
        let index = piece.split_once(']').filter(|(index, rest)| {
            follows_name && index.parse::<u8>().is_ok() && rest.trim_start().starts_with(['=', ':'])
        });
        unindexed += &index.map_or(format!("[{piece}"), |(_, rest)| rest.to_owned());
    }
    let tokens = unindexed
        .split(|c: char| !(c.is_ascii_alphanumeric() || "+-._".contains(c)))
        .map(|token| token.trim_end_matches('.'));
    tokens.filter_map(|token| token.parse().ok().or(token.parse().ok().map(Num::Float))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_found_among_words() {
        for line in [
            "w1=0.5 w2=1 b=-2",
            "权重为[0.5, 1.0]，偏置为-2.0。",
            "w[0]=.5 w[1]=1. b=-2e0.",
            "[np.float64(0.5), np.float64(1.0)] -2",
        ] {
            assert_eq!(Some(numbers_in(line)), typed::numbers("0.5 1 -2"), "{line}");
        }
    }
}
