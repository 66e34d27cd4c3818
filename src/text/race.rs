//! Race to 20 in words. Its rules are those of one heap, but its players count up: the number
//! said is what has left the heap. A number is *safe* if whoever says it can win. "Winning" is kept
//! for the other tables, where it is said of the player to move.

use super::{Help, Subjects, Words, listed, say};
use crate::play::Pieces;
use crate::rules::Game;
use crate::rules::nim::{IllegalTake, Nim, Take, Variant};
use crate::strategy::Step;
use crate::strategy::nim::Division;

impl Words {
    pub(super) fn is_race(&self) -> bool {
        self.pieces == Pieces::Track
    }
}

/// The number that wins.
pub fn goal() -> u8 {
    Nim::race().heaps()[0]
}

/// The last number said in this position.
pub fn said(nim: &Nim) -> u8 {
    goal().saturating_sub(nim.heaps()[0])
}

/// How far apart the safe numbers are.
fn spacing() -> u8 {
    Division::of(&Nim::race()).map_or(1, |division| division.bundle)
}

fn is_safe(number: u8) -> bool {
    goal().saturating_sub(number).is_multiple_of(spacing())
}

fn next_safe(after: u8) -> u8 {
    (after + 1..goal()).find(|&number| is_safe(number)).unwrap_or(goal())
}

/// `2, 5, 8, 11, 14, 17, 20`.
pub fn safe_numbers() -> String {
    listed((1..=goal()).filter(|&number| is_safe(number)))
}

pub fn rule_parts(words: &Words, variant: Variant) -> Vec<String> {
    let takes = say!(words, "race-rule-takes", takes = words.takes(variant));
    vec![say!(words, "race-rule", goal = goal()), takes]
}

pub fn count(words: &Words, nim: &Nim) -> String {
    say!(words, "race-count", said = said(nim))
}

pub fn advice(words: &Words) -> String {
    say!(words, "race-coach", numbers = safe_numbers())
}

pub fn spell_move(words: &Words, before: &Nim, take: Take) -> String {
    say!(words, "race-move", count = take.count(), said = said(before) + take.count())
}

pub fn tell_move(words: &Words, before: &Nim, who: &str, take: Take) -> String {
    let count = take.count();
    say!(words, "race-played", who = who, count = count, said = said(before) + count)
}

pub fn refusal(words: &Words, nim: &Nim, why: IllegalTake) -> String {
    let takes = words.takes(nim.variant());
    match why {
        IllegalTake::GameOver | IllegalTake::EmptyHeap => say!(words, "game-over"),
        IllegalTake::HeapHasOnly { stones } if nim.variant().allows(stones + 1) => {
            say!(words, "race-past-goal", goal = goal())
        }
        IllegalTake::NotAMove | IllegalTake::NoSuchHeap { .. } => {
            say!(words, "race-type-how-much", takes = takes)
        }
        _ => say!(words, "race-add-one-of", takes = takes),
    }
}

/// Why `best` is the move to play.
pub fn explain(words: &Words, before: &Nim, best: Take) -> String {
    let count = best.count();
    let said = said(before) + count;
    let next = next_safe(said);
    if said == goal() {
        say!(words, "race-why-goal", count = count, said = said)
    } else if is_safe(said) {
        say!(words, "race-why", count = count, said = said, next = next)
    } else {
        say!(words, "race-why-lost", count = count, next = next)
    }
}

pub fn tell_deed(words: &Words, after: &Nim, with_trick: bool) -> String {
    let said = said(after);
    let next = next_safe(said);
    if said == goal() {
        say!(words, "race-deed-goal", said = said)
    } else if !with_trick {
        count(words, after)
    } else if is_safe(said) {
        say!(words, "race-deed-winning", said = said, next = next)
    } else if next == goal() {
        say!(words, "race-deed-leaves-goal", said = said, next = next)
    } else {
        say!(words, "race-deed-losing", said = said, next = next)
    }
}

pub fn tell_step(words: &Words, step: &Step<Nim>, who: &Subjects) -> String {
    let end = step.end();
    let [loser, winner] = [end.turn(), end.turn().other()].map(|seat| &who[seat.index()]);
    match step.own_moves().nth(1) {
        Some((tried, _)) => {
            say!(
                words,
                "race-step-if",
                who = loser,
                tried = said(&tried),
                other = winner,
                said = said(&end)
            )
        }
        None if said(&end) == goal() => say!(words, "race-step-wins", who = winner, said = goal()),
        None => say!(words, "race-step-answers", who = winner, said = said(&end)),
    }
}

pub fn conclude(words: &Words, steps: &[Step<Nim>]) -> Option<String> {
    let goes_on = steps.first()?.end().outcome().is_none();
    goes_on.then(|| say!(words, "race-and-so-on", step = spacing(), numbers = safe_numbers()))
}

pub fn help(words: &Words, start: &Nim) -> Help {
    let (goal, step) = (goal(), spacing());
    Help {
        title: say!(words, "race-help-title", goal = goal),
        rules: say!(words, "race-help-rules", goal = goal, takes = words.takes(start.variant())),
        footnote: say!(words, "race-help-keys"),
        secret: say!(
            words,
            "race-help-secret",
            before = goal - step,
            goal = goal,
            step = step,
            numbers = safe_numbers()
        ),
        promise: say!(words, "race-help-promise"),
    }
}
