//! What a teacher changes.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::player::LabelDates;
use super::{
    Arrivals, ChapterRecord, EditKind, EditSummary, Ledger, ListedAs, Person, Player, Presence,
    Roster, Source,
};
use crate::rules::PlayerName;
use crate::store::{Chapter, HandIn, PlayerId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// A name that somebody has gets a suffix: only [`Edit::Join`] makes two players one.
    Rename(PlayerId, PlayerName),
    /// The second keeps their name, and has the work of both.
    Join(PlayerId, PlayerId),
    /// To this class, or out of any.
    Move(PlayerId, Option<PlayerName>),
    /// From the first name to the second. If a class has that one, the two become one.
    RenameClass(PlayerName, PlayerName),
    Admit(Arc<Arrivals>),
    /// Adds what hand-in codes say of a chapter to their pupils' records.
    Collect(Vec<(PlayerId, Chapter, ChapterRecord)>),
    ClearChapter(PlayerId, Chapter),
    Remove(PlayerId),
    /// One class or, with none, everybody.
    Archive(Option<PlayerName>),

    /// Takes back the edit that was made at this time, if it is still the latest.
    Undo(u64),
    /// Takes back one code, if nothing but play has changed this pupil's record since.
    WithdrawCode(PlayerId, HandIn),
    /// Forgets for good those of these players who are removed or archived.
    Erase(Vec<PlayerId>),
}

impl Ledger {
    /// Makes an edit. `clock` is the time in milliseconds since 1970.
    pub fn edit(&mut self, edit: &Edit, clock: u64) {
        // Later than every date here, so that a wrong clock cannot put edits out of order.
        let dates = self.roster.all().map(|player| player.changed_at.latest());
        let latest = dates.chain(self.history.latest_time()).max().unwrap_or(0);
        let now = clock.max(latest.saturating_add(1));

        let before = self.roster.clone();
        let roster = Arc::make_mut(&mut self.roster);
        let kind = match edit {
            Edit::Rename(id, name) => {
                roster.relabel(&[*id], now, |player| player.name = name.clone());
                Some(EditKind::Rename)
            }
            Edit::Join(from, into) => {
                roster.join(*from, *into, now);
                Some(EditKind::Join)
            }
            Edit::Move(id, class) => {
                let class = class.clone().map(|class| roster.spelling_of_class(class));
                roster.relabel(&[*id], now, |player| player.class = class.clone());
                Some(EditKind::Move)
            }
            Edit::RenameClass(from, to) => {
                roster.rename_class(from, to, now);
                Some(EditKind::RenameClass)
            }
            Edit::Admit(arrivals) => {
                roster.admit(arrivals, now);
                Some(match arrivals.source {
                    Source::List => EditKind::List,
                    Source::Backup | Source::OldBackup => EditKind::Backup,
                    Source::Removal => EditKind::BringBack,
                })
            }
            Edit::Collect(collected) => {
                for (id, chapter, results) in collected {
                    if let Some(record) = roster.record_mut(Person::Player(*id)) {
                        record.chapters.entry(*chapter).or_default().merge(results);
                    }
                }
                Some(EditKind::Codes)
            }
            Edit::ClearChapter(id, chapter) => {
                if let Some(record) = roster.record_mut(Person::Player(*id)) {
                    record.chapters.remove(chapter);
                }
                Some(EditKind::ClearChapter(*chapter))
            }
            Edit::Remove(id) => {
                roster.relabel(&[*id], now, |player| player.presence = Presence::Removed);
                Some(EditKind::Remove)
            }
            Edit::Archive(class) => {
                let pupils: Vec<_> = roster.pupils_of(class.as_ref()).map(|it| it.id).collect();
                roster.relabel(&pupils, now, |player| player.presence = Presence::Archived);
                Some(EditKind::Archive)
            }
            Edit::Undo(at) => {
                self.history.undo(*at, roster, now);
                None
            }
            Edit::WithdrawCode(id, code) => {
                self.history.withdraw(*id, code, roster);
                None
            }
            Edit::Erase(ids) => {
                let erased = roster.erase(ids);
                self.history.forget(&erased);
                Arc::make_mut(&mut self.erased).extend(erased);
                None
            }
        };
        if let Some(kind) = kind {
            self.history.note(kind, now, &before, &self.roster);
        }
        self.find_last_score_place();
    }

    /// The edit that [`Edit::Undo`] would take back.
    pub fn latest_edit(&self) -> Option<EditSummary> {
        self.history.latest(&self.roster)
    }

    /// Every name that an erasure of these players must take out of other files: those that they have,
    /// or had as far as an undo reaches. A player who is here is not erased.
    pub fn names_of(&self, ids: &[PlayerId]) -> Vec<PlayerName> {
        let players =
            ids.iter().filter_map(|&id| self.roster.player(id)).filter(|it| !it.is_here());
        let all_ids = players.clone().flat_map(|player| player.ids()).collect();
        let mut names = Vec::new();
        for player in players.chain(self.history.versions_of(&all_ids)) {
            names.push(player.name.clone());
            names.extend(player.first_name.clone().filter(|it| self.roster.named(it).is_none()));
            names.extend(player.listed_as.iter().map(|ListedAs(name, _)| name.clone()));
        }
        names.sort_by(|a, b| a.as_str().cmp(b.as_str()));
        names.dedup_by(|a, b| a.as_str() == b.as_str());
        names
    }
}

impl Roster {
    fn relabel(&mut self, ids: &[PlayerId], now: u64, change: impl Fn(&mut Player)) {
        let mut changed = Vec::new();
        for before in ids.iter().filter_map(|&id| self.player(id)) {
            let mut player = Player::clone(before);
            change(&mut player);
            player.date_labels(before, LabelDates::all(now));
            changed.push(player);
        }
        self.replace(changed);
    }

    fn rename_class(&mut self, from: &PlayerName, to: &PlayerName, now: u64) {
        let is_respelled = from == to;
        let to = if is_respelled { to.clone() } else { self.spelling_of_class(to.clone()) };
        let rename = |class: &Option<PlayerName>| match class {
            Some(class) if class == from => Some(to.clone()),
            other => other.clone(),
        };
        let pupils: Vec<_> = self.pupils_of(Some(from)).map(|pupil| pupil.id).collect();
        self.relabel(&pupils, now, |pupil| {
            pupil.class = Some(to.clone());
            // Next year's list for the old name is about other children.
            let rows = pupil.listed_as.iter();
            pupil.listed_as =
                rows.map(|ListedAs(name, class)| ListedAs(name.clone(), rename(class))).collect();
        });
    }

    /// The labels of `into` stand from `now` on, whatever a backup says of either player.
    pub(super) fn join(&mut self, from: PlayerId, into: PlayerId, now: u64) {
        let (Some(from), Some(into)) = (self.player(from), self.player(into)) else { return };
        if from.id == into.id {
            return;
        }
        let mut joined = into.joined_with(from);
        joined.changed_at = LabelDates::all(now);
        self.take_out(from.id);
        self.replace(vec![joined]);
    }

    /// Gives all the ids of those who were erased.
    fn erase(&mut self, ids: &[PlayerId]) -> BTreeSet<PlayerId> {
        let mut erased = BTreeSet::new();
        for &id in ids {
            if self.player(id).is_some_and(|player| !player.is_here())
                && let Some(player) = self.take_out(id)
            {
                erased.extend(player.ids());
            }
        }
        erased
    }
}
