//! The page of X-O.

mod set_up;

use eframe::egui::Ui;
use set_up::BoardForm;

use super::game::buttons::Buttons;
use super::game::card::Card;
use super::game::{self, LiveGame, OnScreen, moves, page, review, who};
use crate::cli::Flags;
use crate::gui::boards::xo::{Scene, cell_id};
use crate::gui::kit::theme::{BODY, Shape, Space};
use crate::gui::kit::{AnyAction, Block, BoardPage, Text, View, button, stack};
use crate::gui::shell::{Choice, Frame, Moment, Outline, Page, Request, Shell, menu};
use crate::play::{Action, ComputerSeat, Event, Occupant, Opening, Seats, Session};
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
}

impl XoPage {
    pub fn new(flags: &Flags, session: &mut Session) -> Self {
        // The game and the tally are spared when `--computer` is plainly meant for another tab.
        let flag_is_for_us = match flags.panel() {
            Some(panel) => panel == NAME,
            None if session.settings.panel == NAME => true,
            None => !session.table::<Board>().game().in_progress(),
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
        let (view, table) = (frame.view, frame.session.table::<Board>());
        let note = page::note(frame, &self.game).or_else(|| forecast(frame));
        let values = [Value::Win, Value::Draw, Value::Loss];
        let in_full = view.shape == Shape::Wide;
        let legend = table.coach().is_on().then(|| page::legend(view, &values, in_full));
        let two_lines = |text: Option<Text>| text.unwrap_or(view.paragraph("")).within(2, BODY);
        if view.shape != Shape::Upright {
            return (stack![two_lines(note), legend].gap(Space::None), buttons(frame));
        }
        match note {
            Some(_) if !table.game().is_over() => {
                (legend.into(), buttons(frame).under_note(two_lines(note)))
            }
            _ => (legend.into(), buttons(frame)),
        }
    }
}

impl Page for XoPage {
    fn show<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> Block<'a> {
        let (view, words) = (frame.view, frame.view.words);
        let table = frame.session.table::<Board>();
        let board = table.review().map_or(table.game().position(), |review| review.shown().0);
        let color = active_seat(board).map_or(view.colors.ink, |seat| view.colors.player(seat));
        let grid = self.game.board.grid(ui, view, Scene::of(table));
        if let Some(review) = table.review() {
            return BoardPage::new(view.heading(review::heading(words, review), color), grid)
                .panel(review::panel(frame, review))
                .actions(Buttons::in_review(ui, frame, review).block(view))
                .block(view);
        }

        let rule = page::rule(view, say!(words, "xo-rule", run = board.size().run()));
        let (note, buttons) = self.note_and_buttons(frame);
        let cards = Seat::BOTH.map(|seat| card(frame, seat, active_seat(board) == Some(seat)));
        let header = page::header(
            view,
            cards,
            stack![view.heading(status(words, frame.session), color), rule],
        );
        BoardPage::new(header, grid)
            .panel(frame.session.lists_moves.then(|| moves::card::<Board>(frame)))
            .panel_width(page::WIDEST_CARD)
            .note(note)
            .actions(buttons.block(view))
            .block(view)
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        if let Some(action) = self.game.read(action, shell) {
            self.game.act(action, shell);
        } else if let Some(game::SetUp) = action.get() {
            shell.open(BoardForm::new(game::position_to_set_up(shell.session.table::<Board>())));
        }
    }

    fn follow(&mut self, moment: Moment, shell: &mut Shell) {
        if moment == Moment::Tick && self.game.tick(shell).iter().any(Event::changes_position) {
            shell.announce(status(shell.words, shell.session));
        }
    }

    fn describe(&self, outline: &mut Outline, session: &Session) {
        let current = session.table::<Board>().preset();
        let tables = move |view: &View| {
            let action = Action::<Board>::ChoosePreset;
            let sizes =
                Size::ALL.map(|it| Choice::new(view.words.grid(it), it == current, action(it)));
            let set_up = Choice::new(say!(view.words, "set-up"), false, game::SetUp);
            sizes.into_iter().chain([set_up]).collect()
        };
        game::describe::<Board>(outline, session, outline.words.grid(current), tables);
        let reset = button!(outline.words, "menu-reset-tally");
        outline.menu.push(menu::item(reset, Action::<Board>::ResetTally));
        game::bind_shortcuts::<Board>(outline, false);
        outline.help(Words::xo_help);
        outline.home = outline.keyboard.then(|| cell_id(Cell::new(1, 1)));
    }
}

/// While two people play, one more gives O's seat to the computer in one click.
fn buttons(frame: Frame) -> Buttons<'static> {
    let table = frame.session.table::<Board>();
    let buttons = match table.game().is_over() {
        true => Buttons::after_game::<Board>(frame),
        false => Buttons::in_play::<Board>(frame),
    };
    if table.seats().computer().is_some() {
        return buttons;
    }
    let seats = table.seats().clone().with(Seat::Second, Occupant::Computer(Level::ADAPTIVE));
    let offer = button!(frame.view.words, "play-computer").wrapping();
    buttons.own_button(frame.view, offer.on(Action::<Board>::Reseat(seats)))
}

/// It shows the tally, and opens the menu that seats a person or the computer.
fn card<'a>(frame: Frame<'a>, seat: Seat, is_active: bool) -> Block<'a> {
    let (view, table, games) =
        (frame.view, frame.session.table::<Board>(), frame.session.tally::<Board>());
    let (words, seats) = (view.words, table.seats());
    let player = words.xo_player(seat);
    let wins = say!(words, "xo-wins", wins = games.wins[seat.index()]);
    let detail = match games.draws {
        0 => wins,
        draws => say!(words, "xo-wins-and-draws", wins = wins, draws = draws),
    };
    let name = who::<Board>(words, frame.session, seat);
    let tally = say!(words, "score-of", name = &name, score = &detail);
    let level = seats[seat].level();
    let spoken = say!(words, "seat-menu", player = &player, who = words.seat(level));
    let name = level.map_or(name, |level| words.level(level));

    let card = Card { seat, name, detail, is_active, spoken, has_menu: true };
    let card = card.then(view, move |view| {
        let choices = game::seat_choices(view.words, &seats[seat], |occupant| {
            let computer = match occupant.level() {
                Some(level) => Some(ComputerSeat { seat, level }),
                None => seats.computer().filter(|computer| computer.seat != seat),
            };
            let session = frame.session;
            Action::<Board>::Reseat(session.seats_for(session.player_at::<Board>(), computer))
        });
        view.send(Request::OpenChoices(Card::id(seat), choices));
    });
    card.spoken(("tally", seat), tally)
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
    let table = session.table::<Board>();
    let board = table.game().position();
    let named = active_seat(board).filter(|&seat| table.seats()[seat].name().is_some());
    match (board.outcome(), named.map(|seat| who::<Board>(words, session, seat))) {
        (Some(_), Some(name)) => words.nim_won(Some(&name)),
        (Some(outcome), None) => words.xo_outcome(outcome),
        (None, Some(name)) => say!(words, "nim-turn", name = name),
        (None, None) => say!(words, "xo-turn", mark = words.mark(board.turn())),
    }
}

/// Who wins from here, once the coach knows.
fn forecast(frame: Frame) -> Option<Text> {
    let (words, coach) = (frame.view.words, frame.session.table::<Board>().coach());
    let text = match (coach.values()?.value, coach.forecast()) {
        (_, Some(forecast)) => words.forecast(forecast),
        (Value::Draw, None) => say!(words, "coach-forecast-draw"),
        _ => return None,
    };
    Some(Text::new(text, BODY, frame.view.colors.ink))
}
