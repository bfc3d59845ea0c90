//! What the environment says of the learner's terminal.

use crate::text::{Lang, Locale};

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty()).map(|value| value.to_lowercase())
}

/// POSIX: `LC_ALL` overrides a category, which overrides `LANG`.
fn locale_name(category: &str) -> String {
    variable("LC_ALL").or_else(|| variable(category)).or_else(|| variable("LANG")).unwrap_or_default()
}

pub fn locale() -> Locale {
    // The Linux console speaks UTF-8, but has no Chinese to show.
    let utf8 =
        locale_name("LC_CTYPE").replace('-', "").contains("utf8") && variable("TERM").as_deref() != Some("linux");
    Locale { lang: if utf8 && locale_name("LC_MESSAGES").starts_with("zh") { Lang::Zh } else { Lang::En }, utf8 }
}

pub fn is_dumb() -> bool {
    variable("TERM").is_none_or(|term| term == "dumb")
}

pub fn has_colour() -> bool {
    let monochrome = |term: String| {
        ["vt1", "vt2", "vt3", "vt4", "vt5"].iter().any(|old| term.starts_with(old)) || term.ends_with("-mono")
    };
    variable("NO_COLOR").is_none() && !variable("TERM").is_some_and(monochrome)
}
