//! Nothing that quits or discards appears where another control has just been.

use std::rc::Rc;

use eframe::egui::{Key, Rect, vec2};
use egui_kittest::kittest::NodeT;
use xo_nim::rules::Game;
use xo_nim::rules::nim::Nim;
use xo_nim::rules::xo::Board;
use xo_nim::text::Language;

use crate::window::{SMALLEST, Screen, Window, is_control, name};

const DESTRUCTIVE: [&str; 4] = ["New game", "Nouvelle partie", "Quit", "Quitter"];

const TABLES: [&str; 8] = [
    "3",
    "4",
    "5",
    "table-classic",
    "table-marienbad",
    "table-sticks",
    "table-tokens",
    "table-race",
];

/// Every control, greyed or not, and its place.
type Controls = Vec<(String, Rect)>;

fn controls(window: &Window) -> Controls {
    let is_clipped = |node: &egui_kittest::Node| {
        let parents = std::iter::successors(node.accesskit_node().parent(), |it| it.parent());
        parents.into_iter().any(|parent| parent.clips_children())
    };
    let all = window.nodes().filter(|node| is_control(node) && !is_clipped(node));
    all.map(|node| (name(&node), node.rect())).collect()
}

/// Any stage can follow any other, by `Undo`, `Try again` or `New game`.
fn faults(stages: &[Controls]) -> Vec<String> {
    let all = stages.concat();
    let mut faults = Vec::new();
    for (destructive, place) in all.iter().filter(|(name, _)| DESTRUCTIVE.contains(&name.as_str()))
    {
        for (other, rect) in &all {
            if other == destructive && rect != place {
                faults.push(format!("{destructive:?} moves"));
            } else if other != destructive && rect.shrink(0.5).intersects(*place) {
                faults.push(format!("{destructive:?} takes the place of {other:?}"));
            }
        }
    }
    faults
}

fn play_xo(window: &mut Window) {
    loop {
        let board = window.session().series::<Board>().game().position();
        let Some(cell) = board.moves().first().copied().filter(|_| board.outcome().is_none())
        else {
            return;
        };
        window.mark(&format!("{}{}", cell.row(), cell.column()));
    }
}

fn play_nim(window: &mut Window) {
    while !window.is_over() {
        let nim = window.session().series::<Nim>().game().position();
        window.enter(&nim.moves().last().unwrap().to_string());
    }
}

#[test]
fn no_button_that_quits_or_discards_takes_another_s_place() {
    let mut found = Vec::new();
    let larger = [vec2(900.0, 640.0), vec2(700.0, 1000.0), vec2(1920.0, 1080.0)];
    for size in SMALLEST.into_iter().chain(larger) {
        for language in Language::ALL.map(Language::code) {
            for table in TABLES {
                let data = Rc::new(tempfile::tempdir().unwrap());
                let screen = Screen { size, ..Screen::default() };
                let mut window = Window::open(data, &format!("--lang {language} --seed 1"), screen);
                let is_nim = table.starts_with("table-");
                if is_nim {
                    window
                        .choose("tab-nim")
                        .enter("Alice")
                        .enter("Karim")
                        .click("Table")
                        .choose(table);
                } else {
                    window.click("Table").click(table);
                }
                let mut stages = vec![controls(&window)];
                if is_nim {
                    play_nim(&mut window)
                } else {
                    play_xo(&mut window)
                }
                stages.push(controls(&window));
                stages.push(controls(window.choose("review")));
                assert!(stages[1].iter().any(|(name, _)| name.starts_with("Quit")));
                for fault in faults(&stages) {
                    found.push(format!("{size:?} {language} {table}: {fault}"));
                }
            }
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn no_menu_opens_over_its_own_button() {
    for size in SMALLEST.into_iter().chain([vec2(900.0, 640.0)]) {
        let data = Rc::new(tempfile::tempdir().unwrap());
        let mut window = Window::open(data, "--lang en", Screen { size, ..Screen::default() });
        for opener in ["Seat of Player X", "Seat of Player O", "Table", "Menu"] {
            let button = window.control(opener).rect().shrink(0.5);
            let covering =
                window.click(opener).controls().find(|line| line.rect().intersects(button));
            assert_eq!(covering.map(|line| name(&line)), None, "{opener} at {size:?}");
            window.press(&[Key::Escape]);
        }
    }
}
