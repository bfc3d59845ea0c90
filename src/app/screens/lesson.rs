//! A lesson's page: what its keys do, and recording how its task went.

use super::page::OpenPage;
use super::{bookmark, page_offers, page_text};
use crate::app::component::{Offer, OpenQuestion, Request, Screen};
use crate::app::content::{Content, Heading};
use crate::app::context::{Context, Effect, Focus};
use crate::app::layers::{Editor, Origin, Problems};
use crate::app::menus::course::{lessons, page_marks};
use crate::app::menus::save;
use crate::app::run_keys;
use crate::app::workspace::Workspace;
use crate::course::Position;
use crate::course::answer::as_typed;
use crate::course::task::{Answering, Task};
use crate::keys::Action;
use crate::learning::slip::Slip;
use crate::progress::record::{Event, OpenProblem, Place, What};
use crate::skills::mastery::Mastery;
use crate::skills::series::Series;
use crate::text::{Message, typed};
use crate::{msg, t};

pub struct LessonScreen {
    pub page: OpenPage,
    /// The option that Enter would give as the answer.
    chosen: Option<usize>,
    pub hints_shown: usize,
    /// The page's opening words are back in place of the explanation.
    rereading: bool,
    /// How far the run is in the sandbox, while that is open in front of the page.
    steps_in_sandbox: u64,
}

impl LessonScreen {
    pub(in crate::app) fn open(at: Position, place: Option<&Place>, context: &Context) -> Result<Self, Message> {
        let mut page = OpenPage::open(context.course.clone(), at, context.lang()).map_err(|cause| cause.at(at))?;
        if let Some(place) = place {
            bookmark::restore(&mut page, place);
        }
        Ok(LessonScreen { page, chosen: None, hints_shown: 0, rereading: false, steps_in_sandbox: 0 })
    }

    pub fn place(&self) -> Place {
        bookmark::place(&self.page)
    }

    /// The point editor, if the page starts in it.
    pub(in crate::app) fn opening_layer(&mut self) -> Option<Request> {
        let edits_points = self.page.page().task.goal()?.edits_points();
        let workspace = &mut self.page.workspace;
        let is_untouched =
            workspace.experiment.steps() == 0 || workspace.experiment.steps() == workspace.opening.steps();
        (edits_points && is_untouched).then(|| Request::Open(Box::new(Editor::on_first_point(workspace))))
    }

    pub(in crate::app) fn note(&self, what: What, slip: Option<Slip>, context: &mut Context) {
        let (lesson, page) = self.page.ids();
        context.record.add(what, lesson, page, slip.map(Slip::name));
        context.effects.push(Effect::SaveProgress);
    }

    pub(in crate::app) fn question(&self) -> Option<OpenQuestion> {
        let question = self.page.open_question()?;
        Some(OpenQuestion { answering: question.answering(), first_letters: question.first_letters() })
    }

    pub(in crate::app) fn answer(&mut self, text: &str, context: &mut Context) -> Result<(), Message> {
        let Some(verdict) = self.page.judge(text).transpose()? else { return Ok(()) };
        let answer = Some(verdict.answer.clone());
        let slip = if self.page.is_check() { verdict.slip.map(|slip| slip.name().to_owned()) } else { None };
        if let Some(what) = self.page.take(verdict) {
            let (lesson, page) = self.page.ids();
            context.record.push(Event { answer, slip, ..Event::new(what, lesson, page) });
            if what == What::Copied && !self.page.was_finished(&context.record) {
                context.tell(msg!("page-copied"));
            }
        }
        self.chosen = None;
        self.hints_shown = 0;
        context.effects.push(Effect::SaveProgress);
        context.focus = Focus::Text;
        Ok(())
    }

    /// Records, once a visit, that the answer to an open check has been seen. Returns whether it did.
    fn note_look(&mut self, context: &mut Context) -> bool {
        let is_news = self.page.is_check() && self.page.is_open() && !self.page.looked;
        if is_news {
            self.page.looked = true;
            self.note(What::SawAnswer, None, context);
        }
        is_news
    }

    /// Whether the run's next steps would answer a check.
    fn run_holds_answer(&self) -> bool {
        let is_table = matches!(self.page.series(), Some(Series::Table(_)));
        self.page.is_check() && self.page.is_open() && (is_table || self.page.open_question().is_some())
    }

    fn open_sandbox(&mut self, context: &mut Context) -> Request {
        self.steps_in_sandbox = self.page.workspace.experiment.steps();
        if self.run_holds_answer() && !self.page.looked {
            context.tell(msg!("page-sandbox-is-a-look"));
        }
        Request::ToggleSandbox
    }

    /// Hears how the sandbox stands. To step ahead there, or to be quizzed on the step, is to look at the answer.
    pub(in crate::app) fn watch_sandbox(&mut self, steps: u64, is_predicting: bool, context: &mut Context) {
        let has_stepped = steps > std::mem::replace(&mut self.steps_in_sandbox, steps);
        if (has_stepped || is_predicting) && self.run_holds_answer() && self.note_look(context) {
            context.tell(msg!("page-looked"));
        }
    }

    /// Marks an option by its digit, ready for Enter.
    pub(in crate::app) fn choose(&mut self, digit: char, context: &mut Context) {
        let option = digit.to_digit(10).and_then(|number| (number as usize).checked_sub(1));
        if option.is_some_and(|option| option < self.page.prose.options.len()) {
            self.chosen = option;
            context.focus = Focus::Text;
        }
    }

    fn is_choosing(&self) -> bool {
        self.page.open_question().is_some_and(|question| question.answering() == Answering::Option)
    }

    fn move_choice(&mut self, down: bool) {
        let count = self.page.prose.options.len();
        self.chosen = Some(match (self.chosen, down) {
            (None, true) => 0,
            (None, false) => count - 1,
            (Some(chosen), true) => (chosen + 1) % count,
            (Some(chosen), false) => (chosen + count - 1) % count,
        });
    }

    fn what_is_asked(&self) -> Message {
        match self.page.open_question().map(|question| question.answering()) {
            Some(Answering::Option) => msg!("page-choose-first"),
            Some(Answering::Typed) => msg!("page-type-first"),
            Some(Answering::Line) => msg!("page-place-first"),
            None if self.page.page().task.problems().is_some() => msg!("page-start-first"),
            None => msg!("page-not-done"),
        }
    }

    fn is_placing_a_line(&self) -> bool {
        self.page.is_open() && self.page.page().places_a_line()
    }

    /// The answer that has been made ready with the arrows. A line that has not been moved is none.
    fn ready_answer(&self) -> Option<String> {
        if !self.is_placing_a_line() {
            return Some((self.chosen? + 1).to_string());
        }
        let workspace = &self.page.workspace;
        let line = workspace.experiment.run.now().model.parameters();
        let last_try = self.page.first_miss.as_ref().and_then(|miss| typed::numbers(&miss.answer));
        let resting = last_try.unwrap_or_else(|| workspace.opening.run.now().model.parameters());
        (line != resting).then(|| as_typed(&line))
    }

    /// Enter answers, goes on, or says what is still to do.
    fn confirm(&mut self, context: &mut Context) -> Vec<Request> {
        if let (true, Some(answer)) = (self.page.is_open(), self.ready_answer()) {
            self.answer(&answer, context).unwrap_or_else(|reason| context.tell(reason));
        } else if self.page.has_problems_due(&context.record) {
            return self.open_problems(context);
        } else if !self.page.is_open() || self.page.page().optional || self.page.was_finished(&context.record) {
            return self.next_page(context);
        } else {
            context.tell(self.what_is_asked());
        }
        Vec::new()
    }

    fn origin(&self) -> Origin {
        let (lesson, page) = self.page.ids();
        Origin::Page { lesson: lesson.to_owned(), page: page.to_owned() }
    }

    fn series(&self, context: &Context) -> Option<Series> {
        let series = self.page.series()?;
        Some(if self.page.was_finished(&context.record) { series.one_more() } else { series })
    }

    fn open_problems(&mut self, context: &mut Context) -> Vec<Request> {
        let Some(series) = self.series(context) else { return vec![Request::Practise(context.course.skills())] };
        if let Some(problems) = Problems::open(series, self.origin(), context) {
            return vec![Request::Open(Box::new(problems))];
        }
        self.note(What::Right, None, context);
        context.tell(msg!("page-nothing-to-ask"));
        vec![Request::ProblemsDone]
    }

    pub(in crate::app) fn resume_problems(&self, saved: &OpenProblem, context: &mut Context) -> Option<Problems> {
        Problems::resume(saved, self.series(context)?, self.origin(), context)
    }

    pub(in crate::app) fn problems_done(&mut self, context: &mut Context) -> Vec<Request> {
        if self.page.page().task.problems().is_none() {
            return self.next_page(context);
        }
        self.page.close_problems();
        Vec::new()
    }

    fn next_page(&self, context: &mut Context) -> Vec<Request> {
        if matches!(self.page.page().task, Task::Read) {
            self.note(What::Read, None, context);
        } else if !self.page.was_finished(&context.record) {
            self.note(What::Skipped, None, context);
        }
        if let Some(next) = context.course.after(self.page.at) {
            return vec![Request::GoTo(next)];
        }
        let (finished, required) = context.course.total(&context.record);
        let left = required - finished;
        let skills = context.course.taught_skills();
        let skills_left = skills.len() - Mastery::of(&context.record).shown(&skills);
        if left > 0 {
            context.tell(msg!("course-pages-left", left));
        }
        if skills_left > 0 {
            context.tell(msg!("course-skills-left", left = skills_left));
        } else if left == 0 {
            context.tell(msg!("course-finished"));
        }
        vec![Request::Open(Box::new(lessons(Some(self.page.at))))]
    }

    fn hint(&mut self, context: &mut Context) {
        if !self.page.is_open() {
            self.rereading = !self.rereading;
            return;
        }
        let hints = self.page.prose.hints.len();
        self.hints_shown = (self.hints_shown + 1).min(hints + 1);
        if self.hints_shown > hints {
            self.note_look(context);
        } else if self.page.is_check() {
            self.note(What::Hint, None, context);
        }
    }

    /// First back to step 0, keeping a start set by hand. From there, back to how the page opened.
    fn reset(&mut self, context: &mut Context) -> Option<Request> {
        let workspace = &mut self.page.workspace;
        if workspace.experiment.steps() == 0 {
            workspace.start_afresh();
            workspace.selected = 0;
        } else {
            workspace.go_to(0);
        }
        context.show_picture();
        self.opening_layer()
    }
}

impl Screen for LessonScreen {
    fn workspace(&self) -> &Workspace {
        &self.page.workspace
    }

    fn workspace_mut(&mut self) -> &mut Workspace {
        &mut self.page.workspace
    }

    fn takes(&self, action: Action, context: &Context) -> bool {
        let page = self.page.page();
        match action {
            Action::Confirm | Action::Next => true,
            Action::Previous => self.page.at != Position::default(),
            Action::Hint if page.task.problems().is_some() => !self.page.is_open(),
            Action::Hint => !matches!(page.task, Task::Read),
            Action::Again => page.summary || self.page.series().is_some(),
            Action::Up | Action::Down | Action::Left | Action::Right if self.is_placing_a_line() => true,
            Action::Sandbox => page.shows_run(),
            Action::Save => {
                !context.options.restricted && self.page.workspace.current_view().is_some() && !self.page.is_held()
            }
            Action::Close if self.hints_shown > 0 => true,
            Action::Up | Action::Down if self.is_choosing() => true,
            _ => {
                let is_free = page.shows_run() && !self.page.is_held();
                run_keys::takes(action, &self.page.workspace, &page.panels, is_free, context)
            }
        }
    }

    fn perform(&mut self, action: Action, context: &mut Context) -> Vec<Request> {
        let requests = match action {
            Action::Confirm => self.confirm(context),
            Action::Next => self.next_page(context),
            Action::Previous => Vec::from_iter(context.course.before(self.page.at).map(Request::GoTo)),
            Action::Again => self.open_problems(context),
            Action::Sandbox => return vec![self.open_sandbox(context)],
            Action::Save => return vec![Request::Open(Box::new(save::menu()))],
            Action::Reset => return Vec::from_iter(self.reset(context)),
            Action::Hint => {
                self.hint(context);
                Vec::new()
            }
            Action::Close if context.focus != Focus::Zoomed => {
                self.hints_shown = 0;
                Vec::new()
            }
            Action::Up | Action::Down if self.is_choosing() => {
                self.move_choice(action == Action::Down);
                Vec::new()
            }
            _ => return run_keys::perform(action, &mut self.page.workspace, context),
        };
        context.focus = Focus::Text;
        requests
    }

    fn work(&mut self, context: &mut Context) {
        let was_running = self.page.workspace.job.is_some();
        if self.page.work() {
            self.note(What::Done, None, context);
            if context.focus != Focus::Zoomed {
                context.focus = Focus::Text;
            }
        } else if was_running && self.page.is_open() && self.page.workspace.is_over() {
            context.tell(msg!("page-goal-missed"));
        }
    }

    fn explain_refusal(&self, action: Action) -> Option<Message> {
        use Action::*;
        let is_training = matches!(action, Mistake | Epoch | Finish | Play);
        let is_on_run = is_training || matches!(action, Step | Back | Reset | Predict | Left | Right | Type | Edit);
        if is_on_run && self.page.is_held() {
            Some(self.what_is_asked())
        } else if is_training && !self.page.workspace.trains() {
            Some(msg!("page-nothing-trains"))
        } else {
            None
        }
    }

    fn offers(&self, context: &Context) -> Vec<Offer> {
        page_offers::offers(&self.page, self.rereading, context)
    }

    fn show(&self, content: &mut Content, context: &Context) {
        let lang = context.lang();
        let page = &self.page;
        let lesson = page.lesson();
        let title = &page.prose.title;
        content.heading = Heading {
            section: format!("{} {}", page.at.lesson + 1, lesson.prose(lang).title),
            title: if page.page().optional { t!(lang, "page-optional", title) } else { title.clone() },
            position: format!("{}/{}", page.at.page + 1, lesson.pages.len()),
            pages: page_marks(page.at.lesson, Some(page.at), context),
        };
        content.is_adjustable |= self.is_placing_a_line();
        content.panels.clone_from(&page.page().panels);
        content.texts = if self.rereading {
            page_text::reread(page, context.theme())
        } else if page.outcome.is_some() {
            page_text::explanation(page, content.look)
        } else {
            page_text::asking(page, self.chosen, self.hints_shown, content)
        };
        if page.page().summary {
            content.texts = page_text::with_summary(std::mem::take(&mut content.texts), context);
        }
    }
}
