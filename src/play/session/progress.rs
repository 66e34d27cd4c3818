//! The progress as the window shows it: what the storage last said, with what was earned since.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{InSession, Session};
use crate::play::{FinishedGame, Job, Tally};
use crate::rules::{Outcome, Seat};
use crate::store::{Earned, Entry, GameId, PlayerRecord, Progress, ProgressChange, ResultStatus};

#[derive(Default)]
pub struct ProgressView {
    shown: Arc<Progress>,
    stored: Arc<Progress>,
    /// The changes that were sent, and that the storage has not yet tried to write.
    on_their_way: Vec<ProgressChange>,
}

impl Session {
    pub fn progress(&self) -> &Arc<Progress> {
        &self.progress.shown
    }

    /// Reads the progress again, for what other windows have added.
    pub fn refresh_progress(&mut self) {
        self.storage.send(Job::ReadProgress);
    }

    pub fn record_solved(&mut self, chapter: &str, number: u8) {
        let solved = [(chapter.to_owned(), BTreeSet::from([number]))].into();
        let record = PlayerRecord { solved, ..PlayerRecord::default() };
        let player = self.player().cloned();
        self.note_gain(player.as_ref(), &record);
        self.change_progress(Entry::Add(Earned::default().with_record(player, &record)));
    }

    /// The games won and drawn by the two who sit at a game's table, on that table.
    pub fn tally<G: InSession>(&self) -> Tally {
        let table = self.table::<G>();
        self.progress().tally(&table.seats().rivalry(table.code()))
    }

    /// Records the point in the tally, and the opponent beaten, of the game that has just ended.
    pub(super) fn record_earned<G: InSession>(&mut self, finished: &FinishedGame<G>) {
        let table = self.table::<G>();
        let point = Tally {
            wins: Seat::BOTH.map(|seat| (finished.outcome == Outcome::Won(seat)).into()),
            draws: (finished.outcome == Outcome::Draw).into(),
        };
        let mut earned = Earned::default().with_tally(table.seats().rivalry(table.code()), point);
        if let Some(level) = table.level_matched() {
            let beaten = [(table.code().to_owned(), [level.code().to_owned()].into())].into();
            let record = PlayerRecord { beaten, ..PlayerRecord::default() };
            let player = table.seats()[table.seats().first_person()].name().cloned();
            self.note_gain(player.as_ref(), &record);
            earned = earned.with_record(player, &record);
        }
        self.send_change(ProgressChange { id: finished.game.id(), entry: Entry::Add(earned) });
    }

    pub(super) fn change_progress(&mut self, entry: Entry) {
        self.send_change(ProgressChange { id: GameId((self.entropy)()), entry });
    }

    pub(super) fn send_change(&mut self, change: ProgressChange) {
        if !self.progress().holds(change.id) {
            Arc::make_mut(&mut self.progress.shown).apply(&change);
            self.progress.on_their_way.push(change.clone());
            self.storage.send(Job::ChangeProgress(change));
        }
    }

    /// Takes in the storage's progress, if it is new.
    pub(super) fn follow_progress(&mut self) {
        let (view, stored) = (&mut self.progress, &self.storage.snapshot().progress);
        if Arc::ptr_eq(stored, &view.stored) {
            return;
        }
        view.stored = stored.clone();
        view.on_their_way.retain(|change| !stored.holds(change.id));
        view.shown = match view.on_their_way.is_empty() {
            true => stored.clone(),
            false => Arc::new(stored.after(&view.on_their_way)),
        };
        self.follow_renamings();
    }

    /// Whether closing now could lose some progress, for the reason that `status` gives.
    pub(super) fn progress_is(&self, status: ResultStatus) -> bool {
        let snapshot = self.storage.snapshot();
        let is_unwritten = |it: &ProgressChange| it.matters() && !snapshot.progress.holds(it.id);
        match status {
            ResultStatus::Saving => self.progress.on_their_way.iter().any(is_unwritten),
            ResultStatus::AtRisk => snapshot.progress_is_at_risk,
            ResultStatus::Recorded | ResultStatus::Waiting => false,
        }
    }
}
