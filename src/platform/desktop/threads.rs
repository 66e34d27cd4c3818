//! Slow work runs on a thread of its own.

use std::sync::Arc;
use std::time::Duration;

use crate::play::{Executor, Runner};

struct Threads<Wake>(Wake);

/// `wake` is called whenever a thread has something to show.
pub fn threads(wake: impl Fn() + Send + Sync + 'static) -> Runner {
    Runner::Background(Arc::new(Threads(wake)))
}

/// For the terminal, which has nothing else to do meanwhile.
pub fn sleep(time: Duration) {
    std::thread::sleep(time);
}

impl<Wake: Fn() + Send + Sync> Executor for Threads<Wake> {
    fn spawn(&self, work: Box<dyn FnOnce() + Send>) {
        std::thread::spawn(work);
    }

    fn wake(&self) {
        (self.0)();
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
