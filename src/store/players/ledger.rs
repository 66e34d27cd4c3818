//! `scores.ron`: the players, the edits that can be undone, and the changes that it holds.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::undo::EditHistory;
use super::{Change, Gain, Named, Person, Player, Record, Roster};
use crate::store::syntax::{self, Document, FIRST_WITH_IDS, LINE_DEPTH, VERSION, is_default};
use crate::store::{ChangeId, ContentError, Format, PlayerId};

pub const MOST_PLAYERS: usize = 100_000;
/// A scored game may come back from a window's stored games long after it was recorded.
const MOST_GAME_IDS: usize = 100_000;
/// Any other id matters only until the file that its change waited in is gone.
const MOST_CHANGE_IDS: usize = 1000;
const MOST_LATEST_PLAYERS: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ledger {
    pub(in crate::store) roster: Arc<Roster>,
    /// Those who have played here, the latest first.
    latest: Vec<PlayerId>,
    pub(super) history: EditHistory,
    /// So that a window which still plays as one of them does not make them again.
    pub(super) erased: Arc<BTreeSet<PlayerId>>,
    /// The changes that it holds, oldest first: those with scores, and the others.
    pub(in crate::store) games: Arc<Vec<ChangeId>>,
    pub(in crate::store) changes: Vec<ChangeId>,
    /// The place of the latest score in the order of all scores.
    last_score_place: u64,
    /// The ledger was read from format 1, which has scores alone.
    pub(in crate::store) is_of_format_1: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct LedgerFile {
    version: u64,
    players: Vec<Arc<Player>>,
    #[serde(default, skip_serializing_if = "is_default")]
    guest: Arc<Record>,
    #[serde(default)]
    latest: Vec<PlayerId>,
    #[serde(default)]
    undo: EditHistory,
    #[serde(default)]
    erased: Arc<BTreeSet<PlayerId>>,
    #[serde(default)]
    games: Arc<Vec<ChangeId>>,
    #[serde(default)]
    changes: Vec<ChangeId>,
}

impl Format for Ledger {
    const STEM: &'static str = "scores";

    fn decode(bytes: &[u8]) -> Result<Self, ContentError> {
        let document = Document::read(bytes, VERSION)?;
        let mut ledger = if document.version < FIRST_WITH_IDS {
            Self::of_format_1(document.parse()?)
        } else {
            let file: LedgerFile = document.parse()?;
            Self {
                roster: Arc::new(Roster::of(file.players, file.guest)),
                latest: file.latest,
                history: file.undo,
                erased: file.erased,
                games: file.games,
                changes: file.changes,
                ..Self::default()
            }
        };
        ledger.check_size()?;
        ledger.find_last_score_place();
        Ok(ledger)
    }

    fn encode(&self) -> Result<String, ContentError> {
        self.check_size()?;
        let file = LedgerFile {
            version: VERSION,
            players: self.roster.all().cloned().collect(),
            guest: self.roster.guest.clone(),
            latest: self.latest.clone(),
            undo: self.history.clone(),
            erased: self.erased.clone(),
            games: self.games.clone(),
            changes: self.changes.clone(),
        };
        syntax::print(&file, LINE_DEPTH)
    }
}

impl Ledger {
    pub fn roster(&self) -> &Arc<Roster> {
        &self.roster
    }

    pub(in crate::store) fn roster_mut(&mut self) -> &mut Roster {
        Arc::make_mut(&mut self.roster)
    }

    /// Those who have played here and still are here, the latest first.
    pub fn latest_players(&self) -> impl Iterator<Item = &Arc<Player>> {
        let players = self.latest.iter().filter_map(|&id| self.roster.player(id));
        let mut seen = BTreeSet::new();
        players.filter(move |player| player.is_here() && seen.insert(player.id))
    }

    /// The games whose scores it holds, oldest first.
    pub fn scored_games(&self) -> &[ChangeId] {
        &self.games
    }

    pub fn holds(&self, change: &Change) -> bool {
        let ids = if change.has_scores() { &*self.games } else { &self.changes };
        ids.contains(&change.id)
    }

    /// Whether these gains would change the person's record, or one that an undo would put back.
    pub fn would_gain(&self, person: Person, gains: &[Gain]) -> bool {
        self.history.records_of(person).chain([self.roster.record(person)]).any(|before| {
            let mut after = before.clone();
            gains.iter().for_each(|gain| after.apply(gain, 0));
            after != *before
        })
    }

    /// Whether this id was erased, and no backup has brought its player back.
    pub fn was_erased(&self, id: PlayerId) -> bool {
        self.erased.contains(&id) && self.roster.player(id).is_none()
    }

    /// Makes a change, unless it has been made.
    ///
    /// # Errors
    /// When it would add a player to a full ledger. Nothing is changed.
    pub fn apply(&mut self, change: &Change) -> Result<(), ContentError> {
        if self.holds(change) {
            return Ok(());
        }
        let newcomers = change.players.iter().filter(|named| self.is_a_newcomer(named));
        if self.roster.count() + newcomers.count() > MOST_PLAYERS {
            return Err(ContentError::TooManyPlayers);
        }
        for named in change.players.iter().rev() {
            self.introduce(named);
            self.note_latest(named.id);
        }
        for (person, gain) in &change.gains {
            let place = self.last_score_place.saturating_add(1);
            self.add_to_record(*person, |record| record.apply(gain, place));
            let made_at = self.roster.record(*person).scores.last_at;
            self.last_score_place = self.last_score_place.max(made_at);
        }
        if change.has_scores() {
            Arc::make_mut(&mut self.games).push(change.id);
        } else {
            self.changes.push(change.id);
        }
        Ok(())
    }

    fn is_unknown(&self, id: PlayerId) -> bool {
        self.roster.player(id).is_none() && !self.was_erased(id)
    }

    fn is_a_newcomer(&self, named: &Named) -> bool {
        self.is_unknown(named.id) && !(named.is_typed && self.roster.named(&named.name).is_some())
    }

    /// Sees to it that a player answers to this id.
    fn introduce(&mut self, named: &Named) {
        if self.is_a_newcomer(named) {
            self.roster_mut().insert(Player::new(named.id, named.name.clone()));
        } else if let Some(known) = self.roster.named(&named.name).map(|player| player.id) {
            self.add_id(known, named.id);
        }
    }

    /// Gives a player one more id, unless somebody has or had it.
    pub(in crate::store) fn add_id(&mut self, known: PlayerId, id: PlayerId) {
        if self.is_unknown(id)
            && let Some(mut player) = self.roster_mut().take_out(known)
        {
            player.also.insert(id);
            self.roster_mut().insert(player);
            self.history.add_id(known, id);
        }
    }

    pub(in crate::store) fn note_latest(&mut self, id: PlayerId) {
        self.latest.retain(|&other| other != id);
        self.latest.insert(0, id);
        self.latest.truncate(MOST_LATEST_PLAYERS);
    }

    /// What is earned goes to the person's record, and to each earlier one that an undo would put
    /// back.
    pub(in crate::store) fn add_to_record(&mut self, person: Person, add: impl Fn(&mut Record)) {
        if let Some(record) = self.roster_mut().record_mut(person) {
            add(record);
        }
        self.history.add_to_records(person, &self.roster, add);
    }

    /// Forgets the oldest changes' ids, but for those that are `still_waiting` in a file, as another
    /// user's may be for ever.
    pub fn forget_old_changes(&mut self, still_waiting: &BTreeSet<ChangeId>) {
        let forget = |ids: &mut Vec<ChangeId>, most: usize| {
            let old = ..ids.len().saturating_sub(most);
            ids.extract_if(old, |id| !still_waiting.contains(id)).for_each(drop);
        };
        forget(Arc::make_mut(&mut self.games), MOST_GAME_IDS);
        forget(&mut self.changes, MOST_CHANGE_IDS);
    }

    pub(in crate::store) fn find_last_score_place(&mut self) {
        let scores = self.roster.all().map(|player| player.record.scores);
        self.last_score_place = scores.map(|it| it.last_at.max(it.best_at)).max().unwrap_or(0);
    }

    fn check_size(&self) -> Result<(), ContentError> {
        if self.roster.count() > MOST_PLAYERS { Err(ContentError::TooManyPlayers) } else { Ok(()) }
    }
}
