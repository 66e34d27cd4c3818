//! The table of a puzzle of Nim, over the buttons that play a move.

use eframe::egui::{Id, Key, Rect, Ui, vec2};

use super::exercise::{Deed, PuzzleBoard, Solving};
use crate::gui::boards::nim::HeapLayout as Layout;
use crate::gui::boards::nim::Piece;
use crate::gui::boards::nim::Scene;
use crate::gui::boards::nim::heap::{Aids, slider_id};
use crate::gui::boards::nim::key_steps::choice_after;
use crate::gui::boards::nim::table::HeapsView;
use crate::gui::kit::pointer::Repeats;
use crate::gui::kit::theme::{CONTROL, GAP};
use crate::gui::kit::{Button, Cut, Icon, Kind, button, column, keys};
use crate::gui::shell::{Frame, Request};
use crate::learn::puzzles::{Chapter, Hint, Punishment, Stage};
use crate::rules::Game;
use crate::rules::nim::{Nim, Take};
use crate::text::say;

const WIDEST_BUTTON: f32 = 170.0;
/// A narrower button shows its number alone.
const NARROWEST_WORDED: f32 = 92.0;

impl PuzzleBoard for Nim {
    fn move_of(deed: Deed) -> Option<Take> {
        if let Deed::Take(take) = deed { Some(take) } else { None }
    }

    fn show(ui: &Ui, mut rect: Rect, frame: Frame, solving: &mut Solving<Self>) {
        let start = solving.attempt.start();
        let layout =
            if start.heaps().len() == 1 { Layout::Row(Piece::Stone) } else { Layout::Piles };
        let chosen_before = solving.chosen;
        if solving.is_playable() {
            read_keys(ui, frame, solving, layout);
        }
        rect.cut_bottom(1.25 * GAP);
        let foot = rect.cut_bottom(CONTROL);
        rect.cut_bottom(GAP);
        let rooms: Vec<f32> = start.heaps().iter().copied().map(f32::from).collect();
        let stage = solving.attempt.stage();
        let is_punished = matches!(stage, Stage::Punished(_));
        let is_in_play = !(is_punished || *stage == Stage::Solved || solving.is_example());
        let scene = Scene {
            layout,
            is_playable: solving.is_playable(),
            has_sliders: is_in_play,
            is_reviewed: is_punished,
            aids: Aids {
                // Fives would be taken for the groups and the bundles that the chapters teach.
                fives: false,
                odd_groups: !matches!(solving.attempt.hint(), Some((Hint::WhereToLook, _))),
                // What the opponent's reply leaves is the number that the learner had to find.
                what_is_left: !is_punished || frame.session.has_coach(),
            },
            ..scene(solving, frame.session.has_coach())
        };
        let heaps = HeapsView { scene: &scene, rooms: &rooms, moved_at: solving.moved_at };
        if let Some(take) = heaps.show(ui, frame.view, rect) {
            solving.chosen = (take.count() > 0).then_some(take);
        }
        if is_in_play {
            show_buttons(ui, foot, frame, solving, layout);
        }
        if solving.chosen != chosen_before {
            ui.request_discard("the heaps follow the chosen move");
        }
    }

    fn home(&self, wanted: Option<Take>) -> Id {
        let first_open = self.numbered().find(|&(_, stones)| stones > 0).map(|(heap, _)| heap);
        slider_id(wanted.map(Take::heap).or(first_open).unwrap_or(1))
    }

    fn is_spent(&self, control: Id) -> bool {
        self.numbered().any(|(heap, stones)| stones == 0 && slider_id(heap) == control)
    }
}

fn read_keys(ui: &Ui, frame: Frame, solving: &mut Solving<Nim>, layout: Layout) {
    let position = solving.attempt.position();
    let focus = ui.memory(|memory| memory.focused());
    let mut heaps = position.numbered().map(|(heap, _)| heap);
    let mut heap = heaps.find(|&heap| focus == Some(slider_id(heap)));
    if heap.is_none() && focus.is_some() {
        return;
    }
    for key in keys::take(ui, &[&keys::ARROWS[..], &[Key::Enter, Key::Home, Key::End]].concat()) {
        if key == Key::Enter {
            if let Some(take) = solving.chosen {
                frame.send(Deed::Take(take));
            }
            return;
        }
        let Some(take) = choice_after(key, &position, layout, heap, solving.chosen) else { return };
        heap = Some(take.heap());
        solving.chosen = (take.count() > 0).then_some(take);
        frame.send(Request::Focus(slider_id(take.heap())));
    }
}

/// A lone heap has a button for each take. Several heaps have one for the stones that are chosen,
/// between two that mend the choice of a finger too wide for a stone.
fn show_buttons(ui: &Ui, rect: Rect, frame: Frame, solving: &mut Solving<Nim>, layout: Layout) {
    let view = frame.view;
    let position = solving.attempt.position();
    let centred = |width: f32| {
        Rect::from_center_size(rect.center(), vec2(width.min(rect.width()), rect.height()))
    };
    if let ([_], Some(most)) = (position.heaps(), position.variant().most()) {
        let line = centred(WIDEST_BUTTON * f32::from(most));
        for count in 1..=most {
            let place = column(line, usize::from(count) - 1, most.into());
            show_take(ui, place, frame, solving, count, Some(Take::new(1, count)));
        }
        return;
    }
    let mut line = centred(WIDEST_BUTTON + 2.0 * CONTROL);
    let adjust = |solving: &mut Solving<Nim>, button: Button, key, place| {
        if button.enabled(solving.chosen.is_some()).show(ui, view, place) {
            let choice = choice_after(key, &position, layout, None, solving.chosen);
            solving.chosen = choice.filter(|take| take.count() > 0).or(solving.chosen);
        }
    };
    let fewer = button!(view.words, "puzzle-take-fewer").icon(Icon::Minus);
    adjust(solving, fewer, Key::ArrowUp, line.cut_left(CONTROL));
    let place_of_more = line.cut_right(CONTROL);
    show_take(ui, line, frame, solving, 0, solving.chosen);
    let more = button!(view.words, "puzzle-take-more").icon(Icon::Plus);
    adjust(solving, more, Key::ArrowDown, place_of_more);
}

/// `key` tells the button from its neighbours.
fn show_take(
    ui: &Ui,
    rect: Rect,
    frame: Frame,
    solving: &Solving<Nim>,
    key: u8,
    take: Option<Take>,
) {
    let view = frame.view;
    let place = rect.shrink2(vec2(GAP / 2.0, 0.0));
    let name = match take {
        Some(take) => say!(view.words, "take-at-once", count = take.count()),
        None => say!(view.words, "nim-take"),
    };
    let label = match take {
        Some(take) if place.width() < NARROWEST_WORDED => take.count().to_string(),
        _ => name.clone(),
    };
    let position = solving.attempt.position();
    let stands_back = solving.chosen.is_some() && solving.chosen != take;
    let color = view.colors.player(position.turn());
    let kind = if stands_back { Kind::Outlined } else { Kind::Filled(color) };
    let take = take.filter(|&take| solving.is_playable() && position.play(take).is_ok());
    let button = Button::new(("puzzle take", key), label).named(name).kind(kind);
    if button.repeats(Repeats::Ignored).enabled(take.is_some()).show(ui, view, place)
        && let Some(take) = take
    {
        frame.send(Deed::Take(take));
        frame.send(Request::FocusHome);
    }
}

fn scene(solving: &Solving<Nim>, has_coach: bool) -> Scene {
    let attempt = &solving.attempt;
    let hint = attempt.hint();
    let mut scene = Scene {
        position: attempt.position(),
        chosen: solving.chosen,
        advised: hint.filter(|&(hint, _)| hint == Hint::TheMove).map(|(_, advice)| advice.best),
        taken: None,
        earlier: attempt.history().iter().collect(),
        shows_groups: hint.is_some() || matches!(attempt.stage(), Stage::Replying),
        ..Scene::new(attempt.history(), crate::play::Pieces::Stones, false)
    };
    if let Stage::Punished(Punishment::Loss { steps, shown }) = attempt.stage()
        && let Some(step) = steps.get(*shown)
        && let Some((&answer, earlier)) = step.path.split_last()
    {
        // The winner's answer is shown as a move about to be made.
        scene.earlier.extend((0..).zip(earlier).map(|(at, &take)| (step.position_after(at), take)));
        scene.position = step.position_after(earlier.len());
        scene.chosen = Some(answer);
        scene.shows_groups = true;
    }
    scene.taken = scene.earlier.last().map(|&(before, take)| (before.turn(), take));
    // The other chapters' ideas need no groups.
    let is_about_groups =
        matches!(solving.heading.chapter, Chapter::NimOneHeap | Chapter::NimPairs);
    scene.shows_groups &= has_coach && is_about_groups;
    scene
}
