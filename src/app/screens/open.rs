//! Which screen is open: a lesson's page, or the sandbox in front of one.

use super::lesson::LessonScreen;
use super::sandbox::SandboxScreen;
use crate::app::component::Screen;

pub enum OpenScreen {
    Lesson(Box<LessonScreen>),
    /// With the page that it was opened from.
    Sandbox(Box<SandboxScreen>, Option<Box<LessonScreen>>),
}

impl OpenScreen {
    pub fn front(&self) -> &dyn Screen {
        match self {
            OpenScreen::Lesson(lesson) => lesson.as_ref(),
            OpenScreen::Sandbox(sandbox, _) => sandbox.as_ref(),
        }
    }

    pub fn front_mut(&mut self) -> &mut dyn Screen {
        match self {
            OpenScreen::Lesson(lesson) => lesson.as_mut(),
            OpenScreen::Sandbox(sandbox, _) => sandbox.as_mut(),
        }
    }

    /// The lesson's page, even if the sandbox is in front of it.
    pub fn lesson(&self) -> Option<&LessonScreen> {
        match self {
            OpenScreen::Lesson(lesson) => Some(lesson),
            OpenScreen::Sandbox(_, lesson) => lesson.as_deref(),
        }
    }

    pub fn lesson_mut(&mut self) -> Option<&mut LessonScreen> {
        match self {
            OpenScreen::Lesson(lesson) => Some(lesson),
            OpenScreen::Sandbox(_, lesson) => lesson.as_deref_mut(),
        }
    }
}
