//! The name dialog: who plays Nim, and who starts.

mod draft;
mod known;
mod quick_start;

use draft::Draft;
use eframe::egui::{Context, Id, Rect, Ui, vec2};
pub use quick_start::SmallGame;

use super::NimAction;
use crate::gui::kit::theme::{
    BAR_CONTROL, BODY, CHIP, CONTROL, DIALOG_PADDING, FIELD_INSET, GAP, MARGIN, RADIUS, SMALL,
    SMALL_CONTROL, SMALL_ICON,
};
use crate::gui::kit::{AnyAction, Block};
use crate::gui::kit::{
    Button, Cut, Field, Icon, Kind, Sheet, Text, View, button, form_label, keys, segments,
};
use crate::gui::pages::search::Search;
use crate::gui::shell::menu;
use crate::gui::shell::{Choice, Outline, Page, Shell};
use crate::gui::shell::{Frame, Request, shortcuts};
use crate::play::Session;
use crate::play::{Action, ComputerSeat, Occupant, Scores, Table};
use crate::rules::nim::Nim;
use crate::rules::{BadName, PlayerName, Seat};
use crate::strategy::Level;
use crate::text::{Words, say};

/// Of the seats, and of the ways to start without names beside them.
const WIDTH: f32 = 640.0;
const QUICK_START_SHARE: f32 = 0.29;
const NOTE_HEIGHT: f32 = 24.0;
const STARTER_WIDTH: f32 = 220.0;

pub struct PlayersForm {
    draft: Draft,
    starter: Seat,
    /// An empty field is no fault until Start is pressed.
    start_was_pressed: bool,
    searches: [Search; 2],
}

#[derive(Clone)]
enum SeatAction {
    /// Opens the list of players.
    Browse(Seat),
    /// `None` is a guest.
    Pick(Seat, Option<PlayerName>),
    Occupy(Seat, Occupant),
}

/// What stands under a name's field.
struct Note {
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
    fn show<'a>(&'a mut self, _: &Ui, frame: Frame<'a>) -> Block<'a> {
        Block::painted(move |ui, _, _| self.show_form(ui, frame))
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        match action.get() {
            Some(SeatAction::Browse(seat)) => self.browse(seat, shell),
            Some(SeatAction::Pick(seat, player)) => self.seat(seat, player, shell),
            Some(SeatAction::Occupy(seat, occupant)) => {
                self.draft.seats = self.draft.seats.clone().with(seat, occupant);
                shell.send(Request::FocusHome);
            }
            None => {}
        }
    }

    fn describe(&self, outline: &mut Outline, _: &Session) {
        outline.home = self.draft.people().first().copied().map(field_id);
    }
}

impl PlayersForm {
    /// It proposes the table's seats, or the `computer` at one of them.
    pub fn new(ctx: &Context, table: &Table<Nim>, computer: Option<ComputerSeat>) -> Self {
        let mut draft = Draft::new(table.seats());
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

    fn show_form(&mut self, ui: &mut Ui, frame: Frame) {
        let view = frame.view;
        let words = view.words;
        // A seat has its label, its field, the note and the suggestions.
        let seat_height =
            SMALL_CONTROL.size(ui) + CONTROL + NOTE_HEIGHT + CHIP.size(ui) + 0.75 * GAP;
        let starter_height = BAR_CONTROL.size(ui);
        let size = vec2(WIDTH, 2.0 * seat_height + starter_height + 1.5 * GAP);
        let mut sheet = Sheet::new(ui, view, &say!(words, "players-title"), size);
        let mut side = sheet.body.cut_right(QUICK_START_SHARE * sheet.body.width());
        // The title is short, and leaves this column its line.
        side.set_top(sheet.ui.max_rect().top() + DIALOG_PADDING);
        sheet.body.cut_right(MARGIN);
        let places = Seat::BOTH.map(|_| sheet.body.cut_top(seat_height));

        // The fields and Start come first, so that Tab goes straight through them.
        for seat in self.draft.people() {
            self.show_field(&mut sheet.ui, places[seat.index()], frame, seat);
        }
        let seated = frame.session.table::<Nim>().is_seated();
        let leave = if seated { button!(words, "cancel") } else { button!(words, "back") };
        let leave = (leave.id(Sheet::leave_id()), false);
        for starts in sheet.buttons(view, vec![leave], (button!(words, "players-start"), true)) {
            if starts {
                self.start(frame);
            } else {
                frame.send(Request::CloseDialog);
            }
        }
        self.show_quick_starts(&sheet.ui, side, frame);
        for seat in Seat::BOTH {
            self.show_around_field(&mut sheet.ui, places[seat.index()], frame, seat);
        }
        self.show_starter(&sheet.ui, view, sheet.body.cut_top(starter_height));

        // A newcomer meets this dialog before the game, and the menu is out of reach behind it.
        let help = button!(words, "menu-help").shortcut(shortcuts::HELP);
        let place = sheet.button_row.cut_left(help.width(&sheet.ui, CONTROL));
        if help.show(&sheet.ui, view, place)
            || keys::pressed(&sheet.ui, shortcuts::HELP.logical_key)
        {
            frame.send(Request::Help);
        }
    }

    fn show_field(&mut self, ui: &mut Ui, mut place: Rect, frame: Frame, seat: Seat) {
        let view = frame.view;
        let name = seat_label(view.words, seat);
        let guest = say!(view.words, "guest");
        let field = Field {
            accent: view.colors.player(seat),
            placeholder: if self.draft.is_guest(seat) { guest } else { String::new() },
            clearable: true,
            ..Field::new(view, field_id(seat), &name)
        };
        place.cut_top(SMALL_CONTROL.size(ui));
        let mut line = place.cut_top(CONTROL);
        known::list_button_place(&mut line, frame);
        let entered = field.show(ui, view, line, &mut self.draft.typed[seat.index()]);
        let note = self.note(view.words, seat, frame.session.scores());
        Field::describe(ui, field_id(seat), &note.text);
        if !entered {
            return;
        }
        let another_name_follows = seat == Seat::First && self.draft.people().len() == 2;
        if another_name_follows && (self.draft.is_guest(seat) || self.draft.name(seat).is_ok()) {
            frame.send(Request::Focus(field_id(Seat::Second)));
        } else {
            self.start(frame);
        }
    }

    /// The seat's label and menu above the field; the note and the suggestions under it.
    fn show_around_field(&mut self, ui: &mut Ui, mut place: Rect, frame: Frame, seat: Seat) {
        let view = frame.view;
        let (words, colors) = (view.words, view.colors);
        let level = self.draft.seats[seat].level();
        let mut header = place.cut_top(SMALL_CONTROL.size(ui)).translate(vec2(0.0, -0.25 * GAP));
        let mark_center = header.cut_left(2.0 * GAP).center();
        Icon::Mark(seat).paint(ui.painter(), mark_center, SMALL_ICON + 1.0, colors.player(seat));
        header.cut_left(GAP);
        form_label(ui, view, header, seat_label(words, seat));
        let name =
            say!(words, "seat-menu", player = seat_label(words, seat), who = words.seat(level));
        let button = Button::new(("name seat", seat), words.seat(level)).named(name);
        let button = button.kind(Kind::Dropdown);
        if seat == Seat::Second && self.draft.seats.computer().is_none() {
            let mut beside_menu = header;
            beside_menu.cut_right(button.width(ui, header.height()) + GAP);
            self.offer_computer(ui, beside_menu, frame);
        }
        let current = self.draft.seats[seat].clone();
        let choices = move |view: &View| {
            let choice = |it: Occupant| {
                Choice::new(
                    view.words.seat(it.level()),
                    it == current,
                    SeatAction::Occupy(seat, it),
                )
            };
            Occupant::nameless().into_iter().map(choice).collect()
        };
        Block::row([menu::dropdown(button, choices)]).at_the_end().show(ui, view, header);

        let mut field = place.cut_top(CONTROL);
        if let Some(level) = level {
            ui.painter().rect_filled(field, RADIUS, colors.tint(colors.player(seat)));
            let about = Text::new(words.about_level(level), BODY, colors.ink).left();
            about.show(ui, ("about", seat), field.shrink2(vec2(FIELD_INSET, 0.0)));
            return;
        }
        let list_place = known::list_button_place(&mut field, frame);
        let typed = &mut self.draft.typed[seat.index()];
        Field::new(view, field_id(seat), &seat_label(words, seat))
            .show_clear_button(ui, view, field, typed);
        if let Some(rect) = list_place {
            self.show_list_button(ui, rect, frame, seat);
        }
        let note = self.note(words, seat, frame.session.scores());
        let line = place.cut_top(if note.text.is_empty() { GAP } else { NOTE_HEIGHT });
        let text = if note.is_refusal {
            Text::new(note.text, SMALL, colors.caution).semibold()
        } else {
            Text::new(note.text, SMALL, colors.muted)
        };
        text.left().show(ui, ("about", seat), line.shrink2(vec2(0.25 * GAP, 0.0)));
        self.show_suggestions(ui, place.cut_top(CHIP.size(ui)), frame, seat);
    }

    /// A button, at the right of `room`, that gives the second seat to the computer in one click.
    fn offer_computer(&mut self, ui: &Ui, mut room: Rect, frame: Frame) {
        let offer = button!(frame.view.words, "play-computer").kind(Kind::Chip);
        let rect = room.cut_right(offer.width(ui, CHIP.size(ui)));
        let rect = Rect::from_center_size(rect.center(), vec2(rect.width(), CHIP.size(ui)));
        if offer.show(ui, frame.view, rect) {
            self.draft.seats[Seat::Second] = Occupant::Computer(Level::ADAPTIVE);
            frame.send(Request::Focus(field_id(Seat::First)));
        }
    }

    fn show_starter(&mut self, ui: &Ui, view: &View, mut line: Rect) {
        let words = view.words;
        let option = |seat: Seat| {
            let name = say!(words, "players-starts", number = seat.index() + 1);
            let button = Button::new(("starter", seat), seat_label(words, seat)).named(name);
            (button.segment(seat == self.starter), seat)
        };
        let options = Seat::BOTH.map(option).into();
        if let Some(seat) = segments(ui, view, line.cut_right(STARTER_WIDTH), options).pop() {
            self.starter = seat;
        }
        form_label(ui, view, line, say!(words, "players-starter"));
    }

    fn note(&self, words: &Words, seat: Seat, scores: &Scores) -> Note {
        let text = match (self.draft.name(seat), scores) {
            _ if self.draft.is_guest(seat) => say!(words, "guest-about"),
            (Err(BadName::Blank), _) if !self.start_was_pressed => String::new(),
            (Err(why), _) => return Note { text: words.bad_name(why), is_refusal: true },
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
        Note { text, is_refusal: false }
    }

    fn start(&mut self, frame: Frame) {
        self.start_was_pressed = true;
        match self.draft.accept(frame.session.scores()) {
            Ok(seats) => frame.send(Action::<Nim>::Start { seats, starter: self.starter }),
            Err((seat, why)) => refuse(frame, seat, why),
        }
    }
}

fn refuse(frame: Frame, seat: Seat, why: BadName) {
    frame.send(Request::Announce(frame.view.words.bad_name(why)));
    frame.send(Request::Focus(field_id(seat)));
}
