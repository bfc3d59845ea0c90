//! Which of a table's first rows names its columns.

use super::cell::{is_missing, is_number, label_key};
use super::records::Row;
use std::collections::BTreeSet;

/// Whether hardly a row holds a number, as in a table of weather words.
pub fn is_all_text(rows: &[Row]) -> bool {
    4 * rows.iter().filter(|row| row.cells.iter().any(|cell| is_number(cell))).count() < rows.len()
}

/// Whether the first row only gives the table's size and its classes, as in scikit-learn's files: `150,4,setosa,...`
pub fn starts_with_size(text: &str, rows: &[Row], width: usize) -> bool {
    let [samples, features, classes @ ..] = &rows[0].cells[..] else { return false };
    classes.len() >= 2
        && !classes.iter().any(|class| is_number(class) || is_missing(class))
        && features.parse() == Ok(width - 1)
        && samples.parse() == Ok(text.trim().lines().count() - 1)
}

/// The row of names above the data. A faulty row of data must never pass for one, or it would be dropped.
pub fn find(rows: &[Row], width: usize) -> Option<usize> {
    let full: Vec<&Row> = rows.iter().filter(|row| row.cells.len() == width).collect();
    let mostly_numbers =
        |column: &usize| 2 * full.iter().filter(|row| is_number(&row.cells[*column])).count() >= full.len();
    let numeric: Vec<usize> = (0..width).filter(mostly_numbers).collect();
    let has_number = |row: &Row| row.cells.iter().any(|cell| is_number(cell));
    let is_data = |row: &Row| {
        row.cells.len() == width && has_number(row) && numeric.iter().all(|&column| is_number(&row.cells[column]))
    };
    let first_data = rows.iter().position(is_data).unwrap_or(rows.len() - 1);
    let values_below = |index: usize, column: usize| -> BTreeSet<String> {
        rows[index + 1..].iter().filter_map(|row| row.cells.get(column)).map(|cell| label_key(cell)).collect()
    };
    // How many of a row's cells come again further down their columns.
    let repeats = |index: usize| {
        let comes_again = |&(column, cell): &(usize, &String)| {
            let key = label_key(cell);
            let is_a_number = is_number(cell);
            let below = rows[index + 1..].iter().filter_map(|row| row.cells.get(column));
            !is_missing(cell)
                && below.filter(|other| is_number(other) == is_a_number).any(|other| label_key(other) == key)
        };
        rows[index].cells.iter().enumerate().filter(comes_again).count()
    };
    if numeric.is_empty() && is_all_text(rows) {
        return rows.iter().position(|row| row.cells.len() == width).filter(|&index| 2 * repeats(index) < width);
    }
    let is_names = |&index: &usize| {
        let cells = &rows[index].cells;
        let words = cells.iter().filter(|cell| !is_missing(cell)).count();
        !has_number(&rows[index])
            && cells.len() + 1 >= width
            && 2 * words >= width
            && (words > 1 || cells.len() == width)
            && (words == width || repeats(index) < words)
    };
    // Of several, the best has a name for each column, none twice, and none that is also a value. Then the lowest.
    let merit = |&index: &usize| {
        let cells = &rows[index].cells;
        let different = cells.iter().collect::<BTreeSet<_>>().len() == cells.len();
        (cells.len() >= width, different, repeats(index) == 0, cells.len() == width)
    };
    // Names can be numbers too, such as years or pandas' 0, 1, 2. Then the last must be no label.
    let is_numbered_names = |&index: &usize| {
        let cells = &rows[index].cells;
        let labels = values_below(index, width - 1);
        let Some(last) = cells.get(width - 1).filter(|last| cells.len() == width && !labels.contains(&label_key(last)))
        else {
            return false;
        };
        let counting =
            cells.iter().skip_while(|cell| cell.is_empty()).enumerate().all(|(count, cell)| *cell == count.to_string());
        let whole = cells.iter().all(|cell| !is_number(cell) || cell.parse::<u32>().is_ok());
        let named = whole && !is_number(last) && !is_missing(last) && labels.len() == 2 && rows.len() > index + 3;
        named || (counting && width > 2 && labels.len() > 1)
    };
    let first_with_numbers = rows.iter().position(|row| row.cells.len() == width && has_number(row));
    (0..first_data).filter(is_names).max_by_key(merit).or(first_with_numbers.filter(is_numbered_names))
}
