//! Keeps a person's name as it is, in a CSV file that a spreadsheet will open.

use super::{is_control, typed};

/// Excel shows a longer whole number as 1.23E+11, and saves it so.
const MOST_DIGITS: usize = 11;

/// Words that a spreadsheet accepts within a number, a time or a date.
const NUMBER_WORDS: [&str; 14] = ["e", "a", "p", "am", "pm", "t", "年", "月", "日", "时", "分", "秒", "上午", "下午"];
const MONTHS: &str = "january february march april may june july august september october november december";

pub fn name_cell(name: &str) -> String {
    if spreadsheet_would_change(name) { format!("'{name}") } else { name.to_owned() }
}

/// Whether a spreadsheet might take `name` for a number, a date or a truth value, and then show something else.
fn spreadsheet_would_change(name: &str) -> bool {
    if name.len() <= MOST_DIGITS && name.parse::<u64>().is_ok_and(|number| number.to_string() == name) {
        return false;
    }
    let name = typed::narrowed(name).replace(is_control, " ").trim().to_lowercase();
    let is_month = |word: &str| word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(word));
    let mut words = name.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let has_digit = name.contains(|c: char| c.is_ascii_digit());
    let is_numeric = has_digit && words.all(|word| NUMBER_WORDS.contains(&word) || is_month(word));
    // Error values, such as #N/A, start with #.
    is_numeric || name == "true" || name == "false" || name.starts_with('#')
}
