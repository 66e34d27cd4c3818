//! The name dialog: who plays Nim, and who starts.

use std::cmp::Reverse;

use eframe::egui::{Align, Context, Id, Rect, Ui, vec2};

use super::{Sheet, cancel};
use crate::gui::command::{Command, Menu, Open};
use crate::gui::keys;
use crate::gui::search::Search;
use crate::gui::theme::{BODY, CONTROL, GAP, RADIUS, SMALL, SMALL_CONTROL};
use crate::gui::view::View;
use crate::gui::widgets::{Button, Cut, Field, Icon, Kind, Text, bidi, row, segments};
use crate::play::{Players, Scores, Seating, Session};
use crate::rules::{BadName, PlayerName, Scoreboard, Seat};
use crate::strategy::{Computer, Level};
use crate::text::say;

const SUGGESTIONS: usize = 4;
const NOTE: f32 = 24.0;
const CHIP: f32 = 26.0;
const SEAT: f32 = SMALL_CONTROL + CONTROL + NOTE + CHIP + 10.0;

pub struct PlayersForm {
    typed: [String; 2],
    pub computer: Option<Computer>,
    starter: Seat,
    /// An empty field is no fault until Start is pressed.
    tried: bool,
    searches: [Search; 2],
}

fn field_id(seat: Seat) -> Id {
    Id::unique(("name", seat))
}

impl PlayersForm {
    pub fn new(ctx: &Context, Seating { players, starter }: &Seating) -> Self {
        let typed = players
            .names
            .each_ref()
            .map(|name| name.as_ref().map(ToString::to_string).unwrap_or_default());
        // Selected, so that typing replaces the last player's name.
        Seat::BOTH
            .into_iter()
            .for_each(|seat| Field::select(ctx, field_id(seat), 0, &typed[seat.index()]));
        Self {
            typed,
            computer: players.computer,
            starter: *starter,
            tried: false,
            searches: Default::default(),
        }
    }

    pub fn first_id(&self) -> Id {
        field_id(self.people().next().unwrap_or(Seat::First))
    }

    fn people(&self) -> impl Iterator<Item = Seat> + use<> {
        let computer = self.computer;
        Seat::BOTH.into_iter().filter(move |&seat| Computer::at(computer, seat).is_none())
    }

    fn name(&self, seat: Seat) -> Result<PlayerName, BadName> {
        let first = self.people().next().filter(|&first| first != seat);
        let opponent = first.and_then(|first| self.typed[first.index()].parse().ok());
        PlayerName::facing(&self.typed[seat.index()], opponent.as_ref())
    }

    pub fn show(&mut self, ui: &mut Ui, view: &View, session: &Session) {
        let (words, colors) = (view.words, view.colors);
        let mut sheet =
            Sheet::new(ui, view, &say!(words, "players-title"), 412.0, 2.0 * SEAT + 54.0);
        let places = Seat::BOTH.map(|_| sheet.body.cut_top(SEAT));
        let label = |seat: Seat| say!(words, "nim-player", number = seat.index() + 1);

        // The fields and Start come first, so that Tab goes straight through them.
        let mut start = false;
        for seat in self.people() {
            let (mut place, name) = (places[seat.index()], label(seat));
            place.cut_top(SMALL_CONTROL);
            let field =
                Field { accent: colors.player(seat), ..Field::new(view, field_id(seat), &name) };
            let (response, entered) = field.show(
                &mut sheet.ui,
                view,
                place.cut_top(CONTROL),
                &mut self.typed[seat.index()],
            );
            let (note, _) = self.note(view, seat, session.scores());
            sheet.ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(note));
            match self.people().find(|next| next.index() > seat.index()) {
                Some(next) if entered && self.name(seat).is_ok() => {
                    view.ask(Command::Focus(field_id(next)))
                }
                _ => start |= entered,
            }
        }
        let leave = cancel(view, if session.nim.sitting.is_some() { "cancel" } else { "back" });
        if sheet.buttons(view, vec![leave], Button::says(view, "players-start")) || start {
            self.start(view, &session.scores().board);
        }

        for (seat, mut place) in Seat::BOTH.into_iter().zip(places) {
            let (ui, level) = (&sheet.ui, Computer::at(self.computer, seat));
            let mut header = place.cut_top(SMALL_CONTROL).translate(vec2(0.0, -2.0));
            Icon::Mark(seat).paint(
                ui.painter(),
                header.cut_left(16.0).center(),
                7.0,
                colors.player(seat),
            );
            header.cut_left(GAP);
            Text::new(label(seat), BODY - 1.0, colors.muted).semibold().left().paint(ui, header);
            let name = say!(words, "seat-menu", player = label(seat), who = words.seat(level));
            let menu = Button::new(("name seat", seat), words.seat(level))
                .named(name)
                .opens(Menu::Seat(seat, level));
            row(ui, view, header, Align::Max, vec![menu]);

            let field = place.cut_top(CONTROL);
            if let Some(level) = level {
                ui.painter().rect_filled(field, RADIUS, colors.tint(colors.player(seat)));
                let about = Text::new(say!(words, about(level)), BODY, colors.ink).left();
                about.show(ui, ("about", seat), field.shrink2(vec2(12.0, 0.0)));
            } else {
                let (note, refused) = self.note(view, seat, session.scores());
                let line = place.cut_top(if note.is_empty() { GAP } else { NOTE });
                let note =
                    Text::new(note, SMALL, if refused { colors.caution } else { colors.muted })
                        .left();
                if refused { note.semibold() } else { note }.show(
                    ui,
                    ("about", seat),
                    line.shrink2(vec2(2.0, 0.0)),
                );
                self.suggest(ui, view, place.cut_top(CHIP), seat, session);
            }
        }

        let mut line = sheet.body.cut_top(40.0).shrink2(vec2(0.0, 3.0));
        let seats = Seat::BOTH.map(|seat| {
            Button::new(("starter", seat), label(seat)).named(say!(
                words,
                "players-starts",
                number = seat.index() + 1
            ))
        });
        if let Some(at) =
            segments(&sheet.ui, view, line.cut_right(220.0), self.starter.index(), seats.into())
        {
            self.starter = Seat::BOTH[at];
        }
        Text::new(say!(words, "players-starter"), BODY - 1.0, colors.muted)
            .semibold()
            .left()
            .paint(&sheet.ui, line);

        // A newcomer meets this dialog before the game, and the menu is out of reach behind it.
        let help = Button::says(view, "menu-help").shortcut(keys::HELP);
        let place = sheet.buttons.cut_left(help.width(&sheet.ui, CONTROL));
        let pressed = !keys::take(&sheet.ui, &[keys::HELP.logical_key]).is_empty();
        if help.show(&sheet.ui, view, place) || pressed {
            view.ask(Command::Open(Open::Help));
        }
    }

    /// What stands under a field, and whether it is a refusal.
    fn note(&self, view: &View, seat: Seat, known: &Scores) -> (String, bool) {
        match self.name(seat).map(|name| known.board.player(&name)) {
            Ok(_) if known.unread => (say!(view.words, "scores-unread"), false),
            Ok(Some(it)) => (
                say!(
                    view.words,
                    "players-known",
                    last = it.last().moves(),
                    best = it.best().moves()
                ),
                false,
            ),
            Ok(None) => (say!(view.words, "players-new"), false),
            Err(BadName::Blank) if !self.tried => (String::new(), false),
            Err(why) => (view.words.bad_name(why), true),
        }
    }

    /// The known players whose names start as typed, latest first.
    fn suggest(&mut self, ui: &Ui, view: &View, mut rect: Rect, seat: Seat, session: &Session) {
        let (scores, taken) = (
            session.scores(),
            Seat::BOTH.map(|seat| self.typed[seat.index()].parse::<PlayerName>().ok()),
        );
        let players = scores.board.players();
        let found = self.searches[seat.index()].find(&self.typed[seat.index()], scores, |found| {
            found.sort_by_key(|&at| Reverse(players[at].last_at));
        });
        let names = found
            .iter()
            .map(|&at| players[at].name())
            .filter(|&name| !taken.iter().flatten().any(|it| it == name));
        for name in names.take(SUGGESTIONS) {
            let spoken = say!(
                view.words,
                "players-suggestion",
                name = bidi::name(name),
                number = seat.index() + 1
            );
            let chip = Button::new(("suggestion", seat, name), bidi::name(name))
                .named(spoken)
                .kind(Kind::Chip);
            let width = chip.width(ui, CHIP).min(180.0);
            if width > rect.width() {
                break;
            }
            if chip.show(ui, view, rect.cut_left(width)) {
                self.typed[seat.index()] = name.to_string();
                Field::select(ui, field_id(seat), usize::MAX, name.as_str());
                let blank = Computer::at(self.computer, seat.other()).is_none()
                    && self.typed[seat.other().index()].is_empty();
                view.ask(Command::Focus(field_id(if blank { seat.other() } else { seat })));
            }
            rect.cut_left(0.75 * GAP);
        }
    }

    fn start(&mut self, view: &View, known: &Scoreboard) {
        self.tried = true;
        let mut names = [None, None];
        for seat in self.people() {
            match self.name(seat) {
                Ok(name) => names[seat.index()] = Some(known.spelling(&name).clone()),
                Err(why) => {
                    view.ask(Command::Announce(view.words.bad_name(why)));
                    return view.ask(Command::Focus(field_id(seat)));
                }
            }
        }
        view.ask(Command::Start(Seating {
            players: Players { names, computer: self.computer },
            starter: self.starter,
        }));
    }
}

fn about(level: Level) -> &'static str {
    match level {
        Level::Easy => "about-easy",
        Level::Medium => "about-medium",
        Level::Hard => "about-hard",
        Level::Perfect => "about-perfect",
    }
}
