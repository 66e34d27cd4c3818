//! What a move of Nim leaves, and how a winner answers whatever comes next.

use super::{Pairing, winning_takes};
use crate::rules::nim::{LastStone, Nim, Take, Variant};
use crate::rules::{Game, Outcome};
use crate::strategy::{
    Advice, Analysis, Demonstration, Explained, Judged, Solved, Step, StopFlag, Value,
};

/// How many of the loser's possible moves a demonstration answers.
const MOST_TRIES: usize = 3;

/// What a table looks like to someone who knows the trick. `bundle` is the size of the bundles
/// that are set aside first, if the table has any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableShape {
    // A winner leaves one of these. Where the last stone wins, the two with singles change sides.
    EmptyAndWon,
    LastStone,
    OnlyBundles {
        bundle: u8,
    },
    OddSingles {
        singles: u8,
        bundle: Option<u8>,
    },
    /// Each heap has another of its height, so every move can be copied. Where the last stone
    /// loses, that `stops` once only one heap has more than one stone.
    EqualHeaps {
        pairs: u8,
        stops: bool,
    },
    /// Each size of group comes an even number of times.
    Paired {
        bundle: Option<u8>,
    },
    /// Under a set of takes, the heap is at one of the losing numbers.
    LosingNumber {
        stones: u8,
        variant: Variant,
    },

    // A loser leaves one of these.
    EmptyAndLost,
    /// The next move can end the game and win it.
    WinInOne,
    /// A lone heap has this many stones outside its bundles.
    LeftOver {
        over: u8,
        bundle: u8,
    },
    EvenSingles {
        singles: u8,
        bundle: Option<u8>,
    },
    /// `sizes` has a bit for each size of group that comes an odd number of times.
    Unpaired {
        sizes: u8,
        bundle: Option<u8>,
    },
    /// Under a set of takes, one move reaches the losing number `next`.
    WinningNumber {
        stones: u8,
        next: u8,
    },
}

impl TableShape {
    pub fn of(nim: &Nim) -> Self {
        let pairing = Pairing::of(nim);
        let bundle = pairing.bundle;
        let sizes = nim.heaps().iter().fold(0, |sizes, &stones| sizes | pairing.left_over(stones));
        match (nim.stones(), nim.variant().last_stone()) {
            (0, LastStone::Wins) => return Self::EmptyAndWon,
            (0, LastStone::Loses) => return Self::EmptyAndLost,
            (1, LastStone::Loses) => return Self::LastStone,
            _ => {}
        }
        let winning = winning_takes(nim);
        if winning.iter().any(|&take| wins_at_once(nim, take)) {
            return Self::WinInOne;
        }
        if let (&[stones], true) = (nim.heaps(), nim.variant().has_gaps()) {
            return match winning.last() {
                Some(take) => Self::WinningNumber { stones, next: stones - take.count() },
                None => Self::LosingNumber { stones, variant: nim.variant() },
            };
        }
        if nim.heaps().iter().all(|&stones| stones <= 1) {
            let singles = nim.stones() as u8;
            return match singles % 2 {
                0 => Self::EvenSingles { singles, bundle: None },
                _ => Self::OddSingles { singles, bundle: None },
            };
        }
        if let Some(equal) = Self::equal_heaps(nim) {
            return equal;
        }
        if winning.is_empty() {
            return match (pairing.ending, bundle) {
                (Some(singles), _) => Self::OddSingles { singles, bundle },
                (None, Some(bundle)) if sizes == 0 => Self::OnlyBundles { bundle },
                (None, _) => Self::Paired { bundle },
            };
        }
        match (nim.heaps(), bundle, pairing.ending) {
            (&[stones], Some(bundle), _) => Self::LeftOver { over: stones % bundle, bundle },
            (_, _, Some(singles)) => Self::EvenSingles { singles, bundle },
            _ => Self::Unpaired { sizes: pairing.unpaired, bundle },
        }
    }

    /// Under a limit, copying can run into the losing stone before the heaps are short.
    fn equal_heaps(nim: &Nim) -> Option<Self> {
        let stops = nim.variant().last_stone() == LastStone::Loses;
        let heaps: Vec<u8> = nim.heaps().iter().copied().filter(|&stones| stones > 0).collect();
        let has_a_twin = |own: &u8| heaps.iter().filter(|&other| other == own).count() % 2 == 0;
        let can_copy = heaps.iter().all(has_a_twin) && !(stops && nim.variant().most().is_some());
        can_copy.then_some(Self::EqualHeaps { pairs: heaps.len() as u8 / 2, stops })
    }
}

/// Why a move is the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Leaves(TableShape),
    /// Every move loses against perfect play.
    Lost,
}

impl Explained for Nim {
    type Reason = Reason;
    /// What the step's last move leaves.
    type Point = TableShape;

    /// Only a winning move leaves a winner's shape, so the reason is false of every mistake.
    fn advise(analysis: &Analysis<Self>, _: Option<Take>, stop: &StopFlag) -> Option<Advice<Self>> {
        let nim = &analysis.position;
        let best = clearest(nim, Self::best_moves(analysis, stop))?;
        let reason = match analysis.value {
            Value::Win => winning_reason(nim, best)?,
            Value::Draw | Value::Loss => Reason::Lost,
        };
        Some(Advice { best, reason, forecast: None })
    }

    fn justify(judged: &Judged<Self>, _: &StopFlag) -> Option<Advice<Self>> {
        let reason = winning_reason(&judged.analysis.position, judged.played)?;
        Some(Advice { best: judged.played, reason, forecast: None })
    }

    /// The winner's answer, then a few of the loser's next moves, each with its answer.
    fn demonstrate(judged: &Judged<Self>, _: &StopFlag) -> Option<Demonstration<Self>> {
        let root = judged.analysis.position.play(judged.played).ok()?;
        let mut steps = Vec::new();
        if let Some((answer, answered)) = answer(&root) {
            steps.push(Step {
                root,
                path: vec![answer],
                first: 0,
                point: TableShape::of(&answered),
            });
            steps.extend(tries(&answered).into_iter().map(|(attempt, reply, shape)| Step {
                root,
                path: vec![answer, attempt, reply],
                first: 1,
                point: shape,
            }));
        }
        Some(Demonstration { steps, key_step: 0 })
    }
}

fn winning_reason(nim: &Nim, take: Take) -> Option<Reason> {
    Some(Reason::Leaves(match TableShape::of(&nim.play(take).ok()?) {
        // Where the move breaks up the last bundle, a mistake that keeps it can look paired too,
        // unless the reason says to set bundles aside.
        TableShape::Paired { .. } => TableShape::Paired { bundle: Pairing::of(nim).bundle },
        other => other,
    }))
}

fn wins_at_once(nim: &Nim, take: Take) -> bool {
    nim.play(take).is_ok_and(|next| next.outcome() == Some(Outcome::Won(nim.turn())))
}

/// Of equally good moves: one that ends the game, or reaches the ending where the rule flips, or
/// else takes the most, since a shorter game is a better score.
fn clearest(nim: &Nim, takes: Vec<Take>) -> Option<Take> {
    takes.into_iter().min_by_key(|&take| {
        let reaches_ending = !nim.variant().has_gaps()
            && nim.play(take).is_ok_and(|next| Pairing::of(&next).ending.is_some());
        std::cmp::Reverse((wins_at_once(nim, take), reaches_ending, take.count()))
    })
}

/// The winning move, and what it leaves. `None` if the game is over or lost.
fn answer(nim: &Nim) -> Option<(Take, Nim)> {
    let take = clearest(nim, winning_takes(nim))?;
    Some((take, nim.play(take).ok()?))
}

/// A few moves from a lost table, from the first to the last, each with its answer and the shape
/// that the answer leaves.
fn tries(lost: &Nim) -> Vec<(Take, Take, TableShape)> {
    let mut all = Vec::new();
    for attempt in lost.moves() {
        if let Ok(next) = lost.play(attempt)
            && let Some((reply, after)) = answer(&next)
        {
            all.push((attempt, reply, TableShape::of(&after)));
        }
    }
    if all.len() <= MOST_TRIES {
        return all;
    }
    (0..MOST_TRIES).map(|at| all[at * (all.len() - 1) / (MOST_TRIES - 1)]).collect()
}
