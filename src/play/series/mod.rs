//! Two occupants playing one game after another. Every move goes through [`Series::act`] or
//! [`Series::tick`], and the one that ends a game gives it back as a [`FinishedGame`].

mod action;
mod adaptive;
mod second_try;
mod worth;

use std::time::Duration;

pub use action::{Action, Event, Opening};
use second_try::SecondTry;
pub use second_try::TryOutcome;
pub use worth::Cost;

use super::dice::Dice;
use super::task::Task;
use super::{
    Coach, FinishedGame, History, Match, Opponent, Pace, Playable, Review, Runner, SavedSeries,
    Seats, Tick, USUAL_PAUSE,
};
use crate::rules::Seat;
use crate::strategy::StopFlag;

pub struct Series<G: Playable> {
    preset: G::Preset,
    seats: Seats,
    /// Until the first [`Action::Start`], the game is only on show and `seats` is a proposal.
    seated: bool,
    /// Who starts the next game.
    starter: Seat,
    dice: Dice,
    game: Match<G>,
    opponent: Opponent<G::Move>,
    /// The computer may not move until it is told to, or the position changes.
    computer_held: bool,
    coach: Coach<G>,
    review: Option<Review<G>>,
    second_try: Option<SecondTry<G>>,
    events: Vec<Event<G>>,
    runner: Runner,
}

impl<G: Playable> Series<G> {
    /// A series that has no players yet. With seeded `dice`, its deals and the computer's moves repeat.
    pub fn new(preset: G::Preset, seats: Seats, dice: Dice, runner: Runner) -> Self {
        let on_show = G::first_position(preset, dice.peek(), Seat::First);
        Self {
            preset,
            seats,
            seated: false,
            starter: Seat::First,
            game: Match::new(dice.game_id(), on_show, 0),
            dice,
            opponent: Opponent::default(),
            computer_held: false,
            coach: Coach::new(),
            review: None,
            second_try: None,
            events: Vec::new(),
            runner,
        }
    }

    pub fn preset(&self) -> G::Preset {
        self.preset
    }

    pub fn seats(&self) -> &Seats {
        &self.seats
    }

    pub fn is_seated(&self) -> bool {
        self.seated
    }

    /// Who starts the next game.
    pub fn starter(&self) -> Seat {
        self.starter
    }

    pub fn game(&self) -> &Match<G> {
        &self.game
    }

    pub fn coach(&self) -> &Coach<G> {
        &self.coach
    }

    pub fn review(&self) -> Option<&Review<G>> {
        self.review.as_ref()
    }

    pub fn person_to_move(&self) -> bool {
        self.seated && !self.game.is_over() && self.is_persons_turn(self.game.played())
    }

    /// Whether the computer is to move, and waits for [`Action::LetComputerMove`].
    pub fn computer_waits(&self) -> bool {
        self.computer_held && !self.game.is_over() && !self.person_to_move()
    }

    /// Whether a person has moved, in a game that has not ended.
    pub fn is_under_way(&self) -> bool {
        !self.game.is_over() && self.can_undo()
    }

    /// Whether it is under way, or was until every move was undone.
    pub(super) fn has_moves_to_keep(&self) -> bool {
        self.is_under_way() || self.can_redo()
    }

    pub fn can_undo(&self) -> bool {
        self.previous_turn().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.game.played() < self.game.history.all_moves().len()
    }

    /// Does what a person asks, and gives the game back if that ended it.
    ///
    /// # Errors
    /// Why a move is refused. Nothing has changed.
    pub fn act(&mut self, action: Action<G>) -> Result<Option<FinishedGame<G>>, G::Illegal> {
        if self.cost_of(&action) == Some(Cost::BecomesPractice) {
            self.make_practice();
        }
        self.game.helped |= self.is_help(&action);
        match action {
            Action::Play(chosen) if self.person_to_move() => return self.play(chosen),
            Action::Undo => self.undo(),
            Action::Redo if self.can_redo() => self.redo(),
            Action::Hint if self.person_to_move() => self.coach.ask_for_hint(),
            Action::Coach(on) if self.seated => self.coach.on = on,
            Action::Review => self.open_review(),
            Action::InReview(action) => {
                let has_moved = self.review.as_mut().is_some_and(|review| review.act(action));
                if has_moved {
                    self.events.push(Event::ReviewMoved);
                }
            }
            Action::TryAgain if self.can_try_again() => self.try_again(),
            Action::CloseReview => self.review = None,
            Action::NewGame if self.seated => self.deal(),
            Action::StartFrom(position, opening) if self.seated => {
                self.start_from(position, opening)
            }
            Action::ChooseStarter(seat) if self.seated && !self.is_under_way() => {
                self.choose_starter(seat)
            }
            Action::LetComputerMove => self.computer_held = false,
            Action::Start { seats, starter } => self.start(seats, starter),
            Action::Reseat(seats) if seats != self.seats => self.reseat(seats),
            Action::ChoosePreset(preset) if preset != self.preset => self.choose_preset(preset),
            _ => {}
        }
        Ok(None)
    }

    /// As [`Series::act`], for an action other than a move: it cannot be refused or end a game.
    pub fn arrange(&mut self, action: Action<G>) {
        let outcome = self.act(action);
        assert!(matches!(outcome, Ok(None)), "a move goes through `act`");
    }

    /// Starts and collects background work, and plays the computer's move when it is due. Gives
    /// the game back if that ended it.
    pub fn tick(&mut self, now: Duration, pace: Pace) -> Tick<FinishedGame<G>> {
        let tick = self.let_computer_move(now, pace);
        let coach_may_speak = self.person_to_move() || self.computer_waits();
        if coach_may_speak && self.coach.work_on(self.game.position(), &self.runner) {
            self.events.push(Event::HintReady);
        }
        if self.review.as_mut().is_some_and(Review::poll) {
            self.events.push(Event::ReviewMoved);
        }
        tick
    }

    pub fn take_events(&mut self) -> Vec<Event<G>> {
        std::mem::take(&mut self.events)
    }

    /// Gives the people's seats to others. Until a person has moved, they decide on a score.
    pub(super) fn replace_people(&mut self, seats: Seats) {
        self.seats = seats;
        if !self.game.is_over() && !self.is_under_way() {
            self.game.practice = self.game.helped || self.starts_as_practice();
        }
    }

    fn starts_as_practice(&self) -> bool {
        !self.game.start().counts_as_a_start() || self.is_unscored()
    }

    pub(super) fn make_practice(&mut self) {
        self.game.helped = true;
        if !self.game.practice {
            self.game.practice = true;
            self.events.push(Event::BecamePractice);
        }
    }

    fn play(&mut self, chosen: G::Move) -> Result<Option<FinishedGame<G>>, G::Illegal> {
        let before = self.game.position();
        self.game.history.play(chosen)?;
        self.position_changed(Event::Moved { before, played: chosen });
        Ok(self.conclude())
    }

    /// Does all that follows from the end of a game, the first time that it ends.
    fn conclude(&mut self) -> Option<FinishedGame<G>> {
        let outcome = self.game.outcome()?;
        if self.game.concluded {
            return None;
        }
        self.game.concluded = true;
        self.starter = self.game.start().turn().other();
        Some(FinishedGame {
            game: self.game.clone(),
            outcome,
            scores: self.scores(),
            points: self.points(outcome),
            ladder_step: self.adapt_to(outcome),
        })
    }

    fn undo(&mut self) {
        if let Some(played) = self.previous_turn() {
            self.make_practice();
            self.game.history.go_to(played);
            self.position_changed(Event::Undone);
        }
    }

    fn redo(&mut self) {
        let last = self.game.history.all_moves().len();
        let next = (self.game.played() + 1..last).find(|&played| self.is_persons_turn(played));
        self.game.history.go_to(next.unwrap_or(last));
        self.position_changed(Event::Redone);
    }

    fn previous_turn(&self) -> Option<usize> {
        (0..self.game.played()).rfind(|&played| self.is_persons_turn(played))
    }

    fn is_persons_turn(&self, played: usize) -> bool {
        !self.seats[self.game.history.position_after(played).turn()].is_computer()
    }

    fn start(&mut self, seats: Seats, starter: Seat) {
        self.seats = seats;
        self.starter = starter;
        self.seated = true;
        self.deal();
    }

    fn start_from(&mut self, position: G, opening: Opening) {
        self.preset = position.own_preset();
        self.starter = position.turn();
        let seed = self.dice.roll();
        self.begin(Match::new(self.dice.game_id(), position, seed));
        self.computer_held = opening != Opening::Play;
        if opening != Opening::Play {
            self.make_practice();
        }
        if opening == Opening::AskCoach {
            self.coach.on = true;
            self.coach.ask_for_hint();
        }
    }

    /// The position stays, unless the computer's first move has told something about it.
    fn choose_starter(&mut self, seat: Seat) {
        let start = self.game.start();
        if seat == start.turn() && !self.game.is_over() {
            return;
        }
        self.starter = seat;
        if self.game.history().is_empty() {
            self.game.history = History::new(start.started_by(seat));
            self.position_changed(Event::Started);
        } else {
            self.deal();
        }
    }

    fn reseat(&mut self, seats: Seats) {
        if !self.is_under_way() {
            return self.start(seats, self.starter);
        }
        self.seats = seats;
        self.opponent.cancel();
        self.coach.forget_position();
    }

    fn choose_preset(&mut self, preset: G::Preset) {
        self.preset = preset;
        self.starter = self.seats.first_person();
        self.deal();
    }

    /// Puts the preset's next game on show. With nobody seated it spends no seed.
    fn deal(&mut self) {
        let seed = if self.seated { self.dice.roll() } else { self.dice.peek() };
        let start = G::first_position(self.preset, seed, self.starter);
        let game = Match::new(self.dice.game_id(), start, seed);
        if self.seated {
            self.begin(game);
        } else {
            self.game = game;
        }
    }

    fn begin(&mut self, game: Match<G>) {
        self.game = game;
        self.second_try = None;
        self.game.practice |= self.starts_as_practice();
        // A coach left on would make the new game practice, and nobody should lose a score to that.
        if G::SCORED && !self.game.practice {
            self.coach.on = false;
        }
        self.game.practice |= self.coach.on;
        self.game.helped |= self.coach.on;
        self.position_changed(Event::Started);
    }

    fn let_computer_move(&mut self, now: Duration, pace: Pace) -> Tick<FinishedGame<G>> {
        let position = self.game.position();
        let Some(level) = self.seats[position.turn()].level() else { return Tick::IDLE };
        if !self.seated || self.game.is_over() || self.computer_held {
            return Tick::IDLE;
        }
        let (played, seed) = (self.game.played(), self.game.seed);
        let choose = move |stop: &StopFlag| level.choose(position, played, seed, stop);
        let search = || Task::start(&self.runner, choose);
        let Tick { done, wait } = self.opponent.tick(now, pace.pause(USUAL_PAUSE), search);
        Tick { done: done.and_then(|chosen| self.play(chosen).ok()?), wait }
    }

    /// Drops all that was worked out for the position before.
    fn position_changed(&mut self, event: Event<G>) {
        self.opponent.cancel();
        self.computer_held = false;
        self.coach.forget_position();
        self.review = None;
        self.events.push(event);
    }

    pub fn to_saved(&self) -> SavedSeries<G> {
        SavedSeries {
            preset: self.preset,
            seats: self.seats,
            starter: self.starter,
            game: self.seated.then(|| self.game.clone()),
            computer_waits: self.computer_waits(),
        }
    }

    /// Takes up a stored series. A game that was stored as ended, but not concluded, comes back.
    #[must_use]
    pub(super) fn resume(&mut self, saved: SavedSeries<G>) -> Option<FinishedGame<G>> {
        self.preset = saved.preset;
        self.seats = saved.seats;
        self.starter = saved.starter;
        self.seated = saved.game.is_some();
        match saved.game {
            Some(game) => self.begin(game),
            None => self.deal(),
        }
        self.computer_held = saved.computer_waits;
        self.conclude()
    }
}
