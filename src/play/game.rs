//! One game from its start: its moves, who plays, and whether it counts.

use super::dice::unforeseeable;
use crate::rules::{Game, Outcome, Seat};
use crate::store::{GameId, SavedGame};
use crate::strategy::{Computer, Level, Solved};

#[derive(Clone, Debug)]
pub struct Match<G: Game> {
    saved: SavedGame<G>,
    /// The start, then the position after each move, undone ones included.
    positions: Vec<G>,
}

impl<G: Game> Match<G> {
    pub fn new(start: G, computer: Option<Computer>, seed: u64) -> Self {
        let id = GameId(unforeseeable());
        let (moves, undone, practice, concluded) = (Vec::new(), 0, false, false);
        Self::resume(SavedGame { id, seed, start, moves, undone, computer, practice, concluded })
    }

    pub fn resume(saved: SavedGame<G>) -> Self {
        let mut moves = saved.moves.iter();
        let next = |position: &G| position.play(*moves.next()?).ok();
        Self { positions: std::iter::successors(Some(saved.start), next).collect(), saved }
    }

    pub fn saved(&self) -> &SavedGame<G> {
        &self.saved
    }

    pub fn id(&self) -> GameId {
        self.saved.id
    }

    pub fn start(&self) -> G {
        self.saved.start
    }

    /// How many moves stand.
    pub fn played(&self) -> usize {
        self.saved.moves.len() - self.saved.undone
    }

    pub fn position(&self) -> G {
        self.positions[self.played()]
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.position().outcome()
    }

    /// Each move that stands, with the position that it was played in.
    pub fn history(&self) -> impl Iterator<Item = (G, G::Move)> {
        self.positions.iter().copied().zip(self.saved.moves.iter().copied()).take(self.played())
    }

    /// Whether starting again would throw moves away.
    pub fn in_progress(&self) -> bool {
        self.played() > 0 && self.outcome().is_none()
    }

    pub fn computer(&self) -> Option<Computer> {
        self.saved.computer
    }

    /// The computer's level, if it sits there.
    pub fn level_at(&self, seat: Seat) -> Option<Level> {
        Computer::at(self.saved.computer, seat)
    }

    /// The computer's level, if it has a move to make.
    pub fn computer_to_move(&self) -> Option<Level> {
        self.level_at(self.position().turn()).filter(|_| self.outcome().is_none())
    }

    pub fn person_to_move(&self) -> bool {
        self.outcome().is_none() && self.computer_to_move().is_none()
    }

    pub fn is_practice(&self) -> bool {
        self.saved.practice
    }

    pub fn make_practice(&mut self) {
        self.saved.practice = true;
    }

    /// Changes the seats. In mid-game that is practice.
    pub fn seat(&mut self, computer: Option<Computer>) {
        self.saved.practice |= self.in_progress();
        self.saved.computer = computer;
    }

    /// Plays a move, which forgets any that were undone.
    pub fn play(&mut self, chosen: G::Move) -> Result<(), G::Illegal> {
        let (next, played) = (self.position().play(chosen)?, self.played());
        self.saved.moves.truncate(played);
        self.saved.moves.push(chosen);
        self.saved.undone = 0;
        self.positions.truncate(played + 1);
        self.positions.push(next);
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        self.previous_turn().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.saved.undone > 0
    }

    /// Goes back to a person's previous turn.
    pub fn undo(&mut self) {
        if let Some(at) = self.previous_turn() {
            self.saved.undone = self.saved.moves.len() - at;
            self.make_practice();
        }
    }

    /// Goes on to a person's next turn, or as far as the game had gone.
    pub fn redo(&mut self) {
        let last = self.saved.moves.len();
        let next = (self.played() + 1..last).find(|&at| self.is_persons_turn(at));
        self.saved.undone = last - next.unwrap_or(last);
    }

    /// The outcome, the first time that it is asked for after the game ends, and never again.
    pub fn conclude(&mut self) -> Option<Outcome> {
        let outcome = self.outcome().filter(|_| !self.saved.concluded)?;
        self.saved.concluded = true;
        Some(outcome)
    }

    fn previous_turn(&self) -> Option<usize> {
        (0..self.played()).rfind(|&at| self.is_persons_turn(at))
    }

    fn is_persons_turn(&self, at: usize) -> bool {
        self.level_at(self.positions[at].turn()).is_none()
    }
}

impl<G: Solved> Match<G> {
    /// The work of choosing the computer's move, if it has one to make, to run anywhere.
    pub fn thought(&self) -> Option<impl FnOnce() -> Option<G::Move> + Send + use<G>> {
        let level = self.computer_to_move()?;
        let (position, played, seed) = (self.position(), self.played(), self.saved.seed);
        Some(move || level.choose(position, played, seed))
    }
}
