//! Words for the moves of a puzzle: hints, why a move was right, and how a wrong one is punished.

use super::coach::{line_name, taken};
use super::{Describe, Told, Words, join_last_words, say};
use crate::learn::puzzles::Punishment;
use crate::rules::nim::{LastStone, Nim, Take};
use crate::rules::xo::Board;
use crate::rules::{Game, Seat};
use crate::strategy::nim::{Division, TableShape};
use crate::strategy::xo::{Reason, line_to_look_at, threats};
use crate::strategy::{Advice, Level, Step};

/// A game that has puzzles. `self` is the position that a move is played in.
pub trait PuzzleWords: Describe {
    /// How the opponent, who is to move, is called at the start of a sentence.
    fn opponent(&self, words: &Words) -> String;

    /// A hint's first step.
    fn where_to_look(&self, words: &Words, advice: Advice<Self>) -> String;

    /// A hint's second step: the move, and why.
    fn give_move(&self, words: &Words, advice: Advice<Self>) -> String;

    /// Why the move that the learner played was right.
    fn praise(&self, words: &Words, advice: Advice<Self>) -> String;

    /// One step of a punishment, with its reason.
    fn tell_punishing_step(words: &Words, step: &Step<Self>) -> String;

    /// What a punishment's steps come to.
    fn conclude_punishment(words: &Words, steps: &[Step<Self>]) -> Option<String>;

    /// A sentence: the player to move made this move.
    fn tell_reply(&self, words: &Words, reply: Self::Move) -> String {
        self.tell_move_here(words, &self.opponent(words), reply)
    }

    /// The lines of a punishment that starts here, and what they come to.
    fn tell_punishment(
        &self,
        words: &Words,
        punishment: &Punishment<Self>,
    ) -> (Vec<Told>, Option<String>) {
        match punishment {
            Punishment::Draw(reply) => {
                let told = reply.map(|reply| Told {
                    text: self.tell_deed(words, reply, true),
                    seat: self.turn(),
                    is_alternative: false,
                });
                (told.into_iter().collect(), Some(say!(words, "puzzle-only-a-draw")))
            }
            Punishment::Loss { steps, .. } => {
                let told = |step| Told::of(step, Self::tell_punishing_step(words, step));
                (steps.iter().map(told).collect(), Self::conclude_punishment(words, steps))
            }
        }
    }
}

impl PuzzleWords for Board {
    fn opponent(&self, words: &Words) -> String {
        words.rival(self.turn())
    }

    fn where_to_look(&self, words: &Words, advice: Advice<Self>) -> String {
        let line = line_to_look_at(self, advice).map(|line| line_name(words, self.size(), line));
        say!(words, "look-at-line", line = line.unwrap_or_default())
    }

    fn give_move(&self, words: &Words, advice: Advice<Self>) -> String {
        let cell = say!(words, "play-cell", cell = words.cell(self.size(), advice.best));
        format!("{cell} {}", self.explain(words, Advice { forecast: None, ..advice }))
    }

    fn praise(&self, words: &Words, advice: Advice<Self>) -> String {
        let name = |line| line_name(words, self.size(), line);
        let other = words.rival(self.turn().other());
        let why = match advice.reason {
            Reason::Completes(line) => return say!(words, "right-completes", line = name(line)),
            Reason::Blocks(line) => return say!(words, "right-blocks", line = name(line)),
            Reason::TwoThreats => say!(words, "right-two-threats", other = other),
            Reason::ForkFollows { within, .. } => {
                say!(words, "right-fork-follows", other = other, within = within)
            }
            Reason::SafeThreat(line) | Reason::HarmlessThreat(line) => {
                say!(words, "right-safe-threat", line = name(line), other = other)
            }
            Reason::StopsFork => say!(words, "right-stops-fork", other = other),
            _ => say!(
                words,
                "right-holds",
                deed = self.tell_deed(words, advice.best, true),
                other = other
            ),
        };
        match threats(self, self.turn().other()).iter().find(|it| it.cell == advice.best) {
            Some(threat) => {
                format!("{} {why}", say!(words, "right-blocks", line = name(threat.line)))
            }
            None => why,
        }
    }

    fn tell_punishing_step(words: &Words, step: &Step<Self>) -> String {
        Self::tell_step(words, step, &Seat::BOTH.map(|seat| words.mark(seat)))
    }

    fn conclude_punishment(words: &Words, steps: &[Step<Self>]) -> Option<String> {
        Self::conclude(words, steps)
    }
}

impl PuzzleWords for Nim {
    fn opponent(&self, words: &Words) -> String {
        words.opponent(Level::Perfect)
    }

    fn tell_reply(&self, words: &Words, reply: Take) -> String {
        let told = self.tell_move_here(words, &self.opponent(words), reply);
        // The sentence ends with a heap's number, which must not be alone on a line.
        if self.heaps().len() > 1 { join_last_words(&told) } else { told }
    }

    fn where_to_look(&self, words: &Words, advice: Advice<Self>) -> String {
        match Division::of(self) {
            Some(Division { bundles: 0, .. }) => say!(words, "look-at-last-stone"),
            Some(Division { bundle, .. }) => say!(words, "look-at-bundles", bundle = bundle),
            None if self.heaps().len() > 2 && self.variant().last_stone() == LastStone::Wins => {
                say!(words, "look-at-groups", heap = advice.best.heap())
            }
            None => say!(words, "look-at-heap", heap = advice.best.heap()),
        }
    }

    fn give_move(&self, words: &Words, advice: Advice<Self>) -> String {
        self.explain(words, advice)
    }

    fn praise(&self, words: &Words, advice: Advice<Self>) -> String {
        let shape = shape_after(words, self, advice.best);
        say!(words, "right-leaves", shape = shape)
    }

    fn tell_punishing_step(words: &Words, step: &Step<Self>) -> String {
        let moves: Vec<_> = step.own_moves().collect();
        match moves[..] {
            [(before, tried), (next, answer)] => {
                let (tried, answer) = (taken(words, &before, tried), taken(words, &next, answer));
                say!(words, "puzzle-if-you-take", tried = tried, answer = answer)
            }
            [(before, answer), ..] => {
                let shape = shape_after(words, &before, answer);
                let (who, taken) = (before.opponent(words), taken(words, &before, answer));
                say!(words, "step-answers", who = who, taken = taken, shape = shape)
            }
            [] => String::new(),
        }
    }

    fn conclude_punishment(words: &Words, steps: &[Step<Self>]) -> Option<String> {
        Some(match steps.first() {
            None => say!(words, "step-took-last"),
            Some(answer) if answer.end().outcome().is_some() => {
                words.nim_won(Some(&words.opponent(Level::Perfect)))
            }
            Some(_) => say!(words, "puzzle-always-answers"),
        })
    }
}

fn shape_after(words: &Words, nim: &Nim, take: Take) -> String {
    words.table_shape(TableShape::of(&nim.play(take).unwrap_or(*nim)))
}
