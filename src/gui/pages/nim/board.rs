//! The table itself: which look its heaps have, how much room they get, and what is chosen on them.

use eframe::egui::{Rect, Ui};

use super::NimPage;
use super::geometry::Scale;
use super::heap::{Aids, Heap};
use super::pile;
use super::row::Row;
use super::scene::Scene;
use super::track::Track;
use crate::gui::kit::{Piece, View};
use crate::play::{Pieces, Table};
use crate::rules::nim::{Nim, Take};
use crate::strategy::Analysis;
use crate::strategy::nim::groups;

/// The last move's traces keep their room unless they would make the table this much taller.
const MOST_ROOM_FOR_TRACES: u8 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// Heaps of stones, side by side.
    Piles,
    Row(Piece),
    /// Rows, one under another.
    Rows(Piece),
    Track,
}

impl Layout {
    pub fn of(table: &Table<Nim>) -> Self {
        let is_alone = table.game().start().heaps().len() == 1;
        let piece = match table.preset().pieces() {
            Pieces::Track if is_alone => return Self::Track,
            Pieces::Stones | Pieces::Track if !is_alone => return Self::Piles,
            Pieces::Stones | Pieces::Track => Piece::Stone,
            Pieces::Matches => Piece::Match,
            Pieces::Sticks => Piece::Stick,
            Pieces::Tokens => Piece::Token,
        };
        if is_alone { Self::Row(piece) } else { Self::Rows(piece) }
    }
}

impl NimPage {
    /// The move that a button previews, or else the one in the field.
    pub(super) fn scene(&self, table: &Table<Nim>) -> Scene {
        Scene::of(table, self.one_tap.previewed.or(self.field.chosen(table)))
    }

    pub(super) fn show_board(&mut self, ui: &Ui, view: &View, rect: Rect, table: &Table<Nim>) {
        let scene = self.scene(table);
        let layout = Layout::of(table);
        let is_in_play = !table.game().is_over();
        let wanted = position_to_fit(table, &scene, layout);
        let rooms = self.growth.room(ui, view, wanted.heaps(), is_in_play.then_some(rect));

        let heaps = HeapsView {
            scene: &scene,
            layout,
            start: table.game().start(),
            rooms: &rooms,
            values: table.coach().values(),
            is_playable: table.person_to_move(),
            has_sliders: is_in_play,
            is_reviewed: table.review().is_some(),
            moved_at: self.feedback.moved_at,
            aids: Aids::ALL,
        };
        if let Some(take) = heaps.show(ui, view, rect) {
            self.field.choose(ui, &scene.position, take);
        }
    }
}

/// A scene on a table, whose heaps are sliders.
pub struct HeapsView<'a> {
    pub scene: &'a Scene,
    pub layout: Layout,
    /// The game's first position.
    pub start: Nim,
    /// The pieces that each heap has room for.
    pub rooms: &'a [f32],
    /// What the coach says of each move.
    pub values: Option<&'a Analysis<Nim>>,
    pub is_playable: bool,
    pub has_sliders: bool,
    /// Whether the last move's traces stay on a heap where another move is chosen.
    pub is_reviewed: bool,
    pub moved_at: Option<f64>,
    pub aids: Aids,
}

impl HeapsView<'_> {
    /// Gives what the user has just chosen, which may be no piece at all.
    pub fn show(&self, ui: &Ui, view: &View, rect: Rect) -> Option<Take> {
        let Self { scene, start, rooms, .. } = *self;
        let length = start.heaps()[0];
        let first_group = groups(&start, 1).first().copied();
        let bundle = first_group.filter(|group| group.bundle && scene.shows_groups);
        let bundle = bundle.map(|group| group.size);
        let preview = scene.preview();
        let leaving = view.progress(ui, self.moved_at);
        let mut just_chosen = None;
        for (at, (number, stones)) in scene.position.numbered().enumerate() {
            let count_here = |take: Take| (take.heap() == number).then_some(take.count());
            let chosen = scene.chosen.and_then(count_here);
            let taken = scene.taken.and_then(|(seat, take)| Some((seat, count_here(take)?)));
            let heap = Heap {
                table: &scene.position,
                number,
                stones,
                playable: self.is_playable,
                chosen: chosen.unwrap_or(0),
                taken: taken.filter(|_| chosen.is_none() || self.is_reviewed),
                earlier: &scene.earlier,
                leaving,
                advised: scene.advised.and_then(count_here),
                values: self.values,
                grouped: scene.shows_groups.then_some(&preview),
                slider: self.has_sliders,
                aids: self.aids,
            };
            let count = match self.layout {
                Layout::Piles => {
                    let is_even = scene.shows_groups || !self.aids.fives;
                    pile::show(ui, view, &heap, &Scale::new(rect, rooms, is_even))
                }
                Layout::Row(piece) => {
                    Row::alone(rect, piece, rooms[at], length, bundle).show(ui, view, &heap)
                }
                Layout::Rows(piece) => Row::stacked(rect, piece, rooms)[at].show(ui, view, &heap),
                Layout::Track => Track::new(rect, length, bundle).show(ui, view, &heap),
            };
            just_chosen = count.map(|count| Take::new(number, count)).or(just_chosen);
        }
        just_chosen
    }
}

/// The position that the table makes room for.
fn position_to_fit(table: &Table<Nim>, scene: &Scene, layout: Layout) -> Nim {
    let game = table.game();
    let has_ended = game.is_over() && table.review().is_none();
    if layout == Layout::Track || (has_ended && layout != Layout::Piles) {
        // The traces tell the whole game.
        return game.start();
    }
    let tallest = |nim: &Nim| nim.heaps().iter().copied().max().unwrap_or(0);
    match scene.earlier.last().filter(|_| scene.taken.is_some()) {
        Some((before, _)) if layout != Layout::Piles => *before,
        Some((before, _)) if tallest(before) <= tallest(&scene.position) + MOST_ROOM_FOR_TRACES => {
            *before
        }
        _ => scene.position,
    }
}
