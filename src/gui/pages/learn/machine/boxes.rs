//! The X-O machine's page: the box in use as a grid to play on, and the boxes of this game.

use eframe::egui::{Id, Ui};

use super::action::{Mode, ScreenAction};
use super::box_picture::{self, TURNS};
use super::browser::{self, BoxBrowser};
use super::screen::{MachineGame, MachineScreen};
use super::{Which, beads, results};
use crate::gui::boards::xo::{Grid, Scene, cell_id};
use crate::gui::kit::theme::{FIGURE_WIDTH, PICTURE, SMALL, Shape, Space, WIDE_BUTTON};
use crate::gui::kit::{Block, BoardPage, Text, View, button, row, stack};
use crate::gui::shell::Frame;
use crate::learn::machine::{Learner, Trainer};
use crate::play::SavedMachines;
use crate::rules::Game;
use crate::rules::xo::{Board, Size};
use crate::strategy::Level;
use crate::text::say;

/// The first of the second turn's boxes: the first turn has only the one that is already in view.
const FIRST_BROWSED: usize = 1;
/// Of the grid's width, in a wide window.
const PANEL_SHARE: f32 = 1.3;
/// Upright, where all scrolls together: the grid, and the same while the panel matters more.
const LOWEST_GRID: f32 = WIDE_BUTTON;
const LOWEST_GRID_ASIDE: f32 = 156.0;
const SMALL_BOX: f32 = FIGURE_WIDTH;

impl MachineGame for Board {
    const WHICH: Which = Which::Xo;

    fn load(saved: &SavedMachines) -> Learner<Self> {
        saved.xo.as_ref().map_or_else(Learner::menace, Learner::from_saved_xo)
    }

    fn stored_opponent(saved: &SavedMachines) -> Option<Level> {
        saved.xo.as_ref()?.opponent
    }

    fn store(learner: &Learner<Self>, opponent: Level) -> SavedMachines {
        let mut machine = learner.saved_boxes();
        machine.opponent = Some(opponent);
        SavedMachines { nim: None, xo: Some(machine) }
    }

    fn page<'a>(
        screen: &'a mut MachineScreen<Self>,
        ui: &Ui,
        frame: Frame<'a>,
        header: Block<'a>,
    ) -> Option<BoardPage<'a>> {
        let (view, screen) = (frame.view, &*screen);
        let trainer = screen.trainer.as_ref()?;
        let (board, panel) = match screen.opened {
            Some(number) => {
                let browser = BoxBrowser { screen, learner: trainer.learner(), opened: number };
                (browser.opened_box(view), browser.all_boxes(view))
            }
            None => (game(ui, view, screen, trainer), panel(frame, screen, trainer)),
        };
        let is_aside = screen.opened.is_some() || screen.games_fly_by();
        let lowest = if is_aside { LOWEST_GRID_ASIDE } else { LOWEST_GRID };
        Some(match view.shape {
            Shape::Wide => {
                let both = row![board.grow(), panel.scrolling("results").share(PANEL_SHARE)];
                BoardPage::new(header, both.gap(Space::Wide))
            }
            Shape::Upright => {
                let both = stack![board.height(lowest).stretch(), panel.stretch()];
                BoardPage::new(header, both.scrolling(("boxes", screen.opened.is_some())))
            }
            Shape::Low => BoardPage::new(header, board).panel(panel.scrolling("results")),
        })
    }

    fn move_id(&self) -> Option<Id> {
        self.moves().first().copied().map(cell_id)
    }
}

fn panel<'a>(
    frame: Frame,
    screen: &'a MachineScreen<Board>,
    trainer: &'a Trainer<Board>,
) -> Block<'a> {
    let (view, words) = (frame.view, frame.view.words);
    let browse = button!(words, "machine-browse").id(browser::toggle_id()).wrapping();
    let browse = browse.on(ScreenAction::Open(Some(FIRST_BROWSED)));
    let wrong = results::wrong_beads_button(frame, screen.shows_wrong);
    let boxes = row![boxes_of_game(view, screen, trainer).grow(), browse.width(PICTURE)];
    if !screen.shows_results() {
        return stack![boxes].centred();
    }
    let standing = results::low_standing(view, trainer, screen.shows_wrong, wrong);
    let curve = results::curve(view, trainer.learner().curve(), true).stretch();
    // Where the panel scrolls, what there is to watch comes first.
    if view.shape != Shape::Wide && screen.games_fly_by() {
        stack![curve, standing, boxes]
    } else {
        stack![boxes, standing, curve]
    }
}

/// The game, under the beads of the box that the machine is about to use or has just used.
fn game<'a>(
    ui: &Ui,
    view: &View,
    screen: &'a MachineScreen<Board>,
    trainer: &Trainer<Board>,
) -> Block<'a> {
    let history = trainer.game().history();
    let has_keys = screen.mode == Mode::Playing;
    let scene = Scene { has_keys, ..Scene::new(history, screen.is_persons_turn()) };
    let grid = screen.board.grid(ui, view, scene);
    if trainer.result().is_some() {
        return grid;
    }
    let board = history.position();
    let just_used = history.last().filter(|_| trainer.is_opponents_turn());
    let kinds = trainer.learner().beads_for(&just_used.map_or(board, |(before, _)| before));
    grid.under(move |ui, view, rect| {
        for kind in &kinds {
            let place = Grid::within(rect, Size::Three).place(kind.played);
            let is_wrong = screen.is_crossed_out(kind);
            if board.mark(kind.played).is_some() {
                let corner = place.lerp_inside([0.87, 0.13]);
                beads::paint(ui, view, corner, place.width() * 0.08, view.colors.advice, is_wrong);
                continue;
            }
            // A person would take a cell with beads on it for a taken one.
            if screen.is_persons_turn() {
                continue;
            }
            box_picture::paint_beads(ui, view, place, kind, &kinds, is_wrong);
            ui.ctx().accesskit_node_builder(cell_id(kind.played), |node| {
                node.set_description(view.words.beads(kind.count, is_wrong));
            });
        }
    })
}

/// A place for each of the machine's turns, with the box that it drew from and what that taught.
fn boxes_of_game<'a>(
    view: &View,
    screen: &'a MachineScreen<Board>,
    trainer: &'a Trainer<Board>,
) -> Block<'a> {
    let game = trainer.game();
    let mut drawn = game.turns().into_iter().filter(|turn| turn.bead.is_some());
    let change = game.reinforcement().and_then(|it| it.changes.first()).map(|&(_, change)| change);
    let height = if view.shape == Shape::Wide { PICTURE } else { SMALL_BOX };
    Block::row((1..=TURNS).map(|number| {
        let turn = drawn.next();
        let picture = Block::painted(move |ui, view, rect| {
            let grid = box_picture::grid_in(rect);
            let Some(turn) = turn else { return box_picture::paint_absent(ui, view, grid) };
            let kinds = trainer.learner().beads_for(&turn.before);
            box_picture::paint(ui, view, grid, screen, turn.before, &kinds);
            box_picture::outline_cell(ui, view, grid, turn.played);
        });
        let label = match change.filter(|_| turn.is_some()) {
            Some(change) => beads::change(view, change, SMALL),
            None => {
                Text::new(say!(view.words, "machine-turn", turn = number), SMALL, view.colors.muted)
            }
        };
        stack![picture.height(height), label.unspoken_lines(1)].gap(Space::None).grow()
    }))
}
