//! Problems, one after another: a checkpoint, practice, or a fresh problem after a miss.

use super::problem_plot::ProblemPlot;
use super::problem_text;
use crate::app::component::{Handling, Input, Layer, Offer, OpenQuestion, Request};
use crate::app::content::{Content, Heading, PageMark};
use crate::app::context::{Context, Effect, Focus};
use crate::app::workspace::Workspace;
use crate::course::answer::{as_typed, read_cells};
use crate::course::task::Answering;
use crate::keys::{Action, Key};
use crate::learning::number::Num;
use crate::learning::rule;
use crate::progress::record::{Event, OpenProblem, ProblemId, What};
use crate::skills::mastery::{Level, Mastery};
use crate::skills::problem::Form;
use crate::skills::series::{Series, Sitting, cases_of};
use crate::skills::sheet::{End, Sheet};
use crate::skills::{Case, Skill};
use crate::text::{Message, typed};
use crate::{msg, t};

/// With more cases than this, the title has a count and no bar.
const LONGEST_BAR: usize = 12;

pub struct Problems {
    series: Series,
    origin: Origin,
    sitting: Sitting,
    id: ProblemId,
    sheet: Sheet,
    plot: ProblemPlot,
}

/// What the problems were opened from.
pub enum Origin {
    /// They finish this page.
    Page {
        lesson: String,
        page: String,
    },
    Practice(Vec<Skill>, rule::Form),
    /// Predicting a run's steps.
    Quiz,
}

impl Problems {
    /// `None` if there is nothing to ask.
    pub fn open(series: Series, origin: Origin, context: &mut Context) -> Option<Problems> {
        let id = series.next(&sitting_for(&origin, context), &context.record)?;
        Problems::starting_with(id, series, origin, context)
    }

    /// Until each of `skills` is shown. For one skill that already is, there is one more problem.
    pub fn practice(skills: Vec<Skill>, context: &mut Context) -> Option<Problems> {
        let form = context.practice_form;
        Problems::open(practice_series(&skills, form, context), Origin::Practice(skills, form), context)
    }

    pub fn resume_practice(saved: &OpenProblem, context: &mut Context) -> Option<Problems> {
        let skills: Vec<Skill> = saved.practising.as_ref()?.iter().filter_map(|id| Skill::named(id)).collect();
        let (_, form) = Case::with_form(&saved.id.case)?;
        Problems::resume(saved, practice_series(&skills, form, context), Origin::Practice(skills, form), context)
    }

    pub fn resume(saved: &OpenProblem, series: Series, origin: Origin, context: &mut Context) -> Option<Problems> {
        let mut problems = Problems::starting_with(saved.id.clone(), series, origin, context)?;
        problems.sheet.replay(&saved.moves);
        problems.sitting.has_solved = problems.sheet.end == Some(End::Solved);
        problems.plot.follow(&problems.sheet);
        if let Some(line) = saved.line.as_deref().and_then(typed::numbers) {
            problems.plot.set_line(&line);
        }
        Some(problems)
    }

    fn starting_with(id: ProblemId, series: Series, origin: Origin, context: &mut Context) -> Option<Problems> {
        let sheet = Sheet::new(series.problem(&id)?);
        let sitting = Sitting { asked: vec![id.clone()], ..sitting_for(&origin, context) };
        context.focus = Focus::Text;
        context.effects.push(Effect::SaveProgress);
        Some(Problems { plot: ProblemPlot::new(&sheet)?, series, origin, sitting, id, sheet })
    }

    fn is_placing_a_line(&self) -> bool {
        self.sheet.open_part().is_some_and(|part| part.form == Form::Line)
    }

    fn note(&self, event: Event, context: &mut Context) {
        let Sitting { lesson, page, .. } = &self.sitting;
        let problem = Some(self.id.clone());
        context.record.push(Event { lesson: lesson.clone(), page: page.clone(), problem, ..event });
    }

    fn enter(&mut self, numbers: &[Num], context: &mut Context) -> Result<(), Message> {
        if let Some(what) = self.sheet.enter(numbers)? {
            let mut event = Event::new(what, "", "");
            if let Some((line, miss)) = &self.sheet.miss {
                event.answer = Some(as_typed(line));
                event.slip = miss.slip.map(|slip| slip.name().to_owned());
            }
            self.note(event, context);
        }
        if self.sheet.end == Some(End::Solved) {
            self.sitting.has_solved = true;
            self.finish_page_if_enough(context);
        }
        self.plot.follow(&self.sheet);
        context.focus = Focus::Text;
        context.effects.push(Effect::SaveProgress);
        Ok(())
    }

    /// At once, and not on the next key, in case the link drops.
    fn finish_page_if_enough(&self, context: &mut Context) {
        if let Origin::Page { lesson, page } = &self.origin
            && self.series.next(&self.sitting, &context.record).is_none()
            && !context.record.standing(lesson, page).finished
        {
            context.record.add(What::Right, lesson, page, None);
        }
    }

    fn confirm(&mut self, context: &mut Context) -> Vec<Request> {
        if self.sheet.end.is_some() {
            return self.go_on(context);
        }
        let result = match self.plot.moved_line() {
            Some(line) if self.is_placing_a_line() => self.enter(&line, context),
            _ => Err(self.what_is_asked()),
        };
        result.unwrap_or_else(|reason| context.tell(reason));
        Vec::new()
    }

    fn what_is_asked(&self) -> Message {
        if self.is_placing_a_line() { msg!("page-place-first") } else { msg!("page-type-first") }
    }

    fn go_on(&mut self, context: &mut Context) -> Vec<Request> {
        context.focus = Focus::Text;
        let next = self.series.next(&self.sitting, &context.record);
        if next.and_then(|id| self.turn_to(id)).is_some() {
            return Vec::new();
        }
        match self.origin {
            Origin::Page { .. } => vec![Request::Close, Request::ProblemsDone],
            Origin::Practice(..) => vec![Request::Close, Request::ListSkills],
            Origin::Quiz => vec![Request::Close],
        }
    }

    fn turn_to(&mut self, id: ProblemId) -> Option<()> {
        self.sheet = Sheet::new(self.series.problem(&id)?);
        self.plot = ProblemPlot::new(&self.sheet)?;
        self.sitting.asked.push(id.clone());
        self.id = id;
        Some(())
    }

    /// What the problem that has just ended means for its skill.
    fn consequence(&self, context: &Context) -> Option<Message> {
        if self.sheet.end? != End::Solved {
            return Some(msg!("problems-fresh-one"));
        }
        let (case, form) = Case::with_form(&self.id.case)?;
        let mastery = Mastery::in_form(&context.record, form);
        if mastery.level(case.skill) == Level::Shown {
            Some(msg!("problems-skill-shown", skill = case.skill.title()))
        } else if mastery.case(case).proved {
            None
        } else if self.sheet.has_missed || self.sheet.hinted {
            Some(msg!("problems-comes-back"))
        } else {
            Some(msg!("problems-once-more"))
        }
    }

    fn amend_heading(&self, heading: &mut Heading, context: &Context) {
        let lang = context.lang();
        if let Origin::Practice(..) = self.origin {
            *heading = Heading { section: t!(lang, "practice-title"), ..Heading::default() };
        }
        if let Some(case) = Case::named(&self.id.case) {
            heading.title = case.skill.title().text(lang);
        } else if let Series::Like(_) = self.series {
            heading.title = t!(lang, "problems-like-title");
        }
        if let Some((done, count)) = self.series.progress(&self.sitting, &context.record) {
            let mark = |index| PageMark { finished: index < done, optional: false, current: index == done };
            heading.position = t!(lang, "problems-progress", done, count);
            heading.pages = if count <= LONGEST_BAR { (0..count).map(mark).collect() } else { Vec::new() };
        }
    }
}

fn sitting_for(origin: &Origin, context: &Context) -> Sitting {
    match origin {
        Origin::Page { lesson, page } => {
            let at = context.course.position_of(lesson, page);
            let form = at.map(|at| context.course.page(at).setup.form()).unwrap_or_default();
            Sitting { lesson: lesson.clone(), page: page.clone(), form, ..Sitting::default() }
        }
        Origin::Practice(_, form) => Sitting { form: *form, ..Sitting::default() },
        Origin::Quiz => Sitting::default(),
    }
}

fn practice_series(skills: &[Skill], form: rule::Form, context: &Context) -> Series {
    let series = Series::UntilProved(cases_of(skills));
    match skills {
        [skill] if Mastery::in_form(&context.record, form).level(*skill) == Level::Shown => series.one_more(),
        _ => series,
    }
}

impl Layer for Problems {
    fn handling(&self, action: Action) -> Handling {
        use Action::*;
        let is_open = self.sheet.end.is_none();
        let is_on_page = matches!(self.origin, Origin::Page { .. });
        match action {
            Confirm | Close => Handling::Takes,
            Next | Previous if is_on_page => Handling::Passes,
            Next => Handling::Takes,
            Hint if is_open => Handling::Takes,
            Up | Down | Left | Right if self.is_placing_a_line() => Handling::Takes,
            Back if is_open && !self.sheet.cells.is_empty() => Handling::Takes,
            View if self.plot.is_drawn() => Handling::Takes,
            Lessons | Glossary | Language | Help | Quit => Handling::Passes,
            _ => Handling::Blocks,
        }
    }

    fn intercept(&mut self, input: &Input, _workspace: &mut Workspace, context: &mut Context) -> Option<Vec<Request>> {
        // Space steps everywhere else, so a learner will try it.
        if *input != Input::Key(Key::Char(' ')) || self.sheet.end.is_some() {
            return None;
        }
        context.tell(self.what_is_asked());
        Some(Vec::new())
    }

    fn perform(&mut self, action: Action, _workspace: &mut Workspace, context: &mut Context) -> Vec<Request> {
        context.effects.push(Effect::SaveProgress);
        match action {
            Action::Confirm => return self.confirm(context),
            Action::Next => {
                if self.sheet.end.is_none() {
                    self.note(Event::new(What::Skipped, "", ""), context);
                }
                return self.go_on(context);
            }
            Action::Hint => {
                let what = self.sheet.help();
                self.note(Event::new(what, "", ""), context);
                self.plot.follow(&self.sheet);
                context.focus = Focus::Text;
            }
            Action::Back => self.sheet.erase(),
            Action::View => context.focus = if context.focus == Focus::Text { Focus::Picture } else { Focus::Text },
            Action::Up | Action::Down | Action::Left | Action::Right => {
                self.plot.adjust(action);
                context.show_picture();
            }
            _ => return vec![Request::Close],
        }
        Vec::new()
    }

    fn question(&self) -> Option<OpenQuestion> {
        let part = self.sheet.open_part()?;
        let first_letters = part.names[self.sheet.cells.len()].chars().take(1).collect();
        Some(OpenQuestion { answering: Answering::Typed, first_letters })
    }

    fn answer(&mut self, text: &str, _: &mut Workspace, context: &mut Context) -> Result<Vec<Request>, Message> {
        if let Some(part) = self.sheet.open_part() {
            self.enter(&read_cells(text, &part, self.sheet.cells.len())?, context)?;
        }
        Ok(Vec::new())
    }

    fn offers(&self, _context: &Context) -> Vec<Offer> {
        let leave = Offer::saying(Action::Close, msg!("offer-leave"));
        if self.sheet.end.is_some() {
            return vec![Offer::saying(Action::Confirm, msg!("offer-go-on")), leave];
        }
        let help = if self.sheet.hinted { msg!("offer-working") } else { Action::Hint.brief() };
        vec![
            Offer::new(Action::Up),
            Offer::new(Action::Left),
            Offer::saying(Action::Confirm, msg!("offer-answer")),
            Offer::saying(Action::Hint, help),
            Offer::new(Action::Next),
            Offer::saying(Action::Back, msg!("offer-erase")),
            leave,
        ]
    }

    fn show<'a>(&'a self, content: &mut Content<'a>, context: &Context) {
        self.amend_heading(&mut content.heading, context);
        self.plot.show(content);
        content.is_adjustable = self.is_placing_a_line();
        content.has_little_text = false;
        content.caption = None;
        content.texts = problem_text::forms(&self.sheet, self.consequence(context), content);
    }

    fn sheet(&self) -> Option<&Sheet> {
        Some(&self.sheet)
    }

    fn bookmark(&self) -> Option<OpenProblem> {
        let practising = match &self.origin {
            Origin::Page { .. } => None,
            Origin::Practice(skills, _) => Some(skills.iter().map(|skill| skill.id().to_owned()).collect()),
            Origin::Quiz => return None,
        };
        let line = self.plot.moved_line().map(|line| as_typed(&line));
        Some(OpenProblem { id: self.id.clone(), practising, moves: self.sheet.moves.clone(), line })
    }
}
