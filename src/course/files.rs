//! A course's files, inside the binary or in a teacher's folder, and faults that point into them.

use crate::data::file::read_text;
use crate::text::{Words, typed};
use crate::words;
use include_dir::{Dir, include_dir};
use serde::de::DeserializeOwned;
use std::borrow::Cow;
use std::path::PathBuf;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons");

pub enum Files {
    BuiltIn,
    Folder(PathBuf),
}

#[derive(Clone, Debug)]
pub struct Fault {
    pub file: String,
    pub line: usize,
    pub cause: Words,
}

impl Fault {
    pub fn words(self) -> Words {
        self.cause.at(format!("{}:{}", self.file, self.line))
    }
}

/// `and` for the folder `03-and`.
pub fn lesson_id(folder: &str) -> &str {
    folder.split_once('-').map_or(folder, |(_, id)| id)
}

pub fn line_of(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

impl Files {
    /// The folders whose names start with a number, in that order.
    pub fn lesson_folders(&self) -> Vec<String> {
        let paths: Vec<PathBuf> = match self {
            Files::BuiltIn => BUILT_IN.dirs().map(|folder| folder.path().to_owned()).collect(),
            Files::Folder(root) => root
                .read_dir()
                .into_iter()
                .flatten()
                .flatten()
                .map(|entry| entry.path())
                .filter(|p| p.is_dir())
                .collect(),
        };
        let numbered = |name: &str| Some((name.split_once('-')?.0.parse::<u32>().ok()?, name.to_owned()));
        let mut folders: Vec<_> = paths.iter().filter_map(|path| numbered(path.file_name()?.to_str()?)).collect();
        folders.sort();
        folders.into_iter().map(|(_, name)| name).collect()
    }

    /// What looks like part of the course but would be passed over, because of its name.
    pub fn misnamed(&self) -> Vec<Fault> {
        let Files::Folder(root) = self else { return Vec::new() };
        let names_in = |folder: PathBuf| {
            folder
                .read_dir()
                .into_iter()
                .flatten()
                .flatten()
                .map(|entry| entry.file_name().to_string_lossy().into_owned())
        };
        let (lessons, mut faults) = (self.lesson_folders(), Vec::new());
        for folder in names_in(root.clone()).filter(|folder| self.has(&format!("{folder}/lesson.toml"))) {
            if !lessons.contains(&folder) {
                let cause = words!("name this lesson's folder like 02-more", "课文文件夹应命名为 02-more 这样的形式");
                faults.push(self.fault(&format!("{folder}/lesson.toml"), 1, cause));
            }
            let is_stray = |name: &String| {
                (name.ends_with(".md") || name.ends_with(".md.txt"))
                    && !name.starts_with('.')
                    && name != "en.md"
                    && name != "zh.md"
            };
            let cause = || {
                words!(
                    "a lesson's words go in en.md and zh.md; this file is not read",
                    "课文只能写在 en.md 和 zh.md 里，这个文件不会被读取"
                )
            };
            faults.extend(
                names_in(root.join(&folder))
                    .filter(is_stray)
                    .map(|name| self.fault(&format!("{folder}/{name}"), 1, cause())),
            );
        }
        faults
    }

    pub fn path(&self, file: &str) -> String {
        match self {
            Files::BuiltIn => format!("lessons/{file}"),
            Files::Folder(root) => root.join(file).display().to_string(),
        }
    }

    pub fn fault(&self, file: &str, line: usize, cause: Words) -> Fault {
        Fault { file: self.path(file), line, cause }
    }

    pub fn has(&self, file: &str) -> bool {
        match self {
            Files::BuiltIn => BUILT_IN.contains(file),
            Files::Folder(root) => root.join(file).exists(),
        }
    }

    pub fn text(&self, file: &str) -> Result<Cow<'static, str>, Fault> {
        let missing = || self.fault(file, 1, words!("this file is missing", "缺少这个文件"));
        match self {
            Files::BuiltIn => {
                BUILT_IN.get_file(file).and_then(|file| file.contents_utf8()).map(Cow::from).ok_or_else(missing)
            }
            Files::Folder(_) if !self.has(file) => Err(missing()),
            Files::Folder(_) => read_text(&self.path(file)).map(Cow::from).map_err(|cause| self.fault(file, 1, cause)),
        }
    }

    /// The file's contents, and its text for finding lines in.
    pub fn toml<T: DeserializeOwned>(&self, file: &str) -> Result<(T, Cow<'static, str>), Fault> {
        let text = self.text(file)?;
        match toml::from_str(&text) {
            Ok(contents) => Ok((contents, text)),
            Err(error) => {
                let line = line_of(&text, error.span().map_or(0, |span| span.start));
                let (message, source) = (error.message(), text.lines().nth(line - 1).unwrap_or_default());
                let cause = match source.chars().find(|&c| typed::narrow(c) != c || "“”‘’".contains(c)) {
                    Some(wide) => words!(
                        "{message}. Is {wide} meant to be ASCII punctuation?",
                        "{message}。{wide} 是不是应该用英文标点？"
                    ),
                    None if matches!(source.trim(), "[page]" | "[term]") => {
                        words!("write [{source}]", "应写成 [{source}]")
                    }
                    None => words!("{message}", "{message}"),
                };
                Err(self.fault(file, line, cause))
            }
        }
    }
}
