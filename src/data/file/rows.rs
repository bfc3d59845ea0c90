//! Reads every row. A row that cannot be read stops everything, with its line and column.

use super::MOST_CELL_BYTES;
use super::cell::{self, Mark};
use super::columns::Columns;
use super::plain_rows::PlainRows;
use super::shape::{Shape, csv_reader};
use crate::learning::dataset::{Block, Builder};
use crate::learning::number::Num;
use crate::learning::parallel;
use crate::text::{Words, listed, quoted};
use crate::{refuse, words};
use std::collections::HashMap;
use std::io::SeekFrom;
use std::ops::Range;
use std::sync::Arc;

const MOST_CLASSES: usize = 1000;
const BYTES_WORTH_A_THREAD: usize = 1 << 19;

#[derive(Default)]
pub struct Rows {
    pub blocks: Vec<Arc<Block>>,
    pub label_names: Vec<String>,
    pub label_ids: Vec<u16>,
    /// Each spelling of a label that was met, to its place in `label_names`.
    spellings: HashMap<Vec<u8>, u16>,
    /// The first cell with each kind of decimal mark, and where its row starts.
    marks: [Option<(usize, String)>; 4],
}

pub fn read(shape: &Shape, columns: &Columns) -> Result<Rows, Words> {
    let reader =
        Reader { shape, columns, has_quotes: memchr::memchr(b'"', &shape.text.as_bytes()[shape.start..]).is_some() };
    let mut parts = parallel::map(reader.ranges(), |range| reader.read(range)).into_iter();
    let mut all = parts.next().transpose()?.unwrap_or_default();
    for part in parts {
        all.append(part?);
    }
    reader.check_decimal_marks(&all)?;
    Ok(all)
}

impl Rows {
    pub fn known_label(&self, cell: &[u8]) -> Option<u16> {
        // Most labels are spelt just as they are kept, and comparing with two names is quicker than hashing.
        let usual = self.label_names.iter().take(2).position(|name| name.as_bytes().iter().eq(cell));
        usual.map(|id| id as u16).or_else(|| self.spellings.get(cell).copied())
    }

    pub fn has_seen(&self, mark: Mark) -> bool {
        self.marks[mark as usize].is_some()
    }

    fn label_id(&mut self, name: String) -> u16 {
        let known = self.label_names.iter().position(|known| *known == name);
        known.unwrap_or_else(|| {
            self.label_names.push(name);
            self.label_names.len() - 1
        }) as u16
    }

    fn append(&mut self, more: Rows) {
        self.blocks.extend(more.blocks);
        let ids: Vec<u16> = more.label_names.into_iter().map(|name| self.label_id(name)).collect();
        self.label_ids.extend(more.label_ids.iter().map(|&id| ids[usize::from(id)]));
        for (ours, theirs) in self.marks.iter_mut().zip(more.marks) {
            *ours = ours.take().or(theirs);
        }
    }
}

struct Reader<'a> {
    shape: &'a Shape<'a>,
    columns: &'a Columns,
    has_quotes: bool,
}

impl Reader<'_> {
    /// A stretch of whole lines for each thread. No cell may hold a line break, so any line starts a row.
    fn ranges(&self) -> Vec<Range<usize>> {
        let (bytes, mut start) = (self.shape.text.as_bytes(), self.shape.start);
        let threads = if bytes.len() < BYTES_WORTH_A_THREAD { 1 } else { parallel::threads() };
        let range = |left: usize| {
            let aim = start + (bytes.len() - start) / left;
            let end = memchr::memchr(b'\n', &bytes[aim..]).map_or(bytes.len(), |found| aim + found + 1);
            std::mem::replace(&mut start, end)..end
        };
        (1..=threads).rev().map(range).collect()
    }

    fn read(&self, range: Range<usize>) -> Result<Rows, Words> {
        let text = &self.shape.text[..range.end];
        let (mut reader, mut reader_offset) = (csv_reader(text, self.shape.separator), None);
        let (mut rows, mut record, mut offset) = (Rows::default(), csv::ByteRecord::new(), range.start);
        let (mut plain, failed) = (PlainRows::new(self.shape, self.columns), |error| words!("{error}", "{error}"));
        let mut values = Builder::new(self.columns.used.len());
        loop {
            offset = plain.read(text, offset, &mut values, &mut rows);
            if reader_offset != Some(offset) {
                let position = csv::Position::new().set_byte(offset as u64).clone();
                reader.seek_raw(SeekFrom::Start(offset as u64), position).map_err(failed)?;
            }
            if !reader.read_byte_record(&mut record).map_err(failed)? {
                return Ok(Rows { blocks: values.finish(), ..rows });
            }
            if self.shape.separator == b' ' && record.iter().any(<[u8]>::is_empty) {
                record = record.iter().filter(|cell| !cell.is_empty()).collect();
            }
            self.read_row(&record, offset, &mut values, &mut rows).map_err(|error| self.on_line(offset, error))?;
            offset = reader.position().byte() as usize;
            reader_offset = Some(offset);
        }
    }

    fn on_line(&self, offset: usize, error: Words) -> Words {
        let (line, Words { en, zh }) = (self.shape.line_at(offset), error);
        words!("line {line}{en}", "第 {line} 行{zh}")
    }

    fn read_row(
        &self,
        record: &csv::ByteRecord,
        offset: usize,
        values: &mut Builder,
        rows: &mut Rows,
    ) -> Result<(), Words> {
        let is_blank = |cell: &[u8]| cell.trim_ascii().is_empty();
        if record.iter().all(is_blank) {
            return Ok(());
        }
        if self.has_quotes && record.as_slice().contains(&b'\n') {
            refuse!(
                ": a quote (\") is not closed on this line. Close or remove it",
                "：这一行的引号（\"）没有闭合。请补上或删掉"
            );
        }
        if record.as_slice().len() > MOST_CELL_BYTES && record.iter().any(|cell| cell.len() > MOST_CELL_BYTES) {
            refuse!(
                ": a cell is longer than the limit of {MOST_CELL_BYTES} bytes",
                "：单元格超过了 {MOST_CELL_BYTES} 字节的上限"
            );
        }
        let (found, width) = (record.len(), self.shape.names.len());
        if found < width || (width..found).any(|column| !is_blank(&record[column])) {
            let column = found.min(width) + 1;
            refuse!(
                ", column {column}: this row has {found} cells and the table has {width} columns. Mend or delete the row",
                "第 {column} 列：这一行有 {found} 格，而表格有 {width} 列。请修正或删除这一行"
            );
        }
        if let Some(column) =
            self.columns.counter.filter(|&column| !cell::is_number(&String::from_utf8_lossy(&record[column])))
        {
            refuse!(
                ", column {}: {} is not a row's number. If this row is a total, delete it",
                "第 {} 列：{} 不是行的编号。如果这一行是合计，请删除它",
                column + 1,
                quoted(&String::from_utf8_lossy(&record[column]))
            );
        }
        for &column in &self.columns.used {
            let cell = record[column].trim_ascii();
            let text = || String::from_utf8_lossy(cell);
            let mark = match cell::leading_decimal(cell, b'.').filter(|&(.., length)| length == cell.len()) {
                Some((units, places, _)) => {
                    values.push(Num::exact(units.into(), places));
                    if cell.contains(&b'.') { Mark::Point } else { Mark::None }
                }
                None => {
                    let (value, mark) = cell::any_number(&text()).ok_or_else(|| self.bad_cell(column, &text()))?;
                    values.push_float(value);
                    mark
                }
            };
            rows.marks[mark as usize].get_or_insert_with(|| (offset, text().into_owned()));
        }
        values.end_row();
        self.read_label(&record[self.columns.label], rows)
    }

    fn read_label(&self, cell: &[u8], rows: &mut Rows) -> Result<(), Words> {
        if let Some(id) = rows.known_label(cell) {
            rows.label_ids.push(id);
            return Ok(());
        }
        let text = String::from_utf8_lossy(cell);
        if cell::is_missing(&text) {
            return Err(self.bad_cell(self.columns.label, &text));
        }
        let id = rows.label_id(cell::label_key(&text));
        if rows.label_names.len() > MOST_CLASSES {
            refuse!(
                ": column {} has over {MOST_CLASSES} values ({}), so it is no label. Name the label with --label; the columns are {}",
                "：{} 列有 {MOST_CLASSES} 种以上的值（{}），不像是标签。请用 --label 指定标签列；现有的列：{}",
                quoted(&self.shape.names[self.columns.label]),
                listed(&rows.label_names),
                listed(&self.shape.names)
            );
        }
        rows.spellings.insert(cell.to_vec(), id);
        rows.label_ids.push(id);
        Ok(())
    }

    fn bad_cell(&self, column: usize, text: &str) -> Words {
        let (number, name, shown) = (column + 1, quoted(&self.shape.names[column]), quoted(text));
        if cell::is_missing(text) {
            return words!(
                ", column {number} ({name}): the value is missing ({shown}). Fill it in or delete the row",
                "第 {number} 列（{name}）：缺少数值（{shown}）。请补上，或删除这一行"
            );
        }
        words!(
            ", column {number} ({name}): {shown} is not a finite number. Write a number there, or leave the column out with --features, or name it with --label if it is the label",
            "第 {number} 列（{name}）：{shown} 不是有限的数。请改成数字，或用 --features 避开这一列；如果它是标签，请用 --label 指定"
        )
    }

    /// A comma is a decimal comma only where nothing else in the file says otherwise.
    fn check_decimal_marks(&self, rows: &Rows) -> Result<(), Words> {
        let [_, point, comma, doubtful] = &rows.marks;
        let (offset, error) = match (point, comma.as_ref().or(doubtful.as_ref())) {
            (Some((point_offset, with_point)), Some((offset, with_comma))) => (
                offset,
                words!(
                    ": {} has a comma, but {} on line {} has a point. Use one decimal mark and no thousands separators",
                    "：{} 用了逗号，而 {}（第 {} 行）用了小数点。请统一小数点的写法，并去掉千位分隔符",
                    quoted(with_comma),
                    quoted(with_point),
                    self.shape.line_at(*point_offset)
                ),
            ),
            (None, Some((offset, text))) if comma.is_none() && self.shape.separator != b';' => (
                offset,
                words!(
                    ": the comma in {} could mark decimals or thousands. Use a decimal point and no thousands separators",
                    "：{} 里的逗号既可能是小数点，也可能是千位分隔符。请改用小数点，并去掉千位分隔符",
                    quoted(text)
                ),
            ),
            _ => return Ok(()),
        };
        Err(self.on_line(*offset, error))
    }
}
