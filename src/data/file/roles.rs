//! A file's columns and what each is used for, to show to someone who picks among them.

use super::column::{Column, Holds};
use super::error::TableError;
use super::plan::Plan;
use super::shape::Shape;
use super::survey::Survey;
use crate::data::settings::Settings;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Feature,
    LeftOut,
    Label,
}

pub fn columns(text: &str) -> Result<Vec<Column>, TableError> {
    Ok(Survey::of_all_rows(&Shape::find(text)?)?.columns)
}

/// As `settings` would use them. Where those do not suit the file, the last is the label.
pub fn roles(columns: &[Column], settings: &Settings) -> Vec<Role> {
    let survey = Survey { columns: columns.to_vec(), is_complete: true };
    let plan = Plan::new(&survey, settings, &mut Vec::new()).ok();
    let label = plan.as_ref().map_or(columns.len() - 1, |plan| plan.label_place);
    let is_feature = |column: &Column| match &plan {
        Some(plan) => plan.inputs.iter().any(|input| input.place == column.place),
        None => matches!(column.holds(), Holds::Numbers | Holds::Categories),
    };
    let role = |column: &Column| {
        if column.place == label {
            Role::Label
        } else if is_feature(column) {
            Role::Feature
        } else {
            Role::LeftOut
        }
    };
    columns.iter().map(role).collect()
}
