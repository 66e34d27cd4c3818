//! The buttons under the board. Each has one place for the whole of a game, so that a second click
//! never lands on `New game` or `Quit` by surprise.

use eframe::egui::{Id, Key, Ui};

use super::{NEW_GAME, OnScreen, REDO, UNDO, result, seating};
use crate::gui::kit::keys::{self, alone};
use crate::gui::kit::pointer::Repeats;
use crate::gui::kit::theme::{Shape, WIDE_BUTTON};
use crate::gui::kit::{Block, Button, Icon, Kind, View, button, row, stack};
use crate::gui::shell::{Frame, Request, shortcuts};
use crate::play::{Action, Review, ReviewAction, Showing};

/// The least and the most width of a place.
const HISTORY: (f32, f32) = (96.0, 200.0);
const QUIT: (f32, f32) = (72.0, 84.0);
const OWN: (f32, f32) = (190.0, 232.0);
/// In a low window, the move field has − and + beside it.
const OWN_WHEN_LOW: (f32, f32) = (280.0, 320.0);
const WIDE: (f32, f32) = (132.0, 156.0);
/// Of the width of the lesson's button, where that is beside it.
const TRY_AGAIN_SHARE: f32 = 0.7;

pub fn review_id() -> Id {
    Id::unique("open review")
}

pub fn close_review_id() -> Id {
    Id::unique("close review")
}

/// What is in each place.
pub struct Buttons<'a> {
    /// `Who starts`, then `Undo` and `Redo`, then the review's arrows.
    history: Block<'a>,
    /// No other control is ever here.
    quit: Block<'a>,
    /// The game's own controls, or `Try again`.
    own: Block<'a>,
    /// `Hint`, then `Review`, then the way back from it.
    help: Block<'a>,
    new_game: Block<'a>,
    /// Upright, it takes the line of `quit` and `own`.
    note: Option<Block<'a>>,
}

impl<'a> Buttons<'a> {
    /// While the computer waits at a position that was set up, `Hint` gives way to letting it play.
    pub fn in_play<G: OnScreen>(frame: Frame) -> Self {
        let words = frame.view.words;
        let help = if frame.session.series::<G>().computer_waits() {
            button!(words, "let-machine-move").primary().wrapping().on(Action::<G>::LetComputerMove)
        } else {
            frame.session.has_coach().then(|| button!(words, "hint").on(Action::<G>::Hint)).into()
        };
        let history = seating::who_starts::<G>(frame).unwrap_or_else(|| history::<G>(frame));
        Self::new::<G>(frame, history, help, Kind::Outlined)
    }

    /// The game's `own` button gives way to the one for the next opponent.
    pub fn after_game<G: OnScreen>(frame: Frame, own: Option<Block<'a>>) -> Self {
        let (help, quit) = (review::<G>(frame).into(), quit(frame).map(Block::grow).into());
        let challenge = result::challenge::<G>(frame);
        let kind = if challenge.is_some() { Kind::Outlined } else { Kind::Primary };
        Self { quit, ..Self::new::<G>(frame, history::<G>(frame), help, kind) }
            .own_button(frame.view, challenge.or(own).into())
    }

    /// At the end of Nim, where the review takes the place of `Undo`. The computer would open the next
    /// game at once, so this is where to say that it must not.
    pub fn without_undo<G: OnScreen>(frame: Frame) -> Self {
        let has_computer = frame.session.series::<G>().seats().computer().is_some();
        let history = seating::who_starts::<G>(frame).filter(|_| has_computer).into();
        Self { history, ..Self::after_game::<G>(frame, None) }
    }

    pub fn in_review<G: OnScreen>(ui: &Ui, frame: Frame, review: &Review<G>) -> Self {
        let words = frame.view.words;
        for key in keys::take(ui, &[Key::ArrowLeft, Key::ArrowRight, Key::Escape]) {
            frame.send(match key {
                Key::ArrowLeft => Action::<G>::InReview(ReviewAction::Back),
                Key::ArrowRight => Action::InReview(ReviewAction::Forward),
                _ if review.showing() == Showing::Played => Action::CloseReview,
                _ => Action::InReview(ReviewAction::ShowPlayed),
            });
        }
        let arrow = |button: Button, key, action| {
            let button = button.shortcut(alone(key)).enabled(review.can(action));
            button.on(Action::<G>::InReview(action)).grow()
        };
        let arrows = row![
            arrow(button!(words, "previous").icon(Icon::Left), Key::ArrowLeft, ReviewAction::Back),
            arrow(button!(words, "next").icon(Icon::Right), Key::ArrowRight, ReviewAction::Forward),
        ];
        let close = button!(words, "close-review").id(close_review_id()).wrapping();
        let can_try_again = frame.session.series::<G>().can_try_again();
        let try_again = button!(words, "try-again").primary().enabled(can_try_again);
        let try_again = try_again.on(Action::<G>::TryAgain);
        let buttons =
            Self::new::<G>(frame, arrows, close.on(Action::<G>::CloseReview), Kind::Outlined);
        let buttons = Self { new_game: Block::nothing(), ..buttons };
        match super::review::lesson(words, review).filter(|_| frame.view.shape != Shape::Wide) {
            Some(lesson) => Self {
                own: row![try_again.share(TRY_AGAIN_SHARE), lesson.grow()].grow(),
                ..buttons
            },
            None => buttons.own_button(frame.view, try_again),
        }
    }

    fn new<G: OnScreen>(frame: Frame, history: Block<'a>, help: Block<'a>, kind: Kind) -> Self {
        let new_game = new_game::<G>(frame, kind);
        Self { history, quit: Block::nothing(), own: Block::nothing(), help, new_game, note: None }
    }

    /// The game's own controls, with a label in the place that `Quit` will have.
    pub fn own(self, label: Block<'a>, own: Block<'a>) -> Self {
        Self { quit: label.grow(), own: own.grow(), ..self }
    }

    /// One button of the game's own. Upright, it is in the middle of its line.
    pub fn own_button(self, view: &View, button: Block<'a>) -> Self {
        let balance = (view.shape == Shape::Upright).then(|| Block::empty().width(QUIT.0).rigid());
        let own = row![button.between(0.0, WIDE_BUTTON), balance].centred().grow();
        Self { own, ..self }
    }

    pub fn under_note(self, note: Block<'a>) -> Self {
        Self { note: Some(note), ..self }
    }

    pub fn block(self, view: &View) -> Block<'a> {
        let place =
            |content, (least, most)| row![content].between(least, most).height(view.control());
        let history = self.history.grow();
        let (help, new_game) = (self.help.grow(), self.new_game.grow());
        // The game's own controls come first for the Tab key.
        if view.shape == Shape::Upright {
            let quit = place(self.quit, (QUIT.0, QUIT.0)).tabbed_last();
            let wide = |content| place(content, (0.0, f32::INFINITY));
            let lower = row![place(history, (HISTORY.0, HISTORY.0)), wide(help), wide(new_game)];
            let upper = match self.note {
                Some(note) => stack![note].centred().lowest(view.control()),
                None => row![quit, wide(self.own)],
            };
            return stack![upper, lower];
        }
        let own = if view.shape == Shape::Low { OWN_WHEN_LOW } else { OWN };
        row![
            place(history, HISTORY).tabbed_last(),
            place(self.quit, QUIT).tabbed_last(),
            place(self.own, own),
            place(help, WIDE).tabbed_last(),
            place(new_game, WIDE).tabbed_last(),
        ]
        .centred()
    }
}

fn new_game<G: OnScreen>(frame: Frame, kind: Kind) -> Block<'static> {
    let button = button!(frame.view.words, "new-game").shortcut(NEW_GAME).kind(kind);
    button.repeats(Repeats::Distrusted).on(Action::<G>::NewGame)
}

fn review<G: OnScreen>(frame: Frame) -> Option<Block<'static>> {
    let button = button!(frame.view.words, "review").id(review_id()).wrapping();
    frame.session.has_coach().then(|| button.on(Action::<G>::Review))
}

fn quit(frame: Frame) -> Option<Block<'static>> {
    let button = button!(frame.view.words, "quit").shortcut(shortcuts::QUIT);
    frame.abilities.quit.then(|| button.repeats(Repeats::Distrusted).on(Request::Quit))
}

fn history<G: OnScreen>(frame: Frame) -> Block<'static> {
    let (words, series) = (frame.view.words, frame.session.series::<G>());
    let undo = button!(words, "undo").shortcut(UNDO).enabled(series.can_undo());
    let redo = button!(words, "redo").icon(Icon::Redo).shortcut(REDO).enabled(series.can_redo());
    row![undo.icon_if_narrow(Icon::Undo).on(Action::<G>::Undo).grow(), redo.on(Action::<G>::Redo)]
}
