//! The painted grid. Sizes within a cell are fractions of its width, so that it fits any window.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Color32, CursorIcon, Id, Rect, Response, Sense, Shape, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, pos2, vec2,
};

use super::scene::Scene;
use crate::gui::boards::Refusal;
use crate::gui::kit::pointer::Repeats;
use crate::gui::kit::theme::{BADGE, OUTLINE, SMALL, STRONG_OUTLINE};
use crate::gui::kit::{Icon, Text, View, badge, mark, pointer, signs};
use crate::rules::xo::{Board, Cell, IllegalMark, Line, Size};
use crate::rules::{Game, Seat};
use crate::strategy::Value;
use crate::text::{Words, say};

/// The room for the numbers along the top and left edges.
const RULER: f32 = 16.0;

pub fn cell_id(cell: Cell) -> Id {
    Id::unique(("cell", cell))
}

/// Where a grid is on screen.
#[derive(Clone, Copy)]
pub struct Grid {
    pub square: Rect,
    pub size: Size,
}

impl Grid {
    /// The largest grid that fits `rect` with its numbers.
    pub fn within(rect: Rect, size: Size) -> Self {
        let inside = Rect::from_min_max(rect.min + Vec2::splat(RULER), rect.max);
        let side = inside.size().min_elem().max(1.0);
        // The grid is centred without its numbers, where that leaves them room.
        let left = (rect.center().x - side / 2.0).max(inside.left());
        let corner = pos2(left, inside.center().y - side / 2.0);
        Self { square: Rect::from_min_size(corner, Vec2::splat(side)), size }
    }

    /// Plain cells of this colour with their marks, at any size: for a picture, or for a form.
    pub fn paint(self, ui: &Ui, view: &View, fill: Color32, owner: impl Fn(Cell) -> Option<Seat>) {
        for cell in self.size.cells() {
            let place = self.place(cell);
            view.surface(ui, place, corner_radius(place), fill);
            if let Some(seat) = owner(cell) {
                let color = view.colors.player(seat);
                mark(ui.painter(), seat, place.center(), mark_radius(place), color, 1.0);
            }
        }
    }

    pub fn place(self, cell: Cell) -> Rect {
        let gap = self.square.width() * 0.02;
        let pitch = (self.square.width() + gap) / f32::from(self.size.side());
        let corner = self.square.min + vec2(cell.column().into(), cell.row().into()) * pitch;
        Rect::from_min_size(corner, Vec2::splat(pitch - gap))
    }

    fn cell_width(self) -> f32 {
        self.place(Cell::new(0, 0)).width()
    }

    pub fn paint_rulers(self, ui: &Ui, view: &View) {
        for number in 0..self.size.side() {
            let center = self.place(Cell::new(number, number)).center();
            let above = pos2(center.x, self.square.top() - RULER / 2.0);
            let beside = pos2(self.square.left() - RULER * 0.6, center.y);
            for spot in [above, beside] {
                let rect = Rect::from_center_size(spot, Vec2::splat(RULER));
                Text::new(number.to_string(), SMALL, view.colors.muted).paint(ui, rect);
            }
        }
    }
}

fn mark_radius(cell: Rect) -> f32 {
    cell.width() * 0.3
}

pub fn corner_radius(cell: Rect) -> f32 {
    cell.width() * 0.15
}

/// Makes a cell a button, for the pointer and for screen readers.
pub fn interact(
    ui: &Ui,
    words: &Words,
    rect: Rect,
    id: Id,
    cell: Cell,
    owner: Option<Seat>,
) -> Response {
    let response = ui.interact(rect, id, Sense::click());
    response.widget_info(|| {
        let content = owner.map_or_else(|| say!(words, "xo-empty"), |seat| words.mark(seat));
        let name =
            say!(words, "xo-cell", row = cell.row(), column = cell.column(), content = content);
        WidgetInfo::labeled(Role::Button, true, name)
    });
    response
}

/// A scene on a grid, whose cells are buttons.
pub struct GridView<'a> {
    pub scene: &'a Scene,
    pub moved_at: Option<f64>,
    pub refusal: Option<Refusal<Board>>,
}

impl GridView<'_> {
    /// Gives the cells that were clicked.
    pub fn show(&self, ui: &Ui, view: &View, grid: Grid) -> Vec<Cell> {
        let scene = self.scene;
        let drawn = view.progress(ui, self.moved_at);
        let mut clicked = Vec::new();
        let mut cells = Vec::new();
        for cell in grid.size.cells() {
            let owner = scene.board.mark(cell).map(Seat::from);
            let response = interact(ui, view.words, grid.place(cell), cell_id(cell), cell, owner);
            if pointer::clicked_with(ui, &response, Repeats::Ignored) {
                clicked.push(cell);
            }
            let refusal = self.refusal.filter(|refusal| refusal.why == IllegalMark::Taken(cell));
            let shake = view.shake(ui, refusal.map(|refusal| refusal.at));
            let rect = grid.place(cell).translate(vec2(shake, 0.0));
            cells.push(CellView { cell, rect, response, scene });
        }
        // In three coats, so that a threat runs over the cells and under their marks.
        for cell in &cells {
            cell.describe(ui, view.words);
            cell.paint_ground(ui, view);
        }
        paint_bands(ui, view, grid, scene);
        for cell in &cells {
            cell.paint_content(ui, view, drawn);
        }
        paint_winning_lines(ui, view, grid, scene, drawn);
        paint_step_numbers(ui, view, grid, scene);
        if let Some(cell) = scene.advised.filter(|_| scene.shows_hand) {
            let place = grid.place(cell);
            signs::hand(ui, view, place.lerp_inside([0.58, 0.5]), 0.46 * place.height());
        }
        grid.paint_rulers(ui, view);
        clicked
    }
}

struct CellView<'a> {
    cell: Cell,
    rect: Rect,
    response: Response,
    scene: &'a Scene,
}

impl CellView<'_> {
    fn owner(&self) -> Option<Seat> {
        self.scene.board.mark(self.cell).map(Seat::from)
    }

    fn value(&self) -> Option<Value> {
        self.scene.values.as_ref()?.value_of(self.cell)
    }

    fn is_last_move(&self) -> bool {
        self.scene.last_move == Some(self.cell)
    }

    fn describe(&self, ui: &Ui, words: &Words) {
        let ghost = self.scene.ghosts.iter().find(|ghost| ghost.cell == self.cell);
        let description = match (self.value(), ghost) {
            (Some(value), _) => words.value(value),
            (_, Some(ghost)) => {
                say!(words, "step-cell", number = ghost.step, who = words.mark(ghost.seat))
            }
            _ => return,
        };
        ui.ctx().accesskit_node_builder(self.response.id, |node| node.set_description(description));
    }

    fn paint_ground(&self, ui: &Ui, view: &View) {
        let colors = view.colors;
        let mut winning = self.scene.end.winning_lines().flat_map(Line::cells);
        let wins = winning.any(|cell| cell == self.cell);
        let (fill, outline) = match self.owner().map(|seat| colors.player(seat)) {
            _ if wins && self.scene.line_is_a_prize() => (colors.prize(), Stroke::NONE),
            _ if self.is_last_move() && self.scene.last_move_is_a_prize => {
                (colors.prize(), Stroke::NONE)
            }
            _ if wins => (colors.card.lerp_to_gamma(colors.muted, 0.22), Stroke::NONE),
            Some(_) if self.is_last_move() && self.scene.last_move_is_mistake => {
                (colors.card, Stroke::new(STRONG_OUTLINE, colors.caution))
            }
            Some(color) if self.is_last_move() => {
                (colors.card, Stroke::new(OUTLINE, colors.card.lerp_to_gamma(color, 0.7)))
            }
            _ if self.scene.advised == Some(self.cell) => {
                (colors.tint(colors.advice), Stroke::new(STRONG_OUTLINE, colors.advice))
            }
            _ => (colors.card, Stroke::NONE),
        };
        view.surface(ui, self.rect, corner_radius(self.rect), fill);
        ui.painter().rect_stroke(self.rect, corner_radius(self.rect), outline, StrokeKind::Inside);
        view.focus_ring(ui, &self.response, self.rect, corner_radius(self.rect));
    }

    /// `drawn` is how much of the last move's mark shows, from 0 to 1.
    fn paint_content(&self, ui: &Ui, view: &View, drawn: f32) {
        let colors = view.colors;
        let radius = mark_radius(self.rect);
        let corner = self.rect.lerp_inside([0.86, 0.14]);
        let paint_mark = |seat, strength, drawn| {
            let color = colors.card.lerp_to_gamma(colors.player(seat), strength);
            mark(ui.painter(), seat, self.rect.center(), radius, color, drawn);
        };
        let is_pointed =
            if view.keyboard { self.response.has_focus() } else { self.response.hovered() };
        let is_advised = self.scene.advised == Some(self.cell);
        let is_proposed = is_advised || (is_pointed && self.scene.is_playable);
        let trap = self.scene.trap.filter(|&(_, cell)| cell == self.cell && !is_advised);
        let threat = self.scene.threats.iter().find(|(_, threat)| threat.cell == self.cell);

        if let Some(seat) = self.owner() {
            paint_mark(seat, 1.0, if self.is_last_move() { drawn } else { 1.0 });
            if self.is_last_move() && self.scene.last_move_is_mistake {
                Icon::Mistake.paint(ui.painter(), corner, radius * 0.32, colors.caution);
            }
        } else if let Some(ghost) = self.scene.ghosts.iter().find(|ghost| ghost.cell == self.cell) {
            paint_mark(ghost.seat, 0.6, 1.0);
        } else if let Some((seat, _)) = trap {
            paint_mark(seat, 0.4, 1.0);
        } else if let Some(&(seat, _)) =
            threat.filter(|_| !is_advised && !self.scene.last_move_is_a_prize)
        {
            paint_threat_sign(ui, view, self.rect, colors.player(seat));
        } else if is_proposed {
            let strength = if is_advised { 0.6 } else { 0.26 };
            paint_mark(self.scene.board.turn(), strength, 1.0);
            self.response.clone().on_hover_cursor(CursorIcon::PointingHand);
            if let Some(value) = self.value() {
                Icon::Value(value).paint(ui.painter(), corner, radius * 0.24, colors.value(value));
            }
        } else if let Some(value) = self.value() {
            Icon::Value(value).paint(
                ui.painter(),
                self.rect.center(),
                radius * 0.42,
                colors.value(value),
            );
        }
    }
}

/// A ringed "!" on the cell that would complete a line.
fn paint_threat_sign(ui: &Ui, view: &View, cell: Rect, color: Color32) {
    let radius = cell.width() * 0.19;
    ui.painter().circle(cell.center(), radius, view.colors.card, Stroke::new(OUTLINE, color));
    let place = Rect::from_center_size(cell.center(), Vec2::splat(2.0 * radius));
    Text::new("!", radius * 1.3, color).bold().paint(ui, place);
}

/// A translucent band along each threat, and along the line that a hint speaks of. Two threats at
/// once are drawn stronger than one.
fn paint_bands(ui: &Ui, view: &View, grid: Grid, scene: &Scene) {
    for &(seat, threat) in &scene.threats {
        let is_open = |cell| scene.end.mark(cell).is_none();
        let open =
            scene.threats.iter().filter(|(other, threat)| *other == seat && is_open(threat.cell));
        let strength = if open.count() > 1 { 0.24 } else { 0.14 };
        paint_band(ui, grid, threat.line, view.colors.player(seat).gamma_multiply(strength));
    }
    if let Some(line) = scene.advised_line {
        paint_band(ui, grid, line, view.colors.advice.gamma_multiply(0.16));
    }
}

/// One shape with round ends, since translucent pieces would show where they overlap.
fn paint_band(ui: &Ui, grid: Grid, line: Line, color: Color32) {
    const ARC_POINTS: u8 = 12;
    let [from, to] = line.ends().map(|cell| grid.place(cell).center());
    let radius = grid.cell_width() * 0.19;
    let mut outline = Vec::new();
    for (end, outwards) in [(to, (to - from).angle()), (from, (from - to).angle())] {
        for point in 0..=ARC_POINTS {
            let turn = (f32::from(point) / f32::from(ARC_POINTS) - 0.5) * std::f32::consts::PI;
            outline.push(end + Vec2::angled(outwards + turn) * radius);
        }
    }
    ui.painter().add(Shape::convex_polygon(outline, color, Stroke::NONE));
}

/// A prize has a star on each of its cells. A loss has a row of dots through them.
fn paint_winning_lines(ui: &Ui, view: &View, grid: Grid, scene: &Scene, drawn: f32) {
    let (painter, width) = (ui.painter(), grid.cell_width());
    let star = |cell| {
        let corner = grid.place(cell).lerp_inside([0.1, 0.1]);
        signs::filling_star(painter, view.colors, corner, 0.17 * width * drawn, 1.0);
    };
    scene.last_move.filter(|_| scene.last_move_is_a_prize).into_iter().for_each(star);
    for line in scene.end.winning_lines() {
        if scene.line_is_a_prize() {
            line.cells().for_each(star);
        } else {
            let [from, to] = line.ends().map(|cell| grid.place(cell).center());
            let path = [from, from.lerp(to, drawn)];
            painter.extend(Shape::dotted_line(&path, view.colors.ink, width / 8.0, width / 40.0));
        }
    }
}

/// The numbers come last, since a winning diagonal runs through their corner.
fn paint_step_numbers(ui: &Ui, view: &View, grid: Grid, scene: &Scene) {
    for ghost in &scene.ghosts {
        let size = (grid.cell_width() * 0.16).min(BADGE);
        let center = grid.place(ghost.cell).right_top() + vec2(-1.15, 1.15) * size;
        badge(ui, view, center, size, ghost.step, view.colors.player(ghost.seat));
    }
}
