//! The tabs, and the top of the window: the page's own controls and the ••• menu.

use eframe::egui::Id;

use super::{Frame, Outline, Request, Window};
use crate::gui::kit::theme::{Shape, Space};
use crate::gui::kit::{Block, Button, Icon, Kind, View, button, form, row};

/// From this width up, there is room for the tabs to be in the middle.
const CENTRED_FROM: f32 = 880.0;
const CENTRED_TABS: f32 = 380.0;

pub fn tab_id(name: &str) -> Id {
    Id::unique(("tab", name))
}

pub fn back_id() -> Id {
    Id::unique("back in the bar")
}

/// The bar at the top and, upright, the tabs that go at the bottom.
pub fn bars(
    window: &Window,
    outline: &mut Outline,
    frame: Frame,
    width: f32,
) -> [Block<'static>; 2] {
    let view = frame.view;
    let back = button!(view.words, "learn-back").id(back_id()).kind(Kind::Back);
    let back = outline.back.clone().map(|action| back.on(action));
    let own = Block::row(back.into_iter().chain(outline.bar.drain(..))).gap(Space::None).grow();

    let more = button!(view.words, "menu").icon(Icon::More).kind(Kind::Quiet);
    let open = Request::OpenMainMenu(more.own_id());
    let ends = row![outline.corner.take(), more.on(open)].gap(Space::None).at_the_end();
    let tabs = tabs(window, view);
    let (top, bottom) = match view.shape {
        Shape::Upright => (row![own, ends.rigid()], tabs),
        _ if width < CENTRED_FROM => (row![own, tabs.rigid(), ends.rigid()], Block::nothing()),
        _ => (row![own, tabs.width(CENTRED_TABS), ends.grow()], Block::nothing()),
    };
    [top.gap(Space::Tight), bottom]
}

fn tabs(window: &Window, view: &View) -> Block<'static> {
    let tabs =
        window.tabs.iter().enumerate().filter(|(_, tab)| !tab.is_in_menu).map(|(at, tab)| {
            let button = Button::with_id(tab_id(tab.name), (tab.title)(view.words));
            button.tab(at == window.current).on(Request::ShowTab(tab.name)).stretch()
        });
    form::track(Block::row(tabs))
}
