//! Why it works: heaps in their groups, beside what to try on them.

use eframe::egui::{Id, Ui};

use super::LearnAction;
use crate::gui::Sound;
use crate::gui::boards::faces::{Mood, Portrait};
use crate::gui::boards::nim::{Aids, Scene};
use crate::gui::boards::{GameBoard, OnBoard};
use crate::gui::kit::pointer::Repeats;
use crate::gui::kit::theme::{BODY, LARGE, LARGE_PICTURE, Shape, WIDEST_CONTENT};
use crate::gui::kit::{AnyAction, Block, BoardPage, Button, Handled, Text, button, row, stack};
use crate::gui::shell::{Frame, Moment, Outline, Page, Request, Shell};
use crate::learn::path::PathStep;
use crate::learn::proof::{Finding, Proof, ProofTask};
use crate::play::{Pieces, Session};
use crate::rules::nim::Nim;
use crate::store::{Gain, StepId};
use crate::strategy::Level;
use crate::strategy::nim::GROUPS;
use crate::text::{Words, say, sentences};

#[derive(Default)]
pub struct ProofPage {
    proof: Proof,
    board: GameBoard<Nim>,
}

#[derive(Clone)]
enum ProofAction {
    Answer(u8),
    TryAgain,
    GiveUp,
    GoOn,
}

impl Handled for ProofAction {}

fn main_id() -> Id {
    Id::unique("main button of the proof")
}

impl ProofPage {
    fn scene(&self) -> Scene {
        let (proof, task) = (&self.proof, self.proof.task());
        let mut scene = Scene::new(proof.history(), Pieces::Stones, proof.wants_a_move());
        scene.shows_groups = true;
        scene.has_sliders = proof.wants_a_move();
        scene.aids = Aids { fives: false, odd_groups: task != ProofTask::FindSize };
        if let Some(Finding::Mended(method)) = proof.finding() {
            (scene.chosen, scene.is_reviewed) = (Some(method.take), true);
        }
        scene
    }

    fn buttons(&self, words: &Words) -> Block<'static> {
        let main = |button: Button| button.id(main_id()).repeats(Repeats::Ignored).wrapping();
        let answer = |(at, (number, name)): (usize, (u8, String))| {
            let button = Button::new(("answer", at), number.to_string()).named(name);
            let button = if at == 0 { main(button) } else { button.repeats(Repeats::Ignored) };
            button.on(ProofAction::Answer(number)).grow()
        };
        let size = |&size: &u8| (size, say!(words, "proof-size", size = size));
        let heap = |(heap, _): (u8, u8)| (heap, say!(words, "proof-choose-heap", heap = heap));
        match self.proof.task() {
            ProofTask::FindSize => Block::row(GROUPS[1..].iter().map(size).enumerate().map(answer)),
            ProofTask::FindHeap => Block::row(
                self.proof.history().start().numbered().map(heap).enumerate().map(answer),
            ),
            _ if self.proof.wants_a_move() => Block::nothing(),
            _ if self.proof.is_task_done() => {
                row![main(button!(words, "path-continue")).primary().on(ProofAction::GoOn).grow()]
            }
            _ => {
                let give_up = button!(words, "proof-give-up").wrapping().on(ProofAction::GiveUp);
                row![
                    main(button!(words, "try-again")).on(ProofAction::TryAgain).grow(),
                    self.proof.may_give_up().then(|| give_up.grow()),
                ]
            }
        }
    }

    fn announce(&self, shell: &mut Shell) {
        let (words, proof) = (shell.words, &self.proof);
        let heaps = proof.history().position();
        let heaps = heaps.heaps().iter().map(|&stones| words.sum_of_groups(stones) + ".");
        let task = || sentences(heaps.chain([words.proof_task(proof)]));
        shell.announce(words.proof_finding(proof).unwrap_or_else(task));
    }
}

impl Page for ProofPage {
    fn show<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> Block<'a> {
        let (view, words, colors) = (frame.view, frame.view.words, frame.view.colors);
        let title = match self.proof.task() {
            ProofTask::FindSize | ProofTask::FindHeap | ProofTask::Rebuild => {
                say!(words, "proof-method")
            }
            ProofTask::KeepPairs => say!(words, "proof-keep-title"),
            ProofTask::BreakPairs => say!(words, "proof-break-title"),
        };
        let size = if view.shape == Shape::Wide { LARGE } else { BODY - 1.0 };
        let is_done = self.proof.is_task_done();
        let task =
            (!is_done).then(|| Text::new(words.proof_task(&self.proof), size, colors.ink).left());
        let color = if is_done { colors.players[1] } else { colors.advice };
        let finding =
            words.proof_finding(&self.proof).map(|it| Text::new(it, size, color).semibold().left());
        // Where they must scroll, the news comes first.
        let said =
            if view.shape == Shape::Wide { stack![task, finding] } else { stack![finding, task] };
        let how = self.proof.wants_a_move().then(|| view.aside(say!(words, "puzzle-how-to-take")));
        let said = stack![said, how];
        let mood = if matches!(self.proof.finding(), Some(Finding::Mended(_))) {
            Mood::Cheers
        } else {
            Mood::Waits
        };
        let owl = Block::painted(move |ui, view, rect| {
            Portrait::of(Level::Perfect, mood).paint_alive(ui, view, rect);
        });
        let owl = (view.shape == Shape::Wide).then(|| owl.tallest(LARGE_PICTURE).grow());
        let said = said.scrolling(("proof", &title)).stretch();
        let panel = stack![owl, said, self.buttons(words)].card();
        let scene = self.scene();
        let page = BoardPage::new(
            view.heading(title, colors.ink),
            self.board.lesson_table(ui, view, scene),
        );
        stack![page.panel(panel).board_first().block(view).widest(WIDEST_CONTENT).grow()]
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        if let Some(take) = self.board.read(action, self.proof.history().position(), shell) {
            if !self.proof.play(take) {
                return;
            }
            self.board.clear_selection();
            let is_right = self.proof.is_task_done();
            self.board.moved_with(if is_right { Sound::Solved } else { Nim::MOVE_SOUND }, shell);
        } else if let Some(action) = action.get() {
            self.board.rest();
            match action {
                ProofAction::Answer(number) => self.proof.answer(number),
                ProofAction::TryAgain => self.proof.try_again(),
                ProofAction::GiveUp => self.proof.give_up(),
                ProofAction::GoOn => {
                    if self.proof.go_on() {
                        shell.session.earn(Gain::Step(StepId::Proof));
                        return shell.send(LearnAction::End(PathStep::Proof));
                    }
                }
            }
        } else {
            return;
        }
        shell.send(Request::FocusHome);
        self.announce(shell);
    }

    fn handle_moment(&mut self, moment: Moment, shell: &mut Shell) {
        if moment == Moment::Entered {
            self.announce(shell);
        }
    }

    fn describe(&self, outline: &mut Outline, _: &Session) {
        let table = self.proof.history().position();
        outline.home = Some(if self.proof.wants_a_move() { table.home(None) } else { main_id() });
    }
}
