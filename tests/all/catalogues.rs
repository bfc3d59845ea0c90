//! The catalogues agree with each other and with the code.

use crate::support::files_in;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use fluent_syntax::ast::Entry;
use perceptron_tutor::text::{Lang, Message};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Each key, with its placeholders.
fn catalogue(lang: Lang) -> BTreeMap<String, BTreeSet<String>> {
    let mut keys = BTreeMap::new();
    for file in files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("locales").join(lang.code())) {
        let text = std::fs::read_to_string(&file).unwrap();
        let resource = fluent_syntax::parser::parse(text.as_str()).unwrap_or_else(|(_, e)| panic!("{file:?}: {e:?}"));
        for entry in resource.body {
            let Entry::Message(message) = &entry else { continue };
            let source =
                fluent_syntax::serializer::serialize(&fluent_syntax::ast::Resource { body: vec![entry.clone()] });
            let placeholders = source.split('$').skip(1).map(|rest| first_word(rest).to_owned()).collect();
            assert!(keys.insert(message.id.name.to_owned(), placeholders).is_none(), "{} is twice", message.id.name);
        }
    }
    keys
}

fn first_word(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next().unwrap()
}

fn source_code() -> String {
    let files = files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    files.iter().map(|file| std::fs::read_to_string(file).unwrap()).collect()
}

/// Each `msg!` and `t!` call, as its key and the text of its values.
fn calls(code: &str) -> Vec<(&str, &str)> {
    let starts = ["msg!(", " t!(", "(t!(", "[t!(", "&t!("].iter().flat_map(|name| code.match_indices(name));
    let call = |(start, name): (usize, &str)| {
        let rest = &code[start + name.len()..];
        let mut depth = 1;
        let end = rest.find(|c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth == 0
        })?;
        rest[..end].split_once('"')?.1.split_once('"')
    };
    starts.filter_map(call).collect()
}

/// Each variant in an `errors!` block, as its key and the text of its fields.
fn variants(code: &str) -> Vec<(&str, &str)> {
    let blocks = code.split("\nerrors! {").skip(1).map(|rest| rest.split("\n}").next().unwrap());
    let variants = blocks.flat_map(|block| block.split("\",\n")).filter_map(|variant| variant.rsplit_once(" = \""));
    variants.map(|(fields, key)| (key, fields)).collect()
}

#[test]
fn every_language_has_the_same_keys_and_placeholders() {
    let english = catalogue(Lang::En);
    for other in Lang::ALL.map(catalogue) {
        for key in english.keys().chain(other.keys()) {
            assert_eq!(english.get(key), other.get(key), "{key}");
        }
    }
}

#[test]
fn the_code_names_only_keys_that_exist_and_fills_their_placeholders() {
    let english = catalogue(Lang::En);
    let code = source_code();
    let uses = [calls(&code), variants(&code)].concat();
    assert!(uses.len() > 4);
    for (key, values) in uses {
        let given: BTreeSet<&str> = values.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').collect();
        for placeholder in english.get(key).unwrap_or_else(|| panic!("{key} is in no catalogue")) {
            assert!(given.contains(placeholder.as_str()), "{key} is not given {placeholder}");
        }
    }
}

/// A family of keys is named by its start, as in `format!("slip-{name}")`.
#[test]
fn every_key_is_used() {
    let code = source_code();
    for key in catalogue(Lang::En).keys() {
        let in_a_family = key.match_indices('-').any(|(end, _)| code.contains(&format!("\"{}-{{", &key[..end])));
        assert!(in_a_family || code.contains(&format!("\"{key}\"")), "{key} is never used");
    }
}

/// The tutor parses each sentence by itself.
#[test]
fn every_sentence_reads_as_it_does_when_its_whole_file_is_parsed() {
    for lang in Lang::ALL {
        let mut whole = FluentBundle::new(vec![lang.code().parse().unwrap()]);
        whole.set_use_isolating(false);
        for file in files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("locales").join(lang.code())) {
            whole.add_resource(FluentResource::try_new(std::fs::read_to_string(file).unwrap()).unwrap()).unwrap();
        }
        for (key, placeholders) in catalogue(lang) {
            let arguments: FluentArgs = placeholders.iter().map(|name| (name.clone(), 1)).collect();
            let pattern = whole.get_message(&key).unwrap().value().unwrap();
            let expected = whole.format_pattern(pattern, Some(&arguments), &mut Vec::new());
            let message =
                placeholders.into_iter().fold(Message::new(key), |message, name| message.with(name.leak(), 1u8));
            assert_eq!(message.text(lang), expected);
        }
    }
}
