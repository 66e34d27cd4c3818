//! Format 1's records as format 2's.

use super::{v1, v2};

impl From<v1::Settings> for v2::Settings {
    fn from(old: v1::Settings) -> Self {
        let panel = match old.panel {
            v1::Panel::Xo => "xo",
            v1::Panel::Nim => "nim",
            v1::Panel::Scores => "scores",
        };
        Self {
            language: old.language,
            theme: old.theme,
            // Motion was on by default, so only turning it off shows a choice.
            motion: if old.motion { None } else { Some(false) },
            muted: false,
            zoom: old.zoom,
            panel: panel.to_owned(),
            window: old.window,
            maximized: old.maximized,
            xo_computer: old.xo_computer,
            nim_computer: old.nim_computer,
            last_custom_nim: None,
            learner: None,
            xo_steps: Vec::new(),
            nim_steps: Vec::new(),
        }
    }
}

impl From<v1::GamesFile> for v2::GamesFile {
    fn from(old: v1::GamesFile) -> Self {
        Self {
            version: v2::VERSION,
            tally: old.tally,
            xo: old.xo.map(|old| game(old, empty_rows)),
            nim: old.nim.map(Into::into),
        }
    }
}

impl From<v1::Nim> for v2::Nim {
    fn from(old: v1::Nim) -> Self {
        Self {
            table: match old.table {
                v1::NimTable::Classic => v2::NimTable::Classic,
                v1::NimTable::Marienbad => v2::NimTable::Marienbad,
                v1::NimTable::Sticks => v2::NimTable::Sticks,
                v1::NimTable::Tokens => v2::NimTable::Tokens,
                v1::NimTable::Custom(heaps) => v2::NimTable::Custom(heaps.into()),
            },
            names: old.names,
            starter: old.starter,
            wins: [0, 0],
            game: old.game.map(|old| game(old, Into::into)),
        }
    }
}

impl From<v1::Heaps> for v2::Heaps {
    fn from(old: v1::Heaps) -> Self {
        Self {
            heaps: old.heaps,
            last_wins: old.last_wins,
            most: old.most,
            takes: None,
            turn: old.turn,
        }
    }
}

fn game<Old, New>(old: v1::Game<Old>, convert_start: fn(Old) -> New) -> v2::Game<New> {
    v2::Game {
        id: old.id,
        seed: old.seed,
        start: convert_start(old.start),
        moves: old.moves,
        undone: old.undone,
        computer: old.computer,
        computer_waits: false,
        practice: old.practice,
        // Format 1 does not say why a game is practice.
        helped: old.practice,
        concluded: old.concluded,
    }
}

fn empty_rows(side: u8) -> String {
    let side = usize::from(side);
    vec!["-".repeat(side); side].join("/")
}
