//! A dialog that picks one known player, for any panel. A class shows whole; a longer list scrolls,
//! and gets tabs that narrow it a letter at a time.

mod index;
mod names;

use eframe::egui::{Align, Id, Key, Rect, Ui, vec2};
use names::{Found, Names, capacity, columns, row_height};

use super::search::Search;
use crate::gui::kit::theme::{
    BAR_CONTROL, BODY, CONTROL, DIALOG_PADDING, GAP, MARGIN, SMALL_CONTROL,
};
use crate::gui::kit::{
    AnyAction, Button, Cut, Field, Kind, Sheet, Text, View, bidi, button, keys, row,
};
use crate::gui::shell::{CutDialog, Frame, Request};
use crate::play::Scores;
use crate::rules::PlayerName;
use crate::text::say;

const WIDTH: f32 = 740.0;
const SEARCH_WIDTH: f32 = 220.0;
const FEWEST_ROWS: usize = 3;
const MOST_ROWS: usize = 9;

pub struct Picker {
    title: String,
    on_pick: Box<dyn Fn(Option<PlayerName>) -> AnyAction>,
    has_guest: bool,
    takes_new_names: bool,
    search: Search,
    typed: String,
    names: Names,
}

fn search_id() -> Id {
    Id::unique("picker search")
}

impl Picker {
    /// `on_pick` is given the player, or `None` for the guest. Its action is sent once the
    /// dialog has closed.
    pub fn new<A: std::any::Any>(
        title: String,
        on_pick: impl Fn(Option<PlayerName>) -> A + 'static,
    ) -> Self {
        Self {
            title,
            on_pick: Box::new(move |player| AnyAction::new(on_pick(player))),
            has_guest: false,
            takes_new_names: false,
            search: Search::default(),
            typed: String::new(),
            names: Names::default(),
        }
    }

    /// Offers "Guest" too.
    pub fn with_guest(self) -> Self {
        Self { has_guest: true, ..self }
    }

    /// A typed name that nobody has can be picked too.
    pub fn with_new_names(self) -> Self {
        Self { takes_new_names: true, ..self }
    }

    /// Greys this player out.
    pub fn without(mut self, player: Option<PlayerName>) -> Self {
        self.names.unavailable = player;
        self
    }

    fn pick(&self, frame: Frame, player: Option<PlayerName>) {
        frame.send(Request::CloseDialog);
        frame.send((self.on_pick)(player));
    }

    /// The search field, the tabs and the names. Gives the player who was picked.
    fn show_players(&mut self, sheet: &mut Sheet, frame: Frame) -> Option<PlayerName> {
        let (view, ui) = (frame.view, &mut sheet.ui);
        let words = view.words;
        let mut body = sheet.body;
        body.cut_bottom(GAP);
        let size = vec2(SEARCH_WIDTH, BAR_CONTROL.size(ui));
        let beside_title = Rect::from_min_size(body.right_top() - size - vec2(0.0, GAP), size);
        let label = match self.takes_new_names {
            true => say!(words, "picker-your-name"),
            false => say!(words, "scores-search"),
        };
        let field = || Field {
            placeholder: label.clone(),
            clearable: true,
            ..Field::new(view, search_id(), &label)
        };
        let typed_before = self.typed.clone();
        let is_typing = ui.memory(|memory| memory.has_focus(search_id()));
        let goes_down = is_typing && keys::pressed(ui, Key::ArrowDown);
        let entered = field().show(ui, view, beside_title, &mut self.typed);
        Field::describe(ui, search_id(), &say!(words, "picker-keys"));
        field().show_clear_button(ui, view, beside_title, &mut self.typed);

        let scores = match frame.session.scores() {
            Scores::Loading => return say_instead(ui, view, body, say!(words, "scores-loading")),
            Scores::Unreadable => return say_instead(ui, view, body, say!(words, "scores-unread")),
            Scores::Ready(scores) => scores,
        };
        let mut is_fresh = false;
        let places = self.search.find(&self.typed, scores, |_| is_fresh = true);
        let found = Found { players: scores.board.players(), places };
        let names = &mut self.names;
        if is_fresh {
            names.show_all(found);
        }
        if self.typed != typed_before {
            frame.send(Request::Announce(names.count(words)));
        }
        if self.takes_new_names && !self.typed.trim().is_empty() {
            match self.typed.parse::<PlayerName>() {
                Ok(name) if scores.board.player(&name).is_none() => {
                    let offer = body.cut_bottom(BAR_CONTROL.size(ui) + GAP);
                    if offer_new_name(ui, view, offer, &name) || (entered && places.is_empty()) {
                        return Some(name);
                    }
                }
                Err(why) if places.is_empty() => {
                    return say_instead(ui, view, body, words.bad_name(why));
                }
                _ => {}
            }
        }
        if found.players.is_empty() && self.takes_new_names {
            return say_instead(ui, view, body, say!(words, "picker-write-name"));
        }
        if found.players.is_empty() {
            return say_instead(ui, view, body, say!(words, "picker-nobody"));
        }
        if places.is_empty() {
            return say_instead(ui, view, body, say!(words, "scores-no-match"));
        }

        let shown_before = names.shown.clone();
        if places.len() > capacity(ui, body) {
            let tabs = body.cut_top(2.0 * SMALL_CONTROL.size(ui) + GAP);
            body.cut_top(0.5 * GAP);
            names.show_tabs(ui, view, tabs, found, capacity(ui, body));
        }
        if names.shown.len() < places.len() {
            let all = button!(words, "picker-all");
            let size = vec2(all.width(ui, CONTROL), CONTROL);
            if all.show(ui, view, Rect::from_center_size(sheet.button_row.center(), size)) {
                names.show_all(found);
                frame.send(Request::Focus(search_id()));
            }
        }
        if names.shown != shown_before {
            frame.send(Request::Announce(names.count(words)));
        }
        if goes_down || (entered && names.shown.len() > 1) {
            names.focus(ui, found, 0..names.shown.len());
        }
        names.read_keys(ui, found, columns(body.width()), capacity(ui, body));
        let only = Some(found.name(names.shown.start))
            .filter(|name| entered && names.shown.len() == 1 && names.is_available(name));
        names.show_grid(ui, view, body, found).or(only).cloned()
    }
}

/// Says whether the offer was taken.
fn offer_new_name(ui: &Ui, view: &View, mut rect: Rect, name: &PlayerName) -> bool {
    rect.cut_top(GAP);
    let add = Button::new("new name", say!(view.words, "picker-add", name = bidi::name(name)));
    let add = add.kind(Kind::Filled(view.colors.advice));
    !row(ui, view, rect, Align::Center, vec![(add, ())]).is_empty()
}

fn say_instead(ui: &Ui, view: &View, rect: Rect, why: String) -> Option<PlayerName> {
    Text::new(why, BODY, view.colors.muted).show(ui, "nobody to pick", rect.shrink(MARGIN));
    None
}

impl CutDialog for Picker {
    fn first_focus(&self) -> Id {
        search_id()
    }

    fn show(&mut self, ui: &mut Ui, frame: Frame) {
        let view = frame.view;
        let known = frame.session.scores().ready().map_or(0, |it| it.board.players().len());
        let width = WIDTH.min(ui.max_rect().width() - 2.0 * (GAP + DIALOG_PADDING));
        let rows = known.div_ceil(columns(width)).clamp(FEWEST_ROWS, MOST_ROWS);
        let size = vec2(width, rows as f32 * row_height(ui) + MARGIN);
        let mut sheet = Sheet::new(ui, view, &self.title, size);
        if let Some(player) = self.show_players(&mut sheet, frame) {
            self.pick(frame, Some(player));
        }
        if self.has_guest {
            let guest = vec![(button!(view.words, "guest"), ())];
            if !row(&sheet.ui, view, sheet.button_row, Align::Min, guest).is_empty() {
                self.pick(frame, None);
            }
        }
        let cancel = vec![(button!(view.words, "cancel").id(Sheet::leave_id()), ())];
        if !row(&sheet.ui, view, sheet.button_row, Align::Max, cancel).is_empty() {
            frame.send(Request::CloseDialog);
        }
    }
}
