//! Work done away from the thread that draws.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};

/// Where slow work runs.
#[derive(Clone)]
pub enum Runner {
    /// At once, and with no pause before the computer's move: for the terminal and for tests.
    Inline,
    /// On threads, which call this when they have something to show.
    Threads(Arc<dyn Fn() + Send + Sync>),
}

/// Wakes the front end when dropped, so that it also learns of a thread that panicked.
pub(super) struct WakeOnDrop(pub Arc<dyn Fn() + Send + Sync>);

impl Drop for WakeOnDrop {
    fn drop(&mut self) {
        (self.0)();
    }
}

/// A value on its way. Dropping the task discards it.
pub(super) enum Task<T> {
    Running(Receiver<T>),
    Done(T),
}

impl<T: Send + 'static> Task<T> {
    pub fn start(runner: &Runner, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let Runner::Threads(wake) = runner else { return Self::Done(work()) };
        let (wake, (sender, receiver)) = (WakeOnDrop(wake.clone()), mpsc::channel());
        std::thread::spawn(move || {
            let (_wake, sender) = (wake, sender);
            let _ = sender.send(work());
        });
        Self::Running(receiver)
    }

    /// Takes delivery of the value if it has come, and says whether it just did.
    pub fn poll(&mut self) -> bool {
        let Self::Running(receiver) = self else { return false };
        receive(receiver).map(|value| *self = Self::Done(value)).is_some()
    }

    pub fn value(&self) -> Option<&T> {
        match self {
            Self::Running(_) => None,
            Self::Done(value) => Some(value),
        }
    }
}

/// The next message from a worker. A worker's panic is passed on rather than left as a silence.
pub(super) fn receive<T>(from: &Receiver<T>) -> Option<T> {
    match from.try_recv() {
        Ok(value) => Some(value),
        Err(TryRecvError::Empty) => None,
        Err(TryRecvError::Disconnected) => std::panic::resume_unwind(Box::new(())),
    }
}
