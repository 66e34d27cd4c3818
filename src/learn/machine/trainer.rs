//! A learner with all that a class needs around it: a partner, a judge, and the game on show.

use rand::SeedableRng;

use super::{Bout, Boxed, Dice, Judge, Learner, Partner, Standing};
use crate::strategy::{Level, Solved, Value};

#[derive(Clone)]
pub struct Trainer<G: Boxed> {
    learner: Learner<G>,
    judge: Judge<G>,
    partner: Partner<G>,
    bout: Bout<G>,
    /// Whether a person has moved in the game on show, which the partner then does not count.
    person_has_moved: bool,
    dice: Dice,
}

impl<G: Boxed + Solved> Trainer<G> {
    /// For X-O this takes some milliseconds: keep it off the thread that draws.
    pub fn new(learner: Learner<G>, level: Level, seed: u64) -> Self {
        Self {
            judge: Judge::new(&learner),
            partner: Partner::new(level, &learner),
            bout: Bout::new(&learner),
            person_has_moved: false,
            dice: Dice::seed_from_u64(seed),
            learner,
        }
    }

    pub fn learner(&self) -> &Learner<G> {
        &self.learner
    }

    pub fn judge(&self) -> &Judge<G> {
        &self.judge
    }

    pub fn bout(&self) -> &Bout<G> {
        &self.bout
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
        self.bout.result(&self.learner)
    }

    pub fn is_opponents_turn(&self) -> bool {
        self.result().is_none() && self.bout.position().turn() != self.learner.seat()
    }

    /// The next thing to see: a move, the lesson of a finished game, or a new game's first move.
    pub fn step(&mut self) {
        if self.bout.lesson().is_some() {
            self.new_game();
        }
        if self.result().is_some() {
            self.teach();
        } else if self.is_opponents_turn() {
            self.bout.let_partner_move(&self.learner, &self.partner, &mut self.dice);
        } else {
            self.bout.let_machine_move(&self.learner, &mut self.dice);
        }
    }

    /// Goes on to the next lesson.
    pub fn finish_game(&mut self) {
        self.step();
        while self.bout.lesson().is_none() {
            self.step();
        }
    }

    /// Plays a person's move, if it is the opponent's turn.
    ///
    /// # Errors
    /// Why the move is refused.
    pub fn play(&mut self, played: G::Move) -> Result<(), G::Illegal> {
        if self.is_opponents_turn() {
            self.bout.play(&self.learner, played)?;
            self.person_has_moved = true;
        }
        Ok(())
    }

    /// Plays games that nobody sees.
    pub fn train(&mut self, games: u32) {
        self.new_game();
        for _ in 0..games {
            self.learner.train(&mut self.partner, &mut self.dice);
        }
    }

    /// Has the machine learn from the game on show, if it is over and has not been learnt from.
    pub fn teach(&mut self) {
        let partner = (!self.person_has_moved).then_some(&mut self.partner);
        self.bout.teach(&mut self.learner, partner);
    }

    /// An unfinished game is dropped. A finished one is learnt from first.
    pub fn new_game(&mut self) {
        self.teach();
        self.bout = Bout::new(&self.learner);
        self.person_has_moved = false;
    }

    pub fn forget(&mut self) {
        self.new_game();
        self.learner.forget();
    }
}
