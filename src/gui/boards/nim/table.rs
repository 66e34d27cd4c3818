//! The table itself: the heaps in their layout, and what is chosen on them.

use eframe::egui::{Rect, Ui};

use super::geometry::Scale;
use super::heap::Heap;
use super::row::Row;
use super::track::Track;
use super::{
    BoardAction, GameBoard, HeapLayout, Places, Scene, pile, slider_id, takes_with_a_button,
};
use crate::gui::kit::theme::SMALL_PICTURE;
use crate::gui::kit::{Block, View, signs};
use crate::rules::nim::{Nim, Take};
use crate::strategy::nim::groups;

impl GameBoard<Nim> {
    /// The heaps, as large as their place allows, and their keys.
    pub fn heaps(&mut self, ui: &Ui, view: &View, scene: Scene) -> Block<'_> {
        self.read_keys(ui, view, &scene);
        Block::painted(move |ui, view, rect| {
            let choosing_in = scene.has_sliders.then_some(rect);
            let rooms = self.selection.growth.room(ui, view, scene.room_for.heaps(), choosing_in);
            let heaps = HeapsView {
                scene: &scene,
                rooms: &rooms,
                picked: &self.selection.picked,
                moved_at: self.moved_at,
            };
            if let Some(take) = heaps.show(ui, view, rect) {
                view.send(BoardAction::Choose(take));
            }
            let has_buttons = !takes_with_a_button(&scene.start).is_empty();
            if scene.shows_hand
                && scene.is_playable
                && scene.chosen.is_none()
                && !has_buttons
                && let Some(heap) = ui.ctx().read_response(slider_id(1))
            {
                signs::hand(ui, view, heap.rect.center(), SMALL_PICTURE);
            }
        })
    }
}

/// A scene on a table, whose heaps are sliders.
struct HeapsView<'a> {
    scene: &'a Scene,
    /// The pieces that each heap has room for.
    rooms: &'a [f32],
    picked: &'a [u8],
    moved_at: Option<f64>,
}

impl HeapsView<'_> {
    /// Gives what the user has just chosen, which may be no piece at all.
    fn show(&self, ui: &Ui, view: &View, rect: Rect) -> Option<Take> {
        let Self { scene, rooms, .. } = *self;
        let start = scene.start;
        let length = start.heaps()[0];
        let first_group = groups(&start, 1).first().copied();
        let bundle = first_group.filter(|group| group.bundle && scene.shows_groups);
        let bundle = bundle.map(|group| group.size);
        let preview = scene.preview();
        let leaving = view.progress(ui, self.moved_at);
        let is_picked_from =
            scene.layout != HeapLayout::Track && !takes_with_a_button(&start).is_empty();
        let mut just_chosen = None;
        for (at, (number, stones)) in scene.position.numbered().enumerate() {
            let count_here = |take: Take| (take.heap() == number).then_some(take.count());
            let chosen = scene.chosen.and_then(count_here);
            let taken = scene.taken.and_then(|(seat, take)| Some((seat, count_here(take)?)));
            let heap = Heap {
                table: &scene.position,
                number,
                stones,
                playable: scene.is_playable,
                chosen: chosen.unwrap_or(0),
                picked: is_picked_from.then_some(self.picked),
                taken: taken.filter(|_| chosen.is_none() || scene.is_reviewed),
                earlier: &scene.earlier,
                leaving,
                advised: scene.advised.and_then(count_here),
                values: scene.values.as_ref(),
                grouped: scene.shows_groups.then_some(&preview),
                slider: scene.has_sliders,
                aids: scene.aids,
            };
            let count = match scene.layout {
                HeapLayout::Piles => {
                    // The coach's groups take the place of the fives.
                    let in_fives = scene.aids.fives && !scene.shows_groups;
                    pile::show(ui, view, &heap, &Scale::new(rect, rooms, in_fives))
                }
                HeapLayout::Row(piece) => {
                    let per_line =
                        Places::best_per_line(rect, piece, length, bundle, scene.aids.fives);
                    Row::alone(rect, piece, rooms[at], per_line).show(ui, view, &heap)
                }
                HeapLayout::Rows(piece) => {
                    Row::stacked(rect, piece, rooms)[at].show(ui, view, &heap)
                }
                HeapLayout::Track => Track::new(rect, length, bundle).show(ui, view, &heap),
            };
            just_chosen = count.map(|count| Take::new(number, count)).or(just_chosen);
        }
        just_chosen
    }
}
