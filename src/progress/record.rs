//! A learner's record: a set of events, so that any two copies merge without losing either's work.

use crate::text::Lang;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::time::{SystemTime, UNIX_EPOCH};

pub const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub version: u32,
    pub name: String,
    pub course: String,
    /// With the time at which it was chosen.
    pub lang: Option<(u64, Lang)>,
    pub place: Option<Place>,
    pub events: BTreeSet<Event>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Event {
    /// Microseconds since 1970.
    pub at: u64,
    pub what: What,
    pub lesson: String,
    pub page: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub slip: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum What {
    Right,
    /// A wrong answer finishes a page too: it has been explained.
    Wrong,
    /// Turned a page that has no task.
    Read,
    SawAnswer,
    Skipped,
    /// A slip outside a page's task: in a prediction, in practice or in a program.
    Slip,
    /// The learner's program passed `check`; `page` is the model.
    Passed,
    /// Cancels what came before it in `lesson`, or everywhere if that is empty.
    Reset,
}

/// Where the learner was.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub at: u64,
    pub lesson: String,
    pub page: String,
    pub step: u64,
    /// Hand changes: the step, and then the weights, bias and η.
    pub changes: Vec<(u64, String)>,
    /// Edited points: the features and then the label.
    pub points: Option<Vec<String>>,
    pub answer: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Standing {
    pub finished: bool,
    /// The task was tried, given up or skipped.
    pub attempted: bool,
    pub right_first_time: bool,
}

impl Record {
    pub fn new(name: &str, course: &str) -> Record {
        let (name, course) = (name.to_owned(), course.to_owned());
        Record { version: VERSION, name, course, lang: None, place: None, events: BTreeSet::new() }
    }

    pub fn last_activity(&self) -> Option<u64> {
        self.events.last().map(|event| event.at).max(self.place.as_ref().map(|place| place.at))
    }

    /// Now, but later than anything recorded, since a lab's clocks disagree.
    fn stamp(&self) -> u64 {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_micros() as u64);
        let latest = self.last_activity().max(self.lang.map(|(at, _)| at));
        now.max(latest.map_or(0, |latest| latest.saturating_add(1)))
    }

    pub fn add(&mut self, what: What, lesson: &str, page: &str, slip: Option<&str>) {
        let (lesson, page, slip) = (lesson.to_owned(), page.to_owned(), slip.map(str::to_owned));
        self.events.insert(Event { at: self.stamp(), what, lesson, page, slip });
        self.apply_resets();
    }

    pub fn set_lang(&mut self, lang: Lang) {
        self.lang = Some((self.stamp(), lang));
    }

    /// Keeps the old time if nothing moved, so that an idle window does not pull the learner back to its page.
    pub fn set_place(&mut self, place: Place) {
        let unmoved = self.place.as_ref().is_some_and(|old| *old == Place { at: old.at, ..place.clone() });
        if !unmoved {
            self.place = Some(Place { at: self.stamp(), ..place });
        }
    }

    pub fn merge(&mut self, mut other: Record) {
        self.events.append(&mut other.events);
        self.lang = self.lang.into_iter().chain(other.lang).max_by_key(|&(at, _)| at);
        self.place = self.place.take().into_iter().chain(other.place).max_by_key(|place| place.at);
        self.apply_resets();
    }

    fn apply_resets(&mut self) {
        let resets: Vec<Event> = self.events.iter().filter(|event| event.what == What::Reset).cloned().collect();
        let cancelled = |at: u64, lesson: &str| {
            resets.iter().any(|reset| at < reset.at && (reset.lesson.is_empty() || reset.lesson == lesson))
        };
        self.events.retain(|event| !cancelled(event.at, &event.lesson));
        self.place.take_if(|place| cancelled(place.at, &place.lesson));
    }

    pub fn standing(&self, lesson: &str, page: &str) -> Standing {
        let here = self.events.iter().filter(|event| event.page == page && event.lesson == lesson);
        let history: Vec<What> = here.map(|event| event.what).filter(|&what| what != What::Slip).collect();
        Standing {
            finished: history.iter().any(|what| matches!(what, What::Right | What::Wrong | What::Read)),
            attempted: history.iter().any(|&what| what != What::Read),
            right_first_time: history.iter().find(|&&what| what != What::Skipped) == Some(&What::Right),
        }
    }
}
