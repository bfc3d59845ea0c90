//! Tells which files are one learner's. Two people can share a name, so without a roster the name is not enough.

use crate::progress::learner::{NO_PROFILE, PROFILES};
use crate::progress::presence::Window;
use crate::progress::profile;
use crate::progress::record::{Event, Record};
use crate::progress::roster::Roster;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// One file's contents.
pub struct Found {
    pub contents: Contents,
    /// Where it lies, if the tutor saved it there and it is no hand-in.
    pub state_folder: Option<PathBuf>,
}

pub enum Contents {
    Work(Rc<Record>),
    Window(Window),
}

/// All that was found of one learner.
pub struct Person {
    pub name: String,
    pub record: Rc<Record>,
    pub windows: Vec<Window>,
    pub attendance: Attendance,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attendance {
    /// Also everyone, where there is no roster.
    Present,
    Absent,
    NotOnRoster,
}

impl Found {
    fn name(&self) -> &str {
        match &self.contents {
            Contents::Work(record) => &record.name,
            Contents::Window(window) => &window.name,
        }
    }
}

/// Everyone who has a file or is on `roster`, by name.
pub fn people(files: Vec<Found>, roster: &Roster, course: &str) -> Vec<Person> {
    let mut of_student: Vec<Vec<Found>> = roster.students.iter().map(|_| Vec::new()).collect();
    let mut of_name: BTreeMap<String, Vec<Found>> = BTreeMap::new();
    for file in files {
        match roster.position(file.name()) {
            Some(index) => of_student[index].push(file),
            None => of_name.entry(profile::key(file.name())).or_default().push(file),
        }
    }
    let mut people = Vec::new();
    for (student, files) in roster.students.iter().zip(of_student) {
        let attendance = if files.is_empty() { Attendance::Absent } else { Attendance::Present };
        people.push(person(student.profile().name().to_owned(), files, attendance, course));
    }
    let attendance = if roster.students.is_empty() { Attendance::Present } else { Attendance::NotOnRoster };
    for files in of_name.into_values().flat_map(tell_namesakes_apart) {
        // The longest spelling is the one with its spaces.
        let name = files.iter().map(Found::name).max_by_key(|name| (name.len(), *name)).unwrap_or_default();
        people.push(person(name.to_owned(), files, attendance, course));
    }
    people.sort_by(|one, other| one.name.cmp(&other.name));
    people
}

fn person(name: String, files: Vec<Found>, attendance: Attendance, course: &str) -> Person {
    let mut records = Vec::new();
    let mut windows = Vec::new();
    for file in files {
        match file.contents {
            Contents::Work(record) => records.push(record),
            Contents::Window(window) => windows.push(window),
        }
    }
    let mut record = records.pop().unwrap_or_else(|| Record::new(&name, course).into());
    if !records.is_empty() {
        Rc::make_mut(&mut record).merge(records.into_iter().map(Rc::unwrap_or_clone));
    }
    Person { name, record, windows, attendance }
}

/// Files with the same name that have one of these in common are one learner's.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Link<'a> {
    Account(&'a Path),
    Event(&'a Event),
    /// For copies of a record that has no events yet.
    LastActivity(Option<u64>),
}

/// On one account a name means one learner, under any spelling and in any copy of the course.
fn account(file: &Found) -> Option<&Path> {
    let folder = file.state_folder.as_deref()?;
    let is_account = |above: &&Path| above.ends_with(PROFILES) || above.ends_with(NO_PROFILE);
    Some(folder.ancestors().take(3).find(is_account).unwrap_or(folder))
}

fn links(file: &Found) -> Vec<Link<'_>> {
    let mut links = Vec::from_iter(account(file).map(Link::Account));
    if let Contents::Work(record) = &file.contents {
        links.extend(record.events.iter().map(Link::Event));
        if record.events.is_empty() {
            links.push(Link::LastActivity(record.last_activity()));
        }
    }
    links
}

fn tell_namesakes_apart(files: Vec<Found>) -> Vec<Vec<Found>> {
    // The usual case, which needs no look at the events.
    if files.len() == 1 || files.iter().all(|file| account(file).is_some() && account(file) == account(&files[0])) {
        return vec![files];
    }
    let mut groups = Groups((0..files.len()).collect());
    let mut first_file_with: BTreeMap<Link, usize> = BTreeMap::new();
    for (index, file) in files.iter().enumerate() {
        for link in links(file) {
            groups.join(index, *first_file_with.entry(link).or_insert(index));
        }
    }
    let mut learners: BTreeMap<usize, Vec<Found>> = BTreeMap::new();
    for (index, file) in files.into_iter().enumerate() {
        learners.entry(groups.root(index)).or_default().push(file);
    }
    learners.into_values().collect()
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
