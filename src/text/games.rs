//! Words for the rules' values and refusals.

use super::{Subjects, Words, printable, race, say};
use crate::play::{NimPreset, Victory};
use crate::rules::nim::{BadTable, LastStone, Nim, Variant};
use crate::rules::xo::{BadBoard, Mark, Size};
use crate::rules::{BadName, Game, Outcome, Seat};
use crate::store::SaveStatus;
use crate::strategy::Level;

impl Words {
    pub fn mark(&self, seat: Seat) -> String {
        Mark::from(seat).letter().into()
    }

    pub fn level(&self, level: Level) -> String {
        match level {
            Level::Easy => say!(self, "level-easy"),
            Level::Medium => say!(self, "level-medium"),
            Level::Hard => say!(self, "level-hard"),
            Level::Perfect => say!(self, "level-perfect"),
            Level::Adaptive(_) => say!(self, "level-adaptive"),
        }
    }

    /// The animal that a level is in the window.
    pub fn opponent(&self, level: Level) -> String {
        say!(self, "opponent", level = level.code())
    }

    /// `Rabbit · Medium`.
    pub fn opponent_in_full(&self, level: Level) -> String {
        self.side_by_side(&self.opponent(level), &self.level(level))
    }

    pub fn side_by_side(&self, first: &str, second: &str) -> String {
        say!(self, "side-by-side", first = first, second = second)
    }

    /// How a level plays, in a few words.
    pub fn about_level(&self, level: Level) -> String {
        match level {
            Level::Easy => say!(self, "about-easy"),
            Level::Medium => say!(self, "about-medium"),
            Level::Hard => say!(self, "about-hard"),
            Level::Perfect => say!(self, "about-perfect"),
            Level::Adaptive(_) => say!(self, "about-adaptive"),
        }
    }

    /// Who is at a seat: a person, or the computer at a level.
    pub fn seat(&self, level: Option<Level>) -> String {
        match level {
            Some(level) => say!(self, "computer-at-level", level = self.level(level)),
            None => say!(self, "seat-person"),
        }
    }

    pub fn grid(&self, size: Size) -> String {
        say!(self, "table-grid", side = size.side())
    }

    pub fn nim_preset(&self, preset: NimPreset) -> String {
        match preset {
            NimPreset::Classic => say!(self, "table-classic"),
            NimPreset::Marienbad => say!(self, "table-marienbad"),
            NimPreset::Sticks => say!(self, "table-sticks"),
            NimPreset::Tokens => say!(self, "table-tokens"),
            NimPreset::Race => say!(self, "table-race"),
            NimPreset::Custom(_) => say!(self, "table-custom"),
        }
    }

    pub fn xo_player(&self, seat: Seat) -> String {
        say!(self, "xo-player", mark = self.mark(seat))
    }

    pub fn xo_outcome(&self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Won(seat) => say!(self, "xo-won", mark = self.mark(seat)),
            Outcome::Draw => say!(self, "xo-draw"),
        }
    }

    /// The winner is a named person, or else the computer.
    pub fn nim_won(&self, name: Option<&str>) -> String {
        match name {
            Some(name) => say!(self, "nim-won", name = name),
            None => say!(self, "nim-computer-won"),
        }
    }

    pub fn nim_rule(&self, variant: Variant) -> String {
        self.nim_rule_parts(variant).join(" · ")
    }

    /// How the game ends, and then what a move may take, if there is a limit.
    pub fn nim_rule_parts(&self, variant: Variant) -> Vec<String> {
        if self.is_race() {
            return race::rule_parts(self, variant);
        }
        let ending = self.last_stone(variant.last_stone());
        match variant.most() {
            Some(_) if variant.has_gaps() => {
                vec![ending, say!(self, "nim-rule-takes", takes = self.takes(variant))]
            }
            Some(most) => vec![ending, say!(self, "nim-rule-most", most = most)],
            None => vec![ending],
        }
    }

    pub(super) fn last_stone(&self, rule: LastStone) -> String {
        match rule {
            LastStone::Loses => say!(self, "nim-rule-loses"),
            LastStone::Wins => say!(self, "nim-rule-wins"),
        }
    }

    /// For someone who has just played with the opposite ending.
    pub fn new_rule(&self, variant: Variant) -> String {
        let rule = match self.is_race() {
            true => self.nim_rule(variant),
            false => self.last_stone(variant.last_stone()),
        };
        say!(self, "new-rule", rule = rule)
    }

    /// What a move may take: `1, 3 or 4`.
    pub fn takes(&self, variant: Variant) -> String {
        self.one_of(variant.takes())
    }

    /// How a game came to its `end`. `who` names the seats.
    pub fn nim_ending(&self, end: &Nim, who: &Subjects) -> String {
        let last_mover = &who[end.turn().other().index()];
        if self.is_race() {
            say!(self, "race-said-goal", who = last_mover, goal = race::goal())
        } else if end.stones() == 0 {
            say!(self, "nim-took-last", who = last_mover)
        } else {
            say!(self, "nim-must-take-last", who = &who[end.turn().index()])
        }
    }

    /// `Alice: 5 moves`, or `Karim: 0 (lost)`.
    pub fn final_score(&self, name: &str, victory: Victory, seat: Seat) -> String {
        say!(self, "score-of", name = name, score = self.score(victory, seat))
    }

    pub fn score(&self, victory: Victory, seat: Seat) -> String {
        if seat == victory.winner {
            say!(self, "score-moves", moves = victory.score.moves())
        } else {
            say!(self, "score-lost")
        }
    }

    /// Where a game's result stands; `None` is a game that has none.
    pub fn result_status(&self, status: Option<SaveStatus>) -> String {
        match status {
            None => say!(self, "practice-long"),
            Some(SaveStatus::Saving) => say!(self, "score-saving"),
            Some(SaveStatus::Recorded) => say!(self, "score-saved"),
            Some(SaveStatus::Waiting | SaveStatus::AtRisk) => say!(self, "score-not-saved"),
        }
    }

    pub fn bad_name(&self, why: BadName) -> String {
        match why {
            BadName::Blank => say!(self, "name-blank"),
            BadName::TooLong => say!(self, "name-too-long"),
            BadName::Control => say!(self, "name-control"),
            BadName::SameAsOpponent => say!(self, "name-same"),
        }
    }

    pub fn bad_table(&self, why: BadTable) -> String {
        match why {
            BadTable::HeapCount => say!(self, "table-heap-count"),
            BadTable::HeapTooTall => say!(self, "table-heap-too-tall"),
            BadTable::EmptyHeap => say!(self, "table-empty-heap"),
            BadTable::TooFewStones => say!(self, "table-too-few-stones"),
            BadTable::MostPerMove => say!(self, "table-most"),
            BadTable::Takes => say!(self, "table-takes"),
            BadTable::TakesNeedOneHeap => say!(self, "table-takes-one-heap"),
        }
    }

    pub fn bad_board(&self, why: BadBoard) -> String {
        match why {
            BadBoard::Shape => say!(self, "board-shape"),
            BadBoard::Symbol(symbol) => {
                say!(self, "board-symbol", symbol = printable(&symbol.to_string()))
            }
            BadBoard::Count => say!(self, "board-count"),
            BadBoard::PlayedOn => say!(self, "board-played-on"),
        }
    }
}
