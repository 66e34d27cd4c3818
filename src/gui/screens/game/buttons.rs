//! The buttons under the board, at each stage of a game.

use eframe::egui::{Align, Id, Key, Rect, Ui};

use super::{NEW_GAME, OnScreen, REDO, UNDO, request};
use crate::gui::shell::{Frame, Request, shortcuts};
use crate::gui::widgets::keys::{self, alone};
use crate::gui::widgets::{Button, Icon, Kind, View, button, row};
use crate::play::{Action, Review, ReviewAction, Showing, Table};
use crate::text::Words;

/// A button, and what it asks for.
pub type Offer<G> = (Button, Request<<G as OnScreen>::Command>);

pub fn review_id() -> Id {
    Id::unique("open review")
}

pub fn close_review_id() -> Id {
    Id::unique("close review")
}

/// `Undo` and `Redo`. Both are always there, so that no button moves under the pointer.
pub fn history<G: OnScreen>(words: &Words, table: &Table<G>, compact: bool) -> Vec<Offer<G>> {
    let redo = button!(words, "redo").icon(Icon::Redo).shortcut(REDO).enabled(table.can_redo());
    vec![undo(words, table, compact), (redo, request::<G>(Action::Redo))]
}

/// While a machine waits at a position that was set up, the button that lets it play comes first.
pub fn hint_and_new_game<G: OnScreen>(view: &View, table: &Table<G>) -> Vec<Offer<G>> {
    let first = if table.machine_waits() {
        let go = button!(view.words, "let-machine-move").kind(Kind::Filled(view.colors.ink));
        (go, request::<G>(Action::LetMachineMove))
    } else {
        (button!(view.words, "hint"), request::<G>(Action::Hint))
    };
    vec![first, (new_game(view.words), request::<G>(Action::NewGame))]
}

/// The row under a finished game, with the game's `extra` buttons in it.
pub fn show_after_game<G: OnScreen>(
    ui: &Ui,
    rect: Rect,
    frame: &mut Frame<G::Command>,
    extra: Vec<Offer<G>>,
) {
    let view = frame.view;
    let words = view.words;
    let mut offers = vec![
        undo::<G>(words, frame.session.table(), true),
        (button!(words, "review").id(review_id()), request::<G>(Action::Review)),
        (new_game(words).kind(Kind::Filled(view.colors.ink)), request::<G>(Action::NewGame)),
    ];
    offers.extend(extra);
    offers.push((button!(words, "quit").shortcut(shortcuts::QUIT), Request::Quit));
    frame.requests.extend(row(ui, view, rect, Align::Center, offers));
}

pub fn show_in_review<G: OnScreen>(
    ui: &Ui,
    rect: Rect,
    frame: &mut Frame<G::Command>,
    review: &Review<G>,
) {
    let view = frame.view;
    let words = view.words;
    for key in keys::take(ui, &[Key::ArrowLeft, Key::ArrowRight, Key::Escape]) {
        frame.command(match key {
            Key::ArrowLeft => Action::<G>::InReview(ReviewAction::Back),
            Key::ArrowRight => Action::InReview(ReviewAction::Forward),
            _ if review.showing() == Showing::Played => Action::CloseReview,
            _ => Action::InReview(ReviewAction::ShowPlayed),
        });
    }
    let arrow = |button: Button, icon, key, action| {
        let button = button.icon(icon).shortcut(alone(key)).enabled(review.can(action));
        (button, request::<G>(Action::InReview(action)))
    };
    let can_try_again = frame.session.table::<G>().can_try_again();
    let try_again = button!(words, "try-again").kind(Kind::Filled(view.colors.ink));
    let offers = vec![
        arrow(button!(words, "previous"), Icon::Left, Key::ArrowLeft, ReviewAction::Back),
        arrow(button!(words, "next"), Icon::Right, Key::ArrowRight, ReviewAction::Forward),
        (try_again.enabled(can_try_again), request::<G>(Action::TryAgain)),
        (button!(words, "close-review").id(close_review_id()), request::<G>(Action::CloseReview)),
    ];
    frame.requests.extend(row(ui, view, rect, Align::Center, offers));
}

fn undo<G: OnScreen>(words: &Words, table: &Table<G>, as_icon: bool) -> Offer<G> {
    let undo = button!(words, "undo").shortcut(UNDO).enabled(table.can_undo());
    (if as_icon { undo.icon(Icon::Undo) } else { undo }, request::<G>(Action::Undo))
}

fn new_game(words: &Words) -> Button {
    button!(words, "new-game").shortcut(NEW_GAME)
}
