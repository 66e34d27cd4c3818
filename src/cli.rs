//! The flags that both programs share. They are read with `lexopt`, which has no words of its own,
//! so that help and errors come in the user's language.

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;

use lexopt::Arg::{Long, Short, Value};

use crate::play::{ComputerSeat, Settings, Start};
use crate::rules::Seat;
use crate::rules::nim::{BadTable, Nim, Variant};
use crate::store::{self, Folder};
use crate::strategy::Level;
use crate::text::{Language, Words, printable, say};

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
    /// The terminal's command and its arguments, and the flags of `solve nim`.
    pub command: Vec<String>,
    pub last_wins: bool,
    pub max_take: Option<u8>,
}

/// Why a program ends before it begins: help, the version, or a wrong flag.
#[derive(Debug)]
pub struct Exit {
    pub text: String,
    pub code: u8,
}

impl Exit {
    pub fn wrong(program: Program, words: &Words, cause: &str) -> Self {
        let help = say!(words, "flag-see-help", program = program.name());
        Self { text: format!("{}: {cause}\n{help}", program.name()), code: 2 }
    }

    pub fn print(&self) -> std::process::ExitCode {
        let _ = match self.code {
            0 => writeln!(std::io::stdout(), "{}", self.text),
            _ => writeln!(std::io::stderr(), "{}", self.text),
        };
        self.code.into()
    }
}

/// What ends the reading. It is worded last, since `--lang` may come later.
enum Stop {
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
    Folder,
    Numbers,
    Table(BadTable),
}

impl Wanted {
    pub fn explain(&self, words: &Words) -> String {
        match self {
            Self::Choice(choices) => say!(words, "flag-choices", choices = choices.join(", ")),
            Self::Seed => say!(words, "flag-seed"),
            Self::Folder => say!(words, "flag-folder"),
            Self::Numbers => say!(words, "table-not-numbers"),
            Self::Table(why) => words.bad_table(*why),
        }
    }
}

impl Flags {
    pub fn parse(
        program: Program,
        arguments: impl IntoIterator<Item: Into<OsString>>,
    ) -> Result<Self, Exit> {
        let mut parser = lexopt::Parser::from_args(arguments);
        let (mut flags, mut stop) = (Self::default(), None);
        loop {
            match flags.read_one(program, &mut parser) {
                Ok(true) => {}
                Ok(false) => break,
                Err(reason) => stop = stop.or(Some(reason)),
            }
        }
        match stop {
            Some(stop) => Err(stop.into_exit(program, &flags.words())),
            None => Ok(flags),
        }
    }

    /// The name of the panel that the window was asked to open on.
    pub fn panel(&self) -> Option<&'static str> {
        self.game.or(self.start.heaps.is_some().then_some("nim"))
    }

    pub fn folder(&self) -> Folder {
        Folder::new(self.data_dir.as_deref())
    }

    /// The words of `--lang`, else of the saved choice, else of the system.
    pub fn words(&self) -> Words {
        Words::new(self.language.unwrap_or_else(|| {
            let saved = store::read::<Settings>(&self.folder()).unwrap_or_default();
            Language::preferred(saved.language.as_deref())
        }))
    }

    /// Reads one argument, and says whether there was one.
    fn read_one(&mut self, program: Program, parser: &mut lexopt::Parser) -> Result<bool, Stop> {
        let terminal = program == Program::Terminal;
        // A board such as `--X/-O-/---` only looks like a flag.
        let board = |raw: &std::ffi::OsStr| {
            raw.to_str()
                .is_some_and(|raw| raw.starts_with('-') && !raw.contains('=') && raw.contains('/'))
        };
        let next = match parser.try_raw_args().and_then(|mut raw| raw.next_if(board)) {
            Some(board) => Ok(Some(Value(board))),
            None => parser.next(),
        };
        match next {
            Ok(None) => return Ok(false),
            Ok(Some(Long("help") | Short('h'))) => return Err(Stop::Help),
            Ok(Some(Long("version") | Short('V'))) => return Err(Stop::Version),
            Ok(Some(Long("last-wins"))) if terminal => self.last_wins = true,
            Ok(Some(Long(name))) => self.read_value(terminal, format!("--{name}"), parser)?,
            Ok(Some(Short(letter))) => return Err(Stop::Unknown(format!("-{letter}"))),
            Ok(Some(Value(word))) if terminal => self.command.push(word.to_string_lossy().into()),
            Ok(Some(Value(word))) => return Err(Stop::Unexpected(word.to_string_lossy().into())),
            Err(lexopt::Error::UnexpectedValue { option, value }) => {
                return Err(Stop::Unexpected(format!("{option}={}", value.to_string_lossy())));
            }
            Err(other) => return Err(Stop::Unexpected(other.to_string())),
        }
        Ok(true)
    }

    fn read_value(
        &mut self,
        terminal: bool,
        flag: String,
        parser: &mut lexopt::Parser,
    ) -> Result<(), Stop> {
        let set: fn(&mut Self, &OsString, &str) -> Result<(), Wanted> = match flag.as_str() {
            "--lang" => |flags, _, text| {
                choice(text, Language::ALL.map(|it| (it.code(), it)))
                    .map(|it| flags.language = Some(it))
            },
            "--data-dir" => |flags, raw, text| {
                (!text.is_empty()).then(|| flags.data_dir = Some(raw.into())).ok_or(Wanted::Folder)
            },
            "--seed" => |flags, _, text| {
                text.parse().map(|seed| flags.start.seed = Some(seed)).map_err(|_| Wanted::Seed)
            },
            "--heaps" => |flags, _, text| {
                let start = Nim::start(&heaps(text)?, Variant::STANDARD).map_err(Wanted::Table);
                start.map(|start| flags.start.heaps = Some(start))
            },
            "--computer" => |flags, _, text| {
                let level = choice(text, Level::ALL.map(|it| (it.code(), it)));
                level.map(|level| {
                    flags.start.computer = Some(ComputerSeat { seat: Seat::Second, level })
                })
            },
            "--game" if !terminal => |flags, _, text| {
                choice(text, ["xo", "nim"].map(|name| (name, name))).map(|it| flags.game = Some(it))
            },
            "--max-take" if terminal => |flags, _, text| {
                let most = Some(text.parse().unwrap_or(0));
                let checked = Variant::new(Variant::STANDARD.last_stone(), most);
                checked.map(|_| flags.max_take = most).map_err(Wanted::Table)
            },
            _ => return Err(Stop::Unknown(flag)),
        };
        // `--data-dir --lang fr` has forgotten a value; it does not name a folder `--lang`.
        let next_is_flag = parser.try_raw_args().is_some_and(|raw| {
            raw.peek().is_some_and(|next| next.as_encoded_bytes().starts_with(b"--"))
        });
        let raw = if next_is_flag { None } else { parser.value().ok() };
        let Some(raw) = raw else { return Err(Stop::NoValue(flag)) };
        let value = raw.to_string_lossy().into_owned();
        set(self, &raw, &value).map_err(|wanted| Stop::BadValue { flag, value, wanted })
    }
}

impl Stop {
    fn into_exit(self, program: Program, words: &Words) -> Exit {
        let cause = match self {
            Self::Help => {
                let usage = match program {
                    Program::Window => say!(words, "usage-window"),
                    Program::Terminal => say!(words, "usage-terminal"),
                };
                let flags = say!(words, "usage-flags").replace('\n', "\n  ");
                return Exit { text: format!("{usage}\n  {flags}"), code: 0 };
            }
            Self::Version => {
                let text = format!("{} {}", program.name(), env!("CARGO_PKG_VERSION"));
                return Exit { text, code: 0 };
            }
            Self::Unknown(flag) => say!(words, "flag-unknown", flag = flag),
            Self::Unexpected(value) => say!(words, "flag-unexpected", value = value),
            Self::NoValue(flag) => say!(words, "flag-needs-value", flag = flag),
            Self::BadValue { flag, value, wanted } => {
                say!(
                    words,
                    "flag-bad-value",
                    flag = flag,
                    value = value,
                    cause = wanted.explain(words)
                )
            }
        };
        Exit::wrong(program, words, &printable(&cause))
    }
}

/// Reads `5,8,13`. A number over 255 reads as 255, which the rules refuse as too tall.
pub fn heaps(text: &str) -> Result<Vec<u8>, Wanted> {
    let number = |digits: &str| {
        let whole = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        whole.then(|| digits.parse().unwrap_or(u8::MAX)).ok_or(Wanted::Numbers)
    };
    text.split(',').map(str::trim).map(number).collect()
}

fn choice<T: Copy, const N: usize>(
    text: &str,
    choices: [(&'static str, T); N],
) -> Result<T, Wanted> {
    let found = choices.iter().find(|(code, _)| code.eq_ignore_ascii_case(text));
    found
        .map(|&(_, value)| value)
        .ok_or_else(|| Wanted::Choice(choices.map(|(code, _)| code).into()))
}
