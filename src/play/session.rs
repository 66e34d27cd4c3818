//! A window's whole state: both games, the settings and the scores, resumed and kept on disk.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::keeper::{Job, Keeper};
use super::{Dice, NimSeries, Notice, Runner, Saving, Scores, XoSeries};
use crate::rules::nim::Nim;
use crate::store::{self, Edit, FileError, Folder, Lock, SavedGames, Settings, Table};

/// How long a starting window waits for another to finish mending a damaged file.
const START_PATIENCE: Duration = Duration::from_millis(200);

/// What a run was asked to start from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Start {
    pub seed: Option<u64>,
    pub heaps: Option<Nim>,
}

impl Start {
    pub fn table(self) -> Table {
        self.heaps.map_or(Table::Classic, Table::Custom)
    }
}

pub struct Session {
    pub xo: XoSeries,
    pub nim: NimSeries,
    pub settings: Settings,
    scores_path: Option<PathBuf>,
    /// What the keeper was last given. Games are `None` in a window that does not store them.
    kept_settings: Settings,
    kept_games: Option<SavedGames>,
    keeper: Keeper,
    /// After the keeper, so that the games stay this window's until its last write.
    _claim: Option<Lock>,
}

impl Session {
    /// Reads the two small files, which the first frame depends on. The scores come later.
    pub fn open(folder: &Folder, start: Start, runner: &Runner) -> Self {
        let mut recoveries = Vec::new();
        let mut keeper = Keeper::new(folder.clone(), runner);
        let settings = store::load::<Settings>(folder, START_PATIENCE, &mut recoveries);
        if settings.is_err() {
            // Trying to save is what puts the trouble on screen, until it is over.
            keeper.send(Job::Settings { before: Settings::default(), after: Settings::default() });
        }
        let settings = settings.unwrap_or_default();
        let dice = || Dice::new(start.seed);
        let mut xo = XoSeries::new(settings.xo_computer, dice(), runner.clone());
        let mut nim = NimSeries::new(start.table(), settings.nim_computer, dice(), runner.clone());

        let claim = (start == Start::default()).then(|| folder.claim_games());
        let first = claim.as_ref().is_some_and(|claim| !matches!(claim, Err(FileError::Busy)));
        let mut kept_games = None;
        match first.then(|| store::load::<SavedGames>(folder, START_PATIENCE, &mut recoveries)) {
            Some(Ok(games)) => {
                games.xo.into_iter().for_each(|saved| xo.resume(saved, games.tally));
                games.nim.into_iter().for_each(|saved| nim.resume(saved));
                // Unlike anything real, so that the first save is tried at once and trouble shows.
                kept_games = Some(SavedGames::default());
            }
            // Games that could not be read must not be replaced by this run's.
            Some(Err(trouble)) => keeper.give_up_games(trouble),
            None => {}
        }
        recoveries.into_iter().for_each(|recovery| keeper.tell(Notice::Recovered(recovery)));
        keeper.send(Job::Refresh);
        Self {
            xo,
            nim,
            kept_settings: settings.clone(),
            settings,
            scores_path: folder.scores_path(),
            kept_games,
            keeper,
            _claim: claim.and_then(Result::ok),
        }
    }

    /// Records what has ended, stores what has changed, and takes in what the disk has to say.
    /// It never waits.
    pub fn keep(&mut self) {
        for edit in self.keeper.poll() {
            if let Edit::Rename { from, to } = edit {
                self.nim.rename(&from, self.keeper.scores().board.spelling(&to));
            }
        }
        self.xo.settle();
        let result = self.nim.settle();
        if let Some(kept) = &self.kept_games {
            let unrecorded =
                result.is_some() || self.saving().is_some_and(|it| it != Saving::Saved);
            let games = SavedGames {
                tally: self.xo.tally,
                xo: Some(self.xo.sitting.game().saved().clone()),
                nim: Some(self.nim.saved(unrecorded)),
            };
            if games != *kept {
                self.keeper.send(Job::Games(Box::new(games.clone())));
                self.kept_games = Some(games);
            }
        }
        result.into_iter().for_each(|result| self.keeper.send(Job::Record(result)));

        self.settings.xo_computer = self.xo.sitting.game().computer();
        self.settings.nim_computer = self.nim.seating().players.computer;
        if self.settings != self.kept_settings {
            let before = std::mem::replace(&mut self.kept_settings, self.settings.clone());
            self.keeper.send(Job::Settings { before, after: self.settings.clone() });
        }
    }

    pub fn scores(&self) -> &Arc<Scores> {
        self.keeper.scores()
    }

    /// Reads the scores again, for what other windows and terminals have added.
    pub fn refresh_scores(&mut self) {
        self.keeper.send(Job::Refresh);
    }

    pub fn edit_scores(&mut self, edit: Edit) {
        self.keeper.send(Job::Edit(edit));
    }

    pub fn scores_path(&self) -> Option<&PathBuf> {
        self.scores_path.as_ref()
    }

    /// Where the result of the Nim game on the table stands, if it has one.
    pub fn saving(&self) -> Option<Saving> {
        let game =
            self.nim.game().filter(|game| game.outcome().is_some() && !game.is_practice())?;
        Some(if game.saved().concluded { self.keeper.saving(game.id()) } else { Saving::Underway })
    }

    /// Whether closing now would lose a result that waiting could save.
    pub fn result_at_risk(&self) -> bool {
        self.keeper.at_risk() && self.scores_path.is_some()
    }

    pub fn new_best(&self) -> bool {
        let known = self.saving() != Some(Saving::Underway) && !self.scores().unread;
        known && self.nim.new_best(&self.scores().board)
    }

    /// What to tell the user: any lasting trouble, then the oldest notice not yet dismissed.
    pub fn notices(&self) -> Vec<Notice> {
        self.keeper.notices()
    }

    pub fn dismiss_notice(&mut self) {
        self.keeper.dismiss();
    }
}
