//! Find the trick: a game, then its pieces over a strip of numbers to mark.

mod buttons;
mod cells;
mod layout;
mod page;
mod picture;

use eframe::egui::Ui;

use super::one_heap::{OneHeap, OtherTable};
use crate::gui::Sound;
use crate::gui::boards::GameBoard;
use crate::gui::kit::{AnyAction, Block, Handled, button};
use crate::gui::shell::{
    Answer, Celebration, Frame, Moment, Outline, Page, Question, Request, Shell, menu,
};
use crate::learn::trick::{COMPUTER, Hop, Players, SURE_WINS_TO_PASS, TrickSearch, TrickStage};
use crate::play::{Dice, Pieces, Session};
use crate::rules::Seat;
use crate::rules::nim::Nim;
use crate::store::{Gain, Person, StepId};
use crate::strategy::Value;
use crate::text::{StripNumbering, Words, joined, say};

pub struct TrickPage {
    table: OneHeap,
    search: TrickSearch,
    /// Whose search it is. `None` until it has been read from their record.
    owner: Option<Person>,
    board: GameBoard<Nim>,
    dice: Option<Dice>,
    /// When the last move, step or fold began.
    changed_at: Option<f64>,
    /// The number that the Tab key stops on. The arrows lead to the others.
    cursor: u8,
    /// Whether a strip that scrolls must still be brought to the number that is spoken of.
    must_scroll: bool,
}

#[derive(Clone)]
enum TrickAction {
    AskOtherTable,
    NewGame(Players),
    /// Changes a number's mark, or explains it again if the reveal has settled it.
    Tap(u8),
    ShowStrip,
    AskToClear,
    Clear,
    Test,
    Answer(Value),
    Reveal,
    StepBack,
    RestartReveal,
    AdoptTheRule,
    ReturnToGame,
}

impl Handled for TrickAction {}

impl Default for TrickPage {
    fn default() -> Self {
        let table = OneHeap::default();
        Self {
            table,
            search: TrickSearch::new(table.nim),
            owner: None,
            board: GameBoard::default(),
            dice: None,
            changed_at: None,
            cursor: 0,
            must_scroll: true,
        }
    }
}

impl TrickPage {
    /// Turns to a table of one heap, with the marks that the player has there.
    pub fn open(&mut self, nim: Nim, pieces: Pieces, session: &mut Session) {
        let nim = nim.with_turn(Seat::First);
        // The track's words know of one race only.
        let is_other_race = pieces == Pieces::Track && nim != Nim::race();
        let pieces = if is_other_race { Pieces::Tokens } else { pieces };
        let player = session.player();
        if nim != self.table.nim || self.owner != Some(player) {
            self.search = TrickSearch::new(nim);
            if let Some(marks) = session.record().strips.get(&self.search.table()) {
                self.search.resume(marks);
            }
            self.owner = Some(player);
        }
        self.table = OneHeap { nim, pieces };
        self.search.return_to_game();
        self.cursor = StripNumbering::of(pieces).number(0);
        self.search.restart_pause();
    }

    fn keep_marks(&self, session: &mut Session) {
        if let (Some(owner), Some(marks)) = (self.owner, self.search.marks()) {
            session.credit(owner, vec![Gain::Marks(self.search.table(), marks)]);
        }
    }

    /// Another player has their own marks. Those on show were kept when they last changed.
    fn reopen_if_player_changed(&mut self, session: &mut Session) {
        if self.owner != Some(session.player()) {
            self.open(self.table.nim, self.table.pieces, session);
        }
    }

    fn act(&mut self, action: TrickAction, shell: &mut Shell) {
        match action {
            TrickAction::AskOtherTable => {
                let play = |words: &Words| button!(words, "play-this");
                return shell.open(OtherTable::new(self.table, play));
            }
            TrickAction::AskToClear => return shell.open(question_before_clearing(shell.words)),
            TrickAction::Tap(number) if !self.search.is_settled(number) => {
                return self.change_mark(number, shell);
            }
            TrickAction::Tap(number) => self.search.explain(number),
            TrickAction::NewGame(players) => self.search.new_game(players),
            TrickAction::ShowStrip => self.search.show_strip(),
            TrickAction::Clear => {
                self.search.strip().numbers().for_each(|n| self.search.mark(n, None))
            }
            TrickAction::Test => {
                let roll = self.roll(shell.session);
                self.search.test(roll);
                let is_untested = matches!(self.search.stage(), TrickStage::Game(Some(_)));
                if !is_untested {
                    shell.send(Request::FocusHome);
                }
            }
            TrickAction::Answer(value) => match self.search.answer(value) {
                Some(true) => {
                    shell.send(Request::Play(Sound::Solved));
                    shell.send(Request::Celebrate(Celebration::Win));
                }
                Some(false) => shell.send(Request::Play(Sound::Refusal)),
                None => {}
            },
            TrickAction::Reveal | TrickAction::RestartReveal if !shell.session.has_coach() => {
                return;
            }
            TrickAction::Reveal => {
                self.search.reveal_step();
                if self.search.stage() == TrickStage::Rule {
                    shell.send(Request::FocusHome);
                }
            }
            TrickAction::StepBack => self.search.step_back(),
            TrickAction::RestartReveal => self.search.restart_reveal(),
            TrickAction::AdoptTheRule => {
                self.search.adopt_the_rule();
                shell.send(Request::FocusHome);
            }
            TrickAction::ReturnToGame => self.search.return_to_game(),
        }
        self.tell_stage(None, shell);
    }

    fn roll(&mut self, session: &Session) -> u64 {
        self.dice.get_or_insert_with(|| session.dice()).roll()
    }

    /// From no mark to winning, to losing, and back to none.
    fn change_mark(&mut self, number: u8, shell: &mut Shell) {
        let numbering = shell.words.numbering();
        let next = match self.search.strip().mark(number).map(|mark| numbering.value(mark)) {
            None => Some(Value::Win),
            Some(Value::Win) => Some(Value::Loss),
            Some(_) => None,
        };
        self.search.mark(number, next.map(|mark| numbering.value(mark)));
        shell.send(Request::Play(Sound::Mark));
        shell.announce(shell.words.trick_cell(&self.search, number));
    }

    fn tell_move(&mut self, hop: Option<Hop>, shell: &mut Shell) {
        let Some(hop) = hop else { return };
        let game = self.search.game();
        self.board.unchoose();
        if self.search.sure_wins() >= SURE_WINS_TO_PASS {
            shell.session.earn(Gain::Step(StepId::Trick));
        }
        if game.winner().is_some() {
            shell.send(Request::FocusHome);
        }
        match game.winner() {
            Some(seat) if seat != COMPUTER || !game.has_computer => {
                self.board.moved_with(Sound::Win, shell);
                shell.send(Request::Celebrate(Celebration::Win));
            }
            _ => self.board.moved(shell),
        }
        self.tell_stage(Some(hop), shell);
    }

    /// Starts the animation, and tells a screen reader what is now on show.
    fn tell_stage(&mut self, hop: Option<Hop>, shell: &mut Shell) {
        self.changed_at = Some(shell.ctx.time());
        self.must_scroll = true;
        // The table may have changed since the shell chose its words.
        let words = shell.words.about(self.table.pieces);
        let game = self.search.game();
        let is_mid_game = hop.is_some() && game.winner().is_none();
        let parts = [
            hop.map(|hop| words.trick_move(game, hop)),
            Some(words.trick_heading(&self.search)),
            words.trick_note(&self.search).filter(|_| !is_mid_game),
        ];
        shell.announce(joined(parts.into_iter().flatten(), "\n"));
    }
}

fn question_before_clearing(words: &Words) -> Question {
    Question::new(
        words,
        say!(words, "trick-clear-title"),
        say!(words, "trick-clear-why"),
        Answer::new(say!(words, "clear-yes"), TrickAction::Clear),
    )
}

impl Page for TrickPage {
    fn show<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> Block<'a> {
        self.page(ui, frame)
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        if let Some(take) = self.board.read(action, self.search.game().position(), shell) {
            let hop = self.search.take(take.count());
            self.tell_move(hop, shell);
        } else if let Some(OneHeap { nim, pieces }) = action.get() {
            if nim.variant().last_stone() != self.table.nim.variant().last_stone() {
                shell.announce(shell.words.about(pieces).new_rule(nim.variant()));
            }
            self.open(nim, pieces, shell.session);
            self.tell_stage(None, shell);
        } else if let Some(action) = action.get() {
            self.act(action, shell);
        } else {
            return;
        }
        self.keep_marks(shell.session);
    }

    fn handle_moment(&mut self, moment: Moment, shell: &mut Shell) {
        self.reopen_if_player_changed(shell.session);
        match moment {
            Moment::Entered => self.search.restart_pause(),
            Moment::Tick => {
                let dice = self.dice.get_or_insert_with(|| shell.session.dice());
                let tick = self.search.tick(shell.now(), shell.session.pace(), || dice.roll());
                shell.wake_after(tick.wait);
                if tick.done.is_some() {
                    self.tell_move(tick.done, shell);
                    self.keep_marks(shell.session);
                }
            }
            Moment::Left | Moment::WindowReturned => {}
        }
    }

    fn describe(&self, outline: &mut Outline, _: &Session) {
        outline.words = outline.words.about(self.table.pieces);
        outline.bar.push(self.table.menu(&outline.words, TrickAction::AskOtherTable));
        outline.menu.push(if self.search.shows_strip() {
            let clear =
                button!(outline.words, "trick-clear").enabled(self.search.strip().has_marks());
            menu::item(clear, TrickAction::AskToClear)
        } else {
            menu::item(button!(outline.words, "trick-show-strip"), TrickAction::ShowStrip)
        });
        outline.help(Words::trick_help);
        outline.home = Some(self.most_useful_button());
        outline.recovers_focus = !self.search.waits_for_computer();
        if !self.search.is_playing() {
            outline.back = Some(AnyAction::new(TrickAction::ReturnToGame));
        }
    }
}
