//! The X-O screen.

mod grid;

use eframe::egui::{Align, Rect, Ui, vec2};

pub use grid::cell_id;

use super::command::Menu;
use super::moves;
use super::page::{self, Page};
use super::theme::{BODY, GAP, MARGIN, SMALL_CONTROL};
use super::view::{Feedback, View};
use super::widgets::{Button, Card, Cut, Text, row};
use crate::play::XoSeries;
use crate::rules::xo::Board;
use crate::rules::{Game, Outcome, Seat};
use crate::strategy::Value;
use crate::text::{Words, say};

const CARD: f32 = 62.0;
const NARROWEST_CARD: f32 = 146.0;

/// Whose turn it is, or how the game ended.
pub fn status(words: &Words, board: Board) -> String {
    match board.outcome() {
        Some(outcome) => words.xo_outcome(outcome),
        None => say!(words, "xo-turn", mark = words.mark(board.turn())),
    }
}

pub fn show(
    ui: &mut Ui,
    view: &View,
    rect: Rect,
    series: &XoSeries,
    feedback: &Feedback<Board>,
    list_moves: bool,
) {
    let (words, sitting) = (view.words, &series.sitting);
    let page = Page::new(rect, sitting.review().is_some());
    let board = sitting.reviewed().map_or(sitting.game().position(), |(before, _)| before);
    let seat = match board.outcome() {
        Some(Outcome::Won(winner)) => Some(winner),
        Some(Outcome::Draw) => None,
        None => Some(board.turn()),
    };
    let heading = page::review_heading(view, sitting).unwrap_or_else(|| status(words, board));
    let heading = Text::new(
        heading,
        page.heading_size,
        seat.map_or(view.colors.ink, |it| view.colors.player(it)),
    );
    let (mut header, rule) = (page.header, say!(words, "xo-rule", run = board.size().run()));
    Page::headline(ui, view, (heading, header.cut_top(page.heading_height())), (rule, header));

    let mut body = page.body;
    body.cut_top(GAP + grid::RULER);
    let side =
        body.height().min(body.width() - 2.0 * (NARROWEST_CARD + grid::RULER + GAP)).max(1.0);
    let square = Rect::from_center_size(body.center(), vec2(side, side));
    grid::show(ui, view, square, sitting, feedback);

    let width = ((body.width() - side) / 2.0 - grid::RULER - GAP).min(196.0);
    let beside = |direction: f32| {
        let reach = (body.width() / 2.0 - width / 2.0).min(side / 2.0 + 3.0 * MARGIN + width / 2.0);
        Rect::from_center_size(square.center() + vec2(direction * reach, 0.0), vec2(width, side))
    };
    // The list of moves takes O's side of the board, and O moves in under X.
    let listing = list_moves || sitting.review().is_some();
    let apart = vec2(0.0, (CARD + SMALL_CONTROL + MARGIN) / 2.0);
    let places = match listing {
        true => [beside(-1.0).center() - apart, beside(-1.0).center() + apart],
        false => [beside(-1.0).center(), beside(1.0).center()],
    };
    for (place, at) in places.into_iter().zip(Seat::BOTH) {
        player(
            ui,
            view,
            Rect::from_center_size(place, vec2(width, CARD)),
            series,
            at,
            seat == Some(at),
        );
    }
    if listing {
        moves::show(ui, view, beside(1.0), sitting, |seat| words.xo_player(seat));
    }

    page.note(ui, view, sitting, feedback, None);
    if sitting.coaching().is_some() && sitting.hint().is_none() && feedback.refusal.is_none() {
        page::legend(ui, view, page.note, &[Value::Win, Value::Draw, Value::Loss], BODY);
    }
    if !page.closing_actions(ui, view, sitting, None) {
        let mut buttons = page::history(view, sitting, false);
        buttons.extend(page::help_and_restart::<Board>(view));
        row(ui, view, page.actions, Align::Center, buttons);
    }
}

fn player(ui: &Ui, view: &View, rect: Rect, series: &XoSeries, seat: Seat, active: bool) {
    let (words, tally) = (view.words, series.tally);
    let (name, wins) =
        (words.xo_player(seat), say!(words, "xo-wins", wins = tally.wins[seat.index()]));
    let detail = match tally.draws {
        0 => wins,
        draws => say!(words, "xo-wins-and-draws", wins = wins, draws = draws),
    };
    Text::describe(ui, ("card", seat), rect, || {
        say!(words, "score-of", name = &name, score = &detail)
    });

    let level = series.sitting.game().level_at(seat);
    let who = words.seat(level);
    let spoken = say!(words, "seat-menu", player = &name, who = &who);
    let button = Button::new(("seat", seat), who).named(spoken).opens(Menu::Seat(seat, level));
    Card { seat, name, detail, active }.paint(ui, view, rect);
    let under = Rect::from_min_size(
        rect.left_bottom() + vec2(-GAP, 4.0),
        vec2(rect.width() + 2.0 * GAP, SMALL_CONTROL),
    );
    row(ui, view, under, Align::Center, vec![button]);
}
