//! The Fluent files against each other and against the source.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::Entry;
use xo_nim::rules::nim::{IllegalTake, Nim};
use xo_nim::text::{Describe, Language, Words};

use crate::support::{files, in_project, read};

/// Each message's id, with the variables that it uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(language.source()).unwrap().body {
        if let Entry::Message(message) = entry {
            let tree = format!("{:?}", message.value.unwrap());
            let uses = tree.split("VariableReference { id: Identifier { name: \"").skip(1);
            let variables = uses.map(|rest| rest.split('"').next().unwrap().to_owned()).collect();
            assert!(
                messages.insert(message.id.name.to_owned(), variables).is_none(),
                "{}",
                message.id.name
            );
        }
    }
    messages
}

#[test]
fn both_languages_have_every_message_with_the_same_variables() {
    let (french, english) = (messages(Language::French), messages(Language::English));
    assert_eq!(english["xo-taken"].len(), 2);
    for id in french.keys().chain(english.keys()) {
        assert_eq!(french.get(id), english.get(id), "{id}");
    }
}

#[test]
fn the_source_and_the_files_name_the_same_messages() {
    let source: String = files(&in_project("src")).iter().map(read).collect();
    let messages = messages(Language::English);
    for id in messages.keys() {
        assert!(source.contains(&format!("\"{id}\"")), "{id} is never used");
    }
    // Any literal that shares its first word with a message is meant to be one.
    let families: BTreeSet<&str> =
        messages.keys().filter_map(|id| Some(id.split_once('-')?.0)).collect();
    for literal in source
        .split('"')
        .filter(|it| it.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-'))
    {
        if literal.split_once('-').is_some_and(|(family, _)| families.contains(family))
            && !literal.starts_with("xo-nim")
        {
            assert!(messages.contains_key(literal), "{literal} has no message");
        }
    }
}

#[test]
fn plurals_and_elisions_follow_the_number() {
    let only =
        |language, stones| Nim::refusal(&Words::new(language), IllegalTake::HeapHasOnly { stones });
    assert_eq!(only(Language::French, 1), "Ce tas n’a qu’une pierre");
    assert_eq!(only(Language::French, 2), "Ce tas n’a que 2 pierres");
    assert_eq!(only(Language::English, 1), "That heap has only 1 stone");
    let moves = |language| Words::new(language).format("score-moves", &[("moves", 0.into())]);
    assert_eq!(Language::ALL.map(moves), ["0 coup", "0 moves"]);
}

#[test]
fn a_name_is_never_read_as_a_message() {
    assert_eq!(Words::new(Language::French).nim_won(Some("{ $name }")), "{ $name } a gagné!");
}
