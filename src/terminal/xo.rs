//! `xo-nim-term xo`.

use std::process::ExitCode;

use super::{Closed, Console, TerminalStorage, records};
use crate::cli::Flags;
use crate::play::{Action, Dice, FinishedGame, Runner, Seats, Series};
use crate::rules::xo::{Board, Cell, IllegalMark, Mark, Size};
use crate::rules::{Game, Seat};
use crate::store::{Change, Person, Report};
use crate::text::{Describe, joined, say};

pub fn play(
    console: &mut Console,
    storage: &mut dyn TerminalStorage,
    dice: Dice,
    flags: &Flags,
) -> Result<ExitCode, Closed> {
    let mut known = Report::default();
    let ended = play_games(console, storage, dice, flags, &mut known);
    super::at_the_end(ended, records::finish(console, storage, &known))
}

/// `known` is what was last read. Only the adaptive level's step is kept from a game here.
fn play_games(
    console: &mut Console,
    storage: &mut dyn TerminalStorage,
    dice: Dice,
    flags: &Flags,
    known: &mut Report,
) -> Result<(), Closed> {
    let seats = Seats::GUESTS.with_computer(flags.start.computer);
    let mut series = Series::new(Size::Three, seats, dice, Runner::Inline);
    while console.wants_a_game()? {
        series.arrange(Action::Start { seats: *series.seats(), starter: Seat::First });
        if flags.start.keeps_ladder_step() {
            *known = records::sync(console, storage);
            series.recall_step(known.ledger.roster().record(Person::Guest));
        }
        draw(console, series.game().position())?;
        let finished = loop {
            if let Some(finished) = take_turn(console, &mut series)? {
                break finished;
            }
        };
        // A closed output must not stop the step from being recorded.
        let shown = console
            .print(console.words.xo_outcome(finished.outcome))
            .and_then(|()| draw(console, series.game().position()));
        if let Some(step) = finished.ladder_step.filter(|_| flags.start.keeps_ladder_step()) {
            let change =
                Change { id: finished.game.id().into(), players: Vec::new(), gains: vec![step] };
            *known = records::record(console, storage, change);
        }
        shown?;
    }
    Ok(())
}

fn take_turn(
    console: &mut Console,
    series: &mut Series<Board>,
) -> Result<Option<FinishedGame<Board>>, Closed> {
    let words = console.words;
    let seat = series.game().position().turn();
    let finished = if series.person_to_move() {
        match series.act(Action::Play(ask_cell(console, seat)?)) {
            Ok(finished) => finished,
            Err(IllegalMark::OffGrid) => return Ok(None),
            Err(why) => return console.print(Board::refusal(words, why)).map(|()| None),
        }
    } else {
        console.let_computer_move(series, &words.xo_player(seat))
    };
    if finished.is_none() {
        draw(console, series.game().position())?;
    }
    Ok(finished)
}

fn ask_cell(console: &mut Console, seat: Seat) -> Result<Cell, Closed> {
    let words = console.words;
    console.print(say!(words, "term-xo-ask", mark = words.mark(seat)))?;
    // What is not a number is off the grid like any other wrong answer.
    let number = |typed: &str| Ok(typed.trim().parse().unwrap_or(u8::MAX));
    let row = console.ask(&say!(words, "term-row"), number)?;
    let column = console.ask(&say!(words, "term-column"), number)?;
    Ok(Cell::new(row, column))
}

fn draw(console: &Console, board: Board) -> Result<(), Closed> {
    let side = board.size().side();
    console.print(format!("  {}", joined(0..side, " ")))?;
    for row in 0..side {
        let mut line = row.to_string();
        for column in 0..side {
            line.push(' ');
            line.push(board.mark(Cell::new(row, column)).map_or('-', Mark::letter));
        }
        console.print(line)?;
    }
    Ok(())
}
