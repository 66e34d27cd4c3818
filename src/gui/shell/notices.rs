//! The banners that tell of files.

use eframe::egui::{Color32, Id};

use super::{Frame, Request};
use crate::gui::Surroundings;
use crate::gui::kit::theme::{BUTTON_WIDTH, RADIUS, SMALL, Space};
use crate::gui::kit::{Block, Button, Icon, Kind, Text, View, button, row};
use crate::play::{Notice, Session};
use crate::store::{DiskError, FileError};
use crate::text::say;

/// A longer text shrinks, so that the banner leaves room for the game.
const TALLEST_TEXT: f32 = 70.0;

/// The banners that go above the page, and those that go below. After an edit one comes from below,
/// so that no other player's row slides under the pointer.
pub fn banners(frame: Frame, warns_of_storage: bool) -> [Vec<Block<'static>>; 2] {
    let mut notices = frame.session.notices();
    let surroundings = frame.abilities.surroundings;
    // In a frame, the usual advice about the browser's settings would not help.
    let is_refused = frame.abilities.is_in_a_frame() && notices.iter().any(is_a_refusal_to_store);
    notices.retain(|notice| !(is_refused && is_a_refusal_to_store(notice)));
    let words = frame.view.words;
    let warning = match surroundings {
        _ if is_refused => Some(say!(words, "frame-forgets")),
        Surroundings::ForeignFrame => Some(say!(words, "frame-may-forget")),
        Surroundings::IosHomeScreen if is_empty(frame.session) => {
            Some(say!(words, "home-screen-empty"))
        }
        _ => None,
    };

    let warning = warning.filter(|_| warns_of_storage).map(|text| storage_warning(frame, text));
    let mut sides = [Vec::from_iter(warning), Vec::new()];
    for (at, notice) in notices.into_iter().enumerate() {
        sides[usize::from(notice.is_about_an_edit())].push(notice_banner(frame.view, at, notice));
    }
    sides
}

fn is_a_refusal_to_store(notice: &Notice) -> bool {
    use FileError::{Read, Write};
    matches!(notice, Notice::Error(Read(_, why) | Write(_, why)) if *why == DiskError::BrowserRefuses)
}

fn is_empty(session: &Session) -> bool {
    session.whole_roster().is_ok_and(|it| it.count() == 0) && session.record().stars() == 0
}

fn storage_warning(frame: Frame, text: String) -> Block<'static> {
    let view = frame.view;
    let own_tab = frame.abilities.is_in_a_frame().then(|| {
        let button = button!(view.words, "own-tab").kind(Kind::Chip).wrapping();
        button.on(Request::OpenOwnTab).between(0.0, BUTTON_WIDTH)
    });
    let dismiss = dismiss_button(view, Id::unique("dismiss warning")).on(Request::DismissWarning);
    banner(view, text, view.colors.caution_ground, [own_tab, Some(dismiss)])
}

/// The system's dialog may be hidden behind the window, and this says why nothing happens.
pub fn waiting_for_dialog(view: &View) -> Block<'static> {
    let colors = view.colors;
    let text = Block::from(Text::new(say!(view.words, "file-choosing"), SMALL, colors.ink).left());
    row![text.grow()].padded(Space::Usual).filled(RADIUS, colors.tint(colors.advice))
}

fn notice_banner(view: &View, at: usize, notice: Notice) -> Block<'static> {
    let (colors, text) = (view.colors, view.words.notice(&notice));
    let fill =
        if notice.tells_of_success() { colors.tint(colors.advice) } else { colors.caution_ground };
    let can_dismiss = !matches!(notice, Notice::Error(_));
    let dismiss = dismiss_button(view, Id::unique(("dismiss", at)));
    banner(view, text, fill, [None, can_dismiss.then(|| dismiss.on(Request::Dismiss(notice)))])
}

fn dismiss_button(view: &View, id: Id) -> Button {
    button!(view.words, "dismiss").id(id).kind(Kind::Quiet).icon(Icon::Close)
}

fn banner(
    view: &View,
    text: String,
    fill: Color32,
    [offer, dismiss]: [Option<Block<'static>>; 2],
) -> Block<'static> {
    let text = Block::from(Text::new(text, SMALL, view.colors.ink).left());
    row![row![text.tallest(TALLEST_TEXT).grow()].padded(Space::Usual).grow(), offer, dismiss]
        .gap(Space::None)
        .filled(RADIUS, fill)
}
