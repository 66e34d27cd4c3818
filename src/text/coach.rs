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
        let name = |line| words.line(self.size(), line);
        match advice.reason {
            xo::Reason::Completes(line) => say!(words, "why-completes", line = name(line)),
            xo::Reason::Blocks(line) => say!(words, "why-blocks", line = name(line)),
            xo::Reason::ForcesWin(line) => say!(words, "why-forces-win", line = name(line)),
            xo::Reason::Threatens(line) => say!(words, "why-threatens", line = name(line)),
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
        let count = best.count();
        let heap = best.heap();
        let up_to = |largest| words.list(GROUPS.into_iter().rev().filter(|&size| size <= largest));
        match reason {
            TakesLastStone => say!(words, "why-takes-last", count = count, heap = heap),
            LeavesLastStone => say!(words, "why-leaves-last", count = count, heap = heap),
            Lost => say!(words, "why-nim-lost", count = count, heap = heap),
            OnlyBundles { bundle } => {
                say!(words, "why-only-bundles", count = count, heap = heap, bundle = bundle)
            }
            OddSingles { singles, bundle: None } => {
                say!(words, "why-odd-singles", count = count, heap = heap, singles = singles)
            }
            OddSingles { singles, bundle: Some(bundle) } => {
                say!(
                    words,
                    "why-bundles-and-singles",
                    count = count,
                    heap = heap,
                    bundle = bundle,
                    singles = singles
                )
            }
            Paired { largest, bundle: None } => {
                say!(words, "why-paired", count = count, heap = heap, groups = up_to(largest))
            }
            Paired { largest, bundle: Some(bundle) } => {
                say!(
                    words,
                    "why-bundles-and-paired",
                    count = count,
                    heap = heap,
                    bundle = bundle,
                    groups = up_to(largest)
                )
            }
        }
    }
}

impl Words {
    pub fn value(&self, value: Value) -> String {
        match value {
            Value::Win => say!(self, "value-win"),
            Value::Draw => say!(self, "value-draw"),
            Value::Loss => say!(self, "value-loss"),
        }
    }

    /// What a move threw away in `position`, the better move and why.
    pub fn mistake<G: Describe>(
        &self,
        position: &G,
        Mistake { had, better }: Mistake<G>,
    ) -> String {
        let verdict = match had {
            Value::Win => say!(self, "review-threw-win"),
            Value::Draw | Value::Loss => say!(self, "review-threw-draw"),
        };
        let named = G::name_move(self, better.best);
        let why = position.explain(self, better);
        say!(self, "review-better", verdict = verdict, move = named, why = why)
    }

    /// How the coach reads a table of Nim, and what that means for `who`, the player to move.
    pub fn pairing(&self, table: &Nim, who: &str) -> String {
        let pairing = Pairing::of(table);
        let last_stone_loses = table.variant().last_stone() == LastStone::Loses;
        let mut sentences = Vec::new();
        if let Some(Division { bundle, over, goal, .. }) = Division::of(table) {
            sentences.push(say!(self, "coach-one-heap", bundle = bundle, goal = goal, over = over));
        } else {
            if let Some(bundle) = pairing.bundle {
                sentences.push(say!(self, "coach-bundles", bundle = bundle));
            }
            sentences.push(match pairing.ending {
                Some(singles) => say!(self, "coach-ending", singles = singles),
                None if last_stone_loses && pairing.tall == 1 => say!(self, "coach-ending-near"),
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
            None => "0".to_owned(),
        }
    }

    fn line(&self, size: Size, line: Line) -> String {
        let [first, _] = line.ends();
        let place = |number: u8| {
            if number == 0 {
                "first"
            } else if number + 1 == size.side() {
                "last"
            } else if 2 * number + 1 == size.side() {
                "middle"
            } else {
                "other"
            }
        };
        match line.direction() {
            Direction::Row => say!(self, "line-row", at = place(first.row()), number = first.row()),
            Direction::Column => {
                say!(self, "line-column", at = place(first.column()), number = first.column())
            }
            Direction::Falling | Direction::Rising => say!(self, "line-diagonal"),
        }
    }
}
