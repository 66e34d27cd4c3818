//! Find the trick: play on one heap, guess which numbers win, and have the guess tested or the
//! truth revealed. Whatever is left to chance is decided by a `roll`, any random number.

mod game;
mod question;
mod strip;

use std::time::Duration;

pub use game::{COMPUTER, Hop, PUPIL, Players, TrickMatch};
pub use question::FarQuestion;
pub use strip::Strip;

use crate::play::{Pace, Pause, Tick, USUAL_PAUSE};
use crate::rules::nim::{LastStone, Nim};
use crate::store::{Marks, StripTable};
use crate::strategy::Value;

/// Before a game's first move, which the pupil should see coming.
const OPENING_PAUSE: Duration = Duration::from_millis(1500);

/// So many wins in a row with no slip pass the step.
pub const SURE_WINS_TO_PASS: u8 = 2;
/// A shorter win could be luck, and counts neither way.
const FEWEST_CHOICES: usize = 3;

/// What the search is showing. The game waits while it is not in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrickStage {
    /// The game. If the last test could not start one, this holds why until something else happens.
    Game(Option<Untested>),
    Question(FarQuestion),
    /// The reveal, explaining this number.
    Step(u8),
    /// The strip is in rows, for the pupil to see the rule.
    Folded,
    /// The strip stays in rows, and the rule is told.
    Rule,
}

/// Why a test of the marks started no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Untested {
    NothingMarked,
    RightSoFar,
}

/// A pupil's search for the trick of one table.
#[derive(Clone, Debug)]
pub struct TrickSearch {
    strip: Strip,
    game: TrickMatch,
    players: Players,
    stage: TrickStage,
    /// How many numbers the reveal has settled, from 0.
    settled: u8,
    /// The pupil's wins against the computer.
    wins: u8,
    /// How many of the last games against the computer were won with no slip.
    sure_wins: u8,
    /// The strip comes in when the first game has ended, or on request.
    shows_strip: bool,
    /// Whether a test has been won since the marks last changed.
    is_borne_out: bool,
    pause: Pause,
}

impl TrickSearch {
    /// `table` has one heap.
    pub fn new(table: Nim) -> Self {
        let strip = Strip::new(table);
        let players = Players::default();
        let game = TrickMatch::new(&strip, players);
        Self {
            strip,
            game,
            players,
            stage: TrickStage::Game(None),
            settled: 0,
            wins: 0,
            sure_wins: 0,
            shows_strip: false,
            is_borne_out: false,
            pause: Pause::default(),
        }
    }

    /// What its marks are kept under.
    pub fn table(&self) -> StripTable {
        let variant = self.strip.variant();
        let last_wins = variant.last_stone() == LastStone::Wins;
        StripTable { heap: self.strip.last(), last_wins, takes: variant.takes() }
    }

    /// `None` while there is nothing to keep.
    pub fn marks(&self) -> Option<Marks> {
        let marked =
            |value| self.strip.numbers().filter(|&it| self.strip.mark(it) == Some(value)).collect();
        self.shows_strip.then(|| Marks {
            winning: marked(Value::Win),
            losing: marked(Value::Loss),
            wins: self.wins,
        })
    }

    pub fn resume(&mut self, marks: &Marks) {
        marks.winning.iter().for_each(|&number| self.mark(number, Some(Value::Win)));
        marks.losing.iter().for_each(|&number| self.mark(number, Some(Value::Loss)));
        self.wins = marks.wins;
        self.show_strip();
    }

    pub fn shows_strip(&self) -> bool {
        self.shows_strip
    }

    pub fn show_strip(&mut self) {
        self.shows_strip = true;
    }

    pub fn strip(&self) -> &Strip {
        &self.strip
    }

    pub fn game(&self) -> &TrickMatch {
        &self.game
    }

    pub fn players(&self) -> Players {
        self.players
    }

    pub fn stage(&self) -> TrickStage {
        self.stage
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.stage, TrickStage::Game(_))
    }

    pub fn is_revealing(&self) -> bool {
        matches!(self.stage, TrickStage::Step(_) | TrickStage::Folded | TrickStage::Rule)
    }

    pub fn is_folded(&self) -> bool {
        matches!(self.stage, TrickStage::Folded | TrickStage::Rule)
    }

    /// Whether this number's true value is on show.
    pub fn is_settled(&self, number: u8) -> bool {
        self.is_revealing() && number < self.settled
    }

    /// The computer makes no mistake from this many pieces down. At first it sees only a win in
    /// one move, and each of the pupil's wins makes it see a move further.
    pub fn sight(&self) -> u8 {
        let stride = self.strip.variant().most().unwrap_or(self.strip.last()) + 1;
        stride.saturating_mul(self.wins.saturating_add(1))
    }

    pub fn new_game(&mut self, players: Players) {
        self.players = players;
        self.game = TrickMatch::new(&self.strip, players);
        self.restart_pause();
        self.return_to_game();
    }

    pub fn return_to_game(&mut self) {
        self.stage = TrickStage::Game(None);
    }

    /// A person's move. It does nothing unless they may take that many now.
    pub fn take(&mut self, count: u8) -> Option<Hop> {
        if !self.is_playing() || !self.game.allows(count) {
            return None;
        }
        self.return_to_game();
        self.play(count)
    }

    pub fn waits_for_computer(&self) -> bool {
        self.is_playing() && self.game.is_computers_turn()
    }

    /// Plays the computer's move when it is due. Only then does it call `roll`.
    pub fn tick(&mut self, now: Duration, pace: Pace, roll: impl FnOnce() -> u64) -> Tick<Hop> {
        if !self.waits_for_computer() {
            self.restart_pause();
            return Tick::IDLE;
        }
        let pause = if self.game.moves().is_empty() { OPENING_PAUSE } else { USUAL_PAUSE };
        if let Some(wait) = self.pause.left(now, pace.pause(pause)) {
            return Tick::waiting(wait);
        }
        let count = self.game.computers_take(&self.strip, self.sight(), roll());
        Tick::done(count.and_then(|count| self.play(count)))
    }

    /// The computer takes its whole pause again, as it should when the game comes back into view.
    pub fn restart_pause(&mut self) {
        self.pause.reset();
    }

    fn play(&mut self, count: u8) -> Option<Hop> {
        let hop = self.game.play(count)?;
        self.restart_pause();
        self.shows_strip |= self.game.winner().is_some();
        if self.game.has_computer && self.game.has_slipped(&self.strip) {
            self.sure_wins = 0;
        } else if self.is_a_sure_win() {
            self.sure_wins = self.sure_wins.saturating_add(1);
        }
        if self.game.has_computer && self.game.winner() == Some(PUPIL) {
            self.is_borne_out |= self.game.claim.is_some() && !self.game.is_outdated;
            self.wins = self.wins.saturating_add(1);
        }
        Some(hop)
    }

    /// Whether the game was won against the computer, and owes nothing to luck.
    pub fn is_a_sure_win(&self) -> bool {
        let (game, strip) = (&self.game, &self.strip);
        let is_won = game.has_computer && game.winner() == Some(PUPIL);
        is_won && !game.has_slipped(strip) && game.choices(strip).count() >= FEWEST_CHOICES
    }

    pub fn sure_wins(&self) -> u8 {
        self.sure_wins
    }

    /// After the reveal: marks every number rightly, and starts a game that the pupil can win.
    pub fn adopt_the_rule(&mut self) {
        for number in self.strip.numbers() {
            self.mark(number, Some(self.strip.value(number)));
        }
        let starter_wins = self.strip.value(self.strip.last()) == Value::Win;
        self.new_game(if starter_wins { Players::PupilStarts } else { Players::ComputerStarts });
    }

    pub fn mark(&mut self, number: u8, mark: Option<Value>) {
        self.strip.set_mark(number, mark);
        (self.shows_strip, self.is_borne_out) = (true, false);
        self.game.is_outdated = true;
        // What was said of the marks may no longer hold.
        if !self.is_revealing() {
            self.return_to_game();
        }
    }

    pub fn is_borne_out(&self) -> bool {
        self.is_borne_out
    }

    /// Starts a game from the highest mark, right or wrong, so that only a game tells. Once that is
    /// won, it goes on to a wrong mark, or else says how far the idea has got.
    pub fn test(&mut self, roll: u64) {
        let tested = if self.is_borne_out {
            self.strip.mark_to_disprove()
        } else {
            self.strip.highest_mark()
        };
        self.stage = if let Some(number) = tested {
            self.game = TrickMatch::test(&self.strip, number);
            self.is_borne_out |= self.game.winner() == Some(PUPIL);
            self.restart_pause();
            TrickStage::Game(None)
        } else if !self.strip.has_marks() {
            TrickStage::Game(Some(Untested::NothingMarked))
        } else if !self.strip.is_covered() {
            TrickStage::Game(Some(Untested::RightSoFar))
        } else {
            let previous = match self.stage {
                TrickStage::Question(question) => Some(question.number),
                _ => None,
            };
            TrickStage::Question(FarQuestion::new(&self.strip, previous, roll))
        };
    }

    /// Says whether the answer is right, if a question was waiting for one.
    pub fn answer(&mut self, value: Value) -> Option<bool> {
        match &mut self.stage {
            TrickStage::Question(question) if question.answer.is_none() => {
                question.answer = Some(value);
                Some(value == self.strip.value(question.number))
            }
            _ => None,
        }
    }

    /// Settles the numbers up to the next stop. After the last it folds the strip, then tells the
    /// rule. No mark changes.
    pub fn reveal_step(&mut self) {
        self.show_strip();
        match self.next_stop() {
            Some(stop) => self.settle_up_to(stop),
            None if self.is_folded() => self.stage = TrickStage::Rule,
            None => self.stage = TrickStage::Folded,
        }
    }

    fn next_stop(&self) -> Option<u8> {
        self.strip.stops().find(|&stop| stop >= self.settled)
    }

    /// The number that the next step of the reveal will explain, for a class to vote on.
    pub fn number_to_vote_on(&self) -> Option<u8> {
        self.next_stop().filter(|_| matches!(self.stage, TrickStage::Step(_)))
    }

    pub fn can_step_back(&self) -> bool {
        self.is_revealing() && self.settled > 1
    }

    pub fn step_back(&mut self) {
        match self.stage {
            TrickStage::Rule => self.stage = TrickStage::Folded,
            TrickStage::Folded => self.settle_up_to(self.strip.last()),
            TrickStage::Step(_) => {
                let before = self.strip.stops().filter(|&stop| stop + 1 < self.settled).last();
                self.settle_up_to(before.unwrap_or(0));
            }
            TrickStage::Game(_) | TrickStage::Question(_) => {}
        }
    }

    fn settle_up_to(&mut self, number: u8) {
        (self.stage, self.settled) = (TrickStage::Step(number), number + 1);
    }

    /// Shows again why a settled number is what it is.
    pub fn explain(&mut self, number: u8) {
        if self.is_settled(number) {
            self.stage = TrickStage::Step(number);
        }
    }

    pub fn restart_reveal(&mut self) {
        self.settled = 0;
        self.reveal_step();
    }
}
