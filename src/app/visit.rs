//! One page being read: its run, its task, and how far the learner has got with it.

use super::bench::Bench;
use crate::course::action::Action;
use crate::course::files::Fault;
use crate::course::lesson::{Page, Task};
use crate::course::prose::{Block, PageProse};
use crate::course::question::{Quantity, Question, Verdict};
use crate::course::scope::Scope;
use crate::course::{Course, Position};
use crate::data::experiment::Experiment;
use crate::learning::slip::Slip;
use crate::text::{Lang, Words};
use crate::view::arithmetic::Shown;
use std::rc::Rc;

pub struct Visit {
    course: Rc<Course>,
    pub at: Position,
    pub bench: Bench,
    /// The page's words, with the numbers filled in.
    pub prose: PageProse,
    /// Formulas that had no value. A learner sees "?" for them, and `course check` reports them.
    pub faults: Vec<Fault>,
    pub question: Option<Question>,
    pub right_option: Option<usize>,
    pub chosen: Option<usize>,
    pub hints_shown: usize,
    pub result: Option<Finish>,
    /// The page's opening words are back in place of the explanation.
    pub rereading: bool,
    /// The run when the goal was met, which is what the explanation speaks of.
    at_goal: Option<Experiment>,
    lang: Lang,
}

#[derive(Clone)]
pub enum Finish {
    Chose(usize),
    Typed(Verdict),
    Reached,
}

impl Visit {
    pub fn open(course: Rc<Course>, at: Position, lang: Lang) -> Result<Visit, Words> {
        let page = course.page(at);
        let mut bench = Bench::new(page.opening()?, page.views.clone());
        (bench.nudge, bench.slow, bench.compare) = (page.stage.nudge, page.slow, page.stage.compare.clone());
        bench.hidden.clone_from(&page.hide);
        let scope = Scope { lesson: course.lesson(at.lesson), start: &bench.opening, now: &bench.opening };
        let question = page.task.question(scope)?;
        let right_option = if let Task::Choose(choice) = &page.task { Some(choice.right_option(scope)?) } else { None };
        let asks_about_next =
            matches!(&page.task, Task::Number { answer, .. } if answer.iter().any(|a| Quantity::behind(a).is_some()));
        if asks_about_next || (page.task.is_question() && page.reveal.0 == [(Action::Step, 1)]) {
            bench.shown = Shown::Sample;
        }
        let (prose, faults) = (PageProse::default(), Vec::new());
        let (chosen, result, at_goal) = (None, None, None);
        let mut visit = Visit {
            course,
            at,
            bench,
            prose,
            faults,
            question,
            right_option,
            chosen,
            hints_shown: 0,
            rereading: false,
            result,
            at_goal,
            lang,
        };
        visit.fill_prose(lang);
        Ok(visit)
    }

    pub fn page(&self) -> &Page {
        self.course.page(self.at)
    }

    pub fn ids(&self) -> (&str, &str) {
        (self.course.lesson_id(self.at.lesson), &self.page().id)
    }

    /// The run stays still while a question about it is open.
    pub fn is_asking(&self) -> bool {
        self.page().task.is_question() && self.result.is_none()
    }

    pub fn is_open(&self) -> bool {
        !matches!(self.page().task, Task::Read) && self.result.is_none()
    }

    pub fn was_right(&self) -> Option<bool> {
        Some(match self.result.as_ref()? {
            Finish::Chose(option) => Some(*option) == self.right_option,
            Finish::Typed(verdict) => verdict.right,
            Finish::Reached => true,
        })
    }

    pub fn slip(&self) -> Option<Slip> {
        if let Some(Finish::Typed(verdict)) = &self.result { verdict.slip } else { None }
    }

    pub fn fill_prose(&mut self, lang: Lang) {
        let lesson = self.course.lesson(self.at.lesson);
        let (mut prose, mut faults) = (lesson.page_prose(self.at.page, lang).clone(), Vec::new());
        let at_start = Scope { lesson, start: &self.bench.opening, now: &self.bench.opening };
        let mut fill = |blocks: &mut [Block], scope: Scope| {
            for Block { line, text, reply, .. } in blocks {
                for text in [text, reply] {
                    *text = scope.fill(text).unwrap_or_else(|cause| {
                        faults.push(lesson.prose(lang).fault(*line, cause));
                        "?".to_owned()
                    });
                }
            }
        };
        for blocks in [&mut prose.body, &mut prose.prompt, &mut prose.options, &mut prose.hints] {
            fill(blocks, at_start);
        }
        if self.result.is_some() {
            fill(&mut prose.why, Scope { now: self.at_goal.as_ref().unwrap_or(at_start.now), ..at_start });
        }
        (self.prose, self.faults, self.lang) = (prose, faults, lang);
    }

    /// Takes the answer to a question, and lets the run show what happens.
    pub fn answer(&mut self, result: Finish) {
        self.result = Some(result);
        self.fill_prose(self.lang);
        if self.page().reveal.0.is_empty() && self.bench.shown == Shown::Sample {
            self.bench.act(Action::Step);
        }
        for action in self.page().reveal.clone().actions() {
            self.bench.act(action);
            while self.bench.job.is_some() {
                self.bench.work(None);
            }
        }
    }

    pub fn is_goal_met(&self) -> Result<bool, Words> {
        let Task::Reach { goal, .. } = &self.page().task else { return Ok(false) };
        Scope { lesson: self.course.lesson(self.at.lesson), start: &self.bench.opening, now: &self.bench.experiment }
            .holds(goal)
    }

    /// Does a slice of the run's job. Returns true if the page's goal has just been met.
    pub fn work(&mut self) -> bool {
        let (course, open) = (Rc::clone(&self.course), self.result.is_none());
        let (Task::Reach { goal, .. }, true) = (&course.page(self.at).task, open) else {
            self.bench.work(None);
            return false;
        };
        let (lesson, start) = (course.lesson(self.at.lesson), self.bench.opening.clone());
        let is_met = |now: &Experiment| Scope { lesson, start: &start, now }.holds(goal) == Ok(true);
        self.bench.work(Some(&is_met));
        let met = self.is_goal_met() == Ok(true);
        if met {
            (self.result, self.at_goal) = (Some(Finish::Reached), Some(self.bench.experiment.clone()));
            self.fill_prose(self.lang);
        }
        met
    }
}
