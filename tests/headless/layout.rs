//! Imports point down the layers only.

use crate::support::{files, in_project, read};

/// From the top down, each with what else it must know nothing of.
const LAYERS: [(&str, &[&str]); 10] = [
    ("gui", &["crate::terminal", "ron::", "serde"]),
    ("terminal", &["egui", "ron::", "serde"]),
    ("print", &["egui"]),
    ("cli", &["egui"]),
    ("text", &["egui"]),
    ("learn", &["egui", "fluent", "ron::"]),
    ("play", &["egui", "fluent", "ron::"]),
    ("store", &["egui", "fluent"]),
    ("strategy", &["egui", "fluent", "std::fs", "serde"]),
    ("rules", &["egui", "fluent", "std::fs", "serde", "std::time", "RandomState", "rand::rng"]),
];

#[test]
fn no_module_imports_from_above() {
    let source = in_project("src");
    for file in files(&source) {
        let path = file.strip_prefix(&source).unwrap();
        let top = path.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
        if ["lib", "main", "bin", "platform"].contains(&top) {
            continue;
        }
        let at = LAYERS.iter().position(|(layer, _)| *layer == top).expect(top);
        let text = read(&file).replace("rand::rngs::Xoshiro256PlusPlus", "");
        let above = LAYERS[..at]
            .iter()
            .flat_map(|(layer, _)| [format!("crate::{layer}"), format!("super::{layer}::")]);
        // A grouped import would hide a layer's name from this check.
        let unwanted = LAYERS[at].1.iter().chain(&["crate::{"]).map(ToString::to_string);
        for banned in above.chain(unwanted) {
            assert!(!text.contains(&banned), "{} uses {banned}", path.display());
        }
    }
}

/// Fails if a file under `folder` holds any of these words.
fn assert_knows_nothing_of(folder: &str, banned: &[&str]) {
    for file in files(&in_project(folder)) {
        let text = read(&file);
        for word in banned {
            assert!(!text.contains(word), "{} uses {word}", file.display());
        }
    }
}

#[test]
fn widgets_know_nothing_of_the_app() {
    let app = ["shell::", "pages::", "crate::play", "crate::store", "crate::cli"];
    assert_knows_nothing_of("src/gui/kit", &app);
}

#[test]
fn the_shell_knows_no_screen_and_no_game() {
    let games = ["pages::", "crate::rules", "crate::strategy", "Nim", "Board", "\"xo", "\"nim"];
    assert_knows_nothing_of("src/gui/shell", &games);
}
