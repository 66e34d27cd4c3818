//! The Fluent files against each other and against the source.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::Entry;
use xo_nim::play::Pieces;
use xo_nim::rules::nim::{IllegalTake, Nim};
use xo_nim::text::{Describe, Language, Words};

use crate::support::{assert_has, files, in_project, read};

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
fn every_language_has_every_message_with_the_same_variables() {
    let english = messages(Language::English);
    assert_eq!(english["xo-taken"].len(), 2);
    for language in Language::ALL {
        let translated = messages(language);
        for id in translated.keys().chain(english.keys()) {
            assert_eq!(translated.get(id), english.get(id), "{language:?}: {id}");
        }
    }
}

#[test]
fn the_usage_text_names_every_language() {
    let flag = format!("--lang {}", Language::ALL.map(Language::code).join("|"));
    for words in Language::ALL.map(Words::new) {
        assert_has(&words.format("usage-flags", &[]), &flag);
    }
}

#[test]
fn every_file_of_every_language_is_in_the_program() {
    let mut codes = BTreeSet::new();
    for file in files(&in_project("assets/i18n")) {
        let code = file.parent().unwrap().file_name().unwrap().to_str().unwrap();
        let language = Language::of_locale(code).expect(code);
        assert!(language.source().contains(&read(&file)), "{}", file.display());
        codes.insert(language.code());
    }
    assert_eq!(codes, BTreeSet::from(Language::ALL.map(Language::code)));
}

#[test]
fn whatever_a_message_quotes_is_there_in_its_language() {
    for language in Language::ALL {
        let mut defined = BTreeSet::new();
        for entry in fluent_syntax::parser::parse(language.source()).unwrap().body {
            if let Entry::Message(message) = entry {
                let id = message.id.name;
                defined.insert(id.to_owned());
                defined.extend(message.attributes.iter().map(|it| format!("{id}.{}", it.id.name)));
            }
        }
        let placed = language.source().split('{').skip(1).filter_map(|rest| rest.split_once('}'));
        let quoted: Vec<&str> = placed
            .map(|(inside, _)| inside.trim())
            .filter(|inside| inside.starts_with(char::is_lowercase))
            .collect();
        assert!(quoted.contains(&"piece.many"));
        for name in quoted {
            assert!(defined.contains(name), "{language:?} has no {name}");
        }
    }
}

#[test]
fn every_message_is_used() {
    let source: String = files(&in_project("src")).iter().map(read).collect();
    for id in messages(Language::English).keys() {
        let is_quoted = Language::English.source().contains(&format!("{{ {id} }}"));
        assert!(is_quoted || source.contains(&format!("\"{id}\"")), "{id} is never used");
    }
}

#[test]
fn no_page_borrows_the_message_of_another() {
    let shared = read(in_project("assets/i18n/en/shared.ftl"));
    let mut places: BTreeMap<String, BTreeSet<&str>> = BTreeMap::new();
    let pages = ["pages/xo", "pages/nim", "pages/learn", "pages/scores", "pages/teacher"];
    for file in files(&in_project("src/gui")) {
        let is_in =
            |place: &&str| file.with_extension("").starts_with(in_project("src/gui").join(place));
        let Some(place) = pages.into_iter().chain(["parts", "shell"]).find(is_in) else { continue };
        let code = read(&file);
        for call in code.split("say!(").skip(1).chain(code.split("button!(").skip(1)) {
            let id = call.split('"').nth(1).unwrap_or_default();
            places.entry(id.to_owned()).or_default().insert(place);
        }
    }
    assert!(places["cancel"].len() > 1);
    for (id, places) in places.iter().filter(|(_, places)| places.len() > 1) {
        assert!(
            shared.contains(&format!("\n{id} =")),
            "{places:?} say {id}: move it to shared.ftl"
        );
    }
}

#[test]
fn no_message_is_said_without_the_check_that_say_makes() {
    for file in files(&in_project("src")) {
        let is_the_macros_own = file.ends_with("text/mod.rs");
        assert!(is_the_macros_own || !read(&file).contains(".format("), "{}", file.display());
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
    assert_eq!(moves(Language::French), "0 coup");
    assert_eq!(moves(Language::English), "0 moves");
}

#[test]
fn no_french_sentence_joins_a_preposition_to_le() {
    let french = Words::new(Language::French);
    for pieces in [Pieces::Stones, Pieces::Matches, Pieces::Sticks, Pieces::Tokens, Pieces::Track] {
        for (id, variables) in messages(Language::French) {
            let values = variables.into_iter().map(|name| (&*name.leak(), 2.into()));
            let said = french.about(pieces).format(&id, &Vec::from_iter(values));
            for wrong in ["à le dernier", "de le dernier", "à le jeton", "de le jeton"] {
                assert!(!said.contains(wrong), "{id}: {said}");
            }
        }
    }
}

#[test]
fn a_name_is_never_read_as_a_message() {
    assert_eq!(Words::new(Language::French).nim_won(Some("{ $name }")), "{ $name } a gagné!");
    for words in Language::ALL.map(Words::new) {
        assert_has(&words.nim_won(Some("{ $name }")), "{ $name }");
    }
}
