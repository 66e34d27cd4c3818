//! The Scores screen: the top 10, and every player, to rename or remove.

use eframe::egui::{Align, Id, Rect, Ui, vec2};

use super::command::{Command, Open};
use super::search::Search;
use super::theme::{BODY, GAP, LARGE, MARGIN, PANEL_RADIUS, SMALL, SMALL_CONTROL, SMALLEST};
use super::top_ten;
use super::view::View;
use super::widgets::{Button, Cut, Field, Icon, Kind, Text, bidi, column, list, row};
use crate::play::Session;
use crate::rules::PlayerScores;
use crate::store::Edit;
use crate::text::say;

const ROW: f32 = 36.0;

#[derive(Default)]
pub struct Screen {
    typed: String,
    search: Search,
}

/// A row's places: the name, the three figures and the two buttons.
fn columns(row: Rect) -> (Rect, Rect, Rect) {
    let mut row = row.shrink2(vec2(1.25 * GAP, 3.0));
    let buttons = row.cut_right(2.0 * SMALL_CONTROL);
    let figures = row.cut_right((row.width() * 0.45).clamp(168.0, 210.0));
    (row, figures, buttons)
}

impl Screen {
    pub fn show(&mut self, ui: &mut Ui, view: &View, rect: Rect, session: &Session) {
        let (words, colors, scores) = (view.words, view.colors, session.scores());
        let players = if scores.unread { &[] } else { scores.board.players() };
        let mut rect = Rect::from_center_size(
            rect.center(),
            vec2((rect.width() - 2.0 * MARGIN).min(1000.0), rect.height()),
        );
        let mut footer = rect.cut_bottom(60.0).shrink2(vec2(0.0, 12.0));
        top_ten::show(ui, view, rect.cut_left(rect.width() * 0.36), scores, None);
        rect.cut_left(1.5 * GAP);

        ui.painter().rect_filled(rect, PANEL_RADIUS, colors.card);
        let mut inside = rect.shrink(1.25 * GAP);
        let mut header = inside.cut_top(36.0).shrink2(vec2(1.25 * GAP, 2.0));
        if players.is_empty() {
            let why = if scores.unread { "scores-unread" } else { "scores-nobody" };
            Text::new(say!(words, why), BODY, colors.muted).show(
                ui,
                "nobody",
                inside.shrink(MARGIN),
            );
        } else {
            let name = say!(words, "scores-search");
            let field =
                Field { placeholder: &name, ..Field::new(view, Id::unique("search"), &name) };
            field.show(ui, view, header.cut_right(header.width() * 0.5), &mut self.typed);
            let (_, figures, _) = columns(inside.cut_top(28.0));
            for (at, heading) in
                ["scores-last", "scores-best", "scores-wins"].into_iter().enumerate()
            {
                Text::new(say!(words, heading), SMALLEST + 1.0, colors.muted)
                    .paint(ui, column(figures, at, 3));
            }
            let found = self.search.find(&self.typed, scores, |_| {});
            if found.is_empty() {
                Text::new(say!(words, "scores-no-match"), BODY, colors.muted)
                    .show(ui, "nobody", inside);
            }
            list(ui, ("players", inside), (found.len(), ROW), None, |ui, at, row| {
                player(ui, view, row, &players[found[at]])
            });
        }
        if !scores.unread {
            let count = say!(words, "scores-players", count = players.len());
            Text::new(count, LARGE, colors.ink).bold().left().show(ui, "players", header);
        }

        let archive = Button::says(view, "scores-archive")
            .enabled(!players.is_empty())
            .asks(Command::EditScores(Edit::Archive));
        let place = footer.cut_right(archive.width(ui, footer.height()));
        row(ui, view, place, Align::Max, vec![archive]);
        if let Some(path) = session.scores_path() {
            let copy = Button::says(view, "scores-copy-path").kind(Kind::Quiet).icon(Icon::Copy);
            if copy.show(ui, view, footer.cut_left(footer.height())) {
                ui.copy_text(path.to_string_lossy().into());
            }
            let text =
                Text::new(say!(words, "scores-file", path = words.path(path)), SMALL, colors.muted);
            text.left().show(ui, "file", footer.shrink2(vec2(GAP / 2.0, 0.0)));
        }
    }
}

fn player(ui: &Ui, view: &View, row: Rect, player: &PlayerScores) {
    let (words, colors, name) = (view.words, view.colors, bidi::name(player.name()));
    let (last, best, wins) = (player.last().moves(), player.best().moves(), player.wins());
    let (left, figures, buttons) = columns(row);
    ui.painter().hline(row.x_range().shrink(GAP), row.top(), (1.0, colors.well));
    let described = Text::describe(ui, ("player", player.name()), left.union(figures), || {
        say!(
            words,
            "scores-row",
            name = &name,
            last = last,
            best = best,
            wins = say!(words, "xo-wins", wins = wins)
        )
    });
    if Text::new(&name, BODY, colors.ink).left().paint(ui, left) {
        described.on_hover_text(bidi::visual(&name));
    }
    for (at, figure) in [last, best, wins].into_iter().enumerate() {
        let text = Text::new(
            figure.to_string(),
            BODY,
            if figure == 0 { colors.muted } else { colors.ink },
        );
        if at == 1 { text.bold() } else { text }.paint(ui, column(figures, at, 3));
    }
    let actions = [
        ("rename-title", Icon::Pencil, Command::Open(Open::Rename(player.name().clone()))),
        ("scores-remove", Icon::Bin, Command::EditScores(Edit::Remove(player.name().clone()))),
    ];
    for (at, (message, icon, command)) in actions.into_iter().enumerate() {
        let button = Button::new((message, player.name()), say!(words, message, name = &name));
        button.kind(Kind::Quiet).icon(icon).asks(command).show(ui, view, column(buttons, at, 2));
    }
}
