//! One puzzle being solved: moves are judged, a win is played out against Perfect, and a wrong
//! move is punished and taken back.

use crate::play::{History, Runner, Task};
use crate::strategy::{Advice, Analysis, Explained, Judged, Level, Step, StopFlag, Value};

#[derive(Clone, Debug, PartialEq)]
pub enum Stage<G: Explained> {
    /// The learner is to move.
    Choosing,
    /// Their move is on the board, and is being judged.
    Judging,
    /// It was right, and the opponent has this reply ready.
    Replying(G::Move),
    Punished(Punishment<G>),
    Solved,
}

/// What the opponent makes of a wrong move. It never shows the move that was right.
#[derive(Clone, Debug, PartialEq)]
pub enum Punishment<G: Explained> {
    /// The opponent wins like this. There is no step if the move lost on the spot.
    Loss { steps: Vec<Step<G>>, shown: usize },
    /// The win is gone: the opponent holds the draw with this move, unless the game is over.
    Draw(Option<G::Move>),
}

/// A hint comes in two steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    WhereToLook,
    TheMove,
}

/// What has just come from the background.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Judged,
    HintReady,
}

#[derive(Clone)]
enum Ruling<G: Explained> {
    /// With the opponent's reply, if there is a win to play out.
    Right(Advice<G>, Option<G::Move>),
    Wrong(Punishment<G>),
}

pub struct Attempt<G: Explained> {
    history: History<G>,
    stage: Stage<G>,
    ruling: Option<Task<Option<Ruling<G>>>>,
    praise: Option<(G, Advice<G>)>,
    hint: Option<Hint>,
    advising: Option<Task<Option<Advice<G>>>>,
    advice: Option<Advice<G>>,
    /// Chooses among the opponent's equally good replies.
    seed: u64,
    runner: Runner,
}

impl<G: Explained> Attempt<G> {
    pub fn new(start: G, seed: u64, runner: &Runner) -> Self {
        Self {
            history: History::new(start),
            stage: Stage::Choosing,
            ruling: None,
            praise: None,
            hint: None,
            advising: None,
            advice: None,
            seed,
            runner: runner.clone(),
        }
    }

    pub fn start(&self) -> G {
        self.history.start()
    }

    pub fn history(&self) -> &History<G> {
        &self.history
    }

    /// What is on the board, a wrong move included until it is taken back.
    pub fn position(&self) -> G {
        self.history.position()
    }

    pub fn stage(&self) -> &Stage<G> {
        &self.stage
    }

    pub fn is_choosing(&self) -> bool {
        self.stage == Stage::Choosing
    }

    /// Why the last move that was judged was right, with the position that it was played in.
    pub fn praise(&self) -> Option<(G, Advice<G>)> {
        self.praise
    }

    /// How much of a hint has been asked for in this position.
    pub fn hint_asked(&self) -> Option<Hint> {
        self.hint
    }

    /// The hint, once it is worked out and while it can be followed.
    pub fn hint(&self) -> Option<(Hint, Advice<G>)> {
        self.hint.zip(self.advice).filter(|_| self.is_choosing())
    }

    /// Says whether the move was taken: it is not, unless the learner is to move.
    pub fn play(&mut self, played: G::Move) -> Result<bool, G::Illegal> {
        if !self.is_choosing() {
            return Ok(false);
        }
        let before = self.position();
        self.history.play(played)?;
        self.stage = Stage::Judging;
        let (count, seed) = (self.history.len(), self.seed);
        let judge = move |stop: &StopFlag| rule_on(before, played, count, seed, stop);
        self.ruling = Some(Task::start(&self.runner, judge));
        Ok(true)
    }

    /// Plays the opponent's reply, if one is ready.
    pub fn reply(&mut self) {
        let Stage::Replying(reply) = self.stage else { return };
        if self.history.play(reply).is_err() {
            return;
        }
        let is_over = self.position().outcome().is_some();
        self.stage = if is_over { Stage::Solved } else { Stage::Choosing };
    }

    /// Takes a wrong move back, and no other.
    pub fn try_again(&mut self) {
        if matches!(self.stage, Stage::Punished(_)) {
            self.history.take_back();
            self.stage = Stage::Choosing;
        }
    }

    /// Shows this step of the punishment, and says whether there is one.
    pub fn show_step(&mut self, at: usize) -> bool {
        match &mut self.stage {
            Stage::Punished(Punishment::Loss { steps, shown }) if at < steps.len() => {
                *shown = at;
                true
            }
            _ => false,
        }
    }

    /// Asks for the hint's next step.
    pub fn ask_for_hint(&mut self) {
        if !self.is_choosing() {
            return;
        }
        self.hint = Some(if self.hint.is_none() { Hint::WhereToLook } else { Hint::TheMove });
        if self.advice.is_none() && self.advising.is_none() {
            let position = self.position();
            let advise =
                move |stop: &StopFlag| G::advise(&Analysis::search(position, stop)?, None, stop);
            self.advising = Some(Task::start(&self.runner, advise));
        }
    }

    /// Collects one piece of background work.
    pub fn poll(&mut self) -> Option<News> {
        if let Some(advice) = Task::take_value(&mut self.advising) {
            self.advice = advice;
            return Some(News::HintReady);
        }
        self.stage = match Task::take_value(&mut self.ruling)?? {
            Ruling::Wrong(punishment) => {
                self.praise = None;
                Stage::Punished(punishment)
            }
            Ruling::Right(why, reply) => {
                self.praise = self.history.last().map(|(before, _)| (before, why));
                (self.hint, self.advising, self.advice) = (None, None, None);
                reply.map_or(Stage::Solved, Stage::Replying)
            }
        };
        Some(News::Judged)
    }
}

/// `count` moves have been played, this one included. `None` if it is stopped.
fn rule_on<G: Explained>(
    before: G,
    played: G::Move,
    count: usize,
    seed: u64,
    stop: &StopFlag,
) -> Option<Ruling<G>> {
    let judged = Judged::new(before, played, stop)?;
    let after = before.play(played).ok()?;
    if !judged.is_mistake() {
        let mut reply = None;
        if judged.got == Value::Win {
            reply = Level::Perfect.choose(after, count, seed, stop);
        }
        return Some(Ruling::Right(G::justify(&judged, stop)?, reply));
    }
    if judged.got == Value::Draw {
        let advice = Analysis::search(after, stop).and_then(|it| G::advise(&it, None, stop));
        return Some(Ruling::Wrong(Punishment::Draw(advice.map(|advice| advice.best))));
    }
    let mut demonstration = G::demonstrate(&judged, stop)?;
    // A step from another root shows the win that was missed, which is the puzzle's answer.
    demonstration.steps.retain(|step| step.root == after);
    let (steps, shown) = (demonstration.steps, demonstration.key_step);
    Some(Ruling::Wrong(Punishment::Loss { steps, shown }))
}
