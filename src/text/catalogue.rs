//! The interface's words: a folder of Fluent files in `locales` for each language.
//!
//! The syntax is at <https://projectfluent.org/fluent/guide/>.

use super::Lang;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::{Entry, Pattern};
use include_dir::{Dir, include_dir};
use rustc_hash::FxHashMap;
use std::sync::OnceLock;

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// A screen needs a tenth of the sentences, so each is parsed only when it is first said. That is why none may refer
/// to another, or to a Fluent term.
struct Catalogue {
    sentences: FxHashMap<&'static str, Sentence>,
    formatter: FluentBundle<FluentResource>,
}

struct Sentence {
    /// From its key up to the next key.
    source: &'static str,
    parsed: OnceLock<Option<FluentResource>>,
}

fn catalogue(lang: Lang) -> &'static Catalogue {
    static CATALOGUES: [OnceLock<Catalogue>; Lang::ALL.len()] = [const { OnceLock::new() }; Lang::ALL.len()];
    CATALOGUES[lang as usize].get_or_init(|| open(lang).expect("a test opens every catalogue"))
}

fn open(lang: Lang) -> Option<Catalogue> {
    let mut formatter = FluentBundle::new_concurrent(vec![lang.code().parse().ok()?]);
    // Otherwise each value is wrapped in direction marks, which terminals show as junk.
    formatter.set_use_isolating(false);
    let mut sentences = Vec::new();
    for file in LOCALES.get_dir(lang.code())?.files() {
        for source in entries(file.contents_utf8()?) {
            if let Some((key, _)) = source.split_once('=') {
                sentences.push((key.trim_end(), Sentence { source, parsed: OnceLock::new() }));
            }
        }
    }
    Some(Catalogue { sentences: sentences.into_iter().collect(), formatter })
}

/// In Fluent, a line that starts with a letter starts an entry.
fn entries(file: &str) -> Vec<&str> {
    let line_starts = [0].into_iter().chain(memchr::memchr_iter(b'\n', file.as_bytes()).map(|end| end + 1));
    let is_key = |&start: &usize| file.as_bytes().get(start).is_some_and(u8::is_ascii_alphabetic);
    let starts: Vec<usize> = line_starts.filter(is_key).chain([file.len()]).collect();
    starts.windows(2).map(|pair| &file[pair[0]..pair[1]]).collect()
}

impl Sentence {
    fn pattern(&self) -> Option<&Pattern<&str>> {
        let parsed = self.parsed.get_or_init(|| FluentResource::try_new(self.source.to_owned()).ok());
        let Entry::Message(message) = parsed.as_ref()?.get_entry(0)? else { return None };
        message.value.as_ref()
    }
}

pub(super) fn format(key: &str, arguments: &FluentArgs, lang: Lang) -> String {
    let catalogue = catalogue(lang);
    let pattern = catalogue.sentences.get(key).and_then(Sentence::pattern);
    debug_assert!(pattern.is_some(), "{key} is not in locales/{}", lang.code());
    let Some(pattern) = pattern else { return key.to_owned() };
    let mut errors = Vec::new();
    let text = catalogue.formatter.format_pattern(pattern, Some(arguments), &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "{key}: {errors:?}");
    text
}
