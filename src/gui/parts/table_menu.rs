//! The lines of the "Table" menu: each table's name, picture and rule.

use eframe::egui::{Rect, Ui, Vec2, pos2, vec2};

use super::game::SetUp;
use crate::gui::boards::nim::{Look, Piece, Places, Stone};
use crate::gui::kit::theme::{OUTLINE, SMALLEST};
use crate::gui::kit::{Cut, Text, View, column, slider};
use crate::gui::shell::{Choice, Picture};
use crate::play::{Action, NimPreset, Pieces, Playable};
use crate::rules::Seat;
use crate::rules::nim::Nim;
use crate::text::{Words, say};

/// The tables that have a name.
pub fn named(words: &Words, current: NimPreset) -> Vec<Choice> {
    let mut choices = Vec::new();
    for preset in NimPreset::NAMED {
        let variant = Nim::first_position(preset, 0, Seat::First).variant();
        let action = Action::<Nim>::ChoosePreset(preset);
        let rule = words.about(preset.pieces()).nim_rule(variant);
        let choice = Choice::new(words.nim_preset(preset), preset == current, action);
        choices.push(choice.about(rule, picture(preset.pieces())));
    }
    choices
}

pub fn choices(words: &Words, current: NimPreset) -> Vec<Choice> {
    let mut choices = named(words, current);
    let is_custom = matches!(current, NimPreset::Custom(_));
    let custom = Choice::new(say!(words, "set-up"), is_custom, SetUp);
    choices.push(custom.about(say!(words, "about-custom-table"), sliders));
    choices
}

pub fn picture(pieces: Pieces) -> Picture {
    match pieces {
        Pieces::Stones => heaps,
        Pieces::Matches => matches,
        Pieces::Sticks => |ui, view, rect| row(ui, view, rect, Piece::Stick, 6, 6),
        Pieces::Tokens => |ui, view, rect| row(ui, view, rect, Piece::Token, 6, 3),
        Pieces::Track => track,
    }
}

fn heaps(ui: &Ui, view: &View, rect: Rect) {
    let size = rect.size() / vec2(3.0, 5.0);
    for (heap, stones) in (0..).zip([3, 5, 2]) {
        let x = column(rect, heap.into(), 3).center().x;
        for level in 0..stones {
            let center = pos2(x, rect.bottom() - (f32::from(level) + 0.5) * size.y);
            Stone::new(heap, level, center, size).paint(ui.painter(), view.colors.stones[0]);
        }
    }
}

fn matches(ui: &Ui, view: &View, mut rect: Rect) {
    let size = rect.size() / vec2(5.0, 2.0);
    for count in [3, 5] {
        let line =
            Rect::from_center_size(rect.cut_top(size.y).center(), size * vec2(count.into(), 1.2));
        row(ui, view, line, Piece::Match, count, count);
    }
}

fn row(ui: &Ui, view: &View, rect: Rect, piece: Piece, count: u8, per_line: u8) {
    let places = Places::in_lines(rect, piece, count.into(), per_line);
    for at in 0..count {
        piece.paint(ui.painter(), view.colors, places.place(at), Look::Plain);
    }
}

fn track(ui: &Ui, view: &View, rect: Rect) {
    let colors = view.colors;
    let fills = [colors.player(Seat::First), colors.player(Seat::Second), colors.ink];
    ui.painter().hline(rect.x_range(), rect.center().y, (OUTLINE, colors.line));
    for (at, (number, fill)) in ["1", "2", "20"].into_iter().zip(fills).enumerate() {
        let place = column(rect, at, 3);
        let disc = Rect::from_center_size(place.center(), Vec2::splat(place.width() - OUTLINE));
        ui.painter().circle_filled(disc.center(), disc.width() / 2.0, fill);
        Text::new(number, SMALLEST, colors.card).bold().paint(ui, disc);
    }
}

pub fn sliders(ui: &Ui, view: &View, rect: Rect) {
    for (at, height) in [0.4, 0.85, 0.2].into_iter().enumerate() {
        let place = column(rect, at, 3).shrink(2.0 * OUTLINE);
        let rail = [place.center_bottom(), place.center_top()];
        let knob = rail[0].lerp(rail[1], height);
        slider::paint(ui.painter(), view, rail, knob, 0.7 * slider::KNOB, view.colors.muted);
    }
}
