//! Which label values count as 1, which as 0, and which are left out.

use super::cell::label_key;
use crate::data::setting::Setting;
use crate::data::settings::Settings;
use crate::text::{Words, listed, quoted};
use crate::{refuse, words};

const POSITIVE: [&str; 8] = ["1", "+", "true", "yes", "是", "正", "阳性", "对"];

/// The class of each of `values`; `None` for one that `--positive` and `--negative` leave out.
pub fn classes(
    values: &[String],
    rows: &[u16],
    column: &str,
    settings: &Settings,
    notes: &mut Vec<Words>,
) -> Result<Vec<Option<u8>>, Words> {
    let (column, found) = (quoted(column), listed(values));
    let asked_for = |setting: Setting| -> Result<Option<usize>, Words> {
        let Some(wanted) = &settings.text(setting) else { return Ok(None) };
        let (name, shown) = (setting.name(), quoted(wanted));
        match values.iter().position(|value| *value == label_key(wanted)) {
            Some(index) => Ok(Some(index)),
            None => refuse!(
                "--{name}: no label is {shown}. Column {column} holds {found}",
                "--{name}：没有 {shown} 这个标签。{column} 列里有 {found}"
            ),
        }
    };
    let (positive, negative) = (asked_for(Setting::Positive)?, asked_for(Setting::Negative)?);
    let positive = match (values.len(), positive, negative) {
        (0 | 1, ..) => refuse!(
            "column {column} holds one class only, {found}, and training needs two. If the label is another column, name it with --label",
            "{column} 列只有 {found} 一类，而训练需要两类。如果标签在别的列，请用 --label 指定"
        ),
        (_, Some(positive), _) if negative == Some(positive) => {
            refuse!("--positive and --negative name the same label", "--positive 和 --negative 不能是同一个标签")
        }
        (_, Some(positive), _) => positive,
        (2, None, Some(negative)) => 1 - negative,
        (2, None, None) => usize::from(rank(&values[1]) > rank(&values[0])),
        (count, ..) => refuse!(
            "column {column} holds {count} classes: {found}. Pick one with --positive (and its rival with --negative), or name another column with --label",
            "{column} 列有 {count} 类：{found}。请用 --positive 选出一类（可再用 --negative 选另一类），或用 --label 指定别的列"
        ),
    };
    let class = |index| if index == positive { Some(1) } else { negative.is_none_or(|n| n == index).then_some(0) };
    let classes: Vec<Option<u8>> = (0..values.len()).map(class).collect();
    let of_class = |wanted| listed(values.iter().zip(&classes).filter(|pair| *pair.1 == wanted).map(|pair| pair.0));
    let (ones, zeros, unused) = (of_class(Some(1)), of_class(Some(0)), of_class(None));
    notes
        .push(words!("Label {column}: {ones} is 1, {zeros} is 0.", "标签列 {column}：{ones} 记为 1，{zeros} 记为 0。"));
    if !unused.is_empty() {
        let count = rows.iter().filter(|&&id| classes[usize::from(id)].is_none()).count();
        notes.push(words!("Left out {count} rows labelled {unused}.", "未使用标签为 {unused} 的 {count} 行。"));
    }
    Ok(classes)
}

/// What class 0 and class 1 are called, unless that is just 0 and 1. A class of several labels lists them.
pub fn class_names(values: &[String], classes: &[Option<u8>]) -> Option<[String; 2]> {
    let names = [0, 1].map(|class| {
        let members = values.iter().zip(classes).filter(|(_, other)| **other == Some(class));
        members.map(|(value, _)| value.as_str()).collect::<Vec<_>>().join("/")
    });
    if names == ["0", "1"] { None } else { Some(names) }
}

/// The higher of two is the positive one: a word that says so, else the later in sorted order.
fn rank(value: &str) -> (bool, Option<f64>, &str) {
    (POSITIVE.contains(&value), value.parse().ok(), value)
}
