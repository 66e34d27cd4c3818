//! Every player, by id and by name, and the guest's record.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;

use super::{Person, Player, Record, Rival, TableId, Tally};
use crate::rules::{BadName, PlayerName, ScoreHistory};
use crate::store::PlayerId;

/// Namesakes are numbered from `(2)` to this, and after that from their ids.
const LAST_SMALL_SUFFIX: u64 = 99;

/// No two players who are here have one name. A copy shares all that it does not change.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    /// Those who were removed or archived too.
    players: BTreeMap<PlayerId, Arc<Player>>,
    /// Those who are here.
    by_name: Arc<BTreeMap<PlayerName, PlayerId>>,
    /// For each id in a player's `also`, that player's own.
    main_ids: Arc<BTreeMap<PlayerId, PlayerId>>,
    pub(super) guest: Arc<Record>,
}

/// One player in two rosters. A roster that lacks them gives `None`.
#[derive(Clone, Debug)]
pub struct Difference {
    pub before: Option<Arc<Player>>,
    pub after: Option<Arc<Player>>,
}

/// The players whom one edit removed or archived, in alphabetical order.
#[derive(Clone, Debug)]
pub struct Removal(pub Vec<Arc<Player>>);

impl Removal {
    /// The class that they were all in.
    pub fn class(&self) -> Option<&PlayerName> {
        let class = self.0.first()?.class.as_ref()?;
        self.0.iter().all(|player| player.class.as_ref() == Some(class)).then_some(class)
    }
}

impl Roster {
    /// From what a person may have edited: an id that is listed twice is one player, and a second
    /// player with one name gets a suffix.
    pub(in crate::store) fn of(players: Vec<Arc<Player>>, guest: Arc<Record>) -> Self {
        let mut roster = Self { guest, ..Self::default() };
        for player in players {
            let mut player = Arc::unwrap_or_clone(player);
            player.record.scores = player.record.scores.made_consistent();
            match roster.record_mut(player.person()) {
                Some(listed) => listed.merge(&player.record, |id| id),
                None => roster.insert(player),
            }
        }
        roster
    }

    /// The id that a player goes by, which is another than `id` once they were joined to someone.
    pub fn main_id(&self, id: PlayerId) -> PlayerId {
        self.main_ids.get(&id).copied().unwrap_or(id)
    }

    /// The player may have been removed or archived.
    pub fn player(&self, id: PlayerId) -> Option<&Arc<Player>> {
        self.players.get(&self.main_id(id))
    }

    pub fn player_of(&self, person: Person) -> Option<&Arc<Player>> {
        self.player(person.id()?)
    }

    pub fn is_one_player(&self, first: Person, second: Person) -> bool {
        first.id().zip(second.id()).is_some_and(|(a, b)| self.main_id(a) == self.main_id(b))
    }

    pub fn named(&self, name: &PlayerName) -> Option<&Arc<Player>> {
        self.players.get(self.by_name.get(name)?)
    }

    /// An unknown player's is empty.
    pub fn record(&self, person: Person) -> &Record {
        match person {
            Person::Guest => &self.guest,
            Person::Player(id) => self.player(id).map_or(Record::empty(), |it| &it.record),
        }
    }

    /// Those who are here, in alphabetical order.
    pub fn players(&self) -> impl Iterator<Item = &Arc<Player>> {
        self.by_name.values().filter_map(|id| self.players.get(id))
    }

    /// How many are here.
    pub fn count(&self) -> usize {
        self.by_name.len()
    }

    /// Those who are here in alphabetical order, then the others.
    pub fn all(&self) -> impl Iterator<Item = &Arc<Player>> {
        self.players().chain(self.gone())
    }

    /// Those who were removed or archived.
    pub fn gone(&self) -> impl Iterator<Item = &Arc<Player>> {
        self.players.values().filter(|player| !player.is_here())
    }

    pub fn has_gone_players(&self) -> bool {
        self.players.len() > self.by_name.len()
    }

    /// The latest first.
    pub fn removals(&self) -> Vec<Removal> {
        let mut gone: Vec<_> = self.gone().cloned().collect();
        let date = |player: &Player| player.changed_at.presence;
        gone.sort_by(|a, b| date(b).cmp(&date(a)).then_with(|| a.name.cmp(&b.name)));
        gone.chunk_by(|a, b| date(a) == date(b)).map(|group| Removal(group.to_vec())).collect()
    }

    /// In alphabetical order.
    pub fn classes(&self) -> Vec<PlayerName> {
        let here = self.players.values().filter(|player| player.is_here());
        let all: BTreeSet<_> = here.filter_map(|player| player.class.as_ref()).collect();
        all.into_iter().cloned().collect()
    }

    /// In alphabetical order. With no class, it is everybody.
    pub fn pupils_of(&self, class: Option<&PlayerName>) -> impl Iterator<Item = &Arc<Player>> {
        self.players().filter(move |player| class.is_none() || player.class.as_ref() == class)
    }

    /// A known class as it was first spelled.
    pub fn spelling_of_class(&self, class: PlayerName) -> PlayerName {
        self.classes().into_iter().find(|known| *known == class).unwrap_or(class)
    }

    pub fn top_ten(&self) -> Vec<&Arc<Player>> {
        ScoreHistory::top_ten(self.players(), |player| player.record.scores)
    }

    /// The games between these two, as the first counts them.
    pub fn tally(&self, table: TableId, between: [Rival; 2]) -> Tally {
        let (person, rival) = match between {
            [Rival::Player(own), Rival::Player(other)] => {
                (Person::Player(own), Rival::Player(self.main_id(other)))
            }
            [Rival::Player(own), other] => (Person::Player(own), other),
            [Rival::Guest, other @ (Rival::Guest | Rival::Computer(_))] => (Person::Guest, other),
            [Rival::Computer(_), Rival::Computer(_)] => return Tally::default(),
            [first, second] => return self.tally(table, [second, first]).reversed(),
        };
        let tallies = self.record(person).tallies_by(|id| self.main_id(id));
        tallies.get(&(table, rival)).copied().unwrap_or_default()
    }

    /// The players who are not the same in `later`, which was made from this roster.
    pub fn differences(&self, later: &Self) -> Vec<Difference> {
        let mut differences = Vec::new();
        for after in later.all() {
            let before = self.players.get(&after.id);
            // Two spellings of a name are equal, but their dates are not.
            if before != Some(after) {
                differences
                    .push(Difference { before: before.cloned(), after: Some(after.clone()) });
            }
        }
        for before in self.players.values().filter(|it| !later.players.contains_key(&it.id)) {
            differences.push(Difference { before: Some(before.clone()), after: None });
        }
        differences
    }

    pub(in crate::store) fn record_mut(&mut self, person: Person) -> Option<&mut Record> {
        match person {
            Person::Guest => Some(Arc::make_mut(&mut self.guest)),
            Person::Player(id) => {
                let id = self.main_id(id);
                Some(&mut Arc::make_mut(self.players.get_mut(&id)?).record)
            }
        }
    }

    /// Adds a player whose id nobody has. If their name is taken, it gets a suffix.
    pub(in crate::store) fn insert(&mut self, mut player: Player) {
        let own_id = player.id;
        player.also.retain(|&id| id != own_id && self.player(id).is_none());
        for &id in &player.also {
            Arc::make_mut(&mut self.main_ids).insert(id, player.id);
        }
        if player.is_here() {
            player.name = self.free_name(&player);
            Arc::make_mut(&mut self.by_name).insert(player.name.clone(), player.id);
        }
        self.players.insert(player.id, Arc::new(player));
    }

    pub(in crate::store) fn take_out(&mut self, id: PlayerId) -> Option<Player> {
        let player = self.players.remove(&self.main_id(id))?;
        if player.is_here() {
            Arc::make_mut(&mut self.by_name).remove(&player.name);
        }
        for id in &player.also {
            Arc::make_mut(&mut self.main_ids).remove(id);
        }
        Some(Arc::unwrap_or_clone(player))
    }

    /// Puts in these players, in the place of any with the same ids. Whoever has a name keeps it, and
    /// two players can trade names.
    pub(super) fn replace(&mut self, mut players: Vec<Player>) {
        players.sort_by_key(|player| self.by_name.get(&player.name) != Some(&player.id));
        for player in &players {
            self.take_out(player.id);
        }
        for player in players {
            self.insert(player);
        }
    }

    fn free_name(&self, player: &Player) -> PlayerName {
        if !self.by_name.contains_key(&player.name) {
            return player.name.clone();
        }
        let class = player.class.iter().map(ToString::to_string);
        let numbers = (2..=LAST_SMALL_SUFFIX).chain(player.id.0 % 1_000_000..);
        let suffixes = class.chain(numbers.map(|number| number.to_string()));
        suffixes
            .filter_map(|suffix| fitted(player.name.as_str(), &format!(" ({suffix})")))
            .find(|name| !self.by_name.contains_key(name))
            .unwrap_or_else(|| player.name.clone())
    }
}

/// As much of `whole` as fits in a name before `suffix`: whole words, unless the first is too long.
pub fn fitted(whole: &str, suffix: &str) -> Option<PlayerName> {
    let ends_of_words = whole.rmatch_indices(' ').map(|(at, _)| at);
    let ends_of_letters = whole.grapheme_indices(true).rev().map(|(at, _)| at);
    // One letter with a kilobyte of accents leaves room for nothing, so the suffix stands alone.
    let nothing = (!suffix.is_empty()).then_some(0);
    let ends = [whole.len()].into_iter().chain(ends_of_words).chain(ends_of_letters);
    ends.filter(|&end| end > 0).chain(nothing).find_map(|end| {
        match format!("{}{suffix}", &whole[..end]).parse() {
            Err(BadName::TooLong) => None,
            parsed => Some(parsed.ok()),
        }
    })?
}
