//! The Nim machine's page: its cups, its results, and a person's moves.

use eframe::egui::{Id, Ui};

use super::action::{Mode, ScreenAction};
use super::screen::{MachineGame, MachineScreen};
use super::shelf::Shelf;
use super::{Which, cups, results};
use crate::gui::boards::nim::take_id;
use crate::gui::kit::theme::{BODY, SMALL, Shape, Space};
use crate::gui::kit::{Block, BoardPage, Icon, Kind, Text, View, button, row, stack};
use crate::gui::pages::learn::LearnAction;
use crate::gui::pages::learn::one_heap::OneHeap;
use crate::gui::shell::Frame;
use crate::learn::machine::{Learner, Rule, Trainer};
use crate::play::SavedMachines;
use crate::rules::nim::Nim;
use crate::rules::{Game, Seat};
use crate::strategy::{Level, Value};
use crate::text::{BoxWords, say};

/// Of the curve's width, in a wide window.
const STANDING_SHARE: f32 = 0.5;

impl MachineGame for Nim {
    const WHICH: Which = Which::Nim;

    fn load(saved: &SavedMachines) -> Learner<Self> {
        saved.nim.as_ref().map_or_else(|| Learner::classroom(Rule::Cups), Learner::from_saved_nim)
    }

    fn stored_opponent(saved: &SavedMachines) -> Option<Level> {
        saved.nim.as_ref()?.cups.opponent
    }

    fn store(learner: &Learner<Self>, opponent: Level) -> SavedMachines {
        let mut machine = learner.to_saved();
        machine.cups.opponent = Some(opponent);
        SavedMachines { nim: Some(machine), xo: None }
    }

    fn page<'a>(
        screen: &'a mut MachineScreen<Self>,
        ui: &Ui,
        frame: Frame<'a>,
        header: Block<'a>,
    ) -> Option<BoardPage<'a>> {
        let view = frame.view;
        let takes = takes(screen, ui, view);
        let trainer = screen.trainer.as_ref()?;
        let shelf = Shelf { screen, trainer };
        let contents = screen.opened.map(|number| contents(view, shelf, number));
        let warning = warning(view, trainer);
        let cups = shelf.block().stretch();
        let page = |board: Block<'a>| BoardPage::new(header, board.scrolling("cups"));
        if !screen.shows_results() {
            return Some(page(stack![cups, warning, contents]).note(takes));
        }
        let curve =
            contents.unwrap_or_else(|| results::curve(view, trainer.learner().curve(), false));
        let button = if trainer.has_learnt_to_win() {
            let trick = button!(view.words, "machine-to-trick");
            let trick = trick.kind(Kind::Filled(view.colors.advice));
            Some(trick.on(LearnAction::FindTrickOf(trainer.learner().start())))
        } else {
            results::wrong_beads_button(frame, screen.shows_wrong)
        };
        if view.shape == Shape::Wide {
            let standing = results::tall_standing(view, trainer, screen.shows_wrong, button)
                .share(STANDING_SHARE);
            return Some(page(stack![cups, warning, row![curve.grow(), standing]]).note(takes));
        }
        let standing = results::low_standing(view, trainer, screen.shows_wrong, button);
        // Sideways, there is room under the cups for the takes or for the standing, but not both.
        let (board, panel) = match view.shape {
            Shape::Low if takes.is_none() => {
                (stack![cups, standing], Some(stack![warning, curve.stretch()]))
            }
            Shape::Low => (stack![cups], Some(stack![warning, curve.stretch(), standing])),
            _ => (stack![cups, warning, curve, standing], None),
        };
        Some(page(board).panel(panel.map(|it| it.scrolling("results"))).note(takes))
    }

    fn move_id(&self) -> Option<Id> {
        self.moves().first().map(|take| take_id(take.count()))
    }
}

/// The Take buttons and their digits, in a game against a person.
fn takes(screen: &mut MachineScreen<Nim>, ui: &Ui, view: &View) -> Option<Block<'static>> {
    let trainer = screen.trainer.as_ref().filter(|_| screen.mode == Mode::Playing)?;
    let table = OneHeap::new(trainer.learner().start());
    let scene = table.scene(trainer.game().history(), screen.is_persons_turn());
    screen.board.read_digit(ui, view, &scene);
    screen.board.take_buttons(view, &scene)
}

/// Says so if the machine sits on the side that loses against perfect play.
fn warning(view: &View, trainer: &Trainer<Nim>) -> Option<Text> {
    let seat = if trainer.learner().seat() == Seat::First { "first" } else { "second" };
    let why = || say!(view.words, "machine-losing-side", seat = seat);
    let cannot_win = trainer.judge().best_possible() == Value::Loss;
    cannot_win.then(|| Text::new(why(), SMALL, view.colors.caution).semibold())
}

/// The card for the cup that is being looked into.
fn contents(view: &View, shelf: Shelf, number: usize) -> Block<'static> {
    let title = Text::new(Nim::box_name(view.words, number), BODY, view.colors.ink);
    let piles = shelf.piles(number);
    let beads = if piles.is_empty() {
        Text::new(say!(view.words, "machine-no-beads"), BODY, view.colors.muted).unspoken()
    } else {
        cups::contents(view, &piles)
    };
    let beads = stack![title.semibold().left().unspoken(), stack![beads].centred().stretch()];
    let close = button!(view.words, "close").id(Id::unique("close the cup")).icon(Icon::Close);
    let close = close.kind(Kind::Quiet).on(ScreenAction::Open(None));
    row![beads.gap(Space::Tight).grow(), stack![close].rigid()].card().kept_in_view("cup", number)
}
