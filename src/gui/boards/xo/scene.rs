//! What is on the grid at this moment: the game, or one thing of its review.

use crate::play::{History, Review, Series};
use crate::rules::xo::{Board, Cell, Line};
use crate::rules::{Game, Outcome, Seat};
use crate::strategy::xo::{Point, Threat, threats};
use crate::strategy::{Advice, Analysis, Step};

pub struct Scene {
    /// The marks that were really played.
    pub board: Board,
    pub last_move: Option<Cell>,
    pub last_move_is_mistake: bool,
    /// Whether it solves a puzzle, which is a prize even where it completes no line.
    pub last_move_is_a_prize: bool,
    /// The imagined marks of a demonstration.
    pub ghosts: Vec<Ghost>,
    /// Threats to draw along their lines, each with the seat that makes it.
    pub threats: Vec<(Seat, Threat)>,
    /// Where the opponent would have made `threats`, and with which mark.
    pub trap: Option<(Seat, Cell)>,
    /// The cell of a hint or of a better move, and the line that its reason speaks of.
    pub advised: Option<Cell>,
    pub advised_line: Option<Line>,
    /// The position whose complete lines are shown.
    pub end: Board,
    /// The side of the child who is looking. The other side's line is a loss; with no side, as
    /// between two people, any line is a prize.
    pub own_side: Option<Seat>,
    /// Whether a hand points at the advised cell.
    pub shows_hand: bool,
    /// What the coach says of each move.
    pub values: Option<Analysis<Board>>,
    /// Whether the cell that is pointed at shows the mark that it would get.
    pub is_playable: bool,
    /// Whether the arrows and the digits are the grid's.
    pub has_keys: bool,
}

#[derive(Clone, Copy)]
pub struct Ghost {
    pub cell: Cell,
    pub seat: Seat,
    /// The number of the step that tells of it, from 1.
    pub step: usize,
}

impl Scene {
    /// A game as it stands, with no advice.
    pub fn new(history: &History<Board>, is_playable: bool) -> Self {
        let last_move = history.last().map(|(_, cell)| cell);
        Self { last_move, is_playable, has_keys: true, ..Self::plain(history.position(), None) }
    }

    /// A series' current game, or what its review is showing.
    pub fn of(series: &Series<Board>) -> Self {
        let own_side = series.seats().computer().map(|computer| computer.seat.other());
        if let Some(review) = series.review() {
            // Two people look at why a move loses from the side that played it.
            let asker = review.step().map(|_| review.shown().0.turn());
            return Self { own_side: own_side.or(asker), ..Self::of_review(review) };
        }
        let hint = series.coach().hint();
        Self {
            advised: hint.map(|advice| advice.best),
            advised_line: hint.and_then(|advice| advice.reason.line()),
            values: series.coach().values().cloned(),
            own_side,
            ..Self::new(series.game().history(), series.person_to_move())
        }
    }

    pub fn plain(board: Board, advice: Option<Advice<Board>>) -> Self {
        Self {
            board,
            last_move: None,
            last_move_is_mistake: false,
            last_move_is_a_prize: false,
            ghosts: Vec::new(),
            threats: Vec::new(),
            trap: None,
            advised: advice.map(|advice| advice.best),
            advised_line: advice.and_then(|advice| advice.reason.line()),
            end: board,
            own_side: None,
            shows_hand: false,
            values: None,
            is_playable: false,
            has_keys: false,
        }
    }

    fn of_review(review: &Review<Board>) -> Self {
        let (before, played) = review.shown();
        if review.better().is_some() {
            return Self::plain(before, review.better());
        }
        let after = before.play(played).unwrap_or(before);
        let mut scene = Self::plain(review.step().map_or(after, |step| step.root), None);
        if scene.board == after {
            scene.last_move = Some(played);
            scene.last_move_is_mistake =
                review.judged().is_some_and(|all| all[review.at()].is_mistake());
        }
        match (review.steps(), review.step()) {
            (Some(steps), Some(step)) => scene.add_demonstration(&steps[..=review.step_at()], step),
            _ => scene.threats = all_threats(&after),
        }
        scene
    }

    /// Whether the game ends on a line that is a prize.
    pub fn line_is_a_prize(&self) -> bool {
        let Some(Outcome::Won(winner)) = self.end.outcome() else { return false };
        self.own_side != Some(winner.other())
    }

    /// `steps` go up to `current`.
    pub fn add_demonstration(&mut self, steps: &[Step<Board>], current: &Step<Board>) {
        for (at, &cell) in current.path.iter().enumerate() {
            // A step that is a whole line of its own numbers its moves instead.
            let step = match current.point {
                Point::WinInstead { .. } => at + 1,
                _ => steps.iter().take_while(|step| step.first <= at).count(),
            };
            self.ghosts.push(Ghost { cell, seat: current.position_after(at).turn(), step });
        }
        self.end = current.end();
        self.threats = all_threats(&self.end);
        if self.threats.is_empty() {
            // A block leaves no threat, so the ones that were blocked are drawn.
            for (before, _) in current.own_moves() {
                self.threats.extend(all_threats(&before));
            }
        }
    }
}

/// A finished game has none.
pub fn all_threats(board: &Board) -> Vec<(Seat, Threat)> {
    let mut all = Vec::new();
    for seat in Seat::BOTH.into_iter().filter(|_| board.outcome().is_none()) {
        all.extend(threats(board, seat).into_iter().map(|threat| (seat, threat)));
    }
    all
}
