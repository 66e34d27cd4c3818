//! `xo-nim-term progress`: a chapter's results, and recording a hand-in code.

use std::process::ExitCode;

use super::{Closed, Console, Disk, records};
use crate::learn::hand_in::HandIn;
use crate::learn::progress::roll;
use crate::learn::puzzles::Chapter;
use crate::print::results_csv;
use crate::rules::PlayerName;
use crate::store::{Earned, Entry};
use crate::text::{listed, printable, say};

pub fn show(
    console: &mut Console,
    disk: &mut dyn Disk,
    chapter: Chapter,
    class: Option<&PlayerName>,
) -> Result<ExitCode, Closed> {
    let Some((scores, progress)) = records::read(console, disk) else {
        return Ok(ExitCode::FAILURE);
    };
    let players: Vec<PlayerName> = roll(&progress, &scores, class).into_iter().flatten().collect();
    if let Some(class) = class.filter(|_| players.is_empty()) {
        let classes = progress.classes();
        let cause = say!(
            console.words,
            "term-no-such-class",
            class = class.as_str(),
            count = classes.len(),
            choices = listed(&classes)
        );
        return records::refuse(console, &cause);
    }
    console.write(&results_csv(&progress, chapter, &players))?;
    Ok(ExitCode::SUCCESS)
}

pub fn add(
    console: &mut Console,
    disk: &mut dyn Disk,
    name: &str,
    code: &str,
) -> Result<ExitCode, Closed> {
    let words = console.words;
    let code: HandIn = match code.parse() {
        Ok(code) => code,
        Err(why) => return records::refuse(console, &words.bad_code(why)),
    };
    let Some((scores, progress)) = records::read(console, disk) else {
        return Ok(ExitCode::FAILURE);
    };
    let Some(player) = name.parse().ok().and_then(|name| scores.player(&name)).map(|it| it.name())
    else {
        return records::refuse(
            console,
            &say!(words, "term-no-such-player", name = printable(name)),
        );
    };
    if let Some(other) = progress.other_holder(&code.to_string(), player) {
        console.complain(&say!(words, "code-shared", name = other.as_str()));
    }
    let entry = Entry::Add(Earned::default().with_record(Some(player.clone()), &code.record()));
    if records::sync_progress(console, disk, Some(entry)).is_none() {
        return Ok(ExitCode::FAILURE);
    }
    console.print(words.side_by_side(player.as_str(), &words.handed_in(&code)))?;
    Ok(ExitCode::SUCCESS)
}
