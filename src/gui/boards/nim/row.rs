//! Heaps that lie in rows: one across the table, or several one under another.

use eframe::egui::{CursorIcon, Rect, Response, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::growth::share;
use super::heap::Heap;
use super::{BoardAction, Look, Piece, Places, marks};
use crate::gui::kit::theme::{BODY, GAP, HEADING, RADIUS, STRONG_OUTLINE, TITLE};
use crate::gui::kit::{Cut, Text, View, pointer};
use crate::rules::Game;
use crate::text::say;

/// The most room on each side of several rows, for their names and their counts.
const SIDE_LABEL: f32 = 84.0;
/// The most of the table's height that a lone row's count takes.
const COUNT_SHARE: f32 = 0.15;
/// How far a taken piece flies while it fades, in heights of its place.
const FLIGHT: f32 = 0.3;
/// The radius of a winning move's sign, and the heights of a group's tag.
const LARGEST_VALUE: f32 = 30.0;
const SMALLEST_TAG: f32 = 16.0;
const LARGEST_TAG: f32 = 28.0;

/// Where one row goes.
pub struct Row {
    piece: Piece,
    places: Places,
    /// How many places it has room for. The last may be fading away.
    room: f32,
    name: Option<Rect>,
    count: Rect,
}

impl Row {
    /// The only heap of a table.
    pub fn alone(mut rect: Rect, piece: Piece, room: f32, per_line: u8) -> Self {
        let count_height = (rect.height() * COUNT_SHARE).min(Text::line_height(HEADING));
        let count = rect.cut_top(count_height);
        rect.cut_bottom(GAP);
        let places = Places::in_lines(rect, piece, room, per_line);
        let count = count.translate(vec2(0.0, places.place(0).top() - rect.top()));
        Self { piece, places, room, name: None, count }
    }

    /// One row under another, each centred. An empty row gives up some of its height.
    pub fn stacked(rect: Rect, piece: Piece, rooms: &[f32]) -> Vec<Self> {
        let label = SIDE_LABEL.min(0.2 * rect.width());
        let longest = rooms.iter().copied().fold(1.0, f32::max);
        let height = rect.height() / rooms.iter().copied().map(share).sum::<f32>();
        let full = Rect::from_center_size(rect.center(), vec2(rect.width() - 2.0 * label, height));
        let pitch = Places::in_line(full, piece, longest).place(0).width();
        let width = (pitch * longest + 2.0 * (label + GAP)).min(rect.width());
        let mut rest = Rect::from_center_size(rect.center(), vec2(width, rect.height()));
        let row = |&room: &f32| {
            let mut line = rest.cut_top(height * share(room));
            let (name, count) = (line.cut_left(label), line.cut_right(label));
            let own =
                Rect::from_center_size(line.center(), vec2(pitch * room.max(1.0), line.height()));
            Self { piece, places: Places::in_line(own, piece, room), room, name: Some(name), count }
        };
        rooms.iter().map(row).collect()
    }

    /// Gives the number of pieces that the user has just chosen here: the one under the pointer
    /// and those after it.
    pub fn show(&self, ui: &Ui, view: &View, heap: &Heap) -> Option<u8> {
        let bounds = self.places.bounds(heap.stones);
        let keys = match heap.table.heaps() {
            [_] => say!(view.words, "row-keys"),
            _ => say!(view.words, "rows-keys"),
        };
        let input = heap.interact(ui, view, bounds, keys, |pointer| {
            heap.stones.saturating_sub(self.places.nearest(pointer, heap.stones + 1))
        });
        let groups = heap.groups();
        let frames = |below: u8, size: u8| {
            let lines = self.places.around(below..below + size);
            lines.into_iter().map(|line| line.shrink2(self.frame_inset()))
        };
        for group in &groups {
            for frame in frames(group.below, group.size) {
                marks::group_frame(ui, view, frame, RADIUS, group);
            }
        }
        self.paint_traces(ui, view, heap);
        let pointed_at = self.read_touch(ui, view, heap, &input.response);
        self.paint_pieces(ui, view, heap, input.hovered, pointed_at);
        let size = self.places.place(0).size();
        for group in &groups {
            if let Some(frame) = frames(group.below, group.size).next() {
                let height = (size.y * 0.24).clamp(SMALLEST_TAG, LARGEST_TAG);
                let center = frame.center_bottom() - vec2(0.0, height * 0.3);
                marks::group_tag(ui, view, center, height, group);
            }
        }
        if let Some(count) = heap.advised {
            let outline = Stroke::new(STRONG_OUTLINE, view.colors.advice);
            for frame in frames(heap.stones - count, count) {
                ui.painter().rect_stroke(frame, RADIUS, outline, StrokeKind::Inside);
            }
        }
        // Each sign is on the first piece that its move takes.
        for count in heap.winning_takes() {
            let center = self.places.place(heap.stones - count).center();
            let radius = (size.x * 0.48).min(size.y * 0.25).min(LARGEST_VALUE);
            marks::winning_disc(ui, view, center, radius);
        }
        self.paint_labels(ui, view, heap);
        view.focus_ring(ui, &input.response, bounds, RADIUS);
        input.chosen
    }

    fn frame_inset(&self) -> Vec2 {
        Vec2::splat((self.places.place(0).width() * 0.04).min(3.0))
    }

    /// Where pieces are touched one by one, gives the place of the one under the pointer.
    fn read_touch(&self, ui: &Ui, view: &View, heap: &Heap, response: &Response) -> Option<u8> {
        if heap.picked.is_none() || !heap.playable || heap.stones == 0 {
            return None;
        }
        let piece_at = |point| self.places.nearest(point, heap.stones);
        if pointer::clicked(ui, response)
            && let Some(point) = response.interact_pointer_pos()
        {
            response.request_focus();
            view.send(BoardAction::Touch(piece_at(point)));
        }
        let point = response.hover_pos().filter(|_| pointer::is_in_use(ui))?;
        ui.set_cursor_icon(CursorIcon::PointingHand);
        Some(piece_at(point))
    }

    fn paint_pieces(&self, ui: &Ui, view: &View, heap: &Heap, hovered: u8, pointed_at: Option<u8>) {
        let turn = heap.table.turn();
        // Pieces that were picked up give way to the preview of a button that takes another number.
        let picked =
            heap.picked.filter(|it| heap.chosen == 0 || it.len() == usize::from(heap.chosen));
        for at in 0..heap.stones {
            let from_end = heap.stones - at;
            let look = match picked.map_or(from_end <= heap.chosen, |it| it.contains(&at)) {
                true => Look::Chosen(turn),
                _ if from_end <= hovered || pointed_at == Some(at) => Look::Hovered(turn),
                _ => Look::Plain,
            };
            self.piece.paint(ui.painter(), view.colors, self.places.place(at), look);
        }
        if let Some(rule) = heap.ending() {
            self.piece.mark_as_last(ui.painter(), view.colors, self.places.place(0), rule);
        }
    }

    /// The traces that there is room for, and the last move's pieces while they fly away.
    fn paint_traces(&self, ui: &Ui, view: &View, heap: &Heap) {
        let paint = |place: Rect, look: Look, opacity: f32| {
            let mut painter = ui.painter().clone();
            painter.multiply_opacity(opacity.min(1.0));
            self.piece.paint(&painter, view.colors, place, look);
        };
        for at in heap.stones..self.room.ceil() as u8 {
            let taker = heap.taking_of(at + 1).map(|(before, _)| before.turn());
            paint(self.places.place(at), Look::Trace(taker), self.room - f32::from(at));
        }
        if let Some((seat, count)) = heap.taken.filter(|_| heap.leaving < 1.0) {
            for at in heap.stones..heap.stones + count {
                let place = self.places.place(at);
                let flown = vec2(0.0, -FLIGHT * place.height() * heap.leaving);
                paint(place.translate(flown), Look::Chosen(seat), 1.0 - heap.leaving);
            }
        }
    }

    fn paint_labels(&self, ui: &Ui, view: &View, heap: &Heap) {
        let size =
            if self.name.is_some() { TITLE } else { HEADING.min(self.count.height() * 0.82) };
        let line = Rect::from_center_size(self.count.center(), vec2(self.count.width(), size));
        heap.count(view, size, |from, to| format!("{from} → {to}")).paint(ui, line);
        if let Some(rect) = self.name {
            let name = say!(view.words, "nim-heap", heap = heap.number);
            let line = Rect::from_center_size(rect.center(), vec2(rect.width(), BODY));
            Text::new(name, BODY, view.colors.muted).semibold().paint(ui, line);
        }
    }
}
