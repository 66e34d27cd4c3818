//! A class list as a table to correct: the columns that make a name, and a tick and a name for each
//! row.

use std::collections::BTreeMap;
use std::sync::Arc;

use eframe::egui::{Id, Key, Ui};

use crate::gui::kit::theme::{
    BASE_WINDOW, HAIRLINE, SMALL, SMALLEST, Shape, Space, TALLEST_LIST, TINY_PICTURE,
};
use crate::gui::kit::{
    AnyAction, Block, Button, Field, Icon, Kind, List, Text, View, bidi, button, keys, row, stack,
};
use crate::gui::shell::{Choice, Frame, Shell, menu};
use crate::play::Session;
use crate::rules::PlayerName;
use crate::store::{
    Arrivals, ClassList, Column, Edit, Likeness, MOST_PLAYERS, NameColumns, Pairing, PlayerId,
    Proposal, Roster, Source,
};
use crate::text::{Words, printable, say};

const ROWS_A_PAGE: usize = 5;
/// Widths, in columns of the file.
const NAME_SHARE: f32 = 2.0;
const STATUS_SHARE: f32 = 1.3;

#[derive(Clone)]
enum PreviewAction {
    TypeClass(String),
    /// Adds the column at this place to those that make a name, or takes it away.
    ToggleColumn(usize),
    SetApart(bool),
    /// Shows the file's columns from this one on.
    ShowFrom(usize),
    TurnToSheet(usize),
    Tick(usize, bool),
    TypeName(usize, String),
    /// Parts this row from the player whom it was taken for, or joins the two.
    ChangeAnswer(usize),
}

pub struct Preview {
    list: ClassList,
    /// Tells it from earlier previews, whose scrolling it must not inherit.
    first_frame: u64,
    file_columns: Vec<Column>,
    first_shown: usize,
    is_in_doubt: bool,
    columns: NameColumns,
    typed_class: String,
    proposals: Vec<Proposal>,
    /// What the teacher has changed, by place in `proposals`. Other columns start these afresh.
    ticks: BTreeMap<usize, bool>,
    typed_names: BTreeMap<usize, String>,
    /// How many ticked rows have each name.
    uses: BTreeMap<PlayerName, usize>,
    /// The id of the first row's pupil, if they turn out to be new. The others follow it.
    first_id: u64,
    arrivals: Arrivals,
    /// Who each ticked row is, by place in `proposals`.
    pairings: BTreeMap<usize, Pairing>,
    /// What all was worked out against.
    roster: Option<Arc<Roster>>,
    scrolled_to: Option<usize>,
}

impl Preview {
    pub fn new(list: ClassList, typed_class: String, session: &Session, first_frame: u64) -> Self {
        let (file_columns, places) = (list.columns(), list.name_columns().to_vec());
        let mut preview = Self {
            first_shown: file_columns.iter().position(|it| places.contains(&it.place)).unwrap_or(0),
            file_columns,
            is_in_doubt: !list.doubts().is_empty(),
            columns: NameColumns { places, are_apart: false },
            list,
            first_frame,
            typed_class,
            proposals: Vec::new(),
            ticks: BTreeMap::new(),
            typed_names: BTreeMap::new(),
            uses: BTreeMap::new(),
            first_id: session.entropy()(),
            arrivals: Arrivals::new(Source::List, Vec::new()),
            pairings: BTreeMap::new(),
            roster: None,
            scrolled_to: None,
        };
        preview.follow(session);
        preview
    }

    /// Keeps up with the players, whom another window may change.
    pub fn follow(&mut self, session: &Session) {
        let Ok(roster) = session.whole_roster() else { return };
        if !self.roster.as_ref().is_some_and(|known| Arc::ptr_eq(known, roster)) {
            self.roster = Some(roster.clone());
            self.read();
        }
    }

    /// A known class as it was first spelled.
    pub fn class(&self) -> Option<PlayerName> {
        Some(self.roster.as_ref()?.spelling_of_class(self.typed_class.parse().ok()?))
    }

    /// A name that is not valid, or that comes again, is passed over.
    fn read(&mut self) {
        let Some(roster) = self.roster.clone() else { return };
        let class = self.class();
        self.proposals = self.list.propose(&self.columns);
        self.uses.clear();
        self.arrivals.players.clear();
        let mut places = Vec::new();
        for (at, proposal) in self.proposals.iter().enumerate() {
            let id = PlayerId(self.first_id.wrapping_add(at as u64));
            let typed = self.typed_names.get(&at).map(String::as_str);
            let pupil = proposal.pupil(id, typed, class.as_ref()).filter(|_| self.is_ticked(at));
            let Some(pupil) = pupil else { continue };
            let uses = self.uses.entry(pupil.name.clone()).or_default();
            *uses += 1;
            if *uses == 1 {
                places.push(at);
                self.arrivals.players.push(Arc::new(pupil));
            }
        }
        self.pairings = places.into_iter().zip(self.arrivals.pairings(&roster)).collect();
        for (&at, name) in &self.typed_names {
            (self.proposals[at].name, self.proposals[at].remark) = (name.clone(), None);
        }
    }

    fn is_ticked(&self, at: usize) -> bool {
        self.ticks.get(&at).copied().unwrap_or(!self.proposals[at].is_left_out())
    }

    /// The players who are made, or who join the class.
    pub fn added(&self) -> usize {
        self.pairings.values().filter(|pairing| !pairing.is_same || joins(pairing)).count()
    }

    pub fn can_add(&self, words: &Words, session: &Session) -> bool {
        self.added() > 0 && self.trouble(words, session).is_none()
    }

    pub fn edit(&self) -> Edit {
        Edit::Admit(Arc::new(self.arrivals.clone()))
    }

    fn trouble(&self, words: &Words, session: &Session) -> Option<String> {
        let bad_class = self
            .typed_class
            .parse::<PlayerName>()
            .err()
            .filter(|_| !self.typed_class.trim().is_empty());
        let new = self.pairings.values().filter(|pairing| !pairing.is_same).count();
        match session.whole_roster() {
            Err(why) => Some(words.unread(why)),
            Ok(roster) if roster.count() + new > MOST_PLAYERS => Some(say!(words, "list-no-room")),
            Ok(_) => bad_class.map(|why| words.bad_name(why)),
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
        let (added, pupils) = (self.added(), self.pairings.len());
        say!(
            words,
            "list-summary",
            added = added,
            known = pupils - added,
            omitted = self.proposals.len() - pupils
        )
    }

    pub fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        let Some(action) = action.get() else { return };
        let columns_before = self.columns.clone();
        match action {
            PreviewAction::TypeClass(typed) => self.typed_class = typed,
            PreviewAction::ToggleColumn(place) if self.columns.places.contains(&place) => {
                self.columns.places.retain(|&chosen| chosen != place);
            }
            PreviewAction::ToggleColumn(place) => self.columns.places.push(place),
            PreviewAction::SetApart(are_apart) => self.columns.are_apart = are_apart,
            PreviewAction::ShowFrom(first) => return self.first_shown = first,
            PreviewAction::TurnToSheet(sheet) => match self.list.turned_to(sheet) {
                Ok(list) => {
                    *self = Self::new(
                        list,
                        self.typed_class.clone(),
                        shell.session,
                        shell.ctx.cumulative_frame_nr(),
                    )
                }
                Err(why) => return shell.announce(shell.words.bad_list(&why)),
            },
            PreviewAction::Tick(at, is_ticked) => _ = self.ticks.insert(at, is_ticked),
            PreviewAction::ChangeAnswer(at) => {
                if let Some(pairing) = self.pairings.get(&at) {
                    self.arrivals.change_answer(pairing);
                }
            }
            PreviewAction::TypeName(at, typed) => {
                self.ticks.insert(at, true);
                self.typed_names.insert(at, typed);
            }
        }
        let has_other_columns = self.columns != columns_before;
        if has_other_columns {
            self.ticks.clear();
            self.typed_names.clear();
            self.arrivals.answers.clear();
        }
        self.read();
        if has_other_columns {
            shell.announce(self.summary(shell.words));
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

        let class = Field {
            placeholder: say!(words, "list-class-example"),
            ..Field::new(view, Id::unique("class"), say!(words, "list-class"))
        };
        let class = class.on(view, &self.typed_class, PreviewAction::TypeClass, None);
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
            rows: self.proposals.len(),
            row_height,
            follow: self.scrolled_to,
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
            self.scrolled_to = Some(next.min(self.proposals.len().saturating_sub(1)));
        }
    }

    fn sheets(&self, words: &Words) -> Option<Block<'static>> {
        let names: Vec<String> = self.list.sheets().into_iter().map(printable).collect();
        let current = self.list.sheet();
        let button = Button::new("sheet", say!(words, "list-sheet", name = names.get(current)?));
        let choice =
            move |(at, name)| Choice::new(name, at == current, PreviewAction::TurnToSheet(at));
        Some(
            menu::dropdown(button, move |_| names.into_iter().enumerate().map(choice).collect())
                .grow(),
        )
    }

    /// Each column of the file is a switch.
    fn headings(&self, view: &View, first: usize, shown: &[Column]) -> Block<'static> {
        let words = view.words;
        let switch = |column: &Column| {
            let is_chosen = self.columns.places.contains(&column.place);
            let label = say!(words, "list-column-short", number = column.place + 1);
            let button = Button::with_id(column_id(column), label).named(words.column(column));
            button
                .kind(Kind::Ticked(is_chosen))
                .on(PreviewAction::ToggleColumn(column.place))
                .grow()
        };
        let arrow = |button: Button, to: Option<usize>| {
            let button = button.kind(Kind::Quiet).enabled(to.is_some());
            (shown.len() < self.file_columns.len())
                .then(|| button.on(PreviewAction::ShowFrom(to.unwrap_or(0))))
        };
        let later = Some(first + 1).filter(|next| next + shown.len() <= self.file_columns.len());
        let arrows = [
            arrow(button!(words, "list-columns-before").icon(Icon::Left), first.checked_sub(1)),
            arrow(button!(words, "list-columns-after").icon(Icon::Right), later),
        ];
        let are_apart = self.columns.are_apart;
        let apart = button!(words, "list-apart").kind(Kind::Switch(are_apart)).wrapping();
        let may_be_apart =
            are_apart || (self.columns.places.len() > 1 && self.question_id().is_some());
        let apart = may_be_apart.then(|| apart.on(PreviewAction::SetApart(!are_apart)));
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
        let (proposal, pairing) = (&self.proposals[at], self.pairings.get(&at));
        if let Some(answer) = pairing.and_then(|pairing| words.who_is_who(pairing)) {
            return (answer, true);
        }
        match (proposal.name.parse::<PlayerName>(), &proposal.remark, pairing) {
            (Err(why), ..) if self.is_ticked(at) => (words.bad_name(why), true),
            (_, Some(remark), _) => (words.remark(remark), true),
            (Ok(name), ..) if self.uses.get(&name).is_some_and(|&uses| uses > 1) => {
                (say!(words, "list-twice"), true)
            }
            (_, _, Some(pairing)) if pairing.is_same => (say!(words, "list-known"), false),
            (_, _, Some(_)) => (say!(words, "list-new"), false),
            (_, _, None) => (String::new(), false),
        }
    }

    fn line(&self, view: &View, at: usize, shown: &[Column]) -> Block<'static> {
        let (words, colors, proposal) = (view.words, view.colors, &self.proposals[at]);
        let (is_ticked, (status, needs_a_look)) = (self.is_ticked(at), self.status(words, at));
        let text = bidi::isolated(&printable(if proposal.name.is_empty() {
            &proposal.written
        } else {
            &proposal.name
        }));
        let tick = Button::new(("tick", at), "").named(say!(
            words,
            "list-row",
            text = text,
            status = &status
        ));
        let tick =
            if is_ticked { tick.icon(Icon::Check) } else { tick }.kind(Kind::Ticked(is_ticked));
        let field = Field::new(
            view,
            Id::unique(("listed name", at)),
            say!(words, "list-name-of", line = proposal.line),
        );
        let field = Field { fill: if is_ticked { colors.card } else { colors.well }, ..field };
        let field =
            field.on(view, &proposal.name, move |typed| PreviewAction::TypeName(at, typed), None);
        let color = if needs_a_look { colors.caution } else { colors.muted };
        let is_in_doubt = self.pairings.get(&at).is_some_and(|it| it.in_doubt().is_some());
        let name = say!(words, "pair-change", line = proposal.line, answer = &status);
        let mut status = Text::new(status, SMALLEST + 1.0, color).left().unspoken_lines(3);
        if is_in_doubt {
            let button = Button::new(("answer", at), "").named(name).kind(Kind::Chip);
            let answer = row![Block::empty(), status.grow()].gap(Space::Tight);
            status = button.around(answer, move |view| view.send(PreviewAction::ChangeAnswer(at)));
        }
        let own = row![field.share(NAME_SHARE), status.height(view.control()).share(STATUS_SHARE)];
        let tick = tick.on(PreviewAction::Tick(at, !is_ticked)).width(view.control()).rigid();
        let cell = |column: &Column| {
            let is_chosen = self.columns.places.contains(&column.place);
            let text = printable(&self.list.cell(proposal.row, column.place));
            let text = Text::new(text, SMALL, if is_chosen { colors.ink } else { colors.muted });
            text.unspoken_lines(if view.shape == Shape::Upright { 1 } else { 2 }).grow()
        };
        let cells = Block::row(shown.iter().map(cell)).gap(Space::Tight);
        let line = match view.shape {
            Shape::Upright => stack![cells, row![tick, own.grow()]].gap(Space::None).centred(),
            _ => row![tick, own.share(NAME_SHARE + STATUS_SHARE), cells.share(shown.len() as f32)],
        };
        line.under(|ui, view, rect| {
            _ = ui.painter().hline(rect.x_range(), rect.top(), (HAIRLINE, view.colors.well))
        })
    }
}

/// Whether a known player would change class.
fn joins(pairing: &Pairing) -> bool {
    let class = &pairing.arrival.class;
    pairing.same().is_some_and(|(likeness, here)| {
        *likeness != Likeness::Row && class.is_some() && here.class != *class
    })
}

fn column_id(column: &Column) -> Id {
    Id::unique(("list column", column.place))
}
