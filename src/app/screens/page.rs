//! One page being worked on: its run, its words with the numbers filled in, and how its task stands.

use crate::app::workspace::{Workspace, progress_view};
use crate::course::error::Fault;
use crate::course::lesson::{Detail, Lesson, Page, Panel};
use crate::course::prose::{Block, PageProse};
use crate::course::scope::Scope;
use crate::course::task::{Purpose, Question, Task};
use crate::course::verdict::Verdict;
use crate::course::{Course, Position};
use crate::data::experiment::Experiment;
use crate::keys::Action;
use crate::picture::Reveal;
use crate::progress::record::{Record, What};
use crate::skills::like::Like;
use crate::skills::series::Series;
use crate::text::{Lang, Message, typed};
use std::rc::Rc;

pub struct OpenPage {
    course: Rc<Course>,
    pub at: Position,
    pub workspace: Workspace,
    pub prose: PageProse,
    /// Formulas that had no value. A learner sees "?" for them, and `course check` reports them.
    pub faults: Vec<Fault>,
    pub outcome: Option<Outcome>,
    /// The wrong answer that earned a second try.
    pub first_miss: Option<Verdict>,
    /// Whether the answer to a check has been seen since the page was opened.
    pub looked: bool,
    lang: Lang,
}

pub enum Outcome {
    Answered(Verdict),
    /// With the run as it was then, which is what the explanation speaks of.
    Reached(Box<Experiment>),
}

impl OpenPage {
    pub fn open(course: Rc<Course>, at: Position, lang: Lang) -> Result<OpenPage, Message> {
        let page = course.page(at);
        let mut workspace = Workspace::for_page(page)?;
        let reveals_a_step = page.reveal.0 == [(Action::Step, 1)];
        if page.task.question().is_some_and(|question| question.is_about_next_step() || reveals_a_step)
            && !page.places_a_line()
        {
            workspace.reveal = Reveal::Sample;
        }
        // A picture that is the answer must not be shown beside the question.
        if page.reveal.actions().any(|action| action == Action::View) {
            workspace.second_views.truncate(1);
        }
        if page.panels.contains(&Panel::Table) && workspace.trains() && !page.hide.contains(&Detail::Epoch) {
            workspace.second_views.push(progress_view(workspace.experiment.kind()));
        }
        // η is no part of a line, and the arrows should not reach it.
        if page.places_a_line() {
            workspace.hidden.push(Detail::Eta);
        }
        let prose = PageProse::default();
        let mut open = OpenPage {
            course,
            at,
            workspace,
            prose,
            faults: Vec::new(),
            outcome: None,
            first_miss: None,
            looked: false,
            lang,
        };
        if let Some(question) = open.open_question() {
            question.right_answer(open.at_start())?;
        }
        if let Some(problems) = open.page().task.problems() {
            problems.series(open.at_start(), &[])?;
        }
        open.set_lang(lang);
        Ok(open)
    }

    pub fn lesson(&self) -> &Lesson {
        self.course.lesson(self.at.lesson)
    }

    pub fn page(&self) -> &Page {
        self.course.page(self.at)
    }

    /// Of the lesson and the page.
    pub fn ids(&self) -> (&str, &str) {
        (self.course.lesson_id(self.at.lesson), &self.page().id)
    }

    /// What formulas mean as the page opens.
    pub fn at_start(&self) -> Scope<'_> {
        Scope { setups: &self.lesson().setups, start: &self.workspace.opening, now: &self.workspace.opening }
    }

    /// Whether there is a task, and it is still to do.
    pub fn is_open(&self) -> bool {
        !matches!(self.page().task, Task::Read) && self.outcome.is_none()
    }

    pub fn open_question(&self) -> Option<&dyn Question> {
        if self.is_open() { self.page().task.question() } else { None }
    }

    /// Whether the run must stay still, because what it does next is being asked.
    pub fn is_held(&self) -> bool {
        self.is_open() && self.page().task.goal().is_none()
    }

    pub fn is_check(&self) -> bool {
        self.page().purpose == Purpose::Check
    }

    /// The page's own problems, or those that can follow its question.
    pub fn series(&self) -> Option<Series> {
        let page = self.page();
        if let Some(problems) = page.task.problems() {
            return problems.series(self.at_start(), &self.course.skills()).ok();
        }
        self.verdict()?;
        if !page.cases.is_empty() {
            return Some(Series::UntilSolved(page.cases.clone()));
        }
        let (exercise, asked) = page.task.question()?.as_step(self.at_start())?;
        let form = self.at_start().now.run.setup().form();
        Some(Series::Like(Like { form, exercise, asked, shows_eta: !page.hide.contains(&Detail::Eta) }))
    }

    pub fn was_finished(&self, record: &Record) -> bool {
        let (lesson, page) = self.ids();
        record.standing(lesson, page).finished
    }

    /// Whether Enter leads to problems: the page's own, or a fresh one after its question was failed.
    pub fn has_problems_due(&self, record: &Record) -> bool {
        !self.was_finished(record) && self.series().is_some()
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        if let Some(Outcome::Answered(verdict)) = &self.outcome { Some(verdict) } else { None }
    }

    pub fn was_right(&self) -> Option<bool> {
        Some(match self.outcome.as_ref()? {
            Outcome::Answered(verdict) => verdict.right,
            Outcome::Reached(_) => true,
        })
    }

    pub fn set_lang(&mut self, lang: Lang) {
        self.lang = lang;
        self.fill_prose();
        if let Some(Ok(verdict)) = self.verdict().and_then(|verdict| self.judge(&verdict.answer)) {
            self.outcome = Some(Outcome::Answered(verdict));
        }
        self.first_miss = self.first_miss.as_ref().and_then(|miss| self.judge(&miss.answer)?.ok());
    }

    fn fill_prose(&mut self) {
        let written = self.lesson().prose(self.lang);
        let mut prose = self.lesson().page_prose(self.at.page, self.lang).clone();
        let mut faults = Vec::new();
        let mut fill = |blocks: &mut [Block], scope: Scope| {
            for Block { line, text, reply, .. } in blocks {
                for (text, _) in text.0.iter_mut().chain(&mut reply.0) {
                    *text = scope.fill(text).unwrap_or_else(|cause| {
                        faults.push(written.fault(*line, cause));
                        "?".to_owned()
                    });
                }
            }
        };
        for blocks in [&mut prose.body, &mut prose.prompt, &mut prose.options, &mut prose.hints] {
            fill(blocks, self.at_start());
        }
        match &self.outcome {
            Some(Outcome::Answered(_)) => fill(&mut prose.why, self.at_start()),
            Some(Outcome::Reached(now)) => fill(&mut prose.why, Scope { now, ..self.at_start() }),
            None => {}
        }
        self.prose = prose;
        self.faults = faults;
    }

    /// `None` if the page asks no question.
    pub fn judge(&self, answer: &str) -> Option<Result<Verdict, Message>> {
        Some(self.page().task.question()?.judge(answer, self.at_start(), &self.prose, self.lang))
    }

    /// Takes an answer to the page's question, and returns what to record.
    pub fn take(&mut self, verdict: Verdict) -> Option<What> {
        let purpose = self.page().purpose;
        let what = match purpose {
            Purpose::Guess => Some(What::Guessed),
            Purpose::Do => verdict.right.then_some(What::Done),
            Purpose::Check if !verdict.right => Some(What::Missed),
            Purpose::Check if self.looked => Some(What::Copied),
            Purpose::Check if self.first_miss.is_some() => Some(What::SecondTry),
            Purpose::Check => Some(What::Right),
        };
        let has_second_try = self.open_question().is_some_and(|question| question.has_second_try(&self.prose));
        let may_try_again = match purpose {
            Purpose::Guess => false,
            Purpose::Do => true,
            Purpose::Check => has_second_try && self.first_miss.is_none(),
        };
        if !verdict.right && may_try_again {
            self.place_line(&verdict.answer);
            self.first_miss = Some(verdict);
        } else {
            self.close_question(verdict);
        }
        what
    }

    /// Puts the line of an answer on the plot, if the page asks for one.
    fn place_line(&mut self, answer: &str) {
        if let (true, Some(line)) = (self.page().places_a_line(), typed::numbers(answer)) {
            let run = &mut self.workspace.experiment.run;
            run.change(&line, run.now().eta);
        }
    }

    /// Gives the last word on the page's question, and lets the run show what happens.
    pub fn close_question(&mut self, verdict: Verdict) {
        let reveal = self.page().reveal.clone();
        if reveal.0.is_empty() {
            self.place_line(&verdict.answer);
        } else if self.page().places_a_line() {
            self.workspace.start_afresh();
            self.workspace.own_line = typed::numbers(&verdict.answer);
        }
        self.outcome = Some(Outcome::Answered(verdict));
        self.fill_prose();
        if reveal.0.is_empty() && self.workspace.reveal == Reveal::Sample {
            self.workspace.act(Action::Step);
        }
        for action in reveal.actions() {
            self.workspace.act(action);
            while self.workspace.job.is_some() {
                self.workspace.work(None);
            }
        }
    }

    /// The page's own problems are done. A table's rows are now the run's.
    pub fn close_problems(&mut self) {
        if let Some(Series::Table(table)) = self.series() {
            self.workspace.go_to(self.workspace.opening.steps() + table.samples.len() as u64);
        }
        self.outcome = Some(Outcome::Reached(Box::new(self.workspace.experiment.clone())));
        self.fill_prose();
    }

    pub fn is_goal_met(&self) -> Result<bool, Message> {
        let Some(goal) = self.page().task.goal() else { return Ok(false) };
        Scope { now: &self.workspace.experiment, ..self.at_start() }.holds(goal.condition())
    }

    /// Does a slice of the run's job. Returns true if the page's goal has just been met.
    pub fn work(&mut self) -> bool {
        let course = Rc::clone(&self.course);
        let (Some(goal), None) = (course.page(self.at).task.goal(), &self.outcome) else {
            self.workspace.work(None);
            return false;
        };
        if self.workspace.job.is_some() {
            let setups = &course.lesson(self.at.lesson).setups;
            let start = self.workspace.opening.clone();
            self.workspace.work(Some(&|now| Scope { setups, start: &start, now }.holds(goal.condition()) == Ok(true)));
        }
        if self.is_goal_met() != Ok(true) {
            return false;
        }
        self.outcome = Some(Outcome::Reached(Box::new(self.workspace.experiment.clone())));
        self.fill_prose();
        true
    }
}
