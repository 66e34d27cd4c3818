//! Draws the window in three layers: the page, the top dialog, and the menu.

use std::cell::RefCell;

use eframe::egui::{Context, Key, Rect, Ui, UiBuilder, vec2};

use super::host::{Host, Menu};
use super::{
    Frame, Outline, Request, Window, main_menu, menu, notices, preferences, shortcuts, top_bar,
};
use crate::gui::kit::theme::{SMALLEST_WINDOW, Shape, Space};
use crate::gui::kit::{AnyAction, Block, View, keys, stack};

impl Host {
    /// Gives what the user asked for. What lies under a dialog or a menu is disabled, because a
    /// screen reader's click would otherwise pass through to it.
    pub fn draw(&mut self, ui: &mut Ui, window: &Window) -> Vec<AnyAction> {
        // In a window too small for any scale to fit, the pages keep their size and are cut.
        let content = ui.content_rect();
        let whole = Rect::from_min_size(content.min, content.size().max(SMALLEST_WINDOW));
        let mut outline = self.outline(ui, window);
        let sent = RefCell::default();
        let view = &View {
            words: &outline.words.clone(),
            colors: preferences::colors(ui.ctx().theme(), window),
            motion: preferences::has_motion(ui, &window.session.settings),
            keyboard: window.keyboard,
            shape: Shape::of(whole.size()),
            sent: &sent,
        };
        let frame =
            Frame { view, session: &window.session, abilities: window.platform.abilities() };
        let has_dialog = !self.dialogs.is_empty();
        let has_menu = self.menu.is_some();
        let dialog_outline = has_dialog.then(|| self.top_outline(ui, window));
        self.read_shortcuts(ui, view, dialog_outline.as_ref().unwrap_or(&outline));

        if window.cleared_to.get() != Some(view.colors.page) {
            ui.painter().rect_filled(content, 0.0, view.colors.page);
        }
        let margin = Space::Wide.points(view.shape);
        let inside = whole.shrink2(vec2(margin, margin / 2.0));
        let [mut above, mut below] = notices::banners(frame, window.warns_of_storage);
        above.extend(window.files.is_choosing().then(|| notices::waiting_for_dialog(view)));

        let layer = &mut new_layer(ui, "page", whole, has_dialog || has_menu);
        let [top, bottom] = top_bar::bars(window, &mut outline, frame, whole.width());
        let mut parts = vec![top];
        // The banners go with the top dialog, over its veil, so that they can still be read.
        if !has_dialog {
            parts.append(&mut above);
        }
        parts.push(self.pages[window.current].show(layer, frame).grow());
        parts.append(&mut below);
        parts.push(bottom);
        Block::stack(parts).show(layer, view, inside);
        window.celebrations.paint(ui, view, content);
        if outline.recovers_focus && has_lost_focus(layer, view) {
            view.send(Request::FocusHome);
        }

        if let Some(top) = self.dialogs.last_mut() {
            let layer = &mut new_layer(ui, "dialog", whole, has_menu);
            layer.painter().rect_filled(whole, 0.0, view.colors.veil);
            let dialog = stack![top.page.show(layer, frame)].centred().grow();
            let banners = above.into_iter().map(Block::tabbed_last);
            Block::stack(banners.chain([dialog])).show(layer, view, inside);
        }
        if let Some((opener, open)) = &self.menu {
            let layer = &mut new_layer(ui, "menu", whole, false);
            match open {
                Menu::Main => main_menu::show(layer, frame, *opener, outline.menu, &window.tabs),
                Menu::Choices(choices) => menu::show_choices(layer, view, *opener, choices),
            }
        }

        // Read last, so that a page can take the key first.
        let close_menu = has_menu.then(|| AnyAction::new(Request::CloseMenu));
        let back = close_menu.or(dialog_outline.map_or(outline.back, |dialog| dialog.back));
        if let Some(action) = back.filter(|_| keys::pressed(ui, Key::Escape)) {
            view.send(action);
        }
        sent.take()
    }

    fn read_shortcuts(&self, ctx: &Context, view: &View, top: &Outline) {
        let mut always = shortcuts::always(ctx);
        if self.dialogs.is_empty() && self.menu.is_none() {
            always.push((shortcuts::HELP, Request::Help));
        }
        let always = always.into_iter().map(|(keys, request)| (keys, AnyAction::new(request)));
        let own = top.shortcuts.iter().filter(|_| self.menu.is_none()).cloned();
        for (keys, action) in always.chain(own) {
            if ctx.input_mut(|input| input.consume_shortcut(&keys)) {
                view.send(action);
            }
        }
    }
}

fn new_layer(ui: &mut Ui, name: &str, whole: Rect, is_covered: bool) -> Ui {
    let builder = UiBuilder::new().id_salt(name).max_rect(whole);
    ui.new_child(if is_covered { builder.disabled() } else { builder })
}

/// The focus is also with nobody for a moment on its way to another control, or round to the top.
fn has_lost_focus(ui: &Ui, view: &View) -> bool {
    let is_on_its_way =
        !view.sent.borrow().is_empty() || ui.input(|input| input.key_pressed(Key::Tab));
    let is_with_nobody = ui.memory(|memory| memory.focused().is_none());
    view.keyboard && ui.is_enabled() && is_with_nobody && !is_on_its_way
}
