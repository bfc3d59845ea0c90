//! For teachers: a course to start from, and a proof that a course works, with no person at the keys.

mod solution;

use crate::app::{App, Input, Options};
use crate::course::action::{Action, Key};
use crate::course::files::Fault;
use crate::course::lesson::{Solution, Task};
use crate::course::{Course, Position};
use crate::progress::record::Record;
use crate::text::{Lang, Locale, Words, quoted};
use crate::tui::layout::{self, HOME};
use crate::view::Glyphs;
use crate::{refuse, words};
use include_dir::{Dir, include_dir};
pub use solution::solution_keys;
use std::path::Path;
use std::rc::Rc;
use std::time::{Instant, SystemTime, UNIX_EPOCH};

static NEW_COURSE: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/new-course");

pub fn write_new_course(folder: &Path) -> Result<(), Words> {
    let shown = folder.display();
    if folder.read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
        refuse!("{shown} is not empty, and nothing in it was changed", "{shown} 不是空文件夹，没有做任何改动");
    }
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
    let name = folder.file_name().unwrap_or_default().to_string_lossy().replace(|c: char| !c.is_alphanumeric(), "-");
    let about = format!(
        "# Learners' progress is filed under this id, so keep it once they have started.\nid = \"{name}-{now:x}\"\n"
    );
    let written = std::fs::create_dir_all(folder).and_then(|()| NEW_COURSE.extract(folder));
    written
        .and_then(|()| std::fs::write(folder.join("course.toml"), about))
        .map_err(|error| words!("cannot write {shown}", "无法写入 {shown}").because(&error))
}

/// Takes every page in every language as a learner would: reads it, asks for each hint, gets it wrong, gets it right.
pub fn check(course: &Rc<Course>) -> Vec<Fault> {
    let has = |lesson: usize, lang: Lang| course.lesson(lesson).prose(lang).lang == lang;
    let mut faults = course.misnamed_files();
    for lang in Lang::ALL.into_iter().filter(|&lang| (0..course.lesson_count()).any(|lesson| has(lesson, lang))) {
        for at in course.positions() {
            let (mut trial, code) = (Trial { course, at, lang, faults: &mut faults }, lang.code());
            let result = match (has(at.lesson, lang), at.page) {
                (true, _) => trial.run(),
                (false, 0) => Err(words!(
                    "other lessons have {code}.md and this one does not",
                    "其他课有 {code}.md，而这一课没有"
                )),
                (false, _) => Ok(()),
            };
            if let Err(cause) = result {
                trial.report(Fault { file: course.lesson(at.lesson).file.clone(), line: course.page(at).line, cause });
            }
        }
    }
    faults
}

struct Trial<'a> {
    course: &'a Rc<Course>,
    at: Position,
    lang: Lang,
    faults: &'a mut Vec<Fault>,
}

impl Trial<'_> {
    fn report(&mut self, fault: Fault) {
        if !self.faults.iter().any(|known| known.file == fault.file && known.line == fault.line) {
            self.faults.push(fault);
        }
    }

    /// The page as it is after these keys.
    fn after(&mut self, keys: impl IntoIterator<Item = Key>) -> Result<App, Words> {
        let options = Options {
            locale: Locale { lang: self.lang, utf8: true },
            glyphs: Glyphs::Ascii,
            colours: crate::theme::Colours::Full,
            restricted: true,
        };
        let mut app = App::new(Rc::clone(self.course), Record::new("", ""), options);
        app.open_page(self.at)?;
        for key in keys {
            app.handle(Input::Key(key), Instant::now());
            while app.next_tick().is_some() {
                app.tick();
            }
        }
        self.inspect(&app);
        Ok(app)
    }

    fn inspect(&mut self, app: &App) {
        let (screen, Some(visit)) = (layout::draw(app, HOME), app.visit()) else { return };
        visit.faults.iter().for_each(|fault| self.report(fault.clone()));
        let (rows, part) = (
            screen.extra_rows,
            if visit.result.is_some() {
                "why"
            } else if visit.hints_shown > 0 {
                "hints"
            } else {
                "task"
            },
        );
        let cause = match screen.cut.first().map(|line| quoted(line.trim())) {
            _ if rows > 0 => words!(
                "this page is {rows} row(s) too long for 80x24 (with its {part} shown)",
                "这一页在 80x24 下多出 {rows} 行（显示 {part} 时）"
            ),
            Some(line) => words!("{line} is cut off at 80x24", "{line} 在 80x24 下显示不全"),
            None => return,
        };
        self.report(self.course.lesson(self.at.lesson).prose(self.lang).fault(visit.prose.line, cause));
    }

    fn run(&mut self) -> Result<(), Words> {
        let opened = self.after([])?;
        let Some(visit) = opened.visit().filter(|visit| visit.is_open()) else { return Ok(()) };
        if visit.is_goal_met()? {
            refuse!("the goal already holds when the page opens", "这一页刚打开时，目标就已经达成了");
        }
        for hints in 1..=visit.prose.hints.len() + 1 {
            self.after(vec![Action::Hint.key(); hints])?;
        }
        for wrong in solution::wrong_answers(visit) {
            self.after(wrong)?;
        }
        let solved = self.after(solution_keys(visit)?)?;
        let Some(visit) = solved.visit().filter(|visit| visit.at == self.at) else {
            refuse!("the solution leaves the page", "solution 离开了这一页")
        };
        // Weights may meet the goal on their way to a solution that does not.
        let must_still_hold = matches!(visit.page().task, Task::Reach { solution: Solution::Weights(_), .. });
        if (!visit.is_goal_met()? && must_still_hold) || visit.was_right() != Some(true) {
            refuse!("the solution does not solve this task", "solution 没能完成这个任务");
        }
        Ok(())
    }
}
