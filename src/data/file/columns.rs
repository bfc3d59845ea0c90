//! Which column is the label, which only number the rows, and which are features.

use super::cell::label_key;
use super::error::TableError;
use super::shape::{Shape, counts_up};
use crate::data::features::{Features, same_name};
use crate::data::settings::Settings;
use crate::msg;
use crate::text::{Message, listed, quoted};
use std::collections::BTreeSet;

const LABEL_NAMES: [&str; 6] = ["label", "class", "target", "y", "标签", "类别"];
const INDEX_NAMES: [&str; 8] = ["id", "no.", "index", "unnamed: 0", "rownames", "序号", "编号", "学号"];

pub struct Columns {
    pub label: usize,
    /// The columns to read as numbers, in the order that `features` counts them.
    pub used: Vec<usize>,
    pub features: Features,
    /// An index that counts the rows. A row that it does not count, such as a total, is no sample.
    pub counter: Option<usize>,
}

impl Columns {
    pub fn choose(shape: &Shape, settings: &Settings, notes: &mut Vec<Message>) -> Result<Columns, TableError> {
        let label = label_column(shape, settings)?;
        let others = (0..shape.names.len()).filter(|&column| column != label);
        let (left_out, candidates): (Vec<usize>, Vec<usize>) = others.partition(|&column| is_index(shape, column));
        let counter = left_out.iter().copied().find(|&column| counts_up(&shape.first_rows, column));
        if settings.label.is_none()
            && !is_named_label(shape, label)
            && let Some(&rival) = candidates.iter().find(|&&column| is_named_label(shape, column))
        {
            notes.push(msg!("data-not-the-label", name = quoted(&shape.names[rival])));
        }
        if let Some(list) = &settings.features {
            let columns = [candidates, left_out].concat();
            let names: Vec<String> = columns.iter().map(|&column| shape.names[column].clone()).collect();
            let (features, used) = Features::parse(list, &names).map_err(|cause| TableError::Features { cause })?;
            return Ok(Columns { label, used: used.iter().map(|&index| columns[index]).collect(), features, counter });
        }
        if candidates.is_empty() {
            return Err(TableError::NoFeature);
        }
        for column in left_out {
            if shape.unnamed[column] {
                notes.push(msg!("data-left-out-unnamed-index", number = column + 1));
            } else {
                notes.push(msg!("data-left-out-index", name = quoted(&shape.names[column])));
            }
        }
        Ok(Columns { label, used: candidates, features: Features::default(), counter })
    }
}

fn is_index(shape: &Shape, column: usize) -> bool {
    let leading = shape.unnamed[..=column].iter().all(|&unnamed| unnamed);
    let empty = || shape.first_rows.iter().all(|row| row.cells.get(column).is_none_or(String::is_empty));
    let heading = &shape.names[column];
    // "Student ID" and "PassengerId", but not "LIPID".
    let before_id = ["ID", "Id", "_id", " id"].iter().find_map(|ending| heading.strip_suffix(ending));
    let named_so = INDEX_NAMES.iter().any(|name| same_name(name, heading))
        || before_id.is_some_and(|rest| !rest.ends_with(char::is_uppercase));
    leading || named_so || (shape.unnamed[column] && empty())
}

/// A "y" beside an "x" and more is a coordinate.
fn is_named_label(shape: &Shape, column: usize) -> bool {
    let is_coordinate = same_name(&shape.names[column], "y")
        && shape.names.len() > 2
        && shape.names.iter().any(|name| same_name(name, "x"));
    !is_coordinate && LABEL_NAMES.iter().any(|name| same_name(name, &shape.names[column]))
}

fn label_column(shape: &Shape, settings: &Settings) -> Result<usize, TableError> {
    let names = &shape.names;
    let last = names.len() - 1;
    if let Some(wanted) = &settings.label {
        let by_number = wanted.parse::<usize>().ok().filter(|number| (1..=names.len()).contains(number));
        let found = names.iter().position(|name| same_name(name, wanted)).or(by_number.map(|number| number - 1));
        return found.ok_or_else(|| TableError::NoSuchLabelColumn { wanted: quoted(wanted), names: listed(names) });
    }
    let variety = |column: usize| {
        let cells = shape.first_rows.iter().filter_map(|row| row.cells.get(column));
        cells.map(|cell| label_key(cell)).collect::<BTreeSet<_>>().len()
    };
    let rivals: Vec<usize> = (0..last).filter(|&column| is_named_label(shape, column)).collect();
    let fewer: Vec<usize> = rivals.iter().copied().filter(|&column| variety(column) < variety(last)).collect();
    match fewer[..] {
        _ if variety(last) <= 2 => Ok(last),
        [] => Ok(last),
        [only] => Ok(only),
        _ => Err(TableError::SeveralLabelColumns { names: listed(fewer.iter().map(|&column| &names[column])) }),
    }
}
