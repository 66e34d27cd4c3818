//! Find the trick: a row of pieces over a strip of numbers to mark.

mod buttons;
mod cells;
mod key;
mod layout;
mod page;
mod picture;

use std::collections::HashMap;
use std::time::Duration;

use eframe::egui::{Rect, Ui};

use super::one_heap::{OneHeap, OtherTable};
use crate::gui::Sound;
use crate::gui::kit::button;
use crate::gui::kit::{AnyAction, Block};
use crate::gui::shell::menu;
use crate::gui::shell::{Answer, Celebration, Frame, Question, Request, Shell};
use crate::gui::shell::{Moment, Outline, Page};
use crate::learn::trick::{COMPUTER, Hop, Inquiry, Players, TrickStage};
use crate::play::{Dice, Pieces, Session};
use crate::rules::Seat;
use crate::rules::nim::Nim;
use crate::strategy::Value;
use crate::text::{Reading, Words, joined, say};

pub struct Trick {
    table: OneHeap,
    inquiry: Inquiry,
    /// The inquiries of the other tables that were used, with their marks.
    put_aside: HashMap<Nim, Inquiry>,
    dice: Option<Dice>,
    /// When the last move, step or fold began.
    changed_at: Option<f64>,
    /// The number that the Tab key stops on. The arrows lead to the others.
    cursor: u8,
    /// The move that the keyboard comes back to after the computer's turn.
    last_take: u8,
}

#[derive(Clone)]
pub enum Command {
    Choose(OneHeap),
    AskOtherTable,
    NewGame(Players),
    Take(u8),
    /// Changes a number's mark, or explains it again if the reveal has settled it.
    Tap(u8),
    AskToClear,
    Clear,
    Test,
    Answer(Value),
    Reveal,
    RestartReveal,
    ReturnToGame,
}

impl Default for Trick {
    fn default() -> Self {
        let table = OneHeap::default();
        Self {
            table,
            inquiry: Inquiry::new(table.nim),
            put_aside: HashMap::new(),
            dice: None,
            changed_at: None,
            cursor: 0,
            last_take: 1,
        }
    }
}

impl Trick {
    /// Turns to a table of one heap. Each table keeps its marks and its game.
    pub fn open(&mut self, nim: Nim, pieces: Pieces) {
        let nim = nim.with_turn(Seat::First);
        // The track's words know of one race only.
        let is_other_race = pieces == Pieces::Track && nim != Nim::race();
        let pieces = if is_other_race { Pieces::Tokens } else { pieces };
        if nim != self.table.nim {
            let inquiry = self.put_aside.remove(&nim).unwrap_or_else(|| Inquiry::new(nim));
            self.put_aside.insert(self.table.nim, std::mem::replace(&mut self.inquiry, inquiry));
        }
        self.table = OneHeap { nim, pieces };
        self.inquiry.return_to_game();
        self.cursor = Reading::of(pieces).number(0);
        self.inquiry.restart_pause();
    }

    fn carry_out(&mut self, command: Command, shell: &mut Shell) {
        match command {
            Command::AskOtherTable => {
                return shell
                    .open(crate::gui::shell::Cutting(OtherTable::new(self.table, |table| {
                        AnyAction::new(Command::Choose(table))
                    })));
            }
            Command::AskToClear => return shell.open(question_before_clearing(shell.words)),
            Command::Take(count) => {
                self.last_take = count;
                let hop = self.inquiry.take(count);
                return self.tell_move(hop, shell);
            }
            Command::Tap(number) if !self.inquiry.is_settled(number) => {
                return self.change_mark(number, shell);
            }
            Command::Tap(number) => self.inquiry.explain(number),
            Command::Choose(table) => self.open(table.nim, table.pieces),
            Command::NewGame(players) => self.inquiry.new_game(players),
            Command::Clear => {
                self.inquiry.strip().numbers().for_each(|n| self.inquiry.mark(n, None))
            }
            Command::Test => {
                let roll = self.roll(shell.session);
                self.inquiry.test(roll);
                let is_untested = matches!(self.inquiry.stage(), TrickStage::Game(Some(_)));
                if !is_untested {
                    shell.send(Request::FocusHome);
                }
            }
            Command::Answer(value) => match self.inquiry.answer(value) {
                Some(true) => {
                    shell.send(Request::Play(Sound::Solved));
                    shell.send(Request::Celebrate(Celebration::Win));
                }
                Some(false) => shell.send(Request::Play(Sound::Refusal)),
                None => {}
            },
            Command::Reveal | Command::RestartReveal if !shell.session.has_coach() => return,
            Command::Reveal => self.inquiry.reveal_step(),
            Command::RestartReveal => self.inquiry.restart_reveal(),
            Command::ReturnToGame => self.inquiry.return_to_game(),
        }
        self.tell_stage(None, shell);
    }

    fn roll(&mut self, session: &Session) -> u64 {
        self.dice.get_or_insert_with(|| session.dice()).roll()
    }

    /// From no mark to winning, to losing, and back to none.
    fn change_mark(&mut self, number: u8, shell: &mut Shell) {
        let reading = shell.words.reading();
        let next = match self.inquiry.strip().mark(number).map(|mark| reading.value(mark)) {
            None => Some(Value::Win),
            Some(Value::Win) => Some(Value::Loss),
            Some(_) => None,
        };
        self.inquiry.mark(number, next.map(|mark| reading.value(mark)));
        shell.send(Request::Play(Sound::Mark));
        shell.announce(shell.words.trick_cell(&self.inquiry, number));
    }

    fn tell_move(&mut self, hop: Option<Hop>, shell: &mut Shell) {
        let Some(hop) = hop else { return };
        let game = self.inquiry.game();
        match game.winner() {
            Some(seat) if seat != COMPUTER || !game.has_computer => {
                shell.send(Request::Play(Sound::Win));
                shell.send(Request::Celebrate(Celebration::Win));
            }
            _ => shell.send(Request::Play(Sound::Take)),
        }
        self.tell_stage(Some(hop), shell);
    }

    /// Starts the animation, and tells a screen reader what is now on show.
    fn tell_stage(&mut self, hop: Option<Hop>, shell: &mut Shell) {
        self.changed_at = Some(shell.ctx.time());
        // The table may have changed since the shell chose its words.
        let words = shell.words.about(self.table.pieces);
        let game = self.inquiry.game();
        let is_mid_game = hop.is_some() && game.winner().is_none();
        let parts = [
            hop.map(|hop| words.trick_move(game, hop)),
            Some(words.trick_heading(&self.inquiry)),
            words.trick_note(&self.inquiry).filter(|_| !is_mid_game),
        ];
        shell.announce(joined(parts.into_iter().flatten(), "\n"));
    }
}

fn question_before_clearing(words: &Words) -> Question {
    Question {
        title: say!(words, "trick-clear-title"),
        why: say!(words, "trick-clear-why"),
        yes: Answer::new(say!(words, "trick-clear-yes"), Command::Clear),
        otherwise: None,
        no: say!(words, "cancel"),
    }
}

impl Page for Trick {
    fn show<'a>(&'a mut self, _: &Ui, frame: Frame<'a>) -> Block<'a> {
        Block::painted(move |ui, _, rect| self.show_in(ui, rect, frame))
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        if let Some(command) = action.get() {
            self.carry_out(command, shell);
        }
    }

    fn follow(&mut self, moment: Moment, shell: &mut Shell) {
        match moment {
            Moment::Entered => self.enter(shell),
            Moment::Tick => self.update(shell),
            _ => {}
        }
    }

    fn describe(&self, outline: &mut Outline, _: &Session) {
        outline.words = outline.words.about(self.table.pieces);
        outline.bar.push(self.table.menu(&outline.words, Command::Choose, Command::AskOtherTable));
        let clear = button!(outline.words, "trick-clear").enabled(self.inquiry.strip().has_marks());
        outline.menu.push(menu::item(clear, Command::AskToClear));
        outline.help(Words::trick_help);
        outline.home = Some(self.most_useful_button());
        outline.recovers_focus = !self.inquiry.waits_for_computer();
        if !matches!(self.inquiry.stage(), TrickStage::Game(_)) {
            outline.back = Some(AnyAction::new(Command::ReturnToGame));
        }
    }
}

impl Trick {
    fn enter(&mut self, _: &mut Shell) {
        self.inquiry.restart_pause();
    }

    fn update(&mut self, shell: &mut Shell) {
        let now = Duration::try_from_secs_f64(shell.ctx.time()).unwrap_or_default();
        let dice = self.dice.get_or_insert_with(|| shell.session.dice());
        let tick = self.inquiry.tick(now, shell.session.pace(), || dice.roll());
        if let Some(wait) = tick.wait {
            shell.ctx.request_repaint_after(wait);
        }
        self.tell_move(tick.done, shell);
    }

    fn show_in(&mut self, ui: &mut Ui, rect: Rect, frame: Frame) {
        self.show_page(ui, rect, frame);
    }
}
