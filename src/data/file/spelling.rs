//! Finding the value of a text column that is only another value misspelt, such as "femal" beside "female".

/// Shorter words that differ by a letter are mostly codes or short forms, such as "mar" and "may".
const SHORTEST_WORD: usize = 4;
/// A value that has more than a tenth of the other's cells is taken to be meant.
const RARE: usize = 10;

/// One of a column's different values.
pub struct Value {
    pub text: String,
    pub cells: usize,
    /// Where in the file the first row that has it starts.
    pub row_start: usize,
}

/// Each misspelt value, with the value that was meant. Counts say little until `is_every_row`, so until then any
/// two values that are alike are returned.
pub fn misspelt(values: &[Value], is_every_row: bool) -> Vec<(&Value, &Value)> {
    // Beside just two others, even a short word is hardly a third code: "yes", "no" and "yse".
    let shortest = if values.len() == 3 { SHORTEST_WORD - 1 } else { SHORTEST_WORD };
    let mut by_use: Vec<&Value> = values.iter().collect();
    by_use.sort_by_key(|value| std::cmp::Reverse(value.cells));
    let mut found = Vec::new();
    for (place, &value) in by_use.iter().enumerate() {
        let is_meant = |usual: &&&Value| {
            let is_rare = (value.cells == 1 && usual.cells > 1) || RARE * value.cells <= usual.cells;
            let is_alike = is_one_letter_off(&value.text, &usual.text, shortest)
                || has_stray_marks(&value.text, &usual.text, shortest);
            let is_a_slip = is_alike && (is_rare || !is_every_row);
            is_a_slip || value.text.replace(' ', "") == usual.text.replace(' ', "")
        };
        if let Some(&usual) = by_use[..place].iter().find(is_meant) {
            found.push((value, usual));
        }
    }
    found
}

/// Whether it is one word with marks around it, as in "male." or "male?".
fn has_stray_marks(text: &str, usual: &str, shortest: usize) -> bool {
    let is_a_word = usual.chars().count() >= shortest && usual.chars().all(char::is_alphabetic);
    is_a_word && text.trim_matches(|c: char| !c.is_alphanumeric()) == usual
}

/// Whether one word has a letter added, lost, changed or swapped. A digit or a Chinese character makes another value.
fn is_one_letter_off(text: &str, usual: &str, shortest: usize) -> bool {
    let words = |text| str::split(text, |c: char| !c.is_alphanumeric());
    let Some((word, usual_word)) = words(text).zip(words(usual)).find(|(word, usual)| word != usual) else {
        return false;
    };
    let are_letters = word.chars().chain(usual_word.chars()).all(|c| c.is_lowercase());
    are_letters && usual_word.chars().count() >= shortest && strsim::osa_distance(text, usual) == 1
}
