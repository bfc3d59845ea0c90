//! Taking a run out of the sandbox: as files, or as the command that repeats it.

use super::menu::Menu;
use super::sandbox::{EDITED, from_home};
use super::{App, Effect};
use crate::data::problem::Source;
use crate::export::{self, Export};
use crate::text::Words;
use crate::{refuse, words};
use std::io;
use unicode_width::UnicodeWidthStr;

impl App {
    pub(super) fn tell_command(&mut self) {
        let Some(experiment) = self.bench().map(|bench| &bench.experiment) else { return };
        let (unsaved, changed) = (experiment.unsaved_points, experiment.run.changes().any(|change| change.steps > 0));
        self.showing_command = !unsaved;
        self.tell(match (unsaved, changed) {
            (true, _) => words!(
                "These points are in no file yet. Save them with s, and the command will name it.",
                "这些点还没有存成文件。先按 s 保存，命令里才能引用它们。"
            ),
            (false, true) => words!(
                "This repeats the run, without your changes after step 0:",
                "这条命令可以重现这次训练（不含第 0 步之后的手动改动）："
            ),
            (false, false) => words!("This repeats the run:", "这条命令可以重现这次训练："),
        });
    }

    /// The command while it is shown, broken as a shell expects where it is wider than `width`.
    pub fn command_lines(&self, width: usize) -> Vec<String> {
        let parts = self
            .bench()
            .filter(|_| self.showing_command)
            .map(|bench| bench.experiment.recipe_from_origin().command_parts());
        let mut lines: Vec<String> = Vec::new();
        for part in parts.into_iter().flatten() {
            match lines.last_mut() {
                Some(last) if last.width() + part.width() + 3 <= width => *last += &format!(" {part}"),
                Some(last) => {
                    *last += " \\";
                    lines.push(part);
                }
                None => lines.push(part),
            }
        }
        lines
    }

    pub(super) fn export(&mut self, what: Export, path: &str, replace: bool) -> Result<(), Words> {
        if path.is_empty() {
            refuse!("Type a file name.", "请输入文件名。");
        }
        if what == Export::Trace
            && self.bench().is_some_and(|bench| bench.experiment.run.steps() > export::MOST_STEPS_SAVED)
        {
            refuse!(
                "Over {} steps: use train --format csv.",
                "超过 {} 步：请改用 train --format csv。",
                export::MOST_STEPS_SAVED
            );
        }
        self.effects.push(Effect::Export { what, path: from_home(path), replace });
        Ok(())
    }

    /// Hears that an [`Effect::Export`] will go on beside other keys.
    pub fn start_exporting(&mut self, path: &str) {
        self.exporting = Some(words!("Saving {path}...", "正在保存 {path}……"));
    }

    /// Hears how an [`Effect::Export`] went.
    pub fn exported(&mut self, what: Export, path: String, result: io::Result<()>) {
        self.exporting = None;
        match result {
            Ok(()) => {
                if let Some(bench) = self.sandbox.as_mut().filter(|_| what == Export::Points) {
                    let name = if Source::built_in(&path).is_some() { format!("./{path}") } else { path.clone() };
                    let (mut saved, old) = (bench.experiment.clone(), bench.opening.clone());
                    saved.adopt_points(&name);
                    saved.unsaved_points = false;
                    if bench.experiment.unsaved_points || old.recipe.data() == name {
                        (bench.experiment, bench.opening) = (saved.clone(), saved.clone());
                        self.remember(old);
                        self.own_data.retain(|known| known.recipe.data() != EDITED);
                    }
                    self.remember(saved);
                }
                self.tell(words!("Saved {path}.", "已保存 {path}。"));
            }
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => self.open_menu(Menu::Replace(what, path)),
            Err(error) => self.tell(words!("Could not save {path}", "无法保存 {path}").because(&error)),
        }
    }
}
