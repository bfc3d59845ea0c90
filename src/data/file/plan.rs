//! What each column is for: the label, a feature, some 0/1 features, or nothing.

use super::cell::rank;
use super::column::{Column, Holds, Likelihood, Misspelling, listed_columns};
use super::error::{Fault, TableError};
use super::label_column;
use super::survey::Survey;
use crate::data::command_line::shell_word;
use crate::data::features::Features;
use crate::data::list;
use crate::data::setting::Setting;
use crate::data::settings::{Missing, Settings};
use crate::msg;
use crate::text::{Message, listed, quoted};

#[derive(Clone)]
pub struct Plan<'a> {
    pub label: &'a Column,
    /// Where the label is in a row. A test file may order its columns otherwise.
    pub label_place: usize,
    /// The numbers to take from each row, in the order that `features` counts them.
    pub inputs: Vec<Input<'a>>,
    pub features: Features,
    /// The places of the record numbers that are left out.
    pub record_numbers: Vec<usize>,
}

#[derive(Clone)]
pub struct Input<'a> {
    pub column: &'a Column,
    pub place: usize,
    pub name: String,
    /// For a text column: which of its values makes this 1.
    pub category: Option<usize>,
}

impl<'a> Plan<'a> {
    pub fn new(survey: &'a Survey, settings: &Settings, notes: &mut Vec<Message>) -> Result<Plan<'a>, Vec<Fault>> {
        let mut kept = kept_columns(survey, settings)?;
        let label = label_column::choose(survey, &kept, settings, notes)?;
        kept.retain(|column| column.place != label.place);
        let (mut left_out, mut used): (Vec<&Column>, Vec<&Column>) =
            kept.into_iter().partition(|column| column.holds() == Holds::RecordNumbers);
        // A table's only feature is one, however its values look.
        if used.is_empty() {
            (left_out, used) = left_out.into_iter().partition(|column| column.record_numbers == Likelihood::Certain);
        }
        let (features, inputs) = match &settings.features {
            Some(list) => listed_inputs(list, survey, &[&used[..], &left_out[..]].concat())?,
            None => {
                notes.extend(left_out.iter().map(|column| note_on_left_out(column)));
                notes.extend(used.iter().filter_map(|column| note_on_doubt(column)));
                for column in used.extract_if(.., |column| column.is_one_word()) {
                    // Another word may come after the first rows. Failing sends the reader on to all of them.
                    if !survey.is_complete {
                        return Err(Vec::new());
                    }
                    notes.push(msg!("data-left-out-one-word", column = column.called()));
                }
                (Features::default(), used.iter().flat_map(|column| inputs_of(column)).collect())
            }
        };
        if inputs.is_empty() {
            return Err(TableError::NoFeature.into());
        }
        let record_numbers = left_out.iter().map(|column| column.place).collect();
        let plan = Plan { label, label_place: label.place, inputs, features, record_numbers };
        let mut faults: Vec<Fault> =
            plan.columns().into_iter().filter_map(|column| fault_in(column, settings)).collect();
        // To list a column, or to name the classes, is to say that its values are meant.
        // The first rows cannot tell, and a fault sends the reader on to all of them.
        if settings.features.is_some() && survey.is_complete {
            notes.extend(plan.columns().into_iter().flat_map(notes_on_misspellings));
        } else {
            faults.extend(plan.columns().into_iter().flat_map(misspellings_in));
        }
        if (settings.positive.is_some() || label.has_two_values()) && survey.is_complete {
            notes.extend(notes_on_misspellings(label));
        } else {
            faults.extend(misspelt_labels(label));
        }
        if !faults.is_empty() {
            return Err(faults);
        }
        notes.extend(plan.notes_on_categories());
        Ok(plan)
    }

    pub fn names(&self) -> Vec<String> {
        self.inputs.iter().map(|input| input.name.clone()).collect()
    }

    /// The input's column or the label's.
    pub fn column_at(&self, place: usize) -> &'a Column {
        self.inputs.iter().find(|input| input.place == place).map_or(self.label, |input| input.column)
    }

    /// The columns that the inputs come from, each once.
    fn columns(&self) -> Vec<&'a Column> {
        let mut columns: Vec<&Column> = self.inputs.iter().map(|input| input.column).collect();
        columns.sort_by_key(|column| column.place);
        columns.dedup_by_key(|column| column.place);
        columns
    }

    fn notes_on_categories(&self) -> Vec<Message> {
        let mut columns = self.columns();
        columns.retain(|column| column.cells_hold() == Holds::Categories);
        if columns.len() > 3 {
            let made: Vec<&Input> = self.inputs.iter().filter(|input| input.category.is_some()).collect();
            let example = quoted(&made[0].name);
            return vec![msg!("data-many-categories", names = listed_columns(columns), count = made.len(), example)];
        }
        let note = |column: &Column| {
            let made = self.inputs.iter().filter(|input| input.place == column.place);
            let count = made.clone().count();
            msg!("data-categories", column = column.called(), count, names = listed(made.map(|input| &input.name)))
        };
        columns.into_iter().map(note).collect()
    }
}

fn kept_columns<'a>(survey: &'a Survey, settings: &Settings) -> Result<Vec<&'a Column>, TableError> {
    let mut kept: Vec<&Column> = survey.columns.iter().collect();
    let Some(dropped) = &settings.drop else { return Ok(kept) };
    let names = survey.names();
    for item in list::items(dropped) {
        let unknown = || TableError::NoSuchColumnToDrop { wanted: quoted(item), names: listed(&names) };
        let places = list::columns(item, &names).ok_or_else(unknown)?;
        kept.retain(|column| !places.contains(&column.place));
    }
    Ok(kept)
}

/// One input for numbers or for text of two values, and otherwise one for each value.
fn inputs_of(column: &Column) -> Vec<Input<'_>> {
    // Without a header the last column is called y, which would mislead as a feature's name.
    let name =
        if column.has_heading || column.name != "y" { column.name.clone() } else { format!("x{}", column.place + 1) };
    let place = column.place;
    if column.cells_hold() != Holds::Categories {
        return vec![Input { column, place, name, category: None }];
    }
    let values = &column.values;
    let input =
        |index: usize| Input { column, place, name: format!("{name}={}", values[index]), category: Some(index) };
    match &values[..] {
        [first, second] => vec![input(usize::from(rank(second) > rank(first)))],
        _ => (0..values.len()).map(input).collect(),
    }
}

/// What a `--features` list asks for, from the `available` columns.
fn listed_inputs<'a>(
    list: &str,
    survey: &Survey,
    available: &[&'a Column],
) -> Result<(Features, Vec<Input<'a>>), TableError> {
    // Each column's first input comes first, so that x3 is still the third column.
    let firsts = available.iter().flat_map(|column| inputs_of(column).into_iter().take(1));
    let others = available.iter().flat_map(|column| inputs_of(column).into_iter().skip(1));
    let inputs: Vec<Input> = firsts.chain(others).collect();
    let names: Vec<String> = inputs.iter().map(|input| input.name.clone()).collect();
    let headings = survey.names();
    let inputs_named = |item: &str| {
        let from = |place: usize| inputs.iter().enumerate().filter(move |(_, input)| input.place == place);
        let found: Vec<usize> = list::columns(item, &headings)?.flat_map(from).map(|(index, _)| index).collect();
        if found.is_empty() { None } else { Some(found) }
    };
    let (features, used) =
        Features::parse_with(list, &names, inputs_named).map_err(|cause| TableError::Features { cause })?;
    Ok((features, used.into_iter().map(|index| inputs[index].clone()).collect()))
}

/// Why a column cannot be a feature.
fn fault_in(column: &Column, settings: &Settings) -> Option<Fault> {
    let (line, word) = column.first_word.clone().unwrap_or_default();
    let text = quoted(&word);
    let rows = column.numbers + column.words + column.missing;
    let mostly_missing = TableError::MostlyMissing { column: column.called(), count: column.missing, rows };
    let costs_many_rows = column.is_mostly_missing() || column.is_patchy_text();
    let problem = match column.cells_hold() {
        Holds::Text => TableError::Text { column: column.called(), line, text },
        Holds::NumbersAndText => TableError::NotANumber {
            line,
            column: column.place + 1,
            name: quoted(&column.name),
            text,
            count: column.words,
        },
        Holds::Nothing if rows > 0 => mostly_missing,
        // Leaving out the rows would leave few, so the column is the better loss.
        Holds::Numbers | Holds::Categories if costs_many_rows && settings.missing != Some(Missing::Drop) => {
            mostly_missing
        }
        Holds::Numbers | Holds::Categories | Holds::RecordNumbers | Holds::Nothing => return None,
    };
    Some(Fault::from(problem).mended_by(Setting::Drop, &column.reference))
}

fn misspellings_in(column: &Column) -> impl Iterator<Item = Fault> {
    column.misspellings.iter().map(|Misspelling { line, text, meant }| {
        let problem =
            TableError::Misspelt { line: *line, column: column.called(), text: quoted(text), meant: quoted(meant) };
        Fault::from(problem).mended_by(Setting::Drop, &column.reference)
    })
}

/// No option is offered, since any would put the misspelt rows in a class by chance.
fn misspelt_labels(label: &Column) -> impl Iterator<Item = Fault> {
    label.misspellings.iter().map(|Misspelling { line, text, meant }| {
        TableError::MisspeltLabel { line: *line, text: quoted(text), meant: quoted(meant) }.into()
    })
}

fn notes_on_misspellings(column: &Column) -> impl Iterator<Item = Message> {
    column.misspellings.iter().map(|Misspelling { line, text, meant }| {
        msg!("data-kept-apart", line = *line, column = column.called(), text = quoted(text), meant = quoted(meant))
    })
}

fn note_on_left_out(column: &Column) -> Message {
    if column.record_numbers == Likelihood::Certain {
        msg!("data-left-out-index", column = column.called())
    } else {
        msg!("data-left-out-record-numbers", column = column.called())
    }
}

fn note_on_doubt(column: &Column) -> Option<Message> {
    if column.record_numbers == Likelihood::No {
        return None;
    }
    Some(msg!("data-perhaps-record-numbers", column = column.called(), reference = shell_word(&column.reference)))
}
