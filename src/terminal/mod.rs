//! The terminal front end. `docs/terminal.md` gives its output, which scripts rely on.

mod adaptive;
mod console;
mod nim;
mod players;
mod puzzles;
mod scores;
mod solve;
mod xo;

use std::process::ExitCode;

use console::{Closed, Console};

use crate::cli::{Exit, Flags, Program};
use crate::text::{printable, say};

const COMMANDS: &str = "xo, nim, scores, solve, players, puzzles, worksheet";

pub fn main() -> ExitCode {
    let flags = match Flags::parse(Program::Terminal, std::env::args_os().skip(1)) {
        Ok(flags) => flags,
        Err(exit) => return exit.print(),
    };
    let words = flags.words();
    let mut console = Console::new(&words);
    let wrong = |cause: String| Exit::wrong(Program::Terminal, &words, &printable(&cause)).print();
    let command: Vec<&str> = flags.command.iter().map(String::as_str).collect();
    if let Some(flag) = solve_nim_flag(&flags)
        && !command.starts_with(&["solve", "nim"])
    {
        return wrong(say!(words, "flag-solve-nim-only", flag = flag));
    }
    if flags.max_take.is_some() && flags.takes.is_some() {
        return wrong(say!(words, "flag-takes-or-most"));
    }
    if flags.line && !command.starts_with(&["solve", "xo"]) {
        return wrong(say!(words, "flag-solve-xo-only", flag = "--line"));
    }
    if flags.csv && !command.starts_with(&["scores"]) {
        return wrong(say!(words, "flag-scores-only", flag = "--csv"));
    }
    if flags.out.is_some() && !command.starts_with(&["worksheet"]) {
        return wrong(say!(words, "flag-worksheet-only", flag = "--out"));
    }
    let finished: Result<ExitCode, Closed> = match command[..] {
        ["xo"] => xo::play(&mut console, &flags).map(|()| ExitCode::SUCCESS),
        ["nim"] => nim::play(&mut console, &flags).map(|()| ExitCode::SUCCESS),
        ["scores"] => scores::show(&mut console, &flags),
        ["players", "import", _] => players::import(&mut console, &flags, flags.last_word.as_ref()),
        ["players"] | ["players", "import"] => Ok(wrong(say!(words, "list-no-file"))),
        ["solve", "xo", position] => solve::run(&mut console, position, &flags, solve::xo),
        ["solve", "nim", position] => solve::run(&mut console, position, &flags, solve::nim),
        ["puzzles"] | ["puzzles", _] => match puzzles::chapter(&words, command.get(1).copied()) {
            Ok(chapter) => puzzles::list(&console, chapter, flags.start.seed),
            Err(cause) => Ok(wrong(cause)),
        },
        ["worksheet"] | ["worksheet", _] => {
            Ok(match (puzzles::chapter(&words, command.get(1).copied()), &flags.out) {
                (Ok(chapter), Some(path)) => {
                    puzzles::save(&console, chapter, flags.start.seed, path)
                }
                (Ok(_), None) => wrong(say!(words, "flag-no-out")),
                (Err(cause), _) => wrong(cause),
            })
        }
        [] => Ok(wrong(say!(words, "flag-no-command", choices = COMMANDS))),
        ["solve"] | ["solve", "xo" | "nim"] => Ok(wrong(say!(words, "flag-no-position"))),
        ["solve", "xo" | "nim", _, extra, ..]
        | ["puzzles" | "worksheet", _, extra, ..]
        | ["players", "import", _, extra, ..]
        | ["xo" | "nim" | "scores" | "solve" | "players", extra, ..]
        | [extra, ..] => Ok(wrong(say!(words, "flag-unexpected", value = extra))),
    };
    // It is not an error when the input ends or the output is closed.
    finished.unwrap_or(ExitCode::SUCCESS)
}

/// A flag that was given and that only `solve nim` accepts, if there is one.
fn solve_nim_flag(flags: &Flags) -> Option<&'static str> {
    if flags.last_wins {
        Some("--last-wins")
    } else if flags.max_take.is_some() {
        Some("--max-take")
    } else if flags.takes.is_some() {
        Some("--takes")
    } else {
        None
    }
}
