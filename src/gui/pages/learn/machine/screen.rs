//! One machine in the window: what it is doing, at what speed, and when it is saved.

use std::sync::Arc;

use eframe::egui::{Id, Ui};

use super::Which;
use super::action::{Mode, ScreenAction, Speed};
use crate::gui::boards::{GameBoard, OnBoard};
use crate::gui::kit::{Block, BoardPage};
use crate::gui::shell::{Answer, FileToSave, Frame, Question, Request, Shell};
use crate::learn::machine::{Beads, Learner, Trainer};
use crate::play::{Dice, Machines, SavedMachines, Session, Task};
use crate::print::curve_csv;
use crate::strategy::Level;
use crate::text::{BoxWords, Words, say};

// In seconds.
const SAVE_EVERY: f64 = 3.0;
const SUMMARY_EVERY: f64 = 15.0;

/// What differs between the two machines' pages.
pub trait MachineGame: OnBoard + BoxWords<Move: Send + Sync> + Send + Sync + 'static {
    const WHICH: Which;

    /// The stored machine, or else a new one.
    fn load(saved: &SavedMachines) -> Learner<Self>;
    fn stored_opponent(saved: &SavedMachines) -> Option<Level>;
    fn store(learner: &Learner<Self>, opponent: Level) -> SavedMachines;
    /// All of the page but its actions. `None` until the machine is made.
    fn page<'a>(
        screen: &'a mut MachineScreen<Self>,
        ui: &Ui,
        frame: Frame<'a>,
        header: Block<'a>,
    ) -> Option<BoardPage<'a>>;
    /// The control for a move that a person could play.
    fn move_id(&self) -> Option<Id>;
}

pub struct MachineScreen<G: MachineGame> {
    /// `None` until the file has been read and the machine made.
    pub trainer: Option<Trainer<G>>,
    pub level: Level,
    pub mode: Mode,
    pub speed: Speed,
    pub shows_wrong: bool,
    /// Whether the note says what a crossed-out bead is, which it does until the next step.
    pub explains_wrong: bool,
    /// The cup or the box that is being looked into.
    pub opened: Option<usize>,
    /// When the last step began, for the bead that comes out of its cup.
    pub stepped_at: Option<f64>,
    pub board: GameBoard<G>,
    /// The trainer that is about to take `trainer`'s place, which rests meanwhile.
    making: Option<Task<Trainer<G>>>,
    seeds: Option<Dice>,
    next_step_at: f64,
    next_save_at: f64,
    next_summary_at: f64,
    /// How many games the stored machine has played. `None` if it is another machine.
    saved_games: Option<u64>,
    /// The games of the machine in the file, as this window last read or wrote it.
    stored_games: u64,
    /// What the machine was made from. Other machines there take its place: they could not be read
    /// at first, or another window has trained them further.
    source: Machines,
}

impl<G: MachineGame> MachineScreen<G> {
    pub fn new(level: Level) -> Self {
        Self {
            trainer: None,
            level,
            mode: Mode::Watching,
            speed: Speed::Normal,
            shows_wrong: false,
            explains_wrong: false,
            opened: None,
            stepped_at: None,
            board: GameBoard::default(),
            making: None,
            seeds: None,
            next_step_at: 0.0,
            next_save_at: 0.0,
            next_summary_at: 0.0,
            saved_games: None,
            stored_games: 0,
            source: Machines::NotRead,
        }
    }

    pub fn games(&self) -> u64 {
        self.trainer.as_ref().map_or(0, Trainer::games)
    }

    /// Whether these beads are to be shown as wrong.
    pub fn is_crossed_out(&self, beads: &Beads<G>) -> bool {
        self.shows_wrong && self.trainer.as_ref().is_some_and(|it| it.judge().is_wrong(beads.bead))
    }

    pub fn is_persons_turn(&self) -> bool {
        self.mode == Mode::Playing && self.trainer.as_ref().is_some_and(Trainer::is_opponents_turn)
    }

    /// Whether it trains too fast for its moves to be followed.
    pub fn games_fly_by(&self) -> bool {
        self.mode == Mode::Training && self.speed != Speed::Slow
    }

    /// A person who plays sees only the game, unless they ask for the wrong beads.
    pub fn shows_results(&self) -> bool {
        self.shows_wrong || (self.mode != Mode::Playing && self.games() > 0)
    }

    pub fn has_just_learnt(&self) -> bool {
        self.trainer.as_ref().is_some_and(|trainer| trainer.game().reinforcement().is_some())
    }

    /// Whether a person waits for the machine to move or to learn.
    pub fn keeps_person_waiting(&self) -> bool {
        self.mode == Mode::Playing && self.trainer.as_ref().is_some_and(Trainer::owes_a_step)
    }

    pub fn act(&mut self, action: ScreenAction, shell: &mut Shell) {
        let Some(trainer) = self.trainer.as_mut().filter(|_| self.making.is_none()) else { return };
        let (words, now) = (shell.words, shell.ctx.time());
        match action {
            ScreenAction::Step | ScreenAction::Game | ScreenAction::Play => {
                match action {
                    ScreenAction::Step => trainer.step(),
                    ScreenAction::Game => trainer.finish_game(),
                    _ => trainer.new_game(),
                }
                self.opened = None;
                self.mode = Mode::Watching;
                if matches!(action, ScreenAction::Play) {
                    self.mode = Mode::Playing;
                    shell.send(Request::FocusHome);
                }
                self.tell_step(shell);
            }
            ScreenAction::Train => {
                shell.announce(words.training_news(trainer, shell.session.has_coach()).heading);
                (self.mode, self.explains_wrong) = (Mode::Training, false);
                self.next_step_at = now;
                self.next_save_at = now + SAVE_EVERY;
                self.next_summary_at = now + SUMMARY_EVERY;
            }
            ScreenAction::Stop => {
                let was_busy = self.mode != Mode::Watching;
                self.rest(shell.session);
                if let Some(trainer) = self.trainer.as_ref().filter(|_| was_busy) {
                    shell.announce(words.machine_summary(trainer));
                }
            }
            ScreenAction::SetSpeed(speed) => (self.speed, self.next_step_at) = (speed, now),
            ScreenAction::Oppose(level) if level == self.level => {}
            ScreenAction::Oppose(level) => {
                trainer.teach();
                let learner = trainer.learner().clone();
                self.replace(|| learner, level, shell);
            }
            ScreenAction::ShowWrong(shows) => {
                self.shows_wrong = shows && shell.session.has_coach();
                self.explains_wrong = self.shows_wrong;
                if self.shows_wrong {
                    shell.announce(G::about_wrong_beads(words));
                }
            }
            ScreenAction::Open(number) => self.open(number, shell),
            ScreenAction::GoBack => {
                self.opened = None;
                shell.send(Request::FocusHome);
            }
            ScreenAction::Export => {
                let curve = trainer.learner().curve().clone();
                let game = if G::WHICH == Which::Nim { "nim" } else { "xo" };
                let title = say!(words, "machine-export-title");
                let file = say!(words, "machine-file", game = game);
                let csv = move |words: &_| curve_csv(words, &curve);
                shell.send(Request::Save(FileToSave::spreadsheet(title, file, csv)));
            }
            ScreenAction::AskToForget => {
                self.interrupt(shell.session);
                shell.open(question_before_forgetting(words, self.games()));
            }
            ScreenAction::Forget => {
                trainer.forget();
                self.save(shell.session);
                self.tell_step(shell);
            }
        }
    }

    /// A person's move. Played while watching, it takes the partner's place or starts a game.
    pub fn play(&mut self, played: G::Move, shell: &mut Shell) {
        let Some(trainer) = self.trainer.as_mut().filter(|_| self.making.is_none()) else { return };
        match self.mode {
            Mode::Training => return,
            Mode::Watching if !trainer.is_opponents_turn() => {
                return self.act(ScreenAction::Play, shell);
            }
            Mode::Playing if !trainer.is_opponents_turn() => return,
            Mode::Watching | Mode::Playing => {}
        }
        if let Err(why) = trainer.play(played) {
            return self.board.refuse(trainer.game().position(), why, shell);
        }
        self.mode = Mode::Playing;
        self.tell_step(shell);
    }

    /// Puts another learner or another partner in place, and stores the result.
    pub fn replace(
        &mut self,
        learner: impl FnOnce() -> Learner<G> + Clone + Send + 'static,
        level: Level,
        shell: &mut Shell,
    ) {
        let seed = self.seeds.get_or_insert_with(|| shell.session.dice()).roll();
        let make = move |_: &_| Trainer::new(learner(), level, seed);
        self.making = Some(Task::start(shell.session.runner(), make));
        (self.level, self.mode, self.opened) = (level, Mode::Watching, None);
        self.take_delivery(shell);
    }

    /// Lets the machine that is being made arrive, and the one that is here train or answer.
    pub fn tick(&mut self, shell: &mut Shell) {
        self.load(shell);
        self.take_delivery(shell);
        let now = shell.ctx.time();
        match self.mode {
            Mode::Watching => {}
            Mode::Playing => self.answer_person(shell),
            Mode::Training => {
                if now >= self.next_step_at {
                    self.train(shell);
                }
                shell.ctx.request_repaint_after_secs((self.next_step_at - now) as f32);
            }
        }
    }

    /// Starts making the stored machine, once its file has been read.
    pub fn load(&mut self, shell: &mut Shell) {
        if *shell.session.machines() != self.source {
            *self = Self::new(self.level);
        }
        if self.trainer.is_some() || self.making.is_some() {
            return;
        }
        let saved = match shell.session.machines() {
            Machines::NotRead => return,
            Machines::Unreadable => Arc::default(),
            Machines::Ready(saved) => saved.clone(),
        };
        self.source = shell.session.machines().clone();
        let level = G::stored_opponent(&saved).unwrap_or(self.level);
        self.replace(move || G::load(&saved), level, shell);
    }

    fn take_delivery(&mut self, shell: &mut Shell) {
        let Some(trainer) = Task::take_value(&mut self.making) else { return };
        if self.trainer.is_none() {
            self.mode = Mode::Playing;
            shell.send(Request::FocusHome);
        }
        self.saved_games = self.trainer.is_none().then(|| trainer.games());
        self.stored_games = self.saved_games.unwrap_or(self.stored_games);
        self.trainer = Some(trainer);
        self.save(shell.session);
        self.tell_step(shell);
    }

    fn open(&mut self, number: Option<usize>, shell: &mut Shell) {
        self.opened = number;
        if let Some((trainer, number)) = self.trainer.as_ref().zip(number) {
            let is_wrong = |beads: &_| self.is_crossed_out(beads);
            shell.announce(shell.words.box_contents(trainer.learner(), number, is_wrong));
        }
    }

    /// Stops, and saves. A game that is told a move at a time stays on show, to be gone on with.
    fn rest(&mut self, session: &mut Session) {
        let drops_game = self.mode == Mode::Playing || self.games_fly_by();
        if let Some(trainer) = &mut self.trainer {
            trainer.teach();
            if drops_game {
                trainer.new_game();
            }
        }
        self.mode = Mode::Watching;
        self.board.forget_refusal();
        self.save(session);
    }

    /// Ends any training, and saves. A person's game waits for them.
    pub fn interrupt(&mut self, session: &mut Session) {
        if self.mode != Mode::Playing {
            return self.rest(session);
        }
        self.trainer.iter_mut().for_each(Trainer::teach);
        self.save(session);
    }

    fn save(&mut self, session: &mut Session) {
        if let Some(trainer) =
            self.trainer.as_ref().filter(|it| Some(it.games()) != self.saved_games)
            && *session.machines() == self.source
        {
            session.save_machine(G::store(trainer.learner(), trainer.level()), self.stored_games);
            self.stored_games = trainer.games();
            self.saved_games = Some(trainer.games());
        }
    }

    /// Shows and speaks what has just happened, and saves what it taught.
    fn tell_step(&mut self, shell: &mut Shell) {
        let Some(trainer) = &self.trainer else { return };
        let news = shell.words.machine_news(
            trainer,
            self.mode == Mode::Playing,
            shell.session.has_coach(),
        );
        shell.announce(format!("{}. {}", news.heading, news.note));
        if !trainer.game().turns().is_empty() && !self.has_just_learnt() {
            self.board.moved(shell);
        } else {
            self.board.rest();
        }
        self.stepped_at = Some(shell.ctx.time());
        self.explains_wrong = false;
        self.save(shell.session);
    }

    fn answer_person(&mut self, shell: &mut Shell) {
        let Some(trainer) = &mut self.trainer else { return };
        let tick = trainer.tick(shell.now(), shell.session.pace());
        shell.wake_after(tick.wait);
        if tick.done.is_some() {
            self.tell_step(shell);
            if self.has_just_learnt() {
                shell.send(Request::FocusHome);
            }
        }
    }

    fn train(&mut self, shell: &mut Shell) {
        let Some(trainer) = &mut self.trainer else { return };
        let now = shell.ctx.time();
        self.speed.advance(trainer);
        self.next_step_at = now + self.speed.pause();
        self.stepped_at = (self.speed == Speed::Slow).then_some(now);
        if self.speed == Speed::Slow && trainer.game().reinforcement().is_none() {
            self.board.moved_with(None, shell);
        } else {
            self.board.rest();
        }
        if now >= self.next_summary_at {
            self.next_summary_at = now + SUMMARY_EVERY;
            shell.announce(shell.words.machine_summary(trainer));
        }
        if now >= self.next_save_at {
            self.next_save_at = now + SAVE_EVERY;
            self.save(shell.session);
        }
    }
}

fn question_before_forgetting(words: &Words, games: u64) -> Question {
    Question::new(
        words,
        say!(words, "machine-forget-title"),
        say!(words, "machine-forget-why", games = words.games_played(games)),
        Answer::new(say!(words, "machine-forget"), ScreenAction::Forget),
    )
}
