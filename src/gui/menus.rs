//! The menus: tables, seats, and the one that holds everything else.

use eframe::egui::accesskit::Role;
use eframe::egui::{Id, Rect, Sense, Ui, pos2, vec2};

use super::command::{Command, Menu, Open, Zoom};
use super::theme::{BODY, GAP, RADIUS};
use super::view::View;
use super::widgets::{Button, Cut, Icon, Kind, Text, segments};
use super::{keys, overlay, scale};
use crate::play::{Action, Session, Sitting};
use crate::rules::xo::Size;
use crate::store::{Panel, Table, Theme};
use crate::strategy::Level;
use crate::text::{Language, Words, say};

const LINE: f32 = 36.0;

enum Line {
    /// It closes the menu, unless it is a setting whose effect shows behind it.
    Button(Button, Command),
    Setting(Button),
    Segments(&'static str, usize, Vec<Button>),
    Zoom(u16),
    Rule,
}

impl Line {
    fn height(&self) -> f32 {
        if matches!(self, Self::Rule) { GAP + 1.0 } else { LINE }
    }
}

pub fn first_id() -> Id {
    Id::unique("first in menu")
}

pub fn show(
    ui: &mut Ui,
    view: &View,
    (menu, anchor): (Menu, Rect),
    session: &Session,
    list_moves: bool,
) {
    let window = ui.max_rect();
    if ui.interact(window, Id::unique("outside menu"), Sense::CLICK).clicked() {
        view.ask(Command::Close);
    }
    let (lines, width) = match menu {
        Menu::Main => (main(view, session, list_moves), 310.0),
        Menu::Table => (tables(view, session), 200.0),
        Menu::Seat(seat, now) => {
            let choice =
                |level| choice(view.words.seat(level), level == now, Command::Seat(seat, level));
            (std::iter::once(None).chain(Level::ALL.map(Some)).map(choice).collect(), 230.0)
        }
    };
    let size = vec2(width, lines.iter().map(Line::height).sum::<f32>() + 1.5 * GAP);
    let left =
        if anchor.center().x > window.center().x { anchor.right() - width } else { anchor.left() };
    let corner = pos2(left, anchor.bottom() + 4.0)
        .min(window.max - size - vec2(GAP, GAP))
        .max(pos2(GAP, GAP));
    let rect = Rect::from_min_size(corner, size);
    let ui = overlay::card(ui, view, rect, RADIUS + 2.0, Role::Menu, &say!(view.words, "menu"));

    let mut inside = rect.shrink(0.75 * GAP);
    let mut first = Some(first_id());
    for line in lines {
        let mut row = inside.cut_top(line.height());
        let label = |text: String, row: Rect| {
            Text::new(text, BODY, view.colors.ink).left().show(
                &ui,
                ("setting", row.top() as i32),
                row.shrink2(vec2(10.0, 0.0)),
            )
        };
        match line {
            Line::Button(button, command) => {
                let button = if let Some(id) = first.take() { button.id(id) } else { button };
                if button.show(&ui, view, row) {
                    view.ask(Command::Close);
                    view.ask(command);
                }
            }
            Line::Setting(button) => _ = button.show(&ui, view, row),
            Line::Segments(message, chosen, buttons) => {
                let track = row.cut_right(204.0).shrink2(vec2(4.0, 2.0));
                label(say!(view.words, message), row);
                segments(&ui, view, track, chosen, buttons);
            }
            Line::Zoom(percent) => {
                let mut steps = row.cut_right(2.0 * LINE);
                label(say!(view.words, "menu-zoom", percent = percent), row);
                for (message, icon, shortcut, zoom) in [
                    ("zoom-out", Icon::Minus, keys::ZOOM_OUT, Zoom::Out),
                    ("zoom-in", Icon::Plus, keys::ZOOM_IN, Zoom::In),
                ] {
                    let button = Button::says(view, message)
                        .icon(icon)
                        .shortcut(shortcut)
                        .enabled(
                            scale::stepped(scale::window_size(&ui), percent, zoom == Zoom::In)
                                != percent,
                        )
                        .asks(Command::Zoom(zoom));
                    button.show(&ui, view, steps.cut_left(LINE).shrink(3.0));
                }
            }
            Line::Rule => {
                _ = ui.painter().hline(
                    row.x_range().shrink(GAP),
                    row.center().y,
                    (1.0, view.colors.well),
                )
            }
        }
    }
}

fn choice(label: String, chosen: bool, command: Command) -> Line {
    Line::Button(Button::new(("choice", &label), &label).kind(Kind::Choice(chosen)), command)
}

fn tables(view: &View, session: &Session) -> Vec<Line> {
    if session.settings.panel == Panel::Xo {
        return Size::ALL
            .map(|size| {
                choice(view.words.grid(size), size == session.xo.size(), Command::Grid(size))
            })
            .into();
    }
    let now = session.nim.table();
    let named = [Table::Classic, Table::Marienbad, Table::Sticks, Table::Tokens];
    let mut lines: Vec<Line> = named
        .map(|table| choice(view.words.table(table), table == now, Command::Table(table)))
        .into();
    lines.push(choice(
        say!(view.words, "table-custom"),
        matches!(now, Table::Custom(_)),
        Command::Open(Open::Custom),
    ));
    lines
}

fn main(view: &View, session: &Session, list_moves: bool) -> Vec<Line> {
    let (settings, panel) = (&session.settings, session.settings.panel);
    let item = |message| Button::says(view, message).kind(Kind::Item);
    let switch = |message, on| Button::says(view, message).kind(Kind::Switch(on));
    let mut lines =
        vec![Line::Button(item("menu-help").shortcut(keys::HELP), Command::Open(Open::Help))];
    let coach = if panel == Panel::Xo {
        session.xo.sitting.coach()
    } else {
        session.nim.sitting.as_ref().is_some_and(Sitting::coach)
    };
    if let Some(toggle) = Command::on(panel, Action::Coach(!coach), Action::Coach(!coach)) {
        lines.extend([
            Line::Button(switch("menu-coach", coach), toggle),
            Line::Button(switch("menu-moves", list_moves), Command::ShowMoves(!list_moves)),
            match panel {
                Panel::Xo => Line::Button(item("menu-reset-tally"), Command::ResetTally),
                _ => Line::Button(item("menu-players"), Command::Open(Open::Players)),
            },
        ]);
    }
    let themes = [
        (Theme::System, "theme-system"),
        (Theme::Light, "theme-light"),
        (Theme::Dark, "theme-dark"),
    ];
    // Each language goes by its own name, so that someone who cannot read the other can find it.
    static NAMES: std::sync::LazyLock<[String; 2]> =
        std::sync::LazyLock::new(|| Language::ALL.map(|it| say!(Words::new(it), "language-name")));
    let languages = Language::ALL
        .into_iter()
        .zip(NAMES.iter())
        .map(|(it, name)| Button::new(it.code(), name).asks(Command::Language(it)));
    lines.extend([
        Line::Rule,
        Line::Segments("menu-language", view.words.language() as usize, languages.collect()),
        Line::Segments(
            "menu-theme",
            settings.theme as usize,
            themes.map(|(it, message)| Button::says(view, message).asks(Command::Theme(it))).into(),
        ),
        Line::Setting(
            switch("menu-motion", settings.motion).asks(Command::Motion(!settings.motion)),
        ),
        Line::Zoom(settings.zoom),
        Line::Button(item("menu-full-screen").shortcut(keys::FULL_SCREEN), Command::FullScreen),
        Line::Rule,
        Line::Button(
            item("quit").id(Id::unique("quit in menu")).shortcut(keys::QUIT),
            Command::Quit,
        ),
    ]);
    lines
}
