//! A pass over the rows that only looks at what each column holds.

use super::cell::{is_missing, is_number, label_key, plain_number};
use super::column::{Column, MOST_VALUES};
use super::error::TableError;
use super::record_numbers;
use super::records::{Record, Records, line_at};
use super::shape::Shape;
use crate::data::list;
use crate::text::is_control;
use std::collections::HashSet;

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
        let (columns, _) = look(shape, shape.first_rows.len());
        Survey { columns, is_complete: false }
    }

    pub fn of_all_rows(shape: &Shape) -> Result<Survey, TableError> {
        match look(shape, usize::MAX) {
            (columns, None) => Ok(Survey { columns, is_complete: true }),
            (_, Some(line)) => Err(TableError::OpenQuote { line }),
        }
    }
}

/// The columns, and the line of an open quote if one ended the pass.
fn look(shape: &Shape, most_rows: usize) -> (Vec<Column>, Option<usize>) {
    let width = shape.names.len();
    let mut tallies: Vec<Tally> = (0..width).map(|place| Tally::new(shape, place)).collect();
    let mut records = Records::new(&shape.text.as_bytes()[shape.start..], shape.dialect);
    let mut rows = 0;
    let mut open_quote = None;
    while rows < most_rows
        && let Some(record) = records.read()
    {
        let line = || line_at(&shape.text, shape.start + record.start);
        if record.has_open_quote() {
            open_quote = Some(line());
            break;
        }
        if !record.is_blank() && record.fits(width) && !record.has_long_cell() {
            tallies.iter_mut().for_each(|tally| tally.count(&record, line));
            rows += 1;
        }
    }
    (tallies.into_iter().map(Tally::finish).collect(), open_quote)
}

struct Tally {
    column: Column,
    /// The cells whose value is already in `column.values`.
    spellings: HashSet<Vec<u8>>,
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
        Tally { column, spellings: HashSet::new() }
    }

    fn count(&mut self, record: &Record, line: impl Fn() -> usize) {
        let column = &mut self.column;
        let cell = record.cell(column.place);
        let text = || record.text(column.place);
        if plain_number(cell).is_some() || is_number(&text()) {
            column.numbers += 1;
        } else if is_missing(&text()) {
            column.missing += 1;
            return;
        } else {
            column.words += 1;
            if column.first_word.is_none() {
                column.first_word = Some((line(), text().into_owned()));
            }
        }
        if column.values.len() <= MOST_VALUES && !self.spellings.contains(cell) {
            self.spellings.insert(cell.to_vec());
            let value = label_key(&text());
            if !column.values.contains(&value) {
                column.values.push(value);
            }
        }
    }

    fn finish(mut self) -> Column {
        self.column.values.sort();
        self.column
    }
}
