//! A window's whole state: both tables, the settings and the scores, resumed and stored.

mod adaptive;
mod players;
mod progress;
mod resume;
mod tables;

use std::sync::Arc;
use std::time::Duration;

use players::WindowPlayers;
use progress::ProgressView;
pub use tables::InSession;
use tables::Tables;

use super::storage::{Job, OpenStorage, Storage};
use super::{
    Action, ComputerSeat, Dice, Entropy, Event, FinishedGame, MachineSave, Machines, Memory,
    NimPreset, Notice, Pace, Runner, SavedGames, SavedMachines, Scores, Seats, Settings, Table,
    Victory,
};
use crate::rules::Seat;
use crate::rules::nim::Nim;
use crate::rules::xo::{Board, Size};
use crate::store::{Edit, Entry, GameId, Location, Removal, ResultStatus};

/// What the flags ask a run to start from. None of it is ever saved.
#[derive(Clone, Copy, Debug, Default)]
pub struct Start {
    pub seed: Option<u64>,
    pub heaps: Option<Nim>,
    pub board: Option<Board>,
    pub computer: Option<ComputerSeat>,
    pub no_coach: bool,
}

impl Start {
    pub fn nim_preset(self) -> NimPreset {
        self.heaps.map_or(NimPreset::Classic, NimPreset::Custom)
    }

    /// Otherwise the run begins afresh, and leaves the stored games alone.
    pub fn resumes_games(self) -> bool {
        self.seed.is_none() && self.heaps.is_none() && self.board.is_none()
    }
}

/// The tables are private, so that no finished game can get past `Session::record`.
pub struct Session {
    pub settings: Settings,
    /// Whether the games show their list of moves. It is not saved.
    pub lists_moves: bool,
    tables: Tables,
    players: WindowPlayers,
    progress: ProgressView,
    start: Start,
    /// A seeded run must give the same moves again, so the adaptive level uses this memory, which
    /// starts empty and is never saved.
    seeded_memory: Option<Memory>,
    /// Recoveries and the last edit's outcome, until they are dismissed.
    notices: Vec<Notice>,
    scores_location: Option<Location>,
    /// What the files hold, or will once the storage has caught up.
    stored_settings: Settings,
    /// `None` in a window that does not store games.
    stored_games: Option<SavedGames>,
    pace: Pace,
    runner: Runner,
    entropy: Entropy,
    storage: Box<dyn Storage>,
    /// Results are taken in order: once the storage knows this one, it knows them all.
    last_result_sent: Option<GameId>,
    /// How many entries of the snapshot's log have been taken in.
    log_read: usize,
}

impl Session {
    /// The scores and the progress come later.
    pub fn open(opened: OpenStorage, start: Start, runner: &Runner, entropy: Entropy) -> Self {
        let OpenStorage { storage, settings, games: stored_games, scores_location } = opened;
        let xo_seats = Seats::GUESTS.with_computer(settings.xo_computer);
        let nim_seats = Seats::GUESTS.with_computer(settings.nim_computer);
        let dice = || Dice::new(start.seed, entropy);
        let mut session = Self {
            tables: Tables {
                xo: Table::new(Size::default(), xo_seats.clone(), dice(), runner.clone()),
                nim: Table::new(start.nim_preset(), nim_seats, dice(), runner.clone()),
            },
            players: WindowPlayers::default(),
            progress: ProgressView::default(),
            lists_moves: false,
            start,
            seeded_memory: start.seed.map(|_| Memory::default()),
            notices: Vec::new(),
            scores_location,
            stored_settings: settings.clone(),
            settings,
            stored_games,
            pace: Pace::default(),
            runner: runner.clone(),
            entropy,
            storage,
            last_result_sent: None,
            log_read: 0,
        };
        session.resume_games();
        let xo = &session.tables.xo;
        if !xo.is_seated() {
            session.arrange::<Board>(Action::Start { seats: xo_seats, starter: Seat::First });
        } else if xo.game().is_over() {
            session.arrange::<Board>(Action::NewGame);
        }
        session.refresh_scores();
        session.refresh_progress();
        session.poll();
        session
    }

    /// This session, with the computer at another pace than a person's.
    #[must_use]
    pub fn with_pace(mut self, pace: Pace) -> Self {
        self.pace = pace;
        self
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    /// Whether hints, secrets and answers may be shown.
    pub fn has_coach(&self) -> bool {
        !self.start.no_coach
    }

    /// What `--seed` gave.
    pub fn seed(&self) -> Option<u64> {
        self.start.seed
    }

    pub fn entropy(&self) -> Entropy {
        self.entropy
    }

    /// New dice for a page. Under `--seed` they roll the same numbers every time.
    pub fn dice(&self) -> Dice {
        Dice::new(self.start.seed, self.entropy)
    }

    pub fn table<G: InSession>(&self) -> &Table<G> {
        G::table(&self.tables)
    }

    /// Passes an action to a game's table, and records the game if that ended it.
    ///
    /// # Errors
    /// Why a move is refused.
    pub fn act<G: InSession>(&mut self, action: Action<G>) -> Result<(), G::Illegal> {
        if let Action::Start { seats, .. } | Action::Reseat(seats) = &action
            && (self.start.computer.is_none() || seats.computer() != self.start.computer)
        {
            *G::chosen_computer(&mut self.settings) = seats.computer();
        }
        if matches!(action, Action::ResetTally) {
            let table = self.table::<G>();
            self.change_progress(Entry::ResetTally(table.seats().rivalry(table.code())));
        }
        let gives_names = matches!(action, Action::Start { .. } | Action::Reseat(_));
        self.follow_action(&action);
        self.recall_step::<G>();
        let finished = G::table_mut(&mut self.tables).act(action)?;
        if gives_names {
            self.take_players_of::<G>();
        }
        if finished.is_some() {
            self.remember_step::<G>();
        }
        self.record(finished);
        Ok(())
    }

    /// As [`Session::act`], for an action other than a move: none of those can be refused.
    pub fn arrange<G: InSession>(&mut self, action: Action<G>) {
        let refused = self.act(action).is_err();
        assert!(!refused, "a move goes through `act`");
    }

    /// Lets time pass at a game's table. Gives the time after which to call it again.
    pub fn tick<G: InSession>(&mut self, now: Duration) -> Option<Duration> {
        self.recall_step::<G>();
        let tick = G::table_mut(&mut self.tables).tick(now, self.pace);
        if tick.done.is_some() {
            self.remember_step::<G>();
        }
        self.record(tick.done);
        tick.wait
    }

    pub fn take_events<G: InSession>(&mut self) -> Vec<Event<G>> {
        G::table_mut(&mut self.tables).take_events()
    }

    /// Takes in what the storage has to say. It never waits.
    pub fn poll(&mut self) {
        self.storage.poll();
        self.follow_progress();
        let log = &self.storage.snapshot().log;
        let unread = log[self.log_read..].to_vec();
        self.log_read = log.len();
        for notice in unread {
            if let Notice::Edited { edit, .. } = &notice {
                self.follow_edit(edit);
                self.settings.follow(edit);
            }
            if notice.is_about_an_edit() {
                self.notices.retain(|older| !older.is_about_an_edit());
            }
            self.notices.push(notice);
        }
        self.refuse_a_second_result();
    }

    /// Hands the games and the settings to the storage, if they differ from what is stored.
    pub fn save(&mut self) {
        if let Some(stored) = self.stored_games.as_ref().filter(|it| self.may_replace(it)) {
            let (xo, nim) = (Some(self.xo_to_store()), Some(self.nim_to_store()));
            let games = SavedGames { xo, nim, old_tallies: None };
            if games != *stored {
                self.storage.send(Job::SaveGames(Box::new(games.clone())));
                self.stored_games = Some(games);
            }
        }
        if self.settings != self.stored_settings {
            let before = std::mem::replace(&mut self.stored_settings, self.settings.clone());
            let (before, after) = (Box::new(before), Box::new(self.settings.clone()));
            self.storage.send(Job::SaveSettings { before, after });
        }
    }

    pub fn scores(&self) -> &Scores {
        &self.storage.snapshot().scores
    }

    /// Reads the scores again, for what other windows and terminals have added.
    pub fn refresh_scores(&mut self) {
        self.storage.send(Job::ReadScores);
    }

    pub fn edit_scores(&mut self, edit: Edit) {
        self.storage.send(Job::Edit(edit));
    }

    pub fn latest_removal(&self) -> Option<&Arc<Removal>> {
        self.storage.snapshot().latest_removal.as_ref()
    }

    pub fn read_removals(&mut self) {
        self.storage.send(Job::ReadRemovals);
    }

    /// Where a screen may run slow work of its own.
    pub fn runner(&self) -> &Runner {
        &self.runner
    }

    pub fn machines(&self) -> &Machines {
        &self.storage.snapshot().machines
    }

    /// Has the learning machines' file read, unless it has been.
    pub fn read_machines(&mut self) {
        self.storage.send(Job::ReadMachines);
    }

    /// Stores one machine, and leaves the other as it is stored. It is dropped unless the stored
    /// ones have been read.
    pub fn save_machine(&mut self, machine: SavedMachines, games_before: u64) {
        if matches!(self.machines(), Machines::Ready(_)) {
            self.storage.send(Job::SaveMachine(Box::new(MachineSave { machine, games_before })));
        }
    }

    pub fn scores_location(&self) -> Option<&Location> {
        self.scores_location.as_ref()
    }

    /// Where the result of the game of Nim on the table stands, if it has one.
    pub fn result_status(&self) -> Option<ResultStatus> {
        let game = self.tables.nim.game();
        (game.is_over() && !game.is_practice()).then(|| self.status_of(game.id()))
    }

    /// Why closing now could lose a result or progress that waiting could save: [`ResultStatus::Saving`] or
    /// [`ResultStatus::AtRisk`].
    pub fn unsafe_result(&self) -> Option<ResultStatus> {
        // With no folder at all, waiting would save nothing.
        self.scores_location.as_ref()?;
        let statuses = [ResultStatus::Saving, ResultStatus::AtRisk];
        let last = self.last_result_sent.map(|game| self.status_of(game));
        let outbox = &self.storage.snapshot().outbox;
        statuses.into_iter().find(|&it| outbox.has(it) || last == Some(it) || self.progress_is(it))
    }

    /// Whether the game of Nim on the table gave its winner a new best score.
    pub fn is_new_best(&self) -> bool {
        let table = &self.tables.nim;
        let in_scores = self.result_status().is_some_and(|status| status != ResultStatus::Saving);
        match (Victory::of(table.game()), self.scores().ready()) {
            (Some(victory), Some(scores)) if in_scores => {
                victory.is_new_best(table.seats(), &scores.board)
            }
            _ => false,
        }
    }

    /// What to tell the user: each lasting error, the oldest recovery, and the last edit's outcome.
    pub fn notices(&self) -> Vec<Notice> {
        let errors = self.storage.snapshot().errors.iter().cloned().map(Notice::Error);
        let recovery = self.notices.iter().find(|notice| !notice.is_about_an_edit());
        let edit = self.notices.iter().find(|notice| notice.is_about_an_edit());
        errors.chain(recovery.cloned()).chain(edit.cloned()).collect()
    }

    pub fn dismiss(&mut self, notice: &Notice) {
        self.notices.retain(|other| other != notice);
    }

    /// Where a result that was sent stands.
    fn status_of(&self, game: GameId) -> ResultStatus {
        self.storage.snapshot().outbox.status(game).unwrap_or(ResultStatus::Saving)
    }

    fn record<G: InSession>(&mut self, finished: Option<FinishedGame<G>>) {
        let Some(finished) = finished else { return };
        if let Some(result) = finished.result() {
            self.last_result_sent = Some(result.id);
            self.storage.send(Job::Record(result));
        }
        if finished.is_earned {
            self.record_earned(&finished);
        }
    }
}
