//! `xo-nim-term puzzles` and `xo-nim-term worksheet`.

use std::path::Path;
use std::process::ExitCode;

use super::{Closed, Console, TerminalStorage, records};
use crate::cli::Flags;
use crate::cli::positions::nim_text;
use crate::learn::puzzles::{Chapter, Puzzle, PuzzleSet};
use crate::print::{Quiz, Worksheet};
use crate::strategy::StopFlag;
use crate::text::{Words, listed, say};

/// The chapter that was typed, or a complaint that lists them all.
pub fn chapter(words: &Words, typed: Option<&str>) -> Result<Chapter, String> {
    let choices = listed(Chapter::ALL.map(Chapter::code));
    let Some(typed) = typed else { return Err(say!(words, "flag-no-chapter", choices = choices)) };
    Chapter::named(typed)
        .ok_or_else(|| say!(words, "flag-bad-chapter", value = typed, choices = choices))
}

/// Prints each position as the arguments of `solve`.
pub fn list(console: &Console, chapter: Chapter, seed: Option<u64>) -> Result<ExitCode, Closed> {
    let Some(set) = PuzzleSet::of(chapter, seed, &StopFlag::never()) else {
        return Ok(ExitCode::FAILURE);
    };
    for puzzle in set.puzzles {
        console.print(match puzzle {
            Puzzle::Xo(board) => format!("xo {board}"),
            Puzzle::Nim(nim) => format!("nim {}", nim_text(&nim)),
        })?;
    }
    Ok(ExitCode::SUCCESS)
}

pub fn save(
    console: &Console,
    storage: &dyn TerminalStorage,
    chapter: Chapter,
    flags: &Flags,
    path: &Path,
) -> ExitCode {
    let (seed, never, words) = (flags.start.seed, &StopFlag::never(), console.words);
    let pdf = match flags.quiz {
        true => Quiz::of(chapter, seed.unwrap_or(1), never).map(|quiz| quiz.pdf(words)),
        false => Worksheet::of(chapter, seed, never).map(|sheet| sheet.pdf(words)),
    };
    let Some(pdf) = pdf else { return ExitCode::FAILURE };
    records::save_as(console, storage, path, &pdf)
}
