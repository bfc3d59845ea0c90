//! A pass over the rows that only looks at what each column holds.

use super::cell::{is_missing, is_number, label_key, plain_number};
use super::column::{Column, Holds, MOST_VALUES, Misspelling};
use super::error::TableError;
use super::record_numbers;
use super::records::{Record, Records, line_at};
use super::shape::Shape;
use super::spelling::{self, Value};
use crate::data::list;
use crate::text::is_control;
use std::collections::HashMap;

pub struct Survey {
    pub columns: Vec<Column>,
    /// It covers every row, so what it did not meet is not in the file.
    pub is_complete: bool,
}

impl Survey {
    pub fn names(&self) -> Vec<String> {
        self.columns.iter().map(|column| column.name.clone()).collect()
    }

    pub fn of_first_rows(shape: &Shape) -> Survey {
        // An open quote is met again, and reported, when all the rows are read.
        let (columns, _) = look(shape, Some(shape.first_rows.len()));
        Survey { columns, is_complete: false }
    }

    pub fn of_all_rows(shape: &Shape) -> Result<Survey, TableError> {
        match look(shape, None) {
            (columns, None) => Ok(Survey { columns, is_complete: true }),
            (_, Some(line)) => Err(TableError::OpenQuote { line }),
        }
    }
}

/// The columns, and the line of an open quote if one ended the pass.
fn look(shape: &Shape, most_rows: Option<usize>) -> (Vec<Column>, Option<usize>) {
    let width = shape.names.len();
    let mut tallies: Vec<Tally> = (0..width).map(|place| Tally::new(shape, place)).collect();
    let mut records = Records::new(&shape.text.as_bytes()[shape.start..], shape.dialect);
    let mut rows = 0;
    let mut open_quote = None;
    while most_rows.is_none_or(|most| rows < most)
        && let Some(record) = records.read()
    {
        if record.has_open_quote() {
            open_quote = Some(line_at(&shape.text, shape.start + record.start));
            break;
        }
        if !record.is_blank() && record.fits(width) && !record.has_long_cell() {
            tallies.iter_mut().for_each(|tally| tally.count(&record, shape));
            rows += 1;
        }
    }
    (tallies.into_iter().map(|tally| tally.finish(shape, most_rows.is_none())).collect(), open_quote)
}

struct Tally {
    column: Column,
    values: Vec<Value>,
    /// The place in `values` of each cell that has been met.
    spellings: HashMap<Vec<u8>, usize>,
}

impl Tally {
    fn new(shape: &Shape, place: usize) -> Tally {
        let name = shape.names[place].clone();
        let has_heading = shape.has_heading(place);
        let can_be_typed = name.len() <= 60 && !name.contains(list::COMMAS) && !name.contains(is_control);
        let is_first_so_named = !shape.names[..place].contains(&name);
        let reference =
            if has_heading && can_be_typed && is_first_so_named { name.clone() } else { (place + 1).to_string() };
        let record_numbers = record_numbers::likelihood(shape, place);
        let column = Column { place, name, has_heading, reference, record_numbers, ..Column::default() };
        Tally { column, values: Vec::new(), spellings: HashMap::new() }
    }

    fn count(&mut self, record: &Record, shape: &Shape) {
        let row_start = shape.start + record.start;
        let column = &mut self.column;
        let place = column.place;
        let cell = record.cell(place);
        let text = || record.text(place);
        if plain_number(cell).is_some() || is_number(&text()) {
            column.numbers += 1;
        } else if is_missing(&text()) {
            column.missing += 1;
            return;
        } else {
            column.words += 1;
            if column.first_word.is_none() {
                column.first_word = Some((line_at(&shape.text, row_start), text().into_owned()));
            }
        }
        if self.values.len() <= MOST_VALUES {
            let value = self.spellings.get(cell).copied().unwrap_or_else(|| self.meet(cell, &text(), row_start));
            self.values[value].cells += 1;
        }
    }

    /// Notes a new spelling, and returns the place of its value.
    fn meet(&mut self, cell: &[u8], text: &str, row_start: usize) -> usize {
        let text = label_key(text);
        let place = self.values.iter().position(|value| value.text == text).unwrap_or(self.values.len());
        if place == self.values.len() {
            self.values.push(Value { text, cells: 0, row_start });
        }
        self.spellings.insert(cell.to_vec(), place);
        place
    }

    fn finish(self, shape: &Shape, is_every_row: bool) -> Column {
        let mut column = self.column;
        column.values = self.values.iter().map(|value| value.text.clone()).collect();
        column.values.sort();
        if column.cells_hold() == Holds::Categories {
            for (value, meant) in spelling::misspelt(&self.values, is_every_row) {
                let line = line_at(&shape.text, value.row_start);
                column.misspellings.push(Misspelling { line, text: value.text.clone(), meant: meant.text.clone() });
            }
        }
        column
    }
}
