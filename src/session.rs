//! An [`App`] joined to the disk: carries out its effects, for either front end.

use crate::app::{App, Effect};
use crate::export::{self, Export};
use crate::progress::record::Record;
use crate::progress::store::Store;
use crate::view::svg;
use crate::{tr, words};
use std::io;
use std::path::PathBuf;
use std::thread::{self, JoinHandle};
use std::time::Instant;

pub struct Session {
    pub app: App,
    store: Store,
    saved: Record,
    warned: bool,
    /// The name of the trace that is being written, and the thread that writes it.
    trace: Option<(String, JoinHandle<io::Result<()>>)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Flow {
    Continue,
    Quit,
}

impl Session {
    /// `saved` is the record as `store` found it.
    pub fn new(mut app: App, mut store: Store, saved: Record) -> Session {
        store.warnings.drain(..).for_each(|warning| app.tell(warning));
        Session { app, store, saved, warned: false, trace: None }
    }

    /// Call this before showing anything new, so that what the learner has seen done is on disk.
    pub fn carry_out_effects(&mut self) -> Flow {
        let mut flow = Flow::Continue;
        for effect in self.app.take_effects() {
            match effect {
                Effect::SaveProgress => self.save(),
                Effect::Quit => flow = Flow::Quit,
                Effect::Export { what, path, replace } => self.export(what, path, replace),
            }
        }
        flow
    }

    /// [`App::tick`], which also hears of a trace that has been written.
    pub fn tick(&mut self) {
        if self.trace.as_ref().is_some_and(|(_, thread)| thread.is_finished()) {
            self.wait_for_trace();
            self.app.hold_notice(Instant::now());
        }
        self.app.tick();
    }

    fn export(&mut self, what: Export, path: String, replace: bool) {
        self.wait_for_trace();
        let (Some(bench), lang) = (self.app.bench(), self.app.options.locale.lang) else { return };
        let (experiment, file) = (&bench.experiment, PathBuf::from(&path));
        let result = match what {
            _ if !replace && file.symlink_metadata().is_ok() => Err(io::ErrorKind::AlreadyExists.into()),
            Export::Points => export::save(&file, replace, |out| {
                export::write_points(out, &experiment.problem.training.columns, "label")
            }),
            Export::Plot => export::save(&file, replace, |mut out| svg::write(&mut out, &bench.subject(None), lang)),
            // A trace takes the whole run again, however long that was, so the learner goes on meanwhile.
            Export::Trace => {
                let run = experiment.run.clone();
                self.app.start_exporting(&path);
                let write = move || export::save(&file, replace, |out| export::write_trace(out, &run));
                self.trace = Some((path, thread::spawn(write)));
                return;
            }
        };
        self.app.exported(what, path, result);
    }

    pub fn wait_for_trace(&mut self) {
        if let Some((path, thread)) = self.trace.take() {
            let result = thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            self.app.exported(Export::Trace, path, result);
        }
    }

    pub fn save(&mut self) {
        let record = self.app.record();
        if *record != self.saved {
            let result = self.store.save(record).map(|()| self.saved = record.clone());
            self.warn_once(result);
        }
    }

    /// The slow half of saving, which can wait until the screen is drawn. Returns whether there is news to draw.
    pub fn settle(&mut self) -> bool {
        let result = self.store.settle();
        if result.is_err() {
            self.saved = Record::new("", "");
        }
        self.warn_once(result)
    }

    /// Saves, and returns a last word on what has been kept.
    pub fn close(&mut self) -> Option<String> {
        self.save();
        self.settle();
        self.store.sweep();
        let (locale, was_tracing) = (self.app.options.locale, self.trace.is_some());
        self.wait_for_trace();
        let on_trace = self.app.notice().filter(|_| was_tracing).map(|words| words.get(locale.lang).to_owned());
        let words: Vec<String> = on_trace.into_iter().chain(self.keep_work()).collect();
        (!words.is_empty()).then(|| locale.printable(&words.join(" ")))
    }

    /// Puts unsaved points somewhere safe, and says where they or the progress are.
    fn keep_work(&mut self) -> Option<String> {
        let (locale, restricted) = (self.app.options.locale, self.app.options.restricted);
        let path = self.store.folder().join(".edited-points.csv");
        let rescue = |points| {
            self.store
                .make_folder()
                .and_then(|()| export::save(&path, true, |out| export::write_points(out, points, "label")))
                .ok()
        };
        Some(match self.app.unsaved_edits().filter(|_| !restricted).and_then(rescue) {
            Some(()) => tr!(locale.lang, "Your edited points are in {}", "改过的点已保存到 {}", path.display()),
            None if self.app.visit().is_some() && self.saved == *self.app.record() => {
                tr!(
                    locale.lang,
                    "Progress saved. Next time you will be back on this page.",
                    "进度已保存，下次会从这一页继续。"
                )
            }
            None => return None,
        })
    }

    fn warn_once(&mut self, result: io::Result<()>) -> bool {
        let Some(error) = result.err().filter(|_| !std::mem::replace(&mut self.warned, true)) else { return false };
        self.app.tell(
            words!("You can go on, but your progress cannot be saved", "你可以继续学习，但进度无法保存")
                .because(&error),
        );
        true
    }
}
