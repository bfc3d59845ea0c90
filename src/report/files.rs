//! Finds hand-ins and saved progress under some paths, and makes one record of each learner's.

use crate::progress::record::Record;
use crate::progress::store::{self, Unreadable};
use crate::text::{Words, quoted};
use crate::words;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// Enough for a folder of homes, each with `.local/state/perceptron-tutor/profiles/NAME/COURSE`.
const DEEPEST: usize = 9;

#[derive(Default)]
struct Gathering<'a> {
    course: &'a str,
    /// By name, each with the folder whose saved parts it holds.
    learners: BTreeMap<String, Vec<(Option<PathBuf>, Record)>>,
    unreadable: Vec<(PathBuf, Words)>,
}

/// The learners of `course`, and every file that could not be counted, with the reason.
pub fn gather(paths: &[PathBuf], course: &str) -> (Vec<Record>, Vec<(PathBuf, Words)>) {
    let mut gathering = Gathering { course, ..Gathering::default() };
    paths.iter().for_each(|path| gathering.visit(path, 0));
    (gathering.learners.into_values().flatten().map(|(_, record)| record).collect(), gathering.unreadable)
}

impl Gathering<'_> {
    fn visit(&mut self, path: &Path, depth: usize) {
        let result = if path.is_dir() { self.read_folder(path, depth) } else { self.read_file(path, depth) };
        if let Err(why) = result {
            self.unreadable.push((path.to_owned(), why));
        }
    }

    fn read_folder(&mut self, folder: &Path, depth: usize) -> Result<(), Words> {
        if depth > DEEPEST || (depth > 0 && folder.is_symlink()) {
            return Err(words!("is a link or lies too deep; name it directly", "是链接或层级太深，请直接指定它"));
        }
        let entries = folder.read_dir().map_err(|error| Unreadable::Io(error).explain())?;
        let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
        paths.retain(|path| {
            path.is_dir() || !path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
        });
        paths.sort();
        paths.iter().for_each(|path| self.visit(path, depth + 1));
        Ok(())
    }

    fn read_file(&mut self, path: &Path, depth: usize) -> Result<(), Words> {
        // Opening a pipe that someone left in the folder would wait for ever.
        if depth > 0 && !path.is_file() {
            return Err(Unreadable::Damaged.explain());
        }
        let record = store::read_file(path).map_err(|why| why.explain())?;
        if record.course != self.course {
            let course = quoted(&record.course);
            return Err(words!(
                "is from another course, {course} (see --course)",
                "属于另一门课程 {course}（参见 --course）"
            ));
        }
        // Two people can share a name. Files are one person's if they lie together or share an event.
        let folder = path.parent().filter(|_| store::is_saved_part(path)).map(Path::to_owned);
        let namesakes = self.learners.entry(record.name.to_lowercase()).or_default();
        let same = |(known_folder, known): &&mut (Option<PathBuf>, Record)| {
            let together = folder.is_some() && *known_folder == folder;
            together || *known == record || !known.events.is_disjoint(&record.events)
        };
        match namesakes.iter_mut().find(same) {
            Some((_, known)) => known.merge(record),
            None => namesakes.push((folder, record)),
        }
        Ok(())
    }
}
