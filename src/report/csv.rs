//! A class as CSV, for a spreadsheet. Column names are the same in every language.

use super::class::{Class, Learner};
use crate::course::task::Task;
use crate::export::{FOR_EXCEL, write_row};
use crate::learning::slip::Slip;
use crate::practical::model::Model;
use crate::progress::record::What;
use crate::text::{is_control, typed};
use std::io::{self, Write};

const FIXED_COLUMNS: [&str; 8] =
    ["name", "page", "last_activity", "finished", "required", "attempted", "right_first_time", "practical"];

/// Excel shows a longer whole number as 1.23E+11, and saves it so.
const MOST_DIGITS: usize = 11;

/// Words that a spreadsheet accepts within a number, a time or a date.
const NUMBER_WORDS: [&str; 14] = ["e", "a", "p", "am", "pm", "t", "年", "月", "日", "时", "分", "秒", "上午", "下午"];
const MONTHS: &str = "january february march april may june july august september october november december";

/// A row for each learner, with a column for each skill, each slip and each task.
pub fn write_csv(out: &mut dyn Write, class: &Class) -> io::Result<()> {
    let is_task = |index: &usize| !matches!(class.course.page(class.pages[*index]).task, Task::Read);
    let tasks: Vec<usize> = (0..class.pages.len()).filter(is_task).collect();
    let mut header = FIXED_COLUMNS.map(String::from).to_vec();
    header.extend(["mark", "hints", "second_tries", "looks"].map(String::from));
    header.extend(Model::ALL.map(|model| format!("failed_checks:{}", model.name())));
    header.extend(class.skills.iter().map(|skill| format!("skill:{}", skill.id())));
    header.extend(Slip::ALL.map(|(_, name)| format!("slip:{name}")));
    header.extend(tasks.iter().map(|&index| format!("missed:{}", class.page_id(class.pages[index]))));
    out.write_all(FOR_EXCEL.as_bytes())?;
    write_row(out, header)?;
    class.learners.iter().try_for_each(|learner| write_row(out, row(class, learner, &tasks)))
}

fn row(class: &Class, learner: &Learner, tasks: &[usize]) -> Vec<String> {
    let name = &learner.record.name;
    let mut cells = vec![
        if spreadsheet_would_change(name) { format!("'{name}") } else { name.clone() },
        // With its id beside it, a spreadsheet does not read page 3.10 as 3.1.
        learner.page.map(|at| format!("{at} {}", class.page_id(at))).unwrap_or_default(),
        learner.last_activity("%Y-%m-%d %H:%M").unwrap_or_default(),
        learner.finished.to_string(),
        class.required().to_string(),
        learner.attempted.to_string(),
        learner.right_first_time.to_string(),
        learner.practicals().join(" "),
    ];
    cells.push(learner.mark.to_string());
    cells.extend([What::Hint, What::SecondTry, What::SawAnswer].map(|what| learner.record.count(what).to_string()));
    cells.extend(Model::ALL.map(|model| learner.failed_checks(model).to_string()));
    cells.extend(class.skills.iter().map(|&skill| learner.mastery.level(skill).id().to_owned()));
    cells.extend(Slip::ALL.map(|(slip, _)| learner.times(slip).to_string()));
    for standing in tasks.iter().map(|&index| learner.standings[index]) {
        cells.push(if standing.attempted { u8::from(!standing.right_first_time).to_string() } else { String::new() });
    }
    cells
}

/// Whether a spreadsheet might take `name` for a number, a date or a truth value, and then show something else.
fn spreadsheet_would_change(name: &str) -> bool {
    if name.len() <= MOST_DIGITS && name.parse::<u64>().is_ok_and(|number| number.to_string() == name) {
        return false;
    }
    let name = typed::narrowed(name).replace(is_control, " ").trim().to_lowercase();
    let is_month = |word: &str| word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(word));
    let mut words = name.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let has_digit = name.contains(|c: char| c.is_ascii_digit());
    let is_numeric = has_digit && words.all(|word| NUMBER_WORDS.contains(&word) || is_month(word));
    // Error values, such as #N/A, start with #.
    is_numeric || name == "true" || name == "false" || name.starts_with('#')
}
