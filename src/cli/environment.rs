//! What the environment says of the learner's terminal.

use crate::text::{Lang, Locale};
use crate::theme::Colours;

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty()).map(|value| value.to_lowercase())
}

/// POSIX: `LC_ALL` overrides a category, which overrides `LANG`.
fn locale_name(category: &str) -> String {
    variable("LC_ALL").or_else(|| variable(category)).or_else(|| variable("LANG")).unwrap_or("c".to_owned())
}

pub fn locale() -> Locale {
    let is_utf8 = locale_name("LC_CTYPE").replace('-', "").contains("utf8");
    // The Linux console speaks UTF-8, but has no Chinese to show.
    let utf8 = is_utf8 && variable("TERM").as_deref() != Some("linux");
    Locale { lang: if utf8 { preferred_language() } else { Lang::En }, utf8 }
}

/// As in gettext, `LANGUAGE` lists languages by preference and overrides any locale but C.
fn preferred_language() -> Lang {
    let locale = locale_name("LC_MESSAGES");
    if locale == "c" || locale == "posix" {
        return Lang::En;
    }
    let preferences = variable("LANGUAGE").unwrap_or(locale);
    preferences.split(':').find_map(language_of).unwrap_or(Lang::En)
}

/// The language of a name such as `zh_cn.utf-8`, if the tutor speaks it.
fn language_of(locale: &str) -> Option<Lang> {
    match locale.split(['_', '-', '.', '@']).next()? {
        "c" | "posix" => Some(Lang::En),
        code => Lang::ALL.into_iter().find(|lang| lang.code() == code),
    }
}

pub fn is_dumb() -> bool {
    variable("TERM").is_none_or(|term| term == "dumb")
}

pub fn colours() -> Colours {
    if variable("NO_COLOR").is_some() { Colours::None } else { colours_of(&variable("TERM").unwrap_or_default()) }
}

fn colours_of(term: &str) -> Colours {
    let is_one_of = |families: &[&str]| families.iter().any(|family| term.starts_with(family));
    if is_one_of(&["vt1", "vt2", "vt3", "vt4", "vt5"]) || term.ends_with("-mono") || term.ends_with("-m") {
        Colours::None
    } else if is_one_of(&["xterm", "screen", "tmux", "putty"]) || term.contains("256color") {
        Colours::Full
    } else {
        Colours::Basic
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_terminals_name_says_how_many_colours_it_has() {
        let full = ["xterm", "screen.xterm-new", "tmux", "putty", "rxvt-unicode-256color", "vte-256color"];
        assert_eq!(full.map(colours_of), [Colours::Full; 6]);
        assert_eq!(["linux", "ansi", "rxvt", "vte"].map(colours_of), [Colours::Basic; 4]);
        assert_eq!(["vt100", "vt220", "xterm-mono", "putty-m"].map(colours_of), [Colours::None; 4]);
    }
}
