//! A learner with all that a class needs around it: a partner, a judge, and the game on show.

use std::time::Duration;

use rand::SeedableRng;

use super::{Boxed, Judge, Learner, MachineMatch, Partner, Standing};
use crate::play::{Pace, Pause, Tick};
use crate::strategy::{Generator, Level, Solved, Value};

/// Long enough to read what one step did before the next.
pub const STEP_PAUSE: Duration = Duration::from_millis(1300);

#[derive(Clone)]
pub struct Trainer<G: Boxed> {
    learner: Learner<G>,
    judge: Judge<G>,
    partner: Partner<G>,
    game: MachineMatch<G>,
    /// Whether a person has moved in the game on show, which the partner then does not count.
    person_has_moved: bool,
    pause: Pause,
    random: Generator,
}

impl<G: Boxed + Solved> Trainer<G> {
    /// For X-O this takes some milliseconds: keep it off the thread that draws.
    pub fn new(learner: Learner<G>, level: Level, seed: u64) -> Self {
        Self {
            judge: Judge::new(&learner),
            partner: learner.partner(level),
            game: MachineMatch::new(&learner),
            person_has_moved: false,
            pause: Pause::default(),
            random: Generator::seed_from_u64(seed),
            learner,
        }
    }

    pub fn learner(&self) -> &Learner<G> {
        &self.learner
    }

    pub fn judge(&self) -> &Judge<G> {
        &self.judge
    }

    pub fn game(&self) -> &MachineMatch<G> {
        &self.game
    }

    pub fn level(&self) -> Level {
        self.partner.level()
    }

    pub fn games(&self) -> u64 {
        self.learner.curve().total().games()
    }

    pub fn standing(&self) -> Standing {
        self.judge.standing(&self.learner)
    }

    /// Whether it can beat perfect play, and every useful box that it still comes to is right.
    pub fn has_learnt_to_win(&self) -> bool {
        self.judge.best_possible() == Value::Win && self.games() > 0 && {
            let Standing { useful, right, left_behind } = self.standing();
            right + left_behind == useful
        }
    }

    /// The machine's result, once the game on show is over.
    pub fn result(&self) -> Option<Value> {
        self.game.result(&self.learner)
    }

    pub fn is_opponents_turn(&self) -> bool {
        self.result().is_none() && self.game.position().turn() != self.learner.seat()
    }

    /// The next thing to see: a move, what a finished game teaches, or a new game's first move.
    pub fn step(&mut self) {
        self.pause.reset();
        if self.game.reinforcement().is_some() {
            self.new_game();
        }
        if self.result().is_some() {
            self.teach();
        } else if self.is_opponents_turn() {
            self.game.let_partner_move(&self.learner, &self.partner, &mut self.random);
        } else {
            self.game.let_machine_move(&self.learner, &mut self.random);
        }
    }

    /// Steps on until the machine has learnt from a game.
    pub fn finish_game(&mut self) {
        self.step();
        while self.game.reinforcement().is_none() {
            self.step();
        }
    }

    /// Plays a person's move, if it is the opponent's turn.
    ///
    /// # Errors
    /// Why the move is refused.
    pub fn play(&mut self, played: G::Move) -> Result<(), G::Illegal> {
        if self.is_opponents_turn() {
            self.game.play(&self.learner, played)?;
            self.person_has_moved = true;
        }
        Ok(())
    }

    /// Whether a person who is the opponent would be waiting for the machine to move or to learn.
    pub fn owes_a_step(&self) -> bool {
        !self.is_opponents_turn() && self.game.reinforcement().is_none()
    }

    /// In a game against a person, takes the step that the machine owes when it is due.
    pub fn tick(&mut self, now: Duration, pace: Pace) -> Tick<()> {
        if !self.owes_a_step() {
            return Tick::IDLE;
        }
        if let Some(wait) = self.pause.left(now, pace.pause(STEP_PAUSE)) {
            return Tick::waiting(wait);
        }
        self.step();
        // After a move that ends the game, it has still to learn.
        Tick { done: Some(()), wait: self.owes_a_step().then_some(Duration::ZERO) }
    }

    /// Plays games that nobody sees.
    pub fn train(&mut self, games: u32) {
        self.new_game();
        for _ in 0..games {
            self.learner.train(&mut self.partner, &mut self.random);
        }
    }

    /// Has the machine learn from the game on show, if it is over and has not been learnt from.
    pub fn teach(&mut self) {
        let partner = (!self.person_has_moved).then_some(&mut self.partner);
        self.game.teach(&mut self.learner, partner);
    }

    /// An unfinished game is dropped. A finished one is learnt from first.
    pub fn new_game(&mut self) {
        self.teach();
        self.game = MachineMatch::new(&self.learner);
        self.person_has_moved = false;
        self.pause.reset();
    }

    pub fn forget(&mut self) {
        self.new_game();
        self.learner.forget();
    }
}
