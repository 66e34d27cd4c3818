//! The X-O screen.

pub mod grid;
pub mod keyboard;
mod players;
pub mod scene;
mod set_up;

use eframe::egui::{Rect, Ui, Vec2};
use grid::GridView;
use scene::Scene;
use set_up::SetUpForm;

use super::game::buttons::Places;
use super::game::page::{self, Strips};
use super::game::{self, Feedback, OnScreen, moves, review};
use crate::cli::Flags;
use crate::gui::Sound;
use crate::gui::kit::theme::{BODY, GAP, MARGIN, SMALL};
use crate::gui::kit::{AnyAction, Block};
use crate::gui::kit::{Cut, Text, View, button};
use crate::gui::shell::menu;
use crate::gui::shell::{Choice, Frame, Shell};
use crate::gui::shell::{Moment, Outline, Page};
use crate::play::{Action, Event, Opening, Review, Seats, Session, Table};
use crate::rules::xo::{Board, Cell, Size};
use crate::rules::{Game, Outcome, Seat};
use crate::strategy::{Forecast, Value};
use crate::text::{Words, say};

/// The width of each column beside the grid, for a player's card or the list of moves.
const NARROWEST_SIDE: f32 = 146.0;
const WIDEST_SIDE: f32 = 196.0;

pub struct XoPage {
    feedback: Feedback<Board>,
}

pub const NAME: &str = "xo";

impl OnScreen for Board {
    const MOVE_SOUND: Sound = Sound::Mark;

    fn who(words: &Words, _: &Table<Self>, seat: Seat) -> String {
        words.xo_player(seat)
    }
}

impl Page for XoPage {
    fn show<'a>(&'a mut self, _: &Ui, frame: Frame<'a>) -> Block<'a> {
        Block::painted(move |ui, _, rect| self.show_in(ui, rect, frame))
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        if let Some(action) = action.get() {
            self.feedback.act(action, shell);
        } else if let Some(game::SetUp) = action.get() {
            let board = game::position_to_set_up(shell.session.table::<Board>());
            shell.open(crate::gui::shell::Cutting(SetUpForm::new(board)));
        } else if let Some(game::ListMoves(on)) = action.get() {
            shell.session.lists_moves = on;
        }
    }

    fn follow(&mut self, moment: Moment, shell: &mut Shell) {
        match moment {
            Moment::Tick => self.update(shell),
            _ => {}
        }
    }

    fn describe(&self, outline: &mut Outline, session: &Session) {
        let current = session.table::<Board>().preset();
        let tables = move |view: &View| {
            let choice = |size| {
                Choice::new(
                    view.words.grid(size),
                    size == current,
                    Action::<Board>::ChoosePreset(size),
                )
            };
            Size::ALL.map(choice).into()
        };
        game::describe::<Board>(outline, session, outline.words.grid(current), tables);
        let reset = button!(outline.words, "menu-reset-tally");
        outline.menu.push(menu::item(reset, Action::<Board>::ResetTally));
        game::bind_shortcuts::<Board>(outline, false);
        outline.help(Words::xo_help);
        outline.home = outline.keyboard.then(|| grid::cell_id(Cell::new(1, 1)));
    }
}

impl XoPage {
    pub fn new(flags: &Flags, session: &mut Session) -> Self {
        // The game and the tally are spared when `--computer` is plainly meant for another panel.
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
        Self { feedback: Feedback::NONE }
    }

    fn update(&mut self, shell: &mut Shell) {
        let events = self.feedback.update(shell);
        if events.iter().any(Event::changes_position) {
            let board = shell.session.table::<Board>().game().position();
            shell.announce(status(shell.words, board));
        }
    }

    fn show_in(&mut self, ui: &mut Ui, rect: Rect, frame: Frame) {
        let view = frame.view;
        let table = frame.session.table::<Board>();
        if let Some(review) = table.review() {
            return self.show_review(ui, &Strips::new(ui, rect, false), frame, review);
        }
        let page = Strips::new(ui, rect, table.coach().is_on());
        let board = table.game().position();
        show_header(ui, view, &page, status(view.words, board), board);

        let layout = Layout::new(page.body);
        self.show_grid(ui, layout.grid, frame);
        let active = active_seat(board);
        if frame.session.lists_moves {
            // The list takes O's side of the grid, and O moves in under X.
            players::show(ui, players::stacked(ui, layout.left), frame, active);
            moves::show::<Board>(ui, layout.right, frame);
        } else {
            players::show(ui, [layout.left, layout.right], frame, active);
            players::offer_computer(ui, layout.right, frame);
        }

        if let Some(note) = page::note(view, frame.session, &self.feedback) {
            note.show(ui, "note", page.note);
        } else if let Some(analysis) = table.coach().values() {
            show_coach_note(ui, view, page.note, analysis.value, table.coach().forecast());
        }
        if table.game().is_over() {
            Places::centred(page.buttons).show_after_game::<Board>(ui, frame);
        } else {
            Places::centred(page.buttons).show_in_play::<Board>(ui, frame);
        }
    }
}

impl XoPage {
    fn show_grid(&self, ui: &Ui, square: Rect, frame: Frame) {
        let table = frame.session.table::<Board>();
        let scene = Scene::of(table);
        let mut chosen = Vec::new();
        if table.review().is_none() {
            chosen = keyboard::read(ui, frame, scene.board.size());
        }
        let grid = GridView {
            scene: &scene,
            values: table.coach().values(),
            is_playable: table.person_to_move(),
            moved_at: self.feedback.moved_at,
            refusal: self.feedback.refusal,
        };
        chosen.extend(grid.show(ui, frame.view, square));
        for cell in chosen {
            frame.send(Action::<Board>::Play(cell));
        }
    }

    /// The grid on the left, and the review's panel on the right.
    fn show_review(&self, ui: &mut Ui, page: &Strips, frame: Frame, review: &Review<Board>) {
        let heading = review::heading(frame.view.words, review);
        show_header(ui, frame.view, page, heading, review.shown().0);
        let mut body = page.tall_body();
        body.cut_top(GAP);
        let panel_width = review::width(body.width());
        let side =
            (body.height() - grid::RULER).min(body.width() - panel_width - grid::RULER - MARGIN);
        let size = Vec2::new(grid::RULER + side + MARGIN + panel_width, body.height());
        let mut both = Rect::from_center_size(body.center(), size);
        let panel = both.cut_right(panel_width);
        both.cut_right(MARGIN);
        both.cut_left(grid::RULER);
        both.cut_top(grid::RULER);
        self.show_grid(ui, Rect::from_center_size(both.center(), Vec2::splat(side)), frame);
        review::show(ui, panel, frame, review);
        Places::centred(page.buttons).show_in_review(ui, frame, review);
    }
}

/// The grid in the middle, and a column of its height on each side.
struct Layout {
    grid: Rect,
    left: Rect,
    right: Rect,
}

impl Layout {
    fn new(mut body: Rect) -> Self {
        body.cut_top(GAP + grid::RULER);
        let spacing = grid::RULER + GAP;
        let side = body.height().min(body.width() - 2.0 * (NARROWEST_SIDE + spacing)).max(1.0);
        let grid = Rect::from_center_size(body.center(), Vec2::splat(side));
        let width = ((body.width() - side) / 2.0 - spacing).min(WIDEST_SIDE);
        let distance = ((body.width() - width) / 2.0).min((side + width) / 2.0 + 3.0 * MARGIN);
        let column =
            |shift| Rect::from_center_size(grid.center() + Vec2::X * shift, Vec2::new(width, side));
        Self { grid, left: column(-distance), right: column(distance) }
    }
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
fn status(words: &Words, board: Board) -> String {
    match board.outcome() {
        Some(outcome) => words.xo_outcome(outcome),
        None => say!(words, "xo-turn", mark = words.mark(board.turn())),
    }
}

/// Who wins from here, once that is known, over what the coach's shapes mean.
fn show_coach_note(ui: &Ui, view: &View, mut rect: Rect, value: Value, forecast: Option<Forecast>) {
    let above = rect.cut_top(rect.height() / 2.0);
    page::legend(ui, view, rect, &[Value::Win, Value::Draw, Value::Loss], SMALL);
    let text = match forecast {
        Some(forecast) => view.words.forecast(forecast),
        None if value == Value::Draw => say!(view.words, "coach-forecast-draw"),
        None => return,
    };
    Text::new(text, BODY, view.colors.ink).show(ui, "note", above);
}

fn show_header(ui: &Ui, view: &View, page: &Strips, heading: String, board: Board) {
    let color = active_seat(board).map_or(view.colors.ink, |seat| view.colors.player(seat));
    let mut header = page.header;
    let above = header.cut_top(page.heading_height());
    page::show_heading(ui, above, Text::new(heading, page.heading_size, color));
    page::show_rule(ui, view, header, say!(view.words, "xo-rule", run = board.size().run()));
}
