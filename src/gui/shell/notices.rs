//! The banners that tell of files.

use super::{Frame, Request};
use crate::gui::kit::theme::{RADIUS, SMALL, Space};
use crate::gui::kit::{Block, Button, Icon, Kind, Text, View, row};
use crate::play::Notice;
use crate::text::say;

/// A longer text shrinks, so that the banner leaves room for the game.
const TALLEST_TEXT: f32 = 70.0;

/// The banners that go above the page, and those that go below. After an edit one comes from below,
/// so that no other player's row slides under the pointer.
pub fn banners(frame: Frame) -> [Vec<Block<'static>>; 2] {
    let mut sides = [Vec::new(), Vec::new()];
    for (at, notice) in frame.session.notices().into_iter().enumerate() {
        sides[usize::from(notice.is_about_an_edit())].push(banner(frame.view, at, notice));
    }
    sides
}

/// The system's dialog may be hidden behind the window, and this says why nothing happens.
pub fn waiting_for_dialog(view: &View) -> Block<'static> {
    let colors = view.colors;
    let text = Block::from(Text::new(say!(view.words, "file-choosing"), SMALL, colors.ink).left());
    row![text.grow()].padded(Space::Usual).filled(RADIUS, colors.tint(colors.advice))
}

fn banner(view: &View, at: usize, notice: Notice) -> Block<'static> {
    let colors = view.colors;
    let fill =
        if notice.tells_of_success() { colors.tint(colors.advice) } else { colors.caution_ground };
    let text = Block::from(Text::new(view.words.notice(&notice), SMALL, colors.ink).left());
    let dismiss = Button::new(("dismiss", at), say!(view.words, "dismiss"));
    let dismiss = dismiss.kind(Kind::Quiet).icon(Icon::Close);
    let can_dismiss = !matches!(notice, Notice::Error(_));
    row![
        row![text.tallest(TALLEST_TEXT).grow()].padded(Space::Usual).grow(),
        can_dismiss.then(|| dismiss.on(Request::Dismiss(notice))),
    ]
    .gap(Space::None)
    .filled(RADIUS, fill)
}
