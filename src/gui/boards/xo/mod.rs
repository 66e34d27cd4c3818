//! The board of X-O.

pub mod grid;
pub mod keyboard;
pub mod scene;

use eframe::egui::{Id, Ui};
use grid::GridView;
pub use grid::{Grid, cell_id};
pub use scene::Scene;

use super::{GameBoard, LonePlayer, OnBoard};
use crate::gui::Sound;
use crate::gui::kit::{AnyAction, Block, Handled, View};
use crate::gui::shell::Shell;
use crate::play::History;
use crate::rules::xo::{Board, Cell};

impl Handled for Cell {}

impl OnBoard for Board {
    type Selection = ();
    const MOVE_SOUND: Sound = Sound::Mark;
    const IS_SQUARE: bool = true;

    fn read(_: &mut GameBoard<Self>, action: &AnyAction, _: Self, _: &mut Shell) -> Option<Cell> {
        action.get()
    }

    fn plain<'a>(
        board: &'a mut GameBoard<Self>,
        ui: &Ui,
        view: &View,
        history: &History<Self>,
        player: LonePlayer<Self>,
    ) -> Block<'a> {
        let mut scene =
            Scene { own_side: Some(player.side), ..Scene::new(history, player.may_move) };
        if let Some((_, cell)) = player.mistake {
            (scene.last_move, scene.last_move_is_mistake) = (Some(cell), true);
        }
        board.grid(ui, view, scene)
    }

    fn home(&self, hinted: Option<Cell>) -> Id {
        cell_id(hinted.unwrap_or(Cell::new(1, 1)))
    }
}

impl GameBoard<Board> {
    /// The grid with its numbers, as large as its place allows: see [`Grid::within`].
    pub fn grid(&self, ui: &Ui, view: &View, scene: Scene) -> Block<'static> {
        if scene.has_keys {
            keyboard::read(ui, view, scene.board.size());
        }
        let (moved_at, refusal) = (self.moved_at, self.refusal);
        Block::painted(move |ui, view, rect| {
            let grid = Grid::within(rect, scene.board.size());
            for cell in (GridView { scene: &scene, moved_at, refusal }).show(ui, view, grid) {
                view.send(cell);
            }
        })
    }
}
