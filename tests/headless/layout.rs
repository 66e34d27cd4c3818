//! The source against the layers in `docs/architecture.md`, read as plain text.

use crate::support::{files, in_project, read};

/// The crate's layers from the top down. Those that share a row know nothing of each other.
const LAYERS: &[&[&str]] = &[
    &["platform"],
    &["gui", "terminal"],
    &["print"],
    &["cli"],
    &["text"],
    &["learn"],
    &["play"],
    &["store"],
    &["strategy"],
    &["rules"],
];

/// The window's layers from the top down.
const WINDOW_LAYERS: &[&[&str]] =
    &[&["gui::pages"], &["gui::parts"], &["gui::boards"], &["gui::shell"], &["gui::kit"]];

/// What a place knows nothing of, besides the layers above it.
const UNKNOWN: &[(&str, &[&str])] = &[
    ("gui", &["ron::", "serde::", "store::records", "std::path"]),
    ("gui::shell", &["rules::xo", "rules::nim", "crate::learn", "\"xo", "\"nim"]),
    ("gui::kit", &["crate::play", "crate::store", "crate::cli"]),
    ("play", &["ron::", "std::path"]),
    ("strategy", &["serde::"]),
    ("rules", &["serde::", "std::time", "cfg(feature"]),
];

/// Only `platform` reaches the disk, the clocks and the system's randomness, or asks which system
/// this is. The other layers then run the same in a test, a window and a browser.
const SYSTEM: &[&str] =
    &["std::fs", "std::os", "Instant::now", "SystemTime", "getrandom", "rand::rng(", "cfg(target_"];

/// What the code of `module`, such as `gui::kit::view`, names and must not.
fn breaches(module: &str, code: &str) -> Vec<String> {
    let is_in = |place: &str| format!("{module}::").starts_with(&format!("{place}::"));
    let mut forbidden: Vec<String> = Vec::new();
    for layers in [LAYERS, WINDOW_LAYERS] {
        if let Some(row) = layers.iter().position(|row| row.iter().any(|layer| is_in(layer))) {
            let not_below = layers[..=row].concat().into_iter().filter(|layer| !is_in(layer));
            forbidden.extend(not_below.map(|layer| format!("crate::{layer}")));
        }
    }
    let mut unknown: Vec<&str> = Vec::new();
    for (_, names) in UNKNOWN.iter().filter(|(place, _)| is_in(place)) {
        unknown.extend(*names);
    }
    if !is_in("platform") {
        unknown.extend(SYSTEM);
    }
    if !is_in("platform") && !is_in("gui") {
        unknown.push("egui");
    }
    forbidden.extend(unknown.into_iter().map(String::from));

    let parent = module.rsplit_once("::").map_or(String::new(), |(it, _)| format!("{it}::"));
    let without_tests = code.split("#[cfg(test)]").next().unwrap_or_default();
    let lines = without_tests.lines().filter(|line| !line.trim_start().starts_with("//"));
    let code = lines.collect::<String>().replace("super::", &format!("crate::{parent}"));
    forbidden.retain(|name| code.contains(name));
    forbidden
}

#[test]
fn the_source_keeps_to_its_layers() {
    let root = in_project("src");
    for file in files(&root).iter().filter(|file| file.extension().is_some_and(|it| it == "rs")) {
        let path = file.strip_prefix(&root).unwrap().with_extension("");
        let module = path.to_str().unwrap().replace(['/', '\\'], "::").replace("::mod", "");
        let found = breaches(&module, &read(file));
        assert!(found.is_empty(), "{} uses {found:?}", file.display());
    }
}

#[test]
fn a_breach_is_seen() {
    assert_eq!(breaches("rules::nim", "use crate::play::Series;"), ["crate::play"]);
    assert_eq!(breaches("terminal", "use crate::gui::App;"), ["crate::gui"]);
    assert_eq!(breaches("gui::kit", "use super::shell::Page;"), ["crate::gui::shell"]);
    assert_eq!(breaches("store::backup", "std::fs::read(path)"), ["std::fs"]);
    assert!(breaches("play::dice", "use crate::rules::Seat; \n// crate::gui").is_empty());
}
