//! Stopping a search: for good, or at the end of its turn where there is only one thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicI64, Ordering};

/// Raised once nobody wants a search's answer. Its clones are one flag. A search that finds it
/// raised returns soon, with no answer: `None`, or no moves.
#[derive(Clone, Debug, Default)]
pub struct StopFlag {
    raised: Arc<AtomicBool>,
    /// How many more times it can be read in this turn.
    steps_left: Option<Arc<AtomicI64>>,
}

impl StopFlag {
    /// For a search that is always run to its end.
    pub fn never() -> Self {
        Self::default()
    }

    /// A flag that is raised with this one, and also once it has been read `steps` times. What a
    /// search proves under it is kept, so that the same work, begun again, gets further.
    #[must_use]
    pub fn for_a_turn(&self, steps: i64) -> Self {
        Self { raised: self.raised.clone(), steps_left: Some(Arc::new(steps.into())) }
    }

    pub fn is_for_a_turn(&self) -> bool {
        self.steps_left.is_some()
    }

    pub fn raise(&self) {
        self.raised.store(true, Ordering::Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        let has_no_step = |left: &Arc<AtomicI64>| left.fetch_sub(1, Ordering::Relaxed) <= 0;
        self.raised.load(Ordering::Relaxed) || self.steps_left.as_ref().is_some_and(has_no_step)
    }

    /// Whether the end of its turn has stopped some work.
    pub fn has_run_out(&self) -> bool {
        self.steps_left.as_ref().is_some_and(|left| left.load(Ordering::Relaxed) < 0)
    }
}
