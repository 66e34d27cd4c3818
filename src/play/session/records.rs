//! The players' records as the window shows them: what the storage last said, with what was earned
//! since. All that a window adds to a record goes through [`Session::send_change`].

use std::collections::VecDeque;
use std::sync::Arc;

use super::{InSession, Session};
use crate::play::{FinishedGame, Job, Victory};
use crate::rules::Seat;
use crate::store::{
    Change, ChangeId, Edit, Gain, Ledger, Named, Person, Player, Record, Report, Rival, Roster,
    SaveStatus, Tally,
};

#[derive(Default)]
pub struct LedgerView {
    shown: Ledger,
    /// Of `shown`, so that no frame has to rank every player.
    top_ten: Vec<Arc<Player>>,
    stored: Option<Arc<Report>>,
    /// The changes that were sent, and that the storage has not yet tried to write.
    on_their_way: VecDeque<Change>,
    /// How many were sent before those.
    tried: usize,
}

/// Why nothing is known of earlier games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unread {
    Loading,
    Unreadable,
}

impl LedgerView {
    fn rank(&mut self) {
        self.top_ten = self.shown.roster().top_ten().into_iter().cloned().collect();
    }
}

impl Session {
    pub fn ledger(&self) -> &Ledger {
        &self.records.shown
    }

    /// While the players are unread, it has only what this window knows of them.
    pub fn roster(&self) -> &Arc<Roster> {
        self.ledger().roster()
    }

    /// As [`Session::roster`], for a screen that would otherwise say something untrue.
    ///
    /// # Errors
    /// Why the roster is not whole.
    pub fn whole_roster(&self) -> Result<&Arc<Roster>, Unread> {
        match &self.records.stored {
            None => Err(Unread::Loading),
            Some(report) if report.is_unread => Err(Unread::Unreadable),
            Some(_) => Ok(self.roster()),
        }
    }

    pub fn top_ten(&self) -> &[Arc<Player>] {
        &self.records.top_ten
    }

    /// The record of the window's player.
    pub fn record(&self) -> &Record {
        self.roster().record(self.player())
    }

    /// Reads the players again, for what other windows and terminals have added.
    pub fn refresh_players(&mut self) {
        self.storage.send(Job::ReadPlayers);
    }

    /// The edit shows once it is stored, with a notice either way.
    pub fn edit(&mut self, edit: Edit) {
        self.storage.send(Job::Edit(edit));
    }

    /// Adds to the record of the window's player.
    pub fn earn(&mut self, gain: Gain) {
        self.note_guests_gain(self.player(), &gain);
        self.credit(self.player(), vec![gain]);
    }

    /// Adds to someone's record, and writes nothing if that would not change it.
    pub fn credit(&mut self, person: Person, gains: Vec<Gain>) {
        if self.ledger().would_gain(person, &gains) {
            let gains = gains.into_iter().map(|gain| (person, gain)).collect();
            self.send_change(ChangeId((self.entropy)()), &[person], gains);
        }
    }

    /// The games of the two who play a series, on its table, as the first seat counts them.
    pub fn tally<G: InSession>(&self) -> Tally {
        let series = self.series::<G>();
        self.roster().tally(series.table_id(), series.seats().rivals())
    }

    pub fn wins_of<G: InSession>(&self, seat: Seat) -> u32 {
        if seat == Seat::First { self.tally::<G>().won } else { self.tally::<G>().lost }
    }

    pub(super) fn reset_tally<G: InSession>(&mut self) {
        let (table, rivals) = (self.series::<G>().table_id(), self.series::<G>().seats().rivals());
        let mut gains = Vec::new();
        for (person, rival, _) in Tally::default().sides(rivals) {
            // Games against someone who was joined to another are still under their earlier id.
            let known_as = match rival {
                Rival::Player(id) => self.roster().player(id),
                Rival::Guest | Rival::Computer(_) => None,
            };
            let ids = known_as.into_iter().flat_map(|player| player.ids()).map(Rival::Player);
            gains.extend(ids.chain([rival]).map(|it| (person, Gain::ResetTally(table, it))));
        }
        self.send_change(ChangeId((self.entropy)()), &[], gains);
    }

    /// Records all that a game has earned, as one change.
    pub(super) fn record_game<G: InSession>(&mut self, finished: Option<FinishedGame<G>>) {
        let Some(FinishedGame { game, scores, points, ladder_step, outcome: _ }) = finished else {
            return;
        };
        for (person, gain) in &points {
            self.note_guests_gain(*person, gain);
        }
        let mut gains = [scores, points].concat();
        match (&mut self.seeded_steps, ladder_step) {
            (Some(steps), Some((person, step))) => steps.entry(person).or_default().apply(&step, 0),
            (_, step) => gains.extend(step),
        }
        if !gains.is_empty() {
            let people = self.series::<G>().seats().people();
            self.send_change(game.id().into(), &people, gains);
        }
    }

    /// Called before a series does anything, since its players may have changed.
    pub(super) fn recall_step<G: InSession>(&mut self) {
        let series = G::series_mut(&mut self.both_series);
        let person = series.seats().person();
        series.recall_step(match &self.seeded_steps {
            Some(steps) => steps.get(&person).unwrap_or(Record::empty()),
            None => self.records.shown.roster().record(person),
        });
    }

    /// `people` are those whom it is about, and who have thus played here last.
    pub(super) fn send_change(
        &mut self,
        id: ChangeId,
        people: &[Person],
        gains: Vec<(Person, Gain)>,
    ) {
        let named = |&person: &Person| {
            let (id, name) = (person.id()?, self.player_of(person)?.name.clone());
            Some(Named { id, name, is_typed: self.roster().player(id).is_none() })
        };
        let change = Change { id, players: people.iter().filter_map(named).collect(), gains };
        if !self.ledger().holds(&change) {
            // With no room for a new player it waits, and the storage says why.
            let _ = self.records.shown.apply(&change);
            self.records.rank();
            self.records.on_their_way.push_back(change.clone());
            self.storage.send(Job::Change(change));
        }
    }

    /// Takes in the storage's players. Says whether they are new.
    pub(super) fn take_in_players(&mut self) -> bool {
        let (view, snapshot) = (&mut self.records, self.storage.snapshot());
        let Some(report) = &snapshot.players else { return false };
        let is_known = view.stored.as_ref().is_some_and(|known| Arc::ptr_eq(known, report));
        if is_known && view.tried == snapshot.changes_tried {
            return false;
        }
        view.on_their_way.drain(..snapshot.changes_tried - view.tried);
        view.tried = snapshot.changes_tried;
        view.stored = Some(report.clone());
        view.shown = report.ledger.clone();
        for change in &view.on_their_way {
            let _ = view.shown.apply(change);
        }
        view.rank();
        true
    }

    /// The changes that the storage's latest snapshot does not tell of.
    fn untried_changes(&self) -> impl Iterator<Item = &Change> {
        let tried_since = self.storage.snapshot().changes_tried - self.records.tried;
        self.records.on_their_way.iter().skip(tried_since)
    }

    /// Where the result of the game of Nim on show stands, if it has one.
    pub fn result_status(&self) -> Option<SaveStatus> {
        let game = self.both_series.nim.game();
        let id = (game.is_over() && !game.is_practice()).then(|| ChangeId::from(game.id()))?;
        Some(match &self.storage.snapshot().players {
            Some(report) if self.untried_changes().all(|it| it.id != id) => report.status(id),
            _ => SaveStatus::Saving,
        })
    }

    /// Why closing now could lose something that waiting could save: [`SaveStatus::Saving`] or
    /// [`SaveStatus::AtRisk`].
    pub fn unsaved_result(&self) -> Option<SaveStatus> {
        // With no folder at all, waiting would save nothing.
        self.scores_location.as_ref()?;
        if self.untried_changes().any(Change::matters) {
            return Some(SaveStatus::Saving);
        }
        let report = self.storage.snapshot().players.as_ref()?;
        report.at_risk.iter().any(Change::matters).then_some(SaveStatus::AtRisk)
    }

    /// Whether the game of Nim on show gave its winner a new best score.
    pub fn is_new_best(&self) -> bool {
        let series = &self.both_series.nim;
        let in_scores = self.result_status().is_some_and(|status| status != SaveStatus::Saving);
        let (Some(victory), Ok(roster)) = (Victory::of(series.game()), self.whole_roster()) else {
            return false;
        };
        let winner = series.seats()[victory.winner].person();
        in_scores && winner.is_some_and(|it| victory.is_new_best(roster.record(it).scores))
    }
}
