//! What the games' pages share: the course of a game, the page, its buttons and its moves.

pub mod buttons;
pub mod card;
pub mod moves;
pub mod page;
pub mod result;
pub mod review;
pub mod seating;
pub mod set_up;

use eframe::egui::{Key, KeyboardShortcut, Modifiers, Vec2, vec2};

use card::{Card, CardFace, SeatStatus};
use seating::SeatingAction;

use super::player;
use crate::gui::Sound;
use crate::gui::boards::{GameBoard, OnBoard};
use crate::gui::kit::keys::with_command;
use crate::gui::kit::theme::{SMALL, Space};
use crate::gui::kit::{
    AnyAction, Block, Button, Handled, Icon, Kind, Text, View, bidi, button, pointer, row, stack,
};
use crate::gui::shell::{Celebration, Choice, Frame, Outline, Request, Shell, menu};
use crate::learn::puzzles::Taught;
use crate::play::{
    Action, Bookmark, ComputerSeat, Event, InSession, Occupant, Review, ReviewAction, Seats,
    Series, Session, Showing,
};
use crate::rules::{Outcome, Seat};
use crate::store::Player;
use crate::text::{Words, say};

const BADGE_PADDING: Vec2 = vec2(22.0, 0.0);

const NEW_GAME: KeyboardShortcut = with_command(Key::N);
const UNDO: KeyboardShortcut = with_command(Key::Z);
const REDO: KeyboardShortcut =
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::Z);

/// A game that has a page.
pub trait OnScreen: InSession + OnBoard + Taught {
    /// What a guest is called at this seat.
    fn guest(words: &Words, seat: Seat) -> String;

    /// What stands for this seat, in its colour.
    fn sign(_: Seat) -> Icon {
        Icon::Dot
    }

    /// What lets whoever has this seat move first, if there is such a choice.
    fn let_start(session: &Session, seat: Seat) -> Option<Action<Self>>;

    /// A picture that a newcomer needs, to follow a step that makes this point.
    fn introduction(_: Frame, _: Self::Point) -> Option<Block<'static>> {
        None
    }
}

/// What the occupant of a seat is called. Two with one first name go by their whole names.
pub fn who<G: OnScreen>(words: &Words, session: &Session, seat: Seat) -> String {
    who_among::<G>(words, session, session.series::<G>().seats(), seat)
}

fn who_among<G: OnScreen>(words: &Words, session: &Session, seats: &Seats, seat: Seat) -> String {
    let player = |seat: Seat| session.player_of(seats[seat].person()?);
    let shares_it =
        |own: &Player| player(seat.other()).is_some_and(|it| it.called() == own.called());
    match (player(seat), seats[seat].level()) {
        (Some(own), _) if shares_it(own) => bidi::name(&own.name),
        (Some(own), _) => bidi::isolated(&own.called()),
        (None, Some(level)) => words.opponent(level),
        (None, None) => G::guest(words, seat),
    }
}

/// As [`who`], for a message that says "you" to the one person who plays the computer.
pub fn subject<G: OnScreen>(words: &Words, session: &Session, seat: Seat) -> String {
    words.subject(seat, who::<G>(words, session, seat))
}

/// Whether a guest has this seat and the computer the other, so that "you" is their best name.
fn is_a_lone_guest(seats: &Seats, seat: Seat) -> bool {
    seats[seat] == Occupant::GUEST && seats.computer().is_some()
}

/// A seat's card, as the game at the table stands. Holding the computer to a draw can be a win.
pub fn card<G: OnScreen>(frame: Frame, seat: Seat, detail: String, is_tall: bool) -> Card {
    let (words, session) = (frame.view.words, frame.session);
    let series = session.series::<G>();
    let occupant = series.seats()[seat];
    let status = match series.review() {
        Some(review) => SeatStatus::of(&review.shown().0, seat),
        None if series.level_matched().is_none() => SeatStatus::of(&series.game().position(), seat),
        None if occupant.is_computer() => SeatStatus::Lost,
        None => SeatStatus::Won,
    };
    let name = match is_a_lone_guest(series.seats(), seat) {
        true => say!(words, "you"),
        false => who::<G>(words, session, seat),
    };
    // A low card has no room for the computer's level, which its face tells.
    let detail = match occupant.is_computer() && !is_tall {
        true => say!(words, "wins-count", wins = session.wins_of::<G>(seat)),
        false => detail,
    };
    let (face, has_mark) = (CardFace::of(session, occupant), G::sign(seat) != Icon::Dot);
    Card { seat, face, name, detail: Some(detail), status, has_mark, taken: None, is_tall }
}

/// That it is this seat's turn.
pub fn turn<G: OnScreen>(words: &Words, session: &Session, seat: Seat) -> String {
    let (series, name) = (session.series::<G>(), who::<G>(words, session, seat));
    match series.seats()[seat] {
        Occupant::Computer(_) if series.computer_waits() => {
            say!(words, "opponent-waits", opponent = name)
        }
        Occupant::Computer(_) => say!(words, "opponent-thinks", opponent = name),
        _ if is_a_lone_guest(series.seats(), seat) => say!(words, "your-turn"),
        _ => say!(words, "nim-turn", name = name),
    }
}

impl<G: OnScreen> Handled for Action<G> {}

/// The session's game of `G`, on its board.
pub struct LiveGame<G: OnScreen> {
    pub board: GameBoard<G>,
    /// A person has just won, and the scores may yet show that it was their best.
    may_be_best: bool,
}

impl<G: OnScreen> Default for LiveGame<G> {
    fn default() -> Self {
        Self { board: GameBoard::default(), may_be_best: false }
    }
}

impl<G: OnScreen> LiveGame<G> {
    /// What an action asks of the game's series, if anything.
    pub fn read(&mut self, action: &AnyAction, shell: &mut Shell) -> Option<Action<G>> {
        if let Some(ListMoves(on)) = action.get() {
            shell.session.lists_moves = on;
        }
        if let Some(at) = action.get::<Bookmark>().and_then(|bookmark| bookmark.review) {
            shell.send(Action::<G>::Review);
            shell.send(Action::<G>::InReview(ReviewAction::GoTo(at)));
        }
        if let Some(action) = action.get() {
            return seating::read(action, shell);
        }
        let position = shell.session.series::<G>().game().position();
        self.board.read(action, position, shell).map(Action::Play).or_else(|| action.get())
    }

    /// Passes an action to the game's series.
    pub fn act(&mut self, action: Action<G>, shell: &mut Shell) {
        // The button that opens the review gives way to the one that closes it, and back.
        match action {
            Action::Review => shell.send(Request::Focus(buttons::close_review_id())),
            Action::CloseReview => shell.send(Request::Focus(buttons::review_id())),
            Action::InReview(ReviewAction::ShowPlayed) => {
                shell.send(Request::Focus(review::show_why_id()));
            }
            Action::StartFrom(..) => shell.send(Request::CloseAllDialogs),
            Action::NewGame
            | Action::ChooseStarter(_)
            | Action::TryAgain
            | Action::LetComputerMove => shell.send(Request::FocusHome),
            _ => {}
        }
        self.board.forget_refusal();
        if let Err(why) = shell.session.act(action) {
            let position = shell.session.series::<G>().game().position();
            self.board.refuse(position, why, shell);
        }
    }

    /// Lets the computer and the coach work, then announces what has happened since the last
    /// frame. Gives those events.
    pub fn tick(&mut self, shell: &mut Shell) -> Vec<Event<G>> {
        let wait = shell.session.tick::<G>(shell.now());
        shell.wake_after(wait);
        let events = shell.session.take_events::<G>();
        for &event in &events {
            if let Some(sentence) = sentence(shell.words, shell.session, event) {
                shell.announce(sentence);
            }
            self.show_event(event, shell);
        }
        if self.may_be_best && shell.session.is_new_best() {
            self.may_be_best = false;
            shell.send(Request::Celebrate(Celebration::Best));
        }
        events
    }

    /// Only a move that has just been made is heard: not one undone, redone, resumed or reviewed.
    fn show_event(&mut self, event: Event<G>, shell: &mut Shell) {
        self.may_be_best &= !event.changes_position();
        let Event::Moved { before, played } = event else { return self.board.rest() };
        let sound = sound_of_move(shell.session.series(), before, played);
        self.board.moved_with(sound, shell);
        if sound == Sound::Win {
            shell.send(Request::Celebrate(Celebration::Win));
            self.may_be_best = G::SCORED;
        }
    }
}

/// The computer's win sounds like any other move.
fn sound_of_move<G: OnScreen>(series: &Series<G>, before: G, played: G::Move) -> Sound {
    match before.play(played).ok().and_then(|after| after.outcome()) {
        Some(Outcome::Won(winner)) if !series.seats()[winner].is_computer() => Sound::Win,
        Some(Outcome::Draw) => Sound::Draw,
        Some(Outcome::Won(_)) | None => G::MOVE_SOUND,
    }
}

/// What a screen reader is told of an event.
fn sentence<G: OnScreen>(words: &Words, session: &Session, event: Event<G>) -> Option<String> {
    let series = session.series::<G>();
    match event {
        Event::Started | Event::BecamePractice if !series.misses_a_score() => None,
        Event::Started | Event::BecamePractice => Some(say!(words, "practice-long")),
        Event::Moved { before, played } => {
            let told = tell_move(words, session, before, played);
            match series.try_outcome().filter(|_| series.is_first_move_of_try(before)) {
                Some(outcome) => Some(format!("{told} {}", words.try_outcome(outcome))),
                None => Some(told),
            }
        }
        Event::TriedAgain => Some(words.try_outcome(series.try_outcome()?)),
        Event::Undone => Some(say!(words, "said-undone")),
        Event::Redone => Some(say!(words, "said-redone")),
        Event::HintReady => {
            let advice = series.coach().hint()?;
            let position = series.game().position();
            let why = position.explain(words, advice);
            Some(format!("{}. {why}", position.name_move_here(words, advice.best)))
        }
        Event::ReviewMoved => Some(review::spoken(words, session, series.review()?)),
    }
}

/// The position that `Set up` opens on: the one on the board, or a finished game's start.
pub fn position_to_set_up<G: OnScreen>(series: &Series<G>) -> G {
    match series.review() {
        Some(review) => review.shown().0,
        None if series.game().is_over() => series.game().start(),
        None => series.game().position(),
    }
}

pub fn tell_move<G: OnScreen>(
    words: &Words,
    session: &Session,
    before: G,
    played: G::Move,
) -> String {
    before.tell_move_here(words, &who::<G>(words, session, before.turn()), played)
}

/// With `typing`, Undo and Redo are left to the text field.
pub fn bind_shortcuts<G: OnScreen>(outline: &mut Outline, typing: bool) {
    outline.shortcut(NEW_GAME, Action::<G>::NewGame);
    if !typing {
        // Redo comes first: Ctrl+Z also matches with Shift held.
        outline.shortcut(REDO, Action::<G>::Redo);
        outline.shortcut(with_command(Key::Y), Action::<G>::Redo);
        outline.shortcut(UNDO, Action::<G>::Undo);
    }
}

/// Shows or hides the list of moves.
#[derive(Clone)]
struct ListMoves(bool);

impl Handled for ListMoves {}

/// Opens the form for any position.
#[derive(Clone)]
pub struct SetUp;

impl Handled for SetUp {}

/// In the bar: the "Table" menu, labelled with the `preset` in force, and the badge of a game that
/// misses a score. In the ••• menu: the switches for the coach and for the list of moves.
pub fn describe<G: OnScreen>(
    outline: &mut Outline,
    session: &Session,
    preset: String,
    tables: impl FnOnce(&View) -> Vec<Choice> + 'static,
) {
    player::show_in_bar(outline, session, SeatingAction::AskWhoPlays);
    let series = session.series::<G>();
    if let Some(ComputerSeat { seat, level }) = series.seats().computer() {
        outline.words = outline.words.addressing(seat.other(), &outline.words.opponent(level));
    }
    outline.steps_back += match series.review().map(Review::showing) {
        None => 0,
        Some(Showing::Played) => 1,
        Some(Showing::Why | Showing::Better) => 2,
    };
    let words = &outline.words;
    let name = say!(words, "table-menu", table = &preset);
    outline.bar.push(menu::dropdown(Button::new("table", preset).named(name), tables));
    if series.misses_a_score() {
        outline.bar.push(practice_badge(words));
    }

    if session.has_coach() {
        let is_on = series.coach().is_on();
        let coach = button!(words, "menu-coach").kind(Kind::Switch(is_on));
        outline.menu.push(menu::closing(coach, Action::<G>::Coach(!is_on)));
    }
    let moves = button!(words, "menu-moves").kind(Kind::Switch(session.lists_moves));
    outline.menu.push(menu::closing(moves, ListMoves(!session.lists_moves)));
}

fn practice_badge(words: &Words) -> Block<'static> {
    let (label, why) = (say!(words, "practice"), say!(words, "practice-long"));
    let text = move |view: &View| Text::new(&label, SMALL, view.colors.advice).semibold();
    let same = text.clone();
    let badge = Block::painted(move |ui, view, rect| {
        let fill = view.colors.tint(view.colors.advice);
        let pill = row![text(view).unspoken_lines(1).grow()].padded(Space::Tight);
        stack![pill.filled(SMALL, fill)].centred().show(ui, view, rect);
        pointer::tooltip(ui, Text::describe(ui, "practice", rect, || why.clone()), &why);
    });
    badge.measured(move |ui, view, _| same(view).measure(ui, f32::INFINITY) + BADGE_PADDING)
}
