//! Formats that courses hand out and that are no plain table. They are named, not parsed.

use super::cell::is_number;
use super::error::TableError;

/// `head` is the start of a file.
pub fn refuse_others(head: &str) -> Result<(), TableError> {
    let lines = || head.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with(['%', '#']));
    if lines().next().is_some_and(|line| line.to_lowercase().starts_with("@relation")) {
        return Err(TableError::Arff);
    }
    let first_lines: Vec<&str> = lines().take(10).collect();
    if 2 * first_lines.iter().filter(|line| is_libsvm_row(line)).count() > first_lines.len() {
        return Err(TableError::Libsvm);
    }
    Ok(())
}

/// A label, and then each feature's number and value: `+1 1:0.5 3:2`.
fn is_libsvm_row(line: &str) -> bool {
    let is_pair = |word: &str| {
        word.split_once(':').is_some_and(|(index, value)| index.parse::<u32>().is_ok() && is_number(value))
    };
    let mut words = line.split_whitespace().take_while(|word| !word.starts_with('#'));
    words.next().is_some_and(is_number) && words.next().is_some_and(is_pair) && words.all(is_pair)
}
