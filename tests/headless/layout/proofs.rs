//! The check finds each kind of fault in a small made-up tree, and lets a sound tree pass.

use super::faults;

const NOTHING: [&str; 0] = [];

/// The only fault of a tree of one file.
#[track_caller]
fn fault(file: &str, text: &str) -> String {
    let [fault] = faults(&[(file, text)]).try_into().expect(text);
    fault
}

#[test]
fn an_import_from_above_is_found_however_it_is_written() {
    for text in [
        "use crate::text::Words;",
        "use crate::{rules::Game, text::{Words as Sayings}};",
        "use super::super::text::Words;",
        "fn f() { use crate::text::Words; }",
        "fn f(words: Vec<crate::text::Words>) {}",
        "fn f() { assert!(matches!(1, crate::text::Words)); }",
        "macro_rules! m { () => { $crate::text::Words } }",
        "#[cfg(not(test))] use crate::text::Words;",
    ] {
        assert_eq!(
            fault("play/table.rs", text),
            "crate::play::table uses crate::text::Words, which is not below it"
        );
    }
}

#[test]
fn a_module_between_braces_is_read_too() {
    assert_eq!(
        fault("play/mod.rs", "mod inner { use super::super::text::Words; }"),
        "crate::play::inner uses crate::text::Words, which is not below it"
    );
}

#[test]
fn comments_strings_unit_tests_and_imports_from_below_are_no_fault() {
    let table = r#"
        //! See crate::gui.
        use crate::rules::Game;
        const NOTE: &str = "std::fs::read";
        #[cfg(all(test, unix))] mod inline_tests { use crate::text::Words; }
        #[cfg(test)] mod tests;
    "#;
    let tests = "use super::*; use std::fs;";
    assert_eq!(faults(&[("play/table.rs", table), ("play/table/tests.rs", tests)]), NOTHING);
}

#[test]
fn the_front_ends_know_nothing_of_each_other() {
    assert!(fault("gui/mod.rs", "use crate::terminal::main;").ends_with("not below it"));
    assert!(fault("terminal/mod.rs", "use crate::gui::App;").ends_with("not below it"));
}

#[test]
fn the_windows_parts_import_downwards() {
    for (part, above) in [("kit", "shell"), ("shell", "boards"), ("boards", "pages")] {
        let upwards = fault(&format!("gui/{part}/mod.rs"), &format!("use super::{above}::X;"));
        assert!(upwards.ends_with("not below it"), "{upwards}");
        let downwards = format!("use super::{part}::X;");
        assert_eq!(faults(&[(&format!("gui/{above}/mod.rs"), &downwards)]), NOTHING);
    }
}

#[test]
fn what_a_place_must_not_know_is_found() {
    for (file, text) in [
        ("text/mod.rs", "use eframe::egui::Ui;"),
        ("learn/mod.rs", "use fluent_bundle::FluentArgs;"),
        ("strategy/mod.rs", "#[derive(serde::Serialize)] struct Level;"),
        ("terminal/mod.rs", "use crate::store::records::v1;"),
        ("print/mod.rs", "use std::path::Path;"),
        ("gui/shell/mod.rs", "use crate::rules::nim::Nim;"),
        ("gui/kit/mod.rs", "use crate::play::Session;"),
        ("platform/mod.rs", "use crate::gui::pages::xo;"),
    ] {
        assert!(fault(file, text).ends_with("must know nothing of"), "{text}");
    }
}

#[test]
fn a_re_export_hides_nothing() {
    let kit = ("gui/kit/mod.rs", "use crate::text::Pieces;");
    assert_eq!(
        faults(&[kit, ("text/mod.rs", "pub use crate::play::Pieces;")]),
        ["crate::gui::kit uses crate::play::Pieces, which it must know nothing of"]
    );
}

#[test]
fn a_glob_is_refused_unless_it_opens_an_enum() {
    assert!(fault("play/table.rs", "use super::*;").ends_with("hides what it imports"));
    assert!(fault("play/table.rs", "use std::time::*;").ends_with("hides what it imports"));
    assert_eq!(faults(&[("play/table.rs", "use crate::rules::Seat::*;")]), NOTHING);
}

#[test]
fn only_the_platform_reaches_the_system() {
    for text in [
        "use std::{fs, io};",
        "fn f() { std::thread::spawn(g); }",
        "use std::process::Command;",
        "use std::time; fn f() { time::Instant::now(); }",
        "use std::time::{self as clock}; fn f() { vec![clock::SystemTime::now()]; }",
        "fn f() { rand::rng(); }",
        "use std::io::{self, Write}; fn f() { io::stdout(); }",
    ] {
        assert!(fault("store/mod.rs", text).ends_with("for the platform alone"), "{text}");
        assert_eq!(faults(&[("platform/mod.rs", text)]), NOTHING);
    }
    let terminal = "fn f() -> std::process::ExitCode { std::io::stdin(); }";
    assert_eq!(faults(&[("terminal/mod.rs", terminal)]), NOTHING);
}

#[test]
fn only_the_platform_has_a_cfg_on_the_target() {
    for (text, word) in [
        ("#[cfg(windows)] fn f() {}", "windows"),
        ("#[cfg(any(test, unix))] mod unix;", "unix"),
        ("#[cfg_attr(target_os = \"linux\", path = \"a.rs\")] mod a;", "target_os"),
        ("struct S { #[cfg(not(target_arch = \"wasm32\"))] field: u8 }", "target_arch"),
        ("fn f() -> bool { cfg!(windows) }", "windows"),
        ("fn f() { assert!(cfg!(unix)); }", "unix"),
    ] {
        assert_eq!(fault("gui/mod.rs", text), format!("crate::gui has a cfg on {word}"));
        assert_eq!(faults(&[("platform/mod.rs", text)]), NOTHING);
    }
}

#[test]
fn the_rules_test_no_feature() {
    let text = "impl Name { #[cfg(feature = \"gui\")] fn f() {} }";
    assert_eq!(fault("rules/names.rs", text), "crate::rules::names has a cfg on feature");
    assert_eq!(faults(&[("lib.rs", text)]), NOTHING);
}

#[test]
fn a_new_module_needs_its_place_among_the_layers() {
    assert_eq!(fault("network.rs", ""), "crate::network is in no layer");
}

#[test]
fn a_circle_of_siblings_is_found_through_their_children() {
    let tree = [
        ("play/a.rs", "use super::b::B;"),
        ("play/b/inner.rs", "fn f() { crate::play::c::g(); }"),
        ("play/c.rs", "use super::a::A;"),
    ];
    let circle = "a circle: crate::play::a uses crate::play::b::B; \
        crate::play::b::inner uses crate::play::c::g; crate::play::c uses crate::play::a::A";
    assert_eq!(faults(&tree), [circle]);
    assert_eq!(faults(&tree[..2]), NOTHING);
}

#[test]
fn a_circle_is_found_through_the_parents_re_exports() {
    let tree = [
        ("play/mod.rs", "pub use a::A; use b::B;"),
        ("play/a.rs", "use super::B;"),
        ("play/b.rs", "use crate::play::A;"),
    ];
    let circle =
        "a circle: crate::play::a uses crate::play::b::B; crate::play::b uses crate::play::a::A";
    assert_eq!(faults(&tree), [circle]);
}

#[test]
fn a_parent_and_its_child_may_use_each_other() {
    let parent = ("play/mod.rs", "use a::A; pub struct Shared;");
    assert_eq!(faults(&[parent, ("play/a.rs", "use super::Shared;")]), NOTHING);
}
