//! `xo-nim-term nim`.

use std::time::Duration;

use super::{Closed, Console, Disk, adaptive, scores};
use crate::cli::Flags;
use crate::play::{Action, Dice, FinishedGame, Occupant, Runner, Seats, Table, Victory};
use crate::rules::nim::Nim;
use crate::rules::{Game, PlayerName, Score, Scoreboard, Seat};
use crate::store::ResultStatus;
use crate::text::{Describe, say};

pub fn play(
    console: &mut Console,
    disk: &mut dyn Disk,
    dice: Dice,
    flags: &Flags,
) -> Result<(), Closed> {
    let known = scores::sync(console, disk).ledger.board;
    let seats = ask_names(console, flags, &known)?;
    let start = flags.start;
    let mut table = Table::new(start.nim_preset(), seats.clone(), dice, Runner::Inline);
    table.arrange(Action::Start { seats, starter: Seat::First });

    let mut dialogue = Dialogue { console, table, disk, known };
    let ended = dialogue.play_games(flags);
    dialogue.save_what_is_at_risk();
    ended
}

fn ask_names(console: &mut Console, flags: &Flags, known: &Scoreboard) -> Result<Seats, Closed> {
    let words = console.words;
    let mut seats = Seats::GUESTS.with_computer(flags.start.computer);
    for seat in Seat::BOTH {
        if seats[seat].is_computer() {
            continue;
        }
        let name = console.ask(&say!(words, "term-name", number = seat.index() + 1), |typed| {
            PlayerName::facing(typed, seats[seat.other()].name()).map_err(|why| words.bad_name(why))
        })?;
        seats[seat] = Occupant::Person(known.spelling(&name).clone());
    }
    Ok(seats)
}

struct Dialogue<'a, 'words> {
    console: &'a mut Console<'words>,
    table: Table<Nim>,
    disk: &'a mut dyn Disk,
    /// The scores as they were last read.
    known: Scoreboard,
}

impl Dialogue<'_, '_> {
    fn play_games(&mut self, flags: &Flags) -> Result<(), Closed> {
        loop {
            adaptive::recall(self.disk, flags, &mut self.table);
            let finished = self.play_game()?;
            self.record_and_tell(&finished)?;
            adaptive::remember(self.console, self.disk, flags, &self.table);
            if !self.console.wants_a_game()? {
                return Ok(());
            }
            self.known = scores::sync(self.console, self.disk).ledger.board;
            self.table.arrange(Action::NewGame);
        }
    }

    fn play_game(&mut self) -> Result<FinishedGame<Nim>, Closed> {
        let words = self.console.words;
        self.console.print(words.nim_rule(self.table.game().start().variant()))?;
        if self.table.game().is_practice() {
            self.console.print(say!(words, "practice-long"))?;
        }
        loop {
            self.show_players()?;
            self.show_heaps()?;
            let position = self.table.game().position();
            let finished = match self.table.seats()[position.turn()].name() {
                Some(name) => {
                    let question = say!(words, "term-move", name = name.as_str());
                    self.console.ask(&question, |typed| {
                        let take = position.read(typed);
                        let played = take.and_then(|take| self.table.act(Action::Play(take)));
                        played.map_err(|why| Nim::refusal(words, why))
                    })?
                }
                None => {
                    let who = say!(words, "computer-subject");
                    self.console.let_computer_move(&mut self.table, &who)
                }
            };
            if let Some(finished) = finished {
                return Ok(finished);
            }
        }
    }

    fn record_and_tell(&mut self, finished: &FinishedGame<Nim>) -> Result<(), Closed> {
        let words = self.console.words;
        if let Some(result) = finished.result() {
            self.disk.submit(result);
        }
        let Some(victory) = Victory::of(&finished.game) else { return Ok(()) };
        let seats = self.table.seats();
        let winner = words.nim_won(seats[victory.winner].name().map(PlayerName::as_str));
        // The winner shows before the disk is waited for, but a closed output must not stop the
        // result from being recorded.
        let shown = self.show_heaps().and_then(|()| self.console.print(winner));
        let report = scores::sync(self.console, self.disk);
        shown?;
        self.known = report.ledger.board;

        let status = self.disk.outbox().status(finished.game.id());
        let new_best =
            status.is_some() && !report.unread && victory.is_new_best(seats, &self.known);
        for seat in [victory.winner, victory.winner.other()] {
            if let Some(name) = seats[seat].name() {
                self.console.print(words.final_score(name.as_str(), victory, seat))?;
            }
            if new_best && seat == victory.winner {
                self.console.print(say!(words, "new-best"))?;
            }
        }
        self.console.print(words.result_status(status))?;
        self.show_players()?;
        self.console.print(say!(words, "term-top-ten"))?;
        scores::list(self.console, &self.known)
    }

    /// Tries once more to save a result before quitting, since the folder may have been mended meanwhile.
    fn save_what_is_at_risk(&mut self) {
        if self.disk.outbox().has(ResultStatus::AtRisk) {
            scores::sync_within(self.console, self.disk, Duration::ZERO);
        }
        if self.disk.outbox().has(ResultStatus::AtRisk) {
            self.console.complain(&say!(self.console.words, "term-result-lost"));
        }
    }

    fn show_players(&self) -> Result<(), Closed> {
        let words = self.console.words;
        for (_, name) in self.table.seats().named() {
            let [last, best] = self.known.last_and_best(name).map(Score::moves);
            let name = name.as_str();
            self.console.print(say!(
                words,
                "term-player",
                name = name,
                last = last,
                best = best
            ))?;
        }
        Ok(())
    }

    fn show_heaps(&self) -> Result<(), Closed> {
        for (heap, stones) in self.table.game().position().numbered() {
            self.console.print(format!("{heap} |{} | {stones}", " *".repeat(stones.into())))?;
        }
        Ok(())
    }
}
