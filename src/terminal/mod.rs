//! The terminal front end. `docs/reference/terminal.md` gives its output, which scripts rely on.

mod backup;
mod console;
mod machine;
mod nim;
mod players;
mod progress;
mod puzzles;
mod records;
mod scores;
mod solve;
mod storage;
mod xo;

use std::io::ErrorKind;
use std::process::ExitCode;
use std::time::Duration;

use console::{Closed, Console};
pub use storage::TerminalStorage;

use crate::cli::{self, Exit, Flags, Program};
use crate::play::{Dice, Entropy};
use crate::text::{Words, listed, printable, say};

const COMMANDS: [&str; 10] = [
    "xo",
    "nim",
    "scores",
    "solve",
    "players",
    "puzzles",
    "worksheet",
    "machine",
    "progress",
    "backup",
];

/// Runs the command that `flags` hold.
pub fn run(
    flags: &Flags,
    words: &Words,
    storage: &mut dyn TerminalStorage,
    entropy: Entropy,
    sleep: fn(Duration),
) -> ExitCode {
    let mut console = Console::new(words, sleep);
    let dice = Dice::new(flags.start.seed, entropy);
    let wrong = |cause: String| Exit::wrong(Program::Terminal, words, &printable(&cause)).print();
    let command: Vec<&str> = flags.command.iter().map(String::as_str).collect();
    if let Some(cause) = misplaced_flag(words, flags, &command) {
        return wrong(cause);
    }
    console.warn(ignored_flags(words, flags, &command));
    let finished: Result<ExitCode, Closed> = match command[..] {
        ["xo"] => xo::play(&mut console, storage, dice, flags),
        ["nim"] => nim::play(&mut console, storage, flags, entropy),
        ["scores"] => scores::show(&mut console, storage, flags),
        ["players", "import", _] => players::import(&mut console, storage, flags, entropy),
        ["players"] | ["players", "import"] => Ok(wrong(say!(words, "list-no-file"))),
        ["solve", "xo", position] => solve::run(&mut console, position, flags, solve::xo),
        ["solve", "nim", position] => solve::run(&mut console, position, flags, solve::nim),
        ["puzzles"] | ["puzzles", _] => match puzzles::chapter(words, command.get(1).copied()) {
            Ok(chapter) => puzzles::list(&console, chapter, flags.start.seed),
            Err(cause) => Ok(wrong(cause)),
        },
        ["worksheet"] | ["worksheet", _] => {
            Ok(match (puzzles::chapter(words, command.get(1).copied()), &flags.out) {
                (Ok(chapter), Some(path)) => puzzles::save(&console, storage, chapter, flags, path),
                (Ok(_), None) => wrong(say!(words, "flag-no-out")),
                (Err(cause), _) => wrong(cause),
            })
        }
        ["progress", "add", name, _, ..] => {
            progress::add(&mut console, storage, name, &command[3..].concat())
        }
        ["progress", "add", ..] => Ok(wrong(say!(words, "flag-no-code"))),
        ["progress"] | ["progress", _] => match puzzles::chapter(words, command.get(1).copied()) {
            Ok(chapter) => progress::show(&mut console, storage, chapter, flags.class.as_ref()),
            Err(cause) => Ok(wrong(cause)),
        },
        ["backup", "save", _] => {
            Ok(backup::save(&mut console, storage, flags.raw_command[2].as_ref()))
        }
        ["backup", "merge", _, ..] => backup::merge(&mut console, storage, &flags.raw_command[2..]),
        ["backup", ..] => Ok(wrong(say!(words, "flag-no-backup"))),
        ["machine", "nim"] => machine::nim(dice, flags).map(|()| ExitCode::SUCCESS),
        ["machine", "xo"] => machine::xo(dice, flags).map(|()| ExitCode::SUCCESS),
        ["machine"] | ["machine", _] => Ok(wrong(say!(words, "flag-no-machine"))),
        [] => Ok(wrong(say!(words, "flag-no-command", choices = listed(COMMANDS)))),
        ["solve"] | ["solve", "xo" | "nim"] => Ok(wrong(say!(words, "flag-no-position"))),
        ["solve", "xo" | "nim", _, extra, ..]
        | ["puzzles" | "worksheet" | "machine" | "progress", _, extra, ..]
        | ["players", "import", _, extra, ..]
        | ["xo" | "nim" | "scores" | "solve" | "players", extra, ..]
        | [extra, ..] => Ok(wrong(say!(words, "flag-unexpected", value = extra))),
    };
    match finished {
        Ok(code) => code,
        Err(Closed::EndOfInput) => ExitCode::SUCCESS,
        Err(Closed::Output(error)) => cli::output_failed(words, error),
        Err(Closed::Input(error)) => {
            console.complain(&say!(words, "input-failed", fault = words.disk_error(&error.into())));
            ExitCode::FAILURE
        }
    }
}

/// A dialogue that ends quietly, with its input or with its reader, has the `code` of its saving.
fn at_the_end(ended: Result<(), Closed>, code: ExitCode) -> Result<ExitCode, Closed> {
    match ended {
        Ok(()) | Err(Closed::EndOfInput) => Ok(code),
        Err(Closed::Output(error)) if error.kind() == ErrorKind::BrokenPipe => Ok(code),
        Err(closed) => Err(closed),
    }
}

/// A warning for each flag that both programs take, but that this command has no use for.
/// Scripts may give the same flags to every command, so these are no error.
fn ignored_flags(words: &Words, flags: &Flags, command: &[&str]) -> Vec<String> {
    let Some(&name) = command.first().filter(|name| COMMANDS.contains(name)) else {
        return Vec::new();
    };
    let shared: [(&str, bool, &[&str]); 2] = [
        ("--heaps", flags.start.heaps.is_some(), &["nim"]),
        ("--computer", flags.start.computer.is_some(), &["xo", "nim", "machine"]),
    ];
    let mut warnings = Vec::new();
    for (flag, is_given, users) in shared {
        if is_given && !users.contains(&name) {
            warnings.push(say!(words, "flag-ignored", flag = flag, command = name));
        }
    }
    warnings
}

/// The complaint about a flag that does not go with the command, or with another flag.
fn misplaced_flag(words: &Words, flags: &Flags, command: &[&str]) -> Option<String> {
    if flags.class.is_some() && !matches!(command, ["players", "import", ..] | ["progress", ..]) {
        return Some(say!(words, "flag-class-only-with"));
    }
    let owned: [(&str, bool, &[&str]); 11] = [
        ("--quiz", flags.quiz, &["worksheet"]),
        ("--columns", flags.columns.is_some(), &["players", "import"]),
        ("--last-wins", flags.last_wins, &["solve", "nim"]),
        ("--max-take", flags.max_take.is_some(), &["solve", "nim"]),
        ("--takes", flags.takes.is_some(), &["solve", "nim"]),
        ("--line", flags.line, &["solve", "xo"]),
        ("--csv", flags.csv, &["scores"]),
        ("--out", flags.out.is_some(), &["worksheet"]),
        ("--games", flags.training.games.is_some(), &["machine"]),
        ("--opponent", flags.training.opponent.is_some(), &["machine"]),
        ("--rule", flags.training.rule.is_some(), &["machine", "nim"]),
    ];
    for (flag, is_given, owner) in owned {
        if is_given && !command.starts_with(owner) {
            return Some(say!(words, "flag-only-with", flag = flag, command = owner.join(" ")));
        }
    }
    (flags.max_take.is_some() && flags.takes.is_some()).then(|| say!(words, "flag-takes-or-most"))
}
