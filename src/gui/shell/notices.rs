//! The banners that tell of files.

use eframe::egui::{Rect, Ui, Vec2, vec2};

use super::{Frame, Request};
use crate::gui::kit::theme::{GAP, MARGIN, RADIUS, SMALL, SMALL_CONTROL};
use crate::gui::kit::{Button, Cut, Icon, Kind, Text};
use crate::play::Notice;
use crate::text::say;

/// A longer text shrinks, so that the banner leaves room for the game.
const TEXT_HEIGHT: std::ops::RangeInclusive<f32> = 20.0..=56.0;

/// Cuts a banner for each notice off `rect`.
pub fn show<C>(ui: &Ui, rect: &mut Rect, frame: &mut Frame<C>) {
    for (at, notice) in frame.session.notices().into_iter().enumerate() {
        banner(ui, rect, at, notice, frame);
    }
}

fn banner<C>(ui: &Ui, rect: &mut Rect, at: usize, notice: Notice, frame: &mut Frame<C>) {
    let view = frame.view;
    let colors = view.colors;
    let can_dismiss = !matches!(notice, Notice::Error(_));
    let button_room = if can_dismiss { SMALL_CONTROL.size(ui) } else { 0.0 };

    let text = Text::new(view.words.notice(&notice), SMALL, colors.ink).left();
    let text_width = rect.width() - 2.0 * MARGIN - 3.0 * GAP - button_room;
    let text_height =
        text.measure(ui, text_width).y.clamp(*TEXT_HEIGHT.start(), *TEXT_HEIGHT.end());
    // After an edit it comes from below, so that no other player's row slides under the pointer.
    let strip = if notice.is_about_an_edit() {
        rect.cut_bottom(text_height + 3.0 * GAP)
    } else {
        rect.cut_top(text_height + 2.0 * GAP)
    };
    let banner = strip.with_max_y(strip.top() + text_height + 1.5 * GAP).shrink2(vec2(MARGIN, 0.0));
    let fill = match notice {
        Notice::Edited { .. } => colors.tint(colors.advice),
        _ => colors.caution_ground,
    };
    view.surface(ui, banner, RADIUS, fill);

    let mut inside = banner.shrink2(vec2(1.5 * GAP, 0.5 * GAP));
    let button_center = inside.cut_right(button_room).center() + vec2(GAP, 0.0);
    text.show(ui, ("notice", at), inside);
    if can_dismiss {
        let place = Rect::from_center_size(button_center, Vec2::splat(SMALL_CONTROL.size(ui)));
        let dismiss = Button::new(("dismiss", at), say!(view.words, "dismiss"));
        if dismiss.kind(Kind::Quiet).icon(Icon::Close).show(ui, view, place) {
            frame.request(Request::Dismiss(notice));
        }
    }
}
