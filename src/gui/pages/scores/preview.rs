//! What a class list would change: who is new, who is known, and which lines are left out.

use std::sync::Arc;

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{Color32, Id, Key, Rect, Ui, UiBuilder, vec2};

use crate::gui::kit::theme::{BODY, CONTROL, GAP, HAIRLINE, MARGIN, SMALL, SMALL_ICON, TEXT_LINE};
use crate::gui::kit::{Button, Cut, Icon, Kind, List, Text, View, bidi, keys};
use crate::gui::shell::{Frame, Request};
use crate::play::Scores;
use crate::rules::PlayerName;
use crate::store::{ClassList, Column, LeftOut, MOST_PLAYERS, Omission};
use crate::text::{Words, printable, say};

/// How many columns of the question are in view at once. A part of a row shows that it scrolls.
const MOST_COLUMNS_IN_VIEW: f32 = 3.7;
/// A switch, with room for its focus ring.
const COLUMN_HEIGHT: f32 = CONTROL + GAP;
const STATUS_SHARE: f32 = 0.38;

pub struct Preview {
    list: ClassList,
    /// Tells it from earlier previews, whose scrolling it must not inherit.
    first_frame: Option<u64>,
    doubts: Vec<Column>,
    /// The columns that make a name, in the order in which they were chosen.
    columns: Vec<usize>,
    /// The table that `new` and `known` were worked out against.
    scores: Scores,
    new: Vec<PlayerName>,
    known: Vec<PlayerName>,
    left_out: Vec<LeftOut>,
}

impl Preview {
    pub fn new(list: ClassList, scores: &Scores) -> Self {
        let mut preview = Self {
            doubts: list.doubts(),
            columns: list.name_columns().to_vec(),
            list,
            first_frame: None,
            scores: scores.clone(),
            new: Vec::new(),
            known: Vec::new(),
            left_out: Vec::new(),
        };
        preview.read();
        preview
    }

    fn read(&mut self) {
        let reading = self.list.read(&self.columns);
        let table = self.scores.ready();
        let is_known = |name: &PlayerName| table.is_some_and(|it| it.board.player(name).is_some());
        (self.known, self.new) = reading.names.into_iter().partition(is_known);
        self.left_out = reading.left_out;
    }

    pub fn new_count(&self) -> usize {
        self.new.len()
    }

    /// The new players, if there are some and the table can take them.
    pub fn to_add(&self) -> Option<&[PlayerName]> {
        (!self.new.is_empty() && self.has_room()).then_some(&self.new)
    }

    fn has_room(&self) -> bool {
        let fits = |count| count + self.new.len() <= MOST_PLAYERS;
        self.scores.ready().is_some_and(|table| fits(table.board.players().len()))
    }

    /// The first control of the question about columns, if it is asked.
    pub fn question_id(&self) -> Option<Id> {
        self.doubts.first().map(column_id)
    }

    pub fn announcement(&self, words: &Words) -> String {
        if self.doubts.is_empty() { self.summary(words) } else { say!(words, "list-which-columns") }
    }

    fn summary(&self, words: &Words) -> String {
        let (added, known, omitted) = (self.new.len(), self.known.len(), self.left_out.len());
        match self.scores {
            Scores::Loading => say!(words, "scores-loading"),
            Scores::Unreadable => say!(words, "scores-unread"),
            Scores::Ready(_) if !self.has_room() => say!(words, "list-no-room"),
            Scores::Ready(_) => {
                say!(words, "list-summary", added = added, known = known, omitted = omitted)
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui, mut rect: Rect, frame: Frame) {
        let view = frame.view;
        let scores = frame.session.scores();
        if self.scores.ready().map(Arc::as_ptr) != scores.ready().map(Arc::as_ptr) {
            self.scores = scores.clone();
            self.read();
        }
        let first_frame = *self.first_frame.get_or_insert(ui.ctx().cumulative_frame_nr());
        let ui = &mut ui.new_child(UiBuilder::new().id_salt(first_frame));
        rect.cut_bottom(1.5 * GAP);
        if !self.doubts.is_empty() {
            self.show_question(ui, &mut rect, frame);
        }
        let color = if self.has_room() { view.colors.ink } else { view.colors.caution };
        let summary = Text::new(self.summary(view.words), BODY, color).semibold().left();
        summary.show(ui, "summary", rect.cut_top(TEXT_LINE));
        let rows = self.left_out.len() + self.new.len() + self.known.len();
        let list = List { name: "class", rows, row_height: TEXT_LINE, follow: None };
        let mut scroll = self.scroll_by_keys(ui, rect.height());
        list.show(ui, rect, |ui, at, row| {
            if let Some(distance) = scroll.take() {
                ui.scroll_with_delta_animation(vec2(0.0, distance), ScrollAnimation::none());
            }
            self.line(view, at).show(ui, view, at, row);
        });
    }

    /// The lines take no focus, so keys scroll them. The question, if asked, keeps the arrows.
    fn scroll_by_keys(&self, ui: &Ui, height: f32) -> Option<f32> {
        let page = height - TEXT_LINE;
        let mut steps = vec![(Key::PageUp, page), (Key::PageDown, -page)];
        if self.doubts.is_empty() {
            steps.extend([(Key::ArrowUp, TEXT_LINE), (Key::ArrowDown, -TEXT_LINE)]);
        }
        steps.into_iter().find(|&(key, _)| keys::pressed(ui, key)).map(|(_, distance)| distance)
    }

    fn show_question(&mut self, ui: &mut Ui, rect: &mut Rect, frame: Frame) {
        let view = frame.view;
        let question = Text::new(say!(view.words, "list-which-columns"), BODY, view.colors.caution);
        question.semibold().left().show(ui, "which columns", rect.cut_top(TEXT_LINE));
        let rows = self.doubts.len();
        let place = rect.cut_top(COLUMN_HEIGHT * (rows as f32).min(MOST_COLUMNS_IN_VIEW));
        let mut switched = None;
        let list = List { name: "columns", rows, row_height: COLUMN_HEIGHT, follow: None };
        list.show(ui, place, |ui, at, row| {
            let column = &self.doubts[at];
            let row = row.shrink2(vec2(GAP, GAP / 2.0));
            let switch = Button::with_id(column_id(column), view.words.column(column));
            if switch.kind(Kind::Switch(self.columns.contains(&column.place))).show(ui, view, row) {
                switched = Some(column.place);
            }
        });
        if let Some(place) = switched {
            if self.columns.contains(&place) {
                self.columns.retain(|&chosen| chosen != place);
            } else {
                self.columns.push(place);
            }
            self.read();
            frame.send(Request::Announce(self.summary(view.words)));
        }
    }

    /// What needs a look comes first: the lines left out, then the new players, then the known.
    fn line(&self, view: &View, at: usize) -> Line {
        let (words, colors) = (view.words, view.colors);
        if let Some(LeftOut { line, excerpt, why }) = self.left_out.get(at) {
            let text = bidi::isolated(&printable(excerpt));
            return Line {
                icon: Icon::Close,
                text: say!(words, "list-line", line = *line, text = text),
                status: words.omission(*why),
                color: if *why == Omission::Caption { colors.muted } else { colors.caution },
            };
        }
        let at = at - self.left_out.len();
        let (icon, name, status, color) = match self.new.get(at) {
            Some(name) => (Icon::Plus, name, say!(words, "list-new"), colors.ink),
            None => (
                Icon::Check,
                &self.known[at - self.new.len()],
                say!(words, "list-known"),
                colors.muted,
            ),
        };
        Line { icon, text: bidi::name(name), status, color }
    }
}

fn column_id(column: &Column) -> Id {
    Id::unique(("list column", column.place))
}

struct Line {
    icon: Icon,
    text: String,
    status: String,
    color: Color32,
}

impl Line {
    fn show(&self, ui: &Ui, view: &View, at: usize, mut row: Rect) {
        ui.painter().hline(row.x_range(), row.top(), (HAIRLINE, view.colors.well));
        let spoken = || say!(view.words, "list-row", text = &self.text, status = &self.status);
        Text::describe(ui, ("class line", at), row, spoken);
        self.icon.paint(ui.painter(), row.cut_left(MARGIN).center(), SMALL_ICON, self.color);
        let mut row = row.shrink2(vec2(GAP, GAP / 2.0));
        let status = row.cut_right(row.width() * STATUS_SHARE);
        Text::new(&self.text, BODY, self.color).left().paint(ui, row);
        Text::new(&self.status, SMALL, self.color).right().paint(ui, status);
    }
}
