//! A learner's record: a set of events, so that any two copies merge without losing either's work.

use crate::text::Lang;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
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
        Record {
            version: VERSION,
            name: name.to_owned(),
            course: course.to_owned(),
            lang: None,
            place: None,
            events: BTreeSet::new(),
        }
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
        self.events.insert(Event {
            at: self.stamp(),
            what,
            lesson: lesson.to_owned(),
            page: page.to_owned(),
            slip: slip.map(str::to_owned),
        });
        if what == What::Reset {
            self.apply_resets();
        } else {
            self.drop_repeats(lesson, page);
        }
    }

    /// Of the same thing done on a page many times in a row, keeps the first and the latest. The latest is needed
    /// because another window may have made a reset in between. Slips are counted, so they all stay.
    fn drop_repeats(&mut self, lesson: &str, page: &str) {
        let history: Vec<&Event> = self.events_on(lesson, page).collect();
        let is_repeat =
            |three: &&[&Event]| three.iter().all(|event| event.what == three[0].what && event.slip.is_none());
        let middles: Vec<Event> = history.windows(3).filter(is_repeat).map(|three| three[1].clone()).collect();
        for event in middles {
            self.events.remove(&event);
        }
    }

    fn events_on(&self, lesson: &str, page: &str) -> impl Iterator<Item = &Event> {
        self.events.iter().filter(move |event| event.page == page && event.lesson == lesson)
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

    pub fn merge(&mut self, others: impl IntoIterator<Item = Record>) {
        for other in others {
            self.events.extend(other.events);
            self.lang = self.lang.into_iter().chain(other.lang).max_by_key(|&(at, _)| at);
            self.place = self.place.take().into_iter().chain(other.place).max_by_key(|place| place.at);
        }
        self.apply_resets();
    }

    fn apply_resets(&mut self) {
        let mut latest_reset = BTreeMap::new();
        for reset in self.events.iter().filter(|event| event.what == What::Reset) {
            latest_reset.insert(reset.lesson.clone(), reset.at);
        }
        let cancelled = |at: u64, lesson: &str| [lesson, ""].iter().any(|&scope| latest_reset.get(scope) > Some(&at));
        self.events.retain(|event| !cancelled(event.at, &event.lesson));
        self.place.take_if(|place| cancelled(place.at, &place.lesson));
    }

    pub fn standing(&self, lesson: &str, page: &str) -> Standing {
        let history: Vec<What> =
            self.events_on(lesson, page).map(|event| event.what).filter(|&what| what != What::Slip).collect();
        Standing {
            finished: history.iter().any(|what| matches!(what, What::Right | What::Wrong | What::Read)),
            attempted: history.iter().any(|&what| what != What::Read),
            right_first_time: history.iter().find(|&&what| what != What::Skipped) == Some(&What::Right),
        }
    }
}
