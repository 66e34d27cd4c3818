//! A player: an id, the labels that can change, and a record.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Person, Record};
use crate::rules::PlayerName;
use crate::store::PlayerId;
use crate::store::syntax::is_default;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    pub id: PlayerId,
    pub name: PlayerName,
    /// What a class list gave in a column of its own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub first_name: Option<PlayerName>,
    /// A class is named as a player is, and exists for as long as it has a pupil.
    #[serde(default, skip_serializing_if = "is_default")]
    pub class: Option<PlayerName>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub presence: Presence,
    #[serde(default, skip_serializing_if = "is_default")]
    pub changed_at: LabelDates,
    /// The other ids that were confirmed to be this player.
    #[serde(default, skip_serializing_if = "is_default")]
    pub also: BTreeSet<PlayerId>,
    /// The rows of class lists that were given to this player.
    #[serde(default, skip_serializing_if = "is_default")]
    pub listed_as: BTreeSet<ListedAs>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub record: Record,
}

/// A player who is not here holds no name and shows nowhere, but can be brought back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    #[default]
    Here,
    /// Put away with their whole class. They are still in backups.
    Archived,
    /// Removed on their own. They are in no later backup.
    Removed,
}

/// When each label was last changed, in milliseconds since 1970, or 0 for never. Between two copies
/// of a player, the later change stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct LabelDates {
    pub name: u64,
    pub class: u64,
    pub presence: u64,
}

impl LabelDates {
    pub fn all(at: u64) -> Self {
        Self { name: at, class: at, presence: at }
    }

    pub fn latest(self) -> u64 {
        self.name.max(self.class).max(self.presence)
    }
}

/// A row of a class list, and the class that the list was for.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ListedAs(pub PlayerName, pub Option<PlayerName>);

impl Player {
    pub fn new(id: PlayerId, name: PlayerName) -> Self {
        Self {
            id,
            name,
            first_name: None,
            class: None,
            presence: Presence::Here,
            changed_at: LabelDates::default(),
            also: BTreeSet::new(),
            listed_as: BTreeSet::new(),
            record: Record::default(),
        }
    }

    pub fn person(&self) -> Person {
        Person::Player(self.id)
    }

    pub fn is_here(&self) -> bool {
        self.presence == Presence::Here
    }

    /// The player's own id comes first.
    pub fn ids(&self) -> impl Iterator<Item = PlayerId> {
        [self.id].into_iter().chain(self.also.iter().copied())
    }

    pub fn has_id(&self, id: PlayerId) -> bool {
        self.id == id || self.also.contains(&id)
    }

    /// What to call them: the first name that a class list gave, in a column of its own or beside a
    /// surname in capitals. Otherwise it is the whole name.
    pub fn called(&self) -> String {
        let name = self.name.as_str();
        if let Some(first) = self.first_name.as_ref().filter(|it| name.contains(it.as_str())) {
            return first.to_string();
        }
        let is_in_capitals = |word: &&str| {
            word.matches(char::is_uppercase).count() > 1 && !word.contains(char::is_lowercase)
        };
        let rest: Vec<&str> = name.split(' ').filter(|it| !is_in_capitals(it)).collect();
        let rest = rest.join(" ");
        if rest.contains(char::is_lowercase) { rest } else { name.to_owned() }
    }

    /// This player, with the ids and the work of another who is the same child.
    #[must_use]
    pub fn joined_with(&self, other: &Self) -> Self {
        let mut joined = self.clone();
        joined.class = joined.class.or(other.class.clone());
        joined.complete_from(other);
        joined.also.extend(other.ids());
        joined.record.add(&other.record);
        joined
    }

    /// Takes the labels that this player lacks from one who is the same child.
    pub(super) fn complete_from(&mut self, other: &Self) {
        if self.first_name.is_none() {
            self.first_name.clone_from(&other.first_name);
        }
        if self.class.is_none() && other.changed_at.class >= self.changed_at.class {
            self.class.clone_from(&other.class);
        }
        self.listed_as.extend(other.listed_as.iter().cloned());
    }

    /// Of each label, takes that of `other` if it was changed later.
    pub(super) fn take_later_labels(&mut self, other: &Self) {
        if other.changed_at.name > self.changed_at.name {
            self.name = other.name.clone();
        }
        if other.changed_at.class > self.changed_at.class {
            self.class = other.class.clone();
        }
        if other.changed_at.presence > self.changed_at.presence {
            self.presence = other.presence;
        }
    }

    pub(super) fn take_later_dates(&mut self, other: LabelDates) {
        let own = &mut self.changed_at;
        own.name = own.name.max(other.name);
        own.class = own.class.max(other.class);
        own.presence = own.presence.max(other.presence);
    }

    /// The labels that differ from those `before` get their date from `changed`. The others keep the
    /// date that they had.
    pub(super) fn date_labels(&mut self, before: &Self, changed: LabelDates) {
        self.changed_at = before.changed_at;
        if self.name.as_str() != before.name.as_str() {
            self.changed_at.name = changed.name;
        }
        if self.class_as_spelled() != before.class_as_spelled() {
            self.changed_at.class = changed.class;
        }
        if self.presence != before.presence {
            self.changed_at.presence = changed.presence;
        }
    }

    fn class_as_spelled(&self) -> Option<&str> {
        self.class.as_ref().map(PlayerName::as_str)
    }
}
