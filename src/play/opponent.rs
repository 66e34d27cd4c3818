//! The computer's turn in any game against it: a pause, and a move on its way. Nothing here reads
//! a clock: `now` is the front end's, from any steady one.

use std::time::Duration;

use super::Task;

/// Long enough to see one's own move land before the computer answers.
pub const USUAL_PAUSE: Duration = Duration::from_millis(550);

/// How soon the computer moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    /// After a pause, so that a person can follow.
    #[default]
    Human,
    /// As soon as it has chosen.
    Instant,
}

impl Pace {
    /// How long a pause lasts at this pace, if it lasts `for_a_human` at a person's.
    pub fn pause(self, for_a_human: Duration) -> Duration {
        match self {
            Self::Human => for_a_human,
            Self::Instant => Duration::ZERO,
        }
    }
}

/// What came of letting time pass.
#[must_use]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tick<T> {
    /// What was waited for, if it has just come.
    pub done: Option<T>,
    /// The time after which to tick again. Work that ends on another thread wakes the front end.
    pub wait: Option<Duration>,
}

impl<T> Tick<T> {
    pub const IDLE: Self = Self { done: None, wait: None };

    pub fn waiting(wait: Duration) -> Self {
        Self { done: None, wait: Some(wait) }
    }

    pub fn done(done: Option<T>) -> Self {
        Self { done, wait: None }
    }
}

/// The pause before one move. It is all that an opponent needs if it chooses in no time.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pause {
    began: Option<Duration>,
}

impl Pause {
    /// What is left of a pause of this `length`, which begins at the first call.
    pub fn left(&mut self, now: Duration, length: Duration) -> Option<Duration> {
        let began = *self.began.get_or_insert(now);
        let left = began.saturating_add(length).saturating_sub(now);
        (!left.is_zero()).then_some(left)
    }

    /// The next call of [`Pause::left`] begins a new pause.
    pub fn reset(&mut self) {
        self.began = None;
    }
}

/// An opponent that searches for its move during its pause, and gives it once both are over.
pub struct Opponent<Move> {
    pause: Pause,
    search: Option<Task<Option<Move>>>,
}

impl<Move> Default for Opponent<Move> {
    fn default() -> Self {
        Self { pause: Pause::default(), search: None }
    }
}

impl<Move: Copy + Send + 'static> Opponent<Move> {
    /// To be called while it is the opponent's turn. The first call of a turn starts `search`.
    pub fn tick(
        &mut self,
        now: Duration,
        pause: Duration,
        search: impl FnOnce() -> Task<Option<Move>>,
    ) -> Tick<Move> {
        let search = self.search.get_or_insert_with(search);
        search.poll();
        if let Some(wait) = self.pause.left(now, pause) {
            return Tick::waiting(wait);
        }
        let chosen = search.value().copied().flatten();
        if chosen.is_some() {
            self.cancel();
        }
        Tick::done(chosen)
    }

    /// Drops the move on its way, which stops its search.
    pub fn cancel(&mut self) {
        *self = Self::default();
    }
}
