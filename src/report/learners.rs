//! Tells which files are one learner's. Two people can share a name, so the name alone is not enough.

use crate::progress::record::{Event, Record};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// One file's contents.
pub struct Found {
    pub record: Record,
    /// Where it lies, if it is saved progress and not a hand-in.
    pub state_folder: Option<PathBuf>,
}

/// Files with the same name that have one of these in common are one learner's.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Link<'a> {
    Folder(&'a Path),
    Event(&'a Event),
    /// For copies of a record that has no events yet.
    LastActivity(Option<u64>),
}

fn links(file: &Found) -> Vec<Link<'_>> {
    let mut links: Vec<Link> = file.record.events.iter().map(Link::Event).collect();
    if links.is_empty() {
        links.push(Link::LastActivity(file.record.last_activity()));
    }
    links.extend(file.state_folder.as_deref().map(Link::Folder));
    links
}

pub fn one_record_each(files: Vec<Found>) -> Vec<Record> {
    let mut groups = Groups((0..files.len()).collect());
    let mut first_file_with: BTreeMap<String, BTreeMap<Link, usize>> = BTreeMap::new();
    for (index, file) in files.iter().enumerate() {
        let namesakes = first_file_with.entry(file.record.name.to_lowercase()).or_default();
        for link in links(file) {
            groups.join(index, *namesakes.entry(link).or_insert(index));
        }
    }
    let mut learners: BTreeMap<usize, Vec<Record>> = BTreeMap::new();
    for (index, file) in files.into_iter().enumerate() {
        learners.entry(groups.root(index)).or_default().push(file.record);
    }
    learners.into_values().map(merged).collect()
}

fn merged(mut records: Vec<Record>) -> Record {
    let mut first = records.remove(0);
    first.merge(records);
    first
}

/// Union-find: each file points to another of its group, and the group's root points to itself.
struct Groups(Vec<usize>);

impl Groups {
    fn root(&mut self, mut file: usize) -> usize {
        while self.0[file] != file {
            // Pointing past the next file halves the way for later searches.
            self.0[file] = self.0[self.0[file]];
            file = self.0[file];
        }
        file
    }

    fn join(&mut self, one: usize, other: usize) {
        let [one, other] = [one, other].map(|file| self.root(file));
        self.0[one.max(other)] = one.min(other);
    }
}
