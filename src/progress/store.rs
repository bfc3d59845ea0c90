//! Records on disk, without locks.
//!
//! A saved file is never changed. Each save writes a new one, then deletes only files whose contents it holds, so
//! two instances cannot erase each other's work and a crash at any moment leaves a whole file behind.

use super::record::{Record, VERSION};
use crate::text::Words;
use crate::words;
use serde::Deserialize;
use std::fs::{self, DirBuilder};
use std::io::{self, Read, Write};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

const MOST_BYTES: u64 = 64 << 20;
const PREFIX: &str = "progress-";
const UNFINISHED: &str = ".saving-";

#[derive(Debug)]
pub enum Unreadable {
    Io(io::Error),
    Damaged,
    Newer(u32),
}

impl Unreadable {
    pub fn explain(&self) -> Words {
        match self {
            Unreadable::Io(error) => words!("cannot be read", "无法读取").because(error),
            Unreadable::Damaged => words!("is damaged, or is not a progress file", "已损坏，或不是进度文件"),
            Unreadable::Newer(version) => words!(
                "was saved by a newer perceptron-tutor (format {version}) and is left as it is",
                "由更新版本的 perceptron-tutor 保存（格式 {version}），已原样保留"
            ),
        }
    }
}

pub fn read_file(path: &Path) -> Result<Record, Unreadable> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let mut bytes = Vec::new();
    fs::File::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes)).map_err(Unreadable::Io)?;
    // A hand-in may have been through an editor that changed its encoding.
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    match serde_json::from_str::<Record>(&text) {
        Ok(record) if record.version == VERSION => Ok(record),
        _ => match serde_json::from_str::<Versioned>(&text) {
            Ok(Versioned { version }) if version > VERSION => Err(Unreadable::Newer(version)),
            _ => Err(Unreadable::Damaged),
        },
    }
}

/// Whether `path` is one of the files that together make up a learner's saved progress.
pub fn is_saved_part(path: &Path) -> bool {
    name_starts_with(path, PREFIX) && path.extension().is_some_and(|extension| extension == "json")
}

fn name_starts_with(path: &Path, prefix: &str) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(prefix))
}

pub struct Store {
    folder: PathBuf,
    /// Files whose contents the record holds.
    absorbed: Vec<PathBuf>,
    unsettled: Option<(fs::File, PathBuf)>,
    damaged: Vec<PathBuf>,
    pub warnings: Vec<Words>,
}

impl Store {
    /// Merges everything saved in `folder` into `record`. Writes nothing.
    pub fn open(folder: PathBuf, record: &mut Record) -> Store {
        let mut store =
            Store { folder, absorbed: Vec::new(), unsettled: None, damaged: Vec::new(), warnings: Vec::new() };
        // Another instance may replace its file between our listing and our reading.
        for _ in 0..100 {
            if store.read_all(record) {
                break;
            }
        }
        store
    }

    fn files(&self) -> impl Iterator<Item = PathBuf> + use<> {
        fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path())
    }

    fn read_all(&mut self, record: &mut Record) -> bool {
        (self.warnings, self.damaged) = (Vec::new(), Vec::new());
        for path in self.files().filter(|path| is_saved_part(path)) {
            match read_file(&path) {
                Ok(saved) => {
                    record.merge(saved);
                    self.absorbed.push(path);
                }
                Err(Unreadable::Io(error)) if error.kind() == io::ErrorKind::NotFound => return false,
                Err(problem) => {
                    let (Words { en, zh }, file) = (problem.explain(), path.display());
                    self.warnings.push(match problem {
                        Unreadable::Damaged => {
                            words!(
                                "{file} is damaged. It is kept, but not used.",
                                "{file} 已损坏，文件会保留，但不再使用。"
                            )
                        }
                        _ => words!("{file} {en}.", "{file} {zh}。"),
                    });
                    self.damaged.extend(matches!(problem, Unreadable::Damaged).then_some(path));
                }
            }
        }
        true
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn make_folder(&self) -> io::Result<()> {
        DirBuilder::new().recursive(true).mode(0o700).create(&self.folder)
    }

    /// Writes a new file. From here on the record outlives the process; [`Store::settle`] makes it outlive the machine.
    pub fn save(&mut self, record: &Record) -> io::Result<()> {
        self.make_folder()?;
        let mut file = tempfile::Builder::new().prefix(UNFINISHED).rand_bytes(12).tempfile_in(&self.folder)?;
        file.write_all(&serde_json::to_vec(record)?)?;
        let name = file.path().file_name().unwrap_or_default().to_string_lossy().replace(UNFINISHED, PREFIX);
        let path = self.folder.join(name + ".json");
        if let Some((_, superseded)) = self.unsettled.replace((file.persist(&path)?, path)) {
            _ = fs::remove_file(superseded);
        }
        Ok(())
    }

    /// Waits for the disk, and only then removes the older files. On failure they still stand.
    pub fn settle(&mut self) -> io::Result<()> {
        let Some((file, path)) = self.unsettled.take() else { return Ok(()) };
        // NFS reports a full quota only here.
        file.sync_all().inspect_err(|_| _ = fs::remove_file(&path))?;
        // What cannot be tidied away now is only merged again next time.
        for old in std::mem::replace(&mut self.absorbed, vec![path]) {
            _ = fs::remove_file(old);
        }
        for damaged in self.damaged.drain(..) {
            _ = fs::rename(&damaged, damaged.with_extension("damaged"));
        }
        Ok(())
    }

    /// Removes half-written files that a killed instance left more than a day ago.
    pub fn sweep(&self) {
        let age = |path: &Path| fs::metadata(path).ok()?.modified().ok()?.elapsed().ok();
        let stale =
            |path: &PathBuf| name_starts_with(path, UNFINISHED) && age(path) > Some(Duration::from_secs(86_400));
        self.files().filter(stale).for_each(|path| _ = fs::remove_file(path));
    }
}
