//! The teacher's guide and the lesson plans name controls in backticks.

use std::collections::BTreeSet;

use crate::scenes::Stage;
use crate::window::{Screen, is_control, name};

/// Codes and commands are in backticks too.
fn is_a_name(quoted: &&str) -> bool {
    quoted.starts_with(char::is_uppercase) && quoted.contains(char::is_lowercase)
}

fn check(language: &str, pages: [&str; 2]) {
    let mut controls = BTreeSet::new();
    let (names, heaps) = (["Alice", "Karim"], "9,14,21,6,17");
    Stage { language, screen: Screen::default(), names, heaps }.tour(|_, window| {
        controls.extend(
            window.nodes().filter(is_control).map(|node| name(&node).replace('\u{a0}', " ")),
        );
    });
    for page in pages {
        let text = std::fs::read_to_string(format!("{}/docs/{page}", env!("CARGO_MANIFEST_DIR")));
        let text = text.unwrap().replace('\u{a0}', " ");
        let named: Vec<&str> = text.split('`').skip(1).step_by(2).filter(is_a_name).collect();
        // A menu is named after what it chooses, and a step of the path after its place.
        let exists = |wanted: &&&str| {
            controls
                .iter()
                .any(|it| it.starts_with(**wanted) || it.contains(&format!(": {wanted}")))
        };
        let missing: Vec<_> = named.iter().filter(|wanted| !exists(wanted)).collect();
        assert!(named.len() > 15 && missing.is_empty(), "{page}: {missing:?}");
    }
}

#[test]
fn every_control_that_the_french_pages_name_exists() {
    check("fr", ["teacher.fr.md", "lesson-plan.fr.md"]);
}

#[test]
fn every_control_that_the_english_pages_name_exists() {
    check("en", ["teacher.md", "lesson-plan.md"]);
}
