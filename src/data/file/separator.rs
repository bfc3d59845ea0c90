//! What parts a table's cells.

use super::cell::is_number;
use super::header::is_all_text;
use super::records::{Dialect, Row, first_rows, hide_bare_quotes};
use std::borrow::Cow;

/// Of two that do equally well, the later wins.
const SEPARATORS: [u8; 4] = [b'|', b',', b';', b'\t'];

/// Enough for a few rows of the widest table.
const BYTES_TO_TRY: usize = 1 << 16;

/// The text made ready for the parser, and how to parse it.
pub fn find(text: &str) -> (Cow<'_, str>, Dialect) {
    let (text, separator) = choose(with_line_feeds(text));
    let mut dialect = Dialect::of(&text, separator);
    let text = hide_bare_quotes(text, dialect);
    if separator == b'\t' {
        dialect.aligned = tabs_align(&first_rows(&text, dialect));
    }
    (text, dialect)
}

/// Old Macs end a line with a carriage return alone.
fn with_line_feeds(text: &str) -> Cow<'_, str> {
    let bytes = text.as_bytes();
    if memchr::memchr_iter(b'\r', bytes).all(|at| bytes.get(at + 1) == Some(&b'\n')) {
        return text.into();
    }
    text.replace("\r\n", "\n").replace('\r', "\n").into()
}

/// The separator that finds the most numbers. Spaces come last, since they also stand inside names.
fn choose(text: Cow<'_, str>) -> (Cow<'_, str>, u8) {
    let head = &text[..text.floor_char_boundary(BYTES_TO_TRY)];
    let tried = SEPARATORS.map(|separator| (separator, split(head, separator)));
    let (best, rows) = tried.iter().max_by_key(|(_, rows)| numbers_in(rows)).expect("there are four");
    let most = numbers_in(rows);
    let has_lone_cells = |rows: &[Row]| rows.is_empty() || 2 * with_several_cells(rows).count() < rows.len();

    let as_commas = |text: &str| text.replace(['，', '；'], ",");
    let as_spaces = |text: &str| text.replace(['\t', '\u{3000}'], " ");
    if *best != b';' && !head.is_ascii() && numbers_in(&split(&as_commas(head), b',')) > most {
        return (as_commas(&text).into(), b',');
    }
    // Where words alone fill the table, the separator is the one that parts the most rows.
    let (for_words, parted) = tried.iter().max_by_key(|(_, rows)| with_several_cells(rows).count()).expect("as above");
    if (rows.is_empty() || is_all_text(rows)) && !has_lone_cells(parted) && !spaces_part_numbers(parted) {
        return (text, *for_words);
    }
    if has_lone_cells(rows) || spaces_part_numbers(rows) {
        let spaced = split(&as_spaces(head), b' ');
        if numbers_in(&spaced) > most || (most == 0 && !has_lone_cells(&spaced)) {
            return (as_spaces(&text).into(), b' ');
        }
    }
    (text, *best)
}

/// No rows if the separator is not in the text.
fn split(head: &str, separator: u8) -> Vec<Row> {
    if !head.as_bytes().contains(&separator) {
        return Vec::new();
    }
    let dialect = Dialect::of(head, separator);
    first_rows(&hide_bare_quotes(head.into(), dialect), dialect)
}

fn with_several_cells(rows: &[Row]) -> impl Iterator<Item = &Row> {
    rows.iter().filter(|row| row.cells.len() > 1)
}

fn numbers_in(rows: &[Row]) -> usize {
    with_several_cells(rows).flat_map(|row| &row.cells).filter(|cell| is_number(cell)).count()
}

/// A cell such as "1.5 2" shows that spaces separate too.
fn spaces_part_numbers(rows: &[Row]) -> bool {
    let holds_several = |cell: &String| cell.contains(' ') && cell.split_whitespace().all(is_number);
    rows.iter().filter(|row| row.cells.iter().any(holds_several)).count() * 2 > rows.len()
}

/// Tabs line columns up if the rows differ in their tabs but not in how many cells they fill.
/// Otherwise two tabs have a missing cell between them.
fn tabs_align(rows: &[Row]) -> bool {
    let Some(first) = rows.iter().position(|row| row.cells.len() > 1 && row.cells.iter().any(|cell| is_number(cell)))
    else {
        return false;
    };
    let filled = |row: &Row| row.cells.iter().filter(|cell| !cell.is_empty()).count();
    let (above, data) = rows.split_at(first);
    let width = filled(&data[0]);
    let header = above.last().filter(|row| filled(row) == width);
    let has_gaps = data.iter().any(|row| row.cells.len() > width);
    let lengths_differ = data.iter().chain(header).any(|row| row.cells.len() != data[0].cells.len());
    has_gaps && data.iter().all(|row| filled(row) == width) && (lengths_differ || above.is_empty())
}
