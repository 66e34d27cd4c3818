//! The top of the window: the table, the three tabs, the menu, and any notice about files.

use eframe::egui::{Align, Id, Rect, Ui, vec2};

use super::command::{Command, Menu};
use super::theme::{GAP, MARGIN, RADIUS, SMALL};
use super::view::View;
use super::widgets::{Button, Cut, Icon, Kind, Text, row, segments};
use crate::play::{Match, Notice, Session};
use crate::store::Panel;
use crate::text::say;

const TABS: [(Panel, &str); 3] =
    [(Panel::Xo, "tab-xo"), (Panel::Nim, "tab-nim"), (Panel::Scores, "tab-scores")];

pub fn tab_id(panel: Panel) -> Id {
    Id::unique(("tab", panel))
}

pub fn show(ui: &Ui, view: &View, rect: Rect, session: &Session) {
    let (words, panel) = (view.words, session.settings.panel);
    let tabs = Rect::from_center_size(rect.center(), vec2((rect.width() * 0.38).min(270.0), 40.0));
    let line = Rect::from_center_size(rect.center(), vec2(rect.width() - 1.5 * MARGIN, 36.0));
    let (left, mut right) =
        (line.with_max_x(tabs.left() - GAP), line.with_min_x(tabs.right() + GAP));
    let (table, practice) = match panel {
        Panel::Xo => (Some(words.grid(session.xo.size())), session.xo.sitting.game().is_practice()),
        Panel::Nim => (
            Some(words.table(session.nim.table())),
            session.nim.game().is_some_and(Match::is_practice),
        ),
        Panel::Scores => (None, false),
    };
    if let Some(table) = table {
        let name = say!(words, "table-menu", table = &table);
        row(
            ui,
            view,
            left,
            Align::Min,
            vec![Button::new("table", table).named(name).opens(Menu::Table)],
        );
    }

    let buttons = TABS.map(|(panel, message)| {
        Button::says(view, message).id(tab_id(panel)).tab().asks(Command::Show(panel))
    });
    segments(
        ui,
        view,
        tabs,
        TABS.iter().position(|&(tab, _)| tab == panel).unwrap_or(0),
        buttons.into(),
    );

    Button::says(view, "menu").icon(Icon::More).opens(Menu::Main).show(
        ui,
        view,
        right.cut_right(40.0),
    );
    if practice {
        let text = Text::new(say!(words, "practice"), SMALL, view.colors.advice).semibold();
        right.cut_right(GAP);
        let pill =
            right.cut_right(text.measure(ui, f32::INFINITY).x + 3.0 * GAP).shrink2(vec2(0.0, 5.0));
        ui.painter().rect_filled(pill, pill.height() / 2.0, view.colors.tint(view.colors.advice));
        text.paint(ui, pill);
        let why = say!(words, "practice-long");
        Text::describe(ui, "practice", pill, || why.clone()).on_hover_text(&why);
    }
}

/// Cuts the notice's banner off `rect`: off the top, or after an edit off the bottom, so that no
/// other player's row slides under the pointer.
pub fn notice(ui: &Ui, view: &View, rect: &mut Rect, notice: &Notice) {
    let (colors, lasting) = (view.colors, matches!(notice, Notice::Error(_)));
    let text = Text::new(view.words.notice(notice), SMALL, colors.ink).left();
    let close = if lasting { 0.0 } else { 36.0 };
    let height =
        text.measure(ui, rect.width() - 2.0 * MARGIN - 3.0 * GAP - close).y.clamp(20.0, 56.0);
    let banner = if matches!(notice, Notice::Edited { .. } | Notice::NotEdited(_)) {
        rect.cut_bottom(height + 3.0 * GAP)
    } else {
        rect.cut_top(height + 2.0 * GAP)
    };
    let banner = banner.with_max_y(banner.top() + height + 1.5 * GAP).shrink2(vec2(MARGIN, 0.0));
    let fill = if matches!(notice, Notice::Edited { .. }) {
        colors.tint(colors.advice)
    } else {
        colors.caution_ground
    };
    ui.painter().rect_filled(banner, RADIUS, fill);
    let mut inside = banner.shrink2(vec2(1.5 * GAP, 0.5 * GAP));
    if !lasting {
        let place = Rect::from_center_size(
            inside.cut_right(close).center() + vec2(GAP, 0.0),
            vec2(28.0, 28.0),
        );
        Button::says(view, "dismiss")
            .kind(Kind::Quiet)
            .icon(Icon::Close)
            .asks(Command::DismissNotice)
            .show(ui, view, place);
    }
    text.show(ui, ("notice", lasting), inside);
}
