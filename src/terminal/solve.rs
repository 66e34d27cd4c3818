//! `xo-nim-term solve`.

use std::fmt::Display;
use std::process::ExitCode;

use super::{Closed, Console, records};
use crate::cli::{Flags, positions};
use crate::rules::nim::LastStone;
use crate::rules::xo::Board;
use crate::strategy::xo::Solver;
use crate::strategy::{Solved, StopFlag, Value};
use crate::text::{Words, joined, printable, say};

/// Answers one position, or with `-` one a line. A refused line does not stop the others.
pub fn run(
    console: &mut Console,
    position: &str,
    flags: &Flags,
    solve: fn(&Words, &str, &Flags) -> Result<String, String>,
) -> Result<ExitCode, Closed> {
    let words = console.words;
    let answer = |position: &str| {
        solve(words, position, flags).map_err(|cause| {
            say!(words, "solve-refused", position = printable(position), cause = cause)
        })
    };
    if position == "-" {
        return answer_each_line(console, flags, answer);
    }
    match answer(position) {
        Ok(line) => {
            console.print(line)?;
            Ok(ExitCode::SUCCESS)
        }
        Err(refusal) => records::refuse(console, &refusal),
    }
}

fn answer_each_line(
    console: &mut Console,
    flags: &Flags,
    answer: impl Fn(&str) -> Result<String, String>,
) -> Result<ExitCode, Closed> {
    let words = console.words;
    let mut code = ExitCode::SUCCESS;
    let mut number = 0_u64;
    loop {
        let line = match console.read() {
            Err(Closed::EndOfInput) => return Ok(code),
            read => read?,
        };
        number += 1;
        if line.as_ref().is_ok_and(|line| line.trim().is_empty()) {
            continue;
        }
        match line.and_then(|line| answer(line.trim())) {
            Ok(line) => console.print(line)?,
            Err(cause) => {
                console.complain(&say!(words, "solve-line", line = number, cause = cause));
                // A program that reads an answer for each line must not wait for ever.
                console.print("error")?;
                if flags.line {
                    console.print("error")?;
                }
                code = records::WRONG_VALUE.into();
            }
        }
    }
}

pub fn xo(words: &Words, rows: &str, flags: &Flags) -> Result<String, String> {
    let board: Board = rows.parse().map_err(|why| words.bad_board(why))?;
    let solver = Solver::new(board.size(), &StopFlag::never());
    let first_line = solution(words, &solver.valued_moves(&board))?;
    if !flags.line {
        return Ok(first_line);
    }
    Ok(format!("{first_line}\n{}", joined(solver.line(&board), " ")))
}

pub fn nim(words: &Words, heaps: &str, flags: &Flags) -> Result<String, String> {
    let heaps = positions::heaps(heaps).map_err(|wanted| wanted.explain(words))?;
    let last_stone = if flags.last_wins { LastStone::Wins } else { LastStone::Loses };
    let nim = positions::nim(&heaps, last_stone, flags.max_take, flags.takes.as_deref())
        .map_err(|wanted| wanted.explain(words))?;
    solution(words, &nim.valued_moves(&StopFlag::never()))
}

/// The position's value and, unless it is lost, every move that keeps that value.
fn solution(words: &Words, moves: &[(impl Display, Value)]) -> Result<String, String> {
    let best = moves.iter().map(|&(_, value)| value).max();
    let best = best.ok_or_else(|| say!(words, "position-finished"))?;
    let mut parts = vec![best.code().to_owned()];
    for (chosen, value) in moves {
        if *value == best && best != Value::Loss {
            parts.push(chosen.to_string());
        }
    }
    Ok(parts.join(" "))
}
