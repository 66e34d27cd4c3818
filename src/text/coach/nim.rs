//! Nim in words. On a table of one heap, the window names no heap.

use super::{Count, Describe, Subjects};
use crate::rules::Game;
use crate::rules::nim::{IllegalTake, LastStone, Nim, Take};
use crate::strategy::nim::{Division, GROUPS, Pairing, Pattern, Reason, TableShape, winning_takes};
use crate::strategy::{Advice, Step};
use crate::text::{Words, listed, race, say};

impl Describe for Nim {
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
            IllegalTake::NotAllowed => say!(words, "take-not-allowed"),
            IllegalTake::GameOver => say!(words, "game-over"),
        }
    }

    fn name_move_here(&self, words: &Words, take: Take) -> String {
        match self.heaps() {
            [_] => self.list_move(words, take),
            _ => take.to_string(),
        }
    }

    fn spell_move(&self, words: &Words, take: Take) -> String {
        if words.is_race() {
            return race::spell_move(words, self, take);
        }
        let heaps = self.heaps().len();
        say!(words, "nim-stones-from", count = take.count(), heap = take.heap(), heaps = heaps)
    }

    fn list_move(&self, words: &Words, take: Take) -> String {
        if words.is_race() {
            return race::spell_move(words, self, take);
        }
        let heap = self.numbered().find(|&(number, _)| number == take.heap());
        let left = heap.map_or(0, |(_, stones)| stones.saturating_sub(take.count()));
        say!(words, "nim-listed", stones = self.spell_move(words, take), left = left)
    }

    fn count_move(&self, words: &Words, take: Take) -> Option<Count> {
        let &[stones] = self.heaps() else { return None };
        let count = take.count();
        Some(if words.is_race() {
            Count { change: format!("+{count}"), after: race::said(self) + count }
        } else {
            Count { change: format!("−{count}"), after: stones.saturating_sub(count) }
        })
    }

    fn tell_move_here(&self, words: &Words, who: &str, take: Take) -> String {
        if words.is_race() {
            return race::tell_move(words, self, who, take);
        }
        match self.heaps() {
            [_] => say!(words, "nim-played-one-heap", who = who, count = take.count()),
            _ => Self::tell_move(words, who, take),
        }
    }

    fn refusal_here(&self, words: &Words, why: IllegalTake) -> String {
        if words.is_race() {
            return race::refusal(words, self, why);
        }
        match (self.heaps(), why) {
            ([_], IllegalTake::NotAMove | IllegalTake::NoSuchHeap { .. }) => {
                say!(words, "take-form-one-heap")
            }
            (_, IllegalTake::NotAllowed | IllegalTake::OverTheMost { .. })
                if self.variant().has_gaps() =>
            {
                say!(words, "take-one-of", takes = words.takes(self.variant()))
            }
            ([_], IllegalTake::HeapHasOnly { stones }) => {
                say!(words, "take-only-left", stones = stones)
            }
            _ => Self::refusal(words, why),
        }
    }

    fn explain(&self, words: &Words, advice: Advice<Self>) -> String {
        if words.is_race() {
            return race::explain(words, self, advice.best);
        }
        let taken = taken(words, self, advice.best);
        match advice.reason {
            Reason::Leaves(left) => {
                say!(words, "why-take", taken = taken, shape = words.table_shape(left))
            }
            Reason::Lost => say!(words, "why-nim-lost", taken = taken),
        }
    }

    fn tell_deed(&self, words: &Words, played: Take, with_trick: bool) -> String {
        let after = self.play(played).unwrap_or(*self);
        if words.is_race() {
            return race::tell_deed(words, &after, with_trick);
        }
        if with_trick || after.outcome().is_some() {
            say!(words, "deed-leaves", shape = words.table_shape(TableShape::of(&after)))
        } else {
            words.stones_left(&after)
        }
    }

    fn tell_step(words: &Words, step: &Step<Self>, who: &Subjects) -> String {
        if words.is_race() {
            return race::tell_step(words, step, who);
        }
        let mut sentences = Vec::new();
        let mut moves = step.own_moves().peekable();
        while let Some((before, take)) = moves.next() {
            let other = &who[before.turn().other().index()];
            let who = &who[before.turn().index()];
            let taken = taken(words, &before, take);
            sentences.push(match moves.peek() {
                Some(_) => say!(words, "step-tries", who = who, taken = taken),
                // The first step has told the method, and the alternatives only apply it again.
                None if Self::is_alternative(step) && is_routine(step.point) => {
                    let (heaps, left) = (before.heaps().len(), step.end().stones());
                    say!(
                        words,
                        "step-answers-briefly",
                        who = who,
                        taken = taken,
                        heaps = heaps,
                        left = left
                    )
                }
                // The loser is named: a sentence earlier, "the other player" may be the winner.
                None if matches!(
                    step.point,
                    TableShape::LastStone | TableShape::OddSingles { singles: 1, bundle: None }
                ) =>
                {
                    say!(words, "step-leaves-last", who = who, taken = taken, other = other)
                }
                None => {
                    let shape = words.table_shape(step.point);
                    say!(words, "step-answers", who = who, taken = taken, shape = shape)
                }
            });
        }
        sentences.join(" ")
    }

    fn is_alternative(step: &Step<Self>) -> bool {
        step.first > 0
    }

    fn conclude(words: &Words, steps: &[Step<Self>]) -> Option<String> {
        if words.is_race() {
            return race::conclude(words, steps);
        }
        let Some(answer) = steps.first() else { return Some(say!(words, "step-took-last")) };
        let moves = answer.end().moves().len();
        (moves > 0).then(|| say!(words, "step-and-so-on", moves = moves))
    }
}

/// Whether this is a shape that a winner leaves move after move, before the ending.
fn is_routine(shape: TableShape) -> bool {
    matches!(
        shape,
        TableShape::Paired { .. }
            | TableShape::EqualHeaps { .. }
            | TableShape::OnlyBundles { .. }
            | TableShape::LosingNumber { .. }
    )
}

/// `3 from heap 2`, or `3` on a table of one heap.
pub fn taken(words: &Words, nim: &Nim, take: Take) -> String {
    say!(words, "nim-taken", count = take.count(), heap = take.heap(), heaps = nim.heaps().len())
}

impl Words {
    /// A clause: `only bundles of 4 are left`.
    pub fn table_shape(&self, shape: TableShape) -> String {
        let (clause, bundle) = match shape {
            TableShape::EmptyAndWon => (say!(self, "shape-empty-won"), None),
            TableShape::EmptyAndLost => (say!(self, "shape-empty-lost"), None),
            TableShape::LastStone => (say!(self, "shape-last-stone"), None),
            TableShape::WinInOne => (say!(self, "shape-win-in-one"), None),
            TableShape::OnlyBundles { bundle } => {
                (say!(self, "shape-only-bundles", bundle = bundle), None)
            }
            TableShape::LeftOver { over, bundle } => {
                (say!(self, "shape-over", over = over), Some(bundle))
            }
            TableShape::LosingNumber { stones, variant } => {
                (self.losing_number(stones, variant), None)
            }
            TableShape::WinningNumber { stones, next } => {
                (say!(self, "shape-winning-number", stones = stones, next = next), None)
            }
            TableShape::OddSingles { singles, bundle } => {
                (say!(self, "shape-odd-singles", singles = singles), bundle)
            }
            TableShape::EvenSingles { singles, bundle } => {
                (say!(self, "shape-even-singles", singles = singles), bundle)
            }
            TableShape::EqualHeaps { pairs, stops } => {
                (say!(self, "shape-equal-heaps", pairs = pairs, stops = u8::from(stops)), None)
            }
            TableShape::Paired { bundle } => (say!(self, "shape-paired"), bundle),
            TableShape::Unpaired { sizes, bundle } => {
                (say!(self, "shape-unpaired", groups = self.sizes_of_groups(sizes)), bundle)
            }
        };
        match bundle {
            Some(bundle) => say!(self, "shape-bundles-aside", bundle = bundle, clause = clause),
            None => clause,
        }
    }

    /// `Heaps: 5, 0, 13.`, or `17 stones are left.`
    pub fn stones_left(&self, nim: &Nim) -> String {
        if self.is_race() {
            return race::count(self, nim);
        }
        if let &[stones] = nim.heaps() {
            return say!(self, "nim-stones-left", stones = stones);
        }
        say!(self, "nim-heaps-left", heaps = listed(nim.heaps()))
    }

    /// How the coach reads a table of Nim, and what that means for `who`, the player to move.
    pub fn aim_and_verdict(&self, table: &Nim, who: &str) -> String {
        let mut sentences = vec![self.aim(table)];
        if table.outcome().is_none() {
            let moves = winning_takes(table).len();
            sentences.push(say!(self, "coach-verdict", who = who, moves = moves));
        }
        sentences.join(" ")
    }

    /// The simplest thing that a winner must know of this table, in one sentence.
    pub fn aim(&self, table: &Nim) -> String {
        let pairing = Pairing::of(table);
        let last_stone_loses = table.variant().last_stone() == LastStone::Loses;
        if self.is_race() {
            return race::advice(self);
        } else if let Some(pattern) = Pattern::needed_for(table) {
            return self.pattern_advice(&pattern, table.heaps()[0]);
        } else if let Some(Division { bundle, goal, .. }) = Division::of(table) {
            return say!(self, "coach-one-heap", bundle = bundle, goal = goal);
        } else if let equal @ TableShape::EqualHeaps { .. } = TableShape::of(table) {
            return say!(self, "coach-here", shape = self.table_shape(equal));
        }
        let open_heaps = table.heaps().iter().filter(|&&stones| stones > 0).count();
        let aim = match pairing.tall {
            0 | 1 if last_stone_loses => say!(self, "aim-odd-singles"),
            0 => say!(self, "aim-even-singles"),
            _ if open_heaps == 1 && pairing.bundle.is_none() => say!(self, "aim-take-all"),
            _ if open_heaps == 2 => say!(self, "aim-equal"),
            _ => say!(self, "aim-paired"),
        };
        match pairing.bundle {
            Some(bundle) => say!(self, "coach-bundles", bundle = bundle, aim = aim),
            None => say!(self, "coach-aim", aim = aim),
        }
    }

    /// What the coach's panel says of a lone heap: a sum, and its meaning.
    pub fn division(&self, division: Division) -> [String; 2] {
        if self.is_race() {
            return [race::safe_numbers(), say!(self, "race-coach-title")];
        }
        let Division { stones, bundle, bundles, over, .. } = division;
        [
            say!(
                self,
                "coach-division",
                stones = stones,
                bundle = bundle,
                bundles = bundles,
                over = over
            ),
            say!(self, "coach-division-told", bundle = bundle, bundles = bundles, over = over),
        ]
    }

    /// The groups that make up a number: `8, 4 and 1`.
    pub fn groups(&self, stones: u8) -> String {
        if stones == 0 { "0".to_owned() } else { self.all_of(group_sizes(stones)) }
    }

    /// As [`Words::groups`], to follow `a group of`. French repeats the word: `8, de 4 et de 1`.
    pub fn sizes_of_groups(&self, sizes: u8) -> String {
        let sizes = group_sizes(sizes);
        let Some((last, others)) = sizes.split_last() else { return self.groups(0) };
        let join =
            |first: String, next: String| say!(self, "list-comma-of", first = first, next = next);
        match others.iter().cloned().reduce(join) {
            Some(first) => say!(self, "list-and-of", first = first, last = last),
            None => last.clone(),
        }
    }

    /// A number as the sum of its groups: `13 = 8 + 4 + 1`.
    pub fn sum_of_groups(&self, stones: u8) -> String {
        match &group_sizes(stones)[..] {
            [] | [_] => stones.to_string(),
            sizes => format!("{stones} = {}", sizes.join(" + ")),
        }
    }
}

fn group_sizes(stones: u8) -> Vec<String> {
    GROUPS.into_iter().filter(|size| size & stones != 0).map(|size| size.to_string()).collect()
}
