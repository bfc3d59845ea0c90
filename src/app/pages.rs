//! Moving through the course, answering its tasks, and recording both.

use super::menu::Menu;
use super::visit::{Finish, Visit};
use super::{App, Effect, Overlay};
use crate::course::Position;
use crate::course::lesson::Task;
use crate::learning::slip::Slip;
use crate::progress::record::What;
use crate::text::{Lang, Words};
use crate::words;

impl App {
    pub fn open_page(&mut self, at: Position) -> Result<(), Words> {
        let visit = Visit::open(self.course.clone(), at, self.options.locale.lang).map_err(|cause| cause.at(at))?;
        let point = visit.page().task.edits_points().then_some(0);
        self.close_sandbox();
        (self.visit, self.reading) = (Some(visit), true);
        self.overlay = Overlay { point, ..Overlay::default() };
        self.effects.push(Effect::SaveProgress);
        self.prepare_view();
        Ok(())
    }

    pub(super) fn turn_to(&mut self, at: Position) {
        if let Err(fault) = self.open_page(at) {
            self.tell(fault);
        }
    }

    pub fn set_lang(&mut self, lang: Lang) {
        self.options.locale.lang = lang;
        self.record.set_lang(lang);
        self.effects.push(Effect::SaveProgress);
        if let Some(visit) = &mut self.visit {
            visit.fill_prose(lang);
        }
    }

    pub(super) fn note(&mut self, what: What, slip: Option<Slip>) {
        let (lesson, page) = self.visit.as_ref().map_or(("", ""), Visit::ids);
        self.record.add(what, lesson, page, slip.map(Slip::name));
        self.effects.push(Effect::SaveProgress);
    }

    pub(super) fn is_page_finished(&self) -> bool {
        self.visit.as_ref().map(Visit::ids).is_some_and(|(lesson, page)| self.record.standing(lesson, page).finished)
    }

    pub(super) fn next_page(&mut self) {
        let Some(visit) = &self.visit else { return };
        let next = self.course.after(visit.at);
        if matches!(visit.page().task, Task::Read) {
            self.note(What::Read, None);
        } else if !self.is_page_finished() {
            self.note(What::Skipped, None);
        }
        let Some(next) = next else {
            let tallies = (0..self.course.lesson_count()).map(|lesson| self.course.tally(lesson, &self.record));
            let left: usize = tallies.map(|(finished, required)| required - finished).sum();
            self.tell(match left {
                0 => words!("You have finished the course. Well done!", "恭喜，整门课都学完了！"),
                _ => words!(
                    "That was the last page. Pages still to finish: {left}.",
                    "这是最后一页。还有 {left} 页没有完成。"
                ),
            });
            return self.open_menu(Menu::Lessons);
        };
        self.turn_to(next);
    }

    /// Enter on a page: answers, goes on, or says what is still to do.
    pub(super) fn confirm_page(&mut self) {
        let Some(visit) = self.visit() else { return };
        match (&visit.page().task, visit.chosen) {
            (Task::Choose(_), Some(option)) if visit.is_open() => self.finish_question(Finish::Chose(option)),
            _ if !visit.is_open() || visit.page().optional || self.is_page_finished() => self.next_page(),
            _ => self.tell_what_is_asked(),
        }
    }

    pub(super) fn tell_what_is_asked(&mut self) {
        self.reading = true;
        self.tell(match self.visit().map(|visit| &visit.page().task) {
            Some(Task::Choose(_)) => words!(
                "Choose with ↑ ↓ or a digit, then press Enter. h gives a hint, n skips.",
                "请先用上下键或数字选一项，再按回车。h 看提示，n 跳过。"
            ),
            Some(Task::Number { .. }) => {
                words!(
                    "Type your answer, then press Enter. h gives a hint, n skips.",
                    "请先输入答案，再按回车。h 看提示，n 跳过。"
                )
            }
            _ => words!("The task is not done yet. h gives a hint, n skips.", "任务还没完成。h 看提示，n 跳过。"),
        });
    }

    pub(super) fn finish_question(&mut self, result: Finish) {
        let Some(visit) = &mut self.visit else { return };
        visit.answer(result);
        self.note_result();
    }

    pub(super) fn note_result(&mut self) {
        let Some(visit) = &self.visit else { return };
        self.note(if visit.was_right() == Some(true) { What::Right } else { What::Wrong }, visit.slip());
        self.reading = true;
    }

    pub(super) fn hint(&mut self) {
        let Some(visit) = &mut self.visit else { return };
        self.reading = true;
        if visit.result.is_some() {
            visit.rereading ^= true;
            return;
        }
        visit.hints_shown = (visit.hints_shown + 1).min(visit.prose.hints.len() + 1);
        if visit.hints_shown > visit.prose.hints.len() {
            self.note(What::SawAnswer, None);
        }
    }
}
