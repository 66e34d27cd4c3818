//! The name dialog: who plays Nim, and who starts.

mod draft;
mod known;
mod quick_start;

use draft::SeatsDraft;
use eframe::egui::{Context, Id, Ui};
pub use quick_start::SmallGame;

use super::set_up::who_starts;
use crate::gui::kit::theme::{RADIUS, SMALL_ICON, Space};
use crate::gui::kit::{
    AnyAction, Block, Button, Dialog, Field, Icon, Kind, View, button, columns, row, stack,
};
use crate::gui::pages::game::seat_choices;
use crate::gui::pages::search::NameSearch;
use crate::gui::shell::{Frame, Outline, Page, Request, Shell, dialogs, menu, shortcuts};
use crate::play::{Action, ComputerSeat, Occupant, Scores, Session, Table};
use crate::rules::nim::Nim;
use crate::rules::{BadName, PlayerName, Seat};
use crate::strategy::Level;
use crate::text::{Words, say};

const WIDTH: f32 = 700.0;
const QUICK_START_SHARE: f32 = 0.3;

pub struct PlayersForm {
    draft: SeatsDraft,
    starter: Seat,
    /// An empty field is no fault until Start is pressed.
    start_was_pressed: bool,
    searches: [NameSearch; 2],
}

#[derive(Clone)]
enum PlayersAction {
    Type(Seat, String),
    /// Enter was pressed in this seat's field.
    Enter(Seat),
    /// Opens the list of players.
    Browse(Seat),
    /// `None` is a guest.
    Pick(Seat, Option<PlayerName>),
    Occupy(Seat, Occupant),
    Starter(Seat),
    Start,
    PlayAsGuest,
    /// Against this computer, or between two people.
    SmallGame(Option<ComputerSeat>),
}

/// What stands under a name's field.
struct FieldNote {
    text: String,
    is_refusal: bool,
}

fn field_id(seat: Seat) -> Id {
    Id::unique(("name", seat))
}

fn seat_label(words: &Words, seat: Seat) -> String {
    say!(words, "nim-player", number = seat.index() + 1)
}

impl Page for PlayersForm {
    /// The fields and Start come first, so that Tab goes straight through them.
    fn show<'a>(&'a mut self, _: &Ui, frame: Frame<'a>) -> Block<'a> {
        let (view, words) = (frame.view, frame.view.words);
        let [first, second] = Seat::BOTH.map(|seat| self.seat(frame, seat));
        let starter = who_starts(view, self.starter, PlayersAction::Starter).tabbed_last();
        let body = columns(
            view,
            [
                (stack![first, second, starter], 1.0 - QUICK_START_SHARE),
                (self.quick_starts(view).tabbed_last(), QUICK_START_SHARE),
            ],
        );
        let is_seated = frame.session.table::<Nim>().is_seated();
        let leave = if is_seated { button!(words, "cancel") } else { button!(words, "back") };
        Dialog::new(say!(words, "players-title"), body)
            .width(WIDTH)
            // A newcomer meets this dialog before the game, and the menu is out of reach behind it.
            .aside(
                button!(words, "menu-help")
                    .kind(Kind::Quiet)
                    .shortcut(shortcuts::HELP)
                    .on(Request::Help),
            )
            .button(dialogs::leave(leave))
            .with_main(view, button!(words, "players-start").primary().on(PlayersAction::Start))
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        let Some(action) = action.get() else { return };
        match action {
            PlayersAction::Type(seat, text) => self.draft.typed[seat.index()] = text,
            PlayersAction::Enter(seat) if self.has_another_name_after(seat) => {
                shell.send(Request::Focus(field_id(Seat::Second)));
            }
            PlayersAction::Enter(_) | PlayersAction::Start => self.start(shell),
            PlayersAction::Browse(seat) => self.browse(seat, shell),
            PlayersAction::Pick(seat, player) => self.pick(seat, player, shell),
            PlayersAction::Occupy(seat, occupant) => {
                self.draft.seats = self.draft.seats.clone().with(seat, occupant);
                shell.send(Request::FocusHome);
            }
            PlayersAction::Starter(seat) => self.starter = seat,
            PlayersAction::PlayAsGuest => {
                let seats = self.draft.guest_seats(shell.session.scores());
                shell.send(Action::<Nim>::Start { seats, starter: self.starter });
            }
            PlayersAction::SmallGame(computer) => self.start_small_game(computer, shell),
        }
    }

    fn describe(&self, outline: &mut Outline, _: &Session) {
        outline.home = self.draft.people().first().copied().map(field_id);
        outline.shortcut(shortcuts::HELP, Request::Help);
    }
}

impl PlayersForm {
    /// It proposes the table's seats, or the `computer` at one of them.
    pub fn new(ctx: &Context, table: &Table<Nim>, computer: Option<ComputerSeat>) -> Self {
        let mut draft = SeatsDraft::new(table.seats());
        draft.seats = draft.seats.with_computer(computer);
        for seat in Seat::BOTH {
            // Typing then replaces the last player's name.
            Field::select_all(ctx, field_id(seat), &draft.typed[seat.index()]);
        }
        Self {
            draft,
            starter: table.starter(),
            start_was_pressed: false,
            searches: Default::default(),
        }
    }

    /// The seat's label and menu, over its field, its note and its suggestions.
    fn seat(&mut self, frame: Frame, seat: Seat) -> Block<'static> {
        let view = frame.view;
        let (words, color) = (view.words, view.colors.player(seat));
        let heading = self.seat_heading(view, seat).tabbed_last();
        if let Some(level) = self.draft.seats[seat].level() {
            let about = row![view.paragraph(words.about_level(level))].padded(Space::Inset);
            return stack![heading, about.filled(RADIUS, view.colors.tint(color))].gap(Space::None);
        }
        let FieldNote { text, is_refusal } = self.note(words, seat, frame.session.scores());
        let field = Field {
            accent: color,
            placeholder: if self.draft.is_guest(seat) {
                say!(words, "guest")
            } else {
                String::new()
            },
            description: Some(text.clone()),
            clearable: true,
            ..Field::new(view, field_id(seat), seat_label(words, seat))
        };
        let edit = move |text| PlayersAction::Type(seat, text);
        let field =
            field.on(view, &self.draft.typed[seat.index()], edit, Some(PlayersAction::Enter(seat)));
        let note = view.aside(text);
        let note = if is_refusal { note.color(view.colors.caution).semibold() } else { note };
        stack![
            heading,
            row![field.grow(), known::list_button(frame, seat)],
            note,
            self.suggestions(frame, seat),
        ]
        .gap(Space::Tight)
    }

    fn seat_heading(&self, view: &View, seat: Seat) -> Block<'static> {
        let (words, occupant) = (view.words, self.draft.seats[seat].clone());
        let (label, who) = (seat_label(words, seat), words.seat(occupant.level()));
        let name = say!(words, "seat-menu", player = &label, who = &who);
        let choices = move |view: &View| {
            seat_choices(view.words, &occupant, |it| PlayersAction::Occupy(seat, it))
        };
        let has_offer = seat == Seat::Second && self.draft.seats.computer().is_none();
        let computer = PlayersAction::Occupy(seat, Occupant::Computer(Level::ADAPTIVE));
        row![
            Icon::Mark(seat).block(SMALL_ICON, view.colors.player(seat)),
            view.paragraph(label).semibold().unspoken_lines(1).stretch().rigid(),
            has_offer
                .then(|| button!(words, "play-computer").kind(Kind::Chip).wrapping().on(computer)),
            menu::dropdown(Button::new(("name seat", seat), who).named(name), choices),
        ]
    }

    fn note(&self, words: &Words, seat: Seat, scores: &Scores) -> FieldNote {
        let text = match (self.draft.name(seat), scores) {
            _ if self.draft.is_guest(seat) => say!(words, "guest-about"),
            (Err(BadName::Blank), _) if !self.start_was_pressed => String::new(),
            (Err(why), _) => return FieldNote { text: words.bad_name(why), is_refusal: true },
            (Ok(_), Scores::Loading) => say!(words, "scores-loading"),
            (Ok(_), Scores::Unreadable) => say!(words, "scores-unread"),
            (Ok(name), Scores::Ready(table)) => match table.board.player(&name) {
                Some(known) => {
                    say!(
                        words,
                        "players-known",
                        last = known.last().moves(),
                        best = known.best().moves()
                    )
                }
                None => say!(words, "players-new"),
            },
        };
        FieldNote { text, is_refusal: false }
    }

    fn has_another_name_after(&self, seat: Seat) -> bool {
        let is_settled = self.draft.is_guest(seat) || self.draft.name(seat).is_ok();
        seat == Seat::First && self.draft.people().len() == 2 && is_settled
    }

    fn start(&mut self, shell: &mut Shell) {
        self.start_was_pressed = true;
        match self.draft.accept(shell.session.scores()) {
            Ok(seats) => shell.send(Action::<Nim>::Start { seats, starter: self.starter }),
            Err((seat, why)) => refuse(seat, why, shell),
        }
    }
}

fn refuse(seat: Seat, why: BadName, shell: &mut Shell) {
    shell.announce(shell.words.bad_name(why));
    shell.send(Request::Focus(field_id(seat)));
}
