//! The list of every player, with its search field and its headings.

use std::sync::Arc;

use eframe::egui::{Id, Rect, Ui, UiBuilder, vec2};

use super::Command;
use super::order::{Order, SortKey};
use crate::gui::kit::theme::{
    BAR_CONTROL, BODY, GAP, HAIRLINE, LARGE, MARGIN, PANEL_RADIUS, SMALL_CONTROL, TEXT_INSET,
};
use crate::gui::kit::{Button, Cut, Field, Icon, Kind, List, Text, bidi, column, pointer};
use crate::gui::pages::search::Search;
use crate::gui::shell::{Frame, Request};
use crate::play::{KnownScores, Scores};
use crate::rules::PlayerScores;
use crate::text::say;

const NARROWEST_FIGURES: f32 = 168.0;
const WIDEST_FIGURES: f32 = 210.0;

#[derive(Default)]
pub struct PlayerList {
    typed: String,
    search: Search,
    order: Order,
}

pub fn search_id() -> Id {
    Id::unique("search")
}

/// The places in a row.
struct Columns {
    name: Rect,
    /// Three of them: last, best and wins.
    figures: Rect,
    buttons: Rect,
}

impl Columns {
    fn of(ui: &Ui, row: Rect) -> Self {
        let mut name = row.shrink2(vec2(TEXT_INSET, 0.0));
        let buttons = name.cut_right(2.0 * SMALL_CONTROL.size(ui));
        let figures =
            name.cut_right((name.width() * 0.45).clamp(NARROWEST_FIGURES, WIDEST_FIGURES));
        Self { name, figures, buttons }
    }
}

impl PlayerList {
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, frame: Frame) {
        let (words, colors) = (frame.view.words, frame.view.colors);
        frame.view.surface(ui, rect, PANEL_RADIUS, colors.card);
        let mut inside = rect.shrink(TEXT_INSET);
        let mut header = inside.cut_top(BAR_CONTROL.size(ui)).shrink2(vec2(TEXT_INSET, 0.0));
        let say_instead = |ui: &Ui, why| {
            Text::new(why, BODY, colors.muted).show(ui, "nobody", inside.shrink(MARGIN));
        };
        let scores = match frame.session.scores() {
            Scores::Loading => return say_instead(ui, say!(words, "scores-loading")),
            Scores::Unreadable => return say_instead(ui, say!(words, "scores-unread")),
            Scores::Ready(scores) => scores,
        };
        let count = scores.board.players().len();
        if count == 0 {
            say_instead(ui, say!(words, "scores-nobody"));
        } else {
            let name = say!(words, "scores-search");
            let field =
                Field { placeholder: name.clone(), ..Field::new(frame.view, search_id(), &name) };
            field.show(ui, frame.view, header.cut_right(header.width() / 2.0), &mut self.typed);
            self.show_rows(ui, inside, frame, scores);
        }
        let title = Text::new(say!(words, "scores-players", count = count), LARGE, colors.ink);
        title.bold().left().show(ui, "players", header);
    }

    fn show_headings(&mut self, ui: &Ui, row: Rect, frame: Frame) {
        let Columns { name, figures, .. } = Columns::of(ui, row);
        let headings = [
            (SortKey::Name, name.with_min_x(name.left() - GAP)),
            (SortKey::Last, column(figures, 0, 3)),
            (SortKey::Best, column(figures, 1, 3)),
            (SortKey::Wins, column(figures, 2, 3)),
        ];
        for (key, place) in headings {
            if self.order.show_heading(ui, frame.view, place, key) {
                self.order = self.order.after_choosing(key);
                // What it remembers is in the old order.
                self.search = Search::default();
                frame.send(Request::Announce(self.order.describe(frame.view, key)));
            }
        }
    }

    fn show_rows(&mut self, ui: &mut Ui, mut rect: Rect, frame: Frame, scores: &Arc<KnownScores>) {
        let (words, colors) = (frame.view.words, frame.view.colors);
        self.show_headings(ui, rect.cut_top(SMALL_CONTROL.size(ui)), frame);
        let found = self
            .search
            .find(&self.typed, scores, |found| self.order.sort(found, scores.board.players()));
        if found.is_empty() {
            Text::new(say!(words, "scores-no-match"), BODY, colors.muted).show(ui, "nobody", rect);
        }
        let list = List {
            name: "players",
            rows: found.len(),
            row_height: BAR_CONTROL.size(ui),
            follow: None,
        };
        // Each order scrolls on its own, so a new one starts from the top.
        let ui = &mut ui.new_child(UiBuilder::new().id_salt(self.order));
        list.show(ui, rect, |ui, at, row| {
            show_player(ui, row, frame, &scores.board.players()[found[at]]);
        });
    }
}

fn show_player(ui: &Ui, row: Rect, frame: Frame, player: &PlayerScores) {
    let view = frame.view;
    let (words, colors) = (view.words, view.colors);
    let name = bidi::name(player.name());
    let last = player.last().moves();
    let best = player.best().moves();
    let columns = Columns::of(ui, row);
    ui.painter().hline(row.x_range().shrink(GAP), row.top(), (HAIRLINE, colors.well));

    let spoken = || {
        let wins = say!(words, "xo-wins", wins = player.wins());
        say!(words, "scores-row", name = &name, last = last, best = best, wins = wins)
    };
    let label =
        Text::describe(ui, ("player", player.name()), columns.name.union(columns.figures), spoken);
    let was_cut = Text::new(&name, BODY, colors.ink).left().paint(ui, columns.name);
    if was_cut {
        pointer::tooltip(ui, label, &name);
    }
    let figure = |number: u32| {
        Text::new(number.to_string(), BODY, if number == 0 { colors.muted } else { colors.ink })
    };
    figure(last).paint(ui, column(columns.figures, 0, 3));
    figure(best).bold().paint(ui, column(columns.figures, 1, 3));
    figure(player.wins()).paint(ui, column(columns.figures, 2, 3));

    let rename = Button::new(("rename", player.name()), say!(words, "rename-title", name = &name));
    if rename.kind(Kind::Quiet).icon(Icon::Pencil).show(ui, view, column(columns.buttons, 0, 2)) {
        frame.send(Command::AskToRename(player.name().clone()));
    }
    let remove = Button::new(("remove", player.name()), say!(words, "scores-remove", name = &name));
    if remove.kind(Kind::Quiet).icon(Icon::Bin).show(ui, view, column(columns.buttons, 1, 2)) {
        frame.send(Command::AskToRemove(player.name().clone()));
    }
}
