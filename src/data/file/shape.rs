//! Finds a table's separator, title, header and first row, from its first lines.

use super::cell::{is_missing, is_number, label_key};
use super::error::TableError;
use super::records::{Dialect, Records, line_at};
use crate::learning::dataset::MOST_FEATURES;
use std::borrow::Cow;
use std::collections::BTreeSet;

const ROWS_TO_LOOK_AT: usize = 200;
const BYTES_TO_LOOK_AT: usize = 1 << 18;

pub struct Shape<'a> {
    pub text: Cow<'a, str>,
    pub dialect: Dialect,
    /// Where the first row of data starts.
    pub start: usize,
    pub names: Vec<String>,
    /// The header has no name for this column.
    pub unnamed: Vec<bool>,
    pub title_lines: usize,
    /// The header could be taken for a sample.
    pub numbered_header: bool,
    pub first_rows: Vec<Row>,
}

pub struct Row {
    start: usize,
    has_open_quote: bool,
    /// Trimmed, and without empty cells at the end.
    pub cells: Vec<String>,
}

impl Shape<'_> {
    pub fn find(text: &str) -> Result<Shape<'_>, TableError> {
        let (text, separator) = choose_separator(with_line_feeds(text));
        let dialect = Dialect::of(&text, separator);
        let mut rows = first_rows(&text, dialect);
        let Some(width) = usual_width(&rows) else {
            check_quotes(&text, &rows)?;
            return Err(TableError::NoRows);
        };
        let header = find_header(&rows, width);
        let is_title = |row: &&Row| row.cells[0].starts_with('#') || !row.cells.iter().any(|cell| is_number(cell));
        let title_lines =
            header.unwrap_or_else(|| rows.iter().take_while(|r| r.cells.len() != width && is_title(r)).count());
        let first_rows = rows.split_off(header.map_or(title_lines, |header| header + 1));
        check_quotes(&text, &rows)?;
        let mut names = header.map_or_else(Vec::new, |header| rows.swap_remove(header).cells);
        // numpy writes its header as a comment.
        if names.len() > width && names[0] == "#" {
            names.remove(0);
        } else if let Some(name) = names.first().and_then(|name| name.strip_prefix("# ")) {
            names[0] = name.to_owned();
        }
        if names.len() + 1 == width && has_row_names(&text, &first_rows) {
            names.insert(0, String::new());
        }
        let numbered_header = names.iter().any(|name| is_number(name));
        names.resize(names.len().max(width), String::new());
        if names.len() > MOST_FEATURES + 1 {
            return Err(TableError::TooManyColumns { limit: MOST_FEATURES + 1 });
        }
        let unnamed = names.iter().map(|name| header.is_some() && name.is_empty()).collect();
        let last = names.len() - 1;
        for (column, name) in names.iter_mut().enumerate().filter(|(_, name)| name.is_empty()) {
            *name = match header {
                Some(_) => format!("#{}", column + 1),
                None if column == last => "y".to_owned(),
                None => format!("x{}", column + 1),
            };
        }
        let start = first_rows.first().map_or(text.len(), |row| row.start);
        Ok(Shape { text, dialect, start, names, unnamed, title_lines, numbered_header, first_rows })
    }
}

/// Old Macs end a line with a carriage return alone.
fn with_line_feeds(text: &str) -> Cow<'_, str> {
    let bytes = text.as_bytes();
    if memchr::memchr_iter(b'\r', bytes).all(|at| bytes.get(at + 1) == Some(&b'\n')) {
        return text.into();
    }
    text.replace("\r\n", "\n").replace('\r', "\n").into()
}

fn check_quotes(text: &str, rows: &[Row]) -> Result<(), TableError> {
    match rows.iter().find(|row| row.has_open_quote) {
        Some(row) => Err(TableError::OpenQuote { line: line_at(text, row.start) }),
        None => Ok(()),
    }
}

/// The separator that finds the most numbers. Spaces come last, since they also stand inside names.
fn choose_separator(text: Cow<'_, str>) -> (Cow<'_, str>, u8) {
    let head = &text[..text.floor_char_boundary(BYTES_TO_LOOK_AT)];
    let numbers_found = |text: &str, separator: u8| -> usize {
        let rows = first_rows(text, Dialect::of(text, separator)).into_iter().filter(|row| row.cells.len() > 1);
        rows.map(|row| row.cells.iter().filter(|cell| is_number(cell)).count()).sum()
    };
    let as_commas = |text: &str| text.replace(['，', '；'], ",");
    let as_spaces = |text: &str| text.replace(['\t', '\u{3000}'], " ");
    let scores = [b'|', b',', b';', b'\t'].map(|separator| (numbers_found(head, separator), separator));
    let (most, best) = scores.into_iter().max_by_key(|&(found, _)| found).unwrap_or_default();
    let rows = first_rows(head, Dialect::of(head, best));
    let has_lone_cells = rows.iter().filter(|row| row.cells.len() > 1).count() * 2 < rows.len();
    if best != b';' && numbers_found(&as_commas(head), b',') > most {
        (as_commas(&text).into(), b',')
    } else if (has_lone_cells || spaces_part_numbers(&rows)) && numbers_found(&as_spaces(head), b' ') > most {
        (as_spaces(&text).into(), b' ')
    } else {
        (text, best)
    }
}

/// A cell such as "1.5 2" shows that spaces separate too.
fn spaces_part_numbers(rows: &[Row]) -> bool {
    let holds_several = |cell: &String| cell.contains(' ') && cell.split_whitespace().all(is_number);
    rows.iter().filter(|row| row.cells.iter().any(holds_several)).count() * 2 > rows.len()
}

fn first_rows(text: &str, dialect: Dialect) -> Vec<Row> {
    let head = &text[..text.floor_char_boundary(BYTES_TO_LOOK_AT)];
    let mut records = Records::new(head.as_bytes(), dialect);
    let mut rows = Vec::new();
    while rows.len() < ROWS_TO_LOOK_AT
        && let Some(record) = records.read()
    {
        let mut cells: Vec<String> = (0..record.width()).map(|column| record.text(column).trim().to_owned()).collect();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        if !cells.is_empty() {
            rows.push(Row { start: record.start, has_open_quote: record.has_open_quote(), cells });
        }
    }
    rows
}

/// The commonest length of the rows that hold a number.
fn usual_width(rows: &[Row]) -> Option<usize> {
    let with_numbers = rows.iter().filter(|row| row.cells.len() > 1 && row.cells.iter().any(|cell| is_number(cell)));
    let widths: Vec<usize> = with_numbers.map(|row| row.cells.len()).collect();
    widths.iter().rev().copied().max_by_key(|width| widths.iter().filter(|other| *other == width).count())
}

/// The row of names above the data. A faulty row of data must never pass for one, or it would be dropped.
fn find_header(rows: &[Row], width: usize) -> Option<usize> {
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
    let is_names = |&index: &usize| {
        let cells = &rows[index].cells;
        let words = cells.iter().filter(|cell| !is_missing(cell)).count();
        !has_number(&rows[index])
            && cells.len() + 1 >= width
            && 2 * words >= width
            && (words > 1 || cells.len() == width)
    };
    // Of several, the best has a name for each column, none twice, and none that is also a value. Then the lowest.
    let merit = |&index: &usize| {
        let cells = &rows[index].cells;
        let is_value = |(column, cell): (usize, &String)| values_below(index, column).contains(&label_key(cell));
        let different = cells.iter().collect::<BTreeSet<_>>().len() == cells.len();
        (cells.len() >= width, different, !cells.iter().enumerate().any(is_value), cells.len() == width)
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

/// Whether a column's first cells count up by one.
pub fn counts_up(rows: &[Row], column: usize) -> bool {
    let numbers: Option<Vec<u64>> = rows.iter().take(3).map(|row| row.cells.get(column)?.parse().ok()).collect();
    numbers.is_some_and(|numbers| numbers.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(1)))
}

/// R's `write.table` starts each row with its name or number, mostly in quotes, and gives that column no heading.
fn has_row_names(text: &str, rows: &[Row]) -> bool {
    let is_name = |row: &Row| !is_number(&row.cells[0]) || text[row.start..].trim_start().starts_with('"');
    let is_own_number = |(index, row): (usize, &Row)| row.cells[0] == (index + 1).to_string();
    let different = rows.iter().map(|row| &row.cells[0]).collect::<BTreeSet<_>>().len() == rows.len();
    different && (rows.iter().all(is_name) || rows.iter().enumerate().all(is_own_number))
}
