//! A lesson's page: what its keys do, and recording how its task went.

use super::page::OpenPage;
use super::{bookmark, page_text};
use crate::app::component::{Offer, OpenQuestion, Request, Screen};
use crate::app::content::{Content, Heading};
use crate::app::context::{Context, Effect, Focus};
use crate::app::layers::{Editor, Quiz};
use crate::app::menus::course::{lessons, page_marks};
use crate::app::run_keys;
use crate::app::workspace::Workspace;
use crate::course::Position;
use crate::course::question::NumberQuestion;
use crate::course::task::{Answering, Task};
use crate::keys::Action;
use crate::learning::slip::Slip;
use crate::progress::record::{Place, What};
use crate::text::Message;
use crate::{msg, t};

pub struct LessonScreen {
    pub page: OpenPage,
    /// The option that Enter would give as the answer.
    chosen: Option<usize>,
    pub hints_shown: usize,
    /// The page's opening words are back in place of the explanation.
    rereading: bool,
    /// How many like problems have been made, so that each is new.
    practised: u64,
}

impl LessonScreen {
    pub(in crate::app) fn open(at: Position, place: Option<&Place>, context: &Context) -> Result<Self, Message> {
        let mut page = OpenPage::open(context.course.clone(), at, context.lang()).map_err(|cause| cause.at(at))?;
        if let Some(place) = place {
            bookmark::restore(&mut page, place);
        }
        Ok(LessonScreen { page, chosen: None, hints_shown: 0, rereading: false, practised: 0 })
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

    fn was_finished(&self, context: &Context) -> bool {
        let (lesson, page) = self.page.ids();
        context.record.standing(lesson, page).finished
    }

    pub(in crate::app) fn question(&self) -> Option<OpenQuestion> {
        let question = self.page.open_question()?;
        Some(OpenQuestion { answering: question.answering(), first_letters: question.first_letters() })
    }

    pub(in crate::app) fn answer(&mut self, text: &str, context: &mut Context) -> Result<(), Message> {
        self.page.answer(text)?;
        let what = if self.page.was_right() == Some(true) { What::Right } else { What::Wrong };
        self.note(what, self.page.verdict().and_then(|verdict| verdict.slip), context);
        context.focus = Focus::Text;
        Ok(())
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
            None => msg!("page-not-done"),
        }
    }

    /// Enter answers, goes on, or says what is still to do.
    fn confirm(&mut self, context: &mut Context) -> Vec<Request> {
        let result = match self.chosen {
            Some(option) if self.is_choosing() => self.answer(&(option + 1).to_string(), context),
            _ if !self.page.is_open() || self.page.page().optional || self.was_finished(context) => {
                return self.next_page(context);
            }
            _ => Err(self.what_is_asked()),
        };
        if let Err(reason) = result {
            context.tell(reason);
        }
        Vec::new()
    }

    fn next_page(&self, context: &mut Context) -> Vec<Request> {
        if matches!(self.page.page().task, Task::Read) {
            self.note(What::Read, None, context);
        } else if !self.was_finished(context) {
            self.note(What::Skipped, None, context);
        }
        if let Some(next) = context.course.after(self.page.at) {
            return vec![Request::GoTo(next)];
        }
        let (finished, required) = context.course.total(&context.record);
        let left = required - finished;
        context.tell(if left == 0 { msg!("course-finished") } else { msg!("course-pages-left", left) });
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
            self.note(What::SawAnswer, None, context);
        }
    }

    /// The answered question, if like problems can be made from it.
    fn to_practise(&self) -> Option<NumberQuestion> {
        self.page.verdict()?;
        let question = self.page.page().task.question()?.as_numbers(self.page.at_start())?;
        question.about.is_some().then_some(question)
    }

    fn practise(&mut self, context: &Context) -> Option<Request> {
        self.practised += 1;
        let seed = self.practised + 1000 * context.record.events.len() as u64;
        let quiz = Quiz::like(&self.to_practise()?, self.page.verdict()?.slip, seed, &self.page.workspace)?;
        Some(Request::Open(Box::new(quiz)))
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

    fn offers_afterwards(&self, context: &Context) -> Vec<Offer> {
        let mut offers = vec![match context.course.after(self.page.at) {
            Some(_) => Offer::new(Action::Confirm),
            None => Offer::saying(Action::Confirm, msg!("offer-end")),
        }];
        if self.page.was_right() == Some(false) {
            offers.push(Offer::new(Action::Again));
        }
        if !self.page.page().panels.is_empty() || self.page.page().task.question().is_none() {
            offers.push(run_keys::stepping(&self.page.workspace));
        }
        offers.extend(run_keys::for_picture(&self.page.workspace));
        let reread = if self.rereading { msg!("offer-explanation") } else { msg!("offer-reread") };
        offers.extend([Offer::new(Action::View), Offer::saying(Action::Hint, reread)]);
        offers
    }

    fn offers_while_open(&self, context: &Context) -> Vec<Offer> {
        let workspace = &self.page.workspace;
        let mut offers = Vec::new();
        if self.is_choosing() {
            offers.push(Offer::new(Action::Up));
        }
        match self.page.page().task.goal() {
            Some(_) if workspace.is_over() && workspace.trains() => offers.push(run_keys::stepping(workspace)),
            Some(_) => {}
            None => offers.push(Offer::saying(Action::Confirm, msg!("offer-answer"))),
        }
        for action in self.page.page().task.goal().map(|goal| goal.useful_actions()).unwrap_or_default() {
            match action {
                Action::Step => offers.push(run_keys::stepping(workspace)),
                Action::Finish if workspace.is_over() => {}
                _ => offers.push(Offer::new(action)),
            }
        }
        offers.extend(run_keys::for_picture(workspace));
        let pass = if self.was_finished(context) { msg!("offer-done-before") } else { Action::Next.brief() };
        offers.extend([Offer::new(Action::Hint), Offer::new(Action::View), Offer::saying(Action::Next, pass)]);
        offers.push(run_keys::stepping(workspace));
        offers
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
            Action::Hint => !matches!(page.task, Task::Read),
            Action::Again => self.to_practise().is_some(),
            Action::Sandbox => page.shows_run(),
            Action::Close if self.hints_shown > 0 => true,
            Action::Up | Action::Down if self.is_choosing() => true,
            _ => {
                let is_free = page.shows_run() && self.page.open_question().is_none();
                run_keys::takes(action, &self.page.workspace, &page.panels, is_free, context)
            }
        }
    }

    fn perform(&mut self, action: Action, context: &mut Context) -> Vec<Request> {
        let requests = match action {
            Action::Confirm => self.confirm(context),
            Action::Next => self.next_page(context),
            Action::Previous => Vec::from_iter(context.course.before(self.page.at).map(Request::GoTo)),
            Action::Again => Vec::from_iter(self.practise(context)),
            Action::Sandbox => return vec![Request::ToggleSandbox],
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
            self.note(What::Right, None, context);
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
        if is_on_run && self.page.open_question().is_some() {
            Some(self.what_is_asked())
        } else if is_training && !self.page.workspace.trains() {
            Some(msg!("page-nothing-trains"))
        } else {
            None
        }
    }

    fn offers(&self, context: &Context) -> Vec<Offer> {
        let mut offers =
            if self.page.is_open() { self.offers_while_open(context) } else { self.offers_afterwards(context) };
        if self.page.workspace.experiment.steps() > 0 {
            offers.push(Offer::new(Action::Back));
        }
        offers.push(Offer::new(Action::Zoom));
        if !self.question().is_some_and(|question| question.answering == Answering::Typed) {
            offers.push(Offer::new(Action::Previous));
        }
        offers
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
        content.panels.clone_from(&page.page().panels);
        content.texts = if self.rereading {
            page_text::reread(page, context.theme())
        } else if page.outcome.is_some() {
            page_text::explanation(page, content.look)
        } else {
            page_text::asking(page, self.chosen, self.hints_shown, content)
        };
    }
}
