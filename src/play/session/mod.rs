//! A window's whole state: both series, the settings and the players, resumed and stored.

mod both_series;
mod players;
mod records;
mod resume;

use std::collections::BTreeMap;
use std::time::Duration;

use both_series::BothSeries;
pub use both_series::InSession;
use players::WindowPlayers;
use records::LedgerView;
pub use records::Unread;
pub use resume::GamesInView;

use super::storage::{Job, OpenStorage, Storage};
use super::{
    Action, ComputerSeat, Dice, Entropy, Event, MachineSave, Machines, NimPreset, Notice, Pace,
    Runner, SavedDuel, SavedGames, SavedMachines, Seats, Series, Settings,
};
use crate::rules::Seat;
use crate::rules::nim::Nim;
use crate::rules::xo::{Board, Size};
use crate::store::{Chapter, EditKind, Location, Person, Record};
use crate::strategy::Level;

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

    /// Whether the flags seat the adaptive level, with its stored step. A seeded run must give the
    /// same moves again, so it neither reads nor saves one.
    pub fn keeps_ladder_step(self) -> bool {
        self.computer.is_some_and(|it| it.level == Level::ADAPTIVE) && self.seed.is_none()
    }

    /// Otherwise the run begins afresh, and leaves the stored games alone.
    pub fn resumes_games(self) -> bool {
        self.seed.is_none() && self.heaps.is_none() && self.board.is_none()
    }
}

/// The series are private, so that no finished game can get past `Session::record_game`.
pub struct Session {
    pub settings: Settings,
    /// Whether the games show their list of moves. It is not saved.
    pub lists_moves: bool,
    /// Whether the work that a teacher gives from here has hints and explanations. It is not saved.
    pub gives_coach: bool,
    /// The chapter that a teacher's link or `--chapter` gave as work.
    pub given_chapter: Option<Chapter>,
    /// A game against an opponent of the path that was left unfinished.
    duel: Option<SavedDuel>,
    both_series: BothSeries,
    players: WindowPlayers,
    records: LedgerView,
    start: Start,
    /// A seeded run must give the same moves again, so the adaptive level keeps its steps in these
    /// records, which start empty and are never saved.
    seeded_steps: Option<BTreeMap<Person, Record>>,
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
    /// How many entries of the snapshot's log have been taken in.
    log_read: usize,
}

impl Session {
    /// Does not wait for the players: [`Session::poll`] takes them in once they are read.
    pub fn open(opened: OpenStorage, start: Start, runner: &Runner, entropy: Entropy) -> Self {
        let OpenStorage { storage, settings, games: stored_games, scores_location } = opened;
        let xo_seats = Seats::GUESTS.with_computer(settings.xo_computer);
        let nim_seats = Seats::GUESTS.with_computer(settings.nim_computer);
        let dice = || Dice::new(start.seed, entropy);
        let mut session = Self {
            both_series: BothSeries {
                xo: Series::new(Size::default(), xo_seats, dice(), runner.clone()),
                nim: Series::new(start.nim_preset(), nim_seats, dice(), runner.clone()),
            },
            players: WindowPlayers::default(),
            records: LedgerView::default(),
            lists_moves: false,
            gives_coach: true,
            given_chapter: None,
            duel: None,
            start,
            seeded_steps: start.seed.map(|_| BTreeMap::new()),
            notices: Vec::new(),
            scores_location,
            stored_settings: settings.clone(),
            settings,
            stored_games,
            pace: Pace::default(),
            runner: runner.clone(),
            entropy,
            storage,
            log_read: 0,
        };
        session.resume_stored_games();
        let xo = &session.both_series.xo;
        if !xo.is_seated() {
            session.both_series.xo.arrange(Action::Start { seats: xo_seats, starter: Seat::First });
        } else if xo.game().is_over() {
            session.arrange::<Board>(Action::NewGame);
        }
        session.seat_players::<Board>();
        session.refresh_players();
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

    pub fn series<G: InSession>(&self) -> &Series<G> {
        G::series(&self.both_series)
    }

    /// Passes an action to a game's series, and records the game if that ended it.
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
            self.reset_tally::<G>();
        }
        let seats_people = matches!(action, Action::Start { .. } | Action::Reseat(_));
        self.seat_players_before(&action);
        self.recall_step::<G>();
        let finished = G::series_mut(&mut self.both_series).act(action)?;
        if seats_people {
            self.take_players_of::<G>();
        }
        self.record_game(finished);
        Ok(())
    }

    /// As [`Session::act`], for an action other than a move: none of those can be refused.
    pub fn arrange<G: InSession>(&mut self, action: Action<G>) {
        let refused = self.act(action).is_err();
        assert!(!refused, "a move goes through `act`");
    }

    /// Lets time pass in a game's series. Gives the time after which to call it again.
    pub fn tick<G: InSession>(&mut self, now: Duration) -> Option<Duration> {
        self.recall_step::<G>();
        let tick = G::series_mut(&mut self.both_series).tick(now, self.pace);
        self.record_game(tick.done);
        tick.wait
    }

    pub fn take_events<G: InSession>(&mut self) -> Vec<Event<G>> {
        G::series_mut(&mut self.both_series).take_events()
    }

    /// Takes in what the storage has to say. It never waits.
    pub fn poll(&mut self) {
        self.storage.poll();
        if self.take_in_players() {
            self.drop_removed_players();
            self.refuse_a_second_result();
        }
        let log = &self.storage.snapshot().log;
        for notice in &log[self.log_read..] {
            if notice.is_about_an_edit() {
                self.notices.retain(|older| !older.is_about_an_edit());
            }
            // A code shows as recorded where it was typed, and in the table.
            if !matches!(notice, Notice::Edited(edit) if edit.kind == EditKind::Codes) {
                self.notices.push(notice.clone());
            }
        }
        self.log_read = log.len();
    }

    /// Hands the games and the settings to the storage, if they differ from what is stored.
    pub fn save(&mut self) {
        if let Some(stored) = &self.stored_games {
            let games = self.games_to_store();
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
}
