//! Reading a table as people save it: [`text`] decodes the file, [`shape`] finds the separator and header, [`columns`]
//! says what each column is for, [`rows`] reads the cells and [`labels`] decides the classes.

mod cell;
mod columns;
mod error;
mod labels;
mod records;
mod rows;
mod shape;
mod text;

use super::features::Features;
use super::settings::Settings;
use crate::learning::dataset::Dataset;
use crate::msg;
use crate::text::{Message, listed};
pub use error::{FileError, TableError};
use std::sync::Arc;
pub use text::read;

/// The columns that the features need.
pub struct Table {
    pub columns: Arc<Dataset>,
    pub features: Features,
    pub class_names: Option<[String; 2]>,
    pub notes: Vec<Message>,
}

pub fn read_table(text: &str, settings: &Settings) -> Result<Table, TableError> {
    let shape = shape::Shape::find(text)?;
    let mut notes = Vec::new();
    if shape.title_lines > 0 {
        notes.push(msg!("data-skipped-titles", count = shape.title_lines));
    }
    if shape.numbered_header {
        notes.push(msg!("data-took-as-header", names = listed(&shape.names)));
    }
    let columns = columns::Columns::choose(&shape, settings, &mut notes)?;
    let rows = rows::read(&shape, &columns, settings.limits)?;
    let label_name = &shape.names[columns.label];
    let classes = labels::classes(&rows.label_names, &rows.label_ids, label_name, settings, &mut notes)?;
    let names = columns.used.iter().map(|&column| shape.names[column].clone()).collect();
    let class_of = |sample: usize| classes[usize::from(rows.label_ids[sample])];
    let samples = 0..rows.label_ids.len();
    let labels = samples.clone().map(|sample| class_of(sample).unwrap_or(0)).collect();
    let mut data = Dataset::new(names, rows.values, labels, rows.rounded);
    if classes.contains(&None) {
        data = data.select(&samples.filter(|&sample| class_of(sample).is_some()).collect::<Vec<_>>());
    }
    let class_names = labels::class_names(&rows.label_names, &classes);
    Ok(Table { columns: Arc::new(data), features: columns.features, class_names, notes })
}
