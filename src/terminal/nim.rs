//! `xo-nim-term nim`.

use std::process::ExitCode;

use super::{Closed, Console, TerminalStorage, records, scores};
use crate::cli::Flags;
use crate::play::{Action, Dice, Entropy, FinishedGame, Occupant, Runner, Seats, Series, Victory};
use crate::rules::nim::Nim;
use crate::rules::{Game, PlayerName, Seat};
use crate::store::{Change, Named, Person, PlayerId, Report};
use crate::text::{Describe, say};

pub fn play(
    console: &mut Console,
    storage: &mut dyn TerminalStorage,
    flags: &Flags,
    entropy: Entropy,
) -> Result<ExitCode, Closed> {
    let known = records::sync(console, storage);
    let (start, dice) = (flags.start, Dice::new(flags.start.seed, entropy));
    let seats = Seats::GUESTS.with_computer(start.computer);
    let series = Series::new(start.nim_preset(), seats, dice, Runner::Inline);
    let players = [None, None];
    let mut dialogue = Dialogue { console, series, storage, flags, entropy, players, known };
    let ended = dialogue.play_games();
    super::at_the_end(ended, records::finish(dialogue.console, dialogue.storage, &dialogue.known))
}

struct Dialogue<'a, 'words> {
    console: &'a mut Console<'words>,
    series: Series<Nim>,
    storage: &'a mut dyn TerminalStorage,
    flags: &'a Flags,
    entropy: Entropy,
    /// Who has each seat. A new name becomes a player with their first result.
    players: [Option<Named>; 2],
    /// What was last read.
    known: Report,
}

impl Dialogue<'_, '_> {
    fn play_games(&mut self) -> Result<(), Closed> {
        loop {
            let seats = self.ask_missing_names()?;
            self.series.arrange(Action::Start { seats, starter: self.series.starter() });
            if self.flags.start.keeps_ladder_step() && !self.known.is_unread {
                self.series.recall_step(self.known.ledger.roster().record(seats.person()));
            }
            let finished = self.play_game()?;
            self.record_and_tell(finished)?;
            if !self.console.wants_a_game()? {
                return Ok(());
            }
            self.known = records::sync(self.console, self.storage);
            self.update_players();
        }
    }

    fn ask_missing_names(&mut self) -> Result<Seats, Closed> {
        let (words, mut seats) = (self.console.words, *self.series.seats());
        for seat in Seat::BOTH {
            if seats[seat].is_computer() || self.players[seat.index()].is_some() {
                continue;
            }
            let opponent = self.players[seat.other().index()].as_ref().map(|it| &it.name);
            let question = say!(words, "term-name", number = seat.index() + 1);
            let name = self.console.ask(&question, |typed| {
                PlayerName::facing(typed, opponent).map_err(|why| words.bad_name(why))
            })?;
            let named = match self.known.ledger.roster().named(&name) {
                Some(known) => Named { id: known.id, name: known.name.clone(), is_typed: false },
                None => Named { id: PlayerId((self.entropy)()), name, is_typed: true },
            };
            seats[seat] = Occupant::Person(Person::Player(named.id));
            self.players[seat.index()] = Some(named);
        }
        Ok(seats)
    }

    /// Follows what a teacher has done meanwhile. The seat of someone who was removed is free.
    fn update_players(&mut self) {
        let ledger = &self.known.ledger;
        for seat in &mut self.players {
            let Some(named) = seat else { continue };
            match ledger.roster().player(named.id) {
                Some(player) if player.is_here() => named.name = player.name.clone(),
                None if !ledger.was_erased(named.id) => {}
                _ => *seat = None,
            }
        }
    }

    fn name(&self, seat: Seat) -> Option<&str> {
        self.players[seat.index()].as_ref().map(|player| player.name.as_str())
    }

    fn play_game(&mut self) -> Result<FinishedGame<Nim>, Closed> {
        let words = self.console.words;
        self.console.print(words.nim_rule(self.series.game().start().variant()))?;
        if self.series.game().is_practice() {
            self.console.print(say!(words, "practice-long"))?;
        }
        loop {
            self.show_players()?;
            self.show_heaps()?;
            let position = self.series.game().position();
            let finished = match self.name(position.turn()) {
                Some(name) => {
                    let question = say!(words, "term-move", name = name);
                    self.console.ask(&question, |typed| {
                        let take = position.read(typed);
                        let played = take.and_then(|take| self.series.act(Action::Play(take)));
                        played.map_err(|why| Nim::refusal(words, why))
                    })?
                }
                None => {
                    let who = say!(words, "computer-subject");
                    self.console.let_computer_move(&mut self.series, &who)
                }
            };
            if let Some(finished) = finished {
                return Ok(finished);
            }
        }
    }

    fn record_and_tell(&mut self, finished: FinishedGame<Nim>) -> Result<(), Closed> {
        let words = self.console.words;
        let Some(victory) = Victory::of(&finished.game) else { return Ok(()) };
        let winner = words.nim_won(self.name(victory.winner));
        // The winner shows before the disk is waited for, but a closed output must not stop the
        // result from being recorded.
        let shown = self.show_heaps().and_then(|()| self.console.print(winner));
        // Only a window keeps tallies.
        let FinishedGame { game, scores: mut gains, ladder_step, points: _, outcome: _ } = finished;
        let (id, has_scores) = (game.id().into(), !gains.is_empty());
        gains.extend(ladder_step.filter(|_| self.flags.start.keeps_ladder_step()));
        self.known = if gains.is_empty() {
            records::sync(self.console, self.storage)
        } else {
            let players = self.players.iter().flatten().cloned().collect();
            records::record(self.console, self.storage, Change { id, players, gains })
        };
        shown?;

        let roster = self.known.ledger.roster();
        let winner = self.series.seats()[victory.winner].person().unwrap_or_default();
        let is_new_best = has_scores
            && !self.known.is_unread
            && victory.is_new_best(roster.record(winner).scores);
        for seat in [victory.winner, victory.winner.other()] {
            if let Some(name) = self.name(seat) {
                self.console.print(words.final_score(name, victory, seat))?;
            }
            if is_new_best && seat == victory.winner {
                self.console.print(say!(words, "new-best"))?;
            }
        }
        self.console.print(words.result_status(has_scores.then(|| self.known.status(id))))?;
        self.show_players()?;
        self.console.print(say!(words, "term-top-ten"))?;
        scores::list(self.console, roster)
    }

    fn show_players(&self) -> Result<(), Closed> {
        let (words, roster) = (self.console.words, self.known.ledger.roster());
        for player in self.players.iter().flatten() {
            let scores = roster.record(Person::Player(player.id)).scores;
            let (name, last, best) = (player.name.as_str(), scores.last, scores.best);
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
        for (heap, stones) in self.series.game().position().numbered() {
            self.console.print(format!("{heap} |{} | {stones}", " *".repeat(stones.into())))?;
        }
        Ok(())
    }
}
