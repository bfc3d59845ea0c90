//! A student's answers, kept as events in their record. So they are saved, merged and handed in with the rest.
//!
//! An event holds the numbers that were typed, and no verdict. The latest for each part stands.

use super::file::Homework;
use super::paper::Question;
use crate::course::answer::as_typed;
use crate::learning::number::Num;
use crate::progress::record::{Event, Record, What};
use crate::text::typed;
use std::collections::BTreeMap;

/// Starts the `lesson` of these events. A lesson's id comes from a folder's name, so it has no slash.
const PREFIX: &str = "homework/";
/// The `page` of the event that says whose paper was answered.
const NAME: &str = "name";

/// The latest text for each `page`.
pub struct Answers<'a>(BTreeMap<&'a str, &'a str>);

fn lesson(homework: &Homework) -> String {
    format!("{PREFIX}{}", homework.id())
}

fn page(question: &Question, part: usize) -> String {
    format!("{}/{}", question.id, part + 1)
}

impl<'a> Answers<'a> {
    pub fn of(record: &'a Record, homework: &Homework) -> Answers<'a> {
        let lesson = lesson(homework);
        let mut latest = BTreeMap::new();
        for event in record.events.iter().filter(|event| event.lesson == lesson) {
            latest.insert(event.page.as_str(), event.answer.as_deref().unwrap_or_default());
        }
        Answers(latest)
    }

    /// The name on the paper that was answered. A hand-in can be given another.
    pub fn name(&self) -> Option<&'a str> {
        self.0.get(NAME).copied()
    }

    /// A line for each part, up to the first that has no answer. A changed answer can change what is asked after
    /// it, and then a line that no longer suits is no answer.
    pub fn lines(&self, question: &Question) -> Vec<Vec<Num>> {
        let mut lines = Vec::new();
        while let Some(part) = question.part(&lines)
            && let Some(text) = self.0.get(page(question, lines.len()).as_str())
            && let Some(line) = typed::numbers(text)
            && line.len() == part.names.len()
            && question.problem.judge(&lines, &line).is_ok()
        {
            lines.push(line);
        }
        lines
    }

    /// Whether some answer is to none of `questions`, as happens when a count in the file has been changed.
    pub fn has_strays(&self, questions: &[Question]) -> bool {
        let is_asked = |id: &str| questions.iter().any(|question| question.id == id);
        self.0.keys().filter_map(|page| page.rsplit_once('/')).any(|(id, _)| !is_asked(id))
    }
}

pub fn save(record: &mut Record, homework: &Homework, question: &Question, part: usize, line: &[Num]) {
    let event = |page: &str, text| Event { answer: Some(text), ..Event::new(What::Done, &lesson(homework), page) };
    if Answers::of(record, homework).name().is_none() {
        record.push(event(NAME, record.name.clone()));
    }
    record.push(event(&page(question, part), as_typed(line)));
}

pub fn has_any_homework(record: &Record) -> bool {
    record.events.iter().any(|event| event.lesson.starts_with(PREFIX))
}
