//! A shortcut through rows with nothing odd in them, which is most of any large file. It decides nothing: at the
//! first row that is not just short decimals and a known label, it stops and leaves that row to the full reader.

use super::MOST_CELL_BYTES;
use super::cell::leading_decimal;
use super::columns::Columns;
use super::rows::Rows;
use super::shape::Shape;
use crate::learning::dataset::Builder;
use crate::learning::number::Num;

pub struct PlainRows {
    separator: u8,
    is_number: Vec<bool>,
    label: usize,
    counter: Option<usize>,
}

impl PlainRows {
    /// `None` if the columns are wanted in another order than the file's.
    pub fn new(shape: &Shape, columns: &Columns) -> Option<PlainRows> {
        let mut is_number = vec![false; shape.names.len()];
        columns.used.iter().for_each(|&column| is_number[column] = true);
        columns.used.is_sorted().then_some(PlainRows {
            separator: shape.separator,
            is_number,
            label: columns.label,
            counter: columns.counter,
        })
    }

    /// Returns how many bytes it took.
    pub fn read(&self, bytes: &[u8], values: &mut Builder, rows: &mut Rows) -> usize {
        let (mut rest, mut numbers) = (bytes, Vec::new());
        while let Some((label, after)) = self.row(rest, rows, &mut numbers) {
            values.push_row(numbers.iter().map(|&(units, places)| Num::Exact { units: units.into(), places }));
            rows.label_ids.push(label);
            rest = after;
        }
        bytes.len() - rest.len()
    }

    /// Fills `numbers`, and returns the label and what follows the row.
    fn row<'a>(&self, bytes: &'a [u8], rows: &Rows, numbers: &mut Vec<(i64, u32)>) -> Option<(u16, &'a [u8])> {
        let is_line_end = |byte: u8| byte == b'\n' || byte == b'\r';
        let mut rest = &bytes[bytes.iter().position(|&byte| !is_line_end(byte))?..];
        let (mut label, mut all_places) = (None, 0);
        numbers.clear();
        for (column, &is_number) in self.is_number.iter().enumerate() {
            if column > 0 {
                rest = rest.strip_prefix(&[self.separator])?;
            }
            let length = if is_number {
                let (units, places, length) = leading_decimal(rest)?;
                numbers.push((units, places));
                all_places |= places;
                length
            } else if Some(column) == self.counter {
                leading_decimal(rest)?.2
            } else {
                let ends_cell = |&byte: &u8| byte == self.separator || byte == b'"' || is_line_end(byte);
                let length = rest.iter().take(MOST_CELL_BYTES).position(ends_cell).filter(|&length| length > 0)?;
                if column == self.label {
                    label = rows.known_label(&rest[..length]);
                }
                length
            };
            rest = &rest[length..];
        }
        // The full reader notes where the first decimal point is, in case commas turn up too.
        let nothing_to_note = all_places == 0 || rows.has_seen_decimal_point();
        (is_line_end(*rest.first()?) && nothing_to_note).then_some((label?, rest))
    }
}
