//! Each screen has a budget of controls and of words. Before raising one, look for something to remove.

use crate::fit::texts;
use crate::scenes::Stage;
use crate::window::{Screen, Window};

/// A line for each scene of the tour: its name, its most controls and its most words.
const BUDGETS: &str = include_str!("budgets.tsv");

/// The painted words. A bare number or sign is not one, nor is an initial on a disc.
fn words(window: &Window) -> usize {
    let count = |text: &str| {
        text.split_whitespace().filter(|word| word.contains(char::is_alphabetic)).count()
    };
    texts(window)
        .iter()
        .filter(|(text, ..)| text.chars().count() > 1)
        .map(|(text, ..)| count(text))
        .sum()
}

#[test]
fn every_screen_keeps_to_its_budget() {
    let (names, heaps) = (["Alice", "Karim"], "9,14,21,6,17");
    let stage = Stage { language: "en", screen: Screen::default(), names, heaps };
    let mut budgets = BUDGETS.lines().skip(1);
    let mut counted = String::from("screen\tcontrols\twords\n");
    let mut over = Vec::new();
    stage.tour(|scene, window| {
        let (controls, words) = (window.controls().count(), words(window));
        counted += &format!("{scene}\t{controls}\t{words}\n");
        let budget: Vec<&str> = budgets.next().unwrap_or_default().split('\t').collect();
        let allows = |count: usize, most: &str| count <= most.parse().unwrap();
        match budget[..] {
            [name, a, b] if name == scene && allows(controls, a) && allows(words, b) => {}
            _ => over.push(scene.to_owned()),
        }
    });
    assert!(over.is_empty(), "over budget, or without one: {over:?}\n{counted}");
    assert_eq!(budgets.next(), None, "a budget for no screen");
}
