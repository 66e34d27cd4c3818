//! What Nim's page puts on the board: the game, or one move of its review.

use crate::gui::boards::nim::{HeapLayout, Scene, takes_with_a_button};
use crate::gui::parts::game::review;
use crate::play::{Review, Series};
use crate::rules::Game;
use crate::rules::nim::Nim;

/// The last move's traces keep their room unless they would make the table this much taller.
const MOST_ROOM_FOR_TRACES: u8 = 3;

pub fn of(series: &Series<Nim>) -> Scene {
    let game = series.game();
    let mut scene = Scene::new(game.history(), series.preset().pieces(), series.person_to_move());
    scene.has_field = takes_with_a_button(&scene.start).is_empty();
    if let Some(review) = series.review() {
        scene.shows_groups = review::shows_trick(series);
        show_review(&mut scene, review);
    } else {
        scene.advised = series.coach().hint().map(|advice| advice.best);
        // A computer that waits has no field, so its hint is shown as if it were typed.
        scene.chosen = scene.advised.filter(|_| series.computer_waits());
        scene.values = series.coach().values().cloned();
        scene.shows_groups = (series.coach().is_on() && !game.is_over()) || scene.advised.is_some();
    }
    // On the track, and along a finished row, the traces tell the whole game.
    let has_ended = game.is_over() && series.review().is_none();
    if scene.layout != HeapLayout::Track && (!has_ended || scene.layout == HeapLayout::Piles) {
        scene.room_for = with_last_traces(&scene);
    }
    scene
}

fn show_review(scene: &mut Scene, review: &Review<Nim>) {
    let (position, played) = review.shown();
    scene.is_reviewed = true;
    scene.position = position;
    scene.earlier.retain(|(before, _)| before.stones() > position.stones());
    scene.taken = None;
    scene.advised = review.better().map(|better| better.best);
    scene.chosen = scene.advised.or(Some(played));

    let Some(step) = review.step() else { return };
    // The step's last move is the winner's answer, to the move before it.
    for (before, take) in step.own_moves() {
        scene.taken = scene.chosen.map(|take| (scene.position.turn(), take));
        scene.position = before;
        scene.chosen = Some(take);
    }
    if step.root != position {
        scene.earlier.push((position, played));
    }
    let imagined = (0..).zip(&step.path).map(|(at, &take)| (step.position_after(at), take));
    scene.earlier.extend(imagined);
    scene.earlier.retain(|(before, _)| before.stones() > scene.position.stones());
}

/// The position before the last move, if its traces are to keep their room.
fn with_last_traces(scene: &Scene) -> Nim {
    let tallest = |nim: &Nim| nim.heaps().iter().copied().max().unwrap_or(0);
    let has_room = |before: &Nim| {
        scene.layout != HeapLayout::Piles
            || tallest(before) <= tallest(&scene.position) + MOST_ROOM_FOR_TRACES
    };
    let before = scene.earlier.last().filter(|_| scene.taken.is_some()).map(|&(before, _)| before);
    before.filter(has_room).unwrap_or(scene.position)
}
