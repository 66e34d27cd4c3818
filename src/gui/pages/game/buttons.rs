//! The buttons under the board. Each has one place for the whole of a game, so that a second click
//! never lands on `New game` or `Quit` by surprise.

use eframe::egui::{Id, Key, Rect, Ui};

use super::{NEW_GAME, OnScreen, REDO, UNDO};
use crate::gui::kit::keys::{self, alone};
use crate::gui::kit::pointer::Repeats;
use crate::gui::kit::theme::GAP;
use crate::gui::kit::{Button, Cut, Icon, Kind, button};
use crate::gui::shell::{Frame, Request, shortcuts};
use crate::play::{Action, Review, ReviewAction, Showing};

/// From this width up, the row has its full sizes.
const ROOMY_ROW: f32 = 800.0;
const WIDE: f32 = 156.0;
const WIDE_IN_A_NARROW_ROW: f32 = 140.0;
const QUIT_WIDTH: f32 = 96.0;
const QUIT_WIDTH_IN_A_NARROW_ROW: f32 = 68.0;

pub fn review_id() -> Id {
    Id::unique("open review")
}

pub fn close_review_id() -> Id {
    Id::unique("close review")
}

pub struct Places {
    /// `Undo` and `Redo`, or the review's arrows.
    history: Rect,
    /// `Hint`, then `Review`, then the way back from it.
    help: Rect,
    new_game: Rect,
    /// No other control is ever here.
    quit: Rect,
    /// For the game's own controls, and `Try again`.
    pub spare: Rect,
}

impl Places {
    /// The buttons of a game in play are together in the middle.
    pub fn centred(row: Rect) -> Self {
        let wide = if is_roomy(row) { WIDE } else { WIDE_IN_A_NARROW_ROW };
        let history = history_width(row);
        let side = (row.width() - history - 2.0 * wide - 4.0 * GAP) / 2.0;
        let mut rest = row;
        let mut next = |width: f32| rest.cut_left(width + GAP).with_max_x(rest.left() - GAP);
        let spare = next(side).cut_right(wide.min(side));
        let [history, help, new_game] = [history, wide, wide].map(&mut next);
        Self { spare, history, help, new_game, quit: rest.cut_left(QUIT_WIDTH) }
    }

    /// The buttons are at the two ends, and leave this much room between them.
    pub fn around(mut row: Rect, spare_width: f32) -> Self {
        let quit_width = if is_roomy(row) { QUIT_WIDTH } else { QUIT_WIDTH_IN_A_NARROW_ROW };
        let history = row.cut_left(history_width(row));
        row.cut_left(GAP);
        let quit = row.cut_left(quit_width);
        row.cut_left(GAP);
        let spare = row.cut_left(spare_width);
        let wide = (row.width() / 2.0 - GAP).min(WIDE);
        let new_game = row.cut_right(wide);
        row.cut_right(GAP);
        Self { history, quit, spare, help: row.cut_right(wide), new_game }
    }

    /// The place of `Quit`, where a game in play may write a label.
    pub fn before_spare(&self) -> Rect {
        self.quit
    }

    /// While a machine waits at a position that was set up, `Hint` gives way to letting it play.
    pub fn show_in_play<G: OnScreen>(&self, ui: &Ui, frame: Frame) {
        let view = frame.view;
        self.show_history::<G>(ui, frame);
        if frame.session.table::<G>().computer_waits() {
            let go = button!(view.words, "let-machine-move").kind(Kind::Filled(view.colors.ink));
            show::<G>(ui, self.help, frame, go.wrapping(), Action::LetComputerMove);
        } else if frame.session.has_coach() {
            show::<G>(ui, self.help, frame, button!(view.words, "hint"), Action::Hint);
        }
        self.show_new_game::<G>(ui, frame, Kind::Outlined);
    }

    pub fn show_after_game<G: OnScreen>(&self, ui: &Ui, frame: Frame) {
        let view = frame.view;
        self.show_history::<G>(ui, frame);
        if frame.session.has_coach() {
            let review = button!(view.words, "review").id(review_id());
            show::<G>(ui, self.help, frame, review, Action::Review);
        }
        self.show_new_game::<G>(ui, frame, Kind::Filled(view.colors.ink));
        let quit = button!(view.words, "quit").shortcut(shortcuts::QUIT);
        if frame.abilities.quit && quit.repeats(Repeats::Distrusted).show(ui, view, self.quit) {
            frame.send(Request::Quit);
        }
    }

    pub fn show_in_review<G: OnScreen>(&self, ui: &Ui, frame: Frame, review: &Review<G>) {
        let view = frame.view;
        let words = view.words;
        for key in keys::take(ui, &[Key::ArrowLeft, Key::ArrowRight, Key::Escape]) {
            frame.send(match key {
                Key::ArrowLeft => Action::<G>::InReview(ReviewAction::Back),
                Key::ArrowRight => Action::InReview(ReviewAction::Forward),
                _ if review.showing() == Showing::Played => Action::CloseReview,
                _ => Action::InReview(ReviewAction::ShowPlayed),
            });
        }
        let show_arrow = |place, button: Button, key, action| {
            let button = button.shortcut(alone(key)).enabled(review.can(action));
            show::<G>(ui, place, frame, button, Action::InReview(action));
        };
        let half = (self.history.width() - GAP) / 2.0;
        let mut history = self.history;
        let previous = button!(words, "previous").icon(Icon::Left);
        show_arrow(history.cut_left(half), previous, Key::ArrowLeft, ReviewAction::Back);
        let next = button!(words, "next").icon(Icon::Right);
        show_arrow(history.cut_right(half), next, Key::ArrowRight, ReviewAction::Forward);

        let can_try_again = frame.session.table::<G>().can_try_again();
        let try_again = button!(words, "try-again").kind(Kind::Filled(view.colors.ink));
        show::<G>(ui, self.spare, frame, try_again.enabled(can_try_again), Action::TryAgain);
        let close = button!(words, "close-review").id(close_review_id());
        show::<G>(ui, self.help, frame, close, Action::CloseReview);
        self.show_new_game::<G>(ui, frame, Kind::Outlined);
    }

    fn show_history<G: OnScreen>(&self, ui: &Ui, frame: Frame) {
        let words = frame.view.words;
        let table = frame.session.table::<G>();
        let mut place = self.history;
        let redo_place = place.cut_right(place.height());
        place.cut_right(GAP);
        let mut undo = button!(words, "undo").shortcut(UNDO).enabled(table.can_undo());
        if place.width() < 2.0 * place.height() {
            undo = undo.icon(Icon::Undo);
        }
        show::<G>(ui, place, frame, undo, Action::Undo);
        let redo = button!(words, "redo").icon(Icon::Redo).shortcut(REDO).enabled(table.can_redo());
        show::<G>(ui, redo_place, frame, redo, Action::Redo);
    }

    fn show_new_game<G: OnScreen>(&self, ui: &Ui, frame: Frame, kind: Kind) {
        let button = button!(frame.view.words, "new-game").shortcut(NEW_GAME).kind(kind);
        show::<G>(ui, self.new_game, frame, button.repeats(Repeats::Distrusted), Action::NewGame);
    }
}

pub fn is_roomy(row: Rect) -> bool {
    row.width() >= ROOMY_ROW
}

/// In a narrow row `Undo` is an icon, as `Redo` always is.
fn history_width(row: Rect) -> f32 {
    let undo = if is_roomy(row) { WIDE } else { row.height() };
    undo + GAP + row.height()
}

fn show<G: OnScreen>(ui: &Ui, place: Rect, frame: Frame, button: Button, action: Action<G>) {
    if button.show(ui, frame.view, place) {
        frame.send(action);
    }
}
