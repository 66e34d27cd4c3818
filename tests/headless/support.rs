//! What the tests share.

use std::collections::HashSet;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use tempfile::TempDir;
use xo_nim::platform::desktop::{Folder, Journal};
use xo_nim::rules::nim::{LastStone, Nim, Variant};
use xo_nim::rules::xo::{Board, Size};
use xo_nim::rules::{Game, PlayerName};
use xo_nim::store::{
    Arrivals, Change, ChangeId, Chapter, ClassList, Gain, Ledger, NameColumns, Named, Person,
    Player, PlayerId, ProposedName, Record, Roster, backup,
};

pub const TERMINAL: &str = env!("CARGO_BIN_EXE_xo-nim-term");
/// From `--heaps 5,8,13`, the starter wins in 2 moves.
pub const QUICK_WIN: &str = "1-5\n2-8\n3-12\n";
/// A file of a format that no release has yet.
pub const NEWER: &str = "(version: 99)";

pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(313),
        failure_persistence: None,
        ..Default::default()
    }
}

pub fn dice(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

pub fn name(text: &str) -> PlayerName {
    text.parse().unwrap()
}

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn read(path: impl AsRef<Path>) -> String {
    std::fs::read_to_string(path).unwrap()
}

/// The rows of a file in `tests/cases`.
pub fn cases(file: &str) -> Vec<Vec<String>> {
    let text = read(in_project("tests/cases").join(file));
    let rows = text.lines().filter(|line| !line.starts_with('#'));
    let rows: Vec<Vec<String>> =
        rows.map(|row| row.split('\t').map(Into::into).collect()).collect();
    assert!(rows.len() > 20);
    rows
}

pub fn unquoted(json: &str) -> String {
    serde_json::from_str(json).unwrap()
}

/// Every file under a folder.
pub fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

pub fn reachable_boards() -> HashSet<Board> {
    let mut seen = HashSet::new();
    let mut open = vec![Board::empty(Size::Three)];
    while let Some(board) = open.pop() {
        if seen.insert(board) {
            open.extend(children(board));
        }
    }
    seen
}

pub fn children<G: Game>(position: G) -> impl Iterator<Item = G> {
    position.moves().into_iter().map(move |chosen| position.play(chosen).unwrap())
}

/// The positions of a game of random moves, from the start to the end.
pub fn random_game<G: Game>(start: G, seed: u64) -> Vec<G> {
    let mut dice = dice(seed);
    let next = |at: &G| at.moves().choose(&mut dice).map(|&chosen| at.play(chosen).unwrap());
    std::iter::successors(Some(start), next).collect()
}

pub fn any_nim() -> impl Strategy<Value = Nim> {
    let last_stone = prop_oneof![Just(LastStone::Loses), Just(LastStone::Wins)];
    (prop::collection::vec(1..=31_u8, 1..=9), last_stone, prop::option::of(1..=31_u8))
        .prop_filter_map("one stone", |(heaps, last_stone, most)| {
            Nim::start(&heaps, Variant::new(last_stone, most).unwrap()).ok()
        })
}

/// The players after these scores, each made under a name that was typed.
pub fn ledger_after(scores: impl IntoIterator<Item = (PlayerName, u32)>) -> Ledger {
    let mut ledger = Ledger::default();
    for (number, (name, moves)) in (1..).zip(scores) {
        let id = PlayerId(number);
        let players = vec![Named { id, name, is_typed: true }];
        let gains = vec![(Person::Player(id), Gain::Score(moves))];
        ledger.apply(&Change { id: ChangeId(number), players, gains }).unwrap();
    }
    ledger
}

/// The numbers of the puzzles that are solved in the first chapter.
pub fn solved(record: &Record) -> Vec<u8> {
    record.chapter(Chapter::XoWin).solved.into()
}

/// What a list proposes by itself.
pub fn proposals(list: &ClassList) -> Vec<ProposedName> {
    let columns = NameColumns { places: list.name_columns().to_vec(), are_apart: false };
    list.propose(&columns)
}

pub fn ticked_names(list: &ClassList) -> Vec<String> {
    proposals(list).into_iter().filter(|it| !it.is_left_out()).map(|it| it.name).collect()
}

pub struct Output {
    pub out: String,
    pub err: String,
    pub code: i32,
}

pub fn finish(mut command: Command, input: impl AsRef<[u8]>) -> Output {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let input = input.as_ref().to_owned();
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(!err.contains("panicked"), "{err}");
    Output { out, err, code: output.status.code().unwrap() }
}

/// A data folder of a test's own.
pub struct Data(pub TempDir);

impl Data {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn copy_of(folder: &Path) -> Self {
        let data = Self::new();
        for file in files(folder) {
            let bytes = std::fs::read(&file).unwrap();
            data.write(file.strip_prefix(folder).unwrap().to_str().unwrap(), bytes);
        }
        data
    }

    pub fn folder(&self) -> Folder {
        Folder::new(Some(self.0.path()))
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn write(&self, file: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        std::fs::write(self.path(file), bytes).unwrap();
    }

    /// The files whose names hold `part`.
    pub fn named(&self, part: &str) -> Vec<PathBuf> {
        let wanted =
            |path: &PathBuf| path.strip_prefix(&self.0).unwrap().to_str().unwrap().contains(part);
        files(self.0.path()).into_iter().filter(wanted).collect()
    }

    /// What `scores.ron` holds, without the changes that wait.
    pub fn ledger(&self) -> Ledger {
        self.folder().read().unwrap()
    }

    /// What the next program to start would find. The folder is left as it is.
    pub fn ledger_at_next_start(&self) -> Ledger {
        let copy = Self::copy_of(self.0.path());
        let report = Journal::new(copy.folder()).sync(Duration::ZERO);
        assert_eq!((report.errors, report.recoveries), (vec![], vec![]));
        report.ledger
    }

    pub fn roster(&self) -> Arc<Roster> {
        self.ledger().roster().clone()
    }

    #[track_caller]
    pub fn player(&self, player: &str) -> Arc<Player> {
        let Some(found) = self.roster().named(&name(player)).cloned() else {
            panic!("no {player} among {:?}", self.players())
        };
        found
    }

    #[track_caller]
    pub fn id(&self, player: &str) -> PlayerId {
        self.player(player).id
    }

    pub fn wins(&self, player: &str) -> u32 {
        self.roster().named(&name(player)).map_or(0, |player| player.record.scores.wins)
    }

    /// The real terminal program on this folder, in English unless `arguments` say otherwise.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(TERMINAL);
        command
            .args(["--lang", "en", "--data-dir"])
            .arg(self.0.path())
            .args(arguments.split_whitespace());
        command
    }

    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Output {
        finish(self.command(arguments), input)
    }

    /// Runs a command in the folder itself, so that a file's name is enough.
    pub fn run_here(&self, arguments: &[&str]) -> Output {
        let mut command = self.command("");
        command.args(arguments).current_dir(self.0.path());
        finish(command, "")
    }

    /// Every file, with its bytes.
    pub fn contents(&self) -> Vec<(PathBuf, Vec<u8>)> {
        let mut paths = files(self.0.path());
        paths.sort();
        paths.into_iter().map(|path| (path.clone(), std::fs::read(path).unwrap())).collect()
    }

    pub fn players(&self) -> Vec<String> {
        self.roster().players().map(|player| player.name.to_string()).collect()
    }

    /// Each player with their class and their stars: `Léa, 5A, 12`.
    pub fn register(&self) -> Vec<String> {
        let row = |player: &Arc<Player>| {
            let class = player.class.as_ref().map_or("-", PlayerName::as_str);
            format!("{}, {class}, {}", player.name, player.record.stars())
        };
        self.roster().players().map(row).collect()
    }

    pub fn enrol(&self, class: &str, list: &str) -> Output {
        self.take_in(list, &["--class", class, "players", "import"])
    }

    pub fn backup(&self) -> String {
        let elsewhere = Self::new();
        let file = elsewhere.path("backup.ron");
        assert_eq!(self.run_here(&["backup", "save", file.to_str().unwrap()]).code, 0);
        read(file)
    }

    pub fn arrivals(&self) -> Arrivals {
        backup::read(Ok(self.backup().into())).unwrap()
    }

    /// Merges a backup of the `other` folder.
    pub fn merge(&self, other: &Self) -> Output {
        self.take_in(&other.backup(), &["backup", "merge"])
    }

    /// Runs a command on a file with this text, which is kept out of the folder.
    fn take_in(&self, text: &str, arguments: &[&str]) -> Output {
        let elsewhere = Self::new();
        elsewhere.write("file", text);
        let output =
            self.run_here(&[arguments, &[elsewhere.path("file").to_str().unwrap()]].concat());
        assert_eq!(output.code, 0, "{}", output.err);
        output
    }

    pub fn win(&self, winner: &str, loser: &str) -> Output {
        self.run("nim --heaps 5,8,13", format!("{winner}\n{loser}\n{QUICK_WIN}"))
    }
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}
