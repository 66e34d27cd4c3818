//! The progress as the window shows it: what the storage last said, with what was earned since.

use std::sync::Arc;

use super::{InSession, Session};
use crate::play::{FinishedGame, Job, Tally};
use crate::rules::{Outcome, PlayerName, Seat};
use crate::store::{
    Earned, Entry, Fact, GameId, Marks, PlayerRecord, Progress, ProgressChange, ResultStatus,
};
use crate::strategy::Level;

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

    /// Notes what the window's player did in a puzzle, until it is first solved.
    pub fn record_fact(&mut self, chapter: &str, number: u8, fact: Fact) {
        self.gain(PlayerRecord::of(chapter, number, fact));
    }

    pub fn record_run(&mut self, chapter: &str) {
        self.gain(PlayerRecord { runs: [chapter.to_owned()].into(), ..PlayerRecord::default() });
    }

    pub fn record_step(&mut self, step: &str) {
        self.gain(PlayerRecord { steps: [step.to_owned()].into(), ..PlayerRecord::default() });
    }

    /// For a game that was not played at one of the two tables, and so has no tally.
    pub fn record_beaten(&mut self, table: &str, level: Level) {
        self.gain(beaten(table, level));
    }

    pub fn keep_marks(&mut self, player: Option<PlayerName>, table: String, marks: Marks) {
        if self.progress().marks(player.as_ref(), &table) != Some(&marks) {
            self.change_progress(Entry::Marks { player, table, marks });
        }
    }

    /// Gives the window's player this number for their hand-in codes, unless they have one.
    pub fn give_number(&mut self, number: u16) {
        self.add_to_record(
            self.player().cloned(),
            PlayerRecord { number: Some(number), ..PlayerRecord::default() },
        );
    }

    /// A name that nobody has becomes a player. A known class keeps its spelling.
    pub fn move_pupils(&mut self, pupils: Vec<PlayerName>, class: Option<PlayerName>) {
        let keeps_a_pupil = |class: &PlayerName| {
            self.progress().pupils_of(class).iter().any(|it| !pupils.contains(it))
        };
        let known = self.progress().classes().into_iter().find(|it| Some(it) == class.as_ref());
        let class = known.filter(keeps_a_pupil).or(class);
        let pupils = pupils.iter().map(|pupil| self.spelled(pupil)).collect();
        self.change_progress(Entry::Move { pupils, class });
    }

    fn gain(&mut self, gain: PlayerRecord) {
        let player = self.player().cloned();
        self.note_gain(player.as_ref(), &gain);
        self.add_to_record(player, gain);
    }

    /// A puzzle that the player has solved keeps its result.
    pub fn add_to_record(&mut self, player: Option<PlayerName>, mut gain: PlayerRecord) {
        let known = self.progress().record(player.as_ref()).cloned().unwrap_or_default();
        gain.leave_out_solved_in(&known);
        let mut after = known.clone();
        after.absorb(&gain);
        if after != known {
            self.change_progress(Entry::Add(Earned::default().with_record(player, &gain)));
        }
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
            let record = beaten(table.code(), level);
            let player = table.seats()[table.seats().first_person()].name().cloned();
            self.note_gain(player.as_ref(), &record);
            earned = earned.with_record(player, &record);
        }
        self.send_change(ProgressChange { id: finished.game.id(), entry: Entry::Add(earned) });
    }

    pub fn change_progress(&mut self, entry: Entry) {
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

fn beaten(table: &str, level: Level) -> PlayerRecord {
    let beaten = [(table.to_owned(), [level.code().to_owned()].into())].into();
    PlayerRecord { beaten, ..PlayerRecord::default() }
}
