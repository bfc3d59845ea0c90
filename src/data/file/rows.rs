//! Reads every row. A row that cannot be read stops everything, with its line and column.

use super::cell::{self, Mark};
use super::columns::Columns;
use super::error::TableError;
use super::records::{Record, Records, line_at};
use super::shape::Shape;
use crate::data::limits::Limits;
use crate::learning::parallel;
use crate::text::{listed, quoted, typed};
use std::collections::HashMap;
use std::ops::Range;

const MOST_CLASSES: usize = 1000;
const MOST_CELL_BYTES: usize = 10_000;

#[derive(Default)]
pub struct Rows {
    /// Row after row.
    pub values: Vec<f64>,
    /// For each column, whether a number in it has more digits than a float.
    pub rounded: Vec<bool>,
    pub label_names: Vec<String>,
    /// Each row's place in `label_names`.
    pub label_ids: Vec<u16>,
    /// The same for each spelling of a label that was met.
    spellings: HashMap<Vec<u8>, u16>,
    /// The first cell with each kind of decimal mark, and where its row starts.
    marks: [Option<(usize, String)>; 4],
}

pub fn read(shape: &Shape, columns: &Columns, limits: Limits) -> Result<Rows, TableError> {
    let body = &shape.text.as_bytes()[shape.start..];
    let lines = memchr::memchr_iter(b'\n', body.trim_ascii_end()).count() + 1;
    let features = columns.features.count(0).max(columns.used.len());
    limits.check_table(lines, features).map_err(|cause| TableError::Limit { cause })?;

    let read_part = |range: Range<usize>| Reader::new(shape, columns, lines).read(range);
    let parts: Result<Vec<Rows>, _> = parallel::map(parts_of(shape), read_part).into_iter().collect();
    let rows = match parts {
        Ok(parts) => parts.into_iter().reduce(Rows::followed_by).unwrap_or_default(),
        // A part may have ended at a line break inside quotes, so only one pass over everything can tell.
        Err(_) => read_part(shape.start..shape.text.len())?,
    };
    check_decimal_marks(shape, &rows)?;
    Ok(rows)
}

/// A stretch of whole lines for each thread.
fn parts_of(shape: &Shape) -> Vec<Range<usize>> {
    let bytes = shape.text.as_bytes();
    let line_start = |offset: usize| {
        let at = shape.start + offset;
        if offset == 0 {
            return at;
        }
        memchr::memchr(b'\n', &bytes[at..]).map_or(bytes.len(), |found| at + found + 1)
    };
    let size = bytes.len() - shape.start;
    parallel::ranges(size, size).into_iter().map(|part| line_start(part.start)..line_start(part.end)).collect()
}

impl Rows {
    fn known_label(&self, cell: &[u8]) -> Option<u16> {
        // Most labels are spelt just as they are kept, and comparing with two names is quicker than hashing.
        let usual = self.label_names.iter().take(2).position(|name| name.as_bytes().iter().eq(cell));
        usual.map(|id| id as u16).or_else(|| self.spellings.get(cell).copied())
    }

    fn label_id(&mut self, name: String) -> u16 {
        let known = self.label_names.iter().position(|known| *known == name);
        known.unwrap_or_else(|| {
            self.label_names.push(name);
            self.label_names.len() - 1
        }) as u16
    }

    fn followed_by(mut self, more: Rows) -> Rows {
        self.values.extend(more.values);
        let ids: Vec<u16> = more.label_names.into_iter().map(|name| self.label_id(name)).collect();
        self.label_ids.extend(more.label_ids.iter().map(|&id| ids[usize::from(id)]));
        for (ours, theirs) in self.rounded.iter_mut().zip(more.rounded) {
            *ours |= theirs;
        }
        for (ours, theirs) in self.marks.iter_mut().zip(more.marks) {
            *ours = ours.take().or(theirs);
        }
        self
    }
}

struct Reader<'a> {
    shape: &'a Shape<'a>,
    columns: &'a Columns,
    rows: Rows,
    /// Where the row being read starts in the text.
    row_start: usize,
}

impl<'a> Reader<'a> {
    fn new(shape: &'a Shape, columns: &'a Columns, lines: usize) -> Reader<'a> {
        let width = columns.used.len();
        let rows = Rows { values: Vec::with_capacity(lines * width), rounded: vec![false; width], ..Rows::default() };
        Reader { shape, columns, rows, row_start: 0 }
    }

    fn read(mut self, range: Range<usize>) -> Result<Rows, TableError> {
        let mut records = Records::new(&self.shape.text.as_bytes()[range.clone()], self.shape.dialect);
        while let Some(record) = records.read() {
            if (0..record.width()).all(|column| record.cell(column).is_empty()) {
                continue;
            }
            self.row_start = range.start + record.start;
            self.check_form(&record)?;
            self.read_numbers(&record)?;
            let label = self.read_label(&record)?;
            self.rows.label_ids.push(label);
        }
        Ok(self.rows)
    }

    fn line(&self) -> usize {
        line_at(&self.shape.text, self.row_start)
    }

    fn check_form(&self, record: &Record) -> Result<(), TableError> {
        let found = record.width();
        let width = self.shape.names.len();
        if record.has_open_quote() {
            return Err(TableError::OpenQuote { line: self.line() });
        }
        if record.bytes() > MOST_CELL_BYTES && (0..found).any(|column| record.cell(column).len() > MOST_CELL_BYTES) {
            return Err(TableError::LongCell { line: self.line(), limit: MOST_CELL_BYTES });
        }
        if found < width || (width..found).any(|column| !record.cell(column).is_empty()) {
            return Err(TableError::Ragged { line: self.line(), column: found.min(width) + 1, found, width });
        }
        if let Some(column) = self.columns.counter
            && cell::plain_number(record.cell(column)).is_none()
            && !cell::is_number(&record.text(column))
        {
            let text = quoted(&record.text(column));
            return Err(TableError::NotARowNumber { line: self.line(), column: column + 1, text });
        }
        Ok(())
    }

    fn read_numbers(&mut self, record: &Record) -> Result<(), TableError> {
        for (place, &column) in self.columns.used.iter().enumerate() {
            let bytes = record.cell(column);
            let value = match cell::plain_number(bytes) {
                Some(value) => {
                    if self.rows.marks[Mark::Point as usize].is_none() && bytes.contains(&b'.') {
                        self.note_mark(Mark::Point, record, column);
                    }
                    self.rows.rounded[place] = self.rows.rounded[place] || cell::is_rounded(bytes, value);
                    value
                }
                None => self.read_unusual_number(record, place, column)?,
            };
            self.rows.values.push(value);
        }
        Ok(())
    }

    fn read_unusual_number(&mut self, record: &Record, place: usize, column: usize) -> Result<f64, TableError> {
        let text = typed::narrowed(&record.text(column));
        let (value, mark) = cell::any_number(&text).ok_or_else(|| self.bad_cell(record, column))?;
        self.note_mark(mark, record, column);
        self.rows.rounded[place] |= cell::is_rounded(text.as_bytes(), value);
        Ok(value)
    }

    fn note_mark(&mut self, mark: Mark, record: &Record, column: usize) {
        self.rows.marks[mark as usize].get_or_insert_with(|| (self.row_start, quoted(&record.text(column))));
    }

    fn read_label(&mut self, record: &Record) -> Result<u16, TableError> {
        let column = self.columns.label;
        if let Some(id) = self.rows.known_label(record.cell(column)) {
            return Ok(id);
        }
        let text = record.text(column);
        if cell::is_missing(&text) {
            return Err(self.bad_cell(record, column));
        }
        let id = self.rows.label_id(cell::label_key(&text));
        if self.rows.label_names.len() > MOST_CLASSES {
            return Err(TableError::TooManyClasses {
                line: self.line(),
                column: quoted(&self.shape.names[column]),
                limit: MOST_CLASSES,
                found: listed(&self.rows.label_names),
                names: listed(&self.shape.names),
            });
        }
        self.rows.spellings.insert(record.cell(column).to_vec(), id);
        Ok(id)
    }

    fn bad_cell(&self, record: &Record, column: usize) -> TableError {
        let line = self.line();
        let name = quoted(&self.shape.names[column]);
        let text = record.text(column);
        if cell::is_missing(&text) {
            return TableError::Missing { line, column: column + 1, name, text: quoted(&text) };
        }
        TableError::NotANumber { line, column: column + 1, name, text: quoted(&text) }
    }
}

/// A comma is a decimal comma only where nothing else in the file says otherwise.
fn check_decimal_marks(shape: &Shape, rows: &Rows) -> Result<(), TableError> {
    let [_, point, comma, doubtful] = rows.marks.clone();
    let is_sure = comma.is_some() || shape.dialect.separator == b';';
    let Some((start, with_comma)) = comma.or(doubtful) else { return Ok(()) };
    let line = line_at(&shape.text, start);
    match point {
        Some((start, with_point)) => {
            Err(TableError::MixedMarks { line, with_comma, with_point, point_line: line_at(&shape.text, start) })
        }
        None if is_sure => Ok(()),
        None => Err(TableError::DoubtfulComma { line, text: with_comma }),
    }
}
