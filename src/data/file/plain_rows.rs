//! A shortcut through rows with nothing odd in them, which is most of any large file. It decides nothing: at the
//! first row that is not just plain numbers and a known label, it stops and leaves that row to the full reader.

use super::MOST_CELL_BYTES;
use super::cell::{Mark, finite, leading_decimal};
use super::columns::Columns;
use super::rows::Rows;
use super::shape::Shape;
use crate::learning::dataset::Builder;
use crate::learning::number::{FLOAT_DIGITS, Num};

/// With a sign and a point.
const LONGEST_SHORT_DECIMAL: usize = FLOAT_DIGITS as usize + 2;

pub struct PlainRows {
    separator: u8,
    roles: Vec<Role>,
    /// The row being read, in the order that its numbers are wanted.
    numbers: Vec<Cell>,
}

#[derive(Clone, Copy)]
enum Role {
    /// `place` is among the numbers. A column that has had a long number is expected to have more.
    Number {
        place: usize,
        was_long: bool,
    },
    Label,
    Counter,
    Unused,
}

#[derive(Clone, Copy)]
enum Cell {
    Short { units: i64, places: u32 },
    Long(f64),
}

fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

impl PlainRows {
    pub fn new(shape: &Shape, columns: &Columns) -> PlainRows {
        let mut roles = vec![Role::Unused; shape.names.len()];
        columns.counter.into_iter().for_each(|column| roles[column] = Role::Counter);
        for (place, &column) in columns.used.iter().enumerate() {
            roles[column] = Role::Number { place, was_long: false };
        }
        roles[columns.label] = Role::Label;
        PlainRows { separator: shape.separator, roles, numbers: vec![Cell::Long(0.0); columns.used.len()] }
    }

    /// Starts at `offset`, and returns where it stopped.
    pub fn read(&mut self, text: &str, mut offset: usize, values: &mut Builder, rows: &mut Rows) -> usize {
        let point = if rows.has_seen(Mark::Comma) && self.separator != b',' { b',' } else { b'.' };
        while let Some((label, end)) = self.row(text, offset, point, rows) {
            // The full reader notes where the first decimal point is, in case commas turn up too.
            if !rows.has_seen(Mark::Point) && text.as_bytes()[offset..end].contains(&b'.') {
                break;
            }
            self.push_numbers(values);
            rows.label_ids.push(label);
            offset = end;
        }
        offset
    }

    /// Fills `numbers`, and returns the label and where the row ends.
    #[inline(always)]
    fn row(&mut self, text: &str, start: usize, point: u8, rows: &Rows) -> Option<(u16, usize)> {
        let (bytes, separator, last, mut label) = (text.as_bytes(), self.separator, self.roles.len() - 1, None);
        let mut next = start + bytes[start..].iter().position(|&byte| !is_line_end(byte))?;
        for (column, role) in self.roles.iter_mut().enumerate() {
            let ends_cell = |&byte: &u8| if column == last { is_line_end(byte) } else { byte == separator };
            if let Role::Number { place, was_long } = *role
                && let Some((number, length)) = leading_number(bytes.get(next..)?, point, was_long)
                && bytes.get(next + length).is_some_and(ends_cell)
            {
                (self.numbers[place], next) = (number, next + length + 1);
                continue;
            }
            let (cell, end) = any_cell(text, next, separator)?;
            bytes.get(end).filter(|byte| ends_cell(byte))?;
            match role {
                Role::Number { place, was_long } => {
                    (self.numbers[*place], *was_long) = (number(cell, point)?, cell.len() > LONGEST_SHORT_DECIMAL);
                }
                Role::Counter => _ = number(cell, point)?,
                Role::Label => label = rows.known_label(cell.as_bytes()),
                Role::Unused => {}
            }
            next = end + 1;
        }
        Some((label?, next - 1))
    }

    #[inline(always)]
    fn push_numbers(&self, values: &mut Builder) {
        let short = |cell: &Cell| if let Cell::Short { units, places } = *cell { Some((units, places)) } else { None };
        let taken = values.push_while_fitting(self.numbers.iter().map_while(short));
        for &cell in &self.numbers[taken..] {
            match cell {
                Cell::Short { units, places } => values.push(Num::exact(units.into(), places)),
                Cell::Long(value) => values.push_float(value),
            }
        }
        values.end_row();
    }
}

/// The number at the start of `bytes`, and its length.
#[inline(always)]
fn leading_number(bytes: &[u8], point: u8, expect_long: bool) -> Option<(Cell, usize)> {
    if !expect_long {
        return leading_decimal(bytes, point).map(|(units, places, length)| (Cell::Short { units, places }, length));
    }
    let (value, length): (f64, usize) = fast_float2::parse_partial(bytes).ok()?;
    (value.is_finite() && length < MOST_CELL_BYTES).then_some((Cell::Long(value), length))
}

/// The text of a cell that is not empty, without any quotes round it, and where the cell ends.
#[inline(always)]
fn any_cell(text: &str, mut start: usize, separator: u8) -> Option<(&str, usize)> {
    let bytes = text.as_bytes();
    while separator == b' ' && bytes.get(start) == Some(&b' ') {
        start += 1;
    }
    let quotes = usize::from(*bytes.get(start)? == b'"');
    let (rest, stop) = (&bytes[start + quotes..], if quotes == 1 { b'"' } else { separator });
    let length = memchr::memchr3(stop, b'\n', b'\r', rest).filter(|length| (1..MOST_CELL_BYTES).contains(length))?;
    (quotes == 0 || rest[length] == b'"').then(|| (&text[start + quotes..][..length], start + length + 2 * quotes))
}

#[inline(always)]
fn number(cell: &str, point: u8) -> Option<Cell> {
    let cell = cell.trim_ascii();
    match (cell.len() <= LONGEST_SHORT_DECIMAL).then(|| leading_decimal(cell.as_bytes(), point)).flatten() {
        Some((units, places, length)) if length == cell.len() => Some(Cell::Short { units, places }),
        _ if point == b',' => finite(&cell.replace(',', ".")).map(Cell::Long),
        _ => finite(cell).map(Cell::Long),
    }
}
