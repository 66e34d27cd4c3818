//! The name dialog: who plays Nim.

mod draft;
mod known;

use draft::SeatsDraft;
use eframe::egui::{Context, Id, Ui};

use crate::gui::kit::theme::{RADIUS, SMALL_PICTURE, Shape, Space, TEXT_WIDTH};
use crate::gui::kit::{
    AnyAction, Block, Button, Dialog, Field, Handled, Kind, View, button, row, stack,
};
use crate::gui::parts::game::{OnScreen, page};
use crate::gui::parts::search::NameSearch;
use crate::gui::parts::{opponents, player, table_menu};
use crate::gui::shell::{Frame, Outline, Page, Request, Shell, dialogs, menu, shortcuts};
use crate::play::{Action, Seats, Session};
use crate::rules::nim::Nim;
use crate::rules::{BadName, Seat};
use crate::store::Person;
use crate::strategy::Level;
use crate::text::{Words, say};

pub struct PlayersForm {
    draft: SeatsDraft,
    /// The seat whose field had the focus last.
    filling: Seat,
    /// An empty field is no fault until Start is pressed.
    start_was_pressed: bool,
    search: NameSearch,
}

#[derive(Clone)]
enum PlayersAction {
    Type(Seat, String),
    /// Enter was pressed in this seat's field.
    Enter(Seat),
    /// Opens the list of players.
    Browse(Seat),
    Pick(Seat, Person),
    /// Gives the second seat to the computer, or with `None` back to a person.
    Oppose(Option<Level>),
    Start,
    PlayAsGuest,
}

impl Handled for PlayersAction {}

/// What stands under a name's field.
struct FieldNote {
    text: String,
    is_refusal: bool,
}

pub fn field_id(seat: Seat) -> Id {
    Id::unique(("name", seat))
}

impl Page for PlayersForm {
    /// The fields and Start come first, so that Tab goes straight through them.
    fn show<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> Block<'a> {
        let (view, words, series) = (frame.view, frame.view.words, frame.session.series::<Nim>());
        let has_focus = |seat: &Seat| ui.memory(|memory| memory.has_focus(field_id(*seat)));
        self.filling = Seat::BOTH.into_iter().find(has_focus).unwrap_or(self.filling);
        let second = match self.draft.computer {
            Some(level) => computer(view, level),
            None => self.person(frame, Seat::Second),
        };
        // The dialog covers the menu of tables, and a child may have come for Tokens.
        let tables = (!series.is_seated()).then(|| {
            let current = series.preset();
            let button = Button::new("table before the names", words.nim_preset(current));
            let name = say!(words, "table-menu", table = words.nim_preset(current));
            menu::dropdown(button.named(name), move |view| table_menu::named(view.words, current))
                .rigid()
                .tabbed_last()
        });
        let body = stack![
            row![page::nim_rule(view, series.game().start().variant()), Block::space(), tables],
            self.person(frame, Seat::First),
            second,
            self.suggestions(frame),
        ];
        let leave =
            if series.is_seated() { button!(words, "cancel") } else { button!(words, "back") };
        Dialog::new(say!(words, "who-is-playing"), body)
            .width(TEXT_WIDTH)
            .aside(button!(words, "play-as-guest").on(PlayersAction::PlayAsGuest))
            .button(dialogs::leave(leave.kind(Kind::Quiet)))
            .with_main(view, button!(words, "players-start").primary().on(PlayersAction::Start))
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        if let Some(choice @ Action::<Nim>::ChoosePreset(_)) = action.get() {
            return shell.session.arrange(choice);
        }
        let Some(action) = action.get() else { return };
        match action {
            PlayersAction::Type(seat, text) => self.draft.typed[seat.index()] = text,
            PlayersAction::Enter(Seat::First)
                if self.draft.computer.is_none() && self.draft.name(Seat::First).is_ok() =>
            {
                shell.send(Request::Focus(field_id(Seat::Second)));
            }
            PlayersAction::Enter(_) | PlayersAction::Start => {
                self.start_was_pressed = true;
                match self.draft.refusal() {
                    None => start(self.draft.seats(shell.session), shell),
                    Some((seat, why)) => {
                        shell.announce(shell.words.bad_name(why));
                        shell.send(Request::Focus(field_id(seat)));
                    }
                }
            }
            PlayersAction::Browse(seat) => self.browse(seat, shell),
            PlayersAction::Pick(seat, person) => self.pick(seat, person, shell),
            PlayersAction::Oppose(level) => {
                (self.draft.computer, self.filling) = (level, Seat::First);
                shell.send(Request::FocusHome);
            }
            PlayersAction::PlayAsGuest => start(self.draft.guest_seats(shell.session), shell),
        }
    }

    fn describe(&self, outline: &mut Outline, _: &Session) {
        outline.home = Some(field_id(self.draft.first_without_a_name().unwrap_or(Seat::First)));
        outline.shortcut(shortcuts::HELP, Request::Help);
    }
}

impl PlayersForm {
    /// The form proposes the window's players, or its first against the `computer`.
    pub fn new(ctx: &Context, session: &Session, computer: Option<Level>) -> Self {
        let mut seats = session.next_seats::<Nim>();
        if seats.computer().is_some() {
            seats = session.seats_for(seats.person(), None);
        }
        // Names that only X-O's resumed game has may be yesterday's.
        if !session.knows_who_plays() && !session.series::<Nim>().is_seated() {
            seats = Seats::GUESTS;
        }
        let typed = Seat::BOTH.map(|seat| {
            let name =
                player::name_at(session, seats[seat]).map(ToString::to_string).unwrap_or_default();
            // Typing then replaces it.
            Field::select_all(ctx, field_id(seat), &name);
            name
        });
        Self {
            draft: SeatsDraft { typed, computer },
            filling: Seat::First,
            start_was_pressed: false,
            search: NameSearch::default(),
        }
    }

    /// A seat's field, over its note. The second has the computer beside it.
    fn person(&self, frame: Frame, seat: Seat) -> Block<'static> {
        let view = frame.view;
        let (words, color) = (view.words, view.colors.player(seat));
        let FieldNote { text, is_refusal } = self.note(words, seat, frame.session);
        let field = Field {
            placeholder: Nim::guest(words, seat),
            description: Some(text.clone()),
            clearable: true,
            ..Field::new(view, field_id(seat), Nim::guest(words, seat))
        };
        let edit = move |text| PlayersAction::Type(seat, text);
        let field =
            field.on(view, &self.draft.typed[seat.index()], edit, Some(PlayersAction::Enter(seat)));
        let note = view.aside(text);
        let note = if is_refusal { note.color(view.colors.caution).semibold() } else { note };
        let offer = (seat == Seat::Second).then(|| {
            let offer = button!(words, "play-computer").wrapping();
            let offer = offer.on(PlayersAction::Oppose(Some(Level::ADAPTIVE))).tabbed_last();
            if view.shape == Shape::Upright { offer.share(0.8) } else { offer }
        });
        let name = self.draft.name(seat).ok().map(|name| name.to_string());
        let disc = Block::painted(move |ui, view, rect| {
            player::paint_disc(
                ui,
                view,
                rect.center(),
                SMALL_PICTURE / 2.0,
                name.as_deref(),
                color,
            );
        });
        stack![row![disc.width(SMALL_PICTURE).rigid(), field.grow(), offer], note].gap(Space::Tight)
    }

    fn note(&self, words: &Words, seat: Seat, session: &Session) -> FieldNote {
        let text = match (self.draft.name(seat), session.whole_roster()) {
            (Err(BadName::Blank), _) if !self.start_was_pressed => String::new(),
            (Err(why), _) => return FieldNote { text: words.bad_name(why), is_refusal: true },
            (Ok(_), Err(why)) => words.unread(why),
            (Ok(name), Ok(roster)) => match roster.named(&name) {
                Some(known) => {
                    let (last, best) = (known.record.scores.last, known.record.scores.best);
                    say!(words, "players-known", last = last, best = best)
                }
                None => say!(words, "players-new"),
            },
        };
        FieldNote { text, is_refusal: false }
    }
}

/// The second seat while the computer has it.
fn computer(view: &View, level: Level) -> Block<'static> {
    let words = view.words;
    let name = view.paragraph(words.opponent_in_full(level)).semibold().lines(1);
    let seat = row![opponents::face(level, SMALL_PICTURE), stack![name].centred().grow()];
    let seat = seat.padded(Space::Tight).filled(RADIUS, view.colors.well);
    let friend = button!(words, "play-friend").on(PlayersAction::Oppose(None)).tabbed_last();
    stack![row![seat.grow(), friend], view.aside(words.about_level(level))].gap(Space::Tight)
}

/// New players begin with Player 1.
fn start(seats: Seats, shell: &mut Shell) {
    let series = shell.session.series::<Nim>();
    let starter = if seats == *series.seats() { series.starter() } else { Seat::First };
    shell.send(Action::<Nim>::Start { seats, starter });
}
