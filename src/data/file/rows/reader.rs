//! Reads a stretch of rows, cell by cell.

use super::{Rows, Spot};
use crate::data::file::cell::{self, Mark};
use crate::data::file::error::{Fault, TableError};
use crate::data::file::plan::{Input, Plan};
use crate::data::file::records::{MOST_CELL_BYTES, Record, Records, line_at};
use crate::data::file::shape::{Shape, counts_up};
use crate::data::setting::Setting;
use crate::text::{listed, quoted, typed};
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

const MOST_CLASSES: usize = 1000;
const MOST_BAD_ROWS: usize = 5;

pub struct Reader<'a> {
    shape: &'a Shape<'a>,
    plan: &'a Plan<'a>,
    /// A column that counts the rows. A row that it does not count, such as a total, is no sample.
    counter: Option<usize>,
    rows: Rows,
    /// The id of each spelling of a label that was met.
    spellings: HashMap<Vec<u8>, u16>,
    /// Where the row being read starts in the text.
    row_start: usize,
    /// The places of its missing cells.
    missing: BTreeSet<usize>,
}

impl<'a> Reader<'a> {
    pub fn new(shape: &'a Shape, plan: &'a Plan) -> Reader<'a> {
        Reader {
            shape,
            plan,
            counter: plan.record_numbers.iter().copied().find(|&place| counts_up(&shape.first_rows, place)),
            rows: Rows { rounded: vec![false; plan.inputs.len()], ..Rows::default() },
            spellings: HashMap::new(),
            row_start: 0,
            missing: BTreeSet::new(),
        }
    }

    /// The numbers go into `values`, which has room for a row on every line. `Err` if it is no use going on.
    pub fn read(mut self, part: Range<usize>, values: &mut [f64]) -> Result<Rows, Vec<Fault>> {
        let width = self.plan.inputs.len();
        let mut records = Records::new(&self.shape.text.as_bytes()[part.clone()], self.shape.dialect);
        while let Some(record) = records.read() {
            if record.is_blank() {
                continue;
            }
            self.row_start = part.start + record.start;
            if record.has_open_quote() {
                return Err(self.give_up(TableError::OpenQuote { line: self.line() }));
            }
            let row = &mut values[self.rows.label_ids.len() * width..][..width];
            if let Err(fault) = self.read_row(&record, row) {
                if self.rows.bad_rows.len() == MOST_BAD_ROWS {
                    return Err(self.give_up(TableError::MoreBadRows { line: self.line() }));
                }
                self.rows.bad_rows.push(fault);
                self.missing.clear();
            }
            if self.rows.label_names.len() > MOST_CLASSES {
                return Err(self.give_up(TableError::TooManyClasses {
                    line: self.line(),
                    column: self.plan.label.called(),
                    limit: MOST_CLASSES,
                    names: listed(&self.shape.names),
                }));
            }
        }
        Ok(self.rows)
    }

    fn give_up(&self, problem: TableError) -> Vec<Fault> {
        [self.rows.bad_rows.clone(), problem.into()].concat()
    }

    fn line(&self) -> usize {
        line_at(&self.shape.text, self.row_start)
    }

    fn spot(&self, record: &Record, place: usize) -> Spot {
        Spot { row_start: self.row_start, place, text: quoted(&record.text(place)) }
    }

    fn read_row(&mut self, record: &Record, row: &mut [f64]) -> Result<(), Fault> {
        self.check_form(record)?;
        for (index, (input, value)) in self.plan.inputs.iter().zip(row).enumerate() {
            *value = match (input.category, self.usual_number(record.raw_cell(input.place), index)) {
                (None, Some(number)) => number,
                (None, None) => self.read_number(record, input.place, index)?,
                (Some(category), _) => self.read_category(record, input, category)?,
            };
        }
        let place = self.plan.label_place;
        let known = self.known_label(record.cell(place));
        if known.is_none() && cell::is_missing(&record.text(place)) {
            self.missing.insert(place);
        }
        if let Some(&first) = self.missing.first() {
            self.leave_out(self.spot(record, first));
        } else {
            let id = known.unwrap_or_else(|| self.new_label(record));
            self.rows.label_ids.push(id);
        }
        Ok(())
    }

    fn check_form(&self, record: &Record) -> Result<(), TableError> {
        let found = record.width();
        let width = self.shape.names.len();
        if record.has_long_cell() {
            return Err(TableError::LongCell { line: self.line(), limit: MOST_CELL_BYTES });
        }
        if !record.fits(width) {
            return Err(TableError::Ragged { line: self.line(), column: found.min(width) + 1, found, width });
        }
        if let Some(place) = self.counter
            && cell::plain_number(record.cell(place)).is_none()
            && !cell::is_number(&record.text(place))
        {
            let text = quoted(&record.text(place));
            return Err(TableError::NotARowNumber { line: self.line(), column: place + 1, text });
        }
        Ok(())
    }

    /// The value of input `index`, if its cell has nothing about it that is still to be noted. Few cells have.
    #[inline(always)]
    fn usual_number(&self, cell: &[u8], index: usize) -> Option<f64> {
        let (value, mark) = match cell::short_decimal(cell) {
            Some(short) => short,
            None if self.rows.rounded[index] => (cell::plain_number(cell)?, Mark::Point),
            None => return None,
        };
        if self.rows.marks[mark as usize].is_some() { Some(value) } else { None }
    }

    /// The value of input `index`, however it is written.
    #[cold]
    fn read_number(&mut self, record: &Record, place: usize, index: usize) -> Result<f64, Fault> {
        let bytes = record.cell(place);
        if let Some((value, mark)) = cell::long_decimal(bytes) {
            self.note_mark(mark, record, place);
            self.rows.rounded[index] = self.rows.rounded[index] || cell::is_rounded(bytes, value);
            return Ok(value);
        }
        let text = typed::narrowed(&record.text(place));
        if let Some((value, mark)) = cell::any_number(&text) {
            self.note_mark(mark, record, place);
            self.rows.rounded[index] |= cell::is_rounded(text.as_bytes(), value);
            return Ok(value);
        }
        if cell::is_missing(&text) {
            self.missing.insert(place);
            return Ok(0.0);
        }
        let name = quoted(&self.shape.names[place]);
        let problem =
            TableError::NotANumber { line: self.line(), column: place + 1, name, text: quoted(&text), count: 1 };
        Err(problem.into())
    }

    fn note_mark(&mut self, mark: Mark, record: &Record, place: usize) {
        if self.rows.marks[mark as usize].is_none() {
            self.rows.marks[mark as usize] = Some(self.spot(record, place));
        }
    }

    #[inline(never)]
    fn read_category(&mut self, record: &Record, input: &Input, category: usize) -> Result<f64, Fault> {
        let values = &input.column.values;
        // Most cells are spelt just as their value is kept, which saves working that out.
        let as_spelt = values.iter().position(|value| value.as_bytes().eq_ignore_ascii_case(record.cell(input.place)));
        let text = || record.text(input.place);
        let by_value = || {
            let key = cell::label_key(&text());
            values.iter().position(|value| *value == key)
        };
        if let Some(found) = as_spelt.or_else(by_value) {
            return Ok(f64::from(found == category));
        }
        if cell::is_missing(&text()) {
            self.missing.insert(input.place);
            return Ok(0.0);
        }
        let column = input.column.called();
        let problem =
            TableError::NewCategory { line: self.line(), column, text: quoted(&text()), found: listed(values) };
        Err(Fault::from(problem).mended_by(Setting::Drop, &input.column.reference))
    }

    fn known_label(&self, cell: &[u8]) -> Option<u16> {
        // Most labels are spelt just as they are kept, and comparing with two names is quicker than hashing.
        let usual = self.rows.label_names.iter().take(2).position(|name| name.as_bytes().iter().eq(cell));
        usual.map(|id| id as u16).or_else(|| self.spellings.get(cell).copied())
    }

    fn new_label(&mut self, record: &Record) -> u16 {
        let place = self.plan.label_place;
        let id = self.rows.label_id(cell::label_key(&record.text(place)));
        self.spellings.insert(record.cell(place).to_vec(), id);
        id
    }

    fn leave_out(&mut self, first_missing: Spot) {
        let gaps = &mut self.rows.gaps;
        gaps.rows += 1;
        gaps.cells += self.missing.len();
        gaps.places.append(&mut self.missing);
        gaps.first.get_or_insert(first_missing);
    }
}
