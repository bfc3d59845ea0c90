//! Which column is the label.

use super::cell::label_key;
use super::column::{Column, Holds, Likelihood, MOST_VALUES, listed_columns};
use super::error::{Fault, TableError};
use super::survey::Survey;
use crate::data::list::{self, same_name};
use crate::data::setting::Setting;
use crate::data::settings::{Missing, Settings};
use crate::msg;
use crate::text::{Message, listed, quoted};

const LABEL_NAMES: [&str; 6] = ["label", "class", "target", "y", "标签", "类别"];
/// What well-known tables call their label. These can be features too, so they only steer a guess.
const LIKELY_NAMES: [&str; 4] = ["species", "diagnosis", "survived", "outcome"];

/// `kept` are the columns that `--drop` leaves.
pub fn choose<'a>(
    survey: &'a Survey,
    kept: &[&'a Column],
    settings: &Settings,
    notes: &mut Vec<Message>,
) -> Result<&'a Column, Fault> {
    if let Some(wanted) = &settings.label {
        let names = survey.names();
        let unknown = || TableError::NoSuchLabelColumn { wanted: quoted(wanted), names: listed(&names) };
        return Ok(&survey.columns[list::column(wanted, &names).ok_or_else(unknown)?]);
    }
    let columns: Vec<&Column> =
        kept.iter().copied().filter(|column| column.record_numbers != Likelihood::Certain).collect();
    let [ref others @ .., last] = columns[..] else { return Err(TableError::NoFeature.into()) };
    let named: Vec<&Column> = others.iter().copied().filter(|column| is_named_label(column, &columns)).collect();

    // The first rows of a sorted file show one class only.
    let has_classes = last.has_two_values() || (!survey.is_complete && last.values.len() < 2);
    // A few remarks at the ends of rows are no label.
    let is_remarks = last.is_mostly_missing() && settings.missing != Some(Missing::Drop);
    let last_will_do = has_classes && !is_remarks;
    let is_rival = |column: &&Column| column.values.len() < last.values.len() || last.values.len() < 2;
    let rivals: Vec<&Column> = named.iter().copied().filter(is_rival).collect();
    let label = match rivals[..] {
        _ if last_will_do => last,
        [] if !survey.is_complete || is_named_label(last, &columns) => last,
        [] => by_values(&columns, settings, notes)?,
        [only] => only,
        _ => return Err(unclear(&rivals, rivals[0])),
    };
    if !is_named_label(label, &columns)
        && let Some(passed_over) = named.first()
    {
        notes.push(msg!("data-not-the-label", name = quoted(&passed_over.name)));
    }
    Ok(label)
}

/// For a table whose last column does not have two values, and whose headings do not help.
fn by_values<'a>(columns: &[&'a Column], settings: &Settings, notes: &mut Vec<Message>) -> Result<&'a Column, Fault> {
    let last = columns[columns.len() - 1];
    let first = columns.iter().copied().find(|column| column.holds() != Holds::RecordNumbers).unwrap_or(last);
    let wanted = settings.positive.as_ref().or(settings.negative.as_ref()).map(|value| label_key(value));
    let has_wanted = |column: &Column| wanted.as_ref().is_none_or(|value| column.values.contains(value));
    if wanted.is_some() && has_wanted(last) && (2..=MOST_VALUES).contains(&last.values.len()) {
        return Ok(last);
    }
    // A label of several classes is looked for only where labels are put, at either end.
    let is_candidate = |column: &&Column| {
        let is_at_an_end = column.place == first.place || column.place == last.place;
        let is_outranked = first.has_two_values() && column.holds() == Holds::Numbers;
        let has_several_classes = is_at_an_end && !is_outranked;
        column.could_be_label() && has_wanted(column) && (column.has_two_values() || has_several_classes)
    };
    let candidates: Vec<&Column> = columns.iter().copied().filter(is_candidate).collect();
    match candidates[..] {
        // Many classes, such as the letters, or classes that a short table shows once each.
        [] if first.holds() == Holds::Text && first.values.len() <= MOST_VALUES && last.holds() == Holds::Numbers => {
            Err(unclear(&[first, last], first))
        }
        [] => Ok(last),
        [only] => {
            if only.place != last.place {
                notes.push(msg!("data-took-as-label", column = only.called()));
            }
            Ok(only)
        }
        [earliest, next, ..] => {
            if let Some(likely) = columns.iter().copied().find(|column| is_likely_label(column) && has_wanted(column)) {
                let others = candidates.iter().copied().filter(|column| column.place != likely.place);
                return Err(unclear(&[likely].into_iter().chain(others).collect::<Vec<_>>(), likely));
            }
            let leads = earliest.place == first.place;
            let guess = if leads && earliest.has_two_values() {
                earliest
            } else if leads && next.place == first.place + 1 && next.has_two_values() {
                next
            } else {
                candidates
                    .iter()
                    .copied()
                    .find(|column| column.place == last.place && !last.is_patchy_text())
                    .unwrap_or(earliest)
            };
            Err(unclear(&candidates, guess))
        }
    }
}

fn unclear(candidates: &[&Column], guess: &Column) -> Fault {
    let problem = TableError::SeveralLabelColumns { names: listed_columns(candidates.iter().copied()) };
    Fault::from(problem).mended_by(Setting::Label, &guess.reference)
}

fn is_likely_label(column: &Column) -> bool {
    column.could_be_label() && LIKELY_NAMES.iter().any(|name| same_name(name, &column.name))
}

/// A "y" beside an "x" and more is a coordinate.
fn is_named_label(column: &Column, all: &[&Column]) -> bool {
    let is_coordinate = || all.len() > 2 && all.iter().any(|other| same_name(&other.name, "x"));
    column.has_heading
        && LABEL_NAMES.iter().any(|name| same_name(name, &column.name))
        && !(same_name(&column.name, "y") && is_coordinate())
}
