//! X-O by search, and the reasons for its best moves.

mod demonstration;
mod ranking;
mod reasons;
mod search;
mod solver;
mod symmetry;
mod tactics;

pub use demonstration::Point;
pub use reasons::{Reason, line_to_look_at};
pub use solver::Solver;
pub use symmetry::Symmetry;
pub use tactics::{Effect, Threat, can_fork, fork_cells, natural_order, spoilt_fork, threats};

use super::{Advice, Analysis, Demonstration, Explained, Judged, Solved, StopFlag, Value};
use crate::rules::xo::{Board, Cell};

impl Solved for Board {
    fn valued_moves(&self, stop: &StopFlag) -> Vec<(Cell, Value)> {
        Solver::new(self.size(), stop).valued_moves(self)
    }

    fn best_moves(analysis: &Analysis<Self>, stop: &StopFlag) -> Vec<Cell> {
        ranking::best_moves(analysis, stop)
    }
}

impl Explained for Board {
    type Reason = Reason;
    type Point = Point;

    fn advise(
        analysis: &Analysis<Self>,
        mistake: Option<Cell>,
        stop: &StopFlag,
    ) -> Option<Advice<Self>> {
        reasons::advise(analysis, mistake, stop)
    }

    fn justify(judged: &Judged<Self>, stop: &StopFlag) -> Option<Advice<Self>> {
        reasons::justify(judged, stop)
    }

    fn demonstrate(judged: &Judged<Self>, stop: &StopFlag) -> Option<Demonstration<Self>> {
        demonstration::demonstrate(judged, stop)
    }
}
