//! Words in two languages, numbers as shown and as typed, and lines that wrap.
//!
//! An interface sentence is written once, in both languages side by side, where it is used: see [`tr!`] and
//! [`words!`]. A missing translation or a misspelt placeholder does not compile.

mod catalogue;
pub mod line;
pub mod markdown;
mod message;
pub mod names;
pub mod numbers;
pub mod paragraph;
pub mod symbols;
pub mod typed;
pub mod width;
pub mod working;
pub mod wrap;

pub use message::{Message, Value};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    En,
    Zh,
}

impl Lang {
    pub const ALL: [Lang; 2] = [Lang::En, Lang::Zh];

    pub fn pick<T>(self, en: T, zh: T) -> T {
        match self {
            Lang::En => en,
            Lang::Zh => zh,
        }
    }

    /// The one that the language key switches to.
    pub fn next(self) -> Lang {
        Lang::ALL[(self as usize + 1) % Lang::ALL.len()]
    }

    pub fn code(self) -> &'static str {
        self.pick("en", "zh")
    }
}

/// Formats the sentence of one language.
#[macro_export]
macro_rules! tr {
    ($lang:expr, $en:literal, $zh:literal $(, $argument:expr)* $(,)?) => {
        match $lang {
            $crate::text::Lang::En => format!($en $(, $argument)*),
            $crate::text::Lang::Zh => format!($zh $(, $argument)*),
        }
    };
}

/// Formats both sentences, for a reader whose language is not known yet.
#[macro_export]
macro_rules! words {
    ($en:literal, $zh:literal $(, $argument:expr)* $(,)?) => {
        $crate::text::Words { en: format!($en $(, $argument)*), zh: format!($zh $(, $argument)*) }
    };
}

/// Returns early with [`words!`] as the error.
#[macro_export]
macro_rules! refuse {
    ($($words:tt)*) => {
        return Err($crate::words!($($words)*).into())
    };
}

/// One message in both languages. It is also the error type for everything that a user can get wrong.
#[derive(Clone, Debug, PartialEq)]
pub struct Words {
    pub en: String,
    pub zh: String,
}

impl Words {
    pub fn each(say: impl Fn(Lang) -> String) -> Words {
        Words { en: say(Lang::En), zh: say(Lang::Zh) }
    }

    pub fn get(&self, lang: Lang) -> &str {
        lang.pick(&self.en, &self.zh)
    }

    /// Says why: "message: cause".
    pub fn because(self, error: &std::io::Error) -> Words {
        let Words { en, zh } = cause(error);
        Words { en: format!("{}: {en}", self.en), zh: format!("{}：{zh}", self.zh) }
    }

    /// Says where: "place: message".
    pub fn at(self, place: impl fmt::Display) -> Words {
        Words::each(|lang| format!("{place}: {}", self.get(lang)))
    }
}

impl From<Message> for Words {
    fn from(message: Message) -> Words {
        Words::each(|lang| message.text(lang))
    }
}

impl From<Words> for Message {
    fn from(words: Words) -> Message {
        Message::new("both-languages").with("en", words.en).with("zh", words.zh)
    }
}

impl fmt::Display for Words {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.en)
    }
}

impl std::error::Error for Words {}

/// The language, and whether the terminal is limited to ASCII.
#[derive(Clone, Copy, Debug)]
pub struct Locale {
    pub lang: Lang,
    pub utf8: bool,
}

impl Locale {
    /// Chinese is only ever chosen on purpose where the locale is not UTF-8, and then it is sent as it is.
    pub fn is_ascii(self) -> bool {
        !self.utf8 && self.lang == Lang::En
    }

    /// Makes text safe to send: no control characters, and only ASCII if that is all the terminal has.
    pub fn displayable(self, text: &str) -> Cow<'_, str> {
        let fine = |c: char| !is_control(c) && (c.is_ascii() || !self.is_ascii());
        if text.chars().all(fine) {
            return Cow::Borrowed(text);
        }
        let mut spelt = String::new();
        for c in text.chars() {
            if fine(c) { spelt.push(c) } else { spelt.push_str(in_ascii(c)) }
        }
        Cow::Owned(spelt)
    }

    /// Like [`Locale::displayable`], but leaves people's names as they are, as any command that prints a file would.
    pub fn printable(self, text: &str) -> String {
        let is_name = |c: char| !is_control(c) && in_ascii(c) == "?";
        text.chars()
            .map(|c| if is_name(c) { c.into() } else { self.displayable(c.encode_utf8(&mut [0; 4])).into_owned() })
            .collect()
    }
}

/// Control codes, and the marks that reorder or break the text around them.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn in_ascii(c: char) -> &'static str {
    match c {
        'η' => "eta",
        'ŷ' => "y^",
        'σ' => "sig",
        'γ' => "gamma",
        '×' | '·' => "*",
        '−' | '–' | '—' => "-",
        '≥' => ">=",
        '≤' => "<=",
        '≈' => "~",
        '≠' => "!=",
        '±' => "+-",
        '←' => "<-",
        '→' => "->",
        '↑' => "^",
        '↓' => "v",
        '√' => "sqrt",
        '∇' => "grad ",
        '²' => "^2",
        '…' => "...",
        '“' | '”' => "\"",
        '‘' | '’' => "'",
        '\t' | '\n' | '\u{a0}' => " ",
        _ => "?",
    }
}

/// Why a file could not be used.
fn cause(error: &std::io::Error) -> Words {
    use std::io::ErrorKind::*;
    match error.kind() {
        NotFound => words!("not found", "找不到"),
        PermissionDenied | ReadOnlyFilesystem => words!("permission denied", "没有权限"),
        StorageFull | QuotaExceeded | FileTooLarge => words!("no space left", "空间不足"),
        IsADirectory => words!("it is a folder", "它是文件夹"),
        other => words!("{other}", "{other}"),
    }
}

/// Someone's text as a message quotes it: short, and harmless to a terminal.
pub fn quoted(text: &str) -> String {
    let mut shown: String = text.chars().take(40).map(|c| if is_control(c) { '?' } else { c }).collect();
    if text.chars().nth(40).is_some() {
        shown.push_str("...");
    }
    format!("\"{shown}\"")
}

/// A few of `items`, quoted.
pub fn listed<T: AsRef<str>>(items: impl IntoIterator<Item = T>) -> String {
    let mut items = items.into_iter();
    let shown: Vec<String> = items.by_ref().take(10).map(|item| quoted(item.as_ref())).collect();
    shown.join(", ") + if items.next().is_some() { ", ..." } else { "" }
}

/// "1 epoch", "2 epochs".
pub fn counted(count: impl fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// A CSV cell that a spreadsheet will not run as a formula.
pub fn inert(text: &str) -> String {
    let text: String = text.chars().map(|c| if is_control(c) { ' ' } else { c }).collect();
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}
