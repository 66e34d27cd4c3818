//! Words for moves, and for the explanations that `strategy` gives.

mod nim;
mod pattern;
mod xo;

pub(super) use nim::taken;
pub(super) use xo::line_name;

use super::{Subjects, Words, say};
use crate::play::{TryOutcome, Verdict};
use crate::rules::Seat;
use crate::strategy::{Advice, Explained, Step, Value};

/// What a move does to the one number that a game is about: what is left, or what was said.
#[derive(Debug, PartialEq, Eq)]
pub struct Count {
    /// `−3`, or `+2`.
    pub change: String,
    pub after: u8,
}

/// One step of a demonstration, in words.
pub struct Told {
    pub text: String,
    /// The seat that makes the step's first move.
    pub seat: Seat,
    /// See [`Describe::is_alternative`].
    pub is_alternative: bool,
}

impl Told {
    pub fn of<G: Describe>(step: &Step<G>, text: String) -> Self {
        let seat = step.position_after(step.first).turn();
        Self { text, seat, is_alternative: G::is_alternative(step) }
    }
}

/// A game whose moves can be put into words. `self` is the position that a move is played in.
pub trait Describe: Explained {
    /// A sentence: `who` made this move. The terminal prints it, so scripts rely on it.
    fn tell_move(words: &Words, who: &str, chosen: Self::Move) -> String;
    fn refusal(words: &Words, why: Self::Illegal) -> String;

    /// As [`Describe::tell_move`], leaving out what this table makes needless.
    fn tell_move_here(&self, words: &Words, who: &str, chosen: Self::Move) -> String;

    /// A move in plain words, for a title.
    fn spell_move(&self, words: &Words, chosen: Self::Move) -> String;

    /// A move as a screen reader hears it, in a hint and in the list of moves.
    fn name_move_here(&self, words: &Words, chosen: Self::Move) -> String {
        self.spell_move(words, chosen)
    }

    /// A move for the list of moves.
    fn list_move(&self, words: &Words, chosen: Self::Move) -> String {
        self.spell_move(words, chosen)
    }

    /// A move for the list of moves, where the game is about one number.
    fn count_move(&self, _: &Words, _: Self::Move) -> Option<Count> {
        None
    }

    /// As [`Describe::refusal`], leaving out what this table makes needless.
    fn refusal_here(&self, words: &Words, why: Self::Illegal) -> String {
        Self::refusal(words, why)
    }

    /// Why the advice is good.
    fn explain(&self, words: &Words, advice: Advice<Self>) -> String;

    /// What a move did. Unless `with_trick`, it gives no winning method away.
    fn tell_deed(&self, words: &Words, played: Self::Move, with_trick: bool) -> String;

    /// Whether [`Describe::tell_deed`] would read as praise, which a mistake must not get.
    fn deed_sounds_good(&self, _: Self::Move) -> bool {
        false
    }

    /// One line of a demonstration.
    fn tell_step(words: &Words, step: &Step<Self>, who: &Subjects) -> String;

    /// Whether a step is one of several ways to go on from one position, rather than what follows
    /// the step before it.
    fn is_alternative(_: &Step<Self>) -> bool {
        false
    }

    /// What a demonstration comes to, where its steps leave something to say.
    fn conclude(words: &Words, steps: &[Step<Self>]) -> Option<String>;
}

impl Words {
    /// A move's value as one word, for a screen reader.
    pub fn value(&self, value: Value) -> String {
        match value {
            Value::Win => say!(self, "value-win"),
            Value::Draw => say!(self, "value-draw"),
            Value::Loss => say!(self, "value-loss"),
        }
    }

    pub fn legend(&self, value: Value) -> String {
        say!(self, "legend-value", value = value.code())
    }

    /// A sentence on a move that `who` made.
    pub fn verdict(&self, verdict: Verdict, who: &str) -> String {
        match verdict {
            Verdict::Loses { had: Value::Win } => say!(self, "review-win-to-loss"),
            Verdict::Loses { .. } => say!(self, "review-draw-to-loss"),
            Verdict::MissesWin => say!(self, "review-win-to-draw"),
            Verdict::LostFromTheStart => say!(self, "review-lost-from-start", who = who),
        }
    }

    /// The heading over a demonstration.
    pub fn why_heading(&self, verdict: Verdict) -> String {
        match verdict {
            Verdict::Loses { .. } => say!(self, "review-why-loses"),
            Verdict::MissesWin => say!(self, "review-why-missed"),
            Verdict::LostFromTheStart => say!(self, "review-why-start"),
        }
    }

    pub fn try_outcome(&self, outcome: TryOutcome) -> String {
        match outcome {
            TryOutcome::NotPlayedYet(had) => say!(self, "try-asks", had = had.code()),
            TryOutcome::Holds(had) => say!(self, "try-holds", had = had.code()),
            TryOutcome::Fails(had) => say!(self, "try-fails", had = had.code()),
        }
    }
}
