//! An [`App`] joined to the disk: carries out its effects, for either front end.

use crate::app::{App, Effect};
use crate::export;
use crate::progress::record::Record;
use crate::progress::store::Store;
use crate::{tr, words};
use std::io;
use std::path::Path;

pub struct Session {
    pub app: App,
    store: Store,
    saved: Record,
    warned: bool,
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
        Session { app, store, saved, warned: false }
    }

    /// Call this before showing anything new, so that what the learner has seen done is on disk.
    pub fn carry_out_effects(&mut self) -> Flow {
        let mut flow = Flow::Continue;
        for effect in self.app.take_effects() {
            match effect {
                Effect::SaveProgress => self.save(),
                Effect::Quit => flow = Flow::Quit,
                Effect::Export { what, path, replace } => {
                    let (Some(bench), lang) = (self.app.bench(), self.app.options.voice.lang) else { continue };
                    let result =
                        export::save(Path::new(&path), replace, |out| what.write(out, &bench.subject(None), lang));
                    self.app.exported(what, path, result);
                }
            }
        }
        flow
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
        let (voice, restricted) = (self.app.options.voice, self.app.options.restricted);
        let path = self.store.folder().join(".edited-points.csv");
        let rescue = |points| {
            self.store
                .make_folder()
                .and_then(|()| export::save(&path, true, |out| export::write_points(out, points, "label")))
                .ok()
        };
        let last_word = match self.app.unsaved_edits().filter(|_| !restricted).and_then(rescue) {
            Some(()) => tr!(voice.lang, "Your edited points are in {}", "改过的点已保存到 {}", path.display()),
            None if self.app.visit().is_some() && self.saved == *self.app.record() => {
                tr!(
                    voice.lang,
                    "Progress saved. Next time you will be back on this page.",
                    "进度已保存，下次会从这一页继续。"
                )
            }
            None => return None,
        };
        Some(voice.spell_symbols(&last_word))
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
