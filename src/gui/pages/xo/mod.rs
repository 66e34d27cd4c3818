//! The page of X-O.

mod set_up;

use eframe::egui::Ui;
use set_up::BoardForm;

use crate::cli::Flags;
use crate::gui::boards::xo::{Scene, cell_id};
use crate::gui::kit::theme::{BODY, SMALL_PICTURE, Shape, Space};
use crate::gui::kit::{AnyAction, Block, BoardPage, Icon, Text, View, button, stack};
use crate::gui::parts::game::buttons::Buttons;
use crate::gui::parts::game::seating::SeatingAction;
use crate::gui::parts::game::{
    self, LiveGame, OnScreen, moves, page, result, review, seating, who,
};
use crate::gui::parts::player;
use crate::gui::shell::{Choice, Frame, Moment, Outline, Page, Shell, menu};
use crate::play::{
    Action, Bookmark, ComputerSeat, Event, Opening, Playable, Review, Seats, Session,
};
use crate::rules::xo::{Board, Cell, Size};
use crate::rules::{Game, Outcome, Seat};
use crate::strategy::{Level, Value};
use crate::text::{Words, say};

pub const NAME: &str = "xo";

pub struct XoPage {
    game: LiveGame<Board>,
}

impl OnScreen for Board {
    fn guest(words: &Words, seat: Seat) -> String {
        words.xo_player(seat)
    }

    fn sign(seat: Seat) -> Icon {
        Icon::Mark(seat)
    }

    /// X always starts, so the person and the computer change seats.
    fn let_start(session: &Session, seat: Seat) -> Option<Action<Self>> {
        let series = session.series::<Self>();
        let computer =
            series.seats().computer().filter(|_| series.game().start().counts_as_a_start())?;
        let seat = if seat == computer.seat { Seat::First } else { Seat::Second };
        Some(seating::seat_computer(session, Some(ComputerSeat { seat, ..computer })))
    }
}

impl XoPage {
    pub fn new(flags: &Flags, session: &mut Session) -> Self {
        // The game and the tally are spared when `--computer` is plainly meant for another tab.
        let flag_is_for_us = match flags.panel() {
            Some(panel) => panel == NAME,
            None if session.settings.panel == NAME => true,
            None => !session.series::<Board>().game().in_progress(),
        };
        if flags.start.computer.is_some() && flag_is_for_us {
            let seats = Seats::GUESTS.with_computer(flags.start.computer);
            session.arrange::<Board>(Action::Reseat(seats));
        }
        if let Some(board) = flags.start.board {
            session.arrange::<Board>(Action::StartFrom(board, Opening::Wait));
        }
        Self { game: LiveGame::default() }
    }

    /// What goes under the board, and the buttons. Upright, the board needs the height, so a note
    /// shares its line with the game's own button.
    fn note_and_buttons(&self, frame: Frame) -> (Block<'static>, Buttons<'static>) {
        let (view, series) = (frame.view, frame.session.series::<Board>());
        let note = page::note(frame, &self.game).or_else(|| forecast(frame));
        let values = [Value::Win, Value::Draw, Value::Loss];
        let in_full = view.shape == Shape::Wide;
        let legend = series.coach().is_on().then(|| page::legend(view, &values, in_full));
        let two_lines = |text: Option<Text>| text.unwrap_or(view.paragraph("")).within(2, BODY);
        if view.shape != Shape::Upright {
            let both = stack![two_lines(note), legend].gap(Space::None).centred();
            return (both.lowest(SMALL_PICTURE), buttons(frame));
        }
        match note {
            Some(_) if !series.game().is_over() => {
                (legend.into(), buttons(frame).under_note(two_lines(note)))
            }
            _ => (legend.into(), buttons(frame)),
        }
    }
}

impl Page for XoPage {
    fn show<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> Block<'a> {
        let (view, words) = (frame.view, frame.view.words);
        let series = frame.session.series::<Board>();
        let board = series.review().map_or(series.game().position(), |review| review.shown().0);
        let color = active_seat(board).map_or(view.colors.ink, |seat| view.colors.player(seat));
        let grid = self.game.board.grid(ui, view, Scene::of(series));
        if let Some(review) = series.review() {
            return BoardPage::new(view.heading(review::heading(words, review), color), grid)
                .panel(review::panel(frame, review))
                .actions(Buttons::in_review(ui, frame, review).block(view))
                .block(view);
        }

        let line = board.outcome().and_then(|_| {
            let practice = (!series.counts_in_tally()).then(|| say!(words, "practice-not-counted"));
            let invitation = || page::invitation::<Board>(words, frame.session);
            practice.or(result::line::<Board>(words, frame.session)).or_else(invitation)
        });
        let line = line.unwrap_or_else(|| say!(words, "xo-rule", run = board.size().run()));
        let (note, buttons) = self.note_and_buttons(frame);
        let panel = frame.session.lists_moves.then(|| moves::card::<Board>(frame));
        let is_tall = page::has_room_beside(view, panel.is_some());
        let cards = Seat::BOTH.map(|seat| card(frame, seat, is_tall));
        // Red is X's colour, and would make its win look like a fault.
        let color = if series.game().is_over() { view.colors.ink } else { color };
        let lines = stack![
            view.heading(status(words, frame.session), color),
            page::rule(view, line).lines(1)
        ];
        page::seated::<Board>(view, cards, lines, grid, panel)
            .panel_width(page::WIDEST_CARD)
            .note(note)
            .actions(buttons.block(view))
            .block(view)
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        if let Some(action) = self.game.read(action, shell) {
            self.game.act(action, shell);
        } else if let Some(game::SetUp) = action.get() {
            shell.open(BoardForm::new(game::position_to_set_up(shell.session.series::<Board>())));
        }
    }

    fn handle_moment(&mut self, moment: Moment, shell: &mut Shell) {
        if moment == Moment::Tick && self.game.tick(shell).iter().any(Event::changes_position) {
            shell.announce(status(shell.words, shell.session));
        }
    }

    fn bookmark(&self, bookmark: &mut Bookmark, session: &Session) {
        bookmark.review = session.series::<Board>().review().map(Review::at);
    }

    fn describe(&self, outline: &mut Outline, session: &Session) {
        let current = session.series::<Board>().preset();
        let tables = move |view: &View| {
            let action = Action::<Board>::ChoosePreset;
            let sizes =
                Size::ALL.map(|it| Choice::new(view.words.grid(it), it == current, action(it)));
            let set_up = Choice::new(say!(view.words, "set-up"), false, game::SetUp);
            sizes.into_iter().chain([set_up]).collect()
        };
        game::describe::<Board>(outline, session, outline.words.grid(current), tables);
        let reset = button!(outline.words, "menu-reset-tally");
        outline.menu.push(menu::item(reset, SeatingAction::AskToResetTally));
        game::bind_shortcuts::<Board>(outline, false);
        outline.help(Words::xo_help);
        outline.home = outline.keyboard.then(|| cell_id(Cell::new(1, 1)));
    }
}

/// Between two people's games, one more gives O's seat to the computer in one click.
fn buttons(frame: Frame) -> Buttons<'static> {
    let series = frame.session.series::<Board>();
    let computer = ComputerSeat { seat: Seat::Second, level: Level::ADAPTIVE };
    let offer = series.seats().computer().is_none().then(|| {
        let offer = button!(frame.view.words, "play-computer").wrapping();
        offer.on(seating::seat_computer::<Board>(frame.session, Some(computer)))
    });
    match series.game().is_over() {
        true => Buttons::after_game::<Board>(frame, offer),
        false => {
            let offer = offer.filter(|_| !series.is_under_way());
            Buttons::in_play::<Board>(frame).own_button(frame.view, offer.into())
        }
    }
}

/// A seat's card, which shows the tally and opens the menu that chooses who sits there.
fn card(frame: Frame, seat: Seat, is_tall: bool) -> Block {
    let (words, session) = (frame.view.words, frame.session);
    let (seats, tally) = (session.series::<Board>().seats(), session.tally::<Board>());
    let (name, level) = (who::<Board>(words, session, seat), seats[seat].level());
    let wins = say!(words, "wins-count", wins = session.wins_of::<Board>(seat));
    let detail = match (level, tally.drawn) {
        (Some(level), _) => words.side_by_side(&words.level(level), &wins),
        (None, 0) => wins,
        (None, draws) => say!(words, "xo-wins-and-draws", wins = wins, draws = draws),
    };
    let record = say!(words, "score-of", name = &name, score = &detail);
    let spoken = say!(words, "seat-menu", player = words.xo_player(seat), who = words.seat(level));

    let card =
        game::card::<Board>(frame, seat, detail, is_tall).button(frame.view, spoken, move |view| {
            let other = seats.computer().filter(|computer| computer.seat != seat);
            let person = AnyAction::new(seating::seat_computer::<Board>(session, other));
            seating::open_menu::<Board>(view, session, seat, person);
        });
    card.spoken(("tally", seat), record)
}

/// The seat to move, or the winner's.
fn active_seat(board: Board) -> Option<Seat> {
    match board.outcome() {
        Some(Outcome::Won(winner)) => Some(winner),
        Some(Outcome::Draw) => None,
        None => Some(board.turn()),
    }
}

/// Whose turn it is, or how the game ended.
fn status(words: &Words, session: &Session) -> String {
    let series = session.series::<Board>();
    let board = series.game().position();
    let named = active_seat(board).filter(|&seat| {
        let occupant = series.seats()[seat];
        series.seats().computer().is_some() || player::name_at(session, occupant).is_some()
    });
    result::heading::<Board>(words, session).unwrap_or_else(|| match (board.outcome(), named) {
        (Some(_), Some(seat)) => words.nim_won(Some(&who::<Board>(words, session, seat))),
        (Some(outcome), None) => words.xo_outcome(outcome),
        (None, Some(seat)) => game::turn::<Board>(words, session, seat),
        (None, None) => say!(words, "xo-turn", mark = words.mark(board.turn())),
    })
}

/// Who wins from here, once the coach knows.
fn forecast(frame: Frame) -> Option<Text> {
    let (words, coach) = (frame.view.words, frame.session.series::<Board>().coach());
    let text = match (coach.values()?.value, coach.forecast()) {
        (_, Some(forecast)) => words.forecast(forecast),
        (Value::Draw, None) => say!(words, "coach-forecast-draw"),
        _ => return None,
    };
    Some(Text::new(text, BODY, frame.view.colors.ink))
}
