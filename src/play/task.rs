//! Work done away from the thread that draws.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Arc, Mutex, PoisonError};

use crate::strategy::StopFlag;

/// Where slow work runs.
#[derive(Clone)]
pub enum Runner {
    /// At once: for the terminal and for tests.
    Inline,
    Background(Arc<dyn Executor>),
}

/// The platform's way of working while the window goes on drawing.
pub trait Executor: Send + Sync {
    /// Starts the work, and returns at once.
    fn spawn(&self, work: Box<dyn FnOnce() + Send>);

    /// Asks the front end to look again. It is called from within the work.
    fn wake(&self);

    /// Where work shares the thread that draws: the steps of search after which it must give way.
    fn steps_in_a_turn(&self) -> Option<i64> {
        None
    }
}

/// Where background work leaves its value, or what it panicked with.
type Delivery<T> = Arc<Mutex<Option<Result<T, Box<dyn Any + Send>>>>>;

/// A value on its way. Dropping the task stops the work.
pub enum Task<T> {
    Running(Delivery<T>, StopFlag),
    Done(T),
}

impl<T: Send + 'static> Task<T> {
    /// Work that is stopped may be begun again, so it must change nothing once its flag is raised.
    pub fn start(
        runner: &Runner,
        work: impl FnOnce(&StopFlag) -> T + Clone + Send + 'static,
    ) -> Self {
        match runner {
            Runner::Inline => Self::Done(work(&StopFlag::never())),
            Runner::Background(executor) => {
                let (delivery, stop) = (Delivery::default(), StopFlag::default());
                let task = Self::Running(delivery.clone(), stop.clone());
                take_turn(executor.clone(), work, stop, delivery, executor.steps_in_a_turn());
                task
            }
        }
    }

    /// A value that the platform will have later, and the way to deliver it.
    pub fn awaited() -> (Self, impl FnOnce(T)) {
        let delivery = Delivery::default();
        let task = Self::Running(delivery.clone(), StopFlag::default());
        (task, move |value| {
            *delivery.lock().unwrap_or_else(PoisonError::into_inner) = Some(Ok(value))
        })
    }

    /// Takes delivery of the value if it has come, and says whether it just did. If the work has
    /// panicked, so does the caller.
    pub fn poll(&mut self) -> bool {
        let Self::Running(delivery, _) = self else { return false };
        let ended = delivery.lock().unwrap_or_else(PoisonError::into_inner).take();
        let Some(ended) = ended else { return false };
        *self = Self::Done(ended.unwrap_or_else(|panic| resume_unwind(panic)));
        true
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

    /// Takes out the tasks whose values have come. Gives each value with what was kept beside it.
    pub fn take_values<K>(all: &mut Vec<(K, Self)>) -> Vec<(K, T)>
    where
        T: Clone,
    {
        let done = all.extract_if(.., |(_, task)| task.poll() || task.value().is_some());
        done.filter_map(|(kept, task)| Some((kept, task.value()?.clone()))).collect()
    }

    pub fn value(&self) -> Option<&T> {
        match self {
            Self::Running(..) => None,
            Self::Done(value) => Some(value),
        }
    }
}

/// Work that runs out of `steps` is begun again with a few more, so that it always comes to an end.
fn take_turn<T: Send + 'static>(
    executor: Arc<dyn Executor>,
    work: impl FnOnce(&StopFlag) -> T + Clone + Send + 'static,
    stop: StopFlag,
    delivery: Delivery<T>,
    steps: Option<i64>,
) {
    executor.clone().spawn(Box::new(move || {
        let turn = steps.map_or(stop.clone(), |steps| stop.for_a_turn(steps));
        let ended = catch_unwind(AssertUnwindSafe(|| work.clone()(&turn)));
        if stop.is_raised() {
            // Nobody waits for a task that was dropped.
        } else if turn.has_run_out() {
            take_turn(executor, work, stop, delivery, steps.map(|steps| steps + steps / 32));
        } else {
            *delivery.lock().unwrap_or_else(PoisonError::into_inner) = Some(ended);
            executor.wake();
        }
    }));
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        if let Self::Running(_, stop) = self {
            stop.raise();
        }
    }
}
