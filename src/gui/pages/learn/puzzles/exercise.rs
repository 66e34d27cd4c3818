//! One puzzle as a page, whichever its game: what is done to it, and what is heard of it.

use eframe::egui::{Key, Ui};

use super::solving::{PuzzleBoard, PuzzleSetting, Solving, SolvingAction};
use super::{PuzzlesAction, Section, header, panel, wording};
use crate::gui::Sound;
use crate::gui::boards::GameBoard;
use crate::gui::kit::theme::WIDEST_CONTENT;
use crate::gui::kit::{AnyAction, Block, BoardPage, keys, stack};
use crate::gui::shell::{Celebration, Frame, Moment, Outline, Page, Request, Shell};
use crate::learn::progress::extra_puzzle;
use crate::learn::puzzles::{Attempt, AttemptEvent, Hint, Punishment, Puzzle, Stage};
use crate::play::Session;
use crate::store::{Fact, Gain};
use crate::strategy::Level;
use crate::text::Words;

pub fn begin(setting: PuzzleSetting, seed: u64, shell: &mut Shell) -> Box<dyn Page> {
    match setting.puzzle {
        Puzzle::Xo(board) => Box::new(Solving::new(setting, board, seed, shell)),
        Puzzle::Nim(nim) => Box::new(Solving::new(setting, nim, seed, shell)),
    }
}

impl<G: PuzzleBoard> Page for Solving<G> {
    fn show<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> Block<'a> {
        self.read_step_keys(ui, frame);
        let header = header::show(
            frame,
            self.setting.chapter,
            self.setting.section,
            self.setting.is_projected,
        );
        let panel = panel::show(ui, frame, self);
        // A lone heap is a row, which leaves height for the words.
        let is_a_row = matches!(self.setting.puzzle, Puzzle::Nim(nim) if nim.heaps().len() == 1);
        let page = BoardPage::new(header, G::show(self, ui, frame)).panel(panel);
        let page = if is_a_row { page } else { page.board_first() };
        stack![page.block(frame.view).widest(WIDEST_CONTENT).grow()]
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        if let Some(played) = self.board.read(action, self.attempt.position(), shell) {
            self.play(played, shell);
        } else if let Some(action) = action.get() {
            self.act(action, shell);
        } else {
            return;
        }
        self.update(shell);
    }

    fn handle_moment(&mut self, moment: Moment, shell: &mut Shell) {
        if moment == Moment::Tick {
            self.update(shell);
        }
    }

    fn describe(&self, outline: &mut Outline, _: &Session) {
        outline.words = self.words(&outline.words);
        outline.home = Some(match self.attempt.stage() {
            Stage::Punished(_) | Stage::Lost => panel::try_again_id(),
            Stage::Solved => panel::next_id(),
            _ if self.is_example() => panel::next_id(),
            _ => self.attempt.position().home(self.hinted()),
        });
    }
}

impl<G: PuzzleBoard> Solving<G> {
    fn new(setting: PuzzleSetting, start: G, seed: u64, shell: &mut Shell) -> Self {
        let attempt = Attempt::new(start, seed, shell.session.runner());
        let attempt = if shell.session.has_coach() { attempt } else { attempt.without_verdicts() };
        let mut solving =
            Self { setting, attempt, board: GameBoard::default(), was_first_try: None };
        if solving.is_example() {
            // The example is a puzzle whose whole hint is given.
            solving.attempt.ask_for_hint();
            solving.attempt.ask_for_hint();
        } else {
            solving.announce(shell);
        }
        solving.update(shell);
        solving
    }

    fn play(&mut self, played: G::Move, shell: &mut Shell) {
        match self.attempt.play(played) {
            Ok(false) => {}
            Ok(true) => self.note_move(shell),
            Err(why) => self.board.refuse(self.attempt.position(), why, shell),
        }
    }

    fn act(&mut self, action: SolvingAction, shell: &mut Shell) {
        match action {
            SolvingAction::AskForHint => {
                self.board.forget_refusal();
                self.note(Fact::Hint, shell);
                self.attempt.ask_for_hint();
                self.give_hint(shell);
            }
            SolvingAction::ShowStep(at) => {
                let told = wording::punishment(shell.words, &self.attempt);
                if let Some(line) = told.and_then(|(lines, _)| lines.into_iter().nth(at))
                    && self.attempt.show_step(at)
                {
                    shell.announce(line.text);
                }
            }
            SolvingAction::Skip => {
                self.settle_extra(false, shell);
                shell.send(PuzzlesAction::Next);
            }
            SolvingAction::TryAgain => {
                self.attempt.try_again();
                self.board.rest();
                if let Some(hinted) = self.hinted() {
                    G::offer(self, hinted, shell);
                }
                self.announce(shell);
                shell.send(Request::FocusHome);
            }
        }
    }

    fn update(&mut self, shell: &mut Shell) {
        shell.wake_after(self.attempt.tick(shell.now(), shell.session.pace()));
        for event in self.attempt.take_events() {
            match event {
                AttemptEvent::HintReady => self.give_hint(shell),
                AttemptEvent::Slipped => self.note(Fact::WrongMove, shell),
                AttemptEvent::Judged => self.announce_stage(shell),
                AttemptEvent::Replied => {
                    self.note_move(shell);
                    self.announce_stage(shell);
                }
            }
        }
    }

    fn note(&mut self, fact: Fact, shell: &mut Shell) {
        match self.setting.section {
            Section::Numbered(number) if !self.setting.is_projected => {
                shell.session.earn(Gain::Puzzle(self.setting.chapter, number, fact));
            }
            _ => self.settle_extra(fact == Fact::Solved, shell),
        }
    }

    /// An extra puzzle counts once, by the first thing that happens to it.
    fn settle_extra(&mut self, is_first_try: bool, shell: &mut Shell) {
        let counts = self.setting.section == Section::Extra && !self.setting.is_projected;
        if counts && self.was_first_try.is_none() {
            self.was_first_try = Some(is_first_try);
            let gain = extra_puzzle(shell.session.record(), self.setting.chapter, is_first_try);
            shell.session.earn(gain);
        }
    }

    fn announce(&self, shell: &mut Shell) {
        // A new puzzle speaks before the shell has asked it for its words.
        shell.announce(wording::spoken(&self.words(shell.words), shell.session, self));
    }

    fn words(&self, words: &Words) -> Words {
        let (side, owl) = (self.attempt.start().turn(), words.opponent(Level::Perfect));
        words.about(self.setting.puzzle.pieces()).addressing(side, &owl)
    }

    /// A move that ends the game has no sound of its own, since solving the puzzle has one.
    fn note_move(&mut self, shell: &mut Shell) {
        let goes_on = self.attempt.position().outcome().is_none();
        self.board.clear_selection();
        self.board.moved_with(goes_on.then_some(G::MOVE_SOUND), shell);
    }

    /// The move that a hint has given.
    fn hinted(&self) -> Option<G::Move> {
        let (hint, advice) = self.attempt.hint()?;
        (hint == Hint::TheMove).then_some(advice.best)
    }

    fn give_hint(&mut self, shell: &mut Shell) {
        let Some(hint) = wording::hint(shell.words, &self.attempt) else { return };
        if self.is_example() {
            self.announce(shell);
        } else {
            shell.announce(hint);
        }
        if let Some(hinted) = self.hinted() {
            G::offer(self, hinted, shell);
            shell.send(Request::FocusHome);
        }
    }

    /// Tells of the stage that a move has just led to.
    fn announce_stage(&mut self, shell: &mut Shell) {
        let focus = shell.ctx.memory(|memory| memory.focused());
        match self.attempt.stage() {
            Stage::Solved => {
                self.note(Fact::Solved, shell);
                shell.send(Request::Play(Sound::Solved));
                shell.send(Request::Celebrate(Celebration::Win));
                shell.send(Request::FocusHome);
            }
            Stage::Punished(_) => {
                self.note(Fact::WrongMove, shell);
                self.board.rest();
                shell.send(Request::FocusHome);
            }
            Stage::Lost => shell.send(Request::FocusHome),
            // A button that plays a move loses the focus while it is the opponent's turn.
            Stage::Choosing if focus.is_none_or(|it| self.attempt.position().is_spent(it)) => {
                shell.send(Request::FocusHome);
            }
            Stage::Choosing | Stage::Judging | Stage::Replying => {}
        }
        self.announce(shell);
    }

    /// Up and down go through a punishment's steps.
    fn read_step_keys(&self, ui: &Ui, frame: Frame) {
        let Stage::Punished(Punishment::Loss { shown, .. }) = *self.attempt.stage() else { return };
        match keys::take(ui, &[Key::ArrowUp, Key::ArrowDown]).last() {
            Some(Key::ArrowUp) => frame.send(SolvingAction::ShowStep(shown.saturating_sub(1))),
            Some(_) => frame.send(SolvingAction::ShowStep(shown + 1)),
            None => {}
        }
    }
}
