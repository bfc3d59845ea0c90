//! Reading a table as people save it: [`shape`] finds the separator and header, [`columns`] says what each column is
//! for, [`rows`] reads the cells and [`labels`] decides the classes.

mod cell;
mod columns;
mod labels;
mod plain_rows;
mod rows;
mod shape;

use super::builtin;
use super::problem::Table;
use super::settings::Settings;
use crate::learning::dataset::Dataset;
use crate::text::{Words, listed, quoted};
use crate::{refuse, words};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use std::borrow::Cow;
use std::io::{self, Read};
use std::sync::Arc;

const MOST_BYTES: u64 = 1 << 30;
const MOST_CELL_BYTES: usize = 10_000;

/// The text of a file, or of standard input for `-`.
pub fn read_text(name: &str) -> Result<String, Words> {
    let shown = quoted(name);
    let bytes = match read_bytes(name) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == io::ErrorKind::FileTooLarge => {
            refuse!("{shown} is larger than the limit of 1 GiB", "{shown} 超过了 1 GiB 的上限")
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound => refuse!(
            "there is no file {shown}, and it is not built-in data ({})",
            "没有 {shown} 这个文件，它也不是内置数据（{}）",
            builtin::NAMES.join(", ")
        ),
        Err(error) => return Err(words!("cannot read {shown}", "无法读取 {shown}").because(&error)),
    };
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        refuse!(
            "{shown} is a workbook or an archive. Open it and save the sheet as CSV",
            "{shown} 是工作簿或压缩包。请打开它，把表格另存为 CSV"
        );
    }
    let text = decode(bytes);
    if memchr::memchr(0, text.as_bytes()).is_some() {
        refuse!("{shown} is not plain text. Save it as CSV (UTF-8)", "{shown} 不是纯文本。请另存为 CSV（UTF-8）");
    }
    Ok(text)
}

fn read_bytes(name: &str) -> io::Result<Vec<u8>> {
    let (reader, size): (Box<dyn Read>, u64) = match name {
        "-" => (Box::new(io::stdin()), 0),
        path => (Box::new(std::fs::File::open(path)?), std::fs::metadata(path)?.len()),
    };
    let mut bytes = Vec::with_capacity(size.min(MOST_BYTES) as usize);
    if size > MOST_BYTES || reader.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_BYTES {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    Ok(bytes)
}

fn decode(bytes: Vec<u8>) -> String {
    // The detector is slow, so it gets the first stretch that is not ASCII, and the hint that readers are in China.
    let start = encoding_rs::Encoding::ascii_valid_up_to(&bytes);
    let end = bytes.len().min(start + 65_536);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[start..end], end == bytes.len());
    match detector.guess(Some(b"cn"), Utf8Detection::Allow).decode(&bytes).0 {
        Cow::Borrowed(text) if text.len() == bytes.len() => String::from_utf8(bytes).unwrap_or_default(),
        text => text.into_owned(),
    }
}

pub fn read_table(text: &str, settings: &Settings) -> Result<Table, Words> {
    let shape = shape::Shape::find(text)?;
    let mut notes = Vec::new();
    if shape.title_lines > 0 {
        let count = shape.title_lines;
        notes.push(words!("Skipped {count} title line(s) above the table.", "跳过了表格上方的 {count} 行标题。"));
    }
    if shape.numbered_header {
        let names = listed(&shape.names);
        notes.push(words!("Took {names} as the header.", "已把 {names} 当作表头。"));
    }
    let columns = columns::Columns::choose(&shape, settings, &mut notes)?;
    let rows = rows::read(&shape, &columns)?;
    let label_name = &shape.names[columns.label];
    let classes = labels::classes(&rows.label_names, &rows.label_ids, label_name, settings, &mut notes)?;
    let names = columns.used.iter().map(|&column| shape.names[column].clone()).collect();
    let class_of = |sample: usize| classes[usize::from(rows.label_ids[sample])];
    let samples = 0..rows.label_ids.len();
    let mut data = Dataset::new(names, rows.blocks, samples.clone().map(|i| class_of(i).unwrap_or(0)).collect());
    if classes.contains(&None) {
        data = data.select(&samples.filter(|&i| class_of(i).is_some()).collect::<Vec<_>>());
    }
    let class_names = labels::class_names(&rows.label_names, &classes);
    Ok(Table { columns: Arc::new(data), features: columns.features, class_names, notes })
}
