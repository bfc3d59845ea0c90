//! Which label values count as 1, which as 0, and which are left out.

use super::cell::label_key;
use super::error::TableError;
use crate::data::setting::Setting;
use crate::data::settings::Settings;
use crate::msg;
use crate::text::{Message, listed, quoted};

const POSITIVE: [&str; 8] = ["1", "+", "true", "yes", "是", "正", "阳性", "对"];

/// The class of each of `values`; `None` for one that `--positive` and `--negative` leave out.
pub fn classes(
    values: &[String],
    rows: &[u16],
    column: &str,
    settings: &Settings,
    notes: &mut Vec<Message>,
) -> Result<Vec<Option<u8>>, TableError> {
    let column = quoted(column);
    let found = listed(values);
    let asked_for = |setting: Setting| -> Result<Option<usize>, TableError> {
        let Some(wanted) = settings.text(setting) else { return Ok(None) };
        match values.iter().position(|value| *value == label_key(&wanted)) {
            Some(index) => Ok(Some(index)),
            None => Err(TableError::NoSuchLabel {
                option: setting.name(),
                wanted: quoted(&wanted),
                column: column.clone(),
                found: found.clone(),
            }),
        }
    };
    let positive = asked_for(Setting::Positive)?;
    let negative = asked_for(Setting::Negative)?;
    let positive = match (values.len(), positive, negative) {
        (0 | 1, ..) => return Err(TableError::OneClass { column, found }),
        (_, Some(positive), _) if negative == Some(positive) => return Err(TableError::SameClass),
        (_, Some(positive), _) => positive,
        (2, None, Some(negative)) => 1 - negative,
        (2, None, None) => usize::from(rank(&values[1]) > rank(&values[0])),
        (count, ..) => return Err(TableError::SeveralClasses { column, count, found }),
    };
    let class = |index| if index == positive { Some(1) } else { negative.is_none_or(|n| n == index).then_some(0) };
    let classes: Vec<Option<u8>> = (0..values.len()).map(class).collect();
    let of_class = |wanted| listed(values.iter().zip(&classes).filter(|pair| *pair.1 == wanted).map(|pair| pair.0));
    notes.push(msg!("data-classes", column, ones = of_class(Some(1)), zeros = of_class(Some(0))));
    if classes.contains(&None) {
        let count = rows.iter().filter(|&&id| classes[usize::from(id)].is_none()).count();
        notes.push(msg!("data-left-out-rows", count, labels = of_class(None)));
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
