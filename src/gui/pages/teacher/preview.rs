//! A class list as a table to correct: the columns that make a name, and a tick and a name for each
//! row.

use eframe::egui::{Id, Key, Ui};

use crate::gui::kit::theme::{
    BASE_WINDOW, SMALL, SMALLEST, Shape, Space, TALLEST_LIST, TINY_PICTURE,
};
use crate::gui::kit::{
    AnyAction, Block, Button, Field, Handled, Icon, Kind, List, Text, View, bidi, button, keys,
    row, stack,
};
use crate::gui::shell::{Choice, Frame, Shell, menu};
use crate::play::Session;
use crate::rules::PlayerName;
use crate::store::{Column, ListEdit, ListImport};
use crate::text::{Words, printable, say};

const ROWS_A_PAGE: usize = 5;
/// Widths, in columns of the file.
const NAME_SHARE: f32 = 2.0;
const STATUS_SHARE: f32 = 1.3;

/// Shows the file's columns from this one on.
#[derive(Clone)]
struct ShowFrom(usize);

impl Handled for ShowFrom {}
impl Handled for ListEdit {}

pub struct Preview {
    pub import: ListImport,
    /// Tells it from earlier previews, whose scrolling it must not inherit.
    first_frame: u64,
    file_columns: Vec<Column>,
    first_shown: usize,
    is_in_doubt: bool,
    scrolled_to: Option<usize>,
}

impl Preview {
    pub fn new(import: ListImport, first_frame: u64) -> Self {
        let (file_columns, chosen) = (import.list().columns(), &import.draft().columns.places);
        Self {
            first_shown: file_columns.iter().position(|it| chosen.contains(&it.place)).unwrap_or(0),
            file_columns,
            is_in_doubt: !import.list().doubts().is_empty(),
            import,
            first_frame,
            scrolled_to: None,
        }
    }

    pub fn can_add(&self, words: &Words, session: &Session) -> bool {
        self.import.added() > 0 && self.trouble(words, session).is_none()
    }

    fn trouble(&self, words: &Words, session: &Session) -> Option<String> {
        match session.whole_roster() {
            Err(why) => Some(words.unread(why)),
            Ok(_) if !self.import.has_room() => Some(say!(words, "list-no-room")),
            Ok(_) => self.import.bad_class().map(|why| words.bad_name(why)),
        }
    }

    /// The first control of the question about columns, if it is asked.
    pub fn question_id(&self) -> Option<Id> {
        self.file_columns.get(self.first_shown).filter(|_| self.is_in_doubt).map(column_id)
    }

    pub fn announcement(&self, words: &Words) -> String {
        self.question_id()
            .map_or_else(|| self.summary(words), |_| say!(words, "list-which-columns"))
    }

    fn summary(&self, words: &Words) -> String {
        let (added, pupils) = (self.import.added(), self.import.pupils());
        let omitted = self.import.proposals().len() - pupils;
        say!(words, "list-summary", added = added, known = pupils - added, omitted = omitted)
    }

    pub fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        if let Some(ShowFrom(first)) = action.get() {
            self.first_shown = first;
        }
        let Some(edit) = action.get::<ListEdit>() else { return };
        match (self.import.apply(edit.clone()), edit) {
            (Err(why), _) => shell.announce(shell.words.bad_list(&why)),
            (Ok(()), ListEdit::TurnToSheet(_)) => {
                *self = Self::new(self.import.clone(), shell.ctx.cumulative_frame_nr());
                shell.announce(self.summary(shell.words));
            }
            (Ok(()), ListEdit::ToggleColumn(_) | ListEdit::SetApart(_)) => {
                shell.announce(self.summary(shell.words));
            }
            (Ok(()), _) => {}
        }
    }

    pub fn block(&mut self, ui: &Ui, frame: Frame) -> Block<'_> {
        let (view, words) = (frame.view, frame.view.words);
        self.read_keys(ui);
        let most_shown = match view.shape {
            Shape::Upright => 2,
            _ if ui.content_rect().width() < BASE_WINDOW.x => 2,
            _ => 4,
        };
        let shown = most_shown.min(self.file_columns.len());
        let first = self.first_shown.min(self.file_columns.len() - shown);
        let shown = &self.file_columns[first..first + shown];

        let placeholder = match self.import.list().has_classes() {
            true => say!(words, "list-own-classes"),
            false => say!(words, "list-class-example"),
        };
        let class = Field {
            placeholder,
            ..Field::new(view, Id::unique("class"), say!(words, "list-class"))
        };
        let class = class.on(view, &self.import.draft().typed_class, ListEdit::TypeClass, None);
        let summary = match self.trouble(words, frame.session) {
            Some(why) => Text::new(why, SMALL, view.colors.caution),
            None if self.question_id().is_some() => Text::new(
                format!("{}\n{}", say!(words, "list-which-columns"), self.summary(words)),
                SMALL,
                view.colors.caution,
            ),
            None => Text::new(self.summary(words), SMALL, view.colors.ink),
        };
        let summary = summary.semibold().left().lines(2).height(view.control());
        let top = match view.shape {
            Shape::Upright => {
                stack![row![class.grow(), self.sheets(words)], summary].gap(Space::None)
            }
            _ => row![class.grow(), self.sheets(words), summary.share(2.0)],
        };
        let extra = if view.shape == Shape::Upright { TINY_PICTURE } else { 0.0 };
        let row_height = view.control() + Space::Tight.points(view.shape) + extra;
        let list = List {
            name: "class",
            rows: self.import.proposals().len(),
            row_height,
            scroll_to: self.scrolled_to,
        };
        let this = &*self;
        let list = list.of(move |view, at| this.line(view, at, shown));
        let headings = self.headings(view, first, shown);
        stack![top, headings, list.apart(self.first_frame).height(TALLEST_LIST)].gap(Space::Tight)
    }

    fn read_keys(&mut self, ui: &Ui) {
        for key in keys::take(ui, &[Key::PageUp, Key::PageDown]) {
            let at = self.scrolled_to.unwrap_or(ROWS_A_PAGE / 2);
            let next =
                if key == Key::PageUp { at.saturating_sub(ROWS_A_PAGE) } else { at + ROWS_A_PAGE };
            self.scrolled_to = Some(next.min(self.import.proposals().len().saturating_sub(1)));
        }
    }

    fn sheets(&self, words: &Words) -> Option<Block<'static>> {
        let names: Vec<String> = self.import.list().sheets().into_iter().map(printable).collect();
        let current = self.import.list().sheet();
        let button = Button::new("sheet", say!(words, "list-sheet", name = names.get(current)?));
        let choice = move |(at, name)| Choice::new(name, at == current, ListEdit::TurnToSheet(at));
        Some(
            menu::dropdown(button, move |_| names.into_iter().enumerate().map(choice).collect())
                .grow(),
        )
    }

    /// Each column of the file is a switch.
    fn headings(&self, view: &View, first: usize, shown: &[Column]) -> Block<'static> {
        let words = view.words;
        let switch = |column: &Column| {
            let is_chosen = self.import.draft().columns.places.contains(&column.place);
            let label = say!(words, "list-column-short", number = column.place + 1);
            let button = Button::with_id(column_id(column), label).named(words.column(column));
            button.kind(Kind::Ticked(is_chosen)).on(ListEdit::ToggleColumn(column.place)).grow()
        };
        let arrow = |button: Button, to: Option<usize>| {
            let button = button.kind(Kind::Quiet).enabled(to.is_some());
            (shown.len() < self.file_columns.len()).then(|| button.on(ShowFrom(to.unwrap_or(0))))
        };
        let later = Some(first + 1).filter(|next| next + shown.len() <= self.file_columns.len());
        let arrows = [
            arrow(button!(words, "list-columns-before").icon(Icon::Left), first.checked_sub(1)),
            arrow(button!(words, "list-columns-after").icon(Icon::Right), later),
        ];
        let are_apart = self.import.draft().columns.are_apart;
        let apart = button!(words, "list-apart").kind(Kind::Switch(are_apart)).wrapping();
        let may_be_apart = are_apart
            || (self.import.draft().columns.places.len() > 1 && self.question_id().is_some());
        let apart = may_be_apart.then(|| apart.on(ListEdit::SetApart(!are_apart)));
        let switches = Block::row(shown.iter().map(switch)).gap(Space::Tight);
        let [before, after] = arrows;
        if view.shape == Shape::Upright {
            return stack![row![before, switches.grow(), after].gap(Space::None), apart]
                .gap(Space::None);
        }
        let own = row![apart.map(Block::grow), before, after].gap(Space::None).at_the_end();
        let tick = Block::empty().width(view.control()).rigid();
        row![tick, own.share(NAME_SHARE + STATUS_SHARE), switches.share(shown.len() as f32)]
    }

    /// What will become of a row, and whether it needs a look.
    fn status(&self, words: &Words, at: usize) -> (String, bool) {
        let (proposal, pairing) = (&self.import.proposals()[at], self.import.pairing(at));
        if let Some(answer) = pairing.and_then(|pairing| words.who_is_who(pairing)) {
            return (answer, true);
        }
        let typed = self.import.typed_name(at);
        let remark = proposal.remark.as_ref().filter(|_| typed.is_none());
        match (typed.unwrap_or(&proposal.name).parse::<PlayerName>(), remark, pairing) {
            (Err(why), ..) if self.import.is_ticked(at) => (words.bad_name(why), true),
            (Ok(name), _, Some(pairing)) if pairing.arrival.name != name && !pairing.is_same => {
                (say!(words, "list-numbered", name = bidi::name(&pairing.arrival.name)), true)
            }
            (_, Some(remark), _) => (words.remark(remark), true),
            (_, _, Some(pairing)) if pairing.is_same => (say!(words, "list-known"), false),
            (_, _, Some(pairing)) => match &pairing.arrival.class {
                Some(class) if self.import.list().has_classes() => {
                    (say!(words, "list-new-in", class = bidi::name(class)), false)
                }
                _ => (say!(words, "list-new"), false),
            },
            (_, _, None) => (String::new(), false),
        }
    }

    fn line(&self, view: &View, at: usize, shown: &[Column]) -> Block<'static> {
        let (words, colors, proposal) = (view.words, view.colors, &self.import.proposals()[at]);
        let (is_ticked, (status, needs_a_look)) =
            (self.import.is_ticked(at), self.status(words, at));
        let name = self.import.typed_name(at).unwrap_or(&proposal.name);
        let text =
            bidi::isolated(&printable(if name.is_empty() { &proposal.written } else { name }));
        let spoken = say!(words, "list-row", text = text, status = &status);
        let tick = Button::tick(Id::unique(("tick", at)), spoken, is_ticked);
        let field = Field::new(
            view,
            Id::unique(("listed name", at)),
            say!(words, "list-name-of", line = proposal.line),
        );
        let field = Field { fill: if is_ticked { colors.card } else { colors.well }, ..field };
        let field = field.on(view, name, move |typed| ListEdit::TypeName(at, typed), None);
        let color = if needs_a_look { colors.caution } else { colors.muted };
        let is_in_doubt = self.import.pairing(at).is_some_and(|it| it.in_doubt().is_some());
        let name = say!(words, "pair-change", line = proposal.line, answer = &status);
        let mut status = Text::new(status, SMALLEST + 1.0, color).left().unspoken_lines(3);
        if is_in_doubt {
            let button = Button::new(("answer", at), "").named(name).kind(Kind::Chip);
            let answer = row![Block::empty(), status.grow()].gap(Space::Tight);
            status = button.around(answer, move |view| view.send(ListEdit::ChangeAnswer(at)));
        }
        let own = row![field.share(NAME_SHARE), status.height(view.control()).share(STATUS_SHARE)];
        let tick = tick.on(ListEdit::Tick(at, !is_ticked)).width(view.control()).rigid();
        let cell = |column: &Column| {
            let is_chosen = self.import.draft().columns.places.contains(&column.place);
            let text = printable(&self.import.list().cell(proposal.row, column.place));
            let text = Text::new(text, SMALL, if is_chosen { colors.ink } else { colors.muted });
            text.unspoken_lines(if view.shape == Shape::Upright { 1 } else { 2 }).grow()
        };
        let cells = Block::row(shown.iter().map(cell)).gap(Space::Tight);
        let line = match view.shape {
            Shape::Upright => stack![cells, row![tick, own.grow()]].gap(Space::None).centred(),
            _ => row![tick, own.share(NAME_SHARE + STATUS_SHARE), cells.share(shown.len() as f32)],
        };
        line.under_a_line()
    }
}

fn column_id(column: &Column) -> Id {
    Id::unique(("list column", column.place))
}
