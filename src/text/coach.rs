//! Words for moves, and for the reasons that `strategy` gives.

use super::{Words, say};
use crate::rules::nim::{IllegalTake, LastStone, Nim, Take};
use crate::rules::xo::{Board, Cell, Direction, IllegalMark, Line, Size};
use crate::strategy::nim::{Division, GROUPS, Pairing};
use crate::strategy::{Advice, Mistake, Solved, Value, nim, xo};

/// A game whose moves can be put into words.
pub trait Describe: Solved {
    /// A move, as it would be named in a sentence.
    fn name_move(words: &Words, chosen: Self::Move) -> String;
    /// A move, for a narrow list.
    fn note_move(words: &Words, chosen: Self::Move) -> String {
        Self::name_move(words, chosen)
    }
    /// A sentence: `who` made this move.
    fn tell_move(words: &Words, who: &str, chosen: Self::Move) -> String;
    fn refusal(words: &Words, why: Self::Illegal) -> String;
    /// One sentence on why the advice is good in this position.
    fn explain(&self, words: &Words, advice: Advice<Self>) -> String;
}

impl Describe for Board {
    fn name_move(words: &Words, cell: Cell) -> String {
        say!(words, "xo-move", row = cell.row(), column = cell.column())
    }

    fn note_move(words: &Words, cell: Cell) -> String {
        say!(words, "xo-move-short", row = cell.row(), column = cell.column())
    }

    fn tell_move(words: &Words, who: &str, cell: Cell) -> String {
        say!(words, "xo-played", who = who, row = cell.row(), column = cell.column())
    }

    fn refusal(words: &Words, why: IllegalMark) -> String {
        match why {
            IllegalMark::Taken(at) => say!(words, "xo-taken", row = at.row(), column = at.column()),
            IllegalMark::OffGrid => say!(words, "xo-off-grid"),
            IllegalMark::GameOver => say!(words, "game-over"),
        }
    }

    fn explain(&self, words: &Words, advice: Advice<Self>) -> String {
        let along = |id, line| say!(words, id, line = words.line(self.size(), line));
        match advice.reason {
            xo::Reason::Completes(line) => along("why-completes", line),
            xo::Reason::Blocks(line) => along("why-blocks", line),
            xo::Reason::ForcesWin(line) => along("why-forces-win", line),
            xo::Reason::Threatens(line) => along("why-threatens", line),
            xo::Reason::TwoThreats => say!(words, "why-two-threats"),
            xo::Reason::PreparesWin => say!(words, "why-prepares-win"),
            xo::Reason::StopsTwoThreats => say!(words, "why-stops-two-threats"),
            xo::Reason::HoldsDraw => say!(words, "why-holds-draw"),
            xo::Reason::Lost => say!(words, "why-xo-lost"),
        }
    }
}

impl Describe for Nim {
    fn name_move(_: &Words, take: Take) -> String {
        take.to_string()
    }

    fn tell_move(words: &Words, who: &str, take: Take) -> String {
        say!(words, "nim-played", who = who, count = take.count(), heap = take.heap())
    }

    fn refusal(words: &Words, why: IllegalTake) -> String {
        match why {
            IllegalTake::NotAMove => say!(words, "take-form"),
            IllegalTake::NoSuchHeap { heaps } => say!(words, "take-no-such-heap", heaps = heaps),
            IllegalTake::EmptyHeap => say!(words, "take-empty-heap"),
            IllegalTake::NoStones => say!(words, "take-none"),
            IllegalTake::HeapHasOnly { stones } => {
                say!(words, "take-heap-has-only", stones = stones)
            }
            IllegalTake::OverTheMost { most } => say!(words, "take-over-the-most", most = most),
            IllegalTake::GameOver => say!(words, "game-over"),
        }
    }

    fn explain(&self, words: &Words, Advice { best, reason }: Advice<Self>) -> String {
        use nim::Reason::{LeavesLastStone, Lost, OddSingles, OnlyBundles, Paired, TakesLastStone};
        let (id, bundle, singles, largest) = match reason {
            TakesLastStone => ("why-takes-last", 0, 0, 0),
            LeavesLastStone => ("why-leaves-last", 0, 0, 0),
            Lost => ("why-nim-lost", 0, 0, 0),
            OnlyBundles { bundle } => ("why-only-bundles", bundle, 0, 0),
            OddSingles { singles, bundle: None } => ("why-odd-singles", 0, singles, 0),
            OddSingles { singles, bundle: Some(bundle) } => {
                ("why-bundles-and-singles", bundle, singles, 0)
            }
            Paired { largest, bundle: None } => ("why-paired", 0, 0, largest),
            Paired { largest, bundle: Some(bundle) } => {
                ("why-bundles-and-paired", bundle, 0, largest)
            }
        };
        let groups = words.list(GROUPS.into_iter().rev().filter(|&size| size <= largest));
        let (count, heap) = (best.count(), best.heap());
        say!(
            words,
            id,
            count = count,
            heap = heap,
            bundle = bundle,
            singles = singles,
            groups = groups
        )
    }
}

impl Words {
    pub fn value(&self, value: Value) -> String {
        say!(
            self,
            match value {
                Value::Win => "value-win",
                Value::Draw => "value-draw",
                Value::Loss => "value-loss",
            }
        )
    }

    /// What a move threw away in `position`, the better move and why.
    pub fn mistake<G: Describe>(
        &self,
        position: &G,
        Mistake { had, better }: Mistake<G>,
    ) -> String {
        let verdict =
            say!(self, if had == Value::Win { "review-threw-win" } else { "review-threw-draw" });
        let (named, why) = (G::name_move(self, better.best), position.explain(self, better));
        self.format(
            "review-better",
            &[("verdict", verdict.into()), ("move", named.into()), ("why", why.into())],
        )
    }

    /// How the coach reads a table of Nim, and what that means for `who`, the player to move.
    pub fn pairing(&self, table: &Nim, who: &str) -> String {
        let (pairing, loses) =
            (Pairing::of(table), table.variant().last_stone() == LastStone::Loses);
        let mut sentences = Vec::new();
        if let Some(Division { bundle, over, goal, .. }) = Division::of(table) {
            sentences.push(say!(self, "coach-one-heap", bundle = bundle, goal = goal, over = over));
        } else {
            let bundles = |bundle: u8| say!(self, "coach-bundles", bundle = bundle);
            sentences.extend(pairing.bundle.map(bundles));
            sentences.push(match pairing.ending {
                Some(singles) => say!(self, "coach-ending", singles = singles),
                None if loses && pairing.tall == 1 => say!(self, "coach-ending-near"),
                None if pairing.unpaired == 0 => say!(self, "coach-paired"),
                None => say!(
                    self,
                    "coach-unpaired",
                    groups = self.groups(pairing.unpaired),
                    count = pairing.unpaired.count_ones()
                ),
            });
        }
        sentences.push(say!(self, "coach-verdict", who = who, value = pairing.value().code()));
        sentences.join(" ")
    }

    /// The groups that make up a number: `8, 4 and 1`.
    pub fn groups(&self, stones: u8) -> String {
        self.list(GROUPS.into_iter().filter(|size| size & stones != 0))
    }

    fn list(&self, numbers: impl Iterator<Item = u8>) -> String {
        let mut numbers: Vec<String> = numbers.map(|number| number.to_string()).collect();
        match numbers.pop() {
            Some(last) if numbers.is_empty() => last,
            Some(last) => say!(self, "list-and", first = numbers.join(", "), last = last),
            None => 0.to_string(),
        }
    }

    fn line(&self, size: Size, line: Line) -> String {
        let [first, _] = line.ends();
        let (id, number) = match line.direction() {
            Direction::Row => ("line-row", first.row()),
            Direction::Column => ("line-column", first.column()),
            Direction::Falling | Direction::Rising => return say!(self, "line-diagonal"),
        };
        let at = match number {
            0 => "first",
            _ if number + 1 == size.side() => "last",
            _ if 2 * number + 1 == size.side() => "middle",
            _ => "other",
        };
        say!(self, id, at = at, number = number)
    }
}
