//! Who is who, when players arrive from a list, a backup or `Bring back`. Nobody becomes one with a
//! player who is here unless an id says so, or the teacher could see the pair and part it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::player::LabelDates;
use super::{ListedAs, Player, Presence, Record, Removal, Roster, fitted};
use crate::rules::PlayerName;
use crate::store::PlayerId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrivals {
    pub source: Source,
    /// A list's have new ids, its class, and their row in `listed_as`.
    pub players: Vec<Arc<Player>>,
    pub guest: Arc<Record>,
    /// Whether the teacher said that an arrival and a player who is here are one child.
    pub answers: BTreeMap<[PlayerId; 2], bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    List,
    Backup,
    /// Of format 3, which has no ids.
    OldBackup,
    Removal,
}

/// Why an arrival may be a player who is here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likeness {
    Id,
    /// An earlier import gave this row to that player.
    Row,
    Name,
    /// The names have the same words in another order.
    Reversed,
}

#[derive(Clone, Debug)]
pub struct ArrivalPair {
    pub arrival: Arc<Player>,
    /// `None` for a player who is plainly new.
    pub like: Option<(Likeness, Arc<Player>)>,
    /// The teacher's answer, or else the default.
    pub is_same: bool,
}

impl ArrivalPair {
    /// The player about whom the teacher may answer otherwise.
    pub fn in_doubt(&self) -> Option<&Arc<Player>> {
        let (likeness, here) = self.like.as_ref()?;
        let is_unchanged = here.name == self.arrival.name && here.class == self.arrival.class;
        // A namesake who was listed in another class may have been moved to this one.
        let has_this_row = !here.listed_as.is_disjoint(&self.arrival.listed_as);
        let is_sure = *likeness == Likeness::Id
            || (*likeness == Likeness::Row && is_unchanged && has_this_row);
        (!is_sure).then_some(here)
    }

    pub fn same(&self) -> Option<&(Likeness, Arc<Player>)> {
        self.like.as_ref().filter(|_| self.is_same)
    }

    /// The id that the arrival will go by.
    pub fn id(&self) -> PlayerId {
        self.same().map_or(self.arrival.id, |(_, here)| here.id)
    }
}

impl Arrivals {
    pub fn new(source: Source, players: Vec<Arc<Player>>) -> Self {
        Self { source, players, guest: Arc::default(), answers: BTreeMap::new() }
    }

    pub fn of_removal(removal: Removal) -> Self {
        Self::new(Source::Removal, removal.0)
    }

    /// Turns the answer about a doubtful pair over.
    pub fn change_answer(&mut self, pairing: &ArrivalPair) {
        if let Some(here) = pairing.in_doubt() {
            self.answers.insert([pairing.arrival.id, here.id], !pairing.is_same);
        }
    }

    /// One for each arrival, in their order. All are tried by the surest likeness before any is tried
    /// by the next, and only ids can lead two arrivals to one player.
    pub fn pairings(&self, roster: &Roster) -> Vec<ArrivalPair> {
        let unpaired =
            |it: &Arc<Player>| ArrivalPair { arrival: it.clone(), like: None, is_same: false };
        let mut pairings: Vec<ArrivalPair> = self.players.iter().map(unpaired).collect();
        let finder = Finder::new(roster, self);
        let mut taken = BTreeSet::new();
        for likeness in [Likeness::Id, Likeness::Row, Likeness::Name, Likeness::Reversed] {
            for pairing in pairings.iter_mut().filter(|it| it.like.is_none()) {
                let arrival = &pairing.arrival;
                let Some(here) = finder.find(likeness, arrival, &taken) else { continue };
                let answer = self.answers.get(&[arrival.id, here.id]).copied();
                pairing.is_same = answer.unwrap_or(self.seem_one(likeness, arrival, here));
                if pairing.is_same {
                    taken.insert(here.id);
                }
                pairing.like = Some((likeness, here.clone()));
            }
        }
        pairings
    }

    fn seem_one(&self, likeness: Likeness, arrival: &Player, here: &Player) -> bool {
        match (likeness, self.source) {
            (Likeness::Id | Likeness::Row, _) => true,
            (_, Source::Removal) => false,
            (_, Source::OldBackup) if have_other_numbers(&arrival.record, &here.record) => false,
            _ => may_share_a_class(arrival, here),
        }
    }

    /// The roster as it would be after they arrived.
    pub fn admitted_to(&self, roster: &Roster) -> Roster {
        let mut after = roster.clone();
        after.admit(self, u64::MAX);
        after
    }
}

fn may_share_a_class(first: &Player, second: &Player) -> bool {
    first.class.is_none() || second.class.is_none() || first.class == second.class
}

fn have_other_numbers(first: &Record, second: &Record) -> bool {
    let [first, second] = [first, second].map(|it| BTreeSet::from_iter(it.code_numbers()));
    !first.is_empty() && !second.is_empty() && first.is_disjoint(&second)
}

/// A shorter list could be another class's namesakes.
const FEWEST_IN_A_KNOWN_LIST: usize = 3;

/// Looks arrivals up among the players who are here.
struct Finder<'a> {
    roster: &'a Roster,
    source: Source,
    /// These two are for lists alone. The first has the players to whom a list has given each name.
    by_row: BTreeMap<&'a PlayerName, Vec<&'a Arc<Player>>>,
    by_words: BTreeMap<Vec<&'a str>, &'a Arc<Player>>,
    /// Every row has come before: it is the same list, whatever has become of its class's name.
    is_a_known_list: bool,
}

impl<'a> Finder<'a> {
    fn new(roster: &'a Roster, arrivals: &Arrivals) -> Self {
        let source = arrivals.source;
        let mut finder = Self {
            roster,
            source,
            by_row: BTreeMap::new(),
            by_words: BTreeMap::new(),
            is_a_known_list: false,
        };
        if source == Source::List {
            for player in roster.players() {
                for ListedAs(name, _) in &player.listed_as {
                    finder.by_row.entry(name).or_default().push(player);
                }
                finder.by_words.insert(sorted_words(&player.name), player);
            }
            let mut rows = arrivals.players.iter().flat_map(|pupil| &pupil.listed_as);
            finder.is_a_known_list = arrivals.players.len() >= FEWEST_IN_A_KNOWN_LIST
                && rows.all(|ListedAs(name, _)| finder.by_row.contains_key(name));
        }
        finder
    }

    /// Only an id finds a player who is `taken` by another arrival.
    fn find(
        &self,
        likeness: Likeness,
        arrival: &Player,
        taken: &BTreeSet<PlayerId>,
    ) -> Option<&'a Arc<Player>> {
        let is_free = |here: &&Arc<Player>| !taken.contains(&here.id);
        let is_brought_back = self.source == Source::Removal;
        match likeness {
            Likeness::Id if is_brought_back => None,
            Likeness::Id => arrival.ids().find_map(|id| self.roster.player(id)),
            Likeness::Row => arrival.listed_as.iter().find_map(|row| {
                let ListedAs(name, class) = row;
                let listed =
                    || self.by_row.get(name).into_iter().flatten().copied().filter(is_free);
                // The list may come again with no class, or under the class that they have now.
                let fits = |here: &&Arc<Player>| {
                    self.is_a_known_list || class.is_none() || here.class == *class
                };
                listed().find(|here| here.listed_as.contains(row)).or_else(|| listed().find(fits))
            }),
            // Last year's pupil, archived in a backup, is nobody here.
            Likeness::Name if !arrival.is_here() && !is_brought_back => None,
            Likeness::Name => [self.suffixed_namesake(arrival), self.roster.named(&arrival.name)]
                .into_iter()
                .flatten()
                .find(is_free),
            Likeness::Reversed => {
                let here =
                    self.by_words.get(&sorted_words(&arrival.name)).copied().filter(is_free)?;
                (here.name != arrival.name && may_share_a_class(arrival, here)).then_some(here)
            }
        }
    }

    /// `Emma (5B)`, for an Emma of 5B.
    fn suffixed_namesake(&self, arrival: &Player) -> Option<&'a Arc<Player>> {
        let class = arrival.class.as_ref()?;
        let name = fitted(arrival.name.as_str(), &format!(" ({class})"))?;
        self.roster.named(&name).filter(|here| here.class == arrival.class)
    }
}

/// Of the form that names are compared in, which has their accents last.
fn sorted_words(name: &PlayerName) -> Vec<&str> {
    let mut words: Vec<&str> =
        name.key().split([' ', ',', '\0']).filter(|word| !word.is_empty()).collect();
    words.sort_unstable();
    words
}

impl Roster {
    pub(super) fn admit(&mut self, arrivals: &Arrivals, now: u64) {
        let pairings = arrivals.pairings(self);
        match arrivals.source {
            Source::List => self.enrol(&pairings, now),
            Source::Backup | Source::OldBackup => self.merge(&pairings, &arrivals.guest),
            Source::Removal => self.bring_back(&pairings, now),
        }
    }

    fn enrol(&mut self, pairings: &[ArrivalPair], now: u64) {
        let mut changed: BTreeMap<PlayerId, Player> = BTreeMap::new();
        let mut new = Vec::new();
        for pairing in pairings {
            let arrival = &pairing.arrival;
            if !pairing.is_same {
                new.push(Player::clone(arrival));
            }
            let Some((likeness, here)) = &pairing.like else { continue };
            let player = changed.entry(here.id).or_insert_with(|| Player::clone(here));
            if !pairing.is_same {
                player.listed_as.retain(|row| !arrival.listed_as.contains(row));
            } else if *likeness != Likeness::Row {
                // A row that is found again changes nothing, so a pupil who was moved stays moved.
                player.class = arrival.class.clone().or(player.class.take());
                player.complete_from(arrival);
                player.date_labels(here, LabelDates::all(now));
            }
        }
        self.replace(changed.into_values().chain(new).collect());
    }

    fn merge(&mut self, pairings: &[ArrivalPair], guest: &Record) {
        let mut arrives_as = BTreeMap::new();
        for pairing in pairings {
            arrives_as.extend(pairing.arrival.ids().map(|id| (id, pairing.id())));
        }
        let main_id = |id| match self.player(id) {
            Some(known) => known.id,
            None => arrives_as.get(&id).copied().unwrap_or(id),
        };
        let mut changed: BTreeMap<PlayerId, Player> = BTreeMap::new();
        let mut new = Vec::new();
        for pairing in pairings {
            let arrival = &pairing.arrival;
            let Some((likeness, here)) = pairing.same() else {
                new.push(Player::clone(arrival));
                continue;
            };
            let player = changed.entry(here.id).or_insert_with(|| Player::clone(here));
            if *likeness == Likeness::Id {
                player.take_later_labels(arrival);
            }
            player.complete_from(arrival);
            // Once the two are one, a second merge must find nothing later in the same backup.
            player.take_later_dates(arrival.changed_at);
            player.also.extend(arrival.ids().filter(|&id| self.player(id).is_none()));
            player.record.merge(&arrival.record, main_id);
        }
        let mut merged_guest = Record::clone(&self.guest);
        merged_guest.merge(guest, main_id);
        self.guest = Arc::new(merged_guest);
        self.replace(changed.into_values().chain(new).collect());
    }

    fn bring_back(&mut self, pairings: &[ArrivalPair], now: u64) {
        for pairing in pairings {
            // Another window may have brought them back, or erased them.
            let Some(gone) = self.player(pairing.arrival.id).filter(|it| !it.is_here()) else {
                continue;
            };
            match pairing.same() {
                Some((_, here)) => self.join(gone.id, here.id, now),
                None => {
                    let mut player = Player::clone(gone);
                    player.presence = Presence::Here;
                    player.changed_at.presence = now;
                    self.replace(vec![player]);
                }
            }
        }
    }
}
