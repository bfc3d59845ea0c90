//! Saving where the learner is, down to the step, and going back there.

use super::App;
use super::visit::{Finish, Visit};
use crate::course::Position;
use crate::learning::dataset::Sample;
use crate::learning::number::Num;
use crate::progress::record::{Place, Record};
use crate::text::{Words, typed};
use crate::view::arithmetic::Shown;

/// Replaying more than this at start-up would keep the learner waiting.
const MOST_STEPS_REPLAYED: u64 = 20_000_000;

fn spelt(numbers: impl IntoIterator<Item = Num>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(" ")
}

impl App {
    /// The record, brought up to date.
    pub fn record(&mut self) -> &Record {
        if let Some(visit) = &self.visit {
            self.record.set_place(visit.place());
        }
        &self.record
    }

    /// Opens the saved page, or else the first that is not finished.
    pub fn resume(&mut self) -> Result<(), Words> {
        let saved = self
            .record
            .place
            .clone()
            .and_then(|place| Some((self.course.position_of(&place.lesson, &place.page)?, place)));
        let Some((at, place)) = saved else {
            let finished = |at: Position| {
                self.record.standing(self.course.lesson_id(at.lesson), &self.course.page(at).id).finished
            };
            let first = self.course.positions().find(|&at| !finished(at) && !self.course.page(at).optional);
            return self.open_page(first.unwrap_or_default());
        };
        self.open_page(at)?;
        if let Some(visit) = &mut self.visit {
            visit.restore(&place);
            self.overlay.point.take_if(|_| visit.bench.experiment.steps() > 0);
        }
        self.prepare_view();
        Ok(())
    }
}

impl Visit {
    fn place(&self) -> Place {
        let ((lesson, page), experiment) = (self.ids(), &self.bench.experiment);
        let columns = &experiment.problem.training.columns;
        let edited = self.bench.has_edits();
        // An edit, even one that was undone, makes weights set by hand the run's own start.
        let [now, at_first] = [experiment, &self.bench.opening].map(|experiment| experiment.run.setup());
        let restarted = edited || now.init != at_first.init || now.eta != at_first.eta;
        let start = [experiment.run.origin()].into_iter().filter(|_| restarted);
        let changes = start.chain(experiment.run.changes().filter(|change| !restarted || change.steps > 0));
        let row = |sample: Sample| spelt(sample.x.into_iter().chain([sample.y.into()]));
        Place {
            at: 0,
            lesson: lesson.to_owned(),
            page: page.to_owned(),
            step: experiment.steps(),
            changes: changes
                .map(|state| (state.steps, spelt(state.model.parameters().into_iter().chain([state.eta]))))
                .collect(),
            points: edited.then(|| columns.samples().map(row).collect()),
            answer: match &self.result {
                Some(Finish::Chose(option)) => Some((option + 1).to_string()),
                Some(Finish::Typed(verdict)) => Some(spelt(verdict.given.iter().copied())),
                Some(Finish::Reached) | None => None,
            },
        }
    }

    /// Whatever no longer fits the page, because a teacher has edited it, is passed over.
    fn restore(&mut self, place: &Place) {
        let answer = place.answer.as_deref().and_then(|text| match &self.question {
            Some(question) => question.judge(text).ok().map(Finish::Typed),
            None => {
                text.parse::<usize>().ok()?.checked_sub(1).filter(|&o| o < self.prose.options.len()).map(Finish::Chose)
            }
        });
        match answer {
            Some(answer) => self.answer(answer),
            None if self.is_asking() => return,
            None => {}
        }
        let features = self.bench.opening.problem.training.columns.features();
        let sample = |row: &String| Sample::from_row(typed::numbers(row)?, features);
        if let Some(points) = place.points.as_ref().and_then(|rows| rows.iter().map(sample).collect::<Option<Vec<_>>>())
        {
            let problem = &self.bench.experiment.problem;
            self.bench.set_problem(problem.spliced(0..problem.training.columns.len(), &points), 0);
        }
        let run = &mut self.bench.experiment.run;
        for (steps, numbers) in &place.changes {
            let count = run.now().model.parameters().len();
            if let Some(numbers) =
                typed::numbers(numbers).filter(|numbers| numbers.len() == count + 1 && numbers[count] > Num::ZERO)
            {
                run.seek((*steps).min(MOST_STEPS_REPLAYED));
                run.change(&numbers[..count], numbers[count]);
            }
        }
        self.bench.experiment.seek(place.step.min(MOST_STEPS_REPLAYED));
        self.bench.shown = Shown::Update;
        self.work();
    }
}
