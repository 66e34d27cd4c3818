//! Seeded clicks, keys and resizes through the real app.

use std::collections::HashSet;

use eframe::egui::{Event, Key, Modifiers, vec2};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use xo_nim::play::{InSession, Notice, Occupant, SavedGames, Series, Session};
use xo_nim::rules::Seat;
use xo_nim::rules::nim::Nim;
use xo_nim::rules::xo::Board;
use xo_nim::store::Format;

use crate::window::{SMALLEST, Window, click, name};

/// A run with none of `--seed` and `--heaps` stores its games, and resumes the last such run's.
/// Small tables reach their end more often.
const RUNS: [&str; 8] = [
    "--seed 3",
    "--game nim",
    "--heaps 2,3,1 --computer easy --seed 1",
    "",
    "--heaps 5,5,5 --seed 2",
    "--computer easy",
    "--heaps 3,4 --seed 3",
    "",
];
const KEYS: [Key; 20] = {
    use Key::*;
    [
        Enter, Enter, Enter, Space, Tab, Escape, ArrowLeft, ArrowRight, ArrowUp, ArrowDown, Home,
        End, End, Backspace, Delete, F1, F11, Num1, Num5, Num9,
    ]
};
const CHORDS: [Key; 7] = [Key::Z, Key::Z, Key::N, Key::A, Key::Plus, Key::Minus, Key::Num0];
const TEXTS: [&str; 10] =
    ["1-1", "2-3", "3-13", "9", "-", "Alice", "é", "محمد سارة", "李", "\u{202e}👨‍👩‍👧"];

fn assert_sound<G: InSession>(series: &Series<G>) {
    let game = series.game();
    let replayed =
        game.history().iter().try_fold(game.start(), |position, (_, chosen)| position.play(chosen));
    assert_eq!(replayed.ok(), Some(game.position()));
    if series.is_seated() && !game.is_practice() {
        assert!(game.start().counts_as_a_start() && !series.can_redo());
        assert!(!series.coach().is_on() || game.is_over());
    }
    assert!(!series.seats().0.iter().all(Occupant::is_computer));
}

fn assert_possible(session: &Session) {
    let xo = session.series::<Board>();
    let nim = session.series::<Nim>();
    assert_sound(xo);
    assert_sound(nim);
    assert_eq!(xo.game().position().to_string().parse::<Board>(), Ok(xo.game().position()));
    if nim.is_seated() {
        if nim.seats().0.contains(&Occupant::GUEST) {
            assert!(nim.game().is_practice());
        } else {
            assert_ne!(nim.seats()[Seat::First], nim.seats()[Seat::Second]);
        }
    }
    let games =
        SavedGames { xo: Some(xo.to_saved()), nim: Some(nim.to_saved()), ..SavedGames::default() };
    let read_back = SavedGames::decode(games.encode().unwrap().as_bytes()).unwrap();
    assert_eq!(read_back.xo.unwrap().game.as_ref(), Some(xo.game()));
    assert_eq!(read_back.nim.unwrap().game, games.nim.unwrap().game);
    assert!(session.notices().iter().all(Notice::is_about_an_edit), "{:?}", session.notices());
}

/// Closes a window that stores its games and opens it again. Gives how many games were under
/// way, each of which must have come back.
fn assert_resumes(window: Window) -> (Window, usize) {
    let xo = window.session().series::<Board>().game().clone();
    let nim = window.session().series::<Nim>().game().clone();
    let has_xo = window.session().series::<Board>().is_under_way();
    let has_nim = window.session().series::<Nim>().is_under_way();
    let window = window.restart("--lang fr");
    assert!(!has_xo || xo == *window.session().series::<Board>().game());
    assert!(!has_nim || nim == *window.session().series::<Nim>().game());
    (window, usize::from(has_xo) + usize::from(has_nim))
}

fn stroke(key: Key, modifiers: Modifiers) -> Vec<Event> {
    [true, false]
        .map(|pressed| Event::Key {
            key,
            physical_key: Some(key),
            pressed,
            repeat: false,
            modifiers,
        })
        .into()
}

fn random_input(window: &mut Window, dice: &mut Xoshiro256PlusPlus) {
    let screen = window.harness.ctx.content_rect();
    let events = match dice.random_range(0..100) {
        0..40 => {
            let rects: Vec<_> = window.controls().map(|node| node.rect()).collect();
            click(rects.choose(dice).unwrap().lerp_inside([dice.random(), dice.random()]))
        }
        40..50 => click(screen.lerp_inside([dice.random(), dice.random()])),
        50..85 => stroke(*KEYS.choose(dice).unwrap(), Modifiers::NONE),
        85..88 => {
            let modifiers = Modifiers { shift: dice.random(), ..Modifiers::COMMAND };
            stroke(*CHORDS.choose(dice).unwrap(), modifiers)
        }
        88..98 => vec![Event::Text((*TEXTS.choose(dice).unwrap()).into())],
        _ => {
            // A tiling window manager ignores the smallest size.
            let any = vec2(dice.random_range(1.0..2400.0), dice.random_range(1.0..1400.0));
            let size = if dice.random() { any } else { *SMALLEST.choose(dice).unwrap() };
            window.harness.set_size(size / window.harness.ctx.zoom_factor());
            Vec::new()
        }
    };
    window.harness.input_mut().events.extend(events);
    window.harness.step();
}

#[test]
fn twenty_thousand_random_inputs_break_nothing() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(20_000);
    let mut window = Window::new("");
    let mut xo_ends = HashSet::new();
    let mut nim_ends = HashSet::new();
    let mut under_review = 0;
    let mut resumed = 0;
    for flags in RUNS {
        window = window.restart(&format!("--lang fr {flags}"));
        for input in 1..=2_500 {
            random_input(&mut window, &mut dice);
            if input % 100 == 0 && !flags.contains("--seed") {
                let in_progress;
                (window, in_progress) = assert_resumes(window);
                resumed += in_progress;
            }
            let session = window.session();
            assert_possible(&session);
            let xo = session.series::<Board>();
            let nim = session.series::<Nim>();
            xo_ends.extend(xo.game().is_over().then_some(xo.game().id().0));
            nim_ends.extend(nim.game().is_over().then_some(nim.game().id().0));
            under_review += usize::from(xo.review().is_some() || nim.review().is_some());
        }
    }
    let reached = [xo_ends.len(), nim_ends.len(), under_review, resumed];
    println!("X-O games ended, Nim games ended, inputs under review, games resumed: {reached:?}");
    assert!(reached.iter().all(|&count| count > 0), "{reached:?}");
}

/// Each way into Learn, with texts that only some play there brings on screen.
const ACTIVITIES: [(&[&str], &[&str]); 8] = [
    (&["Complete a line"], &["Solved!", "Try again", "Show the move"]),
    (&["One heap"], &["Right move!", "This move loses"]),
    (&["Two heaps"], &["Extra puzzle"]),
    (
        &["Find the trick", "Menu", "Show the numbers"],
        &["You say that", "The computer wins", "0 is losing"],
    ),
    (&["Step 2 of X-O"], &["Your turn", "You beat Chick"]),
    (&["Step 6 of Nim"], &["Rebuild heap 2"]),
    (&["The machine"], &["The machine draws a", "The machine won", "is training"]),
    (&["The machine", "Machine for X-O"], &["The machine draws a bead", "Box 1"]),
];

#[test]
fn random_inputs_in_learn_change_no_score_and_no_game() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(108);
    let mut window = Window::new("");
    let games = |window: &Window| {
        let session = window.session();
        (session.series::<Board>().to_saved(), session.series::<Nim>().to_saved())
    };
    let is_in_learn = |window: &Window| window.session().settings.panel == "learn";
    for (way_in, hoped_for) in ACTIVITIES {
        let mut unseen = hoped_for.to_vec();
        for seed in 0..150 {
            // Luck may need more than the usual 25 runs to bring each text.
            if seed >= 25 && unseen.is_empty() {
                break;
            }
            window = window.restart(&format!("--lang en --heaps 5,8,13 --seed {seed}"));
            window.take("Alice Karim 1-1").click("X-O").mark("11 00").click("Learn");
            let mut before = games(&window);
            for control in way_in {
                // The strip is there already if an earlier run has brought it in.
                if window.shows(control) {
                    window.learn(control);
                } else {
                    window.press(&[Key::Escape]);
                }
            }
            for _ in 0..80 {
                let player = window.session().player();
                random_input(&mut window, &mut dice);
                // The top bar's player is every screen's, so another one takes a seat at the tables.
                if window.session().player() != player {
                    before = games(&window);
                }
                let shown: String = window.nodes().map(|node| name(&node)).collect();
                unseen.retain(|text| !shown.contains(text));
                // The teacher's page, which can rename a player, is never the saved panel.
                if !is_in_learn(&window) || shown.contains("Who needs help") {
                    break;
                }
            }
            assert_eq!(games(&window), before);
            let roster = window.session().whole_roster().unwrap().clone();
            assert!(roster.players().all(|player| player.record.scores.wins == 0));
            assert_possible(&window.session());
        }
        assert!(unseen.is_empty(), "{way_in:?} never showed {unseen:?}");
    }
    assert!(window.record_of("Alice").solved() > 0);
}
