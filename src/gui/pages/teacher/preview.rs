//! What a class list would change: who is new, who is known, and which lines are left out.

use std::sync::Arc;

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{Id, Key, Ui, vec2};

use crate::gui::kit::theme::{HAIRLINE, SMALL_ICON, TEXT_LINE};
use crate::gui::kit::{AnyAction, Block, Button, Icon, Kind, List, View, bidi, keys, row, stack};
use crate::gui::shell::Shell;
use crate::play::Scores;
use crate::rules::PlayerName;
use crate::store::{ClassList, Column, Edit, FirstNames, LeftOut, MOST_PLAYERS, Omission};
use crate::text::{Words, printable, say};

/// How many columns of the question are in view at once. A part of a row shows that it scrolls.
const MOST_COLUMNS_IN_VIEW: f32 = 3.7;
const LIST_HEIGHT: f32 = 320.0;
/// Of the width of a line's name.
const STATUS_SHARE: f32 = 0.6;

/// Adds the column at this place to those that make a name, or takes it away.
#[derive(Clone)]
struct ToggleColumn(usize);

pub struct Preview {
    list: ClassList,
    /// Tells it from earlier previews, whose scrolling it must not inherit.
    first_frame: u64,
    doubts: Vec<Column>,
    /// The columns that make a name, in the order in which they were chosen.
    columns: Vec<usize>,
    /// The table that `new` and `known` were worked out against.
    scores: Scores,
    new: Vec<PlayerName>,
    known: Vec<PlayerName>,
    first_names: FirstNames,
    left_out: Vec<LeftOut>,
}

impl Preview {
    pub fn new(list: ClassList, scores: &Scores, first_frame: u64) -> Self {
        let mut preview = Self {
            doubts: list.doubts(),
            columns: list.name_columns().to_vec(),
            list,
            first_frame,
            scores: scores.clone(),
            new: Vec::new(),
            known: Vec::new(),
            first_names: FirstNames::new(),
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
        self.first_names = reading.first_names;
        self.left_out = reading.left_out;
    }

    pub fn new_count(&self) -> usize {
        self.new.len()
    }

    /// The new players, if there are some and the table can take them.
    pub fn to_add(&self) -> Option<&[PlayerName]> {
        (!self.new.is_empty() && self.has_room()).then_some(&self.new)
    }

    pub fn edit(&self) -> Option<Edit> {
        Some(Edit::Add(self.to_add()?.to_vec(), self.first_names.clone()))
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

    /// Keeps up with the scores, which another window may change.
    pub fn follow(&mut self, scores: &Scores) {
        if self.scores.ready().map(Arc::as_ptr) != scores.ready().map(Arc::as_ptr) {
            self.scores = scores.clone();
            self.read();
        }
    }

    pub fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        let Some(ToggleColumn(place)) = action.get() else { return };
        if self.columns.contains(&place) {
            self.columns.retain(|&chosen| chosen != place);
        } else {
            self.columns.push(place);
        }
        self.read();
        shell.announce(self.summary(shell.words));
    }

    pub fn block(&self, ui: &Ui, view: &View) -> Block<'_> {
        let color = if self.has_room() { view.colors.ink } else { view.colors.caution };
        let summary = view.paragraph(self.summary(view.words)).color(color).semibold();
        let rows = self.left_out.len() + self.new.len() + self.known.len();
        let mut scroll = self.scroll_by_keys(ui);
        let list = List { name: "class", rows, row_height: TEXT_LINE, follow: None }.of(
            move |view, at| {
                let scroll = scroll.take();
                self.line(view, at).under(move |ui, _, _| {
                    if let Some(lines) = scroll {
                        ui.scroll_with_delta_animation(
                            vec2(0.0, lines * TEXT_LINE),
                            ScrollAnimation::none(),
                        );
                    }
                })
            },
        );
        let question = (!self.doubts.is_empty()).then(|| self.question(view));
        stack![question, summary, list.apart(self.first_frame).height(LIST_HEIGHT)]
    }

    /// The lines take no focus, so keys scroll them, by this many. The question keeps the arrows.
    fn scroll_by_keys(&self, ui: &Ui) -> Option<f32> {
        let page = LIST_HEIGHT / TEXT_LINE - 1.0;
        let mut steps = vec![(Key::PageUp, page), (Key::PageDown, -page)];
        if self.doubts.is_empty() {
            steps.extend([(Key::ArrowUp, 1.0), (Key::ArrowDown, -1.0)]);
        }
        steps.into_iter().find(|&(key, _)| keys::pressed(ui, key)).map(|(_, lines)| lines)
    }

    fn question(&self, view: &View) -> Block<'static> {
        let question =
            view.paragraph(say!(view.words, "list-which-columns")).color(view.colors.caution);
        let switches = self.doubts.iter().map(|column| {
            let switch = Button::with_id(column_id(column), view.words.column(column));
            switch
                .kind(Kind::Switch(self.columns.contains(&column.place)))
                .on(ToggleColumn(column.place))
        });
        let switches = Block::stack(switches).scrolling(("columns", self.first_frame));
        stack![question.semibold(), switches.tallest(MOST_COLUMNS_IN_VIEW * view.control())]
    }

    /// What needs a look comes first: the lines left out, then the new players, then the known.
    fn line(&self, view: &View, at: usize) -> Block<'static> {
        let (words, colors) = (view.words, view.colors);
        let among_names = at.saturating_sub(self.left_out.len());
        let (icon, text, status, color) = match (self.left_out.get(at), self.new.get(among_names)) {
            (Some(LeftOut { line, excerpt, why }), _) => {
                let text = say!(
                    words,
                    "list-line",
                    line = *line,
                    text = bidi::isolated(&printable(excerpt))
                );
                let color = if *why == Omission::Caption { colors.muted } else { colors.caution };
                (Icon::Close, text, words.omission(*why), color)
            }
            (None, Some(name)) => {
                (Icon::Plus, bidi::name(name), say!(words, "list-new"), colors.ink)
            }
            (None, None) => {
                let name = &self.known[among_names - self.new.len()];
                (Icon::Check, bidi::name(name), say!(words, "list-known"), colors.muted)
            }
        };
        let spoken = say!(words, "list-row", text = &text, status = &status);
        row![
            icon.block(SMALL_ICON, color),
            view.paragraph(text).color(color).unspoken().grow(),
            view.aside(status).color(color).right().unspoken().share(STATUS_SHARE),
        ]
        .spoken(("class line", at), spoken)
        .under(|ui, view, rect| {
            _ = ui.painter().hline(rect.x_range(), rect.top(), (HAIRLINE, view.colors.well))
        })
    }
}

fn column_id(column: &Column) -> Id {
    Id::unique(("list column", column.place))
}
