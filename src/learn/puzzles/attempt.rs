//! One puzzle being solved: moves are judged, a win is played out against Perfect, and a wrong
//! move is punished and taken back or, where no verdict is to be given, played out.

use std::time::Duration;

use crate::play::{History, Opponent, Pace, Runner, Task, USUAL_PAUSE};
use crate::strategy::{Advice, Analysis, Explained, Judged, Level, Step, StopFlag, Value};

/// The move that solves the puzzle stays in sight for longer than those that finish the game.
const FIRST_PAUSE: Duration = USUAL_PAUSE.saturating_mul(2);

#[derive(Clone, Debug, PartialEq)]
pub enum Stage<G: Explained> {
    /// The pupil is to move.
    Choosing,
    /// The pupil's move is on the board, and is being judged.
    Judging,
    /// The opponent is to reply.
    Replying,
    Punished(Punishment<G>),
    /// A wrong move was played out, and the game is over.
    Lost,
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

/// What happened, for a front end to announce.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttemptEvent {
    HintReady,
    /// The pupil's move has solved the puzzle, or is punished.
    Judged,
    /// The move was wrong, and the game goes on with no verdict.
    Slipped,
    Replied,
}

#[derive(Clone)]
enum Ruling<G: Explained> {
    Right { why: Advice<G>, is_played_out: bool },
    Wrong(Punishment<G>),
}

pub struct Attempt<G: Explained> {
    history: History<G>,
    stage: Stage<G>,
    gives_verdicts: bool,
    /// Whether a wrong move stands on the board, to be played out.
    has_slipped: bool,
    ruling: Option<Task<Option<Ruling<G>>>>,
    praise: Option<(G, Advice<G>)>,
    hint: Option<Hint>,
    advising: Option<Task<Option<Advice<G>>>>,
    advice: Option<Advice<G>>,
    opponent: Opponent<G::Move>,
    events: Vec<AttemptEvent>,
    /// Chooses among the opponent's equally good replies.
    seed: u64,
    runner: Runner,
}

impl<G: Explained> Attempt<G> {
    pub fn new(start: G, seed: u64, runner: &Runner) -> Self {
        Self {
            history: History::new(start),
            stage: Stage::Choosing,
            gives_verdicts: true,
            has_slipped: false,
            ruling: None,
            praise: None,
            hint: None,
            advising: None,
            advice: None,
            opponent: Opponent::default(),
            events: Vec::new(),
            seed,
            runner: runner.clone(),
        }
    }

    /// This attempt, where only the game's end tells whether a move was right.
    #[must_use]
    pub fn without_verdicts(self) -> Self {
        Self { gives_verdicts: false, ..self }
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

    /// Says whether the move was taken: it is not, unless the pupil is to move.
    pub fn play(&mut self, played: G::Move) -> Result<bool, G::Illegal> {
        if !self.is_choosing() {
            return Ok(false);
        }
        let before = self.position();
        self.history.play(played)?;
        if self.has_slipped {
            self.play_on();
            return Ok(true);
        }
        self.stage = Stage::Judging;
        let judge = move |stop: &StopFlag| rule_on(before, played, stop);
        self.ruling = Some(Task::start(&self.runner, judge));
        Ok(true)
    }

    /// Takes a wrong move back, and no other. After a loss that was played out, it starts over.
    pub fn try_again(&mut self) {
        match self.stage {
            Stage::Punished(_) => self.history.take_back(),
            Stage::Lost => (self.history, self.has_slipped) = (History::new(self.start()), false),
            _ => return,
        }
        self.stage = Stage::Choosing;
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

    /// Collects background work, and plays the opponent's reply when it is due. Gives the time
    /// after which to call it again.
    pub fn tick(&mut self, now: Duration, pace: Pace) -> Option<Duration> {
        if let Some(advice) = Task::take_value(&mut self.advising) {
            self.advice = advice;
            self.events.push(AttemptEvent::HintReady);
        }
        if let Some(Some(ruling)) = Task::take_value(&mut self.ruling) {
            self.apply_ruling(ruling);
        }
        if self.stage == Stage::Replying { self.let_opponent_reply(now, pace) } else { None }
    }

    pub fn take_events(&mut self) -> Vec<AttemptEvent> {
        std::mem::take(&mut self.events)
    }

    fn apply_ruling(&mut self, ruling: Ruling<G>) {
        if matches!(ruling, Ruling::Wrong(_)) && !self.gives_verdicts {
            self.has_slipped = true;
            self.events.push(AttemptEvent::Slipped);
            return self.play_on();
        }
        self.stage = match ruling {
            Ruling::Wrong(punishment) => {
                self.praise = None;
                Stage::Punished(punishment)
            }
            Ruling::Right { why, is_played_out } => {
                let praised = self.history.last().filter(|_| self.gives_verdicts);
                self.praise = praised.map(|(before, _)| (before, why));
                (self.hint, self.advising, self.advice) = (None, None, None);
                if is_played_out { Stage::Replying } else { Stage::Solved }
            }
        };
        if self.stage != Stage::Replying {
            self.events.push(AttemptEvent::Judged);
        }
    }

    /// Goes on from the pupil's move, in a game that they can no longer save.
    fn play_on(&mut self) {
        self.stage = Stage::Replying;
        if self.position().outcome().is_some() {
            self.stage = Stage::Lost;
            self.events.push(AttemptEvent::Judged);
        }
    }

    fn let_opponent_reply(&mut self, now: Duration, pace: Pace) -> Option<Duration> {
        let (position, played, seed) = (self.position(), self.history.len(), self.seed);
        let pause = pace.pause(if played == 1 { FIRST_PAUSE } else { USUAL_PAUSE });
        let choose = move |stop: &StopFlag| Level::reply_in_a_puzzle(position, played, seed, stop);
        let tick = self.opponent.tick(now, pause, || Task::start(&self.runner, choose));
        if let Some(reply) = tick.done
            && self.history.play(reply).is_ok()
        {
            self.stage = match self.position().outcome() {
                None => Stage::Choosing,
                Some(_) if self.has_slipped => Stage::Lost,
                Some(_) => Stage::Solved,
            };
            self.events.push(AttemptEvent::Replied);
        }
        tick.wait
    }
}

/// `None` if it is stopped.
fn rule_on<G: Explained>(before: G, played: G::Move, stop: &StopFlag) -> Option<Ruling<G>> {
    let judged = Judged::new(before, played, stop)?;
    let after = before.play(played).ok()?;
    if !judged.is_mistake() {
        let is_played_out = judged.got == Value::Win && after.outcome().is_none();
        return Some(Ruling::Right { why: G::justify(&judged, stop)?, is_played_out });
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
