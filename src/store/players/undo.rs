//! Taking edits back. For each edit, the history keeps the players that it changed as they would be
//! had it not been made: whatever they earn later is added to those copies too. An undo puts the
//! copies back, and so loses nothing that was earned since.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::player::LabelDates;
use super::{Difference, Person, Player, Record, Roster};
use crate::rules::PlayerName;
use crate::store::syntax::is_default;
use crate::store::{Chapter, HandIn, PlayerId};

const MOST_EDITS: usize = 40;
/// Older edits go once the later ones hold this many records, so that daily merges of a whole
/// school cannot fill the file.
const MOST_RECORDS: usize = 10_000;

/// What an edit that can be undone was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EditKind {
    Rename,
    Join,
    Move,
    RenameClass,
    List,
    Backup,
    BringBack,
    Codes,
    ClearChapter(Chapter),
    Remove,
    Archive,
}

/// What is needed to name an edit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EditSummary {
    /// What an undo of it is given.
    pub at: u64,
    pub kind: EditKind,
    /// How many players it changed.
    pub count: usize,
    /// One of them, before and after. For a join, they are the two who became one.
    pub before: Option<Arc<Player>>,
    pub after: Option<Arc<Player>>,
    /// The class that they all were in.
    pub class: Option<PlayerName>,
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct EditHistory(Vec<Arc<PastEdit>>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PastEdit {
    at: u64,
    kind: EditKind,
    players: Vec<(Touched, Arc<Player>)>,
    #[serde(default, skip_serializing_if = "is_default")]
    guest: Option<Arc<Record>>,
}

/// What an edit did to a player, which decides what the record in their copy is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Touched {
    /// The copy has only what they have earned since. With nothing, an undo takes them away.
    Added,
    /// Only their labels changed, so the copy needs no record.
    Relabelled,
    Changed,
}

impl EditHistory {
    pub fn latest_time(&self) -> Option<u64> {
        self.0.last().map(|edit| edit.at)
    }

    pub fn latest(&self, roster: &Roster) -> Option<EditSummary> {
        let edit = self.0.last()?;
        // Of two who were joined, the one who gave up their name is listed last.
        let before = edit.players.last().map(|(_, player)| player.clone());
        let after = before.as_ref().and_then(|player| roster.player(player.id)).cloned();
        let class = before.as_ref().and_then(|player| player.class.clone());
        let all_were_in_it = edit.players.iter().all(|(_, player)| player.class == class);
        let class = class.filter(|_| all_were_in_it);
        // A list also notes its row in those who were in the class already.
        let was_listed_again = |(touched, copy): &&(Touched, Arc<Player>)| {
            let is_as_before = |now: &Arc<Player>| now.class == copy.class && copy.is_here();
            edit.kind == EditKind::List
                && *touched != Touched::Added
                && roster.player(copy.id).is_some_and(is_as_before)
        };
        let count = edit.players.len() - edit.players.iter().filter(was_listed_again).count();
        Some(EditSummary { at: edit.at, kind: edit.kind, count, before, after, class })
    }

    /// An edit that changed nothing is not kept.
    pub fn note(&mut self, kind: EditKind, at: u64, before: &Roster, after: &Roster) {
        let players: Vec<_> =
            before.differences(after).into_iter().filter_map(copy_to_keep).collect();
        let guest = (before.guest != after.guest).then(|| before.guest.clone());
        if players.is_empty() && guest.is_none() {
            return;
        }
        self.0.push(Arc::new(PastEdit { at, kind, players, guest }));
        let records = |edit: &Arc<PastEdit>| {
            edit.players.iter().filter(|(touched, _)| *touched == Touched::Changed).count()
        };
        while self.0.len() > MOST_EDITS
            || self.0[1..].iter().map(records).sum::<usize>() > MOST_RECORDS
        {
            self.0.remove(0);
        }
    }

    pub fn undo(&mut self, at: u64, roster: &mut Roster, now: u64) {
        let Some(edit) = self.0.pop_if(|edit| edit.at == at) else { return };
        let mut restored = Vec::new();
        for (touched, copy) in &edit.players {
            let mut player = Player::clone(copy);
            if *touched == Touched::Added && player.record == Record::default() {
                roster.take_out(player.id);
                continue;
            }
            if let Some(current) = roster.player(player.id).filter(|it| it.id == player.id) {
                if *touched == Touched::Relabelled {
                    player.record = current.record.clone();
                }
                // A chapter that was done again after it was cleared keeps its new stars, through the
                // undoing of earlier edits too.
                if let EditKind::ClearChapter(chapter) = edit.kind
                    && let Some(since) = current.record.chapters.get(&chapter)
                {
                    let keep =
                        |it: &mut Record| it.chapters.entry(chapter).or_default().merge(since);
                    keep(&mut player.record);
                    self.add_to_records(player.person(), roster, keep);
                }
                // An undo is itself the latest change, except that a backup can be merged again.
                let is_a_backup = edit.kind == EditKind::Backup;
                let dates = if is_a_backup { player.changed_at } else { LabelDates::all(now) };
                player.date_labels(current, dates);
            }
            restored.push(player);
        }
        roster.replace(restored);
        if let Some(guest) = &edit.guest {
            roster.guest = guest.clone();
        }
    }

    pub fn withdraw(&mut self, id: PlayerId, code: &HandIn, roster: &mut Roster) {
        let has_code = |record: &Record| record.chapter(code.chapter).codes.contains(code);
        let is_theirs = |(touched, player): &(Touched, Arc<Player>)| {
            *touched != Touched::Relabelled && player.has_id(id)
        };
        let Some(edit) = self.0.iter_mut().rfind(|it| it.players.iter().any(is_theirs)) else {
            return;
        };
        let Some(record) = roster.record_mut(Person::Player(id)) else { return };
        if edit.kind == EditKind::Codes && has_code(record) {
            let lacks_it = |copy: &(_, Arc<Player>)| is_theirs(copy) && !has_code(&copy.1.record);
            let copies = &mut Arc::make_mut(edit).players;
            let Some(at) = copies.iter().position(lacks_it) else { return };
            // The same pile may have had their codes for other chapters.
            let before = &copies[at].1.record;
            match before.chapters.get(&code.chapter) {
                Some(chapter) => record.chapters.insert(code.chapter, chapter.clone()),
                None => record.chapters.remove(&code.chapter),
            };
            if record == before {
                copies.remove(at);
            }
        }
        self.drop_empty_edits();
    }

    pub fn add_to_records(&mut self, person: Person, roster: &Roster, add: impl Fn(&mut Record)) {
        match person {
            Person::Guest => {
                for edit in self.0.iter_mut().filter(|edit| edit.guest.is_some()) {
                    Arc::make_mut(edit).guest.iter_mut().for_each(|it| add(Arc::make_mut(it)));
                }
            }
            Person::Player(id) => self.change_copies(id, roster.main_id(id), |touched, player| {
                if touched != Touched::Relabelled {
                    add(&mut player.record);
                }
            }),
        }
    }

    /// The person's records that an undo would put back.
    pub fn records_of(&self, person: Person) -> impl Iterator<Item = &Record> {
        self.0.iter().filter_map(move |edit| match person {
            Person::Guest => edit.guest.as_deref(),
            Person::Player(id) => {
                let (touched, player) = edit.players.iter().find(|(_, it)| it.has_id(id))?;
                (*touched != Touched::Relabelled).then_some(&player.record)
            }
        })
    }

    pub fn add_id(&mut self, known: PlayerId, id: PlayerId) {
        self.change_copies(known, known, |_, player| {
            player.also.insert(id);
        });
    }

    /// Before the backup that brought `id`, the copies are those of the player that it `goes_by`.
    fn change_copies(
        &mut self,
        id: PlayerId,
        mut goes_by: PlayerId,
        change: impl Fn(Touched, &mut Player),
    ) {
        for edit in self.0.iter_mut().rev() {
            let place_of = |id| edit.players.iter().position(|(_, player)| player.has_id(id));
            if let Some(at) = place_of(id).or_else(|| place_of(goes_by)) {
                let (touched, player) = &mut Arc::make_mut(edit).players[at];
                goes_by = player.id;
                change(*touched, Arc::make_mut(player));
            }
        }
    }

    pub fn versions_of(&self, ids: &BTreeSet<PlayerId>) -> impl Iterator<Item = &Arc<Player>> {
        let copies = self.0.iter().flat_map(|edit| &edit.players);
        copies.map(|(_, player)| player).filter(|player| ids.contains(&player.id))
    }

    pub fn forget(&mut self, ids: &BTreeSet<PlayerId>) {
        for edit in &mut self.0 {
            Arc::make_mut(edit).players.retain(|(_, player)| !ids.contains(&player.id));
        }
        self.drop_empty_edits();
    }

    fn drop_empty_edits(&mut self) {
        self.0.retain(|edit| !edit.players.is_empty() || edit.guest.is_some());
    }
}

fn copy_to_keep(Difference { before, after }: Difference) -> Option<(Touched, Arc<Player>)> {
    let labels = |player: &Player| Arc::new(Player { record: Record::default(), ..player.clone() });
    match (before, after) {
        (None, after) => Some((Touched::Added, labels(&*after?))),
        // One who has taken another's id can gain work under it that is not their own.
        (Some(before), Some(after))
            if before.record == after.record && before.also == after.also =>
        {
            Some((Touched::Relabelled, labels(&before)))
        }
        (Some(before), _) => Some((Touched::Changed, before)),
    }
}
