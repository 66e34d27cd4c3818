//! One game of the machine's, a move at a time, for people to watch or to play in.

use rand::seq::IndexedRandom;

use super::{Bead, Boxed, Learner, Partner};
use crate::play::History;
use crate::rules::{Game, Outcome};
use crate::strategy::{Generator, Solved, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn<G: Game> {
    pub before: G,
    pub played: G::Move,
    /// The bead that chose it. There is none for the opponent's move, or for X-O's last cell.
    pub bead: Option<Bead>,
}

/// What a finished game did to the boxes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reinforcement {
    /// How the game ended for the machine.
    pub result: Value,
    /// Each bead that was rewarded or punished, with how many like it were added or removed.
    pub changes: Vec<(Bead, i32)>,
    pub refilled: Vec<usize>,
}

/// Each method must be given the learner that the game was made for.
#[derive(Clone, Debug)]
pub struct MachineMatch<G: Game> {
    history: History<G>,
    /// For each move of `history`, the bead that chose it.
    beads: Vec<Option<Bead>>,
    resigned_at: Option<usize>,
    reinforcement: Option<Reinforcement>,
}

impl<G: Boxed> MachineMatch<G> {
    pub fn new(learner: &Learner<G>) -> Self {
        Self {
            history: History::new(learner.start()),
            beads: Vec::new(),
            resigned_at: None,
            reinforcement: None,
        }
    }

    pub fn history(&self) -> &History<G> {
        &self.history
    }

    pub fn position(&self) -> G {
        self.history.position()
    }

    pub fn turns(&self) -> Vec<Turn<G>> {
        let turn = |((before, played), &bead)| Turn { before, played, bead };
        self.history.iter().zip(&self.beads).map(turn).collect()
    }

    /// The empty box at which the machine has resigned.
    pub fn resigned_at(&self) -> Option<usize> {
        self.resigned_at
    }

    /// The machine's result, once the game is over.
    pub fn result(&self, learner: &Learner<G>) -> Option<Value> {
        self.outcome(learner).map(|outcome| learner.result_of(outcome))
    }

    /// `None` until [`MachineMatch::teach`].
    pub fn reinforcement(&self) -> Option<&Reinforcement> {
        self.reinforcement.as_ref()
    }

    /// Plays a person's move. It does nothing unless it is their turn.
    ///
    /// # Errors
    /// Why the move is refused.
    pub fn play(&mut self, learner: &Learner<G>, played: G::Move) -> Result<(), G::Illegal> {
        if self.position().turn() == learner.seat() { Ok(()) } else { self.push(played, None) }
    }

    /// The machine draws a bead and plays it, or resigns. It does nothing unless it is its turn.
    pub fn let_machine_move(&mut self, learner: &Learner<G>, random: &mut Generator) {
        if self.position().turn() != learner.seat() || self.outcome(learner).is_some() {
            return;
        }
        let Some(number) = learner.box_for(&self.position()) else {
            return self.push_legal(self.position().moves().first().copied(), None);
        };
        let Some(bead) = learner.draw(number, random) else {
            self.resigned_at = Some(number);
            return;
        };
        let beads = learner.beads_for(&self.position()).into_iter().find(|it| it.bead == bead);
        self.push_legal(beads.map(|it| it.played), Some(bead));
    }

    /// Does nothing unless it is the partner's turn.
    pub fn let_partner_move(
        &mut self,
        learner: &Learner<G>,
        partner: &Partner<G>,
        random: &mut Generator,
    ) where
        G: Solved,
    {
        if self.position().turn() == learner.seat() || self.outcome(learner).is_some() {
            return;
        }
        let Some(node) = learner.map.node_of(&self.position()) else { return };
        let next = partner.choose(node, self.history.len(), random);
        self.push_legal(learner.map.moves_to(&self.position(), next).choose(random).copied(), None);
    }

    /// Has the machine learn from the game, once, if it is over. Give the partner, if it had one.
    pub fn teach(&mut self, learner: &mut Learner<G>, partner: Option<&mut Partner<G>>)
    where
        G: Solved,
    {
        let Some(outcome) = self.outcome(learner).filter(|_| self.reinforcement.is_none()) else {
            return;
        };
        if let Some(partner) = partner {
            partner.adapt_to(outcome);
        }
        let result = learner.result_of(outcome);
        let drawn: Vec<Bead> = self.beads.iter().flatten().copied().collect();
        let change =
            |&bead: &Bead| (bead, learner.rule().change(result, drawn.last() == Some(&bead)));
        let changes = drawn.iter().map(change).filter(|&(_, change)| change != 0).collect();
        let refilled = learner.learn(&drawn, result);
        self.reinforcement = Some(Reinforcement { result, changes, refilled });
    }

    fn outcome(&self, learner: &Learner<G>) -> Option<Outcome> {
        let resignation = self.resigned_at.map(|_| Outcome::Won(learner.seat().other()));
        resignation.or(self.position().outcome())
    }

    fn push(&mut self, played: G::Move, bead: Option<Bead>) -> Result<(), G::Illegal> {
        self.history.play(played)?;
        self.beads.push(bead);
        Ok(())
    }

    fn push_legal(&mut self, played: Option<G::Move>, bead: Option<Bead>) {
        let was_played = played.is_some_and(|played| self.push(played, bead).is_ok());
        assert!(was_played, "the map holds only legal moves");
    }
}
