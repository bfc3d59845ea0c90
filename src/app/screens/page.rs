//! One page being worked on: its run, its words with the numbers filled in, and how its task stands.

use crate::app::workspace::{Workspace, progress_view};
use crate::course::error::Fault;
use crate::course::lesson::{Detail, Lesson, Page, Panel};
use crate::course::prose::{Block, PageProse};
use crate::course::scope::Scope;
use crate::course::task::{Question, Task};
use crate::course::verdict::Verdict;
use crate::course::{Course, Position};
use crate::data::experiment::Experiment;
use crate::keys::Action;
use crate::picture::Reveal;
use crate::text::{Lang, Message};
use std::rc::Rc;

pub struct OpenPage {
    course: Rc<Course>,
    pub at: Position,
    pub workspace: Workspace,
    pub prose: PageProse,
    /// Formulas that had no value. A learner sees "?" for them, and `course check` reports them.
    pub faults: Vec<Fault>,
    pub outcome: Option<Outcome>,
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
        if page.task.question().is_some_and(|question| question.is_about_next_step() || reveals_a_step) {
            workspace.reveal = Reveal::Sample;
        }
        // A picture that is the answer must not be shown beside the question.
        if page.reveal.actions().any(|action| action == Action::View) {
            workspace.second_views.truncate(1);
        }
        if page.panels.contains(&Panel::Table) && workspace.trains() && !page.hide.contains(&Detail::Epoch) {
            workspace.second_views.push(progress_view(workspace.experiment.kind()));
        }
        let prose = PageProse::default();
        let mut open = OpenPage { course, at, workspace, prose, faults: Vec::new(), outcome: None, lang };
        if let Some(question) = open.open_question() {
            question.right_answer(open.at_start())?;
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
    fn judge(&self, answer: &str) -> Option<Result<Verdict, Message>> {
        Some(self.page().task.question()?.judge(answer, self.at_start(), &self.prose, self.lang))
    }

    /// Takes the answer to the page's question, and lets the run show what happens.
    pub fn answer(&mut self, answer: &str) -> Result<(), Message> {
        let Some(verdict) = self.judge(answer) else { return Ok(()) };
        self.outcome = Some(Outcome::Answered(verdict?));
        self.fill_prose();
        let reveal = self.page().reveal.clone();
        if reveal.0.is_empty() && self.workspace.reveal == Reveal::Sample {
            self.workspace.act(Action::Step);
        }
        for action in reveal.actions() {
            self.workspace.act(action);
            while self.workspace.job.is_some() {
                self.workspace.work(None);
            }
        }
        Ok(())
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
