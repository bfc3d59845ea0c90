//! Splitting text into rows and cells, which the `simd_csv` crate does.

use simd_csv::{ZeroCopyByteRecord, ZeroCopyReader, ZeroCopyReaderBuilder};
use std::borrow::Cow;

const QUOTE: u8 = b'"';

#[derive(Clone, Copy)]
pub struct Dialect {
    pub separator: u8,
    /// Some cell starts with a quote. If none does, a quote is only a character, as in 12" pizza.
    quoting: bool,
}

impl Dialect {
    pub fn of(text: &str, separator: u8) -> Dialect {
        let bytes = text.as_bytes();
        let starts_a_cell = |at: usize| at == 0 || bytes[at - 1] == separator || bytes[at - 1] == b'\n';
        Dialect { separator, quoting: memchr::memchr_iter(QUOTE, bytes).any(starts_a_cell) }
    }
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
    quoting: bool,
    /// Where spaces separate, several count as one, so only these cells count.
    filled: Option<&'a [usize]>,
}

impl<'a> Records<'a> {
    pub fn new(text: &'a [u8], dialect: Dialect) -> Records<'a> {
        // Text never holds a zero byte, so that turns quoting off.
        let quote = if dialect.quoting { QUOTE } else { 0 };
        let mut builder = ZeroCopyReaderBuilder::with_capacity(1 << 16);
        builder.delimiter(dialect.separator).quote(quote).has_headers(false).flexible(true);
        Records { reader: builder.from_reader(text), dialect, filled: Vec::new() }
    }

    pub fn read(&mut self) -> Option<Record<'_>> {
        let start = self.reader.position() as usize;
        let cells = self.reader.read_byte_record().expect("rows of any length are read from memory without fail")?;
        let mut filled = None;
        if self.dialect.separator == b' ' {
            self.filled.clear();
            self.filled.extend((0..cells.len()).filter(|&index| !cells[index].is_empty()));
            filled = Some(self.filled.as_slice());
        }
        Some(Record { start, cells, quoting: self.dialect.quoting, filled })
    }
}

impl Record<'_> {
    pub fn width(&self) -> usize {
        self.filled.map_or(self.cells.len(), <[usize]>::len)
    }

    pub fn bytes(&self) -> usize {
        self.cells.as_slice().len()
    }

    fn index(&self, column: usize) -> usize {
        self.filled.map_or(column, |filled| filled[column])
    }

    /// A cell without the quotes and spaces round it.
    #[inline]
    pub fn cell(&self, column: usize) -> &[u8] {
        let cell = self.cells[self.index(column)].trim_ascii();
        match cell {
            [QUOTE, inside @ .., QUOTE] => inside.trim_ascii(),
            _ => cell,
        }
    }

    /// The same as text, on one line and with each doubled quote as one.
    pub fn text(&self, column: usize) -> Cow<'_, str> {
        let text = String::from_utf8_lossy(self.cell(column));
        if text.contains(['"', '\n']) {
            text.replace("\"\"", "\"").lines().collect::<Vec<_>>().join(" ").into()
        } else {
            text
        }
    }

    /// A quote that is not closed takes in the rest of the text, or the rows up to the next quote.
    pub fn has_open_quote(&self) -> bool {
        let row = self.cells.as_slice();
        if !self.quoting {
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
    let bytes = text.as_bytes();
    let start = start + bytes[start..].iter().take_while(|byte| b"\r\n".contains(byte)).count();
    1 + memchr::memchr_iter(b'\n', &bytes[..start]).count()
}
