//! Nim from game to game: the table, the players, who starts, and what a game is worth.

use super::{Dice, Match, Runner, Sitting};
use crate::rules::nim::{LastStone, Nim, Take};
use crate::rules::{Game, Outcome, PlayerName, Score, Scoreboard, Seat};
use crate::store::{GameResult, SavedNim, Table};
use crate::strategy::Computer;

/// Who sits at the table. Every seat but the computer's has a name, and the names differ.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Players {
    pub names: [Option<PlayerName>; 2],
    pub computer: Option<Computer>,
}

/// Players, and which of them starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seating {
    pub players: Players,
    pub starter: Seat,
}

/// How a game of Nim ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub winner: Seat,
    /// The moves that the winner made.
    pub score: Score,
}

impl Ending {
    pub fn of(game: &Match<Nim>) -> Option<Self> {
        let Outcome::Won(winner) = game.outcome()? else { return None };
        let moves = game.history().filter(|(before, _)| before.turn() == winner).count();
        Some(Self { winner, score: Score::new(moves as u32) })
    }

    pub fn score_of(self, seat: Seat) -> Score {
        if seat == self.winner { self.score } else { Score::NONE }
    }
}

pub struct NimSeries {
    /// `None` until the players are named.
    pub sitting: Option<Sitting<Nim>>,
    seating: Seating,
    table: Table,
    dice: Dice,
    runner: Runner,
}

impl NimSeries {
    pub fn new(table: Table, computer: Option<Computer>, dice: Dice, runner: Runner) -> Self {
        let players = Players { names: [None, None], computer };
        let seating = Seating { players, starter: Seat::First };
        Self { sitting: None, seating, table, dice, runner }
    }

    pub fn resume(&mut self, SavedNim { table, names, starter, game }: SavedNim) {
        (self.table, self.seating.starter, self.seating.players.names) = (table, starter, names);
        if let Some(game) = game {
            self.seating.players.computer = game.computer;
            self.begin(Match::resume(game));
        }
    }

    /// What to store. A game that has ended is kept only while `unrecorded`, and then as not yet
    /// concluded, so that the next run offers its result again.
    pub fn saved(&self, unrecorded: bool) -> SavedNim {
        let game = self.game().filter(|game| game.outcome().is_none() || unrecorded);
        let game = game.map(|game| {
            let mut saved = game.saved().clone();
            saved.concluded &= game.outcome().is_none();
            saved
        });
        let Seating { players, starter } = self.seating.clone();
        SavedNim { table: self.table, names: players.names, starter, game }
    }

    pub fn game(&self) -> Option<&Match<Nim>> {
        self.sitting.as_ref().map(Sitting::game)
    }

    pub fn in_progress(&self) -> bool {
        self.game().is_some_and(Match::in_progress)
    }

    /// The players, and who starts the next game.
    pub fn seating(&self) -> &Seating {
        &self.seating
    }

    /// The person at a seat; `None` for the computer.
    pub fn name(&self, seat: Seat) -> Option<&PlayerName> {
        self.seating.players.names[seat.index()].as_ref()
    }

    pub fn table(&self) -> Table {
        self.table
    }

    /// Whether the game on the table gave its winner a new best. `after` must hold its result.
    pub fn new_best(&self, after: &Scoreboard) -> bool {
        let ending = self.game().filter(|game| !game.is_practice()).and_then(Ending::of);
        let winner = ending.and_then(|ending| after.player(self.name(ending.winner)?));
        winner
            .zip(ending)
            .is_some_and(|(it, ending)| it.best == ending.score && it.best_at == it.last_at)
    }

    /// The heaps that the next game will start from.
    pub fn next_start(&self) -> Nim {
        let start = match self.table {
            Table::Classic => Nim::deal(self.dice.clone().roll()),
            Table::Marienbad => Nim::marienbad(),
            Table::Sticks => Nim::twenty(LastStone::Loses),
            Table::Tokens => Nim::twenty(LastStone::Wins),
            Table::Custom(start) => start,
        };
        start.with_turn(self.seating.starter)
    }

    /// Seats the computer for the name dialog to offer, unless a game is on the table.
    pub fn prefer(&mut self, computer: Option<Computer>) {
        if self.sitting.is_none() {
            self.seating.players.computer = computer;
        }
    }

    /// Starts a game with these players.
    pub fn start(&mut self, seating: Seating) {
        self.seating = seating;
        self.new_game();
    }

    /// Changes the table, with a new game if the players are named.
    pub fn set_table(&mut self, table: Table) {
        self.table = table;
        if self.sitting.is_some() {
            self.new_game();
        }
    }

    /// Starts a game with the same players.
    pub fn new_game(&mut self) {
        let start = self.next_start();
        let game = Match::new(start, self.seating.players.computer, self.dice.roll());
        self.begin(game);
    }

    /// Plays a move for whoever is to move, for a front end that runs the computer itself.
    /// An illegal move does nothing.
    pub fn play(&mut self, take: Take) {
        if let Some(sitting) = &mut self.sitting {
            let _ = sitting.game.play(take);
        }
    }

    /// Goes on with the game in progress, as practice, with other players.
    pub fn substitute(&mut self, players: Players) {
        if let Some(sitting) = &mut self.sitting {
            sitting.seat(players.computer);
            self.seating.players = players;
        }
    }

    /// Follows a renaming in the scores, unless it would make the two players one.
    pub fn rename(&mut self, from: &PlayerName, to: &PlayerName) {
        let names = &mut self.seating.players.names;
        if from == to || !names.iter().flatten().any(|name| name == to) {
            names
                .iter_mut()
                .flatten()
                .filter(|name| *name == from)
                .for_each(|name| *name = to.clone());
        }
    }

    /// Concludes a game that has just ended: the start passes to the other seat. Gives the result
    /// to record, if the game counts.
    pub fn settle(&mut self) -> Option<GameResult> {
        let game = &mut self.sitting.as_mut()?.game;
        game.conclude()?;
        self.seating.starter = game.start().turn().other();
        let (id, ending) = (game.id(), Ending::of(game).filter(|_| !game.is_practice())?);
        let score = |seat| Some((self.name(seat)?.clone(), ending.score_of(seat)));
        Some(GameResult { id, scores: Seat::BOTH.into_iter().filter_map(score).collect() })
    }

    fn begin(&mut self, mut game: Match<Nim>) {
        if let Some(computer) = game.computer() {
            self.seating.players.names[computer.seat.index()] = None;
        }
        let scored = game.start().is_standard_start();
        if !scored {
            game.make_practice();
        }

        match &mut self.sitting {
            Some(sitting) => sitting.replace(game, sitting.coach() && !scored),
            None => self.sitting = Some(Sitting::new(game, self.runner.clone())),
        }
    }
}
