//! Which column is the label, which only number the rows, and which are features.

use super::cell::label_key;
use super::shape::{Shape, counts_up};
use crate::data::features::{Features, same_name};
use crate::data::settings::Settings;
use crate::text::{Words, listed, quoted};
use crate::{refuse, words};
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
    pub fn choose(shape: &Shape, settings: &Settings, notes: &mut Vec<Words>) -> Result<Columns, Words> {
        let label = label_column(shape, settings)?;
        let others = (0..shape.names.len()).filter(|&column| column != label);
        let (left_out, candidates): (Vec<usize>, Vec<usize>) = others.partition(|&column| is_index(shape, column));
        let counter = left_out.iter().copied().find(|&column| counts_up(&shape.first_rows, column));
        if let Some(rival) =
            candidates.iter().find(|&&column| is_named_label(shape, column)).filter(|_| !is_named_label(shape, label))
        {
            let name = quoted(&shape.names[*rival]);
            notes.extend(settings.label.is_none().then(|| {
                words!(
                    "Column {name} is not the label here. If it should be, use --label.",
                    "{name} 列没有被当作标签。如果它才是标签，请用 --label 指定。"
                )
            }));
        }
        if let Some(list) = &settings.features {
            let columns = [candidates, left_out].concat();
            let names: Vec<String> = columns.iter().map(|&column| shape.names[column].clone()).collect();
            let (features, used) = Features::parse(list, &names)?;
            return Ok(Columns { label, used: used.iter().map(|&index| columns[index]).collect(), features, counter });
        }
        if candidates.is_empty() {
            refuse!("there is no feature column beside the label", "除了标签列，没有任何特征列");
        }
        for column in left_out {
            let (number, name) = (column + 1, quoted(&shape.names[column]));
            notes.push(match shape.unnamed[column] {
                true => words!(
                    "Left out column {number}: an index with no name.",
                    "未使用第 {number} 列：它是没有列名的索引。"
                ),
                false => words!("Left out column {name}: it is an index.", "未使用 {name} 列：它只是编号。"),
            });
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

fn label_column(shape: &Shape, settings: &Settings) -> Result<usize, Words> {
    let (names, last) = (&shape.names, shape.names.len() - 1);
    if let Some(wanted) = &settings.label {
        let by_number = wanted.parse::<usize>().ok().filter(|number| (1..=names.len()).contains(number));
        let found = names.iter().position(|name| same_name(name, wanted)).or(by_number.map(|number| number - 1));
        let (wanted, names) = (quoted(wanted), listed(names));
        return found.ok_or_else(|| {
            words!(
                "--label: no column is called {wanted}. The columns are {names}",
                "--label：没有 {wanted} 这一列。现有的列：{names}"
            )
        });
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
        _ => refuse!(
            "the label could be any of {}. Choose one with --label",
            "{} 都可能是标签列。请用 --label 指定",
            listed(fewer.iter().map(|&column| &names[column]))
        ),
    }
}
