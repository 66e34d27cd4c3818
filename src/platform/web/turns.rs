//! A page has one thread, so slow work takes short turns on it between frames.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use eframe::egui::Context;

use super::page;
use crate::play::{Executor, Runner};

/// `docs/performance.md` says how long such a turn holds the page.
const STEPS_IN_A_TURN: i64 = 8_000;

/// Asks for a frame, once there is a window to draw one.
#[derive(Clone, Default)]
pub struct Waker(Arc<OnceLock<Context>>);

impl Waker {
    pub fn attach(&self, ctx: &Context) {
        self.0.get_or_init(|| ctx.clone());
    }

    pub fn context(&self) -> Option<Context> {
        self.0.get().cloned()
    }

    pub fn wake(&self) {
        self.0.get().inspect(|ctx| ctx.request_repaint());
    }
}

struct Turns(Waker);

pub fn runner(waker: &Waker) -> Runner {
    Runner::Background(Arc::new(Turns(waker.clone())))
}

impl Executor for Turns {
    fn spawn(&self, work: Box<dyn FnOnce() + Send>) {
        page::later(Duration::ZERO, work);
    }

    fn wake(&self) {
        self.0.wake();
    }

    fn steps_in_a_turn(&self) -> Option<i64> {
        Some(STEPS_IN_A_TURN)
    }
}
