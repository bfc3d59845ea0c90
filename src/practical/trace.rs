//! What a program printed in one run, and how far that follows a path.

use super::cases::Case;
use super::lines::{self, Line};
use super::path::Path;
use super::tables::{self, Row, Table};
use std::cmp::Reverse;

/// Several times the longest run. It bounds the work on a program that prints the same row without end.
const MOST_ROWS: usize = 1000;

/// After what a program prints its weights.
#[derive(Clone, Copy, PartialEq)]
pub enum Schedule {
    Sample,
    Epoch,
    Update,
}

impl Schedule {
    /// `Update` is last, since whatever follows `Sample` follows it too.
    pub const ALL: [Schedule; 3] = [Schedule::Sample, Schedule::Epoch, Schedule::Update];

    pub fn name(self) -> &'static str {
        match self {
            Schedule::Sample => "sample",
            Schedule::Epoch => "epoch",
            Schedule::Update => "update",
        }
    }

    /// 0 for the start, and then each step that must be printed.
    pub fn steps(self, path: &Path) -> Vec<usize> {
        let is_due = |&step: &usize| match self {
            Schedule::Sample => true,
            Schedule::Epoch => step % path.steps_per_epoch == 0,
            Schedule::Update => step == 0 || path.states[step] != path.states[step - 1],
        };
        (0..=path.steps()).filter(is_due).collect()
    }
}

pub struct Trace<'a> {
    pub case: &'a Case,
    pub lines: Vec<Line>,
    with_bias: Vec<Table>,
    without_bias: Vec<Table>,
}

/// How far some rows follow a path.
pub struct Comparison<'a> {
    pub rows: &'a [Row],
    /// How many of them agree, from the first on.
    pub agreeing: usize,
    /// The step that they reach.
    pub reached: usize,
    /// The step that should come next.
    pub next: Option<usize>,
    /// No step after the one reached changes anything, so a program may stop there.
    pub is_finished: bool,
    /// There is a row for each step that is due, and at most a start and a closing row besides.
    pub has_right_length: bool,
}

impl<'a> Trace<'a> {
    pub fn new(case: &'a Case, output: &str) -> Trace<'a> {
        let lines = lines::read(output);
        let with_bias = tables::find(&lines, case, true);
        let without_bias = tables::find(&lines, case, false);
        Trace { case, lines, with_bias, without_bias }
    }

    pub fn tables(&self, has_bias: bool) -> &[Table] {
        if has_bias { &self.with_bias } else { &self.without_bias }
    }

    pub fn follows(&self, path: &Path, schedule: Schedule, has_bias: bool) -> bool {
        self.closest(path, schedule, has_bias).is_some_and(|comparison| comparison.is_right())
    }

    /// The comparison of the table that does best, if there is any table.
    pub fn closest(&self, path: &Path, schedule: Schedule, has_bias: bool) -> Option<Comparison<'_>> {
        let due = schedule.steps(path);
        let comparisons = self.tables(has_bias).iter().map(|table| compare(table, path, schedule, &due));
        comparisons.min_by_key(|found| Reverse((found.is_right(), found.evidence(), found.has_right_length)))
    }
}

impl Comparison<'_> {
    pub fn all_agree(&self) -> bool {
        self.agreeing == self.rows.len()
    }

    pub fn is_right(&self) -> bool {
        self.all_agree() && self.is_finished
    }

    /// How many rows agree in more than zeros, which any column may hold.
    pub fn evidence(&self) -> usize {
        self.rows[..self.agreeing].iter().filter(|row| !row.is_zero()).count()
    }
}

/// `due` is the schedule's steps. Each must be printed, in order. The start and the end may be printed besides, and so
/// may a step that changed nothing.
pub fn compare<'a>(rows: &'a [Row], path: &Path, schedule: Schedule, due: &[usize]) -> Comparison<'a> {
    let last = due.len() - 1;
    // Rounded rows can agree with several steps, so we keep every place in `due` that the rows so far may have reached.
    let mut places = vec![0];
    let mut agreeing = 0;
    for row in rows.iter().take(MOST_ROWS) {
        let mut next_places = Vec::new();
        for &place in &places {
            if place == 0 || place == last || schedule == Schedule::Update {
                next_places.push(place);
            }
            if place < last {
                next_places.push(place + 1);
            }
        }
        next_places.dedup();
        next_places.retain(|&place| path.agrees(due[place], &row.numbers));
        if next_places.is_empty() {
            break;
        }
        places = next_places;
        agreeing += 1;
    }
    let furthest = places[places.len() - 1];
    Comparison {
        rows,
        agreeing,
        reached: due[furthest],
        next: due.get(furthest + 1).copied(),
        is_finished: path.rests_from(due[furthest]),
        has_right_length: (last..=last + 2).contains(&rows.len()),
    }
}
