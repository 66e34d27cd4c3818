//! 20,000 seeded clicks, keys and resizes through the real app.

use std::collections::HashSet;

use eframe::egui::{Event, Key, Modifiers, pos2, vec2};
use egui_kittest::kittest::NodeT;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use xo_nim::play::{Match, Notice, Session};
use xo_nim::rules::xo::Board;
use xo_nim::rules::{Game, Seat};
use xo_nim::store::{Format, SavedGames};

use crate::window::{Window, click};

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

fn assert_replays<G: Game>(game: &Match<G>) {
    let replayed =
        game.history().try_fold(game.start(), |position, (_, chosen)| position.play(chosen));
    assert_eq!(replayed.ok(), Some(game.position()));
    assert!(game.is_practice() || !game.can_redo());
}

fn assert_possible(session: &Session) {
    let xo = &session.xo.sitting;
    assert_replays(xo.game());
    assert_eq!(xo.game().position().to_string().parse::<Board>(), Ok(xo.game().position()));
    assert!(!xo.coach() || xo.game().is_practice() || xo.game().outcome().is_some());
    if let Some(nim) = &session.nim.sitting {
        let game = nim.game();
        assert_replays(game);
        assert!(
            game.is_practice()
                || (game.start().is_standard_start() && (!nim.coach() || game.outcome().is_some()))
        );
        assert!(
            Seat::BOTH
                .into_iter()
                .all(|seat| session.nim.name(seat).is_some() != game.level_at(seat).is_some())
        );
        assert_ne!(session.nim.name(Seat::First), session.nim.name(Seat::Second));
    }
    let games = SavedGames {
        tally: session.xo.tally,
        xo: Some(xo.game().saved().clone()),
        nim: Some(session.nim.saved(true)),
    };
    assert_eq!(SavedGames::decode(games.encode().unwrap().as_bytes()), Ok(games));
    assert!(session.notices().iter().all(|it| matches!(it, Notice::Edited { .. })));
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

#[test]
fn twenty_thousand_random_inputs_break_nothing() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(20_000);
    let mut window = Window::new("--seed 3");
    let (mut xo_ends, mut nim_ends, mut reviews) = (HashSet::new(), HashSet::new(), 0);
    for input in 1..=20_000 {
        if input % 2_500 == 0 {
            // Small tables reach their end more often.
            let flags = [
                "--heaps 2,3,1 --computer easy --seed 1",
                "--seed 4",
                "--heaps 5,5,5 --seed 2",
                "--heaps 3,4 --seed 3",
            ];
            window = window.restart(&format!("--lang fr {}", flags[input / 2_500 % 4]));
        }
        let screen = window.harness.ctx.content_rect();
        let events = match dice.random_range(0..100) {
            0..40 => {
                let usable = window.nodes().filter(|node| {
                    eframe::egui::accessibility::is_input(node.accesskit_node().role())
                        && !node.accesskit_node().is_disabled()
                });
                let rects: Vec<_> = usable.map(|node| node.rect()).collect();
                click(rects.choose(&mut dice).unwrap().lerp_inside([dice.random(), dice.random()]))
            }
            40..50 => click(pos2(
                dice.random_range(0.0..screen.width()),
                dice.random_range(0.0..screen.height()),
            )),
            50..85 => stroke(*KEYS.choose(&mut dice).unwrap(), Modifiers::NONE),
            85..88 => stroke(
                *CHORDS.choose(&mut dice).unwrap(),
                Modifiers { shift: dice.random(), ..Modifiers::COMMAND },
            ),
            88..98 => vec![Event::Text((*TEXTS.choose(&mut dice).unwrap()).into())],
            _ => {
                // A tiling window manager ignores the smallest size.
                let size = vec2(dice.random_range(1.0..2400.0), dice.random_range(1.0..1400.0));
                window.harness.set_size(size / window.harness.ctx.zoom_factor());
                Vec::new()
            }
        };
        window.harness.input_mut().events.extend(events);
        window.harness.step();

        let session = &*window.session();
        assert_possible(session);
        xo_ends
            .extend(session.xo.sitting.game().outcome().map(|_| session.xo.sitting.game().id().0));
        nim_ends.extend(
            session.nim.game().filter(|game| game.outcome().is_some()).map(|game| game.id().0),
        );
        reviews += usize::from(session.xo.sitting.review().is_some());
    }
    let reached = [xo_ends.len(), nim_ends.len(), reviews];
    println!("X-O games ended, Nim games ended, inputs under review: {reached:?}");
    assert!(reached.iter().all(|&count| count > 0), "{reached:?}");
}
