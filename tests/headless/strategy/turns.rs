//! Work that is done in turns, as in a browser, gives what it gives at one go.

use std::fmt::Debug;
use std::sync::{Arc, Mutex};

use xo_nim::learn::puzzles::{Chapter, PuzzleSet};
use xo_nim::play::{Executor, Runner, Task};
use xo_nim::print::{Quiz, Worksheet};
use xo_nim::rules::xo::Board;
use xo_nim::strategy::{Analysis, Explained, Level, StopFlag};
use xo_nim::text::{Language, Words};

#[derive(Default)]
struct OneThread(Mutex<Vec<Box<dyn FnOnce() + Send>>>);

impl Executor for OneThread {
    fn spawn(&self, work: Box<dyn FnOnce() + Send>) {
        self.0.lock().unwrap().push(work);
    }

    fn wake(&self) {}

    fn steps_in_a_turn(&self) -> Option<i64> {
        Some(500)
    }
}

/// Gives the number of turns.
fn compare<T: Debug + PartialEq + Send + 'static>(
    work: impl Fn(&StopFlag) -> T + Clone + Send + 'static,
) -> usize {
    let thread = Arc::new(OneThread::default());
    let mut task = Task::start(&Runner::Background(thread.clone()), work.clone());
    let turns = std::iter::from_fn(|| thread.0.lock().unwrap().pop()).map(|turn| turn()).count();
    task.poll();
    assert_eq!(task.value(), Some(&work(&StopFlag::never())));
    turns
}

#[test]
fn hints_moves_puzzles_and_papers_are_the_same_in_turns() {
    let board: Board = "-X---/-----/-----/-----/-----".parse().unwrap();
    let hint = move |stop: &StopFlag| {
        Some(format!("{:?}", Board::advise(&Analysis::search(board, stop)?, None, stop)))
    };
    assert!(compare(hint) > 10);
    for level in Level::ALL {
        compare(move |stop| level.choose(board, 1, 7, stop));
    }
    for chapter in Chapter::ALL {
        compare(move |stop| PuzzleSet::of(chapter, Some(3), stop));
    }
    for chapter in [Chapter::XoBig, Chapter::XoFork] {
        let words = || Words::new(Language::French);
        compare(move |stop| Some(Worksheet::of(chapter, Some(4), stop)?.pdf(&words())));
        compare(move |stop| Some(Quiz::of(chapter, 5, stop)?.pdf(&words())));
    }
}
