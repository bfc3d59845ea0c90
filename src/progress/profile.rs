//! Whose progress, and where it lives.

use crate::errors;
use crate::text::{is_control, quoted, typed};
use std::path::PathBuf;

const MOST_LETTERS: usize = 40;

errors! {
    pub enum NameError {
        Unusable { name: String, most: usize } = "progress-bad-name",
    }
}

/// A learner's name on a shared account. It is a name, not a login.
#[derive(Clone, Debug)]
pub struct Profile(String);

impl Profile {
    pub fn new(name: &str) -> Result<Profile, NameError> {
        let tidy = typed::narrowed(name).split_whitespace().collect::<Vec<_>>().join(" ");
        let fits = tidy.chars().count() <= MOST_LETTERS && folder_name(&tidy).len() <= 255;
        if tidy.is_empty() || !fits || tidy.chars().any(|c| is_control(c) || c == char::REPLACEMENT_CHARACTER) {
            return Err(NameError::Unusable { name: quoted(name), most: MOST_LETTERS });
        }
        Ok(Profile(tidy))
    }

    pub fn name(&self) -> &str {
        &self.0
    }
}

/// Only letters, digits and `-` stand for themselves, so no name can reach outside its folder.
fn folder_name(name: &str) -> String {
    let escape =
        |c: char| if c.is_alphanumeric() || c == '-' { c.to_string() } else { format!("_{:x}_", u32::from(c)) };
    name.to_lowercase().chars().map(escape).collect()
}

/// `$XDG_STATE_HOME/perceptron-tutor`, or `None` for an account with no home. Only the environment is asked:
/// looking the account up would make a static binary load the server's own libraries.
fn state_folder() -> Option<PathBuf> {
    let folder = |name| std::env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
    Some(folder("XDG_STATE_HOME").or_else(|| Some(folder("HOME")?.join(".local/state")))?.join("perceptron-tutor"))
}

pub fn folder(profile: Option<&Profile>, course: &str) -> Option<PathBuf> {
    let learner = profile.map_or("default".into(), |profile| PathBuf::from("profiles").join(folder_name(&profile.0)));
    Some(state_folder()?.join(learner).join(folder_name(course)))
}
