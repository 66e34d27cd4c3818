//! `xo-nim-term xo`.

use super::{Closed, Console};
use crate::cli::Flags;
use crate::play::{Dice, Match};
use crate::rules::Game;
use crate::rules::xo::{Board, Cell, IllegalMark, Mark, Size};
use crate::text::{Describe, say};

pub fn play(console: &mut Console, flags: &Flags) -> Result<(), Closed> {
    let mut dice = Dice::new(flags.start.seed);
    while console.wants_a_game()? {
        let mut game = Match::new(Board::empty(Size::Three), flags.computer, dice.roll());
        draw(console, game.position())?;
        while game.outcome().is_none() {
            take_turn(console, &mut game)?;
        }
    }
    Ok(())
}

fn take_turn(console: &mut Console, game: &mut Match<Board>) -> Result<(), Closed> {
    let (words, seat) = (console.words, game.position().turn());
    let cell = if let Some(cell) = console.computer_move(game) {
        console.print(Board::tell_move(words, &words.xo_player(seat), cell))?;
        cell
    } else {
        console.print(say!(words, "term-xo-ask", mark = words.mark(seat)))?;
        // What is not a number is off the grid like any other wrong answer.
        let mut number =
            |id| console.ask(&say!(words, id), |it| Ok(it.trim().parse().unwrap_or(u8::MAX)));
        Cell::new(number("term-row")?, number("term-column")?)
    };
    match game.play(cell) {
        Ok(()) => {
            if let Some(outcome) = game.outcome() {
                console.print(words.xo_outcome(outcome))?;
            }
            draw(console, game.position())
        }
        Err(IllegalMark::OffGrid) => Ok(()),
        Err(why) => console.print(Board::refusal(words, why)),
    }
}

fn draw(console: &Console, board: Board) -> Result<(), Closed> {
    let side = 0..board.size().side();
    console.print(side.clone().fold(" ".to_owned(), |line, column| format!("{line} {column}")))?;
    side.clone().try_for_each(|row| {
        let symbol = |column| board.mark(Cell::new(row, column)).map_or('-', Mark::letter);
        console
            .print(side.clone().fold(row.to_string(), |line, at| format!("{line} {}", symbol(at))))
    })
}
