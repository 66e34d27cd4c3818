//! Find the trick in words.

use super::{Help, Words, listed, race, say};
use crate::learn::trick::{
    COMPUTER, FarQuestion, Hop, PUPIL, Players, SURE_WINS_TO_PASS, Strip, TrickMatch, TrickSearch,
    TrickStage, Untested,
};
use crate::play::Pieces;
use crate::rules::nim::LastStone;
use crate::rules::{Game, Seat};
use crate::strategy::Value;
use crate::strategy::nim::Division;

/// The goal of the longer race that the question beyond the strip is about.
const LONG_RACE: u8 = 100;
/// The most numbers that a sentence lists. A longer run is given by its two ends.
const MOST_LISTED: usize = 9;

/// How pupils read the strip. A search counts the pieces left, and values a number for whoever
/// must play. Racers count up, and call a number safe if it wins for whoever says it.
#[derive(Clone, Copy)]
pub struct StripNumbering {
    counts_up: bool,
}

impl StripNumbering {
    pub fn of(pieces: Pieces) -> Self {
        Self { counts_up: pieces == Pieces::Track }
    }

    /// Turns a count of pieces left into the number that pupils say, or back.
    pub fn number(self, number: u8) -> u8 {
        if self.counts_up { race::goal().saturating_sub(number) } else { number }
    }

    /// Turns the value for the player to move into the one that pupils mark, or back.
    pub fn value(self, value: Value) -> Value {
        match value {
            Value::Win if self.counts_up => Value::Loss,
            Value::Loss if self.counts_up => Value::Win,
            _ => value,
        }
    }
}

impl Words {
    pub fn numbering(&self) -> StripNumbering {
        StripNumbering::of(self.pieces)
    }

    pub fn trick_players(&self, players: Players) -> String {
        match players {
            Players::PupilStarts => say!(self, "trick-you-start"),
            Players::ComputerStarts => say!(self, "trick-computer-starts"),
            Players::TwoPeople => say!(self, "trick-two-people"),
        }
    }

    /// `13: marked winning`.
    pub fn trick_cell(&self, search: &TrickSearch, number: u8) -> String {
        let strip = search.strip();
        let (shown, value) =
            (self.numbering().number(number), self.winning_or_losing(strip.value(number)));
        match (
            search.is_settled(number),
            strip.mark(number).map(|mark| self.winning_or_losing(mark)),
        ) {
            (true, Some(mark)) => {
                say!(self, "trick-cell-settled-marked", number = shown, value = value, mark = mark)
            }
            (true, None) => say!(self, "trick-cell-settled", number = shown, value = value),
            (false, Some(mark)) => say!(self, "trick-cell-marked", number = shown, mark = mark),
            (false, None) => say!(self, "trick-cell-unmarked", number = shown),
        }
    }

    pub fn trick_heading(&self, search: &TrickSearch) -> String {
        let (strip, game) = (search.strip(), search.game());
        match search.stage() {
            TrickStage::Game(_) => match game.winner() {
                Some(seat) if !game.has_computer => self.nim_won(Some(&self.player(seat))),
                Some(COMPUTER) => say!(self, "trick-computer-won"),
                Some(_) => say!(self, "trick-you-won"),
                None => self.whose_turn(game),
            },
            TrickStage::Question(question) => match question.answer {
                None => say!(self, "trick-all-right"),
                Some(answer) => {
                    let truth = strip.value(question.number);
                    let (number, value) = (self.asked(question), self.winning_or_losing(truth));
                    if answer == truth {
                        say!(self, "trick-answer-right", number = number, value = value)
                    } else {
                        say!(self, "trick-answer-wrong", number = number, value = value)
                    }
                }
            },
            TrickStage::Step(number) => {
                let value = self.winning_or_losing(strip.value(number));
                say!(self, "trick-step", number = self.numbering().number(number), value = value)
            }
            TrickStage::Folded => say!(self, "trick-folded"),
            TrickStage::Rule => say!(self, "trick-rule"),
        }
    }

    /// The sentence under the strip. There is none in an ordinary game.
    pub fn trick_note(&self, search: &TrickSearch) -> Option<String> {
        let strip = search.strip();
        Some(match search.stage() {
            TrickStage::Game(Some(Untested::NothingMarked)) => say!(self, "trick-nothing-marked"),
            TrickStage::Game(Some(Untested::RightSoFar)) => {
                say!(self, "trick-right-so-far", unmarked = strip.unmarked())
            }
            TrickStage::Game(None) => return self.about_game(search),
            TrickStage::Question(question) if question.answer.is_none() => {
                say!(self, "trick-question", number = self.asked(question), goal = LONG_RACE)
            }
            TrickStage::Question(question) => self.why_beyond(strip, question),
            TrickStage::Step(number) => match strip.mark(number) {
                Some(mark) if strip.is_marked_wrongly(number) => {
                    let why = self.why(strip, number);
                    let (number, mark) =
                        (self.numbering().number(number), self.winning_or_losing(mark));
                    say!(self, "trick-unlike-mark", why = why, number = number, mark = mark)
                }
                _ => self.why(strip, number),
            },
            TrickStage::Folded => say!(self, "trick-look-at-columns"),
            TrickStage::Rule => self.conclusion(strip),
        })
    }

    pub fn trick_move(&self, game: &TrickMatch, hop: Hop) -> String {
        let (count, number) = (hop.from - hop.to, self.numbering().number(hop.to));
        let who = match hop.seat {
            seat if !game.has_computer => self.player(seat),
            COMPUTER => say!(self, "computer-subject"),
            _ => return say!(self, "trick-you-played", count = count, number = number),
        };
        say!(self, "trick-played", who = who, count = count, number = number)
    }

    pub fn trick_help(&self) -> Help {
        Help {
            title: say!(self, "learn-trick"),
            rules: say!(self, "help-trick"),
            footnote: say!(self, "help-trick-keys"),
            secret: say!(self, "help-trick-secret"),
            promise: say!(self, "help-trick-promise"),
        }
    }

    /// `winning` or `losing`, as the pupil reads it.
    fn winning_or_losing(&self, value: Value) -> String {
        match self.numbering().value(value) {
            Value::Win => say!(self, "trick-winning"),
            _ => say!(self, "trick-losing"),
        }
    }

    fn player(&self, seat: Seat) -> String {
        say!(self, "nim-player", number = seat.index() + 1)
    }

    /// Whose turn it is, and at what number.
    fn whose_turn(&self, game: &TrickMatch) -> String {
        let left = say!(self, "trick-left", number = self.numbering().number(game.number()));
        match game.position().turn() {
            seat if !game.has_computer => {
                say!(self, "trick-turn", who = self.player(seat), left = left)
            }
            COMPUTER => say!(self, "trick-turn", who = say!(self, "computer"), left = left),
            _ => say!(self, "trick-your-turn", left = left),
        }
    }

    fn about_game(&self, search: &TrickSearch) -> Option<String> {
        let (strip, game) = (search.strip(), search.game());
        let first = game.first_number();
        let number = self.numbering().number(first);
        let Some(claim) = game.claim else {
            let was_unbeatable = game.has_computer
                && game.winner() == Some(COMPUTER)
                && search.sight() >= strip.last();
            let was_lucky =
                game.has_computer && game.winner() == Some(PUPIL) && game.has_slipped(strip);
            return match search.sure_wins() {
                _ if was_unbeatable => Some(say!(self, "trick-who-starts-matters")),
                _ if was_lucky => Some(say!(self, "trick-lucky")),
                _ if !search.is_a_sure_win() => None,
                ..SURE_WINS_TO_PASS => Some(say!(self, "trick-once-more")),
                _ => Some(say!(self, "path-passed")),
            };
        };
        Some(if game.winner() == Some(PUPIL) {
            say!(self, "trick-test-won", number = number)
        } else if strip.is_end(first) {
            match (first, strip.variant().last_stone()) {
                (0, LastStone::Wins) => say!(self, "trick-test-over-wins", number = number),
                (0, LastStone::Loses) => say!(self, "trick-test-over-loses"),
                _ => say!(self, "trick-test-over-one"),
            }
        } else if game.winner().is_some() {
            say!(self, "trick-test-lost", number = number)
        } else if claim == Value::Win {
            say!(self, "trick-test-you-start", number = number)
        } else {
            say!(self, "trick-test-computer-starts", number = number)
        })
    }

    /// The number that a question is about, as the pupil reads it.
    fn asked(&self, question: FarQuestion) -> u8 {
        if self.is_race() { LONG_RACE - question.number } else { question.number }
    }

    fn why_beyond(&self, strip: &Strip, question: FarQuestion) -> String {
        let (Some(alike), Some(pattern)) = (question.alike, strip.repeating()) else {
            return self.why(strip, question.number);
        };
        let times = (question.number - alike) / pattern.period;
        let sum = format!("{} = {times} × {} + {alike}", question.number, pattern.period);
        say!(
            self,
            "trick-why-alike",
            repeats = self.repeats(&pattern),
            sum = sum.strip_suffix(" + 0").unwrap_or(&sum),
            number = self.asked(question),
            alike = self.numbering().number(alike),
            left = question.number,
        )
    }

    /// Why a number wins or loses, from where its moves lead.
    fn why(&self, strip: &Strip, number: u8) -> String {
        let numbering = self.numbering();
        if let Some(left) = strip.winning_way(number) {
            let to = numbering.number(left);
            return say!(self, "trick-why-way", count = number - left, to = to);
        }
        let mut reached = strip.reached_from(number);
        reached.iter_mut().for_each(|left| *left = numbering.number(*left));
        reached.sort_unstable();
        let to = match reached[..] {
            [] if number > 0 => return say!(self, "trick-why-one"),
            [] if strip.value(0) == Value::Win => return say!(self, "trick-why-zero-wins"),
            [] => return say!(self, "trick-why-zero-loses", number = numbering.number(0)),
            [first, .., last] if reached.len() > MOST_LISTED => {
                say!(self, "trick-range", first = first, last = last)
            }
            _ => self.one_of(&reached),
        };
        say!(self, "trick-why-no-way", to = to, moves = reached.len())
    }

    fn conclusion(&self, strip: &Strip) -> String {
        let mut aims: Vec<u8> =
            strip.losing_numbers().into_iter().map(|aim| self.numbering().number(aim)).collect();
        aims.sort_unstable();
        if let Some(Division { bundle, .. }) = Division::of(&strip.position(strip.last(), PUPIL))
            && strip.repeating().is_some()
        {
            let (numbers, over) = (listed(&aims), aims[0]);
            return say!(self, "trick-multiples", bundle = bundle, over = over, numbers = numbers);
        }
        let conclusion = say!(self, "trick-conclusion", numbers = listed(&aims));
        let repeats = match strip.repeating() {
            Some(pattern) => self.repeats(&pattern),
            None if strip.variant().most().is_some() => say!(self, "trick-too-short"),
            None => return conclusion,
        };
        format!("{conclusion}\n{repeats}")
    }
}
