//! A class as CSV or JSON. Field names are the same in both languages.

use super::{Class, Learner};
use crate::course::lesson::Task;
use crate::export::{FOR_EXCEL, write_row};
use crate::learning::slip::Slip;
use crate::text::Words;
use serde_json::{Value, json};
use std::io::{self, Write};
use std::path::PathBuf;

/// A row for each learner, with a column for each slip and each task.
pub fn write_csv(out: &mut dyn Write, class: &Class) -> io::Result<()> {
    let is_task = |index: &usize| !matches!(class.course.page(class.pages[*index]).task, Task::Read);
    let tasks: Vec<usize> = (0..class.pages.len()).filter(is_task).collect();
    let fixed = ["name", "page", "last_activity", "finished", "required", "attempted", "right_first_time", "practical"];
    let slips = Slip::ALL.iter().map(|(_, name)| format!("slip:{name}"));
    out.write_all(FOR_EXCEL.as_bytes())?;
    let task_names = tasks.iter().map(|&index| format!("missed:{}", class.page_id(class.pages[index])));
    write_row(out, fixed.map(String::from).into_iter().chain(slips).chain(task_names))?;
    for learner in &class.learners {
        // With its id beside it, a spreadsheet does not read page 3.10 as 3.1.
        let page = learner.page.map(|at| format!("{at} {}", class.page_id(at)));
        let about = [Some(learner.record.name.clone()), page, learner.last_activity("%Y-%m-%d %H:%M")]
            .map(Option::unwrap_or_default);
        let counts = [learner.finished, class.required(), learner.attempted, learner.right_first_time]
            .map(|count| count.to_string());
        let slips = Slip::ALL.iter().map(|&(slip, _)| learner.times(slip).to_string());
        let missed = tasks.iter().map(|&index| match learner.standings[index] {
            standing if standing.attempted => u8::from(!standing.right_first_time).to_string(),
            _ => String::new(),
        });
        write_row(
            out,
            about.into_iter().chain(counts).chain([learner.practicals().join(" ")]).chain(slips).chain(missed),
        )?;
    }
    Ok(())
}

pub fn json(class: &Class, unreadable: &[(PathBuf, Words)]) -> Value {
    let learner = |learner: &Learner| {
        let slips = Slip::ALL.iter().filter(|(slip, _)| learner.times(*slip) > 0);
        json!({
            "name": learner.record.name,
            "page": learner.page.map(|at| at.to_string()),
            "page_id": learner.page.map(|at| class.page_id(at)),
            "last_activity": learner.last_activity("%Y-%m-%dT%H:%M:%S%:z"),
            "finished": learner.finished,
            "required": class.required(),
            "attempted": learner.attempted,
            "right_first_time": learner.right_first_time,
            "practical": learner.practicals(),
            "slips": slips.map(|&(slip, name)| (name, learner.times(slip))).collect::<Value>(),
        })
    };
    let hardest = class.hardest().into_iter().map(|task| {
        json!({"page": task.at.to_string(), "page_id": class.page_id(task.at), "attempted": task.attempted, "missed": task.missed})
    });
    let slips = class
        .slips()
        .into_iter()
        .map(|count| json!({"slip": count.slip.name(), "times": count.times, "learners": count.learners}));
    json!({
        "learners": class.learners.iter().map(learner).collect::<Value>(),
        "hardest": hardest.collect::<Value>(),
        "slips": slips.collect::<Value>(),
        "unreadable": unreadable.iter().map(|(path, _)| path.to_string_lossy()).collect::<Value>(),
    })
}
