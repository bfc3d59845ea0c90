//! Splitting text into rows and cells, which the `simd_csv` crate does.

use simd_csv::{ZeroCopyByteRecord, ZeroCopyReader, ZeroCopyReaderBuilder};
use std::borrow::Cow;

pub const MOST_CELL_BYTES: usize = 10_000;
const QUOTE: u8 = b'"';
/// Stands for a quote that is only a character. Text never holds a zero byte of its own.
const BARE_QUOTE: &str = "\0";

#[derive(Clone, Copy)]
pub struct Dialect {
    pub separator: u8,
    /// Several separators in a row count as one, since they only line the columns up.
    pub aligned: bool,
    /// How many columns there are, once that is known.
    pub width: Option<usize>,
    has_quotes: bool,
}

impl Dialect {
    pub fn of(text: &str, separator: u8) -> Dialect {
        let has_quotes = memchr::memchr(QUOTE, text.as_bytes()).is_some();
        Dialect { separator, aligned: separator == b' ', width: None, has_quotes }
    }
}

/// The parser takes every quote to open or close a quotation. One inside a cell, as in 5" nail, does neither.
pub fn hide_bare_quotes(mut text: Cow<'_, str>, dialect: Dialect) -> Cow<'_, str> {
    if !dialect.has_quotes {
        return text;
    }
    let separator = dialect.separator;
    let bytes = text.as_bytes();
    let starts_a_cell = |at: usize| {
        let before = bytes[..at].iter().rfind(|&&byte| byte != b' ' || separator == b' ');
        before.is_none_or(|&byte| byte == separator || byte == b'\n')
    };
    let mut bare = Vec::new();
    let mut is_open = false;
    let mut after_closing = None;
    for at in memchr::memchr_iter(QUOTE, bytes) {
        if is_open {
            is_open = false;
            after_closing = Some(at + 1);
        } else if after_closing == Some(at) || starts_a_cell(at) {
            is_open = true;
        } else {
            bare.push(at);
        }
    }
    for at in bare {
        text.to_mut().replace_range(at..=at, BARE_QUOTE);
    }
    text
}

pub struct Records<'a> {
    reader: ZeroCopyReader<&'a [u8]>,
    dialect: Dialect,
    filled: Vec<usize>,
}

pub struct Record<'a> {
    /// In bytes. Empty lines before the row count as its own.
    pub start: usize,
    cells: ZeroCopyByteRecord<'a>,
    has_quotes: bool,
    /// Where several separators count as one, only these cells count.
    filled: Option<&'a [usize]>,
}

impl<'a> Records<'a> {
    pub fn new(text: &'a [u8], dialect: Dialect) -> Records<'a> {
        let mut builder = ZeroCopyReaderBuilder::with_capacity(1 << 16);
        builder.delimiter(dialect.separator).has_headers(false).flexible(true);
        Records { reader: builder.from_reader(text), dialect, filled: Vec::new() }
    }

    #[inline(always)]
    pub fn read(&mut self) -> Option<Record<'_>> {
        let start = self.reader.position() as usize;
        let cells = self.reader.read_byte_record().expect("rows of any length are read from memory without fail")?;
        let Dialect { separator, aligned, width, has_quotes } = self.dialect;
        let mut filled = None;
        // Even among single tabs, a row that is too long may only have had one doubled.
        if aligned || (separator == b'\t' && width.is_some_and(|width| cells.len() > width)) {
            self.filled.clear();
            self.filled.extend((0..cells.len()).filter(|&index| !cells[index].trim_ascii().is_empty()));
            if aligned || width == Some(self.filled.len()) {
                filled = Some(self.filled.as_slice());
            }
        }
        Some(Record { start, cells, has_quotes, filled })
    }
}

impl Record<'_> {
    pub fn width(&self) -> usize {
        self.filled.map_or(self.cells.len(), <[usize]>::len)
    }

    #[inline]
    pub fn has_long_cell(&self) -> bool {
        self.cells.as_slice().len() > MOST_CELL_BYTES && self.cells.iter().any(|cell| cell.len() > MOST_CELL_BYTES)
    }

    #[inline]
    pub fn is_blank(&self) -> bool {
        (0..self.width()).all(|column| self.cell(column).is_empty())
    }

    /// Whether it has `width` cells, not counting empty ones after those.
    #[inline]
    pub fn fits(&self, width: usize) -> bool {
        self.width() >= width && (width..self.width()).all(|column| self.cell(column).is_empty())
    }

    #[inline]
    pub fn raw_cell(&self, column: usize) -> &[u8] {
        &self.cells[self.filled.map_or(column, |filled| filled[column])]
    }

    /// A cell without the quotes and spaces round it.
    #[inline(always)]
    pub fn cell(&self, column: usize) -> &[u8] {
        let cell = self.raw_cell(column).trim_ascii();
        match cell {
            [QUOTE, inside @ .., QUOTE] => inside.trim_ascii(),
            _ => cell,
        }
    }

    /// The same as text, on one line and with each doubled quote as one.
    pub fn text(&self, column: usize) -> Cow<'_, str> {
        let text = String::from_utf8_lossy(self.cell(column));
        if text.contains(['"', '\n', '\0']) {
            text.replace("\"\"", "\"").replace(BARE_QUOTE, "\"").lines().collect::<Vec<_>>().join(" ").into()
        } else {
            text
        }
    }

    /// A quote that is not closed takes in the rest of the text, or the rows up to the next quote.
    pub fn has_open_quote(&self) -> bool {
        let row = self.cells.as_slice();
        if !self.has_quotes {
            return false;
        }
        if memchr::memchr_iter(QUOTE, row).count() % 2 == 1 {
            return true;
        }
        let is_one_quotation = |cell: &[u8]| match cell.trim_ascii() {
            [QUOTE, inside @ .., QUOTE] => !String::from_utf8_lossy(inside).replace("\"\"", "").contains('"'),
            _ => false,
        };
        row.contains(&b'\n') && self.cells.iter().any(|cell| cell.contains(&b'\n') && !is_one_quotation(cell))
    }
}

/// The line of the row that starts at `start`, from 1.
pub fn line_at(text: &str, start: usize) -> usize {
    1 + memchr::memchr_iter(b'\n', &text.as_bytes()[..after_empty_lines(text, start)]).count()
}

fn after_empty_lines(text: &str, start: usize) -> usize {
    start + text.as_bytes()[start..].iter().take_while(|byte| b"\r\n".contains(byte)).count()
}

pub const BYTES_TO_LOOK_AT: usize = 1 << 18;
const ROWS_TO_LOOK_AT: usize = 200;

/// One of the first rows, from which a table's shape is found.
pub struct Row {
    pub start: usize,
    pub has_open_quote: bool,
    /// Trimmed, and without empty cells at the end.
    pub cells: Vec<String>,
}

pub fn first_rows(text: &str, dialect: Dialect) -> Vec<Row> {
    let mut records = Records::new(text.as_bytes(), dialect);
    let mut rows = Vec::new();
    while rows.len() < ROWS_TO_LOOK_AT
        && let Some(record) = records.read()
        && record.start < BYTES_TO_LOOK_AT
    {
        // A file that is one endless row is refused as too wide, without keeping it all.
        let columns = 0..record.width().min(BYTES_TO_LOOK_AT);
        let mut cells: Vec<String> = columns.map(|column| record.text(column).trim().to_owned()).collect();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        if !cells.is_empty() {
            rows.push(Row { start: record.start, has_open_quote: record.has_open_quote(), cells });
        }
    }
    rows
}

/// Every row as its line number and its cells, for a table that holds no samples.
pub fn all_rows(text: &str, separator: u8) -> Vec<(usize, Vec<String>)> {
    let dialect = Dialect::of(text, separator);
    let text = hide_bare_quotes(text.into(), dialect);
    let mut records = Records::new(text.as_bytes(), dialect);
    let line_ends: Vec<usize> = memchr::memchr_iter(b'\n', text.as_bytes()).collect();
    let mut rows = Vec::new();
    while let Some(record) = records.read() {
        let start = after_empty_lines(&text, record.start);
        let line = 1 + line_ends.partition_point(|&end| end < start);
        rows.push((line, (0..record.width()).map(|column| record.text(column).into_owned()).collect()));
    }
    rows
}
