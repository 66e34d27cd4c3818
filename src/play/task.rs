//! Work done away from the thread that draws.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use crate::strategy::StopFlag;

/// Asks the front end to look again, from any thread.
type Wake = Arc<dyn Fn() + Send + Sync>;

/// Where slow work runs.
#[derive(Clone)]
pub enum Runner {
    /// At once: for the terminal and for tests.
    Inline,
    /// On threads, which call this when they have something to show.
    Threads(Wake),
}

/// A value on its way. Dropping the task stops the work.
pub enum Task<T> {
    Running(Receiver<T>, StopFlag),
    Done(T),
}

impl<T: Send + 'static> Task<T> {
    pub fn start(runner: &Runner, work: impl FnOnce(&StopFlag) -> T + Send + 'static) -> Self {
        match runner {
            Runner::Inline => Self::Done(work(&StopFlag::never())),
            Runner::Threads(wake) => {
                let stop = StopFlag::default();
                let same_flag = stop.clone();
                Self::Running(spawn(wake, move |send| send(work(&same_flag))), stop)
            }
        }
    }

    /// Takes delivery of the value if it has come, and says whether it just did.
    pub fn poll(&mut self) -> bool {
        if let Self::Running(receiver, _) = self
            && let Some(value) = receive(receiver)
        {
            *self = Self::Done(value);
            return true;
        }
        false
    }

    /// Empties `slot` and gives its task's value, once that has come.
    pub fn take_value(slot: &mut Option<Self>) -> Option<T>
    where
        T: Clone,
    {
        let task = slot.as_mut()?;
        task.poll();
        let value = task.value()?.clone();
        *slot = None;
        Some(value)
    }

    pub fn value(&self) -> Option<&T> {
        match self {
            Self::Running(..) => None,
            Self::Done(value) => Some(value),
        }
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        if let Self::Running(_, stop) = self {
            stop.raise();
        }
    }
}

/// Runs `work` on a thread of its own. Each value that it sends wakes the front end. So does a
/// panic, which [`receive`] then passes on.
pub fn spawn<T: Send + 'static>(
    wake: &Wake,
    work: impl FnOnce(&dyn Fn(T)) + Send + 'static,
) -> Receiver<T> {
    let (sender, receiver) = mpsc::channel();
    let wake = wake.clone();
    std::thread::spawn(move || {
        let send = |value| {
            // Nobody listens any more if the task was dropped.
            if sender.send(value).is_ok() {
                wake();
            }
        };
        let ended = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| work(&send)));
        if ended.is_err() {
            drop(sender);
            wake();
        }
    });
    receiver
}

/// The next message from a thread. If the thread has panicked, so does this one.
pub fn receive<T>(from: &Receiver<T>) -> Option<T> {
    match from.try_recv() {
        Ok(value) => Some(value),
        Err(TryRecvError::Empty) => None,
        Err(TryRecvError::Disconnected) => std::panic::resume_unwind(Box::new(())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dropping_a_task_stops_its_work() {
        let (ended, has_ended) = mpsc::channel();
        let task = Task::start(&Runner::Threads(Arc::new(|| {})), move |stop| {
            while !stop.is_raised() {
                std::thread::yield_now();
            }
            ended.send(()).unwrap();
        });
        drop(task);
        assert_eq!(has_ended.recv_timeout(std::time::Duration::from_secs(120)), Ok(()));
    }
}
