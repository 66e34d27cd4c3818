//! `xo-nim-term progress`: a chapter's results, and recording a hand-in code.

use std::process::ExitCode;

use super::{Closed, Console, TerminalStorage, records};
use crate::learn::hand_in::{HandIn, collect};
use crate::learn::puzzles::Chapter;
use crate::print::results_csv;
use crate::rules::PlayerName;
use crate::text::{listed, printable, say};

pub fn show(
    console: &mut Console,
    storage: &mut dyn TerminalStorage,
    chapter: Chapter,
    class: Option<&PlayerName>,
) -> Result<ExitCode, Closed> {
    let Some(roster) = records::read(console, storage) else { return Ok(ExitCode::FAILURE) };
    let classes = roster.classes();
    if let Some(class) = class.filter(|class| !classes.contains(class)) {
        let cause = say!(
            console.words,
            "term-no-such-class",
            class = class.as_str(),
            count = classes.len(),
            choices = listed(&classes)
        );
        return records::refuse(console, &cause);
    }
    console.write(&results_csv(&roster, chapter, class))?;
    Ok(ExitCode::SUCCESS)
}

pub fn add(
    console: &mut Console,
    storage: &mut dyn TerminalStorage,
    name: &str,
    code: &str,
) -> Result<ExitCode, Closed> {
    let words = console.words;
    let code: HandIn = match code.parse() {
        Ok(code) => code,
        Err(why) => return records::refuse(console, &words.bad_code(why)),
    };
    let Some(roster) = records::read(console, storage) else { return Ok(ExitCode::FAILURE) };
    let Some(player) = name.parse().ok().and_then(|name| roster.named(&name)) else {
        return records::refuse(
            console,
            &say!(words, "term-no-such-player", name = printable(name)),
        );
    };
    if let Some(doubt) = code.doubt(player, None, &roster) {
        console.complain(&words.code_doubt(&doubt));
    }
    if !records::edit(console, storage, &[collect([(player.id, code)])]) {
        return Ok(ExitCode::FAILURE);
    }
    console.print(words.side_by_side(player.name.as_str(), &words.handed_in(&code)))?;
    Ok(ExitCode::SUCCESS)
}
