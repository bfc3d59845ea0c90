//! The screen and the layers on it: which of them takes an action, and carrying out what they ask for.

use super::component::{ARROWS, Handling, Layer, Offer, OpenQuestion, Request};
use super::context::{Context, Effect, Focus};
use super::layers::{HomeworkPages, Problems};
use super::menus;
use super::screens::{LessonScreen, OpenScreen, SandboxScreen};
use super::workspace::{Job, Workspace};
use crate::course::Position;
use crate::data::experiment::Experiment;
use crate::keys::{Action, Key};
use crate::msg;
use crate::picture::View;
use crate::progress::record::{Place, What};
use crate::skills::Skill;
use crate::text::{Lang, Message};

/// These work everywhere, unless a layer is in the way.
const GLOBAL: [Action; 5] = [Action::Lessons, Action::Glossary, Action::Language, Action::Help, Action::Quit];

pub struct Stack {
    pub screen: OpenScreen,
    /// From the bottom up.
    pub layers: Vec<Box<dyn Layer>>,
}

fn sandbox(mut experiment: Experiment, view: Option<View>, from_lesson: bool, context: &mut Context) -> OpenScreen {
    experiment.looks = None;
    experiment.settings.limits = context.options.limits();
    context.focus = Focus::Picture;
    let workspace = Workspace::with_every_view(experiment, view);
    OpenScreen::Sandbox(Box::new(SandboxScreen { workspace, from_lesson }), None)
}

impl Stack {
    pub fn open_page(at: Position, place: Option<&Place>, context: &mut Context) -> Result<Stack, Message> {
        let mut lesson = LessonScreen::open(at, place, context)?;
        let mut opening = Vec::from_iter(lesson.opening_layer());
        if let Some(saved) = place.and_then(|place| place.problem.as_ref()) {
            let problems = match saved.practising {
                Some(_) => Problems::resume_practice(saved, context),
                None => lesson.resume_problems(saved, context),
            };
            opening.extend(problems.map(|problems| Request::Open(Box::new(problems))));
        }
        let mut stack = Stack { screen: OpenScreen::Lesson(Box::new(lesson)), layers: Vec::new() };
        stack.carry_out(opening, None, context);
        context.focus = Focus::Text;
        context.effects.push(Effect::SaveProgress);
        Ok(stack)
    }

    pub fn open_sandbox(experiment: Experiment, context: &mut Context) -> Stack {
        experiment.problem.notes.iter().for_each(|note| context.tell(note.clone()));
        Stack { screen: sandbox(experiment, None, false, context), layers: Vec::new() }
    }

    pub fn workspace(&self) -> &Workspace {
        self.screen.front().workspace()
    }

    pub fn applies(&self, action: Action, context: &Context) -> bool {
        for layer in self.layers.iter().rev() {
            match layer.handling(action) {
                Handling::Takes => return true,
                Handling::Blocks => return false,
                Handling::Passes | Handling::ClosesAndPasses => {}
            }
        }
        GLOBAL.contains(&action) || self.screen.front().takes(action, context) || self.opens_homework(action, context)
    }

    /// Esc leaves homework for the course. Where it has nothing else to close, it leads back.
    fn opens_homework(&self, action: Action, context: &Context) -> bool {
        let is_free = self.layers.is_empty() && !self.screen.front().takes(action, context);
        action == Action::Close && context.homework.is_some() && is_free
    }

    /// Of the actions that share `key`, the one that applies.
    pub fn action_for(&self, key: Key, context: &Context) -> Option<Action> {
        Action::bound_to(key).find(|&action| self.applies(action, context))
    }

    pub fn perform(&mut self, action: Action, context: &mut Context) {
        if self.stop_job(action) {
            return;
        }
        if !self.applies(action, context) {
            if let (Some(reason), []) = (self.screen.front().explain_refusal(action), &self.layers[..]) {
                context.tell(reason);
            }
            return;
        }
        for index in (0..self.layers.len()).rev() {
            match self.layers[index].handling(action) {
                Handling::Takes => {
                    let requests = self.layers[index].perform(action, self.screen.front_mut().workspace_mut(), context);
                    return self.carry_out(requests, Some(index), context);
                }
                Handling::ClosesAndPasses => _ = self.layers.remove(index),
                Handling::Passes | Handling::Blocks => {}
            }
        }
        let requests = match action {
            Action::Lessons => {
                let here = self.screen.lesson().map(|lesson| lesson.page.at);
                vec![Request::Open(Box::new(menus::course::lessons(here)))]
            }
            Action::Glossary => vec![Request::Open(Box::new(menus::course::glossary(context)))],
            Action::Help => vec![Request::Open(Box::new(menus::help::menu(self.help(context))))],
            Action::Language => vec![Request::SetLanguage(context.lang().next())],
            Action::Quit => return context.effects.push(Effect::Quit),
            _ if self.opens_homework(action, context) => {
                return self.open_homework(context).unwrap_or_else(|fault| context.tell(fault));
            }
            _ => self.screen.front_mut().perform(action, context),
        };
        self.carry_out(requests, None, context);
    }

    /// Any key stops a run that is under way. Returns true if `action` was only meant to stop it.
    fn stop_job(&mut self, action: Action) -> bool {
        match self.screen.front_mut().workspace_mut().job.take() {
            Some(Job::Play { .. }) => matches!(action, Action::Step | Action::Play | Action::Close),
            Some(_) => matches!(action, Action::Step | Action::Play | Action::Finish | Action::Close),
            None => false,
        }
    }

    /// `asker` is the layer that the requests come from, if they come from one.
    pub fn carry_out(&mut self, requests: Vec<Request>, asker: Option<usize>, context: &mut Context) {
        for request in requests {
            match request {
                Request::Open(layer) => self.layers.push(layer),
                Request::Close => self.layers.truncate(asker.unwrap_or(self.layers.len())),
                Request::CloseField => _ = self.layers.pop_if(|layer| layer.is_field()),
                Request::CloseAll => self.layers.clear(),
                Request::Do(action) => self.perform(action, context),
                Request::Answer(text) => {
                    let field = self.layers.pop();
                    if let Err(refusal) = self.answer(&text, context) {
                        context.tell(refusal);
                        self.layers.extend(field);
                    }
                }
                Request::NoteSlip(slip) => match self.screen.lesson() {
                    Some(lesson) => lesson.note(What::Slip, Some(slip), context),
                    None => {
                        context.record.add_slip_outside_lessons(slip.name());
                        context.effects.push(Effect::SaveProgress);
                    }
                },
                Request::ProblemsDone => {
                    let requests = self.screen.lesson_mut().map(|lesson| lesson.problems_done(context));
                    self.carry_out(requests.unwrap_or_default(), None, context);
                }
                Request::Practise(skills) => self.practise(skills, context),
                Request::ListSkills => self.layers.push(Box::new(menus::skills::menu())),
                Request::GoTo(at) => self.go_to(at, context),
                Request::ToggleSandbox => self.toggle_sandbox(context),
                Request::SetLanguage(lang) => self.set_lang(lang, context),
            }
        }
        self.screen.front_mut().work(context);
        if let OpenScreen::Sandbox(sandbox, Some(lesson)) = &mut self.screen {
            let is_predicting = self.layers.iter().any(|layer| layer.question().is_some() && layer.sheet().is_none());
            lesson.watch_sandbox(sandbox.workspace.experiment.steps(), is_predicting, context);
        }
    }

    pub fn practise(&mut self, skills: Vec<Skill>, context: &mut Context) {
        self.layers.clear();
        match Problems::practice(skills, context) {
            Some(problems) => self.layers.push(Box::new(problems)),
            None => {
                context.tell(msg!("practice-all-shown"));
                self.layers.push(Box::new(menus::skills::menu()));
            }
        }
    }

    pub fn open_homework(&mut self, context: &mut Context) -> Result<(), Message> {
        if let Some(homework) = context.homework.clone() {
            self.layers = vec![Box::new(HomeworkPages::open(homework, context)?)];
        }
        Ok(())
    }

    fn go_to(&mut self, at: Position, context: &mut Context) {
        match Stack::open_page(at, None, context) {
            Ok(stack) => {
                self.keep_sandbox_data(context);
                *self = stack;
            }
            Err(fault) => context.tell(fault),
        }
    }

    pub fn keep_sandbox_data(&self, context: &mut Context) {
        if let OpenScreen::Sandbox(sandbox, _) = &self.screen {
            context.keep_data(&sandbox.workspace);
        }
    }

    fn toggle_sandbox(&mut self, context: &mut Context) {
        self.layers.clear();
        self.keep_sandbox_data(context);
        match &mut self.screen {
            OpenScreen::Lesson(lesson) => {
                let workspace = &lesson.page.workspace;
                let opened = sandbox(workspace.experiment.clone(), workspace.current_view(), true, context);
                if let OpenScreen::Lesson(lesson) = std::mem::replace(&mut self.screen, opened)
                    && let OpenScreen::Sandbox(_, behind) = &mut self.screen
                {
                    *behind = Some(lesson);
                }
            }
            OpenScreen::Sandbox(_, behind) => {
                if let Some(lesson) = behind.take() {
                    self.screen = OpenScreen::Lesson(lesson);
                    context.focus = Focus::Text;
                }
            }
        }
    }

    pub fn set_lang(&mut self, lang: Lang, context: &mut Context) {
        context.options.locale.lang = lang;
        context.record.set_lang(lang);
        context.effects.push(Effect::SaveProgress);
        if let Some(lesson) = self.screen.lesson_mut() {
            lesson.page.set_lang(lang);
        }
    }

    /// The question that typing would answer.
    pub fn question(&self) -> Option<OpenQuestion> {
        match (self.layers.last(), &self.screen) {
            (Some(layer), _) => layer.question(),
            (None, OpenScreen::Lesson(lesson)) => lesson.question(),
            (None, OpenScreen::Sandbox(..)) => None,
        }
    }

    pub fn answer(&mut self, text: &str, context: &mut Context) -> Result<(), Message> {
        match (self.layers.last_mut(), &mut self.screen) {
            (Some(layer), screen) => {
                let requests = layer.answer(text, screen.front_mut().workspace_mut(), context)?;
                self.carry_out(requests, Some(self.layers.len() - 1), context);
            }
            (None, OpenScreen::Lesson(lesson)) => lesson.answer(text, context)?,
            (None, OpenScreen::Sandbox(..)) => {}
        }
        Ok(())
    }

    /// Each action that applies, and what it does.
    fn help(&self, context: &Context) -> Vec<(Action, Message)> {
        let offers = self.layers.last().map(|layer| layer.offers(context)).unwrap_or_default();
        let arrows_move_something = offers.iter().any(|offer| offer.actions == ARROWS);
        let meaning = |action: Action| match self.layers.last().and_then(|layer| layer.description(action)) {
            Some(own) => own,
            None if arrows_move_something && ARROWS.contains(&action) => msg!("help-move"),
            None if self.opens_homework(action, context) => msg!("homework-help-back"),
            None => action.description(),
        };
        let actions = Action::ALL.iter().copied().filter(|&action| action != Action::Help);
        actions.filter(|&action| self.applies(action, context)).map(|action| (action, meaning(action))).collect()
    }

    /// The keys that matter most now, in order of importance.
    pub fn offers(&self, context: &Context) -> Vec<Offer> {
        let mut offers = Vec::new();
        match context.focus {
            _ if self.layers.last().is_some_and(|layer| layer.is_modal()) => {}
            Focus::Zoomed => offers.push(Offer::saying(Action::Zoom, msg!("offer-unzoom"))),
            Focus::Text | Focus::Picture if context.is_small => offers.push(Offer::new(Action::View)),
            Focus::Text | Focus::Picture => {}
        }
        offers.extend(match (self.workspace().job, self.layers.last()) {
            (Some(Job::Play { .. }), _) => {
                return vec![Offer::saying(Action::Step, msg!("offer-pause")), Offer::new(Action::Finish)];
            }
            (Some(_), _) => return vec![Offer::saying(Action::Step, msg!("offer-stop-running"))],
            (None, Some(layer)) => layer.offers(context),
            (None, None) => self.screen.front().offers(context),
        });
        if self.opens_homework(Action::Close, context) {
            offers.insert(offers.len().min(1), Offer::saying(Action::Close, msg!("homework-offer-back")));
        }
        let mut kept: Vec<Offer> = Vec::new();
        for offer in offers {
            if self.applies(offer.actions[0], context) && kept.iter().all(|other| other.actions != offer.actions) {
                kept.push(offer);
            }
        }
        kept
    }
}
