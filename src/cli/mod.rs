//! The flags that both programs share. They are read with `lexopt`, which has no words of its own,
//! so that help and errors come in the user's language.

mod address;
mod exit;
pub mod positions;

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use lexopt::Arg::{Long, Short, Value};

pub use address::{WrongValue, site_of};
pub use exit::{Exit, output_failed};

use crate::learn::machine::Rule;
use crate::learn::puzzles::Chapter;
use crate::play::{ComputerSeat, Start};
use crate::rules::nim::{BadTable, Nim, Variant};
use crate::rules::xo::{BadBoard, Board};
use crate::rules::{BadName, Game, PlayerName, Seat};
use crate::strategy::Level;
use crate::text::{Language, Words, listed, printable, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Program {
    Window,
    Terminal,
}

impl Program {
    const fn name(self) -> &'static str {
        match self {
            Self::Window => "xo-nim",
            Self::Terminal => "xo-nim-term",
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Flags {
    pub language: Option<Language>,
    pub data_dir: Option<PathBuf>,
    pub start: Start,
    /// The window's `--game`: the name of a panel.
    pub game: Option<&'static str>,
    pub chapter: Option<Chapter>,
    /// The terminal's command and its arguments, and the flags of `solve`.
    pub command: Vec<String>,
    pub last_wins: bool,
    pub max_take: Option<u8>,
    pub takes: Option<Vec<u8>>,
    pub line: bool,
    pub csv: bool,
    pub quiz: bool,
    /// Where `worksheet` writes.
    pub out: Option<PathBuf>,
    pub training: Training,
    /// The words of `command` as they were given: a path need not be UTF-8.
    pub raw_command: Vec<OsString>,
    pub class: Option<PlayerName>,
    /// From 0.
    pub columns: Option<Vec<usize>>,
}

/// The flags of `machine`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Training {
    pub games: Option<u64>,
    pub opponent: Option<Level>,
    pub rule: Option<Rule>,
}

/// What ends the reading of the arguments. It is worded last, since `--lang` may come later.
enum EarlyEnd {
    Help,
    Version,
    Unknown(String),
    Unexpected(String),
    NoValue(String),
    BadValue { flag: String, value: String, wanted: Wanted },
}

/// What a value should have been.
pub enum Wanted {
    Choice(Vec<&'static str>),
    Seed,
    Games,
    Folder,
    File,
    Numbers,
    Name(BadName),
    Columns,
    Table(BadTable),
    Board(BadBoard),
    Unfinished,
    TakesOrMost,
}

impl Wanted {
    pub fn explain(&self, words: &Words) -> String {
        match self {
            Self::Choice(choices) => say!(words, "flag-choices", choices = listed(choices)),
            Self::Seed => say!(words, "flag-seed"),
            Self::Games => say!(words, "flag-games"),
            Self::Folder => say!(words, "flag-folder"),
            Self::File => say!(words, "flag-file"),
            Self::Name(why) => words.bad_name(*why),
            Self::Columns => say!(words, "flag-columns"),
            Self::Numbers => say!(words, "table-not-numbers"),
            Self::Table(why) => words.bad_table(*why),
            Self::Board(why) => words.bad_board(*why),
            Self::Unfinished => say!(words, "position-finished"),
            Self::TakesOrMost => say!(words, "flag-takes-or-most"),
        }
    }
}

impl Flags {
    /// `words` gives the language in which to say why the program ends, if it does.
    pub fn parse(
        program: Program,
        arguments: impl IntoIterator<Item: Into<OsString>>,
        words: impl FnOnce(&Self) -> Words,
    ) -> Result<Self, Exit> {
        let mut parser = lexopt::Parser::from_args(arguments);
        let mut flags = Self::default();
        let mut stop = None;
        loop {
            match flags.read_one(program, &mut parser) {
                Ok(true) => {}
                Ok(false) => break,
                Err(reason) if stop.is_none() => stop = Some(reason),
                // Only the first reason is told, but a later `--lang` still chooses its language.
                Err(_) => {}
            }
        }
        match stop {
            Some(stop) => Err(stop.into_exit(program, &words(&flags))),
            None => Ok(flags),
        }
    }

    /// The name of the panel that the window was asked to open on.
    pub fn panel(&self) -> Option<&'static str> {
        match self.game {
            _ if self.chapter.is_some() => Some("learn"),
            None if self.start.board.is_some() => Some("xo"),
            None if self.start.heaps.is_some() => Some("nim"),
            named => named,
        }
    }

    /// Reads one argument, and says whether there was one.
    fn read_one(
        &mut self,
        program: Program,
        parser: &mut lexopt::Parser,
    ) -> Result<bool, EarlyEnd> {
        let terminal = program == Program::Terminal;
        let next = match parser.try_raw_args().and_then(|mut raw| raw.next_if(is_board)) {
            Some(board) => Ok(Some(Value(board))),
            None => parser.next(),
        };
        match next {
            Ok(None) => return Ok(false),
            Ok(Some(Long("help") | Short('h'))) => return Err(EarlyEnd::Help),
            Ok(Some(Long("version") | Short('V'))) => return Err(EarlyEnd::Version),
            Ok(Some(Long("last-wins"))) if terminal => self.last_wins = true,
            Ok(Some(Long("quiz"))) if terminal => self.quiz = true,
            Ok(Some(Long("csv"))) if terminal => self.csv = true,
            Ok(Some(Long("no-coach"))) if !terminal => self.start.no_coach = true,
            Ok(Some(Long("line"))) if terminal => self.line = true,
            Ok(Some(Long(name))) => {
                let flag = format!("--{name}");
                self.read_value(program, &flag, parser)?;
            }
            Ok(Some(Short(letter))) => return Err(EarlyEnd::Unknown(format!("-{letter}"))),
            Ok(Some(Value(word))) if terminal => {
                self.command.push(word.to_string_lossy().into());
                self.raw_command.push(word);
            }
            Ok(Some(Value(word))) => {
                return Err(EarlyEnd::Unexpected(word.to_string_lossy().into()));
            }
            Err(lexopt::Error::UnexpectedValue { option, value }) => {
                return Err(EarlyEnd::Unexpected(format!("{option}={}", value.to_string_lossy())));
            }
            Err(other) => return Err(EarlyEnd::Unexpected(other.to_string())),
        }
        Ok(true)
    }

    /// Reads the value that follows `flag`.
    fn read_value(
        &mut self,
        program: Program,
        flag: &str,
        parser: &mut lexopt::Parser,
    ) -> Result<(), EarlyEnd> {
        match flag {
            "--lang" => self.language = Some(value(flag, parser, language)?),
            "--data-dir" => self.data_dir = Some(value(flag, parser, folder)?),
            "--seed" => self.start.seed = Some(value(flag, parser, seed)?),
            "--heaps" => self.start.heaps = Some(value(flag, parser, starting_table)?),
            "--computer" => self.start.computer = Some(value(flag, parser, computer)?),
            "--game" if program == Program::Window => self.game = Some(value(flag, parser, game)?),
            "--chapter" if program == Program::Window => {
                self.chapter = Some(value(flag, parser, chapter)?)
            }
            "--board" if program == Program::Window => {
                self.start.board = Some(value(flag, parser, board)?)
            }
            "--out" if program == Program::Terminal => self.out = Some(value(flag, parser, file)?),
            "--class" if program == Program::Terminal => {
                self.class = Some(value(flag, parser, class)?)
            }
            "--columns" if program == Program::Terminal => {
                self.columns = Some(value(flag, parser, columns)?)
            }
            "--games" if program == Program::Terminal => {
                self.training.games = Some(value(flag, parser, games)?)
            }
            "--opponent" if program == Program::Terminal => {
                self.training.opponent = Some(value(flag, parser, computer)?.level)
            }
            "--rule" if program == Program::Terminal => {
                self.training.rule = Some(value(flag, parser, rule)?)
            }
            "--max-take" if program == Program::Terminal => {
                self.max_take = Some(value(flag, parser, max_take)?)
            }
            "--takes" if program == Program::Terminal => {
                self.takes =
                    Some(value(flag, parser, |raw| positions::takes(&raw.to_string_lossy()))?)
            }
            _ => return Err(EarlyEnd::Unknown(flag.to_owned())),
        }
        Ok(())
    }
}

impl EarlyEnd {
    fn into_exit(self, program: Program, words: &Words) -> Exit {
        let cause = match self {
            Self::Help => {
                let usage = match program {
                    Program::Window => say!(words, "usage-window"),
                    Program::Terminal => say!(words, "usage-terminal"),
                };
                let flags = say!(words, "usage-flags");
                let indented: String = flags.lines().map(|line| format!("\n  {line}")).collect();
                return Exit::answer(words, usage + &indented);
            }
            Self::Version => {
                let text = format!("{} {}", program.name(), env!("CARGO_PKG_VERSION"));
                return Exit::answer(words, text);
            }
            Self::Unknown(flag) => say!(words, "flag-unknown", flag = flag),
            Self::Unexpected(value) => say!(words, "flag-unexpected", value = value),
            Self::NoValue(flag) => say!(words, "flag-needs-value", flag = flag),
            Self::BadValue { flag, value, wanted } => {
                let cause = wanted.explain(words);
                say!(words, "flag-bad-value", flag = flag, value = value, cause = cause)
            }
        };
        Exit::wrong(program, words, &printable(&cause))
    }
}

/// A board such as `--X/-O-/---` only looks like a flag.
fn is_board(argument: &OsStr) -> bool {
    let Some(text) = argument.to_str() else { return false };
    text.starts_with('-') && !text.contains('=') && text.contains('/')
}

/// Takes the value of `flag` from the arguments, and converts it with `parse`.
fn value<T>(
    flag: &str,
    parser: &mut lexopt::Parser,
    parse: fn(&OsStr) -> Result<T, Wanted>,
) -> Result<T, EarlyEnd> {
    let flag = flag.to_owned();
    // `--data-dir --lang fr` has forgotten a value; it does not name a folder `--lang`.
    if next_is_flag(parser) {
        return Err(EarlyEnd::NoValue(flag));
    }
    let Ok(raw) = parser.value() else { return Err(EarlyEnd::NoValue(flag)) };
    let value = raw.to_string_lossy().into_owned();
    parse(&raw).map_err(|wanted| EarlyEnd::BadValue { flag, value, wanted })
}

fn next_is_flag(parser: &mut lexopt::Parser) -> bool {
    let Some(arguments) = parser.try_raw_args() else { return false };
    arguments
        .peek()
        .is_some_and(|next| next.as_encoded_bytes().starts_with(b"--") && !is_board(next))
}

fn language(raw: &OsStr) -> Result<Language, Wanted> {
    choice(raw, &Language::ALL, Language::code)
}

fn folder(raw: &OsStr) -> Result<PathBuf, Wanted> {
    if raw.is_empty() { Err(Wanted::Folder) } else { Ok(raw.into()) }
}

fn file(raw: &OsStr) -> Result<PathBuf, Wanted> {
    if raw.is_empty() { Err(Wanted::File) } else { Ok(raw.into()) }
}

fn class(raw: &OsStr) -> Result<PlayerName, Wanted> {
    raw.to_string_lossy().parse().map_err(Wanted::Name)
}

fn columns(raw: &OsStr) -> Result<Vec<usize>, Wanted> {
    let place = |number: &str| number.trim().parse::<usize>().ok()?.checked_sub(1);
    raw.to_string_lossy().split(',').map(place).collect::<Option<_>>().ok_or(Wanted::Columns)
}

fn seed(raw: &OsStr) -> Result<u64, Wanted> {
    raw.to_string_lossy().parse().map_err(|_| Wanted::Seed)
}

fn games(raw: &OsStr) -> Result<u64, Wanted> {
    raw.to_string_lossy().parse().map_err(|_| Wanted::Games)
}

fn rule(raw: &OsStr) -> Result<Rule, Wanted> {
    choice(raw, &Rule::FOR_NIM, Rule::code)
}

fn starting_table(raw: &OsStr) -> Result<Nim, Wanted> {
    let heaps = positions::heaps(&raw.to_string_lossy())?;
    Nim::start(&heaps, Variant::STANDARD).map_err(Wanted::Table)
}

fn board(raw: &OsStr) -> Result<Board, Wanted> {
    let board: Board = raw.to_string_lossy().parse().map_err(Wanted::Board)?;
    if board.outcome().is_some() { Err(Wanted::Unfinished) } else { Ok(board) }
}

fn computer(raw: &OsStr) -> Result<ComputerSeat, Wanted> {
    let level = choice(raw, &Level::ALL, Level::code)?;
    Ok(ComputerSeat { seat: Seat::Second, level })
}

fn game(raw: &OsStr) -> Result<&'static str, Wanted> {
    choice(raw, &["xo", "nim", "learn"], |name| name)
}

fn chapter(raw: &OsStr) -> Result<Chapter, Wanted> {
    choice(raw, &Chapter::ALL, Chapter::code)
}

fn max_take(raw: &OsStr) -> Result<u8, Wanted> {
    // Anything but a small number reads as 0, which the rules refuse with their own reason.
    let most = raw.to_string_lossy().parse().unwrap_or(0);
    Variant::new(Variant::STANDARD.last_stone(), Some(most)).map_err(Wanted::Table)?;
    Ok(most)
}

/// The choice whose `code` was typed, in any letter case.
fn choice<T: Copy>(raw: &OsStr, choices: &[T], code: fn(T) -> &'static str) -> Result<T, Wanted> {
    for &choice in choices {
        if raw.eq_ignore_ascii_case(code(choice)) {
            return Ok(choice);
        }
    }
    Err(Wanted::Choice(choices.iter().copied().map(code).collect()))
}
