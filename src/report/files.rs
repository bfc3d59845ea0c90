//! Finds hand-ins and saved progress under some paths.

use super::learners::{self, Found};
use crate::errors;
use crate::progress::file::{self, Unreadable};
use crate::progress::record::Record;
use crate::text::quoted;
use std::path::{Path, PathBuf};

/// Enough for a folder of homes, each with `.local/state/perceptron-tutor/profiles/NAME/COURSE`.
const DEEPEST: usize = 9;

errors! {
    /// Why a file or folder was not counted.
    pub enum Reason {
        Unreadable { problem: Unreadable } = "report-left-out",
        NotFollowed { folder: String } = "report-not-followed",
        OtherCourse { file: String, course: String } = "report-other-course",
    }
}

impl From<Unreadable> for Reason {
    fn from(problem: Unreadable) -> Reason {
        Reason::Unreadable { problem }
    }
}

pub struct LeftOut {
    pub path: PathBuf,
    pub reason: Reason,
}

struct Search<'a> {
    course: &'a str,
    found: Vec<Found>,
    left_out: Vec<LeftOut>,
}

/// A record for each learner of `course`, and every file that could not be counted.
pub fn gather(paths: &[PathBuf], course: &str) -> (Vec<Record>, Vec<LeftOut>) {
    let mut search = Search { course, found: Vec::new(), left_out: Vec::new() };
    for path in paths {
        search.visit(path, 0);
    }
    (learners::one_record_each(search.found), search.left_out)
}

impl Search<'_> {
    fn visit(&mut self, path: &Path, depth: usize) {
        let result = if path.is_dir() { self.read_folder(path, depth) } else { self.read_file(path, depth) };
        if let Err(reason) = result {
            self.left_out.push(LeftOut { path: path.to_owned(), reason });
        }
    }

    fn read_folder(&mut self, folder: &Path, depth: usize) -> Result<(), Reason> {
        if depth > DEEPEST || (depth > 0 && folder.is_symlink()) {
            return Err(Reason::NotFollowed { folder: folder.display().to_string() });
        }
        let entries = folder.read_dir().map_err(|error| Unreadable::io(folder, &error))?;
        let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
        paths.sort();
        for path in paths {
            let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
            if !is_hidden || path.is_dir() {
                self.visit(&path, depth + 1);
            }
        }
        Ok(())
    }

    fn read_file(&mut self, path: &Path, depth: usize) -> Result<(), Reason> {
        let shown = path.display().to_string();
        // Opening a pipe that someone left in the folder would wait for ever.
        if depth > 0 && !path.is_file() {
            return Err(Unreadable::Damaged { file: shown }.into());
        }
        let record = file::read(path)?;
        if record.course != self.course {
            return Err(Reason::OtherCourse { file: shown, course: quoted(&record.course) });
        }
        let state_folder = if file::is_saved_part(path) { path.parent().map(Path::to_owned) } else { None };
        self.found.push(Found { record, state_folder });
        Ok(())
    }
}
