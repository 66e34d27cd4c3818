//! Slow work runs on a thread of its own.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use crate::play::{Executor, Runner};

struct Threads<Wake>(Wake);

/// `wake` is called whenever a thread has something to show.
pub fn threads(wake: impl Fn() + Send + Sync + 'static) -> Runner {
    Runner::Background(Arc::new(Threads(wake)))
}

impl<Wake: Fn() + Send + Sync> Executor for Threads<Wake> {
    fn spawn(&self, work: Box<dyn FnOnce() + Send>) {
        std::thread::spawn(work);
    }

    fn wake(&self) {
        (self.0)();
    }
}

/// Runs `work` in the background. Each value that it sends wakes the front end. So does a
/// panic, which [`receive`] then passes on.
pub fn spawn<T: Send + 'static>(
    executor: &Arc<dyn Executor>,
    work: impl FnOnce(&dyn Fn(T)) + Send + 'static,
) -> Receiver<T> {
    let (sender, receiver) = mpsc::channel();
    let waker = executor.clone();
    executor.spawn(Box::new(move || {
        let send = |value| {
            // Nobody listens any more if the task was dropped.
            if sender.send(value).is_ok() {
                waker.wake();
            }
        };
        let ended = catch_unwind(AssertUnwindSafe(|| work(&send)));
        if ended.is_err() {
            drop(sender);
            waker.wake();
        }
    }));
    receiver
}

/// The next message from [`spawn`]. If its work has panicked, so does the caller.
pub fn receive<T>(from: &Receiver<T>) -> Option<T> {
    match from.try_recv() {
        Ok(value) => Some(value),
        Err(TryRecvError::Empty) => None,
        Err(TryRecvError::Disconnected) => resume_unwind(Box::new(())),
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use crate::play::Task;

    #[test]
    fn dropping_a_task_stops_its_work() {
        let (ended, has_ended) = mpsc::channel();
        let task = Task::start(&threads(|| {}), move |stop| {
            while !stop.is_raised() {
                std::thread::yield_now();
            }
            ended.send(()).unwrap();
        });
        drop(task);
        assert_eq!(has_ended.recv_timeout(std::time::Duration::from_secs(120)), Ok(()));
    }
}
