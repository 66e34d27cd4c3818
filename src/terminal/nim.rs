//! `xo-nim-term nim`.

use super::{Closed, Console, scores};
use crate::cli::Flags;
use crate::play::{Dice, Ending, NimSeries, Players, Runner, Seating};
use crate::rules::nim::Nim;
use crate::rules::{Game, PlayerName, Score, Scoreboard, Seat};
use crate::store::{ResultStatus, Scorebook};
use crate::text::{Describe, say};

pub fn play(console: &mut Console, flags: &Flags) -> Result<(), Closed> {
    let mut book = Scorebook::new(flags.folder());
    let known = scores::sync(console, &mut book).ledger.board;
    let players = ask_players(console, flags, &known)?;
    let dice = Dice::new(flags.start.seed);
    let series = NimSeries::new(flags.start.table(), flags.computer, dice, Runner::Inline);
    let mut table = Table { console, series, book, known };
    table.series.start(Seating { players, starter: Seat::First });
    let ended = table.play_games();
    if table.book.outbox().has(ResultStatus::AtRisk) {
        scores::sync_within(table.console, &mut table.book, std::time::Duration::ZERO);
        if table.book.outbox().has(ResultStatus::AtRisk) {
            table.console.complain(&say!(table.console.words, "term-result-lost"));
        }
    }
    ended
}

fn ask_players(
    console: &mut Console,
    flags: &Flags,
    known: &Scoreboard,
) -> Result<Players, Closed> {
    let words = console.words;
    let mut names = [None, None];
    for seat in
        Seat::BOTH.into_iter().filter(|&seat| flags.computer.is_none_or(|it| it.seat != seat))
    {
        let name = console.ask(&say!(words, "term-name", number = seat.index() + 1), |typed| {
            PlayerName::facing(typed, names[seat.other().index()].as_ref())
                .map_err(|why| words.bad_name(why))
        })?;
        names[seat.index()] = Some(known.spelling(&name).clone());
    }
    Ok(Players { names, computer: flags.computer })
}

struct Table<'a, 'words> {
    console: &'a mut Console<'words>,
    series: NimSeries,
    book: Scorebook,
    known: Scoreboard,
}

impl Table<'_, '_> {
    fn play_games(&mut self) -> Result<(), Closed> {
        loop {
            self.play_game()?;
            if !self.console.wants_a_game()? {
                return Ok(());
            }
            self.known = scores::sync(self.console, &mut self.book).ledger.board;
            self.series.new_game();
        }
    }

    fn play_game(&mut self) -> Result<(), Closed> {
        let words = self.console.words;
        let Some(game) = self.series.game() else { return Ok(()) };
        self.console.print(words.nim_rule(game.start().variant()))?;
        if game.is_practice() {
            self.console.print(say!(words, "practice-long"))?;
        }
        while let Some(game) = self.series.game() {
            if let Some(ending) = Ending::of(game) {
                return self.finish(game.position(), ending);
            }
            let (position, name) = (game.position(), self.name(game.position().turn()));
            self.show_players()?;
            self.show_heaps(position)?;
            let take = if let Some(take) = self.console.computer_move(game) {
                self.console.print(Nim::tell_move(words, &name, take))?;
                take
            } else {
                self.console.ask(&say!(words, "term-move", name = name), |typed| {
                    position.read(typed).map_err(|why| Nim::refusal(words, why))
                })?
            };
            self.series.play(take);
        }
        Ok(())
    }

    fn finish(&mut self, position: Nim, ending: Ending) -> Result<(), Closed> {
        let words = self.console.words;
        let result = self.series.settle();
        let id = result.as_ref().map(|result| result.id);
        result.into_iter().for_each(|result| self.book.submit(result));
        let winner = words.nim_won(self.series.name(ending.winner).map(PlayerName::as_str));
        // A closed output must not stop the result from being recorded.
        let shown = self.show_heaps(position).and_then(|()| self.console.print(winner));
        let report = scores::sync(self.console, &mut self.book);
        shown?;
        self.known = report.ledger.board;
        let new_best = !report.unread && self.series.new_best(&self.known);
        for seat in [ending.winner, ending.winner.other()] {
            if let Some(name) = self.series.name(seat) {
                self.console.print(words.final_score(name.as_str(), ending, seat))?;
            }
            if new_best && seat == ending.winner {
                self.console.print(say!(words, "new-best"))?;
            }
        }
        let status = match id {
            None => "practice-long",
            Some(id) if self.book.outbox().status(id) != Some(ResultStatus::Recorded) => {
                "score-not-saved"
            }
            Some(_) => "score-saved",
        };
        self.console.print(say!(words, status))?;
        self.show_players()?;
        self.console.print(say!(words, "term-top-ten"))?;
        scores::list(self.console, &self.known)
    }

    fn name(&self, seat: Seat) -> String {
        self.series
            .name(seat)
            .map_or_else(|| say!(self.console.words, "computer-subject"), ToString::to_string)
    }

    fn show_players(&self) -> Result<(), Closed> {
        Seat::BOTH.into_iter().filter_map(|seat| self.series.name(seat)).try_for_each(|name| {
            let [last, best] = self.known.last_and_best(name).map(Score::moves);
            let words = self.console.words;
            self.console.print(say!(
                words,
                "term-player",
                name = name.as_str(),
                last = last,
                best = best
            ))
        })
    }

    fn show_heaps(&self, position: Nim) -> Result<(), Closed> {
        position.numbered().try_for_each(|(heap, stones)| {
            self.console.print(format!("{heap} |{} | {stones}", " *".repeat(stones.into())))
        })
    }
}
